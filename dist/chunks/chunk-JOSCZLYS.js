import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  joinPlans,
  noticeOf
} from "./chunk-IV5P3R2S.js";

// src/model/outcome.ts
function resultOf({ units, diagnostics }) {
  if (diagnostics.some(({ severity }) => severity === "error")) return "failed";
  const worstFirst = ["failed", "held", "applied", "planned", "superseded"];
  return worstFirst.find((status) => units.some((unit) => unit.status === status)) ?? "unchanged";
}
var succeeded = (outcome) => !["failed", "held"].includes(resultOf(outcome));
function wholePlan({ units, diagnostics }) {
  const warnings = diagnostics.filter(({ severity }) => severity === "warning").map(noticeOf);
  return joinPlans([{ warnings }, ...units.map(({ plan }) => plan)]);
}
function errorsOf({ units, diagnostics }) {
  return [...diagnostics.filter(({ severity }) => severity === "error"), ...units.flatMap(({ errors }) => errors)];
}

export {
  resultOf,
  succeeded,
  wholePlan,
  errorsOf
};
