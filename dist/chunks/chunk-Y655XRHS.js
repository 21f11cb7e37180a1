import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ancestry,
  autoMode,
  comment,
  commitBefore,
  compare,
  deployedBranch,
  firstTagged,
  isOutsider,
  isPrivilegedFork,
  lagsUntil,
  lastRelease,
  openPullJob,
  ownComments,
  readRecord,
  recentTags,
  refuseForkContent,
  stepOf,
  toMarkdown,
  triggerOf
} from "./chunk-6UVOQQWO.js";
import {
  connect,
  isDenied,
  mergedPullOf,
  readPull,
  sentenceOf,
  statusOf
} from "./chunk-IEY7TULR.js";
import {
  planText,
  resultText
} from "./chunk-O7E4EGO2.js";
import {
  endsRollback,
  howToDispatch,
  isPublicUrl
} from "./chunk-H7HUO7XL.js";
import {
  refMatcher
} from "./chunk-PMA6AZRC.js";
import {
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  itemsIn,
  namesIn,
  pairsInLines,
  secretNamesIn,
  unitsIn,
  urlsIn,
  versionIn
} from "./chunk-HK6F525T.js";
import {
  filesAtCommit
} from "./chunk-TT6ZYFE2.js";
import {
  ANY_PULL_REQUEST,
  POLICIES,
  approvalId,
  approveAll,
  classifyChanges,
  entriesBefore,
  isSpentEntry,
  leftAlone,
  rollbackShown,
  runPipeline,
  unitFingerprint,
  withVarNames
} from "./chunk-DGHJHT42.js";
import {
  findProject,
  readProject,
  selectUnits
} from "./chunk-WGFDY2VJ.js";
import {
  isTouchedBy
} from "./chunk-UPPEYCJR.js";
import {
  errorsOf,
  resultOf,
  succeeded,
  wholePlan
} from "./chunk-JOSCZLYS.js";
import {
  hasWork,
  publicPlan,
  settingAside
} from "./chunk-IV5P3R2S.js";
import {
  DEFAULT_TARGET,
  TARGETS,
  targetOf
} from "./chunk-RO6LP4W6.js";
import {
  memoize,
  once
} from "./chunk-K4HP7OWG.js";
import {
  listOf,
  shellWord,
  suggest
} from "./chunk-UQM4QJTU.js";
import {
  workingTree
} from "./chunk-OIWCK5EO.js";
import {
  groupBy,
  isPlainObject,
  parseJson,
  shortHash
} from "./chunk-WE6I5H4S.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  UserError,
  diagnosticsOf,
  formatLocation,
  messageOf
} from "./chunk-JZP2LIXN.js";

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
    return !DEFAULT_TARGET.credential || isGiven(DEFAULT_TARGET.credential);
  }
}

// src/review/merges.ts
var MOST_COMMITS = 100;
var Merges = class {
  constructor(github, deploy) {
    this.github = github;
    this.deploy = deploy;
  }
  github;
  deploy;
  /** Answers are kept, so a branch is compared as it first stood. */
  compare = memoize((base, head) => compare(this.github, `${base}...${head}`));
  /** Whether a walk has had to go on from the deployed commit with no commit to end at. */
  hasLookedBack = false;
  ancestry = once(() => {
    this.hasLookedBack = true;
    return ancestry(this.github, this.deploy.commit, 3 * MOST_COMMITS);
  });
  comments = memoize((pull) => ownComments(this.github, pull));
  lookUp = memoize(async (commit) => {
    const mayLag = this.github.services.clock.now() < this.deploy.lagsUntil;
    return { pull: await mergedPullOf(this.github, commit, this.deploy.bases), mayLag };
  });
  /** Asks again while an empty answer may only be late. */
  awaitPull = memoize(async (commit) => {
    const { pull, mayLag } = await this.lookUp(commit);
    if (pull || !mayLag) return pull;
    const { services } = this.github;
    const timeoutMs = this.deploy.lagsUntil - services.clock.now();
    const askAgain = () => mergedPullOf(this.github, commit, this.deploy.bases);
    return pollUntil(services, askAgain, { timeoutMs, firstDelayMs: 2 * SECOND, maxDelayMs: 15 * SECOND });
  });
  /** The pull requests merged up to the deployed commit, newest first. */
  async *back(walk) {
    const { commit } = this.deploy;
    if (walk.since === commit) return;
    const range = walk.since === void 0 ? void 0 : await this.compare(walk.since, commit);
    if (range?.count === 0) return;
    yield* this.through(commit, () => range ? Promise.resolve(range.commits) : this.ancestry(), walk, range?.count);
  }
  /** The pull requests merged after the deployed commit, newest first. */
  async *later() {
    const { commits } = await this.compare(this.deploy.commit, this.deploy.branch) ?? {};
    const parents = new Set([...commits?.values() ?? []].flat());
    const tip = [...commits?.keys() ?? []].find((commit) => !parents.has(commit));
    if (commits && tip) yield* this.through(tip, () => Promise.resolve(commits), {});
  }
  /** The nearest earlier commit with a tag that deploys. */
  async previousTag() {
    const { commit, isDeployedTag = () => true } = this.deploy;
    const earlier = [...(await this.ancestry()).keys()].filter((each) => each !== commit);
    return firstTagged(this.github, earlier, isDeployedTag);
  }
  /** The pull request behind the deployed commit. By now an earlier empty answer may be out of date. */
  async latestPull(isPatient) {
    const { commit, bases } = this.deploy;
    const known = await this.pullOf(commit, isPatient).catch(() => void 0);
    return known ?? mergedPullOf(this.github, commit, bases);
  }
  /** The plans behind the deployed commit, as far as GitHub knows them without waiting. */
  async latestPlans() {
    const pull = await this.pullOf(this.deploy.commit, false);
    return pull ? (await this.read(pull, this.deploy.commit)).plans : [];
  }
  async pullOf(commit, isPatient = false) {
    return isPatient ? this.awaitPull(commit) : (await this.lookUp(commit)).pull;
  }
  /** `size` is how many commits a range has, of which the graph may hold only the newest. */
  async *through(tip, graphOf, walk, size) {
    const due = /* @__PURE__ */ new Set([tip]);
    const passed = /* @__PURE__ */ new Set();
    const pulls = /* @__PURE__ */ new Set();
    let commit = tip;
    for (let visits = 0; commit !== void 0; visits++) {
      if (visits === MOST_COMMITS) return walk.onBound?.();
      passed.add(commit);
      const pull = await this.pullOf(commit, walk.isPatient);
      const merge = pull && !pulls.has(pull.number) ? await this.read(pull, commit) : void 0;
      const isEnd = merge !== void 0 && walk.endsAt?.(merge) === true;
      if (merge) pulls.add(merge.pull.number);
      if (merge && !isEnd) yield merge;
      if (isEnd && visits === 0) return;
      const graph2 = await graphOf();
      if (pull && visits === 0 && size !== void 0 && await this.isAllOnePull(graph2, tip, pull)) return;
      const parents = graph2.get(commit) ?? [];
      if (isEnd) for (const each of ancestorsIn(graph2, commit)) passed.add(each);
      else for (const parent of pull ? parents.slice(0, 1) : parents) due.add(parent);
      commit = [...graph2.keys()].find((each) => due.has(each) && !passed.has(each));
    }
    const graph = await graphOf();
    const isCutShort = size === void 0 ? [...due].some((each) => !graph.has(each) && !passed.has(each)) : size > graph.size;
    if (isCutShort) walk.onBound?.();
  }
  /** A rebase puts each of its commits on the branch, and asking about every one would tell nothing more. */
  async isAllOnePull(range, tip, { number }) {
    let oldest = tip;
    for (let parent = range.get(tip)?.[0]; parent && range.has(parent); parent = range.get(parent)?.[0]) oldest = parent;
    return (await this.pullOf(oldest))?.number === number;
  }
  async read(pull, commit) {
    const records = (await this.comments(pull.number)).flatMap(({ body, kind, keys }) => {
      const record = readRecord(body);
      return record?.pull === pull.number ? [{ ...record, kind, keys }] : [];
    });
    const plans = records.filter(({ kind }) => kind === "plan");
    return {
      pull,
      commit,
      plans: plans.filter(({ head }) => head === pull.head),
      hasOlderPlan: plans.some(({ head }) => head !== pull.head),
      reports: records.filter(({ kind }) => kind === "apply")
    };
  }
};
function ancestorsIn(graph, commit) {
  const found = /* @__PURE__ */ new Set([commit]);
  for (const each of found) for (const parent of graph.get(each) ?? []) found.add(parent);
  return found;
}

// src/review/reports.ts
var MOST_REPORTS = 20;
function reportKey({ spec, hasGlobalName, place }, config, step) {
  return shortHash([hasGlobalName || config, spec.kind, spec.name, place, step.id], 10);
}
function appliedAt({ reports, commit }, key, step) {
  const named = reports.flatMap(({ applied }) => applied?.[key] ?? []);
  const isInFormat1 = reports.some(
    ({ format, result, keys }) => format === 1 && result === "applied" && keys.includes(step.commentKey)
  );
  return named.at(-1) ?? (isInFormat1 ? commit : void 0);
}
function appliedUnits(outcome, candidates, commit, step) {
  const done = outcome.units.filter(({ status, plan }) => ["applied", "unchanged"].includes(status) && !plan.isPartial);
  const names = new Set(done.map(({ name }) => name));
  const unrecorded = candidates.filter(({ spec, plan }) => names.has(spec.name) && plan.history?.verified === void 0);
  return Object.fromEntries(unrecorded.map((candidate) => [reportKey(candidate, outcome.config, step), commit]));
}
async function pullsOwedReport(merges, outcome, candidates, step) {
  const active = outcome.units.filter(({ status }) => !["unchanged", "superseded"].includes(status));
  const owed = /* @__PURE__ */ new Map();
  for (const candidate of candidates.filter(({ spec }) => active.some(({ name }) => name === spec.name))) {
    const key = reportKey(candidate, outcome.config, step);
    const verified = candidate.plan.history?.verified;
    const since = verified ?? startOfPush(merges);
    const endsAt = (merge) => verified === void 0 && appliedAt(merge, key, step) !== void 0;
    for await (const { pull, plans } of merges.back({ since, endsAt })) {
      const ours = plans.filter((plan) => isRecordOf(candidate, outcome.config, plan));
      if (ours.some((plan) => changesUnit(plan, candidate.spec.name))) owed.set(pull.number, pull);
    }
  }
  return [...owed.values()].slice(0, MOST_REPORTS);
}
function startOfPush({ deploy, hasLookedBack }) {
  if (hasLookedBack || !deploy.followsBranch || deploy.isDispatch) return void 0;
  return deploy.before ?? deploy.commit;
}
var changesUnit = ({ format, marks }, unit) => format === 1 ? marks.length > 0 : marks.includes(unitFingerprint(unit));
var isRecordOf = ({ hasGlobalName }, config, record) => hasGlobalName || record.config === config;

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

// src/action/baseline.ts
function baselineAt(commit, github, merges, pull) {
  const filesAt = memoize(
    async (sha, root) => await filesAtCommit(root, sha) ?? (github && filesOnGitHub(github, sha, workingTree(root)))
  );
  const changedFiles = async () => github && pull && (await compare(github, `${commit}...${pull.head}`).catch(() => void 0))?.files;
  if (merges?.deploy.tag === void 0) return { commit, filesAt, changedFiles };
  return { commit: async () => await merges.previousTag().catch(() => void 0) ?? commit, filesAt };
}

// src/github/tag-filter.ts
function tagFilter(patterns) {
  const names = patterns.map((pattern) => pattern.replace(/^(!?)refs\/tags\//, "$1"));
  const matches = refMatcher(names, "the `tags` input");
  if (patterns.every((pattern) => pattern.startsWith("!")))
    throw new UserError(
      "The `tags` input has no pattern that a tag could match.",
      "Add one such as v*, or remove the input."
    );
  return matches;
}

// src/action/inputs.ts
var MODES = ["auto", "plan", "apply", "drift", "setup", "build", "rollback", "run", "preview"];
function readInputs(input, env) {
  const text = (name) => input(name) || void 0;
  const warnings = [];
  const pairs = (name) => pairsInLines(input(name), `the \`${name}\` input`, warnings);
  const choice = (name, options) => {
    const chosen = options.find((option) => option === input(name).toLowerCase());
    if (input(name) && !chosen)
      throw new UserError(`The \`${name}\` input is "${input(name)}".`, suggest(input(name), options));
    return chosen;
  };
  const mode = choice("mode", MODES) ?? "auto";
  for (const [name, owner] of [
    ["to", "rollback"],
    ["command", "run"]
  ]) {
    if (input(name) && mode !== owner)
      throw new UserError(
        `The \`${name}\` input is for \`mode: ${owner}\`, and the mode is ${mode}.`,
        "Nothing was done. Set the mode, or remove the input."
      );
  }
  if (mode === "run" && !input("command")) throw new UserError("`mode: run` has no `command`.", "Give it one.");
  if (mode === "rollback" && input("image"))
    throw new UserError(
      "A rollback goes to a release, and not to an `image`.",
      "Use `to`, or deploy the image with `mode: apply`."
    );
  if (mode === "run" && input("image"))
    throw new UserError(
      "`mode: run` uses the live image, and not an `image`.",
      "To run a new image's migrations, use fly.toml's `release_command`."
    );
  if (mode === "run" && input("secrets"))
    warnings.push({
      severity: "warning",
      message: "`mode: run` sets no `secrets`: the command gets the app's live ones."
    });
  const logs = choice("logs", ["true", "false"]);
  return {
    mode,
    logs: logs === void 0 ? void 0 : logs === "true",
    branch: text("branch")?.replace(/^refs\/heads\//, ""),
    tags: tagsIn(input("tags")),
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
      imageFrom: text("image-from"),
      rollbackTo: versionIn(text("to"), "The `to` input"),
      command: text("command"),
      env: pairs("env"),
      secrets: secretsIn(input("secrets"), env),
      context: text("context"),
      dockerfile: text("dockerfile"),
      verify: urlsIn([input("verify")]),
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
function tagsIn(text) {
  if (text === "") return void 0;
  const patterns = itemsIn(text);
  return { patterns, matches: tagFilter(patterns) };
}
function secretsIn(text, env) {
  const names = secretNamesIn(text.split(/\r\n?|\n/), "Line", "the `secrets` input");
  const mayBeValue = (name) => env[name] === void 0 && /[a-z]|^[A-Z0-9]{16,}$/.test(name);
  const index = names.findIndex(mayBeValue);
  if (index < 0) return names;
  throw new UserError(
    `Entry ${index + 1} of the \`secrets\` input looks like a value, and the step has no variable of that name.`,
    "Give the name here, and the value under the step's `env`. In a step that only plans, the value may be empty."
  );
}

// src/action/job.ts
async function jobFor(given) {
  const situation = { ...given, trigger: await withUpstreamTag(given) };
  const { env, trigger, inputs, lacksTokens } = situation;
  const { pull_request: pull, merge_group: queue, action } = trigger.payload;
  const decision = decide(situation);
  const mode = decision.mode === "plan" && lacksTokens ? "offline" : decision.mode;
  if (pull && action !== "closed") return openPullJob(situation, pull, mode);
  const base = pull?.base.sha ?? queue?.base_sha ?? commitBefore(trigger) ?? env.GITHUB_SHA;
  if (decision.mode === "plan") {
    const why = decision.why ?? "The pull request is closed.";
    return {
      mode,
      purpose: "review",
      base,
      isHypothetical: true,
      lead: `This run only plans, and deploys nothing. ${why}`
    };
  }
  if (mode === "drift") {
    const lead = "This run only looks for drift, and deploys nothing.";
    return {
      mode,
      purpose: "review",
      base,
      lead,
      awaitsRelease: inputs.tags && { lastRelease: await lastRelease(situation, base) }
    };
  }
  if (isUnmergedCode(situation))
    return {
      mode,
      purpose: "ad-hoc",
      base,
      isUnmerged: true,
      lead: "This run is a deploy of a pull request that is not merged."
    };
  const deploy = await deployOf(situation);
  if (!deploy) return { mode, purpose: "ad-hoc", base };
  return {
    mode,
    purpose: deploy.isDispatch ? "manual-deploy" : "automatic-deploy",
    lead: `This run is a deploy of ${describe(deploy)}.`,
    base: pull?.base.sha ?? deploy.before ?? situation.checkout?.parents[0] ?? deploy.commit,
    deploy
  };
}
function isUnmergedCode({ trigger: { payload, commit }, checkout }) {
  const { pull_request: pull, issue, workflow_run: upstream } = payload;
  if (pull) return !pull.merged_at;
  const checkedOut = checkout?.commit ?? commit;
  if (upstream) return upstream.event.startsWith("pull_request") && checkedOut === commit;
  return issue?.pull_request !== void 0 && !issue.pull_request.merged_at && checkedOut !== commit;
}
function decide(situation) {
  const { trigger, inputs } = situation;
  if (inputs.mode === "apply" || inputs.mode === "drift") return { mode: inputs.mode };
  if (inputs.mode === "plan") return { mode: "plan", why: "To deploy, set `mode` to `auto` or `apply`." };
  return autoMode(trigger, inputs, deployedBranch(situation));
}
async function withUpstreamTag(situation) {
  const { trigger, github } = situation;
  const { event, branch: name, commit } = trigger;
  if (event !== "workflow_run" || name === void 0 || !github || name === deployedBranch(situation)) return trigger;
  const isTag = commit !== void 0 && (await compare(github, `refs/tags/${name}...${commit}`))?.count === 0;
  return isTag ? { ...trigger, branch: void 0, tag: name } : trigger;
}
function describe({ commit, branch, tag, followsBranch }) {
  const at = `\`${commit.slice(0, 7)}\``;
  if (tag !== void 0) return `the tag \`${tag}\` at ${at}`;
  return followsBranch ? `\`${branch}\` at ${at}` : `the commit ${at}`;
}
async function deployOf(situation) {
  const { trigger, inputs, now } = situation;
  const commit = await checkedOutCommit(situation);
  const deployed = deployedBranch(situation);
  const isEventsCommit = commit === trigger.commit;
  const branch = (isEventsCommit ? trigger.branch : void 0) ?? deployed;
  if (commit === void 0 || branch === void 0) return void 0;
  return {
    commit,
    branch,
    isDeployedBranch: branch === deployed,
    isDefaultBranch: branch === trigger.payload.repository?.default_branch,
    bases: [.../* @__PURE__ */ new Set([branch, deployed ?? branch])],
    tag: isEventsCommit ? trigger.tag : void 0,
    followsBranch: isEventsCommit && trigger.branch !== void 0,
    isDispatch: ["workflow_dispatch", "repository_dispatch"].includes(trigger.event),
    isRerun: trigger.isRerun,
    isDeployedTag: inputs.tags?.matches,
    before: isEventsCommit ? commitBefore(trigger) : void 0,
    lagsUntil: lagsUntil(trigger, now)
  };
}
async function checkedOutCommit({ env, trigger, inputs, checkout, github }) {
  const commit = checkout?.commit ?? env.GITHUB_SHA;
  if (commit === trigger.commit || commit === void 0 || trigger.commit === void 0) return commit;
  const isUnknown = checkout && github && await compare(github, `${trigger.commit}...${commit}`).catch(() => true) === void 0;
  if (trigger.event !== "workflow_run" || inputs.mode !== "auto") return isUnknown ? trigger.commit : commit;
  if (isUnknown && checkout.parents.includes(trigger.commit)) return trigger.commit;
  const found = checkout ? `${commit.slice(0, 7)} is checked out` : "git cannot say what is checked out";
  throw new UserError(
    `The workflow before this one passed for ${trigger.commit.slice(0, 7)}, but ${found}. Nothing was deployed.`,
    "Give actions/checkout the line `ref: ${{ github.event.workflow_run.head_sha }}`."
  );
}

// src/action/old-lines.ts
async function oldLinesAmong(warnings, root, before) {
  const linesIn = async (files, file) => new TextDecoder().decode(await files?.read(file).catch(() => void 0)).split("\n").map((line) => line.trim());
  const read = memoize(async (file) => ({
    now: await linesIn(workingTree(root), file),
    earlier: new Set(await linesIn(before, file))
  }));
  const old = [];
  for (const { file, line } of warnings) {
    if (file === void 0 || line === void 0) continue;
    const { now, earlier } = await read(file);
    const text = now[line - 1];
    if (text && earlier.has(text)) old.push(formatLocation({ file, line }));
  }
  return old;
}

// src/github/runs.ts
async function firstStartOf({ octokit, repo }, run) {
  const reply = await octokit.rest.actions.getWorkflowRun({ ...repo, run_id: run }).catch(() => void 0);
  return Date.parse(reply?.data.created_at ?? "") || void 0;
}

// src/action/operation.ts
async function runOperation(runtime, situation, operation, given) {
  const { env, trigger, github, lacksTokens } = situation;
  const pull = trigger.payload.pull_request;
  if (operation === "build" && lacksTokens) {
    const leads = ["Nothing was built: GitHub gives no Fly token to a run for a fork or for Dependabot."];
    runtime.log(leads.join());
    return { mode: "apply", operation, config: "", units: [], diagnostics: [], leads };
  }
  if (operation === "rollback" && pull) {
    throw new UserError(
      "`mode: rollback` does not run for a pull request, whose every push would go one release further back.",
      "Start it with `workflow_dispatch`, or give the step an `if`."
    );
  }
  const asksWhen = operation === "rollback" && trigger.isRerun && github;
  const startedAt = asksWhen ? await firstStartOf(github, Number(env.GITHUB_RUN_ID)) : void 0;
  const settings = { ...given, workflowRun: given.workflowRun && { ...given.workflowRun, startedAt } };
  const reviewer = async (candidates, run, preview) => {
    const later = operation === "rollback" && startedAt === void 0 ? await deployedSince(situation, candidates) : void 0;
    if (later !== void 0) {
      const reason = `${later.slice(0, 7)} was deployed after this run was first started. To roll that back, start a new run.`;
      return candidates.map(() => ({ kind: "hold", reason }));
    }
    if (wholePlan(preview).changes.length > 0) runtime.log(planText(preview, false));
    return approveAll(candidates, run, preview);
  };
  const baseline = trigger.commit === void 0 ? void 0 : baselineAt(trigger.commit, github);
  return runPipeline(runtime, { mode: "apply", operation, purpose: "manual-deploy", settings, baseline, reviewer });
}
async function deployedSince({ trigger, github }, [candidate]) {
  const started = candidate?.plan.history?.started;
  if (!trigger.isRerun || !github || started === void 0 || started === trigger.commit) return void 0;
  if (candidate?.plan.changes.length === 0) return void 0;
  return (await compare(github, `${trigger.commit}...${started}`))?.count ? started : void 0;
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
  const urls = units.flatMap(({ url }) => url ?? []);
  runtime.output("url", (outcome.preview ? urls.find(isPublicUrl) : urls[0]) ?? "");
  runtime.output("urls", byUnit("url"));
  runtime.output("image", units.find(({ image }) => image)?.image ?? "");
  runtime.output("images", byUnit("image"));
  runtime.output("outputs", byUnit("outputs"));
  runtime.output("matrix", JSON.stringify(matrixOf(units)));
  const file = path.join(await mkdtemp(path.join(runtime.env.RUNNER_TEMP || tmpdir(), "flyplan-")), "plan.json");
  await writeFile(file, `${JSON.stringify(plan, null, 2)}
`);
  runtime.output("plan-file", file);
}

// src/review/reviewed-plans.ts
var BOUND = `flyplan looked back ${MOST_COMMITS} commits, and no further: pull requests before those do not count as review.`;
async function readReviewedPlans(merges, review) {
  const statuses = classifyChanges(review.unit, /* @__PURE__ */ new Set(), review.policy);
  if (!isUndecided(review.unit, statuses)) return { statuses, whyHeld: "" };
  const first = await lookBack(merges, review, false);
  return first.isSettled ? first : lookBack(merges, review, true);
}
async function lookBack(merges, review, isPatient) {
  const { candidate, policy, config, step } = review;
  const since = candidate.plan.history?.verified;
  const key = reportKey(candidate, config, step);
  let { unit } = review;
  let lastApplied;
  let bound;
  const endsAt = (merge) => {
    const commit = since === void 0 ? appliedAt(merge, key, step) : void 0;
    lastApplied ??= commit;
    return commit !== void 0;
  };
  const seen = /* @__PURE__ */ new Set();
  const read = [];
  const isSettled = () => !isUndecided(unit, classifyChanges(unit, seen, policy));
  for await (const merge of merges.back({ since, isPatient, endsAt, onBound: () => bound = BOUND })) {
    read.push(merge);
    seen.add(ANY_PULL_REQUEST);
    const ours = merge.plans.filter((record) => isRecordOf(candidate, config, record));
    for (const fingerprint of ours.flatMap(({ marks }) => marks)) seen.add(fingerprint);
    if (isSettled()) break;
  }
  if (lastApplied !== void 0) {
    const oldEntries = await entriesBefore(candidate.plan, candidate.base, { verified: lastApplied });
    unit = { ...unit, oldEntries, sinceApplied: true };
  }
  return {
    statuses: classifyChanges(unit, seen, policy),
    whyHeld: explainHold(read, merges.deploy),
    bound,
    isSettled: isSettled()
  };
}
function isUndecided(unit, statuses) {
  return unit.changes.some((change, index) => {
    if (!change.removal) return statuses[index] === "held";
    if (isSpentEntry(change, unit)) return false;
    return statuses[index] !== "reviewed";
  });
}
var MOST_NAMED = 10;
function explainHold(merges, { branch, isDefaultBranch }) {
  const hint = isDefaultBranch ? "" : ` The step that plans needs \`branch: ${branch}\` too.`;
  const about = (which, say) => {
    const numbers = merges.filter(which).map(({ pull }) => String(pull.number));
    const named = [
      ...numbers.slice(0, MOST_NAMED).reverse(),
      ...numbers.length > MOST_NAMED ? ["any earlier one"] : []
    ];
    return numbers.length > 0 ? [say(`pull request ${listOf(named, "or")}`)] : [];
  };
  const reasons = [
    ...about(
      ({ plans }) => plans.length > 0,
      (pulls) => `The plan on ${pulls} did not show the held changes.`
    ),
    ...about(
      ({ plans, hasOlderPlan }) => plans.length === 0 && hasOlderPlan,
      (pulls) => `There is no plan for the last commit of ${pulls}.`
    ),
    ...about(
      ({ plans, hasOlderPlan }) => plans.length === 0 && !hasOlderPlan,
      (pulls) => `No comment on ${pulls} shows them: its plan found nothing to change at the time, or was not posted.${hint}`
    )
  ];
  return reasons.join(" ") || "No merged pull request showed the held changes.";
}
function describeGitHubError(error, redact) {
  const usual = isDenied(error) ? "The workflow needs `contents: read` and `pull-requests: write`." : "Run again.";
  const remedy = error instanceof UserError ? error.remedy : void 0;
  return `${sentenceOf(error, redact)} ${remedy || usual}`;
}

// src/review/rollback.ts
async function whyRollbackHolds(merges, { spec, plan }, redact) {
  const { rollback } = plan;
  if (!rollback || rollback.effect === "matches") return void 0;
  const rolledBack = `It was rolled back to version ${rollback.to}`;
  if (rollback.effect === "redeploys")
    return `${rolledBack}, and this commit would deploy again what was rolled back. Revert it or change its source. If a change to the config is the fix, approve it.`;
  const held = `${rolledBack}, and this commit would end that.`;
  try {
    const wanted = rollbackShown(spec.name, plan) ?? "";
    for (const isPatient of [false, true])
      for await (const { plans } of merges?.back({ since: plan.history?.verified, isPatient }) ?? [])
        if (plans.some(({ marks }) => marks.includes(wanted))) return void 0;
    return `${held} No merged pull request was planned after the rollback, and showed that.`;
  } catch (error) {
    return `${held} The reviewed plans could not be read. ${describeGitHubError(error, redact)}`;
  }
}

// src/review/superseded.ts
var IN_ORDER = { kind: "in-order" };
var short = (commit) => commit.slice(0, 7);
function orderCheck(merges, config, step) {
  const { github, deploy } = merges;
  const { commit, branch, followsBranch, isRerun } = deploy;
  const isByHand = deploy.isDispatch && !isRerun;
  const isChosen = isByHand && !followsBranch;
  const tags = once(() => recentTags(github));
  const ahead = memoize((base, head) => compare(github, `${base}...${head}`));
  const contains = async (tip, sha) => (await ahead(tip, sha))?.count === 0;
  async function laterOnBranch() {
    const later = await ahead(commit, branch);
    if (later) return later;
    throw new UserError(`GitHub cannot compare ${short(commit)} with ${branch}.`, "Check `github-token` and `branch`.");
  }
  const hasLeftBranch = async () => followsBranch && !await contains(branch, commit);
  async function isWanted() {
    if (isRerun) return false;
    if (isChosen) return true;
    if (!followsBranch || (await laterOnBranch()).count > 0) return false;
    if (isByHand) return true;
    if (deploy.before === void 0) return deploy.isDeployedBranch;
    return (await merges.compare(commit, deploy.before))?.count !== 0;
  }
  async function against(started, verified) {
    const news = await merges.compare(started, commit);
    if (!news) return laterOnBranch().then(() => IN_ORDER);
    if (news.count === 0) {
      if (await isWanted()) return { kind: "goes-back", from: started };
      const isHeadLive = verified === started && (!followsBranch || await contains(started, branch));
      const doubt2 = isHeadLive ? void 0 : `${followsBranch ? `The head of ${branch}` : short(started)} is not live. Check that its run passes.`;
      return { kind: "superseded", reason: `the later commit ${short(started)} has been started`, doubt: doubt2 };
    }
    const lacking = news.behind ?? (await merges.compare(commit, started))?.count;
    const doubt = `To deploy ${short(commit)} all the same, dispatch the workflow on it.`;
    if ((isRerun || lacking !== 0) && await hasLeftBranch())
      return { kind: "superseded", reason: `${short(commit)} is no longer on ${branch}`, doubt };
    if (lacking === 0) return IN_ORDER;
    if (isChosen) return { kind: "goes-back", from: started };
    if (!isRerun) return IN_ORDER;
    return { kind: "superseded", reason: `${short(started)}, from another line of commits, has been started`, doubt };
  }
  async function againstLaterCommits(candidate) {
    const later = await laterOnBranch();
    if (followsBranch && (later.behind ?? 0) > 0)
      return { kind: "superseded", reason: `${short(commit)} is no longer on ${branch}` };
    if (later.count === 0 || !isTouchedBy(candidate.spec.paths, later.files)) return IN_ORDER;
    if (followsBranch && !isByHand) {
      const doubt2 = `The head of ${branch} may not be live. Check that its run passes.`;
      return { kind: "superseded", reason: `a later commit on ${branch} changed its files`, doubt: doubt2 };
    }
    const reported = await laterReport(candidate, later);
    if (isChosen) return reported ? { kind: "goes-back", from: reported } : IN_ORDER;
    if (reported) return { kind: "superseded", reason: `the later commit ${short(reported)} has been applied` };
    const tag = await laterTag(candidate, later);
    if (tag === void 0) return IN_ORDER;
    const doubt = `The tag ${tag} may not be live. Check that its run passes.`;
    return { kind: "superseded", reason: `the later tag ${tag} changed its files`, doubt };
  }
  async function laterReport(candidate, { commits }) {
    const key = reportKey(candidate, config, step);
    for await (const merge of merges.later()) {
      const applied = appliedAt(merge, key, step);
      if (applied !== void 0 && commits.has(applied)) return applied;
    }
    return void 0;
  }
  async function laterTag({ spec }, { commits }) {
    const { isDeployedTag } = deploy;
    if (!isDeployedTag) return void 0;
    const later = (await tags()).filter((tag) => isDeployedTag(tag.name) && commits.has(tag.commit));
    for (const tag of later) if (isTouchedBy(spec.paths, (await ahead(commit, tag.commit))?.files)) return tag.name;
    return void 0;
  }
  return async (candidate) => {
    const { history, changes, mayRestart } = candidate.plan;
    if (!history) return changes.length > 0 || mayRestart ? againstLaterCommits(candidate) : IN_ORDER;
    const { started, verified } = history;
    return started === void 0 || started === commit ? IN_ORDER : against(started, verified);
  };
}

// src/review/merge-reviewer.ts
function mergeReviewer(settings) {
  return async (candidates, run, preview) => {
    const { merges, step } = settings;
    const check = merges && orderCheck(merges, run.project.file, step);
    const redactedPlans = new Map(preview.units.map(({ name, plan }) => [name, plan]));
    const verdictOn = async (candidate) => {
      const order = await checkOrder(settings, run, candidate, check);
      if (order.verdict) return order.verdict;
      const redacted = redactedPlans.get(candidate.spec.name) ?? candidate.plan;
      const verdict = candidate.isApproved ? { kind: "apply", changes: candidate.plan.changes } : await reviewDespiteRollback(settings, run, candidate, redacted.changes);
      if (verdict.kind !== "apply") return verdict;
      const ofTools = await toolChanges(merges, run, candidate);
      return { ...verdict, warnings: [...order.warnings, ...verdict.warnings ?? [], ...ofTools] };
    };
    return withoutRepeatedWarnings(await Promise.all(candidates.map(verdictOn)));
  };
}
function withoutRepeatedWarnings(verdicts) {
  const given = /* @__PURE__ */ new Set();
  const isNews = ({ unit, message }) => {
    if (unit !== void 0) return true;
    if (given.has(message)) return false;
    given.add(message);
    return true;
  };
  return verdicts.map(
    (verdict) => verdict.kind === "apply" ? { ...verdict, warnings: verdict.warnings?.filter(isNews) } : verdict
  );
}
async function checkOrder({ merges, approved, announce }, run, candidate, check) {
  const { spec, plan } = candidate;
  let order;
  try {
    order = await check?.(candidate);
  } catch (error) {
    const message = `Could not check for a later commit. ${describeGitHubError(error, run.redact)}`;
    const id = approvalId(withVarNames(plan.changes, run.settings.vars), plan.history?.verified);
    if (!merges?.deploy.isRerun || approved.includes(id)) return { warnings: [{ message }] };
    const reason = `${message} A re-run needs that check; a dispatch does not.`;
    return { verdict: { kind: "hold", held: { id, changes: plan.changes }, reason }, warnings: [] };
  }
  if (order?.kind === "goes-back")
    announce(`This run goes back: it takes the place of \`${order.from.slice(0, 7)}\`, and lacks some of its commits.`);
  if (order?.kind !== "superseded") return { warnings: [] };
  const warnings = order.doubt ? [{ unit: spec.name, message: order.doubt }] : [];
  return { verdict: { kind: "superseded", reason: `Nothing was deployed: ${order.reason}.`, warnings }, warnings: [] };
}
async function reviewDespiteRollback(settings, run, candidate, redacted) {
  const { approved, merges } = settings;
  const { changes, history, rollback } = candidate.plan;
  const reason = await whyRollbackHolds(merges, candidate, run.redact);
  if (reason === void 0) return reviewUnit(settings, run, candidate, redacted);
  const withNames = withVarNames(changes, run.settings.vars);
  const id = approvalId(withNames, `${history?.verified} ${rollback?.id}`);
  if (!approved.includes(id)) return { kind: "hold", held: { id, changes }, reason };
  return reviewUnit({ ...settings, approved: [approvalId(withNames, history?.verified)] }, run, candidate, redacted);
}
async function reviewUnit(settings, run, candidate, redacted) {
  const { approved } = settings;
  const { spec, plan, base } = candidate;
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
  const { statuses, whyHeld, bound } = await classify(settings, run, candidate, unit);
  const having = (all, ...wanted) => all.filter((_, index) => wanted.some((status) => status === statuses[index]));
  const idOfUnreviewed = approvalId(having(withNames, "held", "stale-removal"), verified);
  if (approved.includes(idOfUnreviewed)) return { kind: "apply", changes };
  const held = having(changes, "held");
  const id = approvalId(having(withNames, "held"), verified);
  const isApproved = approved.includes(id) || approved.includes(approvalId(withNames, verified));
  if (held.length > 0 && !isApproved) {
    const mismatch = approved.length > 0 && "The id under `approve` stands for other changes.";
    return { kind: "hold", held: { id, changes: held }, reason: [whyHeld, bound, mismatch].filter(Boolean).join(" ") };
  }
  const setAside = having(changes, "stale-removal");
  return {
    kind: "apply",
    changes: having(changes, "reviewed", "allowed", "held"),
    warnings: [
      ...setAside.map(leftAlone),
      ...bound && setAside.length > 0 ? [{ unit: spec.name, message: bound }] : []
    ]
  };
}
async function classify({ merges, policy, step }, run, candidate, unit) {
  const unreviewed = (whyHeld) => ({ statuses: classifyChanges(unit, /* @__PURE__ */ new Set(), policy), whyHeld });
  if (!merges) return unreviewed("No merged pull request stands behind this run. `unreviewed: all` applies everything.");
  try {
    return await readReviewedPlans(merges, { candidate, unit, policy, config: run.project.file, step });
  } catch (error) {
    return unreviewed(`The reviewed plans could not be read. ${describeGitHubError(error, run.redact)}`);
  }
}
async function toolChanges(merges, run, candidate) {
  const { spec, plan } = candidate;
  const used = Object.entries(plan.tools ?? {});
  if (!merges || used.length === 0 || plan.changes.length === 0) return [];
  const all = await merges.latestPlans().catch(() => []);
  const records = all.filter((record) => isRecordOf(candidate, run.project.file, record));
  return used.flatMap(([tool, version]) => {
    const reviewed = [...new Set(records.flatMap(({ tools }) => tools[tool] ?? []))];
    if (reviewed.length === 0 || reviewed.includes(version)) return [];
    const message = `This apply uses ${tool} ${version}, but the reviewed plan used ${listOf(reviewed)}. Pin it with \`flyplan lock\`.`;
    return { unit: spec.name, message };
  });
}

// src/action/reviewer.ts
function workflowReview(runtime, situation, job, merges) {
  const { inputs, trigger, github } = situation;
  const leads = /* @__PURE__ */ new Set();
  const first = /* @__PURE__ */ new Map();
  const announce = (message) => {
    if (!leads.has(message)) runtime.annotate({ severity: "warning", message });
    leads.add(message);
  };
  const approve = inputs.approve ?? trigger.payload.inputs?.approve;
  const approved = typeof approve === "string" ? namesIn([approve.toLowerCase()]) : [];
  const review = mergeReviewer({ merges, step: stepOf(inputs), policy: inputs.unreviewed, approved, announce });
  const reviewer = async (candidates, run, preview) => {
    for (const each of candidates) if (!first.has(each.spec.name)) first.set(each.spec.name, each);
    const overtaken = github && job.pull && await whyOvertaken(github, job.pull);
    if (overtaken) return candidates.map(() => ({ kind: "superseded", reason: `Nothing was deployed: ${overtaken}.` }));
    const production = job.isUnmerged ? candidates.filter((each) => isProduction(each, inputs)) : [];
    if (production.length > 0) announce(unmergedWarning(production));
    const verdicts = await review(candidates, run, preview);
    const due = whatIsDue(preview, candidates, verdicts);
    if (due.units.some(({ plan }) => plan.changes.length > 0)) runtime.log(planText(due, false));
    return verdicts;
  };
  return { reviewer, leads, candidates: () => [...first.values()] };
}
async function whyOvertaken(github, pull) {
  const now = await readPull(github, pull.number).catch(() => void 0);
  if (now && now.head !== pull.head) return `the pull request has moved on to ${now.head.slice(0, 7)}`;
  return now && !now.isOpen ? "the pull request is closed" : void 0;
}
function isProduction({ plan }, { settings: { app, vars = {} } }) {
  return plan.history?.verified !== void 0 || app === void 0 && Object.keys(vars).length === 0;
}
function unmergedWarning(units) {
  const names = units.length > 3 ? `${units.length} units` : listOf(units.map(({ spec }) => `\`${spec.name}\``));
  return `Unmerged code goes to ${names}, and not to an app of this pull request's own. For that, use \`mode: preview\`, or check that \`app\` is not empty.`;
}
function whatIsDue(preview, candidates, verdicts) {
  const byName = new Map(candidates.map(({ spec, plan }, index) => [spec.name, { plan, verdict: verdicts[index] }]));
  const units = preview.units.flatMap((unit) => {
    const { plan, verdict } = byName.get(unit.name) ?? {};
    if (verdict?.kind === "superseded") return [];
    if (!plan || verdict?.kind !== "apply") return [unit];
    const approved = new Set(verdict.changes);
    const setAside = unit.plan.changes.filter((_, index) => !approved.has(plan.changes[index]));
    return [{ ...unit, plan: settingAside(unit.plan, setAside) }];
  });
  return { ...preview, units };
}

// src/action/rollback-leads.ts
var MOST_NAMED2 = 10;
async function rollbackLeads({ github, inputs }, job, { mode, units }) {
  if (mode !== "plan") return [];
  const doing = job.pull && !job.isHypothetical && !inputs.tags ? "Merging" : "Deploying";
  const leadOf = async ({ name, plan: { rollback, history } }) => {
    const rolledBack = `\`${name}\` was rolled back to version ${rollback?.to}`;
    if (rollback?.effect === "redeploys")
      return `${rolledBack}, and this still has what was rolled back. Its deploy will be held until someone approves it.`;
    const range = rollback?.commit && history?.started && `${rollback.commit}...${history.started}`;
    const undone = range ? await (github && compare(github, range))?.catch(() => void 0) : void 0;
    return `${doing} this ends a rollback: ${rolledBack}. ${whatComesBack(undone)}`;
  };
  return Promise.all(units.filter(({ plan }) => endsRollback(plan)).map(leadOf));
}
function whatComesBack(undone) {
  if (!undone?.count) return "Whatever was deployed after that version comes back, unless this undoes it.";
  const named = [...undone.commits.keys()].slice(0, MOST_NAMED2).map((commit) => `\`${commit.slice(0, 7)}\``);
  const rest = undone.count > named.length ? [`${undone.count - named.length} more`] : [];
  return `These commits come back, unless this undoes them: ${listOf([...named, ...rest])}.`;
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
  const inputs = readInputs((name) => runtime.input(name), env);
  for (const warning of inputs.warnings) runtime.annotate(warning);
  const { githubToken } = inputs.settings;
  const payload = env.GITHUB_EVENT_PATH ? await readPayload(env.GITHUB_EVENT_PATH) : {};
  const trigger = triggerOf(env, payload);
  const settings = {
    ...inputs.settings,
    hidesAppLogs: !(inputs.logs ?? payload.repository?.private === true),
    workflowRun: { id: shortHash([env.GITHUB_RUN_ID, env.GITHUB_JOB, env.GITHUB_ACTION]), isRerun: trigger.isRerun },
    ...extra
  };
  const github = githubToken ? connect(runtime, githubToken) : void 0;
  await refuseForks(env, payload, github);
  if (inputs.mode === "setup") {
    await (await import("./setup-MTD3THKE.js")).setUp(runtime, settings);
    return true;
  }
  const { root } = await findProject(runtime.cwd, settings.config).catch(() => ({ root: runtime.cwd }));
  const situation = {
    env,
    inputs,
    github,
    trigger,
    checkout: await runtime.checkoutIn(root),
    lacksTokens: isOutsider(env, payload) && !await hasTokens(runtime, settings),
    now: runtime.clock.now()
  };
  if (inputs.mode === "preview") {
    const outcome2 = await (await import("./preview-Z5NPYLGP.js")).runPreview(runtime, situation, settings);
    return await publish(runtime, outcome2) && succeeded(outcome2);
  }
  if (inputs.mode === "build" || inputs.mode === "rollback" || inputs.mode === "run") {
    const outcome2 = await runOperation(runtime, situation, inputs.mode, settings);
    return await publish(runtime, outcome2) && succeeded(outcome2);
  }
  const job = await jobFor(situation);
  if (job.lead) runtime.log(job.lead.replaceAll("`", ""));
  const merges = github && job.deploy && new Merges(github, job.deploy);
  const review = workflowReview(runtime, situation, job, merges);
  const baseline = job.base === void 0 ? void 0 : baselineAt(job.base, github, merges, job.pull);
  const result = await runPipeline(runtime, {
    mode: job.mode,
    purpose: job.purpose,
    settings,
    commit: job.deploy?.commit,
    baseline,
    isRecorded: true,
    awaitsRelease: job.awaitsRelease,
    reviewer: review.reviewer
  });
  const ofRollbacks = await rollbackLeads(situation, job, result);
  for (const lead of ofRollbacks) runtime.log(lead.replaceAll("`", ""));
  const ofConfig = result.diagnostics.filter(({ severity }) => severity === "warning");
  const before = job.base !== void 0 && ofConfig.length > 0 ? await baseline?.filesAt(job.base, root).catch(() => void 0) : void 0;
  const outcome = {
    ...result,
    oldLines: await oldLinesAmong(ofConfig, root, before),
    leads: [...ofRollbacks, ...review.leads, ...job.lead ? [job.lead] : []],
    isHypothetical: job.isHypothetical,
    dispatchCommand: dispatchCommand(situation, job.deploy)
  };
  const isPublished = await publish(runtime, outcome);
  if (runtime.signal.aborted) return isPublished && succeeded(outcome);
  const { pull, isQuiet } = job;
  if (github && pull) await comment(runtime, github, { inputs, outcome, isQuiet }, () => Promise.resolve([pull]));
  if (merges) await report(runtime, merges, situation, outcome, review.candidates());
  return isPublished && succeeded(outcome);
}
async function refuseForks(env, payload, github) {
  const event = env.GITHUB_EVENT_NAME ?? "";
  if (isPrivilegedFork(env, payload)) throw refuseForkContent(event);
  if (payload.issue?.pull_request) {
    const pull = github && await readPull(github, payload.issue.number).catch(() => void 0);
    if (pull?.isFromFork ?? true) throw refuseForkContent(event);
  }
}
function dispatchCommand({ env }, deploy) {
  const isOtherBranch = deploy?.followsBranch && !deploy.isDefaultBranch;
  const ref = isOtherBranch ? deploy.branch : deploy?.tag;
  if (ref === void 0) return void 0;
  const workflow = /\/workflows\/([^@]+)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1] ?? "WORKFLOW";
  return `gh workflow run ${shellWord(workflow)} --ref ${shellWord(ref)}`;
}
function report(runtime, merges, { inputs, trigger }, outcome, candidates) {
  const { commit } = merges.deploy;
  const step = stepOf(inputs);
  const posting = { inputs, outcome, commit, applied: appliedUnits(outcome, candidates, commit, step) };
  const looksMerged = /#\d/.test(trigger.payload.head_commit?.message ?? "") && resultOf(outcome) !== "unchanged";
  return comment(runtime, merges.github, posting, async () => {
    const latest = await merges.latestPull(looksMerged);
    const owed = await pullsOwedReport(merges, outcome, candidates, step).catch(() => []);
    return [...latest ? [latest] : [], ...owed.filter(({ number }) => number !== latest?.number)];
  });
}
async function readPayload(file) {
  const payload = parseJson(await readFile(file, "utf8"));
  if (isPlainObject(payload)) return payload;
  throw new UserError(`The event in ${file} is not a JSON object.`, "Check GITHUB_EVENT_PATH.");
}
async function publish(runtime, outcome) {
  runtime.log((outcome.mode === "apply" ? resultText : planText)(outcome, false));
  for (const error of errorsOf(outcome)) runtime.annotate(error);
  for (const { name, held, notes = [] } of outcome.units.filter(({ status }) => status === "held")) {
    const remedy = held && `To apply it, run the workflow with approve: ${held.id}${howToDispatch(outcome, held.id, String)}.`;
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
