import { SECOND } from '../../base/clock.ts'
import { isPlainObject } from '../../base/json.ts'
import { durationMs } from '../../config/duration.ts'
import type { Service } from './api/replies.ts'
import type { Compose, Container } from './config/compose.ts'
import { partsOf } from './live.ts'

export interface Health {
  state: 'up' | 'starting' | 'stopped' | 'faulty'
  /** The containers that are not up, as in "web is exited". */
  troubles: string[]
}

const wordsOf = (status: string | null | undefined): string[] => status?.match(/[a-z]+/g) ?? ['unknown']

const isMeantToRun = ({ restart, exclude_from_hc, profiles }: Container): boolean =>
  restart !== 'no' && !exclude_from_hc && !profiles

/** The containers that another one waits to see finish. If one fails, the other never starts. */
function jobsIn({ services }: Compose): string[] {
  const waits = Object.values(services).flatMap(({ depends_on }) =>
    Object.entries(isPlainObject(depends_on) ? depends_on : {}),
  )
  return waits.flatMap(([name, how]) =>
    isPlainObject(how) && how.condition === 'service_completed_successfully' ? name : [],
  )
}

/** How long Docker can take to call a container unhealthy. Until then, Coolify stores it as healthy. */
export function longestCheckMs({ services }: Compose): number {
  const times = Object.values(services).map(({ healthcheck: check, ...container }) => {
    if (!isPlainObject(check) || check.disable || !isMeantToRun(container)) return 0
    const ms = (key: string, usual: number): number =>
      durationMs(typeof check[key] === 'string' ? check[key] : undefined) ?? usual
    return ms('start_period', 0) + ms('interval', 30 * SECOND) * (Number(check.retries) || 3)
  })
  return Math.max(0, ...times)
}

/** Judged by the compose file's containers, because the row of a removed one stays and spoils the overall status. */
export function healthOf(service: Service, compose: Compose): Health {
  const jobs = jobsIn(compose)
  const statuses = Object.entries(compose.services).flatMap(([name, container]) => {
    if (jobs.includes(name)) return []
    const part = partsOf(service).find((each) => each.name === name)
    const words = wordsOf(part?.status)
    return isMeantToRun(container) && !part?.exclude_from_status && !words.includes('excluded') ? { name, words } : []
  })
  const down = statuses.filter(({ words }) => words[0] !== 'running' || words.includes('unhealthy'))
  const troubles = down.map(({ name, words }) => `${name} is ${words.join(':')}`)
  const isStarting = [wordsOf(service.status), ...down.map(({ words }) => words)].some(
    ([first]) => first === 'starting',
  )
  if (isStarting) return { state: 'starting', troubles }
  if (down.length === 0) return { state: 'up', troubles }
  return { state: statuses.every(({ words }) => words[0] === 'exited') ? 'stopped' : 'faulty', troubles }
}
