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
  const isNear = distance(typed, best) <= Math.max(2, Math.floor(typed.length / 3))
  return isNear && !hasOtherWord(typed, best) ? best : undefined
}

/** `max_machines_running` is no slip for `min_machines_running`. */
function hasOtherWord(typed: string, known: string): boolean {
  const [ours, theirs] = [typed.split('_'), known.toLowerCase().split('_')]
  const letters = (word: string): string => [...word].sort().join('')
  const isSlip = (word: string, meant = ''): boolean =>
    distance(word, meant) <= Math.max(1, Math.floor(word.length / 3)) ||
    letters(word) === letters(meant) ||
    word.startsWith(meant) ||
    meant.startsWith(word)
  return ours.length > 1 && ours.length === theirs.length && !ours.every((word, index) => isSlip(word, theirs[index]))
}

export function suggest(word: string, candidates: readonly string[]): string {
  const best = nearest(word, candidates)
  return best === undefined ? `Use ${listOf(candidates, 'or')}.` : `Did you mean ${best}?`
}

/** A word as a POSIX shell must be given it. */
export const shellWord = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`
