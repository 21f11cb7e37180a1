import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readAppReleases
} from "./chunk-PEB4TVDG.js";
import {
  applyApp,
  awaitListed,
  destroyAll,
  startRollout,
  takeTurn
} from "./chunk-RL5X6KLC.js";
import {
  planRollback,
  verifiedKeyOf
} from "./chunk-7TRVPRGM.js";
import "./chunk-P34JSG67.js";
import "./chunk-DP32EZG2.js";
import "./chunk-XE45LJB4.js";
import "./chunk-DMB7VCHV.js";
import "./chunk-D25ISMMF.js";
import "./chunk-2OYVZO2I.js";
import "./chunk-ZDXDXOS7.js";
import "./chunk-SPS3QAYJ.js";
import "./chunk-ZG7GT5GQ.js";
import "./chunk-U7QS7534.js";
import "./chunk-VLDMXUIZ.js";
import "./chunk-LOPVVE7D.js";
import {
  groupIn,
  poolKeyOf,
  poolsOf
} from "./chunk-V6PSI2FW.js";
import "./chunk-XXHHYFSW.js";
import "./chunk-7BSFPQMY.js";
import "./chunk-HDCIKRHI.js";
import {
  askDigest,
  flyVersionOf,
  isConfigOf,
  isGood,
  releaseBefore,
  releaseSections,
  sectionsOfRelease,
  sourceHash,
  sourceHashes
} from "./chunk-GMDLHOSK.js";
import {
  abstractConfig,
  liveHashes
} from "./chunk-4FMLMUYE.js";
import "./chunk-4JAR2GCL.js";
import "./chunk-UQ6U6H5I.js";
import {
  ledgerOf,
  metadataOf,
  rollbackInForce,
  sequenceOf,
  unfinishedRollback
} from "./chunk-OSV6LMWZ.js";
import {
  AppReader
} from "./chunk-3JHWZ4WQ.js";
import {
  MachinesApi
} from "./chunk-PLL7K7EP.js";
import "./chunk-56XNRMDD.js";
import {
  digestIn,
  hasDigest,
  ownerOf,
  pinned,
  runningImage,
  sameImage,
  withoutDigest
} from "./chunk-TMGHA22R.js";
import "./chunk-JBNYNOOD.js";
import {
  errorKindOf,
  flyClient,
  tolerate
} from "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import {
  groupConfig
} from "./chunk-KK6HMABV.js";
import {
  OWN_IMAGE
} from "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-ZYARQPVI.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  joinPlans
} from "./chunk-IV5P3R2S.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-FAT2TH57.js";
import {
  mapConcurrent
} from "./chunk-K4HP7OWG.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import {
  compareStrings,
  filterKeys,
  groupBy,
  isPlainObject,
  shortHash
} from "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/rollout/temporary.ts
async function removeTemporary(run, planned, approved) {
  const rollout = startRollout(run, planned, approved);
  try {
    const { machinePlan } = await takeTurn(
      rollout,
      planned.input,
      planned.machinePlan.steps.length > 0 ? "all" : "none"
    );
    const left = machinePlan.steps.filter((step) => step.kind === "destroy");
    await destroyAll(rollout, left);
    if (left.length > 0) await awaitListed(rollout);
    return left.length > 0;
  } finally {
    await rollout.leases.close();
  }
}

// src/targets/fly/operations/rollback-target.ts
function chooseTarget(app, found, { rollbackTo, workflowRun }) {
  const { releases, live, machines } = found;
  const list = `\`flyplan releases -a ${app}\` lists them.`;
  const madeByThisRun = workflowRun?.isRerun && releases.find(({ verified }) => verified?.run === workflowRun.id);
  const unfinished = unfinishedRollback(machines);
  if (madeByThisRun && !unfinished) {
    if (madeByThisRun === live) return madeByThisRun;
    throw new UserError(
      `This run has already rolled ${app} back, as version ${madeByThisRun.version}, and the app has moved on since.`,
      "Nothing was written. To roll back again, start a new run."
    );
  }
  const startedAt = workflowRun?.startedAt ?? Infinity;
  const later = !unfinished && releases.find((release) => isGood(release) && (release.at ?? 0) > startedAt);
  if (later) {
    throw new UserError(
      `Version ${later.version} of ${app} was deployed after this run was first started.`,
      "Nothing was written. To roll that back, start a new run."
    );
  }
  const version = rollbackTo ?? unfinished?.to;
  if (version === void 0) {
    const before = releaseBefore(releases, live, found.running);
    if (before) return before;
    const unlisted = found.isPartial ? " Fly does not give its own list, so only flyplan's last few are known." : "";
    throw new UserError(
      `${app} has no earlier good release to go back to.${unlisted}`,
      `${list} To deploy any other image, use the \`image\` input (--image).`
    );
  }
  const named = releases.filter((release) => release.version === version);
  const target = named.find(({ verified }) => verified) ?? named[0];
  if (!target?.image) throw new UserError(`${app} has no known release ${version}.`, list);
  return target;
}
function rollbackRecord(found, target, image, steps) {
  const { releases, running, machines } = found;
  const unfinished = unfinishedRollback(machines);
  if (unfinished?.to === target.version) return unfinished;
  const earlier = rollbackInForce(machines);
  const passedOver = releases.filter(({ version }) => version > target.version).map((release) => release.image);
  const images = [...passedOver, ...running.filter(({ reachable }) => reachable).map(runningImage)];
  const sources = /* @__PURE__ */ new Set([...earlier?.sources ?? [], ...images.flatMap(sourceHashes)]);
  const updates = steps.filter((step) => step.kind === "update" || step.kind === "check");
  return {
    id: shortHash([target.version, ledgerOf(machines).revision, releases[0]?.version]),
    to: target.version,
    commit: target.verified?.commit,
    sources: [...sources].filter((hash) => !sourceHashes(image).includes(hash)).sort(),
    configs: [
      ...earlier?.configs ?? [],
      ...undoneConfigs(updates.filter(({ machine }) => sourceHash(runningImage(machine)) === sourceHash(image)))
    ]
  };
}
function undoneConfigs(steps) {
  const undoneBy = ({ machine, config }) => {
    const { sections, inputs } = metadataOf(machine);
    const before = releaseSections(sections ?? liveHashes(machine, inputs));
    const after = sectionsOfRelease(config, inputs);
    const changed = Object.keys({ ...before, ...after }).filter((section) => before[section] !== after[section]);
    return Object.fromEntries(changed.map((section) => [section, before[section] ?? ""]));
  };
  return [...groupBy(steps, ({ machine }) => sequenceOf(machine)).values()].flatMap((ofOneApply) => {
    const pools = ofOneApply.map((step) => [step.key, undoneBy(step)]);
    const changed = pools.filter(([, undone]) => Object.keys(undone).length > 0);
    return changed.length > 0 ? [Object.fromEntries(changed)] : [];
  });
}

// src/targets/fly/operations/rollback.ts
var STAYS = "Only the image and the machine config come back. Secrets, data on volumes, migrations, machine counts, mounts, addresses and certificates stay as they are now.";
var chosenVersions = oncePerRun(() => /* @__PURE__ */ new Map());
async function planRollbackOf(declared, run, base) {
  const { name } = declared;
  const found = await readAppReleases(run, declared);
  const { reader, machines, releases } = found;
  const running = found.running.filter(({ reachable }) => reachable);
  if (running.length === 0) {
    throw new UserError(
      `${name} has no machine that can be reached and runs the app's image, so there is nothing to roll back.`,
      "A single machine with an `image` of its own goes back by a change to the config."
    );
  }
  const rollbackTo = chosenVersions(run).get(name) ?? run.settings.rollbackTo;
  const release = chooseTarget(name, found, { ...run.settings, rollbackTo });
  chosenVersions(run).set(name, release.version);
  const commit = release.verified?.commit;
  const [ref, listedConfigs, liveSecrets, atRelease] = await Promise.all([
    resolveOld(run, name, release, running),
    readOldConfigs(new MachinesApi(reader.client, name), release, running),
    reader.secrets().catch(tolerate("denied")),
    commit === void 0 || declared.isUnconfigured ? void 0 : base({ verified: commit }).catch(() => void 0)
  ]);
  const image = { kind: "ref", ref, variesPerRun: false };
  const keysOf = (machine) => [verifiedKeyOf(machine, declared) ?? [], poolKeyOf(machine, declared) ?? []].flat();
  const keys = [...new Set(found.running.flatMap(keysOf))];
  const since = releases.filter(({ version: version2 }) => version2 >= release.version);
  const declaresSize = (key) => declared.isUnconfigured ? since.some(({ definition }) => isPlainObject(definition) && [definition.vm ?? []].flat().length > 0) : [declared, atRelease].some((spec) => spec && hasDeclaredSize(spec, key));
  const goal = {
    release,
    image,
    keys,
    oldConfigs: new Map([...configsAtCommit(atRelease, release, running, declared), ...listedConfigs]),
    keepsSize: keys.filter((key) => !declaresSize(key)),
    lastVersion: Math.max(...releases.filter(({ result }) => result !== "running").map(({ version: version2 }) => version2)),
    definition: release.definition ?? releases.find(({ definition }) => definition)?.definition
  };
  const live = {
    spec: rollbackSpec(declared, atRelease, image),
    images: /* @__PURE__ */ new Map([[image, { ref, digest: digestIn(ref), variesPerRun: false }]]),
    machines,
    volumes: [],
    liveSecrets,
    purpose: run.purpose,
    drift: false
  };
  const machinePlan = planRollback(live, goal);
  const version = `version ${release.version}${commit ? ` (${commit.slice(0, 7)})` : ""}`;
  const input = { ...live, rollback: { ...goal, record: rollbackRecord(found, release, ref, machinePlan.steps) } };
  const planned = { input, machinePlan, resources: [], inputs: {} };
  if (machinePlan.steps.every(({ key }) => !keys.includes(key))) {
    const isLive = release === found.live || release.version === found.live?.verified?.restores;
    if (!isLive && machinePlan.warnings?.length) throw cannotGoBack(name, version, machinePlan.warnings);
    const applied = { notes: [`Its machines already run the image and config of ${version}.`], image: ref };
    return {
      plan: joinPlans(machinePlan.steps.length > 0 ? [machinePlan] : []),
      apply: async (approved) => ({ ...applied, changed: await removeTemporary(run, planned, approved) })
    };
  }
  const failed = !isGood(release) && `Version ${release.version} is not known to be good: it is listed as ${release.result}.`;
  const warnings = failed ? [{ unit: name, message: failed }] : [];
  return {
    plan: joinPlans([{ facts: [`Goes back to ${version}.`, STAYS], warnings }, machinePlan]),
    async apply(approved) {
      const applied = await applyApp(run, planned, approved);
      return {
        ...applied,
        notes: [
          `It runs ${version} again. Secrets, data and migrations were not rolled back.`,
          ...applied.notes ?? []
        ]
      };
    }
  };
}
var cannotGoBack = (app, version, warnings) => new UserError(
  [
    `${app} already runs the image of ${version}, and nothing else of it can be put back.`,
    ...warnings.map(({ message }) => message)
  ].join(" "),
  "Nothing was written. Revert the commit, or name an earlier release with `to` (--to)."
);
function configsAtCommit(atRelease, { verified }, running, spec) {
  if (!atRelease || !verified) return [];
  const pools = poolsOf(atRelease);
  return running.flatMap((machine) => {
    const declared = pools.find(({ key }) => key === verifiedKeyOf(machine, spec))?.config(abstractConfig(machine));
    const given = filterKeys(machine.config.env ?? {}, (name) => verified.inputs?.includes(name) ?? false);
    const config = declared && { ...declared, image: OWN_IMAGE, env: { ...declared.env, ...given } };
    return config && isConfigOf(verified, config) ? [[machine.id, config]] : [];
  });
}
function rollbackSpec(declared, atRelease, image) {
  const groups = declared.groups && (atRelease?.groups ?? declared.groups);
  const follows = (single) => single.image === declared.image ? { ...single, image } : single;
  return {
    ...declared,
    image,
    groups: groups && { ...groups, image },
    machines: declared.machines?.map(follows),
    verify: (atRelease ?? declared).verify,
    // Machines are updated in place, which is quickest and keeps their number.
    rollout: { ...declared.rollout, strategy: declared.rollout.strategy === "immediate" ? "immediate" : "rolling" },
    secrets: void 0,
    imageFrom: void 0,
    postDeploy: void 0
  };
}
function hasDeclaredSize({ groups, machines }, key) {
  const group = groupIn(key);
  if (group === void 0)
    return machines?.find((single) => `machine/${single.key}` === key)?.config.guest !== void 0;
  return groups !== void 0 && groupConfig(groups.config, group).guest !== void 0;
}
async function resolveOld(run, app, { image, version }, running) {
  if (running.some((machine) => hasDigest(machine, digestIn(image)))) return image;
  const digest = await askDigest(run, app, image);
  if (digest) return pinned(image, digest);
  const owner = ownerOf(image) ?? app;
  if (owner !== app && digestIn(image) && await isHidden(run, owner)) {
    run.log(`${app}: this token cannot check that ${owner} still has the image`);
    return image;
  }
  throw new UserError(
    `Fly no longer has the image of version ${version}, ${withoutDigest(image)}. Nothing was written.`,
    "Choose another release with `to` (--to), or revert the commit so that it is built again."
  );
}
var isHidden = (run, app) => new AppReader(flyClient(run), app).app().then(
  () => false,
  (error) => errorKindOf(error) === "denied"
);
async function readOldConfigs(api, release, running) {
  const isOfRelease = (config) => {
    if (!config?.image || !sameImage(config.image, release.image)) return false;
    if (release.verified) return isConfigOf(release.verified, config);
    return flyVersionOf(config) > 0 && flyVersionOf(config) <= release.version;
  };
  const pairs = await mapConcurrent(running, 32, async ({ id, version, config }) => {
    const listed = await api.versions(id).catch(tolerate("denied", "not-found", "permanent", "ambiguous"));
    const newestFirst = [...listed ?? [], { version, user_config: config }].sort(
      (a, b) => compareStrings(b.version, a.version)
    );
    const fitting = newestFirst.map(({ user_config }) => user_config).filter(isOfRelease);
    const old = fitting.find((each) => flyVersionOf(each) <= release.version) ?? fitting[0];
    return old ? [[id, old]] : [];
  });
  return new Map(pairs.flat());
}
export {
  planRollbackOf
};
