/** Awkward values, through the sandbox's `.env` and compose file into the real Docker Compose. */
import { spawnSync } from 'node:child_process'
import fc from 'fast-check'
import { composeFileOf, dotEnvOf } from '../../src/sandbox/coolify/generated-files.ts'
import { site, withCoolify } from '../coolify/support.js'
import { program } from '../support/act.js'
import { scratch } from '../support/scratch.js'

const PIECES = [
  'a',
  'word',
  '$',
  '$$',
  '${',
  '}',
  '{',
  '$1',
  ' #',
  '#',
  '"',
  "'",
  '\\',
  '\\n',
  '\n',
  '\r\n',
  '\t',
  ' ',
  '=',
  '`',
  'é',
  '%',
  ':-',
  '!',
]
const text = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''))
const json = fc.tuple(text, fc.constantFrom(0, 0, 2)).map(([key, indent]) => JSON.stringify({ key }, null, indent))
const KNOWN = [
  'pa$word',
  '$2b$12$abcdefghijklmnopqrstuv',
  '{"a":"x #y"}',
  'ends\\',
  'ends\\\\',
  '-----BEGIN-----\nAAAA\n-----END-----',
]
const COUNT = 150
const VALUES = [...KNOWN, ...fc.sample(fc.oneof(text, json), { seed: 1, numRuns: COUNT })]
  .map((each) => each.trim())
  .filter(Boolean)
const USES = ['UNRELATED=1', 'V=${V}', 'V=${V:-x}', 'OTHER=${V}', 'OTHER=${NONE:-${V}}', 'V=']

function received(service) {
  const cwd = scratch({ '.env': dotEnvOf(service), 'compose.yml': JSON.stringify(composeFileOf(service)) })
  const { stdout, stderr } = spawnSync(
    program('docker-compose', 'compose'),
    ['-p', 'test', 'config', '--format', 'json'],
    { cwd, env: {}, encoding: 'utf8' },
  )
  // `config` prints a file that can be read again, so it doubles each dollar.
  return stdout ? JSON.parse(stdout).services.web.environment.V?.replaceAll('$$', '$') : stderr
}

test.each(USES)('with %s in the file, each value arrives whole or is refused before any write', async (use) => {
  const compose = `services: { web: { image: nginx, environment: [${JSON.stringify(use)}] } }`
  const { apply, service } = withCoolify(site({ secrets: ['V'], deploy: false }, compose), {
    latencyMs: 0,
    rateLimit: false,
  })
  let arrived = 0
  for (const value of VALUES) {
    const { errors, exchanges } = await apply({}, { env: { V: value } })
    if (errors === '') {
      expect([value, received(service())]).toEqual([value, value])
      arrived++
    } else {
      expect(errors).toContain('would not arrive whole')
      expect(exchanges.filter(({ request }) => request.method !== 'GET')).toEqual([])
    }
  }
  expect(arrived).toBeGreaterThan(COUNT / 3)
  expect(arrived).toBeLessThan(VALUES.length)
})
