import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  notOurs,
  ownerOnceListed
} from "./chunk-ADBBB4GG.js";
import {
  createMachine,
  destroyMachine,
  machineWriter
} from "./chunk-D25ISMMF.js";
import {
  createApp
} from "./chunk-ODCYQIFD.js";
import {
  patchMetadata
} from "./chunk-U7QS7534.js";
import {
  managedMachines
} from "./chunk-V6PSI2FW.js";
import {
  markText
} from "./chunk-7BSFPQMY.js";
import {
  metadataOf
} from "./chunk-OSV6LMWZ.js";
import {
  AppReader
} from "./chunk-3JHWZ4WQ.js";
import {
  isGone
} from "./chunk-56XNRMDD.js";
import {
  flyClient
} from "./chunk-PYAS4LUP.js";
import {
  DEFAULT_GUEST
} from "./chunk-KK6HMABV.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  memoize
} from "./chunk-K4HP7OWG.js";
import {
  StalePlan
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/preview/claim.ts
var PLACEHOLDER = {
  image: "busybox:stable",
  guest: DEFAULT_GUEST,
  restart: { policy: "no" },
  dns: { skip_registration: true }
};
var recordedInRun = oncePerRun(() => memoize((_app) => /* @__PURE__ */ new Set()));
function withServices(run, mark, earlier) {
  const all = /* @__PURE__ */ new Set([...earlier?.services ?? [], ...mark.services ?? [], ...recordedInRun(run)(mark.app)]);
  return all.size > 0 ? { ...mark, services: [...all].sort() } : mark;
}
var isPlaceholder = (machine) => !isGone(machine) && metadataOf(machine).key === "mark";
var carriersIn = (machines, spec) => managedMachines(machines, spec).filter((machine) => metadataOf(machine).preview !== void 0);
var writeMark = (live, machines, mark) => patchMetadata(
  live,
  machines.filter((machine) => metadataOf(machine).preview !== void 0),
  () => ({ preview: markText(mark) })
);
async function claim(run, spec, wanted, { losesMachines } = {}) {
  const live = new AppReader(flyClient(run), spec.name);
  const isNew = !await live.app() && await createApp(live.client, spec.name, spec.org ?? "");
  const now = live.again();
  const owner = isNew ? void 0 : await ownerOnceListed(now, wanted);
  if (owner?.kind === "foreign") throw notOurs(spec.name, owner.whose);
  const earlier = owner?.kind === "ours" ? owner.mark : void 0;
  const mark = withServices(run, { ...earlier, ...wanted }, earlier);
  if (earlier?.commit !== void 0 && earlier.pushedAt > mark.pushedAt)
    throw new StalePlan(`A newer push has reached ${spec.name}.`, "Run again.");
  const machines = isNew ? [] : await live.again().machines();
  await writeMark(now, machines, mark);
  if (machines.some(isPlaceholder) || carriersIn(machines, spec).length > 0 && !losesMachines) return;
  const writer = machineWriter(run, spec.name, machines, spec.rollout.waitTimeoutMs);
  try {
    const region = spec.groups?.config.toml.primary_region?.toLowerCase() ?? spec.machines?.[0]?.region;
    await createMachine(
      writer,
      { config: PLACEHOLDER, region, skip_launch: true },
      { key: "mark", preview: markText(mark) }
    );
  } finally {
    await writer.leases.close();
  }
}
async function removePlaceholders(writer, spec) {
  const machines = [...writer.known.values()];
  if (carriersIn(machines, spec).length === 0) return;
  for (const machine of machines.filter(isPlaceholder)) await destroyMachine(writer, machine);
}

export {
  recordedInRun,
  withServices,
  writeMark,
  claim,
  removePlaceholders
};
