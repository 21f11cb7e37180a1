import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_undici
} from "./chunk-KZJM5VK3.js";
import {
  ProxyError
} from "./chunk-OZ75NHDV.js";
import {
  messageOf
} from "./chunk-JZP2LIXN.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/http/through-proxy.ts
var import_undici = __toESM(require_undici(), 1);
import { unescape } from "node:querystring";
async function throughProxy(proxy, target, timeoutMs, signal) {
  const { origin, host, username, password } = new URL(proxy);
  const credentials = Buffer.from(unescape(`${username}:${password}`)).toString("base64");
  const headers = { host: target, ...username && { "proxy-authorization": `Basic ${credentials}` } };
  const client = new import_undici.Client(origin, { connectTimeout: timeoutMs, headersTimeout: timeoutMs });
  const { statusCode, socket } = await client.connect({ path: target, headers, signal }).catch((cause) => {
    throw new ProxyError(`the proxy ${host} failed: ${messageOf(cause)}`, { host, cause });
  }).finally(() => {
    void client.destroy();
  });
  if (statusCode === 200) return socket;
  socket.on("error", () => {
  }).destroy();
  throw new ProxyError(`the proxy ${host} answered with ${statusCode}`, { host, status: statusCode });
}

export {
  throughProxy
};
