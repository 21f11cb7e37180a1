import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/http/retry.ts
var NetworkError = class extends UserError {
  constructor(host, cause) {
    super(`Could not reach ${host}: ${cause}.`, "Check the network and any proxy, then run again.");
  }
};
var isPassingStatus = (status) => status === 408 || status === 429 || status >= 500;
function retryAfterMs({ headers }, now) {
  const value = headers["retry-after"];
  if (!value) return void 0;
  const ms = /^\d+$/.test(value) ? Number(value) * SECOND : Date.parse(value) - now;
  return Number.isNaN(ms) ? void 0 : Math.max(0, ms);
}
function rateLimitWaitMs(reply, now) {
  if (reply.status !== 403 && reply.status !== 429) return void 0;
  const { "x-ratelimit-remaining": remaining, "x-ratelimit-reset": reset } = reply.headers;
  const untilReset = remaining === "0" && Number(reset) > 0 ? Number(reset) * SECOND - now : void 0;
  return retryAfterMs(reply, now) ?? untilReset;
}

export {
  NetworkError,
  isPassingStatus,
  retryAfterMs,
  rateLimitWaitMs
};
