import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LAST_COMMIT,
  approveAll,
  runPipeline
} from "./chunks/chunk-U6ZSCIG6.js";
import "./chunks/chunk-UAFPQ7CG.js";
import "./chunks/chunk-IY3CTG4C.js";
import "./chunks/chunk-BWPXDW4G.js";
import "./chunks/chunk-HBDLUKYK.js";
import "./chunks/chunk-JZNFDZVU.js";
import "./chunks/chunk-3ZIEWTOL.js";
import "./chunks/chunk-U54TCSSP.js";
import "./chunks/chunk-PJJKYIWC.js";
import "./chunks/chunk-UUUNRU6X.js";
import {
  errorsOf,
  resultOf,
  wholePlan
} from "./chunks/chunk-IXZPMDHR.js";
import {
  publicPlan
} from "./chunks/chunk-3ODF2RLY.js";
import {
  systemServices
} from "./chunks/chunk-B3GCPIZ5.js";
import "./chunks/chunk-QTB4LIEA.js";
import "./chunks/chunk-AXECCP73.js";
import "./chunks/chunk-OWKGCOJM.js";
import "./chunks/chunk-OCALLNXW.js";
import "./chunks/chunk-SK6T7ARW.js";
import "./chunks/chunk-4KVMDVNN.js";
import "./chunks/chunk-6LNYYMO5.js";
import "./chunks/chunk-KZJM5VK3.js";
import "./chunks/chunk-75WJ2ZOM.js";
import "./chunks/chunk-QMO5RAQW.js";
import "./chunks/chunk-25XNGLQY.js";
import "./chunks/chunk-T7IRQTXQ.js";
import "./chunks/chunk-ZOWTMA3N.js";
import "./chunks/chunk-BF7EDOF6.js";
import "./chunks/chunk-W6JR5A7T.js";
import "./chunks/chunk-TCOF5Y73.js";
import "./chunks/chunk-U4VMOKCT.js";
import "./chunks/chunk-6MK53SPR.js";
import "./chunks/chunk-MLLY4ABT.js";
import "./chunks/chunk-E53LUO3O.js";
import "./chunks/chunk-KPXRUV7I.js";
import "./chunks/chunk-PA6TSYUP.js";
import "./chunks/chunk-NGI7JDVE.js";
import "./chunks/chunk-E5UZK2QP.js";
import {
  formatDiagnostic
} from "./chunks/chunk-YZ6UJEGC.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/index.ts
async function execute(mode, options) {
  const {
    cwd = process.cwd(),
    processEnv: env = process.env,
    signal,
    log = () => void 0,
    review,
    ...settings
  } = options;
  const services = systemServices({ cwd, env, log, signal: AbortSignal.any(signal ? [signal] : []) });
  const reviewer = async (candidates, run, preview) => !review || await review(publicPlan(wholePlan(preview))) ? approveAll(candidates, run, preview) : candidates.map(() => ({ kind: "hold", reason: "The review function declined." }));
  const outcome = await runPipeline(services, { mode, settings, baseline: LAST_COMMIT, reviewer });
  if (resultOf(outcome) !== "failed") return outcome;
  const notes = outcome.units.flatMap(({ name, notes: notes2 = [] }) => notes2.map((note) => `${name}: ${note}`));
  throw new Error([...errorsOf(outcome).map(formatDiagnostic), ...notes].join("\n"));
}
async function plan(options = {}) {
  return publicPlan(wholePlan(await execute("plan", options)));
}
async function apply(options = {}) {
  const outcome = await execute("apply", options);
  return {
    result: resultOf(outcome),
    plan: publicPlan(wholePlan(outcome)),
    urls: Object.fromEntries(outcome.units.flatMap(({ name, url }) => url ? [[name, url]] : [])),
    outputs: Object.fromEntries(outcome.units.flatMap(({ name, outputs }) => outputs ? [[name, outputs]] : []))
  };
}
export {
  apply,
  plan
};
