import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  codeOf,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/base/output-streams.ts
function guardOutput() {
  let isLost = false;
  process.stderr.on("error", () => {
  });
  process.stdout.on("error", (error) => {
    if (isLost || codeOf(error) === "EPIPE") return;
    isLost = true;
    process.stderr.write(
      `error: Could not write to stdout: ${messageOf(error)}. The run goes on, but its output is lost.
`
    );
    process.once("exit", () => process.exitCode = 1);
  });
}

export {
  guardOutput
};
