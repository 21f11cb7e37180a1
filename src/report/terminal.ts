import { formatLocation } from '../base/errors.ts'
import { type Outcome, wholePlan } from '../model/outcome.ts'
import type { Notice } from '../model/plan.ts'
import { logText } from './escape.ts'
import { previewFacts } from './preview.ts'
import { concerns, costLine, diffLines, headline, keepSnippets, subject } from './summary.ts'

const COLOURS: Partial<Record<string, number>> = { '+': 32, '-': 31, '~': 33, '±': 31, '#': 2, '!': 31 }

function painter(colour: boolean) {
  return (text: string, code: number | undefined): string =>
    colour && code ? `\x1b[${code}m${logText(text)}\x1b[0m` : logText(text)
}

const noticeText = (notice: Notice): string =>
  [formatLocation(notice) || notice.unit, notice.message].filter(Boolean).join(': ')

/** The plan for a terminal or a log. Warnings and errors are not in it: they go to stderr, or become annotations. */
export function planText(outcome: Outcome, colour: boolean): string {
  const paint = painter(colour)
  const plan = wholePlan(outcome)
  const indented = (line: string): string => paint(`  ${line}`, COLOURS[line.charAt(0)])
  const block = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [paint(title, 1), ...lines.map(indented), ''] : []
  return [
    ...outcome.units.flatMap(({ name, plan: { changes, facts } }) =>
      block(name, [...changes.flatMap(diffLines), ...facts.map((fact) => `# ${fact}`)]),
    ),
    ...block('Unmanaged, left alone', plan.unmanaged.map(noticeText)),
    ...block('Could not be read', plan.unknown.map(noticeText)),
    ...block(
      'Look twice',
      concerns(plan.changes).map(({ label, change, detail }) =>
        `! ${label}: ${subject(change)} in ${change.unit}. ${detail}`.trimEnd(),
      ),
    ),
    ...outcome.units.flatMap(({ name, plan: { changes } }) =>
      block(
        `To keep the manual change in ${name}`,
        keepSnippets(changes).flatMap((lines) => lines.split('\n')),
      ),
    ),
    ...[costLine(outcome) ?? []].flat(),
    paint(headline(outcome).replaceAll('`', ''), 1),
  ].join('\n')
}

export function resultText(outcome: Outcome, colour: boolean): string {
  const paint = painter(colour)
  const lines = outcome.units.flatMap(({ name, notes = [], url, held, image }) =>
    [
      ...notes.map((note) => note.trimEnd().replaceAll('\n', '\n    ')),
      ...(held ? [...held.changes.flatMap(diffLines), `Approve with: ${held.id}`] : []),
      ...(image && outcome.operation === 'build' ? [image] : []),
      ...(url ? [url] : []),
    ].map((line) => logText(`${name}: ${line}`)),
  )
  const facts = outcome.preview ? previewFacts(outcome.preview).map((fact) => logText(fact.replaceAll('`', ''))) : []
  return [...lines, paint(headline(outcome).replaceAll('`', ''), 1), ...facts].join('\n')
}
