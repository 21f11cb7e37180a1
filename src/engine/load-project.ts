/** Finds a repository's config and turns it into unit specs. */
import { stat } from 'node:fs/promises'
import path from 'node:path'
import { ConfigError, type Diagnostic, isError, UserError } from '../base/errors.ts'
import { suggest } from '../base/words.ts'
import { Diagnostics } from '../config/diagnostics.ts'
import { type Files, findRoot, toPosix } from '../config/files.ts'
import type { Settings } from '../model/run.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import { FLY_CONFIG_NAMES } from '../targets/fly/config/fly-toml/load.ts'
import { loadSingleApp } from '../targets/fly/config/single-app.ts'
import type { Project } from '../targets/project.ts'
import { loadToolPins } from '../tools/pins.ts'

const USUAL_NAMES = ['flyplan.yml', 'flyplan.yaml', ...FLY_CONFIG_NAMES]

/** flyctl reads YAML only from a name that ends in `.yaml`, so any `.yml` is ours. */
export const isManifest = (file: string): boolean => /\.yml$|(^|\/)flyplan[^/]*\.yaml$/i.test(file)

/** `given` may name a file, or a folder to look in. */
export async function findConfig(
  cwd: string,
  given = '.',
  names = USUAL_NAMES,
): Promise<{ root: string; file: string }> {
  const start = path.resolve(cwd, given)
  const isFolder = (await stat(start).catch(() => undefined))?.isDirectory()
  for (const candidate of isFolder ? names.map((name) => path.join(start, name)) : [start]) {
    if (!(await stat(candidate).catch(() => undefined))) continue
    const root = findRoot(cwd, path.dirname(candidate))
    return { root, file: toPosix(path.relative(root, candidate)) }
  }
  throw new UserError(
    isFolder
      ? `There is no ${names.filter((name) => /\.(yml|toml)$/.test(name)).join(' or ')} in ${start}.`
      : `There is no config file ${start}.`,
    'Name one with `config` (-c). In a workflow, check the repository out first.',
  )
}

/** Throws a `ConfigError` that lists every problem. Errors that are excused become warnings. */
export async function loadProject(
  files: Files,
  file: string,
  settings: Settings,
  isExcused: (diagnostic: Diagnostic) => boolean = () => false,
): Promise<Project> {
  const content = await files.read(file)
  if (!content) throw new UserError(`There is no config file ${file}.`)
  const diagnostics = new Diagnostics(file)
  const source = { files, file, content, settings, diagnostics }
  const declared = isManifest(file)
    ? await (await import('./load-manifest.ts')).loadManifest(source)
    : { units: await loadSingleApp(source) }
  const tools = await loadToolPins(source, declared)
  const warnings = inFileOrder(diagnostics.all).map((each): Diagnostic =>
    isExcused(each) ? { ...each, severity: 'warning' } : each,
  )
  if (warnings.some(isError)) throw new ConfigError(warnings)
  return { ...declared, tools, file, warnings }
}

export function inFileOrder(diagnostics: Diagnostic[]): Diagnostic[] {
  const files = [...new Set(diagnostics.map(({ file }) => file))]
  return diagnostics.toSorted((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0))
}

export function selectUnits({ units }: Project, only: string[] = []): UnitSpec[] {
  const names = units.map(({ name }) => name)
  const stray = only.find((name) => !names.includes(name))
  if (stray !== undefined)
    throw new UserError(`\`only\` names ${stray}, which is not a unit here.`, suggest(stray, names))
  return only.length === 0 ? units : units.filter(({ name }) => only.includes(name))
}
