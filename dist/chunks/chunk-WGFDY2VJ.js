import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MANIFEST_NAMES,
  findConfig,
  isManifest
} from "./chunk-356DPCJL.js";
import {
  loadToolPins
} from "./chunk-DXJEF4YH.js";
import {
  Diagnostics,
  inFileOrder
} from "./chunk-UUUNRU6X.js";
import {
  NO_PROJECT
} from "./chunk-OCALLNXW.js";
import {
  DEFAULT_TARGET
} from "./chunk-RO6LP4W6.js";
import {
  suggest
} from "./chunk-UQM4QJTU.js";
import {
  resolveInside,
  toPosix,
  workingTree
} from "./chunk-OIWCK5EO.js";
import {
  ConfigError,
  UserError,
  isError
} from "./chunk-JZP2LIXN.js";

// src/engine/load-project.ts
import path from "node:path";
var findProject = (cwd, given) => findConfig(cwd, given, [...MANIFEST_NAMES, ...DEFAULT_TARGET.standalone?.fileNames ?? []]);
function withPathsFromRoot(settings, cwd, root) {
  const fromRoot = (given) => given ? resolveInside(".", toPosix(path.relative(root, path.resolve(cwd, given.replaceAll("\\", "/"))))) : void 0;
  return { ...settings, context: fromRoot(settings.context), dockerfile: fromRoot(settings.dockerfile) };
}
async function loadProject(files, file, settings, { isExcused = () => false, onUnitsNamed } = {}) {
  const content = await files.read(file);
  if (!content) throw new UserError(`There is no config file ${file}.`);
  const diagnostics = new Diagnostics(file);
  const source = { files, file, content, settings, diagnostics, onUnitsNamed };
  const declared = await loadDeclared(source);
  const tools = await loadToolPins(source, declared.tools);
  const warnings = inFileOrder(diagnostics.all).map(
    (each) => isExcused(each) ? { ...each, severity: "warning" } : each
  );
  if (warnings.some(isError)) throw new ConfigError(warnings);
  return { ...NO_PROJECT, ...declared, tools, file, warnings };
}
async function loadDeclared(source) {
  if (isManifest(source.file)) return (await import("./load-manifest-O6YGSM6X.js")).loadManifest(source);
  return { units: await DEFAULT_TARGET.standalone?.load(source) ?? [] };
}
async function readProject(cwd, settings) {
  const { root, file } = await findProject(cwd, settings.config);
  return { root, project: await loadProject(workingTree(root), file, withPathsFromRoot(settings, cwd, root)) };
}
var isInUnitsOwnFile = ({ file }) => Boolean(file && !isManifest(file) && !file.endsWith(".lock"));
async function readProjectIfAny(cwd, settings) {
  const found = await findProject(cwd, settings.config).catch((error) => {
    if (settings.config !== void 0) throw error;
  });
  if (!found) return { root: cwd, project: NO_PROJECT };
  return {
    root: found.root,
    project: await loadProject(workingTree(found.root), found.file, withPathsFromRoot(settings, cwd, found.root), {
      isExcused: isInUnitsOwnFile
    })
  };
}
function selectUnits({ units }, only = []) {
  const names = units.map(({ name }) => name);
  const stray = only.find((name) => !names.includes(name));
  if (stray !== void 0)
    throw new UserError(`\`only\` names ${stray}, which is not a unit here.`, suggest(stray, names));
  return only.length === 0 ? units : units.filter(({ name }) => only.includes(name));
}

export {
  findProject,
  withPathsFromRoot,
  loadProject,
  readProject,
  readProjectIfAny,
  selectUnits
};
