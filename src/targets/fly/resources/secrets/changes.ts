/** What a plan shows of a declared secret. Its value is written by every apply, and is never shown. */
import type { PlannedChange, PlannedField } from '../../../../model/unit-plan.ts'
import { describeSource, type Source } from '../../../../model/value.ts'
import type { Machine, Secret } from '../../api/types.ts'
import { latestOf, metadataOf } from '../../machines/metadata.ts'
import { managedMachines } from '../../machines/plan/pools.ts'
import { setByHand } from '../../machines/plan/secret-state.ts'
import { type AppContext, changeTo, type ResourceNames } from '../kind.ts'
import { isNewValue } from './given.ts'

export const SECRET_NAMES: ResourceNames = { key: 'secrets', type: 'secret', noun: { one: 'secret', many: 'secrets' } }

const VALUE: PlannedField = { path: 'value', hidden: true, unknown: true }

export async function secretChanges(app: AppContext, all: Secret[], machines: Machine[]): Promise<PlannedChange[]> {
  const { spec, run } = app
  const managed = managedMachines(machines, spec)
  const drifted = setByHand(spec, all, machines)
  const impact = managed.length > 0 ? 'restart' : 'none'

  const changesTo = async ([name, source]: [string, Source]): Promise<PlannedChange[]> => {
    const present = all.find((each) => each.name === name)
    const action = present ? 'update' : 'create'
    const change = (rest: Partial<PlannedChange>) =>
      changeTo(spec, SECRET_NAMES, name, { action, impact, fields: [VALUE], ...rest })
    const variable = describeSource(source)
    const earlier = present ? await earlierVariable(app, name, variable, managed) : variable
    const changes: PlannedChange[] = []
    if (earlier !== variable) {
      // A first deploy that failed has set the secret that its plan showed as new.
      const sameAs = managed.length === 0 ? { action: 'create' as const, risks: [], fields: [VALUE] } : undefined
      changes.push(change({ ...takeover(earlier, variable), sameAs }))
    }
    if (drifted.includes(name)) {
      const value = run.resolve(source)
      // Whoever has put a new value in the variable has said which one is to be live.
      const isNew = value.known && isNewValue(run, spec.name, name, value.value, managed)
      changes.push(change(isNew ? { needsNoReview: true } : { fields: handChange(name, variable, present) }))
    } else if (!present || (run.resolve(source).changes && changes.length === 0)) changes.push(change({}))
    return changes
  }
  return (await Promise.all(Object.entries(spec.secrets ?? {}).map(changesTo))).flat()
}

/** The variable that a live secret has had its value from, or `undefined` if flyplan has not been managing it. */
async function earlierVariable(app: AppContext, name: string, variable: string, managed: Machine[]) {
  const recorded = latestOf(managed, 'sources')?.[name]
  if (recorded !== undefined) return recorded
  const isManaged = managed.some((machine) => metadataOf(machine).secrets?.[name] !== undefined)
  if (managed.length > 0 && !isManaged) return undefined

  // The `secrets` input is no part of any commit.
  const base = app.spec.fromManifest ? await app.base() : undefined
  const declared = base?.secrets?.[name]
  if (declared) return describeSource(declared)
  if (isManaged) return variable
  // An app that stays without machines has nowhere to note the takeover, and would show it for ever.
  const getsMachines = (await app.machines).machinePlan.steps.length > 0
  return base || getsMachines ? undefined : variable
}

export function takeover(earlier: string | undefined, variable: string): Partial<PlannedChange> {
  const note = earlier
    ? `Its value will come from ${variable}, in place of ${earlier}.`
    : `It was set outside flyplan. Its value is replaced by that of ${variable}, and cannot be read back.`
  return {
    fields: [{ path: 'variable', before: earlier, after: variable }],
    risks: ['overwrites-secret'],
    notes: [note],
  }
}

/** Even a hash of the digest would give a guessable value away, so the time of the change stands for it. */
function handChange(name: string, variable: string, present: Secret | undefined): PlannedField[] {
  const keepSnippet = present
    ? `# Put the new value in ${variable}, or take ${name} out of secrets.`
    : `# Take ${name} out of secrets.`
  const setAt: PlannedField = { path: 'set_at', before: present?.updated_at, unknown: true, drift: true }
  return [{ ...VALUE, drift: true, keepSnippet }, ...(present ? [setAt] : [])]
}
