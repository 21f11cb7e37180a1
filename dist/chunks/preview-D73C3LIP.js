import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  previewDown,
  previewUp,
  stepKey,
  sweep,
  withPreviews
} from "./chunk-BRKKKUGP.js";
import {
  connect,
  requirePullState
} from "./chunk-IEY7TULR.js";
import {
  table
} from "./chunk-TRKHYDIG.js";
import {
  resultText
} from "./chunk-O7E4EGO2.js";
import "./chunk-H7HUO7XL.js";
import {
  terminalServices
} from "./chunk-KBREBPKT.js";
import "./chunk-55OJOL3V.js";
import "./chunk-MWZEGFP7.js";
import "./chunk-OKL3LW2B.js";
import {
  settingsOf
} from "./chunk-2IBLIMEC.js";
import {
  hasColour,
  print,
  tellProblems
} from "./chunk-EHBYLVTL.js";
import "./chunk-HK6F525T.js";
import {
  repositoryOfOrigin
} from "./chunk-TT6ZYFE2.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import "./chunk-DGHJHT42.js";
import "./chunk-3OMITNHD.js";
import "./chunk-VVSXUCZT.js";
import "./chunk-JMC6FZYA.js";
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
  succeeded
} from "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-GRYCBHHO.js";
import "./chunk-DN3GP452.js";
import "./chunk-2OWSQOOY.js";
import "./chunk-TEOYI64Y.js";
import "./chunk-UNUXI2AL.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-OCALLNXW.js";
import "./chunk-RO6LP4W6.js";
import "./chunk-CQPWR5NR.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-OANWN6U4.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import {
  suggest
} from "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-OIWCK5EO.js";
import {
  compareStrings
} from "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/cli/preview.ts
var VERBS = ["up", "down", "list", "sweep"];
async function run(args) {
  const [verb = "", ...extra] = args.positionals;
  if (!VERBS.includes(verb) || extra.length > 0)
    throw new UserError("`flyplan preview` takes one of up, down, list and sweep.", suggest(verb, VERBS));
  const pull = pullIn(args.text("pr"));
  if (verb === "sweep" && pull !== void 0)
    throw new UserError("A sweep is for every pull request.", "Leave --pr out, or use `flyplan preview down`.");
  const services = terminalServices();
  const repository = await repositoryOf(args.text("repo"), services);
  const githubToken = services.env.GITHUB_TOKEN || services.env.GH_TOKEN;
  const work = (session) => {
    if (verb === "list") return list(session, pull, args.has("json"));
    if (verb === "sweep") return sweepAll(session, githubToken);
    if (pull === void 0)
      throw new UserError(`\`flyplan preview ${verb}\` needs a pull request.`, "Give its number with --pr.");
    return verb === "up" ? up(session, pull) : down(session, pull);
  };
  const outcome = await withPreviews(services, { ...settingsOf(args), githubToken }, repository, work);
  tellProblems(outcome);
  if (outcome.preview) print(resultText(outcome, hasColour()));
  return succeeded(outcome) ? 0 : 1;
}
function pullIn(text) {
  if (text === void 0) return void 0;
  const digits = /^#?([1-9]\d{0,8})$/.exec(text.trim())?.[1];
  if (digits === void 0) throw new UserError(`--pr is "${text}".`, "Give the pull request's number, as in 7.");
  return Number(digits);
}
async function repositoryOf(given, { cwd, env }) {
  const name = given ?? (env.GITHUB_REPOSITORY || await repositoryOfOrigin(cwd));
  if (!name || !/^[\w.-]+\/[\w.-]+$/.test(name))
    throw new UserError(
      "A preview belongs to a repository, and none is known here.",
      "Name it, as in --repo acme/shop."
    );
  return { name: name.toLowerCase(), id: given === void 0 && env.GITHUB_REPOSITORY_ID || void 0 };
}
async function up(session, pull) {
  const { run: run2, support, repository } = session;
  const mark = { pull, step: stepKey(run2), commit: void 0, pushedAt: Math.floor(run2.clock.now()) };
  return previewUp(session, { mark, previews: await support.find(run2, repository, pull) });
}
async function down(session, pull) {
  const { run: run2, support, repository } = session;
  const { only = [] } = run2.settings;
  const previews = await support.find(run2, repository, pull);
  const found = previews.found.filter(({ mark }) => only.length === 0 || only.includes(mark.of));
  const hasAny = found.some(({ mark }) => mark.pull === pull);
  const why = hasAny ? "it was taken down by hand" : "nothing on Fly carries its mark";
  return previewDown(session, { ...previews, found }, { pull, why });
}
async function sweepAll(session, token) {
  const { services, run: run2, repository } = session;
  const github = token ? connect({ ...services, env: { ...services.env, GITHUB_REPOSITORY: repository.name } }, token) : void 0;
  return (await sweep(session, (pull) => requirePullState(github, pull, run2.redact))).outcome;
}
async function list({ run: run2, support, repository }, only, asJson) {
  const { found, gaps } = await support.find(run2, repository, only);
  const rows = found.filter(({ mark }) => mark.pull === (only ?? mark.pull)).map(({ org, mark: { pull, app, of, commit, label, expiresAt } }) => ({
    pr: pull,
    app,
    of,
    org,
    commit: commit ?? null,
    label: label ?? null,
    expires: expiresAt === void 0 ? null : new Date(expiresAt).toISOString()
  })).sort((a, b) => a.pr - b.pr || compareStrings(a.app, b.app));
  print(
    asJson ? JSON.stringify(rows, null, 2) : logText(table(rows.map((row) => ({ ...row, commit: row.commit?.slice(0, 7) }))))
  );
  const diagnostics = gaps.map((gap) => ({
    severity: "error",
    message: `${gap} There may be more previews.`
  }));
  return { mode: "plan", config: "", units: [], diagnostics };
}
export {
  run
};
