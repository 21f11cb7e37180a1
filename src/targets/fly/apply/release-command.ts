import { shortHash } from '../../../base/json.ts'
import { defaultGroup } from '../../../config/fly-toml/groups.ts'
import { RELEASE_GROUP, releaseConfig } from '../../../config/fly-toml/translate.ts'
import { SIZE_PRESETS } from '../../../config/guest.ts'
import type { Machine } from '../api/types.ts'
import { hasStarted, hasSucceeded, isGone } from '../machine-state.ts'
import { groupOf, poolKeyOf } from '../plan/pools.ts'
import { isRelease } from '../plan/release.ts'
import type { FleetInput, Step } from '../plan/steps.ts'
import { recordOf } from '../record.ts'
import { type Deployment, reread } from './deployment.ts'
import { awaitExit, runCommand } from './one-shot.ts'
import { destroyMachine } from './writes.ts'

const TITLE = 'The release command'

/** Outlives one attempt at an app, since a unit can be planned again within an apply. */
const succeededInRun = (): Set<string> => new Set()

const isReleaseMachine = (machine: Machine): boolean => groupOf(machine) === RELEASE_GROUP && !isGone(machine)

/** Removes release machines of ours that never ran. One that another run has started is waited for, or left. */
export async function clearReleaseMachines(deployment: Deployment, ifRunning: 'wait' | 'leave'): Promise<void> {
  const { run, spec, leases, known } = deployment
  for (const found of [...known.values()].filter(isReleaseMachine)) {
    if (ifRunning === 'leave' && hasStarted(found)) continue
    const isOurs = recordOf(found).key === 'release'
    if (!isOurs && !['starting', 'started'].includes(found.state)) continue
    // A live run holds the lease on its own.
    if (isOurs) await leases.acquire([found.id])
    const machine = await reread(deployment, found)
    if (!hasStarted(machine) && !['starting', 'started', 'destroyed'].includes(machine.state)) {
      await destroyMachine(deployment, machine)
      continue
    }
    deployment.log(`waiting for an earlier release command on machine ${machine.id}`)
    const exit = await awaitExit(deployment, machine, 'An earlier release command', spec.rollout.releaseTimeoutMs)
    const { released } = recordOf(found)
    if (released && hasSucceeded(exit)) run.shared(succeededInRun).add(released)
  }
}

export async function runReleaseCommand(deployment: Deployment, steps: Step[], input: FleetInput): Promise<void> {
  const { run, spec } = deployment
  const declared = spec.groups && releaseConfig(spec.groups.config)
  const step = steps.find((each) => isRelease(each, input))
  if (!spec.groups || !declared || !step) return
  const { toml } = spec.groups.config
  const image = input.images.get(spec.groups.image)?.ref
  const hash = shortHash([spec.name, declared, image])
  if (deployment.released === hash) return
  // Another run may have started one during our build.
  await clearReleaseMachines(deployment, 'wait')
  const hasRun =
    run.shared(succeededInRun).has(hash) ||
    input.machines.some((machine) => recordOf(machine).pending && recordOf(machine).released === hash)

  if (!hasRun) {
    const [largest] = input.machines
      .filter((machine) => poolKeyOf(machine, spec) === `group/${defaultGroup(toml)}`)
      .flatMap(({ config }) => config.guest ?? [])
      .sort((a, b) => (b.memory_mb ?? 0) - (a.memory_mb ?? 0))
    const { host_dedication_id } = toml
    const guest = {
      ...(declared.guest ?? largest ?? SIZE_PRESETS.get('shared-cpu-2x')),
      ...(host_dedication_id && { host_dedication_id }),
    }
    await runCommand(deployment, {
      title: TITLE,
      config: { ...declared, image, guest, metadata: { ...declared.metadata, ...deployment.releaseMetadata } },
      region: toml.primary_region?.toLowerCase() || ('launch' in step ? step.launch.region : step.machine.region),
      record: { key: 'release', released: hash },
      timeoutMs: spec.rollout.releaseTimeoutMs,
    })
    run.shared(succeededInRun).add(hash)
    deployment.log('the release command succeeded')
  }
  deployment.released = hash
}
