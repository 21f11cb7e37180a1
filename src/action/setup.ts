import { ConfigError, diagnosticsOf } from '../base/errors.ts'
import { openDeclaredForwards } from '../engine/forwards.ts'
import { readProjectIfAny } from '../engine/load-project.ts'
import { openRun } from '../engine/open-run.ts'
import { masksFor } from '../engine/secrets.ts'
import { installAll } from '../engine/tools-in-use.ts'
import { redactDiagnostic } from '../model/redact.ts'
import type { Settings } from '../model/settings.ts'
import type { ActionsRuntime } from './runtime.ts'

/** `mode: setup`: readies the tools and forwards for later steps, which is the way to do whatever flyplan lacks. */
export async function setUp(runtime: ActionsRuntime, settings: Settings): Promise<void> {
  const found = await readProjectIfAny(runtime.cwd, settings).catch((error: unknown) => {
    throw redacted(error, masksFor(runtime, settings).redact)
  })
  const { run, close } = openRun(runtime, settings, found)
  try {
    for (const warning of run.project.warnings) runtime.annotate(redactDiagnostic(warning, run.redact))
    for (const folder of await installAll(run)) runtime.addPath(folder)
    await openDeclaredForwards(run)
    runtime.output('changed', 'false')
    runtime.output('result', 'unchanged')
  } catch (error) {
    throw redacted(error, run.redact)
  } finally {
    await close()
  }
}

const redacted = (error: unknown, redact: (text: string) => string): ConfigError =>
  new ConfigError(diagnosticsOf(error).map((each) => redactDiagnostic(each, redact)))
