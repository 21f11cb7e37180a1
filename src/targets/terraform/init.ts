/** Runs `init` where it can do no harm, and leaves Terraform ready in the user's own directory if it can. */
import { existsSync } from 'node:fs'
import { readdir, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import pLimit from 'p-limit'
import type { Env } from '../../base/env.ts'
import { UserError } from '../../base/errors.ts'
import { childOf, parseJson } from '../../base/json.ts'
import { oncePerRun } from '../../model/services.ts'
import { earlyVariables, pairs, retryPassingErrors } from './commands.ts'
import { TerraformError } from './errors.ts'
import { invoke, type Said } from './invoke.ts'
import { anchorModules, moduleList, readModules } from './modules.ts'
import {
  canInitInPlace,
  completedEntries,
  lockedProviders,
  overlayFiles,
  overruledConstraints,
  PROVIDER_LOCK,
} from './overlay.ts'
import { differencesInCopy, providerOverrides, sameProviders, whyInCopy } from './placement.ts'
import { inTree, LOCAL_STATE, makeDataFolder, readIfThere, type TerraformWorkdir, writeOverlay } from './workdir.ts'

export interface Ready {
  workdir: TerraformWorkdir
  /** The version of each provider that was selected. */
  providers: Record<string, string>
  /** Warnings of where it will not behave as by hand. */
  differences: string[]
}

const lockIn = ({ cwd }: TerraformWorkdir): Promise<string> => readIfThere(path.join(cwd, PROVIDER_LOCK))

/** Where `init` records which backend it set up. */
const backendRecord = ({ dataFolder }: TerraformWorkdir): string => path.join(dataFolder, 'terraform.tfstate')

export async function init(own: TerraformWorkdir): Promise<Ready> {
  const { spec, directory, work, derived } = own
  const ownLock = await lockIn(own)
  const prepared = (await initInPlace(own, ownLock)) ? own : await initInCopy(own)
  const lock = await lockIn(prepared)
  await writeFile(work.lastLock, lock)
  const providers = Object.fromEntries(lockedProviders(lock).map(({ key, version }) => [key, version]))
  const modules = await readModules(prepared)
  derived.follow(modules)
  if (prepared === own) return { workdir: own, providers, differences: [] }

  const isLockUsable = sameProviders(ownLock, lock) && overruledConstraints(directory, providers).length === 0
  const why = whyInCopy(spec, directory, modules, isLockUsable)
  if (why) {
    await refuseStrayState(prepared)
    return { workdir: prepared, providers, differences: differencesInCopy(spec, modules, why) }
  }
  if (directory.backend.type === 'local') await restoreLocalBackend(prepared)
  await anchorModules(prepared)
  const { dataFolder } = prepared
  const overrides = isLockUsable ? {} : await overrideProviders(own, ownLock, lock)
  const env = { ...own.env, TF_DATA_DIR: dataFolder, ...overrides }
  return { workdir: { ...own, env, dataFolder }, providers, differences: [] }
}

/** False if `init` needs a change to the user's lock file, or a module in `.terraform`. */
async function initInPlace(own: TerraformWorkdir, lock: string): Promise<boolean> {
  const hasLocalState = LOCAL_STATE.some((name) => existsSync(path.join(own.cwd, name)))
  if (!canInitInPlace(own.spec, own.directory, lock, hasLocalState)) return false
  if (completedEntries(lock, await readIfThere(own.work.lastLock)).length > 0) return false
  await makeDataFolder(own)
  try {
    const { printed } = await runInit(own, [...backendFlags(own), '-lockfile=readonly'])
    return !/lock file not updated/i.test(printed) && !(await readIfThere(moduleList(own))).includes('data/modules/')
  } catch (error) {
    if (error instanceof TerraformError && /lock.?file|locked\s+provider/i.test(error.message)) return false
    throw error
  }
}

async function initInCopy(own: TerraformWorkdir): Promise<TerraformWorkdir> {
  const copy = await inTree(own)
  // A local backend's settings are in the overlay.
  await runInit(copy, own.directory.backend.type === 'local' ? [] : backendFlags(own))
  return copy
}

/**
 * The overlay pointed `init` at the real state, whose resources may need providers of their own. A command in the user's
 * directory refuses that record of the backend, and wants one of the backend as it is written.
 */
async function restoreLocalBackend(copy: TerraformWorkdir): Promise<void> {
  const { spec, directory, cwd } = copy
  await rm(backendRecord(copy), { force: true })
  if (!directory.backend.isDeclared) return
  for (const name of Object.keys(overlayFiles(spec, directory))) await rm(path.join(cwd, name))
  await writeOverlay(cwd, overlayFiles(spec, directory, false))
  await runInit(copy, backendFlags(copy))
}

/** Terraform reads a lock file from its own directory alone. `init` has chosen and checked these providers in its place. */
async function overrideProviders({ work }: TerraformWorkdir, ownLock: string, lock: string): Promise<Env> {
  // An entry that nothing needs any more would still be looked for.
  const folders = Object.fromEntries(lockedProviders(ownLock).map(({ address }) => [address, work.providers]))
  for (const { address, version } of lockedProviders(lock)) {
    const builds = path.join(work.providers, address, version)
    const [platform = ''] = (await readdir(builds, { withFileTypes: true }))
      .filter((each) => !each.isFile())
      .map(({ name }) => name)
    folders[address] = path.join(builds, platform)
  }
  const file = path.join(work.scratch, 'providers.tfrc')
  await writeFile(file, providerOverrides(folders))
  return { TF_CLI_CONFIG_FILE: file }
}

const backendFlags = ({ spec }: TerraformWorkdir): string[] => pairs('-backend-config', spec.backendConfig)

const initQueue = oncePerRun(() => pLimit(1))

function runInit(workdir: TerraformWorkdir, flags: string[]): Promise<Said> {
  const { run, env } = workdir
  const args = [...flags, ...earlyVariables(workdir)]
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
async function refuseStrayState(copy: TerraformWorkdir): Promise<void> {
  const backend = childOf(parseJson(await readIfThere(backendRecord(copy))), 'backend')
  const isAbsolute = (setting: string): boolean => path.isAbsolute(String(childOf(childOf(backend, 'config'), setting)))
  if (childOf(backend, 'type') !== 'local' || ['path', 'workspace_dir'].every(isAbsolute)) return
  throw new UserError(
    `The local state of ${copy.spec.dir} has a path that flyplan cannot follow.`,
    'Set it in the backend block or under `backend_config`, not in TF_CLI_ARGS.',
  )
}
