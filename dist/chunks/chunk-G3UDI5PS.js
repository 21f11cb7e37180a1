import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  keepInManifest
} from "./chunk-V5PF6PXY.js";
import {
  isFlyplanKey,
  isStandby,
  metadataOf
} from "./chunk-MGZLRN7B.js";
import {
  DEFAULT_GUEST,
  OWN_IMAGE,
  encodeConfig
} from "./chunk-M6FOLMMY.js";
import {
  flatten
} from "./chunk-FJJ7JI4N.js";
import {
  compareStrings,
  filterKeys,
  groupBy,
  mapValues,
  shortHash
} from "./chunk-PA6TSYUP.js";

// src/targets/fly/machines/plan/match/counts.ts
function busiestRegion(machines) {
  return [...groupBy(machines, ({ region }) => region)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
var spansAllRegions = ({ counts }) => typeof counts === "object" && "all" in counts;
var inRegion = (roles, region) => roles.filter(({ machine }) => machine.region === region);
var regionsOf = (roles, counts) => [
  .../* @__PURE__ */ new Set([...counts.keys(), ...roles.map(({ machine }) => machine.region)])
];
var wasEmptied = ({ key }, { emptied = [] }) => emptied.includes(key);
function quotasOf(pool, roles, input, placement) {
  if (pool.scale) return declaredQuotas(pool, pool.scale, roles, input, placement);
  if (!pool.single) return undeclaredQuotas(pool, roles, wasEmptied(pool, input), placement);
  const { name, region } = pool.single;
  const missingMachine = () => ({
    name,
    region: region ?? placement.withVolumesOf(pool)[0] ?? placement.home(),
    fields: []
  });
  return [{ roles, count: 1, fields: [], missingMachine }];
}
function declaredCounts({ counts }, machines, input, placement) {
  if (typeof counts === "number") {
    const own = input.spec.groups?.config.toml.primary_region ? void 0 : busiestRegion(machines);
    return new Map(counts > 0 ? [[own ?? placement.home(), counts]] : []);
  }
  const { all, ...named } = counts;
  const everywhere = (all === void 0 ? [] : input.regions?.regions ?? []).map(({ code, deprecated }) => {
    const most = deprecated ? machines.filter(({ region }) => region === code).length : Infinity;
    return [code, Math.min(all ?? 0, most)];
  });
  return new Map([...everywhere, ...Object.entries(named)]);
}
function declaredQuotas(pool, scale, roles, input, placement) {
  const machines = roles.map(({ machine }) => machine);
  const wanted = declaredCounts(scale, machines, input, placement);
  const earlier = input.base?.scale?.[pool.group ?? ""];
  const isSettled = machines.length > 0 ? !machines.some((machine) => metadataOf(machine).pending) : wasEmptied(pool, input);
  const inBase = earlier && isSettled ? declaredCounts(earlier, machines, input, placement) : void 0;
  return regionsOf(roles, wanted).map((region) => {
    const present = inRegion(roles, region);
    const count = wanted.get(region) ?? 0;
    const field = { path: `scale.${region}`, before: present.length, after: count };
    const isDrift = inBase !== void 0 && wasScaledByHand(present.length, inBase.get(region) ?? 0, count);
    const fields = [
      isDrift ? { ...field, drift: true, keepSnippet: keepCounts(input, pool, machines) } : field
    ];
    return { roles: present, count, fields, missingMachine: () => ({ region, fields }) };
  });
}
function wasScaledByHand(live, inBase, wanted) {
  return live < Math.min(inBase, wanted) || live > Math.max(inBase, wanted);
}
var countsByRegion = (machines) => mapValues(Object.fromEntries(groupBy(machines, ({ region }) => region)), ({ length }) => length);
function keepCounts({ spec }, { group = "" }, machines) {
  const counts = Object.entries(countsByRegion(machines)).map(([region, count]) => `${region}: ${count}`);
  return keepInManifest(spec, ["scale", group], counts.length > 0 ? `{ ${counts.join(", ")} }` : "0");
}
function undeclaredQuotas(pool, roles, isEmptied, placement) {
  const intended = roles.length === 0 && !isEmptied ? firstCounts(pool, placement) : recordedCounts(roles);
  const established = roles.filter(({ isEstablished }) => isEstablished);
  const staying = established.length === 0 && intended.size === 0 ? roles : established;
  for (const [region, { length }] of groupBy(placement.withNamedVolumesOf(pool), (each) => each))
    intended.set(region, Math.max(intended.get(region) ?? 0, inRegion(staying, region).length + length));
  const counts = Object.fromEntries(intended);
  const hasStandby = !pool.volume && established.length === 0 && !pool.config().services?.length;
  return regionsOf(roles, intended).flatMap((region) => {
    const present = inRegion(roles, region);
    const count = Math.max(intended.get(region) ?? 0, inRegion(staying, region).length);
    if (!hasStandby || intended.get(region) !== 2)
      return [{ roles: present, count, fields: [], missingMachine: () => ({ region, counts, fields: [] }) }];
    return [false, true].map((standby) => ({
      roles: present.filter(({ machine }) => isStandby(machine) === standby),
      count: 1,
      fields: [],
      missingMachine: () => ({ region, standby, counts, fields: [] })
    }));
  });
}
function recordedCounts(roles) {
  const counts = /* @__PURE__ */ new Map();
  for (const { machine } of roles) {
    for (const [region, count] of Object.entries(metadataOf(machine).counts ?? {}))
      counts.set(region, Math.max(counts.get(region) ?? 0, Number(count) || 0));
  }
  return counts;
}
function firstCounts(pool, placement) {
  if (!pool.volume) return /* @__PURE__ */ new Map([[placement.home(), 2]]);
  const regions = placement.withVolumesOf(pool);
  return new Map((regions.length > 0 ? regions : [placement.home()]).map((region) => [region, 1]));
}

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
  busiestRegion,
  spansAllRegions,
  quotasOf,
  countsByRegion,
  isOwnLabel,
  swapOwnImage,
  abstractConfig,
  normalizeConfig,
  sectionOf,
  envPaths,
  sectionHashes,
  liveHashes
};
