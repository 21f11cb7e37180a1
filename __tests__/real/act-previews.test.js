/** The workflow of docs/previews.md under act, for a web app, a worker and a database machine. */
import { parse } from 'yaml'
import { previewsIn, SECRETS, stack } from '../preview/support.js'
import { act } from '../support/act.js'
import { read } from '../support/docs.js'
import { startProject } from '../support/project.js'
import { writesIn } from '../support/simulation.js'
import { endState } from '../support/sweep.js'

const workflow = read('examples/recipes/.github/workflows/previews.yml')

test('open, push, close, reopen and merge', async () => {
  expect(read('docs/previews.md')).toContain(workflow)
  const project = await startProject()
  const { fly, repository, sandbox } = project
  const token = fly.token({ orgs: ['personal'] })
  const secrets = {
    FLY_PREVIEW_TOKEN: token,
    DATABASE_URL: 'production-url',
    PREVIEW_DATABASE_URL: SECRETS.DATABASE_URL,
  }
  const run = async (trigger) => {
    const { code, output } = await act(project, trigger, { workflow, secrets })
    if (code !== 0) throw new Error(output)
  }
  const base = repository.push(stack())
  await project.action(base, { unreviewed: 'all' }, { env: { DATABASE_URL: secrets.DATABASE_URL } })
  const before = endState(fly)
  const imageOf = (app) => fly.machinesOf(app)[0].config.image.split('@')[0]

  const pull = repository.openPull(stack('', { image: 'acme/shop:2' }))
  await run(repository.pullEvent(pull, 'opened'))
  expect(previewsIn(fly)).toEqual(['shop-db-pr-1', 'shop-pr-1', 'shop-worker-pr-1'])
  repository.pushToPull(pull, stack('', { image: 'acme/shop:3' }))
  await run(repository.pullEvent(pull, 'synchronize'))
  expect(imageOf('shop-pr-1')).toBe('acme/shop:3')

  repository.pull(pull).isClosed = true
  await run(repository.pullEvent(pull, 'closed'))
  expect(endState(fly)).toEqual(before)
  repository.pull(pull).isClosed = false
  await run(repository.pullEvent(pull, 'reopened'))
  expect(previewsIn(fly)).toHaveLength(3)

  const push = repository.merge(pull)
  await run(repository.pullEvent(pull, 'closed'))
  expect(endState(fly)).toEqual(before)
  await run(push)
  await run(repository.trigger('schedule', { schedule: '17 4 * * *' }))
  expect([imageOf('shop'), previewsIn(fly)]).toEqual(['acme/shop:3', []])

  const ofPreviews = writesIn(sandbox.exchanges.filter(({ request }) => request.headers.authorization === token))
  expect(ofPreviews.length).toBeGreaterThan(20)
  expect(ofPreviews.filter((write) => !/-pr-1|\/v1\/apps$|graphql/.test(write))).toEqual([])
  expect(sandbox.github.commentsOn(pull).filter(({ body }) => body.includes('flyplan preview'))).toHaveLength(1)
}, 900_000)

// act has no concurrency, but it does evaluate the key.
test("a merged pull request's closing run, the deploy and the sweep each have a group of their own", async () => {
  const project = await startProject()
  const { repository } = project
  const pull = repository.openPull({ 'README.md': 'Words.' })
  const push = repository.merge(pull)
  const closed = repository.pullEvent(pull, 'closed')
  const { on, concurrency } = parse(workflow)
  const echo = JSON.stringify({
    on,
    jobs: { key: { 'runs-on': 'ubuntu-latest', steps: [{ run: `echo "<${concurrency}>"` }] } },
  })
  const keys = []
  for (const trigger of [closed, push, repository.trigger('schedule', { schedule: '17 4 * * *' })])
    keys.push(/\| <(.*)>/.exec((await act(project, trigger, { workflow: echo })).output)?.[1])
  expect([closed.ref, ...keys]).toEqual([push.ref, 'flyplan-1', 'flyplan-refs/heads/main', 'flyplan-17 4 * * *'])
})
