/** Reads one app, plans it, and hands the result to the rollout. */
import { ConfigError } from '../../base/errors.ts'
import { joinPlans, type UnitPlan } from '../../model/unit-plan.ts'
import type { BaseSpec } from '../../model/unit-spec.ts'
import type { PlanContext, Planner } from '../target.ts'
import { flyClient } from './api/client.ts'
import { FlyError, tolerate } from './api/errors.ts'
import { copyOf } from './api/go-json.ts'
import { unlistedHolders } from './api/holders.ts'
import { MachinesApi } from './api/machines.ts'
import { AppReader, readRegions } from './api/reader.ts'
import { isGone, type Machine } from './api/types.ts'
import type { AppSpec, ImageSpec } from './config/app-spec.ts'
import { planImage } from './image/images.ts'
import { emptiedGroups } from './machines/emptied.ts'
import { historyOf } from './machines/metadata.ts'
import { planMachines } from './machines/plan/index.ts'
import { spansAllRegions } from './machines/plan/match/counts.ts'
import { managedMachines, mountedName, poolKeyOf, poolsOf } from './machines/plan/pools.ts'
import { writtenHashes } from './machines/plan/secret-state.ts'
import type { MachinePlanInput } from './machines/plan/steps.ts'
import { planAppOffline } from './offline.ts'
import { isPrivate } from './resources/addresses/reach.ts'
import { planAppItself } from './resources/app.ts'
import { RESOURCE_KINDS } from './resources/index.ts'
import {
  type PlannedApp,
  type ResourcePlan,
  type ResourceStep,
  type RolloutInputs,
  wantedOf,
} from './resources/kind.ts'
import { joinParts } from './resources/part-plan.ts'

export const appPlanner: Planner<AppSpec> = {
  planOffline: planAppOffline,
  withValues({ groups, machines, ...spec }, fill) {
    const filled = <T extends { env?: Record<string, string> }>(holder: T): T =>
      copyOf(holder, { ...holder, env: fill(holder.env ?? {}) })
    return {
      ...spec,
      groups: groups && { ...groups, config: { ...groups.config, toml: filled(groups.config.toml) } },
      machines: machines?.map((machine) => ({ ...machine, config: filled(machine.config) })),
    }
  },
  async plan(spec, run, base) {
    try {
      if (!spec.preview) return await planApp(spec, run, base)
      const { planPreviewApp } = await import('./preview/planner.ts')
      return await planPreviewApp(spec, spec.preview, run, (marked) => planApp(marked, run, base))
    } catch (error) {
      const unknown = unreadable(spec, error)
      return { plan: joinPlans([unknown]), apply: () => Promise.reject(error as Error) }
    }
  },
}

/** What the token may not read is unknown, never absent. */
function unreadable({ name }: AppSpec, error: unknown): Pick<UnitPlan, 'unknown'> {
  if (!(error instanceof FlyError) || error.status !== 403) throw error
  const message = `${error.message} It needs a token for ${name} or its organization; or the name belongs to someone else.`
  return { unknown: [{ unit: name, message }] }
}

async function planApp(spec: AppSpec, run: PlanContext, base: BaseSpec<AppSpec>): Promise<PlannedApp> {
  const live = new AppReader(flyClient(run), spec.name)
  const machines = readAndPlanMachines(spec, live, run, base)
  const app = { spec, live, run, machines, base: async () => base((await machines).machinePlan.history) }
  const kinds = RESOURCE_KINDS.toSorted((a, b) => Number(a.isUsedByMachines) - Number(b.isUsedByMachines))
  const planning = [planAppItself(app), ...kinds.map((kind) => kind.plan(wantedOf(kind, spec), app))]
  const [{ input, machinePlan, images }, ...parts] = await Promise.all([
    machines,
    ...planning.map((part) =>
      part.catch((error: unknown): ResourcePlan => ({ steps: [], ...unreadable(spec, error) })),
    ),
  ])
  const { steps, errors, ...resources } = joinParts(parts)
  if (machinePlan.errors.length + errors.length > 0) throw new ConfigError([...machinePlan.errors, ...errors])

  const changesIn = (...phases: ResourceStep['phase'][]) => ({
    changes: phases.flatMap((phase) => steps.filter((step) => step.phase === phase).flatMap(({ changes }) => changes)),
  })
  const inputs = parts.reduce<RolloutInputs>((all, { forRollout }) => ({ ...all, ...forRollout }), {})
  return {
    plan: joinPlans([changesIn('first', 'before'), machinePlan, changesIn('after', 'last'), resources, ...images]),
    unusedVolumes: parts.flatMap(({ unusedVolumes = [] }) => unusedVolumes),
    async apply(approved) {
      const { applyApp } = await import('./rollout/index.ts')
      return applyApp(run, { input, machinePlan, resources: steps, inputs }, approved)
    },
  }
}

async function readAndPlanMachines(spec: AppSpec, live: AppReader, run: PlanContext, base: BaseSpec<AppSpec>) {
  const pools = poolsOf(spec)
  const planImageOf = async (image: ImageSpec) => {
    const keys = pools.filter((pool) => pool.image === image).map(({ key }) => key)
    const volumes = pools.flatMap((pool) => (pool.image === image && pool.single && pool.volume?.name) || [])
    // A group or a single machine that was renamed still shows which image is live.
    const isUser = (machine: Machine): boolean => {
      const key = poolKeyOf(machine, spec) ?? ''
      if (keys.includes(key)) return true
      if (key.startsWith('group/')) return image === spec.groups?.image
      const hasLeft = key !== '' && !pools.some((pool) => pool.key === key)
      return hasLeft && volumes.includes(mountedName(machine) ?? '')
    }
    const users = live.machines().then((all) => all.filter(isUser))
    return [image, await planImage(run, spec, image, live, users)] as const
  }
  const [app, listedMachines, volumes, liveSecrets, regions, imagePlans] = await Promise.all([
    live.app(),
    live.machines(),
    pools.some((pool) => pool.volume) ? live.volumes() : [],
    // If any are declared, the secrets' own plan reports a refusal.
    live.secrets().catch(tolerate('denied')),
    Object.values(spec.scale ?? {}).some(spansAllRegions) ? readRegions(run) : undefined,
    Promise.all([...new Set(pools.map((pool) => pool.image))].map(planImageOf)),
  ])

  const api = new MachinesApi(live.client, spec.name)
  const machines = [...listedMachines, ...(await unlistedHolders(api, listedMachines, volumes))]
  const managed = managedMachines(machines, spec)
  let input: MachinePlanInput = {
    spec,
    machines,
    volumes,
    regions,
    images: new Map(imagePlans.map(([image, planned]) => [image, planned.image])),
    secrets: writtenHashes(spec, liveSecrets ?? [], machines),
    liveSecrets,
    neverRan: !app || app.status === 'pending',
    drift: run.mode === 'drift',
    purpose: run.purpose,
    history: historyOf(managed),
  }
  let machinePlan = planMachines(input)
  // An empty plan needs none of the rest, so it is read only now.
  if (machinePlan.steps.length + machinePlan.errors.length > 0) {
    const launches = machinePlan.steps.filter((step) => 'launch' in step)
    const manned = new Set(machinePlan.kept.values())
    const empty = app ? pools.filter(({ group, key }) => group !== undefined && !manned.has(key)) : []
    const needsPast =
      machinePlan.errors.length + empty.length > 0 || launches.some(({ pool }) => pool.volume ?? pool.single)
    const differs = machinePlan.steps.some((step) =>
      'machine' in step ? step.fields.length > 0 || !step.machine.reachable : step.pool.scale,
    )
    const opensPort = machinePlan.steps.some(({ risks }) => risks?.includes('exposes'))
    const [allRegions, baseSpec, destroyed, staysPrivate] = await Promise.all([
      launches.length > 0 ? readRegions(run) : regions,
      differs && machines.length + empty.length > 0 ? base(machinePlan.history) : undefined,
      app && needsPast ? api.listDestroyed() : undefined,
      opensPort ? isPrivate(spec, live) : undefined,
    ])
    const past = [...machines.filter(isGone), ...(destroyed ?? [])]
    const emptied =
      empty.length > 0 ? await emptiedGroups(empty, { managed, destroyed: past, volumes, live }) : undefined
    input = { ...input, regions: allRegions, base: baseSpec, destroyed, emptied, isPrivate: staysPrivate }
    machinePlan = planMachines(input)
  }
  return { input, machinePlan, images: imagePlans.map(([, each]) => each) }
}
