import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/value.ts
var openValue = (value) => ({ known: true, value, sensitive: false });
var urlOutput = (url) => url === void 0 ? {} : { url: openValue(url) };
function knownValue(value) {
  if (!value.known) throw new Error("a required value is not known");
  return value.value;
}
var describeSource = (source) => source.from === "env" ? source.variable : `${source.unit}.${source.output}`;
var placeholderOf = (source) => `\0${describeSource(source)}`;
var sourceInPlaceholder = (text) => typeof text === "string" && text.startsWith("\0") ? text.slice(1) : void 0;
var variablesIn = (sources = {}) => Object.values(sources).flatMap((source) => source.from === "env" ? source.variable : []);
function publicOutputs(outputs) {
  const open = Object.entries(outputs).filter(([, { sensitive }]) => !sensitive);
  return Object.fromEntries(open.map(([name, { value }]) => [name, value]));
}

export {
  urlOutput,
  knownValue,
  describeSource,
  placeholderOf,
  sourceInPlaceholder,
  variablesIn,
  publicOutputs
};
