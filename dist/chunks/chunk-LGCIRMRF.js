import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  cursorAt,
  readLogs
} from "./chunk-KQPED6HA.js";
import {
  noteCreate
} from "./chunk-JCK7NOMH.js";
import {
  describeExit,
  exitsOf,
  hasFailed,
  hasStarted,
  hasSucceeded,
  hidesWhyStopped,
  isCrash,
  isMoving,
  isRunning,
  lastUpdateAt,
  oldestFirst,
  transitionOf,
  volumeOf,
  withCrash,
  writeToFly
} from "./chunk-QX5ZNJPC.js";
import {
  CONSOLE_GROUP,
  groupOf,
  onAppImage
} from "./chunk-7LZGOS37.js";
import {
  LIST_LAG,
  listLagAfter
} from "./chunk-WIFKKJNF.js";
import {
  metadataOf,
  metadataPatch,
  runningImage,
  withMetadata
} from "./chunk-333BTXZR.js";
import {
  MachinesApi
} from "./chunk-HHGJT6RQ.js";
import {
  isGone
} from "./chunk-6ZGXCBXQ.js";
import {
  FlyError,
  errorKindOf,
  flyClient,
  tolerate
} from "./chunk-DETFMJHO.js";
import {
  defaultGroup
} from "./chunk-DWN3JHHP.js";
import {
  encodeConfig
} from "./chunk-WEAZ3CVO.js";
import {
  Backoff,
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  mapConcurrent
} from "./chunk-W6JR5A7T.js";
import {
  formatMs
} from "./chunk-KQQ6LH2M.js";
import {
  canonical,
  filterKeys
} from "./chunk-PA6TSYUP.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled,
  CommandFailed,
  StalePlan,
  UserError,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/machines/leases.ts
var LEASE_SECONDS = 30;
var REFRESH = 10 * SECOND;
var CLEAN_UP_MS = 5 * SECOND;
var WIDTH = 32;
var Leases = class {
  constructor(run, api) {
    this.run = run;
    this.api = api;
  }
  run;
  api;
  nonces = /* @__PURE__ */ new Map();
  stop = new AbortController();
  refreshing;
  get count() {
    return this.nonces.size;
  }
  nonce(id) {
    return this.nonces.get(id);
  }
  /** Takes all or none, so that two runs cannot each wait for what the other holds. Returns the machines' versions. */
  async acquire(ids) {
    const wanted = ids.filter((id) => !this.nonces.has(id)).sort();
    const backoff = new Backoff(this.run, { timeoutMs: 15 * MINUTE, firstDelayMs: SECOND, maxDelayMs: 3 * SECOND });
    const versions = /* @__PURE__ */ new Map();
    let first = wanted[0];
    const take = async (id) => {
      try {
        const lease = await this.ask(id);
        versions.set(id, lease?.version);
        if (lease) this.adopt(id, lease.nonce);
      } catch (error) {
        first = id;
        throw error;
      }
    };
    for (let told = false; first !== void 0; told = true) {
      try {
        await take(first);
        await mapConcurrent(
          wanted.filter((id) => id !== first),
          WIDTH,
          take
        );
        break;
      } catch (error) {
        const isBusy = error instanceof FlyError && (error.status === 409 || error.errorKind === "transition");
        if (!isBusy) throw error;
        await this.releaseSome(wanted);
        if (!told) this.run.log(`${this.api.app}: waiting for machine ${first}: ${error.text}`);
        if (!await backoff.pause()) throw error;
      }
    }
    return versions;
  }
  /** `undefined` for a machine that is gone or on a lost host, which nobody else can write either. */
  async ask(id) {
    const backoff = new Backoff(this.run, { timeoutMs: MINUTE });
    for (; ; ) {
      try {
        return await this.api.lease(id, LEASE_SECONDS).catch(tolerate("not-found"));
      } catch (error) {
        if (errorKindOf(error) !== "ambiguous") throw error;
        if (!(await this.api.get(id))?.reachable) return void 0;
        if (!await backoff.pause()) throw error;
      }
    }
  }
  adopt(id, nonce) {
    this.nonces.set(id, nonce);
    this.run.noteLeftover?.(`lease-${id}`, { kind: "lease", app: this.api.app, id, nonce });
    this.refreshing ??= this.refreshUntilStopped();
  }
  /** For a machine that is gone, and its lease with it. */
  forget(id) {
    if (this.nonces.delete(id)) this.run.noteLeftover?.(`lease-${id}`, void 0);
  }
  /** Works after a cancellation too, and never throws: a lease that stays expires by itself. */
  async releaseHeld(except) {
    const ids = [...this.nonces.keys()].filter((id) => id !== except);
    if (ids.length > 0) await this.release(ids, AbortSignal.timeout(this.run.signal.aborted ? CLEAN_UP_MS : MINUTE));
  }
  async releaseSome(ids) {
    await this.release(ids, this.run.signal);
  }
  async close() {
    this.stop.abort();
    await this.releaseHeld();
    await this.refreshing;
  }
  async release(ids, signal) {
    await mapConcurrent(ids, WIDTH, async (id) => {
      const nonce = this.nonces.get(id);
      if (nonce === void 0) return;
      this.nonces.delete(id);
      try {
        await this.api.release(id, nonce, signal);
        this.run.noteLeftover?.(`lease-${id}`, void 0);
      } catch (error) {
        this.run.log(`${this.api.app}: the lease on ${id} will expire within ${LEASE_SECONDS}s. ${messageOf(error)}`);
      }
    });
  }
  async refreshUntilStopped() {
    const rested = () => this.run.clock.sleep(REFRESH, this.stop.signal).then(
      () => true,
      () => false
    );
    while (await rested()) await mapConcurrent([...this.nonces.keys()], WIDTH, (id) => this.refresh(id));
  }
  /** A lost lease is not fatal here: the next write waits for its holder, and `current_version` guards it. */
  async refresh(id) {
    const nonce = this.nonces.get(id);
    if (nonce === void 0) return;
    try {
      const lease = await this.api.lease(id, LEASE_SECONDS, nonce);
      if (lease.nonce === nonce) return;
      if (this.nonces.get(id) === nonce) this.adopt(id, lease.nonce);
      else await this.api.release(id, lease.nonce, AbortSignal.timeout(CLEAN_UP_MS));
    } catch (error) {
      if (["denied", "leased"].includes(errorKindOf(error) ?? "")) this.forget(id);
    }
  }
};

// src/targets/fly/machines/writer.ts
function machineWriter(run, app, machines, waitTimeoutMs) {
  const api = new MachinesApi(flyClient(run), app);
  return {
    run,
    api,
    leases: new Leases(run, api),
    known: new Map(machines.map((machine) => [machine.id, machine])),
    outgoing: /* @__PURE__ */ new Set(),
    waitTimeoutMs,
    hasWritten: false,
    log: (message) => run.log(`${app}: ${message}`)
  };
}
var Unhealthy = class extends UserError {
  constructor(message, remedy, machine) {
    super(message, remedy);
    this.machine = machine;
  }
  machine;
};
var seeLogs = (app, machine) => `See \`flyplan logs -a ${app}${machine ? ` --machine ${machine}` : ""}\`.`;
var changedElsewhere = (id) => new StalePlan(
  `Machine ${id} was changed or destroyed by someone else during this apply.`,
  "Run again once the other deploy has ended."
);
var hostLost = (id) => new StalePlan(`The host of machine ${id} can no longer be reached.`, "Run again.");
function remember(writer, machine) {
  writer.known.set(machine.id, machine);
  if (!machine.reachable) writer.leases.forget(machine.id);
  return machine;
}
async function reread(writer, machine) {
  const { api, outgoing } = writer;
  const expected = latest(writer, machine);
  let now = await api.get(machine.id);
  if (!now) return remember(writer, { ...expected, state: "destroyed" });
  if (now.reachable && outgoing.has(now.version)) {
    const named = await api.get(machine.id, expected.version);
    now = named?.version === expected.version ? named : { ...expected, state: "replacing" };
  }
  if (hidesWhyStopped(now) && !metadataOf(now).crashed) {
    const events = await api.events(machine.id).catch(tolerate("not-found", "denied", "permanent"));
    now = { ...now, events: events ?? now.events };
  }
  return remember(writer, now);
}
var latest = (writer, machine) => writer.known.get(machine.id) ?? machine;

// src/targets/fly/machines/log-tail.ts
var LATE_LOGS = 20 * SECOND;
var LAST_LINE = /Main child exited|reboot: (Power down|Restarting system)/;
var MOST_PAGES = 50;
var LogTail = class {
  constructor(writer, machine, options) {
    this.writer = writer;
    this.machine = machine;
    this.options = options;
  }
  writer;
  machine;
  options;
  /** Lines from this moment on are a later version's. */
  until = Infinity;
  cursor;
  seen = /* @__PURE__ */ new Set();
  isOver = false;
  /** The last hundred lines. */
  async printLatest() {
    await this.printPage();
  }
  /** Every line that has arrived since the last call. */
  async printNew() {
    this.cursor ??= cursorAt(this.options.since ?? 0);
    for (let page = 0; page < MOST_PAGES; page++) if (!await this.printPage()) return;
  }
  /** For a process that has ended. Lines arrive late, and the last ones say most. */
  async printRest() {
    const isComplete = async () => {
      await this.printNew();
      return this.isOver;
    };
    await pollUntil(this.writer.run, isComplete, { timeoutMs: LATE_LOGS, firstDelayMs: SECOND, maxDelayMs: 2 * SECOND });
  }
  /** Gives whether there may be more. */
  async printPage() {
    const page = this.isOver ? void 0 : await this.read();
    if (!page) return false;
    const { since = 0, print = (line) => this.writer.log(`${this.machine}: ${line}`) } = this.options;
    const fresh = page.lines.filter((line) => !this.seen.has(canonical(line)));
    for (const line of fresh) {
      const { timestamp = "", message = "" } = line;
      this.seen.add(canonical(line));
      if (Date.parse(timestamp) < since) continue;
      const isLater = Date.parse(timestamp) >= this.until;
      if (!isLater) print(message);
      if (isLater || LAST_LINE.test(message)) this.isOver = true;
    }
    this.cursor = page.next || this.cursor;
    return fresh.length > 0;
  }
  async read() {
    const { run, api } = this.writer;
    if (run.settings.hidesAppLogs) return this.giveUp(LOGS_HIDDEN);
    try {
      return await readLogs(api.client, api.app, { machine: this.machine, cursor: this.cursor });
    } catch (error) {
      if (error instanceof Cancelled || !(error instanceof UserError)) throw error;
      const errorKind = errorKindOf(error);
      if (errorKind === "ambiguous" || errorKind === "throttled") return void 0;
      return this.giveUp("This token may not read logs.");
    }
  }
  giveUp(why) {
    this.isOver = true;
    this.writer.log(`the output of ${this.machine} is not shown. ${why}`);
  }
};
var LOGS_HIDDEN = "Anyone can read a public repository's runs, so that needs the input `logs: true`.";

// src/targets/fly/machines/writes.ts
import { randomBytes } from "node:crypto";
var writeMachine = ({ run, api }, write, lookForIt) => writeToFly(run, { subject: api.app, write, lookForIt });
async function lookAt(writer, machine) {
  const now = await reread(writer, machine);
  if (!now.reachable && !isGone(now)) throw hostLost(machine.id);
  return now;
}
function withWriteId(config, stored) {
  const write = randomBytes(6).toString("hex");
  return { write, config: encodeConfig({ ...config, metadata: withMetadata(config.metadata, { ...stored, write }) }) };
}
async function createMachine(writer, launch, stored, onMade) {
  const { api, leases, run, known } = writer;
  const { write, config } = withWriteId(launch.config, stored);
  const body = { ...launch, config, lease_ttl: LEASE_SECONDS, min_secrets_version: writer.secretsVersion };
  const volume = config.mounts?.[0]?.volume;
  const isInTheWay = (other) => other.name === launch.name || volume !== void 0 && volumeOf(other) === volume;
  const lookForIt = async (errorKind) => {
    let listed = [];
    const findOurs = async () => {
      listed = await api.list();
      return listed.find((each) => metadataOf(each).write === write && !isGone(each));
    };
    const ours = await pollUntil(run, findOurs, listLagAfter(errorKind));
    if (ours) return { done: ours };
    const rival = listed.find((each) => !known.has(each.id) && !isGone(each) && isInTheWay(each));
    if (rival && errorKind !== "ambiguous")
      throw new StalePlan(`Machine ${rival.id} was made after this apply planned.`, "Run again.");
    return transitionOf([...known.values(), ...listed].find(({ state }) => state === "destroying"));
  };
  const machine = await writeMachine(writer, () => noteCreate(run, api.app, api.create(body)), lookForIt);
  writer.hasWritten = true;
  api.expectUnseen(machine.id, Math.max(MINUTE, writer.waitTimeoutMs));
  remember(writer, machine);
  onMade?.(machine);
  if (machine.nonce) leases.adopt(machine.id, machine.nonce);
  else await leases.acquire([machine.id]);
  return writeMetadata(writer, machine, { ...metadataOf(machine), id: machine.id });
}
async function updateMachine(writer, machine, wanted, stored) {
  const { api, leases } = writer;
  const { write, config } = withWriteId(wanted, stored);
  const body = {
    config,
    current_version: machine.version,
    skip_launch: stored.pending === "resting",
    min_secrets_version: writer.secretsVersion
  };
  const send = async () => {
    const updated2 = await api.update(machine.id, body, leases.nonce(machine.id)).catch(tolerate("not-found"));
    if (!updated2) throw changedElsewhere(machine.id);
    return updated2;
  };
  let mayHaveLanded = false;
  const updated = await writeMachine(writer, send, async (errorKind) => {
    const now = await lookAt(writer, machine);
    if (isGone(now)) throw changedElsewhere(machine.id);
    if (now.version !== machine.version) {
      if (metadataOf(now).write === write) return { done: now };
      throw changedElsewhere(machine.id);
    }
    if (now.state === "starting" && exitsOf(now).some(isCrash)) await stopCrashLoop(writer, now, stored.pending);
    if (mayHaveLanded && errorKind !== "ambiguous") return { moving: `machine ${machine.id} is being updated` };
    mayHaveLanded ||= errorKind === "ambiguous";
    return transitionOf(now);
  });
  writer.hasWritten = true;
  if (updated.version !== machine.version) writer.outgoing.add(machine.version);
  return remember(writer, updated);
}
async function stopCrashLoop(writer, machine, desiredState = "running") {
  await writeDesiredState(writer, machine, desiredState);
  await actOn(writer, machine, "stop");
}
function writeDesiredState(writer, machine, desiredState, more = {}) {
  const old = metadataOf(machine);
  const unfinished = { pending: desiredState, previous: machine.version, previousDigest: machine.image_ref?.digest };
  return writeMetadata(writer, machine, { ...old, id: machine.id, ...!old.pending && unfinished, ...more });
}
async function writeMetadata(writer, machine, stored) {
  const { api, leases } = writer;
  const patch = metadataPatch(machine, withCrash(machine, stored));
  if (Object.keys(patch).length === 0) return machine;
  const send = () => api.setMetadata(machine, patch, leases.nonce(machine.id)).catch((error) => {
    throw errorKindOf(error) === "not-found" ? changedElsewhere(machine.id) : error;
  });
  await writeMachine(writer, send, async () => {
    const now = await lookAt(writer, machine);
    if (isGone(now)) return { done: void 0 };
    if (now.version !== machine.version) throw changedElsewhere(machine.id);
    return transitionOf(now);
  });
  const old = metadataOf(machine);
  if (stored.key !== old.key || stored.pending !== old.pending) writer.hasWritten = true;
  const merged = { ...machine.config.metadata, ...patch };
  return remember(writer, {
    ...latest(writer, machine),
    config: { ...machine.config, metadata: filterKeys(merged, (key) => merged[key] !== "") }
  });
}
async function startMachine(writer, machine) {
  const { api, leases } = writer;
  const lastStart = ({ events }) => JSON.stringify(events.find(({ type }) => type === "start") ?? null);
  const send = () => api.act(machine.id, "start", leases.nonce(machine.id)).catch((error) => {
    if (!(error instanceof FlyError && /exited abruptly/.test(error.text))) throw error;
  });
  await writeMachine(writer, send, async () => {
    const now = await lookAt(writer, machine);
    const hasBegun2 = ["starting", "started"].includes(now.state) || isGone(now) || lastStart(now) !== lastStart(machine);
    return hasBegun2 ? { done: void 0 } : transitionOf(now);
  });
}
async function actOn(writer, machine, action) {
  const { api, leases } = writer;
  const send = async () => {
    const nonce = leases.nonce(machine.id);
    await (action === "destroy" ? api.destroy(machine.id, nonce) : api.act(machine.id, action, nonce).catch(tolerate("not-found")));
  };
  await writeMachine(writer, send, async () => {
    const now = await (action === "destroy" ? reread : lookAt)(writer, machine);
    return isGone(now) ? { done: void 0 } : transitionOf(now);
  });
  writer.hasWritten = true;
  if (action.endsWith("cordon")) remember(writer, { ...latest(writer, machine), cordoned: action === "cordon" });
}
async function awaitState(writer, machine, state) {
  let now = machine;
  const hasArrived = async (remainingMs) => {
    await writer.api.wait(machine, [state === "stopped" ? "settled" : state], remainingMs);
    now = state === "stopped" ? await lookAt(writer, machine) : await reread(writer, machine);
    if (now.state === "destroyed" || !now.reachable && isGone(now)) return true;
    return state === "stopped" && !isMoving(now) && now.state !== "started";
  };
  if (await pollUntil(writer.run, hasArrived, { timeoutMs: 10 * MINUTE, maxDelayMs: 2 * SECOND })) return now;
  throw new UserError(
    `Machine ${machine.id} is still ${now.state} after 10 minutes, and should be ${state}.`,
    "Run again."
  );
}
async function destroyMachine(writer, machine) {
  if (machine.reachable && ["started", "starting"].includes(machine.state)) {
    await actOn(writer, machine, "stop");
    await awaitState(writer, machine, "stopped");
  }
  await actOn(writer, machine, "destroy");
  remember(writer, { ...latest(writer, machine), state: "destroying" });
  writer.leases.forget(machine.id);
  writer.onDestroyed?.(machine.id);
  if (machine.reachable) await awaitState(writer, machine, "destroyed");
  else remember(writer, { ...machine, state: "destroyed" });
}

// src/targets/fly/machines/one-shot.ts
var DROPPED_START = 10 * SECOND;
var createCommand = (writer, { config, region, stored }, onMade) => createMachine(writer, { config, region, skip_launch: true }, stored, onMade);
async function awaitInList({ run, api }, { id }) {
  const listWithIt = async () => {
    const listed = await api.list();
    return listed.some((each) => each.id === id) && listed;
  };
  return await pollUntil(run, listWithIt, { timeoutMs: LIST_LAG, firstDelayMs: 500, maxDelayMs: SECOND }) ?? [];
}
async function finishCommand(writer, created, command) {
  await writer.api.wait(created, ["settled"], MINUTE);
  await startCommand(writer, created, command);
  const exit = await awaitExit(writer, created, command, { startAgain: () => startMachine(writer, created) });
  if (hasSucceeded(exit)) return;
  await new LogTail(writer, created.id, { since: lastUpdateAt(created) }).printRest();
  throw commandFailed(writer, created, command, exit);
}
async function startCommand(writer, created, { title }) {
  await startMachine(writer, created);
  writer.log(`${title.toLowerCase()} is running on machine ${created.id}`);
}
function commandFailed({ api }, { id }, { title }, exit) {
  const remedy = seeLogs(api.app, id);
  if (!exit) return new UserError(`${title} ended on machine ${id}, but Fly gave no exit code for it.`, remedy);
  const message = `${title} ${exit.requested_stop ? "was stopped" : describeExit(exit)} (machine ${id}).`;
  return new CommandFailed(message, remedy, exit.exit_code);
}
async function awaitExit(writer, machine, { title, timeoutMs }, { startAgain, meanwhile } = {}) {
  const { run, api, leases } = writer;
  const backoff = new Backoff(run, { timeoutMs, maxDelayMs: 2 * SECOND });
  let askedAt = run.clock.now();
  for (; ; ) {
    await api.wait(machine, ["stopped", "destroyed"], Math.min(backoff.remainingMs, (meanwhile ? 2 : 15) * SECOND));
    await meanwhile?.();
    const now = await reread(writer, machine);
    if (!now.reachable) {
      const message = `${title} was on machine ${machine.id}, whose host can no longer be reached.`;
      throw new UserError(message, "It may or may not have finished. Check, then run again.");
    }
    const [exit] = exitsOf(now);
    const hasEnded = now.state === "stopped" && exit !== void 0;
    if (isGone(now) || hasFailed(now) || hasEnded) {
      if (!isGone(now) && metadataOf(now).key) await destroyMachine(writer, now);
      leases.forget(machine.id);
      return exit;
    }
    const isIdle = ["stopped", "created"].includes(now.state) && !hasStarted(now);
    if (isIdle && startAgain && run.clock.now() - askedAt >= Math.min(DROPPED_START, timeoutMs / 3)) {
      await startAgain();
      askedAt = run.clock.now();
    }
    if (!await backoff.pause()) {
      const remedy = `Raise its timeout, or end it with \`fly machine destroy --force ${machine.id}\`.`;
      const what = isIdle ? "has not started" : "is still running";
      throw new Unhealthy(`${title} ${what} on machine ${machine.id} after ${formatMs(timeoutMs)}.`, remedy);
    }
  }
}

// src/targets/fly/machines/task.ts
var LONGEST_TASK = 360 * MINUTE;
var isTask = (machine) => metadataOf(machine).key === "task";
var hasBegun = (machine) => isRunning(machine) || hasStarted(machine);
function modelFor(machines, spec) {
  const usual = spec.groups && defaultGroup(spec.groups.config.toml);
  const rank = (machine) => (metadataOf(machine).pending ? 2 : 0) + (groupOf(machine) === usual ? 0 : 1);
  return onAppImage(machines, spec).filter(({ reachable }) => reachable).sort((a, b) => rank(a) - rank(b) || oldestFirst(a, b))[0];
}
function commandOf({ title, command, id, model }) {
  const { env, guest, files, init, stop_config } = model.config;
  return {
    title,
    region: model.region,
    stored: { key: "task", task: id },
    timeoutMs: LONGEST_TASK,
    config: {
      image: runningImage(model),
      guest,
      files,
      stop_config,
      env: { ...filterKeys(env ?? {}, (name) => name !== "FLY_STANDBY_FOR"), FLY_PROCESS_GROUP: CONSOLE_GROUP },
      init: { cmd: command, entrypoint: init?.entrypoint, swap_size_mb: init?.swap_size_mb },
      metadata: { fly_platform_version: "v2", fly_process_group: CONSOLE_GROUP },
      restart: { policy: "no" },
      auto_destroy: true,
      dns: { skip_registration: true }
    }
  };
}
async function runTask(writer, task) {
  const { run, leases } = writer;
  const command = commandOf(task);
  let machine;
  let mayHaveStarted = false;
  let exit;
  try {
    machine = await begunEarlier(writer, task, [...writer.known.values()]);
    mayHaveStarted = machine !== void 0;
    machine ??= await createCommand(writer, command, (made) => machine = made);
    const started = machine;
    const listed = await awaitInList(writer, started);
    await leases.releaseHeld(started.id);
    await begunEarlier(
      writer,
      task,
      listed.filter(({ id }) => !writer.known.has(id))
    );
    if (!mayHaveStarted) {
      await writer.api.wait(started, ["settled"], MINUTE);
      mayHaveStarted = true;
      await startCommand(writer, started, command);
    }
    const output = new LogTail(writer, started.id, { since: lastUpdateAt(started), print: task.print });
    const startAgain = () => startMachine(writer, started);
    exit = await awaitExit(writer, started, command, { startAgain, meanwhile: () => output.printNew() });
    await output.printRest().catch((error) => {
      if (!run.signal.aborted) throw error;
    });
  } catch (error) {
    throw machine && error instanceof UserError ? await leftBehind(writer, machine, task, mayHaveStarted, error) : error;
  }
  if (!hasSucceeded(exit)) throw commandFailed(writer, machine, command, exit);
}
async function begunEarlier(writer, { id, title, resumes }, machines) {
  for (const listed of machines.filter((each) => resumes && metadataOf(each).task === id && !isGone(each))) {
    if (!hasBegun(await reread(writer, listed))) await writer.leases.acquire([listed.id]);
    const machine = await reread(writer, listed);
    if (hasBegun(machine) && !hasEndedBadly(machine)) {
      writer.log(`${title.toLowerCase()} was started by an earlier run, on machine ${machine.id}`);
      return machine;
    }
    if (!isGone(machine)) await destroyMachine(writer, machine);
  }
  return void 0;
}
var hasEndedBadly = (machine) => exitsOf(machine).some((exit) => !hasSucceeded(exit));
async function leftBehind({ api, leases }, { id }, { title }, mayHaveStarted, error) {
  if (mayHaveStarted && error instanceof Unhealthy) return error;
  if (mayHaveStarted) {
    return new UserError(
      `${error.message} ${title} is left to finish on machine ${id}, which then destroys itself.`,
      `${seeLogs(api.app, id)} To end it now, run \`fly machine destroy --force ${id}\`.`
    );
  }
  const isRemoved = await api.destroy(id, leases.nonce(id), AbortSignal.timeout(CLEAN_UP_MS)).then(
    () => true,
    () => false
  );
  const fate = isRemoved ? "" : ` The next run removes its machine, ${id}.`;
  return new UserError(`${error.message} ${title} was not started.${fate}`, error.remedy);
}
async function clearIdleTasks(writer) {
  const isIdle = (machine) => isTask(machine) && machine.reachable && !isGone(machine) && !isRunning(machine);
  for (const listed of [...writer.known.values()].filter(isIdle)) {
    if (await writer.api.isLeased(listed.id)) continue;
    const machine = await reread(writer, listed);
    const isStarting = isMoving(machine) && machine.state !== "created";
    if (isIdle(machine) && !isStarting) await destroyMachine(writer, machine);
  }
}

export {
  CLEAN_UP_MS,
  LogTail,
  machineWriter,
  Unhealthy,
  seeLogs,
  changedElsewhere,
  hostLost,
  reread,
  latest,
  createMachine,
  updateMachine,
  writeDesiredState,
  writeMetadata,
  startMachine,
  actOn,
  awaitState,
  destroyMachine,
  createCommand,
  awaitInList,
  finishCommand,
  awaitExit,
  modelFor,
  runTask,
  clearIdleTasks
};
