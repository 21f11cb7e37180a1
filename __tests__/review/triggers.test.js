/** What starts a run, which commit it means, and what it says first. */
import { execFileSync } from 'node:child_process'
import { tagFilter } from '../../src/github/tag-filter.ts'
import { checkoutIn } from '../../src/tools/git.ts'
import { imagesOf } from '../support/configs.js'
import { scratch } from '../support/scratch.js'
import { simulate } from '../support/simulation.js'
import { DOCS, manifest, TCP_PORT, teamIn, toml } from './team.js'

const launch = (files) => teamIn(simulate()).launch(files)
const version = (number) => ({ 'fly.toml': (old) => old.replace(/shop:\d+/, `shop:${number}`) })
const PORT = { 'fly.toml': (old) => `${old}\n${TCP_PORT}` }
const TAGS = { tags: 'v*' }
const RERUN = { env: { GITHUB_RUN_ATTEMPT: '2' } }
const leadOf = ({ summary }) => summary.split('\n')[2]
const liveImage = ({ fly }) => imagesOf(fly)[0]
const onTag = ({ repository }, event, name, payload) =>
  repository.trigger(event, payload, { ref: `refs/tags/${name}`, sha: repository.tags.get(name) })

test('git names the commit of a shallow checkout, and its parents', async () => {
  const [origin, clone] = [scratch(), scratch()]
  const git = (cwd, ...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim()
  git(origin, 'init')
  for (const message of ['one', 'two\n\nparent 1234']) git(origin, 'commit', '--allow-empty', '-m', message)
  git(clone, 'clone', '--depth=1', `file://${origin}`, '.')
  expect(await checkoutIn(clone)).toEqual({
    commit: git(origin, 'rev-parse', 'HEAD'),
    parents: [git(origin, 'rev-parse', 'HEAD~')],
  })
  expect(await checkoutIn(scratch())).toBeUndefined()
})

describe('workflow_run', () => {
  const after = (team, push, { conclusion, ...inputs } = {}, host = {}) =>
    team.run(team.repository.workflowRun(push, conclusion), inputs, { at: push.sha, ...host })

  test.each(['auto', 'apply'])(
    'under mode %s, each commit gets its own review, and a late one goes nowhere',
    async (mode) => {
      const team = await launch()
      const first = team.repository.merge(await team.propose(version(2)))
      const pull = await team.propose(PORT)
      const second = team.repository.merge(pull)
      expect((await after(team, first, { mode })).result).toBe('applied')
      expect(team.comments(pull)).toHaveLength(1)
      const { result, calls } = await after(team, second, { mode })
      expect([result, calls.length <= 12]).toEqual(['applied', true])

      const [slow, quick] = [3, 4].map((number) => team.repository.push(version(number)))
      await after(team, quick, { mode })
      expect(await after(team, slow, { mode })).toMatchObject({ result: 'superseded', writes: [] })
    },
  )

  test('fails, naming the `ref:` line, if another commit is checked out', async () => {
    const team = await launch()
    const [tested] = [2, 3].map((number) => team.repository.push(version(number)))
    expect(await after(team, tested, {}, { at: team.repository.head })).toMatchObject({
      passed: false,
      writes: [],
      annotations: [expect.stringContaining('`ref: ${{ github.event.workflow_run.head_sha }}`')],
    })
  })

  test.each([
    ['that failed', (push) => [push, { conclusion: 'failure' }], 'has not passed'],
    [
      'of a pull request from a branch named main',
      (push) => [{ ...push, event: 'pull_request' }],
      'not started by a push',
    ],
    ['on another branch', (push) => [{ ...push, ref: 'refs/heads/topic' }], '`branch` input'],
    ['on a branch with the name of a tag', (push) => [{ ...push, ref: 'refs/heads/v2' }, TAGS], '`tags`'],
  ])('only plans after a run %s', async (_, upstream, why) => {
    const team = await launch()
    const run = await after(team, ...upstream(team.repository.push(version(2))))
    expect([run.result, run.writes, leadOf(run)]).toEqual(['planned', [], expect.stringContaining(why)])
  })

  test('with `tags`, deploys after a run on a matching tag', async () => {
    const team = await launch()
    team.repository.push(version(2))
    expect((await after(team, team.repository.pushTag('v2'), TAGS)).result).toBe('applied')
  })
})

describe('tags', () => {
  test.each([
    ['v*', ['v1', 'v1.2.3-rc1'], ['1.0', 'v1/x', 'xv1']],
    ['v[0-9]+.[0-9]+.[0-9]+', ['v1.22.3'], ['v1.2', 'v1x2x3', 'v1.2.3-rc1']],
    ['v* !v*-rc*', ['v2'], ['v2-rc1']],
    ['web/** shop@*', ['web/a/b', 'shop@1.0'], ['webs/a']],
    ['v1\\+x (a)', ['v1+x', '(a)'], ['v11x', 'a']],
  ])('%s', (patterns, matching, others) => {
    expect([...matching, ...others].filter(tagFilter(patterns.split(' ')))).toEqual(matching)
  })

  test.each([`['v*', "r*"]`, '- v*\n- r*', 'v*, r*', '[v*, r*]', '[q-v][0-9]', "'v*'\r\nr* # releases"])(
    'can be written as %j',
    async (tags) => {
      const team = await launch()
      for (const name of ['v1', 'r1'])
        expect(leadOf(await team.run(team.repository.pushTag(name), { tags }))).toContain('is a deploy of the tag')
    },
  )

  test.each(['!v*', '+v', '# none'])('%j is refused', async (tags) => {
    const team = await launch()
    expect(await team.run(team.repository.pushTag('v1'), { tags })).toMatchObject({
      passed: false,
      annotations: [expect.stringContaining('`tags` input')],
    })
  })

  test.each([
    ['a push', (team) => onTag(team, 'push', 'v2')],
    ['a release', (team) => onTag(team, 'release', 'v2', { action: 'published' })],
    ['a dispatch', (team) => onTag(team, 'workflow_dispatch', 'v2')],
  ])(
    '%s deploys all that was merged, and reports on each pull request that changed something',
    async (_, triggerOf) => {
      const team = await launch()
      const pulls = []
      for (const change of [PORT, DOCS, version(2)]) {
        pulls.push(await team.propose(change, TAGS))
        const merged = await team.merge(pulls.at(-1), TAGS)
        expect([merged.writes, leadOf(merged)]).toEqual([[], expect.stringContaining('`tags` (`v*`)')])
      }
      team.repository.push({ VERSION: '2' })
      team.repository.pushTag('v2')
      expect((await team.run(triggerOf(team), { ...TAGS, unreviewed: 'none' })).result).toBe('applied')
      expect(pulls.map((pull) => team.comments(pull).some((body) => body.includes('Applied to')))).toEqual([
        true,
        false,
        true,
      ])
    },
  )

  test("a comment separates the pull request's changes from those that wait for a release", async () => {
    const team = await launch()
    team.repository.merge(await team.propose(PORT, TAGS))
    const [own, earlier] = team
      .comments(await team.propose(version(2), TAGS))[0]
      .split('**Merged earlier, and not yet released**')
    expect(own).toMatch(/deploys nothing yet[^]*\+ +image = "acme\/shop:2"/)
    expect(own).not.toContain('services[1]')
    expect(earlier).toContain('services[1]')
    expect(earlier).not.toContain('image =')
    expect(team.comments(await team.propose(DOCS, TAGS))[0]).toMatch(
      /changes nothing itself[^]*Exposes.*from an earlier merge/,
    )
  })

  test('a drift check passes over what waits for a release, and fails on a hand change', async () => {
    const team = await launch()
    team.repository.push(version(2))
    const check = () => team.run(team.repository.trigger('schedule'), TAGS)
    expect((await check()).passed).toBe(true)
    await team.byHand((config) => (config.guest.memory_mb = 2048))
    expect((await check()).passed).toBe(false)
  })

  test('a drift check fails when a released app is gone, and not over one that is yet to be released', async () => {
    const team = await launch()
    team.repository.pushTag('v1')
    team.repository.push({ 'flyplan.yml': manifest('', '  other: { config: fly.toml }') })
    const check = () => team.run(team.repository.trigger('schedule'), TAGS)
    expect((await check()).passed).toBe(true)
    team.fly.apps.delete('shop')
    expect((await check()).summary).toContain('What is live differs from the repository in `shop`.')
    expect(team.comments(await team.propose(DOCS, TAGS))[0]).toMatch(
      /This changes `shop`[^]*not yet released\*\*[^]*<code>other/,
    )
  })

  test('a hold prints the ref to dispatch, and a dispatch on the branch says that too', async () => {
    const team = await launch()
    team.repository.push(PORT)
    const env = { GITHUB_WORKFLOW_REF: 'acme/shop/.github/workflows/fly.yml@refs/tags/v2$x' }
    const { approval, summary, annotations } = await team.run(team.repository.pushTag('v2$x'), TAGS, { env })
    for (const text of [summary, annotations[0]])
      expect(text).toContain(`gh workflow run fly.yml --ref 'v2$x' -f approve=${approval}`)
    expect(leadOf(await team.dispatch(TAGS, { approve: approval }))).toContain('`--ref TAG`')
    expect(
      (await team.run(onTag(team, 'workflow_dispatch', 'v2$x', { inputs: { approve: approval } }), TAGS)).result,
    ).toBe('applied')
  })

  test('only the first attempt of a dispatch goes back to an older tag, and it says so first', async () => {
    const team = await launch()
    for (const number of [2, 3])
      await team.run(team.repository.pushTag(`v${number}`, team.repository.push(version(number)).sha), TAGS)
    expect((await team.run(onTag(team, 'push', 'v2'), TAGS)).result).toBe('superseded')
    const dispatch = onTag(team, 'workflow_dispatch', 'v2')
    expect((await team.run(dispatch, TAGS, RERUN)).result).toBe('superseded')
    expect(leadOf(await team.run(dispatch, TAGS))).toContain('goes back')
    expect(liveImage(team)).toBe('acme/shop:2')
  })

  test('a hotfix from a release branch deploys, and its re-run does not undo the next release', async () => {
    const team = await launch()
    const { repository } = team
    repository.branches.set('release', repository.head)
    const hotfix = repository.pushTag('v1.1', repository.push(version(11), 'release').sha)
    expect((await team.run(hotfix, TAGS)).result).toBe('applied')
    expect((await team.run(repository.pushTag('v2', repository.push(version(2)).sha), TAGS)).result).toBe('applied')
    expect((await team.run(hotfix, TAGS, RERUN)).result).toBe('superseded')
    expect(leadOf(await team.run(onTag(team, 'workflow_dispatch', 'v1.1'), TAGS))).toContain('goes back')
  })

  test.each([
    ['a deleted tag', 'push', { deleted: true }],
    ['an edited release', 'release', { action: 'edited' }],
  ])('%s deploys nothing', async (_, event, payload) => {
    const team = await launch()
    team.repository.pushTag('v2', team.repository.push(version(2)).sha)
    expect(await team.run(onTag(team, event, 'v2', payload), TAGS)).toMatchObject({ passed: true, writes: [] })
  })
})

describe('mode: apply', () => {
  const APPLY = { mode: 'apply' }

  test('a dispatch that waited while the branch moved on is late, and one that checks out an old commit is not', async () => {
    const team = await launch()
    const old = team.repository.push(version(2))
    const waiting = team.repository.trigger('workflow_dispatch')
    await team.run(team.repository.push(version(3)))
    expect((await team.run(waiting, APPLY)).result).toBe('superseded')
    expect(leadOf(await team.run(team.repository.trigger('workflow_dispatch'), APPLY, { at: old.sha }))).toContain(
      'goes back',
    )
    expect(team.fly.machinesOf('shop')[0].config.metadata.flyplan_verified).toBe(old.sha)
  })

  test('the head of a branch that has been overtaken is an older commit like any other', async () => {
    const team = await launch()
    const { repository } = team
    const old = repository.push(version(2))
    repository.branches.set('release', old.sha)
    const tag = repository.pushTag('v2')
    await team.run(repository.push(version(3)))
    const onRelease = { sha: old.sha, ref: 'refs/heads/release' }
    const late = [
      [repository.trigger('workflow_dispatch', {}, onRelease), RERUN],
      [{ ...old, ...onRelease }, {}],
      [repository.workflowRun(tag), { at: old.sha }],
      [repository.workflowRun({ ...old, ...onRelease }), { at: old.sha }],
    ]
    for (const [trigger, host] of late) expect((await team.run(trigger, APPLY, host)).result).toBe('superseded')
  })

  test.each([
    ['that was closed', (repository, pull) => repository.pullEvent(pull, 'closed')],
    [
      'on a comment',
      (repository, number) => repository.trigger('issue_comment', { issue: { number, pull_request: {} } }),
    ],
    [
      'after its tests',
      (repository, pull) =>
        repository.workflowRun({ event: 'pull_request', sha: repository.pull(pull).head, ref: 'refs/heads/change-1' }),
    ],
  ])('a deploy of an unmerged pull request %s is warned of, and is drift', async (_, triggerOf) => {
    const team = await launch()
    const pull = team.repository.openPull(version(2))
    const run = await team.run(triggerOf(team.repository, pull), APPLY, { at: team.repository.pull(pull).head })
    expect([run.result, leadOf(run)]).toEqual(['applied', expect.stringContaining('Unmerged code')])
    expect((await team.run(team.repository.push(DOCS))).result).toBe('held')
  })

  test('a pull request that is closed by its merge is reviewed and reported', async () => {
    const team = await launch()
    const pull = await team.propose(PORT)
    team.repository.merge(pull)
    expect((await team.run(team.repository.pullEvent(pull, 'closed'), APPLY)).result).toBe('applied')
    expect(team.comments(pull)[1]).toContain('Applied to')
  })

  test('on an open pull request, an older run is superseded, and the footer names the head', async () => {
    const team = await launch({ 'flyplan.yml': null })
    const inputs = { ...APPLY, app: 'shop-pr-1', unreviewed: 'all' }
    const pull = team.repository.openPull(version(2))
    const older = team.repository.pullEvent(pull)
    await team.run(older, inputs)
    team.repository.pushToPull(pull, version(3))
    const newer = await team.run(team.repository.pullEvent(pull), inputs)
    expect(newer.summary).not.toMatch(/Unmerged code|by hand/)
    expect(await team.run(older, inputs, RERUN)).toMatchObject({ result: 'superseded', writes: [] })
    expect(team.comments(pull)).toEqual([
      expect.stringContaining(`fly.toml at ${team.repository.pull(pull).head.slice(0, 7)}`),
    ])
  })

  test('with an empty `app`, it says first that unmerged code goes to production, where that is then drift', async () => {
    const team = await launch({ 'flyplan.yml': null })
    const run = await team.run(team.repository.pullEvent(team.repository.openPull(version(2))), { ...APPLY, app: '' })
    expect(leadOf(run)).toMatch(/^Unmerged code goes to `shop`.*`mode: preview`/)
    expect(await team.run(team.repository.push(DOCS))).toMatchObject({
      result: 'held',
      summary: expect.stringContaining('by hand'),
    })
  })
})

describe('a pull request', () => {
  const intoDev = async () => {
    const team = await launch()
    team.repository.branches.set('dev', team.repository.head)
    return { team, pull: team.repository.openPull(PORT, { base: 'dev' }) }
  }

  test('says first what merging it does', async () => {
    const team = await launch()
    const run = await team.run(team.repository.pullEvent(team.repository.openPull(PORT)))
    expect([leadOf(run), run.log.split('\n')[0]]).toEqual([
      'Merging this pull request into `main` deploys it.',
      'Merging this pull request into main deploys it.',
    ])
  })

  test('into a branch that the step does not deploy gets no comment, and no claim', async () => {
    const { team, pull } = await intoDev()
    const run = await team.run(team.repository.pullEvent(pull))
    expect([team.comments(pull), leadOf(run)]).toEqual([[], expect.stringContaining('deploys nothing here')])
    expect(run.summary).not.toContain('This changes')
  })

  test('that got no comment for that reason is held with the way to mend the workflow', async () => {
    const { team, pull } = await intoDev()
    await team.run(team.repository.pullEvent(pull))
    expect((await team.merge(pull, { branch: 'dev' })).summary).toContain(
      'The step that plans needs `branch: dev` too.',
    )
  })

  test('still gets one from a step that only plans and names no branch, for the job that deploys its base', async () => {
    const { team, pull } = await intoDev()
    await team.run(team.repository.pullEvent(pull), { mode: 'plan' })
    expect(team.comments(pull)[0]).not.toContain('This changes')
    expect((await team.merge(pull, { mode: 'apply' })).result).toBe('applied')
  })

  test.each(['by hand', 'by GitHub'])('in a stack made %s is reviewed on its way', async (how) => {
    const team = await launch()
    const { repository } = team
    const lower = await team.propose(DOCS)
    const upper = repository.openPull(PORT, { base: repository.pull(lower).branch })
    if (how === 'by GitHub') repository.pull(upper).stack = 'main'
    await team.run(repository.pullEvent(upper))
    expect(team.comments(upper)[0]).toMatch(/on the way to `main`[^]*would change/)
    if (how === 'by hand') repository.pull(upper).base = 'main'
    expect((await team.merge([lower, upper], {}, 'squash')).result).toBe('applied')
  })

  test('that is not what was checked out is an error, and no plan of main', async () => {
    const team = await launch()
    const pull = team.repository.openPull(PORT)
    const event = team.repository.pullEvent(pull, 'opened', 'pull_request_target')
    expect(await team.run(event, { mode: 'plan' })).toMatchObject({
      passed: false,
      annotations: [expect.stringContaining('not what was checked out')],
    })
    expect((await team.run(event, { mode: 'plan' }, { at: team.repository.pull(pull).head })).result).toBe('planned')
  })

  test("is compared with the base that its test merge was made on, and not the event's older one", async () => {
    const team = await launch()
    const pull = team.repository.openPull(DOCS, { source: 'someone/shop' })
    team.repository.push({ 'flyplan.yml': manifest('ips: [v4]'), 'fly.toml': toml({ memory: 1024 }) })
    expect((await team.run(team.repository.pullEvent(pull), {}, { env: { FLY_API_TOKEN: '' } })).result).toBe(
      'unchanged',
    )
  })
})
