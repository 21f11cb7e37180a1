import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  formatDuration,
  parseDuration
} from "./chunk-KQQ6LH2M.js";
import {
  nearest
} from "./chunk-UQM4QJTU.js";
import {
  compareStrings,
  isPlainObject,
  mapValues
} from "./chunk-WE6I5H4S.js";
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
function copyOf(table2, changes) {
  const copy = { ...table2, ...changes };
  const origin = origins.get(table2);
  if (origin) origins.set(copy, origin);
  return copy;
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
  overlay,
  copyOf,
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
  checkCount
};
