/** Both ends here are ours. That they speak WireGuard is shown in __tests__/real, against wireguard-go. */
import { randomBytes } from 'node:crypto'
import fc from 'fast-check'
import { frame, unframer } from '../../src/tunnel/link/framing.ts'
import { Device } from '../../src/tunnel/wireguard/device.ts'
import { Macs } from '../../src/tunnel/wireguard/macs.ts'
import { hash, hchacha20, keyPair, mac, seal } from '../../src/tunnel/wireguard/primitives.ts'

const SEEDED = { seed: 6, numRuns: 60 }
const hex = (text) => Buffer.from(text, 'hex')
const packet = (text) => Buffer.from(text.padEnd(16))
const types = (datagrams) => datagrams.map(([type]) => type)

function pair() {
  const clock = { now: 0 }
  const keys = [keyPair(), keyPair()]
  const [client, gateway] = keys.map((own, index) => {
    const end = { identity: { own, gateway: keys[1 - index].publicKey }, sent: [], delivered: [], sessions: 0 }
    end.device = new Device(end.identity, {
      now: () => clock.now,
      toGateway: (datagram) => end.sent.push(datagram),
      deliver: (bytes) => end.delivered.push(bytes.toString().trim()),
      established: () => end.sessions++,
    })
    end.seal = (text) => (end.device.send(packet(text)), end.sent.pop())
    return end
  })
  /** Carries everything across. `before` sees each datagram first. */
  const exchange = (before = () => {}) => {
    while (client.sent.length + gateway.sent.length > 0) {
      const [from, to] = client.sent.length > 0 ? [client, gateway] : [gateway, client]
      const datagram = from.sent.shift()
      before(datagram, to)
      to.device.receive(datagram)
    }
  }
  const connect = (before) => (client.device.tick(), exchange(before))
  return { clock, client, gateway, exchange, connect }
}

const damage = fc.oneof(
  fc.nat().map((at) => (bytes) => bytes.subarray(0, at % bytes.length)),
  fc.uint8Array({ minLength: 1, maxLength: 40 }).map((more) => (bytes) => Buffer.concat([bytes, more])),
  fc.tuple(fc.nat(), fc.nat(7)).map(([at, bit]) => (bytes) => {
    const copy = Buffer.from(bytes)
    // The second MAC of a handshake means nothing to an end that is not under load.
    copy[at % (bytes[0] === 4 ? bytes.length : bytes.length - 16)] ^= 1 << bit
    return copy
  }),
  fc.uint8Array({ minLength: 148, maxLength: 148 }).map((noise) => (bytes) => {
    return Buffer.concat([bytes.subarray(0, 8), noise], bytes.length)
  }),
)

test('random, cut and altered datagrams get no answer, deliver nothing, and do not spoil the real ones', () => {
  fc.assert(
    fc.property(fc.array(damage, { minLength: 4 }), fc.array(fc.uint8Array({ maxLength: 200 })), (damages, noise) => {
      const { client, gateway, connect } = pair()
      client.device.send(packet('first'))
      connect((datagram, to) => {
        const state = () => [to.sent.length, to.delivered.length, to.sessions]
        const before = state()
        for (const each of damages) to.device.receive(each(datagram))
        for (const bytes of noise) to.device.receive(Buffer.from(bytes))
        expect(state()).toEqual(before)
      })
      expect([client.sessions, gateway.sessions, gateway.delivered]).toEqual([1, 1, ['first']])
    }),
    SEEDED,
  )
})

test('a handshake with a correct first MAC, which takes only a public key, is still refused', () => {
  const { client, gateway, connect } = pair()
  connect((datagram, to) => {
    if (datagram[0] === 4) return
    const macs = new Macs((to === client ? gateway : client).identity)
    const ephemeralAt = datagram[0] === 1 ? 8 : 12
    const forgeries = [Buffer.from(datagram.subarray(0, -32)).fill(0, ephemeralAt, ephemeralAt + 32)]
    for (let at = 8; at < datagram.length - 32; at++) {
      forgeries.push(Buffer.from(datagram.subarray(0, -32)))
      forgeries.at(-1)[at] ^= 1
    }
    for (const forged of forgeries) to.device.receive(macs.append(forged, 0))
    expect([to.sent, to.sessions]).toEqual([[], 0])
  })
  expect([client.sessions, gateway.sessions]).toEqual([1, 1])
})

test("a stranger's initiation is not answered", () => {
  const { client } = pair()
  const wiring = { now: () => 0, toGateway: (datagram) => client.device.receive(datagram) }
  new Device({ own: keyPair(), gateway: client.identity.own.publicKey }, wiring).tick()
  expect(client.sent).toEqual([])
})

test('however datagrams are repeated and shuffled, each is delivered once', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(29), { minLength: 40, maxLength: 120 }), (order) => {
      const { client, gateway, connect } = pair()
      const handshake = []
      connect((datagram, to) => handshake.push(() => to.device.receive(datagram)))
      const datagrams = Array.from({ length: 30 }, (_, index) => gateway.seal(String(index)))
      for (const index of order) {
        client.device.receive(datagrams[index])
        handshake[index]?.()
      }
      expect(client.delivered).toEqual([...new Set(order)].map(String))
      expect([client.sent, gateway.sent, client.sessions, gateway.sessions]).toEqual([[], [], 1, 1])
    }),
    SEEDED,
  )
})

test('a datagram from behind the replay window is dropped, even after its slot is reused', () => {
  const { client, gateway, connect } = pair()
  connect()
  const datagrams = Array.from({ length: 4098 }, (_, index) => gateway.seal(String(index)))
  for (const index of [0, 4096, 4097, 0, 1, 2]) client.device.receive(datagrams[index])
  expect(client.delivered).toEqual(['0', '4096', '4097', '2'])
})

test('keys are renewed after two minutes, and refused after three', () => {
  const { clock, client, gateway, connect } = pair()
  connect()
  const [late, tooLate] = [gateway.seal('late'), gateway.seal('too late')]
  clock.now = 119_000
  connect()
  expect(client.sessions).toBe(1)
  clock.now = 120_000
  connect()
  expect(client.sessions).toBe(2)

  client.device.receive(late)
  clock.now = 180_000
  client.device.receive(tooLate)
  client.device.receive(gateway.seal('fresh'))
  expect(client.delivered).toEqual(['late', 'fresh'])
})

test('an idle end sends keepalives, and one whose data goes unanswered starts over', () => {
  const { clock, client, connect } = pair()
  connect()
  clock.now = 10_000
  client.device.tick()
  expect(client.sent.splice(0).map(({ length }) => length)).toEqual([32])
  client.seal('anyone?')
  clock.now = 25_000
  client.device.tick()
  expect(types(client.sent)).toContain(1)
})

test('initiations are repeated soon at first, and then every five seconds', () => {
  const { clock, client } = pair()
  const times = []
  for (; clock.now < 30_000; clock.now += 10) {
    client.device.tick()
    if (client.sent.pop()) times.push(clock.now)
  }
  expect(times[1]).toBeLessThan(400)
  expect(times.at(-1) - times.at(-2)).toBeGreaterThanOrEqual(5000)
  expect(times.at(-1) - times.at(-2)).toBeLessThan(5400)
})

test('when both ends initiate at once, data flows both ways', () => {
  const { client, gateway, exchange } = pair()
  client.device.tick()
  gateway.device.tick()
  exchange()
  client.device.send(packet('ping'))
  gateway.device.send(packet('pong'))
  exchange()
  expect([gateway.delivered, client.delivered]).toEqual([['ping'], ['pong']])
})

test('HChaCha20 gives the vector of the XChaCha draft', () => {
  const key = Buffer.from(Array.from({ length: 32 }, (_, index) => index))
  expect(hchacha20(key, hex('000000090000004a0000000031415927')).toString('hex')).toBe(
    '82413b4227b27bfed30e42508a877d73a0f9e4d58a74a853c12ec41326d3ecdc',
  )
})

test("a gateway's cookie is used for two minutes, and a forged one never", () => {
  const { clock, client } = pair()
  const initiationAt = (now) => ((clock.now = now), client.device.tick(), client.sent.pop())
  const [cookie, nonce] = [randomBytes(16), randomBytes(24)]
  const replyTo = (initiation, mac1 = initiation.subarray(116, 132)) => {
    const key = hchacha20(hash(Buffer.from('cookie--'), client.identity.gateway), nonce.subarray(0, 16))
    const sealed = seal(key, Buffer.concat([Buffer.alloc(4), nonce.subarray(16)]), cookie, mac1)
    client.device.receive(Buffer.concat([hex('03000000'), initiation.subarray(4, 8), nonce, ...sealed]))
  }

  replyTo(initiationAt(0), randomBytes(16))
  const second = initiationAt(1000)
  expect(second.subarray(132)).toEqual(Buffer.alloc(16))
  replyTo(second)
  const third = initiationAt(2000)
  expect(third.subarray(132)).toEqual(mac(cookie, third.subarray(0, 132)))
  expect(initiationAt(121_000).subarray(132)).toEqual(Buffer.alloc(16))
})

test("the WebSocket's stream is read the same wherever it is cut, and nonsense ends it", () => {
  fc.assert(
    fc.property(fc.array(fc.uint8Array({ maxLength: 50 })), fc.integer({ min: 1, max: 60 }), (datagrams, step) => {
      const [stream, found] = [Buffer.concat(datagrams.map((bytes) => frame(Buffer.from(bytes)))), []]
      const take = unframer((datagram) => found.push([...datagram]))
      for (let at = 0; at < stream.length; at += step) expect(take(stream.subarray(at, at + step))).toBe(true)
      expect(found).toEqual(datagrams.filter(({ length }) => length > 0).map((bytes) => [...bytes]))
      expect(take(Buffer.from('HTTP/1.1'))).toBe(false)
    }),
    SEEDED,
  )
})
