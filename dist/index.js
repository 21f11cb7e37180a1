import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LAST_COMMIT,
  approveAll,
  runPipeline
} from "./chunks/chunk-DGHJHT42.js";
import "./chunks/chunk-3OMITNHD.js";
import "./chunks/chunk-VVSXUCZT.js";
import "./chunks/chunk-JMC6FZYA.js";
import "./chunks/chunk-SECZPBLL.js";
import "./chunks/chunk-WGFDY2VJ.js";
import "./chunks/chunk-356DPCJL.js";
import "./chunks/chunk-BWPXDW4G.js";
import "./chunks/chunk-DXJEF4YH.js";
import "./chunks/chunk-AXJFETC5.js";
import "./chunks/chunk-H6GRVPXP.js";
import "./chunks/chunk-UUUNRU6X.js";
import "./chunks/chunk-ZYARQPVI.js";
import "./chunks/chunk-O2BHJ2MO.js";
import "./chunks/chunk-UPPEYCJR.js";
import {
  errorsOf,
  resultOf,
  wholePlan
} from "./chunks/chunk-JOSCZLYS.js";
import {
  publicPlan
} from "./chunks/chunk-IV5P3R2S.js";
import {
  systemServices
} from "./chunks/chunk-GRYCBHHO.js";
import "./chunks/chunk-DN3GP452.js";
import "./chunks/chunk-2OWSQOOY.js";
import "./chunks/chunk-TEOYI64Y.js";
import "./chunks/chunk-UNUXI2AL.js";
import "./chunks/chunk-SK6T7ARW.js";
import "./chunks/chunk-OCALLNXW.js";
import "./chunks/chunk-RO6LP4W6.js";
import "./chunks/chunk-CQPWR5NR.js";
import "./chunks/chunk-75WJ2ZOM.js";
import "./chunks/chunk-5JV56HXP.js";
import "./chunks/chunk-BCNU7Q5Y.js";
import "./chunks/chunk-FAT2TH57.js";
import "./chunks/chunk-K4HP7OWG.js";
import "./chunks/chunk-ZOWTMA3N.js";
import "./chunks/chunk-OANWN6U4.js";
import "./chunks/chunk-NNI3HLPI.js";
import "./chunks/chunk-5G5ERF5A.js";
import "./chunks/chunk-CFVUE4RX.js";
import "./chunks/chunk-UQM4QJTU.js";
import "./chunks/chunk-LMGLTY4R.js";
import "./chunks/chunk-OIWCK5EO.js";
import "./chunks/chunk-WE6I5H4S.js";
import "./chunks/chunk-2AKC75Y4.js";
import "./chunks/chunk-E5UZK2QP.js";
import {
  formatDiagnostic
} from "./chunks/chunk-JZP2LIXN.js";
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
  const reviewer = async (candidates, run, preview) => !review || candidates.every(({ isApproved }) => isApproved) || await review(publicPlan(wholePlan(preview))) ? approveAll(candidates, run, preview) : candidates.map(() => ({ kind: "hold", reason: "The review function declined." }));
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
