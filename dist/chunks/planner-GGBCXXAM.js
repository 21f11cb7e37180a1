import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  claim,
  removePlaceholders,
  withServices,
  writeMark
} from "./chunk-47NOPDSP.js";
import {
  addEnv
} from "./chunk-L7B2X7M2.js";
import {
  notOurs,
  ownerOnceListed
} from "./chunk-ADBBB4GG.js";
import "./chunk-55OJOL3V.js";
import {
  hasTaskSucceeded,
  modelFor,
  runTask
} from "./chunk-XE45LJB4.js";
import "./chunk-DMB7VCHV.js";
import {
  machineWriter
} from "./chunk-D25ISMMF.js";
import {
  destroy
} from "./chunk-F5SZPJUM.js";
import "./chunk-2OYVZO2I.js";
import {
  describeVolume
} from "./chunk-ODCYQIFD.js";
import "./chunk-ROSNV5KO.js";
import "./chunk-VLVR4UTP.js";
import {
  unsetSecret
} from "./chunk-ZDXDXOS7.js";
import "./chunk-TGS4MIMA.js";
import "./chunk-SPS3QAYJ.js";
import "./chunk-ZG7GT5GQ.js";
import "./chunk-U7QS7534.js";
import "./chunk-VLDMXUIZ.js";
import "./chunk-LOPVVE7D.js";
import {
  managedMachines
} from "./chunk-V6PSI2FW.js";
import "./chunk-XXHHYFSW.js";
import "./chunk-7BSFPQMY.js";
import "./chunk-4JAR2GCL.js";
import "./chunk-UQ6U6H5I.js";
import "./chunk-OSV6LMWZ.js";
import {
  AppReader
} from "./chunk-3JHWZ4WQ.js";
import "./chunk-PLL7K7EP.js";
import "./chunk-56XNRMDD.js";
import "./chunk-TMGHA22R.js";
import "./chunk-JBNYNOOD.js";
import {
  flyClient
} from "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-IV5P3R2S.js";
import {
  BUCKET_SECRETS
} from "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-TBTQIS2O.js";
import "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/preview/leftovers.ts
async function unsetDropped(live, dropped) {
  if (dropped.length === 0) return;
  for (const { name } of await live.secrets()) if (dropped.includes(name)) await unsetSecret(live, name);
}
async function deleteUnusedVolumes(live, unused) {
  const notes = [];
  for (const volume of unused.length > 0 ? await live.volumes() : []) {
    if (!unused.includes(volume.id)) continue;
    await destroy(live, volume, []);
    notes.push(`Deleted the volume ${describeVolume(volume)}, which the config no longer uses.`);
  }
  return notes;
}

// src/targets/fly/preview/planner.ts
async function planPreviewApp(spec, preview, run, planApp) {
  const live = new AppReader(flyClient(run), spec.name);
  const owner = await ownerOnceListed(live, preview.mark);
  if (owner.kind === "foreign") throw notOurs(spec.name, owner.whose);
  const earlier = owner.kind === "ours" ? owner.mark : void 0;
  const declared = [
    .../* @__PURE__ */ new Set([...Object.keys(spec.resources.secrets ?? {}), ...spec.fedBy?.length ? BUCKET_SECRETS : []])
  ];
  const dropped = (earlier?.secrets ?? []).filter((name) => !declared.includes(name));
  const mark = withServices(run, { ...earlier, ...preview.mark, secrets: [...declared, ...dropped].sort() }, earlier);
  if (dropped.length > 0) addEnv(spec, { PREVIEW_DROPPED_SECRETS: dropped.join(",") });
  const marked = { ...spec, preview: { ...preview, mark } };
  const planned = await planApp(marked);
  return {
    plan: planned.plan,
    async apply(approved) {
      const losesMachines = approved.changes.some(({ action }) => action === "replace" || action === "delete");
      await claim(run, marked, mark, { losesMachines });
      await unsetDropped(live.again(), dropped);
      const deployed = await planned.apply(approved);
      const tidied = await deleteUnusedVolumes(live.again(), planned.unusedVolumes);
      const applied = { ...deployed, notes: [...deployed.notes ?? [], ...tidied] };
      const machines = await live.again().machines();
      const writer = machineWriter(run, spec.name, machines, spec.rollout.waitTimeoutMs);
      try {
        await removePlaceholders(writer, marked);
        if (!preview.seed || mark.seeded) return applied;
        await seed(writer, marked, preview.seed);
        await writeMark(live, machines, { ...mark, seeded: true });
        return { ...applied, changed: true };
      } finally {
        await writer.leases.close();
      }
    }
  };
}
async function seed(writer, spec, command) {
  const machines = [...writer.known.values()];
  const model = modelFor(machines, spec) ?? managedMachines(machines, spec)[0];
  if (!model) throw new UserError(`${spec.name} has no machine whose image could run its \`seed\`.`, "Take `seed` out.");
  const id = "seed";
  if (!await hasTaskSucceeded(writer, id))
    await runTask(writer, { title: "The seed command", command, id, resumes: true, model });
}
export {
  planPreviewApp
};
