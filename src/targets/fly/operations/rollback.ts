/** `flyplan rollback`: reads what a release was, and hands that to the usual rollout. */
import { mapConcurrent } from '../../../base/async.ts'
import { UserError } from '../../../base/errors.ts'
import { compareStrings, filterKeys, isPlainObject } from '../../../base/json.ts'
import type { Notice } from '../../../model/plan.ts'
import { oncePerRun } from '../../../model/services.ts'
import { joinPlans } from '../../../model/unit-plan.ts'
import type { BaseSpec } from '../../../model/unit-spec.ts'
import type { PlanContext, PlannedUnit } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { errorKindOf, tolerate } from '../api/errors.ts'
import { type MachineConfig, OWN_IMAGE } from '../api/machine-config.ts'
import { MachinesApi } from '../api/machines.ts'
import { AppReader } from '../api/reader.ts'
import type { Machine } from '../api/types.ts'
import type { AppSpec, ImageSpec, SingleMachine } from '../config/app-spec.ts'
import { groupConfig } from '../config/fly-toml/translate.ts'
import { digestIn, hasDigest, ownerOf, pinned, sameImage, withoutDigest } from '../image/reference.ts'
import { askDigest } from '../image/resolve.ts'
import { abstractConfig } from '../machines/plan/normalize.ts'
import { groupIn, poolKeyOf, poolsOf } from '../machines/plan/pools.ts'
import { flyVersionOf } from '../machines/plan/release-identity.ts'
import { planRollback, verifiedKeyOf } from '../machines/plan/rollback.ts'
import type { MachinePlanInput, RollbackGoal } from '../machines/plan/steps.ts'
import { isConfigOf, isGood, type Release } from '../machines/releases.ts'
import { applyApp } from '../rollout/index.ts'
import { removeTemporary } from '../rollout/temporary.ts'
import { readAppReleases } from './releases.ts'
import { chooseTarget, rollbackRecord } from './rollback-target.ts'

const STAYS =
  'Only the image and the machine config come back. Secrets, data on volumes, migrations, machine counts, mounts, addresses and certificates stay as they are now.'

/** Planning again, after another run has had its turn, must not choose another release. */
const chosenVersions = oncePerRun(() => new Map<string, number>())

export async function planRollbackOf(
  declared: AppSpec,
  run: PlanContext,
  base: BaseSpec<AppSpec>,
): Promise<PlannedUnit> {
  const { name } = declared
  const found = await readAppReleases(run, declared)
  const { reader, machines, releases } = found
  const running = found.running.filter(({ reachable }) => reachable)
  if (running.length === 0) {
    throw new UserError(
      `${name} has no machine that can be reached and runs the app's image, so there is nothing to roll back.`,
      'A single machine with an `image` of its own goes back by a change to the config.',
    )
  }

  const rollbackTo = chosenVersions(run).get(name) ?? run.settings.rollbackTo
  const release = chooseTarget(name, found, { ...run.settings, rollbackTo })
  chosenVersions(run).set(name, release.version)
  const commit = release.verified?.commit
  const [ref, listedConfigs, liveSecrets, atRelease] = await Promise.all([
    resolveOld(run, name, release, running),
    readOldConfigs(new MachinesApi(reader.client, name), release, running),
    reader.secrets().catch(tolerate('denied')),
    commit === undefined || declared.isUnconfigured ? undefined : base({ verified: commit }).catch(() => undefined),
  ])

  const image: ImageSpec = { kind: 'ref', ref, variesPerRun: false }
  const keysOf = (machine: Machine): string[] =>
    [verifiedKeyOf(machine, declared) ?? [], poolKeyOf(machine, declared) ?? []].flat()
  const keys = [...new Set(found.running.flatMap(keysOf))]
  const since = releases.filter(({ version }) => version >= release.version)
  const declaresSize = (key: string): boolean =>
    declared.isUnconfigured
      ? since.some(({ definition }) => isPlainObject(definition) && [definition.vm ?? []].flat().length > 0)
      : [declared, atRelease].some((spec) => spec && hasDeclaredSize(spec, key))
  const goal: RollbackGoal = {
    release,
    image,
    keys,
    oldConfigs: new Map([...configsAtCommit(atRelease, release, running, declared), ...listedConfigs]),
    keepsSize: keys.filter((key) => !declaresSize(key)),
    lastVersion: Math.max(...releases.filter(({ result }) => result !== 'running').map(({ version }) => version)),
    definition: release.definition ?? releases.find(({ definition }) => definition)?.definition,
  }
  const live: MachinePlanInput = {
    spec: rollbackSpec(declared, atRelease, image),
    images: new Map([[image, { ref, digest: digestIn(ref), variesPerRun: false }]]),
    machines,
    volumes: [],
    liveSecrets,
    purpose: run.purpose,
    drift: false,
  }
  const machinePlan = planRollback(live, goal)
  const version = `version ${release.version}${commit ? ` (${commit.slice(0, 7)})` : ''}`
  const input = { ...live, rollback: { ...goal, record: rollbackRecord(found, release, ref, machinePlan.steps) } }
  const planned = { input, machinePlan, resources: [], inputs: {} }
  if (machinePlan.steps.every(({ key }) => !keys.includes(key))) {
    const isLive = release === found.live || release.version === found.live?.verified?.restores
    if (!isLive && machinePlan.warnings?.length) throw cannotGoBack(name, version, machinePlan.warnings)
    const applied = { notes: [`Its machines already run the image and config of ${version}.`], image: ref }
    return {
      plan: joinPlans(machinePlan.steps.length > 0 ? [machinePlan] : []),
      apply: async (approved) => ({ ...applied, changed: await removeTemporary(run, planned, approved) }),
    }
  }

  const failed =
    !isGood(release) && `Version ${release.version} is not known to be good: it is listed as ${release.result}.`
  const warnings = failed ? [{ unit: name, message: failed }] : []
  return {
    plan: joinPlans([{ facts: [`Goes back to ${version}.`, STAYS], warnings }, machinePlan]),
    async apply(approved) {
      const applied = await applyApp(run, planned, approved)
      return {
        ...applied,
        notes: [
          `It runs ${version} again. Secrets, data and migrations were not rolled back.`,
          ...(applied.notes ?? []),
        ],
      }
    },
  }
}

const cannotGoBack = (app: string, version: string, warnings: Notice[]): UserError =>
  new UserError(
    [
      `${app} already runs the image of ${version}, and nothing else of it can be put back.`,
      ...warnings.map(({ message }) => message),
    ].join(' '),
    'Nothing was written. Revert the commit, or name an earlier release with `to` (--to).',
  )

/** What the release's own commit declares, where that is exactly what was verified. A blue-green deploy leaves nothing else. */
function configsAtCommit(atRelease: AppSpec | undefined, { verified }: Release, running: Machine[], spec: AppSpec) {
  if (!atRelease || !verified) return []
  const pools = poolsOf(atRelease)
  return running.flatMap((machine) => {
    const declared = pools.find(({ key }) => key === verifiedKeyOf(machine, spec))?.config(abstractConfig(machine))
    const given = filterKeys(machine.config.env ?? {}, (name) => verified.inputs?.includes(name) ?? false)
    const config = declared && { ...declared, image: OWN_IMAGE, env: { ...declared.env, ...given } }
    return config && isConfigOf(verified, config) ? [[machine.id, config] as const] : []
  })
}

/** The gates are those of the old commit where that can be read, since a newer one may ask for what the release lacks. */
function rollbackSpec(declared: AppSpec, atRelease: AppSpec | undefined, image: ImageSpec): AppSpec {
  const groups = declared.groups && (atRelease?.groups ?? declared.groups)
  const follows = (single: SingleMachine): SingleMachine =>
    single.image === declared.image ? { ...single, image } : single
  return {
    ...declared,
    image,
    groups: groups && { ...groups, image },
    machines: declared.machines?.map(follows),
    verify: (atRelease ?? declared).verify,
    // Machines are updated in place, which is quickest and keeps their number.
    rollout: { ...declared.rollout, strategy: declared.rollout.strategy === 'immediate' ? 'immediate' : 'rolling' },
    secrets: undefined,
    imageFrom: undefined,
    postDeploy: undefined,
  }
}

function hasDeclaredSize({ groups, machines }: AppSpec, key: string): boolean {
  const group = groupIn(key)
  if (group === undefined)
    return machines?.find((single) => `machine/${single.key}` === key)?.config.guest !== undefined
  return groups !== undefined && groupConfig(groups.config, group).guest !== undefined
}

/** Fly keeps an image for as long as a machine runs it, and promises no more. */
async function resolveOld(
  run: PlanContext,
  app: string,
  { image, version }: Release,
  running: Machine[],
): Promise<string> {
  if (running.some((machine) => hasDigest(machine, digestIn(image)))) return image
  const digest = await askDigest(run, app, image)
  if (digest) return pinned(image, digest)
  // A token for one app may be unable to look into another's registry. Fly then refuses the first write if the image is gone.
  const owner = ownerOf(image) ?? app
  if (owner !== app && digestIn(image) && (await isHidden(run, owner))) {
    run.log(`${app}: this token cannot check that ${owner} still has the image`)
    return image
  }
  throw new UserError(
    `Fly no longer has the image of version ${version}, ${withoutDigest(image)}. Nothing was written.`,
    'Choose another release with `to` (--to), or revert the commit so that it is built again.',
  )
}

const isHidden = (run: PlanContext, app: string): Promise<boolean> =>
  new AppReader(flyClient(run), app).app().then(
    () => false,
    (error: unknown) => errorKindOf(error) === 'denied',
  )

/** How far back Fly lists a machine's versions is not known. */
async function readOldConfigs(api: MachinesApi, release: Release, running: Machine[]) {
  const isOfRelease = (config: MachineConfig | undefined): config is MachineConfig => {
    if (!config?.image || !sameImage(config.image, release.image)) return false
    if (release.verified) return isConfigOf(release.verified, config)
    return flyVersionOf(config) > 0 && flyVersionOf(config) <= release.version
  }
  const pairs = await mapConcurrent(running, 32, async ({ id, version, config }) => {
    const listed = await api.versions(id).catch(tolerate('denied', 'not-found', 'permanent', 'ambiguous'))
    const newestFirst = [...(listed ?? []), { version, user_config: config }].sort((a, b) =>
      compareStrings(b.version, a.version),
    )
    const fitting = newestFirst.map(({ user_config }) => user_config).filter(isOfRelease)
    // A later one can differ in the values that its run was given.
    const old = fitting.find((each) => flyVersionOf(each) <= release.version) ?? fitting[0]
    return old ? [[id, old] as const] : []
  })
  return new Map(pairs.flat())
}
