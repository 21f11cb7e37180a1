import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import path from 'node:path'
import { webApp } from '../support/configs.js'
import { BUILD, startProject } from '../support/project.js'
import { afterTest } from '../support/scratch.js'
import { simulate } from '../support/simulation.js'

const withForwards = (forwards) => ({
  'fly.toml': webApp(),
  'flyplan.yml': `apps: { shop: { config: fly.toml } }\ntunnel:\n  forwards:\n    ${forwards}\n`,
})

async function takePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  afterTest(() => server.close())
  return { port: server.address().port, free: () => once(server.close(), 'close') }
}

test.each([
  ['5432: shop-db.internal', 'is not HOST:PORT'],
  ['5432: 5432', 'is not HOST:PORT'],
  ['5432: http://shop.internal:80', 'is not HOST:PORT'],
  ['5432: shop-db:5432', "does not lead into Fly's private network"],
  ['5432: example.com:5432', "does not lead into Fly's private network"],
  ['5432: "[::1]:5432"', "does not lead into Fly's private network"],
  ['5432: shop db.internal:5432', "does not lead into Fly's private network"],
  ['5432: shop-db.internal:70000', '"70000" where a port belongs'],
  ['0: shop-db.internal:5432', '"0" where a port belongs'],
  ['db: shop-db.internal:5432', '"db" where a port belongs'],
])('the forward `%s` is refused on its line', async (forward, message) => {
  const { errors, exchanges } = await simulate(withForwards(forward)).plan()
  expect(errors).toMatch(/^flyplan\.yml:4: error: /)
  expect(errors).toContain(message)
  expect(exchanges).toEqual([])
})

test('a port that is taken stops the run before any peer is made', async () => {
  const { port } = await takePort()
  const files = withForwards(`${port}: shop-db.internal:5432`)
  const project = await startProject(files)
  const message = `Could not forward 127.0.0.1:${port} to shop-db.internal:5432: the port is in use.`
  expect(await project.apply()).toMatchObject({ code: 1, stderr: expect.stringContaining(message), writes: [] })
  expect(await project.action(project.repository.push(files))).toMatchObject({
    code: 1,
    log: expect.stringContaining(message),
    writes: [],
  })
})

test('a read-only token plans without the forwards, and says so', async () => {
  const { port, free } = await takePort()
  await free()
  const { fly, plan, apply } = simulate(withForwards(`${port}: shop-db.internal:5432`))
  const env = { FLY_API_TOKEN: fly.token({ orgs: ['personal'], readOnly: true }) }
  expect(await plan({}, { env })).toMatchObject({
    result: 'planned',
    warnings: expect.arrayContaining([expect.objectContaining({ message: expect.stringContaining('are not open') })]),
  })
  expect((await apply({}, { env })).errors).toContain('The token may not open a tunnel into personal.')
})

test("a fork's pull request opens no tunnel", async () => {
  const { repository, action } = simulate()
  const pull = repository.openPull(withForwards('5432: shop-db.internal:5432'), { source: 'stranger/shop' })
  expect(await action(repository.pullEvent(pull), {}, { env: { FLY_API_TOKEN: '' } })).toMatchObject({ passed: true })
})

test.each([
  ['tunnel', 'There is nothing to forward.'],
  ['tunnel 5432', '"5432" is not PORT:HOST:PORT.'],
  ['tunnel shop-db.internal:5432', 'is not PORT:HOST:PORT.'],
  ['tunnel -c none.yml 0:shop-db.internal:5432', 'There is no config file'],
])('flyplan %s says what is wrong', async (args, message) => {
  const { cli } = await startProject()
  expect(await cli(args)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(message) })
})

describe('mode: setup', () => {
  const setUp = async (files) => {
    const { action, repository } = await startProject()
    return action(repository.push(files), { mode: 'setup' })
  }

  test.each([
    ['no config', { 'README.md': 'hello' }],
    ['a fly.toml that flyplan refuses', { 'fly.toml': 'app = [' }],
  ])('gives flyctl with %s', async (_, files) => {
    expect(await setUp(files)).toMatchObject({
      code: 0,
      outputs: { result: 'unchanged' },
      paths: [expect.stringContaining('flyctl')],
      writes: [],
    })
  })

  test('fails on a manifest that it cannot read, whose pins and forwards would be lost', async () => {
    expect(await setUp({ 'flyplan.yml': 'tunel: {}' })).toMatchObject({
      code: 1,
      outputs: { result: 'failed' },
      log: expect.stringContaining('Did you mean tunnel?'),
    })
  })
})

test.each(['action.js', 'post.js', 'cli.js', 'index.js'])('%s loads nothing of the tunnel at start-up', (entry) => {
  const loadedBy = (file, seen = new Map()) => {
    const source = readFileSync(file, 'utf8')
    seen.set(file, source)
    for (const [, next] of source.matchAll(/(?:from|import)\s*"(\.[^"]+\.js)"/g)) {
      const imported = path.join(path.dirname(file), next.replaceAll('\\\n', ''))
      if (!seen.has(imported)) loadedBy(imported, seen)
    }
    return [...seen.values()].join('').replaceAll('\\\n', '')
  }
  expect(loadedBy(path.join(BUILD, 'forwarder.js')).includes('Noise_IKpsk2')).toBe(true)
  expect(/Noise_IKpsk2|TunnelAddPeer/.test(loadedBy(path.join(BUILD, entry)))).toBe(false)
})
