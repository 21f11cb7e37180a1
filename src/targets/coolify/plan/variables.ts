/** Tells the variables that people set from those that Coolify makes, which are left alone. */
import { UserError } from '../../../base/errors.ts'
import { mapValues } from '../../../base/json.ts'
import { describeSource } from '../../../model/value.ts'
import type { PlanContext } from '../../target.ts'
import type { Variable } from '../api/replies.ts'
import { flawInValue, flawText } from '../config/arrival.ts'
import { type Compose, defaultsIn } from '../config/compose.ts'
import { RECORD_VARIABLE, type ServiceSpec } from '../config/spec.ts'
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
export function secretValues({ secrets, compose }: ServiceSpec, run: PlanContext): Record<string, string> {
  return mapValues(secrets, (source, key) => {
    const secret = run.resolve(source)
    // Another unit's value is asked for again when that unit has been applied.
    if (!secret.known) return ''
    const value = secret.value.trim()
    if (value === '' && run.mode === 'apply')
      throw new UserError(`${describeSource(source)} holds only white space, which Coolify trims.`, 'Give it a value.')
    refuseFlawed(key, value, compose)
    return value
  })
}

export function refuseFlawed(key: string, value: string, compose: Compose): void {
  const flaw = flawInValue(key, value, compose)
  if (flaw) throw new UserError(flawText(key, flaw), flaw.remedy)
}

/** The secrets whose values another unit of this run changes. */
export const changingSecrets = ({ inputs = [] }: ServiceSpec, run: PlanContext): string[] =>
  inputs.filter(({ source, isShown }) => !isShown && run.resolve(source).changes).map(({ name }) => name)
