/** Finds a build's Dockerfile and ignore files as flyctl and the builder do. */
import path from 'node:path'
import { UserError } from '../../../base/errors.ts'
import type { Files } from '../../../config/files.ts'
import type { Notice } from '../../../model/plan.ts'
import type { ImageBuild } from '../config/app-spec.ts'
import { findDockerfile } from '../config/build-context.ts'
import { commonFilter, ignoreFilter, type IgnoreFilter } from './ignore-filter.ts'
import { forBuildpacks, ignoreLines, ignoreRules, matcherOf } from './ignore-patterns.ts'

export interface BuildFile {
  file: string
  content: Buffer
}

/** `undefined` when the build needs none, or fetches it from a URL. */
export async function readDockerfile(files: Files, build: ImageBuild): Promise<BuildFile | undefined> {
  const { builder, builtin, dockerfile: url } = build.recipe
  if (!build.dockerfile && (builder || url || build.tool === 'nixpacks')) return undefined
  const file = build.dockerfile ?? (await findDockerfile(files, build.context))
  const content = file === undefined ? undefined : await files.read(file)
  if (file && content) return { file, content }
  // flyctl turns to a builtin only when it finds no Dockerfile.
  if (builtin && !build.dockerfile) return undefined
  throw new UserError(
    `There is no ${file ?? path.posix.join(build.context, 'Dockerfile')} to build from.`,
    'Add one, or name an image under [build] or in the `image` input.',
  )
}

export interface Ignoring {
  filter: IgnoreFilter
  /** The ignore files that may be in force. They need not exist. */
  files: string[]
  warnings: Notice[]
}

export async function readIgnoring(files: Files, build: ImageBuild, dockerfile: string | undefined): Promise<Ignoring> {
  const names = await ignoreFilesOf(files, build, dockerfile)
  const found: BuildFile[] = []
  for (const file of names) found.push({ file, content: (await files.read(file)) ?? Buffer.alloc(0) })
  const filters = found.map(({ file, content }, index) => {
    // The builder may never read a second file, so a line there that Docker refuses is no reason to stop.
    const lines = ignoreLines(content).filter(({ pattern }) => index === 0 || matcherOf(pattern))
    return ignoreFilter(ignoreRules(build.recipe.builder ? forBuildpacks(lines) : lines, file))
  })
  return {
    filter: commonFilter(filters),
    files: names,
    warnings: [...unreadIgnorefile(build, dockerfile, found), ...found.flatMap(notUtf8)],
  }
}

/** BuildKit picks an ignore file by itself. For every other builder, flyctl picks one and packs the context. */
async function ignoreFilesOf(files: Files, build: ImageBuild, dockerfile: string | undefined): Promise<string[]> {
  const ofContext = path.posix.join(build.context, '.dockerignore')
  const ofFlyctl = build.ignorefile ?? ofContext
  // Nixpacks reads the folder by itself, so every file may count.
  if (build.tool === 'nixpacks') return []
  if (build.recipe.builder || (build.recipe.builtin && !dockerfile)) return [ofFlyctl]

  const ofDockerfile = dockerfile && `${dockerfile}.dockerignore`
  const ofBuildKit = ofDockerfile && (await files.read(ofDockerfile)) ? ofDockerfile : ofContext
  // Fly documents `ignorefile` though flyctl does not pass it to BuildKit, and a runner's Docker may lack BuildKit.
  const isInDoubt = build.ignorefile !== undefined || build.local || build.tool === 'docker'
  return isInDoubt && ofFlyctl !== ofBuildKit ? [ofBuildKit, ofFlyctl] : [ofBuildKit]
}

function unreadIgnorefile(build: ImageBuild, dockerfile: string | undefined, [first, second]: BuildFile[]): Notice[] {
  if (!build.ignorefile || !first || !second || first.content.equals(second.content)) return []
  const better = dockerfile ? `${dockerfile}.dockerignore` : first.file
  const message =
    `The builder may not read \`ignorefile\`, so the files that ${second.file} lists may be uploaded, and count as ` +
    `source. Move its lines to ${better}, and remove \`ignorefile\`.`
  return [{ file: build.config, message }]
}

/** PowerShell's `>` writes UTF-16, in which every other byte of a pattern is zero. */
function notUtf8({ file, content }: BuildFile): Notice[] {
  if (!content.includes(0)) return []
  return [
    { file, message: 'This file is not UTF-8 text, so the builder ignores nothing that it lists. Save it as UTF-8.' },
  ]
}
