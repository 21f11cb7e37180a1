import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/config/document/limits.ts
var DEEPEST = 64;
var MOST_TOKENS = 5e5;
var MOST_ALIASED_VALUES = 2e5;
var MOST_ALIASED_CHARACTERS = 1e7;
var tooDeep = () => new UserError(`The file is nested more than ${DEEPEST} deep.`, "Flatten it.");
var tooManyTokens = () => new UserError(
  `The file holds more than ${MOST_TOKENS.toLocaleString("en")} keys, values and punctuation marks.`,
  "Make it smaller."
);

// src/config/document/slips.ts
var SLIPS = [
  [/^[^#"']*\u00a0/, "holds a no-break space. Use an ordinary one."],
  [/^[^#"']*[=:]\s*[“”‘’]/, "has curly quotes. Use straight ones."],
  [/^```/, "is a Markdown code fence. Remove it."],
  [/^(<{7}|>{7}) /, "is left over from a merge conflict. Resolve it."],
  [/\r(?!$)/, "ends in a lone carriage return. Save the file with LF or CRLF."]
];
function slipIn(text, ...ofThisFormat) {
  const slips = [...ofThisFormat, ...SLIPS];
  for (const [index, line] of text.split("\n").entries()) {
    const slip = slips.find(([pattern]) => pattern.test(line));
    if (slip) return `Line ${index + 1} ${slip[1]}`;
  }
  return void 0;
}

export {
  DEEPEST,
  MOST_TOKENS,
  MOST_ALIASED_VALUES,
  MOST_ALIASED_CHARACTERS,
  tooDeep,
  tooManyTokens,
  slipIn
};
