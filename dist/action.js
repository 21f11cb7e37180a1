import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  skipWasmOptimiser
} from "./chunks/chunk-HTPDAABC.js";
import {
  guardOutput
} from "./chunks/chunk-ZFTCMWNU.js";
import "./chunks/chunk-JZP2LIXN.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/action/main.ts
skipWasmOptimiser();
guardOutput();
var [{ githubRuntime }, { runAction }] = await Promise.all([import("./chunks/github-runtime-4ICBIXQS.js"), import("./chunks/run-ZNYS46AY.js")]);
if (!await runAction(githubRuntime())) process.exitCode = 1;
