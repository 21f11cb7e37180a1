/** The inputs that let one app do without a manifest. With a manifest, they are laid over its entry. */
import { UserError } from '../../../base/errors.ts'
import { secretNamesIn } from '../../../config/settings.ts'
import type { Settings } from '../../../model/settings.ts'
import type { Source } from '../../../model/value.ts'
import type { ImageSpec } from './app-spec.ts'
import { APP_NAME } from './fly-toml/fly-rules.ts'

export function secretsFromInput({ secrets = [] }: Settings): Record<string, Source> | undefined {
  const names = secretNamesIn(secrets, 'Entry', '`secrets`')
  return names.length > 0 ? Object.fromEntries(names.map((name) => [name, { from: 'env', variable: name }])) : undefined
}

export function urlsFromInput({ verify = [] }: Settings): string[] {
  for (const [index, url] of verify.entries()) {
    if (/^https?:\/\//i.test(url) && URL.canParse(url)) continue
    throw new UserError(`Entry ${index + 1} of \`verify\` is not a URL.`, 'Give an http or https URL, one a line.')
  }
  return verify
}

/** An input that would do nothing is more likely a slip than a wish. */
export function unusedBuildInputs({ context, dockerfile }: Settings, image: ImageSpec | undefined): string | undefined {
  if (image?.kind === 'build' || (context ?? dockerfile) === undefined) return undefined
  const name = context === undefined ? 'dockerfile' : 'context'
  return `\`${name}\` has no effect, since the app has an image and nothing is built.`
}

/** An image that is given outright beats one that is to be looked for. */
export function imageFromOf(app: string, declared: string | undefined, settings: Settings): string | undefined {
  const from = settings.imageFrom || declared
  if (from === undefined || settings.image) return undefined
  if (!APP_NAME.test(from)) throw new UserError(`\`image-from\` is "${from}".`, 'Give the name of a Fly app.')
  if (from === app) throw new UserError(`${app} cannot take its image from itself.`, 'Name another app.')
  return from
}
