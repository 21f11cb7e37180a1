import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Tunnel
} from "./chunk-3AAY3Y4L.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  httpTransport
} from "./chunk-2OWSQOOY.js";
import {
  Agents
} from "./chunk-TEOYI64Y.js";
import {
  hostOf,
  portOf
} from "./chunk-UNUXI2AL.js";
import {
  getOrAdd,
  together
} from "./chunk-K4HP7OWG.js";
import {
  explain
} from "./chunk-NNI3HLPI.js";
import {
  NetworkError
} from "./chunk-5G5ERF5A.js";
import {
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/tunnel/http-socket.ts
function asHttpSocket(connection) {
  let idle;
  connection.once("end", () => connection.destroy());
  return Object.assign(connection, {
    // The tunnel sends its own keepalives, and holds the process open until it is closed.
    setKeepAlive() {
    },
    ref() {
    },
    unref() {
    },
    /** The agent heeds a timeout only between requests, so traffic need not put it off. */
    setTimeout(ms, listener) {
      clearTimeout(idle);
      if (ms > 0) idle = setTimeout(() => connection.emit("timeout"), ms).unref();
      else if (listener) connection.off("timeout", listener);
    }
  });
}

// src/tunnel/tunnels.ts
var tunnelsOf = oncePerRun((run) => {
  const tunnels = new Tunnels(run);
  run.defer(() => tunnels.close(), { afterAllOthers: true });
  return tunnels;
});
var Tunnels = class {
  constructor(run) {
    this.run = run;
  }
  run;
  byHost = /* @__PURE__ */ new Map();
  byNetwork = /* @__PURE__ */ new Map();
  async to(host) {
    return (await this.opened(host)).tunnel;
  }
  transport = async (request) => {
    const { tunnel, agents } = await this.opened(new URL(request.url).hostname);
    return httpTransport(agents)(request).catch((error) => {
      throw error instanceof NetworkError && tunnel.outage || error;
    });
  };
  async close() {
    await Promise.allSettled(this.byHost.values());
    const closing = [...this.byNetwork.values()].map(async (opening) => {
      const opened = await opening.catch(() => void 0);
      opened?.agents.close();
      opened?.tunnel.close();
      await opened?.leave();
    });
    await together(closing);
  }
  opened(host) {
    return getOrAdd(this.byHost, host, async () => {
      const network = await this.run.networkOf(host);
      return getOrAdd(this.byNetwork, network.key, () => this.open(network));
    });
  }
  async open(network) {
    const { run } = this;
    const { peer, leave } = await network.join();
    try {
      const tunnel = await Tunnel.open(peer, { link: run.project.tunnel?.link, env: run.env, signal: run.signal });
      run.log(`tunnel: open into ${network.title}, through ${peer.gatewayHost}`);
      return { tunnel, leave, agents: new Agents(dialThrough(tunnel)) };
    } catch (error) {
      await leave().catch((failure) => run.log(`could not clean up: ${messageOf(failure)}`));
      throw error;
    }
  }
};
function dialThrough(tunnel) {
  return (url) => tunnel.connect(hostOf(url), portOf(url)).then(asHttpSocket, (error) => {
    throw new Error(explain(error).replace(/\.$/, ""));
  });
}

export {
  tunnelsOf
};
