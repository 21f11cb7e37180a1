import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  guardOutput
} from "./chunks/chunk-ZFTCMWNU.js";
import "./chunks/chunk-JZP2LIXN.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/action/main.ts
guardOutput();
var [{ githubRuntime }, { runAction }] = await Promise.all([import("./chunks/github-runtime-PU5D5EFX.js"), import("./chunks/run-UVWNURBG.js")]);
if (!await runAction(githubRuntime())) process.exitCode = 1;
