import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  forBuildpacks,
  ignoreLines,
  ignoreRules,
  matcherOf
} from "./chunk-SF5QCMAJ.js";
import {
  findDockerfile
} from "./chunk-LNHHAOBN.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/image/build-files.ts
import path from "node:path";

// src/targets/fly/image/ignore-filter.ts
function ignoreFilter(rules) {
  const folders = /* @__PURE__ */ new Map();
  const inherited = (file) => {
    if (!file.includes("/")) return [];
    const folder = file.slice(0, file.lastIndexOf("/"));
    const verdict = folders.get(folder) ?? classifyChanges(rules, folder, inherited(folder));
    folders.set(folder, verdict);
    return verdict.matched;
  };
  const exceptions = rules.filter(({ isException }) => isException);
  return {
    ignores: (file) => classifyChanges(rules, file, inherited(file)).isIgnored,
    mayKeepUnder: (folder) => exceptions.some(({ pattern }) => mayReachInto(pattern, folder))
  };
}
function classifyChanges(rules, file, inherited) {
  const verdict = { isIgnored: false, matched: [] };
  for (const rule of rules) {
    const couldChange = rule.isException === verdict.isIgnored;
    if (inherited.includes(rule) || couldChange && rule.matches(file)) {
      verdict.isIgnored = !rule.isException;
      verdict.matched.push(rule);
    }
  }
  return verdict;
}
function mayReachInto(pattern, folder) {
  if (pattern.includes("|")) return true;
  const parts = pattern.split("/");
  const names = folder.split("/");
  for (const [index, part] of parts.entries()) {
    const name = names[index];
    if (name === void 0 || /\*\*|[[\\^{]/.test(part)) return true;
    if (part !== name && !/[*?]/.test(part)) return false;
  }
  return false;
}
function commonFilter(filters) {
  return {
    ignores: (file) => filters.every((filter) => filter.ignores(file)),
    mayKeepUnder: (folder) => filters.some((filter) => filter.mayKeepUnder(folder))
  };
}

// src/targets/fly/image/build-files.ts
async function readDockerfile(files, build) {
  const { builder, builtin, dockerfile: url } = build.recipe;
  if (!build.dockerfile && (builder || url || build.tool === "nixpacks")) return void 0;
  const file = build.dockerfile ?? await findDockerfile(files, build.context);
  const content = file === void 0 ? void 0 : await files.read(file);
  if (file && content) return { file, content };
  if (builtin && !build.dockerfile) return void 0;
  throw new UserError(
    `There is no ${file ?? path.posix.join(build.context, "Dockerfile")} to build from.`,
    "Add one, or name an image under [build] or in the `image` input."
  );
}
async function readIgnoring(files, build, dockerfile) {
  const names = await ignoreFilesOf(files, build, dockerfile);
  const found = [];
  for (const file of names) found.push({ file, content: await files.read(file) ?? Buffer.alloc(0) });
  const filters = found.map(({ file, content }, index) => {
    const lines = ignoreLines(content).filter(({ pattern }) => index === 0 || matcherOf(pattern));
    return ignoreFilter(ignoreRules(build.recipe.builder ? forBuildpacks(lines) : lines, file));
  });
  return {
    filter: commonFilter(filters),
    files: names,
    warnings: [...unreadIgnorefile(build, dockerfile, found), ...found.flatMap(notUtf8)]
  };
}
async function ignoreFilesOf(files, build, dockerfile) {
  const ofContext = path.posix.join(build.context, ".dockerignore");
  const ofFlyctl = build.ignorefile ?? ofContext;
  if (build.tool === "nixpacks") return [];
  if (build.recipe.builder || build.recipe.builtin && !dockerfile) return [ofFlyctl];
  const ofDockerfile = dockerfile && `${dockerfile}.dockerignore`;
  const ofBuildKit = ofDockerfile && await files.read(ofDockerfile) ? ofDockerfile : ofContext;
  const isInDoubt = build.ignorefile !== void 0 || build.local || build.tool === "docker";
  return isInDoubt && ofFlyctl !== ofBuildKit ? [ofBuildKit, ofFlyctl] : [ofBuildKit];
}
function unreadIgnorefile(build, dockerfile, [first, second]) {
  if (!build.ignorefile || !first || !second || first.content.equals(second.content)) return [];
  const better = dockerfile ? `${dockerfile}.dockerignore` : first.file;
  const message = `The builder may not read \`ignorefile\`, so the files that ${second.file} lists may be uploaded, and count as source. Move its lines to ${better}, and remove \`ignorefile\`.`;
  return [{ file: build.config, message }];
}
function notUtf8({ file, content }) {
  if (!content.includes(0)) return [];
  return [
    { file, message: "This file is not UTF-8 text, so the builder ignores nothing that it lists. Save it as UTF-8." }
  ];
}

export {
  readDockerfile,
  readIgnoring
};
