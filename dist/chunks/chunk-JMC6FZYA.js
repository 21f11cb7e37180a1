import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isPlainObject,
  mapValues
} from "./chunk-WE6I5H4S.js";

// src/model/redact.ts
var kept = (value) => value;
var text = (value, redact) => redact(value);
var keyedName = (name, redact) => name.replace(/(?<=\[")(?:[^"\\]|\\.)*(?="\])/g, (key) => redact(key));
function data(value, redact) {
  if (typeof value === "string") return redact(value);
  if (Array.isArray(value)) return value.map((item) => data(item, redact));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [redact(key), data(item, redact)]));
}
var each = (rule) => (items, redact) => items.map((item) => rule(item, redact));
function object(rules) {
  const byKey = rules;
  return (value, redact) => {
    const present = Object.entries(value).filter(([, item]) => item !== void 0);
    return Object.fromEntries(present.map(([key, item]) => [key, (byKey[key] ?? data)(item, redact)]));
  };
}
var redactDiagnostic = object({
  severity: kept,
  file: kept,
  line: kept,
  message: text,
  remedy: text
});
var notice = object({ unit: kept, address: keyedName, file: kept, line: kept, message: text });
var field = object({
  path: keyedName,
  before: data,
  after: data,
  keepSnippet: text,
  unknown: kept,
  hidden: kept,
  drift: kept,
  forces_replacement: kept,
  digests: kept,
  withheld: kept,
  causesRisk: kept,
  variesPerRun: kept,
  fromInput: kept,
  byRollback: kept,
  unreleased: kept,
  needsNoReview: kept
});
var change = object({
  unit: kept,
  address: keyedName,
  title: keyedName,
  count: kept,
  action: kept,
  impact: kept,
  risks: kept,
  needsNoReview: kept,
  removal: kept,
  needsAllUnits: kept,
  counts: kept,
  unreleased: kept,
  sameAs: object({
    action: kept,
    impact: kept,
    risks: kept,
    fields: each(field)
  }),
  fields: each(field),
  notes: each(text)
});
var plan = object({
  changes: each(change),
  unmanaged: each(notice),
  unknown: each(notice),
  warnings: each(notice),
  facts: each(text),
  tools: kept,
  mayRestart: kept,
  leftAlone: each(keyedName),
  scaledToZero: kept,
  isPartial: kept,
  standingCost: kept,
  isDeferred: kept,
  history: kept,
  rollback: kept,
  cost: kept
});
var unit = object({
  name: kept,
  needs: kept,
  status: kept,
  changed: kept,
  isOnlyUnwell: kept,
  url: kept,
  image: kept,
  exitCode: kept,
  plan,
  held: object({ id: kept, changes: each(change) }),
  outputs: (outputs, redact) => mapValues(outputs, (value) => data(value, redact)),
  errors: each(redactDiagnostic),
  notes: each(text)
});
var redactOutcome = object({
  mode: kept,
  operation: kept,
  preview: kept,
  config: kept,
  fingerprints: kept,
  leads: kept,
  oldLines: kept,
  isHypothetical: kept,
  dispatchCommand: kept,
  units: each(unit),
  diagnostics: each(redactDiagnostic)
});

export {
  redactDiagnostic,
  redactOutcome
};
