import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  loadAppConfig
} from "./chunk-YQJRH4PZ.js";
import "./chunk-RDAFV7OY.js";
import {
  groupConfig,
  groupNames,
  releaseConfig
} from "./chunk-M6FOLMMY.js";
import "./chunk-5HC7MXGH.js";
import {
  print,
  tellDiagnostics
} from "./chunk-YLGHBEQT.js";
import "./chunk-A3G3HYXI.js";
import {
  findConfig
} from "./chunk-3ANSGRGM.js";
import {
  Diagnostics,
  inFileOrder
} from "./chunk-UUUNRU6X.js";
import "./chunk-RELU2O4M.js";
import "./chunk-UFTMIYU7.js";
import {
  FLY_CONFIG_NAMES
} from "./chunk-ZOWTMA3N.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-WDG2L2QU.js";
import "./chunk-MLLJ5XQJ.js";
import {
  Reader,
  workingTree
} from "./chunk-NAQV7TM4.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-E5UZK2QP.js";
import {
  ConfigError,
  isError
} from "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";

// src/cli/render.ts
import path from "node:path";
async function run(args) {
  const { root, file } = await findConfig(process.cwd(), args.text("config"), FLY_CONFIG_NAMES);
  const files = workingTree(root);
  const diagnostics = new Diagnostics(file);
  const content = await files.read(file) ?? Buffer.alloc(0);
  const app = await loadAppConfig(content, new Reader(files, path.posix.dirname(file), /* @__PURE__ */ new Set()), diagnostics);
  const found = inFileOrder(diagnostics.all);
  if (!app || found.some(isError)) throw new ConfigError(found);
  tellDiagnostics(found);
  const rendered = {
    app: app.toml.app ?? "",
    primary_region: app.toml.primary_region ?? "",
    groups: Object.fromEntries(groupNames(app.toml).map((group) => [group, groupConfig(app, group)])),
    release_command: releaseConfig(app) ?? null
  };
  print(JSON.stringify(rendered, null, 2));
  return 0;
}
export {
  run
};
