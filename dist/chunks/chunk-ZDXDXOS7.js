import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  NO_VALUE,
  secretHashes
} from "./chunk-SPS3QAYJ.js";
import {
  patchMetadata
} from "./chunk-U7QS7534.js";
import {
  lastUpdateAt
} from "./chunk-VLDMXUIZ.js";
import {
  managedMachines
} from "./chunk-V6PSI2FW.js";
import {
  LIST_LAG,
  awaitShown,
  metadataOf
} from "./chunk-OSV6LMWZ.js";
import {
  writtenSecrets
} from "./chunk-56XNRMDD.js";
import {
  FlyError,
  tolerate
} from "./chunk-PYAS4LUP.js";
import {
  RESTART_POLICIES,
  groupNames,
  sectionsOf
} from "./chunk-KK6HMABV.js";
import {
  lineOf
} from "./chunk-E2ZOGB4L.js";
import {
  flyTokenOf
} from "./chunk-FAT2TH57.js";
import {
  listOf,
  suggest
} from "./chunk-UQM4QJTU.js";
import {
  mapValues,
  sameData,
  shortHash
} from "./chunk-WE6I5H4S.js";
import {
  StalePlan
} from "./chunk-JZP2LIXN.js";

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
  const open = regions.filter(({ deprecated }) => !deprecated).map((region) => region.code);
  if (open.includes(code)) return [];
  const [message, remedy] = regions.some((region) => region.code === code) ? [`Fly has retired the region ${code}, so nothing can be created there.`, `Use ${listOf(open, "or")}.`] : [`Fly has no region "${code}".`, suggest(code, open)];
  return [{ severity: "error", ...location, message, remedy }];
}

export {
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
