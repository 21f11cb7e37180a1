/** `remove.apps`. Deleting an app takes its volumes with it, so each must be named. */
import { mapConcurrent } from '../../../base/async.ts'
import { StalePlan, UserError } from '../../../base/errors.ts'
import { sameData } from '../../../base/json.ts'
import { listOf } from '../../../base/words.ts'
import type { PlanContext } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { FlyError, tolerate } from '../api/errors.ts'
import { isOtherOrganization } from '../api/organization.ts'
import { AppReader } from '../api/reader.ts'
import { isGone } from '../api/types.ts'
import { isApp } from '../config/app-spec.ts'
import type { AppRemoval, OrgSpec } from '../config/org-spec.ts'
import { ownerOf } from '../image/reference.ts'
import { costing, machinePrice, MONTHLY, sum } from '../machines/plan/cost.ts'
import { poolsOf } from '../machines/plan/pools.ts'
import { addressPrice } from '../resources/addresses/types.ts'
import { contentsOf, deleteApp } from '../resources/app.ts'
import { joinParts, removing } from '../resources/part-plan.ts'
import { describeVolume } from '../resources/volumes/plan.ts'
import { lastSnapshot } from '../resources/volumes/writes.ts'
import type { OrgPlan } from './api.ts'

export async function planAppRemovals(spec: OrgSpec, run: PlanContext): Promise<OrgPlan> {
  const { only = [] } = run.settings
  const parts = await mapConcurrent(spec.removeApps, 8, (removal) =>
    planRemoval(spec, run, removal, new AppReader(flyClient(run), removal.name)).catch((error: unknown): OrgPlan => {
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

/** The manifest's apps that run one of this app's images, or are to. Deleting an app takes its images. */
async function borrowersOf(run: PlanContext, owner: string): Promise<string[]> {
  const found = await mapConcurrent(run.project.units.filter(isApp), 16, async (app) => {
    const declared = poolsOf(app).map(({ image }) => (image.kind === 'ref' ? image.ref : ''))
    const machines = (await new AppReader(flyClient(run), app.name).machines().catch(tolerate('denied'))) ?? []
    const running = machines.map((machine) => (isGone(machine) ? '' : (machine.config.image ?? '')))
    const isBorrower = app.imageFrom === owner || [...declared, ...running].some((ref) => ownerOf(ref) === owner)
    return isBorrower ? [app.name] : []
  })
  return found.flat()
}

const imageInUse = (owner: string, borrowers: string[]): [message: string, remedy: string] => [
  `Deleting ${owner} would delete the image that ${listOf(borrowers)} ${borrowers.length > 1 ? 'run' : 'runs'}.`,
  `First deploy with ${owner} neither declared nor removed, and with no \`image\` or \`image_from\` that names it. Each app then gets an image of its own, and ${owner} can be removed.`,
]

async function planRemoval(
  spec: OrgSpec,
  run: PlanContext,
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

  const borrowers = await borrowersOf(run, name)
  if (borrowers.length > 0) return refuse(...imageInUse(name, borrowers))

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
        async apply({ notes }) {
          // The other apps have been deployed since the plan.
          const borrowers = await borrowersOf(run, name)
          if (borrowers.length > 0) throw new UserError(...imageInUse(name, borrowers))
          await destroy(live, ids, notes)
        },
      },
    ],
    ...costing(-sum(prices)),
  }
}

async function destroy(planned: AppReader, ids: string[], notes: string[]): Promise<void> {
  const { name } = planned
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
  await deleteApp(planned)
}
