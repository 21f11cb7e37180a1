/** The part of a machine's record that says where its config and its secrets came from. */
import { mapValues } from '../../../base/json.ts'
import { describeSource } from '../../../model/value.ts'
import type { Machine } from '../api/types.ts'
import { latestOf, type MachineMetadata, metadataOf } from '../machines/metadata.ts'
import type { Pool } from '../machines/plan/pools.ts'
import type { RolloutState } from './state.ts'

/** `sections` are the hashes of the config that the machine is given. */
export function provenance(
  rollout: RolloutState,
  pool: Pool | undefined,
  sections: Record<string, string>,
): MachineMetadata {
  const { run, spec, found } = rollout
  const isFromInput = pool?.image.kind === 'ref' && pool.image.variesPerRun
  // A workflow that gives every deploy an image gives one to a dispatch too.
  const isUsual = run.purpose === 'automatic-deploy' || latestOf(found, 'imageInput') === 'automatic'
  const givenHow = isUsual ? 'automatic' : 'manual'
  return {
    sections,
    inputs: pool?.group === undefined ? undefined : spec.perRunEnv,
    imageInput: isFromInput ? givenHow : undefined,
    uncommitted: run.commit === undefined ? uncommittedAmong(sections, found) : undefined,
    groups: latestOf(found, 'groups'),
    sources: mapValues(spec.secrets ?? {}, describeSource),
    given: rollout.givenSecrets,
  }
}

/** The sections that no machine had from a commit before this apply. One that is now empty counts too. */
function uncommittedAmong(sections: Record<string, string>, found: Machine[]): string[] {
  const records = found.map(metadataOf).filter((stored) => stored.sections)
  const names = new Set([sections, ...records.map((stored) => stored.sections ?? {})].flatMap(Object.keys))
  const isCommitted = (name: string): boolean =>
    records.some((stored) => stored.sections?.[name] === sections[name] && !stored.uncommitted?.includes(name))
  // A section that an earlier ad-hoc apply emptied is named nowhere else.
  const earlier = records.flatMap(({ uncommitted = [] }) => uncommitted)
  return [...new Set([...names, ...earlier])].filter((name) => !isCommitted(name))
}
