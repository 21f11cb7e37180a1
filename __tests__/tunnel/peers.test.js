import { openRun } from '../../src/engine/open-run.ts'
import { clearLeftovers } from '../../src/action/leftovers.ts'
import { Sandbox } from '../../src/sandbox/sandbox.ts'
import { serve } from '../../src/sandbox/server.ts'
import { systemServices } from '../../src/engine/system.ts'
import { networkOf } from '../../src/targets/fly/private-network/network.ts'
import { join } from '../../src/targets/fly/private-network/peers.ts'
import { keyPair } from '../../src/tunnel/wireguard/primitives.ts'
import { afterTest } from '../support/scratch.js'

const ADDING = { body: /addWireGuardPeer/ }

async function start() {
  const sandbox = new Sandbox({ rateLimit: false })
  const server = await serve(sandbox)
  afterTest(() => server.close())
  const [notes, log, cancel] = [new Map(), [], new AbortController()]
  const hostWith = (env) => ({
    ...systemServices({
      cwd: '.',
      env: { ...server.env, ...env },
      signal: cancel.signal,
      log: (line) => log.push(line),
    }),
    noteLeftover: (key, note) => (note ? notes.set(key, note) : notes.delete(key)),
  })
  const open = (env, project) => {
    return openRun(hostWith(env), {}, { mode: 'apply', project })
  }
  const { run, close } = open()
  const personal = sandbox.fly.org('personal')
  const enter = () => join(run, { org: personal })
  return { sandbox, fly: sandbox.fly, personal, notes, log, cancel, hostWith, open, enter, close }
}

test('a peer is noted before it is made, Fly gets only its public key, and leaving removes it', async () => {
  const { sandbox, fly, personal, notes, log, enter, close } = await start()
  fly.gateway = { added: ({ name }) => void expect(notes.has(name)).toBe(true) }
  const { peer, leave } = await enter()
  const pubkey = keyPair(Buffer.from(peer.privateKey, 'base64')).publicKey.toString('base64')
  expect(personal.peers).toMatchObject([{ pubkey, name: expect.stringMatching(/^interactive-flyplan-/) }])
  expect(JSON.stringify([sandbox.exchanges.map(({ request }) => request.body), [...notes], log])).not.toContain(
    peer.privateKey,
  )
  await leave()
  await close()
  expect([personal.peers, notes.size]).toEqual([[], 0])
})

test('a peer whose reply was lost is removed, and another is made', async () => {
  const { sandbox, personal, notes, enter, close } = await start()
  sandbox.fail(ADDING, 'reset-after')
  const { peer } = await enter()
  await close()
  expect(personal.peers).toMatchObject([{ peerip: peer.address, name: [...notes.keys()].join() }])
})

test('a reply that lacks the gateway is an error, and leaves no peer', async () => {
  const { fly, personal, enter } = await start()
  fly.gateway = { added: () => ({ pubkey: 'short' }) }
  await expect(enter()).rejects.toThrow('lacks an address or a key')
  expect(personal.peers).toEqual([])
})

test('a run that is cancelled while its peer is being made removes it', async () => {
  const { fly, personal, cancel, open } = await start()
  fly.gateway = { added: () => cancel.abort() }
  const { run, close } = open()
  const request = { method: 'GET', url: 'http://shop.internal/', headers: {}, timeoutMs: 1000 }
  await expect(run.transport(request)).rejects.toThrow('cancelled')
  await close()
  expect(personal.peers).toEqual([])
})

test('the post step removes the peer of a step that was killed', async () => {
  const { personal, notes, hostWith, enter, close } = await start()
  await enter()
  await close()
  expect(personal.peers).toHaveLength(1)
  await clearLeftovers({ ...hostWith({ STATE_leftover_a: JSON.stringify([...notes.values()][0]) }), input: () => '' })
  expect(personal.peers).toEqual([])
})

test("old peers of flyplan's are swept, on any page, and no others", async () => {
  const { personal, enter, close } = await start()
  const madeAgo = (days) => `interactive-flyplan-${Math.floor(Date.now() / 1000) - days * 86_400}-0a1b2c3d`
  const kept = [...Array.from({ length: 120 }, (_, n) => `interactive-laptop-${n}`), madeAgo(5), `${madeAgo(9)}-mine`]
  personal.peers = [madeAgo(7), ...kept, 'interactive-flyplan-1700000000-b5804726'].map((name) => ({ name }))
  const { leave } = await enter()
  await close()
  await leave()
  expect(personal.peers.map(({ name }) => name)).toEqual(kept)
})

test.each([
  [{ FLY_API_TOKEN: '' }, "db.internal is in Fly's private network, and there is no Fly token"],
  [{ FLY_API_BASE_URL: 'http://_api.internal' }, 'FLY_API_BASE_URL is a private address'],
])('with %j there is no way in', async (env, message) => {
  const { open } = await start()
  await expect(networkOf(open(env).run, 'db.internal')).rejects.toThrow(message)
})

test.each([
  ['the app that the host names', 'top1.nearest.of.db.internal', {}, ['acme', 'backend']],
  [
    "the config's app, when the token may not see that one",
    'db.internal',
    { app: 'shop', units: ['shop'] },
    ['acme', 'front'],
  ],
  ["the token's only organization", '_api.internal', { app: 'shop' }, ['acme', undefined]],
  ["the config's organization, for an app that is not there yet", 'new.flycast', { org: 'acme' }, ['acme', undefined]],
  ['FLY_ORG', '_api.internal', { env: { FLY_ORG: 'acme' } }, ['acme', undefined]],
  ['personal, when nothing says otherwise', '_api.internal', {}, ['personal', undefined]],
])('the network is that of %s', async (_, host, { app, units = [], org, env }, expected) => {
  const { fly, open } = await start()
  fly.addApp('db', 'acme').network = 'backend'
  fly.addApp('shop', 'acme').network = 'front'
  const token = app && { FLY_API_TOKEN: fly.token({ orgs: ['acme'], app }) }
  const { run, close } = open(
    { ...env, ...token },
    { manifest: { org }, units: units.map((name) => ({ kind: 'app', name })) },
  )
  const network = await networkOf(run, host)
  await join(run, network)
  await close()
  expect([network.org.slug, network.name]).toEqual(expected)
  expect(fly.org(expected[0]).peers).toMatchObject([{ network: expected[1] ?? null }])
})
