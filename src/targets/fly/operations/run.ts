/** `flyplan run`: one command, on a machine of its own. */
import { randomUUID } from 'node:crypto'
import { UserError } from '../../../base/errors.ts'
import { shortHash } from '../../../base/json.ts'
import { joinPlans } from '../../../model/unit-plan.ts'
import type { PlanContext, PlannedUnit } from '../../target.ts'
import { existingApp } from '../api/reader.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { commandWords } from '../config/fly-toml/split-command.ts'
import { clearIdleTasks, modelFor, runTask } from '../machines/task.ts'
import { machineWriter } from '../machines/writer.ts'

export async function planRunOf(spec: AppSpec, run: PlanContext): Promise<PlannedUnit> {
  const { command: given = '', env, workflowRun } = run.settings
  const command = typeof given === 'string' ? commandWords(given) : given
  const machines = await (await existingApp(run, spec.name)).machines()
  const model = modelFor(machines, spec)
  if (!model) {
    throw new UserError(
      `${spec.name} has no machine that runs the app's image, so the command has no image or env to take.`,
      'Deploy the app first.',
    )
  }

  const id = shortHash([workflowRun?.id ?? randomUUID(), command])
  // Two jobs of a matrix have one id, and each means to run the command.
  const resumes = workflowRun?.isRerun ?? false
  const print = run.printOutput && ((line: string) => run.printOutput?.(run.redact(line)))
  return {
    plan: joinPlans([]),
    async apply() {
      const writer = machineWriter(run, spec.name, machines, spec.rollout.waitTimeoutMs)
      try {
        await clearIdleTasks(writer)
        await runTask(writer, { title: 'The command', command, env, id, resumes, model, print })
        return { changed: true }
      } finally {
        await writer.leases.close()
      }
    },
  }
}
