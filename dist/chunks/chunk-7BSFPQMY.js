import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  storedText
} from "./chunk-OSV6LMWZ.js";
import {
  isGone
} from "./chunk-56XNRMDD.js";
import {
  array,
  boolean,
  number,
  object,
  optional,
  string
} from "./chunk-PYAS4LUP.js";
import {
  canonical,
  isPlainObject,
  parseJson
} from "./chunk-WE6I5H4S.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/machines/preview-mark.ts
var FORMAT = 1;
var mark = object({
  repository: object({ name: string(), id: optional(string()) }),
  pull: number(),
  app: string(),
  of: string(),
  step: string(),
  commit: optional(string()),
  pushedAt: number(),
  expiresAt: optional(number()),
  label: optional(string()),
  seeded: optional(boolean()),
  secrets: optional(array(string())),
  services: optional(array(string()))
});
var markText = (value) => canonical({ ...value, format: FORMAT });
function markIn(app, metadata = {}) {
  const data = parseJson(storedText(metadata, "preview") ?? "");
  const found = mark.safeParse(data).data;
  if (found?.app !== app) return void 0;
  if (isPlainObject(data) && Number(data.format) > FORMAT)
    throw new UserError(
      `A newer flyplan made the preview ${app} (mark format ${String(data.format)}).`,
      "Upgrade flyplan."
    );
  return found;
}
var marksOn = (app, machines) => machines.flatMap((machine) => isGone(machine) ? [] : markIn(app, machine.config.metadata) ?? []).sort((a, b) => b.pushedAt - a.pushedAt);

export {
  markText,
  markIn,
  marksOn
};
