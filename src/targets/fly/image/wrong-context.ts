/** Notices a Dockerfile that was written for a build from the repository's root, and says how to get one. */
import { existsSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { listOf } from '../../../base/words.ts'
import { isManifest } from '../../../config/find-config.ts'
import type { Notice } from '../../../model/plan.ts'
import type { AppSpec, ImageBuild } from '../config/app-spec.ts'
import type { BuildFile } from './build-files.ts'
import { copiesIn } from './dockerfile-copies.ts'
import { matcherOf } from './ignore-patterns.ts'

const MOST_NAMED = 5
const WILDCARD = /[*?[]/

export function wrongContext(
  root: string,
  app: AppSpec,
  build: ImageBuild,
  dockerfile: BuildFile | undefined,
): Notice[] {
  if (!dockerfile || build.context === '.' || build.recipe.builder) return []
  const missing = copiesIn(dockerfile.content.toString()).flatMap(({ sources, line }) => {
    const lacking = sources.filter((source) => !holds(path.join(root, build.context), partsOf(source)))
    // Beside a path that is there, a wildcard is the usual way to copy a file that is optional.
    const needed = lacking.length < sources.length ? lacking.filter((source) => !WILDCARD.test(source)) : lacking
    return needed.filter((source) => holds(root, partsOf(source))).map((source) => ({ source, line }))
  })
  if (!missing[0]) return []
  const sources = [...new Set(missing.map(({ source }) => `\`${source}\``))]
  const named = sources.length > MOST_NAMED ? [...sources.slice(0, MOST_NAMED), 'more'] : sources
  const message =
    `The Dockerfile copies ${listOf(named)}, which the repository's root has and the build context ${build.context} ` +
    `does not. To build from the root, ${remedy(app, build, dockerfile.file)}`
  return [{ file: dockerfile.file, line: missing[0].line, message }]
}

/** The builder, too, stops `..` at the context's root. */
const partsOf = (source: string): string[] => path.posix.join('/', source).split('/').filter(Boolean)

/** Whether the folder has anything at a path whose parts may hold wildcards. */
function holds(folder: string, [part, ...rest]: string[]): boolean {
  if (part === undefined) return existsSync(folder)
  const names = WILDCARD.test(part) ? namesIn(folder).filter((name) => matcherOf(part)?.(name)) : [part]
  return names.some((name) => holds(path.join(folder, name), rest))
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

const inYaml = (file: string): string => (/^[\w./-]+$/.test(file) ? file : JSON.stringify(file))

function remedy({ name, location }: AppSpec, build: ImageBuild, dockerfile: string): string {
  const manifest = location.file !== undefined && isManifest(location.file) ? location.file : undefined
  const folder = path.posix.dirname(manifest ?? '.')
  const from = (file: string): string => inYaml(path.posix.relative(`/${folder}`, `/${file}`) || '.')
  const keys = `build: { context: ${from('.')}, dockerfile: ${from(dockerfile)} }`
  if (manifest) return `set \`${keys}\` for ${name} in ${manifest}.`
  const line = `apps: { ${name}: { config: ${from(build.config)}, ${keys} } }`
  return `put \`${line}\` in a flyplan.yml at the root, and use that file as \`config\` (-c).`
}
