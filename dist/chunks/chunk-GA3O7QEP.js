import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  connectTo,
  dialDirectly,
  hostOf,
  portOf,
  throughProxy
} from "./chunk-5QZMDPIW.js";
import {
  proxyFor
} from "./chunk-CQPWR5NR.js";
import {
  getOrAdd
} from "./chunk-K4HP7OWG.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";

// src/http/agents.ts
import { Agent, request } from "node:http";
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
  send(url, { method, headers, body, signal }) {
    const length = body === void 0 ? void 0 : { "content-length": Buffer.byteLength(body) };
    const options = {
      agent: getOrAdd(this.byOrigin, url.origin, () => new OriginAgent(url, this.dial)),
      method,
      host: hostOf(url),
      port: portOf(url),
      path: url.pathname + url.search,
      headers: { host: url.host, "user-agent": "flyplan", ...length, ...headers },
      dialSignal: signal
    };
    return request(options).end(body);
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
