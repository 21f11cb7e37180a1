/** Backoff has jitter, and a history must play the same every time. */
export function seedRandom(seed) {
  const { random } = Math
  let state = seed + 1
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647
  return () => (Math.random = random)
}
