import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  array,
  boolean,
  int,
  preprocess,
  record,
  string,
  union
} from "./chunk-FGAPQTTP.js";
import {
  durationMs
} from "./chunk-KQQ6LH2M.js";

// src/config/manifest/values.ts
var wholeNumber = (least, most) => preprocess(
  (value) => typeof value === "string" && /^\d+$/.test(value.trim()) ? Number(value) : value,
  int().min(least, `Use ${least} to ${most}`).max(most, `Use ${least} to ${most}`)
);
var FLAGS = /* @__PURE__ */ new Map([
  ["true", true],
  ["false", false]
]);
var flag = preprocess((value) => FLAGS.get(value) ?? value, boolean());
var duration = string().refine((text) => (durationMs(text) ?? -1) >= 0, "Give a duration, as in 10s");
var needs = array(string()).optional().describe("Units that must be applied first.");
var variable = string().regex(/^[A-Za-z_]\w*$/, "Use letters, digits and underscores");
var secrets = array(union([variable, record(variable, variable)])).transform(
  (entries) => entries.flatMap((each) => typeof each === "string" ? [[each, each]] : Object.entries(each))
).refine((pairs) => new Map(pairs).size === new Set(pairs.map(String)).size, "Give each secret one variable").transform(
  (pairs) => Object.fromEntries(pairs.map(([name, variable2]) => [name, { from: "env", variable: variable2 }]))
).optional().describe("Names of variables in the step's env. Write `{ NAME: VARIABLE }` when the two differ.");

export {
  wholeNumber,
  flag,
  duration,
  needs,
  variable,
  secrets
};
