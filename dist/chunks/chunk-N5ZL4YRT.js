import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  DownloadError,
  MissingRelease
} from "./chunk-SHNLQ3A2.js";
import {
  programIn,
  provenance,
  sha256Of
} from "./chunk-P5PI3MDE.js";
import {
  candidates,
  choiceOf,
  pinOf
} from "./chunk-32TK77SF.js";
import {
  Backoff
} from "./chunk-OKL3LW2B.js";
import {
  fixedVersion
} from "./chunk-DXJEF4YH.js";
import {
  PLATFORMS,
  PUBLISHERS,
  THIS_PLATFORM,
  mirrorOf,
  releaseUrl
} from "./chunk-AXJFETC5.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  getOrAdd
} from "./chunk-K4HP7OWG.js";
import {
  isPassingStatus
} from "./chunk-5G5ERF5A.js";
import {
  shortHash
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  UserError,
  codeOf,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/tools/published.ts
import { readFile, rm } from "node:fs/promises";
var ATTEMPTS = 3;
var MOST_FALLBACKS = 3;
async function withFile(run, release, name, use) {
  const file = await download(run, release, name);
  try {
    return await use(file);
  } finally {
    await rm(file, { force: true });
  }
}
async function download(run, { tool, version, pin }, name) {
  const url = releaseUrl(run.env, tool, version, name);
  const fixed = fixedVersion(pin);
  const store = await run.tools();
  const backoff = new Backoff(run, { timeoutMs: 30 * MINUTE, firstDelayMs: SECOND, maxDelayMs: 8 * SECOND });
  for (let attempt = 1; ; attempt++) {
    try {
      return await store.download(url, run.signal);
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      const { status, message } = error;
      const mayPass = status === void 0 || isPassingStatus(status) || status === 404 && fixed;
      if (mayPass && attempt < ATTEMPTS && await backoff.pause()) {
        run.log(`Could not download ${name}: ${message}. Trying again.`);
        continue;
      }
      if (status !== 404)
        throw new UserError(`Could not download ${url}: ${message}.`, "Check the network, any proxy and the mirror.");
      throw new MissingRelease(
        `There is no ${tool} ${version}${fixed ? `, which ${fixed.origin} asks for` : ""}: ${url} was not found.`,
        "Check the version. A new release can be announced some time before it can be downloaded."
      );
    }
  }
}
async function publishedChecksums(run, release) {
  const { tool, version } = release;
  const { archive, checksums } = PUBLISHERS[tool];
  const text = await withFile(run, release, checksums(version), (file) => readFile(file, "utf8"));
  const lines = [...text.matchAll(/^\s*([0-9a-f]{64})\s+\*?(\S+)\s*$/gim)];
  if (lines.length === 0) {
    const url = releaseUrl(run.env, tool, version, checksums(version));
    throw new UserError(`${url} is not a list of checksums.`, "Nothing is used unverified. Check the mirror or proxy.");
  }
  return Object.fromEntries(
    [.../* @__PURE__ */ new Set([...PLATFORMS, THIS_PLATFORM])].flatMap((platform) => {
      const sum = lines.find(([, , name]) => name === archive(version, platform))?.[1];
      return sum ? [[platform, sum.toLowerCase()]] : [];
    })
  );
}
async function withNewest(run, tool, pin, use) {
  const missing = [];
  for await (const version of candidates(run, tool, pin)) {
    if (missing.length > 0) run.log(`${missing.at(-1)?.message} Trying ${version}.`);
    try {
      return await use({ tool, version, pin });
    } catch (error) {
      if (!(error instanceof MissingRelease)) throw error;
      if (missing.push(error) > MOST_FALLBACKS) break;
    }
  }
  throw missing[0] ?? new Error(`no version of ${tool} was tried`);
}

// src/tools/install.ts
var installs = oncePerRun(() => /* @__PURE__ */ new Map());
function installTool(run, tool, more) {
  const pin = pinOf(run, tool, more);
  return withNewest(run, tool, pin, async (release) => {
    const folder = await getOrAdd(installs(run), `${tool} ${release.version}`, () => install(run, release));
    return { ...choiceOf(tool, pin, release.version), program: programIn(folder, tool) };
  });
}
function lockedChecksum({ tool, version, pin: { locked } }) {
  const sum = locked?.sha256[THIS_PLATFORM];
  if (!locked || sum) return sum;
  throw new UserError(
    `${locked.file} has no checksum of ${tool} ${version} for ${THIS_PLATFORM}.`,
    "Run `flyplan lock` on this platform. If it has no such build, use another version or runner."
  );
}
async function install(run, release) {
  const { tool, version, pin } = release;
  const store = await run.tools();
  const locked = lockedChecksum(release);
  const mirror = mirrorOf(run.env);
  const entry = mirror ? `${version}-mirror${shortHash(mirror, 16)}` : version;
  const cached = await store.find(tool, entry);
  const cachedSum = cached && await provenance(cached, tool);
  if (cached && cachedSum && cachedSum === (locked ?? cachedSum)) return cached;
  const why = cachedSum ? `is not the one in ${pin.locked?.file}` : "is damaged";
  run.log(`downloading ${tool} ${version}${cached ? `, since the cached copy ${why}` : ""}`);
  const name = PUBLISHERS[tool].archive(version, THIS_PLATFORM);
  const expected = locked ?? (await publishedChecksums(run, release))[THIS_PLATFORM];
  if (!expected) {
    throw new MissingRelease(
      `${tool} ${version} has no published checksum for ${name}.`,
      "Nothing is used unverified. Use a version that was built for this platform."
    );
  }
  return withFile(run, release, name, async (archive) => {
    const actual = await sha256Of(archive);
    if (actual !== expected) {
      throw new UserError(
        `${name} has the SHA-256 ${actual}, but ${pin.locked?.file ?? "its publisher"} gives ${expected}.`,
        "It was not unpacked. It was cut short or altered: check the mirror or proxy."
      );
    }
    return store.keep(archive, name.endsWith(".zip") ? "zip" : "tar.gz", tool, entry).catch((error) => {
      if (error instanceof UserError)
        throw new UserError(`${name} matches its checksum, but ${error.message}.`, "Use another version or mirror.");
      if (!codeOf(error)) throw error;
      throw new UserError(`Could not cache ${tool}: ${messageOf(error)}.`, "Make room, or set FLYPLAN_CACHE_DIR.");
    });
  });
}

export {
  publishedChecksums,
  withNewest,
  installTool
};
