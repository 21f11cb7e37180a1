import { closest, distance } from 'fastest-levenshtein'

export const plural = (count: number, noun: string, many = `${noun}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : many}`

export function listOf(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`
}

/** The candidate that a slip of the hand most likely stands for. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  if (candidates.length === 0) return undefined
  const typed = word.toLowerCase()
  const best = closest(typed, candidates)
  return distance(typed, best) <= Math.max(2, Math.floor(typed.length / 3)) ? best : undefined
}

export function suggest(word: string, candidates: readonly string[]): string {
  const best = nearest(word, candidates)
  return best === undefined ? `Use ${listOf(candidates, 'or')}.` : `Did you mean ${best}?`
}

/** A word as a POSIX shell must be given it. */
export const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`
