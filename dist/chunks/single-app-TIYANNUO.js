import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  imageOf,
  sourcePaths
} from "./chunk-YMUCFRVW.js";
import {
  loadAppConfig
} from "./chunk-TTTDJNMT.js";
import {
  APP_NAME,
  checkFlyRules,
  checkStrategy
} from "./chunk-5R5VVYYX.js";
import {
  rolloutSettingsOf
} from "./chunk-7MCCO63U.js";
import "./chunk-CNNKT3ZX.js";
import {
  lineOf
} from "./chunk-VM7SPJEX.js";
import "./chunk-FXKKOOTD.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-KQQ6LH2M.js";
import {
  Reader
} from "./chunk-MLLY4ABT.js";
import "./chunk-E53LUO3O.js";
import "./chunk-KPXRUV7I.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/config/single-app.ts
import path from "node:path";
async function loadSingleApp({ files, file, content, settings, diagnostics }) {
  const paths = /* @__PURE__ */ new Set([file]);
  const config = await loadAppConfig(content, new Reader(files, path.posix.dirname(file), paths), diagnostics);
  if (!config) return [];
  const { toml } = config;
  const rollout = rolloutSettingsOf(config, {}, settings);
  checkFlyRules(config, diagnostics);
  checkStrategy(config, rollout.strategy, lineOf(toml.deploy, "strategy"), diagnostics);
  const name = settings.app || toml.app || "";
  const line = lineOf(toml, "app");
  if (!name) diagnostics.error(line, "The app has no name.", 'Add app = "NAME", or give the `app` input (--app).');
  else if (!APP_NAME.test(name)) {
    diagnostics.error(
      line,
      `"${name}" is not an app name that Fly accepts.`,
      "Use up to 62 lower-case letters, digits and dashes."
    );
  }
  toml.env = { ...toml.env, ...settings.env };
  try {
    const image = imageOf(config, settings);
    return [
      {
        kind: "app",
        name,
        needs: [],
        location: { file, line },
        paths: [...paths, ...sourcePaths(image)],
        groups: { config, image },
        perRunEnv: Object.keys(settings.env ?? {}),
        rollout,
        fromManifest: false,
        resources: {},
        remove: {}
      }
    ];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    diagnostics.error(lineOf(toml.build), error.message, error.remedy ?? "");
    return [];
  }
}
export {
  loadSingleApp
};
