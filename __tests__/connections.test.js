/** Proxies and certificates. Every server is on loopback, and the `.invalid` names only ever reach the test's own proxy. */
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import * as http from 'node:http'
import * as https from 'node:https'
import * as net from 'node:net'
import path from 'node:path'
import { systemClock } from '../src/base/clock.ts'
import { diagnosticsOf, formatDiagnostic } from '../src/base/errors.ts'
import { agentsFor } from '../src/http/agents.ts'
import { NetworkError } from '../src/http/retry.ts'
import { httpTransport } from '../src/http/transport.ts'
import { Unhealthy } from '../src/targets/fly/machines/writer.ts'
import { verifyUrls } from '../src/targets/fly/rollout/verify-urls.ts'
import { downloader } from '../src/tools/download.ts'
import { DownloadError } from '../src/tools/download-error.ts'
import { site } from './coolify/support.js'
import { webApp } from './support/configs.js'
import { startProject } from './support/project.js'
import { afterTest, scratch } from './support/scratch.js'

async function listen(server) {
  const sockets = []
  server.on('connection', (socket) => sockets.push(socket.on('error', () => {})))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  afterTest(() => [server.close(), sockets.forEach((socket) => socket.destroy())])
  const { port } = server.address()
  return { port, host: `127.0.0.1:${port}`, connections: () => sockets.length }
}

/** A server with a certificate of its own making, for the name `altName`. */
async function privateServer(altName = 'IP:127.0.0.1') {
  const folder = scratch()
  const [key, authority] = [path.join(folder, 'key.pem'), path.join(folder, 'cert.pem')]
  const options = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test'.split(' ')
  execFileSync('openssl', [...options, '-addext', `subjectAltName=${altName}`, '-keyout', key, '-out', authority], {
    stdio: 'ignore',
  })
  const server = https.createServer({ key: readFileSync(key), cert: readFileSync(authority) }, (_, response) =>
    response.writeHead(401).end('{"message":"Unauthenticated."}'),
  )
  return { ...(await listen(server)), authority }
}

const proxyThat = (answer) => listen(net.createServer((socket) => socket.once('data', (data) => answer(socket, data))))
const saying = (status) => (socket) => socket.end(`HTTP/1.1 ${status} Words\r\n\r\n`)
const passingTo = (port) => (socket) => {
  socket.write('HTTP/1.1 200 OK\r\n\r\n')
  socket.pipe(net.connect(port, '127.0.0.1').on('error', () => {})).pipe(socket)
}

async function failureOf(url, env = {}, headers = {}) {
  const error = await httpTransport(agentsFor(env))({ method: 'GET', url, headers, timeoutMs: 60_000 }).catch((e) => e)
  return { mayPass: error instanceof NetworkError, said: formatDiagnostic(diagnosticsOf(error)[0]) }
}

describe.each(['http', 'https'])('a proxy for %s is dialled once an attempt', (scheme) => {
  test.each([
    ['hangs up', (socket) => socket.end(), true, /the proxy 127\S+ failed/],
    ['resets', (socket) => socket.resetAndDestroy(), true, /the proxy 127\S+ failed/],
    ['stops in mid-answer', (socket) => socket.end('HTTP/1.1 20'), true, /the proxy 127\S+ failed/],
    ['speaks no HTTP', (socket) => socket.end('SSH-2.0\r\n'), true, /the proxy 127\S+ failed/],
    ['agrees and hangs up', saying(200), true, /Could not reach fly.invalid/],
    ['answers 502', saying(502), true, /the proxy 127\S+ answered with 502/],
    ['answers 403', saying(403), false, /answered with 403.*NO_PROXY/],
    ['answers 407', saying(407), false, /answered with 407.*USER:PASSWORD/],
  ])('when it %s', async (_, answer, mayPass, said) => {
    const { host, connections } = await proxyThat(answer)
    const failure = await failureOf(`${scheme}://fly.invalid/`, { [`${scheme}_proxy`]: `http://me:s3cret@${host}` })
    expect(failure).toEqual({ mayPass, said: expect.stringMatching(said) })
    expect(failure.said).not.toContain('s3cret')
    expect(connections()).toBe(1)
  })
})

test('a proxy is told the host, the port and the password, even one with a bare %', async () => {
  const heard = []
  const { host } = await proxyThat((socket, data) => saying(502)(socket, heard.push(String(data))))
  for (const url of ['https://fly.invalid', 'https://[2001:db8::1]:8443'])
    await failureOf(url, { HTTPS_PROXY: ` http://me:100%@${host}\n` })
  expect(heard.map((text) => text.split(' ')[1])).toEqual(['fly.invalid:443', '[2001:db8::1]:8443'])
  expect(heard[0]).toContain(`Basic ${btoa('me:100%')}`)
})

test.each(['socks5', 'socks5h', 'socks4', 'ftp'])('a %s proxy is refused by its scheme', async (scheme) => {
  const { host, connections } = await proxyThat(saying(200))
  expect(await failureOf('https://fly.invalid', { HTTPS_PROXY: `${scheme}://me:s3cret@${host}` })).toEqual({
    mayPass: false,
    said: `error: HTTPS_PROXY names a ${scheme}:// proxy, which flyplan cannot use. Give an http:// or https:// proxy, or list the host in NO_PROXY.`,
  })
  expect(connections()).toBe(0)
})

test('a port that does not speak TLS is named, as a server or as a proxy', async () => {
  const { host } = await listen(http.createServer())
  const lasting = (text) => ({ mayPass: false, said: expect.stringContaining(`${text} does not speak TLS`) })
  expect(await failureOf(`https://${host}`)).toEqual(lasting(`of ${host}`))
  expect(await failureOf('https://fly.invalid', { HTTPS_PROXY: `https://${host}` })).toEqual(lasting(`proxy ${host}`))
})

test('a `verify` URL whose port does not speak TLS counts against the release, so that it is restored', async () => {
  const { host } = await listen(http.createServer())
  const run = { transport: httpTransport(agentsFor({})), clock: systemClock }
  const spec = { name: 'shop', verify: [`https://${host}/up`], rollout: { waitTimeoutMs: 0 } }
  await expect(verifyUrls({ run, spec, touched: new Map() })).rejects.toBeInstanceOf(Unhealthy)
})

test('a header that cannot be sent is not retried, and is not quoted', async () => {
  const { host } = await listen(http.createServer())
  const { mayPass, said } = await failureOf(`http://${host}`, {}, { authorization: 'abcd\nefgh' })
  expect([mayPass, said.includes('stray character'), said.includes('abcd')]).toEqual([false, true, false])
})

test('a cancellation does not wait for a proxy that is silent', async () => {
  const cancel = new AbortController()
  let closed
  const { host } = await proxyThat((socket) => cancel.abort((closed = once(socket, 'close'))))
  const { signal } = cancel
  const send = httpTransport(agentsFor({ HTTPS_PROXY: host }))
  const request = { method: 'GET', url: 'https://fly.invalid', headers: {}, timeoutMs: 60_000, signal }
  await expect(send(request)).rejects.toThrow('cancelled')
  await closed
})

describe('a private certificate', () => {
  test.each([
    ['Coolify', site(), 'COOLIFY_URL'],
    ['Fly', { 'fly.toml': webApp() }, 'FLY_FLAPS_BASE_URL'],
  ])('of %s fails with no retry, and the advice works', async (_, files, variable) => {
    const [{ cli }, { host, authority }] = await Promise.all([startProject(files), privateServer()])
    const env = { [variable]: `https://${host}` }
    const refused = await cli('plan', { env })
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/certificate of 127.*NODE_EXTRA_CA_CERTS/) })
    expect(refused.stderr).not.toContain('Trying again')
    expect((await cli('plan', { env: { ...env, NODE_EXTRA_CA_CERTS: authority } })).stderr).toContain('401')
  })

  test('is checked behind a proxy too, and so is its name', async () => {
    const [{ cli }, { port, authority }] = await Promise.all([startProject(site()), privateServer('DNS:a.invalid')])
    const env = { HTTPS_PROXY: (await proxyThat(passingTo(port))).host }
    const said = async (more) => (await cli('plan', { env: { ...env, ...more } })).stderr
    expect(await said({ COOLIFY_URL: 'https://a.invalid' })).toContain('NODE_EXTRA_CA_CERTS')
    expect(await said({ COOLIFY_URL: 'https://a.invalid', NODE_EXTRA_CA_CERTS: authority })).toContain('401')
    expect(await said({ COOLIFY_URL: 'https://b.invalid', NODE_EXTRA_CA_CERTS: authority })).toContain(
      'Use an address that the certificate names.',
    )
  })

  test('of a mirror is no fault that a download retries', async () => {
    const { host } = await privateServer()
    const download = downloader({ RUNNER_TEMP: scratch() })
    const error = await download(`https://${host}/a`, new AbortController().signal).catch((each) => each)
    expect(error).not.toBeInstanceOf(DownloadError)
    expect(error.remedy).toContain('NODE_EXTRA_CA_CERTS')
  })

  test('of GitHub is named in the warning about the comment', async () => {
    const [{ action, repository }, { host }] = await Promise.all([startProject(), privateServer()])
    const trigger = repository.pullEvent(repository.openPull({ 'fly.toml': webApp() }))
    const { code, log } = await action(trigger, {}, { env: { GITHUB_API_URL: `https://${host}` } })
    expect([code, log]).toEqual([0, expect.stringMatching(/Could not comment.*NODE_EXTRA_CA_CERTS/)])
    expect(log).not.toContain('Trying again')
  })
})

test.each([
  ['socks5://HOST', /Could not comment.*names a socks5:\/\/ proxy/],
  ['http://me:100%@HOST', /Could not comment.*answered with 407/],
  ['localhost:PORT', /Could not comment.*answered with 407/],
  ['http://[', /Could not comment.*HTTPS_PROXY is not a URL/],
])('the Action starts behind the proxy %s, and says what is wrong', async (address, message) => {
  const [{ action, repository }, { host, port }] = await Promise.all([startProject(), proxyThat(saying(407))])
  const trigger = repository.pullEvent(repository.openPull({ 'fly.toml': webApp() }))
  const proxy = address.replace('HOST', host).replace('PORT', port)
  const run = await action(trigger, {}, { env: { GITHUB_API_URL: 'https://github.invalid', HTTPS_PROXY: proxy } })
  expect(run).toMatchObject({ code: 0, stderr: '', log: expect.stringMatching(message) })
})
