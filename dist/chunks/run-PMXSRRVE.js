import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  clearIdleTasks,
  modelFor,
  runTask
} from "./chunk-XE45LJB4.js";
import "./chunk-DMB7VCHV.js";
import {
  machineWriter
} from "./chunk-D25ISMMF.js";
import "./chunk-VLDMXUIZ.js";
import "./chunk-LOPVVE7D.js";
import "./chunk-V6PSI2FW.js";
import "./chunk-OSV6LMWZ.js";
import {
  existingApp
} from "./chunk-3JHWZ4WQ.js";
import "./chunk-PLL7K7EP.js";
import "./chunk-56XNRMDD.js";
import "./chunk-TMGHA22R.js";
import "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import {
  commandWords
} from "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-O2BHJ2MO.js";
import {
  joinPlans
} from "./chunk-IV5P3R2S.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import {
  shortHash
} from "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/operations/run.ts
import { randomUUID } from "node:crypto";
async function planRunOf(spec, run) {
  const { command: given = "", env, workflowRun } = run.settings;
  const command = typeof given === "string" ? commandWords(given) : given;
  const machines = await (await existingApp(run, spec.name)).machines();
  const model = modelFor(machines, spec);
  if (!model) {
    throw new UserError(
      `${spec.name} has no machine that runs the app's image, so the command has no image or env to take.`,
      "Deploy the app first."
    );
  }
  const id = shortHash([workflowRun?.id ?? randomUUID(), command]);
  const resumes = workflowRun?.isRerun ?? false;
  const print = run.printOutput && ((line) => run.printOutput?.(run.redact(line)));
  return {
    plan: joinPlans([]),
    async apply() {
      const writer = machineWriter(run, spec.name, machines, spec.rollout.waitTimeoutMs);
      try {
        await clearIdleTasks(writer);
        await runTask(writer, { title: "The command", command, env, id, resumes, model, print });
        return { changed: true };
      } finally {
        await writer.leases.close();
      }
    }
  };
}
export {
  planRunOf
};
