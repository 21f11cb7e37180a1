/** Both ends here are ours, in virtual time. __tests__/real runs the same code against the kernel's TCP. */
import { Duplex } from 'node:stream'
import { setImmediate as turn } from 'node:timers/promises'
import { streamDecode, streamEncode } from 'dns-packet'
import fc from 'fast-check'
import { lookUp } from '../../src/tunnel/dns.ts'
import { addressBytes } from '../../src/tunnel/tcp/address.ts'
import { Connection } from '../../src/tunnel/tcp/connection.ts'
import { RECEIVE_WINDOW, Receiver } from '../../src/tunnel/tcp/receiver.ts'
import { ACK, decode, encode, RST, SYN } from '../../src/tunnel/tcp/segment.ts'
import { Stack } from '../../src/tunnel/tcp/stack.ts'

const SEEDED = { seed: 6, numRuns: 40 }
const [OWN, APP] = ['fdaa:0:1::2', 'fdaa:0:1::3'].map(addressBytes)
const bytesOf = (length) => Buffer.alloc(length, Buffer.from(Array.from({ length: 251 }, (_, index) => index)))

function watch(stream) {
  const chunks = []
  stream.on('error', () => {}).on('data', (chunk) => chunks.push(chunk))
  return () => Buffer.concat(chunks)
}

/**
 * Two clients, each of which sees the other's SYN as the answer to its own. Sequence numbers are shifted so that they
 * wrap early on. `fate` gives the delays after which copies of a segment arrive.
 */
function joined(fate = () => [0]) {
  let now = 0
  let flying = []
  const syns = []
  const shift = (side) => 2 ** 32 - 3000 - syns[side].seq
  const ends = [0, 1].map((side) => {
    const send = (segment) => {
      if (segment.flags & SYN) return void (syns[side] = segment)
      const back = (seq) => (seq - shift(1 - side)) >>> 0
      const sacks = segment.sacks?.map((range) => range.map(back))
      const seen = { ...segment, seq: (segment.seq + shift(side)) >>> 0, ack: back(segment.ack), sacks }
      for (const delay of fate(segment)) flying.push({ at: now + delay, to: 1 - side, seen })
    }
    return new Connection({ mss: 1000, now: () => now, send })
  })
  ends.forEach((end) => end.tick())
  ends.forEach((end, side) =>
    end.receive({ ...syns[1 - side], seq: 2 ** 32 - 3000, flags: SYN | ACK, ack: (syns[side].seq + 1) >>> 0 }),
  )
  const run = async (ms, isDone = () => ends.every(({ closed }) => closed), step = 20) => {
    for (const end = now + ms; now < end && !isDone(); now += step) {
      await turn()
      const due = flying.filter(({ at }) => at <= now)
      flying = flying.filter(({ at }) => at > now)
      for (const { to, seen } of due) ends[to].receive(seen)
      ends.forEach((each) => each.tick())
    }
  }
  return { ends, run }
}

test('streams arrive whole both ways and close, whatever is lost, doubled or delayed', async () => {
  const fates = fc.infiniteStream(fc.constantFrom([0], [0], [0], [0], [0], [0], [], [0, 0], [60], [0, 300]))
  await fc.assert(
    fc.asyncProperty(fc.noBias(fates), fc.nat(150_000), fc.nat(150_000), async (fate, ...sizes) => {
      const { ends, run } = joined(() => fate.next().value)
      const got = ends.map(watch)
      ends.forEach((end, side) => end.end(bytesOf(sizes[side])))
      await run(100_000)
      expect(ends.map(({ closed, errored }) => [closed, errored])).toEqual(Array(2).fill([true, null]))
      expect(got.map((bytes, side) => bytes().equals(bytesOf(sizes[1 - side])))).toEqual([true, true])
    }),
    SEEDED,
  )
})

test('a stalled reader holds one window for as long as it likes, and a lost window update is made up for', async () => {
  let isLosing = false
  const { ends, run } = joined(() => (isLosing ? [] : [0]))
  const [reader, writer] = ends
  writer.end(bytesOf(3 * RECEIVE_WINDOW))
  await run(5000)
  await run(600_000, undefined, 1000)
  expect([reader.readableLength, writer.errored]).toEqual([RECEIVE_WINDOW, null])

  isLosing = true
  const got = watch(reader)
  await run(100)
  isLosing = false
  await run(30_000, () => reader.readableEnded)
  expect(got().equals(bytesOf(3 * RECEIVE_WINDOW))).toBe(true)
})

test('an idle connection lasts while the other end is there, and fails once it is not', async () => {
  let isThere = true
  const { ends, run } = joined(() => (isThere ? [0] : []))
  ends.forEach(watch)
  await run(600_000, undefined, 1000)
  expect(ends[0].destroyed).toBe(false)
  isThere = false
  await run(130_000, undefined, 1000)
  expect(ends[0].errored).toMatchObject({ code: 'ETIMEDOUT' })
})

test('what came before a reset can still be read, and then the reset is an error', async () => {
  const { ends, run } = joined()
  ends[1].write('last words')
  await run(100)
  ends[1].destroy()
  await run(100)
  const got = watch(ends[0])
  await run(100)
  expect([got().toString(), ends[0].errored?.code]).toEqual(['last words', 'ECONNRESET'])
})

test('overlapping pieces in any order make the same stream', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(199), fc.nat(40)), { size: 'medium' }), (pieces) => {
      const [whole, receiver, have] = [bytesOf(240), new Receiver(), Array(241).fill(false)]
      for (const [start, length] of pieces) {
        receiver.take(start, whole.subarray(start, start + length), false)
        have.fill(true, start, start + length)
      }
      expect(receiver.drain() ?? Buffer.alloc(0)).toEqual(whole.subarray(0, have.indexOf(false)))
      for (const [start, end] of receiver.sacks()) expect(have.slice(start, end)).not.toContain(false)
    }),
    { ...SEEDED, numRuns: 200 },
  )
})

/** A stack with one open connection, whose other end is the test. */
function connected() {
  const sent = []
  const stack = new Stack({ address: OWN, mtu: 1420, now: () => 0, send: (packet) => sent.push(decode(packet)) })
  const connection = stack.connect(APP, 80)
  const [{ seq, sourcePort }] = sent
  const route = { source: APP, sourcePort: 80, target: OWN, targetPort: sourcePort }
  const packet = (segment, other) =>
    encode({ ...route, ...other }, { seq: 1000, ack: seq + 1, flags: ACK, window: 5000, ...segment })
  stack.receive(packet({ seq: 999, flags: SYN | ACK }))
  return { stack, sent, connection, packet, own: seq + 1, got: watch(connection) }
}

test('cut, altered, misaddressed and far-off packets never get through', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.nat(7), fc.uint8Array({ maxLength: 100 }), async (at, bit, noise) => {
      const { stack, packet, got, connection } = connected()
      const payload = Buffer.from('wrong')
      const altered = packet({ payload })
      altered[8 + (at % (altered.length - 8))] ^= 1 << bit
      stack.receive(altered)
      stack.receive(packet({ payload }).subarray(0, at % altered.length))
      stack.receive(Buffer.from(noise))
      for (const other of [{ source: OWN }, { target: APP }, { sourcePort: 81 }])
        stack.receive(packet({ payload }, other))
      for (const flags of [ACK, RST]) stack.receive(packet({ payload, flags, seq: 1002 + RECEIVE_WINDOW + at }))
      stack.receive(packet({ payload: Buffer.from('right') }))
      await turn()
      expect([got().toString(), connection.destroyed]).toEqual(['right', false])
    }),
    SEEDED,
  )
})

test('well-formed nonsense from the other end crashes nothing, and gets only well-formed answers', async () => {
  const near = fc.oneof(fc.integer({ min: -3000, max: 6000 }), fc.integer())
  const segment = fc.record({
    ...{ seq: near, ack: near, window: fc.nat(0xffff), flags: fc.oneof(fc.constant(ACK), fc.nat(255)) },
    payload: fc.nat(1400).map(bytesOf),
    sacks: fc.array(fc.tuple(near, near), { maxLength: 4 }),
  })
  await fc.assert(
    fc.asyncProperty(fc.array(segment, { minLength: 20 }), async (segments) => {
      const { stack, sent, packet, own, connection } = connected()
      connection.write(bytesOf(20_000))
      for (const { seq, ack, sacks, ...rest } of segments) {
        stack.receive(
          packet({
            ...rest,
            seq: 1000 + seq,
            ack: own + ack,
            sacks: sacks.map((range) => range.map((edge) => own + edge)),
          }),
        )
        stack.tick()
        await turn()
      }
      expect(sent).not.toContain(undefined)
      expect([undefined, 'ECONNRESET']).toContain(connection.errored?.code)
    }),
    SEEDED,
  )
})

describe('a name lookup', () => {
  const server = (answer) =>
    new Duplex({
      read() {},
      write(query, _, done) {
        for (const byte of answer(streamDecode(query))) this.push(Buffer.of(byte))
        this.push(null)
        done()
      },
    })
  const reply =
    (rest) =>
    ({ id }) =>
      streamEncode({ type: 'response', id, ...rest })
  const record = (data) => ({ type: 'AAAA', name: 'app.internal', data })

  test('takes the first address, and tells a missing name from a failing server', async () => {
    const answers = [record('fdaa:0:1::7'), record('fdaa:0:1::8')]
    expect(await lookUp(server(reply({ answers })), 'app.internal')).toBe('fdaa:0:1::7')
    for (const flags of [0, 3]) expect(await lookUp(server(reply({ flags })), 'app.internal')).toBeUndefined()
    await expect(lookUp(server(reply({ flags: 2 })), 'app.internal')).rejects.toThrow('error code 2')
  })

  test('fails on a reply that is cut anywhere', async () => {
    const whole = reply({ answers: [record('fdaa:0:1::7')] })
    for (let length = 0; length < whole({ id: 0 }).length; length++) {
      await expect(
        lookUp(
          server((query) => whole(query).subarray(0, length)),
          'app.internal',
        ),
      ).rejects.toThrow('closed')
    }
  })
})
