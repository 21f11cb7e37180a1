import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Cancelled
} from "./chunk-JZP2LIXN.js";

// src/base/clock.ts
import { setTimeout } from "node:timers/promises";
var systemClock = {
  now: () => Date.now(),
  sleep: (ms, signal) => setTimeout(ms, void 0, { signal }).catch(() => {
    throw new Cancelled();
  })
};
var SECOND = 1e3;
var MINUTE = 60 * SECOND;

export {
  systemClock,
  SECOND,
  MINUTE
};
