import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  APP_NAME,
  VOLUME_NAME
} from "./chunk-XXHHYFSW.js";
import {
  string
} from "./chunk-XX2W4VNU.js";

// src/targets/fly/config/names.ts
var appName = string().regex(APP_NAME, "Use up to 62 lower-case letters, digits and dashes");
var volumeName = string().regex(VOLUME_NAME, "Use up to 30 lower-case letters, digits and underscores");
var regionCode = string().regex(/^\s*[A-Za-z]{3}\s*$/, "Give a region's three letters, as in iad");
var region = regionCode.transform((code) => code.trim().toLowerCase());

export {
  appName,
  volumeName,
  regionCode,
  region
};
