/** What the private app serves. Any message is answered with the bytes that port 19 has sent. */
import { once } from 'node:events'
import { createServer as createHttpServer } from 'node:http'
import { createServer } from 'node:net'
import { Readable } from 'node:stream'

let sent = 0

function* endless() {
  for (const block = Buffer.alloc(1 << 16, 'x'); ; sent += block.length) yield block
}

const tcp = (serve) => createServer({ allowHalfOpen: true }, (socket) => serve(socket.on('error', () => {})))
const servers = {
  7: tcp((socket) => socket.pipe(socket)),
  9: tcp((socket) => socket.resume().on('end', () => socket.end(String(socket.bytesRead)))),
  // Never reads.
  10: tcp(() => {}),
  19: tcp((socket) => Readable.from(endless(), { objectMode: false }).pipe(socket)),
  8080: createHttpServer((_, response) => response.end('hello')),
}

await Promise.all(Object.entries(servers).map(([port, server]) => once(server.listen(Number(port), '::'), 'listening')))
process.on('message', () => process.send(sent))
process.send('ready')
