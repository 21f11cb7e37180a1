import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  PUBLISHERS,
  TOOL_NAMES,
  isToolName
} from "./chunk-AXJFETC5.js";
import {
  allows,
  exactVersion,
  isVersion,
  parseConstraint
} from "./chunk-H6GRVPXP.js";
import {
  Diagnostics
} from "./chunk-UUUNRU6X.js";
import {
  parseDocument
} from "./chunk-CFVUE4RX.js";
import {
  child,
  scalarText
} from "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/tools/lock-file.ts
import path from "node:path";
var LOCK_FORMAT = 1;
var WRITE_AGAIN = "Run `flyplan lock` to write it again.";
var lockBeside = (config) => path.posix.join(path.posix.dirname(config), "flyplan.lock");
async function parseLock(content, diagnostics) {
  const syntax = new Diagnostics(diagnostics.file);
  const root = await parseDocument(content, "json", syntax);
  if (!root) {
    const what = /^<{7}/m.test(content.toString()) ? "has a merge conflict" : "is not a valid JSON object";
    diagnostics.error(syntax.all[0]?.line, `The lock file ${what}.`, WRITE_AGAIN);
    return {};
  }
  const format = child(root, "format");
  const tools = child(root, "tools");
  const number = Number(scalarText(format));
  if (number > LOCK_FORMAT) {
    const message = `The lock file has format ${number}, which is newer than this flyplan.`;
    diagnostics.error(format?.line, message, "Upgrade flyplan.");
    return "newer";
  }
  if (number !== LOCK_FORMAT || tools?.kind !== "table") {
    diagnostics.error(root.line, `The lock file needs "format": ${LOCK_FORMAT} and "tools".`, WRITE_AGAIN);
    return {};
  }
  const lock = {};
  for (const [tool, node] of tools.entries) {
    if (isToolName(tool)) lock[tool] = entryIn(node, tool, diagnostics);
    else diagnostics.error(node.line, `The lock file names ${tool}, which is not a tool.`, WRITE_AGAIN);
  }
  return lock;
}
function entryIn(node, tool, diagnostics) {
  const version = scalarText(child(node, "version")) ?? "";
  const sums = child(node, "sha256");
  if (!isVersion(version) || sums?.kind !== "table")
    return diagnostics.error(node.line, `The entry of ${tool} needs an exact "version" and "sha256".`, WRITE_AGAIN);
  const sha256 = {};
  for (const [platform, sum] of sums.entries) {
    const text = scalarText(sum)?.toLowerCase() ?? "";
    if (/^[0-9a-f]{64}$/.test(text)) sha256[platform] = text;
    else diagnostics.error(sum.line, `The checksum of ${tool} for ${platform} is not a SHA-256.`, WRITE_AGAIN);
  }
  return { file: diagnostics.file, line: child(node, "version")?.line, version, sha256 };
}
function formatLock(lock) {
  const tools = TOOL_NAMES.map(
    (tool) => [tool, lock[tool] && { version: lock[tool].version, sha256: lock[tool].sha256 }]
  );
  return `${JSON.stringify({ format: LOCK_FORMAT, tools: Object.fromEntries(tools) }, null, 2)}
`;
}

// src/tools/pins.ts
var requirementOf = (text, origin) => ({
  constraint: parseConstraint(text.replace(/^v(?=\d)/, "")),
  text,
  origin
});
function inputPins({ flyctlVersion }) {
  try {
    return flyctlVersion ? { flyctl: { wanted: [requirementOf(flyctlVersion, "flyctl-version")] } } : {};
  } catch (error) {
    throw error instanceof UserError ? new UserError(
      `flyctl-version: ${error.message}`,
      'Give a version such as 0.4.87, a range such as "~> 0.4", or latest.'
    ) : error;
  }
}
function fixedVersion({ wanted, locked }) {
  if (locked) return { version: locked.version, origin: locked.file };
  return wanted.flatMap(({ constraint, origin }) => {
    const version = exactVersion(constraint);
    return version ? { version, origin } : [];
  })[0];
}
function disagreement(tool, pin) {
  const fixed = fixedVersion(pin);
  if (!fixed) return void 0;
  const claim = `${fixed.origin} pins ${tool} to ${fixed.version}`;
  const other = pin.wanted.find(({ constraint }) => !allows(constraint, fixed.version));
  if (other) {
    const remedy = pin.locked ? "Run `flyplan lock` and commit the result." : "Make them agree, or remove one.";
    return new UserError(`${claim}, but ${other.origin} is "${other.text}".`, remedy);
  }
  const { oldest } = PUBLISHERS[tool];
  if (allows(parseConstraint(`>= ${oldest}`), fixed.version)) return void 0;
  return new UserError(`${claim}, which is too old.`, `Use ${oldest} or later.`);
}
async function loadToolPins(source, inManifest) {
  const { files, file, settings, diagnostics } = source;
  if (settings.withoutPins) return {};
  const lockFile = lockBeside(file);
  const content = await files.read(lockFile);
  const parsed = content && await parseLock(content, diagnostics.in(lockFile));
  const lock = typeof parsed === "object" ? parsed : {};
  const given = inputPins(settings);
  const pins = {};
  for (const tool of TOOL_NAMES) {
    const wanted = [inManifest, given].flatMap((each) => each?.[tool]?.wanted ?? []);
    const pin = pins[tool] = { wanted, locked: lock[tool] };
    const conflict = disagreement(tool, pin);
    if (!conflict) continue;
    const { file: file2, line } = pin.locked ?? wanted[0] ?? {};
    diagnostics.all.push({ severity: "error", file: file2, line, message: conflict.message, remedy: conflict.remedy });
  }
  return pins;
}

export {
  lockBeside,
  parseLock,
  formatLock,
  requirementOf,
  inputPins,
  fixedVersion,
  disagreement,
  loadToolPins
};
