/** The wording that the comment and the terminal share. */
import { groupBy } from '../base/json.ts'
import { listOf, plural } from '../base/words.ts'
import { isSetOutside, isWithheld } from '../model/diff.ts'
import { errorsOf, type Outcome, resultOf, type UnitOutcome, wholePlan } from '../model/outcome.ts'
import type { Action, Change, Risk } from '../model/plan.ts'
import type { PlannedChange, PlannedField, UnitPlan } from '../model/unit-plan.ts'
import { operationLine } from './operation.ts'
import { previewLine } from './preview.ts'

const SIGNS: Record<Action, string> = {
  create: '+',
  update: '~',
  replace: '±',
  delete: '-',
  import: '<',
  move: '>',
  forget: '.',
}
const ORDER: Action[] = ['delete', 'replace', 'forget', 'create', 'import', 'move', 'update']
const LONGEST_VALUE = 300

const total = (changes: Change[]): number => changes.reduce((sum, { count }) => sum + count, 0)

/** As in "1 to delete, 3 to update". */
export function tally(changes: Change[], done = false): string {
  const byAction = groupBy(changes, ({ action }) => action)
  const past = (action: Action): string => (action === 'forget' ? 'forgotten' : `${action.replace(/e$/, '')}ed`)
  return ORDER.filter((action) => byAction.has(action))
    .map((action) => `${total(byAction.get(action) ?? [])} ${done ? past(action) : `to ${action}`}`)
    .join(', ')
}

export function worstImpact(changes: Change[]): Change['impact'] {
  return (
    (['destroy', 'replace', 'restart'] as const).find((worst) => changes.some(({ impact }) => impact === worst)) ??
    'none'
  )
}

export const endsRollback = ({ rollback }: UnitPlan): boolean => rollback !== undefined && rollback.effect !== 'matches'

const isByHand = ({ drift, byRollback }: PlannedField): boolean => Boolean(drift) && !byRollback

function unitNames(units: UnitOutcome[]): string {
  return units.length > 3 ? plural(units.length, 'unit') : listOf(units.map(({ name }) => `\`${name}\``))
}

function worstOf(changes: PlannedChange[], isComplete: boolean, would: boolean): string {
  const impact = worstImpact(changes)
  if (impact === 'destroy' || impact === 'replace') {
    const lost = [...new Set(changes.filter((change) => change.impact === impact).map(subject))]
    const named = lost.slice(0, 3).map((each) => `\`${each.slice(0, LONGEST_VALUE)}\``)
    return `It ${would ? `would ${impact}` : `${impact}s`} ${listOf(lost.length > 3 ? [...named, 'more'] : named)}.`
  }
  if (changes.some(({ fields }) => fields.some(isByHand)))
    return `It ${would ? 'would undo' : 'undoes'} a manual change.`
  return isComplete ? `Nothing ${would ? 'would be' : 'is'} destroyed.` : ''
}

/** The lead, which tells a reviewer whether to worry. */
export function headline(outcome: Outcome): string {
  const { mode, units } = outcome
  const having = (status: UnitOutcome['status']): UnitOutcome[] => units.filter((unit) => unit.status === status)
  const changing = units.filter(({ plan }) => plan.changes.length > 0)
  const result = resultOf(outcome)
  if (outcome.preview) return previewLine(outcome, outcome.preview)
  if (outcome.operation && (result !== 'failed' || having(result).length > 0))
    return operationLine(outcome.operation, result, unitNames(having(result)))
  switch (result) {
    case 'failed':
      if (having('failed').length === 0)
        return `Nothing was done, because of ${plural(errorsOf(outcome).length, 'problem')}.`
      if (mode === 'drift' && changing.length > 0)
        return `What is live differs from the repository in ${unitNames(changing)}.`
      return `The ${mode === 'apply' ? 'apply' : 'plan'} failed for ${unitNames(having('failed'))}.`
    case 'held': {
      let why = approval(outcome) ? 'some changes were not reviewed' : 'the changes were not approved'
      if (approval(outcome) && having('held').every(({ plan }) => endsRollback(plan))) why = 'a rollback is in force'
      const begun = having('held').filter(({ changed }) => changed)
      if (begun.length > 0) return `The apply to ${unitNames(begun)} stopped partway: ${why}.`
      return `Nothing was written to ${unitNames(having('held'))}: ${why}.`
    }
    case 'superseded':
      if (having('superseded').some(({ changed }) => changed))
        return `The apply stopped partway: a later commit has taken over ${unitNames(having('superseded'))}.`
      return `Nothing was deployed: a later commit has taken over ${unitNames(having('superseded'))}.`
    case 'unchanged':
      return unchangedLine(outcome)
    case 'applied': {
      const done = tally(
        having('applied').flatMap(({ plan }) => plan.changes),
        true,
      )
      return `Applied to ${unitNames(having('applied'))} and verified${done && `: ${done}`}.`
    }
    case 'planned':
      return plannedLine(outcome)
  }
}

function unchangedLine({ mode, units }: Outcome): string {
  const leftAlone = units.flatMap(({ plan }) => plan.leftAlone ?? []).map((title) => `\`${title}\``)
  const what = leftAlone.length > 3 ? plural(leftAlone.length, 'thing') : listOf(leftAlone)
  if (what) return `No changes: this does not delete ${what}, which an earlier \`remove\` entry matches.`
  const idle = units.flatMap(({ name, plan }) =>
    (plan.scaledToZero ?? []).map((title) => `\`${title}\` in \`${name}\``),
  )
  if (idle.length > 0)
    return `Nothing is deployed to what was scaled to zero: ${listOf(idle.slice(0, 3))}. There are no other changes.`
  if (mode === 'offline') return 'The config is valid, and no change from the base branch was found.'
  return 'No changes: what is live matches the config.'
}

function plannedLine(outcome: Outcome): string {
  const { units, isHypothetical = false } = outcome
  const { changes: all, unknown } = wholePlan(outcome)
  if (all.length === 0) return `The plan is incomplete: ${plural(unknown.length, 'thing')} could not be read.`
  const { own, unreleased } = byRelease(all)
  const waiting = unreleased.length > 0 ? `Merged earlier, and not yet released: ${tally(unreleased)}.` : ''
  const caveat = unknown.length > 0 ? `; ${plural(unknown.length, 'thing')} could not be read` : ''
  if (own.length === 0) return `This pull request changes nothing itself${caveat}. ${waiting}`

  const names = new Set(own.map(({ unit }) => unit))
  const changing = unitNames(units.filter(({ name }) => names.has(name)))
  const lead = `${isHypothetical ? 'A deploy of this would change' : 'This changes'} ${changing}: ${tally(own)}${caveat}.`
  return [lead, worstOf(own, !caveat && !waiting, isHypothetical), waiting].filter(Boolean).join(' ')
}

/** Parts a pull request's own changes from those of earlier merges. One change can have fields in both. */
export function byRelease(changes: PlannedChange[]): { own: PlannedChange[]; unreleased: PlannedChange[] } {
  const own: PlannedChange[] = []
  const unreleased: PlannedChange[] = []
  for (const change of changes) {
    const earlier = change.fields.filter((field) => field.unreleased)
    if (change.unreleased) unreleased.push(change)
    else own.push({ ...change, fields: change.fields.filter((field) => !field.unreleased) })
    if (earlier.length > 0) unreleased.push({ ...change, fields: earlier, notes: undefined })
  }
  return { own, unreleased }
}

/** How to pass an id to a run on the same ref, as the end of a sentence. */
export const howToDispatch = ({ dispatchCommand }: Outcome, ids: string, quote: (command: string) => string): string =>
  dispatchCommand ? `, as in ${quote(`${dispatchCommand} -f approve=${ids}`)}` : ''

export function subject({ title, count, counts }: PlannedChange): string {
  if (counts) return `${plural(count, counts)} of ${title}`
  return count > 1 ? `${title} (×${count})` : title
}

function changeLine(change: Change): string {
  return `${SIGNS[change.action] ?? '~'} ${change.action} ${subject(change)}${change.impact === 'restart' ? ', with a restart' : ''}`
}

export interface Concern {
  label: string
  change: PlannedChange
  detail: string
}

interface ConcernKind {
  label: string
  applies(change: Change): boolean
  /** By default the change's notes. */
  detail?(change: Change): string
  /** Changes at one address are listed once, however their fields differ. */
  isOncePerAddress?: boolean
}

const hasRisk = (risk: Risk) => (change: Change) => change.risks?.includes(risk) ?? false
const notesOf = ({ notes = [] }: Change): string => notes.join(' ')

const pathsWith = (applies: (field: PlannedField) => unknown, { fields }: Change): string =>
  fields
    .filter(applies)
    .map(({ path }) => `\`${path}\``)
    .join(', ')

function whyReplaced(change: Change): string {
  const forcing = pathsWith((field) => field.forces_replacement, change)
  return [forcing && `Forced by ${forcing}.`, notesOf(change)].filter(Boolean).join(' ')
}

/** Worst first. */
const CONCERN_KINDS: ConcernKind[] = [
  { label: 'Destroys', applies: ({ impact }) => impact === 'destroy' },
  { label: 'Replaces', applies: ({ impact }) => impact === 'replace', detail: whyReplaced },
  { label: 'Creates', applies: (change) => hasRisk('creates-app')(change) && notesOf(change) !== '' },
  { label: 'Creates', applies: hasRisk('creates-service') },
  { label: 'Starts empty', applies: hasRisk('starts-empty') },
  { label: 'Shrinks', applies: hasRisk('shrinks') },
  { label: 'Exposes', applies: hasRisk('exposes'), isOncePerAddress: true },
  { label: 'Grants access', applies: hasRisk('grants-access') },
  { label: 'Overwrites a secret', applies: hasRisk('overwrites-secret') },
  {
    label: 'Undoes a manual change',
    applies: ({ fields }) => fields.some(isByHand),
    detail: (change) => `${pathsWith(isByHand, change)}.`,
  },
  {
    label: 'Undoes a rollback',
    applies: ({ fields }: PlannedChange) => fields.some(({ byRollback }) => byRollback),
    detail: (change) => `${pathsWith((field) => field.byRollback, change)}.`,
  },
]

/** What destroys, exposes, or undoes a manual change, worst first. */
export function concerns(changes: Change[]): Concern[] {
  return CONCERN_KINDS.flatMap(({ label, applies, detail = notesOf, isOncePerAddress }) => {
    const keyOf = ({ unit, address, fields }: Change): string =>
      JSON.stringify([unit, address, isOncePerAddress || fields])
    const alike = [...groupBy(changes.filter(applies), keyOf).values()]
    return alike.flatMap(([change]) => (change ? { label, change, detail: detail(change) } : []))
  })
}

function shown(value: unknown): string {
  const text = JSON.stringify(value)
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text
}

function oldText(field: PlannedField): string | undefined {
  if (field.before !== undefined) return shown(field.before)
  if (!field.digests?.before) return undefined
  return isSetOutside(field) && !field.byRollback ? '(set outside this repository)' : '(hidden)'
}

function newText(field: PlannedField): string | undefined {
  if (field.unknown) return '(known after apply)'
  if (field.after !== undefined) return shown(field.after)
  return isWithheld(field, 'after') ? '(hidden)' : undefined
}

/** A field as `-` and `+` lines. */
function fieldLines(field: PlannedField): string[] {
  const { path } = field
  const old = oldText(field)
  const next = newText(field)
  const remarks = [
    isByHand(field) && 'changed by hand',
    field.byRollback && 'rolled back',
    field.forces_replacement && 'forces replacement',
  ]
    .filter(Boolean)
    .join(', ')
  const lines = [old && `-   ${path} = ${old}`, next && `+   ${path} = ${next}`].filter(
    (line) => typeof line === 'string',
  )
  return lines.map((line, index) => (index === 0 && remarks ? `${line}  # ${remarks}` : line))
}

export function diffLines(change: Change): string[] {
  return [
    changeLine(change),
    ...change.fields.flatMap(fieldLines),
    ...(change.notes ?? []).flatMap((note) => note.split('\n')).map((line) => `#   ${line}`),
  ]
}

/** The config lines that would keep the manual changes which these changes undo. Lines for one place go together. */
export function keepSnippets(changes: PlannedChange[]): string[] {
  const all = changes.flatMap(({ fields }) =>
    fields.flatMap(({ drift, keepSnippet }) => (drift && keepSnippet?.trimEnd()) || []),
  )
  const pieces = [...new Set(all)].map((snippet) => snippet.split('\n'))
  const byPlace = groupBy(pieces, (lines) => (lines.length === 2 ? lines[0] : lines.join('\n')))
  return [...byPlace.values()].map((same) =>
    same.flatMap((lines, index) => lines.slice(index === 0 ? 0 : 1)).join('\n'),
  )
}

/** The value of `approve` that applies everything held. */
export const approval = ({ units }: Outcome): string => units.flatMap(({ held }) => held?.id ?? []).join()

export function costLine(outcome: Outcome): string | undefined {
  const { cost } = wholePlan(outcome)
  if (!cost || Math.abs(cost.monthly) < 0.005) return undefined
  const amount = `${cost.monthly < 0 ? '−' : '+'}${Math.abs(cost.monthly).toFixed(2)} USD`
  return `Estimated cost: ${amount} a month, at list prices of ${cost.pricesAsOf}.`
}
