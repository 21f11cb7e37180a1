/** The two files that a start hands to Docker Compose, and what Compose makes of them. */
import { definitionsIn, pairsIn } from './parser.ts'
import { parseLikeSymfony } from './symfony.ts'
import { realValue } from './variables.ts'
import type { SimService } from './world.ts'

export const dotEnvOf = ({ variables }: SimService): string =>
  variables.map((each) => `${each.key}=${realValue(each)}`).join('\n')

/** A container's `environment`. Most references make Coolify add the variable's own value, unescaped. */
export function environmentOf({ variables }: SimService, definition: Record<string, unknown>) {
  const valueOf = (name: string) => variables.find(({ key }) => key === name)?.value ?? null
  const pairs = pairsIn(definition.environment)
  const environment = new Map(
    pairs.map(([key = '', text]) => [key, text === '' ? (valueOf(key) ?? '') : (text ?? null)]),
  )
  for (const [key, text = ''] of pairs) {
    const [, inner = ''] = /^\$\{((?:[^{}]|\{[^{}]*\})*)\}/.exec(text) ?? []
    if (inner === '' || inner === key || inner.startsWith('SERVICE_')) continue
    for (const [name] of inner.matchAll(/(?<=^|\$\{)\w+/g)) environment.set(name, valueOf(name))
  }
  return Object.fromEntries(environment)
}

export const composeFileOf = (service: SimService): object => ({
  services: Object.fromEntries(
    definitionsIn(parseLikeSymfony(service.raw)).map(([name, definition]) => [
      name,
      { image: definition.image, env_file: ['.env'], environment: environmentOf(service, definition) },
    ]),
  ),
})

/** `undefined` if Compose gives up: it cannot read `.env`, or a `${NAME:?}` has no value. */
export function containerEnv(
  service: SimService,
  definition: Record<string, unknown>,
): Record<string, string> | undefined {
  const env: Record<string, string> = {}
  const expand = (text: string): string =>
    text.replace(
      /\$\$|\$([A-Za-z_]\w*)|\$\{(\w+)(?::?-([^}]*)|[^}]*)\}/g,
      (whole, bare?: string, braced?: string, fallback?: string) =>
        whole === '$$' ? '$' : env[bare ?? braced ?? ''] || (fallback ?? ''),
    )
  for (const variable of service.variables) {
    const text = realValue(variable)
    const quoted = /^'(.*)'$/s.exec(text)?.[1]
    if (quoted === undefined ? text.includes('\n') : /'|(?<!\\)(\\\\)*\\$/.test(quoted)) return undefined
    env[variable.key] = quoted ?? expand(text.replace(/ #.*/, ''))
  }
  const own = environmentOf(service, definition)
  const used = JSON.stringify({ ...definition, environment: own }).replaceAll('$$', '')
  if ([...used.matchAll(/\$\{(\w+):\?/g)].some(([, name = '']) => !env[name])) return undefined
  const set = Object.entries(own).flatMap(([key, text]) => (text === null ? [] : [[key, expand(text)] as const]))
  return { ...env, ...Object.fromEntries(set) }
}
