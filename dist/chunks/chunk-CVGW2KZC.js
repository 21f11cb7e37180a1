import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  planText,
  resultText
} from "./chunk-O7E4EGO2.js";
import {
  terminalServices
} from "./chunk-KBREBPKT.js";
import {
  settingsOf
} from "./chunk-2IBLIMEC.js";
import {
  hasColour,
  print,
  tell,
  warningsOf
} from "./chunk-EHBYLVTL.js";
import {
  LAST_COMMIT,
  approveAll,
  runPipeline
} from "./chunk-DGHJHT42.js";
import {
  errorsOf,
  succeeded
} from "./chunk-JOSCZLYS.js";
import {
  formatDiagnostic
} from "./chunk-JZP2LIXN.js";

// src/cli/apply.ts
import { createInterface } from "node:readline";
var run = (args) => askAndApply(args);
async function askAndApply(args, operation) {
  const told = /* @__PURE__ */ new Set();
  const tellOnce = (outcome2) => {
    for (const line of [...warningsOf(outcome2), ...errorsOf(outcome2)].map(formatDiagnostic)) {
      if (!told.has(line)) tell(line);
      told.add(line);
    }
  };
  const reviewer = async (candidates, run2, preview) => {
    tellOnce(preview);
    const mayWrite = candidates.some(
      ({ plan, isApproved }) => !isApproved && (plan.changes.length > 0 || plan.mayRestart)
    );
    if (mayWrite) print(planText(preview, hasColour()));
    const reason = args.has("yes") || !mayWrite ? void 0 : await objection(run2.signal);
    return reason ? candidates.map(() => ({ kind: "hold", reason })) : approveAll(candidates, run2, preview);
  };
  const outcome = await runPipeline(terminalServices(), {
    mode: "apply",
    operation,
    settings: settingsOf(args),
    baseline: LAST_COMMIT,
    reviewer
  });
  tellOnce(outcome);
  if (outcome.units.length > 0) print(resultText(outcome, hasColour()));
  return succeeded(outcome) ? 0 : 1;
}
async function objection(signal) {
  process.stderr.write("\nApply these changes? [y/N] ");
  for await (const answer of createInterface({ input: process.stdin, terminal: false, signal })) {
    process.stdin.pause();
    return /^y(es)?$/i.test(answer.trim()) ? void 0 : "The answer was no.";
  }
  process.stderr.write("\n");
  return "Nobody answered. To apply without being asked, pass --yes.";
}

export {
  run,
  askAndApply
};
