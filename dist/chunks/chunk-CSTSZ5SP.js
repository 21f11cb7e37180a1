import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/tunnel/wireguard/primitives.ts
import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  createPrivateKey,
  createPublicKey,
  diffieHellman,
  randomBytes
} from "node:crypto";

// node_modules/@noble/hashes/utils.js
function isBytes(a) {
  return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
var atitle = (title) => title ? `"${title}" ` : "";
var hasOwn = (o, k) => Object.prototype.hasOwnProperty.call(o, k);
function anumber(n, title = "") {
  if (typeof n !== "number")
    throw new TypeError(atitle(title) + "expected number, got " + typeof n);
  if (!Number.isSafeInteger(n) || n < 0)
    throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
  return n;
}
function abytes(value, length, title = "") {
  if (isBytes(value) && (length === void 0 || value.length === length))
    return value;
  if (length !== void 0)
    anumber(length, "length");
  const bytes = isBytes(value);
  const ofLen = length !== void 0 ? ` of length ${length}` : "";
  const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
  const message = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
  if (!bytes)
    throw new TypeError(message);
  throw new RangeError(message);
}
function copyBytes(bytes) {
  return Uint8Array.from(abytes(bytes));
}
var aobject = (value, label) => {
  if (value === null || typeof value !== "object" || Array.isArray(value) || Object.prototype.toString.call(value) !== "[object Object]")
    throw new TypeError(atitle(label === "object" ? "" : label) + "expected object, got type=" + typeof value);
};
var aopts = (value, label) => {
  aobject(value, label);
  if (ArrayBuffer.isView(value))
    throw new TypeError(`"${label}" expected object, got ArrayBuffer view`);
  if (hasOwn(value, "__proto__"))
    throw new TypeError(`"${label}.__proto__" is not allowed`);
};
function aexists(instance, checkFinished = true) {
  if (checkFinished !== true && checkFinished !== false)
    throw new TypeError('"checkFinished" expected boolean, got type=' + typeof checkFinished);
  if (instance.destroyed)
    throw new Error("hash was destroyed");
  if (checkFinished && instance.finished)
    throw new Error("digest() was already called");
}
function aoutput(out, instance) {
  abytes(out, void 0, "output");
  const min = instance.outputLen;
  if (!(out.length >= min)) {
    throw new RangeError('"output" expected length >= ' + min);
  }
}
function u32(arr) {
  return new Uint32Array(arr.buffer, arr.byteOffset, Math.floor(arr.byteLength / 4));
}
function clean(...arrays) {
  for (let i = 0; i < arrays.length; i++) {
    arrays[i].fill(0);
  }
}
var isLE = /* @__PURE__ */ (() => new Uint8Array(new Uint32Array([287454020]).buffer)[0] === 68)();
function byteSwap(word) {
  return word << 24 & 4278190080 | word << 8 & 16711680 | word >>> 8 & 65280 | word >>> 24 & 255;
}
var swap8IfBE = isLE ? (n) => n : (n) => byteSwap(n) >>> 0;
function byteSwap32(arr) {
  for (let i = 0; i < arr.length; i++) {
    arr[i] = byteSwap(arr[i]);
  }
  return arr;
}
var swap32IfBE = isLE ? (u) => u : byteSwap32;
function checkOpts(defaults, opts, title = "opts", keys = []) {
  aopts(defaults, "defaults");
  if (opts !== void 0)
    aopts(opts, title);
  const merged = Object.assign(/* @__PURE__ */ Object.create(null), defaults, opts);
  if (opts === void 0)
    return merged;
  const proto = Object.getPrototypeOf(opts);
  if ((proto === Object.prototype || proto === null) && Object.getOwnPropertyNames(opts).length === Object.keys(opts).length)
    return merged;
  for (const k of keys.concat(Object.keys(defaults))) {
    if (hasOwn(opts, k)) {
      if (!Object.prototype.propertyIsEnumerable.call(opts, k))
        merged[k] = opts[k];
    } else if (k in opts) {
      for (let p = proto; p !== null; p = Object.getPrototypeOf(p)) {
        if (!hasOwn(p, k))
          continue;
        if (p === Object.prototype)
          break;
        throw new TypeError(`"${k}" option must be an own property`);
      }
    }
  }
  return merged;
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
  const U8_PROTOTYPE = Uint8Array.prototype;
  const GET_PROTOTYPE = Object.getPrototypeOf;
  const IS_VIEW = ArrayBuffer.isView;
  const HAS_OWN = Object.prototype.hasOwnProperty;
  const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
  const oneShot = (msg, opts) => (
    // These intrinsic checks cannot invoke input-controlled code: Proxies fail isView before
    // getPrototypeOf, while subclasses, Buffer, cross-realm views, and forged metadata stay on the
    // stateful path. Passing all checks guarantees a plain Uint8Array, so abytes(msg) is skipped.
    onlyDefaultOpts && opts !== void 0 || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length)
  );
  return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
  const tmp = hashCons(void 0);
  hashC.outputLen = tmp.outputLen;
  hashC.blockLen = tmp.blockLen;
  hashC.canXOF = tmp.canXOF;
  hashC.create = (opts) => hashCons(opts);
  if (info)
    Object.assign(hashC, info);
  return Object.freeze(hashC);
}
function _createHasher(hashCons, info) {
  const hashC = (msg, opts) => {
    const h = hashCons(opts);
    try {
      return h.update(msg).digest();
    } catch (error) {
      h.destroy();
      throw error;
    }
  };
  return _initHasher(hashC, hashCons, info);
}

// node_modules/@noble/hashes/_blake.js
var BSIGMA = /* @__PURE__ */ (() => {
  const hex = "0123456789abcdefea489fd61c02b753b8c052fdae3671947931dcbe265a40f8905724afe1bc683d2c6a0b834d75fe19c51fed4a0763928bdb7ec13950f4862a6fe9b308c2d714a5a2847615fb9e3cd0";
  const t = new Uint8Array(256);
  for (let i = 0; i < 256; i++)
    t[i] = parseInt(hex[i % 160], 16);
  return t;
})();

// node_modules/@noble/hashes/_md.js
function _primeRoots(out, fn, check) {
  let h = 0;
  for (let p = 2, i = 0; i < out.length; p++) {
    let d = 2;
    while (p % d)
      d++;
    if (d === p) {
      const w = fn(p) % 1 * 2 ** 32 | 0;
      out[i++] = w;
      h = (h << 5) - h + w | 0;
    }
  }
  if (h !== check)
    throw new Error("invalid SHA2 constants");
  return out;
}
var SHA256_IV = /* @__PURE__ */ _primeRoots(
  /* @__PURE__ */ new Uint32Array(8),
  Math.sqrt,
  -1516613119
);

// node_modules/@noble/hashes/blake2.js
var B2_KEYS = ["dkLen", "key", "salt", "personalization"];
var swapWordsIfBE = swap32IfBE;
function checkBlake2Opts(outputLen, opts = {}, keyLen, saltLen, persLen) {
  anumber(keyLen);
  if (outputLen <= 0 || outputLen > keyLen)
    throw new Error('"dkLen" must be 1..' + keyLen + ", got " + outputLen);
  const { key, salt, personalization } = opts;
  if (key !== void 0) {
    abytes(key, void 0, "key");
    if (key.length < 1 || key.length > keyLen)
      throw new Error('"key" expected to be undefined or of length=1..' + keyLen);
  }
  if (salt !== void 0)
    abytes(salt, saltLen, "salt");
  if (personalization !== void 0)
    abytes(personalization, persLen, "personalization");
}
var _BLAKE2 = class {
  S;
  buffer;
  buffer32;
  words;
  finished = false;
  destroyed = false;
  length = 0;
  pos = 0;
  blockLen;
  outputLen;
  canXOF = false;
  constructor(blockLen, outputLen, words) {
    anumber(blockLen);
    anumber(outputLen);
    this.blockLen = blockLen;
    this.outputLen = outputLen;
    this.buffer = new Uint8Array(blockLen);
    this.words = words || Uint32Array;
    this.buffer32 = new this.words(this.buffer.buffer, 0, blockLen >>> 2);
  }
  update(data) {
    aexists(this);
    abytes(data);
    const { blockLen, buffer, buffer32 } = this;
    const len = data.length;
    const offset = data.byteOffset;
    const buf = data.buffer;
    for (let pos = 0; pos < len; ) {
      if (this.pos === blockLen) {
        swapWordsIfBE(buffer32);
        this.compress(buffer32, 0, false);
        swapWordsIfBE(buffer32);
        this.pos = 0;
      }
      const take = Math.min(blockLen - this.pos, len - pos);
      const dataOffset = offset + pos;
      if (isLE && take === blockLen && !(dataOffset % 4) && pos + take < len) {
        const data32 = new this.words(buf, dataOffset, Math.floor((len - pos) / 4));
        for (let pos32 = 0; pos + blockLen < len; pos32 += buffer32.length, pos += blockLen) {
          this.length += blockLen;
          this.compress(data32, pos32, false);
        }
        continue;
      }
      buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
      this.pos += take;
      this.length += take;
      pos += take;
    }
    return this;
  }
  digestInto(out) {
    aexists(this);
    aoutput(out, this);
    if (out.byteOffset & 3)
      throw new RangeError('"output" expected 4-byte aligned byteOffset, got ' + out.byteOffset);
    const { pos, buffer32 } = this;
    this.finished = true;
    this.buffer.fill(0, pos);
    swapWordsIfBE(buffer32);
    this.compress(buffer32, 0, true);
    swapWordsIfBE(buffer32);
    const state = this.get();
    const out32 = out === this.buffer ? buffer32 : u32(out);
    const full = Math.floor(this.outputLen / 4);
    for (let i = 0; i < full; i++)
      out32[i] = swap8IfBE(state[i]);
    const tail = this.outputLen % 4;
    if (!tail)
      return;
    const off = full * 4;
    const word = state[full];
    for (let i = 0; i < tail; i++)
      out[off + i] = word >>> 8 * i;
  }
  digest() {
    const { buffer, outputLen } = this;
    this.digestInto(buffer);
    const res = buffer.slice(0, outputLen);
    this.destroy();
    return res;
  }
  _cloneInto(to) {
    const { buffer, length, finished, destroyed, outputLen, pos } = this;
    to ||= new this.constructor({ dkLen: outputLen });
    if (this.S)
      to.S.set(this.S);
    to.buffer.set(buffer);
    to.destroyed = destroyed;
    to.finished = finished;
    to.length = length;
    to.pos = pos;
    to.outputLen = outputLen;
    return to;
  }
  clone() {
    return this._cloneInto();
  }
};
var B2S_IV = /* @__PURE__ */ Int32Array.from(SHA256_IV);
var _BLAKE2s = class extends _BLAKE2 {
  // Internal state, same as SHA-256
  S = B2S_IV.slice();
  constructor(opts = {}) {
    opts = checkOpts({}, opts, "opts", B2_KEYS);
    const olen = opts.dkLen === void 0 ? 32 : opts.dkLen;
    super(64, olen, Int32Array);
    checkBlake2Opts(olen, opts, 32, 8, 8);
    let { key, personalization, salt } = opts;
    let keyLength = 0;
    if (key !== void 0) {
      abytes(key, void 0, "key");
      keyLength = key.length;
    }
    const H = this.S;
    H[0] ^= this.outputLen | keyLength << 8 | 1 << 16 | 1 << 24;
    if (salt !== void 0) {
      const slt = u32(copyBytes(salt));
      H[4] ^= swap8IfBE(slt[0]);
      H[5] ^= swap8IfBE(slt[1]);
    }
    if (personalization !== void 0) {
      const pers = u32(copyBytes(personalization));
      H[6] ^= swap8IfBE(pers[0]);
      H[7] ^= swap8IfBE(pers[1]);
    }
    if (key !== void 0) {
      const tmp = new Uint8Array(this.blockLen);
      tmp.set(key);
      this.update(tmp);
      clean(tmp);
    }
  }
  get() {
    return this.S;
  }
  // BEGIN generated BLAKE2s compression
  // Generated by test/misc/unrolled-blake2.js from RFC 7693 SIGMA. Do not edit by hand.
  // Loop form with binary `| 0` additions and separate `^=` before shifts; smaller than ten
  // unrolled rounds while keeping both V8 and JSC in int32 arithmetic.
  // prettier-ignore
  compress(msg, offset, isLast) {
    const length = this.length, H = this.S;
    let v0 = H[0], v1 = H[1], v2 = H[2], v3 = H[3];
    let v4 = H[4], v5 = H[5], v6 = H[6], v7 = H[7];
    let v8 = B2S_IV[0], v9 = B2S_IV[1], v10 = B2S_IV[2], v11 = B2S_IV[3];
    let v12 = B2S_IV[4] ^ (length | 0), v13 = B2S_IV[5] ^ (length / 4294967296 | 0);
    let v14 = isLast ? ~B2S_IV[6] : B2S_IV[6], v15 = B2S_IV[7];
    const S = BSIGMA;
    for (let j = 0; j < 160; j += 16) {
      v0 = (v0 + (msg[offset + S[j]] | 0) | 0) + v4 | 0;
      v1 = (v1 + (msg[offset + S[j + 2]] | 0) | 0) + v5 | 0;
      v2 = (v2 + (msg[offset + S[j + 4]] | 0) | 0) + v6 | 0;
      v3 = (v3 + (msg[offset + S[j + 6]] | 0) | 0) + v7 | 0;
      v12 ^= v0;
      v12 = v12 >>> 16 | v12 << 16;
      v13 ^= v1;
      v13 = v13 >>> 16 | v13 << 16;
      v14 ^= v2;
      v14 = v14 >>> 16 | v14 << 16;
      v15 ^= v3;
      v15 = v15 >>> 16 | v15 << 16;
      v8 = v8 + v12 | 0;
      v9 = v9 + v13 | 0;
      v10 = v10 + v14 | 0;
      v11 = v11 + v15 | 0;
      v4 ^= v8;
      v4 = v4 >>> 12 | v4 << 20;
      v5 ^= v9;
      v5 = v5 >>> 12 | v5 << 20;
      v6 ^= v10;
      v6 = v6 >>> 12 | v6 << 20;
      v7 ^= v11;
      v7 = v7 >>> 12 | v7 << 20;
      v0 = (v0 + (msg[offset + S[j + 1]] | 0) | 0) + v4 | 0;
      v1 = (v1 + (msg[offset + S[j + 3]] | 0) | 0) + v5 | 0;
      v2 = (v2 + (msg[offset + S[j + 5]] | 0) | 0) + v6 | 0;
      v3 = (v3 + (msg[offset + S[j + 7]] | 0) | 0) + v7 | 0;
      v12 ^= v0;
      v12 = v12 >>> 8 | v12 << 24;
      v13 ^= v1;
      v13 = v13 >>> 8 | v13 << 24;
      v14 ^= v2;
      v14 = v14 >>> 8 | v14 << 24;
      v15 ^= v3;
      v15 = v15 >>> 8 | v15 << 24;
      v8 = v8 + v12 | 0;
      v9 = v9 + v13 | 0;
      v10 = v10 + v14 | 0;
      v11 = v11 + v15 | 0;
      v4 ^= v8;
      v4 = v4 >>> 7 | v4 << 25;
      v5 ^= v9;
      v5 = v5 >>> 7 | v5 << 25;
      v6 ^= v10;
      v6 = v6 >>> 7 | v6 << 25;
      v7 ^= v11;
      v7 = v7 >>> 7 | v7 << 25;
      v0 = (v0 + (msg[offset + S[j + 8]] | 0) | 0) + v5 | 0;
      v1 = (v1 + (msg[offset + S[j + 10]] | 0) | 0) + v6 | 0;
      v2 = (v2 + (msg[offset + S[j + 12]] | 0) | 0) + v7 | 0;
      v3 = (v3 + (msg[offset + S[j + 14]] | 0) | 0) + v4 | 0;
      v15 ^= v0;
      v15 = v15 >>> 16 | v15 << 16;
      v12 ^= v1;
      v12 = v12 >>> 16 | v12 << 16;
      v13 ^= v2;
      v13 = v13 >>> 16 | v13 << 16;
      v14 ^= v3;
      v14 = v14 >>> 16 | v14 << 16;
      v10 = v10 + v15 | 0;
      v11 = v11 + v12 | 0;
      v8 = v8 + v13 | 0;
      v9 = v9 + v14 | 0;
      v5 ^= v10;
      v5 = v5 >>> 12 | v5 << 20;
      v6 ^= v11;
      v6 = v6 >>> 12 | v6 << 20;
      v7 ^= v8;
      v7 = v7 >>> 12 | v7 << 20;
      v4 ^= v9;
      v4 = v4 >>> 12 | v4 << 20;
      v0 = (v0 + (msg[offset + S[j + 9]] | 0) | 0) + v5 | 0;
      v1 = (v1 + (msg[offset + S[j + 11]] | 0) | 0) + v6 | 0;
      v2 = (v2 + (msg[offset + S[j + 13]] | 0) | 0) + v7 | 0;
      v3 = (v3 + (msg[offset + S[j + 15]] | 0) | 0) + v4 | 0;
      v15 ^= v0;
      v15 = v15 >>> 8 | v15 << 24;
      v12 ^= v1;
      v12 = v12 >>> 8 | v12 << 24;
      v13 ^= v2;
      v13 = v13 >>> 8 | v13 << 24;
      v14 ^= v3;
      v14 = v14 >>> 8 | v14 << 24;
      v10 = v10 + v15 | 0;
      v11 = v11 + v12 | 0;
      v8 = v8 + v13 | 0;
      v9 = v9 + v14 | 0;
      v5 ^= v10;
      v5 = v5 >>> 7 | v5 << 25;
      v6 ^= v11;
      v6 = v6 >>> 7 | v6 << 25;
      v7 ^= v8;
      v7 = v7 >>> 7 | v7 << 25;
      v4 ^= v9;
      v4 = v4 >>> 7 | v4 << 25;
    }
    H[0] ^= v0 ^ v8;
    H[1] ^= v1 ^ v9;
    H[2] ^= v2 ^ v10;
    H[3] ^= v3 ^ v11;
    H[4] ^= v4 ^ v12;
    H[5] ^= v5 ^ v13;
    H[6] ^= v6 ^ v14;
    H[7] ^= v7 ^ v15;
  }
  // END generated BLAKE2s compression
  destroy() {
    this.destroyed = true;
    clean(this.buffer32, this.S);
  }
};
function blake2sWrap(stateful) {
  const sharedState = { length: 0, S: new Int32Array(8) };
  const sharedMsg = new Int32Array(new ArrayBuffer(64));
  let busy = false;
  const compress = Function.prototype.call.bind(_BLAKE2s.prototype.compress);
  function core(input, len, msg, state) {
    let pos = 0;
    for (; pos + 4 <= len; pos += 4)
      msg[pos >>> 2] = input[pos] | input[pos + 1] << 8 | input[pos + 2] << 16 | input[pos + 3] << 24;
    let word = 0;
    for (let shift = 0; pos < len; pos++, shift += 8)
      word |= input[pos] << shift;
    if (pos & 3)
      msg[pos >>> 2] = word;
    const S = state.S;
    state.length = len;
    S.set(B2S_IV);
    S[0] ^= 16842784;
    compress(state, msg, 0, true);
    const out = new Uint8Array(32);
    for (let i = 0; i < 8; i++) {
      const v = S[i];
      const off = i << 2;
      out[off] = v;
      out[off + 1] = v >>> 8;
      out[off + 2] = v >>> 16;
      out[off + 3] = v >>> 24;
    }
    return out;
  }
  const hashOneShot = (input, len) => {
    const shared = !busy;
    const state = shared ? sharedState : { length: 0, S: new Int32Array(8) };
    const words = shared ? sharedMsg : new Int32Array(16);
    if (shared)
      busy = true;
    try {
      return core(input, len, words, state);
    } finally {
      for (let i = 0; i < 16; i++)
        words[i] = 0;
      for (let i = 0; i < 8; i++)
        state.S[i] = 0;
      state.length = 0;
      if (shared)
        busy = false;
    }
  };
  return _wrapShortHash(stateful, 64, hashOneShot, true);
}
var blake2s = /* @__PURE__ */ blake2sWrap(
  /* @__PURE__ */ _createHasher((opts) => new _BLAKE2s(opts))
);

// src/tunnel/wireguard/primitives.ts
var TAG = 16;
var EMPTY = Buffer.alloc(0);
var PKCS8 = Buffer.from("302e020100300506032b656e04220420", "hex");
var SPKI = Buffer.from("302a300506032b656e032100", "hex");
function keyPair(secret = randomBytes(32)) {
  const privateKey = createPrivateKey({ key: Buffer.concat([PKCS8, secret]), format: "der", type: "pkcs8" });
  const publicKey = createPublicKey(privateKey).export({ format: "der", type: "spki" }).subarray(SPKI.length);
  return { privateKey, publicKey };
}
function dh({ privateKey }, theirs) {
  const key = { kty: "OKP", crv: "X25519", x: theirs.toString("base64url") };
  try {
    return diffieHellman({ privateKey, publicKey: createPublicKey({ key, format: "jwk" }) });
  } catch {
    return void 0;
  }
}
var hash = (...parts) => createHash("blake2s256").update(Buffer.concat(parts)).digest();
var mac = (key, input) => Buffer.from(blake2s(input, { key, dkLen: 16 }));
var hmac = (key, ...parts) => createHmac("blake2s256", key).update(Buffer.concat(parts)).digest();
function kdf(key, input) {
  const secret = hmac(key, input);
  const first = hmac(secret, Buffer.of(1));
  const second = hmac(secret, first, Buffer.of(2));
  return [first, second, hmac(secret, second, Buffer.of(3))];
}
function seal(key, nonce, plain, associated) {
  const cipher = createCipheriv("chacha20-poly1305", key, nonce, { authTagLength: TAG });
  if (associated) cipher.setAAD(associated, { plaintextLength: plain.length });
  const sealed = cipher.update(plain);
  cipher.final();
  return [sealed, cipher.getAuthTag()];
}
function open(key, nonce, sealed, associated) {
  const length = sealed.length - TAG;
  if (length < 0) return void 0;
  const decipher = createDecipheriv("chacha20-poly1305", key, nonce, { authTagLength: TAG });
  decipher.setAuthTag(sealed.subarray(length));
  if (associated) decipher.setAAD(associated, { plaintextLength: length });
  const plain = decipher.update(sealed.subarray(0, length));
  try {
    decipher.final();
    return plain;
  } catch {
    return void 0;
  }
}
function xopen(key, nonce, sealed, associated) {
  const shortNonce = Buffer.concat([Buffer.alloc(4), nonce.subarray(16)]);
  return open(hchacha20(key, nonce.subarray(0, 16)), shortNonce, sealed, associated);
}
function hchacha20(key, nonce) {
  const block = createCipheriv("chacha20", key, nonce).update(Buffer.alloc(64));
  const rows = Buffer.concat([block.subarray(0, 16), block.subarray(48)]);
  const added = Buffer.concat([Buffer.from("expand 32-byte k"), nonce]);
  for (let at = 0; at < 32; at += 4) rows.writeUInt32LE(rows.readUInt32LE(at) - added.readUInt32LE(at) >>> 0, at);
  return rows;
}

export {
  TAG,
  EMPTY,
  keyPair,
  dh,
  hash,
  mac,
  kdf,
  seal,
  open,
  xopen
};
