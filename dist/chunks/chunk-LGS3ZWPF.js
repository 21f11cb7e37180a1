import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  shortHash
} from "./chunk-WE6I5H4S.js";

// src/targets/fly/config/preview-spec.ts
var previewsOf = ({ manifest }) => manifest.previews ?? {};
var isPreviewed = ({ apps = {}, shared = [] }, app) => apps[app] !== false && !shared.includes(app);
var USUAL_NAME = "${app}-pr-${pr}";
var LONGEST_NAME = 62;
function previewName({ name = USUAL_NAME }, app, pull) {
  const withApp = (part) => name.replaceAll("${pr}", String(pull)).replaceAll("${app}", part).replace(/^-+|-+$/g, "");
  const excess = withApp(app).length - LONGEST_NAME;
  if (excess <= 0) return withApp(app);
  const hash = shortHash(app, 6);
  return withApp(`${app.slice(0, Math.max(0, app.length - excess - hash.length - 1)).replace(/-+$/, "")}-${hash}`);
}

export {
  previewsOf,
  isPreviewed,
  previewName
};
