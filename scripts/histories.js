/**
 * Plays many histories, a seed each, on every core.
 *   --team      a team's pull requests and workflow runs, in place of one app's rollouts
 *   --count N   how many (10,000, or 5,000 of a team)
 *   --from N    the first seed (1)
 *   --seed N    only this one, printing its runs if it fails; --shrink looks for a shorter history that fails too
 *   --power     takes each fix in __tests__/history/mutations.js out in turn, and says whether a history notices
 */
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { parseArgs } from 'node:util'
import { build } from 'esbuild'
import { MUTATIONS, TEAM_MUTATIONS } from '../__tests__/history/mutations.js'

const text = { type: 'string' }
const flag = { type: 'boolean' }
const { values } = parseArgs({
  options: { count: text, from: text, seed: text, shrink: flag, power: flag, team: flag },
})
const outfile = `build/histories/worker-${process.pid}.js`

async function bundle(edits = []) {
  const unused = new Set(edits)
  const mutate = ({ path }) => {
    let contents = readFileSync(path, 'utf8')
    for (const edit of edits.filter(({ file }) => path.endsWith(`src/${file}`))) {
      if (contents.includes(edit.from)) unused.delete(edit)
      contents = contents.replace(edit.from, () => edit.to)
    }
    return { contents, loader: 'ts' }
  }
  const plugins = [{ name: 'mutate', setup: ({ onLoad }) => onLoad({ filter: /\.ts$/ }, mutate) }]
  const entryPoints = ['__tests__/history/worker.js']
  await build({ entryPoints, outfile, plugins, bundle: true, packages: 'external', platform: 'node', format: 'esm' })
  for (const { file, from } of unused) throw new Error(`src/${file} no longer holds: ${from}`)
}

async function playAll(from, count, options) {
  const by = Math.min(count, availableParallelism())
  const work = async (_, index) => {
    const seeds = { from: from + index, to: from + count, by }
    const worker = fork(outfile, [JSON.stringify({ seeds, isTeam: values.team, ...options })], {
      env: { ...process.env, NODE_ENV: 'production' },
    })
    const died = once(worker, 'exit').then(([code]) => Promise.reject(new Error(`a worker exited with ${code}`)))
    return (await Promise.race([once(worker, 'message'), died]))[0]
  }
  const parts = await Promise.all(Array.from({ length: by }, work))
  const tally = {}
  for (const [what, times] of parts.flatMap((part) => Object.entries(part.tally)))
    tally[what] = (tally[what] ?? 0) + times
  const played = parts.reduce((sum, part) => sum + part.played, 0)
  return { played, tally, failures: parts.flatMap(({ failures }) => failures).sort((a, b) => a.seed - b.seed) }
}

const headline = ({ seed, message }) => `seed ${seed}: ${/^BROKEN: (.*)/m.exec(message)?.[1].slice(0, 240)}`
const from = Number(values.seed ?? values.from ?? 1)

if (values.power) {
  for (const [fault, edits] of Object.entries(values.team ? TEAM_MUTATIONS : MUTATIONS)) {
    await bundle(edits)
    const { failures } = await playAll(from, Number(values.count ?? 1000), { stopsAtFirst: true })
    console.log(`${fault}: ${failures[0] ? `found by ${headline(failures[0])}` : 'NOT FOUND'}`)
  }
} else {
  await bundle()
  const count = values.seed ? 1 : Number(values.count ?? (values.team ? 5000 : 10_000))
  const { played, tally, failures } = await playAll(from, count, { shrinks: values.shrink })
  for (const failure of failures)
    console.log(values.seed ? `${JSON.stringify(failure.history)}\n${failure.message}` : headline(failure))
  console.log(tally)
  console.log(`histories: ${played - failures.length} passed, ${failures.length} failed`)
  process.exitCode = failures.length > 0 ? 1 : 0
}
