import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  region
} from "./chunk-ZG7GT5GQ.js";
import {
  managedMachines,
  titleOf
} from "./chunk-V6PSI2FW.js";
import {
  metadataOf
} from "./chunk-OSV6LMWZ.js";
import {
  errorKindOf
} from "./chunk-PYAS4LUP.js";
import {
  diffFields
} from "./chunk-ZYARQPVI.js";
import {
  _enum,
  array,
  strictObject,
  string,
  union
} from "./chunk-XX2W4VNU.js";
import {
  canonical,
  groupBy,
  shortHash
} from "./chunk-WE6I5H4S.js";

// src/targets/fly/machines/plan/secret-state.ts
var NO_VALUE = "none";
function secretHashes({ secrets = {} }, live) {
  const digests = new Map(live.map(({ name, digest }) => [name, digest]));
  return Object.fromEntries(
    Object.keys(secrets).map((name) => [name, digests.has(name) ? shortHash(digests.get(name)) : NO_VALUE])
  );
}
function setByHand(spec, live, machines) {
  const allStored = managedMachines(machines, spec).map(metadataOf);
  if (allStored.some(({ rotating }) => rotating)) return [];
  return Object.entries(secretHashes(spec, live)).flatMap(([name, hash]) => {
    const booted = allStored.flatMap(({ secrets }) => secrets?.[name] ?? []);
    const isOurs = allStored.some(({ written }) => written?.[name] === hash);
    return booted.length > 0 && !booted.includes(hash) && !isOurs ? name : [];
  });
}
function writtenHashes(spec, live, machines) {
  const drifted = setByHand(spec, live, machines);
  const hashes = Object.entries(secretHashes(spec, live));
  return Object.fromEntries(hashes.filter(([name, hash]) => hash !== NO_VALUE && !drifted.includes(name)));
}
var secretField = (name) => ({
  path: `secrets.${name}`,
  hidden: true,
  unknown: true,
  variesPerRun: true
});
var isSecretField = ({ path }) => path.startsWith("secrets.");

// src/targets/fly/machines/plan/risks.ts
function publicPorts({ services = [] }) {
  return services.flatMap(
    ({ protocol = "tcp", ports }) => (ports ?? []).flatMap(({ port, start_port, end_port }) => {
      const range = port ?? (start_port === void 0 ? void 0 : `${start_port}-${end_port}`);
      return range === void 0 ? [] : [`${range}/${protocol}`];
    })
  );
}
var withPortsFlagged = (field) => /\b(ports?|protocol)\b/.test(field.path) ? { ...field, causesRisk: true } : field;
function risksOf(exposure, after, before) {
  const risks = [];
  const notes = [];
  const open = new Set(exposure.configs.flatMap(publicPorts));
  const opened = [...new Set(publicPorts(after))].filter((port) => !open.has(port));
  if (opened.length > 0 && !exposure.isPrivate) {
    risks.push("exposes");
    notes.push(`Opens ${opened.join(", ")}.`);
  }
  const old = before?.guest ?? {};
  const next = after.guest ?? {};
  if (isSmaller(next, old)) {
    risks.push("shrinks");
    notes.push(`Shrinks from ${describeGuest(old)} to ${describeGuest(next)}.`);
  }
  return { risks, notes };
}
var isSmaller = (next, old) => (next.memory_mb ?? 0) < (old.memory_mb ?? 0) || (next.cpus ?? 0) < (old.cpus ?? 0) || old.cpu_kind === "performance" && next.cpu_kind !== "performance";
var describeGuest = ({ cpus, cpu_kind, memory_mb }) => `${cpus} ${cpu_kind} CPU, ${memory_mb} MB`;

// src/targets/fly/machines/plan/changes.ts
var EFFECTS = {
  create: { action: "create", impact: "none" },
  update: { action: "update", impact: "restart" },
  check: { action: "update", impact: "none" },
  replace: { action: "replace", impact: "replace" },
  destroy: { action: "delete", impact: "destroy" }
};
var STARTS_EMPTY = {
  risks: ["starts-empty"],
  notes: ["It starts empty; no data is copied to it."]
};
var addressIn = (app, key) => `app/${app}/${key}`;
function changesOfStep(step, spec) {
  if (step.kind !== "replace" || !step.alsoChanges) return [changeOf(step, spec)];
  const { pool, machine, launch, alsoChanges } = step;
  return [
    changeOf(step, spec),
    changeOf({ ...alsoChanges, kind: "update", pool, machine, config: launch.config }, spec)
  ];
}
function changeOf(step, { name, rollout }) {
  const isTwinned = step.kind === "update" && step.pool.group !== void 0 && rollout.strategy === "bluegreen";
  const onlyRotates = step.fields.length > 0 && step.fields.every(isSecretField);
  const notes = [...step.notes ?? [], ...isTwinned ? ["Blue-green: new machines take over, with new ids."] : []];
  return {
    unit: name,
    address: addressIn(name, step.key),
    title: titleOf(step.key),
    count: 1,
    ...EFFECTS[step.kind],
    fields: step.risks?.includes("exposes") ? step.fields.map(withPortsFlagged) : step.fields,
    risks: step.risks?.length ? step.risks : void 0,
    sameAs: step.sameAs && {
      fields: step.risks?.includes("exposes") ? step.sameAs.map(withPortsFlagged) : step.sameAs
    },
    counts: step.kind === "destroy" && step.isSurplus ? "machine" : void 0,
    notes: notes.length > 0 ? notes : void 0,
    needsNoReview: step.needsNoReview ?? (onlyRotates || void 0)
  };
}
function volumeCreation(unit, { name, ...settings }, region2, takesAnothersPlace) {
  return {
    unit,
    address: addressIn(unit, `volume/${name}`),
    title: `volume ${name}`,
    count: 1,
    ...EFFECTS.create,
    fields: diffFields({}, { region: region2, ...settings }),
    ...takesAnothersPlace && STARTS_EMPTY
  };
}
function volumeChange(step, { spec, volumes }) {
  if (!("launch" in step) || typeof step.launch.volume !== "object") return [];
  const { volume, region: region2 } = step.launch;
  const displaces = step.kind === "replace" && Boolean(step.machine.config.mounts?.length);
  const hasNamesake = volumes.some(({ name }) => name === volume.name);
  return [volumeCreation(spec.name, volume, region2, displaces || hasNamesake)];
}
function changesOf(steps, input) {
  const all = [
    ...steps.flatMap((step) => volumeChange(step, input)),
    ...steps.flatMap((step) => changesOfStep(step, input.spec))
  ];
  return [...groupBy(all, canonical).values()].flatMap(
    ([first, ...rest]) => first ? { ...first, count: 1 + rest.length } : []
  );
}

// src/targets/fly/resources/kind.ts
function wantedOf({ key }, spec) {
  return { entry: spec?.resources[key], remove: spec?.remove[key] ?? [] };
}
function changeTo({ name: unit }, { type, noun }, name, rest) {
  const address = addressIn(unit, `${type}/${name}`);
  return {
    unit,
    address,
    title: `${noun.one} ${name}`,
    count: 1,
    action: "create",
    impact: "none",
    fields: [],
    ...rest
  };
}
function unmanagedIn({ name: unit }, { type, noun }, id, description = id) {
  return { unit, address: addressIn(unit, `${type}/${id}`), message: `${noun.one} ${description}` };
}
var listed = (list, isNeeded) => list.catch((error) => {
  if (isNeeded || errorKindOf(error) !== "denied") throw error;
  return [];
});

// src/targets/fly/machines/plan/cost.ts
var PRICES_AS_OF = "2026-10";
var SECONDS_A_MONTH = 2592e3;
var RAM_GB_A_SECOND = 2316e-9;
var CPUS = {
  shared: { aSecond: 8465e-10, includedGb: 0.25 },
  performance: { aSecond: 12732e-9, includedGb: 2 }
};
var REGION_FACTORS = {
  ams: 1.038461538,
  arn: 1.038461538,
  bom: 1.076923077,
  yyz: 1.115384615,
  lhr: 1.134615385,
  cdg: 1.134615385,
  fra: 1.153846154,
  sjc: 1.192307692,
  lax: 1.199519231,
  ord: 1.25,
  dfw: 1.25,
  sin: 1.269230769,
  syd: 1.269230769,
  jnb: 1.302884615,
  nrt: 1.307692308,
  gru: 1.615384615
};
var MONTHLY = { volumeGb: 0.15, v4: 2, egress: 3.6 };
var costing = (monthly) => Math.abs(monthly) < 5e-3 ? {} : { cost: { monthly, pricesAsOf: PRICES_AS_OF } };
var sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
function machinePrice({ config, region: region2 }) {
  if (config.standbys?.length) return 0;
  const { cpu_kind, cpus = 1, memory_mb = 256 } = config.guest ?? {};
  const { aSecond, includedGb } = CPUS[cpu_kind === "performance" ? "performance" : "shared"];
  const extraGb = Math.max(0, memory_mb / 1024 - cpus * includedGb);
  return (cpus * aSecond + extraGb * RAM_GB_A_SECOND) * SECONDS_A_MONTH * (REGION_FACTORS[region2] ?? 1);
}
function stepPrice(step) {
  const before = "machine" in step ? machinePrice(step.machine) : 0;
  if (step.kind === "destroy") return -before;
  if (!("launch" in step)) return machinePrice({ config: step.config, region: step.machine.region }) - before;
  const { volume, standby } = step.launch;
  const storage = typeof volume === "object" ? volume.size_gb * MONTHLY.volumeGb : 0;
  return (standby ? 0 : machinePrice(step.launch)) + storage - before;
}

// src/targets/fly/resources/addresses/types.ts
import { isIP } from "node:net";
var ADDRESS_TYPES = ["shared_v4", "v4", "v6", "flycast"];
var DEFAULT_TYPES = ["shared_v4", "v6"];
var PUBLIC_TYPES = ["shared_v4", "v4", "v6"];
var familyOf = ({ ip }) => ip.includes(":") ? "v6" : "v4";
function typeOf(address) {
  const { ip, shared, egress: egress2, region: region2 } = address;
  if (egress2) return `egress:${region2}`;
  if (shared) return "shared_v4";
  return ip.startsWith("fdaa:") ? "flycast" : familyOf(address);
}
var isPublic = (address) => PUBLIC_TYPES.includes(typeOf(address));
function lacking(type, present) {
  const families = new Set(present.filter((each) => typeOf(each) === type).map(familyOf));
  if (!type.startsWith("egress:")) {
    if (families.size > 0) return void 0;
    return type === "flycast" ? "private_v6" : type;
  }
  if (families.size === 2) return void 0;
  if (families.size === 0) return "egress_pair";
  return families.has("v4") ? "egress_v6" : "egress_v4";
}
function priceOfType(type) {
  if (type.startsWith("egress:")) return MONTHLY.egress;
  return type === "v4" ? MONTHLY.v4 : 0;
}
var addressPrice = (each) => familyOf(each) === "v4" ? priceOfType(typeOf(each)) : 0;
var egress = strictObject({ egress: region.describe("The region that gets a fixed pair of outgoing addresses.") }).transform((entry) => `egress:${entry.egress}`);
var typeOrAddress = string().refine(
  (text) => isIP(text) !== 0 || ADDRESS_TYPES.some((type) => type === text),
  `Give an address, or one of ${ADDRESS_TYPES.join(", ")}`
).transform((text) => isIP(text) === 6 ? new URL(`http://[${text.replace(/%.*/, "")}]`).hostname.slice(1, -1) : text);
var ADDRESS_KEYS = {
  key: "ips",
  type: "ip",
  noun: { one: "address", many: "addresses" },
  schema: array(union([_enum(ADDRESS_TYPES), egress])).describe("Addresses; `[]` for none. Unset, a new app with public ports gets `shared_v4` and `v6`."),
  removeSchema: array(union([typeOrAddress, egress])).describe("Addresses, or types as under `ips`.")
};
function declaredTypes(spec) {
  const { entry } = wantedOf(ADDRESS_KEYS, spec);
  return entry && [...new Set(entry)];
}

export {
  MONTHLY,
  costing,
  sum,
  machinePrice,
  stepPrice,
  publicPorts,
  risksOf,
  NO_VALUE,
  secretHashes,
  setByHand,
  writtenHashes,
  secretField,
  isSecretField,
  EFFECTS,
  addressIn,
  changesOfStep,
  volumeCreation,
  changesOf,
  wantedOf,
  changeTo,
  unmanagedIn,
  listed,
  DEFAULT_TYPES,
  PUBLIC_TYPES,
  typeOf,
  isPublic,
  lacking,
  priceOfType,
  addressPrice,
  ADDRESS_KEYS,
  declaredTypes
};
