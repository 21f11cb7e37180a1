/** Fits a page into a size limit by leaving detail out. */
import { plural } from '../base/words.ts'

export interface Page {
  /** The most UTF-8 bytes the result may have. */
  budget: number
  /** Where the whole plan can be read when this page must leave some out. */
  fullPlanUrl?: string
  footer?: string
}

/** When space runs out, blocks with a higher priority hold on to their items longer. */
export interface Block {
  priority: number
  head?: string
  items: (string | { text: string; isClipped: boolean })[]
  tail?: string
}

const size = (text = ''): number => Buffer.byteLength(text) + 2

/** As many of the lines as fit in about that many bytes. */
export function clip(lines: string[], most: number): string {
  let used = 0
  const kept = lines.filter((line) => (used += size(line)) <= most)
  const rest = lines.length - kept.length
  return [...kept, ...(rest > 0 ? [`# … and ${plural(rest, 'more line')}`] : [])].join('\n')
}

/** Cuts between items, never inside one, so that no fence or tag is left open. */
export function fit(all: Block[], { budget, fullPlanUrl }: Page): string {
  const blocks = all.filter(({ items }) => items.length > 0)
  const link = fullPlanUrl ? `[the job summary](${encodeURI(fullPlanUrl)})` : 'the plan file'
  const apology = `_Some detail is left out for size. The whole plan is in ${link}._`
  let room = budget - size(apology) - blocks.reduce((sum, { head, tail }) => sum + size(head) + size(tail), 0)
  let isCut = false
  const kept = new Map<Block, string[]>()
  for (const block of blocks.toSorted((a, b) => b.priority - a.priority)) {
    const texts = block.items.flatMap((item) => {
      const { text, isClipped } = typeof item === 'string' ? { text: item, isClipped: false } : item
      const fits = size(text) <= room
      if (fits) room -= size(text)
      isCut ||= isClipped || !fits
      return fits ? text : []
    })
    if (texts.length > 0) kept.set(block, texts)
  }
  const written = blocks.flatMap((block) => {
    const texts = kept.get(block)
    return texts ? [block.head, ...texts, block.tail].filter(Boolean).join('\n').trimEnd() : []
  })
  return `${[...written, ...(isCut ? [apology] : [])].join('\n\n')}\n`
}
