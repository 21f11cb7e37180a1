import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Tunnel
} from "./chunk-SJIATBOK.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  httpTransport
} from "./chunk-I4XVU7S7.js";
import {
  require_undici
} from "./chunk-KZJM5VK3.js";
import {
  getOrAdd
} from "./chunk-W6JR5A7T.js";
import {
  explain
} from "./chunk-NNI3HLPI.js";
import {
  NetworkError
} from "./chunk-5G5ERF5A.js";
import {
  messageOf
} from "./chunk-JZP2LIXN.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/tunnel/tunnels.ts
var import_undici = __toESM(require_undici(), 1);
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
    const { tunnel, agent } = await this.opened(new URL(request.url).hostname);
    return httpTransport(() => agent)(request).catch((error) => {
      throw error instanceof NetworkError && tunnel.outage || error;
    });
  };
  async close() {
    await Promise.allSettled(this.byHost.values());
    const closing = [...this.byNetwork.values()].map(async (opening) => {
      const opened = await opening.catch(() => void 0);
      await opened?.agent.destroy();
      opened?.tunnel.close();
      await opened?.leave();
    });
    await Promise.allSettled(closing);
    await Promise.all(closing);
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
      return { tunnel, leave, agent: new import_undici.Agent({ connect: connectorFor(tunnel) }) };
    } catch (error) {
      await leave().catch((failure) => run.log(`could not clean up: ${messageOf(failure)}`));
      throw error;
    }
  }
};
function connectorFor(tunnel) {
  const secure = (0, import_undici.buildConnector)({});
  return (options, callback) => {
    const isSecure = options.protocol === "https:";
    tunnel.connect(options.hostname, Number(options.port) || (isSecure ? 443 : 80)).then(
      (stream) => {
        const socket = stream;
        if (isSecure) secure({ ...options, httpSocket: socket }, callback);
        else callback(null, socket);
      },
      // The transport quotes only the message, inside a sentence of its own.
      (error) => callback(new Error(explain(error).replace(/\.$/, "")), null)
    );
  };
}

export {
  tunnelsOf
};
