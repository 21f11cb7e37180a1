import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  validate
} from "./chunk-KOBZ4HZG.js";
import {
  ownContainer
} from "./chunk-KK6HMABV.js";
import {
  OWN_IMAGE,
  anything,
  autostop,
  boolean,
  checkRequest,
  checkTiming,
  concurrency,
  duration,
  float,
  guest,
  httpOptions,
  integer,
  lineOf,
  list,
  machineConfig,
  map,
  metrics,
  mismatch,
  numberIn,
  port,
  staticEntry,
  string,
  table,
  tlsOptions
} from "./chunk-E2ZOGB4L.js";
import {
  folderWithDockerfile,
  needsUsualDockerfile
} from "./chunk-LNHHAOBN.js";
import {
  Diagnostics
} from "./chunk-UUUNRU6X.js";
import {
  formatDuration
} from "./chunk-KQQ6LH2M.js";
import {
  parseDocument
} from "./chunk-CFVUE4RX.js";
import {
  suggest
} from "./chunk-UQM4QJTU.js";
import {
  compareStrings
} from "./chunk-WE6I5H4S.js";
import {
  child,
  describeNode,
  listNode,
  scalarText,
  stringNode,
  tableNode
} from "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/config/fly-toml/base-config.ts
var OVERWRITTEN = [
  "env",
  "services",
  "checks",
  "metrics",
  "statics",
  "mounts",
  "files",
  "stop_config",
  "restart"
];
async function loadBaseConfig(toml, reader, inToml) {
  const owner = toml.experimental?.machine_config ? toml.experimental : toml;
  const source = owner.machine_config;
  if (!source) return void 0;
  const line = lineOf(owner, "machine_config");
  const inline = source.startsWith("{");
  if (!inline && !source.endsWith(".json")) {
    const remedy = "Name a .json file, or write JSON whose very first character is {.";
    return inToml.error(line, "machine_config is neither JSON nor a JSON file.", remedy);
  }
  const found = inline ? { path: "", content: Buffer.from(source) } : await reader.read(source, line, inToml);
  if (!found) return void 0;
  const diagnostics = new Diagnostics(found.path);
  const root = await parseDocument(found.content, "json", diagnostics);
  const config = root && machineConfig.decode(root, "", diagnostics);
  if (config) await complete(config, toml, reader, diagnostics);
  for (const { severity, message, remedy = "", line: inner } of diagnostics.all) {
    const where = inline ? "In machine_config" : `In ${found.path}${inner ? `:${inner}` : ""}`;
    inToml[severity === "error" ? "error" : "warn"](line, `${where}: ${message}`, remedy);
  }
  return config;
}
async function complete(config, toml, reader, diagnostics) {
  for (const key of OVERWRITTEN.filter((each) => config[each] !== void 0)) {
    diagnostics.warn(lineOf(config, key), `flyctl discards ${key} here.`, "Set it in fly.toml, or on a container.");
  }
  const containers = config.containers ?? [];
  const own = ownContainer(containers, toml.container);
  if (containers.length > 0 && !own) {
    const names = containers.map(({ name }) => name ?? "");
    diagnostics.error(void 0, `There is no container "${toml.container}".`, suggest(toml.container ?? "", names));
  }
  for (const container of containers) {
    if (own && container !== own && !container.image) {
      diagnostics.error(lineOf(container), `The container "${container.name}" has no image.`, "Give it one.");
    }
    for (const file of container.files ?? []) {
      if (file.local_path && file.raw_value === void 0 && file.secret_name === void 0) {
        const found = await reader.read(file.local_path, lineOf(file, "local_path"), diagnostics);
        file.raw_value = found?.content.toString("base64");
      }
      delete file.local_path;
    }
  }
}

// src/targets/fly/config/fly-toml/compose.ts
import path from "node:path";
var USUAL_NAMES = ["compose.yaml", "compose.yml", "docker-compose.yaml", "docker-compose.yml"];
var READ_KEYS = [
  "build",
  "image",
  "environment",
  "user",
  "command",
  "entrypoint",
  "volumes",
  "healthcheck",
  "depends_on"
];
var CONDITIONS = /* @__PURE__ */ new Map([
  ["service_healthy", "healthy"],
  ["service_completed_successfully", "exited_successfully"]
]);
async function loadComposeContainers(compose, reader, inToml) {
  const found = compose.file ? await reader.read(compose.file, lineOf(compose, "file"), inToml) : await findUsual(reader);
  if (!found) {
    if (compose.file) return void 0;
    return inToml.warn(lineOf(compose), "There is no compose file, so flyctl ignores [build.compose].", "Set file.");
  }
  const diagnostics = inToml.in(found.path);
  const before = diagnostics.all.length;
  const root = await parseDocument(found.content, "yaml", diagnostics);
  const containers = root && await containersOf(root, reader.from(path.posix.dirname(found.path)), diagnostics);
  if (diagnostics.all.slice(before).some(({ severity }) => severity === "error")) {
    inToml.error(lineOf(compose, "file"), `flyctl cannot use the compose file ${found.path}.`, "Correct it.");
  }
  return containers;
}
async function findUsual(reader) {
  for (const name of USUAL_NAMES) {
    const found = await reader.tryRead(name);
    if (!(found instanceof UserError)) return found;
  }
  return void 0;
}
var entriesOf = (node) => node?.kind === "table" ? [...node.entries] : [];
var itemsOf = (node) => node?.kind === "list" ? node.items : [];
async function containersOf(root, reader, diagnostics) {
  const services = entriesOf(child(root, "services")).sort(([a], [b]) => compareStrings(a, b));
  if (services.length === 0) diagnostics.error(root.line, "The compose file has no services.", "Add one.");
  const containers = [];
  for (const [name, service2] of services) {
    const builds = (child(service2, "build")?.kind ?? "null") !== "null";
    const image = builds ? OWN_IMAGE : scalarText(child(service2, "image"));
    if (!image) diagnostics.error(service2.line, `The service ${name} has neither image nor build.`, "Add one.");
    if (builds && containers.some((other) => other.image === OWN_IMAGE)) {
      diagnostics.error(service2.line, "Only one service may have build.", `Give ${name} an image instead.`);
    }
    for (const [key, node] of entriesOf(service2).filter(([key2]) => !READ_KEYS.includes(key2))) {
      diagnostics.warn(node.line, `flyctl ignores ${key} in a compose service.`, "If it matters, say it in fly.toml.");
    }
    containers.push({
      name,
      image,
      user: scalarText(child(service2, "user")),
      env: environment(child(service2, "environment"), diagnostics),
      cmd: words(child(service2, "command"), diagnostics),
      entrypoint: words(child(service2, "entrypoint"), diagnostics),
      files: await volumeFiles(child(service2, "volumes"), reader, diagnostics),
      healthchecks: healthchecks(child(service2, "healthcheck"), diagnostics),
      depends_on: dependencies(child(service2, "depends_on"))
    });
  }
  return containers;
}
function environment(node, diagnostics) {
  if (node && node.kind !== "table") mismatch(node, "environment", diagnostics, "a map", "Write each as NAME: value.");
  return Object.fromEntries(entriesOf(node).map(([name, value]) => [name, scalarText(value) ?? ""]));
}
function words(node, diagnostics) {
  if (node?.kind === "string") {
    if (/\s/.test(node.value)) diagnostics.warn(node.line, "flyctl passes this as one word.", "Write a list of words.");
    return [node.value];
  }
  return itemsOf(node).flatMap((item) => {
    if (item.kind === "string") return [item.value];
    diagnostics.warn(item.line, "flyctl drops a word that is not a string.", "Put it in quotes.");
    return [];
  });
}
async function volumeFiles(node, reader, diagnostics) {
  const files = [];
  for (const volume of itemsOf(node)) {
    if (volume.kind !== "string") {
      mismatch(volume, "A volume", diagnostics, "a string", "Write it as host:guest.");
      continue;
    }
    const [host, guest2, ...rest] = volume.value.split(":");
    const isBind = host && guest2 && rest.length < 2 && (rest.length === 1 || !["ro", "rw"].includes(guest2));
    const found = isBind ? await reader.tryRead(host) : void 0;
    if (found && !(found instanceof UserError))
      files.push({ guest_path: guest2, raw_value: found.content.toString("base64") });
    else {
      const message = `The volume ${volume.value} is skipped: only single files in the repository are copied.`;
      diagnostics.warn(volume.line, message, "For data, use [mounts] in fly.toml.");
    }
  }
  return files;
}
function healthchecks(node, diagnostics) {
  if (node?.kind !== "table") return void 0;
  const test = child(node, "test");
  const all = words(test, diagnostics);
  const command = test?.kind === "list" && ["CMD", "CMD-SHELL"].includes(all[0] ?? "") ? all.slice(1) : all;
  const fixed = (key, seconds) => {
    const value = child(node, key);
    if (!value || !scalarText(value)) return void 0;
    if (scalarText(value) !== `${seconds}s`) {
      diagnostics.warn(value.line, `flyctl makes any ${key} ${seconds}s.`, "For another value, use machine_config.");
    }
    return seconds;
  };
  const retries = child(node, "retries");
  return [
    {
      exec: command.length > 0 ? { command } : void 0,
      interval: fixed("interval", 30),
      timeout: fixed("timeout", 10),
      failure_threshold: Math.max(0, (retries && numberIn(retries)) ?? 0)
    }
  ];
}
function dependencies(node) {
  const conditions = new Map([
    ...itemsOf(node).flatMap((item) => item.kind === "string" ? [[item.value, void 0]] : []),
    ...entriesOf(node).map(([name, value]) => [name, scalarText(child(value, "condition"))])
  ]);
  return [...conditions].sort(([a], [b]) => compareStrings(a, b)).map(([name, condition]) => ({ name, condition: CONDITIONS.get(condition ?? "") ?? "started" }));
}

// src/targets/fly/config/fly-toml/go-text.ts
function goText(node) {
  switch (node.kind) {
    case "list":
      return `[${node.items.map(goText).join(" ")}]`;
    case "table": {
      const entries = [...node.entries].sort(([a], [b]) => compareStrings(a, b));
      return `map[${entries.map(([key, value]) => `${key}:${goText(value)}`).join(" ")}]`;
    }
    case "null":
      return "<nil>";
    case "float":
      return floatText(node.value);
    case "date":
      return dateText(node.value);
    default:
      return String(node.value);
  }
}
function floatText(value) {
  if (Number.isNaN(value)) return "NaN";
  if (!Number.isFinite(value)) return value > 0 ? "+Inf" : "-Inf";
  if (Object.is(value, -0)) return "-0";
  const size = Math.abs(value);
  const plain = size === 0 || size >= 1e-4 && size < 1e6;
  return plain ? String(value) : value.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
}
function dateText(source) {
  const text = source.toUpperCase().replace(" ", "T").replace(/(^|T)(\d\d:\d\d)(?![:\d])/, "$1$2:00");
  const [, day, time = "", zone] = /^(.+)T([\d:.]+)(Z|[+-]\d\d:\d\d)$/.exec(text) ?? [];
  if (zone === void 0) return text;
  const offset = zone === "Z" ? "+0000" : zone.replace(":", "");
  const name = offset.endsWith("0000") ? "UTC" : offset;
  return `${day} ${time.includes(".") ? time.replace(/\.?0*$/, "") : time} ${offset} ${name}`;
}

// src/targets/fly/config/fly-toml/legacy.ts
function rewriteLegacyForms(root, context) {
  edit(root, "env", (env) => mergeEnv(env, context));
  edit(root, "services", (services) => {
    const all = many(services);
    for (const service2 of tables(all)) rewriteService(service2, context);
    return listNode(
      services.line,
      all.filter((each) => each.kind !== "table" || each.entries.size > 0)
    );
  });
  edit(root, "processes", (processes2) => namedProcesses(processes2, context));
  for (const experimental of tables([child(root, "experimental")])) hoistExperimental(root, experimental, context);
  edit(root, "checks", (checks) => namedChecks(checks, context));
  for (const vm2 of join(root, ["compute", "computes"], "vm")) edit(vm2, "memory", asString);
  for (const mount2 of join(root, ["mount"], "mounts")) edit(mount2, "initial_size", asString);
  join(root, ["metric"], "metrics");
  edit(root, "kill_timeout", (node) => countOf(node, "kill_timeout", 1000000000n, context));
  for (const build of tables([child(root, "build")])) {
    const target = take(build, "build_target");
    if (target) build.entries.set("build-target", target);
  }
}
function edit(table2, key, change) {
  const node = table2.entries.get(key);
  if (node) table2.entries.set(key, change(node));
}
function take(table2, key) {
  const node = table2.entries.get(key);
  table2.entries.delete(key);
  return node;
}
function many(node) {
  if (!node) return [];
  return node.kind === "list" ? node.items : [node];
}
var tables = (nodes) => nodes.filter((node) => node?.kind === "table");
var asString = (node) => stringNode(node.line, goText(node));
function join(root, aliases, key) {
  const items = [...aliases, key].flatMap((name) => many(take(root, name)));
  root.entries.set(key, listNode(items[0]?.line ?? root.line, items));
  return tables(items);
}
function stringValues(table2, { diagnostics }) {
  return [...table2.entries].map(([key, node]) => {
    const text = goText(node);
    if (node.kind === "null") {
      const message = `${key} is null, and flyctl turns it into the text "${text}".`;
      diagnostics.warn(node.line, message, 'Write "" for an empty value, or remove the key.');
    } else if (text !== scalarText(node)) {
      diagnostics.warn(
        node.line,
        `${key} is not a string, and flyctl turns it into "${text}".`,
        "Put the value in quotes."
      );
    }
    return [key, stringNode(node.line, text)];
  });
}
function mergeEnv(env, context) {
  if (env.kind === "table") return tableNode(env.line, stringValues(env, context));
  if (env.kind !== "list") return env;
  const parts = env.items.map((item) => mergeEnv(item, context));
  const stray = parts.find((part) => part.kind !== "table");
  return stray ?? tableNode(
    env.line,
    tables(parts).flatMap((part) => [...part.entries])
  );
}
function countOf(node, key, unit, { diagnostics, isYaml }) {
  if (node.kind === "string" && node.value !== "") return node;
  const count = numberIn(node);
  if (count === void 0 || !Number.isFinite(count) || isYaml && node.kind === "integer") {
    const message = `flyctl ignores ${key} when it is ${describeNode(node)}${isYaml ? " in YAML" : ""}.`;
    diagnostics.warn(node.line, message, 'Write a duration, as in "30s".');
    return { kind: "null", line: node.line };
  }
  const text = formatDuration(BigInt(Math.trunc(count)) * unit);
  if (!Number.isInteger(count)) {
    diagnostics.warn(node.line, `flyctl cuts ${key} down to ${text}.`, 'Write a duration, as in "1.5s".');
  }
  return stringNode(node.line, text);
}
function asInteger(node) {
  const text = node.kind === "float" ? String(Math.trunc(node.value)) : scalarText(node);
  return text && node.kind !== "integer" && /^[+-]?\d+$/.test(text) ? { kind: "integer", line: node.line, value: BigInt(text) } : node;
}
function rewriteService(service2, context) {
  edit(service2, "internal_port", asInteger);
  edit(service2, "concurrency", (node) => {
    const [, soft, hard] = node.kind === "string" && /^([+-]?\d+),([+-]?\d+)$/.exec(node.value) || [];
    if (soft === void 0 || hard === void 0) return node;
    return tableNode(node.line, [
      ["type", stringNode(node.line, "requests")],
      ["soft_limit", asInteger(stringNode(node.line, soft))],
      ["hard_limit", asInteger(stringNode(node.line, hard))]
    ]);
  });
  edit(service2, "ports", (ports) => {
    for (const port2 of tables(many(ports))) edit(port2, "port", asInteger);
    return listNode(ports.line, many(ports));
  });
  for (const key of ["tcp_checks", "http_checks"]) {
    const checks = many(take(service2, key));
    for (const check of tables(checks)) rewriteCheck(check, context);
    if (checks[0]) service2.entries.set(key, listNode(checks[0].line, checks));
  }
}
function rewriteCheck(check, context) {
  for (const key of ["interval", "timeout", "grace_period"]) {
    edit(check, key, (node) => countOf(node, key, 1000000n, context));
  }
  edit(check, "headers", (headers) => {
    if (headers.kind === "table") return tableNode(headers.line, stringValues(headers, context));
    if (headers.kind !== "list") return headers;
    const nameless = headers.items.find((header) => !child(header, "name"));
    if (nameless) context.diagnostics.error(nameless.line, "This header has no name.", "Give it a name and a value.");
    return byName(headers, "value");
  });
}
function byName(list2, key) {
  const entries = many(list2).flatMap((item) => {
    const name = child(item, "name");
    const value = child(item, key);
    return name ? [[goText(name), value ? asString(value) : stringNode(item.line, "")]] : [];
  });
  return tableNode(list2.line, entries);
}
function namedProcesses(processes2, { diagnostics }) {
  if (processes2.kind !== "list") return processes2;
  for (const item of processes2.items.filter((each) => !child(each, "name"))) {
    diagnostics.warn(item.line, "flyctl skips this entry of processes.", 'Under [processes], write NAME = "command".');
  }
  return byName(processes2, "command");
}
function namedChecks(checks, context) {
  const named = checks.kind === "list" ? tableNode(checks.line) : checks;
  if (named.kind !== "table") return named;
  for (const check of checks.kind === "list" ? checks.items : []) {
    const name = check.kind === "table" ? take(check, "name") : void 0;
    if (name?.kind !== "string") {
      context.diagnostics.error(check.line, "This check has no name.", "Write it as [checks.NAME].");
      continue;
    }
    if (named.entries.has(name.value)) {
      context.diagnostics.warn(check.line, `This check replaces an earlier one named ${name.value}.`, "Rename one.");
    }
    named.entries.set(name.value, check);
  }
  for (const check of tables([...named.entries.values()])) rewriteCheck(check, context);
  return named;
}
function hoistExperimental(root, experimental, { diagnostics }) {
  for (const key of ["cmd", "entrypoint", "exec"]) {
    edit(experimental, key, (node) => {
      if (node.kind !== "string") return node;
      if (/\s/.test(node.value)) {
        diagnostics.warn(
          node.line,
          `flyctl passes experimental.${key} as one word, spaces and all.`,
          "Write a list of words."
        );
      }
      return listNode(node.line, [node]);
    });
  }
  const hoist = (key, node) => {
    if (!node) return;
    if (!root.entries.has(key)) root.entries.set(key, node);
    else diagnostics.warn(node.line, `The top-level ${key} overrides this experimental setting.`, "Remove it.");
  };
  hoist("kill_timeout", take(experimental, "kill_timeout"));
  const metrics2 = ["port", "path"].flatMap((key) => {
    const node = take(experimental, `metrics_${key}`);
    return node ? [[key, node]] : [];
  });
  hoist("metrics", metrics2[0] && tableNode(metrics2[0][1].line, metrics2));
}

// src/targets/fly/config/fly-toml/schema.ts
var strings = list(string);
var processes = strings;
var vm = table({ ...guest.fields, size: string, memory: string, processes });
var httpCheck = table({ ...checkTiming, ...checkRequest, headers: map(string) });
var machineChecks = list(
  table({ command: strings, entrypoint: strings, image: string, kill_signal: string, kill_timeout: duration })
);
var serviceFields = {
  internal_port: integer,
  auto_stop_machines: autostop,
  auto_start_machines: boolean,
  min_machines_running: integer,
  concurrency,
  machine_checks: machineChecks,
  processes
};
var service = table({
  ...serviceFields,
  protocol: string,
  ports: list(port),
  tcp_checks: list(table(checkTiming)),
  http_checks: list(httpCheck)
});
var mount = table({
  source: string,
  destination: string,
  initial_size: string,
  snapshot_retention: integer,
  scheduled_snapshots: boolean,
  auto_extend_size_threshold: integer,
  auto_extend_size_increment: string,
  auto_extend_size_limit: string,
  processes
});
var flyToml = table({
  app: string,
  primary_region: string,
  kill_signal: string,
  kill_timeout: duration,
  swap_size_mb: integer,
  console_command: string,
  host_dedication_id: string,
  machine_config: string,
  container: string,
  env: map(string),
  processes: map(string),
  machine_checks: machineChecks,
  build: table({
    image: string,
    builder: string,
    builtin: string,
    dockerfile: string,
    ignorefile: string,
    "build-target": string,
    compression: string,
    compression_level: integer,
    buildpacks: strings,
    args: map(string),
    settings: map(anything),
    compose: table({ file: string })
  }),
  deploy: table({
    strategy: string,
    max_unavailable: float,
    wait_timeout: duration,
    release_command: string,
    release_command_timeout: duration,
    release_command_vm: vm,
    seed_command: string
  }),
  experimental: table({
    cmd: strings,
    entrypoint: strings,
    exec: strings,
    machine_config: string,
    auto_rollback: boolean,
    enable_consul: boolean,
    enable_etcd: boolean,
    lazy_load_images: boolean,
    attached: table({ secrets: table({ export: map(string) }) })
  }),
  http_service: table({
    ...serviceFields,
    force_https: boolean,
    tls_options: tlsOptions,
    http_options: httpOptions,
    checks: list(httpCheck)
  }),
  services: list(service),
  checks: map(table({ ...httpCheck.fields, type: string, port: integer, processes })),
  mounts: list(mount),
  vm: list(vm),
  restart: list(table({ policy: string, retries: integer, processes })),
  files: list(table({ guest_path: string, local_path: string, secret_name: string, raw_value: string, processes })),
  statics: list(staticEntry),
  metrics: list(table({ ...metrics.fields, processes }))
});

// src/targets/fly/config/fly-toml/load.ts
function formatOf(file) {
  if (/\.json$/i.test(file)) return "json";
  return /\.yaml$/i.test(file) ? "go-yaml" : "toml";
}
async function loadAppConfig(content, beside, diagnostics, mayUseRoot = needsUsualDockerfile) {
  const format = formatOf(diagnostics.file);
  const root = await parseDocument(content, format, diagnostics);
  if (!root) return void 0;
  rewriteLegacyForms(root, { diagnostics, isYaml: format === "go-yaml" });
  const toml = flyToml.decode(root, "", diagnostics) ?? {};
  validate(toml, diagnostics);
  const context = mayUseRoot(toml.build) ? await folderWithDockerfile(beside.files, beside.folder) : beside.folder;
  const reader = beside.orFrom(context);
  const containers = toml.build?.compose && await loadComposeContainers(toml.build.compose, reader, diagnostics);
  return {
    file: diagnostics.file,
    toml,
    tomlText: format === "toml" ? content.toString() : void 0,
    context,
    files: await loadFiles(toml, reader, diagnostics),
    containers,
    base: containers ? void 0 : await loadBaseConfig(toml, reader, diagnostics)
  };
}
async function loadFiles(toml, reader, diagnostics) {
  const files = /* @__PURE__ */ new Map();
  for (const entry of toml.files ?? []) {
    const { guest_path, local_path, secret_name, raw_value } = entry;
    const file = { guest_path };
    if (local_path) {
      const found = await reader.read(local_path, lineOf(entry, "local_path"), diagnostics);
      file.raw_value = found?.content.toString("base64") ?? "";
    } else if (secret_name) file.secret_name = secret_name;
    else if (raw_value) file.raw_value = Buffer.from(raw_value).toString("base64");
    const cancels = files.has(guest_path);
    if (cancels)
      diagnostics.warn(lineOf(entry), `This entry cancels an earlier one for ${guest_path}.`, "Keep one of them.");
    if (cancels && !local_path && !secret_name && !raw_value) files.delete(guest_path);
    else files.set(guest_path, file);
  }
  return [...files.values()];
}

export {
  loadAppConfig
};
