/** Plans a rollback: the machines that run the app's image are updated in place, and nothing else changes. No I/O. */
import { filterKeys } from '../../../../base/json.ts'
import { listOf } from '../../../../base/words.ts'
import { diffFields, withhold } from '../../../../model/diff.ts'
import type { PlannedField } from '../../../../model/unit-plan.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import type { Machine } from '../../api/types.ts'
import type { AppSpec } from '../../config/app-spec.ts'
import { DEFAULT_GUEST } from '../../config/guest.ts'
import { runsImage } from '../../image/choose.ts'
import { rollbackInForce } from '../ledger.ts'
import { historyOf, isUnproven, metadataOf } from '../metadata.ts'
import { groupsIn } from '../releases.ts'
import { oldestFirst } from '../state.ts'
import { changesOf } from './changes.ts'
import { costing, stepPrice, sum } from './cost.ts'
import { concealNew, imageField, isFreeText } from './fields.ts'
import { temporaryMachines } from './match/index.ts'
import { type Distance, rolesOf } from './match/roles.ts'
import { envPaths, isOwnLabel, liveHashes, normalizeConfig, sectionOf, swapOwnImage } from './normalize.ts'
import { groupIn, managedMachines, type Pool, poolKeyOf, titleOf } from './pools.ts'
import { risksOf } from './risks.ts'
import type { DestroyStep, MachinePlan, MachinePlanInput, RollbackGoal, Step, UpdateStep } from './steps.ts'

/** A rename that was never verified has not happened. */
export const verifiedKeyOf = (machine: Machine, spec: AppSpec): string | undefined =>
  metadataOf(machine).renamedFrom ?? poolKeyOf(machine, spec)

export function planRollback(input: MachinePlanInput, goal: RollbackGoal): MachinePlan {
  const { spec } = input
  const managed = managedMachines(input.machines, spec).sort(oldestFirst)
  const steps: Step[] = []
  const kept = new Map<string, string>()
  const warnings: string[] = []

  for (const key of goal.keys) {
    const members = managed.filter((machine) => verifiedKeyOf(machine, spec) === key)
    if (members.length === 0) continue
    const ofSibling = members.map(({ id }) => goal.oldConfigs.get(id)).find(Boolean)
    const stepFor = (machine: Machine) =>
      stepBack(machine, key, goal.oldConfigs.get(machine.id) ?? ofSibling, input, goal)
    const distance = (machine: Machine): Distance => (stepFor(machine)?.kind === 'update' ? 'update' : 'nothing')

    for (const { machine, discarded } of rolesOf(members, input, distance)) {
      if (!machine.reachable) {
        warnings.push(`Machine ${machine.id} is not rolled back, since its host cannot be reached.`)
        continue
      }
      kept.set(machine.id, key)
      steps.push(...[stepFor(machine) ?? []].flat(), ...discarded.map((each) => secondOfRole(each, key)))
    }
    warnings.push(...(ofSibling ? movedMount(key, ofSibling, members) : [imageAlone(key, goal)]))
  }
  // The canary of a killed deploy runs what is being left. It goes last, in case Fly will not stop it.
  steps.push(...temporaryMachines(input).map((step) => ({ ...step, first: false })))
  const missing = groupsIn(goal.release.definition).filter((group) => !goal.keys.includes(`group/${group}`))
  if (missing.length > 0)
    warnings.push(
      `Version ${goal.release.version} had the group ${listOf(missing)}, which has no machine now, and gets none.`,
    )

  return {
    steps,
    kept,
    changes: changesOf(steps, input),
    errors: [],
    warnings: warnings.map((message) => ({ unit: spec.name, message })),
    history: historyOf(managed),
    ...costing(sum(steps.map(stepPrice))),
  }
}

function movedMount(key: string, old: MachineConfig, members: Machine[]): string[] {
  const describe = ({ mounts: [mount] = [] }: MachineConfig): string =>
    mount ? `a volume at ${mount.path}` : 'no volume'
  const now = members.find(({ reachable, config }) => reachable && describe(config) !== describe(old))
  if (!now) return []
  return [
    `The ${titleOf(key)} had ${describe(old)}, and keeps ${describe(now.config)}. Check that the old code finds its data.`,
  ]
}

function imageAlone(key: string, { release: { version, definition } }: RollbackGoal): string {
  const group = groupIn(key)
  const isNewer = group !== undefined && definition !== undefined && !groupsIn(definition).includes(group)
  return isNewer
    ? `Version ${version} had no ${titleOf(key)}, so it gets that version's image alone. If its command cannot run there, scale it to zero first.`
    : `The config that the ${titleOf(key)} had in version ${version} cannot be read, so it gets that version's image alone.`
}

const secondOfRole = (machine: Machine, key: string): DestroyStep => ({
  kind: 'destroy',
  key,
  machine,
  fields: [],
  notes: ['A deploy that did not finish left two machines in the place of one.'],
  needsNoReview: true,
  isSurplus: true,
  first: machine.cordoned && isUnproven(machine),
})

function stepBack(
  machine: Machine,
  key: string,
  old: MachineConfig | undefined,
  input: MachinePlanInput,
  goal: RollbackGoal,
): UpdateStep | undefined {
  const image = input.images.get(goal.image)
  if (!image) throw new Error('no image was chosen for the rollback')
  const base = old ? inPlaceOf(machine.config, old, goal.keepsSize.includes(key)) : machine.config
  const config = { ...inGroup(swapOwnImage(base, base.image, image.ref), groupIn(key)), image: image.ref }
  const pool: Pool = { key, group: groupIn(key), image: goal.image, config: () => config }

  const fields = [
    ...(runsImage(machine, image) ? [] : [imageField(image, machine)]),
    ...diffFields(normalizeConfig(machine.config), normalizeConfig(config)).map((field) =>
      shownField(field, machine, input, goal),
    ),
  ]
  const described = { key, pool, machine, config, fields }
  if (fields.length > 0)
    return { ...described, kind: 'update', ...risksOf({ configs: [machine.config] }, config, machine.config) }
  if (!metadataOf(machine).pending) return undefined
  return { ...described, kind: 'check', needsNoReview: true, notes: ['An earlier run wrote it but did not verify it.'] }
}

function inGroup(config: MachineConfig, group: string | undefined): MachineConfig {
  if (group === undefined || config.metadata?.fly_process_group === undefined) return config
  return {
    ...config,
    env: { ...config.env, FLY_PROCESS_GROUP: group },
    metadata: { ...config.metadata, fly_process_group: group },
  }
}

/** The old config, less what says which machine this is and where its data lies. */
function inPlaceOf(live: MachineConfig, old: MachineConfig, keepsSize: boolean): MachineConfig {
  const isIdentity = (name: string): boolean => name === 'FLY_STANDBY_FOR'
  const { host_dedication_id } = live.guest ?? {}
  return {
    ...old,
    mounts: live.mounts,
    standbys: live.standbys,
    guest: keepsSize ? live.guest : { ...DEFAULT_GUEST, ...old.guest, host_dedication_id },
    env: { ...filterKeys(old.env ?? {}, (name) => !isIdentity(name)), ...filterKeys(live.env ?? {}, isIdentity) },
    metadata: {
      ...filterKeys(old.metadata ?? {}, isOwnLabel),
      ...filterKeys(live.metadata ?? {}, (label) => !isOwnLabel(label)),
    },
  }
}

/** Free text is shown only if both its values are known to have come from the repository. */
function shownField(field: PlannedField, machine: Machine, { purpose }: MachinePlanInput, goal: RollbackGoal) {
  const { path, before, after } = field
  const { sections, uncommitted = [], inputs = [] } = metadataOf(machine)
  const { verified } = goal.release
  const section = sectionOf(path, envPaths(inputs))
  const isAsApplied = sections && sections[section] === liveHashes(machine, inputs)[section]

  const trustsAdHoc = purpose === 'ad-hoc' && rollbackInForce([machine]) === undefined
  const isLiveOpen = isAsApplied && (trustsAdHoc || !uncommitted.includes(section))
  const isOldOpen = verified && verified.restores === undefined && (trustsAdHoc || verified.commit !== undefined)
  const mayBeSecret = (isFreeText(path, before) && !isLiveOpen) || (isFreeText(path, after) && !isOldOpen)
  const shown = mayBeSecret ? withhold(field, 'secret') : concealNew(field, [...inputs, ...(verified?.inputs ?? [])])
  return isAsApplied === false ? { ...shown, drift: true as const } : shown
}
