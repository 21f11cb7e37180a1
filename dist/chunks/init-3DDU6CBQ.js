import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  appNamedIn,
  defaultBranch,
  findFlyConfigs,
  readWorkflows,
  writeNew
} from "./chunk-FDVIIDE2.js";
import {
  refMatcher
} from "./chunk-PMA6AZRC.js";
import "./chunk-NKH3YBK5.js";
import {
  isApp
} from "./chunk-JBNYNOOD.js";
import "./chunk-KOBZ4HZG.js";
import {
  splitCommand
} from "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import {
  readDockerfile,
  readIgnoring
} from "./chunk-NTTOYAXV.js";
import "./chunk-SF5QCMAJ.js";
import "./chunk-LNHHAOBN.js";
import {
  print,
  tellDiagnostics
} from "./chunk-EHBYLVTL.js";
import {
  pairsIn
} from "./chunk-HK6F525T.js";
import "./chunk-RRWODD5O.js";
import "./chunk-A3G3HYXI.js";
import {
  findProject,
  readProject
} from "./chunk-KINRA23A.js";
import {
  MANIFEST_NAMES,
  isManifest
} from "./chunk-356DPCJL.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import {
  Diagnostics
} from "./chunk-UUUNRU6X.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-OCALLNXW.js";
import "./chunk-27RDSD3E.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import "./chunk-ZOWTMA3N.js";
import {
  parseYaml
} from "./chunk-Z5NBSXD7.js";
import {
  require_dist
} from "./chunk-CHQMRRTL.js";
import "./chunk-C72YSAID.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import {
  listOf,
  shellWord
} from "./chunk-UQM4QJTU.js";
import {
  findRoot,
  workingTree
} from "./chunk-OIWCK5EO.js";
import {
  filterKeys,
  groupBy,
  isPlainObject,
  mapValues,
  sameData
} from "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import {
  child,
  toPlain
} from "./chunk-E5UZK2QP.js";
import {
  ConfigError,
  UserError,
  diagnosticsOf
} from "./chunk-JZP2LIXN.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/cli/init.ts
import { existsSync } from "node:fs";
import path3 from "node:path";

// src/init/choose-apps.ts
import path2 from "node:path";

// src/init/old-steps.ts
import path from "node:path";

// src/init/deploy-command.ts
var TEXTS = /* @__PURE__ */ new Map([
  ["-c", "config"],
  ["--config", "config"],
  ["-a", "app"],
  ["--app", "app"],
  ["-i", "image"],
  ["--image", "image"],
  ["--dockerfile", "dockerfile"],
  ["-t", "token"],
  ["--access-token", "token"]
]);
var PAIRS = /* @__PURE__ */ new Map([
  ["-e", "env"],
  ["--env", "env"],
  ["--build-arg", "buildArgs"],
  ["--build-secret", "buildSecrets"]
]);
var IMPLIED = ["--remote-only", "--yes", "-y", "--auto-confirm", "--now", "--verbose"];
var SWITCHES = /^--(local-only|detach|no-cache|ha|depot|buildkit|nixpacks|build-only|push|flycast|no-public-ips|skip-release-command|smoke-checks|update-only|debug|dns-checks|wg|recreate-builder|https-failover)$/;
var RUNNER_VARIABLES = /^GITHUB_(SHA|REF|REF_NAME|REPOSITORY|RUN_ID|RUN_NUMBER|ACTOR)$/;
var OLD_JOBS_CONTEXT = /(?<![\w.-])(steps|needs|matrix|strategy|inputs|env)(?![\w-])/i;
var UNKNOWABLE = "\0";
function portable(text, env) {
  const filled = text.replace(
    /\$\{\{\s*env\.(\w+)\s*\}\}|\$\{\{.*?\}\}|\$\{(\w+)\}|\$(\w+)|\$[({]|`/g,
    (whole, ...groups) => {
      const name = groups.slice(0, 3).find((group) => typeof group === "string");
      if (name === void 0) return whole.startsWith("${{") ? whole : UNKNOWABLE;
      if (Object.hasOwn(env, name)) return env[name] ?? "";
      return RUNNER_VARIABLES.test(name) ? `\${{ github.${name.slice("GITHUB_".length).toLowerCase()} }}` : UNKNOWABLE;
    }
  );
  const expressions = (filled.match(/\$\{\{.*?\}\}/gs) ?? []).map((each) => each.replace(/'[^']*'/g, ""));
  const isOfOldJob = expressions.some((each) => OLD_JOBS_CONTEXT.test(each));
  return isOfOldJob || filled.includes(UNKNOWABLE) ? void 0 : filled;
}
var QUOTED = String.raw`'[^']*'|"(?:[^"\\]|\\.)*"`;
var CONTROL_FLOW = /^(if|case|for|while|until|function|pushd|eval|source|exit|\.)$|^[({]|\(\)/;
function deploysIn(script, stepEnv) {
  const kept = [];
  const plain = script.replace(/\\\r?\n/g, " ").replace(/\$\{\{.*?\}\}|\$\([^()]*\)/g, (whole) => `\uE000${kept.push(whole) - 1}\uE000`).replace(new RegExp(`(${QUOTED})|(?<!\\S)#.*|\\s\\d?>>?\\s*\\S+`, "g"), "$1");
  const restored = (word) => word.replace(/\uE000(\d+)\uE000/g, (_, index) => kept[Number(index)] ?? "");
  const commands = (plain.match(new RegExp(`(?:${QUOTED}|[^\\n;&|])+`, "g")) ?? []).map((text) => ({
    text,
    words: splitCommand(text)?.map(restored)
  }));
  const isUnclear = commands.some(({ words }) => !words || CONTROL_FLOW.test(words[0] ?? ""));
  const found = { deploys: [], hasMore: false };
  const cd = [];
  const env = { ...stepEnv };
  for (const { text, words = text.split(/\s+/) } of commands) {
    const at = words.findIndex(
      (word, index) => /(^|[/(])fly(ctl)?$/.test(word) && /^deploy\)?$/.test(words[index + 1] ?? "")
    );
    const assigned = (at < 0 ? words : words.slice(0, at)).flatMap((word) => {
      const [, name, value = ""] = /^(\w+)=(.*)/s.exec(word) ?? [];
      return name === void 0 ? [] : [[name, portable(value, env) ?? UNKNOWABLE]];
    });
    if (at >= 0 && words[0] !== "echo") {
      const own = { ...env, ...Object.fromEntries(assigned) };
      const flags = flagsIn(words.slice(at + 2), own);
      const named = own.FLY_APP ? portable(own.FLY_APP, own) : "";
      const app = flags.app ?? (named || void 0);
      found.deploys.push({
        cd: [...cd],
        flags: { ...flags, ...tokenOf(flags, own), app, isUnclear: isUnclear || !app && named === void 0 }
      });
    } else if (words[0] === "cd" && words[1]) cd.push(words[1]);
    else if (words[0] === "export" || assigned.length === words.length) Object.assign(env, Object.fromEntries(assigned));
    else found.hasMore ||= !["echo", "set"].includes(words[0] ?? "");
  }
  return found;
}
function tokenOf({ token, unknown: unknown2 }, env) {
  if (unknown2.some((flag) => /^(-t|--access-token)\b/.test(flag))) return { hasUnknownToken: true };
  const written = token ?? portable(env.FLY_ACCESS_TOKEN ?? env.FLY_API_TOKEN ?? "", env);
  return written === void 0 ? { hasUnknownToken: true } : { token: written || void 0 };
}
function flagsIn(words, env) {
  const flags = { env: {}, buildArgs: {}, buildSecrets: {}, unknown: [] };
  const queue = [...words];
  for (let word = queue.shift(); word !== void 0; word = queue.shift()) {
    const [flag = "", attached] = word.startsWith("-") ? word.split(/=(.*)/s) : ["", word];
    if (IMPLIED.includes(flag)) continue;
    const next = attached === void 0 && !SWITCHES.test(flag) && !queue[0]?.startsWith("-") ? queue.shift() : void 0;
    const value = portable(attached ?? next ?? "", env);
    const [name = "", pairValue] = value?.split(/=(.*)/s) ?? [];
    const [asText, asPair] = [flag === "" ? "folder" : TEXTS.get(flag), PAIRS.get(flag)];
    if (asText && value) flags[asText] = value;
    else if (asPair && pairValue !== void 0) flags[asPair][name] = pairValue;
    else flags.unknown.push([word, next].filter(Boolean).join(" ").replaceAll(UNKNOWABLE, ""));
  }
  return flags;
}

// src/init/workflow-yaml.ts
var mapIn = (value) => isPlainObject(value) ? value : {};
var textsIn = (value) => [value].flat().filter((each) => typeof each === "string");
var textMap = (value) => mapValues(mapIn(value), (each) => String(each ?? ""));
var without = (workflows, file) => new Map([...workflows].filter(([other]) => other !== file));
var jobsOf = ({ jobs }) => Object.entries(mapValues(mapIn(jobs), mapIn));
function parseWorkflow(text, diagnostics) {
  const root = parseYaml(text, "yaml", diagnostics);
  for (const event of ["push", "workflow_run"])
    for (const filter of ["branches", "branches-ignore"])
      checkPatterns(["on", event, filter].reduce(child, root), `on.${event}.${filter}`, diagnostics);
  return root && diagnostics.all.length === 0 ? mapIn(toPlain(root)) : void 0;
}
function checkPatterns(patterns, where, diagnostics) {
  if (!patterns) return;
  try {
    refMatcher(textsIn(toPlain(patterns)), where);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    diagnostics.error(patterns.line, error.message, "Put a backslash before a + or ? that stands for itself.");
  }
}

// src/init/triggers.ts
var eventsOf = (on) => isPlainObject(on) ? Object.keys(on) : textsIn(on);
function eventsOnPush({ on }, branch, all) {
  const names = textsIn(mapIn(mapIn(on).workflow_run).workflows);
  const followsAnother = () => [...all].filter(([file, { name = file }]) => textsIn(name).some((each) => names.includes(each))).some(([file, earlier]) => eventsOnPush(earlier, branch, without(all, file)).length > 0);
  return ["push", "workflow_run"].filter((event) => eventsOf(on).includes(event) && passesFilter(mapIn(on)[event], branch)).filter((event) => event === "push" || followsAnother());
}
function passesFilter(filter, branch) {
  const { branches, "branches-ignore": ignored, tags, "tags-ignore": ignoredTags } = mapIn(filter);
  const isIn = (patterns) => refMatcher(textsIn(patterns))(branch);
  if (branches !== void 0) return isIn(branches);
  if (ignored !== void 0) return !isIn(ignored);
  return tags === void 0 && ignoredTags === void 0;
}
var PASSING = [
  /(success|always)\(\)|!(cancelled|failure)\(\)/g,
  /!contains\(github\.event\.head_commit\.message,'\[?(skipci|ciskip)\]?'\)/g,
  /github\.event\.pull_request\.draft(==false|!=true)|!github\.event\.pull_request\.draft/g,
  /github\.actor!='[\w-]+\[bot\]'/g
];
function testsThatPass(branch, event) {
  const ofEarlierRun = ["conclusion=='success'", `head_branch=='${branch}'`];
  return [
    `github.ref=='refs/heads/${branch}'`,
    `github.ref_name=='${branch}'`,
    new RegExp(`github\\.event_name(=='${event}'|!='(?!${event}')\\w+')`, "g"),
    ...event === "workflow_run" ? ofEarlierRun.map((test) => `github.event.workflow_run.${test}`) : [],
    ...PASSING
  ];
}
function passesOnPush(condition, branch, event) {
  if (typeof condition !== "string") return condition !== false;
  let text = condition.replace(/\$\{\{|\}\}|\s/g, "");
  for (const test of testsThatPass(branch, event)) text = text.replaceAll(test, "true");
  const holds = (part) => part.split("||").some((each) => /^true(&&true)*$/.test(each));
  const innermost = /\(([^()]*)\)/;
  text = text.replace(/'[^']*'/g, "''");
  while (innermost.test(text))
    text = text.replace(innermost, (_, inside) => holds(inside) ? "true" : "unknown");
  return holds(text);
}
function withNeeds(workflow, job) {
  const byName = new Map(jobsOf(workflow));
  const chain = /* @__PURE__ */ new Set([job]);
  for (const { needs } of chain) for (const name of textsIn(needs)) chain.add(byName.get(name) ?? job);
  return [...chain];
}
var OWN_REF = /^(inputs\.[\w-]+|github\.(sha|ref|ref_name|head_ref|event\.(repository\.default_branch|pull_request\.head\.(sha|ref)|workflow_run\.head_(sha|branch))))$/;
function checksOutOther({ repository, ref = "", path: path4 = "." }, branch) {
  const isOtherRepository = repository !== void 0 && !/^\$\{\{\s*github\.repository\s*\}\}$/.test(repository);
  if (isOtherRepository) return /^\.?\/?$/.test(path4);
  if (["", branch, `refs/heads/${branch}`].includes(ref)) return false;
  const alternatives = /^\$\{\{(.*)\}\}$/.exec(ref)?.[1]?.split("||");
  return !alternatives?.every((each) => OWN_REF.test(each.trim()));
}

// src/init/old-steps.ts
var nameOfJob = ({ job, file }) => `${job} in ${file}`;
var withDifferences = (job, more) => ({
  ...job,
  differences: [...job.differences, ...more.filter((each) => typeof each === "string")]
});
var folderOf = ({ defaults }) => mapIn(mapIn(defaults).run)["working-directory"];
function setForLaterSteps(script) {
  if (!script.includes("GITHUB_ENV")) return {};
  return Object.fromEntries([...script.matchAll(/(\w+)(?:=|<<)/g)].map(([, name = ""]) => [name, UNKNOWABLE]));
}
function readSteps(workflow, job, start) {
  const jobEnv = { ...textMap(workflow.env), ...textMap(job.env) };
  const steps = (Array.isArray(job.steps) ? job.steps : []).map(mapIn).map((step) => {
    const env = { ...jobEnv, ...textMap(step.env) };
    const given = textMap(step.with);
    const uses = textsIn(step.uses).join();
    const script = /^superfly\/flyctl-actions@/.test(uses) ? `flyctl ${given.args}` : textsIn(step.run).join();
    Object.assign(jobEnv, setForLaterSteps(script));
    return { step, env, given, uses, script, ...deploysIn(script, env) };
  });
  const doesMore = steps.some(
    ({ uses, hasMore }) => hasMore || uses !== "" && !/^(actions\/checkout|superfly\/)/.test(uses)
  );
  const hasOtherSource = steps.some(
    ({ uses, given, script }) => uses.startsWith("actions/checkout") ? checksOutOther(given, start.branch) : /\bgit (checkout|switch) (?!-- )/.test(script)
  );
  const about = ({ hasUnknownToken }) => withDifferences(start.about, [
    doesMore && "runs other commands or steps too",
    hasUnknownToken && "works out its token as it runs"
  ]);
  const found = { deploys: [], previews: [] };
  for (const { step, env, given, uses, deploys } of steps) {
    if (uses.startsWith("superfly/fly-pr-review-apps")) {
      const access = tokenOf({ unknown: [] }, env);
      found.previews.push({ ...about(access), token: access.token, ...previewInputs(given, env) });
    }
    const [folder = "."] = textsIn(step["working-directory"] ?? folderOf(job) ?? folderOf(workflow));
    for (const { cd, flags } of deploys) {
      found.deploys.push({
        ...about(flags),
        ...flags,
        workdir: path.posix.join(...[folder, ...cd].map((each) => portable(each, env) ?? each)),
        followsBranch: start.events.some((event) => passesOnPush(step.if, start.branch, event)),
        hasEnvironment: start.hasEnvironment,
        hasOtherSource
      });
    }
  }
  return found;
}
function previewInputs({ org, secrets = "", ...rest }, env) {
  const pairs = secrets.match(/\w+=(?:\$\{\{.*?\}\}|\S)*/g) ?? [];
  const carried = pairs.flatMap((pair) => {
    const [name = "", text = ""] = pair.split(/=(.*)/s);
    const value = portable(text, env);
    return value === void 0 ? [] : [[name, value]];
  });
  const lost = carried.length < pairs.length ? ["some of its secrets"] : [];
  return {
    org: portable(org ?? env.FLY_ORG ?? "", env) || void 0,
    secrets: Object.fromEntries(carried),
    unknown: [...Object.keys(rest), ...lost]
  };
}

// src/init/choose-apps.ts
var { join, dirname, basename } = path2.posix;
function appOf(deploy, has) {
  const { workdir, folder = ".", app, image, env, buildArgs, buildSecrets } = deploy;
  const context = join(workdir, folder).replace(/\/$/, "");
  const find = (file) => [join(context, file), join(workdir, file)].find(has) ?? join(context, file);
  const named = find(deploy.config ?? "fly.toml");
  const config = has(join(named, "fly.toml")) ? join(named, "fly.toml") : named;
  const dockerfile = deploy.dockerfile && find(deploy.dockerfile);
  return {
    config,
    app,
    image,
    env,
    buildArgs,
    buildSecrets,
    dockerfile,
    context: image || context === dirname(config) ? void 0 : context
  };
}
function takeOver(deploys, configs, has, isAsked) {
  const isUnderstood = (deploy) => !deploy.isUnclear && has(appOf(deploy, has).config) && !deploy.unknown.some((flag) => /^(-[aci]\b|--(app|config|image|build-only)(?!-)|[^-])/.test(flag));
  const isWanted = (deploy) => !isAsked || configs.includes(appOf(deploy, has).config);
  const whyLeft = (deploy) => {
    if (!deploy.followsBranch) return "may not run on every push to the default branch";
    if (!isUnderstood(deploy)) return "works out what it deploys as it runs";
    if (deploy.hasOtherSource) return "checks out another branch or repository";
    if (deploy.hasEnvironment && !isAsked) return "depends on an `environment`, which may make it wait for a person";
    return void 0;
  };
  const lost = isAsked ? " Its app name, flags and token are not carried over: compare the two." : "";
  const replaced = [];
  const staying = [];
  for (const [job, inJob] of groupBy(deploys, nameOfJob)) {
    const wanted = inJob.filter(isWanted);
    const why = wanted.map(whyLeft).find(Boolean);
    const more = wanted.length < inJob.length && "deploys another config too";
    if (why) staying.push(`The job ${job} ${why}, so it is left as it is.${lost}`);
    else replaced.push(...wanted.map((deploy) => withDifferences(deploy, [more])));
  }
  return { replaced, staying };
}
function chooseApps(configs, { deploys, unread }, has, isAsked) {
  const { replaced, staying } = takeOver(deploys, configs, has, isAsked);
  const others = [
    ...staying,
    ...unread.map((file) => `${file} uses Fly, and may deploy in a way that flyplan cannot read.`)
  ];
  const plain = configs.filter((file) => /^fly\.\w+$/.test(basename(file)));
  let apps = (plain.length > 0 && !isAsked ? plain : configs).map((config) => ({ config }));
  const deployed = replaced.map((deploy) => appOf(deploy, has));
  const byApp = [...groupBy(deployed, ({ config, app }) => `${config} ${app}`).values()];
  if (replaced.length > 0) apps = byApp.flatMap((same) => same.slice(-1));
  else if (others.length > 0 && !isAsked)
    throw new UserError(
      `${others.join(" ")} Nothing was written.`,
      "flyplan's docs/recipes.md has workflows for tags, stages and manual deploys. To deploy an app on every merge, name its config with -c."
    );
  const disagreeing = byApp.flatMap(
    ([first, ...rest]) => first && rest.some((each) => !sameData(each, first)) ? `${first.app ?? first.config} is deployed more than once, with different flags. Only the last deploy's are carried over.` : []
  );
  const unused = configs.filter((config) => apps.every((app) => app.config !== config));
  return {
    apps,
    replaced,
    leftOut: [
      ...others,
      ...disagreeing,
      ...unused.length > 0 ? [`The new workflow does not deploy ${listOf(unused)}.`] : []
    ]
  };
}

// src/init/files.ts
var import_yaml2 = __toESM(require_dist(), 1);
var lines = (pairs = {}) => Object.entries(pairs).map(([name, value]) => `${name}=${value}
`).join("") || void 0;
var unlessEmpty = (value) => Object.values(value).some((each) => each !== void 0) ? value : void 0;
var yamlText = (data) => (0, import_yaml2.stringify)(data, { lineWidth: 0, aliasDuplicateObjects: false });
function stepForOne({
  config,
  app,
  image,
  context,
  dockerfile,
  env,
  buildArgs,
  buildSecrets
}) {
  const flags = {
    app,
    image,
    context,
    dockerfile,
    env: lines(env),
    "build-args": lines(buildArgs),
    "build-secrets": lines(buildSecrets)
  };
  return { inputs: { config: config === "fly.toml" ? void 0 : config, ...flags }, env: {} };
}
function manifestForMany(apps) {
  const vars = {};
  const secrets = {};
  const passing = (into, name, value) => {
    let key = name.replace(/\W/g, "_");
    while (Object.hasOwn(into, key) && into[key] !== value) key += "_";
    into[key] = value;
    return key;
  };
  const plain = (value, name) => value.includes("${{") ? `\${vars.${passing(vars, name, value)}}` : value;
  const entries = apps.map(
    ({ app, config, image, context, dockerfile, env = {}, buildArgs = {}, buildSecrets = {} }) => {
      const isSecret = (name) => /\bsecrets\./.test(env[name] ?? "");
      const fromEnv = (pairs) => unlessEmpty(Object.entries(pairs).map(([name, value]) => ({ [name]: passing(secrets, name, value) })));
      const build = {
        context,
        dockerfile,
        args: unlessEmpty(mapValues(buildArgs, plain)),
        secrets: fromEnv(buildSecrets)
      };
      const entry = {
        config,
        ...image ? { image: plain(image, "IMAGE") } : { build: unlessEmpty(build) },
        env: unlessEmpty(
          mapValues(
            filterKeys(env, (name) => !isSecret(name)),
            plain
          )
        ),
        secrets: fromEnv(filterKeys(env, isSecret))
      };
      return [plain(app, "APP"), entry];
    }
  );
  return {
    manifest: yamlText({ version: 1, apps: Object.fromEntries(entries) }),
    step: { inputs: { vars: lines(vars) }, env: secrets }
  };
}
function workflowText({ action, branch, deploy, preview }) {
  const stepOf = ({ inputs, env }) => ({ uses: action, with: inputs, env: unlessEmpty(env) });
  const steps = [
    { uses: "actions/checkout@v6" },
    stepOf(deploy),
    ...preview ? [{ if: "${{ !cancelled() }}", ...stepOf(preview) }] : []
  ];
  const key = preview ? "github.event.number || github.event.schedule || github.ref" : "github.ref";
  return [
    "name: flyplan",
    "on:",
    `  pull_request:${preview ? " { types: [opened, synchronize, reopened, closed, labeled, unlabeled] }" : ""}`,
    `  push: { branches: [${/^[a-z][\w/-]*$/i.test(branch) ? branch : JSON.stringify(branch)}] }`,
    ...preview ? ["  schedule: [{ cron: '17 4 * * *' }]"] : [],
    "  workflow_dispatch: { inputs: { approve: { description: Id of held changes } } }",
    "permissions: { contents: read, pull-requests: write }",
    `concurrency: flyplan-\${{ ${key} }}`,
    yamlText({ jobs: { fly: { "runs-on": "ubuntu-latest", steps } } })
  ].join("\n");
}

// src/init/next-steps.ts
function oldJobSteps(all, page) {
  return [...groupBy(all, nameOfJob)].map(([name, jobs]) => {
    const unknown2 = [...new Set(jobs.flatMap((job) => job.unknown))];
    const differences = [...new Set(jobs.flatMap((job) => job.differences))];
    const neededBy = jobs[0]?.sharesJob ? [] : jobs[0]?.neededBy ?? [];
    return [
      jobs[0]?.sharesJob ? `Delete the fly-pr-review-apps step that the job ${name} runs.` : `Delete the job ${name}.`,
      neededBy.length > 0 && `Take it out of the \`needs\` of ${listOf(neededBy)}, which will then no longer wait for this deploy.`,
      unknown2.length > 0 && `Not carried over: ${unknown2.join(", ")}. flyplan's ${page} says what takes their place.`,
      differences.length > 0 && `It ${listOf(differences)}. The new job does not: copy over what you need.`
    ].filter(Boolean).join("\n   ");
  });
}
function tokenSteps({ choice, oldPreviews, apps, preview, deploy }) {
  const tokens = new Set(choice.replaced.map(({ token }) => token));
  const kind = apps.length === 1 ? `deploy --app ${apps.join()}` : "org";
  const steps = [];
  if (tokens.size === 0 || tokens.has(void 0))
    steps.push(`Give the repository a token:
   fly tokens create ${kind} | gh secret set FLY_API_TOKEN`);
  else if (tokens.size > 1)
    steps.push(
      `One step now deploys every app, so ${deploy.inputs["fly-token"]} must be an organization token:
   fly tokens create org`
    );
  if (preview && !oldPreviews[0]?.token)
    steps.push(
      "Give previews a token that can create apps:\n   fly tokens create org | gh secret set FLY_PREVIEW_TOKEN"
    );
  const isMissing = preview && (deploy.inputs.env ?? deploy.inputs["build-secrets"] ?? Object.keys(deploy.env)[0] ?? /secrets\./.exec(`${deploy.inputs["build-args"]} ${deploy.inputs.vars}`));
  if (isMissing)
    steps.push("The preview step has none of the deploy's `env` or secrets. Give it values that unmerged code may see.");
  return steps;
}
function nextSteps(written) {
  const { workflow, action, branch, choice, oldPreviews, ignoreFiles } = written;
  const goesWithDeploy = (preview) => choice.replaced.map(nameOfJob).includes(nameOfJob(preview));
  const steps = [
    ...action.startsWith("OWNER/") ? [`In ${workflow}, replace OWNER with the account that hosts flyplan.`] : [],
    ...tokenSteps(written),
    ...oldJobSteps([...choice.replaced, ...oldPreviews.filter(goesWithDeploy)], "docs/from-flyctl.md"),
    ...oldJobSteps(
      oldPreviews.filter((each) => !goesWithDeploy(each)),
      "docs/previews.md"
    ),
    ...ignoreFiles.map(
      (file) => `An edit to a workflow would rebuild the app. To stop that:
   printf '\\n.github\\n' >> ${shellWord(file)}`
    ),
    `Commit this, and open a pull request against ${branch}. flyplan comments with its plan, and deploys when you merge.`
  ];
  return [
    `Every merge to ${branch} will deploy ${listOf(written.apps) || "what the manifest declares"}.
`,
    ...choice.leftOut.map((line) => `${line}
`),
    "Next:",
    ...steps.map((step, index) => `${index + 1}. ${step}`)
  ].join("\n");
}

// src/init/called-workflow.ts
var EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/gs;
var unknown = (expression) => `\${{ ${expression}${UNKNOWABLE} }}`;
var fileCalledBy = ({ uses }) => typeof uses === "string" ? /^\.\/(.+)/.exec(uses)?.[1] : void 0;
function asCalledBy(caller, workflow) {
  const declared = mapIn(mapIn(mapIn(workflow.on).workflow_call).inputs);
  const defaults = mapValues(declared, (input) => mapIn(input).default ?? emptyValueOf(mapIn(input).type));
  const inputs = byLowerCase({ ...defaults, ...mapIn(caller.with) });
  const secrets = byLowerCase(mapIn(caller.secrets));
  const fill = (whole, expression) => {
    const [, context, name = ""] = /^(inputs|secrets)\.([\w-]+)$/.exec(expression.toLowerCase()) ?? [];
    if (context === "inputs") return inputs.get(name) ?? unknown(expression);
    if (/(?<![\w.-])inputs\b/i.test(expression)) return unknown(expression);
    if (caller.secrets === "inherit" || name === "github_token") return whole;
    if (context === "secrets") return secrets.get(name) ?? unknown(expression);
    return /\bsecrets\b/i.test(expression) ? unknown(expression) : whole;
  };
  const filled = (value) => {
    if (typeof value === "string") return value.replace(EXPRESSION, fill);
    if (Array.isArray(value)) return value.map(filled);
    return isPlainObject(value) ? mapValues(value, filled) : value;
  };
  const result = mapIn(filled(workflow));
  const passOn = (job) => job.secrets === "inherit" ? { ...job, secrets: caller.secrets } : job;
  return { ...result, jobs: mapValues(mapIn(result.jobs), (job) => passOn(mapIn(job))) };
}
function emptyValueOf(type) {
  if (type === "boolean") return "false";
  return type === "number" ? "0" : "";
}
var byLowerCase = (values) => new Map(Object.entries(textMap(values)).map(([name, value]) => [name.toLowerCase(), value]));

// src/init/old-workflows.ts
var usesFly = (text) => /\bfly(ctl)?\b|FLY_\w*TOKEN/.test(text);
function readOldWorkflows(files, branch) {
  const workflows = /* @__PURE__ */ new Map();
  for (const { file, text } of files) {
    const diagnostics = new Diagnostics(file);
    const workflow = parseWorkflow(text, diagnostics);
    if (workflow) workflows.set(file, workflow);
    else if (usesFly(text)) throw new ConfigError(diagnostics.all);
  }
  const called = [...workflows.values()].flatMap(jobsOf).map(([, job]) => fileCalledBy(job));
  const old = { deploys: [], previews: [], unread: [] };
  for (const { file, text } of files) {
    const workflow = workflows.get(file) ?? {};
    const { deploys, previews } = readWorkflow(file, workflow, workflows, branch);
    if (deploys.length + previews.length === 0 && usesFly(text)) old.unread.push(file);
    if (called.includes(file) && eventsOf(workflow.on).join() === "workflow_call") continue;
    old.deploys.push(...deploys);
    old.previews.push(...previews);
  }
  return old;
}
var joined = (all) => ({
  deploys: all.flatMap(({ deploys }) => deploys),
  previews: all.flatMap(({ previews }) => previews)
});
function readWorkflow(file, workflow, workflows, branch) {
  const jobs = jobsOf(workflow);
  const events = eventsOnPush(workflow, branch, workflows);
  return joined(
    jobs.map(([name, job]) => {
      const neededBy = jobs.filter(([, { needs }]) => textsIn(needs).includes(name)).map(([other]) => other);
      const about = { file, job: name, differences: [], neededBy };
      const start = { about, branch, events, hasEnvironment: false };
      const { deploys, previews } = readJob(workflow, job, workflows, start);
      return { deploys, previews: previews.map((preview) => ({ ...preview, sharesJob: deploys.length > 0 })) };
    })
  );
}
function readJob(workflow, job, workflows, outer) {
  const chain = withNeeds(workflow, job);
  const awaited = chain.slice(1).flatMap((each) => withCalledJobs(each, workflows));
  const start = {
    about: withDifferences(outer.about, differencesOf(workflow, job)),
    branch: outer.branch,
    events: outer.events.filter((event) => chain.every((each) => passesOnPush(each.if, outer.branch, event))),
    hasEnvironment: outer.hasEnvironment || [job, ...awaited].some(({ environment }) => environment !== void 0)
  };
  const call = callOf(job, workflows);
  if (!call) return readSteps(workflow, job, start);
  const jobs = jobsOf(call.workflow);
  const more = jobs.length > 1 && `calls a workflow with the jobs ${listOf(jobs.map(([name]) => name))}`;
  const about = withDifferences(start.about, [more]);
  return joined(jobs.map(([, inner]) => readJob(call.workflow, inner, call.others, { ...start, about })));
}
function callOf(job, workflows) {
  const file = fileCalledBy(job) ?? "";
  const workflow = workflows.get(file);
  if (!workflow) return void 0;
  return { workflow: asCalledBy(job, workflow), others: without(workflows, file) };
}
function withCalledJobs(job, workflows) {
  const call = callOf(job, workflows);
  return call ? jobsOf(call.workflow).flatMap(([, inner]) => withCalledJobs(inner, call.others)) : [job];
}
function differencesOf(workflow, job) {
  const needs = textsIn(job.needs);
  const push = mapIn(mapIn(workflow.on).push);
  return [
    needs.length > 0 && `waits for ${needs.join(" and ")}`,
    Object.hasOwn(mapIn(workflow.on), "workflow_run") && "waits for another workflow",
    (push.paths ?? push["paths-ignore"]) !== void 0 && "runs only when certain paths change",
    job.environment !== void 0 && "has an `environment`, with any reviewers and secrets of that"
  ];
}

// src/cli/init.ts
var WORKFLOW = ".github/workflows/flyplan.yml";
async function run(args) {
  const root = findRoot(process.cwd(), process.cwd());
  const has = (file) => existsSync(path3.join(root, file));
  const action = args.text("action") ?? "OWNER/flyplan@v1";
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action))
    throw new UserError(`--action is "${action}".`, "Give a repository and a version, as in acme/flyplan@v1.");
  const branch = await defaultBranch(root);
  const workflows = await readWorkflows(root);
  const running = workflows.find(({ text }) => /^[\s-]*uses:.*\/flyplan@/m.test(text));
  if (running)
    throw new UserError(
      `${running.file} already runs flyplan. Nothing was written.`,
      "Edit it, or delete it and run this again."
    );
  const { deploys, previews: oldPreviews, unread } = readOldWorkflows(workflows, branch);
  const given = args.text("config");
  const asked = given === void 0 ? void 0 : (await findProject(process.cwd(), given)).file;
  const manifest = asked ? [asked].find(isManifest) : MANIFEST_NAMES.find(has);
  const configs = asked ? [asked] : await findFlyConfigs(root);
  if (configs.length === 0 && !manifest)
    throw new UserError(
      `There is no fly.toml in ${root}.`,
      "Run `fly launch --no-deploy` for a new app, or `fly config save -a APP` for a live one."
    );
  const choice = manifest ? {
    apps: [],
    replaced: [],
    leftOut: deploys.map(
      (deploy2) => `The job ${nameOfJob(deploy2)} deploys too. If ${manifest} has its app, delete it, and copy its flags, token and \`needs\` by hand.`
    )
  } : chooseApps(configs, { deploys, unread }, has, asked !== void 0);
  const { step, manifest: newManifest } = await configFor(root, choice.apps, manifest);
  const token = choice.replaced.find((each) => each.token)?.token ?? "${{ secrets.FLY_API_TOKEN }}";
  const deploy = { ...step, inputs: { ...step.inputs, "fly-token": token } };
  const preview = args.has("previews") || oldPreviews.length > 0 ? previewStep(step, oldPreviews[0], !newManifest && !manifest) : void 0;
  const files = {
    [WORKFLOW]: workflowText({ action, branch, deploy, preview }),
    ...newManifest && { "flyplan.yml": newManifest }
  };
  await writeNew(
    Object.entries(files).map(([file, text]) => [path3.relative(".", path3.join(root, file)), text]),
    "This",
    "Move it away, and run this again."
  );
  const builds = await check(root, step);
  print(`
${nextSteps({ workflow: WORKFLOW, action, branch, choice, oldPreviews, deploy, preview, ...builds })}`);
  return 0;
}
async function configFor(root, apps, manifest) {
  const [first, second] = apps;
  if (!first)
    return { step: { inputs: { config: MANIFEST_NAMES.includes(manifest ?? "") ? void 0 : manifest }, env: {} } };
  if (!second) return { step: stepForOne(first) };
  const named = /* @__PURE__ */ new Map();
  for (const each of apps) {
    const app = each.app ?? await appNamedIn(root, each.config);
    const remedy = "Correct it, or choose one config with -c. Nothing was written.";
    if (!app) throw new UserError(`${each.config} names no app, or cannot be read.`, remedy);
    if (named.has(app))
      throw new UserError(`${named.get(app)?.config} and ${each.config} both name the app ${app}.`, remedy);
    named.set(app, { ...each, app });
  }
  return manifestForMany([...named.values()]);
}
function previewStep({ inputs }, old, isOneApp) {
  const secrets = isOneApp ? old?.secrets ?? {} : {};
  return {
    inputs: {
      mode: "preview",
      ...mapValues(
        filterKeys(inputs, (name) => name !== "env" && name !== "build-secrets"),
        (text) => text?.replace(/\$\{\{[^}]*\bsecrets\b.*?\}\}/g, "")
      ),
      secrets: Object.keys(secrets).join(" ") || void 0,
      "fly-token": old?.token ?? "${{ secrets.FLY_PREVIEW_TOKEN }}"
    },
    env: { ...secrets, ...old?.org && { FLY_ORG: old.org } }
  };
}
async function check(root, { inputs }) {
  const literal = (text) => text?.replace(/\$\{\{.*?\}\}/g, "example");
  const { config, context, dockerfile } = inputs;
  const settings = {
    config,
    context,
    dockerfile,
    app: literal(inputs.app),
    image: literal(inputs.image),
    vars: pairsIn(literal(inputs.vars)?.trim().split("\n") ?? [], "vars")
  };
  try {
    const apps = (await readProject(root, settings)).project.units.filter(isApp);
    const ignoreFiles = /* @__PURE__ */ new Set();
    for (const { image } of apps) {
      if (image?.kind !== "build" || image.context !== "." || image.watch) continue;
      const files = workingTree(root);
      const ignoring = await readIgnoring(files, image, (await readDockerfile(files, image))?.file);
      if (!ignoring.filter.ignores(WORKFLOW))
        for (const file of ignoring.files) ignoreFiles.add(path3.relative(".", path3.join(root, file)));
    }
    return { apps: inputs.app?.includes("${{") ? ["APP"] : apps.map(({ name }) => name), ignoreFiles: [...ignoreFiles] };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    tellDiagnostics(diagnosticsOf(error).map((each) => ({ ...each, severity: "warning" })));
    return { apps: ["APP"], ignoreFiles: [] };
  }
}
export {
  run
};
