import type { Settings } from '../base/run.ts'
import { openRun } from '../engine/open-run.ts'
import { installAll } from '../tools/setup.ts'
import type { Runner } from './runner.ts'

/** `mode: setup`: readies the tools for later steps, which is the way to do whatever flyplan lacks. */
export async function setUp(runner: Runner, settings: Settings): Promise<void> {
  const { run, close } = openRun(runner, settings, { intent: 'plan', root: runner.cwd })
  try {
    for (const folder of await installAll(run)) runner.addPath(folder)
  } finally {
    await close()
  }
}
