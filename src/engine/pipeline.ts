/** Load, read, plan, review, apply: the one pipeline behind the Action, the command line and the library. */
import { once } from '../base/async.ts'
import { diagnosticsOf } from '../base/errors.ts'
import { workingTree } from '../config/files.ts'
import type { Mode, Outcome, Purpose, UnitOutcome } from '../model/outcome.ts'
import { redactOutcome } from '../model/redact.ts'
import type { Services } from '../model/services.ts'
import type { Settings } from '../model/settings.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import { fingerprintsOf, rollbackShown, withVarNames } from '../review/fingerprints.ts'
import { approveAll, type Candidate, type Reviewer } from '../review/reviewer.ts'
import { targetOf } from '../targets/index.ts'
import type { Project } from '../targets/project.ts'
import { applyUnits, UNITS_AT_ONCE } from './apply-units.ts'
import { type Baseline, baseSpecs } from './base-specs.ts'
import { tryDeclaredForwards } from './forwards.ts'
import { findProject, loadProject, selectUnits, withPathsFromRoot } from './load-project.ts'
import { findOneApp } from './one-app.ts'
import { openRun } from './open-run.ts'
import { planInOrder, type PlanOptions, planUnit } from './plan-unit.ts'
import { readAhead } from './read-ahead.ts'
import { maskSecrets, masksFor, requireSecrets } from './secrets.ts'

export interface RunRequest extends PlanOptions {
  mode: Mode
  settings: Settings
  purpose?: Purpose
  /** Recorded on what is applied. An ad-hoc apply has none. */
  commit?: string
  baseline?: Baseline
  reviewer?: Reviewer
}

/** Never throws: whatever goes wrong is in the outcome, with secrets redacted. */
export async function runPipeline(services: Services, request: RunRequest): Promise<Outcome> {
  const { mode, operation, settings } = request
  let config = settings.config ?? ''
  try {
    if (operation === 'rollback' || operation === 'run') {
      const { root, project, spec } = await findOneApp(services.cwd, settings)
      config = project.file
      return await runProject(services, { ...request, settings: { ...settings, only: [spec.name] } }, root, project)
    }
    const { root, file } = await findProject(services.cwd, settings.config)
    config = file
    const rooted = { ...request, settings: withPathsFromRoot(settings, services.cwd, root) }
    // What an apply acts on is read at the last moment.
    if (operation || (mode !== 'plan' && mode !== 'drift'))
      return await runProject(services, rooted, root, await loadProject(workingTree(root), file, rooted.settings))
    const ahead = readAhead(services, settings, workingTree(root))
    try {
      const project = await loadProject(ahead.files, file, rooted.settings, { onUnitsNamed: ahead.onUnitsNamed })
      return await runProject(ahead.services, rooted, root, project)
    } finally {
      ahead.stop()
    }
  } catch (error) {
    const outcome = { mode, operation, config, units: [], diagnostics: diagnosticsOf(error) }
    return redactOutcome(outcome, masksFor(services, settings).redact)
  }
}

export async function runProject(
  services: Services,
  request: RunRequest,
  root: string,
  project: Project,
): Promise<Outcome> {
  const { mode, operation, purpose, settings, commit, isRecorded, reviewer = approveAll } = request
  const base = baseSpecs(request.baseline, root, project.file, settings)
  const changedFiles = once(async () => request.baseline?.changedFiles?.(root))
  const { run, close } = openRun(services, settings, {
    mode,
    purpose,
    root,
    project,
    commit,
    baseUnits: base.units,
    changedFiles,
  })
  const outcome: Outcome = { mode, operation, config: project.file, units: [], diagnostics: project.warnings }
  try {
    let specs = selectUnits(project, settings.only)
    maskSecrets(specs, run)
    // Nothing is deployed, so no unit waits for another.
    if (operation)
      specs = specs
        .filter((spec) => targetOf(spec).planOperation !== undefined)
        .map((spec) => ({ ...spec, needs: [], inputs: [], fedBy: [] }))
    else {
      requireSecrets(specs, run)
      outcome.diagnostics = [...project.warnings, ...(await tryDeclaredForwards(run))]
    }
    const plan = (spec: UnitSpec) => planUnit(run, spec, base.of(spec), request)
    const entries = await planInOrder(specs, UNITS_AT_ONCE, plan)
    outcome.units = entries.map((entry) => entry.outcome)
    if (isRecorded && mode === 'plan') {
      const forms = outcome.units.flatMap(({ plan: { changes } }) => [changes, withVarNames(changes, settings.vars)])
      outcome.fingerprints = [
        ...outcome.units.flatMap(({ name, plan }) => rollbackShown(name, plan) ?? []),
        ...fingerprintsOf(forms),
      ]
    }

    const review = (candidates: Candidate[], units: UnitOutcome[]) =>
      reviewer(candidates, run, redactOutcome({ ...outcome, mode: 'plan', units }, run.redact))
    if (mode === 'apply') outcome.units = await applyUnits(run, entries, review, plan)
  } catch (error) {
    outcome.diagnostics = [...outcome.diagnostics, ...diagnosticsOf(error)]
  }
  await close()
  return redactOutcome(outcome, run.redact)
}
