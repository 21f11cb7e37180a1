/** The inputs that let one app do without a manifest, through the built Action, the command line and the library. */
import { createServer } from 'node:http'
import { once } from 'node:events'
import { plan } from '../../src/index.ts'
import { startProject } from '../support/project.js'
import { afterTest } from '../support/scratch.js'
import { DOCS, manifest, teamIn, toml } from './team.js'

const BUILT = toml().replace(/image = .*/, '')
const FILES = { 'deploy/fly.toml': BUILT, 'docker/Web.dockerfile': 'FROM scratch\nCOPY . .', 'web/index.html': 'one' }
const INPUTS = {
  config: 'deploy/fly.toml',
  context: 'web',
  dockerfile: './docker/Web.dockerfile',
  secrets: '["KEY", "OTHER"]',
}
const env = { KEY: 'the-first-value', OTHER: 'another-value' }

test('`secrets`, `context`, `dockerfile` and `verify` deploy a lone fly.toml, and `url` says where', async () => {
  const team = teamIn(await startProject())
  const asked = []
  const server = createServer((request, response) => response.end(String(asked.push(request.url))))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  afterTest(() => server.close().closeAllConnections())
  const inputs = { ...INPUTS, verify: `http://127.0.0.1:${server.address().port}/health?of=db,cache` }

  const pull = await team.propose(FILES, inputs)
  expect(team.comments(pull)[0]).toMatch(
    /create secret KEY[^]*context web, config deploy\/fly.toml, Dockerfile docker\/Web.dockerfile/,
  )
  const merged = await team.run(team.repository.merge(pull), inputs, { env })
  expect(merged.outputs).toMatchObject({ result: 'applied', url: 'https://shop.fly.dev' })
  expect([team.fly.apps.get('shop').secrets.get('OTHER').value, asked]).toEqual([env.OTHER, ['/health?of=db,cache']])
  expect((await team.run(team.repository.push(DOCS), inputs, { env })).result).toBe('unchanged')
  const missing = await team.run(team.repository.push({ 'web/index.html': 'two' }), inputs, { env: { KEY: env.KEY } })
  expect(missing).toMatchObject({
    passed: false,
    writes: [],
    log: expect.stringContaining('variable OTHER, which is not set'),
  })

  // An image is never offered as the way to keep a hand deploy, since naming one would stop every later build.
  await team.byHand((config) => (config.image = 'acme/hotfix:1'))
  const { summary } = await team.run(team.repository.push(DOCS), inputs, { env })
  expect(/To keep the manual change[^]*?```text\n([^]*?)```/.exec(summary)[1]).toMatch(/^# Merge the source.*\n$/)
})

test.each([
  ['secrets', 'KEY\nOTHER=private-words', 'Line 2 of the `secrets` input is not the name of a variable'],
  ['secrets', 'KEY: private-words', 'Line 1 of the `secrets` input'],
  ['secrets', 'sk_private_words', 'Entry 1 of the `secrets` input looks like a value'],
  ['verify', 'private-words', 'Entry 1 of `verify` is not a URL'],
  ['context', '../elsewhere', 'outside the repository'],
])('a bad `%s` is refused, and not repeated: %j', async (name, value, message) => {
  const team = teamIn(await startProject(), env)
  const run = await team.run(team.repository.push(FILES), { ...INPUTS, [name]: value })
  expect(run).toMatchObject({ passed: false, writes: [], log: expect.stringContaining(message) })
  expect(run.log + run.summary).not.toMatch(/private.words/)
})

test('the flags and the options mean the same, from the working directory, and over a manifest too', async () => {
  const project = await startProject({ ...FILES, '.git/HEAD': '', 'deploy/flyplan.yml': manifest('secrets: [OTHER]') })
  const cwd = `${project.folder}/deploy`
  const flags = ['--context', '../web', '--dockerfile', '../docker/Web.dockerfile', '--secret', 'KEY']
  const { stdout } = await project.cli(['plan', ...flags], { cwd })
  expect(stdout).toMatch(/secret KEY[^]*secret OTHER[^]*context web, config deploy\/fly.toml, Dockerfile docker\/Web/)
  const options = { cwd, processEnv: project.server.env, context: '../web', dockerfile: '../docker/Web.dockerfile' }
  expect(await plan({ ...options, secrets: ['KEY'] })).toEqual(await project.plan(flags, { cwd }))
  await expect(plan({ ...options, secrets: ['KEY=private-words'] })).rejects.toThrow(
    /^(?!.*private-words).*not the name/,
  )
})
