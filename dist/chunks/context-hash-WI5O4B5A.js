import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readDockerfile,
  readIgnoring
} from "./chunk-NTTOYAXV.js";
import "./chunk-SF5QCMAJ.js";
import "./chunk-LNHHAOBN.js";
import {
  isTouchedBy
} from "./chunk-UPPEYCJR.js";
import {
  FLY_CONFIG_NAMES
} from "./chunk-ZOWTMA3N.js";
import {
  listOf
} from "./chunk-UQM4QJTU.js";
import {
  locate,
  workingTree
} from "./chunk-OIWCK5EO.js";
import {
  canonical,
  compareStrings
} from "./chunk-WE6I5H4S.js";
import {
  UserError,
  codeOf,
  messageOf
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/image/context-hash.ts
import { createHash } from "node:crypto";
import { closeSync, fstatSync, openSync, readlinkSync, readSync } from "node:fs";
import path2 from "node:path";

// src/targets/fly/image/context-files.ts
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
var CONFIG_AT_ANY_DEPTH = /^(flyplan\.(ya?ml|lock)|fly(\..+)?\.toml)$/s;
var SLASH = Buffer.from("/");
function sourceFiles(root, build, filter) {
  const prefix = build.context === "." ? "" : `${build.context}/`;
  const configs = [build.config, ...FLY_CONFIG_NAMES.map((name) => prefix + name)];
  const isConfig = (file) => configs.includes(file) || CONFIG_AT_ANY_DEPTH.test(path.posix.basename(file));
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
    const wouldCover = (file) => isTouchedBy(build.watch ?? [build.context], [file]) && !ignoring.filter.ignores(path2.posix.relative(build.context, file));
    return { hash: hash.digest("hex").slice(0, 20), dockerfile, files, wouldCover, warnings: ignoring.warnings };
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
