import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  transitionOf,
  withCrash
} from "./chunk-VLDMXUIZ.js";
import {
  writeToFly
} from "./chunk-LOPVVE7D.js";
import {
  metadataOf,
  metadataPatch
} from "./chunk-OSV6LMWZ.js";
import {
  MachinesApi
} from "./chunk-PLL7K7EP.js";
import {
  isGone
} from "./chunk-56XNRMDD.js";
import {
  tolerate
} from "./chunk-PYAS4LUP.js";
import {
  mapConcurrent
} from "./chunk-K4HP7OWG.js";

// src/targets/fly/machines/patch-metadata.ts
async function patchMetadata({ client, name }, machines, addition) {
  const { run } = client;
  const api = new MachinesApi(client, name);
  await mapConcurrent(machines, 32, async ({ id }) => {
    let machine;
    const write = async () => {
      machine = await api.get(id);
      if (!machine?.reachable || isGone(machine)) return;
      const stored = metadataOf(machine);
      const patch = metadataPatch(machine, withCrash(machine, { ...stored, id: stored.id && id, ...addition(machine) }));
      if (Object.keys(patch).length === 0) return;
      await api.setMetadata(machine, patch).catch(tolerate("not-found"));
    };
    await writeToFly(run, { subject: name, write, lookForIt: () => Promise.resolve(transitionOf(machine)) });
  });
}

export {
  patchMetadata
};
