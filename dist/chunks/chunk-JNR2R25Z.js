import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  causeOf,
  lastingError
} from "./chunk-BCNU7Q5Y.js";
import {
  NetworkError
} from "./chunk-5G5ERF5A.js";
import {
  mapValues
} from "./chunk-XMVP4MF3.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled
} from "./chunk-JZP2LIXN.js";

// src/http/transport.ts
var UTF_8 = new TextDecoder();
function httpTransport(agents) {
  return async (request) => {
    const url = new URL(request.url);
    if (request.signal?.aborted) throw new Cancelled();
    try {
      return await replyTo(agents.send(url, request), request);
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      throw lastingError(url.host, error) ?? new NetworkError(url.host, causeOf(error));
    }
  };
}
function replyTo(sent, { signal, timeoutMs }) {
  return new Promise((resolve, reject) => {
    const stopWatching = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
    };
    const giveUp = (error) => {
      stopWatching();
      reject(error);
      sent.destroy();
    };
    const cancel = () => giveUp(new Cancelled());
    const timer = setTimeout(() => giveUp(new Error(`no reply in ${timeoutMs / SECOND}s`)), timeoutMs);
    signal?.addEventListener("abort", cancel);
    sent.on("error", giveUp).on("response", (reply) => {
      const headers = mapValues(reply.headers, (value) => Array.isArray(value) ? value.join(", ") : value);
      const chunks = [];
      reply.on("error", giveUp).on("data", (chunk) => chunks.push(chunk));
      reply.on("end", () => {
        stopWatching();
        resolve({ status: reply.statusCode ?? 0, headers, body: UTF_8.decode(Buffer.concat(chunks)) });
      });
    });
  });
}

export {
  httpTransport
};
