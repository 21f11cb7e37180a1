import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  concerns,
  costLine,
  diffLines,
  headline,
  keepSnippets,
  previewFacts,
  subject
} from "./chunk-H7HUO7XL.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import {
  wholePlan
} from "./chunk-JOSCZLYS.js";
import {
  formatLocation
} from "./chunk-JZP2LIXN.js";

// src/report/terminal.ts
var COLOURS = { "+": 32, "-": 31, "~": 33, "\xB1": 31, "#": 2, "!": 31 };
function painter(colour) {
  return (text, code) => colour && code ? `\x1B[${code}m${logText(text)}\x1B[0m` : logText(text);
}
var noticeText = (notice) => [formatLocation(notice) || notice.unit, notice.message].filter(Boolean).join(": ");
function planText(outcome, colour) {
  const paint = painter(colour);
  const plan = wholePlan(outcome);
  const indented = (line) => paint(`  ${line}`, COLOURS[line.charAt(0)]);
  const block = (title, lines) => lines.length > 0 ? [paint(title, 1), ...lines.map(indented), ""] : [];
  return [
    ...outcome.units.flatMap(
      ({ name, plan: { changes, facts } }) => block(name, [...changes.flatMap(diffLines), ...facts.map((fact) => `# ${fact}`)])
    ),
    ...block("Unmanaged, left alone", plan.unmanaged.map(noticeText)),
    ...block("Could not be read", plan.unknown.map(noticeText)),
    ...block(
      "Look twice",
      concerns(plan.changes).map(
        ({ label, change, detail }) => `! ${label}: ${subject(change)} in ${change.unit}. ${detail}`.trimEnd()
      )
    ),
    ...outcome.units.flatMap(
      ({ name, plan: { changes } }) => block(
        `To keep the manual change in ${name}`,
        keepSnippets(changes).flatMap((lines) => lines.split("\n"))
      )
    ),
    ...[costLine(outcome) ?? []].flat(),
    paint(headline(outcome).replaceAll("`", ""), 1)
  ].join("\n");
}
function resultText(outcome, colour) {
  const paint = painter(colour);
  const lines = outcome.units.flatMap(
    ({ name, notes = [], url, held, image }) => [
      ...notes.map((note) => note.trimEnd().replaceAll("\n", "\n    ")),
      ...held ? [...held.changes.flatMap(diffLines), `Approve with: ${held.id}`] : [],
      ...image && outcome.operation === "build" ? [image] : [],
      ...url ? [url] : []
    ].map((line) => logText(`${name}: ${line}`))
  );
  const facts = outcome.preview ? previewFacts(outcome.preview).map((fact) => logText(fact.replaceAll("`", ""))) : [];
  return [...lines, paint(headline(outcome).replaceAll("`", ""), 1), ...facts].join("\n");
}

export {
  planText,
  resultText
};
