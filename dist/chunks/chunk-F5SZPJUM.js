import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  awaitVolume,
  createVolume,
  snapshotVolume
} from "./chunk-2OYVZO2I.js";
import {
  patchMetadata
} from "./chunk-U7QS7534.js";
import {
  volumeOf
} from "./chunk-VLDMXUIZ.js";
import {
  writeToFly
} from "./chunk-LOPVVE7D.js";
import {
  poolKeyOf
} from "./chunk-V6PSI2FW.js";
import {
  LIST_LAG,
  WHILE_LISTS_LAG,
  awaitShown,
  metadataOf
} from "./chunk-OSV6LMWZ.js";
import {
  extendedVolume,
  isGone
} from "./chunk-56XNRMDD.js";
import {
  errorKindOf,
  tolerate,
  unread
} from "./chunk-PYAS4LUP.js";
import {
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/resources/volumes/writes.ts
async function create(live, volume, region) {
  const { client, name: app } = live;
  const planned = new Set((await live.volumes()).map(({ id }) => id));
  const isThere = async () => (await live.again().volumes()).some(
    (each) => each.name === volume.name && each.region === region && !planned.has(each.id)
  );
  if (await isThere()) return;
  await createVolume(client.run, { app, volume, region });
  await awaitShown(client.run, `the volume ${volume.name} exists`, isThere);
}
var listed = async (live, id) => (await live.again().volumes()).find((each) => each.id === id);
function write(live, id, call, tail, isDone, schema) {
  const { client, name } = live;
  const send = () => client.call({ ...call, path: `/apps/${name}/volumes/${id}${tail}` }, schema);
  const lookForIt = async () => {
    const now = await live.volume(id);
    if (isDone(now)) return { done: void 0 };
    if (now && now.state !== "created") return { moving: `the volume ${id} is ${now.state}` };
    const holder = (await live.again().machines()).find((machine) => machine.id === now?.attached_machine_id);
    return call.method === "DELETE" && (!holder || isGone(holder)) ? { moving: `the volume ${id} is being detached` } : {};
  };
  return writeToFly(client.run, { subject: name, write: send, lookForIt });
}
async function adjust(spec, live, volume, { size_gb: size = 0, snapshot_retention, auto_backup_enabled }, notes) {
  const { id } = volume;
  const hasSettings = (now) => (snapshot_retention ?? now?.snapshot_retention) === now?.snapshot_retention && (auto_backup_enabled ?? Boolean(now?.auto_backup_enabled)) === Boolean(now?.auto_backup_enabled);
  if (!hasSettings(volume)) {
    const body = { snapshot_retention, auto_backup_enabled };
    await write(
      live,
      id,
      { doing: `change the snapshot settings of ${id}`, method: "PUT", body },
      "",
      hasSettings,
      unread
    );
  }
  if (size > (await live.volume(id) ?? volume).size_gb) await extend(spec, live, id, size, notes);
  await awaitShown(live.client.run, `the volume ${id} has its new settings`, async () => {
    const now = await listed(live, id);
    return now !== void 0 && now.size_gb >= size && hasSettings(now);
  });
}
async function extend(spec, live, id, size_gb, notes) {
  const holders = (await live.again().machines()).filter((machine) => volumeOf(machine) === id && !isGone(machine));
  const ours = holders.filter((machine) => poolKeyOf(machine, spec) && machine.state === "started");
  await patchMetadata(live, ours, () => ({ restart: id }));
  const call = {
    doing: `extend the volume ${id} to ${size_gb} GB`,
    method: "PUT",
    body: { size_gb },
    noRetry: true
  };
  const isExtended = (now2) => (now2?.size_gb ?? 0) >= size_gb;
  const reply = await write(live, id, call, "/extend", isExtended, extendedVolume).catch(async (error) => {
    if (errorKindOf(error) !== "permanent" && errorKindOf(error) !== "unexplained") throw error;
    const showsExtended = async () => isExtended(await live.volume(id));
    if (await pollUntil(live.client.run, showsExtended, { ...WHILE_LISTS_LAG, waitsFirst: true })) return void 0;
    const newlyNoted = ours.filter((machine) => metadataOf(machine).restart !== id);
    await patchMetadata(live, newlyNoted, () => ({ restart: void 0 }));
    await live.client.run.clock.sleep(LIST_LAG, live.client.run.signal);
    throw error;
  });
  if (reply && !reply.needs_restart) await patchMetadata(live, ours, () => ({ restart: void 0 }));
  else if (ours.length === 0 && holders[0])
    notes.push(`Machine ${holders[0].id} sees the larger volume ${id} after its next restart.`);
  const now = await live.volume(id);
  if (now) await awaitVolume(live.client.run, live.name, now);
}
async function lastSnapshot({ client, name }, { id }) {
  const snapshot = await snapshotVolume(client.run, name, id, "The volume was not touched. Run again.").catch(
    tolerate("not-found")
  );
  return snapshot ? [`Snapshot ${snapshot} holds the volume ${id} as it was before its deletion.`] : [];
}
async function destroy(live, volume, notes) {
  const { id } = volume;
  const now = await listed(live, id);
  if (!now) return;
  const holder = (await live.again().machines()).find((machine) => machine.id === now.attached_machine_id);
  if (holder && !isGone(holder))
    throw new UserError(`Machine ${holder.id} has the volume ${id}, so it was not deleted.`, "Plan again.");
  if (now.state !== "failed") notes.push(...await lastSnapshot(live, volume));
  await write(live, id, { doing: `delete the volume ${id}`, method: "DELETE" }, "", (left) => !left, unread).catch(
    tolerate("not-found")
  );
  await awaitShown(live.client.run, `the volume ${id} is gone`, async () => !await listed(live, id));
}

export {
  create,
  adjust,
  lastSnapshot,
  destroy
};
