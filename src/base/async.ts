/** Computes a value on first use and keeps it. */
export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined
  return () => (made ??= { value: make() }).value
}

/**
 * Runs `work` on `width` items at a time. After a failure no new item starts, and those under way are
 * awaited, so nothing is still writing when the caller cleans up.
 */
export async function mapConcurrent<T, U>(
  items: readonly T[],
  width: number,
  work: (item: T) => Promise<U>,
): Promise<U[]> {
  const results: U[] = []
  const failures: unknown[] = []
  const queue = items.entries()
  const worker = async (): Promise<void> => {
    for (const [index, item] of queue) {
      if (failures.length > 0) return
      try {
        results[index] = await work(item)
      } catch (error) {
        failures.push(error)
      }
    }
  }
  await Promise.all(Array.from({ length: Math.min(width, items.length) }, worker))
  if (failures.length > 0) throw failures[0]
  return results
}

/** `Promise.all`, but a failure is told only once all have ended, so that nothing is still at work when the caller cleans up. */
export async function together<const T extends readonly unknown[]>(
  work: T,
): Promise<{ [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(work)
  return Promise.all(work)
}

/** The map's value for the key, made on first use. */
export function getOrAdd<K, T>(map: Map<K, T>, key: K, make: () => T): T {
  const value = map.get(key) ?? make()
  map.set(key, value)
  return value
}

/** Works out each answer once, however many callers want it. */
export function memoize<Question extends (string | number)[], Answer>(ask: (...question: Question) => Answer) {
  const answers = new Map<string, Answer>()
  return (...question: Question): Answer => getOrAdd(answers, JSON.stringify(question), () => ask(...question))
}
