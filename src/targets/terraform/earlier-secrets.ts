/** The old values in a plan that were secrets of an unmarked variable, which nothing else gives away. No I/O. */
import { groupBy } from '../../base/json.ts'
import { changedFields, isWithin, type RawField } from './fields.ts'
import { type Flow, taintedFlows } from './flows.ts'
import { type Difference, type PlanJson, withoutKeys } from './plan-json.ts'
import type { KnownSecrets } from './secrets.ts'

function scalarsIn(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(scalarsIn) : []
}

/** Those that a secret takes the place of, and those that leave an attribute which one of the variables `maps` goes into. */
export function earlierSecrets(plan: PlanJson, flows: Flow[], maps: string[], secrets: KnownSecrets): string[] {
  const seeds = new Map(maps.map((name) => [name, { isUnmarked: true, isReencoded: false }]))
  const reached = taintedFlows(flows, seeds, () => false)
  const byOwner = groupBy(reached, ({ owner }) => owner)

  const earlierIn = (owner: string, change: Difference): string[] => {
    if (change.actions.includes('no-op')) return []
    // An output's fields start inside its value.
    const takesMap = (field: string): boolean =>
      (byOwner.get(owner) ?? []).some(({ path: [name = ''] }) => owner.startsWith('output.') || isWithin(field, name))
    const wasSecret = ({ path, after, unknown }: RawField): boolean =>
      after === undefined ? !unknown && takesMap(path) : secrets.areDeclaredIn(after)
    return changedFields(change)
      .filter(wasSecret)
      .flatMap(({ before }) => scalarsIn(before))
  }
  return [
    ...(plan.resource_changes ?? []).flatMap(({ address, change }) => earlierIn(withoutKeys(address), change)),
    ...Object.entries(plan.output_changes ?? {}).flatMap(([name, change]) => earlierIn(`output.${name}`, change)),
  ]
}
