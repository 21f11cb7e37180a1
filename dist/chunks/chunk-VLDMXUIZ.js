import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  metadataOf
} from "./chunk-OSV6LMWZ.js";
import {
  checkCount
} from "./chunk-E2ZOGB4L.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  memoize
} from "./chunk-K4HP7OWG.js";
import {
  compareStrings
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE
} from "./chunk-2AKC75Y4.js";

// src/targets/fly/machines/state.ts
var AT_REST = ["started", "stopped", "suspended", "failed", "launch_failed", "archived", "destroyed"];
var isMoving = ({ state }) => !AT_REST.includes(state);
var oldestFirst = (a, b) => compareStrings(a.created_at ?? "", b.created_at ?? "") || compareStrings(a.id, b.id);
var isRunning = ({ state }) => state === "starting" || state === "started";
var hasFailed = ({ state }) => state === "failed" || state === "launch_failed";
var isStandby = ({ config }) => Boolean(config.standbys?.length);
var volumeOf = ({ config }) => config.mounts?.[0]?.volume;
var hasStarted = ({ events }) => events.some(({ type }) => type === "start");
var SHOWN_EVENTS = 5;
var ULID_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
var exitIn = ({ request }) => [request?.MonitorEvent?.exit_event ?? request?.exit_event ?? []].flat();
function exitsOf({ events }) {
  const launch = events.findIndex(({ type }) => type === "launch");
  const own = launch < 0 ? events : events.slice(0, launch);
  const firstStart = own.findLastIndex(({ type }) => type === "start");
  const isStartPushedOut = launch < 0 && firstStart < 0 && events.length >= SHOWN_EVENTS;
  return (isStartPushedOut ? own : own.slice(0, Math.max(0, firstStart))).flatMap(exitIn);
}
function hidesWhyStopped({ state, events }) {
  const saysWhy = (event) => event.type === "launch" || exitIn(event).length > 0;
  return state === "stopped" && events.length >= SHOWN_EVENTS && !events.some(saysWhy);
}
var lastEventAt = ({ events }) => events[0]?.timestamp ?? 0;
var lastActive = (machines) => machines.toSorted((a, b) => lastEventAt(b) - lastEventAt(a))[0];
function lastUpdateAt({ version, created_at, events }) {
  const digits = /^[0-7][0-9A-HJKMNP-TV-Z]{25}$/.test(version) ? [...version.slice(0, 10)] : [];
  const time = digits.reduce((sum, digit) => sum * 32 + ULID_DIGITS.indexOf(digit), 0);
  const isPlausible = time >= Date.parse(created_at ?? "") - MINUTE;
  return isPlausible ? time : events.find(({ type }) => type === "launch")?.timestamp;
}
var signalOf = (exit) => Math.max(exit.signal ?? 0, exit.guest_signal ?? 0);
var isClean = (exit) => !exit.exit_code && !exit.oom_killed && signalOf(exit) <= 0;
var isCrash = (exit) => !exit.requested_stop && !isClean(exit);
var hasSucceeded = (exit) => exit !== void 0 && isClean(exit) && !exit.requested_stop;
function describeExit(exit) {
  if (exit.oom_killed) return "ran out of memory";
  return !exit.exit_code && signalOf(exit) > 0 ? `was ended by signal ${signalOf(exit)}` : `exited with code ${exit.exit_code ?? 0}`;
}
function crashOf(machine) {
  if (hasFailed(machine)) return exitsOf(machine).map(describeExit)[0] ?? "has failed";
  if (machine.state === "started") return void 0;
  if (hidesWhyStopped(machine)) return metadataOf(machine).crashed;
  const [last] = exitsOf(machine);
  return last && isCrash(last) ? describeExit(last) : void 0;
}
var withCrash = (machine, stored) => ({
  ...stored,
  crashed: machine.state === "stopped" ? crashOf(machine) : void 0
});
function isLeftOver({ name, updated_at }, machine) {
  const { checks = {}, services = [] } = machine.config;
  const isOfService = name.startsWith("servicecheck") && services.some((service) => service.checks?.length);
  if (isOfService || Object.hasOwn(checks, name)) return false;
  return Date.parse(updated_at ?? "") < (lastUpdateAt(machine) ?? 0);
}
var failingChecks = (machine) => machine.checks.filter((check) => check.status !== "passing" && !isLeftOver(check, machine));
function isHealthy(machine) {
  const hasResults = machine.checks.length > 0 || checkCount(machine.config) === 0;
  return machine.reachable && machine.state === "started" && hasResults && failingChecks(machine).length === 0;
}
var isJob = ({ config }) => Boolean(config.schedule) || config.restart?.policy === "no" && !config.services?.length;
var wakesOnRequest = ({ config }) => config.services?.some(({ autostart }) => autostart !== false) ?? false;
var stopsWhenIdle = ({ config }) => config.services?.some(({ autostop }) => autostop) ?? false;
function isCordoned(machine) {
  const isAsleep = stopsWhenIdle(machine) && machine.state !== "started";
  return Boolean(machine.cordoned) && !isAsleep;
}
function ranBeforeQuittingMs(machine) {
  if (!hasSucceeded(exitsOf(machine)[0])) return void 0;
  const exitAt = machine.events.findIndex((event) => exitIn(event).length > 0);
  const start = machine.events.slice(exitAt).find(({ type }) => type === "start");
  return start && (machine.events[exitAt]?.timestamp ?? 0) - (start.timestamp ?? 0);
}
function canServe(machine) {
  if (!machine.reachable || isCordoned(machine)) return false;
  if (machine.state === "started") return isHealthy(machine);
  const isAsleep = ["stopped", "suspended"].includes(machine.state) && crashOf(machine) === void 0;
  return isAsleep && wakesOnRequest(machine);
}
var transitionOf = (machine) => machine && isMoving(machine) ? { moving: `machine ${machine.id} is ${machine.state}` } : {};

// src/targets/fly/machines/progress.ts
var progressByApp = oncePerRun(
  (run) => memoize((_app) => ({
    beganAt: run.clock.now(),
    images: /* @__PURE__ */ new Map(),
    snapshots: /* @__PURE__ */ new Set(),
    released: /* @__PURE__ */ new Set(),
    made: /* @__PURE__ */ new Set(),
    volumes: []
  }))
);
var progressOf = (run, app) => progressByApp(run)(app);
async function noteCreate(run, app, create) {
  try {
    return await create;
  } finally {
    progressOf(run, app).lastCreateAt = run.clock.now();
  }
}

export {
  isMoving,
  oldestFirst,
  isRunning,
  hasFailed,
  isStandby,
  volumeOf,
  hasStarted,
  exitsOf,
  hidesWhyStopped,
  lastEventAt,
  lastActive,
  lastUpdateAt,
  isCrash,
  hasSucceeded,
  describeExit,
  crashOf,
  withCrash,
  failingChecks,
  isHealthy,
  isJob,
  wakesOnRequest,
  stopsWhenIdle,
  isCordoned,
  ranBeforeQuittingMs,
  canServe,
  transitionOf,
  progressOf,
  noteCreate
};
