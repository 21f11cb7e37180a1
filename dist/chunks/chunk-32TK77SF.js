import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  checkedToken
} from "./chunk-MWZEGFP7.js";
import {
  Backoff
} from "./chunk-OKL3LW2B.js";
import {
  disagreement,
  fixedVersion,
  inputPins
} from "./chunk-DXJEF4YH.js";
import {
  PUBLISHERS,
  THIS_PLATFORM,
  mirrorOf
} from "./chunk-AXJFETC5.js";
import {
  allows,
  matching,
  parseConstraint
} from "./chunk-H6GRVPXP.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  Unreachable
} from "./chunk-BCNU7Q5Y.js";
import {
  getOrAdd
} from "./chunk-K4HP7OWG.js";
import {
  NetworkError,
  isPassingStatus
} from "./chunk-5G5ERF5A.js";
import {
  listOf
} from "./chunk-UQM4QJTU.js";
import {
  isPlainObject,
  parseJson
} from "./chunk-WE6I5H4S.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled,
  UserError
} from "./chunk-JZP2LIXN.js";

// src/tools/look-up.ts
var ATTEMPTS = 3;
var PAGE_SIZE = 100;
var MOST_PAGES = 10;
var replies = oncePerRun(() => /* @__PURE__ */ new Map());
var get = (run, url, headers = {}) => getOrAdd(replies(run), url, () => ask(run, url, headers));
async function ask(run, url, headers) {
  const backoff = new Backoff(run, { timeoutMs: 90 * SECOND });
  for (let attempt = 1; ; attempt++) {
    const mayRetry = async () => attempt < ATTEMPTS && await backoff.pause();
    try {
      const reply = await run.transport({ method: "GET", url, headers, timeoutMs: 30 * SECOND, signal: run.signal });
      if (!isPassingStatus(reply.status) || !await mayRetry()) return reply;
    } catch (error) {
      if (!(error instanceof NetworkError) || !await mayRetry()) throw error;
    }
  }
}
var unusable = (tool, url, { status }) => new UserError(
  `${url} did not list the releases of ${tool} (status ${status}).`,
  "With an exact version, or after `flyplan lock`, no look-up is needed."
);
function versionsInIndex(tool, url, reply) {
  const index = reply.status === 200 ? parseJson(reply.body) : void 0;
  const versions = isPlainObject(index) ? index.versions : void 0;
  if (Array.isArray(versions)) return versions.map((each) => String(isPlainObject(each) ? each.id : each));
  if (isPlainObject(versions)) return Object.keys(versions);
  throw unusable(tool, url, reply);
}
async function latestFlyctl(run) {
  const origin = (run.env.FLY_API_BASE_URL || "https://api.fly.io").replace(/\/+$/, "");
  try {
    const { status, body } = await get(run, `${origin}/app/flyctl_releases/${THIS_PLATFORM.replace("_", "/")}/latest`);
    return status === 200 ? /\/v(0\.\d+\.\d+)\//.exec(body)?.slice(1) ?? [] : [];
  } catch (error) {
    if (error instanceof NetworkError || error instanceof Unreachable) return [];
    throw error;
  }
}
function gitHubHeaders({ settings, env }) {
  const token = settings.githubToken || env.GITHUB_TOKEN?.trim();
  const isForGitHubCom = /^https:\/\/api\.github\.com\/?$/.test(env.GITHUB_API_URL || "https://api.github.com");
  return token && isForGitHubCom ? { authorization: `Bearer ${checkedToken(token, "GitHub")}` } : {};
}
async function* flyctlOnGitHub(run) {
  const headers = gitHubHeaders(run);
  for (let page = 1; page <= MOST_PAGES; page++) {
    const url = `https://api.github.com/repos/superfly/flyctl/releases?per_page=${PAGE_SIZE}&page=${page}`;
    const reply = await get(run, url, headers);
    const releases = reply.status === 200 ? parseJson(reply.body) : void 0;
    if (!Array.isArray(releases)) throw unusable("flyctl", url, reply);
    yield releases.filter(isPlainObject).filter(({ draft, prerelease }) => !draft && !prerelease).flatMap(({ tag_name: tag }) => /^v(0\.\d+\.\d+)$/.exec(String(tag))?.[1] ?? []);
    if (releases.length < PAGE_SIZE) return;
  }
}
var INDEXES = {
  terraform: "https://releases.hashicorp.com/terraform/index.json",
  opentofu: "https://get.opentofu.org/tofu/api.json"
};
async function* lookUpReleases(run, tool) {
  if (tool === "flyctl") yield await latestFlyctl(run);
  const mirror = mirrorOf(run.env);
  const url = `${mirror}/${tool}/index.json`;
  const mirrored = mirror ? await get(run, url) : void 0;
  if (mirrored && mirrored.status !== 404) yield versionsInIndex(tool, url, mirrored);
  else if (tool === "flyctl") yield* flyctlOnGitHub(run);
  else yield versionsInIndex(tool, INDEXES[tool], await get(run, INDEXES[tool]));
}

// src/tools/choose.ts
function pinOf(run, tool, more = []) {
  const pin = (run.project.tools ?? inputPins(run.settings))[tool];
  return { ...pin, wanted: [...pin?.wanted ?? [], ...more] };
}
async function* candidates(run, tool, pin) {
  const ignoredFrom = pin.wanted.find((each) => each.ignoredFrom)?.ignoredFrom;
  try {
    yield* meetingAll(run, tool, pin);
  } catch (error) {
    if (!ignoredFrom || !(error instanceof UserError) || error instanceof Cancelled) throw error;
    const text = `>= ${ignoredFrom}`;
    const wanted = [
      ...pin.wanted.filter((each) => !each.ignoredFrom),
      { constraint: parseConstraint(text), text, origin: "" }
    ];
    const { value } = await meetingAll(run, tool, { ...pin, wanted }).next().catch(() => Promise.reject(error));
    if (value) yield value;
  }
}
async function* meetingAll(run, tool, pin) {
  const conflict = disagreement(tool, pin);
  if (conflict) throw conflict;
  const fixed = fixedVersion(pin);
  if (fixed) {
    yield fixed.version;
    return;
  }
  const constraint = pin.wanted.flatMap((each) => each.constraint);
  const supported = parseConstraint(`>= ${PUBLISHERS[tool].oldest}`);
  const offered = /* @__PURE__ */ new Set();
  for await (const batch of lookUpReleases(run, tool)) {
    for (const version of matching(constraint, batch)) {
      if (offered.has(version) || !allows(supported, version)) continue;
      offered.add(version);
      yield version;
    }
  }
  if (offered.size > 0) return;
  const asked = listOf(pin.wanted.map(({ text, origin }) => `"${text}" (${origin})`));
  throw new UserError(
    asked ? `No release of ${tool} satisfies ${asked}.` : `No release of ${tool} is listed.`,
    asked ? "Widen the constraint." : "Check FLYPLAN_MIRROR, or pin an exact version."
  );
}
function choiceOf(tool, pin, version) {
  const isRange = pin.wanted.some(({ constraint }) => constraint.length > 0);
  const reason = fixedVersion(pin)?.origin ?? (isRange ? "the newest allowed" : "the latest");
  return { version, label: `${tool} ${version} (${reason})` };
}
async function chooseVersion(run, tool, more) {
  const pin = pinOf(run, tool, more);
  const { value } = await candidates(run, tool, pin).next();
  return choiceOf(tool, pin, String(value));
}

export {
  pinOf,
  candidates,
  choiceOf,
  chooseVersion
};
