/** The parts of `terraform show -json PLAN` that flyplan reads. It holds every secret in clear. */
import { UserError } from '../../base/errors.ts'
import { isPlainObject, parseJson } from '../../base/json.ts'

/** The trees that end in `_unknown` and `_sensitive` mirror a value, with `true` at the places they mark. */
export interface Difference {
  actions: string[]
  before?: unknown
  after?: unknown
  after_unknown?: unknown
  before_sensitive?: unknown
  after_sensitive?: unknown
  replace_paths?: (string | number)[][]
  importing?: { id?: string }
  /** flyplan's own: it has added marks, for a secret that Terraform does not know to be one. */
  isDerived?: boolean
}

export interface ResourceChange {
  address: string
  previous_address?: string
  mode: string
  /** The key of an old object that a create-before-destroy has yet to delete. */
  deposed?: string
  action_reason?: string
  change: Difference
}

export interface StateModule {
  resources?: { address?: string; values?: unknown; sensitive_values?: unknown }[]
  child_modules?: StateModule[]
}

export interface PlanJson {
  format_version: string
  variables?: Record<string, { value?: unknown }>
  resource_changes?: ResourceChange[]
  /** What changed outside Terraform. It is not planned work. */
  resource_drift?: ResourceChange[]
  output_changes?: Record<string, Difference>
  action_invocations?: { address: string }[]
  prior_state?: { values?: { root_module?: StateModule } }
  configuration?: { root_module?: { variables?: Record<string, { sensitive?: boolean }> } }
  /** Terraform only. */
  complete?: boolean
}

/** Terraform's numbers have any size. One that JavaScript would round is kept as text. */
export const withExactNumbers = (json: string): string =>
  json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.]*(?:[eE][+-]?\d+)?/g, (token) =>
    /^-?\d{16,}$/.test(token) && String(Number(token)) !== token ? `"${token}"` : token,
  )

export function parsePlanJson(text: string, label: string): PlanJson {
  const plan = parseJson(withExactNumbers(text))
  const format = isPlainObject(plan) ? plan.format_version : undefined
  if (typeof format === 'string' && /^[01]\./.test(format)) return plan as PlanJson
  throw new UserError(`flyplan cannot read the plan that ${label} wrote.`, 'Upgrade flyplan, or pin an older version.')
}

export function resourcesInState(plan: PlanJson): NonNullable<StateModule['resources']> {
  const inModule = ({ resources = [], child_modules: modules = [] }: StateModule): typeof resources => [
    ...resources,
    ...modules.flatMap(inModule),
  ]
  return inModule(plan.prior_state?.values?.root_module ?? {})
}

/** A quoted instance key in an address, with its brackets. */
export const TEXT_KEY = /\["(?:[^"\\\n]|\\.)*"\]/g

export const withoutKeys = (address: string): string => address.replace(TEXT_KEY, '').replace(/\[\d+\]/g, '')

/** Each quoted key of an address, with the resource or module call that it is a key of. */
export const keysIn = (address: string): { key: string; text: string; owner: string }[] =>
  [...address.matchAll(TEXT_KEY)].map(({ 0: key, index }) => {
    const text = parseJson(key.slice(1, -1))
    return { key, text: typeof text === 'string' ? text : key, owner: withoutKeys(address.slice(0, index)) }
  })
