import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  OWN_IMAGE,
  encodeConfig,
  guest,
  overlay
} from "./chunk-E2ZOGB4L.js";
import {
  listOf,
  suggest
} from "./chunk-UQM4QJTU.js";
import {
  compareStrings
} from "./chunk-WE6I5H4S.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/config/fly-toml/groups.ts
function groupNames(toml) {
  const names = Object.keys(toml.processes ?? {}).sort(compareStrings);
  return names.length > 0 ? names : ["app"];
}
var firstGroups = /* @__PURE__ */ new WeakMap();
function defaultGroup(toml) {
  const { processes } = toml;
  if (!processes || Object.hasOwn(processes, "app")) return "app";
  const first = firstGroups.get(processes) ?? groupNames(toml)[0] ?? "app";
  firstGroups.set(processes, first);
  return first;
}
function sectionsOf(toml, group) {
  const isDefault = group === defaultGroup(toml);
  const applies = ({ processes }) => processes?.length ? processes.includes(group) || isDefault && processes.includes("") : isDefault;
  const vms = toml.vm ?? [];
  return {
    httpService: toml.http_service && applies(toml.http_service) ? toml.http_service : void 0,
    services: (toml.services ?? []).filter(applies),
    checks: Object.entries(toml.checks ?? {}).filter(([, check]) => applies(check)),
    mounts: (toml.mounts ?? []).filter(applies),
    metrics: toml.metrics?.find(applies),
    restart: toml.restart?.findLast(applies),
    vm: vms.findLast(({ processes }) => processes?.includes(group)) ?? vms.find(({ processes }) => !processes?.length || processes.includes(""))
  };
}

// src/targets/fly/config/fly-toml/split-command.ts
function splitCommand(command) {
  const words = [];
  let word;
  let quote;
  for (let index = 0; index < command.length; index++) {
    const char = command.charAt(index);
    if (char === "\\" && quote !== "'") {
      if (++index === command.length) return void 0;
      word = (word ?? "") + command.charAt(index);
    } else if (quote) {
      if (char === quote) quote = void 0;
      else word += char;
    } else if (char === '"' || char === "'") {
      quote = char;
      word ??= "";
    } else if (" 	\r\n".includes(char)) {
      if (word !== void 0) words.push(word);
      word = void 0;
    } else if (char === "#" && word === void 0) {
      const end = command.indexOf("\n", index);
      index = end < 0 ? command.length : end;
    } else word = (word ?? "") + char;
  }
  if (quote) return void 0;
  return word === void 0 ? words : [...words, word];
}
function commandWords(text) {
  const joined = text.trim().replace(/\\\r?\n/g, " ");
  const words = splitCommand(joined);
  if (!words) throw new UserError("The command has an open quote, or ends with a backslash.", "Close it.");
  if (words.length === 0) throw new UserError("The command is empty.", "Give one, as in `bin/rails db:seed`.");
  const unquoted = joined.replace(/\\[^]|'[^']*'|"(?:[^"\\]|\\[^])*"|(?<!\S)#.*/g, "").trim();
  if (/[\n;&|<>]/.test(unquoted))
    throw new UserError(
      "That is several commands, or a redirection, and no shell runs it.",
      "Write `sh -c 'FIRST && SECOND'`."
    );
  return words;
}

// src/targets/fly/config/guest.ts
var KINDS = {
  shared: { counts: [1, 2, 4, 6, 8], least: 256, most: 2048, step: 256 },
  performance: { counts: [1, 2, 4, 6, 8, 10, 12, 14, 16], least: 2048, most: 8192, step: 1024 }
};
var RAISED_PERFORMANCE_COUNTS = [32, 64, 128];
var GPUS = { "a100-40gb": "a100-pcie-40gb", "a100-80gb": "a100-sxm4-80gb", l40s: "l40s", a10: "a10" };
var SIZE_PRESETS = new Map([
  ...Object.entries(KINDS).flatMap(
    ([kind, { counts, least }]) => counts.map((cpus) => [
      `${kind === "shared" ? "shared-cpu" : kind}-${cpus}x`,
      { cpu_kind: kind, cpus, memory_mb: least * cpus }
    ])
  ),
  ...Object.entries(GPUS).map(([name, gpu_kind]) => [
    name,
    { cpu_kind: "performance", cpus: 8, memory_mb: 32768, gpus: 1, gpu_kind }
  ])
]);
var DEFAULT_GUEST = { cpu_kind: "shared", cpus: 1, memory_mb: 256 };
var inToml = (key, value) => `${key} = "${value}"`;
function guestProblem(guest2, line = inToml) {
  const { cpu_kind: kind = "", cpus = 0, memory_mb: memory = 0 } = guest2;
  if (guest2.gpus || guest2.gpu_kind) {
    return { message: "Fly no longer accepts machines with GPUs.", remedy: "Choose a size without one." };
  }
  if (kind !== "shared" && kind !== "performance") {
    const preset = SIZE_PRESETS.get(kind);
    const remedy = preset ? `That is a size: write ${line("size", kind)}, or ${line("cpu_kind", preset.cpu_kind)}.` : suggest(kind, Object.keys(KINDS));
    return { message: `Fly has no CPU kind "${kind}".`, remedy };
  }
  const { counts: usual, least, most, step } = KINDS[kind];
  const counts = kind === "performance" ? [...usual, ...RAISED_PERFORMANCE_COUNTS] : usual;
  if (!counts.includes(cpus)) {
    return {
      message: `Fly has no machine with ${cpus} ${kind} CPUs.`,
      remedy: `Use ${listOf(counts.map(String), "or")}.`
    };
  }
  if (memory >= least * cpus && memory <= most * cpus && memory % step === 0) return void 0;
  return {
    message: `Fly has no machine with ${memory} MB of memory and ${cpus} ${kind} CPU${cpus === 1 ? "" : "s"}.`,
    remedy: `Give it ${least * cpus} to ${most * cpus} MB, in steps of ${step}.`
  };
}

// src/targets/fly/config/sizes.ts
function parseSize(text, base, targetPower) {
  if (/^[+-]?\d+$/.test(text)) return Number(text);
  const match = /^(\d+(?:\.\d*)?|\.\d+) ?(?:b|([kmgtp])(?:i?b)?)?$/i.exec(text);
  if (!match) return void 0;
  const power = match[2] ? "kmgtp".indexOf(match[2].toLowerCase()) + 1 : 0;
  return Math.floor(Math.floor(Number(match[1]) * base ** power) / base ** targetPower);
}
var memoryMb = (text) => parseSize(text, 1024, 2);
var volumeGb = (text) => parseSize(text, 1e3, 3);

// src/targets/fly/config/fly-toml/translate.ts
var RELEASE_GROUP = "fly_app_release_command";
var RESTART_POLICIES = /* @__PURE__ */ new Map([
  ["always", "always"],
  ["on-failure", "on-failure"],
  ["never", "no"]
]);
function groupConfig(app, group, existing = {}) {
  const { toml } = app;
  const { httpService, services, checks, mounts, metrics, restart, vm } = sectionsOf(toml, group);
  const start = startingConfig(app, existing);
  const shared = sharedFields(app, group);
  const command = toml.processes?.[group];
  const { port, path, https } = metrics ?? {};
  return encodeConfig({
    ...start,
    ...shared,
    metadata: { ...start.metadata, ...shared.metadata },
    init: {
      ...start.init,
      ...shared.init,
      cmd: command ? splitCommand(command) : toml.experimental?.cmd,
      exec: toml.experimental?.exec
    },
    guest: vm ? guestOf(vm, toml) : start.guest,
    services: [...httpService ? [expandHttpService(httpService)] : [], ...services].map(serviceOf),
    checks: Object.fromEntries(
      checks.map(([name, { processes: _, ...check }]) => [
        name,
        { ...checkOf(check), method: check.method?.toUpperCase(), port: check.port ?? httpService?.internal_port ?? 0 }
      ])
    ),
    mounts: mounts.map(mountOf),
    metrics: (port ?? path ?? https) === void 0 ? void 0 : { port, path, https },
    statics: toml.statics,
    restart: restart && { policy: RESTART_POLICIES.get(restart.policy ?? ""), max_retries: restart.retries }
  });
}
function releaseConfig(app) {
  const { release_command: command, release_command_vm: vm } = app.toml.deploy ?? {};
  if (!command) return void 0;
  const shared = sharedFields(app, RELEASE_GROUP);
  return encodeConfig({
    ...shared,
    env: { ...shared.env, RELEASE_COMMAND: "1" },
    init: { ...shared.init, cmd: splitCommand(command) },
    guest: vm && guestOf(vm, app.toml),
    restart: { policy: "no" },
    auto_destroy: true,
    dns: { skip_registration: true }
  });
}
function sharedFields({ toml, files }, group) {
  const { kill_signal: signal, kill_timeout: timeout, primary_region: region } = toml;
  return {
    env: { ...toml.env, FLY_PROCESS_GROUP: group, ...region && { PRIMARY_REGION: region } },
    metadata: { fly_platform_version: "v2", fly_process_group: group },
    init: { entrypoint: toml.experimental?.entrypoint, swap_size_mb: toml.swap_size_mb },
    stop_config: (signal ?? timeout) === void 0 ? void 0 : { signal, timeout },
    files
  };
}
function startingConfig({ toml, base, containers }, existing) {
  if (containers) return { ...existing, image: void 0, containers };
  if (!base) return existing;
  const merged = overlay(existing, base);
  const own = ownContainer(merged.containers ?? [], toml.container);
  return {
    ...merged,
    containers: merged.containers?.map((each) => each === own ? { ...each, image: OWN_IMAGE } : each)
  };
}
function ownContainer(containers, name) {
  return containers.find((each) => each.name === (name || "app")) ?? (name ? void 0 : containers[0]);
}
function guestOf({ size, memory, processes: _, ...raw }, toml) {
  return {
    ...SIZE_PRESETS.get(size || (raw.gpu_kind ? "performance-8x" : "shared-cpu-1x")),
    ...toml.host_dedication_id && { host_dedication_id: toml.host_dedication_id },
    ...memory && { memory_mb: memoryMb(memory) },
    ...guest.encode(raw)
  };
}
function expandHttpService(service) {
  const { force_https, http_options, tls_options } = service;
  return {
    ...service,
    protocol: "tcp",
    http_checks: service.checks,
    ports: [
      { port: 80, handlers: ["http"], force_https, http_options },
      { port: 443, handlers: ["http", "tls"], http_options, tls_options }
    ]
  };
}
function serviceOf(service) {
  return {
    protocol: service.protocol,
    internal_port: service.internal_port,
    autostop: service.auto_stop_machines,
    autostart: service.auto_start_machines,
    min_machines_running: service.min_machines_running,
    ports: service.ports,
    concurrency: service.concurrency,
    checks: [
      ...(service.tcp_checks ?? []).map((check) => ({ type: "tcp", ...check })),
      ...(service.http_checks ?? []).map((check) => ({ type: "http", ...checkOf(check) }))
    ]
  };
}
function checkOf({ headers = {}, ...check }) {
  const sorted = Object.entries(headers).sort(([a], [b]) => compareStrings(a, b));
  return { ...check, headers: sorted.map(([name, value]) => ({ name, values: [value] })) };
}
function mountOf(mount) {
  return {
    name: mount.source,
    path: mount.destination,
    extend_threshold_percent: mount.auto_extend_size_threshold,
    add_size_gb: volumeGb(mount.auto_extend_size_increment ?? ""),
    size_gb_limit: volumeGb(mount.auto_extend_size_limit ?? "")
  };
}

export {
  SIZE_PRESETS,
  DEFAULT_GUEST,
  guestProblem,
  groupNames,
  defaultGroup,
  sectionsOf,
  memoryMb,
  volumeGb,
  splitCommand,
  commandWords,
  RELEASE_GROUP,
  RESTART_POLICIES,
  groupConfig,
  releaseConfig,
  ownContainer,
  guestOf
};
