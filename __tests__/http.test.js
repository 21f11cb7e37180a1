import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { agentsFor } from '../src/http/agents.ts'
import { proxyFor } from '../src/http/proxy.ts'
import { httpTransport } from '../src/http/transport.ts'
import { authorization } from '../src/targets/fly/api/token.ts'
import { afterTest } from './support/scratch.js'

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  afterTest(() => server.close().closeAllConnections())
  return server.address().port
}

const get = (url, { env = {}, timeoutMs = 60_000, signal } = {}) =>
  httpTransport(agentsFor(env))({ method: 'GET', url, headers: {}, timeoutMs, signal })

test('a server that stalls, before or in its body, meets a deadline', async () => {
  const port = await listen(createServer((request, response) => request.url === '/body' && response.write('{')))
  for (const path of ['/head', '/body'])
    await expect(get(`http://127.0.0.1:${port}${path}`, { timeoutMs: 200 })).rejects.toThrow('no reply in 0.2s')
})

test('a cancellation ends a request under way', async () => {
  const cancel = new AbortController()
  const port = await listen(createServer(() => cancel.abort()))
  await expect(get(`http://127.0.0.1:${port}`, { signal: cancel.signal })).rejects.toThrow('cancelled')
})

test('a request goes through the proxy', async () => {
  const port = await listen(
    createServer((request, response) => response.writeHead(200, { connection: 'close' }).end(request.headers.host)),
  )
  const proxy = createServer().on('connect', (_, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    socket.pipe(connect(port, '127.0.0.1')).pipe(socket)
  })
  const env = { HTTP_PROXY: `127.0.0.1:${await listen(proxy)}` }
  expect((await get('http://fly.invalid/', { env })).body).toBe('fly.invalid')
})

test.each([
  ['https://api.example.com', { HTTPS_PROXY: 'http://p:1' }, 'http://p:1'],
  ['https://api.example.com', { http_proxy: 'http://p:1' }, undefined],
  ['https://api.example.com', { https_proxy: 'p:1', NO_PROXY: 'a, .example.com' }, undefined],
  ['https://api.example.com', { https_proxy: 'p:1', no_proxy: 'example.com:443' }, undefined],
  ['https://api.example.com', { https_proxy: 'p:1', no_proxy: 'ample.com,example.com:80' }, 'http://p:1'],
  ['http://127.0.0.1:9', { http_proxy: 'p:1' }, undefined],
])('%s with %j uses the proxy %s', (url, env, proxy) => {
  expect(proxyFor(new URL(url), env)).toBe(proxy)
})

test.each([
  ['FlyV1 fm2_a,fm2_b', 'FlyV1 fm2_a,fm2_b', 'FlyV1 fm2_a,fm2_b'],
  [' bearer FlyV1 fo1_u,fm1r_a\n', 'FlyV1 fm1r_a', 'FlyV1 fm1r_a,fo1_u'],
  ['fo1_u', 'Bearer fo1_u', 'Bearer fo1_u'],
])('the token %j is sent as Fly expects', (token, rest, graphql) => {
  expect(authorization(token)).toEqual({ rest, graphql })
})
