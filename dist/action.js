import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  skipWasmOptimiser
} from "./chunks/chunk-HTPDAABC.js";
import {
  guardOutput
} from "./chunks/chunk-EO63BLD3.js";
import "./chunks/chunk-H53MZOVV.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/action/main.ts
skipWasmOptimiser();
guardOutput();
var [{ githubRuntime }, { runAction }] = await Promise.all([import("./chunks/github-runtime-7FSPWKJQ.js"), import("./chunks/run-W4WPOOCB.js")]);
if (!await runAction(githubRuntime())) process.exitCode = 1;
