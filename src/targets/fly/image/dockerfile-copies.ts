/** What a Dockerfile's COPY and ADD instructions take from the build context. No I/O. */
import { parseJson } from '../../../base/json.ts'

export interface Copy {
  /** Paths or patterns, as they are written. */
  sources: string[]
  line: number
}

export function copiesIn(dockerfile: string): Copy[] {
  return instructionsIn(dockerfile).flatMap(({ text, line }) => {
    const [, flags = '', rest] = /^(?:COPY|ADD)\s+((?:--\S+\s+)*)(.*)/is.exec(text) ?? []
    if (rest === undefined || flags.includes('--from=')) return []
    const list = parseJson(rest)
    const isList = Array.isArray(list) && list.every((word) => typeof word === 'string')
    const words = isList ? list : rest.split(/\s+/).map((word) => word.replace(/["']/g, ''))
    const isInContext = (source: string): boolean => !/^<<|^git@|:\/\//.test(source)
    return { sources: words.slice(0, -1).filter(isInContext), line }
  })
}

/** Each with its continued lines joined, and without comments or the bodies of here-documents. */
function instructionsIn(dockerfile: string): { text: string; line: number }[] {
  const escape = /^#\s?escape\s?=\s?`/im.test(dockerfile) ? '`' : '\\'
  const instructions = []
  let unfinished: { text: string; line: number } | undefined
  let terminators: string[] = []
  for (const [index, raw] of dockerfile.split('\n').entries()) {
    const text = raw.trim()
    if (terminators.length > 0) {
      if (text === terminators[0]) terminators.shift()
    } else if (text !== '' && !text.startsWith('#')) {
      unfinished ??= { text: '', line: index + 1 }
      if (text.endsWith(escape)) unfinished.text += `${text.slice(0, -1)} `
      else {
        unfinished.text += text
        instructions.push(unfinished)
        terminators = unfinished.text.match(/(?<=\s<<-?["']?)\w+/g) ?? []
        unfinished = undefined
      }
    }
  }
  return instructions
}
