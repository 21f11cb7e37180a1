import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  forBuildpacks,
  ignoreLines,
  ignoreRules,
  matcherOf
} from "./chunk-SF5QCMAJ.js";
import {
  findDockerfile
} from "./chunk-LNHHAOBN.js";
import {
  FLY_CONFIG_NAMES
} from "./chunk-ZOWTMA3N.js";
import {
  listOf
} from "./chunk-MLLJ5XQJ.js";
import {
  locate,
  workingTree
} from "./chunk-OIWCK5EO.js";
import {
  canonical,
  compareStrings
} from "./chunk-PA6TSYUP.js";
import {
  UserError,
  codeOf,
  messageOf
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/image/context-hash.ts
import { createHash } from "node:crypto";
import { closeSync, fstatSync, openSync, readlinkSync, readSync } from "node:fs";

// src/targets/fly/image/build-files.ts
import path from "node:path";

// src/targets/fly/image/ignore-filter.ts
function ignoreFilter(rules) {
  const folders = /* @__PURE__ */ new Map();
  const inherited = (file) => {
    if (!file.includes("/")) return [];
    const folder = file.slice(0, file.lastIndexOf("/"));
    const verdict = folders.get(folder) ?? classifyChanges(rules, folder, inherited(folder));
    folders.set(folder, verdict);
    return verdict.matched;
  };
  const exceptions = rules.filter(({ isException }) => isException);
  return {
    ignores: (file) => classifyChanges(rules, file, inherited(file)).isIgnored,
    mayKeepUnder: (folder) => exceptions.some(({ pattern }) => mayReachInto(pattern, folder))
  };
}
function classifyChanges(rules, file, inherited) {
  const verdict = { isIgnored: false, matched: [] };
  for (const rule of rules) {
    const couldChange = rule.isException === verdict.isIgnored;
    if (inherited.includes(rule) || couldChange && rule.matches(file)) {
      verdict.isIgnored = !rule.isException;
      verdict.matched.push(rule);
    }
  }
  return verdict;
}
function mayReachInto(pattern, folder) {
  if (pattern.includes("|")) return true;
  const parts = pattern.split("/");
  const names = folder.split("/");
  for (const [index, part] of parts.entries()) {
    const name = names[index];
    if (name === void 0 || /\*\*|[[\\^{]/.test(part)) return true;
    if (part !== name && !/[*?]/.test(part)) return false;
  }
  return false;
}
function commonFilter(filters) {
  return {
    ignores: (file) => filters.every((filter) => filter.ignores(file)),
    mayKeepUnder: (folder) => filters.some((filter) => filter.mayKeepUnder(folder))
  };
}

// src/targets/fly/image/build-files.ts
async function readDockerfile(files, build) {
  const { builder, builtin, dockerfile: url } = build.recipe;
  if (!build.dockerfile && (builder || url)) return void 0;
  const file = build.dockerfile ?? await findDockerfile(files, build.context);
  const content = file === void 0 ? void 0 : await files.read(file);
  if (file && content) return { file, content };
  if (builtin && !build.dockerfile) return void 0;
  throw new UserError(
    `There is no ${file ?? path.posix.join(build.context, "Dockerfile")} to build from.`,
    "Add one, or name an image under [build] or in the `image` input."
  );
}
async function readIgnoring(files, build, dockerfile) {
  const names = await ignoreFilesOf(files, build, dockerfile);
  const found = [];
  for (const file of names) found.push({ file, content: await files.read(file) ?? Buffer.alloc(0) });
  const filters = found.map(({ file, content }, index) => {
    const lines = ignoreLines(content).filter(({ pattern }) => index === 0 || matcherOf(pattern));
    return ignoreFilter(ignoreRules(build.recipe.builder ? forBuildpacks(lines) : lines, file));
  });
  return {
    filter: commonFilter(filters),
    files: names,
    warnings: [...unreadIgnorefile(build, dockerfile, found), ...found.flatMap(notUtf8)]
  };
}
async function ignoreFilesOf(files, build, dockerfile) {
  const ofContext = path.posix.join(build.context, ".dockerignore");
  const ofFlyctl = build.ignorefile ?? ofContext;
  if (build.recipe.builder || build.recipe.builtin && !dockerfile) return [ofFlyctl];
  const ofDockerfile = dockerfile && `${dockerfile}.dockerignore`;
  const ofBuildKit = ofDockerfile && await files.read(ofDockerfile) ? ofDockerfile : ofContext;
  const isInDoubt = build.ignorefile !== void 0 || build.local;
  return isInDoubt && ofFlyctl !== ofBuildKit ? [ofBuildKit, ofFlyctl] : [ofBuildKit];
}
function unreadIgnorefile(build, dockerfile, [first, second]) {
  if (!build.ignorefile || !first || !second || first.content.equals(second.content)) return [];
  const better = dockerfile ? `${dockerfile}.dockerignore` : first.file;
  const message = `The builder may not read \`ignorefile\`, so the files that ${second.file} lists may be uploaded, and count as source. Move its lines to ${better}, and remove \`ignorefile\`.`;
  return [{ file: build.config, message }];
}
function notUtf8({ file, content }) {
  if (!content.includes(0)) return [];
  return [
    { file, message: "This file is not UTF-8 text, so the builder ignores nothing that it lists. Save it as UTF-8." }
  ];
}

// src/targets/fly/image/context-files.ts
import { readdirSync, statSync } from "node:fs";
import path2 from "node:path";
var CONFIG_AT_ANY_DEPTH = /^(flyplan\.(ya?ml|lock)|fly(\..+)?\.toml)$/s;
var SLASH = Buffer.from("/");
function sourceFiles(root, build, filter) {
  const prefix = build.context === "." ? "" : `${build.context}/`;
  const configs = [build.config, ...FLY_CONFIG_NAMES.map((name) => prefix + name)];
  const isConfig = (file) => configs.includes(file) || CONFIG_AT_ANY_DEPTH.test(path2.posix.basename(file));
  const isIgnored = (file) => file.startsWith(prefix) && filter.ignores(file.slice(prefix.length));
  const found = [];
  const add = (entry) => {
    if (entry.kind.isDirectory()) entriesOf(entry).forEach(consider);
    else if (entry.kind.isFile() || entry.kind.isSymbolicLink()) found.push(entry);
  };
  const consider = (entry) => {
    const { file, kind } = entry;
    if (!kind.isDirectory() && isConfig(file)) return;
    if (!isIgnored(file)) add(entry);
    else if (kind.isDirectory() && filter.mayKeepUnder(file.slice(prefix.length)))
      entriesIfAllowed(entry).forEach(consider);
  };
  for (const start of (build.watch ?? [build.context]).toSorted(compareStrings)) add(startAt(root, start));
  return found;
}
function startAt(root, file) {
  const real = locate(root, file);
  if (!real) throw new UserError(`There is no ${file} to build from.`, "Correct `context` or `watch`.");
  return { file, bytes: Buffer.from(file), real: Buffer.from(real), kind: statSync(real) };
}
function entriesOf(folder) {
  const isRoot = folder.file === ".";
  return readdirSync(folder.real, { withFileTypes: true, encoding: "buffer" }).map((kind) => ({ kind, name: kind.name.toString() })).filter(({ name }) => name !== ".git").sort((a, b) => compareStrings(a.name, b.name) || a.kind.name.compare(b.kind.name)).map(({ kind, name }) => ({
    file: isRoot ? name : `${folder.file}/${name}`,
    bytes: isRoot ? kind.name : Buffer.concat([folder.bytes, SLASH, kind.name]),
    real: Buffer.concat([folder.real, SLASH, kind.name]),
    kind
  }));
}
function entriesIfAllowed(folder) {
  try {
    return entriesOf(folder);
  } catch (error) {
    if (codeOf(error) === "EACCES") return [];
    throw error;
  }
}

// src/targets/fly/image/context-hash.ts
async function hashBuild(root, build) {
  const tree = workingTree(root);
  const dockerfile = await readDockerfile(tree, build);
  const ignoring = await readIgnoring(tree, build, dockerfile?.file);
  try {
    const sources = sourceFiles(root, build, ignoring.filter);
    const files = sources.map(({ file }) => file);
    const hash = createHash("sha256");
    hash.update(canonical([instructionsOf(build, dockerfile, files), build.args, build.target, build.recipe]));
    for (const source of sources) {
      hash.update(source.bytes);
      if (source.kind.isSymbolicLink()) hashLink(source, hash);
      else hashFile(source, hash);
    }
    return { hash: hash.digest("hex").slice(0, 20), dockerfile, files, warnings: ignoring.warnings };
  } catch (error) {
    if (error instanceof UserError) throw error;
    const remedy = `Fix it, or list it in ${listOf(ignoring.files)}.`;
    throw new UserError(`Cannot read the build context: ${messageOf(error)}.`, remedy);
  }
}
function instructionsOf(build, dockerfile, files) {
  if (!dockerfile) return void 0;
  const isCounted = build.recipe.builtin && !build.dockerfile && files.includes(dockerfile.file);
  return isCounted ? void 0 : dockerfile.content.toString("base64");
}
function hashLink({ real }, hash) {
  hash.update("\0link\0").update(readlinkSync(real, "buffer")).update("\0");
}
var buffer = Buffer.allocUnsafe(1 << 16);
function hashFile({ real }, hash) {
  const descriptor = openSync(real, "r");
  try {
    const { mode, size } = fstatSync(descriptor);
    hash.update(`\0${mode & 64 ? "x" : "-"}${size}\0`);
    for (let done = 0, count = 1; done < size && count > 0; done += count) {
      count = readSync(descriptor, buffer);
      hash.update(buffer.subarray(0, count));
    }
  } finally {
    closeSync(descriptor);
  }
}
export {
  hashBuild
};
