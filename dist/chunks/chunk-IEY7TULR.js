import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  checkedToken
} from "./chunk-MWZEGFP7.js";
import {
  Backoff,
  retry
} from "./chunk-OKL3LW2B.js";
import {
  withProgress
} from "./chunk-DN3GP452.js";
import {
  Unreachable
} from "./chunk-BCNU7Q5Y.js";
import {
  once
} from "./chunk-K4HP7OWG.js";
import {
  NetworkError,
  rateLimitWaitMs
} from "./chunk-5G5ERF5A.js";
import {
  isPlainObject
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled,
  UserError,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/http/fetch.ts
function asFetch(send2) {
  return async (url, init = {}) => {
    const reply = await send2({
      method: init.method ?? "GET",
      url: url instanceof Request ? url.url : String(url),
      headers: Object.fromEntries(new Headers(init.headers)),
      body: typeof init.body === "string" ? init.body : void 0
    });
    const headers = Object.entries(reply.headers).map(([name, value = ""]) => [name, value]);
    return new Response(reply.body || null, { status: reply.status, headers });
  };
}

// src/github/toolkit.ts
var READ_ON_LOAD = /^(GITHUB_EVENT_PATH|HTTPS?_PROXY)$/i;
async function load() {
  const hidden = Object.entries(process.env).filter(([name]) => READ_ON_LOAD.test(name));
  for (const [name] of hidden) delete process.env[name];
  try {
    return await import("./github-PUM6X3BH.js");
  } finally {
    Object.assign(process.env, Object.fromEntries(hidden));
  }
}
var { getOctokit } = await load();

// src/github/client.ts
function connect(services, token) {
  const [owner = "", repo = ""] = (services.env.GITHUB_REPOSITORY ?? "").split("/");
  const baseUrl = (services.env.GITHUB_API_URL || "https://api.github.com").replace(/\/+$/, "");
  const telling = { ...services, transport: withProgress(services.transport, services) };
  const fetch = asFetch((request) => send(telling, request));
  const octokit = getOctokit(checkedToken(token, "GitHub"), { baseUrl, request: { fetch } });
  octokit.hook.error("request", (error) => {
    throw error.cause instanceof Unreachable ? error.cause : error;
  });
  return { services, octokit, repo: { owner, repo }, login: once(() => ownLogin(services, octokit)) };
}
async function ownLogin(services, octokit) {
  const isOutage = (error) => (statusOf(error) ?? 500) >= 500;
  const unlessRefused = (error) => {
    if (isOutage(error) && !(isPlainObject(error) && error.name === "GraphqlResponseError")) throw error;
  };
  const user = await octokit.rest.users.getAuthenticated().catch(unlessRefused);
  if (user) return user.data.login;
  const ask = () => octokit.graphql("{ viewer { login } }").catch(unlessRefused);
  const reply = await retry(services, ask, { timeoutMs: 15 * SECOND, when: isOutage });
  return reply?.viewer.login ?? "github-actions[bot]";
}
var statusOf = (error) => isPlainObject(error) && typeof error.status === "number" ? error.status : void 0;
function unlessMissing(error) {
  if (statusOf(error) !== 404) throw error;
}
var isDenied = (error) => statusOf(error) === 403 && !/rate limit/i.test(messageOf(error));
var sentenceOf = (error, redact) => `${redact(messageOf(error)).slice(0, 300).replace(/\.$/, "")}.`;
async function send(services, request) {
  const headers = { ...request.headers, "x-github-api-version": "2022-11-28" };
  const limited = new Backoff(services, { timeoutMs: 3 * MINUTE });
  const failing = new Backoff(services, { timeoutMs: request.method === "POST" ? 0 : 15 * SECOND });
  for (; ; ) {
    let reply;
    try {
      reply = await services.transport({ ...request, headers, timeoutMs: 30 * SECOND, signal: services.signal });
    } catch (error) {
      if (error instanceof NetworkError && await failing.pause()) continue;
      throw error;
    }
    const wait = limitWaitMs(reply, services.clock.now());
    const isUnannounced = wait !== void 0 && rateLimitWaitMs(reply, services.clock.now()) === void 0;
    if (isUnannounced) services.log("GitHub is limiting requests, and does not say for how long.");
    const again = wait === void 0 ? reply.status >= 500 && await failing.pause() : await limited.pause(wait);
    if (!again) return reply;
  }
}
function limitWaitMs(reply, now) {
  const isLimited = reply.status === 429 || reply.status === 403 && /rate limit/i.test(reply.body);
  return rateLimitWaitMs(reply, now) ?? (isLimited ? MINUTE : void 0);
}

// src/github/pulls.ts
var TALLEST_STACK = 10;
async function mergedPullOf(github, commit, branches) {
  const landsThere = ({ base, stack }) => branches.includes(base.ref) || branches.includes(stack?.base?.ref ?? "");
  const pull = (await pullsWith(github, commit)).find((each) => each.merged_at && landsThere(each));
  return pull && { number: pull.number, head: pull.head.sha };
}
async function leadsTo({ octokit, repo }, from, to) {
  let branch = from;
  for (let step = 0; step < TALLEST_STACK; step++) {
    const { data } = await octokit.rest.pulls.list({ ...repo, state: "open", head: `${repo.owner}:${branch}` });
    const next = data.filter(({ head }) => head.ref === branch).map(({ base }) => base.ref);
    if (next.includes(to)) return true;
    if (next[0] === void 0) return false;
    branch = next[0];
  }
  return false;
}
async function pullsWith({ octokit, repo }, commit) {
  const at = { ...repo, commit_sha: commit };
  const listed = await octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, { ...at, per_page: 100 }).catch(unlessMissing);
  if (listed) return listed;
  const single = await octokit.request("GET /repos/{owner}/{repo}/commits/{commit_sha}/pull", at).catch(unlessMissing);
  return single ? [single.data] : [];
}
async function readPull({ octokit, repo }, pull) {
  const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: pull });
  return {
    isOpen: data.state === "open",
    head: data.head.sha,
    // Gitea gives null for none.
    labels: data.labels?.map(({ name }) => name) ?? [],
    isFromFork: data.head.repo?.full_name !== data.base.repo.full_name
  };
}
async function requirePullState(github, pull, redact) {
  const cannot = `GitHub cannot say what state pull request ${pull} is in, so its preview is left as it is.`;
  if (!github) throw new UserError(cannot, "Give a GitHub token: the `github-token` input, or GITHUB_TOKEN.");
  try {
    return await readPull(github, pull);
  } catch (error) {
    if (error instanceof Cancelled) throw error;
    const remedy = "Run again. The token must be allowed to read pull requests.";
    throw new UserError(`${cannot} ${sentenceOf(error, redact)}`, remedy);
  }
}

export {
  connect,
  statusOf,
  unlessMissing,
  isDenied,
  sentenceOf,
  mergedPullOf,
  leadsTo,
  readPull,
  requirePullState
};
