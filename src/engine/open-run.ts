import { messageOf } from '../base/errors.ts'
import { Redactor } from '../base/redactor.ts'
import { withProgress } from '../http/progress.ts'
import type { Run, Services, Settings, Transport } from '../model/run.ts'
import { flyTokenOf, tokenPieces } from '../targets/fly/api/token.ts'
import { isPrivateName } from '../tunnel/names.ts'
import { Tunnels } from '../tunnel/tunnels.ts'

export interface OpenRun {
  run: Run
  /** Runs what was deferred. Never throws. */
  close(): Promise<void>
}

export function openRun(services: Services, settings: Settings, facts: Pick<Run, 'mode' | 'root' | 'commit'>): OpenRun {
  const redactor = new Redactor()
  const shared = new Map<unknown, unknown>()
  let tunnels: Promise<Tunnels> | undefined
  // Any other clean-up may need the tunnel, so it is closed last.
  const deferred: (() => Promise<void>)[] = [async () => (await tunnels)?.close()]
  const log = (line: string): void => services.log(redactor.text(line))
  const send: Transport = (request) =>
    services.withoutTunnel || !isPrivateName(new URL(request.url).hostname)
      ? services.transport(request)
      : run.tunnels().then(({ transport }) => transport(request))
  const run: Run = {
    ...services,
    ...facts,
    settings,
    tunnels: () => (tunnels ??= import('../tunnel/tunnels.ts').then(({ Tunnels }) => new Tunnels(run))),
    transport: withProgress(send, { clock: services.clock, log }),
    log,
    mask(secret) {
      redactor.add(secret)
      services.mask?.(secret)
    },
    redact: (text) => redactor.text(text),
    shared<T>(make: (run: Run) => T): T {
      if (!shared.has(make)) shared.set(make, make(run))
      return shared.get(make) as T
    },
    defer: (cleanUp) => void deferred.push(cleanUp),
  }

  const token = flyTokenOf(settings, services.env)
  const secrets = [
    token,
    ...tokenPieces(token ?? ''),
    settings.coolifyToken,
    settings.githubToken,
    ...Object.values(settings.buildSecrets ?? {}),
  ]
  for (const secret of secrets) if (secret) run.mask(secret)

  const close = async (): Promise<void> => {
    for (let cleanUp = deferred.pop(); cleanUp; cleanUp = deferred.pop()) {
      await cleanUp().catch((error: unknown) => run.log(`could not clean up: ${messageOf(error)}`))
    }
  }
  return { run, close }
}
