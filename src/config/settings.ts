/** Reads the text of inputs and flags, which mirror each other. */
import { Failure } from '../base/errors.ts'
import { durationMs } from './units.ts'

export const namesIn = (texts: string[]): string[] => texts.flatMap((text) => text.split(/[\s,]+/)).filter(Boolean)

/** The entry itself is never quoted in an error, since it may be a secret. */
export function pairsIn(entries: string[], source: string): Record<string, string> {
  const pairs = entries.flatMap((entry, index) => {
    if (entry.trim() === '') return []
    const [, name, value] = /^\s*([^\s=]+)\s*=(.*)$/s.exec(entry) ?? []
    if (name === undefined || value === undefined) {
      throw new Failure(`Entry ${index + 1} of ${source} is not NAME=VALUE.`, 'Write each as NAME=VALUE, on one line.')
    }
    return [[name, value] as const]
  })
  return Object.fromEntries(pairs)
}

export function durationIn(text: string | undefined, source: string): number | undefined {
  const ms = durationMs(text)
  if (text !== undefined && (ms === undefined || ms < 0))
    throw new Failure(`${source} is "${text}".`, 'Give a duration, as in 10s.')
  return ms
}
