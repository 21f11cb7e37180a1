import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Sandbox,
  serve,
  updateMachine
} from "./chunk-KFCAUTTQ.js";
import {
  runAction
} from "./chunk-Y655XRHS.js";
import "./chunk-6UVOQQWO.js";
import "./chunk-IEY7TULR.js";
import "./chunk-LGGF7IHQ.js";
import "./chunk-O7E4EGO2.js";
import "./chunk-H7HUO7XL.js";
import "./chunk-PMA6AZRC.js";
import {
  declaredOrganization
} from "./chunk-VLVR4UTP.js";
import "./chunk-MWZEGFP7.js";
import {
  isApp
} from "./chunk-JBNYNOOD.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import {
  settingsOf
} from "./chunk-2IBLIMEC.js";
import {
  hasColour,
  print
} from "./chunk-EHBYLVTL.js";
import "./chunk-HK6F525T.js";
import "./chunk-TT6ZYFE2.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import "./chunk-DGHJHT42.js";
import "./chunk-3OMITNHD.js";
import "./chunk-VVSXUCZT.js";
import "./chunk-JMC6FZYA.js";
import "./chunk-SECZPBLL.js";
import {
  readProject,
  selectUnits
} from "./chunk-WGFDY2VJ.js";
import {
  isManifest
} from "./chunk-356DPCJL.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import {
  suppliersOf
} from "./chunk-UPPEYCJR.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import {
  abortOnSignals,
  systemServices
} from "./chunk-GRYCBHHO.js";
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
import "./chunk-CHQMRRTL.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import "./chunk-UQM4QJTU.js";
import {
  variablesIn
} from "./chunk-LMGLTY4R.js";
import "./chunk-OIWCK5EO.js";
import {
  filterKeys
} from "./chunk-WE6I5H4S.js";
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

// src/sandbox/fly/as-if-flyctl.ts
async function forgetFlyplan(world, signal) {
  const label = `deployment-${world.ulid()}`;
  const imageOf = (app) => `registry.fly.io/${app}:${label}`;
  for (const app of world.apps.values()) {
    world.registry.push(imageOf(app.name), "");
    app.releases = [];
  }
  await world.timeline.clock.sleep(world.bootMs, signal);
  const machines = [...world.apps.keys()].flatMap((app) => world.machinesOf(app));
  for (const machine of machines.filter(({ config }) => config.metadata?.fly_platform_version === "v2")) {
    const { image, metadata = {} } = machine.config;
    const config = {
      ...machine.config,
      image: image?.includes(":flyplan-") ? imageOf(machine.app.name) : image,
      metadata: filterKeys(metadata, (key) => !key.startsWith("flyplan_"))
    };
    updateMachine(world, machine, { config, skip_launch: machine.state !== "started" });
  }
  const isMoving = () => machines.some((machine) => machine.isMoving || machine.isBetweenVersions);
  while (isMoving()) await world.timeline.tick(signal);
  await world.timeline.clock.sleep(2 * world.bootMs, signal);
}

// src/cli/demo.ts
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
  const needsTerraform = (unit) => unit.kind === "terraform" || project.units.some((other) => suppliersOf(unit).includes(other.name) && needsTerraform(other));
  const played = units.filter((unit) => !needsTerraform(unit));
  const leftOut = units.filter((unit) => !played.includes(unit)).map(({ name }) => name);
  if (played.length === 0)
    throw new UserError(`${file} has nothing that the demo can play.`, "Add a Fly app or a Coolify service.");
  const variables = played.flatMap((unit) => {
    const image = isApp(unit) ? unit.groups?.image : void 0;
    const declared = [unit.secrets, image?.kind === "build" ? image.secrets : {}];
    return declared.flatMap((secrets) => variablesIn(secrets));
  });
  return {
    root,
    file,
    org: declaredOrganization(project),
    leftOut,
    /** The app that the demo's second pull request changes. */
    app: played.filter(isApp).find(({ groups }) => groups)?.name,
    isManifest: isManifest(file),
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
      {
        ...runtime,
        annotate: (each) => (isShown || each.severity === "error") && indent(formatDiagnostic(each), "  ")
      },
      { settleMs: 500, withoutPins: true }
    );
  };
  const showComment = (pull) => {
    const body = sandbox.github.commentsOn(pull).at(-1)?.body ?? "There is no comment, since nothing that is live changes.";
    const shown = body.replace(/^(<!--.*-->\n)+/, "").replaceAll("&#8203;", "");
    indent(
      shown.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(Number(code))),
      "  \u2502 "
    );
  };
  const deployQuietly = async (files) => {
    const pull = repository.openPull(files);
    const isDeployed = await workflow(repository.pullEvent(pull), false) && await workflow(repository.merge(pull), false);
    if (!isDeployed) showComment(pull);
    return isDeployed;
  };
  const change = async (step, what, files = {}) => {
    heading(`${step}. A pull request ${what}. flyplan comments:`);
    const pull = repository.openPull(files);
    const isPlanned = await workflow(repository.pullEvent(pull), false);
    showComment(pull);
    if (!isPlanned) return false;
    heading(`${step + 1}. It is merged, and flyplan applies it.`);
    sandbox.fail(
      { method: "POST", path: /\/machines\/\w+$/ },
      { status: 422, body: { error: "machine is in a transitional state" } }
    );
    const isApplied = await workflow(repository.merge(pull), true);
    heading(`${step + 2}. flyplan reports on the merged pull request:`);
    showComment(pull);
    return isApplied;
  };
  try {
    print("Fly and GitHub are stand-ins on this computer. No account or network is used.");
    if (own && Object.keys(own.secrets).length > 0) print("Secrets get made-up values.");
    if (own?.leftOut.length) print(`Terraform has no stand-in, so this leaves out ${own.leftOut.join(", ")}.`);
    if (!own) {
      heading('1. The app "shop" is deployed from fly.toml on main.');
      if (!await deployQuietly({ "fly.toml": flyToml("1.4.0", "512mb") })) return 1;
      return await change(2, "changes the image and the memory", { "fly.toml": flyToml("1.5.0", "1gb") }) ? 0 : 1;
    }
    if (own.app === void 0) return await change(1, `adds ${own.file}`) ? 0 : 1;
    heading(`1. The stand-in is given ${own.file}, as if \`fly deploy\` had deployed it.`);
    if (!await deployQuietly({})) return 1;
    await forgetFlyplan(sandbox.fly, signal);
    if (!await change(2, "adds flyplan's workflow")) return 1;
    Object.assign(given, {
      env: [...args.list("env"), "GREETING=hello"].join("\n"),
      only: own.isManifest ? own.app : void 0
    });
    return await change(5, `gives ${own.app} the variable GREETING, through the input \`env\``) ? 0 : 1;
  } finally {
    await server.close();
    await rm(scratch, { recursive: true, force: true });
  }
}
export {
  run
};
