/** The part of a machine's record that says where its config and its secrets came from. */
import { filterKeys, mapValues } from '../../../base/json.ts'
import { describeSource } from '../../../model/value.ts'
import type { MachineConfig } from '../api/machine-config.ts'
import type { Machine } from '../api/types.ts'
import { ledgerText } from '../machines/ledger.ts'
import { latestOf, type MachineMetadata, metadataOf } from '../machines/metadata.ts'
import { sectionHashes } from '../machines/plan/normalize.ts'
import { groupIn, poolsOf } from '../machines/plan/pools.ts'
import { markText } from '../machines/preview-mark.ts'
import type { RolloutState } from './state.ts'

export interface Written {
  key: string | undefined
  /** Absent for one that is new. */
  machine?: Machine
  config: MachineConfig
  /** Its digest, if that is known. */
  image: string | undefined
}

export function provenance(rollout: RolloutState, { key = '', machine, config, image }: Written): MachineMetadata {
  const { run, spec, found, ledger, postDeploy } = rollout
  const old = machine ? metadataOf(machine) : {}
  const inputs = groupIn(key) === undefined ? undefined : inputsOf(rollout, config, old)
  const sections = sectionHashes(config, image, inputs)
  return {
    sections,
    inputs,
    imageInput: imageInputOf(rollout, key),
    uncommitted: run.commit === undefined ? uncommittedAmong(sections, key, rollout) : undefined,
    groups: latestOf(found, 'groups'),
    sources: rollout.rollback ? old.sources : sourcesOf(rollout),
    ...secretsRecord(rollout, old),
    ledger: ledgerText(ledger),
    postDeploy,
    preview: rollout.rollback ? old.preview : spec.preview && markText(spec.preview.mark),
  }
}

/** A secret that leaves the config stays on the app, so one from another unit is remembered: that unit is still in use. */
function sourcesOf({ spec, found }: RolloutState): Record<string, string> {
  const earlier = latestOf(found, 'sources') ?? {}
  return {
    ...filterKeys(earlier, (name) => earlier[name]?.includes('.') ?? false),
    ...mapValues(spec.secrets ?? {}, describeSource),
  }
}

/** A rollback is given no values, so it leaves what is known of them as it was. */
export function secretsRecord(
  { rollback, secretHashes, givenSecrets }: RolloutState,
  old: MachineMetadata,
): MachineMetadata {
  if (!rollback) return { secrets: secretHashes, given: givenSecrets, rotating: undefined, written: undefined }
  const { secrets, given, rotating, written } = old
  return { secrets, given, rotating, written }
}

function inputsOf({ rollback, spec }: RolloutState, { env = {} }: MachineConfig, old: MachineMetadata): string[] {
  if (!rollback) return spec.perRunEnv
  const names = new Set([...(old.inputs ?? []), ...(rollback.release.verified?.inputs ?? [])])
  return [...names].filter((name) => Object.hasOwn(env, name))
}

function imageInputOf({ run, spec, found }: RolloutState, key: string): MachineMetadata['imageInput'] {
  const single = spec.machines?.find((each) => `machine/${each.key}` === key)
  const image = single?.image ?? spec.image
  if (image?.kind !== 'ref' || !image.variesPerRun) return undefined
  // A workflow that gives every deploy an image gives one to a dispatch too.
  const isUsual = run.purpose === 'automatic-deploy' || latestOf(found, 'imageInput') === 'automatic'
  return isUsual ? 'automatic' : 'manual'
}

/** The sections that no machine had from a commit before this apply. One that is now empty counts too. */
function uncommittedAmong(sections: Record<string, string>, key: string, { found, spec }: RolloutState): string[] {
  const records = found.map(metadataOf).filter((stored) => stored.sections)
  // What only another group or single machine has was never this one's to empty. A key that has left may be its old name.
  const otherKeys = poolsOf(spec).flatMap((pool) => (pool.key === key ? [] : pool.key))
  const own = records.filter((stored) => !otherKeys.includes(stored.key ?? ''))
  const names = new Set([sections, ...own.map((stored) => stored.sections ?? {})].flatMap(Object.keys))
  const isCommitted = (name: string): boolean => {
    // That another group never had a section does not show that a commit took it from this one.
    const witnesses = sections[name] === undefined ? own : records
    return witnesses.some((stored) => stored.sections?.[name] === sections[name] && !stored.uncommitted?.includes(name))
  }
  // A section that an earlier ad-hoc apply emptied is named nowhere else.
  const earlier = own.flatMap(({ uncommitted = [] }) => uncommitted)
  return [...new Set([...names, ...earlier])].filter((name) => !isCommitted(name))
}
