/** A TCP segment inside an IPv6 packet, to and from bytes. */

export const FIN = 1
export const SYN = 2
export const RST = 4
export const PSH = 8
export const ACK = 16
/** IPv6's and TCP's, without options. */
export const HEADERS = 60

const TCP = 6
const END = 0
const NOP = 1
const MSS = 2
const WINDOW_SCALE = 3
const SACK_PERMITTED = 4
const SACK = 5
const EMPTY: Buffer = Buffer.alloc(0)

export type Range = [start: number, end: number]

export interface Route {
  source: Buffer
  sourcePort: number
  target: Buffer
  targetPort: number
}

export interface Segment {
  seq: number
  ack: number
  flags: number
  window: number
  payload?: Buffer
  mss?: number
  windowScale?: number
  allowsSack?: boolean
  sacks?: Range[]
}

/** Sequence numbers wrap. This gives the position in a stream that began at `initial`, as close to `near` as can be. */
export const unwrap = (seq: number, initial: number, near: number): number => near + ((seq - initial - near) | 0)

/** The sum covers the addresses, which lie just before the segment, and its length and protocol. */
function checksum(packet: Buffer, end: number): number {
  const view = new DataView(packet.buffer, packet.byteOffset, end)
  let sum = end - 40 + TCP
  let at = 8
  for (; at + 4 <= end; at += 4) sum += view.getUint32(at)
  for (; at < end; at++) sum += view.getUint8(at) << (at % 2 ? 0 : 8)
  return 0xffff - (sum % 0xffff || 0xffff)
}

function optionsOf({ mss, windowScale, allowsSack, sacks }: Segment): number[] {
  const options: number[] = []
  if (mss !== undefined) options.push(MSS, 4, mss >> 8, mss & 255)
  if (windowScale !== undefined) options.push(NOP, WINDOW_SCALE, 3, windowScale)
  if (allowsSack) options.push(NOP, NOP, SACK_PERMITTED, 2)
  if (sacks?.length) {
    options.push(NOP, NOP, SACK, 2 + 8 * sacks.length)
    for (const edge of sacks.flat()) options.push(edge >>> 24, (edge >>> 16) & 255, (edge >>> 8) & 255, edge & 255)
  }
  return options
}

export function encode(route: Route, segment: Segment): Buffer {
  const { payload = EMPTY } = segment
  const options = optionsOf(segment)
  const packet = Buffer.allocUnsafe(HEADERS + options.length + payload.length).fill(0, 0, HEADERS)
  packet[0] = 6 << 4
  packet.writeUInt16BE(packet.length - 40, 4)
  packet[6] = TCP
  packet[7] = 64
  packet.set(route.source, 8)
  packet.set(route.target, 24)
  packet.writeUInt16BE(route.sourcePort, 40)
  packet.writeUInt16BE(route.targetPort, 42)
  packet.writeUInt32BE(segment.seq >>> 0, 44)
  packet.writeUInt32BE(segment.ack >>> 0, 48)
  packet[52] = (5 + options.length / 4) << 4
  packet[53] = segment.flags
  packet.writeUInt16BE(segment.window, 54)
  packet.set(options, HEADERS)
  packet.set(payload, HEADERS + options.length)
  packet.writeUInt16BE(checksum(packet, packet.length), 56)
  return packet
}

/** Gives nothing for a packet that is not whole, sound TCP. Padding after it is ignored. */
export function decode(packet: Buffer): (Route & Segment) | undefined {
  if (packet.length < HEADERS || packet.readUInt8(0) >> 4 !== 6 || packet[6] !== TCP) return undefined
  const end = 40 + packet.readUInt16BE(4)
  const start = 40 + 4 * (packet.readUInt8(52) >> 4)
  if (start < HEADERS || start > end || end > packet.length || checksum(packet, end) !== 0) return undefined
  const segment: Route & Segment = {
    source: packet.subarray(8, 24),
    target: packet.subarray(24, 40),
    sourcePort: packet.readUInt16BE(40),
    targetPort: packet.readUInt16BE(42),
    seq: packet.readUInt32BE(44),
    ack: packet.readUInt32BE(48),
    flags: packet.readUInt8(53),
    window: packet.readUInt16BE(54),
    payload: packet.subarray(start, end),
  }
  if (start > HEADERS) readOptions(packet.subarray(HEADERS, start), segment)
  return segment
}

function readOptions(bytes: Buffer, segment: Segment): void {
  for (let at = 0; at < bytes.length && bytes[at] !== END;) {
    const kind = bytes[at]
    const length = kind === NOP ? 1 : (bytes[at + 1] ?? 0)
    if (length === 0 || at + length > bytes.length) return
    if (kind === MSS && length === 4) segment.mss = bytes.readUInt16BE(at + 2)
    if (kind === WINDOW_SCALE && length === 3) segment.windowScale = Math.min(14, bytes.readUInt8(at + 2))
    if (kind === SACK_PERMITTED) segment.allowsSack = true
    for (let edge = at + 2; kind === SACK && edge + 8 <= at + length; edge += 8) {
      ;(segment.sacks ??= []).push([bytes.readUInt32BE(edge), bytes.readUInt32BE(edge + 4)])
    }
    at += length
  }
}
