import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  terminalServices
} from "./chunk-ATOJIB7F.js";
import {
  planText,
  resultText
} from "./chunk-SZSQKW23.js";
import {
  settingsOf
} from "./chunk-4R765QT5.js";
import {
  hasColour,
  print,
  tell,
  warningsOf
} from "./chunk-YLGHBEQT.js";
import "./chunk-R6PQMMJQ.js";
import "./chunk-A3G3HYXI.js";
import {
  LAST_COMMIT,
  approveAll,
  runPipeline
} from "./chunk-TGUGNL56.js";
import "./chunk-W22UO5AB.js";
import "./chunk-IUECK5BA.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-FJJ7JI4N.js";
import "./chunk-3ANSGRGM.js";
import "./chunk-MRHQBR2W.js";
import "./chunk-TTGA7C6C.js";
import "./chunk-SE3VLKR7.js";
import "./chunk-UUUNRU6X.js";
import {
  errorsOf,
  succeeded
} from "./chunk-RELU2O4M.js";
import "./chunk-UFTMIYU7.js";
import "./chunk-3BM3JW3N.js";
import "./chunk-V3EIDU6V.js";
import "./chunk-GCRNQJZE.js";
import "./chunk-QD7LICHC.js";
import "./chunk-OCALLNXW.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-UNUPG4DN.js";
import "./chunk-MN2DRKOX.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-RG35QN2C.js";
import "./chunk-25XNGLQY.js";
import "./chunk-HBY4TRPJ.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-4GRLEBZ6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-KWVBXLVB.js";
import "./chunk-AY2XTGXX.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-WDG2L2QU.js";
import "./chunk-MLLJ5XQJ.js";
import "./chunk-NAQV7TM4.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-E5UZK2QP.js";
import {
  formatDiagnostic
} from "./chunk-H53MZOVV.js";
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
