import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  concealNew,
  isDeclaredPrivate,
  isPrivate,
  planMachines,
  unlistedHolders,
  withReplacementFlagged
} from "./chunk-7TRVPRGM.js";
import {
  spansAllRegions
} from "./chunk-P34JSG67.js";
import {
  planImage
} from "./chunk-DP32EZG2.js";
import {
  RESOURCE_KINDS,
  appCreation,
  planAppItself
} from "./chunk-ODCYQIFD.js";
import "./chunk-ROSNV5KO.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-ZDXDXOS7.js";
import {
  DELETION,
  joinParts,
  newlyRemoved
} from "./chunk-TGS4MIMA.js";
import {
  EFFECTS,
  addressIn,
  changeTo,
  risksOf,
  volumeCreation,
  wantedOf,
  writtenHashes
} from "./chunk-SPS3QAYJ.js";
import "./chunk-ZG7GT5GQ.js";
import "./chunk-U7QS7534.js";
import {
  lastActive
} from "./chunk-VLDMXUIZ.js";
import "./chunk-LOPVVE7D.js";
import {
  groupOf,
  managedMachines,
  mountedName,
  poolKeyOf,
  poolsOf,
  titleOf
} from "./chunk-V6PSI2FW.js";
import "./chunk-XXHHYFSW.js";
import "./chunk-HDCIKRHI.js";
import {
  groupsIn
} from "./chunk-GMDLHOSK.js";
import {
  normalizeConfig
} from "./chunk-4FMLMUYE.js";
import {
  listReleases
} from "./chunk-4JAR2GCL.js";
import "./chunk-UQ6U6H5I.js";
import {
  historyOf,
  latestOf,
  metadataOf
} from "./chunk-OSV6LMWZ.js";
import {
  AppReader,
  readRegions
} from "./chunk-3JHWZ4WQ.js";
import {
  MachinesApi
} from "./chunk-PLL7K7EP.js";
import {
  isGone,
  isHostOk
} from "./chunk-56XNRMDD.js";
import "./chunk-TMGHA22R.js";
import "./chunk-JBNYNOOD.js";
import {
  FlyError,
  flyClient,
  tolerate
} from "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import {
  copyOf
} from "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import {
  diffFields
} from "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import {
  joinPlans
} from "./chunk-IV5P3R2S.js";
import "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-TBTQIS2O.js";
import "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  ConfigError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/machines/emptied.ts
async function emptiedGroups(empty, { managed, destroyed, volumes, live }) {
  const recorded = latestOf(managed, "groups");
  if (recorded && !empty.some(({ group = "" }) => recorded.includes(group))) return [];
  const [release] = await listReleases(live, 1) ?? [];
  const isSettled = release === void 0 || release.status === "complete";
  const wasEmptied = ({ group = "", volume }) => {
    const former = destroyed.filter((machine) => groupOf(machine) === group);
    const newest = lastActive(former);
    const hasLostVolume = volumes.some((each) => each.name === volume?.name && !isHostOk(each));
    if (hasLostVolume || newest?.reachable === false) return false;
    const last = newest && metadataOf(newest);
    if (last?.retiring || last?.pending) return false;
    if (recorded) return recorded.includes(group) && (last !== void 0 || isSettled);
    if (last?.groups) return last.groups.includes(group);
    return release !== void 0 && isSettled && groupsIn(release.configDefinition).includes(group);
  };
  return empty.filter(wasEmptied).map(({ key }) => key);
}

// src/targets/fly/machines/plan/offline.ts
function planMachinesOffline(base, head, isPrivate2) {
  const before = base ? poolsOf(base) : [];
  const after = poolsOf(head);
  const departed = before.filter(({ key }) => !after.some((pool) => pool.key === key));
  const changes = after.flatMap((pool) => {
    const oldPool = before.find(({ key }) => key === pool.key) ?? takeRenamed(pool, departed);
    const old = base && oldPool && { pool: oldPool, config: oldPool.config(), counts: countsOf(oldPool, base) };
    const counts = old && !pool.scale && !pool.single?.region ? old.counts : countsOf(pool, head);
    const next = { pool, config: pool.config(old?.config), counts };
    return [...newVolumes(old, next, base, head), ...poolChanges(old, next, head, isPrivate2)];
  });
  return [...changes, ...departed.map((pool) => ({ ...about(head, pool), ...EFFECTS.destroy, fields: [] }))];
}
var about = ({ name }, { key }) => ({
  unit: name,
  address: addressIn(name, key),
  title: titleOf(key),
  count: 1
});
function poolChanges(old, next, head, isPrivate2) {
  const fields = diffFields(old && definitionOf(old), definitionOf(next)).filter(({ path, after }) => after !== void 0 || path !== "name" && path !== "region").map((field) => concealNew(old ? withReplacementFlagged(field) : field, head.perRunEnv));
  const counts = next.pool.scale ? countFields(old, next) : [];
  const fewer = counts.filter(({ before, after }) => Number(after) < Number(before));
  const more = counts.filter((field) => !fewer.includes(field));
  const changes = [];
  if (fields.length + more.length > 0) {
    const running = old && hasMachines(old) ? old.config : void 0;
    const exposure = { configs: running ? [running] : [], isPrivate: isPrivate2 || !hasMachines(next) };
    const { risks, notes } = risksOf(exposure, next.config, running);
    changes.push({
      ...about(head, next.pool),
      ...effectOf(old, fields),
      fields: [...fields, ...more],
      ...risks.length > 0 && { risks, notes }
    });
  }
  if (fewer.length > 0) changes.push({ ...about(head, next.pool), ...EFFECTS.destroy, fields: fewer });
  return changes;
}
function takeRenamed({ volume }, departed) {
  const index = volume ? departed.findIndex((pool) => pool.volume?.name === volume.name) : -1;
  return index < 0 ? void 0 : departed.splice(index, 1)[0];
}
var definitionOf = ({ pool: { image, single }, config }) => ({
  ...normalizeConfig(config),
  image: image.kind === "ref" ? image.ref : "built from the repository",
  name: single?.name,
  region: single?.region
});
function effectOf(old, fields) {
  if (!old) return EFFECTS.create;
  if (fields.some((field) => field.forces_replacement)) return EFFECTS.replace;
  return fields.length > 0 ? EFFECTS.update : EFFECTS.check;
}
function countsOf({ scale, single, volume }, { groups }) {
  const home = single?.region ?? groups?.config.toml.primary_region?.toLowerCase() ?? "primary";
  const counts = scale?.counts ?? (single || volume ? 1 : 2);
  return typeof counts === "number" ? { [home]: counts } : counts;
}
var hasMachines = ({ counts }) => Object.values(counts).some((count) => count > 0);
function countFields(old, next) {
  const countIn = ({ all = 0, ...named }, region) => named[region] ?? all;
  return Object.keys({ ...old?.counts, ...next.counts }).map((region) => ({
    path: `scale.${region}`,
    before: countIn(old?.counts ?? {}, region),
    after: countIn(next.counts, region)
  })).filter(({ before, after }) => before !== after);
}
function newVolumes(old, next, base, head) {
  const { volume, single } = next.pool;
  if (!volume || !hasMachines(next)) return [];
  const keepsName = old?.pool.volume?.name === volume.name;
  const growsSomewhere = countFields(old, next).some(({ before, after }) => Number(after) > Number(before));
  if (keepsName && !growsSomewhere) return [];
  const mountedBefore = base !== void 0 && poolsOf(base).some((pool) => pool.volume?.name === volume.name);
  const declaredBefore = base?.volumes?.find(({ name }) => name === volume.name);
  const isWaitingThere = !mountedBefore && Object.keys(next.counts).some((region) => region === declaredBefore?.region);
  if (isWaitingThere) return [];
  const takesAnothersPlace = old?.pool.volume !== void 0 || mountedBefore || declaredBefore !== void 0;
  return [volumeCreation(head.name, volume, single?.region, takesAnothersPlace)];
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
  withValues({ groups, machines, ...spec }, fill) {
    const filled = (holder) => copyOf(holder, { ...holder, env: fill(holder.env ?? {}) });
    return {
      ...spec,
      groups: groups && { ...groups, config: { ...groups.config, toml: filled(groups.config.toml) } },
      machines: machines?.map((machine) => ({ ...machine, config: filled(machine.config) }))
    };
  },
  async plan(spec, run, base) {
    try {
      if (!spec.preview) return await planApp(spec, run, base);
      const { planPreviewApp } = await import("./planner-GGBCXXAM.js");
      return await planPreviewApp(spec, spec.preview, run, (marked) => planApp(marked, run, base));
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
    unusedVolumes: parts.flatMap(({ unusedVolumes = [] }) => unusedVolumes),
    async apply(approved) {
      const { applyApp } = await import("./rollout-RMUOWV53.js");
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
  const managed = managedMachines(machines, spec);
  let input = {
    spec,
    machines,
    volumes,
    regions,
    images: new Map(imagePlans.map(([image, planned]) => [image, planned.image])),
    secrets: writtenHashes(spec, liveSecrets ?? [], machines),
    liveSecrets,
    neverRan: !app || app.status === "pending",
    drift: run.mode === "drift",
    purpose: run.purpose,
    history: historyOf(managed)
  };
  let machinePlan = planMachines(input);
  if (machinePlan.steps.length + machinePlan.errors.length > 0) {
    const launches = machinePlan.steps.filter((step) => "launch" in step);
    const manned = new Set(machinePlan.kept.values());
    const empty = app ? pools.filter(({ group, key }) => group !== void 0 && !manned.has(key)) : [];
    const needsPast = machinePlan.errors.length + empty.length > 0 || launches.some(({ pool }) => pool.volume ?? pool.single);
    const differs = machinePlan.steps.some(
      (step) => "machine" in step ? step.fields.length > 0 || !step.machine.reachable : step.pool.scale
    );
    const opensPort = machinePlan.steps.some(({ risks }) => risks?.includes("exposes"));
    const [allRegions, baseSpec, destroyed, staysPrivate] = await Promise.all([
      launches.length > 0 ? readRegions(run) : regions,
      differs && machines.length + empty.length > 0 ? base(machinePlan.history) : void 0,
      app && needsPast ? api.listDestroyed() : void 0,
      opensPort ? isPrivate(spec, live) : void 0
    ]);
    const past = [...machines.filter(isGone), ...destroyed ?? []];
    const emptied = empty.length > 0 ? await emptiedGroups(empty, { managed, destroyed: past, volumes, live }) : void 0;
    input = { ...input, regions: allRegions, base: baseSpec, destroyed, emptied, isPrivate: staysPrivate };
    machinePlan = planMachines(input);
  }
  return { input, machinePlan, images: imagePlans.map(([, each]) => each) };
}
export {
  appPlanner
};
