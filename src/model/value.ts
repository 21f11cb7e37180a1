/** Values that go into a unit, such as secrets, and values that come out of one. */

/** Where the config says that a value comes from. */
export interface Source {
  from: 'env'
  variable: string
}

export interface KnownValue<T = string> {
  known: true
  value: T
  /** It may be handed to a service, and never shown. */
  sensitive: boolean
}

export type Value<T = string> = KnownValue<T> | { known: false; sensitive: boolean }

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
export const describeSource = (source: Source): string => source.variable

/** The outputs that may leave flyplan. */
export function publicOutputs(outputs: Outputs): Record<string, unknown> {
  const open = Object.entries(outputs).filter(([, { sensitive }]) => !sensitive)
  return Object.fromEntries(open.map(([name, { value }]) => [name, value]))
}
