import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/base/ref-patterns.ts
function expressionOf(pattern, where) {
  const source = pattern.replace(/\\(.)|\*\*|\*|\[[\w.-]+\]|[^\w?+]/gu, (token, escaped) => {
    if (token === "**") return ".*";
    if (token === "*") return "[^/]*";
    if (token.length > 2 && token.startsWith("[")) return token;
    return `\\u{${(escaped ?? token).codePointAt(0)?.toString(16)}}`;
  });
  try {
    return new RegExp(`^${source}$`, "u");
  } catch {
    throw new UserError(`"${pattern}" in ${where} is not a pattern.`, "Write it as in `on.push.tags`, such as v*.");
  }
}
function refMatcher(patterns, where = "a workflow's filter") {
  const rules = patterns.map((pattern) => ({
    includes: !pattern.startsWith("!"),
    expression: expressionOf(pattern.replace(/^!/, ""), where)
  }));
  return (name) => rules.findLast(({ expression }) => expression.test(name))?.includes ?? false;
}

export {
  refMatcher
};
