import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  DownloadError
} from "./chunk-SHNLQ3A2.js";
import {
  agentsFor
} from "./chunk-TEOYI64Y.js";
import {
  causeOf,
  lastingError
} from "./chunk-BCNU7Q5Y.js";
import {
  MINUTE
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled,
  UserError,
  isFileError
} from "./chunk-JZP2LIXN.js";

// src/tools/download.ts
import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { addAbortSignal } from "node:stream";
import { pipeline } from "node:stream/promises";
var MOST_REDIRECTS = 5;
var PATIENCE = 10 * MINUTE;
var LONGEST_SILENCE = MINUTE;
function unfinished(error, deadline) {
  const why = deadline.aborted ? `it took over ${PATIENCE / MINUTE} minutes` : causeOf(error);
  return new DownloadError(`the transfer did not finish (${why})`);
}
async function get(agents, url, signal) {
  const sent = addAbortSignal(signal, await agents.send(url, { method: "GET", headers: {}, signal }));
  return new Promise((resolve, reject) => {
    let reply;
    sent.setTimeout(LONGEST_SILENCE, () => (reply ?? sent).destroy(new Error("nothing came for a minute")));
    sent.on("error", reject).on("response", (arrived) => resolve(reply = arrived));
  });
}
function downloader(env) {
  const agents = agentsFor(env);
  const save = async (url, file, signal, redirects) => {
    const reply = await get(agents, url, signal).catch((error) => {
      throw lastingError(url.host, error) ?? unfinished(error, signal);
    });
    const { statusCode: status = 0, headers } = reply;
    if (status === 200) return pipeline(reply, createWriteStream(file, { flags: "wx", mode: 384 }), { signal });
    reply.destroy();
    const isRedirect = status >= 300 && status < 400 && redirects < MOST_REDIRECTS;
    if (!isRedirect || typeof headers.location !== "string") throw new DownloadError(`status ${status}`, status);
    const next = new URL(headers.location, url);
    if (url.protocol === "https:" && next.protocol !== "https:")
      throw new DownloadError("it redirects to an address without TLS", status);
    return save(next, file, signal, redirects + 1);
  };
  return async (url, signal) => {
    const file = path.join(env.RUNNER_TEMP || tmpdir(), `flyplan-${randomUUID()}`);
    const deadline = AbortSignal.timeout(PATIENCE);
    try {
      await save(new URL(url), file, AbortSignal.any([signal, deadline]), 0);
      return file;
    } catch (error) {
      await rm(file, { force: true }).catch(() => void 0);
      if (signal.aborted) throw new Cancelled();
      if (error instanceof UserError || isFileError(error)) throw error;
      throw unfinished(error, deadline);
    }
  };
}

export {
  downloader
};
