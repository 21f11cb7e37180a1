import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  throughProxy
} from "./chunk-WJ5IJVXF.js";
import {
  require_undici
} from "./chunk-KZJM5VK3.js";
import {
  proxyFor
} from "./chunk-VNG6S6BL.js";
import {
  memoize
} from "./chunk-W6JR5A7T.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/http/dispatchers.ts
var import_undici2 = __toESM(require_undici(), 1);

// src/http/proxy-agent.ts
var import_undici = __toESM(require_undici(), 1);
import { setMaxListeners } from "node:events";
var CONNECT_TIMEOUT = 20 * SECOND;
var connectorUntil = (signal) => (0, import_undici.buildConnector)({ signal });
function proxyAgent(proxy, signal, closing) {
  const secure = connectorUntil(closing);
  const givenUp = AbortSignal.any([signal, closing].filter((each) => each !== void 0));
  setMaxListeners(0, givenUp);
  const connect = (options, callback) => {
    const isSecure = options.protocol === "https:";
    const host = options.hostname.includes(":") ? `[${options.hostname}]` : options.hostname;
    const port = options.port || (isSecure ? 443 : 80);
    throughProxy(proxy, `${host}:${port}`, CONNECT_TIMEOUT, givenUp).then((stream) => {
      const socket = stream;
      if (isSecure) secure({ ...options, httpSocket: socket }, callback);
      else callback(null, socket);
    }).catch((error) => callback(error, null));
  };
  return new import_undici.Agent({ connect });
}

// src/http/dispatchers.ts
function dispatchers(env, signal, closing) {
  const through = memoize(
    (proxy) => proxy ? proxyAgent(proxy, signal, closing) : new import_undici2.Agent({ connect: connectorUntil(closing) })
  );
  return (url) => through(proxyFor(url, env) ?? "");
}

export {
  dispatchers
};
