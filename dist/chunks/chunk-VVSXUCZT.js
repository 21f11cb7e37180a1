import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readProject,
  selectUnits
} from "./chunk-WGFDY2VJ.js";
import {
  NO_PROJECT
} from "./chunk-OCALLNXW.js";
import {
  DEFAULT_TARGET,
  targetOf
} from "./chunk-RO6LP4W6.js";
import {
  listOf
} from "./chunk-UQM4QJTU.js";
import {
  ConfigError,
  UserError,
  diagnosticsOf,
  isError
} from "./chunk-JZP2LIXN.js";

// src/engine/one-app.ts
async function findOneApp(cwd, settings) {
  const { app, only = [] } = settings;
  if (app === void 0) {
    const { root, project } = await readProject(cwd, settings).catch(suggestNamingIt);
    const spec2 = onlyApp(selectUnits(project, only).filter((unit) => targetOf(unit) === DEFAULT_TARGET));
    return { root, project: { ...project, warnings: [], units: [spec2] }, spec: spec2 };
  }
  if (only.some((name) => name !== app))
    throw new UserError(`\`app\` is ${app}, and \`only\` is ${only.join()}.`, "Keep one of the two.");
  let problem;
  const found = await readProject(cwd, { ...settings, only: [app] }).catch((error) => {
    if (!(error instanceof UserError)) throw error;
    if (error instanceof ConfigError || settings.config !== void 0)
      problem = diagnosticsOf(error).find(isError)?.message;
  });
  const declared = found?.project.units.find((unit) => unit.name === app && targetOf(unit) === DEFAULT_TARGET);
  const spec = declared ?? await DEFAULT_TARGET.standalone?.unconfigured(app, settings);
  if (!spec) throw new Error("the default target has no standalone form");
  const warnings = problem ? [{ severity: "warning", message: `The config is not used for ${app}. ${problem}` }] : [];
  return { root: found?.root ?? cwd, project: { ...found?.project ?? NO_PROJECT, warnings, units: [spec] }, spec };
}
function suggestNamingIt(error) {
  if (!(error instanceof UserError)) throw error;
  const hint = { severity: "warning", message: "With `app` (-a), this works without a config." };
  throw new ConfigError([...diagnosticsOf(error), hint]);
}
function onlyApp(apps) {
  const [app, another] = apps;
  if (app && !another) return app;
  if (!app) throw new UserError("The config has no Fly app.", "Name one with `app` (-a).");
  const names = apps.length > 10 ? "" : `: ${listOf(apps.map(({ name }) => name))}`;
  throw new UserError(
    `This is for one app, and there are ${apps.length}${names}.`,
    "Choose one with `app` (-a) or `only`."
  );
}

export {
  findOneApp
};
