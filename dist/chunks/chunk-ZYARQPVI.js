import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  compareStrings,
  isPlainObject,
  sameData,
  shortHash
} from "./chunk-WE6I5H4S.js";

// src/model/diff.ts
function flatten(value, path = "", leaves = /* @__PURE__ */ new Map()) {
  if (Array.isArray(value) && value.some((item) => typeof item === "object")) {
    value.forEach((item, index) => flatten(item, `${path}[${index}]`, leaves));
  } else if (isPlainObject(value)) {
    for (const [key, item] of Object.entries(value)) flatten(item, pathTo(path, key), leaves);
  } else if (value !== void 0 && value !== null && !(Array.isArray(value) && value.length === 0)) {
    leaves.set(path, value);
  }
  return leaves;
}
function pathTo(parent, key) {
  if (!/^[\w-]+$/.test(key)) return `${parent}[${JSON.stringify(key)}]`;
  return parent ? `${parent}.${key}` : key;
}
function diffFields(before, after) {
  const old = flatten(before);
  const next = flatten(after);
  return [.../* @__PURE__ */ new Set([...old.keys(), ...next.keys()])].filter((path) => !sameData(old.get(path), next.get(path))).sort(compareStrings).map((path) => ({ path, before: old.get(path), after: next.get(path) }));
}
function withhold(field, reason) {
  const sides = ["set-outside", "old-secret"].includes(reason) ? ["before"] : ["before", "after"];
  const result = { ...field };
  for (const side of sides) {
    if (field[side] === void 0) continue;
    result[side] = void 0;
    result.hidden = true;
    result.digests = { ...result.digests, [side]: shortHash(field[side], 16) };
  }
  return result.digests ? { ...result, withheld: reason } : result;
}
var valueHash = (field, side) => field.digests?.[side] ?? shortHash(field[side], 16);
var isWithheld = (field, side) => field[side] === void 0 && Boolean(field.digests ? field.digests[side] : field.hidden);
var isSetOutside = ({ withheld }) => withheld === "set-outside";
function isDrift({ isAsApplied, isAsBase }) {
  if (isAsApplied === true || isAsBase === true) return false;
  return isAsApplied === false || isAsBase === false;
}
function trustInAdHoc(purpose, history) {
  if (history?.verified !== void 0) return false;
  return purpose === "ad-hoc" ? true : void 0;
}

export {
  flatten,
  pathTo,
  diffFields,
  withhold,
  valueHash,
  isWithheld,
  isSetOutside,
  isDrift,
  trustInAdHoc
};
