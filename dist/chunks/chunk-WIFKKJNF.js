import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/api/lag.ts
var LIST_LAG = 10 * SECOND;
var REGISTRY_LAG = 90 * SECOND;
var WHILE_LISTS_LAG = { timeoutMs: LIST_LAG, firstDelayMs: SECOND, maxDelayMs: 2 * SECOND };
var listLagAfter = (errorKind) => errorKind === "ambiguous" ? WHILE_LISTS_LAG : { timeoutMs: 0 };
async function awaitShown(run, what, isShown) {
  if (await pollUntil(run, isShown, { timeoutMs: 2 * MINUTE, maxDelayMs: 3 * SECOND })) return;
  throw new UserError(`After two minutes, Fly does not show that ${what}.`, "Run again.");
}

export {
  LIST_LAG,
  REGISTRY_LAG,
  WHILE_LISTS_LAG,
  listLagAfter,
  awaitShown
};
