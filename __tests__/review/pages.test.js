/** The comment as people see it. To accept a change, run with UPDATE_GOLDEN=1 and read the diff. */
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { readMarker } from '../../src/github/marker.ts'
import { joinPlans } from '../../src/model/unit-plan.ts'
import { toMarkdown } from '../../src/report/markdown.ts'
import { classifyChanges } from '../../src/review/classify.ts'
import { fingerprintsOf } from '../../src/review/fingerprints.ts'
import { appliedAt, reportKey } from '../../src/review/reports.ts'
import { readRecord, writeHeader } from '../../src/review/record.ts'
import { CHECK } from '../support/configs.js'
import { ROOT, writeFiles } from '../support/scratch.js'
import { simulate } from '../support/simulation.js'
import { groups, teamIn, toml, WITHOUT_WORKER } from './team.js'

const launch = (files) => teamIn(simulate()).launch(files)
const fixture = (name) => readFileSync(path.join(ROOT, 'fixtures', name), 'utf8')

function expectGolden(name, body) {
  // Ids depend on how many requests the sandbox has served, and prices move.
  const text = body
    .replace(/^(<!--.*-->\n)+/, '')
    .replace(/\b[0-9a-f]{14}\b/g, 'MACHINE')
    .replace(/[\d.]+ USD(.*) of .*/, 'AMOUNT USD$1 of DATE.')
  if (process.env.UPDATE_GOLDEN) writeFiles(ROOT, { [`fixtures/comments/${name}.md`]: text })
  expect(text).toBe(fixture(`comments/${name}.md`))
}

test('a one-line change', async () => {
  const team = await launch()
  expectGolden('one-line', team.comments(await team.propose({ 'fly.toml': toml({ image: 'acme/shop:2' }) }))[0])
})

test('a destructive change', async () => {
  const team = await launch({ 'fly.toml': groups(undefined, { memory: 1024 }) })
  expectGolden('destructive', team.comments(await team.propose({ 'fly.toml': WITHOUT_WORKER }))[0])
})

test('a failed deploy', async () => {
  const team = await launch({ 'fly.toml': toml({ rest: CHECK }) })
  const pull = await team.propose({ 'fly.toml': toml({ image: 'acme/shop:broken', rest: CHECK }) })
  await team.merge(pull)
  expectGolden('failed', team.comments(pull)[1])
})

test('a held deploy', async () => {
  const team = await launch()
  const pull = await team.propose({ 'fly.toml': toml({ image: 'acme/shop:2' }) })
  await team.byHand((config) => (config.guest.memory_mb = 2048))
  await team.merge(pull)
  expectGolden('held', team.comments(pull)[1])
})

describe('at scale', () => {
  const namesOf = (count) => Array.from({ length: count }, (_, index) => `app-${index}`)
  const appsOf = (names) => `version: 1\napps:\n${names.map((name) => `  ${name}: { config: fly.toml }\n`).join('')}`
  const envOf = (count) =>
    `[env]\n${namesOf(count)
      .map((name) => `${name} = "${'é'.repeat(40)}"\n`)
      .join('')}`

  test('100 new apps fit in a comment, whose record covers them all', async () => {
    const team = teamIn(simulate({}, { conformance: false }))
    const pull = await team.propose({ 'flyplan.yml': appsOf(namesOf(100)), 'fly.toml': toml({ rest: envOf(40) }) })
    const [body] = team.comments(pull)
    expect(Buffer.byteLength(body)).toBeLessThan(65_536)
    expect(body).toContain('This changes 100 units: 500 to create.')
    expect(body).toContain('The whole plan is in [the job summary](http://127.0.0.1:1/acme/shop/actions/runs/1).')
    const merged = await team.merge(pull, { unreviewed: 'none', only: 'app-0,app-99' })
    expect(merged.result).toBe('applied')
  })

  const change = (unit, more) => ({
    unit,
    address: `app/${unit}/group/app`,
    title: 'group app',
    count: 2,
    action: 'update',
    impact: 'restart',
    fields: [{ path: 'image', before: 'acme/shop:1', after: 'acme/shop:2' }],
    ...more,
  })
  const DELETION = { title: 'volume data', count: 1, action: 'delete', impact: 'destroy', fields: [] }
  const planOf = (units) => ({
    mode: 'plan',
    config: 'flyplan.yml',
    diagnostics: [],
    units: units.map((changes) => ({
      name: changes[0].unit,
      status: 'planned',
      errors: [],
      plan: joinPlans([{ changes }]),
    })),
  })

  test('100 apps, one of which loses a volume', () => {
    const units = namesOf(100).map((name) => [change(name), ...(name === 'app-77' ? [change(name, DELETION)] : [])])
    expectGolden('hundred-apps', toMarkdown(planOf(units), { budget: 65_000 }))
  })

  test('detail is dropped before anything that is destroyed', () => {
    const units = namesOf(1000).map((name, index) => [change(name, index % 5 === 4 && DELETION)])
    const page = toMarkdown(planOf(units), { budget: 36_000 })
    expect(Buffer.byteLength(page)).toBeLessThanOrEqual(36_000)
    expect(page.match(/^> - \*\*Destroys/gm)).toHaveLength(200)
    expect(page).toContain('200 to delete, 1600 to update')
    expect(page.match(/<details/g)).toHaveLength(page.match(/<\/details>/g).length)
  })

  test("one unit's huge diff is cut short, not left out", () => {
    const fields = namesOf(5000).map((name) => ({ path: `env.${name}`, after: 'value' }))
    const page = toMarkdown(planOf([[change('shop', { fields })]]), { budget: 36_000 })
    expect(page).toMatch(/env.app-0 = [^]*more lines\n```[^]*left out for size/)
  })

  test('a record that is cut short still covers deletions, and lets nothing extra pass', () => {
    const fields = namesOf(5000).map((name) => ({ path: `env.${name}`, after: 'value' }))
    const shown = [change('shop', { fields }), change('shop', DELETION)]
    const header = writeHeader({ kind: 'plan', keys: ['k'] }, { tools: {}, marks: fingerprintsOf([shown]) })
    expect(header.length).toBeLessThan(30_000)
    const changes = [...shown, change('shop', { ...DELETION, address: 'other' })]
    const unit = { changes, variants: [], oldEntries: [], sinceApplied: true }
    expect(classifyChanges(unit, new Set(readRecord(header).marks), 'safe')).toEqual(['allowed', 'reviewed', 'held'])
  })
})

describe('the stored record', () => {
  const changes = [
    {
      unit: 'shop',
      address: 'app/shop/group/app',
      count: 2,
      action: 'update',
      impact: 'restart',
      risks: ['exposes'],
      fields: [
        { path: 'guest.memory_mb', before: 2048, after: 512, drift: true },
        { path: 'image', before: 'acme/shop:1', unknown: true, variesPerRun: true },
        { path: 'env.DEBUG', hidden: true, digests: { before: 'f00d' }, drift: true },
      ],
    },
    {
      unit: 'shop',
      address: 'app/shop/volume/old',
      count: 1,
      action: 'delete',
      impact: 'destroy',
      fields: [],
      removal: { entry: 'volumes: old', ids: ['vol_1'] },
    },
  ]
  const facts = {
    pull: 7,
    head: 'c0ffee'.repeat(6) + 'c0ff',
    config: 'flyplan.yml',
    result: 'planned',
    tools: { flyctl: ['0.4.87'] },
  }

  const statusesBy = (marks, all = changes) =>
    all.flatMap((change) =>
      classifyChanges({ changes: [change], variants: [], oldEntries: [], sinceApplied: true }, new Set(marks), 'none'),
    )

  test.each([
    [1, ['held', 'reviewed']],
    [2, ['reviewed', 'reviewed']],
  ])(
    'of format %i reviews the changes that it was written for, and drift only if it can prove that',
    (format, statuses) => {
      const body = fixture(`stored/comment-${format}.md`)
      expect(readMarker(body)).toEqual({ format, kind: 'plan', keys: ['5d41402abc4b2a76'] })
      const withoutDrift = changes.map((change) => ({
        ...change,
        fields: change.fields.map(({ drift: _, ...field }) => field),
      }))
      // Editing a comment in the browser turns its line ends into CRLF.
      for (const record of [readRecord(body), readRecord(body.replaceAll('\n', '\r\n'))]) {
        expect(record).toMatchObject(facts)
        expect(statusesBy(record.marks)).toEqual(statuses)
        expect(statusesBy(record.marks, withoutDrift)).toEqual(['reviewed', 'reviewed'])
      }
    },
  )

  test('of format 1 that was cut down to its first mark still reviews its whole plan, but for the drift', () => {
    const [whole] = readRecord(fixture('stored/comment-1.md')).marks
    const unit = { changes, variants: [], oldEntries: [], sinceApplied: true }
    expect(classifyChanges(unit, new Set([whole]), 'none')).toEqual(['held', 'reviewed'])
  })

  test('of a report in format 2 says when a unit was applied', () => {
    const candidate = { spec: { kind: 'terraform', name: 'infra' }, hasGlobalName: false, place: ['infra', null, {}] }
    const step = { id: 'production', commentKey: '' }
    const reports = [readRecord(fixture('stored/report-2.md'))]
    expect(appliedAt({ reports }, reportKey(candidate, 'flyplan.yml', step), step)).toBe('a'.repeat(40))
  })

  test('cannot be ended by what it holds', () => {
    const config = 'a --> <b>\n--!> c\u2028.yml'
    const header = writeHeader({ kind: 'plan', keys: ['k'] }, { ...facts, config, marks: [] })
    expect(header).toMatch(/^(<!-- [^<>\n]* -->\n){2}$/)
    expect(readRecord(header).config).toBe(config)
  })
})
