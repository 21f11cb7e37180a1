import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect, createServer as createTcpServer } from 'node:net'
import { Duplex } from 'node:stream'
import { text } from 'node:stream/consumers'
import { setImmediate } from 'node:timers/promises'
import { Agents, agentsFor } from '../src/http/agents.ts'
import { dialDirectly } from '../src/http/connect.ts'
import { proxyFor } from '../src/http/proxy.ts'
import { NetworkError } from '../src/http/retry.ts'
import { httpTransport } from '../src/http/transport.ts'
import { authorization } from '../src/targets/fly/api/token.ts'
import { asHttpSocket } from '../src/tunnel/http-socket.ts'
import { afterTest } from './support/scratch.js'

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  afterTest(() => server.close().closeAllConnections?.())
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

test.each(['POST', 'PATCH', 'DELETE'])('the body of a %s arrives whole, and so does the reply', async (method) => {
  const echo = async (request, response) => {
    const bytes = Buffer.from(`\uFEFF${request.headers['content-length']} ${await text(request)}`)
    // The cut falls inside a character.
    response.write(bytes.subarray(0, -1), () => response.end(bytes.subarray(-1)))
  }
  const url = `http://127.0.0.1:${await listen(createServer(echo))}`
  const reply = await httpTransport(agentsFor({}))({ method, url, headers: {}, body: 'café ☕', timeoutMs: 60_000 })
  expect(reply.body).toBe('9 café ☕')
})

test("a request names its host and its path, and leaves a URL's password out", async () => {
  const server = createServer(({ url, headers }, response) => response.end(JSON.stringify({ url, ...headers })))
  const host = `127.0.0.1:${await listen(server)}`
  expect(JSON.parse((await get(`http://me:s3cret@${host}/a b?c=é#d`)).body)).toEqual({
    url: '/a%20b?c=%C3%A9',
    host,
    'user-agent': 'flyplan',
    connection: 'keep-alive',
  })
})

test.each([
  ['is none', ''],
  ['stops in its headers', 'HTTP/1.1 200 OK\r\ncontent-'],
  ['is shorter than it says', 'HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\n[]'],
  ['lacks its last chunk', 'HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n2\r\n[]\r\n'],
])('a reply that %s counts as lost', async (_, answer) => {
  const port = await listen(createTcpServer((socket) => socket.once('data', () => socket.end(answer))))
  const error = await get(`http://127.0.0.1:${port}`).catch((each) => each)
  expect(error).toBeInstanceOf(NetworkError)
  expect(error.message).toBe(`Could not reach 127.0.0.1:${port}: the connection was closed.`)
})

test.each([
  ['stray bytes', 'HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\n[]junk', { status: 200, body: '[]' }],
  ['a body that it must not have', 'HTTP/1.1 204 None\r\n\r\nok', { status: 204, body: '' }],
])('a whole reply with %s counts', async (_, answer, reply) => {
  const port = await listen(createTcpServer((socket) => socket.once('data', () => socket.end(answer))))
  expect(await get(`http://127.0.0.1:${port}`)).toMatchObject(reply)
})

test('no request is lost to a server that hangs up after each reply without saying so', async () => {
  const answer = (socket) => socket.write('HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nok', () => socket.destroy())
  const url = `http://127.0.0.1:${await listen(createTcpServer((socket) => socket.once('data', () => answer(socket))))}`
  const send = httpTransport(agentsFor({}))
  for (let count = 0; count < 20; count++)
    expect((await send({ method: 'POST', url, headers: {}, timeoutMs: 60_000 })).body).toBe('ok')
})

test('a server that begins to do so costs one request at most', async () => {
  let served = 0
  const answer = (socket) => {
    const isLast = ++served > 3
    socket.write('HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nok', () => isLast && socket.destroy())
  }
  const server = createTcpServer((socket) => socket.on('error', () => {}).on('data', () => answer(socket)))
  const request = { method: 'POST', url: `http://127.0.0.1:${await listen(server)}`, headers: {}, timeoutMs: 60_000 }
  const send = httpTransport(agentsFor({}))
  let lost = 0
  for (let count = 0; count < 20; count++) await send(request).catch(() => lost++)
  expect(lost).toBeLessThanOrEqual(1)
})

test('a misspelt scheme is refused, so that no token goes out without TLS', async () => {
  const port = await listen(createServer((request, response) => response.end()))
  await expect(get(`htps://127.0.0.1:${port}`)).rejects.toThrow('starts with htps://')
})

/** Like a connection of the tunnel's, it is a stream and no socket. */
const dialStream = async (url) => {
  const socket = await dialDirectly(url)
  const stream = new Duplex({ read() {}, write: (chunk, _, done) => socket.write(chunk, done) })
  socket.on('data', (chunk) => stream.push(chunk)).on('end', () => stream.push(null))
  return asHttpSocket(stream.on('close', () => socket.destroy()))
}

describe.each([
  ['a socket', dialDirectly],
  ["the tunnel's connection", dialStream],
])('between requests, %s', (_, dial) => {
  async function client() {
    const server = createServer((request, response) => response.end('ok'))
    const url = `http://127.0.0.1:${await listen(server)}`
    const opened = []
    const agents = new Agents(async (target) => opened[opened.push(await dial(target)) - 1])
    afterTest(() => agents.close())
    const ask = async () => {
      const { body } = await httpTransport(agents)({ method: 'POST', url, headers: {}, timeoutMs: 60_000 })
      await setImmediate()
      return body
    }
    return { server, opened, ask }
  }

  test('is used again, and gathers no listeners', async () => {
    const { opened, ask } = await client()
    const listeners = () => opened[0].eventNames().map((name) => [name, opened[0].listenerCount(name)])
    await ask()
    await ask()
    const atFirst = new Map(listeners())
    for (let count = 0; count < 20; count++) expect(await ask()).toBe('ok')
    expect([opened.length, new Map(listeners())]).toEqual([1, atFirst])
  })

  test('is not used once the server has closed it', async () => {
    const { server, opened, ask } = await client()
    await ask()
    await ask()
    server.closeIdleConnections()
    await once(opened[0], 'end')
    await setImmediate()
    expect([await ask(), opened.length]).toEqual(['ok', 2])
  })

  test('is closed before the server would close it', async () => {
    const { server, opened, ask } = await client()
    server.keepAliveTimeout = 2000
    await ask()
    await once(opened[0], 'close')
    expect(opened[0].readableEnded).toBe(false)
  })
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
