import { mapValues } from '../../base/json.ts'
import { listOf } from '../../base/words.ts'
import { isInside } from '../../config/files.ts'
import { diffFields } from '../../model/diff.ts'
import type { Notice } from '../../model/plan.ts'
import { joinPlans } from '../../model/unit-plan.ts'
import { formatConstraint } from '../../tools/constraint.ts'
import type { Planner } from '../target.ts'
import { applyPlan, report } from './apply.ts'
import { changesIn } from './changes.ts'
import { init, plan, retryPassingErrors } from './commands.ts'
import { locationOf } from './invoke.ts'
import { localState, overruledConstraints } from './overlay.ts'
import type { PlanJson } from './plan-json.ts'
import type { TerraformSpec } from './spec.ts'
import { openWorkdir, type TerraformWorkdir } from './workdir.ts'

export const terraformPlanner: Planner<TerraformSpec> = {
  async plan(spec, run) {
    const workdir = await openWorkdir(run, spec)
    const providers = await init(workdir)
    const { json, warnings } = await retryPassingErrors(workdir, () => plan(workdir))
    const { tool, secrets, directory } = workdir
    const unit = spec.name
    const changes = changesIn(unit, json, secrets)
    const used = Object.entries(providers).map(([key, version]) => `${key} ${version}`)
    return {
      plan: joinPlans([
        {
          changes,
          tools: { [spec.tool]: tool.version, ...providers },
          facts: [`Runs ${tool.label} in ${spec.dir}${used.length > 0 ? `, with ${listOf(used)}` : ''}.`],
          warnings: [
            ...[...overruledConstraints(directory, providers), ...cautions(workdir, json)].map((message) => ({
              unit,
              message,
            })),
            ...warnings.map((each): Notice => ({
              unit,
              message: secrets.redact(each.summary),
              ...locationOf(workdir, each),
            })),
          ],
        },
      ]),
      apply: async () => (changes.length === 0 ? report(workdir, json) : applyPlan(workdir, json)),
    }
  },

  /** Planning runs the providers' code and needs the backend, so offline only the manifest's entry is compared. */
  planOffline(base, head) {
    const fields = diffFields(base && declaration(base), declaration(head))
    if (fields.length === 0) return []
    const notes = ['What this does to its resources shows only in a run that can plan the directory.']
    const unit = head.name
    const action = base ? 'update' : 'create'
    return [
      {
        unit,
        address: `terraform/${unit}`,
        title: `directory ${head.dir}`,
        count: 1,
        action,
        impact: 'none',
        fields,
        notes,
      },
    ]
  },
}

const declaration = ({ dir, tool, providers, workspace, vars, varFiles, backendConfig, env }: TerraformSpec) => ({
  ...{ dir, tool, workspace, vars, env },
  providers: mapValues(providers, formatConstraint),
  var_files: varFiles,
  backend_config: backendConfig,
})

function cautions({ run, spec, directory }: TerraformWorkdir, json: PlanJson): string[] {
  const state = localState(spec, directory)
  const actions = (json.action_invocations ?? []).map(({ address }) => `\`${address}\``)
  return [
    run.env.GITHUB_ACTIONS &&
      state &&
      isInside(directory.root, state.path) &&
      `${spec.dir} keeps its state in the checkout, which is lost when the job ends. Give it a remote backend, or each run creates everything again.`,
    json.complete === false && 'The plan leaves some changes to a later run.',
    actions.length > 0 && `Applying also invokes ${listOf(actions)}.`,
  ].flatMap((text) => text || [])
}
