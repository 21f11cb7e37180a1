/** The old values in a plan that were secrets of an unmarked variable, which nothing else gives away. No I/O. */
import { groupBy } from '../../base/json.ts'
import { changedFields, isWithin } from './fields.ts'
import { type Flow, taintedFlows } from './flows.ts'
import { type Difference, type PlanJson, withoutKeys } from './plan-json.ts'
import type { SecretVariable } from './secret-variables.ts'
import type { KnownSecrets } from './secrets.ts'

function scalarsIn(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(scalarsIn) : []
}

const notIn = (others: string[], texts: string[]): string[] =>
  texts.filter((text) => !others.some((each) => each.includes(text)))

/** Whether a state that is read with no plan holds today's value. If not, it may hold an earlier one, whose text is unknown. */
export function isInState({ value, parts }: SecretVariable, { prior_state: state }: PlanJson): boolean {
  if (parts?.isComputed) return false
  const held = scalarsIn(state)
  const isHeld = (text: string): boolean => held.some((each) => each.includes(text))
  return (parts?.texts ?? [[value]]).every((spellings) => spellings.some(isHeld))
}

/**
 * `replaced` are those that a secret takes the place of. `dropped` leave an attribute which one of the variables `maps`
 * goes into, and stay in no other kind of place.
 */
export function earlierSecrets(plan: PlanJson, flows: Flow[], maps: string[], secrets: KnownSecrets) {
  const seeds = new Map(maps.map((name) => [name, { isUnmarked: true, isReencoded: false }]))
  const reached = taintedFlows(flows, seeds, () => false)
  const byOwner = groupBy(reached, ({ owner }) => owner)
  // An output's fields start inside its value.
  const takesMap = (owner: string, field: string): boolean =>
    (byOwner.get(owner) ?? []).some(({ path: [name = ''] }) => owner.startsWith('output.') || isWithin(field, name))

  const differences: [string, Difference][] = [
    ...(plan.resource_changes ?? []).map(({ address, change }): [string, Difference] => [withoutKeys(address), change]),
    ...Object.entries(plan.output_changes ?? {}).map(([name, change]): [string, Difference] => [
      `output.${name}`,
      change,
    ]),
  ]
  const fields = differences
    .filter(([, { actions }]) => !actions.includes('no-op'))
    .flatMap(([owner, change]) => changedFields(change).map((field) => ({ ...field, owner })))
  // What takes a dropped key's place can be anything: nothing, a fallback, or the rest of a URL.
  const outputs = scalarsIn(Object.values(plan.output_changes ?? {}).map(({ after }) => after))
  const leaving = fields
    .filter(({ owner, path, unknown }) => !unknown && takesMap(owner, path))
    .flatMap(({ before, after = '' }) => {
      if (after === '') return scalarsIn(before)
      // This may be an ordinary edit beside the map, which must not make an output sensitive.
      return notIn([...scalarsIn(after), ...outputs], scalarsIn(before))
    })
  const outOfReach = ([owner, { after }]: [string, Difference]): unknown[] => {
    if (owner.startsWith('output.')) return byOwner.has(owner) ? [] : [after]
    return Object.entries(after ?? {}).flatMap(([name, value]: [string, unknown]) =>
      takesMap(owner, name) ? [] : [value],
    )
  }
  const staying = leaving.length > 0 ? scalarsIn(differences.map(outOfReach)) : []
  return {
    replaced: fields.filter(({ after }) => secrets.areDeclaredIn(after)).flatMap(({ before }) => scalarsIn(before)),
    dropped: notIn(staying, leaving),
  }
}
