import { ConfigError, diagnosticsOf } from '../base/errors.ts'
import { findOneApp } from '../engine/one-app.ts'
import { openRun } from '../engine/open-run.ts'
import { maskSecrets } from '../engine/secrets.ts'
import { redactDiagnostic } from '../model/redact.ts'
import type { RunServices } from '../model/services.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import { type Arguments, settingsOf } from './flags.ts'
import { terminalServices } from './services.ts'

/** For commands that read what one app has live. */
export async function withOneApp<T>(
  args: Arguments,
  read: (run: RunServices, spec: UnitSpec) => Promise<T>,
): Promise<T> {
  const services = terminalServices()
  const settings = settingsOf(args)
  const { root, project, spec } = await findOneApp(services.cwd, settings)
  const { run, close } = openRun(services, settings, { root, project })
  maskSecrets([spec], run)
  try {
    return await read(run, spec)
  } catch (error) {
    throw new ConfigError(diagnosticsOf(error).map((each) => redactDiagnostic(each, run.redact)))
  } finally {
    await close()
  }
}
