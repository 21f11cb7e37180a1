/** Values that go into a unit, such as secrets, and values that come out of one. */

export interface EnvSource {
  from: 'env'
  variable: string
}

/** Written `from: UNIT.OUTPUT`. */
export interface UnitSource {
  from: 'unit'
  unit: string
  output: string
}

/** Where the config says that a value comes from. */
export type Source = EnvSource | UnitSource

interface AboutValue {
  /** It may be handed to a service, and never shown. */
  sensitive: boolean
  /** This run's apply changes it. */
  changes?: boolean
}

export interface KnownValue<T = string> extends AboutValue {
  known: true
  value: T
}

export type Value<T = string> = KnownValue<T> | (AboutValue & { known: false })

/** What a unit will give once it is applied, by name. */
export type PlannedOutputs = Record<string, Value<unknown>>

/** What a unit gives, by name. */
export type Outputs = Record<string, KnownValue<unknown>>

export const openValue = <T>(value: T): KnownValue<T> => ({ known: true, value, sensitive: false })

/** The outputs of a unit that gives only the address at which it answers, if it has one. */
export const urlOutput = (url: string | undefined): Outputs => (url === undefined ? {} : { url: openValue(url) })

/** For a value that the engine has already required. */
export function knownValue<T>(value: Value<T>): T {
  if (!value.known) throw new Error('a required value is not known')
  return value.value
}

/** Names the source in a message or a plan. */
export const describeSource = (source: Source): string =>
  source.from === 'env' ? source.variable : `${source.unit}.${source.output}`

/** What a spec holds in place of another unit's value. No variable can hold a NUL, so no real text looks like it. */
export const placeholderOf = (source: UnitSource): string => `\0${describeSource(source)}`

/** The `UNIT.OUTPUT` that a text stands for, if it is a placeholder. */
export const sourceInPlaceholder = (text: unknown): string | undefined =>
  typeof text === 'string' && text.startsWith('\0') ? text.slice(1) : undefined

export const variablesIn = (sources: Record<string, Source> = {}): string[] =>
  Object.values(sources).flatMap((source) => (source.from === 'env' ? source.variable : []))

/** The outputs that may leave flyplan. */
export function publicOutputs(outputs: Outputs): Record<string, unknown> {
  const open = Object.entries(outputs).filter(([, { sensitive }]) => !sensitive)
  return Object.fromEntries(open.map(([name, { value }]) => [name, value]))
}
