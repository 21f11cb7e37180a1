/** The manifest's `post_deploy` command. It is due from a release's first write until it has succeeded. */
import { mapConcurrent } from '../../../base/async.ts'
import { shortHash } from '../../../base/json.ts'
import { AppReader } from '../api/reader.ts'
import type { Machine } from '../api/types.ts'
import { metadataOf } from '../machines/metadata.ts'
import { patchMetadata } from '../machines/patch-metadata.ts'
import { managedMachines } from '../machines/plan/pools.ts'
import { duePostDeploy } from '../machines/plan/release.ts'
import { hasTaskSucceeded, modelFor, runTask } from '../machines/task.ts'
import { reread } from '../machines/writer.ts'
import { awaitListed } from './read-back.ts'
import type { FreshPlan } from './replan.ts'
import type { RolloutState } from './state.ts'
import { takeTurn } from './turn.ts'

export async function runPostDeploy(rollout: RolloutState, { input }: FreshPlan): Promise<void> {
  const { spec, api, report, postDeploy: due } = rollout
  if (due === undefined || !spec.postDeploy) return
  // With the turn, another apply has either finished this task or made its machine.
  const fresh = await takeTurn(rollout, input, 'one')
  const model = modelFor(fresh.input.machines, spec)
  const id = shortHash(['post_deploy', due, spec.postDeploy])
  const isDue = duePostDeploy(fresh.input) === due && !(await hasTaskSucceeded(rollout, id))

  if (model && isDue) {
    const task = { title: 'The post_deploy command', command: spec.postDeploy, id, resumes: true, model }
    await runTask(rollout, task).catch((error: unknown) => {
      report.notes.push('The release is live, and stays. `post_deploy` runs again with the next apply.')
      throw error
    })
    report.notes.push('The `post_deploy` command succeeded.')
  }
  await rollout.leases.releaseHeld()

  rollout.postDeploy = undefined
  const machines = managedMachines(fresh.input.machines, spec).filter(({ reachable }) => reachable)
  const withoutIt = (machine: Machine) => (metadataOf(machine).postDeploy === due ? { postDeploy: undefined } : {})
  await patchMetadata(new AppReader(api.client, spec.name), machines, withoutIt)
  await mapConcurrent(machines, 32, (machine) => reread(rollout, machine))
  await awaitListed(rollout)
}
