import { ConfigError, diagnosticsOf } from '../base/errors.ts'
import { openRun } from '../engine/open-run.ts'
import { loadIfPresent } from '../engine/optional-project.ts'
import { openDeclaredForwards } from '../engine/pipeline.ts'
import { installAll } from '../engine/tools-in-use.ts'
import { redactDiagnostic } from '../model/redact.ts'
import type { Settings } from '../model/run.ts'
import type { ActionsRuntime } from './runtime.ts'

/** `mode: setup`: readies the tools and forwards for later steps, which is the way to do whatever flyplan lacks. */
export async function setUp(runtime: ActionsRuntime, settings: Settings): Promise<void> {
  const { run, close } = openRun(runtime, settings, { mode: 'plan', root: runtime.cwd })
  try {
    await loadIfPresent(run)
    for (const warning of run.project?.warnings ?? []) runtime.annotate(redactDiagnostic(warning, run.redact))
    for (const folder of await installAll(run)) runtime.addPath(folder)
    await openDeclaredForwards(run)
    runtime.output('changed', 'false')
    runtime.output('result', 'unchanged')
  } catch (error) {
    throw new ConfigError(diagnosticsOf(error).map((each) => redactDiagnostic(each, run.redact)))
  } finally {
    await close()
  }
}
