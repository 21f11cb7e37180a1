import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  matcherOf
} from "./chunk-SF5QCMAJ.js";
import {
  isManifest
} from "./chunk-356DPCJL.js";
import {
  listOf
} from "./chunk-UQM4QJTU.js";
import "./chunk-OIWCK5EO.js";
import {
  parseJson
} from "./chunk-WE6I5H4S.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/image/wrong-context.ts
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

// src/targets/fly/image/dockerfile-copies.ts
function copiesIn(dockerfile) {
  return instructionsIn(dockerfile).flatMap(({ text, line }) => {
    const [, flags = "", rest] = /^(?:COPY|ADD)\s+((?:--\S+\s+)*)(.*)/is.exec(text) ?? [];
    if (rest === void 0 || flags.includes("--from=")) return [];
    const list = parseJson(rest);
    const isList = Array.isArray(list) && list.every((word) => typeof word === "string");
    const words = isList ? list : rest.split(/\s+/).map((word) => word.replace(/["']/g, ""));
    const isInContext = (source) => !/^<<|^git@|:\/\//.test(source);
    return { sources: words.slice(0, -1).filter(isInContext), line };
  });
}
function instructionsIn(dockerfile) {
  const escape = /^#\s?escape\s?=\s?`/im.test(dockerfile) ? "`" : "\\";
  const instructions = [];
  let unfinished;
  let terminators = [];
  for (const [index, raw] of dockerfile.split("\n").entries()) {
    const text = raw.trim();
    if (terminators.length > 0) {
      if (text === terminators[0]) terminators.shift();
    } else if (text !== "" && !text.startsWith("#")) {
      unfinished ??= { text: "", line: index + 1 };
      if (text.endsWith(escape)) unfinished.text += `${text.slice(0, -1)} `;
      else {
        unfinished.text += text;
        instructions.push(unfinished);
        terminators = unfinished.text.match(/(?<=\s<<-?["']?)\w+/g) ?? [];
        unfinished = void 0;
      }
    }
  }
  return instructions;
}

// src/targets/fly/image/wrong-context.ts
var MOST_NAMED = 5;
var WILDCARD = /[*?[]/;
function wrongContext(root, app, build, dockerfile) {
  if (!dockerfile || build.context === "." || build.recipe.builder) return [];
  const missing = copiesIn(dockerfile.content.toString()).flatMap(({ sources: sources2, line }) => {
    const lacking = sources2.filter((source) => !holds(path.join(root, build.context), partsOf(source)));
    const needed = lacking.length < sources2.length ? lacking.filter((source) => !WILDCARD.test(source)) : lacking;
    return needed.filter((source) => holds(root, partsOf(source))).map((source) => ({ source, line }));
  });
  if (!missing[0]) return [];
  const sources = [...new Set(missing.map(({ source }) => `\`${source}\``))];
  const named = sources.length > MOST_NAMED ? [...sources.slice(0, MOST_NAMED), "more"] : sources;
  const message = `The Dockerfile copies ${listOf(named)}, which the repository's root has and the build context ${build.context} does not. To build from the root, ${remedy(app, build, dockerfile.file)}`;
  return [{ file: dockerfile.file, line: missing[0].line, message }];
}
var partsOf = (source) => path.posix.join("/", source).split("/").filter(Boolean);
function holds(folder, [part, ...rest]) {
  if (part === void 0) return existsSync(folder);
  const names = WILDCARD.test(part) ? namesIn(folder).filter((name) => matcherOf(part)?.(name)) : [part];
  return names.some((name) => holds(path.join(folder, name), rest));
}
function namesIn(folder) {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
var inYaml = (file) => /^[\w./-]+$/.test(file) ? file : JSON.stringify(file);
function remedy({ name, location }, build, dockerfile) {
  const manifest = location.file !== void 0 && isManifest(location.file) ? location.file : void 0;
  const folder = path.posix.dirname(manifest ?? ".");
  const from = (file) => inYaml(path.posix.relative(`/${folder}`, `/${file}`) || ".");
  const keys = `build: { context: ${from(".")}, dockerfile: ${from(dockerfile)} }`;
  if (manifest) return `set \`${keys}\` for ${name} in ${manifest}.`;
  const line = `apps: { ${name}: { config: ${from(build.config)}, ${keys} } }`;
  return `put \`${line}\` in a flyplan.yml at the root, and use that file as \`config\` (-c).`;
}
export {
  wrongContext
};
