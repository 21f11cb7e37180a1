/** An incident from end to end under act, with the workflows of the docs. */
import { act } from '../support/act.js'
import { read } from '../support/docs.js'
import { startProject } from '../support/project.js'

const [DEPLOY, ROLLBACK] = ['promote', 'rollback'].map((name) => read(`examples/recipes/.github/workflows/${name}.yml`))
const FILES = {
  'fly.toml': 'app = "shop"\nprimary_region = "ams"\n[http_service]\ninternal_port = 3000\n',
  Dockerfile: 'FROM node:24\nCOPY . .\n',
  '.dockerignore': '*.md\n.github\n',
  'server.js': 'good',
}

test('one digest goes to staging and production; a rollback holds through a docs merge, until the fix', async () => {
  expect([read('docs/images.md').includes(DEPLOY), read('docs/incidents.md').includes(ROLLBACK)]).toEqual([true, true])
  const project = await startProject()
  const { fly, repository, sandbox } = project
  const digests = (app) => [...new Set(fly.machinesOf(app).map(({ imageRef }) => imageRef.digest))]
  const ship = async (change) => {
    const pull = repository.openPull(change)
    expect(await act(project, repository.pullEvent(pull, 'opened'), { workflow: DEPLOY })).toMatchObject({ code: 0 })
    const plans = sandbox.github.commentsOn(pull).map(({ body }) => body)
    return { ...(await act(project, repository.merge(pull), { workflow: DEPLOY })), plan: plans.at(-1) }
  }

  expect(await ship(FILES)).toMatchObject({ code: 0 })
  const good = digests('shop')
  expect([digests('shop-staging'), fly.registry.builds.length]).toEqual([good, 1])

  expect(await ship({ 'server.js': 'bad, and passes its checks' })).toMatchObject({ code: 0 })
  expect(digests('shop')).not.toEqual(good)
  const badCommit = repository.head

  const secrets = { FLY_API_TOKEN: fly.token({ orgs: ['personal'], app: 'shop' }) }
  const dispatch = repository.trigger('workflow_dispatch', { inputs: { to: '' } })
  expect(await act(project, dispatch, { workflow: ROLLBACK, secrets })).toMatchObject({
    code: 0,
    output: expect.stringContaining('Rolled shop back'),
  })
  expect(digests('shop')).toEqual(good)

  const docs = await ship({ 'README.md': 'Words.' })
  expect(docs).toMatchObject({ code: 1, output: expect.stringContaining('a rollback is in force') })
  expect(digests('shop')).toEqual(good)

  const fix = await ship({ 'server.js': 'fixed' })
  expect(fix).toMatchObject({ code: 0, plan: expect.stringMatching(`ends a rollback.*${badCommit.slice(0, 7)}`) })
  expect([digests('shop'), fly.registry.builds.length]).toEqual([digests('shop-staging'), 3])
}, 600_000)
