import { mapConcurrent } from '../base/async.ts'
import type { TunnelContext } from './context.ts'
import { holdForLaterSteps } from './hand-over.ts'
import { listen } from './listener.ts'
import type { Forward } from './spec.ts'
import { tunnelsOf } from './tunnels.ts'

/** Opens the forwards until the run ends or, in the Action, until the post step. Gives them with their real ports. */
export const openForwards = (run: TunnelContext, forwards: Forward[]): Promise<Forward[]> =>
  run.forwarder ? holdForLaterSteps(run, run.forwarder, forwards) : holdHere(run, forwards)

async function holdHere(run: TunnelContext, forwards: Forward[]): Promise<Forward[]> {
  const tunnels = tunnelsOf(run)
  const connect = async (host: string, port: number) => (await tunnels.to(host)).connect(host, port)
  // Ports come first: one that is taken is found before any peer is made.
  const listeners = await mapConcurrent(forwards, 1, async (forward) => {
    const listener = await listen(forward, connect, (line) => run.log(`tunnel: ${line}`))
    run.defer(listener.close)
    return listener
  })
  await mapConcurrent(forwards, 8, ({ host }) => tunnels.to(host))
  return listeners.map(({ forward }) => forward)
}
