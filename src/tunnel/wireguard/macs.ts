/** The two MACs that end a handshake message, and the cookie that a gateway under load asks for: 5.4.4 and 5.4.7. */
import { timingSafeEqual } from 'node:crypto'
import { MINUTE } from '../../base/clock.ts'
import type { Identity } from './handshake.ts'
import { hash, mac, xopen } from './primitives.ts'

export const COOKIE_REPLY = 3

const MAC1 = Buffer.from('mac1----')
const COOKIE = Buffer.from('cookie--')
const COOKIE_LIFE = 2 * MINUTE

export class Macs {
  private lastMac1?: Buffer
  private cookie?: { value: Buffer; until: number }

  constructor(private readonly identity: Identity) {}

  append(message: Buffer, now: number): Buffer {
    this.lastMac1 = mac(hash(MAC1, this.identity.gateway), message)
    const signed = Buffer.concat([message, this.lastMac1])
    const mac2 = this.cookie && now < this.cookie.until ? mac(this.cookie.value, signed) : Buffer.alloc(16)
    return Buffer.concat([signed, mac2])
  }

  /** Only the first MAC is checked, since this end hands out no cookies. */
  areValid(message: Buffer): boolean {
    const expected = mac(hash(MAC1, this.identity.own.publicKey), message.subarray(0, -32))
    return timingSafeEqual(expected, message.subarray(-32, -16))
  }

  takeCookie(reply: Buffer, now: number): void {
    if (!this.lastMac1) return
    const value = xopen(hash(COOKIE, this.identity.gateway), reply.subarray(8, 32), reply.subarray(32), this.lastMac1)
    if (value) this.cookie = { value, until: now + COOKIE_LIFE }
  }
}
