import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  duePostDeploy,
  isRelease,
  planMachines,
  releasesAppImage,
  unlistedHolders,
  urlOf
} from "./chunk-7TRVPRGM.js";
import {
  prepareImage
} from "./chunk-DP32EZG2.js";
import {
  LogTail,
  awaitExit,
  awaitInList,
  clearIdleTasks,
  createCommand,
  destroyedMachines,
  finishCommand,
  hasTaskSucceeded,
  modelFor,
  runTask
} from "./chunk-XE45LJB4.js";
import {
  CLEAN_UP_MS,
  Unhealthy,
  actOn,
  awaitState,
  changedElsewhere,
  createMachine,
  destroyMachine,
  hostLost,
  latest,
  machineWriter,
  reread,
  seeLogs,
  startMachine,
  updateMachine,
  writeDesiredState,
  writeMetadata
} from "./chunk-D25ISMMF.js";
import {
  createVolume,
  snapshotVolume
} from "./chunk-2OYVZO2I.js";
import {
  currentSecretsVersion,
  hasSecret,
  reported,
  secretHash
} from "./chunk-ZDXDXOS7.js";
import {
  changesOfStep,
  isSecretField,
  secretHashes
} from "./chunk-SPS3QAYJ.js";
import {
  patchMetadata
} from "./chunk-U7QS7534.js";
import {
  canServe,
  crashOf,
  describeExit,
  exitsOf,
  failingChecks,
  hasFailed,
  hasStarted,
  hasSucceeded,
  isCordoned,
  isCrash,
  isHealthy,
  isJob,
  isMoving,
  isRunning,
  isStandby,
  lastEventAt,
  lastUpdateAt,
  progressOf,
  ranBeforeQuittingMs,
  stopsWhenIdle,
  volumeOf,
  wakesOnRequest
} from "./chunk-VLDMXUIZ.js";
import {
  groupIn,
  groupOf,
  managedMachines,
  onAppImage,
  poolKeyOf,
  poolsOf,
  titleOf
} from "./chunk-V6PSI2FW.js";
import {
  markText
} from "./chunk-7BSFPQMY.js";
import {
  configHash,
  flyVersionOf,
  sourceHash
} from "./chunk-GMDLHOSK.js";
import {
  liveHashes,
  sectionHashes,
  swapOwnImage
} from "./chunk-4FMLMUYE.js";
import {
  readReleases
} from "./chunk-4JAR2GCL.js";
import {
  createdRelease,
  graphql
} from "./chunk-UQ6U6H5I.js";
import {
  LIST_LAG,
  atRest,
  isAdded,
  isUnproven,
  latestOf,
  ledgerOf,
  ledgerText,
  metadataOf,
  revised,
  roleOf,
  rollbackInForce,
  sequenceOf,
  versionBetween,
  withRelease
} from "./chunk-OSV6LMWZ.js";
import {
  AppReader,
  isListedAsPending,
  readRegions
} from "./chunk-3JHWZ4WQ.js";
import {
  isGone,
  isOutgoing
} from "./chunk-56XNRMDD.js";
import {
  digestIn,
  hasDigest,
  pinned,
  runningImage,
  sameImage
} from "./chunk-TMGHA22R.js";
import {
  errorKindOf,
  tolerate
} from "./chunk-PYAS4LUP.js";
import {
  RELEASE_GROUP,
  SIZE_PRESETS,
  defaultGroup,
  releaseConfig,
  sectionsOf
} from "./chunk-KK6HMABV.js";
import {
  checkCount
} from "./chunk-E2ZOGB4L.js";
import {
  Backoff,
  pollUntil,
  retry
} from "./chunk-OKL3LW2B.js";
import {
  valueHash
} from "./chunk-ZYARQPVI.js";
import {
  BadCertificate
} from "./chunk-BCNU7Q5Y.js";
import {
  mapConcurrent,
  together
} from "./chunk-K4HP7OWG.js";
import {
  TunnelDown
} from "./chunk-NNI3HLPI.js";
import {
  NetworkError
} from "./chunk-5G5ERF5A.js";
import {
  formatMs
} from "./chunk-KQQ6LH2M.js";
import {
  listOf,
  plural
} from "./chunk-UQM4QJTU.js";
import {
  describeSource,
  urlOutput
} from "./chunk-LMGLTY4R.js";
import {
  canonical,
  filterKeys,
  groupBy,
  mapValues,
  sameData,
  shortHash
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  ApplyError,
  Cancelled,
  StalePlan,
  UserError,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/rollout/health.ts
var ALL_RESULTS = 5 * SECOND;
var LONGEST_WARM_UP = 5 * SECOND;
var isParked = (machine, waitedMs) => machine.state === "created" && !metadataOf(machine).previous && waitedMs >= MINUTE;
function unhealthy(rollout, machine, what) {
  for (const { name, output } of rollout.run.settings.hidesAppLogs ? [] : failingChecks(machine))
    rollout.log(`check ${name} on ${machine.id}: ${output ?? "no output"}`);
  return new Unhealthy(
    `Machine ${machine.id} (${machine.region}) ${what}.`,
    seeLogs(rollout.spec.name, machine.id),
    machine
  );
}
function describeTrouble(machine) {
  const failing = failingChecks(machine).map(({ name }) => name);
  if (machine.state !== "started") return `is ${machine.state}`;
  return failing.length > 0 ? `fails its check${failing.length > 1 ? "s" : ""} ${listOf(failing)}` : "has reported no check result";
}
function quitAtOnce({ spec }, machine) {
  if (!machine.config.services?.length || isJob(machine)) return false;
  const ranMs = ranBeforeQuittingMs(machine);
  return ranMs !== void 0 && ranMs < Math.max(spec.rollout.settleMs, SECOND);
}
async function observe(rollout, written) {
  const now = await reread(rollout, written);
  if (!now.reachable && !isGone(now)) throw hostLost(written.id);
  if (isGone(now) ? !written.config.auto_destroy : now.version !== written.version) throw changedElsewhere(written.id);
  const crash = exitsOf(now).find(isCrash);
  if (crash) throw unhealthy(rollout, now, describeExit(crash));
  if (hasFailed(now)) throw unhealthy(rollout, now, "failed to launch");
  if (quitAtOnce(rollout, now))
    throw unhealthy(rollout, now, "has a service, but exited with code 0 right after it started");
  return now;
}
function hasAllResults(machine) {
  const updatedAt = lastUpdateAt(machine) ?? 0;
  const fresh = machine.checks.filter(({ updated_at }) => !(Date.parse(updated_at ?? "") < updatedAt));
  return fresh.length >= checkCount(machine.config);
}
async function awaitHealthy(rollout, written) {
  const { run, api, spec, warmUps } = rollout;
  const { key = "" } = metadataOf(written);
  const began = run.clock.now();
  const remainingMs = () => began + spec.rollout.waitTimeoutMs - run.clock.now();
  let startedAt;
  let passingSince;
  for (let now = written; ; ) {
    if (isMoving(now)) {
      await api.wait(now, ["settled"], remainingMs());
      startedAt = run.clock.now();
      await run.clock.sleep(Math.min(warmUps.get(key) ?? 0, LONGEST_WARM_UP), run.signal);
    }
    const askedAt = run.clock.now();
    now = await observe(rollout, written);
    if (isHealthy(now)) {
      if (startedAt !== void 0 && !warmUps.has(key)) warmUps.set(key, askedAt - startedAt);
      passingSince ??= run.clock.now();
      if (hasAllResults(now) || run.clock.now() - passingSince >= ALL_RESULTS) return now;
    } else if (now.state !== "started" && (!isMoving(now) || isGone(now) || isParked(now, run.clock.now() - began))) {
      const [exit] = exitsOf(now);
      const hasFinished = isGone(now) || exit && !exit.requested_stop;
      if (hasFinished && (checkCount(now.config) === 0 || isJob(now))) return now;
      if (hasFinished) throw unhealthy(rollout, now, "exited with code 0 before passing its checks");
      await startMachine(rollout, now);
      now = { ...now, state: "starting" };
    }
    if (remainingMs() <= 0) {
      if (isHealthy(now)) return now;
      throw unhealthy(rollout, now, `${describeTrouble(now)} after ${formatMs(spec.rollout.waitTimeoutMs)}`);
    }
    const pause = Math.max(200, Math.min(2 * SECOND, (run.clock.now() - (startedAt ?? began)) / 8));
    await run.clock.sleep(Math.min(pause, remainingMs()), run.signal);
  }
}
async function watchSettle(rollout, machine) {
  const { run, spec } = rollout;
  const end = run.clock.now() + spec.rollout.settleMs;
  if (spec.rollout.settleMs > 0) rollout.log(`watching machine ${machine.id} for ${formatMs(spec.rollout.settleMs)}`);
  while (run.clock.now() < end) {
    await run.clock.sleep(Math.min(2 * SECOND, end - run.clock.now()), run.signal);
    const now = await observe(rollout, machine);
    if (now.state === "started" && !isHealthy(now))
      throw unhealthy(rollout, now, `passed at first, but now ${describeTrouble(now)}`);
  }
}
async function awaitRest(rollout, written) {
  const { run, api, spec } = rollout;
  const began = run.clock.now();
  const backoff = new Backoff(run, { timeoutMs: spec.rollout.waitTimeoutMs, maxDelayMs: 2 * SECOND });
  for (let now = written; isMoving(now); ) {
    await api.wait(now, ["settled"], backoff.remainingMs);
    now = await observe(rollout, written);
    if (!isMoving(now) || isParked(now, backoff.remainingMs > 0 ? run.clock.now() - began : Infinity)) return;
    if (!await backoff.pause()) throw unhealthy(rollout, now, `is still ${now.state}`);
  }
}
async function confirmWritten(rollout, machine) {
  const isFine = machine.state === "started" ? isHealthy(machine) : !hasFailed(machine) && machine.state !== "starting";
  if (!isFine || exitsOf(machine).some(isCrash) || quitAtOnce(rollout, machine)) await awaitHealthy(rollout, machine);
}
async function troubleWith(rollout, machine) {
  const backoff = new Backoff(rollout.run, {
    timeoutMs: Math.min(MINUTE, rollout.spec.rollout.waitTimeoutMs),
    maxDelayMs: 2 * SECOND
  });
  const trouble = (now2) => {
    if (isGone(now2)) return void 0;
    if (!now2.reachable) throw hostLost(now2.id);
    if (isCordoned(now2)) return "is cordoned";
    if (now2.state !== "started" && !isJob(now2))
      return crashOf(now2) ?? (now2.state === "starting" ? "is still starting" : void 0);
    return now2.state === "started" && !isHealthy(now2) ? describeTrouble(now2) : void 0;
  };
  let now = trouble(machine) ? await reread(rollout, machine) : machine;
  const mayRecover = () => ["starting", "started"].includes(now.state) && !now.cordoned && !crashOf(now);
  while (trouble(now) && mayRecover() && await backoff.pause()) now = await reread(rollout, machine);
  const what = trouble(now);
  return what && unhealthy(rollout, now, what).message;
}

// src/targets/fly/rollout/provenance.ts
function provenance(rollout, { key = "", machine, config, image }) {
  const { run, spec, found, ledger, postDeploy } = rollout;
  const old = machine ? metadataOf(machine) : {};
  const inputs = groupIn(key) === void 0 ? void 0 : inputsOf(rollout, config, old);
  const sections = sectionHashes(config, image, inputs);
  return {
    sections,
    inputs,
    imageInput: imageInputOf(rollout, key),
    uncommitted: run.commit === void 0 ? uncommittedAmong(sections, key, rollout) : void 0,
    groups: latestOf(found, "groups"),
    sources: rollout.rollback ? old.sources : sourcesOf(rollout),
    ...secretsRecord(rollout, old),
    ledger: ledgerText(ledger),
    postDeploy,
    preview: rollout.rollback ? old.preview : spec.preview && markText(spec.preview.mark)
  };
}
function sourcesOf({ spec, found }) {
  const earlier = latestOf(found, "sources") ?? {};
  return {
    ...filterKeys(earlier, (name) => earlier[name]?.includes(".") ?? false),
    ...mapValues(spec.secrets ?? {}, describeSource)
  };
}
function secretsRecord({ rollback, secretHashes: secretHashes2, givenSecrets }, old) {
  if (!rollback) return { secrets: secretHashes2, given: givenSecrets, rotating: void 0, written: void 0 };
  const { secrets, given, rotating, written } = old;
  return { secrets, given, rotating, written };
}
function inputsOf({ rollback, spec }, { env = {} }, old) {
  if (!rollback) return spec.perRunEnv;
  const names = /* @__PURE__ */ new Set([...old.inputs ?? [], ...rollback.release.verified?.inputs ?? []]);
  return [...names].filter((name) => Object.hasOwn(env, name));
}
function imageInputOf({ run, spec, found }, key) {
  const single = spec.machines?.find((each2) => `machine/${each2.key}` === key);
  const image = single?.image ?? spec.image;
  if (image?.kind !== "ref" || !image.variesPerRun) return void 0;
  const isUsual = run.purpose === "automatic-deploy" || latestOf(found, "imageInput") === "automatic";
  return isUsual ? "automatic" : "manual";
}
function uncommittedAmong(sections, key, { found, spec }) {
  const records = found.map(metadataOf).filter((stored) => stored.sections);
  const otherKeys = poolsOf(spec).flatMap((pool) => pool.key === key ? [] : pool.key);
  const own = records.filter((stored) => !otherKeys.includes(stored.key ?? ""));
  const names = new Set([sections, ...own.map((stored) => stored.sections ?? {})].flatMap(Object.keys));
  const isCommitted = (name) => {
    const witnesses = sections[name] === void 0 ? own : records;
    return witnesses.some((stored) => stored.sections?.[name] === sections[name] && !stored.uncommitted?.includes(name));
  };
  const earlier = own.flatMap(({ uncommitted = [] }) => uncommitted);
  return [.../* @__PURE__ */ new Set([...names, ...earlier])].filter((name) => !isCommitted(name));
}

// src/targets/fly/rollout/desired-state.ts
function desiredStateFound(machine) {
  const { pending } = metadataOf(machine);
  if (pending && pending !== "resting") return pending;
  if (!machine.reachable) return isStandby(machine) ? "resting" : "running";
  if (["started", "starting", "restarting"].includes(machine.state)) return "running";
  if (machine.state === "replacing" && !pending) return "running";
  return crashOf(machine) !== void 0 && !isJob(machine) ? "running" : "resting";
}
function desiredStateOf(step) {
  if ("launch" in step && step.launch.standby) return "resting";
  if (step.kind === "create" || "revives" in step && step.revives) return "running";
  const { config } = "launch" in step ? step.launch : step;
  const takesOver = step.pool.group !== void 0 && isStandby(step.machine) && !config.standbys?.length;
  if (takesOver) return "running";
  const hasRunOnce = !step.machine.reachable && step.machine.state === "stopped" && isJob({ config }) && !config.schedule;
  return hasRunOnce ? "resting" : desiredStateFound(step.machine);
}
async function desiredStateOnceAtRest(rollout, step) {
  const { run, api, spec } = rollout;
  let now = latest(rollout, step.machine);
  const { pending, version } = metadataOf(now);
  const wasNeverStarted = now.state === "created" && (isStandby(now) || version === now.version);
  if (!isMoving(now) || !now.reachable || pending || wasNeverStarted) return "resting";
  rollout.log(`waiting while machine ${now.id} is ${now.state}`);
  const showsItsAim = async (remainingMs) => {
    await api.wait(now, ["settled"], remainingMs);
    now = await reread(rollout, now);
    return !isMoving(now) || now.state === "starting";
  };
  await pollUntil(run, showsItsAim, { timeoutMs: spec.rollout.waitTimeoutMs, maxDelayMs: 2 * SECOND });
  return now.state === "created" ? "resting" : desiredStateFound(now);
}

// src/targets/fly/rollout/state.ts
function startRollout(run, { input, machinePlan, inputs }, approved) {
  const { spec, machines } = input;
  const managed = managedMachines(machines, spec);
  const history = machinePlan.history ?? {};
  const isNewCommit = run.commit !== void 0 && run.commit !== history.started;
  const lastSequence = Math.max(0, ...managed.map(sequenceOf));
  const touched = /* @__PURE__ */ new Map();
  return {
    ...machineWriter(run, spec.name, machines, spec.rollout.waitTimeoutMs),
    ...inputs,
    run,
    spec,
    approved,
    history,
    rollback: input.rollback,
    found: managed,
    // A replacement that was killed halfway can leave only a destroyed machine to remember.
    ledger: ledgerOf([...machines, ...input.destroyed ?? []]),
    sequence: isNewCommit || machinePlan.steps.length > 0 ? lastSequence + 1 : lastSequence,
    isFirst: managed.every(isAdded),
    report: { notes: [], done: [] },
    progress: progressOf(run, spec.name),
    touched,
    onDestroyed: (id) => touched.delete(id),
    warmUps: /* @__PURE__ */ new Map(),
    errors: [],
    releaseMetadata: {}
  };
}
var touchedMachines = ({ touched, known }) => [...touched.keys()].flatMap((id) => known.get(id) ?? []);

// src/targets/fly/rollout/retire.ts
var WIDTH = 30;
function lastServing(rollout, { machinePlan }, leaving) {
  for (const { key, machine } of leaving.filter((step) => canServe(latest(rollout, step.machine)))) {
    const staying = [...rollout.known.values()].filter(({ id }) => machinePlan.kept.get(id) === key);
    if (staying.length === 0 || staying.some((each2) => canServe(each2) || isJob(each2))) continue;
    const ids = listOf(staying.map(({ id }) => id));
    return new UserError(
      `Machine ${machine.id} was not destroyed: it serves, and what would be left of the ${titleOf(key)} does not (${ids}).`,
      `Start or uncordon ${ids}, then run again.`
    );
  }
  return void 0;
}
async function noteRetiring(rollout, steps, retiring, desiredState) {
  await mapConcurrent(steps, WIDTH, async (step) => {
    const machine = latest(rollout, step.machine);
    const stored = metadataOf(machine);
    if (!machine.reachable || stored.key === "temporary") return;
    const counts = stored.counts ?? (step.counts && mapValues(step.counts, String));
    const reason = stored.retiring === "drained" ? "drained" : retiring;
    await writeDesiredState(rollout, machine, desiredState ?? desiredStateFound(machine), { retiring: reason, counts });
  });
}
async function reinstate(rollout, machine) {
  const stored = metadataOf(machine);
  if (!stored.retiring) return machine;
  if (stored.retiring === "drained") await actOn(rollout, machine, "uncordon");
  return writeMetadata(rollout, latest(rollout, machine), { ...stored, retiring: void 0 });
}
async function drainPredecessors(rollout, steps) {
  const { run, spec } = rollout;
  const leaving = new Set(steps.map(({ machine }) => machine.id));
  const staying = touchedMachines(rollout).filter(({ id }) => !leaving.has(id));
  const roles = new Set(staying.map(roleOf));
  const serving = steps.filter(
    ({ machine }) => (roles.has(roleOf(machine)) || Boolean(spec.verify?.length)) && metadataOf(machine).key !== "temporary" && machine.reachable && machine.config.services?.length && !isCordoned(machine)
  );
  if (serving.length === 0) return;
  await run.clock.sleep(spec.rollout.settleMs, run.signal);
  rollout.log(`cordoning ${serving.map(({ machine }) => machine.id).join(", ")}`);
  await noteRetiring(rollout, serving, "drained");
  await mapConcurrent(serving, WIDTH, ({ machine }) => actOn(rollout, machine, "cordon"));
  await run.clock.sleep(spec.rollout.settleMs, run.signal);
}
async function destroyAll(rollout, steps) {
  await mapConcurrent(steps, WIDTH, async ({ key, machine }) => {
    rollout.log(`destroying machine ${machine.id} (${titleOf(key)})`);
    await destroyAndReport(rollout, machine);
  });
}
function destroyAndReport(rollout, machine) {
  const words = { began: `stop and destroy machine ${machine.id}`, done: `destroyed machine ${machine.id}` };
  return reported(rollout.report, words, () => destroyMachine(rollout, latest(rollout, machine)));
}
async function sendBackToSleep(rollout, machine) {
  if (metadataOf(machine).pending !== "woken" || machine.state !== "started" || stopsWhenIdle(machine)) return;
  await actOn(rollout, machine, "stop");
  await awaitState(rollout, machine, "stopped");
}

// src/targets/fly/rollout/verified-release.ts
function ledgerAfter(rollout, machines) {
  const { ledger, rollback, spec } = rollout;
  const running = rollback ? machines : onAppImage(machines, spec);
  return revised(ledger, { ...withWhatRuns(rollout, running), rollback: rollbackAfter(rollout, running) });
}
function rollbackAfter({ run, history, ledger, rollback }, running) {
  if (rollback) return rollback.record;
  const isBesideWorkflow = run.commit === void 0 && history.verified !== void 0;
  const isBack = running.some((machine) => ledger.rollback?.sources.includes(sourceHash(runningImage(machine))));
  return isBesideWorkflow && !isBack ? ledger.rollback : void 0;
}
var isDown = (machine) => machine.state === "started" ? !isHealthy(machine) : Boolean(crashOf(machine));
function withWhatRuns(rollout, machines) {
  const { run, spec, ledger, rollback } = rollout;
  const [first] = machines;
  const wasWritten = machines.some((machine) => metadataOf(machine).pending);
  if (!first || !wasWritten && machines.some(isDown)) return ledger;
  const named = [...spec.perRunEnv, ...machines.flatMap((machine) => metadataOf(machine).inputs ?? [])];
  const inputs = named.length > 0 ? [...new Set(named)].sort() : void 0;
  const configs = [...new Set(machines.map(({ config }) => configHash(config, inputs)))].sort();
  const image = runningImage(first);
  const last = ledger.releases.at(-1);
  if (rollback) {
    if (rollback.record.id === ledger.rollback?.id) return ledger;
  } else if (last && sameImage(last.image, image)) {
    if (configs.every((hash) => last.configs.includes(hash)) && (!wasWritten || sameData(configs, last.configs)))
      return ledger;
    if (!wasWritten && flyVersionIn(rollout, machines) <= last.version) {
      const amended = { ...last, configs: [.../* @__PURE__ */ new Set([...last.configs, ...configs])].sort() };
      return { ...ledger, releases: [...ledger.releases.slice(0, -1), amended] };
    }
  }
  return withRelease(ledger, {
    version: nextVersion(rollout, machines),
    at: Math.floor(run.clock.now()),
    commit: rollback ? rollback.record.commit : run.commit,
    image,
    configs,
    inputs,
    restores: rollback?.record.to,
    run: rollback && run.settings.workflowRun?.id
  });
}
var flyVersionIn = ({ releaseMetadata }, machines) => Math.max(Number(releaseMetadata.fly_release_version) || 0, ...machines.map(({ config }) => flyVersionOf(config)));
function nextVersion(rollout, machines) {
  const { ledger, rollback, releaseMetadata } = rollout;
  const last = Math.max(ledger.releases.at(-1)?.version ?? 0, rollback?.lastVersion ?? 0);
  const ofFly = flyVersionIn(rollout, machines);
  if (ofFly > last || releaseMetadata.fly_release_id && ofFly > 0 && !rollback) return ofFly;
  return machines.some(groupOf) ? versionBetween(last) : Math.floor(last) + 1;
}

// src/targets/fly/rollout/read-back.ts
var WIDTH2 = 32;
function refuseAltered({ touched }, steps) {
  const altered = steps.flatMap((step) => {
    if (step.kind !== "update" && step.kind !== "replace" || step.needsNoReview || !touched.has(step.machine.id))
      return [];
    const fields = step.fields.map(
      ({ path, before, after, hidden }) => hidden ? path : `${path} is ${JSON.stringify(before) ?? "unset"}, not ${JSON.stringify(after) ?? "unset"}`
    );
    return `Machine ${step.machine.id} does not hold what was sent: ${fields.join("; ")}.`;
  });
  if (altered.length > 0)
    throw new Unhealthy(altered.join(" "), "Fly changed or dropped these values; check that it supports them.");
}
async function markVerified(rollout, { input, machinePlan }, withCommit) {
  const { run, history, report, known, rollback } = rollout;
  const isUnchecked = (machine) => {
    const { pending, previous } = metadataOf(machine);
    return machinePlan.kept.has(machine.id) && pending === "resting" && previous !== machine.version;
  };
  const resting = touchedMachines(rollout).filter(isUnchecked);
  if (resting.length > 0) report.notes.push(`${plural(resting.length, "stopped machine")} updated, not checked.`);
  const machines = [...known.values()].filter(({ id, reachable }) => machinePlan.kept.has(id) && reachable);
  const newestVolume = input.volumes.flatMap(({ created_at }) => created_at ?? []).sort().at(-1);
  const deployed = /* @__PURE__ */ new Set([...machinePlan.kept.values(), ...input.emptied ?? []]);
  const groups = rollback ? latestOf(rollout.found, "groups") : [...deployed].flatMap((key) => groupIn(key) ?? []);
  const inForce = rollout.ledger.rollback;
  rollout.ledger = ledgerAfter(rollout, machines);
  if (inForce && !rollout.ledger.rollback) report.notes.push(`The rollback to version ${inForce.to} has ended.`);
  await mapConcurrent(machines, WIDTH2, (machine) => sendBackToSleep(rollout, machine));
  await mapConcurrent(machines, WIDTH2, (machine) => {
    const key = machinePlan.kept.get(machine.id);
    const { config, image_ref } = machine;
    if (rollback && isUnproven(machine) && !rollout.progress.made.has(machine.id)) {
      const stored = { ...metadataOf(machine), rollingBack: void 0, ledger: ledgerText(rollout.ledger) };
      return writeMetadata(rollout, latest(rollout, machine), stored);
    }
    return writeMetadata(rollout, latest(rollout, machine), {
      key,
      id: machine.id,
      sequence: String(rollout.sequence),
      started: run.commit ?? history.started,
      verified: (withCommit ? run.commit : void 0) ?? history.verified,
      ...provenance(rollout, { key, machine, config, image: image_ref?.digest ?? config.image }),
      groups,
      ...secretsOf(machine, input),
      ...rollback ? volumesAsBefore(machine) : { newestVolume, volumeCount: newestVolume && String(input.volumes.length) }
    });
  });
}
function volumesAsBefore(machine) {
  const { newestVolume, volumeCount } = metadataOf(machine);
  return { newestVolume, volumeCount };
}
function secretsOf(machine, { spec, liveSecrets }) {
  const { booted, version } = metadataOf(machine);
  if (!liveSecrets) return { booted, version };
  const answers = liveSecrets.map((each2) => Object.hasOwn(spec.secrets ?? {}, each2.name) || hasSecret(machine, each2));
  return {
    booted: liveSecrets.filter((_, index) => answers[index]).map(secretHash),
    version: answers.includes(void 0) ? void 0 : machine.version
  };
}
async function awaitListed({ run, api, known, spec }) {
  const progressOn = (machine) => {
    const { key, pending, sources, postDeploy, ledger } = metadataOf(machine);
    return canonical([key, pending, sources, postDeploy, ledger]);
  };
  const isOurs = (machine) => known.has(machine.id) && !isGone(machine) && ![void 0, "task"].includes(poolKeyOf(machine, spec) ?? metadataOf(machine).key);
  const isShown = (listed) => {
    const machine = known.get(listed.id);
    if (machine?.version !== listed.version || machine.reachable !== listed.reachable || isGone(machine)) return false;
    return !machine.reachable || isListedAsPending(listed) || progressOn(listed) === progressOn(machine);
  };
  const wanted = [...known.values()].filter(isOurs).length;
  const isListed = async () => {
    const listed = (await api.list()).filter(isOurs);
    return listed.length === wanted && listed.every(isShown);
  };
  await pollUntil(run, isListed, { timeoutMs: 15 * SECOND, firstDelayMs: 500, maxDelayMs: SECOND });
}
async function confirmRest(rollout) {
  const { known, touched, spec } = rollout;
  const others = managedMachines([...known.values()], spec).filter(({ id, cordoned }) => !touched.has(id) || cordoned);
  const inReach = others.filter(({ reachable }) => reachable || !rollout.rollback);
  const troubles = (await mapConcurrent(inReach, WIDTH2, (machine) => troubleWith(rollout, machine))).filter(Boolean);
  if (troubles.length === 0) return;
  const remedy = "This apply did not cause that. Start, uncordon or destroy the machines named, then run again.";
  throw new UserError(`The config is live, but the app is not well. ${troubles.join(" ")}`, remedy);
}

// src/targets/fly/rollout/release-record.ts
var CREATE = `mutation CreateRelease($input: CreateReleaseInput!) { createRelease(input: $input) { release { id version } } }`;
var UPDATE = `mutation UpdateRelease($input: UpdateReleaseInput!) { updateRelease(input: $input) { release { id } } }`;
async function openRelease(rollout, { input, machinePlan }) {
  const { spec, rollback } = rollout;
  const image = spec.image && input.images.get(spec.image)?.ref;
  const hasGroups = rollback ? rollback.keys.some(groupIn) : spec.groups !== void 0;
  const writesImage = machinePlan.steps.some((step) => step.kind !== "destroy" && step.pool.image === spec.image);
  if (!image || !hasGroups || !writesImage || rollout.releaseMetadata.fly_release_id) return;
  const definition = rollback?.definition ?? { ...spec.groups?.config.toml, app: spec.name };
  try {
    const { id, version } = await findOrCreate(rollout, image, definition);
    rollout.releaseMetadata = { fly_release_id: id, fly_release_version: String(version) };
    rollout.markedRunning = setReleaseStatus(rollout, "running").catch(() => void 0);
  } catch (error) {
    if (!errorKindOf(error)) throw error;
    rollout.report.notes.push(`\`fly releases\` will not list this deploy. ${messageOf(error)}`);
  }
}
async function findOrCreate({ api: { client }, spec, run }, image, definition) {
  const doing = `record a release of ${spec.name}`;
  const attempt = async () => {
    const { appId, releases } = await readReleases(client, spec.name, 1);
    const [last] = releases;
    const isOpen = last?.status === "pending" || last?.status === "running";
    if (isOpen && last.imageRef === image && sameData(last.configDefinition, definition)) return last;
    const strategy = spec.rollout.strategy.toUpperCase();
    const input = { appId, image, definition, platformVersion: "machines", strategy };
    const made = await graphql(client, { doing, query: CREATE, variables: { input }, noRetry: true }, createdRelease);
    return made.createRelease.release;
  };
  const mayPass = (error) => errorKindOf(error) === "ambiguous" || errorKindOf(error) === "not-found" && client.isNew(spec.name);
  return retry(run, attempt, { timeoutMs: 20 * SECOND, when: mayPass });
}
async function setReleaseStatus(rollout, status) {
  const releaseId = rollout.releaseMetadata.fly_release_id;
  if (!releaseId) return;
  await rollout.markedRunning;
  const signal = status === "interrupted" ? AbortSignal.timeout(CLEAN_UP_MS) : void 0;
  await graphql(rollout.api.client, {
    doing: `mark the release ${status}`,
    query: UPDATE,
    variables: { input: { releaseId, status } },
    signal
  }).catch(tolerate("denied", "not-found", "permanent", "ambiguous", "throttled"));
}

// src/targets/fly/rollout/machine-checks.ts
var GROUP = "fly_app_test_machine_command";
async function runMachineChecks(rollout, group, machine) {
  const { groups, rollout: settings } = rollout.spec;
  if (!groups || group === void 0) return;
  const { toml } = groups.config;
  const { httpService, services } = sectionsOf(toml, group);
  const { image, env, init, guest, stop_config } = machine.config;
  for (const check of [httpService, ...services, toml].flatMap((section) => section?.machine_checks ?? [])) {
    const stop = check.image ? void 0 : stop_config;
    const command = {
      title: `The machine check of ${machine.id}`,
      region: machine.region,
      stored: { key: "temporary" },
      timeoutMs: settings.releaseTimeoutMs,
      config: {
        image: check.image || image,
        guest,
        init: {
          cmd: check.command,
          entrypoint: toml.experimental?.entrypoint ?? check.entrypoint ?? init?.entrypoint,
          swap_size_mb: toml.swap_size_mb
        },
        env: { ...env, FLY_TEST_COMMAND: "1", FLY_PROCESS_GROUP: GROUP, FLY_TEST_MACHINE_IP: machine.private_ip ?? "" },
        metadata: { fly_platform_version: "v2", fly_process_group: GROUP },
        stop_config: { signal: check.kill_signal ?? stop?.signal, timeout: check.kill_timeout ?? stop?.timeout },
        restart: { policy: "no" },
        auto_destroy: true,
        dns: { skip_registration: true }
      }
    };
    await finishCommand(rollout, await createCommand(rollout, command), command);
  }
}

// src/targets/fly/rollout/snapshots.ts
function dueSnapshots({ spec, progress }, steps) {
  if (!spec.rollout.snapshot) return [];
  return steps.flatMap((step) => {
    const volume = volumeMeetingNewImage(step);
    return volume === void 0 || progress.snapshots.has(volume) ? [] : volume;
  });
}
function volumeMeetingNewImage(step) {
  if (step.kind === "destroy" || step.kind === "check") return void 0;
  const { config, volume, needsSnapshot } = "launch" in step ? step.launch : { ...step, volume: volumeOf(step.machine), needsSnapshot: false };
  if (typeof volume !== "string") return void 0;
  const staysMounted = "machine" in step && volumeOf(step.machine) === volume;
  const isNew = staysMounted ? !hasDigest(step.machine, digestIn(config.image)) : needsSnapshot;
  return isNew ? volume : void 0;
}
async function takeSnapshots({ run, spec, progress, report }, volumes) {
  const remedy = "No machine has the new image. Run again, or set `rollout.snapshot: false` in flyplan.yml.";
  await mapConcurrent(volumes, 16, async (volume) => {
    const snapshot = await snapshotVolume(run, spec.name, volume, remedy);
    progress.snapshots.add(volume);
    report.notes.push(`Snapshot ${snapshot} holds the volume ${volume} as it was before the new image.`);
  });
}

// src/targets/fly/rollout/step.ts
function inherited({ spec }, step) {
  if (step.kind === "create") return { counts: step.launch.counts && mapValues(step.launch.counts, String) };
  const { renamedFrom = poolKeyOf(step.machine, spec), counts, newestVolume, volumeCount } = metadataOf(step.machine);
  return {
    renamedFrom: renamedFrom === step.key ? void 0 : renamedFrom,
    added: isAdded(step.machine) ? "true" : void 0,
    counts,
    newestVolume,
    volumeCount
  };
}
function pendingMetadata(rollout, { step, desiredState }, config) {
  const { run, history, rollback } = rollout;
  const machine = "machine" in step ? step.machine : void 0;
  return {
    ...inherited(rollout, step),
    key: step.key,
    sequence: String(rollout.sequence),
    started: run.commit ?? history.started,
    verified: history.verified,
    ...provenance(rollout, { key: step.key, machine, config, image: digestIn(config.image) }),
    rollingBack: rollback && canonical(rollback.record),
    booted: rollout.booted,
    pending: desiredState,
    ips: rollout.firstAddresses,
    released: rollout.released
  };
}
function withRelease2({ releaseMetadata }, { pool }, config) {
  if (pool.group === void 0) return config;
  const metadata = filterKeys(config.metadata ?? {}, (key) => !key.includes("bluegreen"));
  return { ...config, metadata: { ...metadata, ...releaseMetadata } };
}
async function write(rollout, task, cordoned = false) {
  const { step } = task;
  if (task.desiredState === "resting" && step.kind !== "create")
    task.desiredState = await desiredStateOnceAtRest(rollout, step);
  await takeSnapshots(rollout, dueSnapshots(rollout, [step]));
  if (step.kind === "create") return launchMachine(rollout, task, step.launch, void 0, cordoned);
  if (step.kind === "replace") {
    if (!step.destroyFirst) return launchMachine(rollout, task, step.launch, step.machine, cordoned);
    const launch = { ...step.launch, volume: await volumeFor(rollout, step.launch) };
    rollout.log(`destroying machine ${step.machine.id} first, since its successor needs its volume or name`);
    await noteRetiring(rollout, [step], "replaced", task.desiredState);
    await destroyAndReport(rollout, step.machine);
    return launchMachine(rollout, task, launch, step.machine, cordoned);
  }
  try {
    return await rewrite(rollout, task, step);
  } catch (error) {
    if (errorKindOf(error) !== "capacity" || volumeOf(step.machine) || step.pool.group === void 0) throw error;
    rollout.log(`a new machine takes the place of ${step.machine.id}. ${messageOf(error)}`);
    return launchMachine(rollout, task, { region: step.machine.region, config: step.config }, step.machine, cordoned);
  }
}
async function rewrite(rollout, task, step) {
  const found = step.kind === "check" ? await reread(rollout, step.machine) : step.machine;
  if (step.revives) await noteRetiring(rollout, [{ machine: found }], "drained", task.desiredState);
  const machine = await reinstate(rollout, latest(rollout, found));
  if (step.kind === "check" && !hasFailed(machine) && !exitsOf(machine).some(isCrash)) {
    rollout.log(`checking machine ${machine.id}, which an earlier run left unverified`);
    return writeMetadata(rollout, machine, { ...metadataOf(machine), id: machine.id, pending: task.desiredState });
  }
  rollout.log(`updating machine ${machine.id} (${titleOf(step.key)}, ${machine.region})`);
  const old = metadataOf(machine);
  const stored = {
    ...pendingMetadata(rollout, task, step.config),
    id: machine.id,
    previous: old.pending ? old.previous : machine.version,
    previousDigest: old.pending ? old.previousDigest : machine.image_ref?.digest,
    replaces: old.replaces
  };
  const updated = await reported(
    rollout.report,
    { began: `update machine ${machine.id}` },
    () => updateMachine(rollout, machine, withRelease2(rollout, step, step.config), stored)
  );
  if (!rollout.touched.has(machine.id)) rollout.touched.set(machine.id, machine);
  return updated;
}
async function launchMachine(rollout, task, launch, replaces, cordoned) {
  const { spec, known, touched, progress } = rollout;
  const { region, name, standby } = launch;
  let config = withRelease2(rollout, task.step, launch.config);
  const volume = await volumeFor(rollout, launch);
  if (volume) config = { ...config, mounts: config.mounts?.map((mount) => ({ ...mount, volume })) };
  if (standby) {
    const isWatched = (machine) => poolKeyOf(machine, spec) === task.step.key && machine.reachable && !isStandby(machine);
    const watched = [...known.values()].filter(isWatched).slice(0, 1).map(({ id }) => id);
    config = { ...config, standbys: watched, env: { ...config.env, FLY_STANDBY_FOR: watched.join() } };
  }
  rollout.log(
    `creating a machine (${titleOf(task.step.key)}, ${region})${replaces ? ` to replace ${replaces.id}` : ""}`
  );
  const stored = { ...pendingMetadata(rollout, task, config), replaces: replaces && roleOf(replaces) };
  const body = {
    region,
    name,
    config,
    skip_launch: task.desiredState === "resting",
    skip_service_registration: cordoned
  };
  return createMachine(rollout, body, stored, ({ id }) => {
    touched.set(id, void 0);
    progress.made.add(id);
  });
}
async function volumeFor({ run, spec, report }, { volume, region, config }) {
  if (typeof volume !== "object") return volume;
  const { id } = await reported(
    report,
    {
      began: `create the volume ${volume.name}`,
      done: (made) => `created the volume ${volume.name} (${made.id})`
    },
    () => createVolume(run, { app: spec.name, volume, region, machine: config })
  );
  return id;
}
async function verify(rollout, { step, desiredState }, written, isLead) {
  if (desiredState === "resting") {
    await awaitRest(rollout, written);
    return written;
  }
  const machine = await awaitHealthy(rollout, written);
  if (isLead) await watchSettle(rollout, machine);
  await runMachineChecks(rollout, step.pool.group, machine);
  rollout.log(`machine ${machine.id} is healthy`);
  return machine;
}
async function admit(rollout, machine) {
  const { replaces, previous } = metadataOf(machine);
  if (machine.cordoned !== false && replaces && !previous && !isGone(machine)) await actOn(rollout, machine, "uncordon");
}

// src/targets/fly/rollout/strategies.ts
var POOLS_AT_ONCE = 16;
var WIDE = 30;
async function rollOut(rollout, steps, withLead) {
  const { strategy } = rollout.spec.rollout;
  for (const step of steps) if (step.kind === "check") rollout.touched.set(step.machine.id, step.machine);
  const takesTurns = ({ kind, pool }) => pool.group === void 0 && (kind === "update" || kind === "replace") && strategy !== "immediate";
  const lanes = groupBy(steps, (step) => takesTurns(step) ? "" : step.key);
  await mapConcurrent([...lanes.values()], POOLS_AT_ONCE, async (lane) => {
    for (const poolSteps of groupBy(lane, ({ key }) => key).values()) {
      const isSingle = poolSteps.some(({ pool }) => pool.group === void 0);
      await STRATEGIES[isSingle ? "rolling" : strategy](rollout, inOrder(poolSteps, withLead), withLead);
    }
  });
}
function inOrder(steps, withLead) {
  const rank = ({ step, desiredState }) => {
    if (desiredState === "resting") return 4;
    if (step.kind === "check") return 0;
    if (step.kind !== "update") return 2;
    return isHealthy(step.machine) ? 3 : 1;
  };
  const tasks = steps.map((step) => ({ step, desiredState: desiredStateOf(step) }));
  if (withLead && tasks.every(({ desiredState }) => desiredState === "resting")) {
    const isWritten = (step) => step.kind !== "check" || !metadataOf(step.machine).retiring;
    const sleeper = tasks.find(({ step }) => isWritten(step) && wakesOnRequest("launch" in step ? step.launch : step));
    if (sleeper) sleeper.desiredState = "woken";
  }
  return tasks.sort((a, b) => rank(a) - rank(b));
}
async function each(rollout, tasks, width, work) {
  await mapConcurrent(tasks, width, async (task) => {
    try {
      if (rollout.errors.length === 0) await work(task);
    } catch (error) {
      rollout.errors.push(error);
      throw error;
    }
  });
}
function phases(tasks, withLead) {
  const awake = tasks.filter(({ desiredState }) => desiredState !== "resting");
  const leads = withLead ? awake.slice(0, 1) : [];
  return {
    leads,
    awake: awake.slice(leads.length),
    resting: tasks.filter(({ desiredState }) => desiredState === "resting")
  };
}
function windowFor({ maxUnavailable }, running) {
  return Math.max(1, maxUnavailable < 1 ? Math.ceil(maxUnavailable * running - 1e-9) : Math.floor(maxUnavailable));
}
var rolling = async (rollout, tasks, withLead) => {
  const { spec, known } = rollout;
  const { leads, awake, resting } = phases(tasks, withLead);
  const key = tasks[0]?.step.key;
  const running = [...known.values()].filter(
    (machine) => poolKeyOf(machine, spec) === key && machine.state === "started"
  );
  const run = async (task) => admit(rollout, await verify(rollout, task, await write(rollout, task), leads.includes(task)));
  const isFree = ({ step }) => step.kind !== "update";
  await each(rollout, leads, 1, run);
  await each(rollout, awake.filter(isFree), WIDE, run);
  await each(
    rollout,
    awake.filter((task) => !isFree(task)),
    windowFor(spec.rollout, running.length),
    run
  );
  await each(rollout, resting, WIDE, run);
};
var immediate = async (rollout, tasks, withLead) => {
  const { leads, awake, resting } = phases(tasks, withLead);
  const written = /* @__PURE__ */ new Map();
  const send = async (task) => written.set(task, await write(rollout, task));
  await each(rollout, [...leads, ...awake], WIDE, send);
  await each(rollout, resting, WIDE, send);
  await mapConcurrent(
    [...written],
    WIDE,
    async ([task, machine]) => admit(rollout, await verify(rollout, task, machine, leads.includes(task)))
  );
};
var canary = async (rollout, tasks, withLead) => {
  const proofs = withLead ? tasks.filter(({ step }) => step.kind === "update" && !step.needsNoReview).slice(0, 1) : [];
  await each(rollout, proofs, 1, async ({ step }) => {
    if (step.kind !== "update") return;
    rollout.log(`creating a canary (${titleOf(step.key)})`);
    const config = {
      ...step.config,
      standbys: void 0,
      dns: { ...step.config.dns, skip_registration: true },
      metadata: { ...step.config.metadata, fly_canary: "true" }
    };
    const launch = { region: step.machine.region, config, skip_service_registration: true };
    const machine = await createMachine(rollout, launch, { key: "temporary" });
    try {
      await verify(rollout, { step, desiredState: "running" }, machine, true);
    } catch (error) {
      rollout.errors.push(error);
      throw error;
    } finally {
      if (!rollout.run.signal.aborted) await destroyMachine(rollout, latest(rollout, machine));
    }
  });
  await rolling(rollout, tasks, withLead);
};
var bluegreen = async (rollout, tasks, withLead) => {
  const twinned = tasks.map(({ step, desiredState }) => {
    if (step.kind !== "update" || step.needsNoReview) return { step, desiredState };
    return {
      desiredState,
      step: { ...step, kind: "replace", launch: { region: step.machine.region, config: step.config } }
    };
  });
  const { leads, awake, resting } = phases(twinned, withLead);
  const greens = [];
  const run = async (task) => {
    const written = await write(rollout, task, task.step.kind === "replace");
    greens.push(await verify(rollout, task, written, leads.includes(task)));
  };
  await each(rollout, leads, 1, run);
  await each(rollout, awake, WIDE, run);
  await each(rollout, resting, WIDE, run);
  if (rollout.errors.length === 0) await mapConcurrent(greens, WIDE, (machine) => admit(rollout, machine));
};
var STRATEGIES = { rolling, immediate, canary, bluegreen };

// src/targets/fly/rollout/restore.ts
async function recover(rollout, notes) {
  const { spec, isFirst, touched, known } = rollout;
  const drained = [...known.values()].filter(
    (machine) => machine.reachable && !isGone(machine) && metadataOf(machine).retiring === "drained"
  );
  await mapConcurrent(drained, 30, (machine) => bringBack(rollout, machine));
  const policyFor = (machine) => spec.rollout.onFailure ?? (volumeOf(machine) ? "keep" : "restore");
  const wanted = isFirst ? [] : touchedMachines(rollout).filter((machine) => policyFor(machine) === "restore");
  let restored = 0;
  let hasFailed2 = false;
  const attempt = async (machine) => {
    try {
      if (!await undo(rollout, await reread(rollout, machine))) return;
      restored++;
      touched.delete(machine.id);
    } catch (error) {
      if (!(error instanceof UserError) || error instanceof Cancelled) throw error;
      hasFailed2 = true;
      notes.push(`Restoring machine ${machine.id} failed too: ${error.message}`);
    }
  };
  await mapConcurrent([...groupBy(wanted, (machine) => metadataOf(machine).key).values()], 16, async (pool) => {
    await mapConcurrent(
      pool.filter((machine) => !isHealthy(machine)),
      30,
      attempt
    );
    const healthy = pool.filter(isHealthy);
    await mapConcurrent(healthy, windowFor(spec.rollout, healthy.length), async (machine) => {
      if (!hasFailed2) await attempt(machine);
    });
  });
  if (restored > 0)
    notes.push(`Undid the change to ${plural(restored, "machine")}. That does not undo migrations or changed secrets.`);
}
function versionLabelOf({ sequence, touched }, machine) {
  const stored = metadataOf(machine);
  if (!machine.reachable) return "a host that cannot be reached";
  if (stored.pending && stored.previous !== machine.version) {
    const isThisRun = touched.has(machine.id) || stored.sequence === String(sequence);
    return isThisRun ? "the new version, unverified" : "an earlier unverified version";
  }
  return touched.has(machine.id) && !stored.pending ? "the new version" : "the previous version";
}
function whereMachinesStand(rollout) {
  const machines = managedMachines([...rollout.known.values()], rollout.spec);
  return [...groupBy(machines, (machine) => versionLabelOf(rollout, machine))].sort(([a], [b]) => a.localeCompare(b, "en")).map(([where, each2]) => `${plural(each2.length, "machine")} on ${where}: ${each2.map(({ id }) => id).join(", ")}.`);
}
async function undo(rollout, machine) {
  const { known, progress } = rollout;
  if (isGone(machine) || !machine.reachable) return false;
  if (!progress.made.has(machine.id)) return rewind(rollout, machine);
  const predecessor = [...known.values()].find(
    (other) => !progress.made.has(other.id) && roleOf(other) === roleOf(machine) && other.reachable && !isGone(other)
  );
  if (predecessor) await bringBack(rollout, predecessor);
  else if (!isAdded(machine) || metadataOf(machine).replaces || volumeOf(machine)) return false;
  rollout.log(`removing the new machine ${machine.id}`);
  await destroyMachine(rollout, machine);
  return true;
}
async function bringBack(rollout, predecessor) {
  const { retiring, previous, pending } = metadataOf(predecessor);
  if (!retiring) return;
  const machine = await reinstate(rollout, predecessor);
  if (pending === "running" && machine.state !== "started") await awaitHealthy(rollout, machine);
  if (previous === machine.version) await writeMetadata(rollout, latest(rollout, machine), atRest(metadataOf(machine)));
}
async function lastGood({ touched, api }, machine) {
  const found = touched.get(machine.id);
  if (found && !metadataOf(found).pending) return found;
  const { previous, previousDigest: digest } = metadataOf(machine);
  if (previous === void 0 || previous === machine.version) return void 0;
  const config = (await api.versions(machine.id)).find(({ version }) => version === previous)?.user_config;
  if (!config?.image) return void 0;
  return {
    ...machine,
    config: { ...config, image: pinned(config.image, digest), mounts: machine.config.mounts },
    image_ref: { digest }
  };
}
async function rewind(rollout, machine) {
  const good = await lastGood(rollout, machine);
  if (!good) return false;
  rollout.log(`restoring machine ${machine.id}`);
  const image = runningImage(good);
  const config = { ...swapOwnImage(good.config, good.config.image, image), image };
  const { key, renamedFrom, sequence, started, verified, groups, sources, pending, previous, previousDigest } = metadataOf(machine);
  const old = metadataOf(good);
  const stored = {
    ...atRest(old),
    key: renamedFrom ?? key,
    id: machine.id,
    sequence,
    started,
    verified,
    groups,
    sections: old.sections ?? liveHashes(good, old.inputs),
    // It boots with today's secrets, whatever it had before.
    ...secretsRecord(rollout, old),
    sources,
    booted: rollout.booted,
    version: void 0,
    ledger: ledgerText(rollout.ledger)
  };
  const unverified = { pending, previous, previousDigest, sections: liveHashes(good, old.inputs) };
  const written = await updateMachine(rollout, machine, config, { ...stored, ...unverified });
  await (pending === "resting" ? awaitRest(rollout, written) : awaitHealthy(rollout, written));
  await sendBackToSleep(rollout, latest(rollout, written));
  await writeMetadata(rollout, latest(rollout, written), stored);
  return true;
}

// src/model/compatible.ts
function isCompatible(change, approved) {
  if (change.needsNoReview) return true;
  const alike = approved.filter(({ address, action }) => address === change.address && action === change.action);
  if (alike.length === 0) return false;
  const approvedFields = groupBy(
    alike.flatMap(({ fields }) => fields),
    ({ path }) => path
  );
  return change.fields.every(
    (field) => approvedFields.get(field.path)?.some((shown) => fieldIsCompatible(shown, field))
  );
}
function fieldIsCompatible(shown, field) {
  const hasOtherNewValue = !shown.unknown && valueHash(shown, "after") !== valueHash(field, "after");
  if (hasOtherNewValue) return false;
  return !field.drift || valueHash(shown, "before") === valueHash(field, "before");
}

// src/targets/fly/rollout/replan.ts
async function replanMachinesClosely(rollout, planned, versions) {
  const [liveSecrets, volumes] = await together([readSecrets(rollout, planned), readMachines(rollout, versions)]);
  return planFromKnown(rollout, { ...planned, liveSecrets, volumes });
}
async function replanMachines(rollout, planned) {
  return planFromKnown(rollout, { ...planned, volumes: await readMachines(rollout) });
}
async function readSecrets(rollout, planned) {
  const { spec, api } = rollout;
  const live = new AppReader(api.client, spec.name);
  if (!rollout.rollback && planned.liveSecrets?.length && Object.keys(spec.secrets ?? {}).length === 0)
    rollout.secretsVersion ??= await currentSecretsVersion(live);
  const liveSecrets = await live.secretsSince(rollout.secretsVersion).catch(tolerate("denied"));
  if (rollout.secretHashes && liveSecrets && !sameData(secretHashes(spec, liveSecrets), rollout.secretHashes))
    throw new StalePlan(`A secret of ${spec.name} was set by another run or by hand during this apply.`, "Run again.");
  rollout.booted = liveSecrets?.map(secretHash);
  return liveSecrets;
}
async function readMachines(rollout, versions) {
  const { spec, api, known, touched } = rollout;
  const live = new AppReader(api.client, spec.name);
  const read = (machines) => mapConcurrent(machines, 32, (each2) => readCurrent(rollout, each2, versions?.get(each2.id)));
  const isAlwaysRead = (machine) => {
    const isOurs = poolKeyOf(machine, spec) !== void 0 || metadataOf(machine).key !== void 0;
    return touched.has(machine.id) || isOurs && versions !== void 0;
  };
  const present = [...known.values()].filter((machine) => !isGone(machine));
  const others = present.filter((machine) => !isAlwaysRead(machine));
  const [list, volumes] = await together([
    live.listedMachines(),
    poolsOf(spec).some((pool) => pool.volume) ? live.volumes() : [],
    read(present.filter(isAlwaysRead))
  ]);
  const listed = new Map(list.map((machine) => [machine.id, machine]));
  const doubted = others.filter((machine) => !sameData(outline(machine), outline(listed.get(machine.id))));
  await read([...doubted, ...list.filter(({ id }) => !known.has(id))]);
  for (const holder of await unlistedHolders(api, [...known.values()], volumes)) known.set(holder.id, holder);
  return volumes;
}
async function planFromKnown(rollout, planned) {
  const { run, known } = rollout;
  const secrets = rollout.secretHashes ?? planned.secrets;
  const input = { ...planned, machines: [...known.values()], secrets };
  let machinePlan = planMachines(input);
  if (!input.regions && machinePlan.steps.some((step) => "launch" in step))
    machinePlan = planMachines({ ...input, regions: await readRegions(run) });
  const [error] = machinePlan.errors;
  if (error) throw new StalePlan(error.message, error.remedy);
  return { input, machinePlan };
}
var outline = (machine) => machine && [machine.version, machine.state, machine.reachable, machine.cordoned, isHealthy(machine)];
async function readCurrent(rollout, machine, leased) {
  const { run, spec } = rollout;
  const whileUpdating = new Backoff(run, { timeoutMs: 10 * MINUTE, maxDelayMs: 2 * SECOND });
  let whileBehind = new Backoff(run, { timeoutMs: LIST_LAG, maxDelayMs: SECOND });
  for (let wasUpdating = false; ; ) {
    const now = await reread(rollout, machine);
    if (!now.reachable || isGone(now) || poolKeyOf(now, spec) === void 0) return;
    const isUpdating = isOutgoing(now) || wasUpdating && now.state === "created";
    const isBehind = leased !== void 0 && leased > now.version;
    if (!isUpdating && !isBehind) return;
    if (!wasUpdating) rollout.log(`waiting while machine ${now.id} is being updated`);
    wasUpdating = true;
    if (isUpdating) whileBehind = new Backoff(run, { timeoutMs: LIST_LAG, maxDelayMs: SECOND });
    if (!await (isUpdating ? whileUpdating : whileBehind).pause()) return;
  }
}
function isApproved({ spec, approved }, step) {
  return changesOfStep(step, spec).every((change) => {
    const fields = change.fields.filter((field) => !isSecretField(field));
    return isCompatible({ ...change, fields }, approved.changes);
  });
}
function assertPlanIsCurrent(rollout, { input, machinePlan }) {
  const started = machinePlan.history?.started;
  if (started !== void 0 && started !== rollout.history.started && started !== rollout.run.commit) {
    throw new StalePlan(
      `Another run deployed ${started.slice(0, 7)} to ${rollout.spec.name} after this one planned.`,
      "Run again."
    );
  }
  const rolledBack = rollbackInForce(managedMachines(input.machines, input.spec))?.id;
  const known = [void 0, rollbackInForce(rollout.found)?.id, rollout.rollback?.record.id];
  if (!known.includes(rolledBack))
    throw new StalePlan(`${rollout.spec.name} was rolled back after this run planned.`, "Run again.");
  const surprise = machinePlan.steps.find((step) => !isApproved(rollout, step));
  if (surprise) throw new StalePlan(`The ${titleOf(surprise.key)} changed after it was planned.`, "Run again.");
}

// src/targets/fly/rollout/turn.ts
function leasable({ known, spec }) {
  const all = [...known.values()].filter((machine) => machine.reachable && !isGone(machine));
  const temporary = all.filter((machine) => metadataOf(machine).key === "temporary");
  return [...managedMachines(all, spec), ...temporary].map(({ id }) => id).sort();
}
async function takeTurn(rollout, input, scope) {
  const { leases, api } = rollout;
  const [first] = leasable(rollout);
  const nobodyHasIt = scope === "none" && (first === void 0 || !await api.isLeased(first));
  const wanted = () => {
    if (nobodyHasIt) return [];
    return scope === "all" ? leasable(rollout) : leasable(rollout).slice(0, 1);
  };
  const isHeld = (id) => leases.nonce(id) !== void 0;
  for (; ; ) {
    if (!wanted().every(isHeld)) await leases.releaseHeld();
    const versions = await leases.acquire(wanted());
    const fresh = await replanMachinesClosely(rollout, input, versions);
    assertPlanIsCurrent(rollout, fresh);
    rollout.ledger = ledgerOf(fresh.input.machines, rollout.ledger);
    const hasThemAll = wanted().every((id) => isHeld(id) || versions.has(id));
    if (!hasThemAll) continue;
    if (scope === "none") await leases.releaseHeld();
    return fresh;
  }
}
function refuseRival(rollout) {
  const { known, leases, touched } = rollout;
  for (const id of leasable(rollout)) {
    const machine = known.get(id);
    if (!machine || touched.has(id) || leases.nonce(id) !== void 0) continue;
    if (isUnproven(machine))
      throw new StalePlan(`Another run made machine ${id}, which the plan did not show.`, "Run again.");
  }
}
async function keepTurnWhileListsLag(rollout) {
  const { run, leases, progress } = rollout;
  const remainingMs = (progress.lastCreateAt ?? -Infinity) + LIST_LAG - run.clock.now();
  const turn = leasable(rollout).find((id) => !progress.made.has(id));
  if (remainingMs <= 0 || turn === void 0 || leases.nonce(turn) === void 0) return;
  if (run.signal.aborted) leases.forget(turn);
  else await run.clock.sleep(remainingMs, run.signal);
}

// src/targets/fly/rollout/failure.ts
var UNSEEN = "flyplan could not observe the app, which does not mean that the release is bad. The next run checks it.";
async function windDownAfter(rollout, thrown, isSound) {
  const { report, touched, errors } = rollout;
  const all = [.../* @__PURE__ */ new Set([...errors, thrown])];
  const error = all.find((each2) => !(each2 instanceof StalePlan)) ?? thrown;
  if (!(error instanceof UserError)) return error;
  const wroteMachines = touched.size > 0;
  const notes = all.filter((each2) => each2 !== error && !(each2 instanceof Cancelled)).map(alsoFailed);
  try {
    await windDown(rollout, error, isSound, notes);
  } catch (later) {
    if (!(later instanceof UserError)) throw later;
    notes.push(alsoFailed(later));
  }
  const done = report.done.length > 0 ? [`Before it stopped, this apply ${listOf(report.done)}.`] : [];
  const machineVersions = wroteMachines || report.done.length > 0 ? whereMachinesStand(rollout) : [];
  if (!(error instanceof StalePlan))
    return new ApplyError(error, [...report.notes, ...done, ...notes, ...machineVersions]);
  return new StalePlan(error.message, error.remedy, { notes: [...report.notes, ...done], machineVersions });
}
var alsoFailed = (error) => `Also: ${messageOf(error)}`;
async function windDown(rollout, error, isSound, notes) {
  const { run, touched } = rollout;
  if (run.signal.aborted) {
    await keepTurnWhileListsLag(rollout);
    await Promise.all([setReleaseStatus(rollout, "interrupted"), rollout.leases.close()]);
  } else if (error instanceof StalePlan) {
    await setReleaseStatus(rollout, "interrupted");
    await awaitListed(rollout);
  } else if (isSound) {
    await setReleaseStatus(rollout, "complete");
    if (rollout.hasWritten) await awaitListed(rollout);
  } else if (["ambiguous", "throttled", "denied"].includes(errorKindOf(error) ?? "")) {
    if (touched.size > 0) notes.push(UNSEEN);
    await setReleaseStatus(rollout, "interrupted");
  } else {
    await together([withLastLines(rollout, error, () => recover(rollout, notes)), setReleaseStatus(rollout, "failed")]);
    if (rollout.hasWritten) await awaitListed(rollout);
  }
  await keepTurnWhileListsLag(rollout);
}
async function withLastLines(rollout, error, restore) {
  const failed = error instanceof Unhealthy ? error.machine : void 0;
  if (!failed) return restore();
  const tail = new LogTail(rollout, failed.id, { since: lastUpdateAt(failed) });
  await tail.printLatest();
  await restore();
  const now = latest(rollout, failed);
  if (now.version !== failed.version) tail.until = lastUpdateAt(now) ?? Infinity;
  if (exitsOf(failed).length > 0) await tail.printRest();
}

// src/targets/fly/rollout/post-deploy.ts
async function runPostDeploy(rollout, { input }) {
  const { spec, api, report, postDeploy: due } = rollout;
  if (due === void 0 || !spec.postDeploy) return;
  const fresh = await takeTurn(rollout, input, "one");
  const model = modelFor(fresh.input.machines, spec);
  const id = shortHash(["post_deploy", due, spec.postDeploy]);
  const isDue = duePostDeploy(fresh.input) === due && !await hasTaskSucceeded(rollout, id);
  if (model && isDue) {
    const task = { title: "The post_deploy command", command: spec.postDeploy, id, resumes: true, model };
    await runTask(rollout, task).catch((error) => {
      report.notes.push("The release is live, and stays. `post_deploy` runs again with the next apply.");
      throw error;
    });
    report.notes.push("The `post_deploy` command succeeded.");
  }
  await rollout.leases.releaseHeld();
  rollout.postDeploy = void 0;
  const machines = managedMachines(fresh.input.machines, spec).filter(({ reachable }) => reachable);
  const withoutIt = (machine) => metadataOf(machine).postDeploy === due ? { postDeploy: void 0 } : {};
  await patchMetadata(new AppReader(api.client, spec.name), machines, withoutIt);
  await mapConcurrent(machines, 32, (machine) => reread(rollout, machine));
  await awaitListed(rollout);
}

// src/targets/fly/rollout/release-command.ts
function isAwaitedRelease(machine) {
  if (groupOf(machine) !== RELEASE_GROUP || isGone(machine) || !machine.reachable) return false;
  return metadataOf(machine).key === "release" || isRunning(machine);
}
async function clearReleaseMachines(rollout, ifRunning) {
  const { spec, leases, known, progress } = rollout;
  for (const found of [...known.values()].filter(isAwaitedRelease)) {
    if (ifRunning === "leave" && isRunning(found)) continue;
    const { key, released } = metadataOf(found);
    if (key === "release") await leases.acquire([found.id]);
    const machine = await reread(rollout, found);
    if (key === "release" && !hasStarted(machine) && !isRunning(machine) && !isGone(machine)) {
      await destroyMachine(rollout, machine);
      continue;
    }
    rollout.log(`waiting for an earlier release command on machine ${machine.id}`);
    const command = { title: "An earlier release command", timeoutMs: spec.rollout.releaseTimeoutMs };
    const exit = await awaitExit(rollout, machine, command);
    if (released && hasSucceeded(exit)) progress.released.add(released);
  }
}
async function noteOtherReleases(rollout) {
  const { progress } = rollout;
  for (const machine of await destroyedMachines(rollout)) {
    const { key, released } = metadataOf(machine);
    const isConcurrent = lastEventAt(machine) >= progress.beganAt - 30 * SECOND;
    if (key === "release" && released && isConcurrent && hasSucceeded(exitsOf(machine)[0]))
      progress.released.add(released);
  }
}
function commandHash({ spec, images }) {
  const declared = spec.groups && releaseConfig(spec.groups.config);
  return spec.groups && declared && shortHash([spec.name, declared, images.get(spec.groups.image)?.ref]);
}
function releaseAlreadyRun({ progress }, steps, input) {
  const hash = commandHash(input);
  if (hash === void 0 || !steps.some((step) => isRelease(step, input))) return void 0;
  const onMachines = input.machines.filter((machine) => !isGone(machine)).map(metadataOf);
  const hasRun = progress.released.has(hash) || onMachines.some(({ pending, released }) => pending && released === hash);
  return hasRun ? hash : void 0;
}
function dueRelease(rollout, steps, input) {
  const { spec } = rollout;
  const declared = spec.groups && releaseConfig(spec.groups.config);
  const step = steps.find((each2) => isRelease(each2, input));
  if (!spec.groups || !declared || !step || releaseAlreadyRun(rollout, steps, input)) return void 0;
  const { toml } = spec.groups.config;
  const image = input.images.get(spec.groups.image)?.ref;
  const [largest] = input.machines.filter((machine) => poolKeyOf(machine, spec) === `group/${defaultGroup(toml)}`).flatMap(({ config }) => config.guest ?? []).sort((a, b) => (b.memory_mb ?? 0) - (a.memory_mb ?? 0));
  const { host_dedication_id } = toml;
  const guest = {
    ...declared.guest ?? largest ?? SIZE_PRESETS.get("shared-cpu-2x"),
    ...host_dedication_id && { host_dedication_id }
  };
  return {
    title: "The release command",
    config: { ...declared, image, guest },
    region: toml.primary_region?.toLowerCase() || ("launch" in step ? step.launch.region : step.machine.region),
    stored: { key: "release", released: commandHash(input) },
    timeoutMs: spec.rollout.releaseTimeoutMs
  };
}
async function runReleaseCommand(rollout, command) {
  const { leases, progress, report, releaseMetadata } = rollout;
  const hasTurn = leases.count > 0;
  const config = { ...command.config, metadata: { ...command.config.metadata, ...releaseMetadata } };
  const machine = await createCommand(rollout, { ...command, config });
  if (hasTurn) await awaitInList(rollout, machine);
  await leases.releaseHeld(machine.id);
  const words = { began: "run the release command", done: "ran the release command" };
  await reported(report, words, () => finishCommand(rollout, machine, command));
  if (command.stored.released) progress.released.add(command.stored.released);
  rollout.log("the release command succeeded");
}

// src/targets/fly/rollout/resource-steps.ts
var approvedIn = (phase, steps, approved) => steps.filter((step) => step.phase === phase && step.changes.every(approved.includes));
async function runSteps(rollout, steps) {
  const { report, known, log } = rollout;
  const context = { ...report, machines: [...known.values()] };
  for (const { changes, apply, reportsItself } of steps) {
    for (const { action, title } of changes) log(`${action} ${title}`);
    const words = {
      began: listOf(changes.map(({ action, title }) => `${action} the ${title}`)),
      done: listOf(changes.map(({ action, title }) => `${action}d the ${title}`))
    };
    const inputs = reportsItself ? await apply(context) : await reported(report, words, () => apply(context));
    Object.assign(rollout, inputs);
  }
}

// src/targets/fly/rollout/prepare.ts
async function prepare(rollout, planned) {
  const { leases, known, approved } = rollout;
  const { input, resources } = planned;
  const before = approvedIn("before", resources, approved);
  const couldDouble = [...before, ...approvedIn("after", resources, approved)].some(({ changes }) => changes.length > 0);
  const scopeFor = ({ input: input2, machinePlan: { steps } }) => {
    if (steps.length === 0) return couldDouble ? "one" : "none";
    const mustWait = dueSnapshots(rollout, steps).length > 0 || dueRelease(rollout, steps, input2) !== void 0;
    return mustWait ? "one" : "all";
  };
  await outwaitKilledFirstDeploy(rollout, planned);
  await clearReleaseMachines(rollout, "wait");
  let scope = scopeFor(planned);
  if (before.length > 0 && scope === "all") scope = "one";
  let fresh = await takeTurn(rollout, input, scope);
  if (before.length > 0) {
    await runSteps(rollout, before);
    scope = scopeFor(fresh);
    fresh = await takeTurn(rollout, fresh.input, scope);
  }
  while (fresh.machinePlan.steps.length > 0) {
    const { steps } = fresh.machinePlan;
    const volumes = dueSnapshots(rollout, steps);
    const command = dueRelease(rollout, steps, fresh.input);
    if (volumes.length > 0) {
      await leases.releaseHeld();
      await takeSnapshots(rollout, volumes);
    } else if ([...known.values()].some(isAwaitedRelease)) {
      await leases.releaseHeld();
      await clearReleaseMachines(rollout, "wait");
    } else if (command) {
      if (leases.count > 0) await noteOtherReleases(rollout);
      await openRelease(rollout, fresh);
      if (dueRelease(rollout, steps, fresh.input)) await runReleaseCommand(rollout, command);
    } else if (scope === "all") {
      await openRelease(rollout, fresh);
      break;
    }
    scope = scopeFor(fresh);
    fresh = await takeTurn(rollout, fresh.input, scope);
  }
  rollout.released = releaseAlreadyRun(rollout, fresh.machinePlan.steps, fresh.input);
  const isNewRelease = fresh.machinePlan.steps.some((step) => releasesAppImage(step, fresh.input));
  rollout.postDeploy = isNewRelease && input.spec.postDeploy ? String(rollout.sequence) : duePostDeploy(fresh.input);
  return fresh;
}
async function outwaitKilledFirstDeploy(rollout, { machinePlan, resources }) {
  const { run, approved, madeApp } = rollout;
  if (madeApp || leasable(rollout).length > 0) return;
  const mountsNew = machinePlan.steps.some((step) => "launch" in step && typeof step.launch.volume === "object");
  const makesUnmounted = approvedIn("before", resources, approved).some(({ makesVolume }) => makesVolume);
  if (mountsNew || makesUnmounted) await run.clock.sleep(LIST_LAG, run.signal);
}

// src/targets/fly/rollout/verify-urls.ts
import { unescape } from "node:querystring";
async function verifyUrls(rollout) {
  const { run, spec, log } = rollout;
  await mapConcurrent(spec.verify ?? [], 8, async (url) => {
    const { origin, pathname } = new URL(url);
    const shown = origin + pathname;
    let trouble;
    const answers = async () => {
      trouble = await troubleWith2(run, url);
      return trouble === void 0;
    };
    await pollUntil(run, answers, { timeoutMs: Math.min(MINUTE, spec.rollout.waitTimeoutMs), maxDelayMs: 3 * SECOND });
    if (trouble instanceof TunnelDown) throw trouble;
    if (trouble) {
      const serving = touchedMachines(rollout).find(({ config, state }) => config.services && state === "started");
      throw new Unhealthy(`${shown} failed its verification. ${trouble.message}`, seeLogs(spec.name), serving);
    }
    log(`${shown} answers`);
  });
}
async function troubleWith2(run, url) {
  const { username, password } = new URL(url);
  const headers = {};
  if (username) headers.authorization = `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString("base64")}`;
  try {
    const { status } = await run.transport({ method: "GET", url, headers, timeoutMs: 15 * SECOND, signal: run.signal });
    return status < 400 ? void 0 : { message: `It answered with ${status}.` };
  } catch (error) {
    if (error instanceof NetworkError || error instanceof BadCertificate) return error;
    throw error instanceof UserError && !(error instanceof Cancelled) ? new TunnelDown(error.message, error.remedy) : error;
  }
}

// src/targets/fly/rollout/index.ts
var MOST_PASSES = 5;
async function applyApp(run, planned, approved) {
  const rollout = startRollout(run, planned, approved);
  const { spec, api, leases, report, touched } = rollout;
  const stepsOf = (phase) => approvedIn(phase, planned.resources, approved);
  let isSound = false;
  try {
    if (spec.imageFrom !== void 0) await prepareImages(rollout, planned, spec.image);
    await runSteps(rollout, stepsOf("first"));
    const input = { ...planned.input, images: await prepareImages(rollout, planned) };
    const fresh = await converge(rollout, await prepare(rollout, { ...planned, input }));
    const leaving = departures(rollout, fresh);
    const changed = touched.size + leaving.length > 0;
    await runSteps(rollout, stepsOf("after"));
    if (!changed) await leases.releaseHeld();
    const refusal = lastServing(rollout, fresh, leaving);
    if (!refusal) await drainPredecessors(rollout, leaving);
    if (spec.verify?.length) await leases.releaseSome(sleepersIn(rollout, fresh));
    await verifyUrls(rollout);
    isSound = true;
    if (refusal) throw refusal;
    await noteRetiring(rollout, leaving, "removed");
    await destroyAll(rollout, leaving);
    await clearReleaseMachines(rollout, "leave");
    await clearIdleTasks(rollout);
    await setReleaseStatus(rollout, "complete");
    const deletions = stepsOf("last");
    await markVerified(rollout, fresh, deletions.length === 0);
    if (rollout.hasWritten || approved.changes.length > 0) await awaitListed(rollout);
    await leases.releaseHeld();
    await confirmRest(rollout);
    await runPostDeploy(rollout, fresh);
    if (deletions.length > 0) await finishDeletions(rollout, fresh, deletions);
    const url = await urlOf(spec, new AppReader(api.client, spec.name));
    const running = onAppImage([...rollout.known.values()], spec).find(({ reachable }) => reachable);
    return { changed, notes: report.notes, outputs: urlOutput(url), image: running && runningImage(running) };
  } catch (error) {
    throw await windDownAfter(rollout, error, isSound);
  } finally {
    await leases.close();
  }
}
async function prepareImages({ run, spec, progress }, { input, machinePlan }, only) {
  const needed = new Set(machinePlan.steps.flatMap((step) => "pool" in step ? step.pool.image : []));
  const prepared = await mapConcurrent([...input.images], 4, async ([key, image]) => {
    if (!needed.has(key) || !image.lacks || key !== (only ?? key)) return [key, image];
    const ready = progress.images.get(key) ?? await prepareImage(run, spec, key, image);
    progress.images.set(key, ready);
    return [key, ready];
  });
  return new Map(prepared);
}
async function converge(rollout, first) {
  const { touched, leases } = rollout;
  let fresh = first;
  for (let pass = 1; pass <= MOST_PASSES; pass++) {
    const { steps, kept } = fresh.machinePlan;
    const writes = steps.filter(
      (step) => step.kind !== "destroy" && !(step.kind === "check" && touched.has(step.machine.id))
    );
    refuseAltered(rollout, writes);
    if (writes.some((step) => !isApproved(rollout, step))) assertPlanIsCurrent(rollout, fresh);
    if (steps.length > 0 && pass > 1) refuseRival(rollout);
    if (steps.length > 0) await leases.acquire(leasable(rollout));
    if (writes.length === 0) {
      const staying = touchedMachines(rollout).filter(({ id }) => kept.has(id));
      await mapConcurrent(staying, 32, (machine) => confirmWritten(rollout, machine));
      return fresh;
    }
    const inTheWay = steps.filter((step) => step.kind === "destroy" && Boolean(step.first));
    await destroyAll(
      rollout,
      inTheWay.filter((step) => isApproved(rollout, step))
    );
    await rollOut(rollout, writes, pass === 1);
    fresh = await replanMachines(rollout, fresh.input);
  }
  throw new UserError(
    "Machines kept appearing or changing during the rollout.",
    "Pause whatever else manages them, and run again."
  );
}
var sleepersIn = ({ known }, { machinePlan }) => [...machinePlan.kept.keys()].filter((id) => known.get(id)?.state !== "started");
function departures(rollout, { machinePlan }) {
  const all = machinePlan.steps.filter((step) => step.kind === "destroy");
  for (const { machine } of all.filter((step) => !isApproved(rollout, step))) {
    if (isUnproven(machine))
      throw new StalePlan(`Another run left machine ${machine.id}, which the plan did not show.`, "Run again.");
    rollout.report.notes.push(
      `Machine ${machine.id} appeared during the rollout, beyond the config's count. It is left as it is, and may take traffic on the previous version.`
    );
  }
  return all.filter((step) => isApproved(rollout, step));
}
async function finishDeletions(rollout, fresh, deletions) {
  await runSteps(rollout, deletions);
  try {
    await markVerified(rollout, await takeTurn(rollout, fresh.input, "one"), true);
  } catch (error) {
    if (!(error instanceof StalePlan)) throw error;
    rollout.log(`the commit is not recorded. ${error.message}`);
  }
  await rollout.leases.releaseHeld();
}

export {
  startRollout,
  destroyAll,
  awaitListed,
  takeTurn,
  applyApp
};
