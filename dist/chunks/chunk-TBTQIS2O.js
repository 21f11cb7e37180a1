import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  array,
  boolean,
  int,
  preprocess,
  record,
  strictObject,
  string,
  union
} from "./chunk-XX2W4VNU.js";
import {
  durationMs
} from "./chunk-KQQ6LH2M.js";
import {
  placeholderOf
} from "./chunk-LMGLTY4R.js";
import {
  canonical,
  mapValues
} from "./chunk-WE6I5H4S.js";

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
var fromEnv = variable.transform((name) => ({ from: "env", variable: name }));
var fromUnit = strictObject({
  from: string().trim().regex(/^[\w-]+(\.[\w-]+)+$/, "Write UNIT.OUTPUT, as in shop-db.url").describe("Another unit's output, as `UNIT.OUTPUT`. It implies `needs`.")
}).transform(({ from }) => {
  const [unit = "", ...rest] = from.split(".");
  return { from: "unit", unit, output: rest.join(".") };
});
var secretsFrom = (other) => array(union([variable, record(variable, other)])).transform(
  (entries) => entries.flatMap(
    (each) => typeof each === "string" ? [[each, { from: "env", variable: each }]] : Object.entries(each)
  )
).refine((pairs) => new Map(pairs).size === new Set(pairs.map(canonical)).size, "Give each secret one variable").transform((pairs) => Object.fromEntries(pairs)).optional();
var envSecrets = secretsFrom(fromEnv);
var SECRET_FORMS = [fromEnv, fromUnit];
var secrets = secretsFrom(union(SECRET_FORMS)).describe(
  "Names of variables in the step's env. Write `{ NAME: VARIABLE }` when the two differ, or `{ NAME: { from: UNIT.OUTPUT } }`."
);
function splitValues(entry = {}) {
  const wired = Object.entries(entry).flatMap(
    ([name, value]) => typeof value === "string" ? [] : [[name, value]]
  );
  return {
    texts: mapValues(entry, (value) => typeof value === "string" ? value : placeholderOf(value)),
    values: wired.length > 0 ? Object.fromEntries(wired) : void 0
  };
}

export {
  wholeNumber,
  flag,
  duration,
  needs,
  variable,
  fromUnit,
  secretsFrom,
  envSecrets,
  SECRET_FORMS,
  secrets,
  splitValues
};
