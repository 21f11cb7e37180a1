import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  KINDS,
  findService,
  located,
  serviceChange
} from "./chunk-IP6JAJ64.js";
import {
  removing
} from "./chunk-TGS4MIMA.js";
import {
  costing
} from "./chunk-SPS3QAYJ.js";
import {
  managedMachines
} from "./chunk-V6PSI2FW.js";
import {
  awaitShown,
  metadataOf
} from "./chunk-OSV6LMWZ.js";
import {
  AppReader
} from "./chunk-3JHWZ4WQ.js";
import {
  isApp,
  removalEntry
} from "./chunk-JBNYNOOD.js";
import {
  flyClient
} from "./chunk-PYAS4LUP.js";
import {
  joinPlans
} from "./chunk-IV5P3R2S.js";
import {
  BUCKET_SECRETS,
  isService
} from "./chunk-5JV56HXP.js";
import {
  mapConcurrent
} from "./chunk-K4HP7OWG.js";
import {
  listOf
} from "./chunk-UQM4QJTU.js";
import {
  ConfigError,
  StalePlan
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/data/in-use.ts
async function refuseIfUsed(run, spec, live, when) {
  const kind = KINDS[spec.kind];
  const { units } = run.project;
  const earlier = await run.baseUnits() ?? [];
  const isRemoved = (name) => units.some(({ removes }) => removes?.includes(removalEntry("apps", name)));
  const departed = earlier.filter(isApp).filter(({ name }) => !isRemoved(name) && units.every((unit) => unit.name !== name));
  const apps = [
    ...units.filter(isApp).map((app) => ({ app, isDeployed: true })),
    ...departed.map((app) => ({ app, isDeployed: false }))
  ];
  const ofApps = await mapConcurrent(apps, 16, async ({ app, isDeployed }) => {
    const reader = new AppReader(flyClient(run), app.name);
    const held = (await reader.secrets()).map(({ name }) => name);
    const used = spec.kind === "buckets" ? bucketSecrets(run, app, live, held) : await wiredSecrets(reader, app, spec);
    const isEnding = (name) => when === "after the deploy" && isDeployed && (Object.hasOwn(app.secrets ?? {}, name) || Boolean(app.remove.secrets?.includes(name)));
    const names = used.filter((name) => held.includes(name) && !isEnding(name));
    if (names.length === 0) return [];
    const shown = spec.kind === "buckets" ? BUCKET_SECRETS.filter((name) => held.includes(name)) : names;
    const remedy = isDeployed ? `Deploy ${app.name} with another source for ${listOf(names)}, or with \`remove: { secrets: [${shown.join(", ")}] }\`.` : `${app.name} has left the manifest, and still runs. List it under \`remove.apps\`.`;
    return [{ name: app.name, remedy }];
  });
  const users = [...kind.attachedTo(live), ...ofApps.flat(), ...otherUnits(earlier, units, spec)];
  const refusal = ({ name, remedy }) => located(spec, `${name} still uses the ${kind.noun} ${spec.service}, so it is not deleted.`, remedy);
  if (users.length > 0) throw new ConfigError(users.map(refusal));
}
async function wiredSecrets(reader, app, { service }) {
  const sources = managedMachines(await reader.machines(), app).flatMap(
    (machine) => Object.entries(metadataOf(machine).sources ?? {})
  );
  return [...new Set(sources.filter(([, from]) => from.startsWith(`${service}.`)).map(([name]) => name))];
}
function bucketSecrets({ project }, app, live, held) {
  const hasAnother = project.units.filter(isService).some(({ name }) => app.fedBy?.includes(name));
  const isItsApp = live.app ? live.app.name === app.name : !hasAnother;
  return isItsApp && !app.secrets?.BUCKET_NAME && held.includes("BUCKET_NAME") ? ["BUCKET_NAME"] : [];
}
function otherUnits(earlier, units, { service }) {
  return earlier.filter(({ kind }) => kind === "coolify").flatMap(({ name: unit, inputs = [] }) => {
    const now = units.find(({ name }) => name === unit);
    const isDeleted = now !== void 0 && now.secrets === void 0;
    const letsGo = (name) => isDeleted || Object.hasOwn(now?.secrets ?? {}, name) || Boolean(now?.removes?.some((entry) => entry.endsWith(`/${name}`)));
    const kept = inputs.filter(({ name, source }) => source.unit === service && !letsGo(name));
    return kept.map(({ name }) => ({
      name: unit,
      remedy: `Give ${name} another source, or list it under its \`remove.secrets\`.`
    }));
  });
}

// src/targets/fly/data/removal.ts
var removalOf = (spec, ids, saving) => serviceChange(spec, `${KINDS[spec.kind].noun} ${spec.service}`, {
  ...removing(spec.kind, spec.service, ids, saving),
  notes: ["All its data goes with it. That cannot be undone."]
});
async function planRemoval(spec, place, live) {
  const { run } = place;
  const kind = KINDS[spec.kind];
  if (!live) return { plan: joinPlans([]), apply: () => Promise.resolve({}) };
  await refuseIfUsed(run, spec, live, "after the deploy");
  const price = await kind.monthlyPrice(place, live);
  return {
    plan: joinPlans([{ changes: [removalOf(spec, [live.id], price)], ...costing(-price) }]),
    async apply(approved) {
      const now = approved.changes.length > 0 ? await findService(kind, place, spec.service) : void 0;
      if (!now) return {};
      if (now.id !== live.id) throw new StalePlan(`${spec.service} was made anew after this run planned.`, "Run again.");
      await refuseIfUsed(run, spec, now, "now");
      run.log(`${spec.name}: deleting the ${kind.noun}`);
      await deleteService(kind, place, now);
      return {};
    }
  };
}
async function deleteService(kind, place, live) {
  await kind.delete(place, live);
  await awaitShown(
    place.run,
    `the ${kind.noun} ${live.name} is gone`,
    async () => (await kind.list(place)).every(({ id }) => id !== live.id)
  );
}

export {
  removalOf,
  planRemoval,
  deleteService
};
