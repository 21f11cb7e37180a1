import { readFileSync } from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { createMachine } from '../src/sandbox/fly/machines.ts'
import { ledgerOf } from '../src/targets/fly/machines/ledger.ts'
import { encodeMetadata, metadataOf } from '../src/targets/fly/machines/metadata.ts'
import { sourceHash } from '../src/targets/fly/machines/plan/release-identity.ts'
import { markIn } from '../src/targets/fly/machines/preview-mark.ts'
import { ROOT } from './support/scratch.js'
import { simulate } from './support/simulation.js'

const stored = (file) => readFileSync(path.join(ROOT, 'fixtures/stored/machine-1', file), 'utf8')
const machineWith = (metadata, id = 'm1') => ({ id, config: { metadata } })

async function withStoredMachine(change = () => {}) {
  const simulation = simulate({ 'fly.toml': stored('fly.toml') })
  const config = JSON.parse(stored('config.json'))
  change(config)
  createMachine(simulation.fly, simulation.fly.addApp('shop'), { region: 'ams', config })
  await simulation.pass()
  return simulation
}

describe('a machine written with format 1', () => {
  test('still gives its commits, and plans empty', async () => {
    const { plan } = await withStoredMachine()
    expect(await plan({ env: { BUILD: '7' } })).toMatchObject({
      changes: [],
      history: { started: 'a'.repeat(40), verified: 'a'.repeat(40) },
    })
  })

  test('still matches every one of its hashes', async () => {
    const { write, plan } = await withStoredMachine()
    write({ 'fly.toml': 'app = "shop"\n[build]\nimage = "other"\n[[vm]]\nsize = "shared-cpu-2x"' })
    const [{ fields }] = (await plan()).changes
    const sections = new Set(fields.map(({ path }) => /^\w+/.exec(path)[0]))
    expect([...sections].sort().join(' ')).toBe(
      'checks env files guest image init metrics restart services stop_config',
    )
    expect(fields.filter(({ drift }) => drift)).toEqual([])
  })

  test('still shows a manual change as drift', async () => {
    const { plan } = await withStoredMachine((config) => (config.guest.memory_mb = 1024))
    expect((await plan({ env: { BUILD: '7' } })).changes).toMatchObject([
      { fields: [{ path: 'guest.memory_mb', drift: true }] },
    ])
  })
})

test('a machine written with format 2 gives all that it holds', () => {
  const metadata = JSON.parse(readFileSync(path.join(ROOT, 'fixtures/stored/machine-2.json'), 'utf8'))
  expect(metadataOf(machineWith(metadata))).toMatchObject({
    verified: 'a'.repeat(40),
    imageInput: 'manual',
    uncommitted: ['env', 'image'],
    groups: ['web', 'worker'],
    sources: { KEY: 'PRODUCTION_KEY' },
    given: { KEY: expect.stringMatching(/^[0-9a-f]{12}$/) },
  })
})

test('a stored ledger gives its releases and its rollback, and one that an edit has broken is passed over', () => {
  const metadata = JSON.parse(readFileSync(path.join(ROOT, 'fixtures/stored/machine-2-ledger.json'), 'utf8'))
  const broken = machineWith({ ...metadata, flyplan_ledger_2: 'edited' })
  expect(ledgerOf([broken, machineWith(metadata)])).toMatchObject({
    releases: [
      { version: 1, commit: '1'.repeat(40), configs: [expect.stringMatching(/^\w{6}$/)] },
      { version: 2 },
      { version: 3, restores: 1 },
    ],
    rollback: { to: 1, sources: expect.arrayContaining([sourceHash('acme/shop:2')]) },
  })
  expect(ledgerOf([broken]).releases).toEqual([])
})

test("a preview's stored mark opens whole, counts only in its own app, and is refused if newer", () => {
  const text = readFileSync(path.join(ROOT, 'fixtures/stored/preview-mark-1.json'), 'utf8')
  expect(markIn('shop-pr-1', JSON.parse(text))).toMatchObject({
    repository: { name: 'acme/shop', id: '42' },
    pull: 1,
    of: 'shop',
    label: 'preview',
    expiresAt: expect.any(Number),
    seeded: true,
  })
  expect(markIn('shop', JSON.parse(text))).toBeUndefined()
  expect(() => markIn('shop-pr-1', JSON.parse(text.replace('%22format%22:1', '%22format%22:2')))).toThrow(
    'newer flyplan',
  )
})

test('a machine written with format 1 gets format 2 from the next deploy, with no restart', async () => {
  const { apply, fly } = await withStoredMachine()
  const [{ version }] = fly.machinesOf('shop')
  expect((await apply({ env: { BUILD: '7' } }, { commit: 'b'.repeat(40) })).result).toBe('unchanged')
  expect(fly.machinesOf('shop')).toMatchObject([{ version, config: { metadata: { flyplan_format: '2' } } }])
})

test('a newer format is refused, and nothing is written', async () => {
  const { apply } = await withStoredMachine((config) => (config.metadata.flyplan_format = '3'))
  expect(await apply()).toMatchObject({
    errors: expect.stringMatching(/newer flyplan \(metadata format 3\). Upgrade/),
    writes: [],
  })
})

test('any record survives Fly, which trims values and may limit their length', () => {
  const name = fc.string({ minLength: 1, unit: 'grapheme' })
  const records = fc.record({
    key: name,
    inputs: fc.uniqueArray(name, { minLength: 1, maxLength: 60, size: 'max' }),
    secrets: fc.dictionary(name, name, { minKeys: 1, maxKeys: 60, size: 'max', noNullPrototype: true }),
  })
  const holds = (record) => {
    const metadata = encodeMetadata(record)
    expect(
      Object.values(metadata).filter((value) => value.length > 240 || value !== value.trim() || value === ''),
    ).toEqual([])
    const { inputs, ...rest } = metadataOf(machineWith(metadata))
    expect({ ...rest, inputs: inputs.sort() }).toEqual({ ...record, inputs: record.inputs.toSorted() })
  }
  fc.assert(fc.property(records, holds), { seed: 6 })
})

test('a clone keeps the history and drops the unfinished work', () => {
  const metadata = encodeMetadata({ key: 'group/web', id: 'm1', verified: 'abc', pending: 'running', replaces: 'm0' })
  expect(metadataOf(machineWith(metadata, 'm2'))).toEqual({ key: 'group/web', id: 'm1', verified: 'abc' })
})
