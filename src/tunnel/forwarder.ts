/** The detached process that holds forwards open between the steps of a job. See hand-over.ts. */
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { diagnosticsOf } from '../base/errors.ts'
import type { Order, Receipt } from './hand-over.ts'
import { listen } from './listener.ts'
import { Tunnel } from './tunnel.ts'

const said = new Set<string>()

/** A client that retries would otherwise fill the disk. */
function log(line: string): void {
  if (!said.has(line)) process.stderr.write(`${line}\n`)
  said.add(line)
}

async function hold({ link, networks }: Order): Promise<Receipt> {
  for (const { peer, forwards } of networks) {
    const tunnel = await Tunnel.open(peer, { link, env: process.env })
    for (const forward of forwards) await listen(forward, (host, port) => tunnel.connect(host, port), log)
  }
  return {}
}

const [order] = (await once(process, 'message')) as [Order]
setInterval(() => existsSync(path.join(order.folder, 'log')) || process.exit(), 100)
const receipt = await hold(order).catch((error: unknown): Receipt => ({ ...diagnosticsOf(error)[0] }))
// The step may be gone by now, and then there is no one to tell.
process.send?.(receipt, () => {})
