/** The comment and the job summary. */
import { type Diagnostic, formatDiagnostic, formatLocation } from '../base/errors.ts'
import { plural } from '../base/words.ts'
import { errorsOf, type Outcome, resultOf, type UnitOutcome, wholePlan } from '../model/outcome.ts'
import type { Notice } from '../model/plan.ts'
import type { PreviewSummary } from '../model/preview.ts'
import type { PlannedChange } from '../model/unit-plan.ts'
import { cell, code, fence, html, prose } from './escape.ts'
import { type Block, clip, fit, type Page } from './fit.ts'
import { isPublicUrl, linkItems, previewFacts } from './preview.ts'
import {
  approval,
  byRelease,
  type Concern,
  concerns,
  costLine,
  diffLines,
  headline,
  howToDispatch,
  keepSnippets,
  subject,
  tally,
  worstImpact,
} from './summary.ts'

const IMPACTS = { none: 'no restart', restart: 'restarts', replace: '**replaces**', destroy: '**destroys**' }
const LONGEST_ERROR = 4000
/** A longer list of what is held would crowd out the other units' lists. */
const LONGEST_HELD = 6000
/** More than this many are folded, so that they do not push what follows off the screen. */
const SCREENFUL = 12

/** When the page is too long, what has the lowest priority is left out first. */
const PRIORITY = {
  essential: 9,
  concerns: 8,
  failures: 7,
  notes: 6,
  table: 5,
  snippets: 4,
  warnings: 3,
  diffs: 2,
  unmanaged: 1,
}

export function toMarkdown(outcome: Outcome, page: Page): string {
  if (outcome.preview) return previewPage(outcome, outcome.preview, page)
  const plan = wholePlan(outcome)
  const worries = concerns(plan.changes)
  const isDangerous = worries.some(({ change }) => change.impact === 'destroy' || change.impact === 'replace')
  // What destroys comes first, and is never folded away.
  const shownWorries = Math.max(SCREENFUL, worries.filter(({ change }) => change.impact === 'destroy').length)
  const isQuiet = ({ status, plan: { changes } }: UnitOutcome): boolean =>
    (status === 'unchanged' || outcome.operation !== undefined) && changes.length === 0
  const active = outcome.units.filter((unit) => !isQuiet(unit))
  const quiet = outcome.units.length - active.length
  const offline = 'This run has no token, so the config was compared with the base branch and not with what is live.'
  const cost = costLine(outcome)
  const ids = approval(outcome)
  const mayOpen = active.length === 1 && outcome.mode !== 'apply'
  const diffsOf = (part: 'own' | 'unreleased'): Block['items'] =>
    active.flatMap((unit) => diffBlock(unit, byRelease(unit.plan.changes)[part], mayOpen, page.budget / 2))
  const diffs = diffsOf('own')
  const oldLines = new Set(outcome.oldLines)
  const isOld = (warning: Notice): boolean => warning.unit === undefined && oldLines.has(formatLocation(warning))
  const [oldWarnings, warnings] = [plan.warnings.filter(isOld), plan.warnings.filter((warning) => !isOld(warning))]
  const opening = [...(outcome.leads ?? []), headline(outcome)].map(prose).join('\n\n')

  const blocks: Block[] = [
    {
      priority: PRIORITY.essential,
      items: [`### ${iconOf(outcome, worries.length > 0, isDangerous)} flyplan\n\n${opening}`],
    },
    { priority: PRIORITY.essential, items: outcome.mode === 'offline' ? [offline] : [] },
    unitTable(active, quiet),
    liveBlock(outcome),
    {
      priority: PRIORITY.failures,
      items: errorsOf(outcome).map(errorBlock),
    },
    { priority: PRIORITY.essential, items: linkToLog(outcome, page) },
    {
      priority: PRIORITY.essential,
      items: ids
        ? [
            `To apply exactly what is held, run the workflow with \`approve\` set to ${code(ids)}${howToDispatch(outcome, ids, code)}.`,
          ]
        : [],
    },
    { priority: PRIORITY.failures, items: active.flatMap(heldBlock) },
    {
      priority: PRIORITY.notes,
      items: outcome.units.flatMap(({ name, notes = [] }) => notes.map((note) => noteItem(name, note))),
    },
    {
      priority: PRIORITY.concerns,
      head: `> [!${isDangerous ? 'CAUTION' : 'WARNING'}]`,
      items: worries.slice(0, shownWorries).map((worry) => `> ${worryItem(worry)}`),
    },
    folded(
      PRIORITY.notes,
      `${worries.length - shownWorries} more to look at`,
      worries.slice(shownWorries).map(worryItem),
    ),
    { priority: PRIORITY.snippets, items: active.flatMap(keepBlock) },
    { priority: PRIORITY.notes, head: '**Could not be read**\n', items: plan.unknown.map(noticeItem) },
    diffs.length > SCREENFUL
      ? folded(PRIORITY.diffs, 'The changes, one by one', diffs)
      : { priority: PRIORITY.diffs, items: diffs },
    { priority: PRIORITY.diffs, head: '**Merged earlier, and not yet released**\n', items: diffsOf('unreleased') },
    { priority: PRIORITY.essential, items: cost ? [prose(cost)] : [] },
    warnings.length > 3
      ? folded(PRIORITY.warnings, plural(warnings.length, 'warning'), warnings.map(noticeItem))
      : { priority: PRIORITY.warnings, head: '**Warnings**\n', items: warnings.map(noticeItem) },
    folded(
      PRIORITY.unmanaged,
      `${plural(oldWarnings.length, 'warning')} about lines that this change did not touch`,
      oldWarnings.map(noticeItem),
    ),
    folded(PRIORITY.unmanaged, `${plan.unmanaged.length} unmanaged, left alone`, plan.unmanaged.map(noticeItem)),
    { priority: PRIORITY.essential, items: footerOf(outcome, page) },
  ]
  return fit(blocks, page)
}

/** A preview is not reviewed, so its page shows no diff. */
function previewPage(outcome: Outcome, preview: PreviewSummary, page: Page): string {
  const { warnings } = wholePlan(outcome)
  const isUp = preview.state === 'up'
  const icon = resultOf(outcome) === 'failed' ? '❌' : { up: '🔗', gone: '🧹', swept: '🧹' }[preview.state]
  // What a deploy that went well has to say, such as its new addresses, is of no use here.
  const telling = outcome.units.filter(({ status }) => !isUp || !['applied', 'unchanged'].includes(status))
  const blocks: Block[] = [
    { priority: PRIORITY.essential, items: [`### ${icon} flyplan preview`] },
    { priority: PRIORITY.essential, items: linkItems(outcome) },
    { priority: PRIORITY.essential, items: [prose([headline(outcome), ...previewFacts(preview)].join(' '))] },
    { priority: PRIORITY.failures, items: errorsOf(outcome).map(errorBlock) },
    { priority: PRIORITY.essential, items: linkToLog(outcome, page) },
    {
      priority: PRIORITY.notes,
      items: telling.flatMap(({ name, notes = [] }) => notes.map((note) => noteItem(name, note))),
    },
    { priority: PRIORITY.warnings, head: '**Warnings**\n', items: warnings.map(noticeItem) },
  ]
  return fit(blocks, page)
}

/** Where each app that was deployed answers, and what it runs. */
function liveBlock({ units, operation }: Outcome): Block {
  const deployed = units.filter(
    ({ status, url, image }) => status === 'applied' && operation !== 'build' && (url ?? image),
  )
  const items = deployed.map(({ name, url, image }) => {
    const where = url && ` is at ${isPublicUrl(url) ? encodeURI(url) : code(url)}`
    const what = image && ` runs ${code(image.replace(/(?<=:[^/]+)@sha256:\w+$/, ''))}`
    return `- ${code(name)}${[where, what].filter(Boolean).join(', and')}`
  })
  return items.length > SCREENFUL
    ? folded(PRIORITY.table, 'Where they are, and what they run', items)
    : { priority: PRIORITY.table, items }
}

function footerOf({ mode }: Outcome, { footer, fullPlanUrl }: Page): string[] {
  const link = fullPlanUrl && mode === 'apply' ? ` · [The run](${encodeURI(fullPlanUrl)})` : ''
  return footer ? [`<sub>${html(footer)}${link}</sub>`] : []
}

/** An app's own output can hold any secret, so it is never on this page. */
function linkToLog(outcome: Outcome, { fullPlanUrl }: Page): string[] {
  if (!fullPlanUrl || outcome.mode !== 'apply' || resultOf(outcome) !== 'failed') return []
  return [`[The run's log](${encodeURI(fullPlanUrl)}) has more.`]
}

/** A fenced block does not wrap, so the remedy gets a line of its own. */
function errorBlock({ remedy, ...error }: Diagnostic): string {
  return fence([formatDiagnostic(error).slice(0, LONGEST_ERROR), remedy].filter(Boolean).join('\n'), 'text')
}

function iconOf(outcome: Outcome, isWorrying: boolean, isDangerous: boolean): string {
  let planned = '🟢'
  if (isWorrying || wholePlan(outcome).unknown.length > 0) planned = '🟡'
  if (isDangerous) planned = '🔴'
  return { failed: '❌', held: '✋', superseded: '⏭️', unchanged: '✅', applied: '✅', planned }[resultOf(outcome)]
}

function unitTable(active: UnitOutcome[], quiet: number): Block {
  // The headline says all that one row would.
  if (active.length < 2)
    return {
      priority: PRIORITY.table,
      items: active.length > 0 && quiet > 0 ? [`${plural(quiet, 'other')} unchanged.`] : [],
    }
  const weight = ({ status, plan }: UnitOutcome): number =>
    ['failed', 'held'].includes(status)
      ? 0
      : ['destroy', 'replace', 'restart', 'none'].indexOf(worstImpact(plan.changes)) + 1
  const row = ({ name, status, plan: { changes, unknown } }: UnitOutcome): string => {
    const what = [tally(changes, status === 'applied'), unknown.length > 0 && `${unknown.length} unknown`]
      .filter(Boolean)
      .join(', ')
    const impact = changes.length > 0 ? IMPACTS[worstImpact(changes)] : ''
    return `| ${cell(code(name))} | ${what} | ${impact} | ${['failed', 'held'].includes(status) ? `**${status}**` : status} |`
  }
  const table = '| Name | Changes | Impact | Status |\n| --- | --- | --- | --- |'
  const rest = quiet > 0 ? `\n${plural(quiet, 'other')} unchanged.` : ''
  const isLong = active.length > SCREENFUL
  return {
    priority: PRIORITY.table,
    head: isLong ? `<details><summary>${plural(active.length, 'unit')}</summary>\n\n${table}` : table,
    items: active.toSorted((a, b) => weight(a) - weight(b)).map(row),
    tail: isLong ? `\n</details>\n${rest}` : rest,
  }
}

function worryItem({ label, change, detail }: Concern): string {
  const whose = change.unreleased ? ', from an earlier merge' : ''
  return `- **${label}:** ${code(subject(change))} in ${code(change.unit)}${whose}. ${prose(detail)}`.trimEnd()
}

/** What follows a note's first line is something to copy, such as DNS records. */
function noteItem(name: string, note: string): string {
  const [first = '', ...rest] = note.trim().split('\n')
  return `- ${code(name)}: ${prose(first)}${rest.length > 0 ? `\n\n${fence(rest.join('\n'), 'text')}\n` : ''}`
}

function heldBlock({ name, held }: UnitOutcome): string[] {
  if (!held) return []
  const diff = fence(clip(held.changes.flatMap(diffLines), LONGEST_HELD), 'diff')
  return [`**Held in ${code(name)}**, as ${code(held.id)}:\n\n${diff}\n`]
}

function keepBlock({ name, status, plan }: UnitOutcome): string[] {
  const lines = status === 'applied' ? [] : keepSnippets(plan.changes)
  if (lines.length === 0) return []
  return [`To keep the manual change in ${code(name)}:\n\n${fence(lines.join('\n\n'), 'text')}\n`]
}

function diffBlock(
  { name, plan: { facts }, status }: UnitOutcome,
  changes: PlannedChange[],
  mayOpen: boolean,
  most: number,
): Block['items'] {
  if (changes.length === 0) return []
  const lines = changes.flatMap(diffLines)
  const summary = `<code>${html(name)}</code>: ${tally(changes, status === 'applied')}`
  const diff = clip(lines, most)
  const body = [fence(diff, 'diff'), ...facts.map(prose)].join('\n\n')
  const open = mayOpen && lines.length <= SCREENFUL ? ' open' : ''
  const text = `<details${open}><summary>${summary}</summary>\n\n${body}\n\n</details>`
  return [{ text, isClipped: diff !== lines.join('\n') }]
}

function noticeItem(notice: Notice): string {
  const where = formatLocation(notice) || notice.unit
  return `- ${where ? `${code(where)}: ` : ''}${prose(notice.message)}`
}

function folded(priority: number, summary: string, items: Block['items']): Block {
  return { priority, head: `<details><summary>${summary}</summary>\n`, items, tail: '\n</details>' }
}
