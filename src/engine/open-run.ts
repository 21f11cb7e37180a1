import { messageOf } from '../base/errors.ts'
import { Redactor } from '../base/redactor.ts'
import type { Host, Run, Settings } from '../base/run.ts'
import { flyTokenOf, tokenPieces } from '../targets/fly/api/token.ts'

export interface OpenRun {
  run: Run
  redactor: Redactor
  /** Runs what was deferred. Never throws. */
  close(): Promise<void>
}

export function openRun(host: Host, settings: Settings, facts: Pick<Run, 'intent' | 'root' | 'commit'>): OpenRun {
  const redactor = new Redactor()
  const shared = new Map<unknown, unknown>()
  const deferred: (() => Promise<void>)[] = []
  const run: Run = {
    ...host,
    ...facts,
    settings,
    log: (line) => host.log(redactor.text(line)),
    mask(secret) {
      redactor.add(secret)
      host.mask?.(secret)
    },
    shared<T>(make: (run: Run) => T): T {
      if (!shared.has(make)) shared.set(make, make(run))
      return shared.get(make) as T
    },
    defer: (cleanUp) => void deferred.push(cleanUp),
  }

  const token = flyTokenOf(settings, host.env)
  const secrets = [
    token,
    ...tokenPieces(token ?? ''),
    settings.coolifyToken,
    ...Object.values(settings.buildSecrets ?? {}),
  ]
  for (const secret of secrets) if (secret) run.mask(secret)

  const close = async (): Promise<void> => {
    for (const cleanUp of deferred.splice(0).reverse()) {
      await cleanUp().catch((error: unknown) => run.log(`could not clean up: ${messageOf(error)}`))
    }
  }
  return { run, redactor, close }
}
