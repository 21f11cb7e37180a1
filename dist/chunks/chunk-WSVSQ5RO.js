import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  loadAppConfig
} from "./chunk-NKH3YBK5.js";
import {
  print
} from "./chunk-EHBYLVTL.js";
import {
  git
} from "./chunk-TT6ZYFE2.js";
import {
  Diagnostics
} from "./chunk-UUUNRU6X.js";
import {
  listOf,
  plural
} from "./chunk-UQM4QJTU.js";
import {
  Reader,
  workingTree
} from "./chunk-OIWCK5EO.js";
import {
  compareStrings
} from "./chunk-WE6I5H4S.js";
import {
  UserError,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/init/repository.ts
import { readdir } from "node:fs/promises";
import path from "node:path";
var FLY_CONFIG = /^fly([.-].+)?\.toml$|^fly\.(json|yaml)$/;
var PASSED_OVER = /^(\..*|node_modules|vendor|deps|examples?|fixtures|testdata|templates?)$/;
var DEEPEST = 5;
async function findFlyConfigs(root, folder = ".", depth = 0) {
  const entries = await readdir(path.join(root, folder), { withFileTypes: true }).catch(() => []);
  const found = [];
  for (const entry of entries.sort((a, b) => compareStrings(a.name, b.name))) {
    const file = path.posix.join(folder, entry.name);
    if (!entry.isDirectory() && FLY_CONFIG.test(entry.name)) found.push(file);
    if (!entry.isDirectory() || depth === DEEPEST || PASSED_OVER.test(entry.name)) continue;
    found.push(...await findFlyConfigs(root, file, depth + 1));
  }
  return found;
}
async function appNamedIn(root, file) {
  const files = workingTree(root);
  const content = await files.read(file).catch(() => void 0);
  const beside = new Reader(files, path.posix.dirname(file), /* @__PURE__ */ new Set());
  return content && (await loadAppConfig(content, beside, new Diagnostics(file), () => false))?.toml.app;
}
async function defaultBranch(root) {
  const ask = async (...args) => (await git(root, ...args))?.toString().trim();
  const ofOrigin = await ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD");
  if (ofOrigin) return ofOrigin.replace(/^origin\//, "");
  for (const name of ["main", "master", "trunk", "develop"])
    if (await ask("rev-parse", "--verify", "-q", `refs/heads/${name}`)) return name;
  return await ask("symbolic-ref", "--short", "HEAD") || "main";
}
async function readWorkflows(root) {
  const folder = ".github/workflows";
  const entries = await readdir(path.join(root, folder), { withFileTypes: true }).catch(() => []);
  const names = entries.filter((entry) => !entry.isDirectory() && /\.ya?ml$/.test(entry.name)).map(({ name }) => name);
  const textOf = async (file) => new TextDecoder().decode(await workingTree(root).read(file));
  const read = async (file) => {
    const text = await textOf(file);
    const actions = [...text.matchAll(/\buses:\s*['"]?\.\/([\w./-]*)/g)].flatMap(
      ([, action = ""]) => ["action.yml", "action.yaml"].map((name) => textOf(path.posix.join(action, name)).catch(() => ""))
    );
    return { file, text, actions: await Promise.all(actions) };
  };
  return Promise.all(names.sort(compareStrings).map((name) => read(`${folder}/${name}`)));
}

// src/cli/write-new.ts
import { lstat, mkdir, writeFile } from "node:fs/promises";
import path2 from "node:path";
async function writeNew(files, doing, remedy) {
  const taken = [];
  for (const [file] of files) if (await lstat(file).catch(() => void 0)) taken.push(file);
  if (taken.length > 0) {
    throw new UserError(
      `${doing} would overwrite ${plural(taken.length, "file")}: ${listOf(taken)}. Nothing was written.`,
      remedy
    );
  }
  for (const [file, content] of files) {
    try {
      await mkdir(path2.dirname(file), { recursive: true });
      await writeFile(file, content, { flag: "wx" });
    } catch (error) {
      throw new UserError(`Cannot write ${file}: ${messageOf(error)}.`, "Check that you may write there.");
    }
    print(`Wrote ${file}`);
  }
}

export {
  findFlyConfigs,
  appNamedIn,
  defaultBranch,
  readWorkflows,
  writeNew
};
