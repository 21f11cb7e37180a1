import { readFileSync } from 'node:fs'
import { createServer as createHttpServer } from 'node:http'
import { createServer as createHttpsServer } from 'node:https'
import { setTimeout as sleep } from 'node:timers/promises'
import { until, USER } from '../support/rig/namespace.js'
import { startPrivateProject } from '../support/rig/project.js'
import { certificate, GATEWAY, startRig } from '../support/rig/rig.js'

const MB = 1_000_000
const ECHO = '7007:app.internal:7'
const OVER_UDP = { 'flyplan.yml': 'tunnel: { transport: udp }' }

const intact = (bytes, connections = 1) => ({ results: Array(connections).fill({ bytes, isIntact: true }) })
const status = (pid, field) =>
  Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(readFileSync(`/proc/${pid}/status`))[1])
const received = (rig) => Number(rig.wg('show transfer').split('\t')[1])

test.each([
  ['a WebSocket', {}],
  ['UDP', OVER_UDP],
])('50 MB go there and back intact over %s, with one packet in fifty lost each way', async (_, files) => {
  const { rig, tunnel, peersLeft } = await startPrivateProject(files)
  rig.drop(...['dport', 'sport'].map((port) => `udp ${port} 51820 numgen random mod 100 < 2`))
  const { pid, stop } = await tunnel(ECHO)
  expect(status(pid, 'Uid')).toBe(USER)

  expect(await rig.traffic('echo', 7007, { bytes: 50 * MB })).toMatchObject(intact(50 * MB))
  for (const packets of rig.dropped()) expect(packets).toBeGreaterThan(50)
  expect(await stop()).toMatchObject({ code: 0, stdout: 'Forwarding 127.0.0.1:7007 to app.internal:7\n' })
  expect(peersLeft()).toEqual([])
})

test('100 connections at once each get their own bytes back', async () => {
  const { rig, tunnel } = await startPrivateProject()
  await tunnel(ECHO)
  expect(await rig.traffic('echo', 7007, { bytes: 200_000, connections: 100 })).toMatchObject(intact(200_000, 100))
})

test('a reader that stalls, at either end, stops the writer instead of filling memory', async () => {
  const { rig, tunnel } = await startPrivateProject()
  const { pid } = await tunnel('7019:app.internal:19 7010:app.internal:10')
  const before = status(pid, 'VmRSS')

  const reader = rig.traffic('stalled-download', 7019, { bytes: 40 * MB })
  const { results } = await rig.traffic('stalled-upload', 7010, { bytes: 500 * MB })
  const sent = await until('the source to stall', async () => {
    const earlier = await rig.bytesFromSource()
    await sleep(1000)
    return earlier === (await rig.bytesFromSource()) && earlier
  })
  // Most of this lies in the kernel's buffers.
  expect(sent).toBeLessThan(25 * MB)
  expect(results[0].bytes).toBeGreaterThan(0)
  expect(results[0].bytes).toBeLessThan(25 * MB)
  expect(status(pid, 'VmRSS') - before).toBeLessThan(60_000)

  reader.child.kill('SIGUSR2')
  expect(await reader).toMatchObject({ results: [{ bytes: 40 * MB }] })
})

test('a transfer outlives several sets of keys', async () => {
  const rig = await startRig()
  const timers = { rekeyAfter: 700, rejectAfter: 2000, rekeyTimeout: 500, keepalive: 500, firstRetry: 300 }
  await rig.client({ timers, forwards: [{ localPort: 7007, host: 'app.internal', port: 7 }] })
  const handshakeAt = () => Number(rig.wg('show latest-handshakes').split('\t')[1])
  const first = handshakeAt()
  // A hundred blocks, 50 ms apart.
  expect(await rig.traffic('slow-echo', 7007, { bytes: 100 << 16 })).toMatchObject(intact(100 << 16))
  expect(handshakeAt() - first).toBeGreaterThanOrEqual(3)
})

test('a transfer outlives its WebSocket, with UDP blocked throughout', async () => {
  const { rig, tunnel } = await startPrivateProject()
  rig.drop('iifname wan meta l4proto udp')
  await tunnel(ECHO)
  const transfer = rig.traffic('echo', 7007, { bytes: 30 * MB })
  for (const mark of [2 * MB, 8 * MB]) {
    await until('the transfer', () => received(rig) > mark)
    expect(await rig.cutWebSockets()).toBe(1)
  }
  expect(await transfer).toMatchObject(intact(30 * MB))
  expect(rig.dropped()).toEqual([0])
})

test('a peer that the gateway installs late still connects', async () => {
  const project = await startPrivateProject()
  project.install = (now) => setTimeout(now, 2000)
  await project.tunnel(ECHO)
  expect(await project.rig.traffic('echo', 7007, { bytes: MB })).toMatchObject(intact(MB))
})

test('a handshake that the gateway begins is answered', async () => {
  const project = await startPrivateProject(OVER_UDP)
  const { rig } = project
  // Every initiation of ours is dropped: its first byte is 1.
  rig.drop('udp dport 51820 @th,64,8 1')
  const opening = project.tunnel(ECHO)
  const [endpoint] = await until('its socket', () => /192\.0\.2\.2:\d+/.exec(rig.runner.sh('ss -Hun')))
  rig.wg(`set peer ${project.added[0].pubkey} endpoint ${endpoint} persistent-keepalive 15`)
  await opening
  expect(await rig.traffic('echo', 7007, { bytes: MB })).toMatchObject(intact(MB))
})

test.each(['http', 'https'])('HTTPS_PROXY is followed, to an %s proxy that wants a password', async (scheme) => {
  const { rig, tunnel } = await startPrivateProject()
  const { files, ...tls } = certificate(rig.folder, GATEWAY)
  const asked = []
  const proxy = scheme === 'http' ? createHttpServer() : createHttpsServer(tls)
  proxy.on('connect', ({ url, headers }, socket) => {
    if (headers['proxy-authorization'] !== `Basic ${btoa('me:p@ss')}`) return socket.end('HTTP/1.1 407 No\r\n\r\n')
    asked.push(url)
    const relay = `const s = require('net').connect(443, '${GATEWAY}'); process.stdin.pipe(s).pipe(process.stdout)`
    const { stdin, stdout } = rig.gateway.start([process.execPath, '-e', relay], { stdio: 'pipe' })
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    socket.on('error', () => {}).pipe(stdin.on('error', () => {}))
    stdout.pipe(socket)
  })
  await rig.gateway.listen(proxy, GATEWAY, 3128)
  rig.drop('iifname wan tcp dport 443')

  await tunnel(ECHO, { HTTPS_PROXY: `${scheme}://me:p%40ss@${GATEWAY}:3128`, NODE_EXTRA_CA_CERTS: files[1] })
  expect(await rig.traffic('echo', 7007, { bytes: MB })).toMatchObject(intact(MB))
  expect(asked).toEqual([`${GATEWAY}:443`])
  expect(rig.dropped()).toEqual([0])
})
