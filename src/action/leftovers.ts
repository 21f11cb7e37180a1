/** The post step: clears what the main step noted and left. It only warns, since the job's result is already decided. */
import { mapConcurrent } from '../base/async.ts'
import { messageOf } from '../base/errors.ts'
import { isPlainObject, parseJson } from '../base/json.ts'
import { openRun } from '../engine/open-run.ts'
import type { Run } from '../model/run.ts'
import { flyClient } from '../targets/fly/api/client.ts'
import { MachinesApi } from '../targets/fly/api/machines.ts'
import type { ActionsRuntime } from './runtime.ts'

type Leftover = Record<string, unknown>

const CLEANERS: Partial<
  Record<string, (run: Run, leftover: Leftover, warn: (message: string) => void) => Promise<void>>
> = {
  async lease(run, { app, id, nonce }) {
    await new MachinesApi(flyClient(run), String(app)).release(String(id), String(nonce), run.signal)
    run.log(`released the lease on machine ${String(id)}`)
  },
  async peer(run, { org, name }) {
    await (await import('../targets/fly/private-network/peers.ts')).removePeer(run, String(org), String(name))
    run.log(`tunnel: removed the peer ${String(name)}`)
  },
  async forwarder(_, { folder }, warn) {
    for (const line of await (await import('../tunnel/hand-over.ts')).release(String(folder))) warn(`tunnel: ${line}`)
  },
}

export async function clearLeftovers(runtime: ActionsRuntime): Promise<void> {
  const leftovers = Object.entries(runtime.env)
    .flatMap(([name, value = '']) => (/^STATE_leftover_/i.test(name) ? [parseJson(value)] : []))
    .filter(isPlainObject)
  const { run, close } = openRun(
    runtime,
    { flyToken: runtime.input('fly-token') },
    { mode: 'apply', root: runtime.cwd },
  )
  const warn = (message: string): void => runtime.annotate({ severity: 'warning', message })
  await mapConcurrent(leftovers, 16, async (leftover) => {
    await CLEANERS[String(leftover.kind)]?.(run, leftover, warn).catch((error: unknown) =>
      warn(`Could not clean up: ${messageOf(error)}`),
    )
  })
  await close()
}
