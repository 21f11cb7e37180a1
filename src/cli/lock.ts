import { rename, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { ConfigError, messageOf, UserError } from '../base/errors.ts'
import { listOf } from '../base/words.ts'
import { Diagnostics } from '../config/diagnostics.ts'
import { type Files, workingTree } from '../config/files.ts'
import { findProject, loadProject } from '../engine/load-project.ts'
import { resolveLock } from '../engine/lock.ts'
import { openRun } from '../engine/open-run.ts'
import { formatLock, type Lock, lockBeside, parseLock } from '../tools/lock-file.ts'
import { PLATFORMS, TOOL_NAMES } from '../tools/releases.ts'
import { print, tellDiagnostics } from './console.ts'
import { type Arguments, settingsOf } from './flags.ts'
import { terminalServices } from './services.ts'

export async function run(args: Arguments): Promise<number> {
  const services = terminalServices()
  const settings = settingsOf(args)
  const { root, file: config } = await findProject(services.cwd, settings.config)
  const files = workingTree(root)
  const file = lockBeside(config)
  const content = await files.read(file)
  const old = content ? await salvage(content, file) : {}

  // This command is the cure for a lock that is broken or disagrees, so the lock must not stop the config loading.
  const unlocked: Files = { ...files, read: async (name) => (name === file ? undefined : files.read(name)) }
  const project = await loadProject(unlocked, config, settings)
  const { run, close } = openRun(services, settings, { root, project })
  try {
    const lock = await resolveLock(run, file, old, args.has('upgrade'))
    const isSame = formatLock(lock) === content?.toString()
    if (!isSame) await replace(path.join(root, file), formatLock(lock))
    print([...describe(lock, old), isSame ? `${file} is up to date.` : `Wrote ${file}. Commit it.`].join('\n'))
    return 0
  } finally {
    await close()
  }
}

async function salvage(content: Buffer, file: string): Promise<Lock> {
  const diagnostics = new Diagnostics(file)
  const lock = await parseLock(content, diagnostics)
  if (lock === 'newer') throw new ConfigError(diagnostics.all)
  tellDiagnostics(
    diagnostics.all.map((each) => ({ ...each, severity: 'warning', remedy: 'That part is written anew.' })),
  )
  return lock
}

async function replace(file: string, text: string): Promise<void> {
  const draft = `${file}.${process.pid}`
  try {
    await writeFile(draft, text, { flag: 'wx' })
    await rename(draft, file)
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined)
    throw new UserError(`Could not write ${file}: ${messageOf(error)}.`)
  }
}

function describe(lock: Lock, old: Lock): string[] {
  return TOOL_NAMES.flatMap((tool) => {
    const entry = lock[tool]
    const before = old[tool]?.version
    if (!entry) return []
    const lacking = PLATFORMS.filter((platform) => !entry.sha256[platform])
    const was = before && before !== entry.version ? ` (was ${before})` : ''
    return `${tool} ${entry.version}${was}${lacking.length > 0 ? `, with no build for ${listOf(lacking, 'or')}` : ''}`
  })
}
