import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  concealNew,
  isDeclaredPrivate,
  isPrivate,
  planImage,
  planMachines,
  unlistedHolders,
  withReplacementFlagged
} from "./chunk-VUTMG4QP.js";
import {
  normalizeConfig,
  spansAllRegions
} from "./chunk-OX3ENGUY.js";
import "./chunk-43HNC54E.js";
import {
  appCreation,
  planAppItself
} from "./chunk-NFBH4J2W.js";
import "./chunk-2WYGHAHQ.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-YLIZFAX7.js";
import "./chunk-IANPO5CC.js";
import {
  DELETION,
  RESOURCE_KINDS,
  joinParts,
  newlyRemoved
} from "./chunk-ABIXIVMX.js";
import {
  EFFECTS,
  addressIn,
  changeTo,
  risksOf,
  volumeCreation,
  wantedOf,
  writtenHashes
} from "./chunk-UD3AZV2V.js";
import "./chunk-IX6XUQQQ.js";
import {
  AppReader,
  mountedName,
  poolKeyOf,
  poolsOf,
  readRegions,
  titleOf
} from "./chunk-7TN5LVBG.js";
import {
  MachinesApi
} from "./chunk-BJGJIXZP.js";
import "./chunk-6EO2ENCB.js";
import {
  FlyError,
  flyClient,
  tolerate
} from "./chunk-PCWA2CMI.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-5R5VVYYX.js";
import "./chunk-7MCCO63U.js";
import "./chunk-CNNKT3ZX.js";
import "./chunk-VM7SPJEX.js";
import "./chunk-WA5YYUR7.js";
import "./chunk-O2BHJ2MO.js";
import {
  diffFields
} from "./chunk-HBDLUKYK.js";
import {
  joinPlans
} from "./chunk-3ODF2RLY.js";
import "./chunk-25XNGLQY.js";
import "./chunk-T7IRQTXQ.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-6MK53SPR.js";
import "./chunk-PB3HOHRF.js";
import "./chunk-FGAPQTTP.js";
import "./chunk-TG2HIVHP.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-KPXRUV7I.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-E5UZK2QP.js";
import {
  ConfigError
} from "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/machines/plan/offline.ts
function planMachinesOffline(base, head, isPrivate2) {
  const before = base ? poolsOf(base) : [];
  const after = poolsOf(head);
  const departed = before.filter(({ key }) => !after.some((pool) => pool.key === key));
  const about = ({ key }) => ({
    unit: head.name,
    address: addressIn(head.name, key),
    title: titleOf(key),
    count: 1
  });
  const knownVolumes = [...before.map(({ volume }) => volume?.name), ...(base?.volumes ?? []).map(({ name }) => name)];
  const changes = [];
  for (const pool of after) {
    const old = before.find(({ key }) => key === pool.key) ?? takeRenamed(pool, departed);
    const oldConfig = old?.config();
    const config = pool.config(oldConfig);
    const differences = diffFields(old && declarationOf(old, old.config()), declarationOf(pool, config)).filter((field) => !isLeftAsLive(field, pool)).map((field) => concealNew(old ? withReplacementFlagged(field) : field, head.perRunEnv));
    if (differences.length === 0) continue;
    if (pool.volume && needsNewVolume(old, pool, head)) {
      const takesAnothersPlace = old?.volume !== void 0 || knownVolumes.includes(pool.volume.name);
      changes.push(volumeCreation(head.name, pool.volume, pool.single?.region, takesAnothersPlace));
    }
    const losesMachines = old?.scale && pool.scale && hasMoreSomewhere(old.scale.counts, pool.scale.counts, head);
    const fields = differences.filter(({ path }) => !losesMachines || !isCount(path));
    const { risks, notes } = risksOf({ configs: oldConfig ? [oldConfig] : [], isPrivate: isPrivate2 }, config, oldConfig);
    if (fields.length > 0)
      changes.push({ ...about(pool), ...effectOf(old, fields), fields, ...risks.length > 0 && { risks, notes } });
    if (losesMachines)
      changes.push({ ...about(pool), ...EFFECTS.destroy, fields: differences.filter(({ path }) => isCount(path)) });
  }
  return [...changes, ...departed.map((pool) => ({ ...about(pool), ...EFFECTS.destroy, fields: [] }))];
}
function takeRenamed({ volume }, departed) {
  const index = volume ? departed.findIndex((pool) => pool.volume?.name === volume.name) : -1;
  return index < 0 ? void 0 : departed.splice(index, 1)[0];
}
var declarationOf = ({ image, single, scale }, config) => ({
  ...normalizeConfig(config),
  image: image.kind === "ref" ? image.ref : "built from the repository",
  name: single?.name,
  region: single?.region,
  scale: scale?.counts
});
var isCount = (path) => /^scale\b/.test(path);
function isLeftAsLive({ path, after }, { scale }) {
  if (after !== void 0) return false;
  return isCount(path) ? scale === void 0 : path === "name" || path === "region";
}
function effectOf(old, fields) {
  if (!old) return EFFECTS.create;
  if (fields.some((field) => field.forces_replacement)) return EFFECTS.replace;
  return fields.every(({ path }) => isCount(path)) ? EFFECTS.check : EFFECTS.update;
}
function needsNewVolume(old, pool, spec) {
  if (!old || old.volume?.name !== pool.volume?.name) return true;
  if (pool.single) return (pool.single.region ?? old.single?.region) !== old.single?.region;
  return pool.scale !== void 0 && hasMoreSomewhere(pool.scale.counts, old.scale?.counts ?? 1, spec);
}
function hasMoreSomewhere(these, those, { groups }) {
  const home = groups?.config.toml.primary_region?.toLowerCase() ?? "";
  const byRegion = (counts) => typeof counts === "number" ? { [home]: counts } : counts;
  const countIn = (counts, region) => counts[region] ?? counts.all ?? 0;
  const regions = Object.keys({ ...byRegion(these), ...byRegion(those) });
  return regions.some((region) => countIn(byRegion(these), region) > countIn(byRegion(those), region));
}

// src/targets/fly/offline.ts
function planAppOffline(base, head) {
  const machines = planMachinesOffline(base, head, isDeclaredPrivate(base, head));
  const removals = RESOURCE_KINDS.flatMap(
    (kind) => newlyRemoved(base?.remove[kind.key], head.remove[kind.key]).map((entry) => changeTo(head, kind, entry, DELETION))
  );
  return [
    ...base ? [] : [appCreation(head.name, head.org)],
    ...machines.filter(({ action }) => action !== "delete"),
    ...RESOURCE_KINDS.flatMap((kind) => kind.planOffline(base, head)),
    ...machines.filter(({ action }) => action === "delete"),
    ...removals
  ];
}

// src/targets/fly/app-planner.ts
var appPlanner = {
  planOffline: planAppOffline,
  async plan(spec, run, base) {
    try {
      return await planApp(spec, run, base);
    } catch (error) {
      const unknown = unreadable(spec, error);
      return { plan: joinPlans([unknown]), apply: () => Promise.reject(error) };
    }
  }
};
function unreadable({ name }, error) {
  if (!(error instanceof FlyError) || error.status !== 403) throw error;
  const message = `${error.message} It needs a token for ${name} or its organization; or the name belongs to someone else.`;
  return { unknown: [{ unit: name, message }] };
}
async function planApp(spec, run, base) {
  const live = new AppReader(flyClient(run), spec.name);
  const machines = readAndPlanMachines(spec, live, run, base);
  const app = { spec, live, run, machines, base: async () => base((await machines).machinePlan.history) };
  const kinds = RESOURCE_KINDS.toSorted((a, b) => Number(a.isUsedByMachines) - Number(b.isUsedByMachines));
  const planning = [planAppItself(app), ...kinds.map((kind) => kind.plan(wantedOf(kind, spec), app))];
  const [{ input, machinePlan, images }, ...parts] = await Promise.all([
    machines,
    ...planning.map(
      (part) => part.catch((error) => ({ steps: [], ...unreadable(spec, error) }))
    )
  ]);
  const { steps, errors, ...resources } = joinParts(parts);
  if (machinePlan.errors.length + errors.length > 0) throw new ConfigError([...machinePlan.errors, ...errors]);
  const changesIn = (...phases) => ({
    changes: phases.flatMap((phase) => steps.filter((step) => step.phase === phase).flatMap(({ changes }) => changes))
  });
  const inputs = parts.reduce((all, { forRollout }) => ({ ...all, ...forRollout }), {});
  return {
    plan: joinPlans([changesIn("first", "before"), machinePlan, changesIn("after", "last"), resources, ...images]),
    async apply(approved) {
      const { applyApp } = await import("./rollout-TVXRGDCD.js");
      return applyApp(run, { input, machinePlan, resources: steps, inputs }, approved);
    }
  };
}
async function readAndPlanMachines(spec, live, run, base) {
  const pools = poolsOf(spec);
  const planImageOf = async (image) => {
    const keys = pools.filter((pool) => pool.image === image).map(({ key }) => key);
    const volumes2 = pools.flatMap((pool) => pool.image === image && pool.single && pool.volume?.name || []);
    const isUser = (machine) => {
      const key = poolKeyOf(machine, spec) ?? "";
      if (keys.includes(key)) return true;
      if (key.startsWith("group/")) return image === spec.groups?.image;
      const hasLeft = key !== "" && !pools.some((pool) => pool.key === key);
      return hasLeft && volumes2.includes(mountedName(machine) ?? "");
    };
    const users = live.machines().then((all) => all.filter(isUser));
    return [image, await planImage(run, spec, image, live, users)];
  };
  const [app, listedMachines, volumes, liveSecrets, regions, imagePlans] = await Promise.all([
    live.app(),
    live.machines(),
    pools.some((pool) => pool.volume) ? live.volumes() : [],
    // If any are declared, the secrets' own plan reports a refusal.
    live.secrets().catch(tolerate("denied")),
    Object.values(spec.scale ?? {}).some(spansAllRegions) ? readRegions(run) : void 0,
    Promise.all([...new Set(pools.map((pool) => pool.image))].map(planImageOf))
  ]);
  const api = new MachinesApi(live.client, spec.name);
  const machines = [...listedMachines, ...await unlistedHolders(api, listedMachines, volumes)];
  let input = {
    spec,
    machines,
    volumes,
    regions,
    images: new Map(imagePlans.map(([image, planned]) => [image, planned.image])),
    secrets: writtenHashes(spec, liveSecrets ?? [], machines),
    liveSecrets,
    neverRan: !app || app.status === "pending",
    drift: run.mode === "drift"
  };
  let machinePlan = planMachines(input);
  if (machinePlan.steps.length + machinePlan.errors.length > 0) {
    const launches = machinePlan.steps.filter((step) => "launch" in step);
    const needsPast = machinePlan.errors.length > 0 || launches.some(({ pool }) => pool.volume ?? pool.single);
    const differs = machinePlan.steps.some(
      (step) => "machine" in step ? step.fields.length > 0 || !step.machine.reachable : step.pool.scale
    );
    const opensPort = machinePlan.steps.some(({ risks }) => risks?.includes("exposes"));
    const [allRegions, baseSpec, destroyed, staysPrivate] = await Promise.all([
      launches.length > 0 ? readRegions(run) : regions,
      differs && machines.length > 0 ? base(machinePlan.history) : void 0,
      app && needsPast ? api.listDestroyed() : void 0,
      opensPort ? isPrivate(spec, live) : void 0
    ]);
    input = { ...input, regions: allRegions, base: baseSpec, destroyed, isPrivate: staysPrivate };
    machinePlan = planMachines(input);
  }
  return { input, machinePlan, images: imagePlans.map(([, each]) => each) };
}
export {
  appPlanner
};
