/** Makes the context that a run's targets, tools and tunnel share. */
import { messageOf } from '../base/errors.ts'
import type { Transport } from '../http/exchange.ts'
import { withProgress } from '../http/progress.ts'
import type { Services } from '../model/services.ts'
import type { Settings } from '../model/settings.ts'
import { TARGETS } from '../targets/index.ts'
import { NO_PROJECT } from '../targets/project.ts'
import type { PlanContext } from '../targets/target.ts'
import type { PrivateNetwork, TunnelContext } from '../tunnel/context.ts'
import { isPrivateName } from '../tunnel/names.ts'
import { masksFor, resolveSecret } from './secrets.ts'
import { UnitValues } from './unit-values.ts'

export type RunContext = PlanContext & TunnelContext & { readonly values: UnitValues }

/** What is known of a run before it starts. Work that needs no config gives none of it. */
export type RunFacts = Partial<
  Pick<PlanContext, 'mode' | 'purpose' | 'root' | 'project' | 'commit' | 'baseUnits' | 'changedFiles'>
>

export interface OpenRun {
  run: RunContext
  /** Runs what was deferred. Never throws. */
  close(): Promise<void>
}

export function openRun(services: Services, settings: Settings, facts: RunFacts = {}): OpenRun {
  const masks = masksFor(services, settings)
  const log = (line: string): void => services.log(masks.redact(line))
  const values = new UnitValues((secret) => masks.mask(secret))
  const deferred: (() => Promise<void>)[] = []

  const send: Transport = async (request) => {
    if (services.withoutTunnel || !isPrivateName(new URL(request.url).hostname)) return services.transport(request)
    const { tunnelsOf } = await import('../tunnel/tunnels.ts')
    return tunnelsOf(run).transport(request)
  }
  const run: RunContext = Object.freeze({
    ...services,
    ...masks,
    settings,
    mode: facts.mode ?? 'plan',
    purpose: facts.purpose ?? (facts.commit === undefined ? 'ad-hoc' : 'automatic-deploy'),
    root: facts.root ?? services.cwd,
    project: facts.project ?? NO_PROJECT,
    commit: facts.commit,
    baseUnits: facts.baseUnits ?? (() => Promise.resolve(undefined)),
    changedFiles: facts.changedFiles ?? (() => Promise.resolve(undefined)),
    log,
    transport: withProgress(send, { clock: services.clock, log }),
    values,
    resolve: (source) => (source.from === 'env' ? resolveSecret(source, services.env, masks) : values.resolve(source)),
    networkOf: (host) => privateNetwork(run, host),
    defer(cleanUp, options) {
      if (options?.afterAllOthers) deferred.unshift(cleanUp)
      else deferred.push(cleanUp)
    },
  } satisfies RunContext)

  const close = async (): Promise<void> => {
    for (let cleanUp = deferred.pop(); cleanUp; cleanUp = deferred.pop()) {
      await cleanUp().catch((error: unknown) => log(`could not clean up: ${messageOf(error)}`))
    }
  }
  return { run, close }
}

async function privateNetwork(run: PlanContext, host: string): Promise<PrivateNetwork> {
  for (const target of TARGETS) if (target.networkOf) return target.networkOf(run, host)
  throw new Error('no target has a private network')
}
