import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UserError,
  codeOf,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/config/files.ts
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
var LARGEST_FILE = 5 * 1024 * 1024;
var LARGEST_TOTAL = 10 * LARGEST_FILE;
var toPosix = (file) => file.split(path.sep).join("/");
function isInside(root, file) {
  const relative = path.relative(root, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}
function findRoot(cwd, configFolder) {
  for (let folder = configFolder; ; folder = path.dirname(folder)) {
    if (existsSync(path.join(folder, ".git"))) return folder;
    if (folder === path.dirname(folder)) return isInside(cwd, configFolder) ? cwd : configFolder;
  }
}
var outside = (file) => new UserError(
  `${file} is outside the repository.`,
  "Move it inside, and give a relative path with no link leading out."
);
function resolveInside(folder, file) {
  const portable = file.replaceAll("\\", "/");
  const resolved = path.posix.join(folder, portable).replace(/(.)\/$/, "$1");
  if (path.win32.isAbsolute(portable) || resolved.split("/")[0] === "..") throw outside(file);
  return resolved;
}
function locate(root, file) {
  return reading(file, () => {
    const real = realpathSync.native(path.join(root, file));
    if (!isInside(realpathSync.native(root), real)) throw outside(file);
    return real;
  });
}
function reading(file, read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return void 0;
    throw new UserError(`Cannot read ${file}: ${messageOf(error)}.`);
  }
}
function workingTree(root) {
  const read = (file) => {
    const real = locate(root, file);
    if (real === void 0) return void 0;
    if (real.split(path.sep).includes(".git")) throw outside(file);
    const info = statSync(real);
    if (!info.isFile()) throw new UserError(`${file} is not a file.`, "Name a file, not a folder.");
    if (info.size > LARGEST_FILE) throw new UserError(`${file} is larger than 5 MB.`, "Make it smaller.");
    return readFileSync(real);
  };
  const hasFolder = (folder) => {
    const real = locate(root, folder);
    return real !== void 0 && statSync(real).isDirectory();
  };
  return {
    read: (file) => new Promise((resolve) => resolve(reading(file, () => read(file)))),
    hasFolder: (folder) => new Promise((resolve) => resolve(hasFolder(folder)))
  };
}
var tooMuch = () => new UserError("The files that this config names add up to more than 50 MB.", "Name fewer or smaller ones.");
var Reader = class _Reader {
  constructor(files, folder, paths, total = { bytes: 0 }, otherFolder = folder) {
    this.files = files;
    this.folder = folder;
    this.paths = paths;
    this.total = total;
    this.otherFolder = otherFolder;
  }
  files;
  folder;
  paths;
  total;
  otherFolder;
  async tryRead(file) {
    try {
      const resolved = resolveInside(this.folder, file);
      if (this.total.bytes > LARGEST_TOTAL) return tooMuch();
      const content = await this.files.read(resolved);
      if (!content) {
        const other = this.otherFolder === this.folder ? void 0 : await this.from(this.otherFolder).tryRead(file);
        if (other && !(other instanceof UserError)) return other;
        return new UserError(`There is no file ${resolved}.`, `Paths here start from ${this.folder}/.`);
      }
      this.total.bytes += content.length;
      if (this.total.bytes > LARGEST_TOTAL) return tooMuch();
      this.paths.add(resolved);
      return { path: resolved, content };
    } catch (error) {
      if (error instanceof UserError) return error;
      throw error;
    }
  }
  async read(file, line, diagnostics) {
    const found = await this.tryRead(file);
    return found instanceof UserError ? diagnostics.error(line, found.message, found.remedy ?? "Correct the path.") : found;
  }
  from(folder) {
    return new _Reader(this.files, folder, this.paths, this.total);
  }
  /** A reader that also looks in `folder` for what its own lacks. */
  orFrom(folder) {
    return new _Reader(this.files, this.folder, this.paths, this.total, folder);
  }
};

export {
  LARGEST_FILE,
  toPosix,
  isInside,
  findRoot,
  resolveInside,
  locate,
  workingTree,
  Reader
};
