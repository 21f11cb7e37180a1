import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  COMMENT_BUDGET,
  isOutsider,
  ownComments,
  postEach,
  putComment,
  readRecord,
  requireCheckedOut,
  runUrl,
  toMarkdown,
  warnIfItFails,
  writeHeader
} from "./chunk-6UVOQQWO.js";
import {
  previewDown,
  previewUp,
  stepKey,
  sweep,
  withPreviews
} from "./chunk-BRKKKUGP.js";
import {
  requirePullState
} from "./chunk-IEY7TULR.js";
import "./chunk-H7HUO7XL.js";
import {
  whyGone
} from "./chunk-55OJOL3V.js";
import "./chunk-MWZEGFP7.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-DGHJHT42.js";
import "./chunk-3OMITNHD.js";
import "./chunk-VVSXUCZT.js";
import {
  redactOutcome
} from "./chunk-JMC6FZYA.js";
import "./chunk-SECZPBLL.js";
import "./chunk-WGFDY2VJ.js";
import "./chunk-356DPCJL.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-UPPEYCJR.js";
import {
  resultOf
} from "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-DN3GP452.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-OCALLNXW.js";
import {
  DEFAULT_TARGET
} from "./chunk-RO6LP4W6.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-OANWN6U4.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-CFVUE4RX.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-OIWCK5EO.js";
import {
  groupBy
} from "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError,
  diagnosticsOf
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/action/preview-comment.ts
var NEVER_MADE = "none";
var wasUp = (record) => record !== void 0 && record.result !== "gone" && record.result !== NEVER_MADE;
async function recordInComment(github, pull, step) {
  const comments = await ownComments(github, pull).catch(() => []);
  const own = comments.find(({ kind, keys }) => kind === "preview" && keys.includes(step));
  return readRecord(own?.body ?? "");
}
async function postPreview(runtime, github, inputs, post) {
  const { pull, step, outcome, push } = post;
  const marker = { kind: "preview", keys: [step] };
  const result = resultOf(outcome);
  const compose = (earlier) => {
    const old = readRecord(earlier ?? "");
    const why = outcome.preview?.state === "gone" ? outcome.preview.why : void 0;
    const isQuiet = why !== void 0 && result === "unchanged" && outcome.diagnostics.length === 0;
    if (isQuiet && (earlier === void 0 || old?.result === "gone" && earlier.includes(why)))
      return Promise.resolve(void 0);
    const isGone = outcome.preview?.state === "gone" && result !== "failed";
    const wasMade = wasUp(old) || outcome.units.some(({ status }) => status === "applied" || status === "unchanged");
    const whileUp = wasMade ? result : NEVER_MADE;
    const { head = "", pushedAt } = push ?? old ?? {};
    const record = {
      pull,
      head,
      pushedAt,
      config: outcome.config,
      result: isGone ? "gone" : whileUp,
      tools: {},
      marks: []
    };
    const header = writeHeader(marker, record);
    const page = { budget: COMMENT_BUDGET - Buffer.byteLength(header), fullPlanUrl: runUrl(runtime.env) };
    return Promise.resolve(header + toMarkdown(outcome, page));
  };
  await warnIfItFails(runtime, inputs, false, () => putComment(github, pull, marker, compose));
}

// src/action/preview.ts
var nothing = (why) => ({
  mode: "apply",
  config: "",
  units: [],
  diagnostics: [],
  preview: { state: "gone", why }
});
async function runPreview(runtime, situation, settings) {
  const { env, trigger, inputs, github } = situation;
  const pull = trigger.payload.pull_request;
  if (!pull && trigger.event !== "schedule")
    return nothing(`the event \`${trigger.event}\` is not about a pull request`);
  if (isOutsider(env, trigger.payload) && !DEFAULT_TARGET.credential?.secretsIn(settings, env).length)
    return nothing("GitHub gives no Fly token to a run for a fork or for Dependabot");
  const repository = { name: (env.GITHUB_REPOSITORY ?? "").toLowerCase(), id: env.GITHUB_REPOSITORY_ID || void 0 };
  if (!repository.name)
    throw new UserError("GITHUB_REPOSITORY is not set, so a preview could not be marked.", "Set it.");
  const posts = [];
  const outcome = await withPreviews(
    runtime,
    settings,
    repository,
    (session) => pull ? reconcile(session, situation, pull, posts) : sweepAll(session, situation, posts)
  );
  if (!github || runtime.signal.aborted) return outcome;
  await postEach(runtime, posts, (post) => postPreview(runtime, github, inputs, post));
  return outcome;
}
async function reconcile(session, situation, pull, posts) {
  const { run, support, repository } = session;
  const { github, inputs } = situation;
  const { number } = pull;
  const step = stepKey(run, inputs.id);
  const stateNow = () => requirePullState(github, number, run.redact);
  const state = await stateNow();
  let previews = await support.find(run, repository, number);
  const marksOfPull = () => previews.found.map(({ mark }) => mark).filter((mark) => mark.pull === number);
  const own = marksOfPull().filter((mark) => mark.step === step);
  const record = github && await recordInComment(github, number, step);
  const seenAt = own.find(({ commit: commit2 }) => commit2 === state.head)?.pushedAt ?? (record?.head === state.head ? record.pushedAt : void 0);
  const push = { head: state.head, pushedAt: seenAt ?? Math.floor(run.clock.now()) };
  const { label, expireMs = Infinity } = support.rulesOf(run.project);
  const rules = session.configError ? { ...own[0] } : { label, expiresAt: push.pushedAt + expireMs };
  const takeDown = async (now, why2) => {
    const steps = /* @__PURE__ */ new Set([step, ...now.isOpen ? [] : marksOfPull().map((mark) => mark.step)]);
    const unreadable = wasUp(record) ? previews.unreadable : [];
    const outcome2 = await previewDown(
      session,
      { ...previews, unreadable },
      { pull: number, step: now.isOpen ? step : void 0, why: why2 }
    );
    for (const each of steps) posts.push({ pull: number, step: each, outcome: redactOutcome(outcome2, run.redact) });
    return outcome2;
  };
  const commit = pull.head.sha;
  const whyDue = (now) => now.head === commit || !now.isOpen ? whyGone(rules, now, run.clock.now()) : void 0;
  const why = whyDue(state);
  if (why !== void 0) return takeDown(state, why);
  const whyOvertaken = (now) => now.head === commit ? whyDue(now) : `the pull request has moved on to ${now.head.slice(0, 7)}`;
  const bringUp = async () => {
    await requireCheckedOut(situation, pull);
    const mark = { pull: number, step, commit, pushedAt: push.pushedAt };
    return previewUp(session, { mark, previews, whyOvertaken: async () => whyOvertaken(await stateNow()) });
  };
  const outcome = await bringUp().catch((error) => ({
    mode: "apply",
    config: run.project.file,
    units: [],
    diagnostics: diagnosticsOf(error),
    preview: { state: "up", commit, keepsEarlier: own.length > 0 }
  }));
  const after = await stateNow().catch(() => state);
  const whyNow = whyDue(after);
  if (whyNow !== void 0) {
    previews = await support.find(run, repository, number);
    return takeDown(after, whyNow);
  }
  if (!whyOvertaken(after)) posts.push({ pull: number, step, push, outcome: redactOutcome(outcome, run.redact) });
  return outcome;
}
async function sweepAll(session, { github }, posts) {
  const { redact } = session.run;
  const { outcome, due } = await sweep(session, (pull) => requirePullState(github, pull, redact));
  for (const apps of groupBy(due, ({ mark }) => `${mark.pull} ${mark.step}`).values()) {
    const units = outcome.units.filter(({ name }) => apps.some(({ mark }) => mark.app === name));
    const [first] = apps;
    if (!first || units.length === 0) continue;
    const { pull, step } = first.mark;
    posts.push({ pull, step, outcome: redactOutcome({ ...nothing(first.why), units }, redact) });
  }
  return outcome;
}
export {
  runPreview
};
