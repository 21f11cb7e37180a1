/** `remove.postgres`, `remove.redis` and `remove.buckets`. Nothing that is in use is deleted. */
import { mapConcurrent } from '../../../base/async.ts'
import { ConfigError, StalePlan } from '../../../base/errors.ts'
import { joinPlans, type PlannedChange } from '../../../model/unit-plan.ts'
import type { PlanContext, PlannedUnit } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { awaitShown } from '../api/lag.ts'
import { AppReader } from '../api/reader.ts'
import { isApp } from '../config/app-spec.ts'
import { metadataOf } from '../machines/metadata.ts'
import { costing } from '../machines/plan/cost.ts'
import { managedMachines } from '../machines/plan/pools.ts'
import { removing } from '../resources/part-plan.ts'
import { findService } from './find.ts'
import { type LiveService, located, type Place, serviceChange, type ServiceKind } from './kind.ts'
import { KINDS } from './kinds.ts'
import type { ServiceSpec } from './spec.ts'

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

/** An app's machines remember where each of their secrets came from. */
async function refuseIfUsed(
  run: PlanContext,
  spec: ServiceSpec,
  live: LiveService,
  when: 'now' | 'after the deploy',
): Promise<void> {
  const kind = KINDS[spec.kind]
  const byValue = await mapConcurrent(
    spec.kind === 'buckets' ? [] : run.project.units.filter(isApp),
    16,
    async (app) => {
      const machines = managedMachines(await new AppReader(flyClient(run), app.name).machines(), app)
      const sources = machines.flatMap((machine) => Object.entries(metadataOf(machine).sources ?? {}))
      const isEnding = (name: string): boolean =>
        when === 'after the deploy' &&
        (Object.hasOwn(app.secrets ?? {}, name) || Boolean(app.remove.secrets?.includes(name)))
      const [name] = sources.find(([name, from]) => from.startsWith(`${spec.service}.`) && !isEnding(name)) ?? []
      const remedy = `Deploy ${app.name} with another source for ${name}, or with \`remove: { secrets: [${name}] }\`.`
      return name === undefined ? [] : [{ app: app.name, remedy }]
    },
  )
  const users = [...(await kind.usersOf(run, live)), ...byValue.flat()]
  if (users.length > 0)
    throw new ConfigError(
      users.map(({ app, remedy }) =>
        located(spec, `${app} still uses the ${kind.noun} ${spec.service}, so it is not deleted.`, remedy),
      ),
    )
}
