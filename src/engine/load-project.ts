/** Finds a repository's config and turns it into unit specs. */
import path from 'node:path'
import { ConfigError, type Diagnostic, isError, UserError } from '../base/errors.ts'
import { suggest } from '../base/words.ts'
import { Diagnostics, inFileOrder } from '../config/diagnostics.ts'
import { type Files, resolveInside, toPosix, workingTree } from '../config/files.ts'
import { findConfig, isManifest, MANIFEST_NAMES } from '../config/find-config.ts'
import type { ConfigSource } from '../config/source.ts'
import type { Settings } from '../model/settings.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import { DEFAULT_TARGET } from '../targets/index.ts'
import { NO_PROJECT, type Project } from '../targets/project.ts'
import { loadToolPins } from '../tools/pins.ts'

/** `given` may name a file, or a folder to look in. A manifest comes before any other config. */
export const findProject = (cwd: string, given?: string): Promise<{ root: string; file: string }> =>
  findConfig(cwd, given, [...MANIFEST_NAMES, ...(DEFAULT_TARGET.standalone?.fileNames ?? [])])

/** Inputs and flags name paths from the working directory, and specs from the repository's root. */
export function withPathsFromRoot(settings: Settings, cwd: string, root: string): Settings {
  const fromRoot = (given: string | undefined): string | undefined =>
    given ? resolveInside('.', toPosix(path.relative(root, path.resolve(cwd, given.replaceAll('\\', '/'))))) : undefined
  return { ...settings, context: fromRoot(settings.context), dockerfile: fromRoot(settings.dockerfile) }
}

interface LoadOptions extends Pick<ConfigSource, 'onUnitsNamed'> {
  isExcused?(diagnostic: Diagnostic): boolean
}

/** Throws a `ConfigError` that lists every problem. Errors that are excused become warnings. */
export async function loadProject(
  files: Files,
  file: string,
  settings: Settings,
  { isExcused = () => false, onUnitsNamed }: LoadOptions = {},
): Promise<Project> {
  const content = await files.read(file)
  if (!content) throw new UserError(`There is no config file ${file}.`)
  const diagnostics = new Diagnostics(file)
  const source = { files, file, content, settings, diagnostics, onUnitsNamed }
  const declared = await loadDeclared(source)
  const tools = await loadToolPins(source, declared.tools)
  const warnings = inFileOrder(diagnostics.all).map((each): Diagnostic =>
    isExcused(each) ? { ...each, severity: 'warning' } : each,
  )
  if (warnings.some(isError)) throw new ConfigError(warnings)
  return { ...NO_PROJECT, ...declared, tools, file, warnings }
}

async function loadDeclared(source: ConfigSource): Promise<Partial<Project>> {
  if (isManifest(source.file)) return (await import('./load-manifest.ts')).loadManifest(source)
  return { units: (await DEFAULT_TARGET.standalone?.load(source)) ?? [] }
}

/** The config in the working tree. */
export async function readProject(cwd: string, settings: Settings): Promise<{ root: string; project: Project }> {
  const { root, file } = await findProject(cwd, settings.config)
  return { root, project: await loadProject(workingTree(root), file, withPathsFromRoot(settings, cwd, root)) }
}

const isInUnitsOwnFile = ({ file }: Diagnostic): boolean =>
  Boolean(file && !isManifest(file) && !file.endsWith('.lock'))

/**
 * For work that needs only the config's pins and forwards. That work is the way out when flyplan refuses a fly.toml,
 * so there may be no config, and the errors in a unit's own files are only warnings.
 */
export async function readProjectIfAny(cwd: string, settings: Settings): Promise<{ root: string; project: Project }> {
  const found = await findProject(cwd, settings.config).catch((error: unknown) => {
    if (settings.config !== undefined) throw error
  })
  if (!found) return { root: cwd, project: NO_PROJECT }
  return {
    root: found.root,
    project: await loadProject(workingTree(found.root), found.file, withPathsFromRoot(settings, cwd, found.root), {
      isExcused: isInUnitsOwnFile,
    }),
  }
}

export function selectUnits({ units }: Project, only: string[] = []): UnitSpec[] {
  const names = units.map(({ name }) => name)
  const stray = only.find((name) => !names.includes(name))
  if (stray !== undefined)
    throw new UserError(`\`only\` names ${stray}, which is not a unit here.`, suggest(stray, names))
  return only.length === 0 ? units : units.filter(({ name }) => only.includes(name))
}
