/** Transport messages under one pair of keys: section 5.4.6 of the paper. */
import { createSecretKey, type KeyObject } from 'node:crypto'
import type { SessionKeys } from './handshake.ts'
import { open, seal, TAG } from './primitives.ts'

export const TRANSPORT = 4
export const MTU = 1420

const HEADER = 16
const REPLAY_WINDOW = 4096

export class Session {
  readonly isInitiator: boolean
  readonly ownIndex: number
  private readonly header = Buffer.alloc(HEADER)
  private readonly nonce = Buffer.alloc(12)
  private readonly sending: KeyObject
  private readonly receiving: KeyObject
  /** A session ends long before this could near the paper's limits, or lose precision. */
  private sent = 0
  private newest = -1
  /** Each counter within the window has a slot of its own, which holds it once it has been seen. */
  private readonly seen = new Float64Array(REPLAY_WINDOW).fill(-1)

  constructor(
    keys: SessionKeys,
    readonly bornAt: number,
  ) {
    this.isInitiator = keys.isInitiator
    this.ownIndex = keys.ownIndex
    this.sending = createSecretKey(keys.sending)
    this.receiving = createSecretKey(keys.receiving)
    this.header.writeUInt32LE(TRANSPORT)
    this.header.writeUInt32LE(keys.theirIndex, 4)
  }

  encrypt(packet: Buffer): Buffer {
    const length = Math.max(packet.length, Math.min(MTU, Math.ceil(packet.length / 16) * 16))
    const padded = length === packet.length ? packet : Buffer.concat([packet], length)
    this.header.writeUIntLE(this.sent, 8, 6)
    this.nonce.writeUIntLE(this.sent++, 4, 6)
    return Buffer.concat([this.header, ...seal(this.sending, this.nonce, padded)])
  }

  /** Gives the padded packet, or nothing for a message that is forged, repeated or too far behind. */
  decrypt(message: Buffer): Buffer | undefined {
    if (message.length < HEADER + TAG || message.readUInt16LE(14) !== 0) return undefined
    const counter = message.readUIntLE(8, 6)
    const slot = counter % REPLAY_WINDOW
    if (counter <= this.newest - REPLAY_WINDOW || this.seen[slot] === counter) return undefined
    this.nonce.writeUIntLE(counter, 4, 6)
    const packet = open(this.receiving, this.nonce, message.subarray(HEADER))
    if (!packet) return undefined
    this.seen[slot] = counter
    this.newest = Math.max(this.newest, counter)
    return packet
  }
}
