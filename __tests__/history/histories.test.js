/** A seeded sample. `npm run test:histories` plays ten thousand. */
import fc from 'fast-check'
import { histories } from './histories.js'
import { play } from './play.js'
import { histories as ofTeam } from './team/histories.js'
import { play as playTeam } from './team/play.js'

test.each([1, 2, 3])('the promises hold after every run of a random history (seed %i)', async (seed) => {
  const tally = {}
  await fc.assert(
    fc.asyncProperty(histories, (history) => play(history, tally)),
    { seed, numRuns: 40, endOnFailure: true },
  )
  expect(Object.keys(tally)).toEqual(
    expect.arrayContaining(['runs applied', 'runs failed', 'runs killed', 'rollbacks applied']),
  )
})

test("review holds through a team's random month", async () => {
  const tally = {}
  await fc.assert(
    fc.asyncProperty(ofTeam, (history) => playTeam(history, tally)),
    { seed: 1, numRuns: 20, endOnFailure: true },
  )
  expect(Object.keys(tally)).toEqual(
    expect.arrayContaining([
      'deploys applied',
      'deploys held',
      'deploys superseded',
      'rollbacks applied',
      'previews applied',
    ]),
  )
})
