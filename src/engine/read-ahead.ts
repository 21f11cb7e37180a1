/** Sends a large plan's first requests while its config files are still being read, and keeps the replies for the run. */
import { setMaxListeners } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { SECOND } from '../base/clock.ts'
import type { Files } from '../config/files.ts'
import type { HttpResponse, Transport } from '../http/exchange.ts'
import type { Services } from '../model/services.ts'
import type { Settings } from '../model/settings.ts'
import { TARGETS } from '../targets/index.ts'
import { isPrivateName } from '../tunnel/names.ts'
import { UNITS_AT_ONCE } from './apply-units.ts'
import { openRun } from './open-run.ts'

/** Fewer files are read before a connection would be open. */
const FEWEST_UNITS = 10
/** A unit can be planned much later, after those that it takes values from. */
const FRESH_FOR = 2 * SECOND

export function readAhead(services: Services, settings: Settings, files: Files) {
  const { clock, transport } = services
  const kept = new Map<string, { reply: Promise<HttpResponse>; until: number }>()
  const stopping = new AbortController()
  const signal = AbortSignal.any([services.signal, stopping.signal])
  setMaxListeners(0, signal)

  const sendAndKeep: Transport = (request) => {
    // The tunnel is the run's own, and is not open yet.
    if (isPrivateName(new URL(request.url).hostname)) return new Promise(() => {})
    const reply = transport({ ...request, signal })
    // Whoever takes the reply meets its failure, and tries again as usual.
    reply.catch(() => undefined)
    kept.set(request.url, { reply, until: clock.now() + FRESH_FOR })
    return new Promise(() => {})
  }
  const takeOrSend: Transport = (request) => {
    const early = request.method === 'GET' ? kept.get(request.url) : undefined
    kept.delete(request.url)
    return early && clock.now() < early.until ? early.reply : transport(request)
  }
  return {
    services: { ...services, transport: takeOrSend },
    files: {
      ...files,
      // Files are read synchronously, so sockets move only in these pauses.
      read: (file: string) => (kept.size > 0 ? setImmediate().then(() => files.read(file)) : files.read(file)),
    },
    async onUnitsNamed(kind: string, names: string[]): Promise<void> {
      const { only = [] } = settings
      const chosen = only.length > 0 ? names.filter((name) => only.includes(name)) : names
      if (chosen.length < FEWEST_UNITS) return
      const { run } = openRun({ ...services, transport: sendAndKeep, withoutTunnel: true }, settings)
      await TARGETS.find((target) => target.kind === kind)?.readAhead?.(chosen.slice(0, UNITS_AT_ONCE), run)
    },
    /** Drops the requests that nobody asked for, as after an error in the config. */
    stop: (): void => stopping.abort(),
  }
}
