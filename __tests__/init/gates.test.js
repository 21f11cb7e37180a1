/** What an old job kept from happening is kept, or the user is told. */
import { outcomeOf } from '../../src/init/conditions.ts'
import { MONOREPO, oldWorkflow, SINGLE } from './repositories.js'
import { init, OLD } from './run.js'

const CI = '.github/workflows/ci.yml'
const STAGES = { ...SINGLE, 'fly.staging.toml': SINGLE['fly.toml'].replace('shop', 'shop-staging') }
const TAGS = '{ push: { tags: [v*] } }'
const AFTER_CI = '{ workflow_run: { workflows: [CI] } }'
const withOld = (options, run = 'fly deploy') => ({ ...SINGLE, [OLD]: oldWorkflow(run, options) })
const refusal = (text) => ({ code: 1, workflow: undefined, stderr: expect.stringContaining(text) })

test.each([
  ["${{ 'A' == github.a }}", true],
  ["startsWith(github.a, 'b') && vars.X", false],
  ['vars.X || contains(fromJSON(\'["a"]\'), github.a)', true],
  ['success() && !cancelled()', true],
  ...['vars.X', '!vars.X', "github.b != 'a'", "!contains(github.*, 'a')", "toJSON(github) != ''", 'a &&'].map(
    (each) => [each, undefined],
  ),
])('the condition %s is %s', (condition, outcome) => {
  expect(outcomeOf(condition, { github: { a: 'a' } })).toBe(outcome)
})

test.each([
  ["github.ref == format('refs/heads/{0}', github.event.repository.default_branch)", 'push', undefined],
  ["always() && needs.a.result == 'success' && github.ref_name == 'main'", '[push, pull_request]', undefined],
  ["github.event.workflow_run.event == 'push'", AFTER_CI, 'waits for another workflow'],
  ["github.actor != 'dependabot[bot]'", undefined, "runs only if `github.actor != 'dependabot[bot]'`"],
  ["github.repository == 'acme/shop'", undefined, "runs only if `github.repository == 'acme/shop'`"],
  ['true', '{ push: { branches: [main, next] }, schedule: [] }', 'can also deploy for other branches and `schedule`'],
  ["github.ref_name == 'main' || startsWith(github.ref, 'refs/tags/v')", 'push', 'can also deploy for tags'],
  ["github.ref_name == 'main' || github.ref == 'refs/heads/next'", 'push', 'can also deploy for other branches'],
])('a job with `if: %s` and `on: %s` is taken over, and what differs is said', async (condition, on, difference) => {
  const files = { ...withOld({ on, job: `if: ${condition}` }), [CI]: 'name: CI\non: push\njobs: { test: {} }' }
  const { stdout } = await init(files, '', 'init -qb main', 'remote add origin git@example.com:acme/shop.git')
  expect(stdout).toMatch(/Delete the job deploy[^]*delete the whole file/)
  expect(/ It (.*)\. The new job does not/.exec(stdout)?.[1]).toBe(difference)
})

test('a job that runs only in another repository stays, and its condition is quoted', async () => {
  const files = withOld({ job: "if: github.repository == 'upstream/shop'" })
  expect(await init(files, '', 'init -qb main', 'remote add origin git@example.com:acme/shop.git')).toMatchObject(
    refusal("because of `github.repository == 'upstream/shop'`"),
  )
  expect((await init(files, '-c fly.toml')).stdout).toContain('keep only one of the two')
})

test("a workflow that follows another has that one's gates", async () => {
  const after = (ci) => init({ ...withOld({ on: AFTER_CI }), [CI]: `name: CI\n${ci}` })
  expect(await after('on: push\njobs: { ask: { environment: live } }')).toMatchObject(refusal('wait for a person'))
  expect(await after('on: push\njobs: { release: { if: vars.RELEASE } }')).toMatchObject(refusal('every push to main'))
  const forPulls = `{ environment: pages, if: "github.event_name == 'pull_request'" }`
  expect((await after(`on: [push, pull_request]\njobs: { a: {}, b: ${forPulls} }`)).stdout).toContain('Delete the job')
  expect((await after('on: { push: { paths: [VERSION] } }\njobs: { a: {} }')).stdout).toContain(
    'only when certain paths change',
  )
})

test('jobs and workflows that wait for the deleted job are named, unless they go too', async () => {
  const jobs =
    '  eu: { needs: deploy, steps: [run: fly deploy -a eu] }\n  live: { needs: eu }\n  last: { needs: live }\n'
  const { stdout } = await init({
    ...SINGLE,
    [OLD]: `name: CI\n${oldWorkflow('fly deploy', { job: 'if: success()' })}${jobs}`,
    [CI]: `on: ${AFTER_CI}\njobs: { tell: {} }`,
  })
  expect(stdout.match(/(Change the|Carry over) [^,]*/g)).toEqual([
    'Change the `needs` of live',
    "Carry over this job's `if` to live",
    'Change the `needs` of live',
    "Carry over this job's `needs` to live",
  ])
  expect(stdout).toContain(`workflow starts ${CI}, which will no longer follow`)
  expect(stdout).not.toContain('whole file')
})

test('-c passes an environment for one app only, which --app names', async () => {
  const live = '  live: { needs: deploy, environment: live, steps: [run: fly deploy] }\n'
  const files = { ...SINGLE, [OLD]: oldWorkflow('fly deploy -a staging', { job: 'environment: staging' }) + live }
  expect(await init(files, '-c fly.toml')).toMatchObject(refusal('name it with --app'))
  const { steps, stdout } = await init(files, '--app staging')
  expect(steps[0].with.app).toBe('staging')
  expect(stdout).toMatch(
    /job live .* left as it is.\n[^]*Delete the job deploy[^]*this job's required reviewers to live/,
  )
  expect((await init(files, '--app shop')).stdout).toContain('Delete the job live')
})

test.each([
  ['deploys tags', withOld({ on: TAGS }), 'may not run'],
  ['has an environment', withOld({ job: 'environment: live' }), 'wait for a person'],
  ['cannot be read', withOld({}, 'make deploy'), 'cannot read'],
])('beside a manifest, a job that %s stops it until the manifest is named', async (_, files, reason) => {
  const all = { ...files, 'flyplan.yml': 'version: 1\napps: { shop: { config: fly.toml } }' }
  expect(await init(all)).toMatchObject(refusal(reason))
  expect(await init(all, '-c flyplan.yml')).toMatchObject({ code: 0, stdout: expect.stringContaining(reason) })
  expect(await init(all, '--app shop')).toMatchObject(refusal('names its own apps'))
})

test('beside a manifest, a job that chooses its app by the ref stops it too', async () => {
  const run = "fly deploy -c ${{ github.ref_type == 'tag' && 'fly.toml' || 'fly.staging.toml' }}"
  const files = { ...withOld({ on: 'push' }, run), 'flyplan.yml': 'version: 1' }
  expect(await init(files)).toMatchObject(refusal('may deploy another app for other branches and tags'))
})

test('--app does not guess among configs, nor -c at a name that an environment gives', async () => {
  expect((await init(STAGES, '--app shop')).stdout).toContain('will deploy shop.')
  expect(await init(STAGES, '--app shop-staging')).toMatchObject(refusal('could be fly.staging.toml or fly.toml'))
  const files = withOld({ job: 'environment: live' }, 'fly deploy -a ${{ vars.APP }}')
  expect(await init(files, '-c fly.toml')).toMatchObject(refusal('name it with --app'))
})

test.each([
  ['fly deploy ${{ matrix.app }}', undefined, '-c fly.toml', true],
  ['fly deploy -a ${{ secrets.APP }}', undefined, '--app shop', true],
  ['fly deploy -a other', undefined, '--app shop', false],
  ['fly deploy -a other', TAGS, '-c fly.toml', false],
])('`%s` on %s is named under %s, with a warning only if it may be the same app', async (run, on, flags, mayClash) => {
  const { stdout } = await init(withOld({ on }, run), flags)
  expect(stdout).toMatch(/The job deploy in .* left as it is/)
  expect(stdout.includes('keep only one')).toBe(mayClash)
})

test.each(['trunk', 'develop'])('on a feature branch with no origin, it finds %s', async (name) => {
  const commit = '-c user.name=a -c user.email=a@example.com commit -q --allow-empty -m a'
  const { workflow } = await init(SINGLE, '', `init -qb ${name}`, commit, 'checkout -qb feature')
  expect(workflow.on.push.branches).toEqual([name])
})

test('a job that another workflow calls too stays', async () => {
  const files = { ...withOld({ on: '[push, workflow_call]' }), [CI]: `on: release\njobs: { a: { uses: ./${OLD} } }` }
  expect(await init(files)).toMatchObject(refusal('is also called by another workflow'))
})

test('a secret that a workflow uses is never set anew', async () => {
  const production = oldWorkflow('fly deploy', { on: TAGS }).replace('FLY_DEPLOY', 'FLY_API_TOKEN')
  const { steps, stdout } = await init({ ...STAGES, [OLD]: production }, '-c fly.staging.toml')
  expect(steps[0].with['fly-token']).toBe('${{ secrets.FLY_API_TOKEN_2 }}')
  expect(stdout.match(/gh secret set .*/g)).toEqual(['gh secret set FLY_API_TOKEN_2'])
})

test('nor is one that a workflow may inherit', async () => {
  const { stdout } = await init({ ...SINGLE, [OLD]: 'jobs: { a: { uses: acme/x/y.yml@v1, secrets: inherit } }' })
  expect(stdout).toContain('gh secret set FLY_API_TOKEN_2')
})

test('the token that is to be set is the one that the step uses', async () => {
  const script = 'fly deploy apps/web\nfly deploy apps/api -t $(cat token)'
  const { steps, stdout } = await init({ ...MONOREPO, [OLD]: oldWorkflow(script) })
  expect(steps[0].with['fly-token']).toBe('${{ secrets.FLY_API_TOKEN }}')
  expect(stdout).toContain('create org | gh secret set FLY_API_TOKEN\n')
})

const review = (on, condition) => `on: ${on}
env: { FLY_REGION: ams }
jobs:
  review:
    if: ${condition}
    steps: [{ uses: superfly/fly-pr-review-apps@1.5.0, with: { secrets: 'KEY=\${{ secrets.TEST_KEY }}' } }]`

test.each([
  ['pull_request', "contains(github.event.pull_request.labels.*.name, 'preview')"],
  ['{ pull_request: { types: [labeled] } }', true],
  ['{ pull_request: { branches: [release] } }', true],
])('previews under `on: %s` and `if: %s` are not given to every pull request unasked', async (on, condition) => {
  const files = { ...SINGLE, [OLD]: review(on, condition) }
  const [plain, asked] = [await init(files), await init(files, '--previews')]
  expect([plain.steps.length, asked.steps.length]).toEqual([1, 2])
  expect(plain.stdout).toMatch(/may not run for every pull request.* so it is not replaced/)
  expect(asked.stdout).toMatch(/Delete the job review[^]*It may not run for every pull request/)
})

test("a preview's teardown goes with it, and the other jobs of its workflow count", async () => {
  const old = review('{ pull_request: { types: [opened, closed] }, release: }', "github.event.action == 'opened'")
  const beside = (jobs) => init({ ...SINGLE, [OLD]: `${old}\n${jobs}` })
  const down = `  down: { if: "github.event.action == 'closed'", steps: [uses: superfly/fly-pr-review-apps@1] }`
  expect((await beside(down)).stdout).toMatch(/Delete the job review[^]*Delete the job down[^]*whole file/)
  const gated = await beside(`    needs: ask\n  ask: { environment: reviewed }\n${down}`)
  expect([gated.steps.length, /Delete/.test(gated.stdout)]).toEqual([1, false])
  expect(await beside('  live: { env: { FLY_API_TOKEN: a }, steps: [run: make] }')).toMatchObject(refusal('job live'))
  expect(await beside('  live: { steps: [run: make] }')).toMatchObject(refusal('job live'))
})

test("a preview's region, and its secrets beside a manifest, are listed as lost", async () => {
  const { stdout } = await init({ ...MONOREPO, [OLD]: review('pull_request', "github.event.action != 'closed'") })
  expect(stdout).toContain('Not carried over: FLY_REGION, the secret KEY.')
})

test.each([
  ['a comment', { [CI]: '# flyctl deploy\nname: Certificates on the fly\non: push' }],
  ['a folder', { [`${CI}/notes`]: '' }],
  ['a map for a value', { [CI]: 'on: push\njobs: { a: { env: { A: { toString: 1 } } } }' }],
])('%s among the workflows does not stop it', async (_, files) => {
  expect(await init({ ...SINGLE, ...files })).toMatchObject({ code: 0, stderr: '' })
})
