/** The preview step in a team's history. Its runs come late, are killed, or never come. */
import assert from 'node:assert/strict'
import { liveIn } from './facts.js'

const PREVIEW = { mode: 'preview' }
const never = () => new Promise(() => {})

const previewedIn = (fly) => [...fly.apps.keys()].flatMap((name) => Number(/-pr-(\d+)$/.exec(name)?.[1]) || [])
const isOpen = ({ merged, isClosed }) => !merged && !isClosed

/** With `killAt`, the run ends for good at that request. */
async function runStep(team, trigger, killAt = Infinity) {
  const before = liveIn(team)
  let count = 0
  let die
  const dead = new Promise((resolve) => (die = () => resolve({ result: 'killed', summary: '' })))
  const transport = (send) => (request) => (count++ < killAt ? send(request) : (die(), never()))
  const run = await Promise.race([dead, team.run(trigger, PREVIEW, { transport })])
  await team.pass(run.result === 'killed' ? 40_000 : 1000)
  assert.deepEqual(liveIn(team), before, 'BROKEN: a preview changed production')
  assert.notEqual(run.result, 'failed', `${run.summary}\nBROKEN: a preview step failed`)
  return run
}

export async function previewStep(team, number, killAt) {
  const { repository, fly } = team
  const pull = repository.pull(number)
  const run = await runStep(team, repository.pullEvent(number), killAt)
  if (run.result === 'killed') return run
  assert.equal(
    previewedIn(fly).includes(number),
    isOpen(pull),
    "BROKEN: a preview does not follow its pull request's state",
  )
  return run
}

export async function sweepStep(team) {
  const { repository, fly } = team
  const wanted = previewedIn(fly).filter((number) => isOpen(repository.pull(number)))
  const run = await runStep(team, repository.trigger('schedule'))
  // Only a config that declares an app can name its empty, unmarked leftover, which bills nothing.
  const isEmpty = (name) =>
    fly.machinesOf(name).length === 0 &&
    !JSON.parse(repository.commits.get(repository.head).tree['flyplan.yml']).apps.api
  const excused = [...fly.apps.keys()].filter((name) => name.startsWith('api-pr-') && isEmpty(name))
  const left = [...fly.apps.keys()].filter((name) => /-pr-/.test(name) && !excused.includes(name))
  assert(
    left.every((name) => isOpen(repository.pull(Number(name.split('-pr-')[1])))),
    'BROKEN: a closed pull request has a preview after a sweep',
  )
  assert(
    wanted.every((number) => previewedIn(fly).includes(number)),
    "BROKEN: a sweep took an open pull request's preview",
  )
  return run
}
