import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  approval,
  concerns,
  costLine,
  diffLines,
  headline,
  keepSnippets,
  planText,
  resultText,
  subject,
  tally,
  worstImpact
} from "./chunk-BUBBP254.js";
import {
  filesAtCommit
} from "./chunk-O2SZI3DP.js";
import {
  asFetch
} from "./chunk-IANPO5CC.js";
import {
  checkedToken
} from "./chunk-NILE5JHT.js";
import {
  Backoff,
  pollUntil,
  retry
} from "./chunk-WA5YYUR7.js";
import {
  namesIn,
  pairsInLines,
  unitsIn
} from "./chunk-PJ7CQUET.js";
import {
  cell,
  code,
  fence,
  html,
  prose
} from "./chunk-A3G3HYXI.js";
import {
  FINGERPRINT_LENGTH,
  entriesBefore,
  entryFingerprint,
  leftAlone,
  planFingerprint,
  reviewItemsOf,
  runPipeline,
  withVarNames
} from "./chunk-U6ZSCIG6.js";
import {
  readProject,
  selectUnits
} from "./chunk-IY3CTG4C.js";
import {
  errorsOf,
  resultOf,
  succeeded,
  wholePlan
} from "./chunk-IXZPMDHR.js";
import {
  hasWork,
  publicPlan
} from "./chunk-3ODF2RLY.js";
import {
  withProgress
} from "./chunk-QTB4LIEA.js";
import {
  Redactor
} from "./chunk-SK6T7ARW.js";
import {
  TARGETS,
  targetOf
} from "./chunk-4KVMDVNN.js";
import {
  Unreachable
} from "./chunk-BF7EDOF6.js";
import {
  memoize,
  once
} from "./chunk-W6JR5A7T.js";
import {
  NetworkError,
  rateLimitWaitMs
} from "./chunk-6MK53SPR.js";
import {
  workingTree
} from "./chunk-MLLY4ABT.js";
import {
  listOf,
  plural,
  suggest
} from "./chunk-KPXRUV7I.js";
import {
  groupBy,
  isPlainObject,
  mapValues,
  parseJson,
  shortHash
} from "./chunk-PA6TSYUP.js";
import {
  MINUTE,
  SECOND
} from "./chunk-NGI7JDVE.js";
import {
  UserError,
  diagnosticsOf,
  formatDiagnostic,
  formatLocation,
  messageOf
} from "./chunk-YZ6UJEGC.js";

// src/action/run.ts
import { readFile } from "node:fs/promises";

// src/engine/credentials.ts
async function hasTokens({ cwd, env }, settings) {
  const isGiven = (credential) => credential.secretsIn(settings, env).length > 0;
  const all = TARGETS.flatMap(({ credential }) => credential ?? []);
  if (all.every(isGiven)) return true;
  if (!all.some(isGiven)) return false;
  try {
    const { project } = await readProject(cwd, settings);
    const needed = selectUnits(project, settings.only).flatMap((spec) => targetOf(spec).credential ?? []);
    return needed.every(isGiven);
  } catch {
    return all.slice(0, 1).every(isGiven);
  }
}

// src/github/toolkit.ts
var READ_ON_LOAD = /^(GITHUB_EVENT_PATH|HTTPS?_PROXY)$/i;
async function load() {
  const hidden = Object.entries(process.env).filter(([name]) => READ_ON_LOAD.test(name));
  for (const [name] of hidden) delete process.env[name];
  try {
    return await import("./github-AQWVFWKI.js");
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
  return { services, octokit, repo: { owner, repo }, login: once(() => ownLogin(octokit)) };
}
async function ownLogin(octokit) {
  const user = await octokit.rest.users.getAuthenticated().catch(() => void 0);
  if (user) return user.data.login;
  const reply = await octokit.graphql("{ viewer { login } }").catch(() => void 0);
  return reply?.viewer.login ?? "github-actions[bot]";
}
var statusOf = (error) => isPlainObject(error) && typeof error.status === "number" ? error.status : void 0;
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

// src/github/files.ts
import { createHash } from "node:crypto";
var FEW_FILES = 3;
var blobId = (content) => createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
function filesOnGitHub(github, ref, checkout) {
  const tree = once(async () => {
    const reply = await github.octokit.rest.git.getTree({ ...github.repo, tree_sha: ref, recursive: "true" }).catch(() => void 0);
    return {
      ids: new Map(reply?.data.tree.map(({ path: path2, sha }) => [path2, sha])),
      isWhole: reply?.data.truncated === false
    };
  });
  let reads = 0;
  return {
    read: memoize(async (path2) => {
      if (++reads <= FEW_FILES) return download(github, ref, path2);
      const [{ ids, isWhole }, local] = await Promise.all([tree(), checkout.read(path2).catch(() => void 0)]);
      if (isWhole && !ids.has(path2)) return void 0;
      return local && ids.get(path2) === blobId(local) ? local : download(github, ref, path2);
    })
  };
}
async function download({ octokit, repo }, ref, path2) {
  try {
    const { data } = await octokit.rest.repos.getContent({ ...repo, path: path2, ref });
    if ("content" in data && data.encoding === "base64") return Buffer.from(data.content, "base64");
  } catch (error) {
    if (statusOf(error) === 404) return void 0;
    throw new UserError(
      `Could not read ${path2} at ${ref}: ${messageOf(error)}.`,
      "The workflow needs `contents: read`."
    );
  }
  throw new UserError(`${path2} at ${ref} is not a file that GitHub's API returns.`);
}

// src/github/pulls.ts
async function mergedPullOf(github, commit, branch) {
  const pull = (await pullsWith(github, commit)).find(({ merged_at, base }) => merged_at && base.ref === branch);
  return pull && { number: pull.number, head: pull.head.sha };
}
async function pullsWith({ octokit, repo }, commit) {
  const unlessMissing = (error) => {
    if (statusOf(error) !== 404) throw error;
  };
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
    isFromFork: data.head.repo?.full_name !== data.base.repo.full_name
  };
}

// src/report/fit.ts
var size = (text = "") => Buffer.byteLength(text) + 2;
function clip(lines, most) {
  let used = 0;
  const kept = lines.filter((line) => (used += size(line)) <= most);
  const rest = lines.length - kept.length;
  return [...kept, ...rest > 0 ? [`# \u2026 and ${plural(rest, "more line")}`] : []].join("\n");
}
function fit(all, { budget, fullPlanUrl }) {
  const blocks = all.filter(({ items }) => items.length > 0);
  const link = fullPlanUrl ? `[the job summary](${encodeURI(fullPlanUrl)})` : "the plan file";
  const apology = `_Some detail is left out for size. The whole plan is in ${link}._`;
  let room = budget - size(apology) - blocks.reduce((sum, { head, tail }) => sum + size(head) + size(tail), 0);
  let isCut = false;
  const kept = /* @__PURE__ */ new Map();
  for (const block of blocks.toSorted((a, b) => b.priority - a.priority)) {
    const texts = block.items.flatMap((item) => {
      const { text, isClipped } = typeof item === "string" ? { text: item, isClipped: false } : item;
      const fits = size(text) <= room;
      if (fits) room -= size(text);
      isCut ||= isClipped || !fits;
      return fits ? text : [];
    });
    if (texts.length > 0) kept.set(block, texts);
  }
  const written = blocks.flatMap((block) => {
    const texts = kept.get(block);
    return texts ? [block.head, ...texts, block.tail].filter(Boolean).join("\n").trimEnd() : [];
  });
  return `${[...written, ...isCut ? [apology] : []].join("\n\n")}
`;
}

// src/report/markdown.ts
var IMPACTS = { none: "no restart", restart: "restarts", replace: "**replaces**", destroy: "**destroys**" };
var LONGEST_ERROR = 4e3;
var LONGEST_HELD = 6e3;
var SCREENFUL = 12;
var PRIORITY = {
  essential: 9,
  concerns: 8,
  failures: 7,
  notes: 6,
  table: 5,
  snippets: 4,
  warnings: 3,
  diffs: 2,
  unmanaged: 1
};
function toMarkdown(outcome, page) {
  const plan = wholePlan(outcome);
  const worries = concerns(plan.changes);
  const isDangerous = worries.some(({ change }) => change.impact === "destroy" || change.impact === "replace");
  const shownWorries = Math.max(SCREENFUL, worries.filter(({ change }) => change.impact === "destroy").length);
  const isQuiet = ({ status, plan: { changes } }) => status === "unchanged" && changes.length === 0;
  const active = outcome.units.filter((unit) => !isQuiet(unit));
  const quiet = outcome.units.length - active.length;
  const offline = "This run has no token, so the config was compared with the base branch and not with what is live.";
  const cost = costLine(outcome);
  const ids = approval(outcome);
  const mayOpen = active.length === 1 && outcome.mode !== "apply";
  const diffs = active.flatMap((unit) => diffBlock(unit, mayOpen, page.budget / 2));
  const blocks = [
    {
      priority: PRIORITY.essential,
      items: [`### ${iconOf(outcome, worries.length > 0, isDangerous)} flyplan

${prose(headline(outcome))}`]
    },
    { priority: PRIORITY.essential, items: outcome.mode === "offline" ? [offline] : [] },
    unitTable(active, quiet),
    {
      priority: PRIORITY.failures,
      items: errorsOf(outcome).map(errorBlock)
    },
    {
      priority: PRIORITY.essential,
      items: ids ? [`To apply exactly what is held, run the workflow with \`approve\` set to ${code(ids)}.`] : []
    },
    { priority: PRIORITY.failures, items: active.flatMap(heldBlock) },
    {
      priority: PRIORITY.notes,
      items: outcome.units.flatMap(({ name, notes = [] }) => notes.map((note) => noteItem(name, note)))
    },
    {
      priority: PRIORITY.concerns,
      head: `> [!${isDangerous ? "CAUTION" : "WARNING"}]`,
      items: worries.slice(0, shownWorries).map((worry) => `> ${worryItem(worry)}`)
    },
    folded(
      PRIORITY.notes,
      `${worries.length - shownWorries} more to look at`,
      worries.slice(shownWorries).map(worryItem)
    ),
    { priority: PRIORITY.snippets, items: active.flatMap(keepBlock) },
    { priority: PRIORITY.notes, head: "**Could not be read**\n", items: plan.unknown.map(noticeItem) },
    diffs.length > SCREENFUL ? folded(PRIORITY.diffs, "The changes, unit by unit", diffs) : { priority: PRIORITY.diffs, items: diffs },
    { priority: PRIORITY.essential, items: cost ? [prose(cost)] : [] },
    plan.warnings.length > 3 ? folded(PRIORITY.warnings, plural(plan.warnings.length, "warning"), plan.warnings.map(noticeItem)) : { priority: PRIORITY.warnings, head: "**Warnings**\n", items: plan.warnings.map(noticeItem) },
    folded(PRIORITY.unmanaged, `${plan.unmanaged.length} unmanaged, left alone`, plan.unmanaged.map(noticeItem)),
    { priority: PRIORITY.essential, items: page.footer ? [`<sub>${html(page.footer)}</sub>`] : [] }
  ];
  return fit(blocks, page);
}
function errorBlock({ remedy, ...error }) {
  return fence([formatDiagnostic(error).slice(0, LONGEST_ERROR), remedy].filter(Boolean).join("\n"), "text");
}
function iconOf(outcome, isWorrying, isDangerous) {
  let planned = "\u{1F7E2}";
  if (isWorrying || wholePlan(outcome).unknown.length > 0) planned = "\u{1F7E1}";
  if (isDangerous) planned = "\u{1F534}";
  return { failed: "\u274C", held: "\u270B", superseded: "\u23ED\uFE0F", unchanged: "\u2705", applied: "\u2705", planned }[resultOf(outcome)];
}
function unitTable(active, quiet) {
  const weight = ({ status, plan }) => ["failed", "held"].includes(status) ? 0 : ["destroy", "replace", "restart", "none"].indexOf(worstImpact(plan.changes)) + 1;
  const row = ({ name, status, plan: { changes, unknown } }) => {
    const what = [tally(changes, status === "applied"), unknown.length > 0 && `${unknown.length} unknown`].filter(Boolean).join(", ");
    const impact = changes.length > 0 ? IMPACTS[worstImpact(changes)] : "";
    return `| ${cell(code(name))} | ${what} | ${impact} | ${["failed", "held"].includes(status) ? `**${status}**` : status} |`;
  };
  const table = "| Unit | Changes | Impact | Status |\n| --- | --- | --- | --- |";
  const rest = quiet > 0 ? `
${plural(quiet, "other unit")} unchanged.` : "";
  const isLong = active.length > SCREENFUL;
  return {
    priority: PRIORITY.table,
    head: isLong ? `<details><summary>${plural(active.length, "unit")}</summary>

${table}` : table,
    items: active.toSorted((a, b) => weight(a) - weight(b)).map(row),
    tail: isLong ? `
</details>
${rest}` : rest
  };
}
function worryItem({ label, change, detail }) {
  return `- **${label}:** ${code(subject(change))} in ${code(change.unit)}. ${prose(detail)}`.trimEnd();
}
function noteItem(name, note) {
  const [first = "", ...rest] = note.trim().split("\n");
  return `- ${code(name)}: ${prose(first)}${rest.length > 0 ? `

${fence(rest.join("\n"), "text")}
` : ""}`;
}
function heldBlock({ name, held }) {
  if (!held) return [];
  const diff = fence(clip(held.changes.flatMap(diffLines), LONGEST_HELD), "diff");
  return [`**Held in ${code(name)}**, as ${code(held.id)}:

${diff}
`];
}
function keepBlock({ name, status, plan }) {
  const lines = status === "applied" ? [] : keepSnippets(plan.changes);
  if (lines.length === 0) return [];
  return [`To keep the manual change in ${code(name)}:

${fence(lines.join("\n\n"), "text")}
`];
}
function diffBlock({ name, plan: { changes, facts }, status }, mayOpen, most) {
  if (changes.length === 0) return [];
  const lines = changes.flatMap(diffLines);
  const summary = `<code>${html(name)}</code>: ${tally(changes, status === "applied")}`;
  const diff = clip(lines, most);
  const body = [fence(diff, "diff"), ...facts.map(prose)].join("\n\n");
  const open = mayOpen && lines.length <= SCREENFUL ? " open" : "";
  const text = `<details${open}><summary>${summary}</summary>

${body}

</details>`;
  return [{ text, isClipped: diff !== lines.join("\n") }];
}
function noticeItem(notice) {
  const where = formatLocation(notice) || notice.unit;
  return `- ${where ? `${code(where)}: ` : ""}${prose(notice.message)}`;
}
function folded(priority, summary, items) {
  return { priority, head: `<details><summary>${summary}</summary>
`, items, tail: "\n</details>" };
}

// src/review/classify.ts
var POLICIES = ["safe", "none", "all"];
function classifyChanges(unit, seen, policy) {
  const { changes, variants } = unit;
  const isWholePlanSeen = [changes, ...variants].some((all) => seen.has(planFingerprint(all)));
  return changes.map((change, index) => {
    const otherForms = variants.flatMap((variant) => variant[index] ?? []);
    const unseen = change.needsNoReview || isWholePlanSeen ? [] : unseenItems(change, otherForms, seen);
    const isReviewed = unseen.length === 0;
    if (isStaleRemoval(change, isReviewed, unit, seen)) return "stale-removal";
    if (isReviewed) return "reviewed";
    if (policy === "all") return "allowed";
    if (policy === "none") return "held";
    return unseen.some(({ isDangerous }) => isDangerous) ? "held" : "allowed";
  });
}
function unseenItems(change, otherForms, seen) {
  const items = reviewItemsOf(change);
  const forms = [items, ...otherForms.map(reviewItemsOf)];
  const isSeen = (item) => item?.accepts?.some((each) => seen.has(each)) ?? false;
  return items.filter(({ accepts }, index) => accepts && !forms.some((form) => isSeen(form[index])));
}
function isStaleRemoval(change, isReviewed, unit, seen) {
  if (!change.removal) return false;
  if (hasHadItsTurn(change, unit)) return true;
  if (isReviewed) return false;
  return unit.oldEntries.includes(change.removal.entry) || seen.has(entryFingerprint(change));
}
function hasHadItsTurn({ removal }, { oldEntries, sinceApplied }) {
  return removal !== void 0 && sinceApplied && oldEntries.includes(removal.entry);
}
function approvalId(changes, verified) {
  const lost = changes.filter(({ impact }) => impact === "destroy").reduce((sum, { count }) => sum + count, 0);
  return shortHash([planFingerprint(changes), lost, verified], 10);
}

// src/review/reviewed-plans.ts
async function readReviewedPlans(run, merges, { candidate, unit, policy }) {
  const seen = /* @__PURE__ */ new Set();
  let statuses = classifyChanges(unit, seen, policy);
  if (!merges) {
    return { statuses, whyHeld: "No merged pull request stands behind this run. `unreviewed: all` applies everything." };
  }
  const planned = /* @__PURE__ */ new Set();
  const unplanned = /* @__PURE__ */ new Set();
  try {
    const pulls = isUndecided(unit, statuses) ? merges.recordsSince(candidate.plan.history?.verified) : [];
    for await (const { pull, records } of pulls) {
      if (records.length > 0) planned.add(pull.number);
      else unplanned.add(pull.number);
      const ours = records.filter((record) => isRecordOf(candidate, run, record));
      for (const fingerprint of ours.flatMap(({ marks }) => marks)) seen.add(fingerprint);
      statuses = classifyChanges(unit, seen, policy);
      if (!isUndecided(unit, statuses)) break;
    }
  } catch (error) {
    return { statuses, whyHeld: `The reviewed plans could not be read. ${describeGitHubError(error, run.redact)}` };
  }
  return { statuses, whyHeld: explainHold(planned, unplanned) };
}
function isUndecided(unit, statuses) {
  return unit.changes.some((change, index) => {
    if (!change.removal) return statuses[index] === "held";
    if (hasHadItsTurn(change, unit)) return false;
    return statuses[index] !== "reviewed";
  });
}
function explainHold(planned, unplanned) {
  const named = (pulls) => `pull request ${listOf([...pulls].reverse().map(String), "or")}`;
  const reasons = [
    planned.size > 0 && `The plan on ${named(planned)} did not show the held changes.`,
    unplanned.size > 0 && `There is no plan for the last commit of ${named(unplanned)}.`
  ];
  return reasons.filter(Boolean).join(" ") || "No merged pull request showed the held changes.";
}
var isRecordOf = ({ hasGlobalName }, run, { config }) => hasGlobalName || config === run.project.file;
function describeGitHubError(error, redact) {
  const usual = isDenied(error) ? "The workflow needs `contents: read` and `pull-requests: write`." : "Run again.";
  const remedy = error instanceof UserError ? error.remedy : void 0;
  return `${sentenceOf(error, redact)} ${remedy || usual}`;
}

// src/github/compare.ts
var MOST_FILES = 300;
async function compare({ octokit, repo }, range) {
  try {
    const { data } = await octokit.rest.repos.compareCommitsWithBasehead({ ...repo, basehead: range });
    const commits = data.commits ?? [];
    const files = data.files ?? commits.flatMap((commit) => commit.files ?? []);
    return {
      count: data.total_commits,
      firstParents: new Map(commits.map(({ sha, parents }) => [sha, parents[0]?.sha])),
      files: files.length < MOST_FILES ? files.flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? filename]) : void 0
    };
  } catch (error) {
    if (statusOf(error) === 404) return void 0;
    throw error;
  }
}
function mainline({ firstParents }, head) {
  const commits = [];
  for (let sha = head; sha && firstParents.has(sha); sha = firstParents.get(sha)) commits.push(sha);
  return commits;
}

// src/review/superseded.ts
var isUnder = (file, path2) => path2 === "." || file === path2 || file.startsWith(`${path2}/`);
function supersededCheck(github, commit, branch) {
  const ahead = memoize((base, head) => compare(github, `${base}...${head}`));
  const contains = async (tip, sha) => (await ahead(tip, sha))?.count === 0;
  return async ({ spec, plan }) => {
    const { history, changes, mayRestart } = plan;
    const started = history?.started;
    if (history ? !started || started === commit : changes.length === 0 && !mayRestart) return void 0;
    const later = await ahead(commit, branch);
    if (!later)
      throw new UserError(`GitHub cannot compare ${commit.slice(0, 7)} with ${branch}.`, "Check `github-token`.");
    if (later.count === 0) return void 0;
    const verdict = (reason, doubt) => ({
      kind: "superseded",
      reason: `Nothing was deployed: ${reason}.`,
      warnings: doubt ? [{ unit: spec.name, message: `The head of ${branch} ${doubt}. Check that its run passes.` }] : []
    });
    if (!started) {
      const isChanged = later.files?.some((file) => spec.paths.some((path2) => isUnder(file, path2))) ?? true;
      return isChanged ? verdict(`a later commit on ${branch} changed its files`, "may not be live") : void 0;
    }
    if (!await contains(started, commit) || !await contains(branch, started)) return void 0;
    const isHeadLive = history.verified === started && await contains(started, branch);
    return verdict(`the later commit ${started.slice(0, 7)} has been started`, !isHeadLive && "is not live");
  };
}

// src/review/merge-reviewer.ts
function mergeReviewer(settings) {
  return (candidates, run, preview) => {
    const checkOrder = orderCheck(settings, run);
    const redactedPlans = new Map(preview.units.map(({ name, plan }) => [name, plan]));
    const verdictOn = async (candidate) => {
      const order = await checkOrder(candidate);
      if (order.verdict) return order.verdict;
      const redacted = redactedPlans.get(candidate.spec.name) ?? candidate.plan;
      const verdict = await reviewUnit(settings, run, candidate, redacted.changes);
      if (verdict.kind !== "apply") return verdict;
      const ofTools = await toolChanges(settings.merges, run, candidate);
      return { ...verdict, warnings: [...order.warnings, ...verdict.warnings ?? [], ...ofTools] };
    };
    return Promise.all(candidates.map(verdictOn));
  };
}
function orderCheck({ github, merges }, run) {
  const check = github && merges && run.commit ? supersededCheck(github, run.commit, merges.push.branch) : void 0;
  let hasWarned = false;
  return async (candidate) => {
    try {
      return { verdict: await check?.(candidate), warnings: [] };
    } catch (error) {
      const message = `Could not check for a later commit. ${describeGitHubError(error, run.redact)}`;
      if (Number(run.env.GITHUB_RUN_ATTEMPT) > 1) {
        return {
          verdict: { kind: "hold", reason: `${message} A re-run needs that check; a dispatch does not.` },
          warnings: []
        };
      }
      const warnings = hasWarned ? [] : [{ message }];
      hasWarned = true;
      return { warnings };
    }
  };
}
async function reviewUnit({ merges, policy, approved }, run, candidate, redacted) {
  const { plan, base } = candidate;
  const { changes, history } = plan;
  const verified = history?.verified;
  const withNames = withVarNames(changes, run.settings.vars);
  const unit = {
    changes,
    // A record written by flyplan 0.1.0 has `***` wherever its job knew a value for a secret.
    variants: [withNames, redacted, withVarNames(redacted, run.settings.vars)],
    oldEntries: await entriesBefore(plan, base, history),
    sinceApplied: verified !== void 0
  };
  const { statuses, whyHeld } = await readReviewedPlans(run, merges, { candidate, unit, policy });
  const having = (all, ...wanted) => all.filter((_, index) => wanted.some((status) => status === statuses[index]));
  const idOfEverything = approvalId(having(withNames, "held", "stale-removal"), verified);
  if (approved.includes(idOfEverything)) return { kind: "apply", changes };
  const held = having(changes, "held");
  const id = approvalId(having(withNames, "held"), verified);
  if (held.length > 0 && !approved.includes(id)) {
    const mismatch = approved.length > 0 ? " The id under `approve` stands for other changes." : "";
    return { kind: "hold", held: { id, changes: held }, reason: whyHeld + mismatch };
  }
  return {
    kind: "apply",
    changes: having(changes, "reviewed", "allowed", "held"),
    warnings: having(changes, "stale-removal").map(leftAlone)
  };
}
async function toolChanges(merges, run, candidate) {
  const { spec, plan } = candidate;
  const used = Object.entries(plan.tools ?? {});
  if (!merges || used.length === 0 || plan.changes.length === 0) return [];
  const records = (await merges.latestRecords().catch(() => [])).filter((record) => isRecordOf(candidate, run, record));
  return used.flatMap(([tool, version]) => {
    const reviewed = [...new Set(records.flatMap(({ tools }) => tools[tool] ?? []))];
    if (reviewed.length === 0 || reviewed.includes(version)) return [];
    const message = `This apply uses ${tool} ${version}, but the reviewed plan used ${listOf(reviewed)}. Pin it with \`flyplan lock\`.`;
    return { unit: spec.name, message };
  });
}

// src/github/marker.ts
var markerLine = (format, { kind, keys }) => `<!-- flyplan:${format}:${kind}:${keys.join(":")} -->`;
function readMarker(body) {
  const [, format, kind, keys] = /^<!-- flyplan:(\d+):(\w+):([\w:]+) -->/.exec(body) ?? [];
  return kind && keys ? { kind, keys: keys.split(":"), format: Number(format) } : void 0;
}

// src/github/comments.ts
var COMMENT_BUDGET = 65e3;
async function ownComments({ octokit, repo, login }, pull, kind) {
  const all = await octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: pull, per_page: 100 });
  const marked = all.flatMap(({ id, body = "", user }) => {
    const marker = readMarker(body);
    return marker?.kind === kind ? [{ id, body, keys: marker.keys, author: user?.login }] : [];
  });
  const own = marked.length > 0 ? await login() : void 0;
  return marked.filter(({ author }) => author === own);
}
async function putComment(github, pull, { kind, keys }, body, isDue) {
  const { octokit, repo, services } = github;
  let isEdit = false;
  const attempt = async () => {
    const own = await ownComments(github, pull, kind);
    const [earlier] = keys.flatMap((key) => own.filter((comment2) => comment2.keys.includes(key)));
    if (earlier?.body === body || !await isDue(earlier?.body)) return;
    isEdit = earlier !== void 0;
    if (earlier) await octokit.rest.issues.updateComment({ ...repo, comment_id: earlier.id, body });
    else await octokit.rest.issues.createComment({ ...repo, issue_number: pull, body });
  };
  const when = (error) => (statusOf(error) ?? 0) >= 500 || isEdit && statusOf(error) === 404;
  await retry(services, attempt, { timeoutMs: 15 * SECOND, firstDelayMs: SECOND, maxDelayMs: 4 * SECOND, when });
}

// src/review/record.ts
var FORMAT = 1;
var MOST_FINGERPRINTS = 4e3;
function writeHeader(marker, record) {
  const json = JSON.stringify({ ...record, marks: record.marks.slice(0, MOST_FINGERPRINTS).join("") });
  const inert = json.replace(/[<>]|-(?=-)/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`);
  return `${markerLine(FORMAT, marker)}
<!-- ${inert} -->
`;
}
function readRecord(body) {
  const format = readMarker(body)?.format ?? 0;
  if (format > FORMAT)
    throw new UserError(`A newer flyplan wrote the plan (record format ${format}).`, "Upgrade flyplan.");
  const data = parseJson(/^.*\r?\n<!-- ([^\r\n]*) -->/.exec(body)?.[1] ?? "");
  if (format !== FORMAT || !isPlainObject(data) || typeof data.marks !== "string" || !isPlainObject(data.tools))
    return void 0;
  return {
    pull: Number(data.pull),
    head: String(data.head),
    config: String(data.config),
    result: String(data.result),
    tools: Object.fromEntries(Object.entries(data.tools).map(([name, all]) => [name, [all].flat().map(String)])),
    marks: data.marks.match(new RegExp(`.{${FINGERPRINT_LENGTH}}`, "g")) ?? []
  };
}

// src/review/merges.ts
var MOST_COMMITS = 100;
var Merges = class {
  constructor(github, push) {
    this.github = github;
    this.push = push;
  }
  github;
  push;
  lookUp = memoize((commit) => mergedPullOf(this.github, commit, this.push.branch));
  comparison = memoize((base) => compare(this.github, `${base}...${this.push.commit}`));
  records = memoize((number, head) => planRecords(this.github, { number, head }));
  /** Asks again while an empty answer may only be late. */
  awaitPull = memoize(async (commit) => {
    const { services } = this.github;
    const timeoutMs = this.push.lagsUntil - services.clock.now();
    const pace = { timeoutMs, firstDelayMs: 2 * SECOND, maxDelayMs: 15 * SECOND, waitsFirst: true };
    const askAgain = () => mergedPullOf(this.github, commit, this.push.branch);
    return await this.lookUp(commit) ?? pollUntil(services, askAgain, pace);
  });
  /** The records of each pull request merged since a commit, newest first. With no such commit, those of this push. */
  async *recordsSince(verified) {
    for (const commit of (await this.commitsSince(verified)).slice(0, MOST_COMMITS)) {
      const pull = await this.awaitPull(commit);
      if (pull) yield { pull, records: await this.records(pull.number, pull.head) };
    }
  }
  /** The pull request behind the newest commit, for the report. By now an earlier empty answer may be out of date. */
  async latestPull(isPatient) {
    const { commit, branch } = this.push;
    const known = await (isPatient ? this.awaitPull : this.lookUp)(commit).catch(() => void 0);
    return known ?? mergedPullOf(this.github, commit, branch);
  }
  /** The records behind the newest commit, as far as GitHub knows them without waiting. */
  async latestRecords() {
    const pull = await this.lookUp(this.push.commit);
    return pull ? this.records(pull.number, pull.head) : [];
  }
  async commitsSince(verified) {
    const { commit, before } = this.push;
    if (verified === commit) return [];
    for (const base of [verified, before]) {
      const comparison = base === void 0 ? void 0 : await this.comparison(base);
      if (comparison) return mainline(comparison, commit);
    }
    return [commit];
  }
};
async function planRecords(github, { number, head }) {
  const records = (await ownComments(github, number, "plan")).flatMap(({ body }) => readRecord(body) ?? []);
  return records.filter((record) => record.pull === number && record.head === head);
}

// src/action/comment.ts
function keysOf({ id, settings }, { units }) {
  const { config, only, app, vars = {} } = settings;
  const step = [config, only?.toSorted(), app];
  const steadyVars = mapValues(vars, (value) => value.replace(/\b[0-9a-f]{40}\b/g, ""));
  const byNames = Object.keys(vars).length > 0 && units.length > 0 ? [[step, units.map(({ name }) => name).sort()]] : [];
  return (id === void 0 ? [[step, steadyVars], ...byNames] : [id]).map((key) => shortHash(key, 16));
}
function recordOf({ number, head }, outcome) {
  const plans = outcome.mode === "plan" ? outcome.units.map(({ plan }) => plan) : [];
  const tools = groupBy(
    plans.flatMap(({ tools: tools2 = {} }) => Object.entries(tools2)),
    ([name]) => name
  );
  return {
    pull: number,
    head,
    config: outcome.config,
    result: resultOf(outcome),
    tools: Object.fromEntries(
      [...tools].map(([name, uses]) => [name, [...new Set(uses.map(([, version]) => version))]])
    ),
    marks: outcome.fingerprints ?? []
  };
}
function runUrl({ GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: run }) {
  return server && run ? `${server}/${repository}/actions/runs/${run}` : void 0;
}
async function put(runtime, github, inputs, outcome, pull) {
  const { mode, config } = outcome;
  const marker = { kind: mode === "offline" ? "plan" : mode, keys: keysOf(inputs, outcome) };
  const header = writeHeader(marker, recordOf(pull, outcome));
  const commit = mode === "apply" ? runtime.env.GITHUB_SHA : pull.head;
  const text = toMarkdown(outcome, {
    budget: COMMENT_BUDGET - Buffer.byteLength(header),
    fullPlanUrl: runUrl(runtime.env),
    footer: [config, commit?.slice(0, 7)].filter(Boolean).join(" at ")
  });
  const result = resultOf(outcome);
  await putComment(github, pull.number, marker, header + text, async (earlier) => {
    if (earlier === void 0 && result === "unchanged") return false;
    if (mode === "apply") {
      return !["unchanged", "superseded"].includes(result) || readRecord(earlier ?? "")?.result !== "applied";
    }
    const now = await readPull(github, pull.number).catch(() => void 0);
    return !now || now.isOpen && now.head === pull.head;
  });
}
async function comment(runtime, github, inputs, outcome, findPull) {
  try {
    const pull = await findPull();
    if (pull) await put(runtime, github, inputs, outcome, pull);
  } catch (error) {
    const redactor = new Redactor();
    redactor.add(inputs.settings.githubToken ?? "");
    const remedies = [
      error instanceof Unreachable && error.remedy,
      isDenied(error) ? "The workflow needs `permissions: pull-requests: write`." : "The job summary has the same text.",
      outcome.mode === "plan" && "Without the comment, these changes count as not reviewed."
    ];
    runtime.annotate({
      severity: "warning",
      message: `Could not comment on the pull request: ${sentenceOf(error, (text) => redactor.text(text))}`,
      remedy: remedies.filter(Boolean).join(" ")
    });
  }
}

// src/action/events.ts
var LOOK_UP_LAG = MINUTE;
var isForeign = (head, env) => head?.full_name?.toLowerCase() !== env.GITHUB_REPOSITORY?.toLowerCase();
var refuseForkContent = (event) => new UserError(
  `flyplan does not run on a fork's content under ${event}, which would hand it your secrets.`,
  "Use the pull_request event: forks are then checked offline."
);
function isOutsider(env, { pull_request: pull }) {
  const isDependabot = [pull?.user?.login, env.GITHUB_ACTOR].includes("dependabot[bot]");
  return isDependabot || pull !== void 0 && isForeign(pull.head.repo, env);
}
function jobFor(env, payload, inputs, lacksTokens, now) {
  const { GITHUB_EVENT_NAME: event = "", GITHUB_SHA: commit } = env;
  const { pull_request: pull, workflow_run: upstream } = payload;
  const fromFork = pull !== void 0 && isForeign(pull.head.repo, env);
  if (event === "pull_request_target" && fromFork || upstream && isForeign(upstream.head_repository, env)) {
    throw refuseForkContent(event);
  }
  if (inputs.mode === "setup") return { mode: "setup" };
  const branch = inputs.branch ?? payload.repository?.default_branch;
  const onBranch = branch !== void 0 && env.GITHUB_REF === `refs/heads/${branch}` && !pull;
  const before = event === "push" && /[^0]/.test(payload.before ?? "") ? payload.before : void 0;
  const base = pull?.base.sha ?? payload.merge_group?.base_sha ?? before ?? commit;
  const mode = inputs.mode === "auto" ? autoMode(event, onBranch) : inputs.mode;
  if (mode === "plan" && lacksTokens) return { mode: "offline", base };
  if (pull && payload.action !== "closed") return { mode, base, pull: { number: pull.number, head: pull.head.sha } };
  if (pull || mode !== "apply" || !branch || !commit) return { mode, base };
  const pushedAt = payload.repository?.pushed_at;
  const pushed = typeof pushedAt === "number" ? Math.min(now, pushedAt * SECOND) : now;
  const lagsUntil = event === "push" && onBranch ? pushed + LOOK_UP_LAG : now;
  return { mode, base, push: { branch, commit, before, lagsUntil }, commit: onBranch ? commit : void 0 };
}
function autoMode(event, onBranch) {
  if (event === "pull_request" || event === "merge_group") return "plan";
  if (event === "push" || event === "workflow_dispatch") return onBranch ? "apply" : "plan";
  if (event === "schedule") return "drift";
  throw new UserError(
    `flyplan does not know what to do on the event "${event}".`,
    "Set `mode` to plan, apply, drift or setup."
  );
}

// src/action/inputs.ts
var MODES = ["auto", "plan", "apply", "drift", "setup"];
function readInputs(input) {
  const text = (name) => input(name) || void 0;
  const warnings = [];
  const pairs = (name) => pairsInLines(input(name), `the \`${name}\` input`, warnings);
  const choice = (name, options) => {
    const chosen = options.find((option) => option === input(name).toLowerCase());
    if (input(name) && !chosen)
      throw new UserError(`The \`${name}\` input is "${input(name)}".`, suggest(input(name), options));
    return chosen;
  };
  return {
    mode: choice("mode", MODES) ?? "auto",
    branch: text("branch")?.replace(/^refs\/heads\//, ""),
    id: text("id"),
    unreviewed: choice("unreviewed", POLICIES) ?? "safe",
    approve: text("approve"),
    warnings,
    settings: {
      config: text("config"),
      only: unitsIn([input("only")]),
      vars: pairs("vars"),
      app: text("app"),
      image: text("image"),
      env: pairs("env"),
      buildArgs: pairs("build-args"),
      buildSecrets: pairs("build-secrets"),
      rebuild: choice("rebuild", ["true", "false"]) === "true",
      flyctlVersion: text("flyctl-version"),
      flyToken: text("fly-token"),
      coolifyUrl: text("coolify-url"),
      coolifyToken: text("coolify-token"),
      githubToken: text("github-token")
    }
  };
}

// src/action/outputs.ts
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

// src/action/matrix.ts
var MOST_JOBS = 256;
function matrixOf(units) {
  const leaders = /* @__PURE__ */ new Map();
  const leaderOf = (name) => {
    const followers = [];
    let leader = name;
    for (let next = leaders.get(leader); next !== void 0 && next !== leader; next = leaders.get(leader)) {
      followers.push(leader);
      leader = next;
    }
    for (const follower of followers) leaders.set(follower, leader);
    return leader;
  };
  for (const { name, needs } of units) for (const need of needs) leaders.set(leaderOf(name), leaderOf(need));
  const families = [
    ...groupBy(
      units.map(({ name }) => name),
      leaderOf
    ).values()
  ];
  const jobs = groupBy(families.entries(), ([index]) => index % MOST_JOBS);
  return [...jobs.values()].map((job) => job.flatMap(([, family]) => family).join());
}

// src/action/outputs.ts
async function setOutputs(runtime, outcome) {
  const { units, mode } = outcome;
  const plan = publicPlan(wholePlan(outcome));
  const byUnit = (key) => JSON.stringify(Object.fromEntries(units.map((unit) => [unit.name, unit[key]])));
  runtime.output("changed", String(mode === "apply" ? units.some(({ changed }) => changed) : hasWork(plan)));
  runtime.output("result", resultOf(outcome));
  runtime.output("urls", byUnit("url"));
  runtime.output("outputs", byUnit("outputs"));
  runtime.output("matrix", JSON.stringify(matrixOf(units)));
  const file = path.join(await mkdtemp(path.join(runtime.env.RUNNER_TEMP || tmpdir(), "flyplan-")), "plan.json");
  await writeFile(file, `${JSON.stringify(plan, null, 2)}
`);
  runtime.output("plan-file", file);
}

// src/action/run.ts
var SUMMARY_BUDGET = 1e6;
async function runAction(runtime, extra = {}) {
  try {
    return await act(runtime, extra);
  } catch (error) {
    await publish(runtime, { mode: "plan", config: "", units: [], diagnostics: diagnosticsOf(error) });
    return false;
  }
}
async function act(runtime, extra) {
  const { env } = runtime;
  const inputs = readInputs((name) => runtime.input(name));
  for (const warning of inputs.warnings) runtime.annotate(warning);
  const { githubToken } = inputs.settings;
  const settings = { ...inputs.settings, ...extra };
  const payload = env.GITHUB_EVENT_PATH ? await readPayload(env.GITHUB_EVENT_PATH) : {};
  const github = githubToken ? connect(runtime, githubToken) : void 0;
  if (payload.issue?.pull_request) {
    const pull = github && await readPull(github, payload.issue.number).catch(() => void 0);
    if (pull?.isFromFork ?? true) throw refuseForkContent(env.GITHUB_EVENT_NAME ?? "");
  }
  const lacksTokens = isOutsider(env, payload) && !await hasTokens(runtime, settings);
  const job = jobFor(env, payload, inputs, lacksTokens, runtime.clock.now());
  if (job.mode === "setup") {
    await (await import("./setup-PUHSXHKD.js")).setUp(runtime, settings);
    return true;
  }
  const baseline = job.base === void 0 ? void 0 : baselineAt(job.base, github);
  const merges = github && job.push && new Merges(github, job.push);
  const approve = inputs.approve ?? payload.inputs?.approve;
  const review = mergeReviewer({
    github,
    merges,
    policy: inputs.unreviewed,
    approved: typeof approve === "string" ? namesIn([approve.toLowerCase()]) : []
  });
  const outcome = await runPipeline(runtime, {
    mode: job.mode,
    settings,
    commit: job.commit,
    baseline,
    isReviewed: true,
    reviewer(candidates, run, preview) {
      if (candidates.some(({ plan }) => plan.changes.length > 0)) runtime.log(planText(preview, false));
      return review(candidates, run, preview);
    }
  });
  const isPublished = await publish(runtime, outcome);
  const looksMerged = /#\d/.test(payload.head_commit?.message ?? "") && resultOf(outcome) !== "unchanged";
  const findPull = () => job.pull ?? (job.commit === void 0 ? void 0 : merges?.latestPull(looksMerged));
  if (github && !runtime.signal.aborted) await comment(runtime, github, inputs, outcome, findPull);
  return isPublished && succeeded(outcome);
}
async function readPayload(file) {
  const payload = parseJson(await readFile(file, "utf8"));
  if (isPlainObject(payload)) return payload;
  throw new UserError(`The event in ${file} is not a JSON object.`, "Check GITHUB_EVENT_PATH.");
}
function baselineAt(commit, github) {
  const filesAt = memoize(
    async (sha, root) => await filesAtCommit(root, sha) ?? (github && filesOnGitHub(github, sha, workingTree(root)))
  );
  return { commit, filesAt };
}
async function publish(runtime, outcome) {
  runtime.log((outcome.mode === "apply" ? resultText : planText)(outcome, false));
  for (const error of errorsOf(outcome)) runtime.annotate(error);
  for (const { name, held, notes = [] } of outcome.units.filter(({ status }) => status === "held")) {
    const remedy = held && `To apply it, run the workflow with approve: ${held.id}.`;
    runtime.annotate({ severity: "error", message: `${name} is held. ${notes.join(" ")}`, remedy });
  }
  for (const { unit, ...warning } of wholePlan(outcome).warnings) {
    runtime.annotate({
      ...warning,
      severity: "warning",
      message: unit && !warning.file ? `${unit}: ${warning.message}` : warning.message
    });
  }
  await runtime.summary(toMarkdown(outcome, { budget: SUMMARY_BUDGET })).catch((error) => {
    runtime.annotate({ severity: "warning", message: `Could not write the job summary: ${messageOf(error)}.` });
  });
  try {
    await setOutputs(runtime, outcome);
    return true;
  } catch (error) {
    for (const fault of diagnosticsOf(error))
      runtime.annotate({ ...fault, message: `The result above stands, but not every output is set. ${fault.message}` });
    return false;
  }
}

export {
  runAction
};
