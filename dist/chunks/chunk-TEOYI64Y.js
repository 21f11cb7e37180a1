import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  connectTo,
  dialDirectly,
  hostOf,
  portOf,
  throughProxy
} from "./chunk-UNUXI2AL.js";
import {
  proxyFor
} from "./chunk-CQPWR5NR.js";
import {
  Unreachable
} from "./chunk-BCNU7Q5Y.js";
import {
  getOrAdd
} from "./chunk-K4HP7OWG.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled
} from "./chunk-JZP2LIXN.js";

// src/http/agents.ts
import { Agent, request } from "node:http";
import { setImmediate, setTimeout } from "node:timers/promises";
var LONGEST_IDLE = 4 * SECOND;
var PROXY_TIMEOUT = 20 * SECOND;
var OriginAgent = class extends Agent {
  constructor(url, dial) {
    super({ keepAlive: true, timeout: LONGEST_IDLE });
    this.url = url;
    this.dial = dial;
  }
  url;
  dial;
  used = /* @__PURE__ */ new WeakSet();
  /** Unknown at first. Once it is false, it stays so. */
  keepsConnections;
  /** Settles when the connections that have just served a reply can be used, or are known to be closed. */
  paused = Promise.resolve();
  /**
   * Some servers hang up after each reply without saying so, and the next request would be lost. So a connection is
   * watched for a moment before it is free, unless one has served two replies and none has failed.
   */
  emit(event, socket, ...rest) {
    const pass = () => super.emit(event, socket, ...rest);
    if (event !== "free") return pass();
    if (this.used.has(socket)) this.keepsConnections ??= true;
    if (this.keepsConnections) return pass();
    this.used.add(socket);
    this.paused = setTimeout(1).then(() => setImmediate()).then(pass);
    return true;
  }
  createConnection({ dialSignal }, done) {
    connectTo(this.url, this.dial, dialSignal).then((socket) => done(null, socket), done);
  }
};
var Agents = class {
  constructor(dial) {
    this.dial = dial;
  }
  dial;
  byOrigin = /* @__PURE__ */ new Map();
  /** Sends a whole request. `signal` ends only the wait for a connection, which destroying the request does not. */
  async send(url, { method, headers, body, signal }) {
    if (url.protocol !== "http:" && url.protocol !== "https:")
      throw new Unreachable(`The address of ${url.host} starts with ${url.protocol}//.`, "Start it with https://.");
    const agent = getOrAdd(this.byOrigin, url.origin, () => new OriginAgent(url, this.dial));
    await agent.paused;
    if (signal?.aborted) throw new Cancelled();
    const length = body === void 0 ? void 0 : { "content-length": Buffer.byteLength(body) };
    const options = {
      agent,
      method,
      host: hostOf(url),
      port: portOf(url),
      path: url.pathname + url.search,
      headers: { host: url.host, "user-agent": "flyplan", ...length, ...headers },
      dialSignal: signal
    };
    const sent = request(options).end(body);
    return sent.on("error", () => {
      if (sent.reusedSocket) agent.keepsConnections = false;
    });
  }
  close() {
    for (const agent of this.byOrigin.values()) agent.destroy();
  }
};
var agentsFor = (env) => new Agents(async (url, signal) => {
  const proxy = proxyFor(url, env);
  if (!proxy) return dialDirectly(url, signal);
  return throughProxy(proxy, `${url.hostname}:${portOf(url)}`, PROXY_TIMEOUT, signal);
});

export {
  Agents,
  agentsFor
};
