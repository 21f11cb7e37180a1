import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  APP_NAME
} from "./chunk-XXHHYFSW.js";
import {
  secretNamesIn
} from "./chunk-HK6F525T.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/config/app-inputs.ts
function secretsFromInput({ secrets = [] }) {
  const names = secretNamesIn(secrets, "Entry", "`secrets`");
  return names.length > 0 ? Object.fromEntries(names.map((name) => [name, { from: "env", variable: name }])) : void 0;
}
function urlsFromInput({ verify = [] }) {
  for (const [index, url] of verify.entries()) {
    if (/^https?:\/\//i.test(url) && URL.canParse(url)) continue;
    throw new UserError(`Entry ${index + 1} of \`verify\` is not a URL.`, "Give an http or https URL, one a line.");
  }
  return verify;
}
function unusedBuildInputs({ context, dockerfile }, image) {
  if (image?.kind === "build" || (context ?? dockerfile) === void 0) return void 0;
  const name = context === void 0 ? "dockerfile" : "context";
  return `\`${name}\` has no effect, since the app has an image and nothing is built.`;
}
function imageFromOf(app, declared, settings) {
  const from = settings.imageFrom || declared;
  if (from === void 0 || settings.image) return void 0;
  if (!APP_NAME.test(from)) throw new UserError(`\`image-from\` is "${from}".`, "Give the name of a Fly app.");
  if (from === app) throw new UserError(`${app} cannot take its image from itself.`, "Name another app.");
  return from;
}

export {
  secretsFromInput,
  urlsFromInput,
  unusedBuildInputs,
  imageFromOf
};
