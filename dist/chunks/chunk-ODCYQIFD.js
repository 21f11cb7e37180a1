import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  findOrganization,
  isOtherOrganization,
  namedOrganization,
  organizationSlug
} from "./chunk-ROSNV5KO.js";
import {
  isOrg
} from "./chunk-VLVR4UTP.js";
import {
  generateMissing,
  isNewValue,
  keepInManifest,
  regionProblems,
  unsetSecret,
  writeValues
} from "./chunk-ZDXDXOS7.js";
import {
  certificateResource,
  joinParts,
  removing
} from "./chunk-TGS4MIMA.js";
import {
  ADDRESS_KEYS,
  DEFAULT_TYPES,
  MONTHLY,
  PUBLIC_TYPES,
  addressPrice,
  changeTo,
  costing,
  declaredTypes,
  lacking,
  listed,
  priceOfType,
  publicPorts,
  setByHand,
  sum,
  typeOf,
  unmanagedIn,
  volumeCreation,
  wantedOf
} from "./chunk-SPS3QAYJ.js";
import {
  region,
  volumeName
} from "./chunk-ZG7GT5GQ.js";
import {
  progressOf,
  volumeOf
} from "./chunk-VLDMXUIZ.js";
import {
  createAtFly
} from "./chunk-LOPVVE7D.js";
import {
  managedMachines,
  mountedName,
  newVolume,
  poolKeyOf,
  poolsOf
} from "./chunk-V6PSI2FW.js";
import {
  awaitShown,
  latestOf,
  metadataOf
} from "./chunk-OSV6LMWZ.js";
import {
  AppReader,
  readRegions
} from "./chunk-3JHWZ4WQ.js";
import {
  app,
  isGone
} from "./chunk-56XNRMDD.js";
import {
  groupMounts,
  isApp
} from "./chunk-JBNYNOOD.js";
import {
  FlyError,
  errorKindOf,
  flyClient,
  tolerate
} from "./chunk-PYAS4LUP.js";
import {
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  diffFields,
  isDrift
} from "./chunk-ZYARQPVI.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  BUCKET_SECRETS
} from "./chunk-5JV56HXP.js";
import {
  SECRET_FORMS,
  flag,
  secretsFrom,
  variable,
  wholeNumber
} from "./chunk-TBTQIS2O.js";
import {
  array,
  record,
  strictObject,
  string,
  union
} from "./chunk-XX2W4VNU.js";
import {
  listOf,
  plural
} from "./chunk-UQM4QJTU.js";
import {
  describeSource,
  knownValue
} from "./chunk-LMGLTY4R.js";
import {
  compareStrings,
  groupBy,
  mapValues
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  ConfigError,
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/resources/secrets/entry.ts
var generated = strictObject({
  generate: wholeNumber(16, 1024).describe(
    "Sets this many random bytes, in hex, if the app has no secret of the name."
  )
}).transform(({ generate }) => ({ from: "random", bytes: generate }));
var appSecrets = secretsFrom(union([...SECRET_FORMS, generated])).describe(
  "Names of variables in the step's env. Write `{ NAME: VARIABLE }` when the two differ, `{ NAME: { from: UNIT.OUTPUT } }` or `{ NAME: { generate: 32 } }`."
);
var givenSecrets = (entry) => entry && Object.fromEntries(
  Object.entries(entry).flatMap(([name, source]) => source.from === "random" ? [] : [[name, source]])
);
var generatedSecrets = (entry = {}) => Object.entries(entry).flatMap(
  ([name, source]) => source.from === "random" ? [[name, source.bytes]] : []
);

// src/targets/fly/resources/secrets/changes.ts
var SECRET_NAMES = { key: "secrets", type: "secret", noun: { one: "secret", many: "secrets" } };
var VALUE = { path: "value", hidden: true, unknown: true };
async function secretChanges(app2, all, machines) {
  const { spec, run } = app2;
  const managed = managedMachines(machines, spec);
  const drifted = setByHand(spec, all, machines);
  const impact = managed.length > 0 ? "restart" : "none";
  const changesTo = async ([name, source]) => {
    const present = all.find((each) => each.name === name);
    const action = present ? "update" : "create";
    const change = (rest) => changeTo(spec, SECRET_NAMES, name, { action, impact, fields: [VALUE], ...rest });
    const variable2 = describeSource(source);
    const earlier = present ? await earlierVariable(app2, name, variable2, managed) : variable2;
    const changes = [];
    if (earlier !== variable2) {
      const sameAs = managed.length === 0 ? { action: "create", risks: [], fields: [VALUE] } : void 0;
      changes.push(change({ ...takeover(earlier, variable2), sameAs }));
    }
    if (drifted.includes(name)) {
      const value = run.resolve(source);
      const isNew = value.known && isNewValue(run, spec.name, name, value.value, managed);
      changes.push(change(isNew ? { needsNoReview: true } : { fields: handChange(name, variable2, present) }));
    } else if (!present || run.resolve(source).changes && changes.length === 0) changes.push(change({}));
    return changes;
  };
  return (await Promise.all(Object.entries(spec.secrets ?? {}).map(changesTo))).flat();
}
async function earlierVariable(app2, name, variable2, managed) {
  const recorded = latestOf(managed, "sources")?.[name];
  if (recorded !== void 0) return recorded;
  const isManaged = managed.some((machine) => metadataOf(machine).secrets?.[name] !== void 0);
  if (managed.length > 0 && !isManaged) return void 0;
  const base = app2.spec.fromManifest ? await app2.base() : void 0;
  const declared = base?.secrets?.[name];
  if (declared) return describeSource(declared);
  if (isManaged) return variable2;
  const getsMachines = (await app2.machines).machinePlan.steps.length > 0;
  return base || getsMachines ? void 0 : variable2;
}
function takeover(earlier, variable2) {
  const note = earlier ? `Its value will come from ${variable2}, in place of ${earlier}.` : `It was set outside flyplan. Its value is replaced by that of ${variable2}, and cannot be read back.`;
  return {
    fields: [{ path: "variable", before: earlier, after: variable2 }],
    risks: ["overwrites-secret"],
    notes: [note]
  };
}
function handChange(name, variable2, present) {
  const keepSnippet = present ? `# Put the new value in ${variable2}, or take ${name} out of secrets.` : `# Take ${name} out of secrets.`;
  const setAt = { path: "set_at", before: present?.updated_at, unknown: true, drift: true };
  return [{ ...VALUE, drift: true, keepSnippet }, ...present ? [setAt] : []];
}

// src/targets/fly/resources/secrets/index.ts
var secretResource = {
  ...SECRET_NAMES,
  isUsedByMachines: true,
  schema: appSecrets,
  removeSchema: array(variable).describe("Names. A running machine keeps the value until it restarts."),
  declaredNames(entry, { groups, machines = [] }) {
    const files = [groups?.config, ...machines.map(({ config }) => config)].flatMap((config) => config?.files ?? []);
    return [...Object.keys(entry ?? {}), ...files.flatMap(({ secret_name }) => secret_name ?? [])];
  },
  read: (live) => live.secrets(),
  plan: planSecrets,
  planOffline(base, head) {
    const declaredBefore = wantedOf(secretResource, base).entry ?? {};
    const generated2 = generatedSecrets(wantedOf(secretResource, head).entry).filter(([name]) => !Object.hasOwn(declaredBefore, name)).map(([name]) => generation(head, name, base !== void 0));
    const given = Object.entries(head.secrets ?? {}).flatMap(([name, source]) => {
      const old = base?.secrets?.[name];
      const fields = diffFields({ variable: old && describeSource(old) }, { variable: describeSource(source) });
      if (fields.length === 0) return [];
      return changeTo(head, secretResource, name, {
        action: old ? "update" : "create",
        impact: base ? "restart" : "none",
        fields,
        ...old && takeover(describeSource(old), describeSource(source))
      });
    });
    return [...given, ...generated2];
  },
  toEntry(live) {
    if (live.length === 0) return {};
    const onlyAsComment = "Fly never returns values. Once declared, each is overwritten from the variable of its name.";
    return { value: live.map(({ name }) => name).sort(compareStrings), onlyAsComment };
  },
  toRows: (live) => live.map(({ name, updated_at }) => ({ name, updated_at }))
};
async function planSecrets({ entry = {}, remove }, app2) {
  const { spec, live, run } = app2;
  const declared = Object.keys(entry);
  if (!spec.fromManifest && declared.length === 0) return { steps: [] };
  const [all, machines] = await Promise.all([
    listed(live.secrets(), declared.length + remove.length > 0),
    live.machines()
  ]);
  const hasMachines = managedMachines(machines, spec).length > 0;
  const given = spec.secrets ?? {};
  const hasGiven = Object.keys(given).length > 0;
  const missing = generatedSecrets(entry).filter(([name]) => all.every((each) => each.name !== name));
  const generate = {
    phase: "before",
    changes: missing.map(([name]) => generation(spec, name, hasMachines)),
    apply: () => generateMissing(live, missing)
  };
  const changes = await secretChanges(app2, all, machines);
  const write = {
    phase: "before",
    changes,
    reportsItself: true,
    apply: (context) => writeValues(
      spec,
      live,
      mapValues(given, (source) => knownValue(run.resolve(source))),
      context
    )
  };
  return {
    steps: [
      ...missing.length > 0 ? [generate] : [],
      ...hasGiven ? [write] : [],
      ...all.filter(({ name }) => remove.includes(name)).map((secret) => deletion(spec, live, secret))
    ],
    mayRestart: hasMachines && hasGiven,
    unmanaged: all.filter(({ name }) => !(spec.fedBy?.length && BUCKET_SECRETS.includes(name))).filter(({ name }) => spec.fromManifest && !declared.includes(name) && !remove.includes(name)).map(({ name }) => unmanagedIn(spec, secretResource, name))
  };
}
var generation = (spec, name, hasMachines) => changeTo(spec, SECRET_NAMES, name, {
  impact: hasMachines ? "restart" : "none",
  fields: [{ path: "value", hidden: true, unknown: true }],
  notes: ["Its value is random, is set once, and cannot be read back."]
});
function deletion(spec, live, { name, created_at }) {
  return {
    phase: "last",
    changes: [
      changeTo(spec, secretResource, name, {
        ...removing("secrets", name, [[name, created_at].filter(Boolean).join(" of ")]),
        notes: ["A running machine keeps the value until it next restarts."]
      })
    ],
    apply: () => unsetSecret(live, name)
  };
}

// src/targets/fly/resources/volumes/plan.ts
var VOLUME_NAMES = { key: "volumes", type: "volume", noun: { one: "volume", many: "volumes" } };
var writes = () => import("./writes-DP5KWGDC.js");
var describeVolume = ({ name, id, size_gb, region: region2 }) => `${name} (${id}, ${size_gb} GB, ${region2})`;
function holderAfter({ id }, { machines, spec }, steps) {
  if (steps.some((step) => "launch" in step && step.launch.volume === id)) return { isManaged: true };
  const holder = machines.find((machine) => !isGone(machine) && volumeOf(machine) === id);
  if (!holder) return void 0;
  const leaves = steps.some(
    (step) => (step.kind === "destroy" || step.kind === "replace") && step.machine.id === holder.id
  );
  return leaves ? void 0 : { id: holder.id, isManaged: poolKeyOf(holder, spec) !== void 0 };
}
async function planVolumes(remove, app2) {
  const { spec, live } = app2;
  const { volumes: declared = [] } = spec;
  const mounts = poolsOf(spec).flatMap((pool) => pool.volume ? pool.config().mounts ?? [] : []);
  const isNeeded = declared.length + mounts.length + remove.length > 0;
  if (!isNeeded && !(await live.app())?.volume_count) return { steps: [] };
  const [volumes, { input, machinePlan }] = await Promise.all([listed(live.volumes(), isNeeded), app2.machines]);
  const unmounted = declared.filter(({ name }) => !mounts.some((mount) => mount.name === name));
  const covers = ({ name, region: region2 }, volume2) => name === volume2.name && (region2 ?? volume2.region) === volume2.region && volume2.state !== "failed";
  const entryFor = ({ name, id }) => remove.find((entry) => entry === name || entry === id);
  const parts = [];
  const unusedVolumes = [];
  for (const volume2 of volumes) {
    const holder = holderAfter(volume2, input, machinePlan.steps);
    const entry = entryFor(volume2);
    const wanted = declared.find((each) => covers(each, volume2));
    if (entry) parts.push(deletion2(spec, live, volume2, entry, holder));
    else if (wanted && (holder?.isManaged || unmounted.includes(wanted))) {
      const extendsItself = mounts.some((mount) => mount.name === volume2.name && mount.extend_threshold_percent);
      parts.push(await adjustment(app2, wanted, volume2, extendsItself));
    } else if (!holder?.isManaged) {
      if (!holder) unusedVolumes.push(volume2.id);
      const message = `${describeVolume(volume2)}${holder ? "" : ", unattached"}`;
      parts.push({ steps: [], unmanaged: [unmanagedIn(spec, VOLUME_NAMES, volume2.id, message)] });
    }
  }
  for (const wanted of unmounted) {
    if (volumes.some((volume2) => covers(wanted, volume2) && !entryFor(volume2))) continue;
    parts.push(
      await creation(
        app2,
        wanted,
        volumes.some(({ name }) => name === wanted.name)
      )
    );
  }
  return { ...joinParts(parts), unusedVolumes };
}
async function creation({ spec, run, live }, wanted, hasNamesake) {
  const { region: region2 = "", location } = wanted;
  const volume2 = newVolume(spec, wanted.name);
  const step = {
    phase: "before",
    makesVolume: true,
    changes: [volumeCreation(spec.name, volume2, region2, hasNamesake)],
    apply: async () => (await writes()).create(live, volume2, region2)
  };
  const errors = regionProblems(region2, await readRegions(run), location);
  return { steps: [step], errors, ...costing(volume2.size_gb * MONTHLY.volumeGb) };
}
async function adjustment({ spec, live, base }, { name, settings, location }, volume2, extendsItself) {
  const { size_gb: size = volume2.size_gb, encrypted } = settings;
  const refuse = (message, keepSnippet) => {
    const remedy = `Write \`${keepSnippet}\`. Or declare a volume of another name, copy the data to it, and put this one under \`remove\`.`;
    const error = {
      severity: "error",
      ...location,
      message: `The volume ${describeVolume(volume2)} ${message}`,
      remedy
    };
    return { steps: [], errors: [error] };
  };
  if (size < volume2.size_gb && !extendsItself && !spec.preview)
    return refuse(`cannot shrink to ${size} GB.`, `size_gb: ${volume2.size_gb}`);
  if (encrypted !== void 0 && encrypted !== Boolean(volume2.encrypted))
    return refuse(`is ${encrypted ? "not " : ""}encrypted, and that cannot be changed.`, `encrypted: ${!encrypted}`);
  const wanted = { ...settings, size_gb: Math.max(size, volume2.size_gb) };
  const keys = ["size_gb", "snapshot_retention", "auto_backup_enabled"].filter(
    (key) => wanted[key] !== void 0 && wanted[key] !== (volume2[key] ?? false)
  );
  if (keys.length === 0) return { steps: [] };
  const earlier = (await base())?.volumes?.find((each) => each.name === name)?.settings;
  const fields = keys.map((key) => {
    const before = volume2[key] ?? false;
    const inBase = key === "size_gb" ? void 0 : earlier?.[key];
    const drift = isDrift({ isAsApplied: void 0, isAsBase: inBase === void 0 ? void 0 : inBase === before });
    const keepSnippet = keepInManifest(spec, ["volumes", name, key], String(before));
    return { path: key, before, after: wanted[key], ...drift && { drift: true, keepSnippet } };
  });
  const mayRestart = keys.includes("size_gb") && Boolean(volume2.attached_machine_id);
  const step = {
    phase: "before",
    changes: [
      changeTo(spec, VOLUME_NAMES, name, {
        action: "update",
        fields,
        ...mayRestart && { impact: "restart", notes: ["Its machine restarts only if Fly says that it must."] }
      })
    ],
    apply: async ({ notes }) => (await writes()).adjust(spec, live, volume2, wanted, notes)
  };
  return { steps: [step], ...costing((wanted.size_gb - volume2.size_gb) * MONTHLY.volumeGb) };
}
function deletion2(spec, live, volume2, entry, holder) {
  if (holder) {
    const message = `The volume ${describeVolume(volume2)} is under \`remove\`, but ${holder.id ? `machine ${holder.id}` : "a machine"} would still have it.`;
    const remedy = "Take it off the machine, or remove the machine, in the same change or an earlier one.";
    return { steps: [], errors: [{ severity: "error", ...spec.removeLocation, message, remedy }] };
  }
  const { name, id, region: region2, size_gb } = volume2;
  const step = {
    phase: "last",
    changes: [
      changeTo(spec, VOLUME_NAMES, name, {
        ...removing("volumes", entry, [id], size_gb * MONTHLY.volumeGb),
        fields: diffFields({ id, region: region2, size_gb }, {}),
        notes: ["A snapshot is taken first."]
      })
    ],
    apply: async ({ notes }) => (await writes()).destroy(live, volume2, notes)
  };
  return { steps: [step], ...costing(-size_gb * MONTHLY.volumeGb) };
}
function planVolumesOffline(base, head) {
  const mounted = poolsOf(head).map(({ volume: volume2 }) => volume2?.name);
  const mountedBefore = base ? poolsOf(base).map(({ volume: volume2 }) => volume2?.name) : [];
  return (head.volumes ?? []).flatMap(({ name, region: region2, settings }) => {
    const old = base?.volumes?.find((each) => each.name === name);
    const hasNamesake = old !== void 0 || mountedBefore.includes(name);
    const oldRegion = base?.machines?.find((machine) => mountedName(machine) === name)?.region ?? old?.region;
    const hasMoved = oldRegion !== void 0 && oldRegion !== region2;
    if (!mounted.includes(name) && (!hasNamesake || hasMoved))
      return volumeCreation(head.name, newVolume(head, name), region2, hasNamesake);
    const fields = diffFields(old?.settings, settings).filter(({ after }) => after !== void 0);
    if (!hasNamesake || fields.length === 0) return [];
    const mayRestart = mounted.includes(name) && fields.some(({ path }) => path === "size_gb");
    return changeTo(head, VOLUME_NAMES, name, { action: "update", impact: mayRestart ? "restart" : "none", fields });
  });
}

// src/targets/fly/resources/volumes/index.ts
var volume = strictObject({
  region: region.describe("Needed only if no machine mounts it. A mounted volume is wherever its machine is."),
  size_gb: wholeNumber(1, 500).describe(
    "It can grow but not shrink. Unset, a new one has 1 GB and a live one stays."
  ),
  encrypted: flag.describe("By default true. It cannot be changed."),
  snapshot_retention: wholeNumber(1, 60).describe("How many days snapshots are kept."),
  auto_backup_enabled: flag.describe("Whether Fly takes a snapshot every day.")
}).partial();
var volumeResource = {
  ...VOLUME_NAMES,
  isUsedByMachines: true,
  schema: record(volumeName, volume).describe("Volumes by name. A name that fly.toml mounts covers all its volumes."),
  removeSchema: array(string()).describe("Names or ids. Each is snapshotted, and deleted once no machine holds it."),
  declaredNames: (entry = {}, spec) => [
    ...Object.keys(entry),
    ...groupMounts(spec).flatMap(({ source }) => source ?? [])
  ],
  read: (live) => live.volumes(),
  plan: ({ remove }, app2) => planVolumes(remove, app2),
  planOffline: planVolumesOffline,
  toEntry: (live, machines) => live.length > 0 ? { value: volumeEntries(live, machines) } : {},
  toRows: (live) => live.map(({ id, name, region: region2, size_gb, encrypted, attached_machine_id: machine }) => ({
    id,
    name,
    region: region2,
    size_gb,
    encrypted,
    machine
  }))
};
function volumeEntries(volumes, machines) {
  const entries = [...groupBy(volumes, ({ name }) => name)].map(([name, all]) => {
    const holders = machines.filter((machine) => mountedName(machine) === name);
    const used = holders.length > 0 ? all.filter(({ id }) => holders.some((machine) => volumeOf(machine) === id)) : all;
    const region2 = holders.length > 0 ? void 0 : all[0]?.region;
    const covered = used.filter((volume2) => (region2 ?? volume2.region) === volume2.region);
    const agreed = (key) => covered.every((volume2) => volume2[key] === covered[0]?.[key]) ? covered[0]?.[key] : void 0;
    const size_gb = agreed("size_gb");
    const encrypted = agreed("encrypted");
    const snapshots = {
      snapshot_retention: agreed("snapshot_retention") || void 0,
      auto_backup_enabled: agreed("auto_backup_enabled")
    };
    return [name, { region: region2, size_gb, encrypted, ...snapshots }];
  });
  return Object.fromEntries(entries);
}

// src/targets/fly/resources/addresses/index.ts
var addressResource = {
  ...ADDRESS_KEYS,
  isUsedByMachines: false,
  declaredNames: (entry = []) => entry,
  read: (live) => live.ips(),
  plan: planAddresses,
  planOffline(base, head) {
    const isFirstDeploy = !base || runningConfigs(base).length === 0 && !declaredTypes(base)?.length;
    const known = declaredTypes(base) ?? (base && hasPublicPorts(base) ? DEFAULT_TYPES : []);
    const wanted = declaredTypes(head) ?? (isFirstDeploy && hasPublicPorts(head) ? DEFAULT_TYPES : []);
    return wanted.filter((type) => !known.includes(type)).map((type) => addition(head, type));
  },
  toEntry(live) {
    const whole = [...new Set(live.map(typeOf))].filter((type) => !lacking(type, live));
    return { value: whole.map((type) => type.includes(":") ? { egress: type.split(":")[1] } : type) };
  },
  toRows: (live) => live.map((each) => ({ ip: each.ip, type: typeOf(each) }))
};
var hasNoMachines = ({ scale }) => scale !== void 0 && sum(typeof scale.counts === "number" ? [scale.counts] : Object.values(scale.counts)) === 0;
var runningConfigs = (spec) => poolsOf(spec).flatMap((pool) => hasNoMachines(pool) ? [] : pool.config());
var hasPublicPorts = (spec) => runningConfigs(spec).flatMap(publicPorts).length > 0;
async function planAddresses({ remove }, { spec, live }) {
  const declared = declaredTypes(spec);
  const hasPorts = hasPublicPorts(spec);
  if (spec.fromManifest) live.ips().catch(() => void 0);
  const defaults = hasPorts && !declared && remove.length === 0 ? await firstAddresses(spec, live) : void 0;
  if (!spec.fromManifest && !defaults) return { steps: [] };
  const all = await listed(live.ips(), Boolean(declared?.length) || remove.length > 0);
  const entryFor = (each) => remove.find((entry) => entry === each.ip || entry === typeOf(each));
  const leaving = all.filter(entryFor);
  const staying = all.filter((each) => !entryFor(each));
  const missing = (declared ?? defaults ?? []).filter((type) => lacking(type, staying));
  const expected = declared ?? (hasPorts ? DEFAULT_TYPES : []);
  return {
    steps: [
      ...missing.map((type) => allocation(spec, live, type, staying)),
      ...leaving.map((each) => deallocation(spec, live, each, entryFor(each) ?? ""))
    ],
    forRollout: defaults && { firstAddresses: missing },
    errors: [...defaults ? unservable(spec, runningConfigs(spec)) : [], ...sharedBothWays(spec, leaving)],
    unmanaged: staying.filter((each) => spec.fromManifest && !expected.includes(typeOf(each))).map((each) => unmanagedIn(spec, addressResource, each.ip, `${each.ip} (${typeOf(each)})`)),
    ...costing(sum(missing.map(priceOfType)) - sum(leaving.map(addressPrice)))
  };
}
async function firstAddresses(spec, live) {
  const machines = managedMachines(await live.machines(), spec);
  if (machines.some((machine) => metadataOf(machine).ips)) return DEFAULT_TYPES;
  return machines.length === 0 && (await live.ips()).every(({ egress }) => egress) ? DEFAULT_TYPES : void 0;
}
function addition(spec, type) {
  const risks = PUBLIC_TYPES.includes(type) ? ["exposes"] : void 0;
  return changeTo(spec, addressResource, type, { fields: [{ path: "type", after: type }], risks });
}
function allocation(spec, live, type, present) {
  const { client, name } = live;
  const region2 = type.split(":")[1];
  const fresh = async () => {
    const planned = new Set((await live.ips()).map(({ ip }) => ip));
    return (await live.again().ips()).filter((each) => !planned.has(each.ip) && typeOf(each) === type);
  };
  const isThere = async () => !lacking(type, [...present, ...await fresh()]);
  return {
    // An incoming address waits for the rollout, so that it never exposes the old version.
    phase: region2 ? "before" : "after",
    changes: [addition(spec, type)],
    async apply({ notes }) {
      const network = type === "flycast" ? (await live.app())?.network?.replace(/^default$/, "") : void 0;
      const body = { type: lacking(type, present), region: region2, network: network || void 0 };
      const doing = `allocate a ${type} address for ${name}`;
      const send = () => client.call({ doing, method: "POST", path: `/apps/${name}/ip_assignments`, body, noRetry: true });
      if (!await isThere()) await createAtFly(client.run, name, send, isThere);
      await awaitShown(client.run, `${name} has a ${type} address`, isThere);
      if (declaredTypes(spec)) notes.push(`New ${type} address: ${(await fresh()).map(({ ip }) => ip).join(", ")}.`);
    }
  };
}
function deallocation(spec, live, address, entry) {
  const { client, name } = live;
  const { ip } = address;
  return {
    phase: "last",
    changes: [
      changeTo(spec, addressResource, ip, {
        ...removing("ips", entry, [ip], addressPrice(address)),
        fields: [{ path: "type", before: typeOf(address) }]
      })
    ],
    async apply() {
      const call = { doing: `release the address ${ip}`, path: `/apps/${name}/ip_assignments/${ip}` };
      await client.call({ ...call, method: "DELETE" }).catch(tolerate("not-found"));
      await awaitShown(
        client.run,
        `${ip} is released`,
        async () => (await live.again().ips()).every((each) => each.ip !== ip)
      );
    }
  };
}
function sharedBothWays(spec, leaving) {
  const shared = declaredTypes(spec)?.includes("shared_v4") ? leaving.find((each) => each.shared) : void 0;
  if (!shared) return [];
  const message = `${shared.ip} is the shared address, so it is both declared and removed.`;
  return [{ severity: "error", ...spec.removeLocation, message, remedy: "Keep one of the two." }];
}
function unservable(spec, configs) {
  const ports = configs.flatMap(({ services = [] }) => services).flatMap((service) => {
    const isServed = ({ port, handlers }) => service.protocol !== "udp" && Boolean(port === 80 && handlers?.includes("http") || port === 443 && handlers?.includes("tls"));
    return publicPorts({ services: [{ ...service, ports: service.ports?.filter((port) => !isServed(port)) }] });
  });
  if (ports.length === 0) return [];
  return [
    {
      ...spec.location,
      severity: "error",
      message: `The free shared address cannot serve ${[...new Set(ports)].join(", ")}, and a dedicated one costs money.`,
      remedy: `In flyplan.yml, under apps.${spec.name}, add \`ips: [v4, v6]\`; or \`ips: [flycast]\` to keep the app private.`
    }
  ];
}

// src/targets/fly/resources/index.ts
var RESOURCE_KINDS = [volumeResource, addressResource, certificateResource, secretResource];
var readResources = (live) => Promise.all(RESOURCE_KINDS.map(async (kind) => ({ kind, found: await kind.read(live) })));

// src/targets/fly/resources/app.ts
import { randomUUID } from "node:crypto";
function appCreation(name, org) {
  return {
    unit: name,
    address: `app/${name}`,
    title: `app ${name}`,
    count: 1,
    action: "create",
    impact: "none",
    fields: diffFields({}, { org }),
    risks: ["creates-app"]
  };
}
async function planAppItself({ spec, live, run }) {
  const { name } = spec;
  const app2 = await live.app();
  if (app2) {
    const slug = app2.organization?.slug;
    const message = `The app is in the organization ${slug}, not ${spec.org}. It stays there; \`fly apps move\` moves it.`;
    return {
      steps: [],
      warnings: isOtherOrganization(slug, spec.org) ? [{ unit: name, ...spec.location, message }] : []
    };
  }
  const org = await organizationSlug(run, spec.org);
  const [notes] = await Promise.all([leftBehind(run), namedOrganization(run, spec.org) && checkExists(run, spec, org)]);
  return {
    steps: [
      {
        phase: "first",
        changes: [{ ...appCreation(name, org), notes: notes.length > 0 ? notes : void 0 }],
        apply: async () => ({ madeApp: await createApp(live.client, name, org) })
      }
    ]
  };
}
async function checkExists(run, { location }, org) {
  await findOrganization(run, org).catch((error) => {
    if (errorKindOf(error) === "denied") return;
    if (errorKindOf(error) || !(error instanceof UserError) || run.signal.aborted) throw error;
    throw new ConfigError([{ severity: "error", ...location, message: error.message, remedy: error.remedy }]);
  });
}
var leftBehind = oncePerRun(async (run) => {
  const { units } = run.project;
  const declared = new Set(units.map(({ name }) => name));
  const removed = units.filter(isOrg).flatMap(({ removeApps }) => removeApps.map(({ name }) => name));
  const departed = (await run.baseUnits() ?? []).filter((unit) => isApp(unit) && !declared.has(unit.name));
  const sentences = await Promise.all(
    departed.map(async ({ name }) => {
      const contents = await contentsOf(new AppReader(flyClient(run), name)).catch((error) => {
        tolerate("denied")(error);
        return `its ${listOf(["machines", ...RESOURCE_KINDS.map(({ noun }) => noun.many)])}`;
      });
      const fate = removed.includes(name) ? "is deleted" : "stays behind, and is still billed,";
      return contents ? `Fly cannot rename an app: ${name} ${fate} with ${contents}. None of that moves to this app.` : [];
    })
  );
  return sentences.flat();
});
async function contentsOf(live) {
  if (!await live.app()) return void 0;
  const [machines, resources] = await Promise.all([live.machines(), readResources(live)]);
  const counts = [
    plural(machines.filter((machine) => !isGone(machine)).length, "machine"),
    ...resources.map(({ kind: { noun }, found }) => plural(found.length, noun.one, noun.many))
  ];
  return listOf(counts.filter((count) => !count.startsWith("0 "))) || "nothing in it";
}
async function createApp(client, name, org) {
  const { run } = client;
  const progress = progressOf(run, name);
  if (progress.madeApp) return true;
  const body = { name, org_slug: org, idempotency_key: randomUUID() };
  const create = {
    doing: `create the app ${name} in ${org}`,
    method: "POST",
    path: "/apps?wait=true",
    app: name,
    body
  };
  const read = () => client.call({ doing: `read the app ${name}`, method: "GET", path: `/apps/${name}`, app: "" }, app);
  let taken;
  const attempt = async () => {
    try {
      await client.call(create);
      return "made";
    } catch (error) {
      if (!(error instanceof FlyError && /already been taken|uniqueness constraint/.test(error.text))) throw error;
      taken = error;
    }
    try {
      return await read() && "there";
    } catch (error) {
      if (error instanceof FlyError && error.status === 403) return "foreign";
      return tolerate("not-found", "denied")(error);
    }
  };
  const found = await pollUntil(run, attempt, { timeoutMs: 2 * MINUTE, firstDelayMs: SECOND, maxDelayMs: 4 * SECOND });
  if (found !== "made" && found !== "there")
    throw new UserError(taken?.message ?? "", "App names are shared by all of Fly; choose another.");
  client.expectLag(name);
  if (found === "there") return false;
  if (!await read().catch(tolerate("denied", "not-found")))
    throw new UserError(`The app ${name} was created, but this token cannot read it.`, "Use an organization token.");
  return progress.madeApp = true;
}
async function deleteApp({ client, name }) {
  await client.call({ doing: `delete the app ${name}`, method: "DELETE", path: `/apps/${name}` }).catch(tolerate("not-found"));
  await awaitShown(client.run, `the app ${name} is gone`, async () => !await new AppReader(client, name).app());
}

export {
  appSecrets,
  givenSecrets,
  secretResource,
  describeVolume,
  volumeResource,
  RESOURCE_KINDS,
  readResources,
  appCreation,
  planAppItself,
  contentsOf,
  createApp,
  deleteApp
};
