import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  region
} from "./chunk-JPHDTKCX.js";
import {
  patchMetadata
} from "./chunk-NB5VMI4A.js";
import {
  lastUpdateAt
} from "./chunk-RED7KS5E.js";
import {
  managedMachines,
  titleOf
} from "./chunk-EGW2XIMW.js";
import {
  LIST_LAG,
  awaitShown,
  metadataOf
} from "./chunk-BB5JPPJQ.js";
import {
  writtenSecrets
} from "./chunk-SQBP7LHA.js";
import {
  FlyError,
  errorKindOf,
  tolerate
} from "./chunk-MX6LDBCU.js";
import {
  RESTART_POLICIES,
  groupNames,
  sectionsOf
} from "./chunk-3V4I7MLO.js";
import {
  lineOf
} from "./chunk-TY2X3AUZ.js";
import {
  diffFields
} from "./chunk-FJJ7JI4N.js";
import {
  flyTokenOf
} from "./chunk-FAT2TH57.js";
import {
  _enum,
  array,
  strictObject,
  string,
  union
} from "./chunk-WS4BS7AI.js";
import {
  listOf,
  suggest
} from "./chunk-UQM4QJTU.js";
import {
  canonical,
  groupBy,
  mapValues,
  sameData,
  shortHash
} from "./chunk-PA6TSYUP.js";
import {
  StalePlan
} from "./chunk-JZP2LIXN.js";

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

// src/targets/fly/machines/plan/staged-secrets.ts
var prints = /* @__PURE__ */ new WeakMap();
function secretHash(secret) {
  const print = prints.get(secret) ?? shortHash([secret.name, secret.digest], 6);
  prints.set(secret, print);
  return print;
}
function hasSecret(machine, secret) {
  const { version, booted = [], secrets: declared = {} } = metadataOf(machine);
  const isRecorded = secret.digest !== void 0 && (booted.includes(secretHash(secret)) || declared[secret.name] === shortHash(secret.digest));
  if (version === machine.version && secret.digest !== void 0) return isRecorded;
  const updatedAt = lastUpdateAt(machine);
  const changedAt = Date.parse(secret.updated_at ?? secret.created_at ?? "");
  if (updatedAt === void 0 || Number.isNaN(changedAt)) return isRecorded || void 0;
  if (changedAt <= updatedAt) return true;
  return isRecorded && version === void 0;
}
function undeclaredSecrets(machine, { spec, liveSecrets = [] }) {
  const undeclared = liveSecrets.filter(
    ({ name }) => !Object.hasOwn(spec.secrets ?? {}, name) && !spec.remove.secrets?.includes(name)
  );
  const namesWhere = (answer) => undeclared.filter((secret) => hasSecret(machine, secret) === answer).map(({ name }) => name);
  return { staged: namesWhere(false), unknown: namesWhere(void 0) };
}

// src/targets/fly/machines/report.ts
async function reported({ done: list }, words, write) {
  const begun = `began to ${words.began}`;
  list.push(begun);
  const result = await write();
  const done = typeof words.done === "function" ? words.done(result) : words.done;
  list.splice(list.indexOf(begun), 1, ...done ? [done] : []);
  return result;
}

// src/targets/fly/resources/secrets/writes.ts
import { randomBytes } from "node:crypto";

// src/targets/fly/resources/secrets/given.ts
import { createHmac } from "node:crypto";
var TOKEN_PART = 4;
function givenHash(run, app, name, value) {
  const keyed = (...parts) => createHmac("sha256", flyTokenOf(run.settings, run.env) ?? "").update(JSON.stringify(parts)).digest("hex");
  return keyed().slice(0, TOKEN_PART) + keyed(app, name, value).slice(0, 8);
}
var givenHashes = (run, app, values) => mapValues(values, (value, name) => givenHash(run, app, name, value));
function isNewValue(run, app, name, value, machines) {
  const now = givenHash(run, app, name, value);
  const earlier = machines.flatMap((machine) => metadataOf(machine).given?.[name] ?? []);
  const isSameToken = (hash) => hash.startsWith(now.slice(0, TOKEN_PART));
  return earlier.length > 0 && earlier.every((hash) => isSameToken(hash) && hash !== now);
}

// src/targets/fly/resources/secrets/writes.ts
async function writeValues(spec, live, values, context) {
  const { run } = live.client;
  const names = Object.keys(values);
  const [planned, current] = await Promise.all([live.secrets(), live.again().secrets()]);
  const before = secretHashes(spec, current);
  if (!sameData(before, secretHashes(spec, planned)))
    throw new StalePlan(`A secret of ${spec.name} was set after this run planned.`, "Run again.");
  const machines = managedMachines(context.machines, spec).filter(({ reachable }) => reachable);
  const rotatingOn = await noteBootValues(live, machines, before, current);
  let version;
  let hashes = before;
  const write = async () => {
    version = await send(live, values);
    await awaitShown(run, `${spec.name} has its secrets`, async () => {
      hashes = secretHashes(spec, await live.secretsSince(version));
      return names.every((name) => hashes[name] !== NO_VALUE);
    });
    return names.filter((name) => before[name] !== hashes[name]);
  };
  const done = (set) => set.length > 0 ? `set the ${set.length > 1 ? "secrets" : "secret"} ${listOf(set)}` : void 0;
  const changed = await reported(context, { began: `write the declared secrets`, done }, write);
  const givenSecrets = givenHashes(run, spec.name, values);
  await patchMetadata(live, rotatingOn, () => ({ rotating: void 0, written: hashes, given: givenSecrets }));
  if (changed.length > 0)
    await awaitShown(
      run,
      "the secrets changed",
      async () => sameData(hashes, secretHashes(spec, await live.again().secrets()))
    );
  const rotated = changed.filter((name) => before[name] !== NO_VALUE);
  if (rotated.length > 0) context.notes.push(`The value of ${listOf(rotated)} changed.`);
  return { secretHashes: hashes, givenSecrets, secretsVersion: version };
}
async function noteBootValues(live, machines, hashes, secrets) {
  const runsLiveValue = (machine, name) => {
    const noted = metadataOf(machine).secrets?.[name];
    if (noted !== void 0) return noted === hashes[name];
    return secrets.every((secret) => secret.name !== name || hasSecret(machine, secret) !== false);
  };
  const booted = (machine) => mapValues(hashes, (hash, name) => runsLiveValue(machine, name) ? hash : NO_VALUE);
  const rotatingOn = machines.filter((machine, index) => index === 0 || metadataOf(machine).rotating);
  const due = machines.filter(
    (machine) => rotatingOn.includes(machine) || !sameData(booted(machine), metadataOf(machine).secrets)
  );
  const rotating = randomBytes(4).toString("hex");
  await patchMetadata(live, due, (machine) => ({
    secrets: booted(machine),
    ...rotatingOn.some(({ id }) => id === machine.id) && { rotating }
  }));
  return rotatingOn;
}
var currentSecretsVersion = (live) => send(live, { [`FLYPLAN_UNUSED_${randomBytes(6).toString("hex")}`]: null }).catch(
  tolerate("denied", "not-found", "permanent")
);
async function secretNamesNow(live) {
  const version = await currentSecretsVersion(live);
  const { run } = live.client;
  if (version === void 0) await run.clock.sleep(LIST_LAG, run.signal);
  return (await live.secretsSince(version)).map(({ name }) => name);
}
async function setNewSecrets(live, values) {
  const secretsVersion = await send(live, values, new AbortController().signal);
  await awaitShown(live.client.run, `${live.name} has its secrets`, async () => {
    const names = (await live.again().secrets()).map(({ name }) => name);
    return Object.keys(values).every((name) => names.includes(name));
  });
  return { secretsVersion };
}
async function generateMissing(live, wanted) {
  const present = await secretNamesNow(live);
  const missing = wanted.filter(([name]) => !present.includes(name));
  if (missing.length === 0) return {};
  const values = Object.fromEntries(missing.map(([name, bytes]) => [name, randomBytes(bytes).toString("hex")]));
  for (const value of Object.values(values)) live.client.run.mask(value);
  return setNewSecrets(live, values);
}
async function send({ client, name }, values, signal) {
  try {
    const call = { doing: `write the secrets of ${name}`, path: `/apps/${name}/secrets`, body: { values }, signal };
    const reply = await client.call({ ...call, method: "POST" }, writtenSecrets);
    return reply.version ?? reply.Version;
  } catch (error) {
    const pieces = Object.values(values).flatMap((value) => value?.match(/[\p{L}\p{N}]{1,6}/gu) ?? []);
    if (error instanceof FlyError && pieces.some((piece) => piece.length > 3 && error.text.includes(piece)))
      error.message = error.message.replace(error.text, "a message that may quote a value");
    throw error;
  }
}
async function unsetSecret(live, name) {
  await send(live, { [name]: null }).catch(tolerate("not-found"));
  const isGone = async () => (await live.again().secrets()).every((each) => each.name !== name);
  await awaitShown(live.client.run, `the secret ${name} is gone`, isGone);
}

// src/targets/fly/machines/plan/keep-in-toml.ts
function wholeTable(config, group, section, values) {
  const name = section === "guest" ? "vm" : "restart";
  if (new RegExp(`^\\s*${name}\\s*[=.]`, "m").test(config.tomlText ?? "")) return void 0;
  const policy = [...RESTART_POLICIES].find(([, inApi]) => inApi === values.policy)?.[0];
  const keys = section === "guest" ? values : { policy, retries: policy === "on-failure" ? values.max_retries : void 0 };
  const lines = Object.entries({ processes: [group], ...keys }).filter(([, value]) => value !== void 0);
  const isSingleTable = new RegExp(`^\\s*\\[${name}\\]`, "m").test(config.tomlText ?? "");
  return [
    `# ${config.file}, at the end${isSingleTable ? `, and change [${name}] to [[${name}]]` : ""}`,
    `[[${name}]]`,
    ...lines.map(([key, value]) => `${key} = ${JSON.stringify(value)}`)
  ].join("\n");
}
function inTable({ file }, table, header, line) {
  const start = lineOf(table);
  return start === void 0 ? `# ${file}, in a new ${header} at the end
${line}` : `# ${file}, in ${header} at line ${start}
${line}`;
}
var TOP_KEYS = {
  "stop_config.signal": "kill_signal",
  "stop_config.timeout": "kill_timeout",
  "init.swap_size_mb": "swap_size_mb"
};
var SERVICE_KEYS = {
  internal_port: "internal_port",
  autostop: "auto_stop_machines",
  autostart: "auto_start_machines",
  min_machines_running: "min_machines_running"
};
var CHECK_KEY = "(interval|timeout|grace_period|method|path)";
function lineInTable(config, group, path, value, live) {
  const { toml, file } = config;
  const { httpService, services, checks, mounts, metrics } = sectionsOf(toml, group);
  const line = (key2 = "") => value === void 0 ? `# remove ${key2}` : `${key2} = ${value}`;
  const into = (table, header, key2) => table && inTable(config, table, header, line(key2));
  const match = (pattern) => new RegExp(`^${pattern}$`).exec(path)?.slice(1);
  const scope = groupNames(toml).length > 1 ? " (for every group)" : "";
  if (TOP_KEYS[path]) return `# ${file}, before the first table${scope}
${line(TOP_KEYS[path])}`;
  const [variable] = match("env\\.(?!FLY_PROCESS_GROUP|PRIMARY_REGION)([\\w-]+)") ?? [];
  if (variable) return keepVariable(config, scope, line(variable));
  if (path === "mounts[0].path") return value && into(mounts[0], "[[mounts]]", "destination");
  if (match("metrics\\.(port|path)")) return value && into(metrics, "[[metrics]]", path.split(".")[1]);
  const [check = "", checkKey] = match(`checks\\.([\\w-]+)\\.${CHECK_KEY}`) ?? [];
  if (checkKey)
    return live.checks?.[check] && into(checks.find(([name2]) => name2 === check)?.[1], `[checks.${check}]`, checkKey);
  const [index, rest = ""] = match("services\\[(\\d+)\\]\\.(.+)") ?? [];
  const declared = [...httpService ? [httpService] : [], ...services];
  const service = declared[Number(index)];
  if (!service || live.services?.length !== declared.length) return void 0;
  const name = service === httpService ? "http_service" : "services";
  if (SERVICE_KEYS[rest])
    return into(service, service === httpService ? "[http_service]" : "[[services]]", SERVICE_KEYS[rest]);
  const limit = /^concurrency\.(\w+)$/.exec(rest)?.[1];
  if (limit && (service.concurrency || service === httpService))
    return inTable(config, service.concurrency, `[${name}.concurrency]`, line(limit));
  const [, place, key] = new RegExp(`^checks\\[(\\d+)\\]\\.${CHECK_KEY}$`).exec(rest) ?? [];
  const tables = serviceChecks(service, httpService);
  const found = live.services[Number(index)]?.checks?.length === tables.length ? tables[Number(place)] : void 0;
  return found && into(found.table, `[[${name}.${found.list}]]`, key);
}
function keepVariable({ file, tomlText = "" }, scope, line) {
  const start = tomlText.split("\n").findIndex((text) => /^\s*(\[\s*env\s*\]|env\s*=)/.test(text)) + 1;
  return start > 0 ? `# ${file}, in [env] at line ${start}${scope}
${line}` : `# ${file}, in a new [env] at the end${scope}
${line}`;
}
function serviceChecks(service, httpService) {
  const named = (list, tables = []) => tables.map((table) => ({ list, table }));
  if (service === httpService) return named("checks", httpService.checks);
  return [...named("tcp_checks", service.tcp_checks), ...named("http_checks", service.http_checks)];
}

// src/targets/fly/machines/plan/keep-snippet.ts
function keepInManifest({ name, location }, path, value) {
  const under = ["apps", name, ...path.slice(0, -1)].join(".");
  const line = value === void 0 ? `# remove ${path.at(-1)}` : `${path.at(-1)}: ${value.replace(/(?=\$\{vars\.)/g, "$$")}`;
  return `# ${location.file}, under ${under}
${line}`;
}
function withKeepSnippets(fields, machine, wanted, pool, spec) {
  const drifted = fields.filter(({ drift, byRollback }) => drift && !byRollback);
  if (drifted.length === 0) return fields;
  const kept = (section) => {
    const live = { ...machine.config[section] };
    const keys = drifted.flatMap(({ path }) => path.startsWith(`${section}.`) ? path.slice(section.length + 1) : []);
    if (section === "restart") return { policy: live.policy ?? "on-failure", max_retries: live.max_retries };
    return { ...wanted[section], ...Object.fromEntries(keys.map((key) => [key, live[key]])) };
  };
  const snippetOf = (field) => {
    const section = /^(guest|restart)\./.exec(field.path)?.[1];
    if (section && field.hidden) return void 0;
    if (field.path === "image") return keepImage(field, pool, spec);
    if (pool.single) {
      const at = ["machines", pool.single.key];
      if (section) return keepInManifest(spec, [...at, section], JSON.stringify(kept(section)));
      return keepOnSingle(field, at, spec);
    }
    const name = /^env\.([\w-]+)$/.exec(field.path)?.[1];
    if (name !== void 0 && spec.perRunEnv.includes(name)) return void 0;
    if (name !== void 0 && spec.overrides?.env.includes(name))
      return keepInManifest(spec, ["env", name], liveValue(field));
    const config = spec.groups?.config;
    if (config?.tomlText === void 0 || pool.group === void 0) return void 0;
    return section ? wholeTable(config, pool.group, section, kept(section)) : lineInTable(config, pool.group, field.path, liveValue(field), machine.config);
  };
  return fields.map((field) => drifted.includes(field) ? { ...field, keepSnippet: snippetOf(field) } : field);
}
function liveValue({ before, digests }) {
  if (digests?.before) return '"THE LIVE VALUE"';
  return before === void 0 ? void 0 : JSON.stringify(before);
}
function keepImage(field, { image, single }, spec) {
  if (image.kind === "build")
    return "# Merge the source that the live image was built from, or revert what it lacks. Then approve.";
  if (image.variesPerRun) return void 0;
  const value = liveValue(field);
  if (single) return keepInManifest(spec, ["machines", single.key, "image"], value);
  if (spec.overrides?.image) return keepInManifest(spec, ["image"], value);
  const config = spec.groups?.config;
  return config?.tomlText === void 0 ? void 0 : inTable(config, config.toml.build, "[build]", `image = ${value}`);
}
function keepOnSingle(field, at, spec) {
  const isPlain = /^(schedule|(env|metadata|init|stop_config)\.[\w-]+)$/.test(field.path);
  const isInherited = field.before === void 0 && !field.hidden && spec.overrides?.env.some((name) => field.path === `env.${name}`);
  return isPlain && !isInherited ? keepInManifest(spec, [...at, ...field.path.split(".")], liveValue(field)) : void 0;
}

// src/targets/fly/machines/plan/regions.ts
function regionProblems(code, { regions }, location) {
  const open = regions.filter(({ deprecated }) => !deprecated).map((region2) => region2.code);
  if (open.includes(code)) return [];
  const [message, remedy] = regions.some((region2) => region2.code === code) ? [`Fly has retired the region ${code}, so nothing can be created there.`, `Use ${listOf(open, "or")}.`] : [`Fly has no region "${code}".`, suggest(code, open)];
  return [{ severity: "error", ...location, message, remedy }];
}

export {
  MONTHLY,
  costing,
  sum,
  machinePrice,
  stepPrice,
  publicPorts,
  risksOf,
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
  declaredTypes,
  isNewValue,
  secretHash,
  hasSecret,
  undeclaredSecrets,
  reported,
  writeValues,
  currentSecretsVersion,
  secretNamesNow,
  setNewSecrets,
  generateMissing,
  unsetSecret,
  keepInManifest,
  withKeepSnippets,
  regionProblems
};
