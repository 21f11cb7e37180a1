/** Tells the reader of a plan why it builds an image. */
import { existsSync } from 'node:fs'
import path from 'node:path'
import { compareStrings } from '../../../base/json.ts'
import { listOf, plural } from '../../../base/words.ts'
import { diffFields } from '../../../model/diff.ts'
import type { PlanContext } from '../../target.ts'
import type { Machine } from '../api/types.ts'
import { type AppSpec, type ImageBuild, isApp } from '../config/app-spec.ts'
import type { BuildInputs } from './context-hash.ts'
import { sourceIn } from './reference.ts'

const MOST_NAMED = 5

export async function whyBuilt(
  run: PlanContext,
  app: AppSpec,
  build: ImageBuild,
  inputs: BuildInputs,
  machines: Machine[],
): Promise<string | undefined> {
  if (run.settings.rebuild) return 'An image is built because `rebuild` asks for one.'
  if (machines.length === 0) return undefined
  if (!machines.some(({ config }) => sourceIn(config.image ?? '')))
    return 'An image is built because flyplan did not build the live one, and cannot tell its source. After this, unchanged source builds nothing.'

  const [changed, baseUnits] = await Promise.all([run.changedFiles(), run.baseUnits()])
  const hashed = new Set([...inputs.files, inputs.dockerfile?.file])
  const isSource = (file: string): boolean =>
    hashed.has(file) || (inputs.wouldCover(file) && !existsSync(path.join(run.root, file)))
  const earlier = baseUnits?.filter(isApp).find(({ name }) => name === app.name)?.image
  const settingsOf = ({ args, target, recipe, context, dockerfile, watch }: ImageBuild) => ({
    build: { ...recipe, args, target, context, dockerfile, watch },
  })
  const settings =
    earlier?.kind === 'build' ? diffFields(settingsOf(earlier), settingsOf(build)).map((field) => field.path) : []
  const causes = [...settings, ...new Set(changed?.filter(isSource).sort(compareStrings))]
  if (causes.length > 0) {
    const named = causes.slice(0, MOST_NAMED).map((each) => `\`${each.replaceAll('`', "'")}\``)
    const rest = causes.length > MOST_NAMED ? [plural(causes.length - MOST_NAMED, 'other file')] : []
    return `An image is built because ${listOf([...named, ...rest])} changed.`
  }
  if (!changed) return undefined
  return 'This change touches no source. An image is built because the live one is of another commit or other build arguments, or because an earlier step writes into the build context.'
}
