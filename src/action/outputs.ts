import { mkdtemp, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { type Outcome, resultOf, wholePlan } from '../model/outcome.ts'
import { hasWork, publicPlan } from '../model/unit-plan.ts'
import { matrixOf } from './matrix.ts'
import type { Runner } from './runtime.ts'

/** The plan goes out as a path, since a large output stops a later step from starting. */
export async function setOutputs(runner: Runner, outcome: Outcome): Promise<void> {
  const { units, intent } = outcome
  const plan = publicPlan(wholePlan(outcome))
  const byUnit = (key: 'url' | 'outputs'): string =>
    JSON.stringify(Object.fromEntries(units.map((unit) => [unit.name, unit[key]])))
  runner.output('changed', String(intent === 'apply' ? units.some(({ changed }) => changed) : hasWork(plan)))
  runner.output('result', resultOf(outcome))
  runner.output('urls', byUnit('url'))
  runner.output('outputs', byUnit('outputs'))
  runner.output('matrix', JSON.stringify(matrixOf(units)))
  // Last, so that a temporary folder that cannot be written costs only this output.
  const file = path.join(await mkdtemp(path.join(runner.env.RUNNER_TEMP || tmpdir(), 'flyplan-')), 'plan.json')
  await writeFile(file, `${JSON.stringify(plan, null, 2)}\n`)
  runner.output('plan-file', file)
}
