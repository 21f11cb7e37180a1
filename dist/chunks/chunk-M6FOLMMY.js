import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  formatDuration,
  parseDuration
} from "./chunk-KQQ6LH2M.js";
import {
  listOf,
  nearest,
  suggest
} from "./chunk-MLLJ5XQJ.js";
import {
  compareStrings,
  isPlainObject,
  mapValues
} from "./chunk-PA6TSYUP.js";
import {
  describeNode,
  toPlain
} from "./chunk-E5UZK2QP.js";

// src/targets/fly/api/go-json.ts
var FLY_TOML = {
  reader: "flyctl",
  makeList: "In TOML, put its header in [[double brackets]].",
  makeTable: "In TOML, write it once, with its header in [single brackets]."
};
var wordingOf = ({ wording }) => wording ?? FLY_TOML;
var origins = /* @__PURE__ */ new WeakMap();
var keyLines = /* @__PURE__ */ new WeakMap();
function lineOf(table2, key) {
  const origin = table2 && origins.get(table2);
  if (!origin || key === void 0) return origin?.line;
  const lines = keyLines.get(origin) ?? new Map([...origin.entries].map(([name, { line }]) => [name.toLowerCase(), line]));
  keyLines.set(origin, lines);
  return lines.get(key) ?? origin.line;
}
function mismatch(node, path, diagnostics, expected, remedy) {
  if (node.kind === "null") return void 0;
  return diagnostics.error(node.line, `${path} must be ${expected}, but is ${describeNode(node)}.`, remedy);
}
function scalar(expected, remedy, read) {
  return {
    json: "scalar",
    decode: (node, path, diagnostics) => read(node) ?? mismatch(node, path, diagnostics, expected, remedy),
    encode: (value) => value || void 0
  };
}
var numberIn = (node) => node.kind === "integer" || node.kind === "float" ? Number(node.value) : void 0;
var inJson = (json, shape) => ({ ...shape, json });
var string = inJson(
  "string",
  scalar(
    "a string",
    "Write one value, in quotes.",
    (node) => node.kind === "string" || node.kind === "date" ? node.value : void 0
  )
);
var boolean = inJson(
  "boolean",
  scalar("true or false", "Write it without quotes.", (node) => node.kind === "boolean" ? node.value : void 0)
);
var float = inJson("number", scalar("a number", "Write it without quotes.", numberIn));
var integer = inJson(
  "number",
  scalar(
    "a whole number",
    "Write digits alone, without quotes.",
    (node) => Number.isInteger(numberIn(node)) ? numberIn(node) : void 0
  )
);
var anything = { decode: toPlain, encode: (value) => value };
var duration = {
  json: "scalar",
  decode(node, path, diagnostics) {
    const count = numberIn(node);
    if (count !== void 0 && Number.isFinite(count)) {
      const text = formatDuration(BigInt(Math.trunc(count)));
      const message = `${path} has no unit, so ${wordingOf(diagnostics).reader} reads it as nanoseconds: ${text}.`;
      if (count !== 0) diagnostics.warn(node.line, message, `Write "${count}s" or "${count}ms".`);
      return text;
    }
    const ns = node.kind === "string" ? parseDuration(node.value) : void 0;
    if (ns !== void 0) return formatDuration(ns);
    return mismatch(node, path, diagnostics, "a duration", 'Give a unit of ms, s, m or h, as in "30s".');
  },
  encode(value) {
    const ns = typeof value === "number" ? BigInt(Math.trunc(value)) : parseDuration(String(value));
    return ns === void 0 ? value ?? void 0 : formatDuration(ns);
  }
};
var kept = (shape) => ({ ...shape, encode: (value) => value ?? void 0 });
var always = (shape, zero) => ({
  ...shape,
  encode: (value) => shape.encode(value ?? zero) ?? zero
});
function list(item) {
  return {
    json: { list: item.json },
    decode(node, path, diagnostics) {
      if (node.kind !== "list") {
        const remedy = node.kind === "table" ? wordingOf(diagnostics).makeList : "Put it in [brackets].";
        return mismatch(node, path, diagnostics, "a list", remedy);
      }
      const items = node.items.map((each, index) => item.decode(each, `${path}[${index}]`, diagnostics));
      return items.filter((each) => each !== void 0);
    },
    encode: (value) => value?.length ? value.map((each) => item.encode(each) ?? each) : void 0
  };
}
function map(item) {
  return {
    json: { map: item.json },
    decode(node, path, diagnostics) {
      if (node.kind !== "table") return mismatch(node, path, diagnostics, "a table", wordingOf(diagnostics).makeTable);
      const entries = [...node.entries].flatMap(([key, each]) => {
        const value = item.decode(each, `${path}.${key}`, diagnostics);
        return value === void 0 ? [] : [[key, value]];
      });
      const result = Object.fromEntries(entries);
      origins.set(result, node);
      return result;
    },
    encode: (value) => value && Object.keys(value).length > 0 ? mapValues(value, (each) => item.encode(each) ?? each) : void 0
  };
}
function table(fields) {
  const known = new Map(Object.entries(fields));
  const alwaysWritten = [...known].flatMap(([name, field]) => field.encode(void 0) === void 0 ? [] : name);
  return {
    fields,
    json: { table: mapValues(fields, ({ json }) => json) },
    decode(node, path, diagnostics) {
      if (node.kind !== "table") return mismatch(node, path, diagnostics, "a table", wordingOf(diagnostics).makeTable);
      const result = {};
      for (const [key, each] of [...node.entries].sort(([a], [b]) => compareStrings(a, b))) {
        const name = key.toLowerCase();
        const at = path ? `${path}.${key}` : key;
        const field = known.get(name);
        if (!field) {
          const guess = nearest(key, [...known.keys()]);
          const remedy = guess ? `Did you mean ${guess}?` : "Remove it, or move it to the section it belongs in.";
          diagnostics.warn(
            each.line,
            `${at} is not a key that ${wordingOf(diagnostics).reader} knows, so it has no effect.`,
            remedy
          );
          continue;
        }
        if (key !== name && node.entries.has(name)) {
          diagnostics.warn(
            each.line,
            `${wordingOf(diagnostics).reader} lets ${name} override ${at}, so it is lost.`,
            `Write it as ${name}.`
          );
        }
        result[name] = overlay(result[name], field.decode(each, at, diagnostics));
      }
      origins.set(result, node);
      return result;
    },
    encode(value) {
      if (!isPlainObject(value)) return void 0;
      const result = {};
      for (const name of [...Object.keys(value), ...alwaysWritten]) {
        const given = value[name] ?? void 0;
        const encoded = (known.get(name) ?? anything).encode(given);
        if (encoded !== void 0) result[name] = encoded;
      }
      return result;
    }
  };
}
function overlay(base, next) {
  if (Array.isArray(base) && Array.isArray(next)) {
    return next.map((item, index) => overlay(base[index], item));
  }
  if (!isPlainObject(base) || !isPlainObject(next)) return next;
  return { ...base, ...mapValues(next, (value, key) => overlay(base[key], value)) };
}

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
    checks: Object.entries(toml.checks ?? {}).filter(([, check2]) => applies(check2)),
    mounts: (toml.mounts ?? []).filter(applies),
    metrics: toml.metrics?.find(applies),
    restart: toml.restart?.findLast(applies),
    vm: vms.findLast(({ processes }) => processes?.includes(group)) ?? vms.find(({ processes }) => !processes?.length || processes.includes(""))
  };
}

// src/targets/fly/api/machine-config.ts
var strings = list(string);
var required = always(string, "");
var AUTOSTOP = /* @__PURE__ */ new Map([
  [false, false],
  [true, true],
  ["off", false],
  ["stop", true],
  ["suspend", "suspend"]
]);
var autostop = {
  ...scalar(
    'true, false, "off", "stop" or "suspend"',
    "Use one of those.",
    (node) => AUTOSTOP.get("value" in node ? node.value : void 0)
  ),
  encode: (value) => AUTOSTOP.get(value) ?? value
};
var PERSIST = ["", "never", "restart", "always"];
var persistence = scalar(
  '"never", "restart" or "always"',
  "Use one of those.",
  (node) => node.kind === "string" ? PERSIST.find((name) => name === node.value.replace(/^none$/, "")) : PERSIST[numberIn(node) ?? -1]
);
var guest = table({
  cpu_kind: string,
  cpus: integer,
  memory_mb: integer,
  max_memory_mb: integer,
  gpus: integer,
  gpu_kind: string,
  host_dedication_id: string,
  persist_rootfs: persistence,
  kernel_args: strings
});
var concurrency = table({ type: string, hard_limit: integer, soft_limit: integer });
var tlsOptions = table({ alpn: strings, versions: strings, default_self_signed: kept(boolean) });
var seconds = kept(
  scalar("a whole number of seconds", "Write digits alone, without quotes.", (node) => {
    const value = numberIn(node) ?? -1;
    return Number.isInteger(value) && value >= 0 && value < 2 ** 32 ? value : void 0;
  })
);
var httpOptions = table({
  compress: kept(boolean),
  response: table({ headers: map(anything), pristine: kept(boolean) }),
  h2_backend: kept(boolean),
  idle_timeout: seconds,
  headers_read_timeout: seconds,
  replay_cache: list(
    table({
      path_prefix: required,
      ttl_seconds: always(integer, 0),
      type: required,
      name: required,
      allow_bypass: boolean
    })
  )
});
var port = table({
  port: kept(integer),
  start_port: kept(integer),
  end_port: kept(integer),
  handlers: strings,
  force_https: boolean,
  tls_options: tlsOptions,
  http_options: httpOptions,
  proxy_proto_options: table({ version: string })
});
var checkTiming = { interval: duration, timeout: duration, grace_period: duration };
var checkRequest = {
  method: kept(string),
  path: kept(string),
  protocol: kept(string),
  tls_skip_verify: kept(boolean),
  tls_server_name: kept(string)
};
var headers = list(table({ name: string, values: strings }));
var check = table({ port: kept(integer), type: kept(string), kind: string, ...checkTiming, ...checkRequest, headers });
var service = table({
  protocol: string,
  internal_port: integer,
  autostop,
  autostart: kept(boolean),
  min_machines_running: kept(integer),
  ports: list(port),
  checks: list(check),
  concurrency,
  force_instance_key: always(string, null),
  force_instance_description: kept(string)
});
var staticEntry = table({
  guest_path: required,
  url_prefix: required,
  tigris_bucket: required,
  index_document: required
});
var metrics = table({ port: integer, path: string, https: boolean });
var file = table({
  guest_path: string,
  raw_value: kept(string),
  secret_name: kept(string),
  image_config: kept(string),
  mode: integer,
  // Only in a `machine_config` file; it is read into `raw_value`.
  local_path: string
});
var restart = table({ policy: string, max_retries: integer });
var stopConfig = table({ timeout: duration, signal: kept(string) });
var processFields = {
  exec: strings,
  entrypoint: strings,
  cmd: strings,
  user: string,
  env: map(string),
  secrets: list(table({ env_var: required, name: required })),
  env_from: list(table({ env_var: required, field_ref: required }))
};
var container = table({
  name: required,
  image: required,
  ...processFields,
  files: list(file),
  restart,
  stop: stopConfig,
  depends_on: list(table({ name: required, condition: required })),
  healthchecks: list(
    table({
      name: required,
      interval: integer,
      grace_period: integer,
      success_threshold: integer,
      failure_threshold: integer,
      timeout: integer,
      kind: string,
      unhealthy: string,
      http: table({
        port: always(integer, 0),
        method: string,
        path: string,
        headers,
        scheme: string,
        tls_skip_verify: kept(boolean),
        tls_server_name: string
      }),
      tcp: table({ port: always(integer, 0) }),
      exec: table({ command: strings })
    })
  ),
  mounts: list(table({ name: required, path: required }))
});
var mount = table({
  volume: string,
  name: string,
  path: string,
  size_gb: integer,
  encrypted: boolean,
  extend_threshold_percent: integer,
  add_size_gb: integer,
  size_gb_limit: integer
});
var machineConfig = table({
  image: string,
  env: map(string),
  init: always(
    table({
      exec: strings,
      entrypoint: strings,
      cmd: strings,
      tty: boolean,
      swap_size_mb: kept(integer),
      kernel_args: strings
    }),
    {}
  ),
  guest,
  metadata: map(string),
  mounts: list(mount),
  services: list(service),
  metrics,
  checks: map(check),
  statics: list(staticEntry),
  files: list(file),
  schedule: string,
  auto_destroy: boolean,
  restart,
  dns: table({
    skip_registration: boolean,
    nameservers: strings,
    searches: strings,
    options: list(table({ name: string, value: string })),
    dns_forward_rules: list(table({ basename: string, addr: string })),
    hostname: string,
    hostname_fqdn: string
  }),
  processes: list(table({ ...processFields, ignore_app_secrets: boolean })),
  standbys: strings,
  stop_config: stopConfig,
  containers: list(container),
  volumes: list(
    table({ name: required, temp_dir: table({ storage_type: required, size_mb: integer }), image: string })
  ),
  rootfs: table({ persist: persistence, size_gb: integer }),
  cache_drive: table({ size_mb: integer }),
  spot: table({ max_price_fraction: float }),
  size: string,
  disable_machine_autostart: kept(boolean)
});
var OWN_IMAGE = ".";
var encodeConfig = (config) => machineConfig.encode(config) ?? {};
function checkCount({ checks = {}, services = [] }) {
  return Object.keys(checks).length + services.flatMap((each) => each.checks ?? []).length;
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

// src/targets/fly/config/fly-toml/translate.ts
var RELEASE_GROUP = "fly_app_release_command";
var RESTART_POLICIES = /* @__PURE__ */ new Map([
  ["always", "always"],
  ["on-failure", "on-failure"],
  ["never", "no"]
]);
function groupConfig(app, group, existing = {}) {
  const { toml } = app;
  const { httpService, services, checks, mounts, metrics: metrics2, restart: restart2, vm } = sectionsOf(toml, group);
  const start = startingConfig(app, existing);
  const shared = sharedFields(app, group);
  const command = toml.processes?.[group];
  const { port: port2, path, https } = metrics2 ?? {};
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
      checks.map(([name, { processes: _, ...check2 }]) => [
        name,
        { ...checkOf(check2), method: check2.method?.toUpperCase(), port: check2.port ?? httpService?.internal_port ?? 0 }
      ])
    ),
    mounts: mounts.map(mountOf),
    metrics: (port2 ?? path ?? https) === void 0 ? void 0 : { port: port2, path, https },
    statics: toml.statics,
    restart: restart2 && { policy: RESTART_POLICIES.get(restart2.policy ?? ""), max_retries: restart2.retries }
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
function expandHttpService(service2) {
  const { force_https, http_options, tls_options } = service2;
  return {
    ...service2,
    protocol: "tcp",
    http_checks: service2.checks,
    ports: [
      { port: 80, handlers: ["http"], force_https, http_options },
      { port: 443, handlers: ["http", "tls"], http_options, tls_options }
    ]
  };
}
function serviceOf(service2) {
  return {
    protocol: service2.protocol,
    internal_port: service2.internal_port,
    autostop: service2.auto_stop_machines,
    autostart: service2.auto_start_machines,
    min_machines_running: service2.min_machines_running,
    ports: service2.ports,
    concurrency: service2.concurrency,
    checks: [
      ...(service2.tcp_checks ?? []).map((check2) => ({ type: "tcp", ...check2 })),
      ...(service2.http_checks ?? []).map((check2) => ({ type: "http", ...checkOf(check2) }))
    ]
  };
}
function checkOf({ headers: headers2 = {}, ...check2 }) {
  const sorted = Object.entries(headers2).sort(([a], [b]) => compareStrings(a, b));
  return { ...check2, headers: sorted.map(([name, value]) => ({ name, values: [value] })) };
}
function mountOf(mount2) {
  return {
    name: mount2.source,
    path: mount2.destination,
    extend_threshold_percent: mount2.auto_extend_size_threshold,
    add_size_gb: volumeGb(mount2.auto_extend_size_increment ?? ""),
    size_gb_limit: volumeGb(mount2.auto_extend_size_limit ?? "")
  };
}

export {
  lineOf,
  mismatch,
  numberIn,
  string,
  boolean,
  float,
  integer,
  anything,
  duration,
  list,
  map,
  table,
  SIZE_PRESETS,
  DEFAULT_GUEST,
  guestProblem,
  memoryMb,
  volumeGb,
  groupNames,
  defaultGroup,
  sectionsOf,
  splitCommand,
  autostop,
  guest,
  concurrency,
  tlsOptions,
  httpOptions,
  port,
  checkTiming,
  checkRequest,
  staticEntry,
  metrics,
  machineConfig,
  OWN_IMAGE,
  encodeConfig,
  checkCount,
  RELEASE_GROUP,
  RESTART_POLICIES,
  groupConfig,
  releaseConfig,
  ownContainer,
  guestOf
};
