import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  findRoot,
  toPosix
} from "./chunk-OIWCK5EO.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/config/find-config.ts
import { stat } from "node:fs/promises";
import path from "node:path";
var MANIFEST_NAMES = ["flyplan.yml", "flyplan.yaml"];
var isManifest = (file) => /\.yml$|(^|\/)flyplan[^/]*\.yaml$/i.test(file);
async function findConfig(cwd, given, names) {
  const start = path.resolve(cwd, given ?? ".");
  const isFolder = (await stat(start).catch(() => void 0))?.isDirectory();
  for (const candidate of isFolder ? names.map((name) => path.join(start, name)) : [start]) {
    if (!await stat(candidate).catch(() => void 0)) continue;
    const root = findRoot(cwd, path.dirname(candidate));
    return { root, file: toPosix(path.relative(root, candidate)) };
  }
  throw new UserError(
    isFolder ? `There is no ${names.filter((name) => /\.(yml|toml)$/.test(name)).join(" or ")} in ${start}.` : `There is no config file ${start}.`,
    "Name one with `config` (-c). In a workflow, check the repository out first."
  );
}

export {
  MANIFEST_NAMES,
  isManifest,
  findConfig
};
