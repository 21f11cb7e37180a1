import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MONTHLY,
  machinePrice,
  sum
} from "./chunk-SPS3QAYJ.js";
import {
  newVolume,
  poolsOf
} from "./chunk-V6PSI2FW.js";
import {
  SIZE_PRESETS,
  groupNames
} from "./chunk-KK6HMABV.js";

// src/targets/fly/preview/app-spec.ts
function pointAtPreviews(spec, env, hosts) {
  const { groups, machines = [], image, postDeploy } = spec;
  if (groups) {
    const { toml, files, base, containers } = groups.config;
    toml.env = { ...toml.env, ...env };
    for (const [key, part] of Object.entries(toml))
      if (typeof part === "object" && key !== "build" && key !== "files") hosts.inPlace(part, key);
    hosts.inPlace({ base, containers }, "");
    for (const each of [{ files }, base, ...base?.containers ?? [], ...containers ?? []]) hosts.inFiles(each?.files);
  }
  for (const { key, config } of machines) {
    config.env = { ...config.env, ...env };
    hosts.inPlace(config, `machines.${key}`);
    for (const each of [config, ...config.containers ?? []]) hosts.inFiles(each.files);
  }
  if (image?.kind === "build") hosts.inPlace(image.args, "build.args");
  hosts.inPlace(postDeploy, "post_deploy");
}
function addEnv({ groups, machines = [] }, env) {
  for (const holder of [groups?.config.toml, ...machines.map(({ config }) => config)])
    if (holder) holder.env = { ...env, ...holder.env };
}
var servesHttp = ({ ports = [] }) => ports?.some(({ handlers }) => handlers?.includes("http")) ?? false;
function sleepWhenIdle({ groups, machines = [] }) {
  const { http_service: http, services = [] } = groups?.config.toml ?? {};
  for (const service of [...http ? [http] : [], ...services.filter(servesHttp)]) {
    const stop = service.auto_stop_machines || true;
    Object.assign(service, { auto_stop_machines: stop, auto_start_machines: true, min_machines_running: 0 });
  }
  for (const service of machines.flatMap(({ config }) => config.services ?? []).filter(servesHttp))
    Object.assign(service, { autostop: service.autostop || true, autostart: true, min_machines_running: 0 });
}
function shrink(spec, size) {
  const { groups, machines = [], location } = spec;
  if (groups) {
    const { toml } = groups.config;
    toml.host_dedication_id = void 0;
    toml.vm = size ? [{ size }] : toml.vm?.map((vm) => Object.assign(vm, { host_dedication_id: void 0 }));
    const regionOf = ({ counts }) => typeof counts === "number" ? [] : Object.keys(counts);
    toml.primary_region ||= Object.values(spec.scale ?? {}).flatMap(regionOf).find((region) => region !== "all");
    spec.scale = Object.fromEntries(groupNames(toml).map((group) => [group, { counts: 1, location }]));
  }
  for (const { config } of machines) {
    const guest = SIZE_PRESETS.get(size ?? "") ?? config.guest;
    config.guest = guest && { ...guest, host_dedication_id: void 0 };
    config.standbys = void 0;
  }
}
function monthlyPrice(spec) {
  const home = spec.groups?.config.toml.primary_region?.toLowerCase() ?? "";
  const pools = poolsOf(spec);
  const mounted = pools.flatMap(({ volume }) => volume ?? []);
  const unmounted = (spec.volumes ?? []).filter(({ name }) => !mounted.some((volume) => volume.name === name));
  return sum([
    ...pools.map((pool) => machinePrice({ config: pool.config(), region: pool.single?.region ?? home })),
    ...[...mounted, ...unmounted.map(({ name }) => newVolume(spec, name))].map(
      ({ size_gb }) => size_gb * MONTHLY.volumeGb
    )
  ]);
}

export {
  pointAtPreviews,
  addEnv,
  sleepWhenIdle,
  shrink,
  monthlyPrice
};
