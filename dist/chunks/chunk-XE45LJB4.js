import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  cursorAt,
  readLogs
} from "./chunk-DMB7VCHV.js";
import {
  CLEAN_UP_MS,
  Unhealthy,
  createMachine,
  destroyMachine,
  reread,
  seeLogs,
  startMachine
} from "./chunk-D25ISMMF.js";
import {
  describeExit,
  exitsOf,
  hasFailed,
  hasStarted,
  hasSucceeded,
  isMoving,
  isRunning,
  lastUpdateAt,
  oldestFirst
} from "./chunk-VLDMXUIZ.js";
import {
  CONSOLE_GROUP,
  groupOf,
  onAppImage
} from "./chunk-V6PSI2FW.js";
import {
  LIST_LAG,
  metadataOf
} from "./chunk-OSV6LMWZ.js";
import {
  isGone
} from "./chunk-56XNRMDD.js";
import {
  runningImage
} from "./chunk-TMGHA22R.js";
import {
  errorKindOf
} from "./chunk-PYAS4LUP.js";
import {
  defaultGroup
} from "./chunk-KK6HMABV.js";
import {
  Backoff,
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  formatMs
} from "./chunk-KQQ6LH2M.js";
import {
  canonical,
  filterKeys
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled,
  CommandFailed,
  UserError
} from "./chunk-JZP2LIXN.js";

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
function commandOf({ title, command, env: extra, id, model }) {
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
      env: {
        ...filterKeys(env ?? {}, (name) => name !== "FLY_STANDBY_FOR"),
        ...extra,
        FLY_PROCESS_GROUP: CONSOLE_GROUP
      },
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
async function destroyedMachines({ api, known }) {
  return [...[...known.values()].filter(isGone), ...await api.listDestroyed()];
}
async function hasTaskSucceeded(writer, id) {
  const ended = await destroyedMachines(writer);
  return ended.some((each) => metadataOf(each).task === id && hasSucceeded(exitsOf(each)[0]));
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
  LogTail,
  createCommand,
  awaitInList,
  finishCommand,
  awaitExit,
  modelFor,
  runTask,
  destroyedMachines,
  hasTaskSucceeded,
  clearIdleTasks
};
