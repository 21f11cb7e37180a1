import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  skipWasmOptimiser
} from "./chunks/chunk-HTPDAABC.js";
import {
  guardOutput
} from "./chunks/chunk-JXO7A5ZX.js";
import "./chunks/chunk-YZ6UJEGC.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/action/main.ts
skipWasmOptimiser();
guardOutput();
var [{ githubRuntime }, { runAction }] = await Promise.all([import("./chunks/github-runtime-VSBBKX6F.js"), import("./chunks/run-XQH7TRTN.js")]);
if (!await runAction(githubRuntime())) process.exitCode = 1;
