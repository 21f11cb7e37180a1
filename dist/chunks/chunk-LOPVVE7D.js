import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  REGISTRY_LAG,
  listLagAfter
} from "./chunk-OSV6LMWZ.js";
import {
  FlyError,
  errorKindOf
} from "./chunk-PYAS4LUP.js";
import {
  pollUntil,
  writeOnce
} from "./chunk-OKL3LW2B.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";

// src/targets/fly/api/write-once.ts
var WHILE_MOVING = 10 * MINUTE;
var PATIENCE = {
  ambiguous: MINUTE,
  transition: 2 * MINUTE,
  unexplained: 20 * SECOND,
  leased: 10 * MINUTE,
  capacity: 5 * SECOND,
  "image-missing": REGISTRY_LAG
};
var LAST_TRY = { reason: "unexplained", timeoutMs: 600, firstDelayMs: SECOND };
function writeToFly(run, { subject, write, lookForIt, isFinal }) {
  const inspect = async (error) => {
    const kind = errorKindOf(error);
    const timeoutMs = kind && PATIENCE[kind];
    if (!kind || timeoutMs === void 0 || isFinal?.(error)) return void 0;
    const wasRefusedOutright = kind === "capacity" || kind === "image-missing";
    const finding = wasRefusedOutright || !lookForIt ? {} : await lookForIt(kind);
    if ("done" in finding) return finding;
    const said = error instanceof FlyError ? `Fly said ${error.status}: ${error.text}` : "no reply came";
    const waiting = (why) => ({
      maxDelayMs: 3 * SECOND,
      announce: () => run.log(`${subject}: waiting ${why} (${said})`)
    });
    if (finding.moving && kind !== "ambiguous")
      return {
        retry: { reason: "moving", timeoutMs: WHILE_MOVING, isProgress: true, ...waiting(`while ${finding.moving}`) }
      };
    if (kind === "unexplained" && error instanceof FlyError && error.status === 422) return { retry: LAST_TRY };
    return { retry: { reason: kind, timeoutMs, ...waiting("to try again") } };
  };
  return writeOnce(run, { write, inspect });
}
async function createAtFly(run, subject, create, isThere) {
  const lookForIt = async (errorKind) => await pollUntil(run, isThere, listLagAfter(errorKind)) ? { done: void 0 } : {};
  try {
    await writeToFly(run, { subject, write: create, lookForIt });
  } catch (error) {
    if (errorKindOf(error) !== "permanent" || !await isThere()) throw error;
  }
}

export {
  writeToFly,
  createAtFly
};
