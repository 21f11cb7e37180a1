/** What every piece of work on previews starts from. */
import { diagnosticsOf } from '../../base/errors.ts'
import { shortHash } from '../../base/json.ts'
import type { Outcome } from '../../model/outcome.ts'
import type { Repository } from '../../model/preview.ts'
import { redactOutcome } from '../../model/redact.ts'
import type { Services } from '../../model/services.ts'
import type { Settings } from '../../model/settings.ts'
import { DEFAULT_TARGET } from '../../targets/index.ts'
import type { PreviewSupport } from '../../targets/previews.ts'
import type { PlanContext } from '../../targets/target.ts'
import { readProject } from '../load-project.ts'
import { openRun } from '../open-run.ts'
import { maskSecrets } from '../secrets.ts'

export interface PreviewSession {
  services: Services
  run: PlanContext
  support: PreviewSupport<PlanContext>
  repository: Repository
  /** Why the config could not be loaded. A teardown goes on without it. */
  configError?: unknown
}

/** Never throws: whatever goes wrong is in the outcome, with secrets redacted. */
export async function withPreviews(
  services: Services,
  settings: Settings,
  repository: Repository,
  work: (session: PreviewSession) => Promise<Outcome>,
): Promise<Outcome> {
  let configError: unknown
  const found = await readProject(services.cwd, settings).catch((error: unknown) => {
    configError = error
  })
  const { run, close } = openRun(services, settings, { mode: 'apply', ...found })
  let outcome: Outcome
  try {
    const support = await DEFAULT_TARGET.previews?.()
    if (!support) throw new Error('the default target keeps no previews')
    maskSecrets(run.project.units, run)
    outcome = await work({ services, run, support, repository, configError })
  } catch (error) {
    outcome = { mode: 'apply', config: run.project.file, units: [], diagnostics: diagnosticsOf(error) }
  }
  await close()
  return redactOutcome(outcome, run.redact)
}

/** The same for a step in a workflow and for the command line, given the same config. */
export function stepKey({ settings, project }: PlanContext, id?: string): string {
  const { config, only = [], app, vars = {} } = settings
  // These tell a matrix's legs apart. Any other may differ from run to run.
  const inNames = Object.values(vars).filter((value) => value && project.units.some(({ name }) => name.includes(value)))
  return shortHash(['preview', id ?? [config ?? '', only.toSorted(), app ?? '', ...inNames.sort()]], 16)
}
