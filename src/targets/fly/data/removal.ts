/** `remove.postgres`, `remove.redis` and `remove.buckets`. Nothing that is in use is deleted. */
import { StalePlan } from '../../../base/errors.ts'
import { joinPlans, type PlannedChange } from '../../../model/unit-plan.ts'
import type { PlanContext, PlannedUnit } from '../../target.ts'
import { awaitShown } from '../api/lag.ts'
import { costing } from '../machines/plan/cost.ts'
import { removing } from '../resources/part-plan.ts'
import { findService } from './find.ts'
import { refuseIfUsed } from './in-use.ts'
import { type LiveService, type Place, serviceChange, type ServiceKind } from './kind.ts'
import { KINDS } from './kinds.ts'
import type { ServiceSpec } from '../config/service-spec.ts'

export const removalOf = (spec: ServiceSpec, ids: string[], saving?: number): PlannedChange =>
  serviceChange(spec, `${KINDS[spec.kind].noun} ${spec.service}`, {
    ...removing(spec.kind, spec.service, ids, saving),
    notes: ['All its data goes with it. That cannot be undone.'],
  })

export async function planRemoval(
  spec: ServiceSpec,
  place: Place & { run: PlanContext },
  live: LiveService | undefined,
): Promise<PlannedUnit> {
  const { run } = place
  const kind = KINDS[spec.kind]
  if (!live) return { plan: joinPlans([]), apply: () => Promise.resolve({}) }
  await refuseIfUsed(run, spec, live, 'after the deploy')
  const price = await kind.monthlyPrice(place, live)
  return {
    plan: joinPlans([{ changes: [removalOf(spec, [live.id], price)], ...costing(-price) }]),
    async apply(approved) {
      const now = approved.changes.length > 0 ? await findService(kind, place, spec.service) : undefined
      if (!now) return {}
      if (now.id !== live.id) throw new StalePlan(`${spec.service} was made anew after this run planned.`, 'Run again.')
      await refuseIfUsed(run, spec, now, 'now')
      run.log(`${spec.name}: deleting the ${kind.noun}`)
      await deleteService(kind, place, now)
      return {}
    },
  }
}

export async function deleteService(kind: ServiceKind, place: Place, live: LiveService): Promise<void> {
  await kind.delete(place, live)
  await awaitShown(place.run, `the ${kind.noun} ${live.name} is gone`, async () =>
    (await kind.list(place)).every(({ id }) => id !== live.id),
  )
}
