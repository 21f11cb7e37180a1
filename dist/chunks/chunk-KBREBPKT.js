import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  tell
} from "./chunk-EHBYLVTL.js";
import {
  abortOnSignals,
  systemServices
} from "./chunk-GRYCBHHO.js";

// src/cli/services.ts
var terminalServices = () => systemServices({ cwd: process.cwd(), env: process.env, signal: abortOnSignals(), log: tell });

export {
  terminalServices
};
