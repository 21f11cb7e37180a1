/** `remove.apps`. Deleting an app takes its volumes with it, so each must be named. */
import { mapConcurrent } from '../../../base/async.ts'
import { StalePlan } from '../../../base/errors.ts'
import { sameData } from '../../../base/json.ts'
import { listOf } from '../../../base/words.ts'
import type { PlanContext } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { FlyError, tolerate } from '../api/errors.ts'
import { awaitShown } from '../api/lag.ts'
import { isOtherOrganization } from '../api/organization.ts'
import { AppReader } from '../api/reader.ts'
import { isGone } from '../api/types.ts'
import type { AppRemoval, OrgSpec } from '../config/org-spec.ts'
import { costing, machinePrice, MONTHLY, sum } from '../machines/plan/cost.ts'
import { addressPrice } from '../resources/addresses/types.ts'
import { contentsOf } from '../resources/app.ts'
import { joinParts, removing } from '../resources/part-plan.ts'
import { describeVolume } from '../resources/volumes/plan.ts'
import { lastSnapshot } from '../resources/volumes/writes.ts'
import type { OrgPlan } from './api.ts'

export async function planAppRemovals(spec: OrgSpec, run: PlanContext): Promise<OrgPlan> {
  const { only = [] } = run.settings
  const parts = await mapConcurrent(spec.removeApps, 8, (removal) =>
    planRemoval(spec, removal, new AppReader(flyClient(run), removal.name)).catch((error: unknown): OrgPlan => {
      if (!(error instanceof FlyError) || error.status !== 403) throw error
      const message = `${error.message} It needs an organization token. If the name is now someone else's, take it out of \`remove\`.`
      return { steps: [], unknown: [{ unit: 'org', ...removal.location, message }] }
    }),
  )
  const plan = joinParts(parts)
  if (plan.steps.length === 0 || only.length === 0 || spec.needs.every((name) => only.includes(name))) return plan
  const message = 'Apps under `remove` are deleted only by a run of every unit, and `only` leaves some out.'
  return { steps: [], isPartial: true, warnings: [{ unit: 'org', message }] }
}

/** A new app of the same name has another id. */
async function idsOf(live: AppReader): Promise<string[]> {
  const [app, volumes] = await Promise.all([live.app(), live.volumes()])
  return app ? [String(app.internal_numeric_id ?? app.id), ...volumes.map(({ id }) => id).sort()] : []
}

async function planRemoval(
  spec: OrgSpec,
  { name, volumes: named, location }: AppRemoval,
  live: AppReader,
): Promise<OrgPlan> {
  const app = await live.app()
  if (!app) return { steps: [] }
  const refuse = (message: string, remedy: string): OrgPlan => ({
    steps: [],
    errors: [{ severity: 'error', ...location, message, remedy }],
  })
  if (isOtherOrganization(app.organization?.slug, spec.org))
    return refuse(`The app ${name} is in ${app.organization?.slug}, not in ${spec.org}.`, 'Take it out of `remove`.')

  const [contents, ids, volumes, machines, ips] = await Promise.all([
    contentsOf(live),
    idsOf(live),
    live.volumes(),
    live.machines(),
    live.ips(),
  ])
  const unnamed = volumes.filter((volume) => !named.includes(volume.name) && !named.includes(volume.id))
  if (unnamed.length > 0) {
    const all = [...new Set([...named, ...unnamed.map((volume) => volume.name)])]
    return refuse(
      `Deleting ${name} would delete data that its entry does not name: ${listOf(unnamed.map(describeVolume))}.`,
      `To delete that too, write \`{ name: ${name}, volumes: [${all.join(', ')}] }\`.`,
    )
  }
  const change = { unit: 'org', address: `app/${name}`, title: `app ${name}`, count: 1, fields: [] }
  const prices = [
    ...machines.filter((machine) => !isGone(machine)).map(machinePrice),
    ...volumes.map(({ size_gb }) => size_gb * MONTHLY.volumeGb),
    ...ips.map(addressPrice),
  ]
  return {
    steps: [
      {
        change: {
          ...change,
          ...removing('apps', name, ids, sum(prices)),
          needsAllUnits: true,
          notes: [`It goes with ${contents}.`],
        },
        apply: ({ notes }) => destroy(live, ids, notes),
      },
    ],
    ...costing(-sum(prices)),
  }
}

async function destroy(planned: AppReader, ids: string[], notes: string[]): Promise<void> {
  const { client, name } = planned
  const isUnchanged = async (): Promise<boolean> => {
    const now = await idsOf(planned.again())
    if (now.length === 0 || sameData(now, ids)) return now.length > 0
    throw new StalePlan(`The app ${name} or its volumes changed after this run planned.`, 'Run again.')
  }
  if (!(await isUnchanged())) return
  const volumes = await planned.volumes()
  notes.push(...(await mapConcurrent(volumes, 8, (volume) => lastSnapshot(planned, volume))).flat())
  // Snapshots take a while.
  if (volumes.length > 0 && !(await isUnchanged())) return
  await client
    .call({ doing: `delete the app ${name}`, method: 'DELETE', path: `/apps/${name}` })
    .catch(tolerate('not-found'))
  await awaitShown(client.run, `the app ${name} is gone`, async () => !(await planned.again().app()))
}
