import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/http/token.ts
function checkedToken(token, whose) {
  const trimmed = token.trim();
  if (/^[\x21-\x7e]+$/.test(trimmed) && !/["'`]/.test(trimmed)) return trimmed;
  throw new UserError(
    `The ${whose} token holds a space, a line break, a quote or another stray character.`,
    "Paste the token alone, on one line."
  );
}

export {
  checkedToken
};
