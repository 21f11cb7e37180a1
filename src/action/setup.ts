import path from 'node:path'
import type { Settings } from '../base/run.ts'
import { openRun } from '../engine/open-run.ts'
import { toolPath } from '../tools/install.ts'
import type { Runner } from './runner.ts'

/** `mode: setup`: readies the tools for later steps, which is the way to do whatever flyplan lacks. */
export async function setUp(runner: Runner, settings: Settings): Promise<void> {
  const { run, close } = openRun(runner, settings, { intent: 'plan', root: runner.cwd })
  try {
    runner.addPath(path.dirname(await toolPath(run, 'flyctl')))
  } finally {
    await close()
  }
}
