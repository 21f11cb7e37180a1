/** Tells the variables that people set from those that Coolify makes, which are left alone. */
import { Failure } from '../../../base/errors.ts'
import { mapValues } from '../../../base/json.ts'
import type { Run } from '../../../base/run.ts'
import { listOf } from '../../../base/words.ts'
import { breaksDotEnv, RECORD_VARIABLE, type ServiceSpec } from '../../../config/coolify-spec.ts'
import { defaultsIn } from '../../../config/coolify/compose.ts'
import type { Variable } from '../api/replies.ts'
import type { Live } from '../live.ts'

const GENERATED =
  /^SERVICE_(FQDN|URL|NAME|PASSWORD(WITHSYMBOLS)?|(LOWERCASE)?USER|(REAL)?BASE64|HEX|SUPABASE(ANON|SERVICE))_/

/** Every variable with a value that Coolify did not give it. */
export function chosenVariables({ variables, compose }: Live): Variable[] {
  const defaults = compose && defaultsIn(compose)
  return [...variables.values()].filter(({ key, value }) => {
    if (key === RECORD_VARIABLE || GENERATED.test(key)) return false
    return value === undefined || (value !== null && value !== defaults?.get(key) && !/^\$\{?SERVICE_/.test(value))
  })
}

export const isDeclared = ({ env, secrets }: ServiceSpec, key: string): boolean =>
  Object.hasOwn(env, key) || Object.hasOwn(secrets, key)

/** Coolify copies a `${NAME:-default}` once and ignores later edits, so a copy that nobody changed follows the file. */
export function followedDefaults(live: Live, spec: ServiceSpec): [key: string, value: string][] {
  const old = live.compose && defaultsIn(live.compose)
  return [...defaultsIn(spec.compose)].filter(([key, value]) => {
    const held = live.variables.get(key)?.value
    const isCopy = held !== undefined && (held ?? '') === old?.get(key)
    return isCopy && (held ?? '') !== value && !isDeclared(spec, key) && !GENERATED.test(key)
  })
}

/** Masks the values that are set. Only an apply needs them all. */
export function secretValues({ secrets, name }: ServiceSpec, run: Run): Record<string, string> {
  // Coolify trims what it stores.
  const values = mapValues(secrets, (variable) => run.env[variable]?.trim() ?? '')
  for (const value of Object.values(values)) if (value) run.mask(value)
  if (run.intent !== 'apply') return values
  const variablesWhere = (test: (value: string) => boolean): string =>
    listOf(Object.entries(secrets).flatMap(([key, variable]) => (test(values[key] ?? '') ? variable : [])))
  const [empty, quoted] = [variablesWhere((value) => value === ''), variablesWhere(breaksDotEnv)]
  if (empty)
    throw new Failure(`${name} needs a value in ${empty}.`, "Set it in the step's `env`, from a GitHub secret.")
  if (quoted)
    throw new Failure(`Coolify cannot pass on a single quote, as in ${quoted}.`, 'Choose another value, or encode it.')
  return values
}
