import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { Resemblance } from '../../src/targets/terraform/resemblance.ts'
import { KnownSecrets } from '../../src/targets/terraform/secrets.ts'

const base64 = (bytes) => Buffer.from(bytes).toString('base64')

/** Terraform's functions that can be undone. */
const ENCODINGS = [
  (text) => [...text].reverse().join(''),
  base64,
  (text) => base64(`user:${text}`),
  (text) => base64(gzipSync(text)),
  (text) => base64(Buffer.from(text, 'utf16le')),
  encodeURIComponent,
  (text) => JSON.stringify({ text }),
]
/** These lose something, so they go first. */
const MANGLINGS = [
  (text) => text,
  (text) => text.toUpperCase(),
  (text) => [...text].join('-'),
  (text) => text.slice(3, 14),
  (text) => text.replace(text[0], '_'),
]

function resemblanceTo(secret, publicText = '') {
  const secrets = new KnownSecrets()
  secrets.recognise([secret], publicText)
  return secrets.resemblance
}

test('a secret is recognised, and blotted out of a message, after any three encodings', () => {
  const check = (secret, mangle, encodings) => {
    const text = encodings.reduce((value, encode) => encode(value), mangle(secret))
    const resemblance = resemblanceTo(secret)
    expect(resemblance.isIn(text)).toBe(true)
    const said = resemblance.redact(`Error: cannot use ${text} in this place`)
    expect(said).toMatch(/^Error: .*\*\*\*.* place$/)
    expect(said).not.toContain(text)
  }
  const secrets = fc.stringMatching(/^[A-Za-z0-9]{16,40}$/)
  const encodings = fc.array(fc.constantFrom(...ENCODINGS), { maxLength: 3 })
  fc.assert(fc.property(secrets, fc.constantFrom(...MANGLINGS), encodings, check), { seed: 1, numRuns: 300 })
})

test('a secret of several words is found across them', () => {
  expect(new Resemblance(['red fox at noon']).redact('got "noon ta xof der" instead')).toBe(
    'got "*** *** *** ***" instead',
  )
})

test('ordinary text, and a part of the secret that the configuration spells out, stay', () => {
  const message = 'Error: creating db.example.com (request 0f8e2a6c-91d3-4b57): postgres is unavailable'
  expect(resemblanceTo('postgres://me:Zk81xPq7@db.example.com', '"postgres" "db.example.com"').redact(message)).toBe(
    message,
  )
})

test.each([
  ['a URL', 'postgres://deployer:Zk81xPq7@db.internal.example.com/production?sslmode=require', 'Zk81xPq7'],
  ['a URL with no password', 'https://hooks.internal.example.com/T01/Zk81xPq7', 'Zk81xPq7'],
  ['a key', '-----BEGIN PRIVATE KEY-----\nZk81xPq7\n-----END PRIVATE KEY-----', 'Zk81xPq7'],
  [
    "Google's key file",
    JSON.stringify({
      type: 'service_account',
      private_key: 'Zk81xPq7',
      auth_provider_x509_cert_url: 'https://www.googleapis.com/provider',
    }),
    'Zk81xPq7',
  ],
])('of %s, only the secret part is looked for', (_, secret, core) => {
  const ordinary =
    'The provider requires a private key for deploy-bot in production at run.googleapis.com, internal to example.com'
  const resemblance = resemblanceTo(secret)
  expect(resemblance.redact(`${ordinary} ( ${core.toUpperCase()} )`)).toBe(`${ordinary} ( *** )`)
})

test('a short secret is hidden as `jsonencode` writes it', () => {
  const secrets = new KnownSecrets()
  secrets.addDeclared(['k9&Zq2x'])
  expect(secrets.redact('{"pw":"k9\\u0026Zq2x"}')).toBe('{"pw":"***"}')
})
