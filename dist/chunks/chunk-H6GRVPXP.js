import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/tools/constraint.ts
var OPERATORS = {
  "=": (order) => order === 0,
  "!=": (order) => order !== 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  "~>": (order) => order >= 0
};
function parseVersion(text) {
  const [, numbers, prerelease] = /^(\d+(?:\.\d+){0,2})(?:-([0-9A-Za-z.-]+))?$/.exec(text) ?? [];
  return numbers === void 0 ? void 0 : { parts: numbers.split(".").map(Number), prerelease };
}
var padded = ({ parts: [major = 0, minor = 0, patch = 0] }) => [major, minor, patch];
var textOf = (version) => [padded(version).join("."), version.prerelease].filter(Boolean).join("-");
function isVersion(text) {
  const version = parseVersion(text);
  return version !== void 0 && textOf(version) === text;
}
function compare(a, b) {
  const difference = padded(a).map((part, index) => part - (b.parts[index] ?? 0)).find(Boolean);
  if (difference !== void 0) return difference;
  if (!a.prerelease || !b.prerelease) return Number(!a.prerelease) - Number(!b.prerelease);
  return a.prerelease.localeCompare(b.prerelease, "en", { numeric: true });
}
function parseConstraint(text) {
  if (text.trim() === "latest") return [];
  return text.split(",").map((clause) => {
    const [, operator = "=", rest = ""] = /^\s*(~>|[<>!]=|[<>=])?\s*(.*?)\s*$/.exec(clause) ?? [];
    const version = parseVersion(rest);
    if (version) return { operator, version };
    throw new UserError(
      `"${text}" is not a version constraint.`,
      'Write it as Terraform does: 1.2.3, "~> 1.2", ">= 1.0, < 2.0", or latest.'
    );
  });
}
function parseRequiredVersion(text) {
  return parseConstraint(text.replace(/v(?=\d)/g, "")).map(
    (clause) => clause.operator === "~>" && clause.version.parts.length === 1 ? { ...clause, operator: ">=" } : clause
  );
}
function holds({ operator, version: bound }, version) {
  const fixed = operator === "~>" ? bound.parts.slice(0, Math.max(1, bound.parts.length - 1)) : [];
  return OPERATORS[operator](compare(version, bound)) && fixed.every((part, index) => part === padded(version)[index]);
}
function exactVersion(constraint) {
  const clause = constraint.find(({ operator }) => operator === "=");
  return clause && textOf(clause.version);
}
function allows(constraint, text) {
  const version = parseVersion(text);
  return version !== void 0 && constraint.every((clause) => holds(clause, version));
}
function matching(constraint, releases) {
  return releases.filter((text) => isVersion(text) && allows(constraint, text)).flatMap((text) => parseVersion(text) ?? []).filter(({ prerelease }) => !prerelease || exactVersion(constraint)).sort((a, b) => compare(b, a)).map(textOf);
}
var formatConstraint = (constraint) => constraint.map(({ operator, version }) => `${operator} ${version.prerelease ? textOf(version) : version.parts.join(".")}`).join(", ") || ">= 0.0.0";

export {
  isVersion,
  parseConstraint,
  parseRequiredVersion,
  exactVersion,
  allows,
  matching,
  formatConstraint
};
