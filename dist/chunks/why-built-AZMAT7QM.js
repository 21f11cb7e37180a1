import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  sourceIn
} from "./chunk-TMGHA22R.js";
import {
  isApp
} from "./chunk-JBNYNOOD.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import {
  diffFields
} from "./chunk-ZYARQPVI.js";
import "./chunk-KQQ6LH2M.js";
import {
  listOf,
  plural
} from "./chunk-UQM4QJTU.js";
import {
  compareStrings
} from "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/image/why-built.ts
import { existsSync } from "node:fs";
import path from "node:path";
var MOST_NAMED = 5;
async function whyBuilt(run, app, build, inputs, machines) {
  if (run.settings.rebuild) return "An image is built because `rebuild` asks for one.";
  if (machines.length === 0) return void 0;
  if (!machines.some(({ config }) => sourceIn(config.image ?? "")))
    return "An image is built because flyplan did not build the live one, and cannot tell its source. After this, unchanged source builds nothing.";
  const [changed, baseUnits] = await Promise.all([run.changedFiles(), run.baseUnits()]);
  const hashed = /* @__PURE__ */ new Set([...inputs.files, inputs.dockerfile?.file]);
  const isSource = (file) => hashed.has(file) || inputs.wouldCover(file) && !existsSync(path.join(run.root, file));
  const earlier = baseUnits?.filter(isApp).find(({ name }) => name === app.name)?.image;
  const settingsOf = ({ args, target, recipe, context, dockerfile, watch }) => ({
    build: { ...recipe, args, target, context, dockerfile, watch }
  });
  const settings = earlier?.kind === "build" ? diffFields(settingsOf(earlier), settingsOf(build)).map((field) => field.path) : [];
  const causes = [...settings, ...new Set(changed?.filter(isSource).sort(compareStrings))];
  if (causes.length > 0) {
    const named = causes.slice(0, MOST_NAMED).map((each) => `\`${each.replaceAll("`", "'")}\``);
    const rest = causes.length > MOST_NAMED ? [plural(causes.length - MOST_NAMED, "other file")] : [];
    return `An image is built because ${listOf([...named, ...rest])} changed.`;
  }
  if (!changed) return void 0;
  return "This change touches no source. An image is built because the live one is of another commit or other build arguments, or because an earlier step writes into the build context.";
}
export {
  whyBuilt
};
