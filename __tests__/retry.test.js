import { pollUntil, retry, writeOnce } from '../src/base/retry.ts'
import { virtualClock } from './support/virtual-clock.js'

/** Gives each answer in turn and then the last for ever. An error is thrown. */
function answering(...answers) {
  const clock = virtualClock()
  const began = clock.now()
  const askedAt = []
  const ask = async () => {
    const answer = answers[Math.min(askedAt.push(clock.now() - began), answers.length) - 1]
    if (answer instanceof Error) throw answer
    return answer
  }
  return { waiter: { clock }, ask, askedAt }
}

describe('pollUntil', () => {
  test('takes zero for an answer, but not false', async () => {
    const { waiter, ask } = answering(undefined, false, 0, 1)
    expect(await pollUntil(waiter, ask, { timeoutMs: 60_000 })).toBe(0)
  })

  test('asks once more at the deadline, then gives up', async () => {
    const { waiter, ask, askedAt } = answering(false)
    expect(await pollUntil(waiter, ask, { timeoutMs: 5000, waitsFirst: true })).toBeUndefined()
    expect(askedAt[0]).toBeGreaterThan(0)
    expect(askedAt.at(-1)).toBeCloseTo(5000, 0)
  })
})

test('retry stops at the first error that does not pass', async () => {
  const { waiter, ask, askedAt } = answering(new Error('busy'), new Error('wrong'), 'never')
  const when = ({ message }) => message === 'busy'
  await expect(retry(waiter, ask, { timeoutMs: 60_000, when })).rejects.toThrow('wrong')
  expect(askedAt).toHaveLength(2)
})

describe('writeOnce', () => {
  test('does not repeat a write that turns out to have happened', async () => {
    const { waiter, ask: write, askedAt } = answering(new Error('lost'), 'a second one')
    expect(await writeOnce(waiter, { write, inspect: async () => ({ done: 'the first' }) })).toBe('the first')
    expect(askedAt).toHaveLength(1)
  })

  test.each([
    [true, 'written'],
    [false, 'refused'],
  ])('with isProgress %s, a long wait between two refusals ends as %s', async (isProgress, expected) => {
    const moving = Array(10).fill(new Error('moving'))
    const { waiter, ask: write } = answering(new Error('refused'), ...moving, new Error('refused'), 'written')
    const reasons = { refused: { timeoutMs: 1000 }, moving: { timeoutMs: 600_000, isProgress } }
    const inspect = async ({ message }) => ({ retry: { reason: message, ...reasons[message] } })
    expect(await writeOnce(waiter, { write, inspect }).catch(({ message }) => message)).toBe(expected)
  })
})
