import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  lastingError
} from "./chunk-OZ75NHDV.js";
import {
  NetworkError
} from "./chunk-5G5ERF5A.js";
import {
  mapValues
} from "./chunk-XMVP4MF3.js";
import {
  Cancelled,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/http/transport.ts
function httpTransport(dispatcherFor) {
  return async (request) => {
    const { signal, timeoutMs } = request;
    const url = new URL(request.url);
    const dispatcher = dispatcherFor(url);
    if (signal?.aborted) throw new Cancelled();
    return new Promise((resolve, reject) => {
      const controller = new AbortController();
      const stopWatching = () => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", cancel);
      };
      const giveUp = (error) => {
        stopWatching();
        reject(error);
        controller.abort();
      };
      const cancel = () => giveUp(new Cancelled());
      const timer = setTimeout(() => giveUp(new NetworkError(url.host, `no reply in ${timeoutMs / 1e3}s`)), timeoutMs);
      signal?.addEventListener("abort", cancel);
      exchange(dispatcher, url, request, controller.signal).finally(stopWatching).then(
        resolve,
        (error) => reject(lastingError(url.host, error) ?? new NetworkError(url.host, messageOf(error)))
      );
    });
  };
}
async function exchange(dispatcher, url, { method, headers, body }, signal) {
  const reply = await dispatcher.request({
    origin: url.origin,
    path: url.pathname + url.search,
    method,
    headers: { "user-agent": "flyplan", ...headers },
    body,
    signal
  });
  return {
    status: reply.statusCode,
    headers: mapValues(reply.headers, (value) => Array.isArray(value) ? value.join(", ") : value),
    body: await reply.body.text()
  };
}

export {
  httpTransport
};
