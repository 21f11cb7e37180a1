/** Inside the WebSocket is a byte stream: a greeting, then each datagram after its length in four bytes. */

export const GREETING = Buffer.of(0x2f, 0xac, 0xed, 0x77)

const LONGEST = 65_535

export function frame(datagram: Buffer): Buffer {
  const framed = Buffer.allocUnsafe(4 + datagram.length)
  framed.writeUInt32BE(datagram.length)
  framed.set(datagram, 4)
  return framed
}

/** The returned function takes the stream in any pieces, and returns false once it makes no sense. */
export function unframer(onDatagram: (datagram: Buffer) => void): (piece: Buffer) => boolean {
  let rest: Buffer = Buffer.alloc(0)
  return (piece) => {
    rest = rest.length > 0 ? Buffer.concat([rest, piece]) : piece
    while (rest.length >= 4) {
      const length = rest.readUInt32BE()
      if (length > LONGEST) return false
      if (rest.length < 4 + length) break
      const datagram = rest.subarray(4, 4 + length)
      rest = rest.subarray(4 + length)
      if (length > 0) onDatagram(datagram)
    }
    return true
  }
}
