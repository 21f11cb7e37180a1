/** The functions of section 5.4 of the WireGuard paper, under their names there. */
import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  createPrivateKey,
  createPublicKey,
  diffieHellman,
  type KeyObject,
  randomBytes,
} from 'node:crypto'
import { blake2s } from '@noble/hashes/blake2.js'

export const TAG = 16
export const EMPTY: Buffer = Buffer.alloc(0)

export interface KeyPair {
  privateKey: KeyObject
  publicKey: Buffer
}

/** What goes before a raw X25519 key to make it DER. */
const PKCS8 = Buffer.from('302e020100300506032b656e04220420', 'hex')
const SPKI = Buffer.from('302a300506032b656e032100', 'hex')

export function keyPair(secret: Buffer = randomBytes(32)): KeyPair {
  const privateKey = createPrivateKey({ key: Buffer.concat([PKCS8, secret]), format: 'der', type: 'pkcs8' })
  const publicKey = createPublicKey(privateKey).export({ format: 'der', type: 'spki' }).subarray(SPKI.length)
  return { privateKey, publicKey }
}

/** Gives nothing for a point of low order, which OpenSSL refuses. */
export function dh({ privateKey }: KeyPair, theirs: Buffer): Buffer | undefined {
  const key = { kty: 'OKP', crv: 'X25519', x: theirs.toString('base64url') }
  try {
    return diffieHellman({ privateKey, publicKey: createPublicKey({ key, format: 'jwk' }) })
  } catch {
    return undefined
  }
}

export const hash = (...parts: Buffer[]): Buffer => createHash('blake2s256').update(Buffer.concat(parts)).digest()

/** Node has no keyed BLAKE2s. */
export const mac = (key: Buffer, input: Buffer): Buffer => Buffer.from(blake2s(input, { key, dkLen: 16 }))

const hmac = (key: Buffer, ...parts: Buffer[]): Buffer =>
  createHmac('blake2s256', key).update(Buffer.concat(parts)).digest()

export function kdf(key: Buffer, input: Buffer): [Buffer, Buffer, Buffer] {
  const secret = hmac(key, input)
  const first = hmac(secret, Buffer.of(1))
  const second = hmac(secret, first, Buffer.of(2))
  return [first, second, hmac(secret, second, Buffer.of(3))]
}

type Key = Buffer | KeyObject

/** Gives the ciphertext and its tag. */
export function seal(key: Key, nonce: Buffer, plain: Buffer, associated?: Buffer): [Buffer, Buffer] {
  const cipher = createCipheriv('chacha20-poly1305', key, nonce, { authTagLength: TAG })
  if (associated) cipher.setAAD(associated, { plaintextLength: plain.length })
  const sealed = cipher.update(plain)
  cipher.final()
  return [sealed, cipher.getAuthTag()]
}

/** Gives nothing unless the tag is right. */
export function open(key: Key, nonce: Buffer, sealed: Buffer, associated?: Buffer): Buffer | undefined {
  const length = sealed.length - TAG
  if (length < 0) return undefined
  const decipher = createDecipheriv('chacha20-poly1305', key, nonce, { authTagLength: TAG })
  decipher.setAuthTag(sealed.subarray(length))
  if (associated) decipher.setAAD(associated, { plaintextLength: length })
  const plain = decipher.update(sealed.subarray(0, length))
  try {
    decipher.final()
    return plain
  } catch {
    return undefined
  }
}

/** XChaCha20-Poly1305, whose nonce has 24 bytes. */
export function xopen(key: Buffer, nonce: Buffer, sealed: Buffer, associated: Buffer): Buffer | undefined {
  const shortNonce = Buffer.concat([Buffer.alloc(4), nonce.subarray(16)])
  return open(hchacha20(key, nonce.subarray(0, 16)), shortNonce, sealed, associated)
}

/** Node lacks it, but it is the first and last rows of a ChaCha20 block with the final addition undone. */
export function hchacha20(key: Buffer, nonce: Buffer): Buffer {
  const block = createCipheriv('chacha20', key, nonce).update(Buffer.alloc(64))
  const rows = Buffer.concat([block.subarray(0, 16), block.subarray(48)])
  const added = Buffer.concat([Buffer.from('expand 32-byte k'), nonce])
  for (let at = 0; at < 32; at += 4) rows.writeUInt32LE((rows.readUInt32LE(at) - added.readUInt32LE(at)) >>> 0, at)
  return rows
}
