import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  logText
} from "./chunk-A3G3HYXI.js";
import {
  errorsOf,
  wholePlan
} from "./chunk-JOSCZLYS.js";
import {
  formatDiagnostic
} from "./chunk-JZP2LIXN.js";

// src/cli/console.ts
function print(text) {
  process.stdout.write(text);
  process.stdout.write("\n");
}
function tell(text) {
  process.stderr.write(`${logText(text)}
`);
}
function hasColour() {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb";
}
function tellDiagnostics(diagnostics) {
  for (const diagnostic of diagnostics) tell(formatDiagnostic(diagnostic));
}
function warningsOf(outcome) {
  return wholePlan(outcome).warnings.map(({ unit, message, file, line }) => ({
    severity: "warning",
    file: file ?? unit,
    line,
    message
  }));
}
var tellProblems = (outcome) => tellDiagnostics([...warningsOf(outcome), ...errorsOf(outcome)]);

export {
  print,
  tell,
  hasColour,
  tellDiagnostics,
  warningsOf,
  tellProblems
};
