#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  APP_FLAGS,
  Arguments,
  CONFIG_FLAG,
  SETTINGS_FLAGS
} from "./chunks/chunk-2IBLIMEC.js";
import {
  print,
  tell,
  tellDiagnostics
} from "./chunks/chunk-EHBYLVTL.js";
import "./chunks/chunk-HK6F525T.js";
import "./chunks/chunk-A3G3HYXI.js";
import {
  guardOutput
} from "./chunks/chunk-ZFTCMWNU.js";
import "./chunks/chunk-JOSCZLYS.js";
import "./chunks/chunk-IV5P3R2S.js";
import "./chunks/chunk-KQQ6LH2M.js";
import {
  nearest,
  suggest
} from "./chunks/chunk-UQM4QJTU.js";
import {
  mapValues
} from "./chunks/chunk-WE6I5H4S.js";
import {
  UserError,
  diagnosticsOf,
  messageOf
} from "./chunks/chunk-JZP2LIXN.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/cli/main.ts
import { parseArgs } from "node:util";

// package.json
var package_default = {
  name: "flyplan",
  version: "0.1.0",
  description: "Shows on a pull request what merging it will do to a Fly.io app, and does exactly that on merge.",
  license: "MIT",
  type: "module",
  bin: {
    flyplan: "dist/cli.js"
  },
  exports: {
    ".": {
      types: "./dist/index.d.ts",
      default: "./dist/index.js"
    }
  },
  files: [
    "dist",
    "action.yml",
    "flyplan.schema.json"
  ],
  engines: {
    node: ">=20.19"
  },
  scripts: {
    bundle: "node scripts/build.js",
    test: "node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js",
    "test:long": "FLYPLAN_LONG=1 npm test --",
    "test:real": "scripts/isolated.sh env FLYPLAN_REAL=1 npm test --",
    "test:live": "node scripts/live.js",
    lint: "eslint . && prettier --check . && tsc && depcruise src",
    format: "prettier --write --log-level warn .",
    "test:sweep": "FLYPLAN_FULL_SWEEP=1 npm test -- /sweep.test manifest/planning",
    "test:histories": "node scripts/histories.js",
    bench: "node bench/run.js",
    docs: "node scripts/reference.js && node scripts/manifest-docs.js"
  },
  overrides: {
    "@octokit/request": "10.0.8"
  },
  devDependencies: {
    "@actions/core": "3.0.1",
    "@actions/expressions": "0.3.61",
    "@actions/github": "9.1.1",
    "@actions/tool-cache": "4.0.0",
    "@eslint/js": "9.39.5",
    "@jest/globals": "30.5.2",
    "@noble/hashes": "2.5.1",
    "@octokit/openapi-webhooks-types": "12.2.0",
    "@types/dns-packet": "5.6.5",
    "@types/node": "20.19.43",
    "@types/ws": "8.18.2",
    ajv: "8.20.0",
    "dependency-cruiser": "17.3.9",
    "dns-packet": "5.6.1",
    "dts-bundle-generator": "9.5.1",
    esbuild: "0.28.2",
    eslint: "9.39.5",
    "fast-check": "4.11.1",
    "fastest-levenshtein": "1.0.16",
    fflate: "0.8.4",
    globals: "17.15.1",
    graphql: "16.15.0",
    jest: "30.5.2",
    "markdown-it": "15.0.3",
    "p-limit": "7.3.3",
    prettier: "3.10.3",
    re2js: "2.10.0",
    tar: "7.5.24",
    "toml-eslint-parser": "1.0.3",
    typescript: "6.0.3",
    "typescript-eslint": "8.77.0",
    undici: "6.29.2",
    ws: "8.23.4",
    yaml: "2.9.1",
    zod: "4.6.7"
  }
};

// src/cli/commands.ts
var SETTLE_FLAG = {
  value: "DURATION",
  help: "How long to watch the first machine of each group (default: 10s)"
};
var ROLLOUT_FLAGS = {
  yes: { short: "y", help: "Do not ask" },
  settle: SETTLE_FLAG
};
var COMMANDS = {
  init: {
    summary: "Write the GitHub workflow for the apps in this repository.",
    flags: {
      app: { value: "NAME", short: "a", help: "The one app to deploy, where a config serves several" },
      previews: { help: "Also give each pull request a preview" },
      action: { value: "REPO@REF", help: "Where the workflow takes flyplan from (default: OWNER/flyplan@v1)" }
    },
    load: () => import("./chunks/init-DPQVKXRS.js")
  },
  plan: {
    summary: "Show what applying would change. Writes nothing.",
    flags: {
      ...SETTINGS_FLAGS,
      json: { help: "Print the plan as JSON" },
      "detailed-exitcode": { help: "Exit with 2 if there are changes or the plan is incomplete" }
    },
    load: () => import("./chunks/plan-ICXAXS4Z.js")
  },
  apply: {
    summary: "Plan, ask, apply, and read the result back.",
    flags: { ...SETTINGS_FLAGS, ...ROLLOUT_FLAGS },
    load: () => import("./chunks/apply-KO2F5PL5.js")
  },
  build: {
    summary: "Build and push the images. Touches no machine.",
    flags: SETTINGS_FLAGS,
    load: () => import("./chunks/build-VUP76TOK.js")
  },
  releases: {
    summary: "List an app's releases, newest first.",
    flags: { ...APP_FLAGS, json: { help: "Print JSON" } },
    load: () => import("./chunks/releases-H5JGINU3.js")
  },
  rollback: {
    summary: "Put back an earlier release's image and machine config.",
    flags: {
      ...APP_FLAGS,
      to: { value: "VERSION", help: "The release to go back to (default: the last good one before the live one)" },
      ...ROLLOUT_FLAGS
    },
    load: () => import("./chunks/rollback-LEHPOOAD.js")
  },
  logs: {
    summary: "Print an app's last hundred log lines.",
    flags: { ...APP_FLAGS, machine: { value: "ID", help: "Only those of this machine" } },
    load: () => import("./chunks/logs-KKUR3WD3.js")
  },
  run: {
    summary: "Run one command on a machine of its own, with the app's live image, env and secrets.",
    operands: "-- COMMAND...",
    flags: {
      ...APP_FLAGS,
      env: { value: "NAME=VALUE", short: "e", repeats: true, help: "An extra variable for the command" }
    },
    load: () => import("./chunks/run-PCH72WYU.js")
  },
  preview: {
    summary: "Make, delete, list or sweep pull requests' previews.",
    operands: "up|down|list|sweep",
    flags: {
      ...SETTINGS_FLAGS,
      pr: { value: "N", help: "The pull request's number" },
      repo: { value: "OWNER/NAME", help: "The repository (default: GITHUB_REPOSITORY, else git's origin)" },
      json: { help: "Print the list as JSON" },
      settle: SETTLE_FLAG
    },
    load: () => import("./chunks/preview-D73C3LIP.js")
  },
  validate: { summary: "Check the config offline.", flags: SETTINGS_FLAGS, load: () => import("./chunks/validate-HCVSLUVQ.js") },
  render: {
    summary: "Print a fly.toml's Machine configs as JSON, offline.",
    flags: {},
    load: () => import("./chunks/render-ASI6K6PY.js")
  },
  import: {
    summary: "Write config for live apps or Coolify services.",
    operands: "NAME...",
    flags: {},
    load: () => import("./chunks/import-AYFTV6P7.js")
  },
  show: {
    summary: "Look up regions, organizations, data services, or one app.",
    operands: "regions|orgs|postgres|redis|buckets|app NAME",
    flags: { json: { help: "Print JSON" } },
    load: () => import("./chunks/show-RCTZN54A.js")
  },
  lock: {
    summary: "Pin the tools: write their versions and checksums to flyplan.lock.",
    flags: { ...SETTINGS_FLAGS, upgrade: { help: "Choose the newest versions that the constraints allow" } },
    load: () => import("./chunks/lock-V3OHPYEJ.js")
  },
  tunnel: {
    summary: "Hold port forwards into Fly's private network open until signalled.",
    operands: "[PORT:HOST:PORT...]",
    flags: SETTINGS_FLAGS,
    load: () => import("./chunks/tunnel-KTECIRKI.js")
  },
  demo: {
    summary: "Run a pull request and its merge against the sandbox; with -c, on your own config.",
    flags: SETTINGS_FLAGS,
    load: () => import("./chunks/demo-LWT4GYKM.js")
  },
  sandbox: {
    summary: "Serve local stand-ins until signalled. The first line is their environment variables.",
    flags: {
      port: { value: "N", help: "The loopback port (default: any free one)" },
      latency: { value: "MS", help: "Delay every reply (default: 0)" },
      boot: { value: "MS", help: "How long a machine takes to become healthy (default: 400)" },
      "no-rate-limit": { help: "Switch Fly's rate limits off" }
    },
    load: () => import("./chunks/sandbox-HQ5UVAIE.js")
  }
};

// src/cli/help.ts
var flagsOf = (command) => ({
  ...CONFIG_FLAG,
  ...command.flags,
  help: { short: "h", help: "Show this help" }
});
function columns(rows) {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
function generalHelp() {
  const commands = columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]));
  return `Usage: flyplan COMMAND [FLAGS]

${commands}

The Fly token is read from FLY_API_TOKEN. For a command's flags: flyplan COMMAND --help`;
}
function commandHelp(name, command) {
  const rows = Object.entries(flagsOf(command)).map(([flag, { short, value, repeats, help }]) => [
    `${short ? `-${short}, ` : "    "}--${flag}${value ? ` ${value}` : ""}`,
    repeats ? `${help}; may be repeated` : help
  ]);
  const { operands = "" } = command;
  const usage = (operands.startsWith("--") ? [name, "[FLAGS]", operands] : [name, operands, "[FLAGS]"]).filter(Boolean).join(" ");
  return `Usage: flyplan ${usage}

${command.summary}

${columns(rows)}`;
}

// src/cli/main.ts
var FLAG_TABLE = "docs/from-flyctl.md says what takes the place of each of flyctl's flags.";
var FLYCTL_FLAG = /^((remote|local|build|update)-only|detach|strategy|ha|no-cache|depot|buildkit|nixpacks|vm-.*|file-.*|regions|image-label|build-target|ignorefile|access-token|flycast|no-public-ips|smoke-checks|max-unavailable|process-groups|primary-region|skip-release-command|.*-timeout)$/;
function parse(name, command, args) {
  const options = mapValues(flagsOf(command), ({ value, short, repeats }) => ({
    type: value ? "string" : "boolean",
    multiple: Boolean(repeats),
    ...short && { short }
  }));
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: command.operands !== void 0 });
    return new Arguments(values, positionals);
  } catch (error) {
    const unknown = /^Unknown option '--([^']+)'/.exec(messageOf(error))?.[1];
    const guess = unknown && nearest(unknown, Object.keys(options));
    const message = unknown ? `flyplan ${name} has no flag --${unknown}.` : `${messageOf(error).replace(/\.$/, "")}.`;
    if (unknown && FLYCTL_FLAG.test(unknown))
      throw new UserError(message, `That is a flag of \`flyctl deploy\`. ${FLAG_TABLE}`);
    throw new UserError(message, guess ? `Did you mean --${guess}?` : `See flyplan ${name} --help.`);
  }
}
async function main([name, ...rest]) {
  if (name === void 0) {
    tell(generalHelp());
    return 1;
  }
  if (name === "help" && rest[0]) return main([rest[0], "--help"]);
  if (["help", "--help", "-h", "--version"].includes(name)) {
    print(name === "--version" ? package_default.version : generalHelp());
    return 0;
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : void 0;
  if (name === "deploy")
    throw new UserError(
      'flyplan has no command "deploy".',
      `Use \`flyplan apply\`, which shows its plan and asks first. ${FLAG_TABLE}`
    );
  if (!command) throw new UserError(`flyplan has no command "${name}".`, suggest(name, Object.keys(COMMANDS)));
  const args = parse(name, command, rest);
  if (!args.has("help")) return (await command.load()).run(args);
  print(commandHelp(name, command));
  return 0;
}
guardOutput();
process.exitCode = await main(process.argv.slice(2)).catch((error) => {
  tellDiagnostics(diagnosticsOf(error));
  return 1;
});
