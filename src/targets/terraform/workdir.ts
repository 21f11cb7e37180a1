/** One unit's Terraform, readied in its work folder. */
import { existsSync } from 'node:fs'
import { cp, mkdir, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { Env } from '../../base/env.ts'
import { codeOf, messageOf, UserError } from '../../base/errors.ts'
import { toPosix } from '../../config/files.ts'
import { cacheFolder } from '../../tools/cache-folder.ts'
import { type Installed, installTool } from '../../tools/install.ts'
import type { PlanContext } from '../target.ts'
import { DerivedSecrets } from './derived.ts'
import { type Directory, readDirectory } from './directory.ts'
import { terraformEnv } from './environment.ts'
import { type LinkedTree, linkTree, type Stamps } from './linked-tree.ts'
import { overlayFiles, PROVIDER_LOCK, providerLock } from './overlay.ts'
import { secretVariables } from './secret-variables.ts'
import { KnownSecrets } from './secrets.ts'
import type { TerraformSpec } from './spec.ts'
import { claimWorkFolder, type WorkFolder } from './work-folder.ts'

export interface TerraformWorkdir {
  run: PlanContext
  spec: TerraformSpec
  directory: Directory
  tool: Installed
  env: Env
  secrets: KnownSecrets
  derived: DerivedSecrets
  work: WorkFolder
  /** Absent when Terraform runs in the user's own directory. */
  tree?: LinkedTree & { stamps: Stamps }
  /** The root module's folder, or its place in the tree. */
  cwd: string
  /** What Terraform calls `.terraform`. */
  dataFolder: string
}

/** Where Terraform puts a state that its backend would not take. */
export const RESCUED_STATE = 'errored.tfstate'
/** In its usual place, since that is part of `path.module` in a downloaded module. */
export const DATA_FOLDER = '.terraform'
export const LOCAL_STATE = ['terraform.tfstate', 'terraform.tfstate.backup', 'terraform.tfstate.d']

export async function readIfThere(file: string): Promise<string> {
  try {
    return new TextDecoder().decode(await readFile(file))
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return ''
    throw error
  }
}

/** It is in the user's own directory. `init` may move it. */
export async function openWorkdir(run: PlanContext, spec: TerraformSpec): Promise<TerraformWorkdir> {
  const directory = await readDirectory(run.root, spec)
  const rescued = path.posix.join(directory.folder, RESCUED_STATE)
  if (existsSync(path.join(directory.root, rescued))) {
    throw new UserError(
      `${rescued} holds a state that was never saved, so a plan could create things twice.`,
      'Push it with `state push`, or make sure it is not needed. Then delete it.',
    )
  }
  const secrets = new KnownSecrets()
  const env = terraformEnv(run, spec, directory.sensitiveVariables, secrets)
  const tool = await installTool(run, spec.tool, directory.requirements)
  secrets.add(directory.sensitiveVariables.flatMap((name) => spec.vars[name] ?? []))
  const derived = new DerivedSecrets(secrets, secretVariables(spec, directory, env, secrets))
  derived.follow([{ prefix: '', isDownloaded: false, blocks: directory.blocks }])
  return preparing(spec, async () => {
    const work = await claimWorkFolder(run.env, spec, path.join('tree', rescued))
    run.defer(() => work.release())
    const cwd = path.join(directory.root, directory.folder)
    const dataFolder = path.join(work.scratch, 'data')
    return {
      run,
      spec,
      directory,
      tool,
      env: { ...env, TF_DATA_DIR: dataFolder },
      secrets,
      derived,
      work,
      cwd,
      dataFolder,
    }
  })
}

/** The same unit in a likeness of the repository, where `init` may write. */
export function inTree(inPlace: TerraformWorkdir): Promise<TerraformWorkdir> {
  const { run, spec, directory, work, env } = inPlace
  const { root, folder, backend } = directory
  const overlay = overlayFiles(spec, directory)
  return preparing(spec, async () => {
    const own = [DATA_FOLDER, PROVIDER_LOCK, RESCUED_STATE, ...Object.keys(overlay), ...LOCAL_STATE]
    const cache = toPosix(path.relative(root, await realpath(path.join(cacheFolder(run.env), 'work'))))
    const likeness = path.join(work.scratch, 'tree')
    const tree = { original: root, likeness, apart: [cache, ...own.map((name) => path.posix.join(folder, name))] }
    const stamps = await linkTree(tree)

    const cwd = path.join(likeness, folder)
    // A local backend reaches its state by the real path. Beside another backend, a state that was never moved must
    // stop `init`, which gets a copy that it cannot harm.
    for (const name of backend.type === 'local'
      ? []
      : LOCAL_STATE.filter((each) => existsSync(path.join(root, folder, each))))
      await cp(path.join(root, folder, name), path.join(cwd, name), { recursive: true, dereference: true })
    const lock = await readIfThere(path.join(root, folder, PROVIDER_LOCK))
    await writeFile(path.join(cwd, PROVIDER_LOCK), providerLock(spec.providers, lock, await readIfThere(work.lastLock)))
    await writeOverlay(cwd, overlay)
    // Written again once `init` has passed, so that a bad entry spoils at most one run.
    await rm(work.lastLock, { force: true })
    const workdir = {
      ...inPlace,
      env: { ...env, TF_DATA_DIR: DATA_FOLDER },
      tree: { ...tree, stamps },
      cwd,
      dataFolder: path.join(cwd, DATA_FOLDER),
    }
    await makeDataFolder(workdir)
    return workdir
  })
}

export async function writeOverlay(folder: string, files: Record<string, string>): Promise<void> {
  for (const [name, content] of Object.entries(files)) await writeFile(path.join(folder, name), `${content}\n`)
}

/** Terraform 1.10 does not follow a junction on Windows. */
export function makeDataFolder({ spec, dataFolder, work }: TerraformWorkdir): Promise<void> {
  return preparing(spec, async () => {
    await mkdir(dataFolder)
    await symlink(work.providers, path.join(dataFolder, 'providers'), 'dir')
  })
}

async function preparing<T>({ tool }: TerraformSpec, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    if (!codeOf(error)) throw error
    throw new UserError(
      `Could not prepare a folder for ${tool} to work in: ${messageOf(error)}.`,
      'It needs a cache folder (FLYPLAN_CACHE_DIR) in which it can write, and make symbolic links.',
    )
  }
}
