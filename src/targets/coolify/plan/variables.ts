/** Tells the variables that people set from those that Coolify makes, which are left alone. */
import { UserError } from '../../../base/errors.ts'
import { mapValues } from '../../../base/json.ts'
import { describeSource } from '../../../model/value.ts'
import type { PlanContext } from '../../target.ts'
import type { Variable } from '../api/replies.ts'
import { defaultsIn } from '../config/compose.ts'
import { breaksDotEnv, RECORD_VARIABLE, type ServiceSpec } from '../config/spec.ts'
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

/** The values as Coolify will store them. The pipeline has refused an apply that lacks one. */
export function secretValues({ secrets }: ServiceSpec, run: PlanContext): Record<string, string> {
  return mapValues(secrets, (source) => {
    const secret = run.resolve(source)
    const value = secret.known ? secret.value.trim() : ''
    const variable = describeSource(source)
    // Another unit's value is asked for again when that unit has been applied.
    if (run.mode !== 'apply' || !secret.known) return value
    if (value === '')
      throw new UserError(`${variable} holds only white space, which Coolify trims.`, 'Give it a value.')
    if (breaksDotEnv(value))
      throw new UserError(
        `Coolify cannot pass on a single quote, as in ${variable}.`,
        'Choose another value, or encode it.',
      )
    return value
  })
}

/** The secrets whose values another unit of this run changes. */
export const changingSecrets = ({ inputs = [] }: ServiceSpec, run: PlanContext): string[] =>
  inputs.filter(({ source, isShown }) => !isShown && run.resolve(source).changes).map(({ name }) => name)
