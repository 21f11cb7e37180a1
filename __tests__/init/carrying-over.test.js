/** The new workflow builds from the same files as the old jobs, and deploys in the same order. */
import { MONOREPO, oldWorkflow, SINGLE } from './repositories.js'
import { init, OLD } from './run.js'

const checkingOut = (inputs, run = 'fly deploy') => oldWorkflow(run).replace('@v4', `@v4\n        with: ${inputs}`)
const withJobs = (jobs, on = '{ push: { branches: [main] } }') => `on: ${on}\njobs:\n  ${jobs.join('\n  ')}\n`
const job = (app, needs = '') => `${app}: { needs: [${needs}], steps: [run: fly deploy -a ${app}] }`
const orderIn = ({ manifest }) => Object.entries(manifest.apps).map(([name, { needs = [] }]) => [name, ...needs])

test('the checkout fetches what the old one did, and what it cannot take over is named', async () => {
  const inputs = "{ submodules: recursive, lfs: true, fetch-depth: 0, clean: false, token: '${{ secrets.PAT }}' }"
  const theme = '      - { uses: actions/checkout@v4, with: { repository: acme/theme, path: theme, lfs: false } }\n'
  const { workflow, stdout } = await init({ ...SINGLE, [OLD]: checkingOut(inputs) + theme })
  expect(workflow.jobs.fly.steps[0].with).toEqual({ submodules: 'recursive', lfs: 'true', 'fetch-depth': '0' })
  expect(stdout).toContain("The new job lacks the checkout's `token` and the checkout of acme/theme.")
})

test('one checkout for several jobs fetches the most that any did', async () => {
  const { workflow } = await init({
    ...MONOREPO,
    '.github/workflows/a.yml': checkingOut('{ submodules: true, fetch-depth: 0, lfs: false }', 'fly deploy apps/api'),
    [OLD]: checkingOut('{ submodules: recursive, fetch-depth: 50, lfs: true }', 'fly deploy apps/web'),
  })
  expect(workflow.jobs.fly.steps[0].with).toEqual({ submodules: 'recursive', lfs: 'true', 'fetch-depth': '0' })
})

test('an app that waited for another needs it, and the jobs around them are told apart', async () => {
  const jobs = [job('prod', 'e2e'), 'test: {}', job('stage', 'test'), 'e2e: { needs: stage }', job('eu', 'prod')]
  const run = await init({ ...SINGLE, [OLD]: withJobs([...jobs, job('stage-2')]) })
  expect(orderIn(run)).toEqual([['prod', 'stage'], ['stage'], ['eu', 'prod'], ['stage-2']])
  expect(run.stdout.match(/It waits for .*/g)).toEqual([
    expect.stringMatching(/e2e, between two deploys/),
    expect.stringMatching(/copy that job into .github\/workflows\/flyplan.yml, and give the job fly `needs: \[test\]`/),
  ])
  expect(run.stderr).toBe('')
})

test('the order holds across workflows, within a called one, and for names that a variable gives', async () => {
  const called = '.github/workflows/called.yml'
  const run = await init({
    ...SINGLE,
    [OLD]: `name: Stage\n${oldWorkflow('fly deploy -a ${{ vars.STAGE }}')}`,
    '.github/workflows/live.yml': withJobs([`live: { uses: ./${called} }`], '{ workflow_run: { workflows: [Stage] } }'),
    [called]: withJobs([job('web', 'api'), job('api')], 'workflow_call'),
  })
  expect(orderIn(run)).toEqual([['${vars.APP}'], ['web', 'api'], ['api', '${vars.APP}']])
  expect([run.stderr, /waits for/.test(run.stdout)]).toEqual(['', false])
})

test("of a job with a step for each branch, only the default branch's step is taken over", async () => {
  const files = (main) => ({
    ...SINGLE,
    [OLD]: `on: { push: { branches: [main, dev] } }
jobs:
  deploy:
    steps:
      - { if: "github.ref_name == 'dev'", run: 'fly deploy -a \${{ steps.name.outputs.app }}-staging' }
      - { if: "github.ref_name == 'main'", run: '${main}' }
  tell: { needs: deploy }`,
  })
  const { steps, stdout } = await init(files('fly deploy --build-arg A=1'))
  expect(steps[0].with['build-args']).toBe('A=1\n')
  expect(stdout).toMatch(/A step of the job deploy .*'dev'`, so it is left as it is/)
  expect(stdout).toMatch(/Delete the step that deploys a merge .*\n.*Change the `needs` of tell/)
  expect(stdout).not.toMatch(/Delete the job|whole file/)
  expect(await init(files('fly deploy -a $APP'))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/The step that deploys a merge in the job deploy .* works out what it deploys/),
  })
})

test('a step that may run after a merge too keeps the whole job', async () => {
  const old = `${oldWorkflow('fly deploy')}      - { if: failure(), run: fly deploy -i shop:last }\n`
  expect(await init({ ...SINGLE, [OLD]: old })).toMatchObject({ code: 1, workflow: undefined })
})

test('apps that had a token each get a new one, and neither of theirs is widened', async () => {
  const { steps, stdout } = await init({
    ...MONOREPO,
    '.github/workflows/a.yml': oldWorkflow('fly deploy apps/api').replace('FLY_DEPLOY', 'API'),
    [OLD]: oldWorkflow('fly deploy apps/web'),
  })
  expect(steps[0].with['fly-token']).toBe('${{ secrets.FLY_API_TOKEN }}')
  expect(stdout).toContain('fly tokens create org | gh secret set FLY_API_TOKEN\n')
})

test('a filter by paths is not to be copied, and an image must still be pushed', async () => {
  const old = oldWorkflow('fly deploy -i shop:v1', { on: '{ push: { branches: [main], paths: [src/**] } }' })
  const { stdout } = await init({ ...SINGLE, [OLD]: old })
  expect(stdout).toMatch(/deploys shop:v1, and does not build it[^]*Do not copy that filter/)
  expect(stdout).not.toContain('copy over')
})

test('a filter by paths may have decided when to release', async () => {
  const old = oldWorkflow('fly deploy', { on: '{ push: { branches: [main], paths: [VERSION] } }' })
  expect((await init({ ...SINGLE, [OLD]: old })).stdout).toMatch(/any merge that changes an app.*Production on tags/)
})

test('a job that deploys is never to be copied to where pull requests run it', async () => {
  const { stdout } = await init({ ...SINGLE, [OLD]: withJobs([job('stage'), job('shop', 'stage')]) }, '--app shop')
  expect(stdout).toContain('It waits for stage. The new job does not. To keep that, see "Deploy after')
  expect(stdout).not.toContain('copy')
})

test('a test job is to be copied with those that it needs, and a warning', async () => {
  const { stdout } = await init({
    ...SINGLE,
    [OLD]: withJobs(['lint: {}', 'test: { needs: lint }', job('shop', 'test')]),
  })
  expect(stdout).toMatch(/copy lint and test into .*`needs: \[test\]`.\n.*must run for pull requests too/)
})

test('what followed a step that is taken over is told of, unless the manifest keeps its order', async () => {
  const steps = ['dev', 'main'].map((name) => `{ if: "github.ref_name == '${name}'", run: fly deploy -a ${name} }`)
  const run = await init({ ...SINGLE, [OLD]: withJobs([`both: { steps: [${steps}] }`, job('eu', 'both')], 'push') })
  expect(orderIn(run)).toEqual([['main'], ['eu', 'main']])
  expect(run.stdout).toMatch(/not deployed if one that it needs fails[^]*Any later step of that job/)
  expect(run.stdout).not.toContain('waits for')
})

test('an app that is deployed twice leaves the order to be checked', async () => {
  const again = 'again: { steps: [run: fly deploy -a stage] }'
  const { stdout } = await init({ ...SINGLE, [OLD]: withJobs([job('stage'), job('shop', 'stage'), again]) })
  expect(stdout).toContain('Only the last deploy of stage counts for the order')
})

test("a job's second checkout takes nothing from its first", async () => {
  const second = '      - { uses: actions/checkout@v4, with: { path: x, submodules: false } }\n'
  const { workflow } = await init({ ...SINGLE, [OLD]: checkingOut('{ submodules: recursive }') + second })
  expect(workflow.jobs.fly.steps[0].with).toEqual({ submodules: 'recursive' })
})
