/** What `init` and `import` read of the repository that they are run in. */
import { readdir } from 'node:fs/promises'
import path from 'node:path'
import { compareStrings } from '../base/json.ts'
import { Diagnostics } from '../config/diagnostics.ts'
import { Reader, workingTree } from '../config/files.ts'
import { loadAppConfig } from '../targets/fly/config/fly-toml/load.ts'
import { git } from '../tools/git.ts'
import type { WorkflowFile } from './old-workflows.ts'

const FLY_CONFIG = /^fly([.-].+)?\.toml$|^fly\.(json|yaml)$/
/** These hold other people's apps, or samples. */
const PASSED_OVER = /^(\..*|node_modules|vendor|deps|examples?|fixtures|testdata|templates?)$/
const DEEPEST = 5

export async function findFlyConfigs(root: string, folder = '.', depth = 0): Promise<string[]> {
  const entries = await readdir(path.join(root, folder), { withFileTypes: true }).catch(() => [])
  const found: string[] = []
  for (const entry of entries.sort((a, b) => compareStrings(a.name, b.name))) {
    const file = path.posix.join(folder, entry.name)
    if (!entry.isDirectory() && FLY_CONFIG.test(entry.name)) found.push(file)
    if (!entry.isDirectory() || depth === DEEPEST || PASSED_OVER.test(entry.name)) continue
    found.push(...(await findFlyConfigs(root, file, depth + 1)))
  }
  return found
}

/** `undefined` if the file names none, or cannot be read. */
export async function appNamedIn(root: string, file: string): Promise<string | undefined> {
  const files = workingTree(root)
  const content = await files.read(file).catch(() => undefined)
  const beside = new Reader(files, path.posix.dirname(file), new Set())
  return content && (await loadAppConfig(content, beside, new Diagnostics(file), () => false))?.toml.app
}

export async function defaultBranch(root: string): Promise<string> {
  const ask = async (...args: string[]): Promise<string | undefined> => (await git(root, ...args))?.toString().trim()
  const ofOrigin = await ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD')
  if (ofOrigin) return ofOrigin.replace(/^origin\//, '')
  for (const name of ['main', 'master', 'trunk', 'develop'])
    if (await ask('rev-parse', '--verify', '-q', `refs/heads/${name}`)) return name
  return (await ask('symbolic-ref', '--short', 'HEAD')) || 'main'
}

export async function readWorkflows(root: string): Promise<WorkflowFile[]> {
  const folder = '.github/workflows'
  const entries = await readdir(path.join(root, folder), { withFileTypes: true }).catch(() => [])
  const names = entries.filter((entry) => !entry.isDirectory() && /\.ya?ml$/.test(entry.name)).map(({ name }) => name)
  const textOf = async (file: string): Promise<string> => new TextDecoder().decode(await workingTree(root).read(file))
  const read = async (file: string): Promise<WorkflowFile> => {
    const text = await textOf(file)
    const actions = [...text.matchAll(/\buses:\s*['"]?\.\/([\w./-]*)/g)].flatMap(([, action = '']) =>
      ['action.yml', 'action.yaml'].map((name) => textOf(path.posix.join(action, name)).catch(() => '')),
    )
    return { file, text, actions: await Promise.all(actions) }
  }
  return Promise.all(names.sort(compareStrings).map((name) => read(`${folder}/${name}`)))
}
