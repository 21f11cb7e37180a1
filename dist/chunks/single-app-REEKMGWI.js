import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  secretsFromInput,
  unusedBuildInputs,
  urlsFromInput
} from "./chunk-W44IAARM.js";
import {
  imageOf,
  sourcePaths
} from "./chunk-2M2TIU2Y.js";
import {
  loadAppConfig
} from "./chunk-YQJRH4PZ.js";
import {
  APP_NAME,
  checkFlyRules,
  checkStrategy
} from "./chunk-NZ4NOJGF.js";
import {
  rolloutSettingsOf
} from "./chunk-VWNZZKOX.js";
import "./chunk-RDAFV7OY.js";
import {
  lineOf
} from "./chunk-M6FOLMMY.js";
import {
  needsUsualDockerfile
} from "./chunk-5HC7MXGH.js";
import "./chunk-R6PQMMJQ.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-WDG2L2QU.js";
import "./chunk-MLLJ5XQJ.js";
import {
  Reader
} from "./chunk-NAQV7TM4.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/config/single-app.ts
import path from "node:path";
async function loadSingleApp({ files, file, content, settings, diagnostics }) {
  const paths = /* @__PURE__ */ new Set([file]);
  const beside = new Reader(files, settings.context ?? path.posix.dirname(file), paths);
  const isChosen = (settings.context ?? settings.dockerfile) !== void 0;
  const config = await loadAppConfig(content, beside, diagnostics, (build) => !isChosen && needsUsualDockerfile(build));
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
  const secrets = secretsFromInput(settings);
  const verify = urlsFromInput(settings);
  try {
    const image = imageOf(config, settings);
    const unused = unusedBuildInputs(settings, image);
    if (unused) diagnostics.warn(lineOf(toml.build), unused, "Remove one of the two.");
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
        secrets,
        verify,
        resources: { secrets },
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
