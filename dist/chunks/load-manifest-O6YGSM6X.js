import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  decode,
  lineAt,
  substitute
} from "./chunk-PYWJOE6W.js";
import {
  wireInputs
} from "./chunk-SECZPBLL.js";
import {
  requirementOf
} from "./chunk-DXJEF4YH.js";
import {
  TOOL_NAMES
} from "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-UPPEYCJR.js";
import {
  DEFAULT_TARGET,
  TARGETS
} from "./chunk-RO6LP4W6.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-ZOWTMA3N.js";
import {
  LINK_KINDS,
  forwardOf
} from "./chunk-OANWN6U4.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import {
  wholeNumber
} from "./chunk-TBTQIS2O.js";
import {
  _enum,
  record,
  strictObject,
  string
} from "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import {
  parseDocument
} from "./chunk-CFVUE4RX.js";
import {
  suggest
} from "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import {
  resolveInside
} from "./chunk-OIWCK5EO.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import {
  child,
  scalarText
} from "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/config/manifest/context.ts
import { posix } from "node:path";
var ManifestContext = class {
  constructor(root, source, unitNames) {
    this.root = root;
    this.unitNames = unitNames;
    this.folder = posix.dirname(source.file);
    this.files = source.files;
    this.settings = source.settings;
    this.diagnostics = source.diagnostics;
  }
  root;
  unitNames;
  /** The manifest's folder, which its paths start from. */
  folder;
  files;
  settings;
  diagnostics;
  location(path) {
    return { file: this.diagnostics.file, line: lineAt(this.root, path) };
  }
  error(path, message, remedy) {
    return this.diagnostics.error(lineAt(this.root, path), message, remedy);
  }
  /** `path` is that of the list under `remove`. */
  refuseBoth(path, removed, declared) {
    const names = new Set(declared);
    for (const [index, name] of removed.entries()) {
      if (names.has(name)) this.error([...path, index], `${name} is both declared and removed.`, "Keep one of the two.");
    }
  }
  /** Runs `work`, and reports a `UserError` on the line of `path`. */
  attempt(path, work) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return this.error(path, error.message, error.remedy ?? "");
    }
  }
  /** A path of the manifest's, made relative to the repository's root. */
  resolve(path, file) {
    return this.attempt(path, () => resolveInside(this.folder, file));
  }
};

// src/config/manifest/needs.ts
var MOST_EXPLAINED = 20;
function checkNeeds(units, diagnostics) {
  const byName = /* @__PURE__ */ new Map();
  for (const unit of units) {
    if (byName.has(unit.name)) diagnostics.error(unit.location.line, `Two units are named ${unit.name}.`, "Rename one.");
    byName.set(unit.name, unit);
  }
  const strays = units.flatMap((unit) => unit.needs.filter((name) => !byName.has(name)).map((name) => ({ unit, name })));
  for (const [index, { unit, name }] of strays.entries()) {
    const remedy = index < MOST_EXPLAINED ? suggest(name, [...byName.keys()]) : "Correct the name.";
    diagnostics.error(unit.location.line, `${unit.name} needs ${name}, which is not a unit here.`, remedy);
  }
  let reported = 0;
  for (const circle of circlesIn(byName)) {
    const names = circle.map(({ name }) => name);
    const reasons = new Set(circle.flatMap(({ needsAllUnits }) => needsAllUnits?.reason ?? []));
    const message = [`These units wait for each other: ${names.join(" needs ")}.`, ...reasons].join(" ");
    diagnostics.error(circle[0]?.location.line, message, "Remove one of the needs.");
    if (++reported === MOST_EXPLAINED) break;
  }
}
function* circlesIn(byName) {
  const cleared = /* @__PURE__ */ new Set();
  const trail = [];
  const placeInTrail = /* @__PURE__ */ new Map();
  const enter = (unit) => {
    placeInTrail.set(unit, trail.length);
    trail.push({ unit, next: 0 });
  };
  for (const first of byName.values()) {
    if (!cleared.has(first)) enter(first);
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const name = step.unit.needs[step.next++];
      if (name === void 0) {
        cleared.add(step.unit);
        trail.pop();
        continue;
      }
      const needed = byName.get(name);
      if (!needed || cleared.has(needed)) continue;
      const location = placeInTrail.get(needed);
      if (location === void 0) enter(needed);
      else yield [...trail.slice(location).map(({ unit }) => unit), needed];
    }
  }
}

// src/tools/manifest.ts
var constraint = (tool) => string().optional().describe(`The version of ${tool}: exact, a range such as \`~> 1.2\`, or \`latest\`.`);
var toolKeys = {
  tools: strictObject({
    flyctl: constraint("flyctl"),
    terraform: constraint("Terraform"),
    opentofu: constraint("OpenTofu")
  }).optional().describe("Version constraints, in Terraform's grammar. `flyplan lock` turns them into versions and checksums.")
};
function toolPins(manifest, context) {
  const pins = {};
  for (const tool of TOOL_NAMES) {
    const at = ["tools", tool];
    const text = manifest.tools?.[tool];
    const wanted = text === void 0 ? void 0 : context.attempt(at, () => requirementOf(text, `tools.${tool}`));
    if (wanted) pins[tool] = { wanted: [{ ...wanted, ...context.location(at) }] };
  }
  return pins;
}

// src/tunnel/manifest.ts
var tunnelKeys = {
  tunnel: strictObject({
    forwards: record(string(), string()).optional().describe("From a port on 127.0.0.1 to a private `HOST:PORT`, for Terraform units and later steps."),
    transport: _enum(LINK_KINDS).optional().describe("How the tunnel reaches Fly's gateway. By default `websocket`, which needs only port 443.")
  }).optional().describe("The tunnel into Fly's private network. Private URLs use it without being listed here.")
};
function tunnelOf({ tunnel }, context) {
  if (!tunnel) return void 0;
  const forwards = Object.entries(tunnel.forwards ?? {}).flatMap(
    ([port, target]) => context.attempt(["tunnel", "forwards", port], () => forwardOf(port, target)) ?? []
  );
  return { link: tunnel.transport, forwards };
}

// src/engine/manifest-schema.ts
var MANIFEST_FORMAT = 1;
async function manifestParts() {
  const parts = [];
  for (const target of TARGETS) parts.push(await target.manifest());
  return parts;
}
var joined = (shapes) => Object.fromEntries(shapes.flatMap((shape = {}) => Object.entries(shape)));
function manifestSchema(parts) {
  return strictObject({
    version: wholeNumber(1, MANIFEST_FORMAT).optional().describe("The file's format. It is 1, also when left out."),
    ...joined(parts.map(({ keys }) => keys)),
    ...toolKeys,
    ...tunnelKeys,
    remove: strictObject(joined(parts.map(({ removeKeys }) => removeKeys))).optional().describe("Things to delete. Leaving something out of this file never deletes it.")
  });
}

// src/engine/load-manifest.ts
async function loadManifest(source) {
  const { content, settings, diagnostics } = source;
  const parsed = await parseDocument(content, "yaml", diagnostics);
  if (!parsed) return {};
  if (parsed.entries.size === 0) {
    const [usual] = DEFAULT_TARGET.standalone?.fileNames ?? [];
    diagnostics.error(1, "The file is empty.", `Declare something, or delete it so that ${usual} is used.`);
    return {};
  }
  const version = child(parsed, "version");
  if (Number(scalarText(version)) > MANIFEST_FORMAT) {
    diagnostics.error(
      version?.line,
      `This file has format ${scalarText(version)}, which is newer than this flyplan.`,
      "Upgrade flyplan."
    );
    return {};
  }
  const root = substitute(parsed, settings.vars ?? {}, diagnostics);
  const parts = await manifestParts();
  const remedyForKey = (key, parent) => parts.map((part) => part.remedyForKey?.(key, parent)).find(Boolean);
  const manifest = decode(manifestSchema(parts), root, diagnostics, remedyForKey);
  if (!manifest) return {};
  const unitNames = new Set(parts.flatMap((part) => part.unitNames(manifest)));
  for (const [index, { kind }] of TARGETS.entries())
    await source.onUnitsNamed?.(kind, parts[index]?.unitNames(manifest) ?? []);
  const context = new ManifestContext(root, source, unitNames);
  let units = [];
  for (const part of parts) units = units.concat(await part.load(manifest, context, units));
  wireInputs(units, root, diagnostics);
  checkNeeds(units, diagnostics);
  return { units, manifest, tools: toolPins(manifest, context), tunnel: tunnelOf(manifest, context) };
}
export {
  loadManifest
};
