import { mkdtemp, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { type Outcome, resultOf, wholePlan } from '../model/outcome.ts'
import { hasWork, publicPlan } from '../model/unit-plan.ts'
import { isPublicUrl } from '../report/preview.ts'
import { matrixOf } from './matrix.ts'
import type { ActionsRuntime } from './runtime.ts'

/** The plan goes out as a path, since a large output stops a later step from starting. */
export async function setOutputs(runtime: ActionsRuntime, outcome: Outcome): Promise<void> {
  const { units, mode } = outcome
  const plan = publicPlan(wholePlan(outcome))
  const byUnit = (key: 'url' | 'outputs' | 'image'): string =>
    JSON.stringify(Object.fromEntries(units.map((unit) => [unit.name, unit[key]])))
  runtime.output('changed', String(mode === 'apply' ? units.some(({ changed }) => changed) : hasWork(plan)))
  runtime.output('result', resultOf(outcome))
  const urls = units.flatMap(({ url }) => url ?? [])
  // A job's `environment` wants one that a browser can open.
  runtime.output('url', (outcome.preview ? urls.find(isPublicUrl) : urls[0]) ?? '')
  runtime.output('urls', byUnit('url'))
  runtime.output('image', units.find(({ image }) => image)?.image ?? '')
  runtime.output('images', byUnit('image'))
  runtime.output('outputs', byUnit('outputs'))
  runtime.output('matrix', JSON.stringify(matrixOf(units)))
  // Last, so that a temporary folder that cannot be written costs only this output.
  const file = path.join(await mkdtemp(path.join(runtime.env.RUNNER_TEMP || tmpdir(), 'flyplan-')), 'plan.json')
  await writeFile(file, `${JSON.stringify(plan, null, 2)}\n`)
  runtime.output('plan-file', file)
}
