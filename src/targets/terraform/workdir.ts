/** One unit's Terraform, readied in its work folder. */
import { existsSync } from 'node:fs'
import { mkdir, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { Env } from '../../base/env.ts'
import { codeOf, messageOf, UserError } from '../../base/errors.ts'
import { type Installed, installTool } from '../../tools/install.ts'
import type { PlanContext } from '../target.ts'
import { type Directory, readDirectory } from './directory.ts'
import { terraformEnv } from './environment.ts'
import { type LinkedTree, linkTree } from './linked-tree.ts'
import { overlayFiles, PROVIDER_LOCK, providerLock } from './overlay.ts'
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
  work: WorkFolder
  tree: LinkedTree
  /** The root module's place in the tree. */
  cwd: string
}

/** Where Terraform puts a state that its backend would not take. */
export const RESCUED_STATE = 'errored.tfstate'
/** In its usual place, since that is part of `path.module` in a downloaded module. */
export const DATA_FOLDER = '.terraform'
const LOCAL_STATE = ['terraform.tfstate', 'terraform.tfstate.backup', 'terraform.tfstate.d']

export async function readIfThere(file: string): Promise<string> {
  try {
    return new TextDecoder().decode(await readFile(file))
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return ''
    throw error
  }
}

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
  const overlay = overlayFiles(spec, directory)
  const tool = await installTool(run, spec.tool, directory.requirements)
  secrets.add(directory.sensitiveVariables.flatMap((name) => spec.vars[name] ?? []))
  try {
    const { root, folder, modules, backend } = directory
    const work = await claimWorkFolder(run.env, spec, path.join('tree', rescued))
    run.defer(() => work.release())
    // Local state is reached by its real path. A second sight of it here would make `init` offer to migrate it.
    const state = backend.type === 'local' ? LOCAL_STATE : []
    const apart = [DATA_FOLDER, PROVIDER_LOCK, RESCUED_STATE, ...Object.keys(overlay), ...state]
    const likeness = path.join(work.scratch, 'tree')
    const tree = {
      original: root,
      likeness,
      folders: modules,
      apart: apart.map((name) => path.posix.join(folder, name)),
    }
    await linkTree(tree)

    const cwd = path.join(likeness, folder)
    const own = await readIfThere(path.join(root, folder, PROVIDER_LOCK))
    await writeFile(path.join(cwd, PROVIDER_LOCK), providerLock(spec.providers, own, await readIfThere(work.lastLock)))
    for (const [name, content] of Object.entries(overlay))
      await writeFile(path.join(cwd, name), JSON.stringify(content))
    await mkdir(path.join(cwd, DATA_FOLDER))
    await symlink(work.providers, path.join(cwd, DATA_FOLDER, 'providers'), 'junction')
    // Written again once `init` has passed, so that a bad entry spoils at most one run.
    await rm(work.lastLock, { force: true })
    return { run, spec, directory, tool, env: { ...env, TF_DATA_DIR: DATA_FOLDER }, secrets, work, tree, cwd }
  } catch (error) {
    if (!codeOf(error)) throw error
    throw new UserError(
      `Could not prepare a folder for ${spec.tool} to work in: ${messageOf(error)}.`,
      'It needs a cache folder (FLYPLAN_CACHE_DIR) in which it can write, and make symbolic links.',
    )
  }
}
