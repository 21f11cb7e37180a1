import { filterKeys, mapValues } from '../../base/json.ts'
import { listOf } from '../../base/words.ts'
import { isInside } from '../../config/files.ts'
import { diffFields } from '../../model/diff.ts'
import type { Notice } from '../../model/plan.ts'
import { joinPlans } from '../../model/unit-plan.ts'
import type { Input } from '../../model/unit-spec.ts'
import { describeSource } from '../../model/value.ts'
import { formatConstraint } from '../../tools/constraint.ts'
import type { PlanContext, PlannedUnit, Planner } from '../target.ts'
import { applyPlan, report } from './apply.ts'
import { changesIn, plannedOutputs } from './changes.ts'
import { outputsInState, plan, retryPassingErrors } from './commands.ts'
import { init } from './init.ts'
import { locationOf } from './invoke.ts'
import { localState, overruledConstraints } from './overlay.ts'
import { isAboutOverrides } from './placement.ts'
import type { PlanJson } from './plan-json.ts'
import type { TerraformSpec } from './spec.ts'
import { openWorkdir, type TerraformWorkdir } from './workdir.ts'

export const terraformPlanner: Planner<TerraformSpec> = {
  async plan(spec, run) {
    const waiting = spec.inputs?.find(({ source }) => !run.resolve(source).known)
    if (waiting) return notPlanned(spec, waiting)
    const { workdir, providers, differences } = await init(await openWorkdir(run, withVariables(spec, run)))
    const { json, warnings } = await retryPassingErrors(workdir, () => plan(workdir))
    const { tool, secrets, derived, directory } = workdir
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
            ...[...overruledConstraints(directory, providers), ...differences, ...cautions(workdir, json)].map(
              (message) => ({
                unit,
                message,
              }),
            ),
            ...warnings
              .filter(({ summary }) => !isAboutOverrides(summary))
              .map((each): Notice => ({
                unit,
                message: derived.redact(each.summary),
                ...locationOf(workdir, each),
              })),
          ],
        },
      ]),
      outputs: plannedOutputs(json, secrets),
      apply: async () => (changes.length === 0 ? report(workdir, json) : applyPlan(workdir, json)),
    }
  },

  async readOutputs(spec, run) {
    const { workdir } = await init(await openWorkdir(run, withVariables(spec, run)))
    return retryPassingErrors(workdir, () => outputsInState(workdir))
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

function notPlanned({ name: unit }: TerraformSpec, { name, source }: Input): PlannedUnit {
  const message = `Not planned: ${name} comes from ${describeSource(source)}, which only an apply knows. Its changes count as unreviewed.`
  return {
    plan: joinPlans([{ unknown: [{ unit, message }], isDeferred: true }]),
    apply: () => Promise.reject(new Error(`${unit} was never planned`)),
  }
}

/** Any process can read a command line, so a sensitive value goes through the environment. An unknown one is left out. */
function withVariables(spec: TerraformSpec, run: PlanContext): TerraformSpec {
  const { values = {} } = spec
  const vars = filterKeys(spec.vars, (name) => !Object.hasOwn(values, name))
  const secrets = filterKeys(
    spec.secrets,
    (name) => spec.inputs?.every((input) => input.name !== name || run.resolve(input.source).known) ?? true,
  )
  for (const [name, source] of Object.entries(values)) {
    const value = run.resolve(source)
    if (value.known && value.sensitive) secrets[`TF_VAR_${name}`] = source
    else if (value.known) vars[name] = value.value
  }
  return { ...spec, vars, secrets }
}

const declaration = ({ dir, tool, providers, workspace, vars, varFiles, backendConfig, env }: TerraformSpec) => ({
  ...{ dir, tool, workspace, vars, env },
  providers: mapValues(providers, formatConstraint),
  var_files: varFiles,
  backend_config: backendConfig,
})

function cautions({ run, spec, directory, derived }: TerraformWorkdir, json: PlanJson): string[] {
  const state = localState(spec, directory)
  const actions = (json.action_invocations ?? []).map(({ address }) => `\`${derived.redact(address)}\``)
  return [
    run.env.GITHUB_ACTIONS &&
      state &&
      isInside(directory.root, state.path) &&
      `${spec.dir} keeps its state in the checkout, which is lost when the job ends. Give it a remote backend, or each run creates everything again.`,
    ...derived.unmarked.map(
      ({ name }) =>
        `The variable ${name} holds a secret. Give it \`sensitive = true\`, so that Terraform too hides what is made of it.`,
    ),
    json.complete === false && 'The plan leaves some changes to a later run.',
    actions.length > 0 && `Applying also invokes ${listOf(actions)}.`,
  ].flatMap((text) => text || [])
}
