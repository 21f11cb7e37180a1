/** Files that are long, deep or wide are read right, or refused for the real cause. */
import fc from 'fast-check'
import { formatDiagnostic } from '../../src/base/errors.ts'
import { mountParts } from '../../src/targets/coolify/config/compose.ts'
import { toPlain } from '../../src/config/document/node.ts'
import { parseDocument } from '../../src/config/document/parse.ts'
import { workingTree } from '../../src/config/files.ts'
import { loadProject } from '../../src/engine/load-project.ts'
import { checkNeeds } from '../../src/config/manifest/needs.ts'
import { Diagnostics } from '../../src/config/diagnostics.ts'
import { applyUnits } from '../../src/engine/apply-units.ts'
import { matrixOf } from '../../src/action/matrix.ts'
import { joinPlans } from '../../src/model/unit-plan.ts'
import { scratch } from '../support/scratch.js'

async function parse(format, text) {
  const problems = new Diagnostics('file')
  const root = await parseDocument(Buffer.from(text), format, problems)
  return { root, data: root && toPlain(root), said: problems.all.map(formatDiagnostic).join('\n') }
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const MANY = 300_000
const aliases = `a0: &a0 ${'x'.repeat(100_000)}\n${times(3, (n) => `a${n + 1}: &a${n + 1} [${Array(8).fill(`*a${n}`)}]\n`).join('')}`

test.each([
  ['toml', 'lists', `a = ${'['.repeat(MANY)}`, 'nested more than 64 deep'],
  ['toml', 'inline tables', `a = ${'{ b = '.repeat(MANY)}`, 'nested more than 64 deep'],
  ['toml', 'dotted keys', `${'"a".'.repeat(MANY)}a = 1`, 'nested more than 64 deep'],
  ['toml', 'a header', `[${'a.'.repeat(MANY)}a]`, 'nested more than 64 deep'],
  ['toml', 'lists just past the limit', `a = ${'['.repeat(65)}${']'.repeat(65)}`, 'nested more than 64 deep'],
  ['toml', 'values', `a = [${'1,'.repeat(MANY)}]`, 'more than 500,000 keys, values'],
  ['toml', 'digits', `a = ${'1'.repeat(MANY)}`, 'a number with too many digits'],
  ['toml', 'a quoted key', `\n"${'a'.repeat(MANY)}" = 1`, 'The key on line 2 is too long'],
  ['toml', 'a bad escape', `\na = "${'a'.repeat(MANY)}\\q"`, 'The string on line 2 is not valid TOML'],
  ['toml', 'an open string', `a = "${'a'.repeat(MANY)}\nb = 1`, 'Unterminated string'],
  ['json', 'lists', `{"a":${'[1,'.repeat(MANY)}`, 'nested more than 64 deep'],
  ['json', 'objects', '{"a-b c":'.repeat(MANY), 'nested more than 64 deep'],
  ['json', 'values', `{"a":[${'1,'.repeat(MANY)}1]}`, 'more than 500,000 keys, values'],
  ['yaml', 'explicit keys', '? '.repeat(MANY), 'nested more than 64 deep'],
  ['yaml', 'stray brackets', `a: 1\n${']'.repeat(MANY)}`, 'file:2: error: This is not valid YAML'],
  ['yaml', 'documents', 'a: 1\n---\nb: 2', 'file:2: error: This is not valid YAML: the file holds multiple documents'],
  ['yaml', 'aliases of a long string', aliases, 'more than 10 MB of text'],
  ['go-yaml', 'aliases of a long string', aliases, 'more than 10 MB of text'],
  ['yaml', 'merges of a long key', `a: &a { ? ${'k'.repeat(MANY)} : 1 }\nb: [${'{ <<: *a },'.repeat(40)}]`, '10 MB'],
])('%s is refused for %s', async (format, _, text, message) => {
  expect(await parse(format, text)).toMatchObject({ root: undefined, said: expect.stringContaining(message) })
})

test.each(['toml', 'json', 'yaml'])('in %s, brackets in a long string are not nesting', async (format) => {
  const value = '[{- a.'.repeat(50_000)
  const text = format === 'toml' ? `# ${value}\na = "${value}"` : JSON.stringify({ a: value })
  expect(await parse(format, text)).toMatchObject({ said: '', data: { a: value } })
})

test('TOML at the greatest depth, and with many floats, is read', async () => {
  const { said, data } = await parse('toml', `a = ${'['.repeat(64)}${']'.repeat(64)}\nb = [${'1.5,'.repeat(500)}]`)
  expect([said, data.b.length]).toEqual(['', 500])
})

// Each part as it is typed, and what it stands for.
const same = (...texts) => texts.map((text) => [text, text])
const PLAIN = same('a', 'é', '😀', ' .', '#', '[')
const ESCAPES = Object.entries({ '\\n': '\n', '\\"': '"', '\\\\': '\\', '\\u00e9': 'é', '\\U0001F600': '😀' })
const LINES = same('\n.', '\r\n.', '""a', "''a")

test.each([
  ['"', [...PLAIN, ...ESCAPES, ...same("'")]],
  ["'", [...PLAIN, ...same('\\', '"')]],
  ['"""', [...PLAIN, ...ESCAPES, ...LINES, ['\\ \r\n\n  b', 'b']]],
  ["'''", [...PLAIN, ...LINES, ...same('\\')]],
])('a long TOML string in %s keeps its value, and what follows keeps its line', async (quotes, parts) => {
  const holds = async (chosen) => {
    const [typed, meant] = [0, 1].map(
      (side) =>
        `x${chosen
          .map((part) => part[side])
          .join('')
          .repeat(6000)}`,
    )
    const opening = quotes.length > 1 ? `${quotes}\r\n` : quotes
    const first = `a = [${opening}${typed}${quotes}, "b"]\n`
    const { root, data, said } = await parse('toml', `${first}c = 1.10`)
    expect([said, data.a[0] === meant, data.a[1]]).toEqual(['', true, 'b'])
    expect(root.entries.get('c')).toMatchObject({ line: first.split('\n').length, source: '1.10' })
  }
  const mixes = fc.array(fc.constantFrom(...parts), { minLength: 2, maxLength: 7 })
  await fc.assert(fc.asyncProperty(mixes, holds), { seed: 11, numRuns: 25 })
})

test('one file named over and over is refused at 50 MB', async () => {
  const entries = times(20, (n) => `[[files]]\nguest_path = "/${n}"\nlocal_path = "big"\n`).join('')
  const files = workingTree(scratch({ 'fly.toml': `app = "shop"\n${entries}`, big: Buffer.alloc(4 << 20) }))
  await expect(loadProject(files, 'fly.toml', {})).rejects.toThrow('add up to more than 50 MB')
})

test.each([
  ['a:/b:ro', ['a', '/b', 'ro']],
  ['${A:-./a}:${B:?why}', ['${A:-./a}', '${B:?why}']],
  [':', ['', '']],
])('the mount %s has its parts', (text, parts) => expect(mountParts(text)).toEqual(parts))

describe('a chain of 20,000 needs', () => {
  const LENGTH = 20_000
  const chain = (last = []) =>
    times(LENGTH, (n) => ({
      kind: 'app',
      name: `u${n}`,
      needs: n + 1 < LENGTH ? [`u${n + 1}`] : last,
      location: { line: n + 1 },
    }))
  const said = (units) => {
    const problems = new Diagnostics('file')
    checkNeeds(units, problems)
    return problems.all.map(formatDiagnostic)
  }

  test('is valid, and a circle at its end is found', () => {
    expect(said(chain())).toEqual([])
    expect(said(chain(['u19998']))).toEqual([
      expect.stringMatching(/^file:19999: .* each other: u19998 needs u19999 needs u19998\./),
    ])
  })

  test('is one job of the matrix', () => {
    const everyUnit = { name: 'all', needs: times(LENGTH, (n) => `u${n}`) }
    expect(matrixOf([...chain(), everyUnit])).toHaveLength(1)
  })

  test('is applied from its far end', async () => {
    const order = []
    const entries = chain().map((spec) => ({
      spec,
      outcome: { name: spec.name, status: 'unchanged', plan: joinPlans([]) },
      planned: { apply: async () => ({ place: order.push(spec.name) }) },
    }))
    const approve = async (candidates) => candidates.map(() => ({ kind: 'apply', changes: [] }))
    await applyUnits({ signal: new AbortController().signal }, entries, approve)
    expect(order).toEqual(times(LENGTH, (n) => `u${LENGTH - 1 - n}`))
  })
})
