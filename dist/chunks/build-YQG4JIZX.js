import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runChild
} from "./chunk-XBUKTI6P.js";
import {
  installTool
} from "./chunk-N5ZL4YRT.js";
import "./chunk-SHNLQ3A2.js";
import "./chunk-P5PI3MDE.js";
import {
  imageOf
} from "./chunk-AGYQVQIQ.js";
import {
  loadAppConfig
} from "./chunk-NKH3YBK5.js";
import "./chunk-32TK77SF.js";
import "./chunk-MWZEGFP7.js";
import {
  flyClient
} from "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-LNHHAOBN.js";
import {
  pLimit
} from "./chunk-BWPXDW4G.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import {
  Diagnostics
} from "./chunk-UUUNRU6X.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import "./chunk-UQM4QJTU.js";
import {
  describeSource
} from "./chunk-LMGLTY4R.js";
import {
  Reader,
  workingTree
} from "./chunk-OIWCK5EO.js";
import {
  filterKeys,
  mapValues
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE
} from "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError,
  messageOf
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/image/build.ts
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path2 from "node:path";

// src/tools/flyctl.ts
var QUIET_FLYCTL = {
  FLY_NO_UPDATE_CHECK: "1",
  FLY_SEND_METRICS: "false",
  FLY_SYNTHETICS_AGENT: "false",
  FLY_TRACE_COLLECTOR_URL: "127.0.0.1:9",
  OTEL_TRACES_SAMPLER: "always_off"
};

// src/targets/fly/image/build-config.ts
import path from "node:path";
async function configFlags(root, app, build, substitute) {
  if (!await isOverruled(root, build)) return { flags: ["--config", path.join(root, build.config)] };
  const recipe = { ...build.recipe, nixpacks: void 0, ...build.dockerfile && { dockerfile: void 0 } };
  return {
    flags: ["--config", substitute, ...build.ignorefile ? ["--ignorefile", path.join(root, build.ignorefile)] : []],
    config: JSON.stringify({ app, build: recipe })
  };
}
async function isOverruled(root, build) {
  const files = workingTree(root);
  const reader = new Reader(files, path.posix.dirname(build.config), /* @__PURE__ */ new Set());
  const content = await files.read(build.config);
  const config = content && await loadAppConfig(content, reader, new Diagnostics(build.config));
  const own = config && imageOf(config, {});
  if (own?.kind !== "build") return true;
  const namesDockerfile = Boolean(own.dockerfile ?? own.recipe.dockerfile);
  return namesDockerfile && own.dockerfile !== build.dockerfile || Boolean(own.target) && own.target !== build.target;
}

// src/targets/fly/image/build.ts
var PASSED_ON = /^(FLY_(API|FLAPS|UIEX)_BASE_URL|FLY_REGISTRY_HOST|FLY_FORCE_TRACE|DOCKER_\w+|CI|GITHUB_(ACTIONS|ACTION|SHA|REPOSITORY|EVENT_NAME))$/;
var TOOL_FLAGS = { depot: "--depot=true", docker: "--depot=false", buildkit: "--buildkit", nixpacks: "--nixpacks" };
var builders = oncePerRun(() => pLimit(4));
function buildSecrets(run, build) {
  const declared = mapValues(build.secrets, (source) => {
    const secret = run.resolve(source);
    if (secret.known) return secret.value;
    throw new UserError(
      `The build secret variable ${describeSource(source)} is empty or not set.`,
      "Set it in the step's env."
    );
  });
  return { ...declared, ...run.settings.buildSecrets };
}
function deployArguments(run, app, build, ref) {
  const inRoot = (file) => path2.join(run.root, file);
  const pairs = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
  return [
    ...["deploy", inRoot(build.context), "--app", app, "--build-only", "--push"],
    ...[build.local ? "--local-only" : "--remote-only", "--image-label", ref.replace(/.*:/, "")],
    ...build.dockerfile ? ["--dockerfile", inRoot(build.dockerfile)] : [],
    ...build.tool ? [TOOL_FLAGS[build.tool]] : [],
    ...build.target ? ["--build-target", build.target] : [],
    ...pairs("--build-arg", build.args),
    ...pairs("--build-secret", buildSecrets(run, build))
  ];
}
function tempFolderError(error) {
  throw new UserError(
    `The build cannot write to the temporary folder ${tmpdir()}: ${messageOf(error)}.`,
    "Set TMPDIR to a folder that exists, may be written to, and has room."
  );
}
async function buildImage(run, app, build, ref) {
  const args = deployArguments(run, app, build, ref);
  const home = await mkdtemp(path2.join(tmpdir(), "flyplan-flyctl-")).catch(tempFolderError);
  try {
    const { program: flyctl, label } = await installTool(run, "flyctl");
    run.log(`${app}: building ${ref} with ${label}`);
    const env = {
      ...filterKeys(run.env, (name) => PASSED_ON.test(name)),
      ...QUIET_FLYCTL,
      FLY_CONFIG_DIR: home,
      FLY_API_TOKEN: flyClient(run).token
    };
    const onLine = (line) => run.log(`${app}: flyctl: ${line}`);
    const substitute = path2.join(home, "fly.json");
    const { flags, config } = await configFlags(run.root, app, build, substitute);
    if (config !== void 0) await writeFile(substitute, config).catch(tempFolderError);
    args.push(...flags);
    const child = { command: flyctl, args, cwd: run.root, env, timeoutMs: 60 * MINUTE, onLine };
    const { code } = await builders(run)(() => runChild(run, child));
    if (code !== 0)
      throw new UserError(
        `The build failed: flyctl exited with code ${code}.`,
        "Its output is in the log. No machine was touched."
      );
  } finally {
    await rm(home, { recursive: true, force: true });
  }
}
export {
  buildImage
};
