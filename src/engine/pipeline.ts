/** Load, read, plan, review, apply: the one pipeline behind the Action, the command line and the library. */
import { mapConcurrent } from '../base/async.ts'
import { type Diagnostic, diagnosticsOf } from '../base/errors.ts'
import { plural } from '../base/words.ts'
import { workingTree } from '../config/files.ts'
import type { Outcome, UnitOutcome } from '../model/outcome.ts'
import { redactOutcome } from '../model/redact.ts'
import type { Run, Services, Settings } from '../model/run.ts'
import { hasWork, joinPlans, type UnitPlan } from '../model/unit-plan.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import { fingerprintsOf, withVarNames } from '../review/fingerprints.ts'
import { approveAll, type Candidate, type Reviewer } from '../review/reviewer.ts'
import { targetFor } from '../targets/index.ts'
import { PeerRefused } from '../tunnel/names.ts'
import { describeForward } from '../tunnel/spec.ts'
import { applyUnits, type PlannedEntry, UNITS_AT_ONCE } from './apply-units.ts'
import { type Baseline, baseSpecs } from './base-specs.ts'
import { findConfig, loadProject, selectUnits } from './load-project.ts'
import { openRun } from './open-run.ts'
import { guardSecrets } from './secrets.ts'

export interface Request {
  /** `offline` compares the baseline's config with this one, and needs no token. */
  mode: Outcome['mode']
  settings: Settings
  /** Recorded on what is applied. Only for commits on the deployed branch. */
  commit?: string
  baseline?: Baseline
  reviewer?: Reviewer
  /** Asks a plan for the outcome's `marks`. */
  isReviewed?: boolean
  /** Adjusts a unit's plan before it is judged and shown. */
  amend?: (candidate: Candidate, run: Run) => Promise<UnitPlan>
}

/** Never throws: whatever goes wrong is in the outcome, with secrets redacted. */
export async function runPipeline(services: Services, request: Request): Promise<Outcome> {
  const { mode, settings, commit } = request
  const outcome: Outcome = { mode, config: settings.config ?? '', units: [], diagnostics: [] }
  const { run, close } = openRun(services, settings, {
    mode: mode === 'offline' ? 'plan' : mode,
    root: services.cwd,
    commit,
  })
  try {
    const { root, file } = await findConfig(services.cwd, settings.config)
    run.root = root
    outcome.config = file
    const project = await loadProject(workingTree(root), file, settings)
    run.project = project
    outcome.diagnostics = project.warnings
    const specs = selectUnits(project, settings.only)
    guardSecrets(specs, run)
    if (mode !== 'offline') outcome.diagnostics = [...project.warnings, ...(await tryForwards(run))]
    const base = baseSpecs(request.baseline, root, file, settings)
    run.baseUnits = base.units
    const plan = (spec: UnitSpec) => planUnit(run, request, spec, base)
    const entries = await mapConcurrent(specs, UNITS_AT_ONCE, plan)
    outcome.units = entries.map((entry) => entry.outcome)
    if (request.isReviewed && mode === 'plan') {
      outcome.fingerprints = fingerprintsOf(
        outcome.units.flatMap(({ plan: { changes } }) => [changes, withVarNames(changes, settings.vars)]),
      )
    }
    const review = (candidates: Candidate[], units: UnitOutcome[]) =>
      (request.reviewer ?? approveAll)(candidates, run, redactOutcome({ ...outcome, mode: 'plan', units }, run.redact))
    if (mode === 'apply') outcome.units = await applyUnits(run, entries, review, plan)
  } catch (error) {
    outcome.diagnostics = [...outcome.diagnostics, ...diagnosticsOf(error)]
  }
  await close()
  return redactOutcome(outcome, run.redact)
}

export async function openDeclaredForwards(run: Run): Promise<void> {
  const forwards = run.project?.tunnel?.forwards ?? []
  if (forwards.length === 0 || run.withoutTunnel) return
  const opened = await (await import('../tunnel/forwards.ts')).openForwards(run, forwards)
  for (const forward of opened) run.log(`tunnel: forwarding ${describeForward(forward)}`)
}

/** Planning must work with a read-only token, so there only the units that use a forward fail for want of it. */
async function tryForwards(run: Run): Promise<Diagnostic[]> {
  try {
    await openDeclaredForwards(run)
    return []
  } catch (error) {
    if (run.mode === 'apply' || !(error instanceof PeerRefused)) throw error
    return [
      { severity: 'warning', message: `\`tunnel.forwards\` are not open. ${error.message}`, remedy: error.remedy },
    ]
  }
}

async function planUnit(
  run: Run,
  { mode, amend }: Request,
  spec: UnitSpec,
  base: ReturnType<typeof baseSpecs>,
): Promise<PlannedEntry> {
  const outcome: UnitOutcome = { name: spec.name, needs: spec.needs, status: 'failed', plan: joinPlans([]), errors: [] }
  try {
    const target = await targetFor(spec)
    const planned = mode === 'offline' ? undefined : await target.plan(spec, run, (history) => base(spec, history))
    const draft = planned?.plan ?? joinPlans([{ changes: target.compare(await base(spec), spec) }])
    const plan = amend ? await amend({ spec, plan: draft }, run) : draft
    const errors = objections(mode, spec, plan)
    return {
      spec,
      planned,
      outcome: {
        ...outcome,
        plan,
        errors,
        status: errors.length > 0 ? 'failed' : hasWork(plan) ? 'planned' : 'unchanged',
      },
    }
  } catch (error) {
    return { spec, outcome: { ...outcome, errors: diagnosticsOf(error) } }
  }
}

function objections(
  mode: Outcome['mode'],
  { name }: UnitSpec,
  { unknown, changes }: UnitOutcome['plan'],
): Diagnostic[] {
  if (mode !== 'apply' && mode !== 'drift') return []
  const errors = unknown.map(({ message }): Diagnostic => ({
    severity: 'error',
    message: `${name} cannot be fully read. ${message}`,
  }))
  if (mode === 'apply' || changes.length === 0) return errors
  const message = `${name} differs from the repository by ${plural(changes.length, 'change')}.`
  return [
    ...errors,
    { severity: 'error', message, remedy: 'Change the config to keep what is live, or run an apply to undo it.' },
  ]
}
