import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/v8-flags.ts
import { setFlagsFromString } from "node:v8";
var skipWasmOptimiser = () => setFlagsFromString("--liftoff-only");

export {
  skipWasmOptimiser
};
