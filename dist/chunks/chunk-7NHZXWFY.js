import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isPlainObject,
  mapValues,
  parseJson
} from "./chunk-WE6I5H4S.js";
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

// src/targets/coolify/config/arrival.ts
var ENCODE = "Choose another value, or encode it, as in base64.";
var EXPANDS = /\$[A-Za-z_{$]/;
function flawInDotEnv(value) {
  const flaw = (why, remedy = ENCODE) => ({ why, remedy });
  if (value.includes("\0")) return flaw("holds a NUL");
  if (/^[[{]/.test(value) && parseJson(value) !== void 0) {
    if (/[\r\n]/.test(value))
      return flaw("is JSON over several lines", "Put it on one line, or encode it, as in base64.");
    if (EXPANDS.test(value)) return flaw("is JSON that holds a `$`", "Write the `$` as `\\u0024`.");
    if (value.includes(" #")) return flaw("is JSON that holds a space before `#`", "Write the `#` as `\\u0023`.");
    return value.includes("'") ? flaw("is JSON that holds a single quote", "Write it as `\\u0027`.") : void 0;
  }
  if (value.includes("'")) return flaw("holds a single quote");
  return /(?<!\\)(\\\\)*\\$/.test(value) ? flaw("ends in a backslash") : void 0;
}
var environments = ({ services }) => Object.values(services).flatMap(({ environment }) => Object.entries(keyValuesIn(environment)));
function copiedVariables(compose) {
  const names = environments(compose).flatMap(([key, text]) => {
    if (text === "") return [key];
    if (!text?.startsWith("${") || text.startsWith("${SERVICE_") || text.startsWith(`\${${key}}`)) return [];
    const first = /^\$\{(?:[^{}]|\{[^{}]*\})*\}/.exec(text)?.[0] ?? "";
    return [...first.matchAll(/\$\{(\w+)/g)].map(([, name = ""]) => name);
  });
  return new Set(names);
}
function flawInValue(key, value, compose) {
  const flaw = flawInDotEnv(value);
  if (flaw || !EXPANDS.test(value) || !copiedVariables(compose).has(key)) return flaw;
  return {
    why: "holds a `$`, and Coolify copies it into the compose file, where Docker Compose expands it",
    remedy: `Use ${key} under \`environment\` only as \`${key}=\${${key}}\`, or not at all: every container gets it anyway.`
  };
}
var flawText = (key, { why }) => `The value of ${key} ${why}, so it would not arrive whole.`;
var resetVariables = (compose) => environments(compose).flatMap(([key, text]) => /^\$\{?SERVICE_/.test(text ?? "") ? key : []);
function requiredVariables(compose) {
  const textsIn = (value, key) => {
    if (typeof value === "string") return key === "content" ? [] : [value];
    const items = Array.isArray(value) || isPlainObject(value) ? Object.entries(value) : [];
    return items.flatMap(([name, item]) => textsIn(item, name));
  };
  const outermost = /\$\{(\w+)(:?\?)?(?:[^{}]|\{[^{}]*\})*\}/g;
  return textsIn(compose).flatMap(
    (text) => [...text.replaceAll("$$", "").matchAll(outermost)].flatMap(
      ([, name = "", operator]) => operator && !name.startsWith("SERVICE_") ? { name, mayBeEmpty: operator === "?" } : []
    )
  );
}

// src/targets/coolify/config/spec.ts
var RECORD_VARIABLE = "FLYPLAN_RECORD";
var isCoolify = (unit) => unit.kind === "coolify";
var formatServicePath = ({ name, project, environment }) => `${project}/${environment}/${name}`;
var serviceEntry = (at) => `coolify/${formatServicePath(at)}`;
var secretEntry = (unit, key) => `coolify/${unit}/secret/${key}`;

export {
  composeOf,
  keyValuesIn,
  mountParts,
  mountsOf,
  allMounts,
  DOMAIN_VARIABLE,
  asksForDomain,
  defaultsIn,
  flawInValue,
  flawText,
  resetVariables,
  requiredVariables,
  RECORD_VARIABLE,
  isCoolify,
  formatServicePath,
  serviceEntry,
  secretEntry
};
