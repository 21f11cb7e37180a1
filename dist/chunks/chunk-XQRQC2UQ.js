import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isPlainObject,
  mapValues
} from "./chunk-PA6TSYUP.js";
import {
  scalarText
} from "./chunk-E5UZK2QP.js";

// src/targets/coolify/config/compose.ts
function dataOf(node) {
  if (node.kind === "table") return mapValues(Object.fromEntries(node.entries), dataOf);
  if (node.kind === "list") return node.items.map(dataOf);
  if (node.kind === "null") return null;
  if (node.kind !== "integer" && node.kind !== "float") return node.value;
  const number = Number(node.value);
  const typed = scalarText(node) ?? "";
  return String(number) === typed || /^0[xo]/.test(typed) ? number : typed;
}
function composeOf(root) {
  const top = mapIn(dataOf(root));
  return { ...top, services: mapValues(mapIn(top.services), mapIn) };
}
var mapIn = (value) => isPlainObject(value) || Array.isArray(value) ? { ...value } : {};
var textOf = (value) => typeof value === "string" ? value : JSON.stringify(value ?? "");
function keyValuesIn(value) {
  if (!Array.isArray(value)) return mapValues(mapIn(value), (item) => item === null ? null : textOf(item));
  const pairs = value.flatMap((entry) => {
    if (isPlainObject(entry)) return Object.entries(keyValuesIn(entry));
    const [name = "", text = null] = textOf(entry).split(/=(.*)/s);
    return [[name, text]];
  });
  return Object.fromEntries(pairs);
}
function mountParts(text) {
  const parts = [];
  let end = text.length;
  let isInBraces = false;
  for (let at = text.length - 1; at >= 0; at--) {
    if (text[at] === "}" || text[at] === "{") isInBraces = text[at] === "}";
    if (text[at] !== ":" || isInBraces) continue;
    parts.push(text.slice(at + 1, end));
    end = at;
  }
  return [text.slice(0, end), ...parts.reverse()];
}
function mountsOf({ volumes }) {
  return (Array.isArray(volumes) ? volumes : []).map((entry) => {
    if (!isPlainObject(entry)) {
      const [source2 = "", target] = mountParts(textOf(entry));
      return { source: source2, target: target ?? source2, isNamedVolume: target !== void 0 && /^\w/.test(source2), entry };
    }
    const source = typeof entry.source === "string" ? entry.source : "";
    const content = entry.type === "bind" && typeof entry.content === "string" ? entry.content : void 0;
    return { source, target: textOf(entry.target), isNamedVolume: entry.type === "volume", content, entry };
  });
}
var allMounts = ({ services }) => Object.entries(services).flatMap(([container, each]) => mountsOf(each).map((mount) => ({ ...mount, container })));
var DOMAIN_VARIABLE = /^SERVICE_(FQDN|URL)_/;
var asksForDomain = ({ environment }) => Object.keys(keyValuesIn(environment)).some((name) => DOMAIN_VARIABLE.test(name));
function defaultsIn({ services }) {
  const defaults = /* @__PURE__ */ new Map();
  for (const text of Object.values(services).flatMap(({ environment }) => Object.values(keyValuesIn(environment)))) {
    const [, name, fallback = ""] = /^\$\{(\w+)(?::?[-?]((?:[^{}]|\{[^{}]*\})*))?\}/.exec(text ?? "") ?? [];
    if (name !== void 0 && !defaults.has(name)) defaults.set(name, fallback.trim());
  }
  return defaults;
}

// src/targets/coolify/config/spec.ts
var RECORD_VARIABLE = "FLYPLAN_RECORD";
var isCoolify = (unit) => unit.kind === "coolify";
var formatServicePath = ({ name, project, environment }) => `${project}/${environment}/${name}`;
var serviceEntry = (at) => `coolify/${formatServicePath(at)}`;
var secretEntry = (unit, key) => `coolify/${unit}/secret/${key}`;
var breaksDotEnv = (value) => value.includes("'");

export {
  composeOf,
  keyValuesIn,
  mountParts,
  mountsOf,
  allMounts,
  DOMAIN_VARIABLE,
  asksForDomain,
  defaultsIn,
  RECORD_VARIABLE,
  isCoolify,
  formatServicePath,
  serviceEntry,
  secretEntry,
  breaksDotEnv
};
