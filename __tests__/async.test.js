import { setImmediate } from 'node:timers/promises'
import { mapConcurrent } from '../src/base/async.ts'

function counting() {
  const seen = { now: 0, most: 0, started: [] }
  const work = async (item) => {
    seen.started.push(item)
    seen.most = Math.max(seen.most, ++seen.now)
    for (let turn = 0; turn <= item; turn++) await setImmediate()
    seen.now--
    if (item === 1) throw new Error('one')
    return item
  }
  return { seen, work }
}

test('after a failure, mapConcurrent starts nothing new and waits for what is under way', async () => {
  const { seen, work } = counting()
  await expect(mapConcurrent([9, 1, 2, 3], 2, work)).rejects.toThrow('one')
  expect(seen).toEqual({ now: 0, most: 2, started: [9, 1] })
})
