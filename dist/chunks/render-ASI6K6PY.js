import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  loadAppConfig
} from "./chunk-NKH3YBK5.js";
import "./chunk-KOBZ4HZG.js";
import {
  groupConfig,
  groupNames,
  releaseConfig
} from "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import "./chunk-LNHHAOBN.js";
import {
  print,
  tellDiagnostics
} from "./chunk-EHBYLVTL.js";
import "./chunk-A3G3HYXI.js";
import {
  findConfig
} from "./chunk-356DPCJL.js";
import {
  Diagnostics,
  inFileOrder
} from "./chunk-UUUNRU6X.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import {
  FLY_CONFIG_NAMES
} from "./chunk-ZOWTMA3N.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import "./chunk-UQM4QJTU.js";
import {
  Reader,
  workingTree
} from "./chunk-OIWCK5EO.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-E5UZK2QP.js";
import {
  ConfigError,
  isError
} from "./chunk-JZP2LIXN.js";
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
