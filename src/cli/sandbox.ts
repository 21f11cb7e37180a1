import { once } from 'node:events'
import { UserError } from '../base/errors.ts'
import { abortOnSignals } from '../engine/system.ts'
import { Sandbox } from '../sandbox/sandbox.ts'
import { serve } from '../sandbox/server.ts'
import { print } from './console.ts'
import type { Arguments } from './flags.ts'

export async function run(args: Arguments): Promise<number> {
  const count = (name: string, most: number): number | undefined => {
    const text = args.text(name)
    if (text === undefined) return undefined
    if (!/^\d+$/.test(text) || Number(text) > most)
      throw new UserError(`--${name} is "${text}".`, `Give a whole number up to ${most}.`)
    return Number(text)
  }
  const options = {
    latencyMs: count('latency', 60_000),
    bootMs: count('boot', 600_000),
    rateLimit: !args.has('no-rate-limit'),
  }
  const signal = abortOnSignals()
  const server = await serve(new Sandbox({ ...options, keepExchanges: false }), count('port', 65_535))
  print(JSON.stringify(server.env))
  await once(signal, 'abort')
  await server.close()
  return 0
}
