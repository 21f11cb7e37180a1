import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  keepInManifest
} from "./chunk-ZDXDXOS7.js";
import {
  isStandby
} from "./chunk-VLDMXUIZ.js";
import {
  metadataOf
} from "./chunk-OSV6LMWZ.js";
import {
  groupBy,
  mapValues
} from "./chunk-WE6I5H4S.js";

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

export {
  busiestRegion,
  spansAllRegions,
  quotasOf,
  countsByRegion
};
