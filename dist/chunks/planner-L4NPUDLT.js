import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  claim,
  removePlaceholders,
  withServices,
  writeMark
} from "./chunk-7UB4UXIK.js";
import {
  addEnv
} from "./chunk-PDUU6CLR.js";
import {
  notOurs,
  ownerOnceListed
} from "./chunk-PG6TUZJF.js";
import "./chunk-55OJOL3V.js";
import {
  hasTaskSucceeded,
  modelFor,
  runTask
} from "./chunk-QDMQSXA5.js";
import "./chunk-64J6Q46X.js";
import {
  machineWriter
} from "./chunk-PIXDKSMP.js";
import {
  destroy
} from "./chunk-NY3G5ZLP.js";
import "./chunk-LFSIAXPX.js";
import {
  UNATTACHED,
  describeVolume
} from "./chunk-OI2DE6QR.js";
import "./chunk-AMZ5GGUU.js";
import "./chunk-VLVR4UTP.js";
import {
  addressIn,
  unsetSecret
} from "./chunk-FLWAIJU6.js";
import "./chunk-JPHDTKCX.js";
import "./chunk-NB5VMI4A.js";
import "./chunk-RED7KS5E.js";
import {
  managedMachines
} from "./chunk-EGW2XIMW.js";
import "./chunk-EENGVLQP.js";
import "./chunk-PRVBAENQ.js";
import "./chunk-CTEUHEFI.js";
import "./chunk-JXSQYQJS.js";
import "./chunk-IANPO5CC.js";
import "./chunk-BB5JPPJQ.js";
import {
  AppReader
} from "./chunk-GIQFKF6Y.js";
import "./chunk-KMG32VZH.js";
import "./chunk-SQBP7LHA.js";
import "./chunk-RFO6646P.js";
import {
  flyClient
} from "./chunk-MX6LDBCU.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-OBHKQZ4Z.js";
import "./chunk-3V4I7MLO.js";
import "./chunk-TY2X3AUZ.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-FJJ7JI4N.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-IV5P3R2S.js";
import {
  BUCKET_SECRETS
} from "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-RPOKGDET.js";
import "./chunk-WS4BS7AI.js";
import "./chunk-UOXQMGG7.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-PA6TSYUP.js";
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
async function deleteUnusedVolumes(live, spec, unmanaged) {
  const unused = unmanaged.filter(({ message }) => message.endsWith(UNATTACHED)).map(({ address }) => address);
  const notes = [];
  for (const volume of unused.length > 0 ? await live.volumes() : []) {
    if (!unused.includes(addressIn(spec.name, `volume/${volume.id}`))) continue;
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
      const tidied = await deleteUnusedVolumes(live.again(), spec, planned.plan.unmanaged);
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
