/** Adds what an apply has verified to the app's ledger. */
import { sameData } from '../../../base/json.ts'
import type { Machine } from '../api/types.ts'
import { runningImage, sameImage } from '../image/reference.ts'
import { type Ledger, revised, type Rollback, versionBetween, withRelease } from '../machines/ledger.ts'
import { metadataOf } from '../machines/metadata.ts'
import { groupOf, onAppImage } from '../machines/plan/pools.ts'
import { configHash, flyVersionOf, sourceHash } from '../machines/plan/release-identity.ts'
import { crashOf, isHealthy } from '../machines/state.ts'
import type { RolloutState } from './state.ts'

/** `machines` are those that stay. */
export function ledgerAfter(rollout: RolloutState, machines: Machine[]): Ledger {
  const { ledger, rollback, spec } = rollout
  const running = rollback ? machines : onAppImage(machines, spec)
  return revised(ledger, { ...withWhatRuns(rollout, running), rollback: rollbackAfter(rollout, running) })
}

function rollbackAfter({ run, history, ledger, rollback }: RolloutState, running: Machine[]): Rollback | undefined {
  if (rollback) return rollback.record
  // Where a workflow deploys, the branch still has what was rolled back, whatever someone applies from a laptop.
  const isBesideWorkflow = run.commit === undefined && history.verified !== undefined
  const isBack = running.some((machine) => ledger.rollback?.sources.includes(sourceHash(runningImage(machine))))
  return isBesideWorkflow && !isBack ? ledger.rollback : undefined
}

const isDown = (machine: Machine): boolean =>
  machine.state === 'started' ? !isHealthy(machine) : Boolean(crashOf(machine))

function withWhatRuns(rollout: RolloutState, machines: Machine[]): Ledger {
  const { run, spec, ledger, rollback } = rollout
  const [first] = machines
  const wasWritten = machines.some((machine) => metadataOf(machine).pending)
  // What was deployed some other way and is down now is nothing to go back to.
  if (!first || (!wasWritten && machines.some(isDown))) return ledger

  const named = [...spec.perRunEnv, ...machines.flatMap((machine) => metadataOf(machine).inputs ?? [])]
  const inputs = named.length > 0 ? [...new Set(named)].sort() : undefined
  const configs = [...new Set(machines.map(({ config }) => configHash(config, inputs)))].sort()
  const image = runningImage(first)
  const last = ledger.releases.at(-1)

  if (rollback) {
    if (rollback.record.id === ledger.rollback?.id) return ledger
  } else if (last && sameImage(last.image, image)) {
    if (configs.every((hash) => last.configs.includes(hash)) && (!wasWritten || sameData(configs, last.configs)))
      return ledger
    // Something that no config declares, such as a size, was changed by hand. It is still the same release.
    if (!wasWritten && flyVersionIn(rollout, machines) <= last.version) {
      const amended = { ...last, configs: [...new Set([...last.configs, ...configs])].sort() }
      return { ...ledger, releases: [...ledger.releases.slice(0, -1), amended] }
    }
  }
  return withRelease(ledger, {
    version: nextVersion(rollout, machines),
    at: Math.floor(run.clock.now()),
    commit: rollback ? rollback.record.commit : run.commit,
    image,
    configs,
    inputs,
    restores: rollback?.record.to,
    run: rollback && run.settings.workflowRun?.id,
  })
}

const flyVersionIn = ({ releaseMetadata }: RolloutState, machines: Machine[]): number =>
  Math.max(Number(releaseMetadata.fly_release_version) || 0, ...machines.map(({ config }) => flyVersionOf(config)))

function nextVersion(rollout: RolloutState, machines: Machine[]): number {
  const { ledger, rollback, releaseMetadata } = rollout
  const last = Math.max(ledger.releases.at(-1)?.version ?? 0, rollback?.lastVersion ?? 0)
  const ofFly = flyVersionIn(rollout, machines)
  if (ofFly > last || (releaseMetadata.fly_release_id && ofFly > 0 && !rollback)) return ofFly
  // Fly records no releases of an app that has only single machines.
  return machines.some(groupOf) ? versionBetween(last) : Math.floor(last) + 1
}
