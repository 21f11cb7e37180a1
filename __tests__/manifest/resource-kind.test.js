/** A kind of resource that flyplan does not have, added with one object and one entry in the index. */
import * as z from 'zod'
import { runPipeline } from '../../src/engine/pipeline.ts'
import { openRun } from '../../src/engine/open-run.ts'
import { wholePlan } from '../../src/model/outcome.ts'
import { flyClient } from '../../src/targets/fly/api/client.ts'
import { AppReader } from '../../src/targets/fly/api/reader.ts'
import { importApp } from '../../src/targets/fly/import/app.ts'
import { RESOURCE_KINDS } from '../../src/targets/fly/resources/index.ts'
import { changeTo, wantedOf } from '../../src/targets/fly/resources/kind.ts'
import { removing } from '../../src/targets/fly/resources/part-plan.ts'
import { showApp } from '../../src/targets/fly/show.ts'
import { baselineOf } from '../coolify/support.js'
import { simulate } from '../support/simulation.js'
import { manifest, summaryOf } from './shapes.js'

const flags = new Set()
const missing = (wanted = [], present = []) => wanted.filter((name) => !present.includes(name))

const flagResource = {
  key: 'flags',
  type: 'flag',
  noun: { one: 'flag', many: 'flags' },
  isUsedByMachines: false,
  schema: z.array(z.string()),
  removeSchema: z.array(z.string()),
  declaredNames: (entry = []) => entry,
  read: async () => [...flags],
  async plan({ entry, remove }, { spec }) {
    const step = (phase, name, rest, write) => ({
      phase,
      changes: [changeTo(spec, flagResource, name, rest)],
      apply: async () => void write(),
    })
    const added = missing(entry, [...flags]).map((name) => step('after', name, {}, () => flags.add(name)))
    const removed = remove
      .filter((name) => flags.has(name))
      .map((name) => step('last', name, removing('flags', name, name), () => flags.delete(name)))
    return { steps: [...added, ...removed] }
  },
  planOffline: (base, head) =>
    missing(wantedOf(flagResource, head).entry, wantedOf(flagResource, base).entry).map((name) =>
      changeTo(head, flagResource, name, {}),
    ),
  toEntry: (live) => ({ value: live }),
  toRows: (live) => live.map((name) => ({ name })),
}
RESOURCE_KINDS.push(flagResource)

test('it is validated, planned, applied, imported, shown and removed with nothing else changed', async () => {
  const simulation = simulate(manifest({ flags: ['a'], remove: { flags: ['a'] } }))
  expect((await simulation.plan()).errors).toContain('a is both declared and removed')

  const first = manifest({ flags: ['a', 'b'] })
  expect(summaryOf(await simulation.deploy(first))).toEqual(['create 1 app shop', 'create 1 flag a', 'create 1 flag b'])
  const { run } = openRun(simulation.host(), {})
  expect((await importApp(new AppReader(flyClient(run), 'shop'))).entry.flags).toEqual(['a', 'b'])
  expect((await showApp(run, 'shop')).flags).toEqual([{ name: 'a' }, { name: 'b' }])

  simulation.write(manifest({ flags: ['b', 'c'], remove: { flags: ['a'] } }))
  const offline = await runPipeline(simulation.host(), { mode: 'offline', settings: {}, baseline: baselineOf(first) })
  expect(summaryOf(wholePlan(offline))).toEqual(['create 1 flag c', 'delete 1 flag a'])
  expect(summaryOf(await simulation.deploy())).toEqual(['create 1 flag c', 'delete 1 flag a'])
  expect([...flags]).toEqual(['b', 'c'])
})
