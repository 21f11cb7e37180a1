/** An ordinary TCP client: `traffic.js JOB HOST PORT [BYTES] [CONNECTIONS]` prints what happened as JSON. */
import { createHash, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { connect } from 'node:net'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

const [job, host, port, ...counts] = process.argv.slice(2)
const [bytes = 0, connections = 1] = counts.map(Number)
const BLOCK = 1 << 16

async function* blocks(make, pauseMs) {
  for (let left = bytes; left > 0; left -= BLOCK) {
    yield make(Math.min(left, BLOCK))
    if (pauseMs) await sleep(pauseMs)
  }
}

/** Sends random bytes, half-closes, and compares what comes back. */
async function echo(socket, pauseMs) {
  const [sent, received] = [createHash('sha256'), createHash('sha256')]
  const source = Readable.from(blocks(randomBytes, pauseMs))
  source.on('data', (block) => sent.update(block)).pipe(socket)
  for await (const chunk of socket) received.update(chunk)
  return { bytes: socket.bytesRead, isIntact: sent.digest('hex') === received.digest('hex') }
}

async function download(socket) {
  let count = 0
  for await (const chunk of socket) if ((count += chunk.length) >= bytes) break
  return { bytes: Math.min(count, bytes) }
}

const JOBS = {
  echo,
  download,
  'slow-echo': (socket) => echo(socket, 50),
  async upload(socket) {
    const block = Buffer.alloc(BLOCK)
    Readable.from(blocks((size) => block.subarray(0, size))).pipe(socket)
    return { bytes: Number(await text(socket)) }
  },
  /** Reads nothing until it is signalled. */
  async 'stalled-download'(socket) {
    const alive = setInterval(() => {}, 1000)
    await once(process, 'SIGUSR2')
    clearInterval(alive)
    return download(socket)
  },
  /** Writes until nothing has been taken for three seconds. */
  async 'stalled-upload'(socket) {
    let count = 0
    for await (const block of blocks(Buffer.alloc)) {
      if (!(await Promise.race([new Promise((done) => socket.write(block, () => done(true))), sleep(3000)]))) break
      count += block.length
    }
    socket.destroy()
    return { bytes: count }
  },
}

const began = performance.now()
const sockets = Array.from({ length: connections }, () => connect({ host, port: Number(port), allowHalfOpen: true }))
const results = await Promise.all(sockets.map((socket) => JOBS[job](socket).catch(({ code }) => ({ error: code }))))
console.log(JSON.stringify({ results, ms: performance.now() - began }))
