import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  imageFromOf,
  secretsFromInput,
  unusedBuildInputs,
  urlsFromInput
} from "./chunk-UBPVMU7Z.js";
import {
  APP_NAME,
  checkFlyRules,
  checkStrategy
} from "./chunk-XXHHYFSW.js";
import {
  imageOf,
  sourcePaths
} from "./chunk-AGYQVQIQ.js";
import {
  loadAppConfig
} from "./chunk-NKH3YBK5.js";
import {
  rolloutSettingsOf
} from "./chunk-JBNYNOOD.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import {
  lineOf
} from "./chunk-E2ZOGB4L.js";
import {
  needsUsualDockerfile
} from "./chunk-LNHHAOBN.js";
import "./chunk-HK6F525T.js";
import {
  Diagnostics
} from "./chunk-UUUNRU6X.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import "./chunk-UQM4QJTU.js";
import {
  Reader
} from "./chunk-OIWCK5EO.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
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
  if (settings.app && !APP_NAME.test(name))
    throw new UserError(
      `\`app\` (--app) is "${name}", which is not an app name that Fly accepts.`,
      "Use up to 62 lower-case letters, digits and dashes."
    );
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
        image,
        imageFrom: imageFromOf(name, void 0, settings),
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
async function unconfiguredApp(name, { settleMs, verify }) {
  const file = "fly.toml";
  const source = { files: { read: () => Promise.resolve(void 0) }, file, content: Buffer.from("[env]") };
  const settings = { app: name, image: name, settleMs, verify };
  const [spec] = APP_NAME.test(name) ? await loadSingleApp({ ...source, settings, diagnostics: new Diagnostics(file) }) : [];
  if (!spec) throw new UserError(`"${name}" is not the name of a Fly app.`, "Check `app` (-a).");
  return { ...spec, location: {}, isUnconfigured: true };
}
export {
  loadSingleApp,
  unconfiguredApp
};
