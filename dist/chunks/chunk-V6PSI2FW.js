import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ledgerOf,
  metadataOf
} from "./chunk-OSV6LMWZ.js";
import {
  isGone
} from "./chunk-56XNRMDD.js";
import {
  isNamed
} from "./chunk-TMGHA22R.js";
import {
  DEFAULT_GUEST,
  defaultGroup,
  groupConfig,
  groupNames,
  sectionsOf,
  volumeGb
} from "./chunk-KK6HMABV.js";
import {
  encodeConfig,
  lineOf,
  machineConfig
} from "./chunk-E2ZOGB4L.js";
import {
  filterKeys
} from "./chunk-WE6I5H4S.js";

// src/targets/fly/machines/plan/pools.ts
var groupIn = (key) => /^group\/(.+)/.exec(key)?.[1];
var titleOf = (key) => key.replace("/", " ");
function locationOfPool({ groups, location }, pool, key) {
  if (pool?.single) return pool.single.location;
  return groups ? { file: groups.config.file, line: lineOf(groups.config.toml, key) } : location;
}
function poolsOf(spec) {
  const { groups, machines = [] } = spec;
  return [
    ...groups ? groupNames(groups.config.toml).map((group) => groupPool(spec, groups.config, groups.image, group)) : [],
    ...machines.map((single) => singlePool(spec, single))
  ];
}
function newVolume({ volumes }, name, mount = {}) {
  return {
    name,
    size_gb: volumeGb(mount.initial_size ?? "") ?? 1,
    encrypted: true,
    snapshot_retention: mount.snapshot_retention,
    auto_backup_enabled: mount.scheduled_snapshots,
    ...volumes?.find((each) => each.name === name)?.settings
  };
}
function singlePool(spec, single) {
  const mounted = mountedName(single);
  return {
    key: `machine/${single.key}`,
    single,
    image: single.image,
    config: (existing = {}) => encodeConfig({
      // What the manifest has no word for is kept, since an update replaces the whole config.
      ...filterKeys(existing, (field) => !(field in machineConfig.fields)),
      ...single.config,
      guest: single.config.guest ?? { ...DEFAULT_GUEST, ...existing.guest }
    }),
    volume: mounted === void 0 ? void 0 : newVolume(spec, mounted)
  };
}
function groupPool(spec, app, image, group) {
  const [mount] = sectionsOf(app.toml, group).mounts;
  const { host_dedication_id } = app.toml;
  return {
    key: `group/${group}`,
    group,
    scale: spec.scale?.[group],
    image,
    config(existing) {
      const config = groupConfig(app, group, existing);
      return {
        ...config,
        guest: { ...DEFAULT_GUEST, ...config.guest, ...host_dedication_id && { host_dedication_id } },
        standbys: config.services?.length ? void 0 : config.standbys
      };
    },
    volume: mount && newVolume(spec, mount.source ?? "", mount)
  };
}
var CONSOLE_GROUP = "fly_app_console";
var PASSING_GROUPS = ["fly_app_release_command", CONSOLE_GROUP, "fly_app_test_machine_command"];
var groupOf = ({ config: { metadata } }) => metadata?.fly_process_group || metadata?.process_group;
var keyOf = (single) => single && `machine/${single.key}`;
var mountedName = ({ config }) => config.mounts?.[0]?.name;
function poolKeyOf(machine, spec) {
  if (isGone(machine)) return void 0;
  const { key } = metadataOf(machine);
  if (["temporary", "release", "task", "mark"].includes(key ?? "")) return void 0;
  const named = spec.machines?.find(({ name }) => name === machine.name);
  if (key?.startsWith("machine/")) return keyOf(named) ?? key;
  const { metadata } = machine.config;
  if (metadata?.fly_platform_version !== "v2") return keyOf(named);
  if (metadata.fly_canary === "true") return void 0;
  if (!spec.groups) return keyOf(named) ?? key;
  const group = groupOf(machine) ?? defaultGroup(spec.groups.config.toml);
  return PASSING_GROUPS.includes(group) ? void 0 : `group/${group}`;
}
var managedMachines = (machines, spec) => machines.filter((machine) => poolKeyOf(machine, spec) !== void 0);
function onAppImage(machines, spec) {
  const managed = managedMachines(machines, spec);
  const released = ledgerOf(managed).releases.map(({ image }) => image);
  const singles = new Map(spec.machines?.map((single) => [keyOf(single), single]));
  return managed.filter((machine) => {
    const key = poolKeyOf(machine, spec) ?? "";
    const single = singles.get(key);
    if (single) return single.image === spec.image;
    return groupIn(key) !== void 0 || released.some((image) => isNamed(machine, image));
  });
}

export {
  groupIn,
  titleOf,
  locationOfPool,
  poolsOf,
  newVolume,
  CONSOLE_GROUP,
  groupOf,
  mountedName,
  poolKeyOf,
  managedMachines,
  onAppImage
};
