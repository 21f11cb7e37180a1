/** The gateway's WebSocket, as we read flyctl. It uses no library, so that it shares no mistake with the client's. */
import { createHash } from 'node:crypto'
import { createSocket } from 'node:dgram'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:https'

const [host, keyFile, certificateFile] = process.argv.slice(2)
const TEXT_FRAME = 0x81
const open = new Set()

function serve(request, socket) {
  const { origin, authorization, 'sec-websocket-key': key } = request.headers
  if (origin !== `wss://${host}:443/` || authorization) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
  const accept = createHash('sha1').update(`${key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`).digest('base64')
  socket.setNoDelay(true)
  socket.write(`HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n`)
  socket.write(`Sec-WebSocket-Accept: ${accept}\r\n\r\n`)

  const udp = createSocket({ type: 'udp4', recvBufferSize: 1 << 22 }).on('error', () => {})
  open.add(socket)
  socket.on('error', () => {}).on('end', () => socket.destroy())
  socket.on('close', () => open.delete(socket) && udp.close())
  udp.on('message', (packet) => {
    if (!socket.writableCorked) setImmediate(() => socket.uncork(), socket.cork())
    const size = packet.length + 4
    const head = size < 126 ? [TEXT_FRAME, size] : [TEXT_FRAME, 126, size >> 8, size & 255]
    socket.write(Buffer.concat([Buffer.from([...head, 0, 0, packet.length >> 8, packet.length & 255]), packet]))
  })

  let [frames, stream, isGreeted] = [Buffer.alloc(0), Buffer.alloc(0), false]
  socket.on('data', (chunk) => {
    frames = Buffer.concat([frames, chunk])
    const bodies = [stream]
    while (frames.length >= 6) {
      const short = frames[1] & 127
      if (frames[0] !== TEXT_FRAME || short === 127) return socket.destroy()
      const [start, size] = short === 126 ? [8, frames.readUInt16BE(2)] : [6, short]
      if (frames.length < start + size) break
      for (let at = 0; at < size; at++) frames[start + at] ^= frames[start - 4 + (at & 3)]
      bodies.push(frames.subarray(start, start + size))
      frames = frames.subarray(start + size)
    }
    stream = Buffer.concat(bodies)
    while (stream.length >= 4) {
      const word = stream.readUInt32BE()
      if (!isGreeted && word !== 0x2faced77) return socket.destroy()
      const length = isGreeted ? word : 0
      if (stream.length < 4 + length) break
      if (length > 0) udp.send(stream.subarray(4, 4 + length), 51820, '127.0.0.1')
      ;[stream, isGreeted] = [stream.subarray(4 + length), true]
    }
  })
}

// Any message cuts every connection, and is answered with how many there were.
process.on('message', () => process.send([...open].map((socket) => socket.destroy()).length))
createServer({ key: readFileSync(keyFile), cert: readFileSync(certificateFile) })
  .on('upgrade', serve)
  .listen(443, host, () => process.send('ready'))
