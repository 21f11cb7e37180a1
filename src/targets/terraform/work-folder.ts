/**
 * Where Terraform runs: a folder in the cache, used by one run at a time. Its path stays the same from run to run,
 * so that `abspath` does not make a change of every plan, and it keeps the providers that were downloaded.
 */
import { appendFileSync, existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { hostname } from 'node:os'
import path from 'node:path'
import type { Env } from '../../base/env.ts'
import { codeOf } from '../../base/errors.ts'
import { shortHash } from '../../base/json.ts'
import { cacheFolder } from '../../tools/cache-folder.ts'
import type { TerraformSpec } from './spec.ts'

export interface WorkFolder {
  /** Emptied after each run: it holds the plan, with every secret in clear. */
  scratch: string
  providers: string
  /** The provider lock of the last run. */
  lastLock: string
  /** Notes a process that works here. It may outlive this one. */
  addUser(pid: number): void
  release(): Promise<void>
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) !== 'ESRCH'
  }
}

/** The file lists this host's name and then process ids. A list whose processes have all ended is void. */
async function claim(file: string): Promise<boolean> {
  const [host, ...pids] = (await readFile(file, 'utf8').catch(() => '')).split(' ')
  if (host === hostname() && !pids.map(Number).some(isRunning)) await rm(file, { force: true })
  try {
    await writeFile(file, `${hostname()} ${process.pid}`, { flag: 'wx' })
    return true
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false
    throw error
  }
}

/** A plugin cache or a mirror leaves links, and `init` refuses to install over one once that is no longer in use. */
async function removeLinks(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.isSymbolicLink()) await rm(path.join(folder, entry.name))
    else if (entry.isDirectory()) await removeLinks(path.join(folder, entry.name))
  }
}

/** `rescue` is a file under `scratch` that must never be cleared away. */
export async function claimWorkFolder(env: Env, spec: TerraformSpec, rescue: string): Promise<WorkFolder> {
  const key = shortHash([spec.name, spec.dir, spec.tool, env.TF_CLI_CONFIG_FILE], 12)
  for (let index = 0; ; index++) {
    const folder = path.join(cacheFolder(env), 'work', `${key}-${index}`)
    const inFolder = (name: string): string => path.join(folder, name)
    const users = inFolder('users')
    const scratch = inFolder('scratch')
    const providers = inFolder('providers')
    await mkdir(providers, { recursive: true, mode: 0o700 })
    if (existsSync(path.join(scratch, rescue)) || !(await claim(users))) continue

    const clear = (): Promise<void> => rm(scratch, { recursive: true, force: true })
    await clear()
    await mkdir(scratch)
    await removeLinks(providers)
    return {
      scratch,
      providers,
      lastLock: inFolder('providers.lock.hcl'),
      addUser(pid) {
        try {
          appendFileSync(users, ` ${pid}`)
        } catch {
          // The tool is running by now and must not be abandoned. This process still holds the folder.
        }
      },
      async release() {
        if (!existsSync(path.join(scratch, rescue))) await clear()
        await rm(users, { force: true })
      },
    }
  }
}
