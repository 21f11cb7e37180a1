/** The forms and parts in which a declared secret can turn up. No I/O. */
import { createHash } from 'node:crypto'
import { filterKeys, isPlainObject, parseJson } from '../../base/json.ts'
import { markedText } from './marks.ts'

const SHORTEST_PART = 8

/** Its strings, numbers and keys. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)]
  if (typeof value !== 'object' || value === null) return []
  return [...(Array.isArray(value) ? [] : Object.keys(value)), ...Object.values(value).flatMap(textsIn)]
}

const stringsIn = (value: unknown): string[] => markedText(value, true)

/** The values of a map or a list, in JSON or in Terraform's syntax. It may be neither, such as an INI file, so `valuesIn` would misread it. */
function partsOf(secret: string): string[] {
  if (!/^\s*[{[]/.test(secret)) return []
  const json = parseJson(secret)
  // The rest of Google's key file names the project and Google's own hosts, which a plan is full of.
  if (isPlainObject(json) && json.type === 'service_account')
    return stringsIn(filterKeys(json, (key) => key.startsWith('private_key')))
  if (json !== undefined) return stringsIn(json)
  const quoted = [...secret.matchAll(/("(?:[^"\\]|\\.)*")(\s*[=:])?/g)]
  return quoted.flatMap(([, text = '', asKey]) => (asKey ? [] : stringsIn(parseJson(text))))
}

/** What must not be seen even in pieces. A URL's host and a key's header are made of ordinary words. */
export function coresOf(secret: string): string[] {
  const parts = partsOf(secret)
  if (parts.length > 0) return parts.flatMap(coresOf)
  const [isUrl, password, rest = ''] = /^[\w+.-]+:\/\/(?:[^:@/]*:(.+)@)?(?:[^/?@]*(?=[/?]|$))?(.*)$/s.exec(secret) ?? []
  return [isUrl ? (password ?? rest) : secret.replace(/-----[A-Z ]+-----/g, '')]
}

/** What Terraform's functions make of a text, also as a part of a longer one. */
export function reencodings(text: string): string[] {
  const bytes = Buffer.from(text)
  const percent = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`
  const escaped = [
    encodeURIComponent(bytes.toString())
      .replace(/[!'()*]/g, percent)
      .replaceAll('%20', '+'),
    JSON.stringify(text)
      .slice(1, -1)
      .replace(/[<>&]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`),
  ]
  if (bytes.length < SHORTEST_PART) return escaped
  const inBase64 = [0, 1, 2].map((skip) =>
    bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString('base64'),
  )
  const parts = partsOf(text).filter((part) => part.length >= SHORTEST_PART)
  return [...escaped, ...inBase64, ...parts, text.toUpperCase(), text.toLowerCase()]
}

/** A weak password can be guessed from its hash. */
export const digests = (text: string): string[] =>
  ['md5', 'sha1', 'sha256', 'sha512'].flatMap((method) => {
    const digest = createHash(method).update(text).digest()
    return [digest.toString('hex'), digest.toString('base64')]
  })
