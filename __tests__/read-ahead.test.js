/** A large plan's first requests go out while its files are being read. */
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { setImmediate } from 'node:timers/promises'
import { runPipeline } from '../src/engine/pipeline.ts'
import { systemServices } from '../src/engine/system.ts'
import { Reset } from '../src/sandbox/http.ts'
import { afterTest, scratch } from './support/scratch.js'
import { simulate } from './support/simulation.js'

const NAMES = Array.from({ length: 12 }, (_, index) => `app-${index}`)
const toml = (more = '') =>
  `primary_region = "ams"\n[build]\nimage = "acme/shop:1"\n[http_service]\ninternal_port = 8080\n${more}`
const FILES = {
  'flyplan.yml': `apps:\n${NAMES.map((name) => `  ${name}: { config: ${name}/fly.toml }\n`).join('')}`,
  ...Object.fromEntries(NAMES.map((name) => [`${name}/fly.toml`, toml()])),
}
const LAST = `${NAMES.at(-1)}/fly.toml`
const pathsOf = ({ exchanges }) => exchanges.map(({ request }) => request.path).filter((path) => path !== '/graphql')

async function deployed() {
  const world = simulate()
  await world.deploy(FILES)
  await world.pass()
  return world
}

test('the last file is read after the first request, and no request is made twice or waits for another', async () => {
  const { plan, write } = await deployed()
  const transport = (send) => (request) => {
    write({ [LAST]: toml('[env]\nLATE = "yes"') })
    return send(request)
  }
  const planned = await plan({}, { transport })
  expect(planned.changes.map(({ unit }) => unit)).toEqual([NAMES.at(-1)])

  write({ [LAST]: toml() })
  const empty = await plan()
  expect([empty.result, pathsOf(empty).length, new Set(pathsOf(empty)).size]).toEqual(['unchanged', 60, 60])
  const lastRead = empty.exchanges.findLastIndex(({ request }) => request.method === 'GET')
  expect(empty.exchanges[lastRead].at).toBe(empty.exchanges[0].at)
})

test('an early request that fails is sent again', async () => {
  const { plan, sandbox } = await deployed()
  let failures = 3
  sandbox.intercept((_, pass) => (failures-- > 0 ? Promise.reject(new Reset()) : pass()))
  expect(await plan()).toMatchObject({ errors: '', result: 'unchanged' })
})

test('an error in a file is reported, and ends the requests that are under way', async () => {
  const { plan } = simulate({ ...FILES, [LAST]: 'primary_region =' })
  const signals = []
  const transport = () => (request) => new Promise(() => signals.push(request.signal))
  expect((await plan({}, { transport })).errors).toContain(`${LAST}:1`)
  expect(signals.map(({ aborted }) => aborted)).toEqual(Array(60).fill(true))
})

test('an apply, a plan of a few apps, and a run with no token ask nothing early', async () => {
  const { plan, apply } = simulate({ ...FILES, [LAST]: 'primary_region =' })
  const runs = [await apply(), await plan({ only: ['app-0'] }), await plan({}, { env: { FLY_API_TOKEN: '' } })]
  expect(runs.map(({ result, exchanges }) => [result, exchanges])).toEqual(Array(3).fill(['failed', []]))
})

test.each(['FLY_FLAPS_BASE_URL', 'HTTPS_PROXY'])(
  'nor is a connection left to a server that never answers, at %s',
  async (name) => {
    const server = createServer((socket) => socket.on('error', () => {}).resume())
    await once(server.listen(0, '127.0.0.1'), 'listening')
    afterTest(() => server.close())
    const address = `127.0.0.1:${server.address().port}`
    const env = {
      FLY_API_TOKEN: 'token',
      FLY_FLAPS_BASE_URL: 'https://fly.invalid',
      [name]: name === 'HTTPS_PROXY' ? `http://${address}` : `https://${address}`,
    }
    const cwd = scratch({ ...FILES, [LAST]: 'primary_region =' })
    const services = systemServices({ cwd, env, signal: new AbortController().signal, log: () => {} })
    const sockets = []
    const onSocket = ({ socket }) => sockets.push(socket)
    subscribe('net.client.socket', onSocket)
    afterTest(() => unsubscribe('net.client.socket', onSocket))

    await runPipeline(services, { mode: 'plan', settings: {} })
    await setImmediate()
    expect(sockets.map(({ destroyed }) => destroyed)).toEqual(Array(60).fill(true))
  },
)
