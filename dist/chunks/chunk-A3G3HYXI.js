import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/report/escape.ts
import { stripVTControlCharacters } from "node:util";
var CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
var BREAK = "&#8203;";
var entity = (char) => `&#${char.charCodeAt(0)};`;
var printable = (text) => stripVTControlCharacters(text.replace(/\r\n?/g, "\n")).replace(CONTROLS, "");
var oneLine = (text) => printable(text).replace(/\s+/g, (space) => /[\n\u2028\u2029]/.test(space) ? " " : space);
var longestRun = (text) => (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
function logText(text) {
  return printable(text).replace(/^([^\S\n\u2028\u2029]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}
function code(text) {
  const content = oneLine(text) || " ";
  const ticks = "`".repeat(longestRun(content) + 1);
  const padding = /^`|`$/.test(content) ? " " : "";
  return ticks + padding + content + padding + ticks;
}
var cell = (markdown) => markdown.replaceAll("|", "\\|");
function fence(text, language) {
  const content = printable(text);
  const ticks = "`".repeat(Math.max(3, longestRun(content) + 1));
  return `${ticks}${language}
${content}
${ticks}`;
}
function prose(text) {
  const parts = oneLine(text).trim().split(/(`[^`]+`|(?<![^\s])(?=[^\s`]{0,200}?(?:@\w|#\d|GH-\d|:\/\/|www\.))[^\s`]+)/i).map((part, index) => index % 2 === 0 ? html(part) : code(part.replace(/^`|`$/g, "")));
  return parts.join("").replace(/``+/g, (run) => [...run].join(BREAK)).replace(/^[-+=]|(?<=^\d+)[.)]/, entity);
}
function html(text) {
  return oneLine(text).replace(
    /[&<>\\`*_[\]|~$]|([#@]|:(?=\/\/)|(?<=www)\.|(?<=GH)-)/gi,
    (char, links) => links ? entity(char) + BREAK : entity(char)
  );
}

export {
  logText,
  code,
  cell,
  fence,
  prose,
  html
};
