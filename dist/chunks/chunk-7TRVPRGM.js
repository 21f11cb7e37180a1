import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  busiestRegion,
  countsByRegion,
  quotasOf
} from "./chunk-P34JSG67.js";
import {
  regionProblems,
  undeclaredSecrets,
  withKeepSnippets
} from "./chunk-ZDXDXOS7.js";
import {
  EFFECTS,
  PUBLIC_TYPES,
  addressIn,
  changesOf,
  costing,
  declaredTypes,
  isPublic,
  isSecretField,
  publicPorts,
  risksOf,
  secretField,
  stepPrice,
  sum,
  typeOf
} from "./chunk-SPS3QAYJ.js";
import {
  canServe,
  isCordoned,
  isHealthy,
  isStandby,
  lastActive,
  lastEventAt,
  oldestFirst,
  stopsWhenIdle,
  volumeOf
} from "./chunk-VLDMXUIZ.js";
import {
  groupIn,
  groupOf,
  locationOfPool,
  managedMachines,
  mountedName,
  poolKeyOf,
  poolsOf,
  titleOf
} from "./chunk-V6PSI2FW.js";
import {
  isUnknown,
  runsImage
} from "./chunk-HDCIKRHI.js";
import {
  groupsIn,
  sectionsOfRelease,
  sourceHash
} from "./chunk-GMDLHOSK.js";
import {
  abstractConfig,
  envPaths,
  isOwnLabel,
  liveHashes,
  normalizeConfig,
  sectionHashes,
  sectionOf,
  swapOwnImage
} from "./chunk-4FMLMUYE.js";
import {
  LIST_LAG,
  historyOf,
  isAdded,
  isFlyplanKey,
  isUnproven,
  latestOf,
  metadataOf,
  roleOf,
  rollbackInForce
} from "./chunk-OSV6LMWZ.js";
import {
  isGone,
  isHostOk
} from "./chunk-56XNRMDD.js";
import {
  digestIn,
  hasDigest,
  isNamed,
  withoutDigest
} from "./chunk-TMGHA22R.js";
import {
  groupMounts
} from "./chunk-JBNYNOOD.js";
import {
  tolerate
} from "./chunk-PYAS4LUP.js";
import {
  DEFAULT_GUEST,
  guestProblem
} from "./chunk-KK6HMABV.js";
import {
  OWN_IMAGE
} from "./chunk-E2ZOGB4L.js";
import {
  diffFields,
  flatten,
  isDrift,
  trustInAdHoc,
  withhold
} from "./chunk-ZYARQPVI.js";
import {
  getOrAdd,
  mapConcurrent,
  once
} from "./chunk-K4HP7OWG.js";
import {
  listOf,
  plural,
  shellWord
} from "./chunk-UQM4QJTU.js";
import {
  compareStrings,
  filterKeys,
  groupBy,
  sameData
} from "./chunk-WE6I5H4S.js";

// src/targets/fly/api/holders.ts
function unlistedHolders(api, listed, volumes) {
  const ids = new Set(listed.map(({ id }) => id));
  const strays = volumes.flatMap(({ attached_machine_id: id, region }) => id && !ids.has(id) ? { id, region } : []);
  return mapConcurrent(strays, 16, async ({ id, region }) => {
    const forgotten = {
      id,
      region,
      name: "",
      state: "destroyed",
      version: "",
      config: {},
      reachable: true,
      events: [],
      checks: []
    };
    if (!api.client.unseenUntil.has(id)) api.expectUnseen(id, LIST_LAG);
    return await api.get(id) ?? forgotten;
  });
}

// src/targets/fly/machines/plan/fields.ts
var FILE_CONTENT = /\.raw_value$/;
var KEYWORD = /^(guest\.cpu_kind|restart\.policy|stop_config\.\w+|mounts\[\d+\]\.\w+|standbys|schedule|(services\[|checks[.[]).*\.(protocol|handlers|autostop|type|interval|timeout|grace_period|method))$/;
var isFreeText = (path, value) => (typeof value === "string" || Array.isArray(value)) && (!KEYWORD.test(path) || path.includes("headers"));
function concealNew(field, perRunEnv) {
  if (FILE_CONTENT.test(field.path)) return withhold(field, "file");
  return envPaths(perRunEnv).has(field.path) ? { ...withhold(field, "input"), variesPerRun: true, fromInput: true } : field;
}
var FIXED = ["name", "region", "guest.host_dedication_id", "mounts[0].name"];
var withReplacementFlagged = (field) => FIXED.includes(field.path) ? { ...field, forces_replacement: true } : field;
function imageField(image, machine) {
  const before = machine?.config.image;
  if (isUnknown(image))
    return { path: "image", before: before && withoutDigest(before), unknown: true, variesPerRun: true };
  const hasTag = (ref) => /:[^/]+$/.test(withoutDigest(ref)) || !digestIn(ref);
  const sameName = before !== void 0 && withoutDigest(before) === withoutDigest(image.ref);
  const show = (ref) => sameName || !hasTag(ref) ? ref : withoutDigest(ref);
  return {
    path: "image",
    before: before && show(before),
    after: show(image.ref),
    ...image.variesPerRun && { variesPerRun: true }
  };
}
function creationFields(config, image, region, input) {
  const fields = diffFields({}, normalizeConfig(config)).filter(({ path }) => path !== "env.FLY_PROCESS_GROUP");
  return [
    { path: "region", after: region },
    imageField(image),
    ...fields.map((field) => concealNew(field, input.spec.perRunEnv))
  ];
}
function updateFields(machine, { wanted, differences }, image, pool, input) {
  if (differences.length === 0 && !image.asLastApplied && runsImage(machine, image)) return [];
  const config = wanted();
  const stored = metadataOf(machine);
  const inputPaths = envPaths(stored.inputs);
  const hashes = once(() => liveHashes(machine, stored.inputs));
  const basePool = once(() => input.base && poolsOf(input.base).find(({ key }) => key === pool.key));
  const inBase = once(() => {
    const declared = basePool()?.config(abstractConfig(machine));
    return declared && flatten(normalizeConfig(declared));
  });
  const isAsApplied = (path) => {
    const section = sectionOf(path, inputPaths);
    const isIntact = stored.sections && stored.sections[section] === hashes()[section];
    return isIntact && stored.uncommitted?.includes(section) ? trustInAdHoc(input.purpose, input.history) : isIntact;
  };
  const isAsBase = ({ path, before }) => {
    if (path === "image") {
      const declared = basePool()?.image;
      return declared?.kind === "ref" && !declared.variesPerRun ? isNamed(machine, declared.ref) : void 0;
    }
    const leaves = inputPaths.has(path) || envPaths(input.spec.perRunEnv).has(path) ? void 0 : inBase();
    return leaves && sameData(leaves.get(path), before);
  };
  const isByRollback = (path) => {
    const section = sectionOf(path, inputPaths);
    const isIntact = stored.sections?.[section] === hashes()[section];
    return isIntact && Boolean(stored.uncommitted?.includes(section)) && rollbackInForce([machine]) !== void 0;
  };
  const hasImageInput = pool.image.kind === "ref" && pool.image.variesPerRun;
  const dropsImageInput = !hasImageInput && isImageInputDrift(stored, input);
  const withOrigin = (field) => {
    const evidence = { isAsApplied: isAsApplied(field.path), isAsBase: isAsBase(field) };
    const isFromRepository = (evidence.isAsApplied || evidence.isAsBase) && !inputPaths.has(field.path);
    const mayBeSecret = field.path !== "image" && isFreeText(field.path, field.before) && !isFromRepository;
    const shown = concealNew(mayBeSecret ? withhold(field, "set-outside") : field, input.spec.perRunEnv);
    if (field.path === "image" && dropsImageInput) return { ...shown, drift: true };
    if (isDrift(evidence) && isByRollback(field.path))
      return shown.fromInput ? shown : { ...shown, drift: true, byRollback: true };
    const isFromInput = field.path === "image" ? hasImageInput : inputPaths.has(field.path) && field.after === void 0;
    return { ...shown, ...isFromInput && { fromInput: true }, ...isDrift(evidence) && { drift: true } };
  };
  const isGivenAtDeploy = ({ path, after }) => input.purpose === "review" && after === void 0 && inputPaths.has(path) && isAsApplied(path) === true;
  const fields = differences.filter((field) => !isGivenAtDeploy(field));
  if (!image.asLastApplied) {
    const all = [...runsImage(machine, image) ? [] : [imageField(image, machine)], ...fields].map(withOrigin);
    return withKeepSnippets(all, machine, config, pool, input.spec);
  }
  const perRunPaths = /* @__PURE__ */ new Set([...inputPaths, ...envPaths(input.spec.perRunEnv)]);
  const moved = ["image", ...inputPaths].filter((path) => isAsApplied(path) === false);
  return [
    ...moved.map((path) => {
      const before = path === "image" ? { before: machine.config.image } : { hidden: true };
      const origin = isByRollback(path) && { byRollback: true };
      return { path, ...before, ...origin, unknown: true, drift: true, variesPerRun: true };
    }),
    ...withKeepSnippets(
      fields.filter(({ path }) => !perRunPaths.has(path)).map(withOrigin),
      machine,
      config,
      pool,
      input.spec
    )
  ];
}
function isImageInputDrift({ imageInput, verified }, { purpose }) {
  if (imageInput === void 0 || verified === void 0) return false;
  return imageInput === "manual" || purpose !== "review";
}

// src/targets/fly/machines/plan/match/ownership.ts
function heldVolume(machine, { volumes }) {
  const [mount] = machine.config.mounts ?? [];
  if (mount?.volume) return { id: mount.volume, name: mount.name };
  return machine.reachable ? void 0 : volumes.find((volume) => volume.attached_machine_id === machine.id);
}
function idleNamesakes(machine, input) {
  const name = heldVolume(machine, input)?.name;
  const live = input.machines.filter((each) => !isGone(each));
  const isIdle = ({ id }) => !live.some((each) => heldVolume(each, input)?.id === id);
  return input.volumes.filter((volume) => volume.name === name && volume.region === machine.region && volume.state !== "failed").filter((volume) => isIdle(volume) && !input.spec.remove.volumes?.includes(volume.id));
}
function lastKeyOn({ id }, { machines, destroyed = [] }) {
  const holders = [...machines.filter(isGone), ...destroyed].filter((machine) => volumeOf(machine) === id);
  const last = lastActive(holders);
  return last && metadataOf(last).key;
}
function askForOwners(message, id, pool, input) {
  const example = `volume_owners: { ${id}: ${pool?.group ?? pool?.single?.key} }`;
  const remedy = `In flyplan.yml, under apps.${input.spec.name}, say whose each volume to use is, as in \`${example}\`.`;
  return { severity: "error", ...locationOfPool(input.spec, pool, "mounts"), message, remedy };
}

// src/targets/fly/machines/plan/match/pools.ts
function declaredPool(machine, pools, input) {
  const { spec } = input;
  const volume = heldVolume(machine, input);
  const withKey = (key) => pools.find((pool) => pool.key === key);
  const owner = volume && withKey(spec.volumeOwners?.[volume.id]);
  if (owner && owner.volume?.name === volume?.name) return owner;
  const labelled = withKey(poolKeyOf(machine, spec));
  if (labelled?.single?.name === machine.name) return labelled;
  const original = withKey(metadataOf(machine).renamedFrom);
  if (original && original.volume?.name === volume?.name) return original;
  const mounter = soleMounter(machine, pools, input);
  return mounter && idleNamesakes(machine, input).length === 0 ? mounter : labelled;
}
function soleMounter(machine, pools, input) {
  const { spec } = input;
  const name = heldVolume(machine, input)?.name;
  if (name === void 0 || !poolKeyOf(machine, spec)?.startsWith("machine/")) return void 0;
  const [sole, another] = pools.filter((pool) => pool.volume?.name === name);
  if (!sole?.single || another || (sole.single.region ?? machine.region) !== machine.region) return void 0;
  const holdsItsData = (other) => poolKeyOf(other, spec) === sole.key && heldVolume(other, input)?.name === name;
  return input.machines.some(holdsItsData) ? void 0 : sole;
}
function rivalMounter(machine, own, pools, input) {
  const mounter = soleMounter(machine, pools, input);
  if (!mounter || mounter === own || isAdded(machine)) return void 0;
  const isKnownAsItsOwn = (volume) => (input.spec.volumeOwners?.[volume.id] ?? lastKeyOn(volume, input)) === mounter.key;
  const idle = idleNamesakes(machine, input);
  return idle.length === 0 || idle.some(isKnownAsItsOwn) ? void 0 : mounter;
}
function sortIntoPools(pools, input) {
  const { spec } = input;
  const machines = managedMachines(input.machines, spec).sort(oldestFirst);
  const declared = new Map(machines.map((machine) => [machine, declaredPool(machine, pools, input)]));
  const formerKey = (machine) => metadataOf(machine).renamedFrom ?? poolKeyOf(machine, spec) ?? "";
  const byDeclaredPool = groupBy(machines, (machine) => declared.get(machine));
  const heirsOf = (machine) => {
    const volume = heldVolume(machine, input);
    const fits = (pool) => pool.volume?.name === volume?.name && (pool.single?.region ?? machine.region) === machine.region;
    const counts = (other) => isAdded(machine) || !isAdded(other);
    const origins = (pool) => (byDeclaredPool.get(pool) ?? []).filter(counts).map(formerKey);
    const namesakes = input.volumes.filter(({ name, region }) => name === volume?.name && region === machine.region);
    const isGivenAnother = ({ single, key }) => single !== void 0 && namesakes.some(({ id }) => spec.volumeOwners?.[id] === key);
    const mayHaveOwn = ({ single }) => single !== void 0 && isAdded(machine) && idleNamesakes(machine, input).length > 0;
    const candidates = volume ? pools.filter((pool) => fits(pool) && !isGivenAnother(pool) && !mayHaveOwn(pool)) : [];
    const begun = candidates.filter((pool) => origins(pool).includes(formerKey(machine)));
    return begun.length > 0 ? begun : candidates.filter((pool) => origins(pool).length === 0);
  };
  const undeclared = machines.filter((machine) => !declared.get(machine));
  const isDisputed = (machine) => {
    const [heir, another] = heirsOf(machine);
    if (!heir || isAdded(machine)) return false;
    if (heir.single && idleNamesakes(machine, input).some(({ id }) => !spec.volumeOwners?.[id])) return true;
    const rivals = undeclared.filter((other) => formerKey(other) !== formerKey(machine) && !isAdded(other));
    return another !== void 0 || rivals.some((other) => heirsOf(other).includes(heir));
  };
  const disputed = undeclared.filter(isDisputed);
  const errors = disputed.length > 0 ? [unclearRename(disputed, [...new Set(disputed.flatMap(heirsOf))], input)] : [];
  for (const [machine, own] of declared) {
    const rival = own && rivalMounter(machine, own, pools, input);
    if (rival)
      errors.push(askWhoseTheyAre(`The ${titleOf(rival.key)} has no machine yet, and`, [machine], [rival], input));
  }
  const poolOf = (machine) => declared.get(machine) ?? heirsOf(machine)[0];
  const placed = groupBy(machines.filter(poolOf), (machine) => poolOf(machine)?.key ?? "");
  const unplaced = undeclared.filter((machine) => !poolOf(machine));
  return {
    byPool: placed,
    orphans: groupBy(unplaced, (machine) => poolKeyOf(machine, spec) ?? ""),
    errors
  };
}
function unclearRename(machines, heirs, input) {
  const titles = (keys) => [...new Set(keys)].map((key) => titleOf(key ?? ""));
  const leaving = listOf(titles(machines.map((machine) => poolKeyOf(machine, input.spec))));
  const arriving = listOf(titles(heirs.map(({ key }) => key)));
  return askWhoseTheyAre(`With ${leaving} gone and ${arriving} new,`, machines, heirs, input);
}
function askWhoseTheyAre(lead, machines, heirs, input) {
  const [heir] = heirs;
  const held = machines.map((machine) => {
    const title = titleOf(poolKeyOf(machine, input.spec) ?? "");
    return `${heldVolume(machine, input)?.id} (${title}, ${machine.region})`;
  });
  const hasSingle = heirs.some((pool) => pool.single);
  const idle = hasSingle ? [...new Set(machines.flatMap((machine) => idleNamesakes(machine, input)))] : [];
  const free = idle.map((volume) => {
    const key = lastKeyOn(volume, input);
    return `${volume.id} (not mounted, ${key ? `last used by ${titleOf(key)}, ` : ""}${volume.region})`;
  });
  const message = `${lead} it is unclear whose these volumes are: ${listOf([...held, ...free])}.`;
  const remembered = idle.find((volume) => lastKeyOn(volume, input) === heir?.key);
  const likeliest = remembered ?? (machines[0] && heldVolume(machines[0], input));
  return askForOwners(message, likeliest?.id, heir, input);
}

// src/targets/fly/machines/plan/match/priority.ts
function reasonsToStay(role, pool, distanceOf2) {
  const { machine, isEstablished, volume } = role;
  const { pending, retiring, id, key } = metadataOf(machine);
  const holdsData = isEstablished && volume !== void 0 && volume === pool.volume?.name;
  const isNamed2 = machine.name === pool.single?.name;
  const wasChosen = isEstablished && pending !== void 0 && !retiring && distanceOf2(machine) === "nothing";
  const isDouble = pending !== void 0 && id === void 0;
  return [
    holdsData,
    isNamed2,
    machine.reachable,
    !isCordoned(machine),
    wasChosen,
    canServe(machine),
    !retiring,
    isEstablished,
    !isDouble,
    !isStandby(machine),
    pool.single !== void 0 && key === pool.key,
    // Which machines the proxy has put to sleep is chance.
    machine.state === "started" || stopsWhenIdle(machine)
  ];
}
function bestFirst(roles, pool, distanceOf2) {
  const ranked = roles.map((role) => ({ role, reasons: reasonsToStay(role, pool, distanceOf2) }));
  ranked.sort((a, b) => {
    const deciding = a.reasons.findIndex((holds, index) => holds !== b.reasons[index]);
    if (deciding < 0) return 0;
    return a.reasons[deciding] ? -1 : 1;
  });
  return ranked.map(({ role }) => role);
}

// src/targets/fly/machines/plan/match/roles.ts
var DISTANCES = ["nothing", "update", "replace"];
function rolesOf(members, input, distanceOf2) {
  const byId = new Map(members.map((machine) => [machine.id, machine]));
  const firstHolder = (id, seen = []) => {
    const machine = byId.get(id);
    const replaces = machine && metadataOf(machine).replaces;
    return replaces === void 0 || seen.includes(replaces) ? id : firstHolder(replaces, [...seen, id]);
  };
  const youngestReal = members.findLastIndex((machine) => !isUnproven(machine));
  return [...groupBy(members, ({ id }) => firstHolder(id))].flatMap(([id, family]) => {
    const original = byId.get(id) ?? family[0];
    if (!original) return [];
    const successors = family.filter((machine2) => machine2 !== original);
    const machine = realOne(original, successors, input, distanceOf2);
    return {
      machine,
      original,
      discarded: family.filter((other) => other !== machine),
      isEstablished: !isAdded(original) || members.indexOf(original) < youngestReal,
      volume: heldVolume(machine, input)?.name
    };
  });
}
function realOne(original, successors, input, distanceOf2) {
  const cost = (machine) => DISTANCES.indexOf(distanceOf2(machine));
  const usable = successors.filter(({ cordoned: cordoned2 }) => !cordoned2);
  const [best] = usable.length > 1 ? usable.toSorted((a, b) => cost(a) - cost(b)) : usable;
  if (!best) return original;
  const isLost = !original.reachable && !heldVolume(original, input);
  return isLost || cost(best) < cost(original) ? best : original;
}

// src/targets/fly/machines/plan/match/index.ts
function matchMachines(pools, input, placement, distanceOf2) {
  const { byPool, orphans, errors } = sortIntoPools(pools, input);
  const removals = [...temporaryMachines(input), ...orphanRemovals(orphans)];
  const matches = pools.map((pool) => {
    const members = byPool.get(pool.key) ?? [];
    const distance = (machine) => distanceOf2(machine, pool);
    const roles = rolesOf(members, input, distance);
    const match = { pool, members, kept: [], missingMachines: [] };
    const keyOf = (machine) => poolKeyOf(machine, input.spec) ?? pool.key;
    const counts = countsByRegion(roles.filter((role) => role.isEstablished).map((role) => role.machine));
    for (const quota of quotasOf(pool, roles, input, placement)) {
      const ranked = quota.roles.length > quota.count ? bestFirst(quota.roles, pool, distance) : quota.roles;
      match.kept.push(...ranked.slice(0, quota.count));
      for (let filled = ranked.length; filled < quota.count; filled++)
        match.missingMachines.push(quota.missingMachine());
      for (const role of ranked.slice(quota.count))
        removals.push({ ...surplus(role, quota, pool), key: keyOf(role.machine), counts, isSurplus: !pool.single });
    }
    for (const role of roles)
      for (const each of role.discarded)
        removals.push({ ...superseded(each, role), key: keyOf(each), isSurplus: !pool.single });
    return match;
  });
  return { pools: matches, removals, errors };
}
function removal(machine, why, rest = {}) {
  const volume = mountedName(machine);
  const notes = volume ? [why, `Its volume ${volume} is kept.`] : [why];
  return { kind: "destroy", machine, fields: [], notes, ...rest };
}
function temporaryMachines({ machines }) {
  return machines.filter((machine) => !isGone(machine) && metadataOf(machine).key === "temporary").map((machine) => ({
    ...removal(machine, "An interrupted run left it behind.", { needsNoReview: true, first: true }),
    key: "temporary/machine"
  }));
}
function orphanRemovals(orphans) {
  return [...orphans].flatMap(([key, machines]) => {
    const counts = countsByRegion(machines.filter((machine) => !isAdded(machine) && !metadataOf(machine).replaces));
    return machines.map((machine) => ({ ...removal(machine, "It is no longer in the config."), key, counts }));
  });
}
function surplus({ machine, isEstablished }, { fields, roles }, { single }) {
  const { pending, id } = metadataOf(machine);
  if (!isEstablished && pending && !id)
    return removal(machine, "It was created twice when a reply was lost.", { needsNoReview: true });
  const isAllNew = roles.every((role) => !role.isEstablished);
  if (!isEstablished && (isAllNew || !canServe(machine)))
    return removal(machine, "A run that did not finish added it.", { needsNoReview: true });
  return removal(machine, single ? `Another machine is now ${single.key}.` : "It is scaled down.", { fields });
}
function superseded(machine, { original }) {
  if (machine === original) return removal(machine, "Its successor is already there.", { needsNoReview: true });
  const why = `A run that did not finish made it to replace machine ${original.id}.`;
  return removal(machine, why, { needsNoReview: true, first: machine.cordoned });
}

// src/targets/fly/machines/plan/rollback.ts
var verifiedKeyOf = (machine, spec) => metadataOf(machine).renamedFrom ?? poolKeyOf(machine, spec);
function planRollback(input, goal) {
  const { spec } = input;
  const managed = managedMachines(input.machines, spec).sort(oldestFirst);
  const steps = [];
  const kept = /* @__PURE__ */ new Map();
  const warnings = [];
  for (const key of goal.keys) {
    const members = managed.filter((machine) => verifiedKeyOf(machine, spec) === key);
    if (members.length === 0) continue;
    const ofSibling = members.map(({ id }) => goal.oldConfigs.get(id)).find(Boolean);
    const stepFor = (machine) => stepBack(machine, key, goal.oldConfigs.get(machine.id) ?? ofSibling, input, goal);
    const distance = (machine) => stepFor(machine)?.kind === "update" ? "update" : "nothing";
    for (const { machine, discarded } of rolesOf(members, input, distance)) {
      if (!machine.reachable) {
        warnings.push(`Machine ${machine.id} is not rolled back, since its host cannot be reached.`);
        continue;
      }
      kept.set(machine.id, key);
      steps.push(...[stepFor(machine) ?? []].flat(), ...discarded.map((each) => secondOfRole(each, key)));
    }
    warnings.push(...ofSibling ? movedMount(key, ofSibling, members) : [imageAlone(key, goal)]);
  }
  steps.push(...temporaryMachines(input).map((step) => ({ ...step, first: false })));
  const missing = groupsIn(goal.release.definition).filter((group) => !goal.keys.includes(`group/${group}`));
  if (missing.length > 0)
    warnings.push(
      `Version ${goal.release.version} had the group ${listOf(missing)}, which has no machine now, and gets none.`
    );
  return {
    steps,
    kept,
    changes: changesOf(steps, input),
    errors: [],
    warnings: warnings.map((message) => ({ unit: spec.name, message })),
    history: historyOf(managed),
    ...costing(sum(steps.map(stepPrice)))
  };
}
function movedMount(key, old, members) {
  const describe2 = ({ mounts: [mount] = [] }) => mount ? `a volume at ${mount.path}` : "no volume";
  const now = members.find(({ reachable, config }) => reachable && describe2(config) !== describe2(old));
  if (!now) return [];
  return [
    `The ${titleOf(key)} had ${describe2(old)}, and keeps ${describe2(now.config)}. Check that the old code finds its data.`
  ];
}
function imageAlone(key, { release: { version, definition } }) {
  const group = groupIn(key);
  const isNewer = group !== void 0 && definition !== void 0 && !groupsIn(definition).includes(group);
  return isNewer ? `Version ${version} had no ${titleOf(key)}, so it gets that version's image alone. If its command cannot run there, scale it to zero first.` : `The config that the ${titleOf(key)} had in version ${version} cannot be read, so it gets that version's image alone.`;
}
var secondOfRole = (machine, key) => ({
  kind: "destroy",
  key,
  machine,
  fields: [],
  notes: ["A deploy that did not finish left two machines in the place of one."],
  needsNoReview: true,
  isSurplus: true,
  first: machine.cordoned && isUnproven(machine)
});
function stepBack(machine, key, old, input, goal) {
  const image = input.images.get(goal.image);
  if (!image) throw new Error("no image was chosen for the rollback");
  const base = old ? inPlaceOf(machine.config, old, goal.keepsSize.includes(key)) : machine.config;
  const config = { ...inGroup(swapOwnImage(base, base.image, image.ref), groupIn(key)), image: image.ref };
  const pool = { key, group: groupIn(key), image: goal.image, config: () => config };
  const fields = [
    ...runsImage(machine, image) ? [] : [imageField(image, machine)],
    ...diffFields(normalizeConfig(machine.config), normalizeConfig(config)).map(
      (field) => shownField(field, machine, input, goal)
    )
  ];
  const described = { key, pool, machine, config, fields };
  if (fields.length > 0)
    return { ...described, kind: "update", ...risksOf({ configs: [machine.config] }, config, machine.config) };
  if (!metadataOf(machine).pending) return void 0;
  return { ...described, kind: "check", needsNoReview: true, notes: ["An earlier run wrote it but did not verify it."] };
}
function inGroup(config, group) {
  if (group === void 0 || config.metadata?.fly_process_group === void 0) return config;
  return {
    ...config,
    env: { ...config.env, FLY_PROCESS_GROUP: group },
    metadata: { ...config.metadata, fly_process_group: group }
  };
}
function inPlaceOf(live, old, keepsSize) {
  const isIdentity = (name) => name === "FLY_STANDBY_FOR";
  const { host_dedication_id } = live.guest ?? {};
  return {
    ...old,
    mounts: live.mounts,
    standbys: live.standbys,
    guest: keepsSize ? live.guest : { ...DEFAULT_GUEST, ...old.guest, host_dedication_id },
    env: { ...filterKeys(old.env ?? {}, (name) => !isIdentity(name)), ...filterKeys(live.env ?? {}, isIdentity) },
    metadata: {
      ...filterKeys(old.metadata ?? {}, isOwnLabel),
      ...filterKeys(live.metadata ?? {}, (label) => !isOwnLabel(label))
    }
  };
}
function shownField(field, machine, { purpose }, goal) {
  const { path, before, after } = field;
  const { sections, uncommitted = [], inputs = [] } = metadataOf(machine);
  const { verified } = goal.release;
  const section = sectionOf(path, envPaths(inputs));
  const isAsApplied = sections && sections[section] === liveHashes(machine, inputs)[section];
  const trustsAdHoc = purpose === "ad-hoc" && rollbackInForce([machine]) === void 0;
  const isLiveOpen = isAsApplied && (trustsAdHoc || !uncommitted.includes(section));
  const isOldOpen = verified && verified.restores === void 0 && (trustsAdHoc || verified.commit !== void 0);
  const mayBeSecret = isFreeText(path, before) && !isLiveOpen || isFreeText(path, after) && !isOldOpen;
  const shown = mayBeSecret ? withhold(field, "secret") : concealNew(field, [...inputs, ...verified?.inputs ?? []]);
  return isAsApplied === false ? { ...shown, drift: true } : shown;
}

// src/targets/fly/machines/plan/release.ts
var isRelease = (step, input) => step.kind !== "destroy" && step.pool.group !== void 0 && bringsNewCode(step, input);
var releasesAppImage = (step, input) => step.kind !== "destroy" && step.pool.image === input.spec.image && bringsNewCode(step, input);
function bringsNewCode(step, input) {
  if (input.rollback) return false;
  if (step.kind === "create") return !isAlreadyRun(step, input);
  if (step.kind === "replace" && step.alsoChanges) return true;
  return !step.needsNoReview && !step.fields.every(isSecretField);
}
function isAlreadyRun({ key, pool, launch }, { machines, images, spec }) {
  const image = images.get(pool.image);
  return machines.some((machine) => {
    if (!image || isGone(machine) || poolKeyOf(machine, spec) !== key || !runsImage(machine, image)) return false;
    const { sections, inputs } = metadataOf(machine);
    const live = machine.reachable ? liveHashes(machine, inputs) : sections;
    return !live || sameData({ ...live, image: void 0 }, sectionHashes(launch.config, void 0, inputs));
  });
}
function releaseFacts(steps, input) {
  const { groups, postDeploy } = input.spec;
  const command = groups?.config.toml.deploy?.release_command;
  const facts = [];
  if (command && steps.some((step) => isRelease(step, input))) facts.push(`First runs the release command: ${command}`);
  if (postDeploy && steps.some((step) => releasesAppImage(step, input)))
    facts.push(`Then runs post_deploy: ${postDeploy.map(shellWord).join(" ")}`);
  return facts;
}
function duePostDeploy({ spec, machines }) {
  const reachable = managedMachines(machines, spec).filter((machine) => machine.reachable);
  return spec.postDeploy && latestOf(reachable, "postDeploy");
}
function pendingPostDeploy(input) {
  if (duePostDeploy(input) === void 0) return [];
  const { name } = input.spec;
  return [
    {
      unit: name,
      address: addressIn(name, "post_deploy"),
      title: "post_deploy command",
      count: 1,
      ...EFFECTS.check,
      fields: [],
      notes: ["It has not succeeded since the last release, and runs again."],
      needsNoReview: true
    }
  ];
}

// src/targets/fly/machines/plan/after-rollback.ts
function rollbackEffect(steps, kept, input) {
  const { spec, images, purpose } = input;
  const inForce = rollbackInForce(managedMachines(input.machines, spec));
  if (!inForce) return {};
  const { id, to, commit, sources, configs } = inForce;
  const writes = steps.filter((step) => step.kind !== "destroy").filter((step) => releasesAppImage(step, input));
  const image = spec.image && images.get(spec.image);
  const inputs = [...spec.perRunEnv, ...kept.flatMap((machine) => metadataOf(machine).inputs ?? [])];
  const bringsBack = (key, undone) => writes.some((step) => {
    const wanted = sectionsOfRelease(("launch" in step ? step.launch : step).config, inputs);
    return step.key === key && Object.entries(undone).every(([section, hash]) => (wanted[section] ?? "") === hash);
  });
  const keepsImage = image !== void 0 && kept.some((machine) => runsImage(machine, image));
  const isUndoneConfig = keepsImage && configs.some((pools) => Object.entries(pools).every(([key, undone]) => bringsBack(key, undone)));
  const isUndoneSource = image !== void 0 && sources.includes(sourceHash(image.ref));
  const isOnlyInputs = ({ fields }) => fields.length > 0 && fields.every((field) => isSecretField(field) || field.fromInput && field.path !== "image");
  let effect = "replaces";
  if (writes.length > 0 && (isUndoneSource || isUndoneConfig)) effect = "redeploys";
  else if (writes.every(isOnlyInputs)) effect = "matches";
  const what = effect === "redeploys" ? "deploys again what was rolled back" : "takes the place of that version";
  const message = `The app was rolled back to version ${to}. An apply of this ${what}.`;
  const isWarned = effect !== "matches" && (purpose === "ad-hoc" || input.drift);
  return { rollback: { id, to, commit, effect }, warnings: isWarned ? [{ unit: spec.name, message }] : [] };
}

// src/targets/fly/machines/plan/single-errors.ts
function unclearNames(steps, { spec }) {
  return steps.flatMap((step) => {
    const single = spec.machines?.find(({ key }) => step.key === `machine/${key}`);
    if (step.kind !== "destroy" || !single || step.machine.name !== single.name || metadataOf(step.machine).key)
      return [];
    const message = `More than one live machine is named ${single.name}, among them ${step.machine.id}.`;
    return [{ severity: "error", ...single.location, message, remedy: "Destroy all but the one to adopt." }];
  });
}
function heldElsewhere(steps, { spec, machines }) {
  const goingFirst = steps.flatMap((step) => step.kind === "destroy" && step.first ? step.machine : []);
  const live = machines.filter((machine) => !isGone(machine) && !goingFirst.includes(machine));
  return steps.flatMap((step) => {
    if (!("launch" in step) || !step.pool.single) return [];
    const { name, region, volume } = step.launch;
    const { key, location } = step.pool.single;
    const others = live.filter((each) => !("machine" in step && step.machine.id === each.id));
    const error = (what, holder2) => {
      const owner = poolKeyOf(holder2, spec);
      const message = `The machine ${key} needs ${what}, which machine ${holder2.id} (${owner ? titleOf(owner) : holder2.name}) has.`;
      const remedy = owner ? "Do it in two applies: first take it from that machine, then give it to this one." : `To adopt that machine, add \`name: ${holder2.name}\`. Otherwise destroy it first.`;
      return [{ severity: "error", ...location, message, remedy }];
    };
    const namesake = others.find((each) => each.name === name);
    if (namesake) return error(`the name ${name}`, namesake);
    if (typeof volume !== "object") return [];
    const mounts = (each) => mountedName(each) === volume.name;
    const isShared = (spec.machines ?? []).filter(mounts).length > 1 || groupMounts(spec).some(({ source }) => source === volume.name);
    const holder = isShared ? void 0 : others.find((each) => mounts(each) && each.region === region);
    return holder ? error(`the volume ${volume.name}`, holder) : [];
  });
}

// src/targets/fly/machines/plan/errors.ts
var machineErrors = (steps, input, areVolumesUnclear) => [
  ...regionErrors(steps, input),
  ...sizeErrors(steps, input),
  ...strandedVolumes(steps, input),
  ...areVolumesUnclear ? [] : heldElsewhere(steps, input),
  ...unclearNames(steps, input)
];
function regionErrors(steps, { spec, regions }) {
  const places = /* @__PURE__ */ new Map();
  for (const step of steps) {
    if (!("launch" in step)) continue;
    const { single, scale } = step.pool;
    let location = locationOfPool(spec, void 0, "primary_region");
    if (single?.region) location = single.location;
    else if (typeof scale?.counts === "object") location = scale.location;
    places.set(step.launch.region, location);
  }
  return regions ? [...places].flatMap(([code, location]) => regionProblems(code, regions, location)) : [];
}
function sizeErrors(steps, { spec }) {
  const diagnostics = steps.flatMap((step) => {
    if (step.kind === "destroy" || !step.fields.some(({ path }) => path.startsWith("guest."))) return [];
    return guestProblem(("launch" in step ? step.launch : step).config.guest ?? {}) ?? [];
  });
  const location = locationOfPool(spec, void 0, "machine_config");
  return diagnostics.slice(0, 1).map(({ message, remedy }) => ({ severity: "error", ...location, message, remedy }));
}
function strandedVolumes(steps, input) {
  return steps.flatMap((step) => {
    if (step.kind !== "replace") return [];
    const { machine } = step;
    const volume = heldVolume(machine, input);
    const movesHost = step.destroyFirst && step.fields.some(({ path }) => path === "guest.host_dedication_id");
    if (!volume || machine.reachable && !movesHost) return [];
    const why = machine.reachable ? "must move to another host" : "is on a host that cannot be reached";
    return [
      {
        severity: "error",
        ...locationOfPool(input.spec, step.pool, "mounts"),
        message: `Machine ${machine.id} ${why}, and its volume ${volume.id} cannot follow.`,
        remedy: "Wait for the host. Or restore a snapshot to a new volume, name that one under `volume_owners`, and destroy the machine by hand."
      }
    ];
  });
}

// src/targets/fly/machines/plan/match/volumes.ts
function freeVolumes(pools, input, leaving = []) {
  const { spec, machines } = input;
  const formerHolders = [...machines.filter(isGone), ...input.destroyed ?? [], ...leaving];
  const formerIds = new Set(formerHolders.map(({ id }) => id));
  const mounted = new Set(machines.filter(({ id }) => !formerIds.has(id)).map(volumeOf));
  const isFree = ({ id, attached_machine_id: holder }) => !mounted.has(id) && (!holder || formerIds.has(holder));
  return input.volumes.filter((volume) => isFree(volume) && volume.state !== "failed" && !spec.remove.volumes?.includes(volume.id)).map((volume) => {
    const holders = formerHolders.filter((machine) => volumeOf(machine) === volume.id);
    const lastHolder = lastActive(holders);
    const formerPool = lastHolder && declaredPool({ ...lastHolder, state: "stopped" }, pools, input);
    const owners = [spec.volumeOwners?.[volume.id], formerPool?.key].map(
      (key) => pools.find((pool) => pool.key === key && pool.volume?.name === volume.name)
    );
    return {
      ...volume,
      owner: owners.find(Boolean)?.key,
      isDeclared: owners[0] !== void 0,
      lastHolder,
      isBlank: !lastHolder && isNewerThanAllData(volume, input)
    };
  });
}
function isNewerThanAllData(volume, { spec, machines, volumes, neverRan }) {
  const managed = managedMachines(machines, spec);
  if (managed.length === 0) return Boolean(neverRan);
  if (managed.every(isAdded)) return true;
  const allStored = managed.map(metadataOf).filter(({ newestVolume }) => newestVolume !== void 0);
  const [latest] = allStored.sort((a, b) => compareStrings(b.newestVolume ?? "", a.newestVolume ?? ""));
  if (!latest) return false;
  const isNewer = ({ created_at }) => Date.parse(created_at ?? "") > Date.parse(latest.newestVolume ?? "");
  const areAllThere = volumes.filter((each) => !isNewer(each)).length === Number(latest.volumeCount);
  return areAllThere && isNewer(volume);
}
var mayBeOf = (pool) => (volume) => volume.name === pool.volume?.name && (volume.owner ?? pool.key) === pool.key;
function regionsWithVolumes(pool, pools, input) {
  const isShared = pools.some((other) => other !== pool && other.volume?.name === pool.volume?.name);
  const free = freeVolumes(pools, input).filter(mayBeOf(pool));
  const own = free.filter(({ isBlank }) => !(isShared && isBlank)).sort(bestVolumeFirst);
  return [...new Set(own.map(({ region }) => region))];
}
function regionsOfNamedVolumes(pool, pools, input) {
  if (!Object.values(input.spec.volumeOwners ?? {}).includes(pool.key)) return [];
  const named = freeVolumes(pools, input).filter(({ isDeclared, owner }) => isDeclared && owner === pool.key);
  return named.map(({ region }) => region);
}
var wasRetired = ({ lastHolder }) => lastHolder !== void 0 && metadataOf(lastHolder).retiring !== void 0 && !isAdded(lastHolder);
function bestVolumeFirst(a, b) {
  const verifiedUntil = ({ lastHolder }) => lastHolder && !isAdded(lastHolder) ? lastEventAt(lastHolder) : 0;
  return Number(b.isDeclared) - Number(a.isDeclared) || verifiedUntil(b) - verifiedUntil(a) || compareStrings(a.created_at ?? "", b.created_at ?? "");
}
function assignVolumes(steps, matches, input) {
  const needy = steps.filter((step) => "launch" in step && typeof step.launch.volume === "object");
  if (needy.length === 0) return [];
  const discards = steps.filter((step) => step.kind === "destroy" && isUnproven(step.machine));
  const pools = matches.map(({ pool }) => pool);
  let free = freeVolumes(
    pools,
    input,
    discards.map(({ machine }) => machine)
  );
  const errors = [];
  for (const launches of groupBy(needy, ({ key, launch }) => `${key} ${launch.region}`).values()) {
    const match = matches.find(({ pool }) => pool === launches[0]?.pool);
    const region = launches[0]?.launch.region;
    if (!match || region === void 0) continue;
    const here = free.filter((volume) => volume.region === region).filter(mayBeOf(match.pool));
    const choice = choose(here.sort(bestVolumeFirst), { match, region, count: launches.length }, matches, input);
    if (!Array.isArray(choice)) {
      errors.push(choice);
      continue;
    }
    free = free.filter((volume) => !choice.includes(volume));
    for (const [index, step] of launches.entries()) {
      const volume = choice[index];
      if (!volume) continue;
      step.launch.volume = volume.id;
      const hasMetImage = volume.lastHolder && hasDigest(volume.lastHolder, digestIn(step.launch.config.image));
      step.launch.needsSnapshot = !volume.isBlank && !hasMetImage;
      step.notes = [...step.notes ?? [], `It mounts the existing volume ${volume.id}.`];
    }
  }
  return errors;
}
function choose(candidates, need, matches, input) {
  const { match, region, count } = need;
  const { pool } = match;
  const name = pool.volume?.name;
  const hasDataHere = match.kept.some(
    (role) => role.isEstablished && role.volume === name && role.machine.region === region
  );
  const usable = hasDataHere ? candidates.filter(isHostOk) : candidates;
  const chosen = usable.slice(0, count);
  const passedOver = usable.slice(count);
  const rivals = matches.filter(
    (other) => other !== match && other.pool.volume?.name === name && (other.pool.group !== void 0 || mayNeedVolumeIn(region, other))
  );
  const unowned = chosen.filter((volume) => !volume.owner && !volume.isBlank);
  if (rivals.length > 0 && unowned.length > 0) {
    const claimants = listOf([pool, ...rivals.map((other) => other.pool)].map(({ key }) => titleOf(key)));
    const disputed = usable.filter((volume) => !volume.owner);
    const message = `The ${claimants} all mount ${name}, and it is unclear whose these are in ${region}: ${describe(disputed)}.`;
    return askForOwners(message, unowned[0]?.id, pool, input);
  }
  const leavesData = pool.group !== void 0 && !pool.scale && !hasDataHere && passedOver.some(wasRetired);
  const isCertain = (volume) => volume.isDeclared || wasRetired(volume) && !leavesData;
  const mayHoldData = ({ isBlank, lastHolder }) => !isBlank && !(lastHolder && isAdded(lastHolder));
  const areAlike = hasDataHere ? !usable.some(mayHoldData) : usable.every(({ isBlank }) => isBlank);
  const isAChoice = passedOver.length > 0 && !areAlike;
  const doubtful = chosen.find((volume) => !isCertain(volume));
  if (isAChoice && doubtful) {
    const message = `The ${titleOf(pool.key)} needs ${plural(count, "volume")} in ${region}, and it is unclear which volume to give it: ${describe(usable)}.`;
    const asked = askForOwners(message, doubtful.id, pool, input);
    return pool.single ? asked : { ...asked, remedy: `${asked.remedy} Or declare a count under \`scale\` that uses them all.` };
  }
  const lost = chosen.find((volume) => !isHostOk(volume));
  if (!lost) return chosen;
  return {
    severity: "error",
    ...locationOfPool(input.spec, pool, "mounts"),
    message: `The volume ${describe([lost])} of the ${titleOf(pool.key)} is on a host that cannot be reached.`,
    remedy: "Wait for the host. Or restore a snapshot to a new volume, and name that one under `volume_owners`."
  };
}
function mayNeedVolumeIn(region, { pool, kept }) {
  const isHere = (pool.single?.region ?? region) === region;
  const hasOwn = kept.some(({ machine, volume }) => volume === pool.volume?.name && machine.region === region);
  return isHere && !hasOwn;
}
var describe = (volumes) => listOf(volumes.map(({ id, size_gb, created_at }) => `${id} (${size_gb} GB, made ${created_at?.slice(0, 10)})`));

// src/targets/fly/machines/plan/listeners.ts
function listenersOf(config) {
  const services = (config && normalizeConfig(config).services) ?? [];
  const entries = services.flatMap(({ ports, ...service }) => {
    if (!ports?.length) return [[`internal ${service.internal_port}`, service]];
    return ports.map(
      (port) => [publicPorts({ services: [{ ...service, ports: [port] }] }).join(), { ...service, ...port }]
    );
  });
  return { listeners: Object.fromEntries(entries) };
}
function byListener(fields, before, after) {
  const isByPlace = ({ path, drift }) => path.startsWith("services[") && !drift;
  if (!fields.some(isByPlace)) return void 0;
  const keyed = diffFields(listenersOf(before), listenersOf(after)).map(({ path, after: after2 }) => ({ path, after: after2 }));
  return [...fields.filter((field) => !isByPlace(field)), ...keyed];
}

// src/targets/fly/machines/plan/lost-host.ts
function changeOnLostHost(machine, config, context) {
  const { pool, image, input } = context;
  const { guest } = machine.config;
  const basePool = input.base && poolsOf(input.base).find(({ key }) => key === pool.key);
  const presumed = { ...basePool?.config({ guest }), ...guest && { guest } };
  const { sections, inputs } = metadataOf(machine);
  const wanted = sectionHashes(config, void 0, inputs);
  const mayDiffer = (path) => {
    const section = sectionOf(path, envPaths(inputs));
    return !sections || sections[section] !== wanted[section];
  };
  const fields = diffFields(normalizeConfig(presumed), normalizeConfig(config)).filter(({ path }) => mayDiffer(path)).map((field) => concealNew(field, input.spec.perRunEnv));
  const opensPorts = fields.some(({ path }) => path.startsWith("services"));
  const before = { ...presumed, services: opensPorts ? presumed.services : config.services };
  if (!image.asLastApplied && !runsImage(machine, image)) fields.unshift(imageField(image, machine));
  if (fields.length === 0) return void 0;
  return { key: pool.key, fields, ...risksOf({ configs: [before], isPrivate: input.isPrivate }, config, before) };
}

// src/targets/fly/machines/plan/pool-context.ts
var exposureOf = ({ members, input }) => ({
  configs: members.map(({ config }) => config),
  isPrivate: input.isPrivate
});

// src/targets/fly/machines/plan/plan-machine.ts
function withImage(config, image) {
  return { ...swapOwnImage(config, OWN_IMAGE, image.ref), image: image.ref };
}
function newMemberConfig({ pool, image, members, input }) {
  const model = members.find((machine) => machine.reachable && !isStandby(machine)) ?? lostToAKill(pool, input);
  const guest = members.map(({ config }) => config.guest).find(Boolean);
  return withImage(pool.config(model ? abstractConfig(model) : { guest }), image);
}
function lostToAKill({ key, single, volume }, { spec, machines, destroyed = [] }) {
  const hadTheRole = (machine) => {
    const formerKey = metadataOf(machine).key;
    if (formerKey === key) return true;
    const hasLeft = !poolsOf(spec).some((pool) => pool.key === formerKey);
    return hasLeft && single !== void 0 && volume !== void 0 && mountedName(machine) === volume.name;
  };
  const former = [...machines.filter(isGone), ...destroyed].filter(hadTheRole);
  const last = lastActive(former);
  return last?.reachable && metadataOf(last).retiring === "replaced" ? last : void 0;
}
function planMissingMachine({ fields, ...missingMachine }, context) {
  const { pool, image, input } = context;
  const config = newMemberConfig(context);
  const { risks, notes } = risksOf(exposureOf(context), config);
  const shown = [
    ...fields,
    ...missingMachine.name ? [{ path: "name", after: missingMachine.name }] : [],
    ...creationFields(config, image, missingMachine.region, input)
  ];
  return {
    kind: "create",
    key: pool.key,
    pool,
    launch: { ...missingMachine, config, volume: pool.volume },
    fields: shown,
    sameAs: byListener(shown, void 0, config),
    risks,
    notes: [
      ...notes,
      ...missingMachine.standby ? ["A standby: it stays stopped unless the first machine is lost."] : []
    ]
  };
}
function distanceOf(machine, context) {
  const { kind = "check" } = planMachine(machine, context) ?? {};
  return kind === "check" ? "nothing" : kind;
}
function planKeptMachines(machines, context) {
  return machines.flatMap((machine) => planMachine(machine, context) ?? []);
}
function planMachine(machine, context) {
  return machine.reachable ? planReachable(machine, context) : planOnLostHost(machine, context);
}
function identityOf(machine, { single }) {
  if (!single) return { region: machine.region, moves: [] };
  const { name, region = machine.region } = single;
  const moves = diffFields({ name: name && machine.name, region: machine.region }, { name, region });
  return { name, region, moves: moves.map(withReplacementFlagged) };
}
function planOnLostHost(machine, context) {
  const { pool } = context;
  const { name, region, moves } = identityOf(machine, pool);
  const standby = isStandby(machine) && pool.group !== void 0 && !pool.config().services?.length;
  const config = newMemberConfig(context);
  const isShownElsewhere = context.kept.some(({ reachable }) => reachable);
  return {
    key: pool.key,
    pool,
    machine,
    kind: "replace",
    alsoChanges: isShownElsewhere ? void 0 : changeOnLostHost(machine, config, context),
    launch: { region, name, config, volume: pool.volume, standby },
    destroyFirst: name === machine.name,
    fields: moves,
    notes: ["Its host cannot be reached."],
    needsNoReview: moves.length === 0 || void 0
  };
}
function wantedFor(machine, region, context) {
  const wanted = followWatched(withImage(context.pool.config(abstractConfig(machine)), context.image), context);
  const mounted = machine.config.mounts?.[0];
  const mount = wanted.mounts?.[0];
  const keepsVolume = mounted && mount && region === machine.region && (!mounted.name || mounted.name === mount.name);
  if (!keepsVolume) return { config: wanted };
  return { config: { ...wanted, mounts: [{ ...mount, name: mounted.name, volume: mounted.volume }] }, kept: mounted };
}
function differencesOf(machine, wanted, { differences }) {
  const { region, config } = machine;
  const metadata = filterKeys(config.metadata ?? {}, (key) => !isFlyplanKey(key));
  return getOrAdd(
    differences,
    JSON.stringify([region, { ...config, metadata }]),
    () => diffFields(normalizeConfig(config), normalizeConfig(wanted()))
  );
}
function planReachable(machine, context) {
  const { pool, image, input } = context;
  const { name, region, moves } = identityOf(machine, pool);
  const target = once(() => wantedFor(machine, region, context));
  const wanted = () => target().config;
  const differences = differencesOf(machine, wanted, context);
  const staged = input.drift ? [] : undeclaredSecrets(machine, input).staged;
  const fields = [
    ...moves,
    ...updateFields(machine, { wanted, differences }, image, pool, input).map(withReplacementFlagged),
    ...rotatedSecrets(machine, input).map(secretField),
    ...staged.map((secret) => ({ ...secretField(secret), needsNoReview: true }))
  ];
  const { restart, pending, retiring } = metadataOf(machine);
  const revives = context.revived.includes(machine.id);
  if (fields.length === 0 && !restart && !pending && !revives) return void 0;
  const { config, kept } = target();
  const mounted = machine.config.mounts?.[0];
  const { risks, notes } = risksOf(exposureOf(context), config, machine.config);
  if (staged.length > 0) notes.push(`Staged, and live after the restart: ${listOf(staged)}.`);
  const sameAs = byListener(fields, machine.config, config);
  const described = { key: pool.key, pool, machine, fields, sameAs, risks, notes, revives };
  if (fields.some((field) => field.forces_replacement) || mounted && !config.mounts?.[0]) {
    if (mounted && !kept) notes.push(`The volume ${mounted.name} is kept, unattached.`);
    const launch = { region, name, config, volume: kept ? kept.volume : pool.volume };
    return { ...described, kind: "replace", launch, destroyFirst: kept !== void 0 || name === machine.name };
  }
  if (fields.length > 0) {
    const onlyFollows = pool.group !== void 0 && fields.every(({ path }) => path === "standbys") && !config.services;
    return { ...described, kind: "update", config, ...onlyFollows && { needsNoReview: true } };
  }
  const unfinished = { ...described, config, needsNoReview: true };
  if (restart) return { ...unfinished, kind: "update", notes: ["It restarts to see its extended volume."] };
  const why = retiring || revives ? "An earlier run began to take it away." : "An earlier run wrote it but did not verify it.";
  return { ...unfinished, kind: "check", notes: [why] };
}
function followWatched(config, { watched }) {
  if (!config.standbys?.length) return config;
  const standbys = config.standbys.flatMap((id) => watched.has(id) ? watched.get(id) ?? [] : id);
  if (standbys.length === 0) return { ...config, standbys: void 0 };
  return { ...config, standbys, env: { ...config.env, FLY_STANDBY_FOR: standbys.join() } };
}
function rotatedSecrets(machine, { secrets = {} }) {
  const booted = metadataOf(machine).secrets ?? {};
  return Object.keys(secrets).filter((name) => booted[name] !== void 0 && booted[name] !== secrets[name]);
}

// src/targets/fly/machines/plan/warnings.ts
function machineWarnings(steps, managed, unmanaged, input) {
  const stepOf = new Map(steps.flatMap((step) => "machine" in step ? [[step.machine.id, step]] : []));
  const staying = managed.filter(({ id }) => !["destroy", "replace"].includes(stepOf.get(id)?.kind ?? ""));
  const unwritten = staying.filter(({ id, reachable }) => reachable && stepOf.get(id)?.kind !== "update");
  const messages = [
    ...staying.filter((machine) => isCordonedByHand(machine, stepOf.get(machine.id))).map(cordoned),
    ...unmanaged.filter(takesTraffic).map(stray),
    ...secretWarnings(unwritten, input),
    ...idleOwners(steps, staying, input),
    ...stayingEmpty(steps, input).map((pool) => scaledToZero(input.spec.name, pool))
  ];
  return messages.map((message) => ({ unit: input.spec.name, message }));
}
function isCordonedByHand(machine, step) {
  if (step && "revives" in step && step.revives) return false;
  const { replaces, retiring } = metadataOf(machine);
  return isCordoned(machine) && !replaces && retiring !== "drained";
}
var cordoned = ({ id }) => `Machine ${id} is cordoned, which fails an apply. Run \`fly machine uncordon ${id}\`.`;
var takesTraffic = (machine) => !isCordoned(machine) && publicPorts(machine.config).length > 0;
var stray = ({ id, name, config }) => `Machine ${name} (${id}) takes this app's traffic on ${listOf([...new Set(publicPorts(config))])}, but is not in the config and is never updated. Declare it by its name, or run \`fly machine destroy --force ${id}\`.`;
var stayingEmpty = (steps, { spec, emptied = [] }) => emptied.length === 0 ? [] : poolsOf(spec).filter(
  ({ key, scale }) => emptied.includes(key) && !scale && !steps.some((step) => step.key === key)
);
var scaledToZero = (app, { group }) => `The group ${group} was scaled to zero, and stays there: nothing is deployed to it. To bring it back, run \`fly scale count ${group}=1 -a ${app}\`, or give it a \`scale\` in flyplan.yml.`;
function idleOwners(steps, staying, { spec, volumes }) {
  const used = /* @__PURE__ */ new Set([...staying.map(volumeOf), ...steps.map((step) => "launch" in step && step.launch.volume)]);
  return Object.entries(spec.volumeOwners ?? {}).filter(([id]) => !used.has(id)).map(
    ([id, key]) => volumes.some((volume) => volume.id === id) ? `\`volume_owners\` gives ${id} to the ${titleOf(key)}, but no machine will mount it. To use it in place of a mounted volume, destroy that volume's machine.` : `\`volume_owners\` names ${id}, and the app has no such volume.`
  );
}
function secretWarnings(machines, input) {
  const { spec, liveSecrets, drift } = input;
  if (machines.length === 0) return [];
  if (!liveSecrets) return ["This token cannot list secrets, so the plan does not show any that are staged."];
  const warn = (kind, say) => [...groupBy(machines, (machine) => listOf(undeclaredSecrets(machine, input)[kind]))].filter(([names]) => names).map(([names, { length }]) => say(names, plural(length, "machine")));
  return [
    ...warn(
      "unknown",
      (names, count) => `Fly does not show whether ${count} got the present value of ${names}. To be sure, run \`fly secrets deploy -a ${spec.name}\`.`
    ),
    ...drift ? warn("staged", (names, count) => `Staged, and not yet live on ${count}: ${names}.`) : []
  ];
}

// src/targets/fly/machines/plan/index.ts
function planMachines(input) {
  if (input.rollback) return planRollback(input, input.rollback);
  const { spec, machines } = input;
  const pools = poolsOf(spec);
  const warnings = [];
  const placement = {
    home: once(() => homeRegion(input, warnings)),
    withVolumesOf: (pool) => pool.volume ? regionsWithVolumes(pool, pools, input) : [],
    withNamedVolumesOf: (pool) => regionsOfNamedVolumes(pool, pools, input)
  };
  const contextOf = (pool, rest = {}) => {
    const image = input.images.get(pool.image);
    if (!image) throw new Error(`no image was chosen for ${pool.key}`);
    return {
      pool,
      image,
      input,
      members: [],
      kept: [],
      revived: [],
      watched: /* @__PURE__ */ new Map(),
      differences: /* @__PURE__ */ new Map(),
      ...rest
    };
  };
  const match = matchMachines(pools, input, placement, (machine, pool) => distanceOf(machine, contextOf(pool)));
  const steps = match.pools.flatMap((each) => {
    const kept = each.kept.map(({ machine }) => machine);
    const context = contextOf(each.pool, {
      members: [.../* @__PURE__ */ new Set([...kept, ...each.members])],
      kept,
      revived: each.kept.filter(wasTakenOut).map(({ machine }) => machine.id),
      watched: watchedIn(each)
    });
    return [
      ...planKeptMachines(kept, context),
      ...each.missingMachines.map((missingMachine) => planMissingMachine(missingMachine, context))
    ];
  });
  steps.push(...match.removals);
  const volumeErrors = assignVolumes(steps, match.pools, input);
  makeWay(steps);
  const managed = managedMachines(machines, spec);
  const unmanaged = machines.filter((machine) => !managed.includes(machine) && isSomeoneElses(machine));
  const onAppImage = match.pools.filter(({ pool }) => pool.image === spec.image);
  const ofRollback = rollbackEffect(
    steps,
    onAppImage.flatMap(({ kept }) => kept.map(({ machine }) => machine)),
    input
  );
  warnings.push(...ofRollback.warnings ?? []);
  return {
    steps,
    rollback: ofRollback.rollback,
    kept: new Map(match.pools.flatMap(({ pool, kept }) => kept.map(({ machine }) => [machine.id, pool.key]))),
    changes: [...changesOf(steps, input), ...pendingPostDeploy(input)],
    errors: match.errors.length > 0 ? match.errors : [...volumeErrors, ...machineErrors(steps, input, volumeErrors.length > 0)],
    warnings: [...warnings, ...machineWarnings(steps, managed, pools.length > 0 ? unmanaged : [], input)],
    facts: releaseFacts(steps, input),
    unmanaged: unmanaged.map(({ id, name }) => ({
      unit: spec.name,
      address: `app/${spec.name}/machine/${id}`,
      message: `machine ${name} (${id})`
    })),
    scaledToZero: input.emptied && stayingEmpty(steps, input).map(({ key }) => titleOf(key)),
    history: historyOf(managed),
    ...costing(sum(steps.map(stepPrice)))
  };
}
var isSomeoneElses = (machine) => !isGone(machine) && !metadataOf(machine).key && !groupOf(machine)?.startsWith("fly_app_");
function watchedIn({ pool, members, kept }) {
  const workers = kept.map(({ machine }) => machine).filter((machine) => !isStandby(machine));
  const nearestWorker = ({ region }) => workers.find((each) => each.region === region) ?? workers[0];
  const watched = new Map(members.map((machine) => [machine.id, nearestWorker(machine)?.id]));
  for (const { machine, discarded } of kept) {
    for (const id of [machine.id, roleOf(machine), ...discarded.map((each) => each.id)]) watched.set(id, machine.id);
  }
  if (pool.group !== void 0 && workers.length === 0)
    for (const id of kept.flatMap(({ machine }) => machine.config.standbys ?? [])) watched.set(id, void 0);
  return watched;
}
function wasTakenOut({ machine, original, discarded }) {
  if (machine !== original || metadataOf(machine).pending) return false;
  const isOut = isCordoned(machine) || machine.state === "stopped";
  return isOut && discarded.some((successor) => metadataOf(successor).pending === "running" && isHealthy(successor));
}
function makeWay(steps) {
  const launches = steps.flatMap((step) => "launch" in step ? step.launch : []);
  for (const step of steps) {
    if (step.kind !== "destroy" || !isUnproven(step.machine)) continue;
    const { machine } = step;
    const isInTheWay = launches.some(
      ({ name, volume }) => name === machine.name || volume !== void 0 && volume === volumeOf(machine)
    );
    if (isInTheWay) step.first = true;
  }
}
function homeRegion({ spec, machines, regions }, warnings) {
  const declared = spec.groups?.config.toml.primary_region;
  if (declared) return declared.toLowerCase();
  const busiest = busiestRegion(managedMachines(machines, spec));
  if (busiest) return busiest;
  const nearest = regions?.nearest ?? "";
  const message = `There is no ${spec.groups ? "primary_region" : "region"}, so new machines go to ${nearest}, the region nearest to this run. Set one.`;
  warnings.push({ unit: spec.name, ...spec.location, message });
  return nearest;
}

// src/targets/fly/resources/addresses/reach.ts
async function isPrivate(spec, live) {
  const declared = declaredTypes(spec);
  const present = await live.ips().catch(tolerate("denied"));
  if (!present || present.some(isPublic)) return false;
  if (declared) return !declared.some((type) => PUBLIC_TYPES.includes(type));
  return present.some((each) => typeOf(each) === "flycast");
}
function isDeclaredPrivate(base, head) {
  const hasPublicAddress = (spec) => {
    const declared = declaredTypes(spec) ?? declaredTypes(base);
    if (declared) return declared.some((type) => PUBLIC_TYPES.includes(type));
    return poolsOf(spec).some((pool) => publicPorts(pool.config()).length > 0);
  };
  return !hasPublicAddress(head) && !(base && hasPublicAddress(base));
}
async function urlOf(spec, live) {
  const ports = poolsOf(spec).flatMap((pool) => publicPorts(pool.config()));
  if (!ports.includes("443/tcp") && !ports.includes("80/tcp")) return void 0;
  const present = await live.ips().catch(tolerate("denied", "ambiguous", "throttled"));
  if (present?.some(isPublic) ?? true) return ports.includes("443/tcp") ? `https://${spec.name}.fly.dev` : void 0;
  const hasFlycast = present?.some((each) => typeOf(each) === "flycast");
  return hasFlycast && ports.includes("80/tcp") ? `http://${spec.name}.flycast` : void 0;
}

export {
  unlistedHolders,
  isRelease,
  releasesAppImage,
  duePostDeploy,
  concealNew,
  withReplacementFlagged,
  verifiedKeyOf,
  planRollback,
  planMachines,
  isPrivate,
  isDeclaredPrivate,
  urlOf
};
