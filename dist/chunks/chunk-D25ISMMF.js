import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  exitsOf,
  hidesWhyStopped,
  isCrash,
  isMoving,
  noteCreate,
  transitionOf,
  volumeOf,
  withCrash
} from "./chunk-VLDMXUIZ.js";
import {
  writeToFly
} from "./chunk-LOPVVE7D.js";
import {
  listLagAfter,
  metadataOf,
  metadataPatch,
  withMetadata
} from "./chunk-OSV6LMWZ.js";
import {
  MachinesApi
} from "./chunk-PLL7K7EP.js";
import {
  isGone
} from "./chunk-56XNRMDD.js";
import {
  FlyError,
  errorKindOf,
  flyClient,
  tolerate
} from "./chunk-PYAS4LUP.js";
import {
  encodeConfig
} from "./chunk-E2ZOGB4L.js";
import {
  Backoff,
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  mapConcurrent
} from "./chunk-K4HP7OWG.js";
import {
  filterKeys
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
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
    const hasBegun = ["starting", "started"].includes(now.state) || isGone(now) || lastStart(now) !== lastStart(machine);
    return hasBegun ? { done: void 0 } : transitionOf(now);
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

export {
  CLEAN_UP_MS,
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
  destroyMachine
};
