/** Adds what an apply has verified to the app's ledger. */
import type { Machine } from '../api/types.ts'
import { runningImage } from '../image/reference.ts'
import { type Ledger, type VerifiedRelease, withVerified } from '../machines/ledger.ts'
import { metadataOf } from '../machines/metadata.ts'
import { onAppImage } from '../machines/plan/pools.ts'
import { configHashes, flyVersionOf, sourceHash } from '../machines/plan/release-identity.ts'
import { crashOf, isHealthy } from '../machines/state.ts'
import type { RolloutState } from './state.ts'

/** `machines` are those that stay. */
export function ledgerAfter(rollout: RolloutState, machines: Machine[]): Ledger {
  const { run, history, ledger, rollback, spec } = rollout
  const running = rollback ? machines : onAppImage(machines, spec)
  const live = releaseOn(rollout, running)
  if (rollback) return withVerified(ledger, live, rollback.record)

  // Where a workflow deploys, the branch still has what was rolled back, whatever someone applies from a laptop.
  const isBesideWorkflow = run.commit === undefined && history.verified !== undefined
  const inForce = isBesideWorkflow ? ledger.rollback : undefined
  const isBack = live !== undefined && inForce?.undone.includes(sourceHash(live.image))
  return withVerified(ledger, live, isBack ? undefined : inForce)
}

function releaseOn({ run, spec, rollback }: RolloutState, machines: Machine[]): VerifiedRelease | undefined {
  const [first] = machines
  // What was deployed some other way and is down now is nothing to go back to.
  const isDown = (machine: Machine): boolean =>
    machine.state === 'started' ? !isHealthy(machine) : Boolean(crashOf(machine))
  const wasWritten = machines.some((machine) => metadataOf(machine).pending)
  if (!first || (!wasWritten && machines.some(isDown))) return undefined

  const configs = machines.map(({ config }) => config)
  const inputs = [
    ...new Set([...spec.perRunEnv, ...machines.flatMap((machine) => metadataOf(machine).inputs ?? [])]),
  ].sort()
  return {
    version: Math.max(...configs.map(flyVersionOf), rollback ? rollback.lastVersion + 1 : 0),
    at: Math.floor(run.clock.now()),
    commit: rollback ? rollback.record.commit : run.commit,
    image: runningImage(first),
    configs: configHashes(configs),
    inputs: inputs.length > 0 ? inputs : undefined,
    restores: rollback?.record.to,
    run: rollback && run.settings.workflowRun?.id,
  }
}
