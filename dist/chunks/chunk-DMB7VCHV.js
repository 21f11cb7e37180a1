import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  logPage
} from "./chunk-56XNRMDD.js";
import {
  acceptRest,
  baseUrl
} from "./chunk-PYAS4LUP.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";

// src/targets/fly/api/logs.ts
var cursorAt = (ms) => `${Math.floor(ms)}000000`;
async function readLogs(client, app, { machine = "", cursor = "" }) {
  const { run } = client;
  const path = `/api/v1/apps/${app}/logs`;
  const query = new URLSearchParams({ instance: machine, next_token: cursor }).toString();
  const url = `${baseUrl(run, "FLY_API_BASE_URL", "https://api.fly.io")}${path}?${query}`;
  const headers = client.headers("rest");
  const reply = await run.transport({ method: "GET", url, headers, timeoutMs: 5 * SECOND, signal: run.signal });
  return acceptRest(run, { doing: `read the logs of ${app}`, sent: `GET ${path}` }, reply, logPage);
}

export {
  cursorAt,
  readLogs
};
