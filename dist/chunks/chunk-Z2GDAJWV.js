import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  transitionOf,
  withCrash
} from "./chunk-FQFGYSXL.js";
import {
  writeToFly
} from "./chunk-2ENJ7H65.js";
import {
  metadataOf,
  metadataPatch
} from "./chunk-FMOMXFJE.js";
import {
  MachinesApi
} from "./chunk-4KCH24UQ.js";
import {
  isGone
} from "./chunk-PIP7HMHV.js";
import {
  tolerate
} from "./chunk-AOASODDV.js";
import {
  mapConcurrent
} from "./chunk-W6JR5A7T.js";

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
