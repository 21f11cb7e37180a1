import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  events,
  isGone,
  lease,
  machine,
  machines,
  versions
} from "./chunk-56XNRMDD.js";
import {
  FlyError,
  errorKindOf,
  tolerate
} from "./chunk-PYAS4LUP.js";
import {
  Backoff
} from "./chunk-OKL3LW2B.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";

// src/targets/fly/api/machines.ts
var BRIEFLY = { patienceMs: 5 * SECOND, timeoutMs: 10 * SECOND };
function spelled(body) {
  const { cache_drive } = body.config;
  return cache_drive ? { ...body, config: { ...body.config, cache_disk: cache_drive } } : body;
}
var MachinesApi = class {
  constructor(client, app) {
    this.client = client;
    this.app = app;
    this.base = `/apps/${app}/machines`;
  }
  client;
  app;
  base;
  /** Reads a replica that lags behind writes, and includes machines that are being destroyed. */
  async list() {
    const call = { doing: `list the machines of ${this.app}`, method: "GET", path: this.base };
    const machines2 = await this.client.call(call, machines);
    const now = this.client.run.clock.now();
    for (const machine2 of machines2) {
      const isNew = now - Date.parse(machine2.created_at ?? "") < MINUTE;
      if (isNew && !isGone(machine2) && !this.client.unseenUntil.has(machine2.id)) this.expectUnseen(machine2.id, MINUTE);
    }
    return machines2;
  }
  /** The ones that Fly still remembers, which may be none. Only they say whose a free volume was. */
  async listDestroyed() {
    const doing = `list the destroyed machines of ${this.app}`;
    const call = { doing, method: "GET", path: `${this.base}?include_deleted=true` };
    const all = await this.client.call(call, machines).catch(tolerate("not-found", "denied", "permanent"));
    return all?.filter(isGone) ?? [];
  }
  /** Any call on a machine that was just made can answer 404. For this long, such a call is repeated. */
  expectUnseen(id, ms) {
    this.client.unseenUntil.set(id, this.client.run.clock.now() + ms);
  }
  /** Without a version, Fly can show the old one for a while after an update. */
  async get(id, version) {
    const call = this.about(id, "read", "GET", version ? `?version=${version}` : "");
    const backoff = this.whileUnseen(version ? void 0 : id);
    for (; ; ) {
      const machine2 = await this.client.call(call, machine).catch(tolerate("not-found"));
      if (machine2 && isGone(machine2)) this.expectUnseen(id, 0);
      if (machine2 || !await backoff.pause()) return machine2;
    }
  }
  /** The last 50, newest first. A machine itself shows only five. */
  async events(id) {
    return this.client.call(this.about(id, "read the events of", "GET", "/events?limit=50"), events);
  }
  async create(body) {
    const doing = `create a machine in ${this.app}${body.region ? `, region ${body.region}` : ""}`;
    const call = { doing, method: "POST", path: this.base, body: spelled(body), noRetry: true, takesLease: true };
    return this.client.call({ ...call, volume: this.volumeIn(body) }, machine);
  }
  async update(id, body, nonce) {
    const call = { ...this.about(id, "update", "POST", ""), body: spelled(body), nonce, noRetry: true };
    return this.onceSeen(id, () => this.client.call({ ...call, volume: this.volumeIn(body) }, machine));
  }
  async act(id, action, nonce) {
    await this.on(id, action, "POST", `/${action}`, { nonce, noRetry: true });
  }
  async destroy(id, nonce, signal) {
    await this.on(id, "destroy", "DELETE", "?force=true", { nonce, signal, noRetry: true }).catch(tolerate("not-found"));
    this.expectUnseen(id, 0);
  }
  async setMetadata({ id, version }, metadata, nonce) {
    await this.on(id, "label", "PATCH", "/metadata", {
      body: { metadata, machine_version: version },
      nonce,
      noRetry: true
    });
  }
  async versions(id) {
    return this.client.call(this.about(id, "read earlier versions of", "GET", "/versions"), versions);
  }
  /** Returns when the state is reached or the wait ends for any other reason; the caller reads the machine to learn which. */
  async wait({ id, version }, states, timeoutMs) {
    const seconds = Math.max(1, Math.min(60, Math.ceil(timeoutMs / SECOND)));
    const query = `/wait?state=${states.join("&state=")}&version=${version}&timeout=${seconds}`;
    await this.on(id, "wait for", "GET", query, { noRetry: true, timeoutMs: (seconds + 10) * SECOND }).catch(
      (error) => error instanceof FlyError && error.errorKind !== "denied" ? void 0 : tolerate("ambiguous")(error)
    );
  }
  /** With a nonce, refreshes that lease. That gives up soon, so that one lost host cannot let the others' leases lapse. */
  async lease(id, ttl, nonce) {
    const body = { ttl, description: "flyplan" };
    const call = { ...this.about(id, "lease", "POST", "/lease"), body, nonce, takesLease: true };
    if (nonce) return this.client.call({ ...call, ...BRIEFLY }, lease);
    return this.onceSeen(id, () => this.client.call({ ...call, noRetry: true }, lease));
  }
  /** `false` also when Fly does not say. */
  async isLeased(id) {
    const call = { ...this.about(id, "read the lease on", "GET", "/lease"), ...BRIEFLY };
    const held = this.client.call(call).then(() => true);
    return await held.catch(tolerate("not-found", "denied", "permanent", "ambiguous")) ?? false;
  }
  async release(id, nonce, signal) {
    const call = { ...this.about(id, "release the lease on", "DELETE", "/lease"), nonce, signal, ...BRIEFLY };
    await this.client.call(call).catch(tolerate("not-found", "denied"));
  }
  whileUnseen(id) {
    const { run, unseenUntil } = this.client;
    const until = (id === void 0 ? void 0 : unseenUntil.get(id)) ?? 0;
    return new Backoff(run, { timeoutMs: Math.max(0, until - run.clock.now()), maxDelayMs: SECOND });
  }
  /** A machine that is being destroyed answers writes with 404 too, and only a read tells the two apart. */
  async onceSeen(id, send) {
    const backoff = this.whileUnseen(id);
    for (; ; ) {
      try {
        return await send();
      } catch (error) {
        if (errorKindOf(error) !== "not-found" || !await backoff.pause()) throw error;
        const machine2 = await this.get(id);
        if (!machine2 || isGone(machine2)) throw error;
      }
    }
  }
  volumeIn({ config }) {
    const id = config.mounts?.[0]?.volume;
    return id ? { app: this.app, id } : void 0;
  }
  about(id, verb, method, tail) {
    return { doing: `${verb} machine ${id}`, method, path: `${this.base}/${id}${tail}` };
  }
  /** For a call whose reply is not read. */
  on(id, verb, method, tail, rest) {
    return this.onceSeen(id, () => this.client.call({ ...this.about(id, verb, method, tail), ...rest }));
  }
};

export {
  MachinesApi
};
