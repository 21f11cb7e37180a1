import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LAST_COMMIT,
  approveAll,
  runPipeline
} from "./chunks/chunk-TGUGNL56.js";
import "./chunks/chunk-W22UO5AB.js";
import "./chunks/chunk-IUECK5BA.js";
import "./chunks/chunk-BWPXDW4G.js";
import "./chunks/chunk-FJJ7JI4N.js";
import "./chunks/chunk-3ANSGRGM.js";
import "./chunks/chunk-MRHQBR2W.js";
import "./chunks/chunk-TTGA7C6C.js";
import "./chunks/chunk-SE3VLKR7.js";
import "./chunks/chunk-UUUNRU6X.js";
import {
  errorsOf,
  resultOf,
  wholePlan
} from "./chunks/chunk-RELU2O4M.js";
import {
  publicPlan
} from "./chunks/chunk-UFTMIYU7.js";
import {
  systemServices
} from "./chunks/chunk-3BM3JW3N.js";
import "./chunks/chunk-V3EIDU6V.js";
import "./chunks/chunk-GCRNQJZE.js";
import "./chunks/chunk-QD7LICHC.js";
import "./chunks/chunk-OCALLNXW.js";
import "./chunks/chunk-SK6T7ARW.js";
import "./chunks/chunk-UNUPG4DN.js";
import "./chunks/chunk-MN2DRKOX.js";
import "./chunks/chunk-KZJM5VK3.js";
import "./chunks/chunk-75WJ2ZOM.js";
import "./chunks/chunk-RG35QN2C.js";
import "./chunks/chunk-25XNGLQY.js";
import "./chunks/chunk-HBY4TRPJ.js";
import "./chunks/chunk-ZOWTMA3N.js";
import "./chunks/chunk-4GRLEBZ6.js";
import "./chunks/chunk-W6JR5A7T.js";
import "./chunks/chunk-KWVBXLVB.js";
import "./chunks/chunk-AY2XTGXX.js";
import "./chunks/chunk-Q2KPPULT.js";
import "./chunks/chunk-WDG2L2QU.js";
import "./chunks/chunk-MLLJ5XQJ.js";
import "./chunks/chunk-NAQV7TM4.js";
import "./chunks/chunk-PA6TSYUP.js";
import "./chunks/chunk-KBWBZH5M.js";
import "./chunks/chunk-E5UZK2QP.js";
import {
  formatDiagnostic
} from "./chunks/chunk-H53MZOVV.js";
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
