import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  terminalServices
} from "./chunk-ANA2NBGE.js";
import {
  planText,
  resultText
} from "./chunk-BUBBP254.js";
import {
  settingsOf
} from "./chunk-NQZJZN6N.js";
import "./chunk-PJ7CQUET.js";
import {
  hasColour,
  print,
  tell,
  warningsOf
} from "./chunk-74YN4ESA.js";
import "./chunk-A3G3HYXI.js";
import {
  LAST_COMMIT,
  approveAll,
  runPipeline
} from "./chunk-U6ZSCIG6.js";
import "./chunk-UAFPQ7CG.js";
import "./chunk-IY3CTG4C.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-HBDLUKYK.js";
import "./chunk-JZNFDZVU.js";
import "./chunk-3ZIEWTOL.js";
import "./chunk-U54TCSSP.js";
import "./chunk-PJJKYIWC.js";
import "./chunk-UUUNRU6X.js";
import {
  errorsOf,
  succeeded
} from "./chunk-IXZPMDHR.js";
import "./chunk-3ODF2RLY.js";
import "./chunk-B3GCPIZ5.js";
import "./chunk-QTB4LIEA.js";
import "./chunk-AXECCP73.js";
import "./chunk-OWKGCOJM.js";
import "./chunk-OCALLNXW.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-4KVMDVNN.js";
import "./chunk-6LNYYMO5.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-QMO5RAQW.js";
import "./chunk-25XNGLQY.js";
import "./chunk-T7IRQTXQ.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-BF7EDOF6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-TCOF5Y73.js";
import "./chunk-U4VMOKCT.js";
import "./chunk-6MK53SPR.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-MLLY4ABT.js";
import "./chunk-E53LUO3O.js";
import "./chunk-KPXRUV7I.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-E5UZK2QP.js";
import {
  formatDiagnostic
} from "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";

// src/cli/apply.ts
import { createInterface } from "node:readline";
async function run(args) {
  const told = /* @__PURE__ */ new Set();
  const tellOnce = (outcome2) => {
    for (const line of [...warningsOf(outcome2), ...errorsOf(outcome2)].map(formatDiagnostic)) {
      if (!told.has(line)) tell(line);
      told.add(line);
    }
  };
  const reviewer = async (candidates, run2, preview) => {
    tellOnce(preview);
    const mayWrite = candidates.some(({ plan }) => plan.changes.length > 0 || plan.mayRestart);
    if (mayWrite) print(planText(preview, hasColour()));
    const reason = args.has("yes") || !mayWrite ? void 0 : await objection(run2.signal);
    return reason ? candidates.map(() => ({ kind: "hold", reason })) : approveAll(candidates, run2, preview);
  };
  const outcome = await runPipeline(terminalServices(), {
    mode: "apply",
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
  run
};
