/** The workflows of docs/recipes.md, under act. */
import { act } from '../support/act.js'
import { read } from '../support/docs.js'
import { startProject } from '../support/project.js'
import { scratch } from '../support/scratch.js'

const CONFIG = { 'fly.toml': read('examples/recipes/fly.toml') }

async function recipe(name) {
  const project = await startProject()
  const workflow = read(`examples/recipes/.github/workflows/${name}.yml`)
  expect(read('docs/recipes.md')).toContain(workflow)
  const secrets = { FLY_STAGING_TOKEN: project.server.env.FLY_API_TOKEN }
  const run = async (trigger, more) => {
    const { code, output } = await act(project, trigger, { workflow, secrets, ...more })
    if (code !== 0) throw new Error(output)
    return output
  }
  const deployed = () => ['shop-staging', 'shop'].filter((app) => project.fly.apps.has(app))
  return {
    ...project,
    run,
    deployed,
    comments: (pull) => project.sandbox.github.commentsOn(pull).map(({ body }) => body),
  }
}

test('deploy after the tests pass', async () => {
  const { repository, run, deployed } = await recipe('after-tests')
  // act plays actions/checkout itself only when it has no `ref`, and cannot fetch it here. This one copies the commit.
  const checkout = scratch({
    'action.yml': `name: checkout
description: Copies a folder
inputs: { ref: { description: A commit } }
runs:
  using: composite
  steps: [{ shell: bash, run: 'cp -r "$COMMITS/\${REF:-$GITHUB_SHA}/." .', env: { REF: '\${{ inputs.ref }}' } }]
`,
  })
  const commits = scratch()
  const withCheckout = async (trigger) => {
    await repository.checkOut(trigger.sha, `${commits}/${trigger.sha}`)
    return run(trigger, { env: { COMMITS: commits }, args: ['--local-repository', `actions/checkout@v6=${checkout}`] })
  }
  const pull = repository.openPull(CONFIG)
  await withCheckout(repository.pullEvent(pull))
  const push = repository.merge(pull)
  await withCheckout(repository.workflowRun(push, 'failure'))
  expect(deployed()).toEqual([])
  expect(await withCheckout(repository.workflowRun(push))).toContain('result=applied')
  expect(deployed()).toEqual(['shop'])
})

test('dev to staging, and main to production', async () => {
  const { repository, run, deployed, comments } = await recipe('staging')
  repository.branches.set('dev', repository.head)
  const pull = repository.openPull(CONFIG, { base: 'dev' })
  await run(repository.pullEvent(pull))
  expect(comments(pull)).toEqual([expect.stringContaining('This changes `shop-staging`')])
  await run(repository.merge(pull))
  expect(deployed()).toEqual(['shop-staging'])

  const promotion = repository.openPull({}, { from: 'dev' })
  await run(repository.pullEvent(promotion))
  expect(comments(promotion)).toEqual([expect.stringContaining('This changes `shop`')])
  await run(repository.merge(promotion), { secrets: { FLY_STAGING_TOKEN: 'expired' } })
  expect(deployed()).toEqual(['shop-staging', 'shop'])
})

test('production on tags', async () => {
  const { repository, run, deployed, comments } = await recipe('tags')
  const pull = repository.openPull(CONFIG)
  await run(repository.pullEvent(pull))
  repository.merge(pull)
  await run(repository.pushTag('v1.0.0'))
  expect([deployed(), comments(pull)[1]]).toEqual([['shop'], expect.stringContaining('the tag `v1.0.0`')])
})

test('a manual deploy to production', async () => {
  const { repository, run, deployed } = await recipe('manual')
  const pull = repository.openPull(CONFIG)
  await run(repository.pullEvent(pull))
  repository.merge(pull)
  expect(await run(repository.trigger('workflow_dispatch'))).toContain('url=https://shop.fly.dev')
  expect(deployed()).toEqual(['shop'])
})
