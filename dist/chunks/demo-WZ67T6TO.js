import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Sandbox,
  serve
} from "./chunk-GXIKDN6Z.js";
import {
  runAction
} from "./chunk-MOEA2UIX.js";
import "./chunk-2FA64PUS.js";
import "./chunk-LGGF7IHQ.js";
import {
  declaredOrganization
} from "./chunk-VLVR4UTP.js";
import "./chunk-KA6YC554.js";
import "./chunk-MWZEGFP7.js";
import "./chunk-IANPO5CC.js";
import {
  isApp
} from "./chunk-NHWKMD5D.js";
import "./chunk-ED6U7D7F.js";
import "./chunk-DWN3JHHP.js";
import "./chunk-WEAZ3CVO.js";
import "./chunk-OKL3LW2B.js";
import {
  settingsOf
} from "./chunk-JZAWSPJ6.js";
import {
  hasColour,
  print
} from "./chunk-TRTDG7DZ.js";
import "./chunk-QR443SFE.js";
import "./chunk-OBDOAI74.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import "./chunk-6OZR3T4M.js";
import "./chunk-WI3S5VKI.js";
import "./chunk-2BSF4PA7.js";
import "./chunk-JDNFVJDE.js";
import {
  readProject,
  selectUnits
} from "./chunk-BC46GYP6.js";
import "./chunk-356DPCJL.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-MZ2ELJ7N.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-FJJ7JI4N.js";
import "./chunk-YLKB6YYA.js";
import "./chunk-KJLFXTH2.js";
import {
  abortOnSignals,
  systemServices
} from "./chunk-OCOTGAJN.js";
import "./chunk-NKAH4ZT7.js";
import "./chunk-OCALLNXW.js";
import "./chunk-NC6SRQOZ.js";
import "./chunk-YF2QYHXP.js";
import "./chunk-WJ5IJVXF.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-XC27SQ6V.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-VNG6S6BL.js";
import "./chunk-75WJ2ZOM.js";
import {
  describeSource
} from "./chunk-25XNGLQY.js";
import "./chunk-OZ75NHDV.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-OANWN6U4.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-6OXZGXS5.js";
import "./chunk-MLLJ5XQJ.js";
import "./chunk-OIWCK5EO.js";
import {
  filterKeys
} from "./chunk-PA6TSYUP.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError,
  formatDiagnostic
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/cli/demo.ts
import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
var flyToml = (version, memory) => `app = "shop"
primary_region = "ams"

[build]
image = "ghcr.io/acme/shop:${version}"

[deploy]
release_command = "bin/migrate"

[http_service]
internal_port = 8080
force_https = true

[[http_service.checks]]
path = "/health"
interval = "10s"
timeout = "2s"

[[vm]]
memory = "${memory}"
`;
var INPUT_FLAGS = {
  vars: "var",
  secrets: "secret",
  "build-args": "build-arg",
  "build-secrets": "build-secret"
};
var heading = (text) => print(`
${hasColour() ? `\x1B[1m${text}\x1B[0m` : text}
`);
var indent = (text, margin) => print(logText(text.trimEnd()).replace(/^/gm, margin));
async function ownConfig(args) {
  const settings = settingsOf(args);
  const { root, project } = await readProject(process.cwd(), settings);
  const { file } = project;
  const units = selectUnits(project, settings.only);
  const played = units.filter(({ kind }) => kind !== "terraform");
  const leftOut = units.filter((unit) => !played.includes(unit)).map(({ name }) => name);
  if (played.length === 0)
    throw new UserError(`${file} has nothing that the demo can play.`, "Add a Fly app or a Coolify service.");
  const variables = played.flatMap((unit) => {
    const image = isApp(unit) ? unit.groups?.image : void 0;
    const declared = [unit.secrets, image?.kind === "build" ? image.secrets : {}];
    return declared.flatMap((secrets) => Object.values(secrets ?? {})).map(describeSource);
  });
  return {
    root,
    file,
    org: declaredOrganization(project),
    leftOut,
    only: leftOut.length > 0 ? played.map(({ name }) => name).join() : void 0,
    secrets: Object.fromEntries(variables.map((name) => [name, `made-up-${randomUUID()}`]))
  };
}
var confinedTo = (origin, send) => (request) => new URL(request.url).origin === origin ? send(request) : Promise.resolve({ status: 200, headers: {}, body: "" });
async function run(args) {
  const own = args.has("config") ? await ownConfig(args) : void 0;
  const sandbox = new Sandbox({});
  if (own?.org && !sandbox.fly.orgs.includes(own.org)) sandbox.fly.orgs.push(own.org);
  const server = await serve(sandbox);
  const scratch = await mkdtemp(path.join(tmpdir(), "flyplan-demo-"));
  const signal = abortOnSignals();
  const { repository } = sandbox.github;
  const given = {
    config: own?.file,
    only: own?.only,
    "github-token": server.env.GITHUB_TOKEN
  };
  const workflow = async (trigger, isShown) => {
    const cwd = own?.root ?? path.join(scratch, "checkout");
    if (!own) await repository.checkOut(trigger.sha, cwd);
    const inherited = filterKeys(process.env, (name) => /^(PATH|SYSTEMROOT)$/i.test(name));
    const env = {
      ...own?.secrets,
      ...inherited,
      ...server.env,
      ...await repository.environment(trigger, scratch),
      RUNNER_TEMP: scratch,
      FLYPLAN_CACHE_DIR: path.join(scratch, "cache")
    };
    const ignore = () => void 0;
    const services = systemServices({ cwd, env, signal, log: (line) => isShown && indent(line, "  ") });
    const input = (name) => given[name] ?? args.list(INPUT_FLAGS[name] ?? name).join("\n");
    const transport = confinedTo(server.env.FLY_FLAPS_BASE_URL ?? "", services.transport);
    const runtime = {
      ...services,
      transport,
      withoutTunnel: true,
      input,
      output: ignore,
      addPath: ignore,
      checkoutIn: () => Promise.resolve(void 0),
      summary: () => Promise.resolve()
    };
    return runAction(
      { ...runtime, annotate: (each) => indent(formatDiagnostic(each), "  ") },
      { settleMs: 500, withoutPins: true }
    );
  };
  const showComment = (pull) => {
    const body = sandbox.github.commentsOn(pull).at(-1)?.body ?? "There was nothing to say.";
    indent(body.replace(/^(<!--.*-->\n)+/, ""), "  \u2502 ");
  };
  try {
    print("Fly and GitHub are stand-ins on this computer. No account or network is used.");
    if (own && Object.keys(own.secrets).length > 0) print("Secrets get made-up values.");
    if (own?.leftOut.length) print(`Terraform has no stand-in, so this leaves out ${own.leftOut.join(", ")}.`);
    if (!own) {
      heading('1. The app "shop" is deployed from fly.toml on main.');
      const first = repository.openPull({ "fly.toml": flyToml("1.4.0", "512mb") });
      await workflow(repository.pullEvent(first), false);
      if (!await workflow(repository.merge(first), false)) return 1;
    } else heading(`1. Nothing is live yet.`);
    heading(`2. A pull request ${own ? `adds ${own.file}` : "changes the image and the memory"}. flyplan comments:`);
    const pull = repository.openPull(own ? {} : { "fly.toml": flyToml("1.5.0", "1gb") });
    const planned = await workflow(repository.pullEvent(pull), false);
    showComment(pull);
    if (!planned) return 1;
    heading("3. It is merged, and flyplan applies it.");
    sandbox.fail(
      { method: "POST", path: /\/machines\/\w+$/ },
      { status: 422, body: { error: "machine is in a transitional state" } }
    );
    const applied = await workflow(repository.merge(pull), true);
    heading("4. flyplan reports on the merged pull request:");
    showComment(pull);
    return applied ? 0 : 1;
  } finally {
    await server.close();
    await rm(scratch, { recursive: true, force: true });
  }
}
export {
  run
};
