import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  durationIn,
  pairsIn,
  secretNamesIn,
  unitsIn,
  urlsIn,
  versionIn
} from "./chunk-HK6F525T.js";

// src/cli/flags.ts
var Arguments = class {
  constructor(values, positionals) {
    this.values = values;
    this.positionals = positionals;
  }
  values;
  positionals;
  list(name) {
    return [this.values[name] ?? []].flat().map(String);
  }
  text(name) {
    return this.list(name).at(-1);
  }
  has(name) {
    return this.values[name] !== void 0;
  }
};
var CONFIG_FLAG = {
  config: { value: "PATH", short: "c", help: "The config file or its folder (default: flyplan.yml, else fly.toml)" }
};
var SETTINGS_FLAGS = {
  only: { value: "UNIT", repeats: true, help: "Handle only these units, without their needs" },
  var: { value: "NAME=VALUE", repeats: true, help: "A value for ${vars.NAME} in flyplan.yml" },
  app: { value: "NAME", short: "a", help: "The app's name, in place of the one in fly.toml" },
  image: { value: "REF", short: "i", help: "An image to deploy, in place of building one" },
  "image-from": { value: "APP", help: "Deploy the image that this app has verified for the same source" },
  env: { value: "NAME=VALUE", short: "e", repeats: true, help: "An extra environment variable for the app" },
  secret: { value: "NAME", repeats: true, help: "A variable whose value becomes the app's secret of that name" },
  context: { value: "PATH", help: "The folder that a build sends" },
  dockerfile: { value: "PATH", help: "The Dockerfile to build" },
  verify: { value: "URL", repeats: true, help: "A URL that must answer after the rollout" },
  "build-arg": { value: "NAME=VALUE", repeats: true, help: "A build argument" },
  "build-secret": { value: "NAME=VALUE", repeats: true, help: "A build secret" },
  rebuild: { help: "Build even if the source has not changed, and follow a moved tag" },
  "flyctl-version": { value: "VERSION", help: "The flyctl to build with (default: the latest)" },
  "coolify-url": { value: "URL", help: "The address of your Coolify (default: COOLIFY_URL)" }
};
var APP_FLAGS = {
  app: { value: "NAME", short: "a", help: "The app. With this, no config is needed" },
  only: { value: "UNIT", repeats: true, help: "One of the manifest's apps" },
  var: { value: "NAME=VALUE", repeats: true, help: "A value for ${vars.NAME} in flyplan.yml" }
};
function settingsOf(args) {
  const pairs = (name) => pairsIn(args.list(name), `--${name}`);
  return {
    config: args.text("config"),
    only: unitsIn(args.list("only")),
    vars: pairs("var"),
    app: args.text("app"),
    image: args.text("image"),
    imageFrom: args.text("image-from"),
    rollbackTo: versionIn(args.text("to"), "--to"),
    env: pairs("env"),
    secrets: secretNamesIn(args.list("secret"), "Entry", "--secret"),
    context: args.text("context"),
    dockerfile: args.text("dockerfile"),
    verify: urlsIn(args.list("verify")),
    buildArgs: pairs("build-arg"),
    buildSecrets: pairs("build-secret"),
    rebuild: args.has("rebuild"),
    settleMs: durationIn(args.text("settle"), "--settle"),
    flyctlVersion: args.text("flyctl-version"),
    coolifyUrl: args.text("coolify-url")
  };
}

export {
  Arguments,
  CONFIG_FLAG,
  SETTINGS_FLAGS,
  APP_FLAGS,
  settingsOf
};
