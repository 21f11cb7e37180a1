/** plan, show and apply. */
import path from 'node:path'
import { MINUTE, SECOND } from '../../base/clock.ts'
import { UserError } from '../../base/errors.ts'
import { childOf, isPlainObject, mapValues, parseJson } from '../../base/json.ts'
import { retry } from '../../base/retry.ts'
import type { Outputs } from '../../model/value.ts'
import { allows, parseConstraint } from '../../tools/constraint.ts'
import { outputsIn } from './changes.ts'
import { type Problem, TerraformError } from './errors.ts'
import { invoke } from './invoke.ts'
import { parsePlanJson, type PlanJson, withExactNumbers } from './plan-json.ts'
import type { TerraformWorkdir } from './workdir.ts'

const ATTEMPTS = 5
const LOCK_ATTEMPTS = 14

/** Repeats `work` while it fails for a cause that passes: for about half a minute, or five for another's lock. */
export function retryPassingErrors<T>(
  { run, spec }: TerraformWorkdir,
  work: (attempt: number) => Promise<T>,
): Promise<T> {
  const when = (error: unknown, attempt: number): boolean => {
    if (!(error instanceof TerraformError) || !error.passingCause) return false
    const most = error.passingCause === 'the state is locked' ? LOCK_ATTEMPTS : ATTEMPTS
    if (attempt >= most) throw new UserError(`${error.message}\nIt was tried ${attempt} times.`, error.remedy)
    run.log(`${spec.name}: ${error.message.split('\n')[0]} ${error.passingCause}. Trying again.`)
    return true
  }
  return retry(run, work, { timeoutMs: Infinity, firstDelayMs: 2 * SECOND, maxDelayMs: MINUTE / 2, when })
}

export const pairs = (flag: string, values: Record<string, string>): string[] =>
  Object.entries(values).map(([name, value]) => `${flag}=${name}=${value}`)

const variables = ({ spec, directory }: TerraformWorkdir): string[] => [
  ...spec.varFiles.map((file) => `-var-file=${path.join(directory.root, file)}`),
  ...pairs('-var', spec.vars),
]

/** OpenTofu can use variables in its backend, its modules' sources and its state encryption. */
export const earlyVariables = (workdir: TerraformWorkdir): string[] =>
  workdir.spec.tool === 'opentofu' && !/^1\.[67]\./.test(workdir.tool.version) ? variables(workdir) : []

const planFile = ({ work }: TerraformWorkdir): string => path.join(work.scratch, 'plan')

/** Only a plan that is about to be applied takes the lock: others must write nothing, and hold up no deploy. */
export async function plan(workdir: TerraformWorkdir): Promise<{ json: PlanJson; warnings: Problem[] }> {
  const lock = `-lock=${workdir.run.mode === 'apply'}`
  const { warnings } = await invoke(workdir, 'plan', [
    '-json',
    lock,
    `-out=${planFile(workdir)}`,
    ...variables(workdir),
  ])
  const { text } = await invoke(workdir, 'show', ['-json', ...earlyVariables(workdir), planFile(workdir)])
  const json = parsePlanJson(text, workdir.tool.label)
  workdir.secrets.learn(json)
  return { json: await workdir.derived.conceal(json, () => lineageOf(workdir)), warnings }
}

/** A state that was never saved gets a new one at each look. */
async function lineageOf(workdir: TerraformWorkdir): Promise<string | undefined> {
  const state = parseJson((await invoke(workdir, 'state pull', earlyVariables(workdir))).text)
  const resources = childOf(state, 'resources')
  return Array.isArray(resources) && resources.length > 0 ? String(childOf(state, 'lineage')) : undefined
}

/** Reads the state and plans nothing. */
export async function outputsInState(workdir: TerraformWorkdir): Promise<Outputs> {
  const { text } = await invoke(workdir, 'show', ['-json', ...earlyVariables(workdir)])
  const state = childOf(parseJson(withExactNumbers(text)), 'values')
  const outputs = childOf(state, 'outputs')
  // The state as a plan that changes nothing.
  const json: PlanJson = {
    format_version: '',
    prior_state: { values: isPlainObject(state) ? state : undefined },
    output_changes: mapValues(isPlainObject(outputs) ? outputs : {}, (output) => ({
      actions: ['no-op'],
      before: childOf(output, 'value'),
      before_sensitive: childOf(output, 'sensitive'),
    })),
  }
  workdir.secrets.learn(json)
  for (const { name } of workdir.derived.missingFrom(json))
    workdir.run.log(
      `${workdir.spec.name}: every output that the variable ${name} reaches counts as sensitive, since the state may hold an earlier value of it. Give it \`sensitive = true\`, or add ${workdir.spec.name} to \`only\`.`,
    )
  return outputsIn(await workdir.derived.conceal(json, () => lineageOf(workdir)), workdir.secrets).outputs
}

/** Applies the last plan. */
export async function apply(workdir: TerraformWorkdir): Promise<void> {
  const { spec, directory, tool, env } = workdir
  const lacking = directory.needsVariablesToApply ? spec.vars : {}
  // Older releases refuse the flags beside a saved plan, and every one reads the environment.
  const takesFlags = allows(parseConstraint(spec.tool === 'opentofu' ? '>= 1.11' : '>= 1.10'), tool.version)
  const flags = directory.needsVariablesToApply && takesFlags ? variables(workdir) : []
  const inEnv = Object.fromEntries(Object.entries(lacking).map(([name, value]) => [`TF_VAR_${name}`, value]))
  await invoke({ ...workdir, env: { ...env, ...inEnv } }, 'apply', ['-json', ...flags, planFile(workdir)])
}
