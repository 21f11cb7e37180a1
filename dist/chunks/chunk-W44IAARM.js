import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  secretNamesIn
} from "./chunk-R6PQMMJQ.js";
import {
  UserError
} from "./chunk-H53MZOVV.js";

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

export {
  secretsFromInput,
  urlsFromInput,
  unusedBuildInputs
};
