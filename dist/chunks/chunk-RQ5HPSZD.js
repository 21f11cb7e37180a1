import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  DownloadError
} from "./chunk-SHNLQ3A2.js";
import {
  dispatchers
} from "./chunk-HE25KQQ2.js";
import {
  require_undici
} from "./chunk-KZJM5VK3.js";
import {
  lastingError
} from "./chunk-OZ75NHDV.js";
import {
  MINUTE
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled,
  UserError,
  isFileError,
  messageOf
} from "./chunk-JZP2LIXN.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/tools/download.ts
var import_undici = __toESM(require_undici(), 1);
import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { pipeline } from "node:stream/promises";
var MOST_REDIRECTS = 5;
var PATIENCE = 10 * MINUTE;
var SILENCE = { headersTimeout: MINUTE, bodyTimeout: MINUTE };
function unfinished(error, deadline) {
  const why = deadline.aborted ? `it took over ${PATIENCE / MINUTE} minutes` : messageOf(error);
  return new DownloadError(`the transfer did not finish (${why})`);
}
function downloader(env) {
  const dispatcherFor = dispatchers(env);
  const save = async (url, file, signal, redirects) => {
    const options = { ...SILENCE, signal, headers: { "user-agent": "flyplan" }, dispatcher: dispatcherFor(url) };
    const {
      statusCode: status,
      headers,
      body
    } = await (0, import_undici.request)(url, options).catch((error) => {
      throw lastingError(url.host, error) ?? unfinished(error, signal);
    });
    if (status === 200) return pipeline(body, createWriteStream(file, { flags: "wx", mode: 384 }));
    await body.dump();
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
