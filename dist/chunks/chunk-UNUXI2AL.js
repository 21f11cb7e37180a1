import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ProxyError,
  causeOf
} from "./chunk-BCNU7Q5Y.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled
} from "./chunk-JZP2LIXN.js";

// src/http/connect.ts
import { connect, isIP } from "node:net";
import { connect as connectTls } from "node:tls";

// src/http/deadline.ts
function watchDeadline({ what, timeoutMs, signal }, giveUp) {
  const cancel = () => giveUp(new Cancelled());
  const timer = setTimeout(() => giveUp(new Error(`no ${what} in ${timeoutMs / SECOND}s`)), timeoutMs);
  if (signal?.aborted) queueMicrotask(cancel);
  else signal?.addEventListener("abort", cancel);
  return () => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  };
}

// src/http/connect.ts
var CONNECT_TIMEOUT = 10 * SECOND;
var hostOf = ({ hostname }) => hostname.replace(/^\[(.*)\]$/, "$1");
var portOf = ({ port, protocol }) => Number(port) || (protocol === "https:" ? 443 : 80);
var dialDirectly = (url, signal) => whenReady(connect({ host: hostOf(url), port: portOf(url), noDelay: true }), "connect", signal);
async function connectTo(url, dial, signal) {
  const socket = await dial(url, signal);
  if (url.protocol !== "https:") return socket;
  const host = hostOf(url);
  const servername = isIP(host) ? void 0 : host;
  return whenReady(connectTls({ socket, host, servername, ALPNProtocols: ["http/1.1"] }), "secureConnect", signal);
}
function whenReady(socket, event, signal) {
  return new Promise((resolve, reject) => {
    const giveUp = (error) => {
      stopWatching();
      socket.destroy();
      reject(error);
    };
    const stopWatching = watchDeadline({ what: "connection", timeoutMs: CONNECT_TIMEOUT, signal }, giveUp);
    socket.on("error", giveUp).once("close", () => giveUp(new Error("the connection was closed")));
    socket.once(event, () => {
      stopWatching();
      resolve(socket);
    });
  });
}

// src/http/through-proxy.ts
import { once } from "node:events";
import { request } from "node:http";
import { unescape } from "node:querystring";
async function throughProxy(proxy, target, timeoutMs, signal) {
  const url = new URL(proxy);
  const { host } = url;
  const { socket, status } = await askToConnect(url, target, timeoutMs, signal).catch((cause) => {
    throw new ProxyError(`the proxy ${host} failed: ${causeOf(cause)}`, { host, cause });
  });
  if (status === 200) return socket;
  socket.destroy();
  throw new ProxyError(`the proxy ${host} answered with ${status}`, { host, status });
}
async function askToConnect(proxy, target, timeoutMs, signal) {
  const { username, password } = proxy;
  const credentials = Buffer.from(unescape(`${username}:${password}`)).toString("base64");
  const headers = { host: target, ...username && { "proxy-authorization": `Basic ${credentials}` } };
  const socket = await connectTo(proxy, dialDirectly, signal);
  const asking = request({ method: "CONNECT", path: target, headers, createConnection: () => socket });
  asking.setHeader("connection", "keep-alive").end();
  const stopWatching = watchDeadline({ what: "answer", timeoutMs, signal }, (error) => asking.destroy(error));
  try {
    const [{ statusCode }] = await once(asking, "connect");
    return { socket, status: statusCode };
  } finally {
    stopWatching();
  }
}

export {
  watchDeadline,
  hostOf,
  portOf,
  dialDirectly,
  connectTo,
  throughProxy
};
