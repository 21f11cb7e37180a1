/** Which pull requests count as a unit's review, and which of them get a report. */
import { createVolume } from '../../src/sandbox/fly/volumes.ts'
import { KEY } from '../manifest/shapes.js'
import { simulate } from '../support/simulation.js'
import { DOCS, manifest, queued, TCP_PORT, teamIn, toml } from './team.js'

const launch = (files) => teamIn(simulate()).launch(files)
const PORT = { 'fly.toml': (old) => `${old}\n${TCP_PORT}` }
const inOrg = (top = '') => ({
  'flyplan.yml': manifest('', `org: acme\nwireguard:\n  a: { region: iad, public_key: "${KEY}" }\n${top}`),
})
const WITH_PEER = inOrg(`  b: { region: iad, public_key: "B${KEY.slice(1)}" }`)
const WITHOUT_PEER = inOrg('remove: { wireguard: [b] }')
const peersOf = ({ fly }) => fly.org('acme').peers.map(({ name }) => name)

test('a merge queue gives a report to each pull request that changed something', async () => {
  const team = await launch()
  const pulls = []
  for (const change of [PORT, DOCS, { 'flyplan.yml': manifest('env: { A: b }') }])
    pulls.push(await team.propose(change))
  expect((await team.merge(pulls, {}, 'squash')).result).toBe('applied')
  expect(pulls.map((pull) => team.comments(pull).length)).toEqual([2, 0, 2])
})

test.each(['merge', 'squash', 'rebase'])(
  'an ordinary %s costs at most 12 calls, with an app and the organization',
  async (how) => {
    const team = await launch(inOrg())
    for (let count = 0; count < 5; count++) await team.merge(await team.propose({ 'README.md': `${count}` }))
    const pull = team.repository.openPull({ ...PORT, ...WITH_PEER })
    for (let count = 0; count < 8; count++) team.repository.pushToPull(pull, { 'notes.md': `${count}` })
    await team.run(team.repository.pullEvent(pull))
    await team.pass()
    const { result, calls } = await team.merge(pull, {}, how)
    expect([result, calls.length > 12 && calls]).toEqual(['applied', false])
  },
)

test('a merge made by hand does not hide the pull requests behind its second parent', async () => {
  const team = await launch()
  const { repository } = team
  const local = repository.commit([repository.head], DOCS, 'Local')
  const merged = repository.merge(await team.propose(PORT), 'squash')
  const push = repository.forcePush(repository.commit([local, merged.sha], PORT, 'Merge main'))
  expect((await team.run(queued(push))).result).toBe('applied')
})

test('one 502 from the call that names the token loses no review', async () => {
  const team = await launch()
  const pull = await team.propose(PORT)
  team.sandbox.fail({ path: /github\/graphql$/ }, { status: 502, body: {} })
  const { result, calls } = await team.merge(pull)
  expect([result, calls.filter((call) => call.endsWith('/graphql')).length]).toEqual(['applied', 2])
})

test('a hold that GitHub caused has an id, which releases it', async () => {
  const team = await launch()
  const push = team.repository.push({ 'fly.toml': toml({ memory: 1024 }) })
  team.sandbox.fail({ path: /\/compare\//, times: Infinity }, { status: 503, body: {} })
  const again = (approve) => team.run(push, { approve }, { env: { GITHUB_RUN_ATTEMPT: '2' } })
  expect((await again((await again()).approval)).result).toBe('applied')
})

describe('a unit with no machines', () => {
  test('keeps its review when its run is dropped, and each pull request gets the report', async () => {
    const team = await launch(inOrg())
    for (const [change, peers] of [
      [WITH_PEER, ['a', 'b']],
      [WITHOUT_PEER, ['a']],
    ]) {
      const pull = await team.propose(change)
      team.repository.merge(pull)
      expect((await team.run(team.repository.push({ 'README.md': peers.join() }))).result).toBe('applied')
      expect([peersOf(team), team.comments(pull).length]).toEqual([peers, 2])
    }
  })

  test('does not use a review twice', async () => {
    const team = await launch(inOrg())
    await team.merge(await team.propose(WITH_PEER))
    team.fly.org('acme').peers.pop()
    const push = team.repository.push(DOCS)
    for (const inputs of [{}, { branch: 'main' }]) expect((await team.run(push, inputs)).result).toBe('held')
    expect((await team.run(team.repository.pushTag('v1'), { tags: 'v*' })).result).toBe('held')
  })

  test("is not told by another step's report that it was applied", async () => {
    const team = await launch(inOrg())
    const pull = await team.propose(WITH_PEER)
    await team.merge(pull, { id: 'staging' })
    team.fly.org('acme').peers.pop()
    expect((await team.run(team.repository.pushTag('v1'), { tags: 'v*' })).result).toBe('applied')
  })

  test('holds an entry from a direct push until it is approved, whatever is merged meanwhile', async () => {
    const team = await launch(inOrg())
    await team.merge(await team.propose(WITH_PEER))
    const { approval } = await team.run(team.repository.push(WITHOUT_PEER))
    expect((await team.merge(await team.propose(DOCS))).result).toBe('held')
    await team.dispatch({ approve: approval })
    expect(peersOf(team)).toEqual(['a'])
  })

  test('is not put back by the late run of an older tag, but a newer merge does not stop a tag', async () => {
    const team = await launch(inOrg())
    const inputs = { tags: 'v*', unreviewed: 'all' }
    const first = team.repository.pushTag('v1', team.repository.push(WITH_PEER).sha)
    const later = team.repository.push(WITHOUT_PEER)
    expect((await team.run(first, inputs)).result).toBe('applied')
    await team.run(team.repository.pushTag('v2', later.sha), inputs)
    expect(await team.run(first, inputs)).toMatchObject({ result: 'superseded', writes: [] })
    expect(peersOf(team)).toEqual(['a'])
  })
})

test.each([
  ['an app', PORT],
  ['the organization', WITH_PEER],
])('the look-back for %s ends after 100 commits, and says so', async (_, change) => {
  for (const [pushes, result] of [
    [99, 'applied'],
    [100, 'held'],
  ]) {
    const team = await launch(inOrg())
    team.repository.merge(await team.propose(change))
    const last = Array.from({ length: pushes }, (_, count) => team.repository.push({ 'README.md': `${count}` })).at(-1)
    const run = await team.run(queued(last))
    expect([run.result, run.summary.includes('looked back 100 commits')]).toEqual([result, result === 'held'])
  }
})

describe('the words are true', () => {
  test('of a group that is scaled down', async () => {
    const team = await launch({ 'flyplan.yml': manifest('scale: { app: 3 }') })
    const pull = await team.propose({ 'flyplan.yml': manifest('scale: { app: 2 }') })
    expect(team.comments(pull)[0]).toContain('It destroys `1 machine of group app`.')
  })

  test('of a match under `remove` that is left alone', async () => {
    const team = await launch({ 'flyplan.yml': manifest('remove: { volumes: [old] }') })
    createVolume(team.fly, team.fly.apps.get('shop'), { name: 'old', region: 'ams', size_gb: 10 })
    await team.pass()
    const pull = team.repository.openPull(DOCS)
    for (const { summary, log } of [await team.run(team.repository.pullEvent(pull)), await team.merge(pull)]) {
      expect(summary).toContain('No changes: this does not delete `volume old`')
      expect(summary + log).not.toMatch(/destroys|Estimated cost|matches the config/i)
    }
  })
})
