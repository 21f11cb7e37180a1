/** A seeded sample. `npm run test:histories` plays ten thousand. */
import fc from 'fast-check'
import { histories } from './histories.js'
import { play } from './play.js'

test.each([1, 2, 3])('the promises hold after every run of a random history (seed %i)', async (seed) => {
  const tally = {}
  await fc.assert(
    fc.asyncProperty(histories, (history) => play(history, tally)),
    { seed, numRuns: 40, endOnFailure: true },
  )
  expect(Object.keys(tally)).toEqual(expect.arrayContaining(['runs applied', 'runs failed', 'runs killed']))
})
