import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readAppReleases
} from "./chunk-SHPBHQGX.js";
import {
  applyApp
} from "./chunk-PVASZXQO.js";
import {
  planMachines,
  verifiedKeyOf
} from "./chunk-NFWKVQK4.js";
import "./chunk-Z2VZ4OD2.js";
import "./chunk-TCO6GVU7.js";
import "./chunk-LGCIRMRF.js";
import "./chunk-KQPED6HA.js";
import "./chunk-USNRGK43.js";
import "./chunk-JCK7NOMH.js";
import "./chunk-UW74FC47.js";
import "./chunk-FK4VTRHX.js";
import "./chunk-7S2UNMHU.js";
import "./chunk-QX5ZNJPC.js";
import {
  groupIn,
  poolKeyOf
} from "./chunk-7LZGOS37.js";
import "./chunk-NA3VZFQQ.js";
import {
  askDigest
} from "./chunk-OYMZLUXL.js";
import {
  configHash,
  flyVersionOf,
  isGood,
  releaseBefore,
  releaseHash,
  sourceHashes
} from "./chunk-2VJFDBAL.js";
import "./chunk-6DVFL6MU.js";
import "./chunk-QVTHJMDC.js";
import "./chunk-IANPO5CC.js";
import "./chunk-WIFKKJNF.js";
import {
  digestIn,
  hasDigest,
  ledgerOf,
  metadataOf,
  pinned,
  rollbackInForce,
  runningImage,
  sameImage,
  unfinishedRollback,
  withoutDigest
} from "./chunk-333BTXZR.js";
import "./chunk-GYUVNZGK.js";
import {
  MachinesApi
} from "./chunk-HHGJT6RQ.js";
import "./chunk-6ZGXCBXQ.js";
import "./chunk-NHWKMD5D.js";
import {
  tolerate
} from "./chunk-DETFMJHO.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-ED6U7D7F.js";
import {
  groupConfig
} from "./chunk-DWN3JHHP.js";
import "./chunk-WEAZ3CVO.js";
import "./chunk-OKL3LW2B.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-FJJ7JI4N.js";
import {
  joinPlans
} from "./chunk-KJLFXTH2.js";
import "./chunk-25XNGLQY.js";
import "./chunk-OZ75NHDV.js";
import "./chunk-FAT2TH57.js";
import {
  mapConcurrent
} from "./chunk-W6JR5A7T.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-FGAPQTTP.js";
import "./chunk-TG2HIVHP.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-MLLJ5XQJ.js";
import {
  compareStrings,
  shortHash
} from "./chunk-PA6TSYUP.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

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
  const version = rollbackTo ?? unfinished?.to;
  if (version === void 0) {
    const before = releaseBefore(releases, live);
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
function rollbackRecord({ releases, running, machines }, target, image) {
  const unfinished = unfinishedRollback(machines);
  if (unfinished?.to === target.version) return unfinished;
  const reachable = running.filter((machine) => machine.reachable);
  const passedOver = releases.filter(({ version }) => version > target.version).map((release) => release.image);
  const sources = [...passedOver, ...reachable.map(runningImage)].flatMap(sourceHashes);
  const inputs = reachable.flatMap((machine) => metadataOf(machine).inputs ?? []);
  const configs = reachable.map(({ config }) => config);
  const undone = [
    ...rollbackInForce(machines)?.undone ?? [],
    ...sources,
    // The image may be sound, and the config at fault.
    ...reachable.map((machine) => releaseHash(runningImage(machine), configs, inputs))
  ];
  return {
    id: shortHash([target.version, ledgerOf(machines).revision, releases[0]?.version]),
    to: target.version,
    commit: target.verified?.commit,
    undone: [...new Set(undone)].filter((hash) => !sourceHashes(image).includes(hash)).sort()
  };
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
  const [ref, oldConfigs, liveSecrets, atRelease] = await Promise.all([
    resolveOld(run, name, release, running),
    readOldConfigs(new MachinesApi(reader.client, name), release, running),
    reader.secrets().catch(tolerate("denied")),
    commit === void 0 || declared.isUnconfigured ? void 0 : base({ verified: commit }).catch(() => void 0)
  ]);
  const image = { kind: "ref", ref, variesPerRun: false };
  const keysOf = (machine) => [verifiedKeyOf(machine, declared) ?? [], poolKeyOf(machine, declared) ?? []].flat();
  const keys = [...new Set(found.running.flatMap(keysOf))];
  const declaresSize = (key) => declared.isUnconfigured ?? [declared, atRelease].some((spec) => spec && hasDeclaredSize(spec, key));
  const input = {
    spec: rollbackSpec(declared, atRelease, image),
    images: /* @__PURE__ */ new Map([[image, { ref, digest: digestIn(ref), variesPerRun: false }]]),
    machines,
    volumes: [],
    liveSecrets,
    purpose: run.purpose,
    drift: false,
    rollback: {
      record: rollbackRecord(found, release, ref),
      release,
      image,
      keys,
      oldConfigs,
      keepsSize: keys.filter((key) => !declaresSize(key)),
      lastVersion: Math.max(...releases.filter(({ result }) => result !== "running").map(({ version: version2 }) => version2)),
      definition: release.definition ?? releases.find(({ definition }) => definition)?.definition
    }
  };
  const machinePlan = planMachines(input);
  const version = `version ${release.version}${commit ? ` (${commit.slice(0, 7)})` : ""}`;
  if (machinePlan.steps.length === 0) {
    const notes = [`Its machines already run ${version}${oldConfigs.size > 0 ? "" : ", as far as can be read"}.`];
    return { plan: joinPlans([machinePlan]), apply: () => Promise.resolve({ notes, image: ref }) };
  }
  const failed = !isGood(release) && `Version ${release.version} is not known to be good: it is listed as ${release.result}.`;
  const warnings = failed ? [{ unit: name, message: failed }] : [];
  return {
    plan: joinPlans([{ facts: [`Goes back to ${version}.`, STAYS], warnings }, machinePlan]),
    async apply(approved) {
      const applied = await applyApp(run, { input, machinePlan, resources: [], inputs: {} }, approved);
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
  throw new UserError(
    `Fly no longer has the image of version ${version}, ${withoutDigest(image)}. Nothing was written.`,
    "Choose another release with `to` (--to), or revert the commit so that it is built again."
  );
}
async function readOldConfigs(api, release, running) {
  const isOfRelease = (config) => {
    if (!config?.image || !sameImage(config.image, release.image)) return false;
    if (release.verified) return release.verified.configs.includes(configHash(config));
    return flyVersionOf(config) > 0 && flyVersionOf(config) <= release.version;
  };
  const pairs = await mapConcurrent(running, 32, async ({ id, version, config }) => {
    const listed = await api.versions(id).catch(tolerate("denied", "not-found", "permanent", "ambiguous"));
    const newestFirst = [...listed ?? [], { version, user_config: config }].sort(
      (a, b) => compareStrings(b.version, a.version)
    );
    const old = newestFirst.map(({ user_config }) => user_config).find(isOfRelease);
    return old ? [[id, old]] : [];
  });
  return new Map(pairs.flat());
}
export {
  planRollbackOf
};
