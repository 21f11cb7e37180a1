import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MachinesApi
} from "./chunk-3ZAXV522.js";
import {
  app,
  ips,
  isGone,
  regions,
  secrets,
  volume,
  volumes
} from "./chunk-JJTO2GYO.js";
import {
  FlyError,
  acceptRest,
  baseUrl,
  errorKindOf,
  flyClient,
  tolerate
} from "./chunk-ZGAPDAJZ.js";
import {
  DEFAULT_GUEST,
  checkCount,
  defaultGroup,
  encodeConfig,
  groupConfig,
  groupNames,
  lineOf,
  machineConfig,
  sectionsOf,
  volumeGb
} from "./chunk-M6FOLMMY.js";
import {
  pollUntil,
  writeOnce
} from "./chunk-T54PRYIS.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  flyTokenOf
} from "./chunk-HBY4TRPJ.js";
import {
  getOrAdd,
  mapConcurrent,
  once
} from "./chunk-W6JR5A7T.js";
import {
  compareStrings,
  filterKeys,
  shortHash
} from "./chunk-PA6TSYUP.js";
import {
  MINUTE,
  SECOND
} from "./chunk-KBWBZH5M.js";
import {
  UserError
} from "./chunk-H53MZOVV.js";

// src/targets/fly/api/lag.ts
var LIST_LAG = 10 * SECOND;
var REGISTRY_LAG = 90 * SECOND;
var WHILE_LISTS_LAG = { timeoutMs: LIST_LAG, firstDelayMs: SECOND, maxDelayMs: 2 * SECOND };
var listLagAfter = (errorKind) => errorKind === "ambiguous" ? WHILE_LISTS_LAG : { timeoutMs: 0 };
async function awaitShown(run, what, isShown) {
  if (await pollUntil(run, isShown, { timeoutMs: 2 * MINUTE, maxDelayMs: 3 * SECOND })) return;
  throw new UserError(`After two minutes, Fly does not show that ${what}.`, "Run again.");
}

// src/targets/fly/api/write-once.ts
var WHILE_MOVING = 10 * MINUTE;
var PATIENCE = {
  ambiguous: MINUTE,
  transition: 2 * MINUTE,
  unexplained: 20 * SECOND,
  leased: 10 * MINUTE,
  capacity: 5 * SECOND,
  "image-missing": REGISTRY_LAG
};
var LAST_TRY = { reason: "unexplained", timeoutMs: 600, firstDelayMs: SECOND };
function writeToFly(run, { subject, write, lookForIt, isFinal }) {
  const inspect = async (error) => {
    const kind = errorKindOf(error);
    const timeoutMs = kind && PATIENCE[kind];
    if (!kind || timeoutMs === void 0 || isFinal?.(error)) return void 0;
    const wasRefusedOutright = kind === "capacity" || kind === "image-missing";
    const finding = wasRefusedOutright || !lookForIt ? {} : await lookForIt(kind);
    if ("done" in finding) return finding;
    const said = error instanceof FlyError ? `${error.status}: ${error.text}` : "no reply";
    const waiting = (why) => ({
      maxDelayMs: 3 * SECOND,
      announce: () => run.log(`${subject}: waiting ${why} (Fly said ${said})`)
    });
    if (finding.moving && kind !== "ambiguous")
      return {
        retry: { reason: "moving", timeoutMs: WHILE_MOVING, isProgress: true, ...waiting(`while ${finding.moving}`) }
      };
    if (kind === "unexplained" && error instanceof FlyError && error.status === 422) return { retry: LAST_TRY };
    return { retry: { reason: kind, timeoutMs, ...waiting("to try again") } };
  };
  return writeOnce(run, { write, inspect });
}
async function createAtFly(run, subject, create, isThere) {
  const lookForIt = async (errorKind) => await pollUntil(run, isThere, listLagAfter(errorKind)) ? { done: void 0 } : {};
  try {
    await writeToFly(run, { subject, write: create, lookForIt });
  } catch (error) {
    if (errorKindOf(error) !== "permanent" || !await isThere()) throw error;
  }
}

// src/targets/fly/machines/metadata.ts
var FORMAT = 2;
var PREFIX = "flyplan_";
var LONGEST_VALUE = 240;
var TEXTS = [
  "key",
  "id",
  "sequence",
  "started",
  "verified",
  "pending",
  "write",
  "previous",
  "previousDigest",
  "replaces",
  "released",
  "rotating",
  "restart",
  "version",
  "newestVolume",
  "volumeCount",
  "crashed",
  "added",
  "renamedFrom",
  "retiring",
  "imageInput"
];
var LISTS = ["inputs", "ips", "booted", "uncommitted", "groups"];
var MAPS = ["sections", "secrets", "counts", "written", "sources", "given"];
var KEYS = new Map(
  [...TEXTS, ...LISTS, ...MAPS].map(
    (field) => [field, PREFIX + field.replace(/[A-Z]/g, "_$&").toLowerCase()]
  )
);
var keyOf = (field) => KEYS.get(field) ?? PREFIX + field;
var isFlyplanKey = (key) => key.startsWith(PREFIX);
function encodeMetadata(stored) {
  const metadata = { [keyOf("format")]: String(FORMAT) };
  const put = (field, text = "") => {
    for (let part = 0; part * LONGEST_VALUE < text.length; part++) {
      metadata[keyOf(field) + (part ? `_${part + 1}` : "")] = text.slice(
        part * LONGEST_VALUE,
        (part + 1) * LONGEST_VALUE
      );
    }
  };
  for (const field of TEXTS) put(field, stored[field] && encodeURI(stored[field]));
  for (const field of LISTS) put(field, stored[field]?.map(encodeURIComponent).sort().join());
  for (const field of MAPS) {
    const pairs = Object.entries(stored[field] ?? {}).map((pair) => pair.map(encodeURIComponent).join(":"));
    put(field, pairs.sort().join());
  }
  return metadata;
}
function unescape(text) {
  if (!text.includes("%")) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
function decodeMetadata(id, metadata) {
  const format = metadata[keyOf("format")];
  if (format === void 0) return {};
  if (Number(format) > FORMAT) {
    throw new UserError(
      `Machine ${id} was last applied by a newer flyplan (metadata format ${format}).`,
      "Upgrade flyplan."
    );
  }
  const stored = {};
  const take = (field, decode) => {
    const key = keyOf(field);
    let text = metadata[key];
    if (!text) return;
    for (let part = 2; text.length === (part - 1) * LONGEST_VALUE; part++) text += metadata[`${key}_${part}`] ?? "";
    stored[field] = decode(text);
  };
  const split = (text, separator) => text.split(separator).map(unescape);
  for (const field of TEXTS) take(field, unescape);
  for (const field of LISTS) take(field, (text) => split(text, ","));
  for (const field of MAPS) take(field, (text) => Object.fromEntries(text.split(",").map((pair) => split(pair, ":"))));
  return stored;
}
var AT_REST = [
  "key",
  "id",
  "sequence",
  "started",
  "verified",
  "sections",
  "inputs",
  "secrets",
  "rotating",
  "written",
  "booted",
  "version",
  "newestVolume",
  "volumeCount",
  "imageInput",
  "uncommitted",
  "groups",
  "sources",
  "given"
];
var atRest = (stored) => Object.fromEntries(Object.entries(stored).filter(([field]) => AT_REST.includes(field)));
function isOvertaken({ reachable, version, config, image_ref }, stored) {
  const { pending, previous, sections } = stored;
  if (!pending || !reachable || previous === version || !sections?.image) return false;
  const spellings = [config.image?.split("@")[1], image_ref?.digest, config.image];
  return !spellings.some((image) => shortHash({ image }) === sections.image);
}
var decoded = /* @__PURE__ */ new WeakMap();
function metadataOf(machine) {
  let stored = decoded.get(machine);
  if (!stored) {
    stored = decodeMetadata(machine.id, machine.config.metadata ?? {});
    if (stored.id !== void 0 && stored.id !== machine.id) {
      stored = { ...atRest(stored), key: stored.key?.startsWith("group/") ? stored.key : void 0 };
    } else if (isOvertaken(machine, stored)) {
      stored = { ...atRest(stored), ips: stored.ips };
    }
    decoded.set(machine, stored);
  }
  return stored;
}
var roleOf = (machine) => metadataOf(machine).replaces ?? machine.id;
function isUnproven(machine) {
  const { pending, previous } = metadataOf(machine);
  return pending !== void 0 && previous === void 0;
}
function isAdded(machine) {
  const { added, replaces } = metadataOf(machine);
  return isUnproven(machine) && (added !== void 0 || replaces === void 0);
}
function withMetadata(metadata, stored) {
  return { ...filterKeys(metadata ?? {}, (key) => !isFlyplanKey(key)), ...encodeMetadata(stored) };
}
function metadataPatch({ config: { metadata = {} } }, stored) {
  const blanks = Object.keys(metadata).filter(isFlyplanKey).map((key) => [key, ""]);
  const wanted = { ...Object.fromEntries(blanks), ...encodeMetadata(stored) };
  return filterKeys(wanted, (key) => wanted[key] !== metadata[key]);
}
var sequenceOf = (machine) => Number(metadataOf(machine).sequence) || 0;
function latestOf(machines, key) {
  const newestFirst = machines.toSorted((a, b) => sequenceOf(b) - sequenceOf(a)).map(metadataOf);
  return newestFirst.find((stored) => stored[key])?.[key];
}
function historyOf(machines) {
  if (machines.length === 0) return void 0;
  return { started: latestOf(machines, "started"), verified: latestOf(machines, "verified") };
}

// src/targets/fly/machines/plan/pools.ts
var titleOf = (key) => key.replace("/", " ");
function locationOfPool({ groups, location }, pool, key) {
  if (pool?.single) return pool.single.location;
  return groups ? { file: groups.config.file, line: lineOf(groups.config.toml, key) } : location;
}
function poolsOf(spec) {
  const { groups, machines = [] } = spec;
  return [
    ...groups ? groupNames(groups.config.toml).map((group) => groupPool(spec, groups.config, groups.image, group)) : [],
    ...machines.map((single) => singlePool(spec, single))
  ];
}
function newVolume({ volumes: volumes2 }, name, mount = {}) {
  return {
    name,
    size_gb: volumeGb(mount.initial_size ?? "") ?? 1,
    encrypted: true,
    snapshot_retention: mount.snapshot_retention,
    auto_backup_enabled: mount.scheduled_snapshots,
    ...volumes2?.find((each) => each.name === name)?.settings
  };
}
function singlePool(spec, single) {
  const mounted = mountedName(single);
  return {
    key: `machine/${single.key}`,
    single,
    image: single.image,
    config: (existing = {}) => encodeConfig({
      // What the manifest has no word for is kept, since an update replaces the whole config.
      ...filterKeys(existing, (field) => !(field in machineConfig.fields)),
      ...single.config,
      guest: single.config.guest ?? { ...DEFAULT_GUEST, ...existing.guest }
    }),
    volume: mounted === void 0 ? void 0 : newVolume(spec, mounted)
  };
}
function groupPool(spec, app2, image, group) {
  const [mount] = sectionsOf(app2.toml, group).mounts;
  const { host_dedication_id } = app2.toml;
  return {
    key: `group/${group}`,
    group,
    scale: spec.scale?.[group],
    image,
    config(existing) {
      const config = groupConfig(app2, group, existing);
      return {
        ...config,
        guest: { ...DEFAULT_GUEST, ...config.guest, ...host_dedication_id && { host_dedication_id } },
        standbys: config.services?.length ? void 0 : config.standbys
      };
    },
    volume: mount && newVolume(spec, mount.source ?? "", mount)
  };
}
var PASSING_GROUPS = ["fly_app_release_command", "fly_app_console", "fly_app_test_machine_command"];
var groupOf = ({ config: { metadata } }) => metadata?.fly_process_group || metadata?.process_group;
var keyOf2 = (single) => single && `machine/${single.key}`;
var mountedName = ({ config }) => config.mounts?.[0]?.name;
function poolKeyOf(machine, spec) {
  if (isGone(machine)) return void 0;
  const { key } = metadataOf(machine);
  if (key === "temporary" || key === "release") return void 0;
  const named = spec.machines?.find(({ name }) => name === machine.name);
  if (key?.startsWith("machine/")) return keyOf2(named) ?? key;
  const { metadata } = machine.config;
  if (metadata?.fly_platform_version !== "v2") return keyOf2(named);
  if (metadata.fly_canary === "true") return void 0;
  if (!spec.groups) return keyOf2(named) ?? key;
  const group = groupOf(machine) ?? defaultGroup(spec.groups.config.toml);
  return PASSING_GROUPS.includes(group) ? void 0 : `group/${group}`;
}
var managedMachines = (machines, spec) => machines.filter((machine) => poolKeyOf(machine, spec) !== void 0);

// src/targets/fly/machines/state.ts
var AT_REST2 = ["started", "stopped", "suspended", "failed", "launch_failed", "archived", "destroyed"];
var isMoving = ({ state }) => !AT_REST2.includes(state);
var isOutgoing = ({ state }) => ["replacing", "replaced", "migrated"].includes(state);
var oldestFirst = (a, b) => compareStrings(a.created_at ?? "", b.created_at ?? "") || compareStrings(a.id, b.id);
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

// src/targets/fly/machines/patch-metadata.ts
async function patchMetadata({ client, name }, machines, addition) {
  const { run } = client;
  const api = new MachinesApi(client, name);
  await mapConcurrent(machines, 32, async ({ id }) => {
    let machine;
    const write = async () => {
      machine = await api.get(id);
      if (!machine?.reachable || isGone(machine)) return;
      const stored = metadataOf(machine);
      const patch = metadataPatch(machine, withCrash(machine, { ...stored, id: stored.id && id, ...addition(machine) }));
      if (Object.keys(patch).length === 0) return;
      await api.setMetadata(machine, patch).catch(tolerate("not-found"));
    };
    await writeToFly(run, { subject: name, write, lookForIt: () => Promise.resolve(transitionOf(machine)) });
  });
}

// src/targets/fly/api/reader.ts
var GONE = ["scheduling_destroy", "fork_cleanup", "waiting_for_detach", "pending_destroy", "destroying", "destroyed"];
var AppReader = class _AppReader {
  constructor(client, name) {
    this.client = client;
    this.name = name;
  }
  client;
  name;
  reads = /* @__PURE__ */ new Map();
  app = once(
    () => this.client.call({ doing: `read the app ${this.name}`, method: "GET", path: `/apps/${this.name}` }, app).catch(tolerate("not-found"))
  );
  machines = once(async () => await this.inApp(() => new MachinesApi(this.client, this.name).list()) ?? []);
  /** Deleted volumes stay in Fly's list for a day; they are left out here. */
  volumes = once(
    async () => (await this.get("volumes", "/volumes", volumes) ?? []).filter(({ state }) => !GONE.includes(state))
  );
  /** Often newer than the list, though Fly does not promise that. */
  async volume(id) {
    const found = await this.volumeInAnyState(id);
    return found && !GONE.includes(found.state) ? found : void 0;
  }
  volumeInAnyState(id) {
    const call = { doing: `read the volume ${id}`, path: `/apps/${this.name}/volumes/${id}` };
    return this.client.call({ ...call, method: "GET" }, volume).catch(tolerate("not-found"));
  }
  ips = once(async () => (await this.get("addresses", "/ip_assignments", ips))?.ips ?? []);
  secrets = once(() => this.secretsSince(void 0));
  /** For a list that only one kind of resource knows how to read. */
  cached(read) {
    return getOrAdd(this.reads, read, () => read(this));
  }
  /** With the version that a write returned, the list holds that write. */
  async secretsSince(version) {
    const path = `/secrets${version === void 0 ? "" : `?min_version=${version}`}`;
    return (await this.get("secrets", path, secrets))?.secrets ?? [];
  }
  /** A new look. */
  again() {
    return new _AppReader(this.client, this.name);
  }
  /** Reads something under the app, or gives `undefined` when there is no such app. */
  get(what, path, schema) {
    const doing = `list the ${what} of ${this.name}`;
    return this.inApp(() => this.client.call({ doing, method: "GET", path: `/apps/${this.name}${path}` }, schema));
  }
  /** A 404 means "nothing there" only if the app is missing too. */
  async inApp(read) {
    try {
      return await read();
    } catch (error) {
      if (errorKindOf(error) !== "not-found") throw error;
      if (!await this.app()) return void 0;
      this.client.expectLag(this.name, 10 * SECOND);
      return read();
    }
  }
};
async function fetchRegions(run) {
  const doing = "list the regions";
  const method = "GET";
  const path = "/platform/regions";
  if (flyTokenOf(run.settings, run.env)) return flyClient(run).call({ doing, method, path }, regions);
  const url = new URL(`/v1${path}`, baseUrl(run, "FLY_FLAPS_BASE_URL", "https://api.machines.dev")).href;
  const reply = await run.transport({ method, url, headers: {}, timeoutMs: 30 * SECOND, signal: run.signal });
  return acceptRest(run, { doing, sent: `${method} /v1${path}` }, reply, regions);
}
var readRegions = oncePerRun(fetchRegions);

export {
  LIST_LAG,
  REGISTRY_LAG,
  WHILE_LISTS_LAG,
  listLagAfter,
  awaitShown,
  writeToFly,
  createAtFly,
  isFlyplanKey,
  atRest,
  metadataOf,
  roleOf,
  isUnproven,
  isAdded,
  withMetadata,
  metadataPatch,
  sequenceOf,
  latestOf,
  historyOf,
  titleOf,
  locationOfPool,
  poolsOf,
  newVolume,
  groupOf,
  mountedName,
  poolKeyOf,
  managedMachines,
  isMoving,
  isOutgoing,
  oldestFirst,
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
  patchMetadata,
  AppReader,
  readRegions
};
