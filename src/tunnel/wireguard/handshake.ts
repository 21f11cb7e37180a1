/** The two handshake messages, sections 5.4.2 and 5.4.3 of the paper, up to their MACs. No I/O. */
import { randomBytes } from 'node:crypto'
import { dh, EMPTY, hash, kdf, keyPair, type KeyPair, open, seal } from './primitives.ts'

export const INITIATION = 1
export const RESPONSE = 2

export interface Identity {
  own: KeyPair
  gateway: Buffer
}

export interface SessionKeys {
  isInitiator: boolean
  ownIndex: number
  theirIndex: number
  sending: Buffer
  receiving: Buffer
}

const CONSTRUCTION = hash(Buffer.from('Noise_IKpsk2_25519_ChaChaPoly_BLAKE2s'))
const IDENTIFIER = hash(CONSTRUCTION, Buffer.from('WireGuard v1 zx2c4 Jason@zx2c4.com'))
const NO_PRESHARED_KEY = Buffer.alloc(32)
const NONCE = Buffer.alloc(12)

/** The paper's C, H and κ. Any step that fails spoils it for good. */
class Transcript {
  isSound = true
  private key = EMPTY

  constructor(
    private chain: Buffer,
    private digest: Buffer,
  ) {}

  copy(): Transcript {
    return new Transcript(this.chain, this.digest)
  }

  mixEphemeral(publicKey: Buffer): void {
    ;[this.chain] = kdf(this.chain, publicKey)
    this.digest = hash(this.digest, publicKey)
  }

  mixSecret(own: KeyPair, theirs: Buffer): void {
    const secret = dh(own, theirs)
    if (!secret) this.isSound = false
    ;[this.chain, this.key] = kdf(this.chain, secret ?? EMPTY)
  }

  mixPresharedKey(): void {
    const [chain, tau, key] = kdf(this.chain, NO_PRESHARED_KEY)
    this.chain = chain
    this.digest = hash(this.digest, tau)
    this.key = key
  }

  encrypt(plain: Buffer): Buffer {
    const sealed = Buffer.concat(seal(this.key, NONCE, plain, this.digest))
    this.digest = hash(this.digest, sealed)
    return sealed
  }

  decrypt(sealed: Buffer): Buffer {
    const plain = open(this.key, NONCE, sealed, this.digest)
    if (!plain) this.isSound = false
    this.digest = hash(this.digest, sealed)
    return plain ?? EMPTY
  }

  keys(isInitiator: boolean, ownIndex: number, theirIndex: number): SessionKeys {
    const [first, second] = kdf(this.chain, EMPTY)
    const [sending, receiving] = isInitiator ? [first, second] : [second, first]
    return { isInitiator, ownIndex, theirIndex, sending, receiving }
  }
}

const transcriptFor = (responder: Buffer): Transcript => new Transcript(CONSTRUCTION, hash(IDENTIFIER, responder))
const newIndex = (): number => randomBytes(4).readUInt32LE()

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length)
  values.forEach((value, index) => bytes.writeUInt32LE(value, 4 * index))
  return bytes
}

function tai64n(ms: number): Buffer {
  const stamp = Buffer.alloc(12)
  stamp.writeBigUInt64BE(2n ** 62n + 10n + BigInt(Math.floor(ms / 1000)))
  stamp.writeUInt32BE((ms % 1000) * 1e6, 8)
  return stamp
}

export interface Initiation {
  message: Buffer
  /** Gives the keys if this is the gateway's response. Anything else leaves the initiation usable. */
  finish(response: Buffer): SessionKeys | undefined
}

export function initiate({ own, gateway }: Identity, nowMs: number): Initiation {
  const index = newIndex()
  const ephemeral = keyPair()
  const sent = transcriptFor(gateway)
  sent.mixEphemeral(ephemeral.publicKey)
  sent.mixSecret(ephemeral, gateway)
  const sealedStatic = sent.encrypt(own.publicKey)
  sent.mixSecret(own, gateway)
  const sealedTime = sent.encrypt(tai64n(nowMs))
  return {
    message: Buffer.concat([words(INITIATION, index), ephemeral.publicKey, sealedStatic, sealedTime]),
    finish(response) {
      if (!sent.isSound || response.readUInt32LE(8) !== index) return undefined
      const transcript = sent.copy()
      const theirs = response.subarray(12, 44)
      transcript.mixEphemeral(theirs)
      transcript.mixSecret(ephemeral, theirs)
      transcript.mixSecret(own, theirs)
      transcript.mixPresharedKey()
      transcript.decrypt(response.subarray(44, 60))
      return transcript.isSound ? transcript.keys(true, index, response.readUInt32LE(4)) : undefined
    },
  }
}

/** Answers an initiation, if it is the gateway's and its timestamp is later than `newest`. */
export function respond(
  { own, gateway }: Identity,
  initiation: Buffer,
  newest: Buffer,
): { message: Buffer; keys: SessionKeys; timestamp: Buffer } | undefined {
  const transcript = transcriptFor(own.publicKey)
  const theirs = initiation.subarray(8, 40)
  transcript.mixEphemeral(theirs)
  transcript.mixSecret(own, theirs)
  if (!transcript.decrypt(initiation.subarray(40, 88)).equals(gateway)) return undefined
  transcript.mixSecret(own, gateway)
  const timestamp = transcript.decrypt(initiation.subarray(88, 116))
  if (!transcript.isSound || timestamp.compare(newest) <= 0) return undefined

  const index = newIndex()
  const theirIndex = initiation.readUInt32LE(4)
  const ephemeral = keyPair()
  transcript.mixEphemeral(ephemeral.publicKey)
  transcript.mixSecret(ephemeral, theirs)
  transcript.mixSecret(ephemeral, gateway)
  transcript.mixPresharedKey()
  const message = Buffer.concat([words(RESPONSE, index, theirIndex), ephemeral.publicKey, transcript.encrypt(EMPTY)])
  return { message, timestamp, keys: transcript.keys(false, index, theirIndex) }
}
