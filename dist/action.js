import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{skipWasmOptimiser}from"./chunks/chunk-IYCJQ5BO.js";import{guardOutput}from"./chunks/chunk-SE7MECFA.js";import"./chunks/chunk-HSK4CNLB.js";import"./chunks/chunk-VLIJUZSV.js";skipWasmOptimiser();guardOutput();var[{githubRunner},{runAction}]=await Promise.all([import("./chunks/github-runner-HXKXF2S4.js"),import("./chunks/run-5FPQRTTW.js")]);await runAction(githubRunner())||(process.
exitCode=1);
