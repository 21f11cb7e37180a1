/** Asks Fly's name server for an address, over TCP as flyctl does. */
import { randomInt } from 'node:crypto'
import type { Duplex } from 'node:stream'
import { RECURSION_DESIRED, streamDecode, streamEncode } from 'dns-packet'

/** Gives the first address, or nothing if the name has none. */
export function lookUp(server: Duplex, name: string): Promise<string | undefined> {
  const id = randomInt(0x10000)
  server.write(streamEncode({ type: 'query', id, flags: RECURSION_DESIRED, questions: [{ type: 'AAAA', name }] }))
  return new Promise<Buffer>((resolve, reject) => {
    let reply = Buffer.alloc(0)
    server.on('error', reject).on('end', () => server.destroy())
    server.on('close', () => reject(new Error('the connection closed before the reply')))
    server.on('data', (chunk: Buffer) => {
      reply = Buffer.concat([reply, chunk])
      if (reply.length >= 2 && reply.length >= 2 + reply.readUInt16BE()) resolve(reply)
    })
  })
    .then((reply) => {
      const { id: answered, flags = 0, answers = [] } = streamDecode(reply)
      const code = flags & 15
      // 3 is "no such name".
      if (answered !== id || (code !== 0 && code !== 3)) throw new Error(`it answered with the error code ${code}`)
      return answers.flatMap((answer) => (answer.type === 'AAAA' ? answer.data : []))[0]
    })
    .finally(() => server.destroy())
}
