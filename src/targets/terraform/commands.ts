/** init, plan and apply. */
import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import pLimit from 'p-limit'
import { MINUTE, SECOND } from '../../base/clock.ts'
import { UserError } from '../../base/errors.ts'
import { isPlainObject, mapValues, parseJson } from '../../base/json.ts'
import { retry } from '../../base/retry.ts'
import { oncePerRun } from '../../model/services.ts'
import type { Outputs } from '../../model/value.ts'
import { allows, parseConstraint } from '../../tools/constraint.ts'
import { learnDerived } from './derived.ts'
import { type Problem, TerraformError } from './errors.ts'
import { invoke, type Said } from './invoke.ts'
import { lockedProviders, PROVIDER_LOCK } from './overlay.ts'
import { parsePlanJson, type PlanJson, withExactNumbers } from './plan-json.ts'
import { childOf } from './secrets.ts'
import { inTree, readIfThere, type TerraformWorkdir } from './workdir.ts'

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

const pairs = (flag: string, values: Record<string, string>): string[] =>
  Object.entries(values).map(([name, value]) => `${flag}=${name}=${value}`)

const variables = ({ spec, directory }: TerraformWorkdir): string[] => [
  ...spec.varFiles.map((file) => `-var-file=${path.join(directory.root, file)}`),
  ...pairs('-var', spec.vars),
]

/** OpenTofu can use variables in its backend, its modules' sources and its state encryption. */
const earlyVariables = (workdir: TerraformWorkdir): string[] =>
  workdir.spec.tool === 'opentofu' && !/^1\.[67]\./.test(workdir.tool.version) ? variables(workdir) : []

const initQueue = oncePerRun(() => pLimit(1))

/** Gives where Terraform is now ready, and the version of each provider that was selected. */
export async function init(
  opened: TerraformWorkdir,
): Promise<{ workdir: TerraformWorkdir; providers: Record<string, string> }> {
  const isReady = !opened.tree && (await initInPlace(opened))
  const workdir = opened.tree || isReady ? opened : await inTree(opened)
  if (workdir.tree) {
    await runInit(workdir)
    await refuseStrayState(workdir)
  }
  const lock = await readIfThere(path.join(workdir.cwd, PROVIDER_LOCK))
  await writeFile(workdir.work.lastLock, lock)
  return { workdir, providers: Object.fromEntries(lockedProviders(lock).map(({ key, version }) => [key, version])) }
}

/** False if `init` turns out to need a change to the user's lock file, or a module in `.terraform`. */
async function initInPlace(workdir: TerraformWorkdir): Promise<boolean> {
  try {
    const { printed } = await runInit(workdir)
    const modules = await readIfThere(path.join(workdir.dataFolder, 'modules', 'modules.json'))
    return !/lock file not updated/i.test(printed) && !modules.includes('data/modules/')
  } catch (error) {
    if (error instanceof TerraformError && /lock.?file|locked\s+provider/i.test(error.message)) return false
    throw error
  }
}

async function runInit(workdir: TerraformWorkdir): Promise<Said> {
  const { run, spec, directory, tree, env } = workdir
  // In the tree, a local backend's settings are in the overlay.
  const backend = tree && directory.backend.type === 'local' ? [] : pairs('-backend-config', spec.backendConfig)
  const args = [...backend, ...earlyVariables(workdir), ...(tree ? [] : ['-lockfile=readonly'])]
  const attempt = (): Promise<Said> =>
    invoke(workdir, 'init', args).catch((error: unknown) => {
      if (!(error instanceof TerraformError) || !/select workspace|selected workspace/i.test(error.message)) throw error
      // `init` accepts a new workspace only if it is the first. Every later command makes it.
      return invoke({ ...workdir, env: { ...env, TF_WORKSPACE: 'default' } }, 'init', args)
    })
  const start = () => retryPassingErrors(workdir, attempt)
  // Terraform's shared cache is not safe for two at once.
  return env.TF_PLUGIN_CACHE_DIR ? initQueue(run)(start) : start()
}

/** A relative path would put the state in the work folder, which is cleared. */
async function refuseStrayState({ spec, dataFolder }: TerraformWorkdir): Promise<void> {
  const backend = childOf(parseJson(await readIfThere(path.join(dataFolder, 'terraform.tfstate'))), 'backend')
  const isAbsolute = (setting: string): boolean => path.isAbsolute(String(childOf(childOf(backend, 'config'), setting)))
  if (childOf(backend, 'type') !== 'local' || ['path', 'workspace_dir'].every(isAbsolute)) return
  throw new UserError(
    `The local state of ${spec.dir} has a path that flyplan cannot follow.`,
    'Set it in the backend block or under `backend_config`, not in TF_CLI_ARGS.',
  )
}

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
  learnDerived(json, workdir.directory.blocks, workdir.secrets)
  return { json, warnings }
}

/** Reads the state and plans nothing. */
export async function outputsInState(workdir: TerraformWorkdir): Promise<Outputs> {
  const { text } = await invoke(workdir, 'show', ['-json', ...earlyVariables(workdir)])
  const state = childOf(parseJson(withExactNumbers(text)), 'values')
  const outputs = childOf(state, 'outputs')
  workdir.secrets.learn({ format_version: '', prior_state: { values: isPlainObject(state) ? state : undefined } })
  return mapValues(isPlainObject(outputs) ? outputs : {}, (output) => {
    const value = childOf(output, 'value')
    return { known: true, value, sensitive: childOf(output, 'sensitive') === true || workdir.secrets.areIn(value) }
  })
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
