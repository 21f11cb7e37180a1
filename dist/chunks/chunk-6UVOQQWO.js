import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isDenied,
  leadsTo,
  readPull,
  sentenceOf,
  statusOf,
  unlessMissing
} from "./chunk-IEY7TULR.js";
import {
  approval,
  byRelease,
  concerns,
  costLine,
  diffLines,
  headline,
  howToDispatch,
  isPublicUrl,
  keepSnippets,
  linkItems,
  previewFacts,
  subject,
  tally,
  worstImpact
} from "./chunk-H7HUO7XL.js";
import {
  retry
} from "./chunk-OKL3LW2B.js";
import {
  cell,
  code,
  fence,
  html,
  prose
} from "./chunk-A3G3HYXI.js";
import {
  FINGERPRINT_LENGTH
} from "./chunk-DGHJHT42.js";
import {
  errorsOf,
  resultOf,
  wholePlan
} from "./chunk-JOSCZLYS.js";
import {
  Redactor
} from "./chunk-SK6T7ARW.js";
import {
  Unreachable
} from "./chunk-BCNU7Q5Y.js";
import {
  plural
} from "./chunk-UQM4QJTU.js";
import {
  groupBy,
  isPlainObject,
  mapValues,
  parseJson,
  shortHash
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  UserError,
  formatDiagnostic,
  formatLocation
} from "./chunk-JZP2LIXN.js";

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
  if (outcome.preview) return previewPage(outcome, outcome.preview, page);
  const plan = wholePlan(outcome);
  const worries = concerns(plan.changes);
  const isDangerous = worries.some(({ change }) => change.impact === "destroy" || change.impact === "replace");
  const shownWorries = Math.max(SCREENFUL, worries.filter(({ change }) => change.impact === "destroy").length);
  const isQuiet = ({ status, plan: { changes } }) => (status === "unchanged" || outcome.operation !== void 0) && changes.length === 0;
  const active = outcome.units.filter((unit) => !isQuiet(unit));
  const quiet = outcome.units.length - active.length;
  const offline = "This run has no token, so the config was compared with the base branch and not with what is live.";
  const cost = costLine(outcome);
  const ids = approval(outcome);
  const mayOpen = active.length === 1 && outcome.mode !== "apply";
  const diffsOf = (part) => active.flatMap((unit) => diffBlock(unit, byRelease(unit.plan.changes)[part], mayOpen, page.budget / 2));
  const diffs = diffsOf("own");
  const oldLines = new Set(outcome.oldLines);
  const isOld = (warning) => warning.unit === void 0 && oldLines.has(formatLocation(warning));
  const [oldWarnings, warnings] = [plan.warnings.filter(isOld), plan.warnings.filter((warning) => !isOld(warning))];
  const opening = [...outcome.leads ?? [], headline(outcome)].map(prose).join("\n\n");
  const blocks = [
    {
      priority: PRIORITY.essential,
      items: [`### ${iconOf(outcome, worries.length > 0, isDangerous)} flyplan

${opening}`]
    },
    { priority: PRIORITY.essential, items: outcome.mode === "offline" ? [offline] : [] },
    unitTable(active, quiet),
    liveBlock(outcome),
    {
      priority: PRIORITY.failures,
      items: errorsOf(outcome).map(errorBlock)
    },
    { priority: PRIORITY.essential, items: linkToLog(outcome, page) },
    {
      priority: PRIORITY.essential,
      items: ids ? [
        `To apply exactly what is held, run the workflow with \`approve\` set to ${code(ids)}${howToDispatch(outcome, ids, code)}.`
      ] : []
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
    diffs.length > SCREENFUL ? folded(PRIORITY.diffs, "The changes, one by one", diffs) : { priority: PRIORITY.diffs, items: diffs },
    { priority: PRIORITY.diffs, head: "**Merged earlier, and not yet released**\n", items: diffsOf("unreleased") },
    { priority: PRIORITY.essential, items: cost ? [prose(cost)] : [] },
    warnings.length > 3 ? folded(PRIORITY.warnings, plural(warnings.length, "warning"), warnings.map(noticeItem)) : { priority: PRIORITY.warnings, head: "**Warnings**\n", items: warnings.map(noticeItem) },
    folded(
      PRIORITY.unmanaged,
      `${plural(oldWarnings.length, "warning")} about lines that this change did not touch`,
      oldWarnings.map(noticeItem)
    ),
    folded(PRIORITY.unmanaged, `${plan.unmanaged.length} unmanaged, left alone`, plan.unmanaged.map(noticeItem)),
    { priority: PRIORITY.essential, items: footerOf(outcome, page) }
  ];
  return fit(blocks, page);
}
function previewPage(outcome, preview, page) {
  const { warnings } = wholePlan(outcome);
  const isUp = preview.state === "up";
  const icon = resultOf(outcome) === "failed" ? "\u274C" : { up: "\u{1F517}", gone: "\u{1F9F9}", swept: "\u{1F9F9}" }[preview.state];
  const telling = outcome.units.filter(({ status }) => !isUp || !["applied", "unchanged"].includes(status));
  const blocks = [
    { priority: PRIORITY.essential, items: [`### ${icon} flyplan preview`] },
    { priority: PRIORITY.essential, items: linkItems(outcome) },
    { priority: PRIORITY.essential, items: [prose([headline(outcome), ...previewFacts(preview)].join(" "))] },
    { priority: PRIORITY.failures, items: errorsOf(outcome).map(errorBlock) },
    { priority: PRIORITY.essential, items: linkToLog(outcome, page) },
    {
      priority: PRIORITY.notes,
      items: telling.flatMap(({ name, notes = [] }) => notes.map((note) => noteItem(name, note)))
    },
    { priority: PRIORITY.warnings, head: "**Warnings**\n", items: warnings.map(noticeItem) }
  ];
  return fit(blocks, page);
}
function liveBlock({ units, operation }) {
  const deployed = units.filter(
    ({ status, url, image }) => status === "applied" && operation !== "build" && (url ?? image)
  );
  const items = deployed.map(({ name, url, image }) => {
    const where = url && ` is at ${isPublicUrl(url) ? encodeURI(url) : code(url)}`;
    const what = image && ` runs ${code(image.replace(/(?<=:[^/]+)@sha256:\w+$/, ""))}`;
    return `- ${code(name)}${[where, what].filter(Boolean).join(", and")}`;
  });
  return items.length > SCREENFUL ? folded(PRIORITY.table, "Where they are, and what they run", items) : { priority: PRIORITY.table, items };
}
function footerOf({ mode }, { footer, fullPlanUrl }) {
  const link = fullPlanUrl && mode === "apply" ? ` \xB7 [The run](${encodeURI(fullPlanUrl)})` : "";
  return footer ? [`<sub>${html(footer)}${link}</sub>`] : [];
}
function linkToLog(outcome, { fullPlanUrl }) {
  if (!fullPlanUrl || outcome.mode !== "apply" || resultOf(outcome) !== "failed") return [];
  return [`[The run's log](${encodeURI(fullPlanUrl)}) has more.`];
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
  if (active.length < 2)
    return {
      priority: PRIORITY.table,
      items: active.length > 0 && quiet > 0 ? [`${plural(quiet, "other")} unchanged.`] : []
    };
  const weight = ({ status, plan }) => ["failed", "held"].includes(status) ? 0 : ["destroy", "replace", "restart", "none"].indexOf(worstImpact(plan.changes)) + 1;
  const row = ({ name, status, plan: { changes, unknown } }) => {
    const what = [tally(changes, status === "applied"), unknown.length > 0 && `${unknown.length} unknown`].filter(Boolean).join(", ");
    const impact = changes.length > 0 ? IMPACTS[worstImpact(changes)] : "";
    return `| ${cell(code(name))} | ${what} | ${impact} | ${["failed", "held"].includes(status) ? `**${status}**` : status} |`;
  };
  const table = "| Name | Changes | Impact | Status |\n| --- | --- | --- | --- |";
  const rest = quiet > 0 ? `
${plural(quiet, "other")} unchanged.` : "";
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
  const whose = change.unreleased ? ", from an earlier merge" : "";
  return `- **${label}:** ${code(subject(change))} in ${code(change.unit)}${whose}. ${prose(detail)}`.trimEnd();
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
function diffBlock({ name, plan: { facts }, status }, changes, mayOpen, most) {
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

// src/github/marker.ts
var markerLine = (format, { kind, keys }) => `<!-- flyplan:${format}:${kind}:${keys.join(":")} -->`;
function readMarker(body) {
  const [, format, kind, keys] = /^<!-- flyplan:(\d+):(\w+):([\w:]+) -->/.exec(body) ?? [];
  return kind && keys ? { kind, keys: keys.split(":"), format: Number(format) } : void 0;
}

// src/github/comments.ts
var COMMENT_BUDGET = 65e3;
async function ownComments({ octokit, repo, login }, pull) {
  const all = await octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: pull, per_page: 100 });
  const marked = all.flatMap(({ id, body = "", user }) => {
    const marker = readMarker(body);
    return marker ? [{ id, body, kind: marker.kind, keys: marker.keys, author: user?.login }] : [];
  });
  const own = marked.length > 0 ? await login() : void 0;
  return marked.filter(({ author }) => author === own);
}
async function putComment(github, pull, { kind, keys }, compose) {
  const { octokit, repo, services } = github;
  let isEdit = false;
  const attempt = async () => {
    const own = (await ownComments(github, pull)).filter((comment2) => comment2.kind === kind);
    const [earlier] = keys.flatMap((key) => own.filter((comment2) => comment2.keys.includes(key)));
    const body = await compose(earlier?.body);
    if (body === void 0 || body === earlier?.body) return;
    isEdit = earlier !== void 0;
    if (earlier) await octokit.rest.issues.updateComment({ ...repo, comment_id: earlier.id, body });
    else await octokit.rest.issues.createComment({ ...repo, issue_number: pull, body });
  };
  const when = (error) => (statusOf(error) ?? 0) >= 500 || isEdit && statusOf(error) === 404;
  await retry(services, attempt, { timeoutMs: 15 * SECOND, firstDelayMs: SECOND, maxDelayMs: 4 * SECOND, when });
}

// src/review/record.ts
var FORMAT = 2;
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
  if (format < 1 || !isPlainObject(data) || typeof data.marks !== "string" || !isPlainObject(data.tools))
    return void 0;
  return {
    format,
    applied: isPlainObject(data.applied) ? mapValues(data.applied, String) : void 0,
    pushedAt: typeof data.pushedAt === "number" ? data.pushedAt : void 0,
    pull: Number(data.pull),
    head: String(data.head),
    config: String(data.config),
    result: String(data.result),
    tools: Object.fromEntries(Object.entries(data.tools).map(([name, all]) => [name, [all].flat().map(String)])),
    marks: data.marks.match(new RegExp(`.{${FINGERPRINT_LENGTH}}`, "g")) ?? []
  };
}

// src/action/comment.ts
function keysOf({ id, settings, tags }, units) {
  const { config, only, app, vars = {} } = settings;
  const step = [config, only?.toSorted(), app, ...tags ? [tags.patterns] : []];
  const steadyVars = mapValues(vars, (value) => value.replace(/\b[0-9a-f]{40}\b/g, ""));
  const byNames = Object.keys(vars).length > 0 && units.length > 0 ? [[step, units.map(({ name }) => name).sort()]] : [];
  return (id === void 0 ? [[step, steadyVars], ...byNames] : [id]).map((key) => shortHash(key, 16));
}
var stepOf = (inputs) => ({
  id: inputs.id,
  commentKey: keysOf({ ...inputs, tags: void 0 }, [])[0] ?? ""
});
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
async function put(runtime, github, posting, pull) {
  const { inputs, outcome, commit = pull.head } = posting;
  const { mode, config, units } = outcome;
  const marker = { kind: mode === "offline" ? "plan" : mode, keys: keysOf(inputs, units) };
  await putComment(github, pull.number, marker, async (earlier) => {
    if (!await isDue(github, posting, pull, earlier)) return void 0;
    const applied = posting.applied && { ...readRecord(earlier ?? "")?.applied, ...posting.applied };
    const header = writeHeader(marker, { ...recordOf(pull, outcome), applied });
    const page = {
      budget: COMMENT_BUDGET - Buffer.byteLength(header),
      fullPlanUrl: runUrl(runtime.env),
      footer: [config, commit.slice(0, 7)].filter(Boolean).join(" at ")
    };
    return header + toMarkdown(outcome, page);
  });
}
async function isDue(github, { outcome, isQuiet }, pull, earlier) {
  const result = resultOf(outcome);
  if (earlier === void 0 && (result === "unchanged" || isQuiet)) return false;
  if (outcome.mode === "apply") {
    return !["unchanged", "superseded"].includes(result) || readRecord(earlier ?? "")?.result !== "applied";
  }
  const now = await readPull(github, pull.number).catch(() => void 0);
  return !now || now.isOpen && now.head === pull.head;
}
async function comment(runtime, github, posting, findPulls) {
  const { inputs, outcome } = posting;
  await warnIfItFails(runtime, inputs, outcome.mode === "plan", async () => {
    await postEach(runtime, await findPulls(), (pull) => put(runtime, github, posting, pull));
  });
}
async function postEach({ clock, signal }, items, post) {
  for (const [index, item] of items.entries()) {
    if (index > 0) await clock.sleep(SECOND, signal);
    await post(item);
  }
}
async function warnIfItFails(runtime, inputs, isReview, post) {
  try {
    await post();
  } catch (error) {
    const redactor = new Redactor();
    redactor.add(inputs.settings.githubToken ?? "");
    const remedies = [
      error instanceof Unreachable && error.remedy,
      isDenied(error) ? "The workflow needs `permissions: pull-requests: write`." : "The job summary has the same text.",
      isReview && "Without the comment, these changes count as not reviewed."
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
function triggerOf(env, payload) {
  const { GITHUB_EVENT_NAME: event = "", GITHUB_REF: ref = "" } = env;
  const { workflow_run: upstream, pull_request: pull } = payload;
  const run = { event, payload, commit: env.GITHUB_SHA, isRerun: Number(env.GITHUB_RUN_ATTEMPT) > 1 };
  if (upstream) return { ...run, commit: upstream.head_sha, branch: upstream.head_branch ?? void 0 };
  if (pull) return { ...run, branch: pull.base.ref };
  return { ...run, branch: /^refs\/heads\/(.+)/.exec(ref)?.[1], tag: /^refs\/tags\/(.+)/.exec(ref)?.[1] };
}
var commitBefore = ({ event, payload: { before = "" } }) => event === "push" && /[^0]/.test(before) ? before : void 0;
function lagsUntil({ event, payload }, now) {
  const pushedAt = payload.repository?.pushed_at;
  const pushed = typeof pushedAt === "number" ? pushedAt * SECOND : Date.parse(pushedAt ?? "");
  if (Number.isNaN(pushed)) return event === "push" ? now + LOOK_UP_LAG : now;
  return Math.min(now, pushed) + LOOK_UP_LAG;
}
var isForeign = (head, env) => head?.full_name?.toLowerCase() !== env.GITHUB_REPOSITORY?.toLowerCase();
var refuseForkContent = (event) => new UserError(
  `flyplan does not run on a fork's content under ${event}, which would hand it your secrets.`,
  "Use the pull_request event: forks are then checked offline."
);
function isPrivilegedFork(env, { pull_request: pull, workflow_run: upstream }) {
  if (upstream) return isForeign(upstream.head_repository, env);
  return env.GITHUB_EVENT_NAME === "pull_request_target" && pull !== void 0 && isForeign(pull.head.repo, env);
}
function isOutsider(env, { pull_request: pull }) {
  const isDependabot = [pull?.user?.login, env.GITHUB_ACTOR].includes("dependabot[bot]");
  return isDependabot || pull !== void 0 && isForeign(pull.head.repo, env);
}

// src/github/compare.ts
var MOST_FILES = 300;
var graphOf = (commits) => new Map(commits.map(({ sha, parents }) => [sha, parents.map((parent) => parent.sha)]));
async function compare({ octokit, repo }, range) {
  try {
    const { data } = await octokit.rest.repos.compareCommitsWithBasehead({ ...repo, basehead: range });
    const commits = data.commits ?? [];
    const files = data.files ?? commits.flatMap((commit) => commit.files ?? []);
    return {
      count: data.total_commits,
      behind: data.behind_by,
      commits: graphOf(commits.toReversed()),
      files: files.length < MOST_FILES ? files.flatMap(({ filename, previous_filename }) => [filename, previous_filename ?? filename]) : void 0
    };
  } catch (error) {
    return unlessMissing(error);
  }
}
async function ancestry({ octokit, repo }, commit, most) {
  const listed = [];
  const pages = octokit.paginate.iterator(octokit.rest.repos.listCommits, { ...repo, sha: commit, per_page: 100 });
  for await (const { data } of pages) if (listed.push(...data) >= most) break;
  return graphOf(listed);
}
async function recentTags({ octokit, repo }) {
  const reply = await octokit.rest.repos.listTags({ ...repo, per_page: 100 }).catch(unlessMissing);
  return reply?.data.map(({ name, commit }) => ({ name, commit: commit.sha })) ?? [];
}
async function firstTagged(github, commits, matches) {
  const tagged = new Set((await recentTags(github)).filter(({ name }) => matches(name)).map(({ commit }) => commit));
  return commits.find((commit) => tagged.has(commit));
}

// src/action/auto-mode.ts
var APPLY = { mode: "apply" };
var onlyPlans = (why) => ({ mode: "plan", why });
var describeTags = ({ patterns }) => `\`tags\` (${patterns.map((pattern) => `\`${pattern}\``).join(", ")})`;
function autoMode(trigger, { tags }, deployed) {
  const { event, payload } = trigger;
  if (event === "pull_request") return { mode: "plan" };
  if (event === "merge_group") return onlyPlans("A merge queue may still drop this commit.");
  if (event === "schedule") return { mode: "drift" };
  if (event === "push" && payload.deleted) return onlyPlans("The ref was deleted.");
  if (event === "push" || event === "workflow_dispatch") return forRef(trigger, tags, deployed);
  if (event === "release" && tags) {
    const isPublished = payload.action === "published" || payload.action === "released";
    return isPublished ? forRef(trigger, tags, deployed) : onlyPlans("Only a release that is published deploys.");
  }
  if (event === "workflow_run") {
    const { conclusion, event: cause } = payload.workflow_run ?? {};
    if (conclusion !== "success") return onlyPlans("The workflow before it has not passed.");
    if (cause !== "push")
      return onlyPlans("The workflow before it was not started by a push. `mode: apply` deploys all the same.");
    return forRef(trigger, tags, deployed);
  }
  const orTags = event === "release" ? " To deploy releases, set `tags`, as in `tags: v*`." : "";
  throw new UserError(
    `flyplan does not know what to do on the event "${event}".`,
    `Set \`mode\` to plan, apply, drift or setup.${orTags}`
  );
}
function forRef({ event, branch, tag }, tags, deployed) {
  if (tags) {
    if (tag !== void 0 && tags.matches(tag)) return APPLY;
    const how = event === "workflow_dispatch" ? " Dispatch it on one, with `--ref TAG`." : "";
    return onlyPlans(`It deploys on a tag that matches ${describeTags(tags)}.${how}`);
  }
  if (tag !== void 0)
    return onlyPlans(
      `It deploys the branch \`${deployed}\`. To deploy tags such as \`${tag}\`, set the \`tags\` input.`
    );
  if (branch !== void 0 && branch === deployed) return APPLY;
  return onlyPlans(`It deploys the branch \`${deployed}\`. To deploy \`${branch}\`, name it in the \`branch\` input.`);
}

// src/action/last-release.ts
var MOST_COMMITS = 300;
async function lastRelease({ github, inputs: { tags } }, commit) {
  if (!github || !tags || commit === void 0) return void 0;
  const find = async () => {
    const released = await firstTagged(github, [...(await ancestry(github, commit, MOST_COMMITS)).keys()], tags.matches);
    if (released === void 0) return void 0;
    return { commit: released, filesSince: (await compare(github, `${released}...${commit}`))?.files };
  };
  return find().catch(() => void 0);
}

// src/action/situation.ts
var deployedBranch = ({ inputs, trigger }) => inputs.branch ?? trigger.payload.repository?.default_branch;

// src/action/open-pull.ts
async function openPullJob(situation, pull, mode) {
  const { checkout, inputs, github } = situation;
  if (mode !== "drift") await requireCheckedOut(situation, pull);
  const head = pull.head.sha;
  const base = (checkout?.parents[1] === head ? checkout.parents[0] : void 0) ?? pull.base.sha;
  const job = { mode, base, pull: { number: pull.number, head } };
  if (mode === "drift") return { ...job, purpose: "review" };
  if (mode === "apply")
    return {
      ...job,
      purpose: "ad-hoc",
      isUnmerged: true,
      lead: `This run is a deploy of this pull request at \`${head.slice(0, 7)}\`, before it is merged.`
    };
  const plan = { ...job, purpose: "review", ...await whatMergingDoes(situation, pull) };
  if (mode === "offline") return { ...plan, pull: void 0 };
  if (!inputs.tags || plan.isQuiet) return plan;
  const own = await (github && compare(github, `${base}...${head}`))?.catch(() => void 0);
  return { ...plan, awaitsRelease: { ownFiles: own?.files, lastRelease: await lastRelease(situation, base) } };
}
async function whatMergingDoes(situation, pull) {
  const { inputs, github } = situation;
  const into = pull.base.ref;
  const deployed = deployedBranch(situation) ?? into;
  const isUnsaid = inputs.mode === "plan" && inputs.branch === void 0 && !inputs.tags;
  if (isUnsaid) {
    const lead2 = `This step only plans, since \`mode\` is \`plan\`. It shows a deploy of \`${into}\` with this pull request merged.`;
    return { lead: lead2, isHypothetical: into !== deployed };
  }
  if (into === deployed) {
    if (!inputs.tags) return { lead: `Merging this pull request into \`${into}\` deploys it.` };
    return {
      lead: `Merging this pull request deploys nothing yet. It goes out with the next tag that matches ${describeTags(inputs.tags)}.`
    };
  }
  const isStacked = pull.stack?.base?.ref === deployed || await (github && leadsTo(github, into, deployed))?.catch(() => true);
  const lead = isStacked ? `This pull request goes into \`${into}\`, on the way to \`${deployed}\`. This step deploys nothing until it is there.` : `Merging this pull request deploys nothing here: it goes into \`${into}\`, and this step's \`branch\` is \`${deployed}\`.`;
  return { lead, isHypothetical: true, isQuiet: !isStacked };
}
async function requireCheckedOut({ trigger, checkout, github }, { head, base }) {
  if (!checkout || checkout.commit === head.sha || checkout.parents.includes(head.sha)) return;
  const isEventsCommit = checkout.commit === trigger.commit;
  if (isEventsCommit && trigger.event !== "pull_request_target") return;
  if (!isEventsCommit && checkout.commit !== base.sha) {
    const missing = await (github && compare(github, `${checkout.commit}...${head.sha}`))?.catch(() => void 0);
    if (!missing?.count) return;
  }
  throw new UserError(
    `The pull request is not what was checked out: ${checkout.commit.slice(0, 7)} lacks its commit ${head.sha.slice(0, 7)}.`,
    "Use the pull_request event, or give actions/checkout the line `ref: refs/pull/${{ github.event.number }}/merge`."
  );
}

export {
  toMarkdown,
  COMMENT_BUDGET,
  ownComments,
  putComment,
  compare,
  ancestry,
  recentTags,
  firstTagged,
  writeHeader,
  readRecord,
  stepOf,
  runUrl,
  comment,
  postEach,
  warnIfItFails,
  triggerOf,
  commitBefore,
  lagsUntil,
  refuseForkContent,
  isPrivilegedFork,
  isOutsider,
  autoMode,
  lastRelease,
  deployedBranch,
  openPullJob,
  requireCheckedOut
};
