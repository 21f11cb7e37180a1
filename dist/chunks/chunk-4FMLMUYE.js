import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isFlyplanKey
} from "./chunk-OSV6LMWZ.js";
import {
  DEFAULT_GUEST
} from "./chunk-KK6HMABV.js";
import {
  OWN_IMAGE,
  encodeConfig
} from "./chunk-E2ZOGB4L.js";
import {
  flatten
} from "./chunk-ZYARQPVI.js";
import {
  compareStrings,
  filterKeys,
  mapValues,
  shortHash
} from "./chunk-WE6I5H4S.js";

// src/targets/fly/machines/plan/normalize.ts
var BOOKKEEPING = /^(fly_(release_id|release_version|flyctl_\w+|builder_id|previous_alloc|bluegreen_deployment_tag|platform_version|process_group)|process_group|fly-managed-postgres)$/;
var isOwnLabel = (key) => !BOOKKEEPING.test(key) && !isFlyplanKey(key);
function swapOwnImage(config, from, to) {
  if (!config.containers && !config.files) return config;
  const inFiles = (files) => files?.map((file) => from && file.image_config === from ? { ...file, image_config: to } : file);
  return {
    ...config,
    files: inFiles(config.files),
    containers: config.containers?.map((each) => ({
      ...each,
      image: each.image === from ? to : each.image,
      files: inFiles(each.files)
    }))
  };
}
var abstractConfig = ({ config }) => swapOwnImage(config, config.image, OWN_IMAGE);
function keyed(items, key, change = (item) => item) {
  return Object.fromEntries((items ?? []).map((item) => [String(item[key]), { ...change(item), [key]: void 0 }]));
}
var check = (each) => ({ ...each, headers: keyed(each.headers, "name") });
function service({ protocol, internal_port, autostart, concurrency = {}, ports, checks, ...rest }) {
  return {
    ...rest,
    protocol: protocol ?? "tcp",
    internal_port: internal_port ?? 8080,
    autostart: autostart === false ? false : void 0,
    autostop: rest.autostop || void 0,
    min_machines_running: rest.min_machines_running || void 0,
    concurrency: {
      ...concurrency,
      type: concurrency.type === "connections" ? void 0 : concurrency.type,
      soft_limit: concurrency.soft_limit === 20 ? void 0 : concurrency.soft_limit
    },
    ports: ports?.map((port) => ({ ...port, handlers: port.handlers?.toSorted(compareStrings) })),
    checks: checks?.map(check)
  };
}
function normalizeConfig(raw) {
  const config = encodeConfig(swapOwnImage(raw, raw.image, OWN_IMAGE));
  const { policy = "on-failure", max_retries = 10 } = config.restart ?? {};
  const onFailure = max_retries === 10 ? void 0 : { policy, max_retries };
  const restart = policy === "on-failure" ? onFailure : { policy };
  return {
    ...config,
    image: void 0,
    guest: config.guest ?? DEFAULT_GUEST,
    env: filterKeys(config.env ?? {}, (name) => name !== "FLY_STANDBY_FOR"),
    metadata: filterKeys(config.metadata ?? {}, isOwnLabel),
    restart,
    services: config.services?.map(service),
    checks: mapValues(config.checks ?? {}, check),
    statics: config.statics?.map((entry) => mapValues(entry, (value) => value || void 0)),
    files: keyed(config.files, "guest_path"),
    // A volume's id changes when Fly moves it, and its size when it extends itself.
    mounts: config.mounts?.map(({ volume: _id, size_gb: _size, encrypted: _encrypted, ...mount }) => mount),
    containers: keyed(config.containers, "name", (each) => ({
      ...each,
      files: keyed(each.files, "guest_path"),
      depends_on: keyed(each.depends_on, "name")
    }))
  };
}
var SECTIONS = [
  "env",
  "init",
  "guest",
  "services",
  "checks",
  "mounts",
  "files",
  "restart",
  "stop_config",
  "containers"
];
function sectionOf(path, inputPaths) {
  const top = /^\w*/.exec(path)?.[0] ?? "";
  if (inputPaths.has(path)) return "inputs";
  return top === "image" || SECTIONS.includes(top) ? top : "other";
}
var envPaths = (names = []) => new Set(flatten({ env: Object.fromEntries(names.map((name) => [name, ""])) }).keys());
function sectionHashes(config, image, inputs) {
  const inputPaths = envPaths(inputs);
  const sections = {};
  for (const [path, value] of flatten({ ...normalizeConfig(config), image, standbys: void 0 })) {
    ;
    (sections[sectionOf(path, inputPaths)] ??= {})[path] = value;
  }
  return mapValues(sections, (fields) => shortHash(fields));
}
var liveHashes = (machine, inputs) => sectionHashes(machine.config, machine.image_ref?.digest ?? machine.config.image, inputs);

export {
  isOwnLabel,
  swapOwnImage,
  abstractConfig,
  normalizeConfig,
  sectionOf,
  envPaths,
  sectionHashes,
  liveHashes
};
