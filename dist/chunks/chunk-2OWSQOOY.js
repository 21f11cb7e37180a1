import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  watchDeadline
} from "./chunk-UNUXI2AL.js";
import {
  causeOf,
  lastingError
} from "./chunk-BCNU7Q5Y.js";
import {
  NetworkError
} from "./chunk-5G5ERF5A.js";
import {
  mapValues
} from "./chunk-WE6I5H4S.js";
import {
  Cancelled,
  codeOf
} from "./chunk-JZP2LIXN.js";

// src/http/transport.ts
var UTF_8 = new TextDecoder();
function httpTransport(agents) {
  return async (request) => {
    const url = new URL(request.url);
    try {
      return await replyTo(await agents.send(url, request), request);
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      throw lastingError(url.host, error) ?? new NetworkError(url.host, causeOf(error));
    }
  };
}
function replyTo(sent, { signal, timeoutMs }) {
  return new Promise((resolve, reject) => {
    const giveUp = (error) => {
      stopWatching();
      reject(error);
      sent.destroy();
    };
    const stopWatching = watchDeadline({ what: "reply", timeoutMs, signal }, giveUp);
    let reply;
    sent.on("error", (error) => {
      const isStrayBytesAfterReply = reply?.complete && codeOf(error)?.startsWith("HPE_");
      if (!isStrayBytesAfterReply) giveUp(error);
    });
    sent.on("upgrade", (_, socket) => {
      socket.destroy();
      giveUp(new Error("it switched to another protocol"));
    });
    sent.on("response", (arrived) => {
      reply = arrived;
      bodyOf(arrived).then((body) => {
        stopWatching();
        if (!sent.writableFinished) sent.destroy();
        resolve({ status: arrived.statusCode ?? 0, headers: headersOf(arrived), body });
      }, giveUp);
    });
  });
}
var headersOf = ({ headers }) => mapValues(headers, (value) => Array.isArray(value) ? value.join(", ") : value);
function bodyOf(reply) {
  return new Promise((resolve, reject) => {
    const chunks = [];
    reply.on("error", reject).on("data", (chunk) => chunks.push(chunk));
    reply.on("end", () => resolve(UTF_8.decode(Buffer.concat(chunks))));
  });
}

export {
  httpTransport
};
