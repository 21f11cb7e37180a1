/** The tunnel alone, with a peer and timers of the caller's choosing. It reads its orders from stdin. */
import { json, text } from 'node:stream/consumers'
// flyplan has this loaded before it opens a tunnel.
import '../../../src/http/transport.ts'

const { peer, link, timers, forwards } = await json(process.stdin)
const began = performance.now()
const { Tunnel } = await import('../../../src/tunnel/tunnel.ts')
const tunnel = await Tunnel.open(peer, { link, timers, env: {} })
const web = await tunnel.connect('app.internal', 8080)
web.write('GET / HTTP/1.0\r\n\r\n')
const reply = await text(web)
const firstReplyMs = performance.now() - began

const { listen } = await import('../../../src/tunnel/listener.ts')
for (const forward of forwards) await listen(forward, (host, port) => tunnel.connect(host, port), console.error)
console.log(JSON.stringify({ reply, firstReplyMs }))
