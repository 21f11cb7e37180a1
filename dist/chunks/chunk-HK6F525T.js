import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  durationMs
} from "./chunk-KQQ6LH2M.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/config/settings.ts
var namesIn = (texts) => texts.flatMap((text) => text.replace(/(?<![^\s,])#.*/g, "").split(/[\s,"'`]+/)).filter(Boolean);
function unitsIn(texts) {
  const names = namesIn(texts);
  if (names.length > 0 || !/[^\s,]/.test(texts.join(""))) return names;
  throw new UserError("`only` holds comments or quotes, but no name.", "Name a unit, or remove it to handle them all.");
}
var NAME = /^[\p{L}\p{N}_][^\s\p{C}"'`“”‘’]*$/u;
var QUOTED = /^(".*"|'.*'|“.*”|‘.*’)$/s;
function pairIn(entry, place) {
  if (/^\s*(#|$)/.test(entry)) return void 0;
  const equals = entry.indexOf("=");
  const left = entry.slice(0, equals);
  const right = entry.slice(equals + 1);
  if (equals < 0 || !NAME.test(left.trim())) {
    throw new UserError(
      `${place} is not NAME=VALUE.`,
      "Write each as NAME=VALUE on one line, with no quote or other mark before the name. A comment starts with #."
    );
  }
  const isSpacedOut = /\s$/.test(left);
  return [left.trim(), isSpacedOut ? right.trimStart() : right];
}
function pairsIn(entries, source) {
  const pairs = entries.map((entry, index) => pairIn(entry, `Entry ${index + 1} of ${source}`));
  return Object.fromEntries(pairs.filter((pair) => pair !== void 0));
}
function pairsInLines(text, source, warnings) {
  const pairs = /* @__PURE__ */ new Map();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const place = `Line ${index + 1} of ${source}`;
    const pair = pairIn(line.trimEnd(), place);
    if (!pair) continue;
    const [name, value] = pair;
    const warn = (message, remedy) => warnings.push({ severity: "warning", message, remedy });
    if (QUOTED.test(value)) warn(`${place} has quotes, which become part of the value.`, "No value needs them.");
    else if (/\s#/.test(value))
      warn(`${place} has a #, which becomes part of the value.`, "Give a comment a line of its own.");
    pairs.set(name, value);
  }
  return Object.fromEntries(pairs);
}
var itemsIn = (text) => namesIn([text.replace(/^\s*\[(?![\w.-]*-[\w.-]*\])(.*)\]\s*$/s, "$1").replace(/^\s*- /gm, "")]);
function secretNamesIn(entries, entry, source) {
  return entries.flatMap((text, index) => {
    const names = itemsIn(text);
    if (names.every((name) => /^[A-Za-z_]\w*$/.test(name))) return names;
    throw new UserError(
      `${entry} ${index + 1} of ${source} is not the name of a variable.`,
      "Give only names, not NAME=VALUE, and put each value in the environment: in a workflow, under the step's `env`."
    );
  });
}
var urlsIn = (texts) => texts.flatMap(
  (text) => text.replace(/(?<!\S)#.*/g, "").replace(/^\s*- /gm, "").split(/,?\s+|,(?=["']?https?:)/)
).map((url) => url.replace(/^(["'])(.*)\1$/, "$2")).filter(Boolean);
function durationIn(text, source) {
  const ms = durationMs(text);
  if (text !== void 0 && (ms === void 0 || ms < 0))
    throw new UserError(`${source} is "${text}".`, "Give a duration, as in 10s.");
  return ms;
}
function versionIn(text, source) {
  if (text === void 0) return void 0;
  const digits = /^v?(\d{1,9}(?:\.\d{1,3})?)$/i.exec(text.trim())?.[1];
  if (digits === void 0)
    throw new UserError(`${source} is "${text}".`, "Give a release's version, as in 41. `flyplan releases` lists them.");
  return Number(digits);
}

export {
  namesIn,
  unitsIn,
  pairsIn,
  pairsInLines,
  itemsIn,
  secretNamesIn,
  urlsIn,
  durationIn,
  versionIn
};
