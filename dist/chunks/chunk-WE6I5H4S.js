import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/json.ts
import { createHash } from "node:crypto";
function isPlainObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
var childOf = (value, key) => typeof value === "object" && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : void 0;
function compareStrings(a, b) {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}
function canonical(value) {
  return JSON.stringify(
    value ?? null,
    (_, item) => isPlainObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => compareStrings(a, b))) : item
  );
}
var sameData = (a, b) => a === b || canonical(a) === canonical(b);
function shortHash(value, length = 8) {
  return createHash("sha256").update(canonical(value)).digest("hex").slice(0, length);
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
function mapValues(record, change) {
  const result = { ...record };
  for (const key of Object.keys(record)) result[key] = change(record[key], key);
  return result;
}
function filterKeys(record, keep) {
  const keys = Object.keys(record).filter((key) => keep(key));
  if (keys.includes("__proto__")) return Object.fromEntries(keys.map((key) => [key, record[key]]));
  const result = {};
  for (const key of keys) result[key] = record[key];
  return result;
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export {
  isPlainObject,
  childOf,
  compareStrings,
  canonical,
  sameData,
  shortHash,
  parseJson,
  mapValues,
  filterKeys,
  groupBy
};
