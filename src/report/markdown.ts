/** The comment and the job summary. */
import { formatDiagnostic, formatPlace } from '../base/errors.ts'
import { plural } from '../base/words.ts'
import { errorsOf, type Outcome, resultOf, type UnitOutcome, wholePlan } from '../plan/outcome.ts'
import type { Notice } from '../plan/types.ts'
import { cell, code, fence, html, prose } from './escape.ts'
import { concerns, costLine, diffLines, headline, subject, tally, worstImpact } from './summary.ts'

export interface Page {
  /** The most UTF-8 bytes the result may have. */
  budget: number
  /** Where the whole plan can be read when this page must leave some out. */
  fullPlanUrl?: string
  footer?: string
}

/** When space runs out, sections with a higher `keep` hold on to their items longer. */
interface Section {
  keep: number
  head?: string
  items: string[]
  tail?: string
}

const IMPACTS = { none: 'no restart', restart: 'restarts', replace: '**replaces**', destroy: '**destroys**' }
const LONGEST_ERROR = 4000

export function toMarkdown(outcome: Outcome, page: Page): string {
  const plan = wholePlan(outcome)
  const worries = concerns(plan.changes)
  const isGrave = worries.some(({ change }) => change.impact === 'destroy' || change.impact === 'replace')
  const isQuiet = ({ status, plan: { changes } }: UnitOutcome): boolean =>
    status === 'unchanged' && changes.length === 0
  const active = outcome.units.filter((unit) => !isQuiet(unit))
  const quiet = outcome.units.length - active.length
  const offline = 'This run has no token, so the config was compared with the base branch and not with what is live.'
  const cost = costLine(outcome)

  const sections: Section[] = [
    { keep: 9, items: [`### ${iconOf(outcome, worries.length > 0, isGrave)} flyplan\n\n${prose(headline(outcome))}`] },
    { keep: 9, items: outcome.intent === 'offline' ? [offline] : [] },
    unitTable(active, quiet),
    {
      keep: 7,
      items: errorsOf(outcome).map((error) => fence(formatDiagnostic(error).slice(0, LONGEST_ERROR), 'text')),
    },
    { keep: 7, items: active.flatMap(heldBlock) },
    {
      keep: 6,
      items: outcome.units.flatMap(({ name, notes = [] }) => notes.map((note) => `- ${code(name)}: ${prose(note)}`)),
    },
    {
      keep: 8,
      head: `> [!${isGrave ? 'CAUTION' : 'WARNING'}]`,
      items: worries.map(({ label, change, detail }) =>
        `> - **${label}:** ${code(subject(change))} in ${code(change.unit)}. ${prose(detail)}`.trimEnd(),
      ),
    },
    { keep: 6, head: '**Could not be read**\n', items: plan.unknown.map(noticeItem) },
    { keep: 2, items: active.flatMap((unit) => diffBlock(unit, active.length === 1 && outcome.intent !== 'apply')) },
    { keep: 9, items: cost ? [prose(cost)] : [] },
    plan.warnings.length > 3
      ? folded(3, plural(plan.warnings.length, 'warning'), plan.warnings)
      : { keep: 3, head: '**Warnings**\n', items: plan.warnings.map(noticeItem) },
    folded(1, `${plan.unmanaged.length} unmanaged, left alone`, plan.unmanaged),
    { keep: 9, items: page.footer ? [`<sub>${html(page.footer)}</sub>`] : [] },
  ]
  return fit(sections, page)
}

function iconOf(outcome: Outcome, isWorrying: boolean, isGrave: boolean): string {
  const planned = isGrave ? '🔴' : isWorrying || wholePlan(outcome).unknown.length > 0 ? '🟡' : '🟢'
  return { failed: '❌', held: '✋', superseded: '⏭️', unchanged: '✅', applied: '✅', planned }[resultOf(outcome)]
}

function unitTable(active: UnitOutcome[], quiet: number): Section {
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
  const table = '| Unit | Changes | Impact | Status |\n| --- | --- | --- | --- |'
  const rest = quiet > 0 ? `\n${plural(quiet, 'other unit')} unchanged.` : ''
  // A long table would push the warnings below it off the screen.
  const isLong = active.length > 12
  return {
    keep: 5,
    head: isLong ? `<details><summary>${plural(active.length, 'unit')}</summary>\n\n${table}` : table,
    items: active.toSorted((a, b) => weight(a) - weight(b)).map(row),
    tail: isLong ? `\n</details>\n${rest}` : rest,
  }
}

function heldBlock({ name, held }: UnitOutcome): string[] {
  if (!held) return []
  const diff = fence(held.changes.flatMap(diffLines).slice(0, 100).join('\n'), 'diff')
  return [
    `**Held in ${code(name)}.** To apply exactly this, run the workflow with \`approve\` set to ${code(held.id)}.\n\n${diff}\n`,
  ]
}

function diffBlock({ name, plan: { changes, facts }, status }: UnitOutcome, mayOpen: boolean): string[] {
  if (changes.length === 0) return []
  const lines = changes.flatMap(diffLines)
  const summary = `<code>${html(name)}</code>: ${tally(changes, status === 'applied')}`
  const body = [fence(lines.join('\n'), 'diff'), ...facts.map(prose)].join('\n\n')
  return [
    `<details${mayOpen && lines.length <= 12 ? ' open' : ''}><summary>${summary}</summary>\n\n${body}\n\n</details>`,
  ]
}

function noticeItem(notice: Notice): string {
  const where = formatPlace(notice) || notice.unit
  return `- ${where ? `${code(where)}: ` : ''}${prose(notice.message)}`
}

function folded(keep: number, summary: string, notices: Notice[]): Section {
  return {
    keep,
    head: `<details><summary>${summary}</summary>\n`,
    items: notices.map(noticeItem),
    tail: '\n</details>',
  }
}

/** Cuts between items, never inside one, so that no fence or tag is left open. */
function fit(all: Section[], { budget, fullPlanUrl }: Page): string {
  const sections = all.filter(({ items }) => items.length > 0)
  const size = (text = ''): number => Buffer.byteLength(text) + 2
  const link = fullPlanUrl ? `[the job summary](${encodeURI(fullPlanUrl)})` : 'the plan file'
  const apology = (count: number): string =>
    `_${plural(count, 'entry', 'entries')} left out for size. The whole plan is in ${link}._`
  let room = budget - size(apology(1e6)) - sections.reduce((sum, { head, tail }) => sum + size(head) + size(tail), 0)
  let dropped = 0
  for (const section of sections.toSorted((a, b) => b.keep - a.keep)) {
    section.items = section.items.filter((item) => {
      const fits = size(item) <= room
      if (fits) room -= size(item)
      else dropped++
      return fits
    })
  }
  const blocks = sections
    .filter(({ items }) => items.length > 0)
    .map(({ head, items, tail }) => [head, ...items, tail].filter(Boolean).join('\n'))
  return `${[...blocks, ...(dropped > 0 ? [apology(dropped)] : [])].join('\n\n')}\n`
}
