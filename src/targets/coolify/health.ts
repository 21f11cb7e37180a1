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

/** Judged by the compose file's containers, because the row of a removed one stays and spoils the overall status. */
export function healthOf(service: Service, { services }: Compose): Health {
  const statuses = Object.entries(services).flatMap(([name, container]) => {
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
