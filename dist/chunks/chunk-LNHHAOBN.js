import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/config/build-context.ts
import path from "node:path";
var usualDockerfiles = (context) => ["Dockerfile", "dockerfile"].map((name) => path.posix.join(context, name));
async function findDockerfile(files, context) {
  for (const file of usualDockerfiles(context)) {
    if (await isThere(files, file)) return file;
  }
  return void 0;
}
async function isThere(files, file) {
  try {
    return !await files.hasFolder?.(file) && await files.read(file) !== void 0;
  } catch (error) {
    if (error instanceof UserError) return true;
    throw error;
  }
}
function needsUsualDockerfile({ image, dockerfile, builder, builtin } = {}) {
  return !image && !dockerfile && !builder && !builtin;
}
async function folderWithDockerfile(files, configFolder) {
  if (configFolder === "." || await findDockerfile(files, configFolder)) return configFolder;
  return await findDockerfile(files, ".") ? "." : configFolder;
}

export {
  usualDockerfiles,
  findDockerfile,
  needsUsualDockerfile,
  folderWithDockerfile
};
