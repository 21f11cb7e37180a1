import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MachinesApi
} from "./chunk-PLL7K7EP.js";
import {
  app,
  ips,
  isGone,
  isOutgoing,
  regions,
  secrets,
  volume,
  volumes
} from "./chunk-56XNRMDD.js";
import {
  acceptRest,
  baseUrl,
  errorKindOf,
  flyClient,
  tolerate
} from "./chunk-PYAS4LUP.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  flyTokenOf
} from "./chunk-FAT2TH57.js";
import {
  getOrAdd,
  mapConcurrent,
  once
} from "./chunk-K4HP7OWG.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/api/reader.ts
var GONE = ["scheduling_destroy", "fork_cleanup", "waiting_for_detach", "pending_destroy", "destroying", "destroyed"];
var isListedAsPending = (machine) => machine.reachable && !isGone(machine) && machine.config.metadata?.flyplan_pending !== void 0;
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
  listedMachines = once(
    async () => await this.inApp(() => new MachinesApi(this.client, this.name).list()) ?? []
  );
  /** The list lags, so a machine that it shows in mid-update or mid-rollout is read by itself: that may have ended. */
  machines = once(async () => {
    const api = new MachinesApi(this.client, this.name);
    return mapConcurrent(await this.listedMachines(), 32, async (listed) => {
      if (isOutgoing(listed)) return await api.get(listed.id).catch(tolerate("ambiguous")) ?? listed;
      if (!isListedAsPending(listed)) return listed;
      const now = await api.get(listed.id);
      return now?.version === listed.version ? now : listed;
    });
  });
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
async function existingApp(run, name) {
  const reader = new AppReader(flyClient(run), name);
  if (/^[\w-]+$/.test(name) && await reader.app()) return reader;
  throw new UserError(`Fly has no app "${name}".`, "Check the name; `fly apps list` shows yours.");
}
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
  isListedAsPending,
  AppReader,
  existingApp,
  readRegions
};
