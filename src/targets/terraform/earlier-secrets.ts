/** The old values in a plan that were secrets of an unmarked variable, which nothing else gives away. No I/O. */
import { groupBy } from '../../base/json.ts'
import { changedFields, isWithin, type RawField } from './fields.ts'
import { type Flow, taintedFlows } from './flows.ts'
import { type Difference, type PlanJson, withoutKeys } from './plan-json.ts'
import type { SecretVariable } from './secret-variables.ts'
import type { KnownSecrets } from './secrets.ts'

function scalarsIn(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(scalarsIn) : []
}

const scalarsBefore = (fields: RawField[]): string[] => fields.flatMap(({ before }) => scalarsIn(before))

/** Whether a state that is read with no plan shows that it was made from today's value, and so holds no earlier one. */
export function isInState({ value, parts }: SecretVariable, { prior_state: state }: PlanJson): boolean {
  if (parts?.isComputed) return false
  const held = scalarsIn(state)
  return (parts?.texts ?? [value]).every((text) => held.some((each) => each.includes(text)))
}

/**
 * `replaced` are those that a secret takes the place of. `dropped` leave an attribute which one of the variables `maps`
 * goes into, and stay nowhere else.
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
  const emptied = fields.filter(
    ({ owner, path, after = '', unknown }) => after === '' && !unknown && takesMap(owner, path),
  )
  const staying = emptied.length > 0 ? differences.flatMap(([, { after }]) => scalarsIn(after)) : []
  return {
    replaced: scalarsBefore(fields.filter(({ after }) => secrets.areDeclaredIn(after))),
    dropped: scalarsBefore(emptied).filter((text) => !staying.some((each) => each.includes(text))),
  }
}
