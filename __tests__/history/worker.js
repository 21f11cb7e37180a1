/** Plays the histories of the seeds given, outside Jest, which is several times slower. See scripts/histories.js. */
import fc from 'fast-check'
import { histories as ofOneApp } from './histories.js'
import { play as playOneApp } from './play.js'
import { histories as ofTeam } from './team/histories.js'
import { play as playTeam } from './team/play.js'

const { seeds, shrinks, stopsAtFirst, isTeam } = JSON.parse(process.argv[2])
const [histories, play] = isTeam ? [ofTeam, playTeam] : [ofOneApp, playOneApp]
const tally = {}
const failures = []
let played = 0
for (let seed = seeds.from; seed < seeds.to && !(stopsAtFirst && failures.length > 0); seed += seeds.by) {
  const property = fc.asyncProperty(histories, (history) => play(history, tally))
  const options = { seed, numRuns: 1, unbiased: true, endOnFailure: !shrinks, interruptAfterTimeLimit: 120_000 }
  const { failed, counterexample, errorInstance } = await fc.check(property, options)
  played++
  if (!failed) continue
  failures.push({ seed, history: counterexample?.[0], message: errorInstance?.message ?? 'BROKEN: it hangs' })
  // A full run is long, and this seed can be looked at meanwhile.
  if (!stopsAtFirst) process.stderr.write(`seed ${seed} fails\n`)
}
process.send({ played, tally, failures }, () => process.exit())
