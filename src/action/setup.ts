import { ConfigError, diagnosticsOf } from '../base/errors.ts'
import { openRun } from '../engine/open-run.ts'
import { loadIfPresent } from '../engine/optional-project.ts'
import { openDeclaredForwards } from '../engine/pipeline.ts'
import { installAll } from '../engine/tools-in-use.ts'
import { redactDiagnostic } from '../model/redact.ts'
import type { Settings } from '../model/run.ts'
import type { Runner } from './runtime.ts'

/** `mode: setup`: readies the tools and forwards for later steps, which is the way to do whatever flyplan lacks. */
export async function setUp(runner: Runner, settings: Settings): Promise<void> {
  const { run, close } = openRun(runner, settings, { intent: 'plan', root: runner.cwd })
  try {
    await loadIfPresent(run)
    for (const warning of run.project?.warnings ?? []) runner.annotate(redactDiagnostic(warning, run.redact))
    for (const folder of await installAll(run)) runner.addPath(folder)
    await openDeclaredForwards(run)
    runner.output('changed', 'false')
    runner.output('result', 'unchanged')
  } catch (error) {
    throw new ConfigError(diagnosticsOf(error).map((each) => redactDiagnostic(each, run.redact)))
  } finally {
    await close()
  }
}
