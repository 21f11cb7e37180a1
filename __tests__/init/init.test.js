import { existsSync } from 'node:fs'
import path from 'node:path'
import { parse } from 'yaml'
import { deploysIn } from '../../src/init/deploy-command.ts'
import { read } from '../support/docs.js'
import { flyplan } from '../support/project.js'
import { scratch } from '../support/scratch.js'
import { MONOREPO, MOVING, oldWorkflow, SINGLE } from './repositories.js'
import { init, OLD } from './run.js'

const ENDED = 'github.event.workflow_run'

test('one app gets the minimal workflow, no manifest, and the next steps', async () => {
  const { workflow, manifest, stdout, cwd } = await init(SINGLE)
  expect([workflow, manifest]).toEqual([
    { name: 'flyplan', ...parse(read('examples/minimal/.github/workflows/fly.yml')) },
    undefined,
  ])
  expect(stdout).toMatch(
    /replace OWNER[^]*create deploy --app shop[^]*\.github.*>> \.dockerignore[^]*pull request against main/,
  )
  expect(await flyplan('init', { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('already runs flyplan'),
  })
})

test('it takes the branch from git, and offers no ignore line that is there', async () => {
  const { workflow, stdout } = await init(
    { ...SINGLE, '.dockerignore': '.github' },
    '--previews --action acme/flyplan@v2',
    'init -qb trunk',
  )
  const recipe = parse(read('examples/recipes/.github/workflows/previews.yml'))
  expect(workflow).toMatchObject({
    on: { ...recipe.on, push: { branches: ['trunk'] } },
    concurrency: recipe.concurrency,
  })
  expect(stdout).toContain('FLY_PREVIEW_TOKEN')
  expect(stdout).not.toMatch(/OWNER|dockerignore/)
})

test("several apps get a manifest, without another stage's config", async () => {
  const { manifest, stdout } = await init(MONOREPO)
  expect(manifest.apps).toEqual({ shop: { config: 'apps/web/fly.toml' }, 'shop-api': { config: 'apps/api/fly.toml' } })
  expect(stdout).toMatch(/does not deploy apps\/web\/fly.staging.toml[^]*create org/)
})

test('it carries over the flags that it knows, lists the others, and names the job to delete', async () => {
  const { steps, stdout } = await init(MOVING)
  expect(steps[0].with).toEqual({
    config: 'deploy/fly.production.toml',
    context: '.',
    'build-args': 'COMMIT=${{ github.sha }}\nCHANNEL=stable\n',
    'fly-token': '${{ secrets.FLY_DEPLOY }}',
  })
  expect(stdout).toContain(`Delete the job deploy in ${OLD}.\n   Not carried over: --strategy canary, --ha=false.`)
})

test("several deploys' flags go into the manifest, and a lost test gate is named", async () => {
  const script =
    'cd apps/web && fly deploy --build-arg V=$GITHUB_SHA --build-secret NPM=${{ secrets.NPM }}\nfly deploy ../api -a api-eu -e A=1'
  const { manifest, steps, stdout, stderr } = await init({
    ...MONOREPO,
    [OLD]: oldWorkflow(script, { job: 'needs: test' }),
  })
  expect(manifest.apps).toEqual({
    shop: { config: 'apps/web/fly.toml', build: { args: { V: '${vars.V}' }, secrets: [{ NPM: 'NPM' }] } },
    'api-eu': { config: 'apps/api/fly.toml', needs: ['shop'], env: { A: '1' } },
  })
  expect(steps[0]).toMatchObject({ with: { vars: 'V=${{ github.sha }}\n' }, env: { NPM: '${{ secrets.NPM }}' } })
  expect([stdout, stderr]).toEqual([expect.stringContaining('It waits for test. The new job does not'), ''])
})

test("previews get no secret of production's, and the old job's other work is named", async () => {
  const script = 'npm test\nfly deploy --build-arg NPM=${{ secrets.NPM }}'
  const { steps, stdout } = await init(
    { ...SINGLE, [OLD]: oldWorkflow(script, { job: "if: github.ref == 'refs/heads/main'" }) },
    '--previews',
  )
  expect(steps.map((step) => step.with['build-args'])).toEqual(['NPM=${{ secrets.NPM }}\n', 'NPM=\n'])
  expect(stdout).toMatch(/Every merge to main will deploy shop[^]*runs other commands/)
})

const CALLER = '.github/workflows/ci.yml'
const calling = (job, on = 'push') =>
  `on: ${on}\njobs:\n  ship:\n    uses: ./${OLD}\n    ${job.replaceAll('\n', '\n    ')}\n`
const reusable = (run, job) =>
  oldWorkflow(run, { job, on: '{ workflow_call: { inputs: { app: { type: string }, mode: { default: lean } } } }' })

test("a reusable workflow is read with its caller's values, and the caller is the job to delete", async () => {
  const { steps, stdout } = await init({
    ...SINGLE,
    [CALLER]: calling('needs: test\nwith: { app: shop-eu }\nsecrets: { fly_deploy: "${{ secrets.LIVE }}" }'),
    [OLD]: reusable(
      "fly deploy -a ${{ inputs.app }} --build-arg M=${{inputs.MODE}} --build-arg K=${{ secrets.FLY_DEPLOY || 'x' }}",
    ),
  })
  expect(steps[0].with).toEqual({ app: 'shop-eu', 'build-args': 'M=lean\n', 'fly-token': '${{ secrets.LIVE }}' })
  expect(stdout).toMatch(/Delete the job ship in \S+ci.yml.\n.*Not carried over: --build-arg K=.*\n.*waits for test/)
  expect(stdout).not.toContain(OLD)
})

test('a secret that the caller does not pass is not carried over, and a lost token is named', async () => {
  const { steps, stdout } = await init({
    ...SINGLE,
    [CALLER]: calling('secrets: { OTHER: "${{ secrets.OTHER }}" }'),
    [OLD]: reusable('fly deploy -e KEY=${{ secrets.KEY }}'),
  })
  expect(steps[0].with).toEqual({ 'fly-token': '${{ secrets.FLY_API_TOKEN }}' })
  expect(stdout).toMatch(/Not carried over: -e KEY=\$\{\{ secrets.KEY.*\n.*works out its token as it runs/)
})

test('a call of a call is followed, and a job that waits for the deploy is named', async () => {
  const middle = '.github/workflows/middle.yml'
  const { steps, stdout } = await init({
    ...SINGLE,
    [CALLER]: `${calling('secrets: { FLY_DEPLOY: "${{ secrets.LIVE }}" }').replace(OLD, middle)}  tell: { needs: ship }\n`,
    [middle]: calling('secrets: inherit\nwith: { app: shop-eu, mode: }', 'workflow_call'),
    [OLD]: reusable('fly deploy -a ${{ inputs.app }} -e M=${{ inputs.mode }}'),
  })
  expect(steps[0].with).toEqual({ app: 'shop-eu', env: 'M=\n', 'fly-token': '${{ secrets.LIVE }}' })
  expect(stdout).toContain(`Delete the job ship in ${CALLER}.\n   Change the \`needs\` of tell,`)
  expect(stdout).not.toMatch(/middle.yml|Carry over/)
})

test.each([
  ['needs a job that always runs', { needed: 'always()' }],
  [
    'needs a job that skips some commits',
    { needed: "${{ !contains(github.event.head_commit.message, '[skip ci]') }}" },
  ],
  ['needs a job that skips drafts', { needed: '(github.event.pull_request.draft == false || vars.X) && !cancelled()' }],
  ["checks out a pull request's head or the push", { ref: '${{ github.event.pull_request.head.sha || github.sha }}' }],
  ['follows the tests', { on: '{ workflow_run: { workflows: [Tests], branches: [main] } }' }],
  [
    'follows the tests when they pass on the branch',
    {
      on: '{ pull_request: , workflow_run: { workflows: [Tests] } }',
      needed: `github.event_name == 'pull_request' || ${ENDED}.conclusion == 'success' && ${ENDED}.head_branch == 'main'`,
    },
  ],
  ['runs for a pattern', { on: "{ push: { branches: ['ma*'], tags: [v*] } }" }],
])('a job that %s is taken over', async (_, { needed = 'true', ref = '', on }) => {
  const workflow = oldWorkflow('fly deploy', { on, job: 'needs: a' }).replace(
    '@v4',
    `@v4\n        with: { ref: "${ref}" }`,
  )
  const files = {
    ...SINGLE,
    [CALLER]: 'name: Tests\non: push\njobs: { test: {} }',
    [OLD]: `${workflow}  a:\n    if: ${needed}\n`,
  }
  expect((await init(files)).stdout).toContain('Delete the job deploy')
})

const INVALID = [
  ['*missing', ':1: error: The alias *missing has no anchor'],
  ['&itself [*itself]', ': error: '],
  ["{ push: { branches: ['+x'] } }", ':1: error: "+x" in on.push.branches is not a pattern'],
  ['{ push: {}, push: {} }', ':1: error: The key push appears twice'],
]

test.each(INVALID)('a workflow with `on: %s` that has nothing to do with Fly is passed over', async (on) => {
  const run = await init({ ...SINGLE, [CALLER]: `on: ${on}`, [OLD]: oldWorkflow('fly deploy') })
  expect(run).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('Delete the job deploy') })
})

test('what is dropped is said: one of two deploys of an app, and the flags of a job that stays', async () => {
  const twice = await init({ ...SINGLE, [OLD]: oldWorkflow('fly deploy -e A=1\nfly deploy -e A=2') })
  expect(twice.stdout).toContain('fly.toml is deployed more than once, with different flags.')
  const left = await init({ ...SINGLE, [OLD]: oldWorkflow('fly deploy -a live', { on: 'release' }) }, '-c fly.toml')
  expect(left.stdout).toContain('Its app name, flags and token are not carried over')
})

test('fly-pr-review-apps becomes a preview step', async () => {
  const review = `on: pull_request
jobs:
  review:
    env: { FLY_API_TOKEN: '\${{ secrets.REVIEW }}', FLY_ORG: reviews }
    steps: [{ uses: superfly/fly-pr-review-apps@1.5.0, with: { secrets: 'KEY=\${{ secrets.TEST_KEY }}', postgres: db } }]`
  const { steps, stdout } = await init({ ...SINGLE, [OLD]: review })
  expect(steps[1]).toMatchObject({
    with: { mode: 'preview', secrets: 'KEY', 'fly-token': '${{ secrets.REVIEW }}' },
    env: { KEY: '${{ secrets.TEST_KEY }}', FLY_ORG: 'reviews' },
  })
  expect(stdout).toMatch(/Delete the job review.*\n.*Not carried over: postgres/)
})

test.each([
  ['no config', {}, 'There is no fly.toml'],
  [
    'an app that tags deploy',
    { ...SINGLE, [OLD]: oldWorkflow('fly deploy', { on: '{ push: { tags: [v*] } }' }) },
    'may not run on every push',
  ],
  ...["github.ref != 'refs/heads/main'", "github.event_name == 'workflow_dispatch'"].map((condition) => [
    condition,
    { ...SINGLE, [OLD]: oldWorkflow('fly deploy', { job: `if: ${condition}` }) },
    'may not run',
  ]),
  [
    'an environment',
    { ...SINGLE, [OLD]: oldWorkflow('fly deploy', { job: 'environment: live' }) },
    'wait for a person',
  ],
  ...[
    ['a caller that pull requests start', calling('secrets: inherit', 'pull_request'), '', 'ship in .github'],
    ['a called job with an environment', calling('with: { app: a }'), 'environment: live', 'wait for a person'],
    ['a called job with a condition', calling('with: { app: a }'), "if: inputs.mode == 'x'", 'may not run'],
    ['a caller with a matrix', calling('with: { app: "${{ matrix.app }}" }'), '', 'as it runs'],
  ].map(([name, caller, job, message]) => [
    name,
    { ...SINGLE, [CALLER]: caller, [OLD]: reusable('fly deploy -a ${{ inputs.app }}', job) },
    message,
  ]),
  ...["inputs['app']", "format('shop-{0}', inputs.app)", 'fromJSON(toJSON(matrix)).app'].map((expression) => [
    expression,
    { ...SINGLE, [CALLER]: calling('with: { app: a }'), [OLD]: reusable(`fly deploy -a \${{ ${expression} }}`) },
    'as it runs',
  ]),
  ...[
    ["if: startsWith(github.ref, 'refs/tags/')", 'may not run'],
    ['environment: live', 'wait for a person'],
  ].map(([gate, message]) => [
    `a job that it waits for, through another, with ${gate}`,
    { ...SINGLE, [OLD]: `${oldWorkflow('fly deploy', { job: 'needs: a' })}  a: { needs: [b] }\n  b:\n    ${gate}\n` },
    message,
  ]),
  ...['ref: production', 'ref: production, path: .', 'repository: acme/other'].map((input) => [
    `a checkout of ${input}`,
    { ...SINGLE, [OLD]: oldWorkflow('fly deploy').replace('@v4', `@v4\n        with: { ${input} }`) },
    'checks out another branch or repository',
  ]),
  [
    'a call that also has a deploy which must stay',
    {
      ...SINGLE,
      [CALLER]: calling('secrets: inherit'),
      [OLD]: `${reusable('fly deploy -a staging')}  live: { environment: live, steps: [run: fly deploy] }\n`,
    },
    'wait for a person',
  ],
  [
    'a call of a script',
    { ...SINGLE, [CALLER]: calling(''), [OLD]: reusable('make deploy') },
    `error: ${OLD} uses Fly`,
  ],
  ...[
    '{ push: { tags-ignore: [old] } }',
    "{ push: { branches: ['**', '!main'] } }",
    "{ push: { branches-ignore: ['m*'] } }",
    '{ workflow_run: { workflows: [Release] } }',
  ].map((on) => [
    on,
    { ...SINGLE, [CALLER]: 'name: Release\non: { push: { tags: [v*] } }', [OLD]: oldWorkflow('fly deploy', { on }) },
    'may not run',
  ]),
  ...[
    "github.ref_type == 'tag' && (a || github.event_name == 'push' || b)",
    "${{ !(github.event_name == 'push') }}",
  ].map((condition) => [
    condition,
    { ...SINGLE, [OLD]: oldWorkflow('fly deploy', { job: `if: ${condition}` }) },
    'may not run',
  ]),
  ...[
    ['{ workflow_run: { workflows: [Tests] } }', "github.event_name == 'push'"],
    ['{ workflow_run: { workflows: [Tests] } }', "github.event_name != 'workflow_run'"],
    ['push', `${ENDED}.conclusion == 'success'`],
    [
      '{ push: , workflow_run: { workflows: [Tests] } }',
      `github.event_name == 'push' && ${ENDED}.conclusion == 'success'`,
    ],
  ].map(([on, condition]) => [
    `${condition} under ${on}`,
    {
      ...SINGLE,
      [CALLER]: 'name: Tests\non: push\njobs: { test: {} }',
      [OLD]: oldWorkflow('fly deploy', { on, job: `if: ${condition}` }),
    },
    'may not run',
  ]),
  ...INVALID.map(([on, message]) => [
    `on: ${on}`,
    { ...SINGLE, [OLD]: oldWorkflow('fly deploy', { on }) },
    `${OLD}${message}`,
  ]),
  [
    'a gate in a workflow that an earlier job calls',
    {
      ...SINGLE,
      [CALLER]: 'on: workflow_call\njobs: { ask: { environment: live } }',
      [OLD]: `${oldWorkflow('fly deploy', { job: 'needs: gate' })}  gate: { uses: ./${CALLER} }\n`,
    },
    'wait for a person',
  ],
  ['a checkout by git', { ...SINGLE, [OLD]: oldWorkflow('git checkout live && fly deploy') }, 'another branch'],
  [
    'an app that an earlier step names',
    {
      ...SINGLE,
      [OLD]: oldWorkflow('fly deploy -a $CHANNEL').replace(
        'steps:',
        'steps:\n      - run: echo CHANNEL=x >> $GITHUB_ENV',
      ),
    },
    'as it runs',
  ],
  [
    'a config that is missing',
    { ...SINGLE, [OLD]: oldWorkflow('fly deploy -c a.toml') },
    'deploys a.toml, which is not',
  ],
  [
    "an action of the repository's own",
    {
      ...SINGLE,
      'ship/action.yml': 'run: flyctl deploy',
      [OLD]: 'on: release\njobs: { a: { steps: [uses: ./ship] } }',
    },
    'cannot read',
  ],
  ...['uses: acme/all/.github/workflows/fly-deploy.yml@v1', 'steps: [run: ./scripts/fly-deploy.sh]'].map((job) => [
    job,
    { ...SINGLE, [OLD]: `on: release\njobs: { a: { ${job} } }` },
    'cannot read',
  ]),
  ['a script', { ...SINGLE, [OLD]: oldWorkflow('make deploy') }, 'cannot read'],
  ...[
    '(cd api && fly deploy)',
    'pushd api\nfly deploy',
    'if true; then\nfly deploy\nfi',
    'FLY_APP=$(name) fly deploy',
    '[[ $A == b ]] &&\nfly deploy',
    'changed && fly deploy || echo skipped',
    'unchanged || fly deploy',
    'cp fly.staging.toml fly.toml\nfly deploy',
    "sed -E -i 's/a/b/' fly.toml\nfly deploy",
    'sed --in-place s/a/b/ fly.toml\nfly deploy',
    'envsubst < template > fly.toml\nfly deploy',
    'fly deploy -a shop-${{ github.ref_name }}',
  ].map((script) => [script, { ...SINGLE, [OLD]: oldWorkflow(script) }, 'as it runs']),
  ['an app that a matrix names', { ...SINGLE, [OLD]: oldWorkflow('fly deploy -a ${{ matrix.app }}') }, 'as it runs'],
  ['two configs of one app', { ...SINGLE, 'copy/fly.toml': SINGLE['fly.toml'] }, 'both name the app shop'],
  ['a file in the way', { ...MONOREPO, '.github/workflows/flyplan.yml': 'mine: true' }, 'would overwrite'],
])('with %s it writes nothing, and says why', async (_, files, message) => {
  const cwd = scratch(files)
  expect(await flyplan('init', { cwd })).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
  expect(existsSync(path.join(cwd, 'flyplan.yml'))).toBe(false)
})

test.each([
  ['fly deploy --build-arg "A=$(git rev-parse HEAD)" > log', { unknown: ['--build-arg A=$(git rev-parse HEAD)'] }],
  ['fly deploy -ashop -e=A=1', { app: 'shop', env: { A: '1' } }],
  [
    'fly deploy -e A=${{ github.event.workflow_run.head_sha }} -e B=${{ github.event.workflow_run.id }}',
    { env: { A: '${{ github.sha }}' }, unknown: ['-e B=${{ github.event.workflow_run.id }}'] },
  ],
  ['fly apps create a || true\nnpm test && fly deploy\ncurl a | grep ok', { isUnclear: false }],
  ['FLY_APP=staging flyctl deploy', { app: 'staging' }],
  ['FLY_API_TOKEN=${{ secrets.LIVE }} fly deploy', { token: '${{ secrets.LIVE }}' }],
  ['FLY_API_TOKEN=other fly deploy -t $(cat token)', { hasUnknownToken: true }],
  [
    '# was: build && fly deploy -a shop\nfly deploy -e "A=a > b #1" -a staging',
    { app: 'staging', env: { A: 'a > b #1' } },
  ],
  ['flyctl deploy --detach web --app=shop # ships', { folder: 'web', app: 'shop', unknown: ['--detach'] }],
  ["npm test && flyctl deploy -e 'A=b;c' -e B=${{ vars.B || 'x' }}", { env: { A: 'b;c', B: "${{ vars.B || 'x' }}" } }],
])('%s is read as a shell would', (script, flags) => {
  expect(deploysIn(script, {}).deploys).toMatchObject([{ flags }])
})
