import { setMaxListeners } from 'node:events'
import { systemClock } from '../base/clock.ts'
import type { Env } from '../base/env.ts'
import { agentsFor } from '../http/agents.ts'
import { httpTransport } from '../http/transport.ts'
import type { Services } from '../model/services.ts'

/** The real clock, network and cache folder. */
export function systemServices(parts: Pick<Services, 'cwd' | 'env' | 'signal' | 'log'>): Services {
  // Every request and wait under way listens for cancellation.
  setMaxListeners(0, parts.signal)
  return {
    ...parts,
    clock: systemClock,
    transport: httpTransport(agentsFor(parts.env)),
    tools: () => folderStoreOf(parts.env),
  }
}

const folderStoreOf = async (env: Env) => (await import('../tools/folder-store.ts')).folderStore(env)

/** The first signal stops new work and lets the run tidy up; a second one ends the process at once. */
export function abortOnSignals(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.on(name, () => (controller.signal.aborted ? process.exit(1) : controller.abort()))
  }
  return controller.signal
}
