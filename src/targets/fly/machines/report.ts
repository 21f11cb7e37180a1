/** What an apply has to say, whether or not it finishes. */
export interface Report {
  /** Things the reader should know, a sentence each. */
  notes: string[]
  /** What has been written, each completing "This apply …", for the report of one that does not finish. */
  done: string[]
}

/** A write counts as begun from before it is sent, since a run can end at any moment after. */
export async function reported<T>(
  { done: list }: Report,
  words: { began: string; done?: string | ((result: T) => string | undefined) },
  write: () => Promise<T>,
): Promise<T> {
  const begun = `began to ${words.began}`
  list.push(begun)
  const result = await write()
  const done = typeof words.done === 'function' ? words.done(result) : words.done
  list.splice(list.indexOf(begun), 1, ...(done ? [done] : []))
  return result
}
