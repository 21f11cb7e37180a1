/** Finds a data service by its name, and waits for it. */
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { UserError } from '../../../base/errors.ts'
import { type Pace, pollUntil } from '../../../base/retry.ts'
import { listOf } from '../../../base/words.ts'
import type { RunServices } from '../../../model/services.ts'
import { WHILE_LISTS_LAG } from '../api/lag.ts'
import { createAtFly } from '../api/write-once.ts'
import type { ServiceSpec } from '../config/service-spec.ts'
import type { LiveService, Place, ServiceKind } from './kind.ts'

/** Names are meant to be unique in an organization, but Fly's answer to a second of one name is not on record. */
export async function findService<Live extends LiveService>(
  kind: Pick<ServiceKind<unknown, Live>, 'list' | 'noun'>,
  place: Place,
  name: string,
): Promise<Live | undefined> {
  const found = (await kind.list(place)).filter((each) => each.name === name)
  if (found.length < 2) return found[0]
  throw new UserError(
    `${place.org.slug} has more than one ${kind.noun} named ${name}: ${listOf(found.map(({ id }) => id))}.`,
    'Delete the one that holds no data.',
  )
}

/** Fly's lists lag, so this is the look that may come before a create, or end a teardown. */
export async function findOnceListed<Live extends LiveService>(
  kind: Pick<ServiceKind<unknown, Live>, 'list' | 'noun'>,
  place: Place,
  name: string,
): Promise<Live | undefined> {
  return pollUntil(place.run, () => findService(kind, place, name), WHILE_LISTS_LAG)
}

/** Should a reply be lost, the service is looked for before the write is repeated. */
export async function createService<Live extends LiveService>(
  kind: Pick<ServiceKind<unknown, Live>, 'list' | 'noun'>,
  context: Place & { spec: ServiceSpec },
  write: () => Promise<unknown>,
): Promise<void> {
  const { run, spec } = context
  await createAtFly(run, spec.name, write, async () => (await findService(kind, context, spec.service)) !== undefined)
}

/** For one that has just been made. */
export async function awaitListed<Live extends LiveService>(
  kind: Pick<ServiceKind<unknown, Live>, 'list' | 'noun'>,
  place: Place,
  name: string,
): Promise<Live> {
  const found = await pollUntil(place.run, () => findService(kind, place, name), {
    timeoutMs: 2 * MINUTE,
    maxDelayMs: 3 * SECOND,
  })
  if (found) return found
  throw new UserError(`After two minutes, Fly does not list the ${kind.noun} ${name}. It may be billed.`, 'Run again.')
}

const WHILE_STARTING: Pace = { timeoutMs: 30 * MINUTE, firstDelayMs: SECOND, maxDelayMs: 5 * SECOND }

/** `stateNow` gives `ready` in the end, and throws if the service has failed. */
export async function awaitStarted(run: RunServices, name: string, stateNow: () => Promise<string>): Promise<void> {
  const since = run.clock.now()
  let said = { state: '', at: 0 }
  const isReady = async (): Promise<boolean> => {
    const state = await stateNow()
    const at = run.clock.now()
    if (state !== 'ready' && (state !== said.state || at - said.at >= MINUTE / 2)) {
      run.log(`${name}: waiting while it is ${state} (${Math.round((at - since) / SECOND)}s so far)`)
      said = { state, at }
    }
    return state === 'ready'
  }
  if (await pollUntil(run, isReady, WHILE_STARTING)) return
  throw new UserError(
    `After 30 minutes, ${name} is still ${said.state}. It is billed.`,
    'Run again: that waits for the same one.',
  )
}
