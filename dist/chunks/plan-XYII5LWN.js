import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  terminalServices
} from "./chunk-ANA2NBGE.js";
import {
  planText
} from "./chunk-BUBBP254.js";
import {
  settingsOf
} from "./chunk-NQZJZN6N.js";
import "./chunk-PJ7CQUET.js";
import {
  hasColour,
  print,
  tellProblems
} from "./chunk-74YN4ESA.js";
import "./chunk-A3G3HYXI.js";
import {
  LAST_COMMIT,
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
  succeeded,
  wholePlan
} from "./chunk-IXZPMDHR.js";
import {
  hasWork,
  publicPlan
} from "./chunk-3ODF2RLY.js";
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
import "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";

// src/cli/plan.ts
async function run(args) {
  const outcome = await runPipeline(terminalServices(), {
    mode: "plan",
    settings: settingsOf(args),
    baseline: LAST_COMMIT
  });
  const plan = publicPlan(wholePlan(outcome));
  tellProblems(outcome);
  if (!succeeded(outcome)) {
    if (!args.has("json") && plan.changes.length > 0) print(planText(outcome, hasColour()));
    return 1;
  }
  print(args.has("json") ? JSON.stringify(plan, null, 2) : planText(outcome, hasColour()));
  return args.has("detailed-exitcode") && hasWork(plan) ? 2 : 0;
}
export {
  run
};
