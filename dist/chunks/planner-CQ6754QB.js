import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  cacheFolder
} from "./chunk-RDWFPMUH.js";
import {
  blocksIn,
  expressionsIn,
  ofType,
  parseHcl,
  readDirectory,
  tokenize
} from "./chunk-VXN3OWPS.js";
import {
  providerKey
} from "./chunk-O3RK6K77.js";
import {
  runChild
} from "./chunk-XBUKTI6P.js";
import {
  installTool
} from "./chunk-N5ZL4YRT.js";
import "./chunk-SHNLQ3A2.js";
import "./chunk-P5PI3MDE.js";
import "./chunk-32TK77SF.js";
import "./chunk-MWZEGFP7.js";
import {
  retry
} from "./chunk-OKL3LW2B.js";
import {
  pLimit
} from "./chunk-BWPXDW4G.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import {
  allows,
  exactVersion,
  formatConstraint,
  parseConstraint
} from "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import {
  diffFields,
  pathTo,
  withhold
} from "./chunk-ZYARQPVI.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  joinPlans
} from "./chunk-IV5P3R2S.js";
import {
  Redactor
} from "./chunk-SK6T7ARW.js";
import "./chunk-BCNU7Q5Y.js";
import {
  mapConcurrent
} from "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-CFVUE4RX.js";
import {
  listOf
} from "./chunk-UQM4QJTU.js";
import {
  describeSource
} from "./chunk-LMGLTY4R.js";
import {
  isInside,
  toPosix
} from "./chunk-OIWCK5EO.js";
import {
  childOf,
  compareStrings,
  filterKeys,
  groupBy,
  isPlainObject,
  mapValues,
  parseJson,
  sameData,
  shortHash
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  ApplyError,
  Cancelled,
  UserError,
  codeOf,
  messageOf
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/terraform/apply.ts
import { existsSync as existsSync3 } from "node:fs";
import { constants as constants2, copyFile as copyFile2, rm as rm4 } from "node:fs/promises";
import path7 from "node:path";

// src/targets/terraform/fields.ts
var isObject = (value) => typeof value === "object" && value !== null;
var hasMark = (marks) => marks === true || isObject(marks) && Object.values(marks).some(hasMark);
var present = (value) => value === null || isObject(value) && Object.keys(value).length === 0 ? void 0 : value;
var stepTo = (path10, key) => typeof key === "number" ? `${path10}[${key}]` : pathTo(path10, key);
var isWithin = (path10, outer) => path10.startsWith(outer) && /^$|^[.[]/.test(path10.slice(outer.length));
var overlaps = (a, b) => isWithin(a, b) || isWithin(b, a);
function keysUnder(sides) {
  const marks = [sides.after_unknown, sides.before_sensitive, sides.after_sensitive];
  if (marks.includes(true)) return void 0;
  const values = [sides.before, sides.after, hasMark(sides.after_unknown) ? sides.after_unknown : void 0].map(present).filter((value) => value !== void 0);
  if (values.every(isPlainObject)) return [...new Set(values.flatMap(Object.keys))].sort(compareStrings);
  if (!values.every(Array.isArray) || !(marks.some(hasMark) || values.flat().some(isObject))) return void 0;
  return Array.from({ length: Math.max(...values.map(({ length }) => length)) }, (_, index) => index);
}
function changedFields(sides, path10 = "") {
  const keys = keysUnder(sides);
  if (keys) {
    return keys.flatMap((key) => {
      const inner = {
        before: childOf(sides.before, key),
        after: childOf(sides.after, key),
        after_unknown: childOf(sides.after_unknown, key),
        before_sensitive: childOf(sides.before_sensitive, key),
        after_sensitive: childOf(sides.after_sensitive, key)
      };
      return changedFields(inner, stepTo(path10, key));
    });
  }
  const before = present(sides.before);
  const after = present(sides.after);
  const isSensitive = hasMark(sides.before_sensitive) || hasMark(sides.after_sensitive);
  if (hasMark(sides.after_unknown)) return [{ path: path10, before, unknown: true, isSensitive }];
  return sameData(before, after) ? [] : [{ path: path10, before, after, isSensitive }];
}

// src/targets/terraform/secret-forms.ts
import { createHash } from "node:crypto";

// src/targets/terraform/marks.ts
var SHORTEST_VALUE = 2;
function markedText(value, marks) {
  if (!marks || value === null) return [];
  if (typeof value === "string") return marks === true && value !== "" ? [value] : [];
  return Object.entries(typeof value === "object" ? value : {}).flatMap(
    ([key, item]) => markedText(item, marks === true || childOf(marks, key))
  );
}
var textOf = (modules) => modules.flatMap(({ blocks }) => blocks.flatMap(expressionsIn)).map(({ text }) => text);
function writtenIn(modules) {
  const texts = textOf(modules);
  const words = texts.flatMap((text) => text.match(/[\w-]+/g) ?? []);
  const strings = texts.flatMap((text) => text.split('"'));
  const written = /* @__PURE__ */ new Set([...words, ...strings]);
  return (text) => written.has(text);
}
var eachOf = (value, mark) => mapValues(Object.fromEntries(Object.entries(value)), mark);
function marksOfWhole(value, isWritten) {
  if (typeof value === "string" || typeof value === "number") {
    const text = String(value);
    return text !== "" && (text.length < SHORTEST_VALUE || !isWritten(text));
  }
  if (typeof value !== "object" || value === null) return false;
  if (isPlainObject(value) && !Object.keys(value).every(isWritten)) return true;
  return eachOf(value, (item) => marksOfWhole(item, isWritten));
}
function marksAt(value, path10, isWritten) {
  const [name, ...rest] = path10;
  if (name === void 0) return marksOfWhole(value, isWritten);
  if (typeof value !== "object" || value === null) return false;
  if (Object.hasOwn(value, name)) return { [name]: marksAt(childOf(value, name), rest, isWritten) };
  return Array.isArray(value) && eachOf(value, (item) => marksAt(item, path10, isWritten));
}
function joinMarks(first, second) {
  if (first === true || second === true) return true;
  if (!first || !second) return first || second;
  const keys = /* @__PURE__ */ new Set([...Object.keys(first), ...Object.keys(second)]);
  return Object.fromEntries([...keys].map((key) => [key, joinMarks(childOf(first, key), childOf(second, key))]));
}

// src/targets/terraform/secret-forms.ts
var SHORTEST_PART = 8;
function textsIn(value) {
  if (typeof value === "string" || typeof value === "number") return [String(value)];
  if (typeof value !== "object" || value === null) return [];
  return [...Array.isArray(value) ? [] : Object.keys(value), ...Object.values(value).flatMap(textsIn)];
}
var stringsIn = (value) => markedText(value, true);
function partsOf(secret) {
  if (!/^\s*[{[]/.test(secret)) return [];
  const json = parseJson(secret);
  if (isPlainObject(json) && json.type === "service_account")
    return stringsIn(filterKeys(json, (key) => key.startsWith("private_key")));
  if (json !== void 0) return stringsIn(json);
  const quoted2 = [...secret.matchAll(/("(?:[^"\\]|\\.)*")(\s*[=:])?/g)];
  return quoted2.flatMap(([, text = "", asKey]) => asKey ? [] : stringsIn(parseJson(text)));
}
function coresOf(secret) {
  const parts = partsOf(secret);
  if (parts.length > 0) return parts.flatMap(coresOf);
  const [isUrl, password, rest = ""] = /^[\w+.-]+:\/\/(?:[^:@/]*:(.+)@)?(?:[^/?@]*(?=[/?]|$))?(.*)$/s.exec(secret) ?? [];
  return [isUrl ? password ?? rest : secret.replace(/-----[A-Z ]+-----/g, "")];
}
function reencodings(text) {
  const bytes = Buffer.from(text);
  const percent = (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  const escaped = [
    encodeURIComponent(bytes.toString()).replace(/[!'()*]/g, percent).replaceAll("%20", "+"),
    JSON.stringify(text).slice(1, -1).replace(/[<>&]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`)
  ];
  if (bytes.length < SHORTEST_PART) return escaped;
  const inBase64 = [0, 1, 2].map(
    (skip) => bytes.subarray(skip, bytes.length - (bytes.length - skip) % 3).toString("base64")
  );
  const parts = partsOf(text).filter((part) => part.length >= SHORTEST_PART);
  return [...escaped, ...inBase64, ...parts, text.toUpperCase(), text.toLowerCase()];
}
var digests = (text) => ["md5", "sha1", "sha256", "sha512"].flatMap((method) => {
  const digest = createHash(method).update(text).digest();
  return [digest.toString("hex"), digest.toString("base64")];
});

// src/targets/terraform/changes.ts
var ACTIONS = {
  "no-op": { action: "update", impact: "none" },
  create: { action: "create", impact: "none" },
  update: { action: "update", impact: "none" },
  delete: { action: "delete", impact: "destroy" },
  forget: { action: "forget", impact: "none", note: "It leaves the state, and is not destroyed." },
  "delete,create": { action: "replace", impact: "replace" },
  "create,delete": { action: "replace", impact: "replace", note: "The new one is created first." },
  "create,forget": {
    action: "replace",
    impact: "replace",
    note: "The old one leaves the state, and is not destroyed."
  },
  "forget,create": {
    action: "replace",
    impact: "replace",
    note: "The old one leaves the state, and is not destroyed."
  }
};
var REASONS = {
  replace_because_tainted: "It is tainted, as after a create that failed halfway.",
  replace_by_triggers: "Its replace_triggered_by asks for this."
};
var resourceWork = (plan2) => (plan2.resource_changes ?? []).filter(
  ({ mode, change, previous_address: from }) => mode === "managed" && (change.actions.join() !== "no-op" || change.importing || from)
);
var resourceTitle = ({ address, deposed }) => deposed ? `${address} (deposed)` : address;
function shown({ isSensitive, ...field }, secrets) {
  const { resemblance } = secrets;
  const path10 = secrets.redact(field.path);
  const isRemoved = field.after === void 0 && !field.unknown;
  const safe = { ...field, path: isRemoved ? resemblance.redact(path10) : path10 };
  if (isSensitive || secrets.areIn([field.before, field.after]))
    return { ...withhold(safe, "secret"), hidden: true, variesPerRun: true };
  if (textsIn(field.before).some((text) => resemblance.isIn(text))) return withhold(safe, "old-secret");
  return field.drift && !["number", "boolean"].includes(typeof field.before) ? withhold(safe, "set-outside") : safe;
}
function fieldsOf({ address, change, previous_address: from }, outside) {
  const plain = (field) => ({ ...field, isSensitive: false });
  const origin = [
    ...change.importing ? [plain({ path: "(import id)", after: change.importing.id })] : [],
    ...from ? [plain({ path: "(address)", before: from, after: address })] : []
  ];
  const fields = changedFields(change);
  if (!change.actions.some((action) => action === "create" || action === "update"))
    return [...origin, ...fields.filter(({ path: path10 }) => path10 === "id" || path10 === "name")];
  const forcing = (change.replace_paths ?? []).map((steps) => steps.reduce(stepTo, ""));
  const drifted = outside?.change.actions.join() === "update" ? changedFields(outside.change) : [];
  return [
    ...origin,
    ...fields.map((field) => ({
      ...field,
      ...forcing.some((path10) => overlaps(path10, field.path)) && { forces_replacement: true },
      // An attribute that the provider computes, such as a time stamp, moves without anyone's hand.
      ...!field.unknown && drifted.some(({ path: path10 }) => overlaps(path10, field.path)) && { drift: true }
    }))
  ];
}
function kindOfUpdate({ change, previous_address: from }) {
  if (change.importing) return "import";
  return from ? "move" : "update";
}
function changesIn(unit, plan2, secrets) {
  const drift = new Map(plan2.resource_drift?.map((each) => [each.address, each]));
  const resources = resourceWork(plan2).map((resource) => {
    const { address, change, deposed, action_reason: reason = "" } = resource;
    const known = ACTIONS[change.actions.join()];
    if (!known) {
      const message = `The plan would ${change.actions.join(" and ")} ${address}, which flyplan cannot show.`;
      throw new UserError(message, "Upgrade flyplan, or apply this change by hand.");
    }
    const outside = deposed ? void 0 : drift.get(address);
    const isMissing = outside?.change.actions.join() === "delete";
    const notes = [known.note, REASONS[reason], isMissing ? "It was deleted outside Terraform." : void 0].filter(
      (note) => note !== void 0
    );
    return {
      unit,
      address: `terraform/${unit}/${resourceTitle(resource)}`,
      title: resourceTitle(resource),
      count: 1,
      action: known.action === "update" ? kindOfUpdate(resource) : known.action,
      impact: known.impact,
      fields: fieldsOf(resource, outside).map((field) => shown(field, secrets)),
      ...notes.length > 0 && { notes }
    };
  });
  return [...resources, ...outputChanges(unit, plan2, secrets)];
}
function outputChanges(unit, plan2, secrets) {
  const changed = Object.entries(plan2.output_changes ?? {}).filter(([, { actions }]) => actions.join() !== "no-op");
  if (changed.length === 0) return [];
  const fields = changed.flatMap(([name, change]) => changedFields(change, name).map((field) => shown(field, secrets)));
  const address = `terraform/${unit}/outputs`;
  return [{ unit, address, title: "outputs", count: 1, action: "update", impact: "none", fields }];
}
function outputsIn(plan2, secrets) {
  const outputs = /* @__PURE__ */ new Map();
  const withheld = [];
  for (const [name, change] of Object.entries(plan2.output_changes ?? {})) {
    if (change.actions.join() === "create") continue;
    const value = childOf(change, "before") ?? null;
    const isMarked = hasMark(change.before_sensitive) || hasMark(change.after_sensitive);
    const holdsSecret = change.isDerived === true || !isMarked && secrets.areIn(value);
    if (holdsSecret) withheld.push(name);
    outputs.set(name, { known: true, value, sensitive: isMarked || holdsSecret });
  }
  return { outputs: Object.fromEntries(outputs), withheld };
}
function plannedOutputs(plan2, secrets) {
  const kept = Object.entries(plan2.output_changes ?? {}).filter(([, { actions }]) => actions.join() !== "delete");
  return mapValues(Object.fromEntries(kept), (change) => {
    const about = {
      sensitive: hasMark(change.after_sensitive) || secrets.areIn(change.after),
      changes: change.actions.join() !== "no-op"
    };
    return hasMark(change.after_unknown) ? { known: false, ...about } : { known: true, value: change.after, ...about };
  });
}

// src/targets/terraform/commands.ts
import path6 from "node:path";

// src/targets/terraform/errors.ts
var status = (codes) => new RegExp(
  String.raw`\b(status|status_?code|code|error|http(/[\d.]+)?|response|returned|got)\W{1,4}(${codes})\b`,
  "i"
);
var says = (...patterns) => (text) => patterns.some((pattern) => pattern.test(text));
var isConflict = says(
  status("409|412|422"),
  /unprocessable (entity|content)|\b409 conflict|precondition.failed|failed.precondition/i
);
var isInTransition = says(
  /transition|in progress|try again|not (yet )?ready|still (active|attached|running|in use|being)/i,
  /\b(state|status|is|currently)\W+(\w+\W+)?(starting|stopping|creating|updating|replacing|deleting|destroying|pending|busy)\b/i
);
var CAUSES = [
  ["the state is locked", says(/Error acquiring the state lock[^]*(Lock Info|already locked)/i)],
  ["the state has changed", says(/Saved plan is stale/)],
  ["a rate limit", says(status("429"), /too many requests|rate.?limit(ed| exceeded)|rate exceeded|throttl(ed|ing)/i)],
  [
    "a server error",
    says(status("50[0234]|52\\d"), /internal server error|bad gateway|service unavailable|gateway time-?out/i)
  ],
  ["something is in transition", (text) => isConflict(text) && isInTransition(text)],
  [
    "a network error",
    says(/connection reset|i\/o timeout|TLS handshake timeout|unexpected EOF|Client\.Timeout exceeded/i)
  ],
  ["the registry may be lagging", says(/no available releases match/i, /Error while installing[^]*\b404\b/i)]
];
var losesState = says(/Failed to (save|persist) state|errored\.tfstate/i);
function passingCause(diagnostics) {
  const texts = diagnostics.map(({ summary, detail = "" }) => `${summary} ${detail}`.replace(/\s+/g, " "));
  const causes = texts.map((text) => CAUSES.find(([, applies]) => applies(text))?.[0]);
  return texts.some(losesState) || causes.includes(void 0) ? void 0 : causes[0];
}
function problemsInText(text) {
  return text.split(/^(?=(?:Error|Warning): )/m).filter((part) => part.startsWith("Error: ")).map((part) => {
    const [summary = "", ...rest] = part.slice("Error: ".length).split("\n");
    return { summary, detail: rest.join("\n").trim() };
  });
}
var TerraformError = class extends UserError {
  constructor(message, remedy, passingCause2) {
    super(message, remedy);
    this.passingCause = passingCause2;
  }
  passingCause;
};
function remedyFor(diagnostics) {
  const text = JSON.stringify(diagnostics).replace(/\\n|\s+/g, " ");
  if (losesState(text))
    return "Push errored.tfstate with `state push` before the next run, or it will create things twice.";
  if (/Saving a generated plan is currently not supported|Saved plans? (are )?not (allowed|supported)/i.test(text))
    return "flyplan applies only a saved plan, and this workspace cannot save one. Set the workspace's execution mode to local.";
  if (/state lock/.test(text)) return "If no other run holds the lock, release it with `force-unlock`.";
  if (/checksums? (previously )?recorded/.test(text))
    return "If the lock file was made on another platform, add this one with `providers lock -platform=OS_ARCH`.";
  if (/no available releases|Error while installing/.test(text))
    return "Check `providers`, and what the modules ask for. A new release can take some time to reach the registry.";
  if (/credential|unauthori[sz]ed|authenticat|api.?(key|token)/i.test(text))
    return "A provider sees a variable of the step's env only if the unit names it under `secrets`.";
  return void 0;
}

// src/targets/terraform/invoke.ts
import path5 from "node:path";

// src/targets/terraform/workdir.ts
import { existsSync as existsSync2 } from "node:fs";
import { cp as cp2, mkdir as mkdir3, readFile as readFile2, realpath, rm as rm3, symlink as symlink2, writeFile as writeFile2 } from "node:fs/promises";
import path4 from "node:path";

// src/targets/terraform/flows.ts
var KEEPS_TEXT = new Set(
  `if in can try coalesce compact concat element flatten join jsonencode keys length lookup merge nonsensitive one
   sensitive tolist tomap toset tostring trimspace values`.split(/\s+/)
);
var UNMARKS = /\bnonsensitive ?\((?! ?(can|md5|bcrypt|(base64)?sha\d+) ?\()/;
var REFERENCE = /(?<!\w)((?:(?:data|ephemeral)\.)?[A-Za-z_][\w-]*\.[\w-]+)(?=( ?\[[^[\]]*\])?(?:\.([A-Za-z_][\w-]*))?)/g;
var NO_VALUE = ["depends_on", "count", "lifecycle.replace_triggered_by", "lifecycle.ignore_changes"];
var NOT_ATTRIBUTES = ["provisioner", "connection", "lifecycle"];
function ownerOf(prefix, { type, labels }) {
  return prefix + (type === "resource" ? labels : [type, ...labels]).join(".");
}
function namesOf(prefix, block2, attribute) {
  const owner = ownerOf(prefix, block2);
  if (attribute === "for_each") return [owner, `${owner}.for_each`];
  switch (block2.type) {
    case "locals":
      return [`${prefix}local.${attribute}`];
    case "module":
      return [`${owner}.var.${attribute}`];
    case "output":
      return attribute === "value" ? [prefix + block2.labels.join(), prefix.slice(0, -1)] : [];
    default:
      return NOT_ATTRIBUTES.includes(attribute) ? [] : [owner, `${owner}.${attribute}`];
  }
}
function attributesIn({ attributes, expressions, blocks }) {
  const own = Object.entries(expressions).flatMap(([name, { text }]) => {
    const generated = name === "dynamic" ? [attributes.dynamic].flat().flatMap((each) => Object.keys(each ?? {})) : [name];
    return generated.map((each) => ({ path: [each], text }));
  });
  const nested = blocks.flatMap((block2) => {
    if (block2.type !== "dynamic")
      return attributesIn(block2).map(({ path: path10, text }) => ({ path: [block2.type, ...path10], text }));
    const texts = expressionsIn(block2).map(({ text }) => text);
    return [{ path: block2.labels, text: texts.join(" , ") }];
  });
  return [...own, ...nested];
}
function isOnlyTested({ 0: name, index, input }) {
  const before = input.slice(Math.max(0, index - 20), index);
  const after = input.slice(index + name.length, index + name.length + 4);
  return /^ ?[=!] ?=/.test(after) || /([=!] ?=|\b(length|startswith|endswith|strcontains|contains) ?\() ?$/.test(before);
}
function flowsIn(modules) {
  const blocks = modules.flatMap(({ prefix, blocks: blocks2 }) => blocks2.map((block2) => ({ prefix, block: block2 })));
  const keyed = new Set(
    blocks.filter(({ block: block2 }) => block2.expressions.for_each).map(({ prefix, block: block2 }) => ownerOf(prefix, block2))
  );
  return blocks.flatMap(({ prefix, block: block2 }) => {
    const owner = ownerOf(prefix, block2);
    const resolve = ([, name = "", index, attribute]) => {
      const [kind, second] = name.split(".");
      if (kind === "each") return { object: owner, attribute: "for_each" };
      if (kind === "self") return { object: owner, attribute: second };
      const object = prefix + name;
      const isWhole = kind === "var" || kind === "local" || keyed.has(object) && !index;
      return isWhole ? { object } : { object, attribute };
    };
    const attributes = attributesIn(block2).filter(
      ({ path: path10 }) => block2.type === "locals" || !NO_VALUE.includes(path10.join("."))
    );
    const flows = attributes.map(({ path: path10, text }) => {
      const references2 = [...text.replace(/ ?\. ?/g, ".").matchAll(REFERENCE)].filter((each) => !isOnlyTested(each)).map(resolve);
      return { owner, path: path10, text, references: references2, names: namesOf(prefix, block2, path10[0] ?? "") };
    });
    if (block2.type !== "resource" || block2.labels[0] !== "terraform_data") return flows;
    const output = { path: ["output"], text: "nonsensitive ( self.input )", names: namesOf(prefix, block2, "output") };
    const references = [{ object: owner, attribute: "input" }];
    return [...flows, { ...output, owner, references }];
  });
}
var joined = (taints) => ({
  isUnmarked: taints.some(({ isUnmarked }) => isUnmarked),
  isReencoded: taints.some(({ isReencoded }) => isReencoded)
});
var effectOf = (text) => ({
  isUnmarked: UNMARKS.test(text),
  isReencoded: [...text.matchAll(/(?<!\w)(\w+) ?\(/g)].some(([, name = ""]) => !KEEPS_TEXT.has(name))
});
function taintedFlows(flows, variables2, isCopy) {
  const nameOf = ({ object, attribute }) => attribute ? `${object}.${attribute}` : object;
  const byName = new Map([...variables2].map(([name, taint]) => [`var.${name}`, taint]));
  const references = new Map(flows.flatMap((flow) => flow.references.map((each) => [nameOf(each), each])));
  for (const [name, reference] of references)
    if (isCopy(reference)) byName.set(name, { isUnmarked: true, isReencoded: false });
  const found = /* @__PURE__ */ new Map();
  for (let hasGrown = true; hasGrown; ) {
    hasGrown = false;
    for (const flow of flows) {
      const sources = flow.references.flatMap((each) => byName.get(nameOf(each)) ?? []);
      if (sources.length === 0) continue;
      const taint = joined([...sources, effectOf(flow.text)]);
      const known = found.get(flow);
      if (known?.isUnmarked === taint.isUnmarked && known.isReencoded === taint.isReencoded) continue;
      found.set(flow, taint);
      for (const name of flow.names) byName.set(name, joined([taint, byName.get(name) ?? taint]));
      hasGrown = true;
    }
  }
  return [...found].map(([flow, taint]) => ({ ...flow, ...taint }));
}

// src/targets/terraform/plan-json.ts
var withExactNumbers = (json) => json.replace(
  /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.]*(?:[eE][+-]?\d+)?/g,
  (token) => /^-?\d{16,}$/.test(token) && String(Number(token)) !== token ? `"${token}"` : token
);
function parsePlanJson(text, label) {
  const plan2 = parseJson(withExactNumbers(text));
  const format = isPlainObject(plan2) ? plan2.format_version : void 0;
  if (typeof format === "string" && /^[01]\./.test(format)) return plan2;
  throw new UserError(`flyplan cannot read the plan that ${label} wrote.`, "Upgrade flyplan, or pin an older version.");
}
function resourcesInState(plan2) {
  const inModule = ({ resources = [], child_modules: modules = [] }) => [
    ...resources,
    ...modules.flatMap(inModule)
  ];
  return inModule(plan2.prior_state?.values?.root_module ?? {});
}
var TEXT_KEY = /\["(?:[^"\\\n]|\\.)*"\]/g;
var withoutKeys = (address) => address.replace(TEXT_KEY, "").replace(/\[\d+\]/g, "");
var keysIn = (address) => [...address.matchAll(TEXT_KEY)].map(({ 0: key, index }) => {
  const text = parseJson(key.slice(1, -1));
  return { key, text: typeof text === "string" ? text : key, owner: withoutKeys(address.slice(0, index)) };
});

// src/targets/terraform/earlier-secrets.ts
function scalarsIn(value) {
  if (typeof value === "string" || typeof value === "number") return [String(value)];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(scalarsIn) : [];
}
var notIn = (others, texts) => texts.filter((text) => !others.some((each) => each.includes(text)));
function isInState({ value, parts }, { prior_state: state }) {
  if (parts?.isComputed) return false;
  const held = scalarsIn(state);
  const isHeld = (text) => held.some((each) => each.includes(text));
  return (parts?.texts ?? [[value]]).every((spellings) => spellings.some(isHeld));
}
function earlierSecrets(plan2, flows, maps, secrets) {
  const seeds = new Map(maps.map((name) => [name, { isUnmarked: true, isReencoded: false }]));
  const reached = taintedFlows(flows, seeds, () => false);
  const byOwner = groupBy(reached, ({ owner }) => owner);
  const takesMap = (owner, field) => (byOwner.get(owner) ?? []).some(({ path: [name = ""] }) => owner.startsWith("output.") || isWithin(field, name));
  const differences = [
    ...(plan2.resource_changes ?? []).map(({ address, change }) => [withoutKeys(address), change]),
    ...Object.entries(plan2.output_changes ?? {}).map(([name, change]) => [
      `output.${name}`,
      change
    ])
  ];
  const fields = differences.filter(([, { actions }]) => !actions.includes("no-op")).flatMap(([owner, change]) => changedFields(change).map((field) => ({ ...field, owner })));
  const outputs = scalarsIn(Object.values(plan2.output_changes ?? {}).map(({ after }) => after));
  const leaving = fields.filter(({ owner, path: path10, unknown }) => !unknown && takesMap(owner, path10)).flatMap(({ before, after = "" }) => {
    if (after === "") return scalarsIn(before);
    return notIn([...scalarsIn(after), ...outputs], scalarsIn(before));
  });
  const outOfReach = ([owner, { after }]) => {
    if (owner.startsWith("output.")) return byOwner.has(owner) ? [] : [after];
    return Object.entries(after ?? {}).flatMap(
      ([name, value]) => takesMap(owner, name) ? [] : [value]
    );
  };
  const staying = leaving.length > 0 ? scalarsIn(differences.map(outOfReach)) : [];
  return {
    replaced: fields.filter(({ after }) => secrets.areDeclaredIn(after)).flatMap(({ before }) => scalarsIn(before)),
    dropped: notIn(staying, leaving)
  };
}

// src/targets/terraform/hidden-keys.ts
import { createHmac } from "node:crypto";
var HiddenKeys = class {
  names = /* @__PURE__ */ new Map();
  /**
   * A review goes by address, so a key needs the same name in every run, and one that no other key has. The name is a hash
   * under the state's random lineage, without which no guess at the key can be checked. While there is no state nothing
   * can be lost, and a number does.
   */
  async add(keys, readLineage) {
    const fresh = [...new Set(keys)].filter((key) => !this.names.has(key)).sort(compareStrings);
    const lineage = fresh.length > 0 ? await readLineage() : void 0;
    for (const key of fresh) {
      const name = lineage ? createHmac("sha256", lineage).update(key).digest("hex").slice(0, 8) : this.names.size + 1;
      this.names.set(key, `[hidden key ${name}]`);
    }
  }
  hide(text) {
    return text.replace(TEXT_KEY, (key) => this.names.get(key) ?? key);
  }
};

// src/targets/terraform/derived.ts
var SHORTEST = 6;
var DerivedSecrets = class {
  constructor(secrets, variables2) {
    this.secrets = secrets;
    this.variables = variables2;
  }
  secrets;
  variables;
  flows = [];
  tainted = [];
  isWritten = () => false;
  keys = new HiddenKeys();
  get unmarked() {
    return this.variables.filter(({ isMarked, isDeclared }) => isDeclared && !isMarked);
  }
  /** The unmarked variables whose values a state does not show. */
  missingFrom(state) {
    return this.unmarked.filter((each) => !isInState(each, state));
  }
  follow(modules) {
    if (!this.secrets.hasDeclared) return;
    const values = this.variables.map(({ value }) => value);
    this.secrets.recognise(values, textOf(modules).join("\n"));
    this.flows = flowsIn(modules);
    this.isWritten = writtenIn(modules);
    this.trace(() => false);
  }
  /** `unsure` are unmarked variables that cannot be looked for by their text alone. */
  trace(isCopy, unsure = []) {
    const seeds = this.variables.map((each) => {
      return [each.name, { isUnmarked: !each.isMarked, isReencoded: unsure.includes(each) }];
    });
    this.tainted = taintedFlows(this.flows, new Map(seeds), isCopy);
  }
  /** For what Terraform or a provider says. */
  redact(message) {
    return this.secrets.resemblance.redact(this.secrets.redact(this.keys.hide(message)));
  }
  /** The plan with the marks that Terraform lacks, and with no secret in an address. */
  async conceal(plan2, readLineage) {
    if (!this.secrets.hasDeclared) return plan2;
    if (this.unmarked.length > 0) this.learnWhatMarksWouldTell(plan2);
    const isCopy = copiesIn(plan2, this.secrets);
    const unsure = plan2.variables ? [] : this.missingFrom(plan2);
    let marked = plan2;
    for (let count = -1; count < this.secrets.count; ) {
      count = this.secrets.count;
      this.trace(isCopy, unsure);
      marked = this.mark(plan2);
    }
    await this.keys.add(this.secretKeysIn(plan2), readLineage);
    const renamed = ({ address, previous_address: from, ...rest }) => ({
      ...rest,
      address: this.keys.hide(address),
      previous_address: from && this.keys.hide(from)
    });
    return {
      ...marked,
      resource_changes: marked.resource_changes?.map(renamed),
      resource_drift: marked.resource_drift?.map(renamed)
    };
  }
  learn(texts) {
    this.secrets.addDerived(texts.filter((text) => text.length >= SHORTEST && !this.isWritten(text)));
  }
  /** The parts of a secret that is a map or a list, and the earlier secret that the state still holds after a rotation. */
  learnWhatMarksWouldTell(plan2) {
    const parts = this.unmarked.flatMap((each) => [
      ...markedText(plan2.variables?.[each.name]?.value ?? null, true),
      ...each.parts?.texts.flat() ?? []
    ]);
    this.secrets.add(parts.filter((text) => !this.isWritten(text)));
    this.learn(parts);
    const maps = this.unmarked.filter((each) => each.parts).map(({ name }) => name);
    const { replaced, dropped } = earlierSecrets(plan2, this.flows, maps, this.secrets);
    this.secrets.add(dropped.filter((text) => !this.isWritten(text)));
    this.learn([...replaced, ...dropped]);
  }
  mark(plan2) {
    const flows = groupBy(this.tainted, ({ owner }) => owner);
    const hasSecretImport = flows.get("import")?.some(needsMarks);
    const inResource = (resource) => {
      const { address, change } = resource;
      if (hasSecretImport && change.importing?.id) this.secrets.add([change.importing.id]);
      const own = flows.get(withoutKeys(address)) ?? [];
      return { ...resource, change: own.reduce((each, flow) => this.markAt(each, flow), change) };
    };
    const inOutput = (change, name) => {
      const flow = flows.get(`output.${name}`)?.find(({ path: path10 }) => path10.join() === "value");
      if (!flow || hasMark(change.before_sensitive) || hasMark(change.after_sensitive)) return change;
      const result = this.markAt(change, { ...flow, path: [] });
      return { ...result, isDerived: needsMarks(flow) && hasMark(result.before_sensitive) };
    };
    return {
      ...plan2,
      resource_changes: plan2.resource_changes?.map(inResource),
      resource_drift: plan2.resource_drift?.map(inResource),
      output_changes: mapValues(plan2.output_changes ?? {}, inOutput)
    };
  }
  markAt(change, flow) {
    const { path: path10, isUnmarked, isReencoded } = flow;
    const result = { ...change };
    const isMarkedIn = (marks) => hasMark(path10.slice(0, 1).reduce(childOf, marks));
    const isUnknown = isMarkedIn(change.after_unknown);
    for (const side of ["before", "after"]) {
      const mayHoldEarlier = isUnmarked && isUnknown && side === "before";
      if (!isReencoded && !mayHoldEarlier) continue;
      const marks = marksAt(change[side], path10, this.isWritten);
      if (isUnmarked) result[`${side}_sensitive`] = joinMarks(change[`${side}_sensitive`], marks);
      if (!isReencoded || !isMarkedIn(result[`${side}_sensitive`])) continue;
      const isOneText = typeof path10.reduce(childOf, change[side]) === "string";
      this.learn(markedText(change[side], marks).filter((text) => isOneText || this.secrets.resemblance.isIn(text)));
    }
    return result;
  }
  secretKeysIn({ resource_changes: resources = [] }) {
    const { secrets } = this;
    const keys = resources.flatMap(({ address, previous_address: from = "", change }) => [
      ...keysIn(address).map((each) => ({ ...each, isOld: !change.after })),
      ...keysIn(from).map((each) => ({ ...each, isOld: true }))
    ]).filter(({ text }) => !this.isWritten(text));
    const computed = this.tainted.filter((flow) => needsMarks(flow) && flow.path.join() === "for_each");
    const keyedByFunction = new Set(computed.map(({ owner }) => owner));
    const keyedBySecret = new Set(keys.filter(({ text }) => secrets.areDeclaredIn(text)).map(({ owner }) => owner));
    const isSecret = ({ owner, text, isOld }) => {
      if (keyedByFunction.has(owner) || secrets.areDeclaredIn(text)) return true;
      return isOld && (keyedBySecret.has(owner) || secrets.resemblance.isIn(text));
    };
    return keys.filter(isSecret).map(({ key }) => key);
  }
};
var needsMarks = ({ isUnmarked, isReencoded }) => isUnmarked && isReencoded;
function copiesIn(plan2, secrets) {
  const sides = [
    ...resourcesInState(plan2).map(({ address = "", values, sensitive_values: marks }) => ({ address, values, marks })),
    ...(plan2.resource_changes ?? []).map(({ address, change }) => ({
      address,
      values: change.after,
      marks: change.after_sensitive
    }))
  ];
  const instances = groupBy(sides, ({ address }) => withoutKeys(address));
  const isUnmarkedIn = (value, marks) => {
    if (!hasMark(marks)) return secrets.areDeclaredIn(value);
    if (marks === true || typeof value !== "object" || value === null) return false;
    return Object.entries(value).some(([key, item]) => isUnmarkedIn(item, childOf(marks, key)));
  };
  return ({ object, attribute }) => (instances.get(object) ?? []).some(
    ({ values, marks }) => attribute ? isUnmarkedIn(childOf(values, attribute), childOf(marks, attribute)) : isUnmarkedIn(values, marks)
  );
}

// src/targets/terraform/environment.ts
var OWN = /^(TF_(?!LOG)|TOFU_|TFE_|XDG_\w+_(HOME|DIRS)$|CI$)/;
var BACKENDS = /^(AWS_|GOOGLE_|GCLOUD_|CLOUDSDK_|ARM_|AZURE_|CONSUL_|KUBE_|KUBECONFIG$|PG_|PG[A-Z]+$)/;
var GIT = /^(SSH_AUTH_SOCK|GIT_SSH|GIT_SSH_COMMAND|GIT_SSL_CAINFO|GIT_CONFIG_\w+)$/;
var SECRET = /^TF_TOKEN_|^GIT_CONFIG_VALUE_|_(TOKEN|SECRET|ACCESS_KEY|CONN_STR|ENCRYPTION|CREDENTIALS)$|PASSWORD$/;
function terraformEnv(run, spec, sensitiveVariables, secrets) {
  const inherited = filterKeys(run.env, (name) => OWN.test(name) || BACKENDS.test(name) || GIT.test(name));
  const named = mapValues(spec.secrets, (source) => {
    const secret = run.resolve(source);
    if (secret.known) return secret.value;
    throw new UserError(
      `${spec.name} needs the variable ${describeSource(source)}, which is empty or not set.`,
      "Set it in the step's env. Terraform needs its credentials to plan, too."
    );
  });
  const isSecret = (name) => SECRET.test(name) || sensitiveVariables.some((variable) => name === `TF_VAR_${variable}`);
  const inheritedSecrets = Object.keys(inherited).filter(isSecret).map((variable) => run.resolve({ from: "env", variable })).flatMap((secret) => secret.known ? secret.value : []);
  secrets?.addDeclared([...inheritedSecrets, ...Object.values(named)]);
  return {
    ...inherited,
    ...spec.env,
    ...named,
    ...spec.workspace && { TF_WORKSPACE: spec.workspace },
    TF_IN_AUTOMATION: "1",
    TF_INPUT: "0",
    CHECKPOINT_DISABLE: "1"
  };
}

// src/targets/terraform/linked-tree.ts
import { copyFile, cp, link, lstat, mkdir, readdir, readlink, rm, stat, symlink } from "node:fs/promises";
import path from "node:path";
async function walk(tree, side, visit) {
  for (let folders = ["."]; folders.length > 0; ) {
    const lists = await mapConcurrent(folders, 8, async (folder) => {
      const entries = await readdir(path.join(side, folder), { withFileTypes: true }).catch(unlessUnreadable);
      return (entries ?? []).map((entry) => ({ entry, file: path.posix.join(folder, entry.name) }));
    });
    const wanted = lists.flat().filter(({ file }) => !tree.apart.includes(file));
    const entered = await mapConcurrent(
      wanted,
      32,
      async ({ file, entry }) => await visit(file, entry).catch(unlessUnreadable) ? [file] : []
    );
    folders = entered.flat();
  }
}
function unlessUnreadable(error) {
  if (!["ENOENT", "EACCES"].includes(codeOf(error) ?? "")) throw error;
  return void 0;
}
async function linkTree(tree, stamps = /* @__PURE__ */ new Map()) {
  await mkdir(tree.likeness, { recursive: true });
  await walk(tree, tree.original, async (file, entry) => {
    const [original, likeness] = [path.join(tree.original, file), path.join(tree.likeness, file)];
    if (entry.isDirectory() && entry.name !== ".git") {
      await mkdir(likeness, { recursive: true });
      return true;
    }
    const { ino, mtimeMs } = await lstat(original);
    const known = stamps.get(file);
    if (known?.ino === ino && (known.mtimeMs === mtimeMs || entry.isDirectory())) return false;
    await rm(likeness, { force: true });
    if (entry.isDirectory()) await symlink(original, likeness, "junction");
    else if (entry.isSymbolicLink()) await copyLink(original, likeness);
    else if (entry.isFile())
      await link(original, likeness).catch(() => cp(original, likeness, { preserveTimestamps: true }));
    stamps.set(file, { ino, mtimeMs });
    return false;
  });
  return stamps;
}
async function copyLink(from, to) {
  const isFolder = (await stat(from).catch(() => void 0))?.isDirectory();
  await symlink(await readlink(from), to, isFolder ? "dir" : "file");
}
var SAME_MS = 1;
async function copyBack(tree, stamps) {
  await walk(tree, tree.likeness, async (file, entry) => {
    if (!entry.isFile() && !entry.isSymbolicLink()) return entry.isDirectory();
    const [original, likeness] = [path.join(tree.original, file), path.join(tree.likeness, file)];
    const [ours, theirs] = await Promise.all([lstat(likeness), lstat(original).catch(() => void 0)]);
    const linked = stamps.get(file);
    if (entry.isSymbolicLink() && (linked ?? theirs)) return false;
    const isUntouched = linked !== void 0 && Math.abs(ours.mtimeMs - linked.mtimeMs) <= SAME_MS;
    if (isUntouched || theirs && theirs.mtimeMs >= ours.mtimeMs) return false;
    await mkdir(path.dirname(original), { recursive: true });
    await (entry.isFile() ? copyFile(likeness, original) : copyLink(likeness, original));
    return false;
  });
}

// src/targets/terraform/overlay.ts
import path2 from "node:path";
var OVERRIDE_FILE = "zzz_flyplan_override.tf";
var BACKEND_FILE = "zzz_flyplan_backend.tf";
var PROVIDER_LOCK = ".terraform.lock.hcl";
function localState(spec, { root, folder, backend }) {
  if (backend.type !== "local") return void 0;
  const absolute = (setting, usual) => {
    const value = { ...backend.settings, ...spec.backendConfig }[setting];
    if (typeof value === "string" || value === void 0) return path2.resolve(root, folder, value || usual);
    throw new UserError(`The local backend's ${setting} is not plain text.`, "Set it under `backend_config`.");
  };
  return {
    path: absolute("path", "terraform.tfstate"),
    workspace_dir: absolute("workspace_dir", "terraform.tfstate.d")
  };
}
function canInitInPlace(spec, directory, lock, hasLocalState) {
  const locked = lockedProviders(lock);
  if (directory.backend.isDeclared && (directory.backend.type === "local" || hasLocalState)) return false;
  if (directory.downloadsModules || directory.usesProviders && locked.length === 0) return false;
  if (directory.backend.type === "local" && Object.keys(spec.backendConfig).length > 0) return false;
  return Object.entries(spec.providers).every(
    ([key, pin]) => locked.some((each) => each.key === key && allows(pin, each.version))
  );
}
var quoted = (text) => JSON.stringify(text).replace(/([$%])\{/g, "$1$1{");
var block = (head, lines) => `${head} {
${lines.join("\n")}
}`;
function overlayFiles(spec, directory, movesState = true) {
  const pins = Object.entries(spec.providers).flatMap(([key, constraint]) => {
    const declared = directory.providers.filter((provider) => provider.key === key);
    const implied = /^hashicorp\/(.*)/.exec(key)?.[1];
    const isFree = implied !== void 0 && !directory.providers.some(({ name }) => name === implied);
    const added = { name: isFree ? implied : `pin-${key.replace(/[^a-z0-9]+/g, "-")}`, source: key };
    const version = formatConstraint(constraint);
    return (declared.length > 0 ? declared : [added]).map(
      ({ name, source }) => `${name} = { source = ${quoted(source)}, version = ${quoted(version)} }`
    );
  });
  const local = movesState && localState(spec, directory);
  const backend = local ? [
    block(
      'backend "local"',
      Object.entries(local).map(([key, value]) => `${key} = ${quoted(value)}`)
    )
  ] : [];
  const { isDeclared } = directory.backend;
  const overrides = [...pins.length > 0 ? [block("required_providers", pins)] : [], ...isDeclared ? backend : []];
  return {
    ...overrides.length > 0 && { [OVERRIDE_FILE]: block("terraform", overrides) },
    // Not as an override: had flyplan overlooked a backend, Terraform must refuse two, and not plan from no state.
    ...!isDeclared && { [BACKEND_FILE]: block("terraform", backend) }
  };
}
function lockedProviders(lock) {
  return parseHcl(lock).blocks.flatMap(
    ({ labels: [address], attributes: { version }, source }) => address && typeof version === "string" ? { address, key: providerKey(address), version, source } : []
  );
}
function completedEntries(own, last) {
  const hashesIn = (source) => source.match(/"(h1|zh):[^"]+"/g) ?? [];
  return lockedProviders(own).flatMap(({ address, version, source: from }) => {
    const to = lockedProviders(last).find((each) => each.address === address && each.version === version)?.source ?? "";
    const [few, more] = [hashesIn(from), hashesIn(to)];
    return more.length > few.length && few.every((hash) => more.includes(hash)) ? [{ from, to }] : [];
  });
}
function providerLock(pins, own, last) {
  const overruled = lockedProviders(own).filter(({ key, version }) => !allows(pins[key] ?? [], version));
  const freed = overruled.reduce((text, { source }) => text.replace(source, ""), own);
  const kept = completedEntries(freed, last).reduce((text, { from, to }) => text.replace(from, () => to), freed);
  const keys = lockedProviders(kept).map(({ key }) => key);
  const reused = lockedProviders(last).filter(
    ({ key, version }) => !keys.includes(key) && exactVersion(pins[key] ?? []) === version
  );
  return [kept, ...reused.map(({ source }) => `${source}
`)].join("\n");
}
function overruledConstraints({ providers }, selected) {
  const isWithin2 = (text, version) => {
    try {
      return allows(parseConstraint(text), version);
    } catch {
      return true;
    }
  };
  return providers.flatMap(
    ({ key, version: asked }) => asked && selected[key] && !isWithin2(asked, selected[key]) ? `The pin of ${key} gives ${selected[key]}, although the directory asks for "${asked}".` : []
  );
}

// src/targets/terraform/variable-values.ts
var NUMBER = /-?\d+(\.\d+)?(e[+-]?\d+)?/iy;
function valuesIn(source) {
  const values = { texts: [], isComputed: false };
  const tokens = tokenize(source);
  let readUpTo = 0;
  for (const [index, { text, start }] of tokens.entries()) {
    const isKey = /^[=:]$/.test(tokens[index + 1]?.text ?? "");
    if (start < readUpTo || isKey || /^([{}[\],=:\n]|true|false|null)$/.test(text)) continue;
    NUMBER.lastIndex = start;
    const number = NUMBER.exec(source)?.[0];
    readUpTo = start + (number?.length ?? 0);
    const value = number === void 0 ? stringIn(text) : longNumber(number);
    if (value) values.texts.push(spellingsOf(value));
    values.isComputed ||= value === void 0 || /(?<!\$)\$\{|(?<!%)%\{/.test(text);
  }
  return values;
}
function spellingsOf(value) {
  const asNumber = /^-?\d+(\.\d+)?$/.test(value) ? longNumber(value) : "";
  return [.../* @__PURE__ */ new Set([value, value.normalize(), asNumber])].filter(Boolean);
}
function longNumber(written) {
  const printed = /^-?\d+$/.test(written) ? BigInt(written).toString() : String(Number(written));
  return printed.replace(/\D/g, "").length >= 6 ? printed : "";
}
function stringIn(token) {
  const unescaped = token.replace(/([$%])\1\{/g, "$1{");
  const value = token.startsWith("<<") ? heredocText(unescaped) : parseJson(unescaped);
  return typeof value === "string" ? value : void 0;
}
function heredocText(source) {
  const lines = source.split("\n").slice(1, -1);
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const dropped = source.startsWith("<<-") ? indents.reduce((a, b) => Math.min(a, b), Infinity) : 0;
  return lines.map((line) => `${line.slice(dropped)}
`).join("");
}

// src/targets/terraform/secret-variables.ts
var isStructured = ({ expressions: { type } }) => type !== void 0 && !/^"?(string|number|bool)"?$/.test(type.text);
function secretVariables(spec, { blocks, sensitiveVariables }, env, secrets) {
  if (!secrets.hasDeclared) return [];
  const declared = ofType(blocks, "variable").flatMap(({ labels }) => labels);
  const structured = ofType(blocks, "variable").filter(isStructured).flatMap(({ labels }) => labels);
  const named = Object.keys(spec.secrets).flatMap((name) => /^TF_VAR_(.+)/.exec(name)?.[1] ?? []);
  const valueOf = (name) => spec.vars[name] ?? env[`TF_VAR_${name}`] ?? "";
  const holding = declared.filter((name) => secrets.areDeclaredIn(valueOf(name)));
  return [.../* @__PURE__ */ new Set([...holding, ...named])].map((name) => ({
    name,
    value: valueOf(name),
    parts: structured.includes(name) ? valuesIn(valueOf(name)) : void 0,
    isMarked: sensitiveVariables.includes(name),
    isDeclared: declared.includes(name)
  }));
}

// src/targets/terraform/resemblance.ts
import { unescape } from "node:querystring";
import { constants, gunzipSync } from "node:zlib";
var SHORT_PIECE = 6;
var LONG_PIECE = 10;
var LONG_SECRET = 24;
var DEEPEST = 3;
var LARGEST_UNZIPPED = 1 << 20;
var WORD = /[^\s"]+/g;
var lettersOf = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
var reversed = (text) => [...text].reverse().join("");
function unzipped(bytes) {
  try {
    return gunzipSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: LARGEST_UNZIPPED });
  } catch {
    return bytes;
  }
}
var withoutZeros = (bytes) => bytes.toString().replaceAll("\0", "");
function decodings(word) {
  const encoded = [word, reversed(word)].flatMap((each) => unescape(each).match(/[A-Za-z0-9+/]{8,}/g) ?? []);
  const zipped = encoded.flatMap((each) => /H4sI.*/.exec(each)?.[0] ?? []);
  return [
    ...word.includes("%") ? [unescape(word)] : [],
    ...encoded.flatMap((each) => [0, 1, 2, 3].map((skip) => Buffer.from(each.slice(skip), "base64")).map(withoutZeros)),
    ...zipped.map((each) => withoutZeros(unzipped(Buffer.from(each, "base64"))))
  ];
}
var Resemblance = class {
  pieces = /* @__PURE__ */ new Set();
  /** A piece that also stands in `publicText` gives nothing away. */
  constructor(secrets, publicText = "") {
    for (const letters of [...secrets, ...secrets.map(reversed)].map(lettersOf)) {
      const length = letters.length < LONG_SECRET ? SHORT_PIECE : LONG_PIECE;
      for (let end = length; end <= letters.length; end++) this.pieces.add(letters.slice(end - length, end));
    }
    for (const { piece } of this.piecesIn(lettersOf(publicText))) this.pieces.delete(piece);
  }
  piecesIn(letters) {
    const found = [];
    for (const length of this.pieces.size > 0 ? [SHORT_PIECE, LONG_PIECE] : []) {
      for (let start = 0; start + length <= letters.length; start++) {
        const piece = letters.slice(start, start + length);
        if (this.pieces.has(piece)) found.push({ piece, start });
      }
    }
    return found;
  }
  isIn(text, depth = 0) {
    if (this.pieces.size === 0) return false;
    if (this.piecesIn(lettersOf(text)).length > 0) return true;
    return depth < DEEPEST && decodings(text).some((inner) => this.isIn(inner, depth + 1));
  }
  /** Blots out each word that holds a piece, or a part of one. */
  redact(text) {
    if (this.pieces.size === 0) return text;
    const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({ letters: lettersOf(word), index }));
    const wordOfLetter = words.flatMap(({ letters, index }) => Array(letters.length).fill(index));
    const found = this.piecesIn(words.map(({ letters }) => letters).join(""));
    const blotted = new Set(found.flatMap(({ piece, start }) => wordOfLetter.slice(start, start + piece.length)));
    return text.replace(WORD, (word, index) => blotted.has(index) || this.isIn(word) ? "***" : word);
  }
};

// src/targets/terraform/secrets.ts
var inDifference = (change) => [
  ...markedText(change.before, change.before_sensitive),
  ...markedText(change.after, change.after_sensitive)
];
var KnownSecrets = class {
  values = /* @__PURE__ */ new Set();
  declared = /* @__PURE__ */ new Set();
  derived = /* @__PURE__ */ new Set();
  redactor = new Redactor();
  /** The declared secrets, and what is known to be made of them. */
  ofDeclared = new Redactor();
  /** Of the secrets that go into variables. */
  resemblance = new Resemblance([]);
  add(values) {
    for (const value of values) {
      if (!this.values.has(value)) this.redactor.add(value);
      this.values.add(value);
    }
  }
  /** For the step's own secrets, which Terraform may know nothing of, and so prints in any form. */
  addDeclared(values) {
    this.addDerived([...values, ...values.flatMap(reencodings)]);
    for (const value of values) this.declared.add(value);
  }
  addDerived(values) {
    for (const value of values.filter((each) => !this.derived.has(each))) {
      this.derived.add(value);
      this.ofDeclared.add(value);
    }
    this.add(values);
  }
  recognise(values, publicText) {
    const cores = values.flatMap(coresOf);
    this.resemblance = new Resemblance(
      [...cores, ...cores.flatMap(reencodings), ...values.flatMap(digests)],
      publicText
    );
  }
  areDeclaredIn(value) {
    return textsIn(value).some((text) => this.ofDeclared.text(text) !== text);
  }
  get count() {
    return this.derived.size;
  }
  get hasDeclared() {
    return this.declared.size > 0;
  }
  learn(plan2) {
    const declared = plan2.configuration?.root_module?.variables ?? {};
    const resources = [...plan2.resource_changes ?? [], ...plan2.resource_drift ?? []].map(({ change }) => change);
    this.add([
      ...Object.entries(plan2.variables ?? {}).flatMap(
        ([name, { value }]) => markedText(value, declared[name]?.sensitive)
      ),
      ...[...resources, ...Object.values(plan2.output_changes ?? {})].flatMap(inDifference),
      ...resourcesInState(plan2).flatMap(({ values, sensitive_values: marks }) => markedText(values, marks))
    ]);
  }
  redact(text) {
    return this.redactor.text(text);
  }
  areIn(value) {
    if (typeof value === "string") return this.values.has(value) || this.redact(value) !== value;
    if (typeof value === "number") return this.derived.has(String(value));
    if (typeof value !== "object" || value === null) return false;
    return Object.entries(value).some(([key, item]) => this.redact(key) !== key || this.areIn(item));
  }
};

// src/targets/terraform/work-folder.ts
import { appendFileSync, existsSync } from "node:fs";
import { mkdir as mkdir2, readdir as readdir2, readFile, rm as rm2, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import path3 from "node:path";
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}
async function claim(file) {
  const [host, ...pids] = (await readFile(file, "utf8").catch(() => "")).split(" ");
  if (host === hostname() && !pids.map(Number).some(isRunning)) await rm2(file, { force: true });
  try {
    await writeFile(file, `${hostname()} ${process.pid}`, { flag: "wx" });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}
async function removeLinks(folder) {
  for (const entry of await readdir2(folder, { withFileTypes: true })) {
    if (entry.isSymbolicLink()) await rm2(path3.join(folder, entry.name));
    else if (entry.isDirectory()) await removeLinks(path3.join(folder, entry.name));
  }
}
async function claimWorkFolder(env, spec, rescue) {
  const key = shortHash([spec.name, spec.dir, spec.tool, env.TF_CLI_CONFIG_FILE], 12);
  for (let index = 0; ; index++) {
    const folder = path3.join(cacheFolder(env), "work", `${key}-${index}`);
    const inFolder = (name) => path3.join(folder, name);
    const users = inFolder("users");
    const scratch = inFolder("scratch");
    const providers = inFolder("providers");
    await mkdir2(providers, { recursive: true, mode: 448 });
    if (existsSync(path3.join(scratch, rescue)) || !await claim(users)) continue;
    const clear = () => rm2(scratch, { recursive: true, force: true });
    await clear();
    await mkdir2(scratch);
    await removeLinks(providers);
    return {
      scratch,
      providers,
      lastLock: inFolder("providers.lock.hcl"),
      addUser(pid) {
        try {
          appendFileSync(users, ` ${pid}`);
        } catch {
        }
      },
      async release() {
        if (!existsSync(path3.join(scratch, rescue))) await clear();
        await rm2(users, { force: true });
      }
    };
  }
}

// src/targets/terraform/workdir.ts
var RESCUED_STATE = "errored.tfstate";
var DATA_FOLDER = ".terraform";
var LOCAL_STATE = ["terraform.tfstate", "terraform.tfstate.backup", "terraform.tfstate.d"];
async function readIfThere(file) {
  try {
    return new TextDecoder().decode(await readFile2(file));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return "";
    throw error;
  }
}
async function openWorkdir(run, spec) {
  const directory = await readDirectory(run.root, spec);
  const rescued = path4.posix.join(directory.folder, RESCUED_STATE);
  if (existsSync2(path4.join(directory.root, rescued))) {
    throw new UserError(
      `${rescued} holds a state that was never saved, so a plan could create things twice.`,
      "Push it with `state push`, or make sure it is not needed. Then delete it."
    );
  }
  const secrets = new KnownSecrets();
  const env = terraformEnv(run, spec, directory.sensitiveVariables, secrets);
  const tool = await installTool(run, spec.tool, directory.requirements);
  secrets.add(directory.sensitiveVariables.flatMap((name) => spec.vars[name] ?? []));
  const derived = new DerivedSecrets(secrets, secretVariables(spec, directory, env, secrets));
  derived.follow([{ prefix: "", isDownloaded: false, blocks: directory.blocks }]);
  return preparing(spec, async () => {
    const work = await claimWorkFolder(run.env, spec, path4.join("tree", rescued));
    run.defer(() => work.release());
    const cwd = path4.join(directory.root, directory.folder);
    const dataFolder = path4.join(work.scratch, "data");
    return {
      run,
      spec,
      directory,
      tool,
      env: { ...env, TF_DATA_DIR: dataFolder },
      secrets,
      derived,
      work,
      cwd,
      dataFolder
    };
  });
}
function inTree(inPlace) {
  const { run, spec, directory, work, env } = inPlace;
  const { root, folder, backend } = directory;
  const overlay = overlayFiles(spec, directory);
  return preparing(spec, async () => {
    const own = [DATA_FOLDER, PROVIDER_LOCK, RESCUED_STATE, ...Object.keys(overlay), ...LOCAL_STATE];
    const cache = toPosix(path4.relative(root, await realpath(path4.join(cacheFolder(run.env), "work"))));
    const likeness = path4.join(work.scratch, "tree");
    const tree = { original: root, likeness, apart: [cache, ...own.map((name) => path4.posix.join(folder, name))] };
    const stamps = await linkTree(tree);
    const cwd = path4.join(likeness, folder);
    for (const name of backend.type === "local" ? [] : LOCAL_STATE.filter((each) => existsSync2(path4.join(root, folder, each))))
      await cp2(path4.join(root, folder, name), path4.join(cwd, name), { recursive: true, dereference: true });
    const lock = await readIfThere(path4.join(root, folder, PROVIDER_LOCK));
    await writeFile2(path4.join(cwd, PROVIDER_LOCK), providerLock(spec.providers, lock, await readIfThere(work.lastLock)));
    await writeOverlay(cwd, overlay);
    await rm3(work.lastLock, { force: true });
    const workdir = {
      ...inPlace,
      env: { ...env, TF_DATA_DIR: DATA_FOLDER },
      tree: { ...tree, stamps },
      cwd,
      dataFolder: path4.join(cwd, DATA_FOLDER)
    };
    await makeDataFolder(workdir);
    return workdir;
  });
}
async function writeOverlay(folder, files) {
  for (const [name, content] of Object.entries(files)) await writeFile2(path4.join(folder, name), `${content}
`);
}
function makeDataFolder({ spec, dataFolder, work }) {
  return preparing(spec, async () => {
    await mkdir3(dataFolder);
    await symlink2(work.providers, path4.join(dataFolder, "providers"), "dir");
  });
}
async function preparing({ tool }, work) {
  try {
    return await work();
  } catch (error) {
    if (!codeOf(error)) throw error;
    throw new UserError(
      `Could not prepare a folder for ${tool} to work in: ${messageOf(error)}.`,
      "It needs a cache folder (FLYPLAN_CACHE_DIR) in which it can write, and make symbolic links."
    );
  }
}

// src/targets/terraform/invoke.ts
var DEADLINES = {
  init: 15 * MINUTE,
  plan: 60 * MINUTE,
  show: 10 * MINUTE,
  "state pull": 10 * MINUTE,
  apply: 180 * MINUTE
};
var GRACE = 5 * MINUTE;
var PROGRESS = /^(apply|provision|action)_/;
var MOST_PROBLEMS = 5;
var LONGEST_DETAIL = 1500;
async function invoke(workdir, command, args) {
  const { run, spec, tool, work, derived } = workdir;
  const log = (text) => run.log(derived.redact(text).replace(/^/gm, `${spec.name}: `));
  const lines = [];
  const plan2 = [];
  const errors = [];
  const warnings = [];
  const onLine = (line, stream) => {
    if ((command === "show" || command === "state pull") && stream === "stdout") {
      plan2.push(line);
      return;
    }
    const event = parseJson(line);
    if (!isPlainObject(event)) {
      lines.push(line);
      return;
    }
    if (PROGRESS.test(String(event.type))) log(String(event["@message"]));
    if (!isPlainObject(event.diagnostic)) return;
    const list = event.diagnostic.severity === "error" ? errors : warnings;
    list.push(event.diagnostic);
  };
  const { code } = await runChild(run, {
    command: tool.program,
    args: [...command.split(" "), "-no-color", ...args],
    cwd: workdir.cwd,
    env: workdir.env,
    timeoutMs: DEADLINES[command],
    graceMs: GRACE,
    // These two hold the state's lock.
    spool: command === "plan" || command === "apply" ? path5.join(work.scratch, "output") : void 0,
    onStart: work.addUser,
    onLine
  });
  if (code === 0) return { text: plan2.join("\n"), printed: lines.join("\n"), warnings };
  const diagnostics = errors.length > 0 ? errors : problemsInText(lines.join("\n"));
  if (diagnostics.length === 0) log(lines.slice(-50).join("\n"));
  for (const { summary, detail = "" } of diagnostics.filter(isProvisioner)) log(`${summary}: ${detail}`);
  const more = diagnostics.length - MOST_PROBLEMS;
  const message = [
    `${path5.parse(tool.program).name} ${command} failed in ${spec.dir}${diagnostics.length > 0 ? ":" : `, with exit code ${code}.`}`,
    ...diagnostics.slice(0, MOST_PROBLEMS).map((problem) => describe(workdir, problem)),
    ...more > 0 ? [`And ${more} more.`] : []
  ];
  const remedy = diagnostics.length > 0 ? remedyFor(diagnostics) : "Its output is in the log.";
  throw new TerraformError(message.join("\n"), remedy, passingCause(diagnostics));
}
var isProvisioner = ({ summary }) => /provisioner error|External Program Execution/i.test(summary);
function locationOf({ directory, dataFolder }, { range }) {
  if (!range) return void 0;
  const asByHand = range.filename.replace(dataFolder, DATA_FOLDER).replaceAll("\\", "/");
  return { file: path5.posix.join(directory.folder, asByHand), line: range.start.line };
}
function describe(workdir, problem) {
  const location = locationOf(workdir, problem);
  const head = [location && `${location.file}:${location.line}`, problem.address, problem.summary].filter(Boolean).join(": ");
  const detail = isProvisioner(problem) ? "Its output is in the log." : problem.detail ?? "";
  const text = [head, detail].filter(Boolean).join("\n");
  return workdir.run.redact(workdir.derived.redact(text)).slice(0, LONGEST_DETAIL);
}

// src/targets/terraform/commands.ts
var ATTEMPTS = 5;
var LOCK_ATTEMPTS = 14;
function retryPassingErrors({ run, spec }, work) {
  const when = (error, attempt) => {
    if (!(error instanceof TerraformError) || !error.passingCause) return false;
    const most = error.passingCause === "the state is locked" ? LOCK_ATTEMPTS : ATTEMPTS;
    if (attempt >= most) throw new UserError(`${error.message}
It was tried ${attempt} times.`, error.remedy);
    run.log(`${spec.name}: ${error.message.split("\n")[0]} ${error.passingCause}. Trying again.`);
    return true;
  };
  return retry(run, work, { timeoutMs: Infinity, firstDelayMs: 2 * SECOND, maxDelayMs: MINUTE / 2, when });
}
var pairs = (flag, values) => Object.entries(values).map(([name, value]) => `${flag}=${name}=${value}`);
var variables = ({ spec, directory }) => [
  ...spec.varFiles.map((file) => `-var-file=${path6.join(directory.root, file)}`),
  ...pairs("-var", spec.vars)
];
var earlyVariables = (workdir) => workdir.spec.tool === "opentofu" && !/^1\.[67]\./.test(workdir.tool.version) ? variables(workdir) : [];
var planFile = ({ work }) => path6.join(work.scratch, "plan");
async function plan(workdir) {
  const lock = `-lock=${workdir.run.mode === "apply"}`;
  const { warnings } = await invoke(workdir, "plan", [
    "-json",
    lock,
    `-out=${planFile(workdir)}`,
    ...variables(workdir)
  ]);
  const { text } = await invoke(workdir, "show", ["-json", ...earlyVariables(workdir), planFile(workdir)]);
  const json = parsePlanJson(text, workdir.tool.label);
  workdir.secrets.learn(json);
  return { json: await workdir.derived.conceal(json, () => lineageOf(workdir)), warnings };
}
async function lineageOf(workdir) {
  const state = parseJson((await invoke(workdir, "state pull", earlyVariables(workdir))).text);
  const resources = childOf(state, "resources");
  return Array.isArray(resources) && resources.length > 0 ? String(childOf(state, "lineage")) : void 0;
}
async function outputsInState(workdir) {
  const { text } = await invoke(workdir, "show", ["-json", ...earlyVariables(workdir)]);
  const state = childOf(parseJson(withExactNumbers(text)), "values");
  const outputs = childOf(state, "outputs");
  const json = {
    format_version: "",
    prior_state: { values: isPlainObject(state) ? state : void 0 },
    output_changes: mapValues(isPlainObject(outputs) ? outputs : {}, (output) => ({
      actions: ["no-op"],
      before: childOf(output, "value"),
      before_sensitive: childOf(output, "sensitive")
    }))
  };
  workdir.secrets.learn(json);
  for (const { name } of workdir.derived.missingFrom(json))
    workdir.run.log(
      `${workdir.spec.name}: every output that the variable ${name} reaches counts as sensitive, since the state may hold an earlier value of it. Give it \`sensitive = true\`, or add ${workdir.spec.name} to \`only\`.`
    );
  return outputsIn(await workdir.derived.conceal(json, () => lineageOf(workdir)), workdir.secrets).outputs;
}
async function apply(workdir) {
  const { spec, directory, tool, env } = workdir;
  const lacking = directory.needsVariablesToApply ? spec.vars : {};
  const takesFlags = allows(parseConstraint(spec.tool === "opentofu" ? ">= 1.11" : ">= 1.10"), tool.version);
  const flags = directory.needsVariablesToApply && takesFlags ? variables(workdir) : [];
  const inEnv = Object.fromEntries(Object.entries(lacking).map(([name, value]) => [`TF_VAR_${name}`, value]));
  await invoke({ ...workdir, env: { ...env, ...inEnv } }, "apply", ["-json", ...flags, planFile(workdir)]);
}

// src/targets/terraform/compatible.ts
function resourceIsCompatible({ change: first, previous_address: from }, later) {
  const { change } = later;
  if (!change.actions.every((action) => action === "no-op" || first.actions.includes(action))) return false;
  if (change.importing && !sameData(change.importing, first.importing)) return false;
  if (later.previous_address && later.previous_address !== from) return false;
  const removes = change.actions.includes("delete");
  if (removes && !sameData(childOf(change.before, "id"), childOf(first.before, "id"))) return false;
  if (!change.after) return true;
  const shown2 = changedFields(change.before ? first : { ...first, before: null });
  return changedFields(change).every(
    (field) => shown2.some(
      ({ path: path10, unknown, after }) => unknown ? isWithin(field.path, path10) : path10 === field.path && !field.unknown && sameData(after, field.after)
    )
  );
}
function incompatibleChanges(first, later) {
  const approved = groupBy(resourceWork(first), ({ address }) => address);
  return resourceWork(later).filter((resource) => !approved.get(resource.address)?.some((each) => resourceIsCompatible(each, resource))).map(
    (resource) => `${resource.change.actions.join(" and ").replace("no-op", "move or import")} ${resourceTitle(resource)}`
  );
}

// src/targets/terraform/apply.ts
var MOST_NAMED = 10;
var some = (names) => listOf(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names);
function report(workdir, json) {
  const { outputs, withheld } = outputsIn(json, workdir.secrets);
  return { outputs, notes: withheld.map((name) => `The output \`${name}\` is withheld: it holds a sensitive value.`) };
}
async function applyPlan(workdir, approved) {
  const { spec, secrets, tree } = workdir;
  try {
    if (tree) await linkTree(tree, tree.stamps);
    await applyWithRetries(workdir, approved);
  } catch (error) {
    const notes2 = [
      ...await rescueState(workdir),
      "Some of the changes may have been made. The next plan shows what is left."
    ];
    throw error instanceof UserError ? new ApplyError(error, notes2) : error;
  } finally {
    if (tree)
      await copyBack(tree, tree.stamps).catch(
        (error) => workdir.run.log(`${spec.name}: could not keep the files that the apply wrote: ${messageOf(error)}`)
      );
  }
  const { json } = await retryPassingErrors(workdir, () => plan(workdir)).catch((error) => {
    if (!(error instanceof UserError) || error instanceof Cancelled) throw error;
    throw new ApplyError(error, ["The changes were made, but the plan that reads them back failed."]);
  });
  const { outputs, notes = [] } = report(workdir, json);
  const unsettled = changesIn(spec.name, json, secrets).map(({ title }) => `\`${title}\``);
  if (unsettled.length > 0) notes.push(`After the apply, the plan still has changes to ${some(unsettled)}.`);
  return { outputs, notes };
}
function applyWithRetries(workdir, approved) {
  let lastFailure = "";
  return retryPassingErrors(workdir, async (attempt) => {
    const extra = attempt === 1 ? [] : incompatibleChanges(approved, (await plan(workdir)).json);
    if (extra.length > 0) {
      throw new UserError(
        `${lastFailure}
It was not tried again, since the new plan would also ${some(extra)}.`,
        "Run again to review that plan."
      );
    }
    await apply(workdir).catch((error) => {
      if (error instanceof UserError) lastFailure = error.message;
      throw error;
    });
  });
}
async function rescueState({ cwd, tree, directory: { root, folder } }) {
  const source = path7.join(cwd, RESCUED_STATE);
  if (!existsSync3(source)) return [];
  try {
    if (tree) await copyFile2(source, path7.join(root, folder, RESCUED_STATE), constants2.COPYFILE_EXCL);
  } catch {
    return [`The state that could not be saved is in \`${source}\`.`];
  }
  if (tree) await rm4(source);
  return [`The state that could not be saved is in \`${path7.posix.join(folder, RESCUED_STATE)}\`.`];
}

// src/targets/terraform/init.ts
import { existsSync as existsSync4 } from "node:fs";
import { readdir as readdir3, rm as rm5, writeFile as writeFile4 } from "node:fs/promises";
import path9 from "node:path";

// src/targets/terraform/modules.ts
import { writeFile as writeFile3 } from "node:fs/promises";
import path8 from "node:path";
var moduleList = ({ dataFolder }) => path8.join(dataFolder, "modules", "modules.json");
async function records(workdir) {
  const list = childOf(parseJson(await readIfThere(moduleList(workdir))), "Modules");
  return Array.isArray(list) ? list.filter(isPlainObject) : [];
}
var isDownloaded = (folder) => toPosix(String(folder)).startsWith(`${DATA_FOLDER}/`);
async function readModules(workdir) {
  const { cwd, spec, directory } = workdir;
  const modules = [{ prefix: "", isDownloaded: false, blocks: directory.blocks }];
  for (const { Key: key, Dir: folder } of await records(workdir)) {
    if (typeof key !== "string" || key === "") continue;
    const blocks = await blocksIn(cwd, toPosix(String(folder)), spec.tool).catch(() => []);
    modules.push({
      prefix: `module.${key.replaceAll(".", ".module.")}.`,
      isDownloaded: isDownloaded(folder),
      blocks: blocks.map((block2) => ({ ...block2, file: path8.posix.join(directory.folder, block2.file) }))
    });
  }
  return modules;
}
async function anchorModules(workdir) {
  const list = (await records(workdir)).map(
    (record) => isDownloaded(record.Dir) ? { ...record, Dir: path8.resolve(workdir.cwd, String(record.Dir)) } : record
  );
  if (list.length > 0) await writeFile3(moduleList(workdir), JSON.stringify({ Modules: list }));
}

// src/targets/terraform/placement.ts
function firstUse(modules, isUse) {
  for (const each of modules.flatMap(({ blocks }) => blocks)) {
    const found = expressionsIn(each).find(({ text }) => isUse(text));
    if (found) return `${each.file}:${found.line}`;
  }
  return void 0;
}
var keepsModulePath = (text) => /\bpath ?\. ?module\b/.test(text.replace(/\b(file\w*|templatefile) ?\( ?\\?"\$\{path\.module\}/g, ""));
function needsCliCredentials({ backend }, modules) {
  if (["cloud", "remote"].includes(backend.type)) return true;
  const everywhere = modules.flatMap(({ blocks }) => blocks);
  return ofType(everywhere, "resource", "data", "ephemeral").some(
    ({ labels: [type = ""], attributes }) => type.startsWith("tfe_") || type === "terraform_remote_state" && attributes.backend === "remote"
  );
}
function sameProviders(lock, other) {
  const entries = (text) => lockedProviders(text).map(({ source }) => source.replace(/^\s*constraints\s*=.*|\s/gm, "")).sort().join();
  return entries(lock) === entries(other);
}
function whyInCopy(spec, directory, modules, isLockUsable) {
  const downloaded = modules.filter(({ isDownloaded: isDownloaded2 }) => isDownloaded2);
  const modulePath = firstUse(downloaded, keepsModulePath);
  if (modulePath) return `${modulePath} needs its module to be under .terraform`;
  const dataFolder = firstUse(modules, (text) => /(?<![\w-])\.terraform[/"]/.test(text));
  if (dataFolder) return `${dataFolder} reads from .terraform`;
  if (!directory.backend.isDeclared && Object.keys(spec.backendConfig).length > 0)
    return "it has `backend_config` and no backend block";
  if (!isLockUsable && needsCliCredentials(directory, modules))
    return "its lock file lacks a provider, a version or this platform";
  return void 0;
}
function differencesInCopy(spec, modules, why) {
  const use = firstUse(modules, (text) => /\babspath ?\(|\bpath ?\. ?cwd\b/.test(text));
  if (!use) return [];
  return [
    `${spec.dir} runs in a copy, because ${why}. The absolute path at ${use} is not the one that a run by hand gets.`
  ];
}
function providerOverrides(folders) {
  const lines = Object.entries(folders).map(([address, folder]) => `${quoted(address)} = ${JSON.stringify(folder)}`);
  return `${block("provider_installation", [block("dev_overrides", lines)])}
`;
}
var isAboutOverrides = (warning) => warning === "Provider development overrides are in effect";

// src/targets/terraform/init.ts
var lockIn = ({ cwd }) => readIfThere(path9.join(cwd, PROVIDER_LOCK));
var backendRecord = ({ dataFolder }) => path9.join(dataFolder, "terraform.tfstate");
async function init(own) {
  const { spec, directory, work, derived } = own;
  const ownLock = await lockIn(own);
  const prepared = await initInPlace(own, ownLock) ? own : await initInCopy(own);
  const lock = await lockIn(prepared);
  await writeFile4(work.lastLock, lock);
  const providers = Object.fromEntries(lockedProviders(lock).map(({ key, version }) => [key, version]));
  const modules = await readModules(prepared);
  derived.follow(modules);
  if (prepared === own) return { workdir: own, providers, differences: [] };
  const isLockUsable = sameProviders(ownLock, lock) && overruledConstraints(directory, providers).length === 0;
  const why = whyInCopy(spec, directory, modules, isLockUsable);
  if (why) {
    await refuseStrayState(prepared);
    return { workdir: prepared, providers, differences: differencesInCopy(spec, modules, why) };
  }
  if (directory.backend.type === "local") await restoreLocalBackend(prepared);
  await anchorModules(prepared);
  const { dataFolder } = prepared;
  const overrides = isLockUsable ? {} : await overrideProviders(own, ownLock, lock);
  const env = { ...own.env, TF_DATA_DIR: dataFolder, ...overrides };
  return { workdir: { ...own, env, dataFolder }, providers, differences: [] };
}
async function initInPlace(own, lock) {
  const hasLocalState = LOCAL_STATE.some((name) => existsSync4(path9.join(own.cwd, name)));
  if (!canInitInPlace(own.spec, own.directory, lock, hasLocalState)) return false;
  if (completedEntries(lock, await readIfThere(own.work.lastLock)).length > 0) return false;
  await makeDataFolder(own);
  try {
    const { printed } = await runInit(own, [...backendFlags(own), "-lockfile=readonly"]);
    return !/lock file not updated/i.test(printed) && !(await readIfThere(moduleList(own))).includes("data/modules/");
  } catch (error) {
    if (error instanceof TerraformError && /lock.?file|locked\s+provider/i.test(error.message)) return false;
    throw error;
  }
}
async function initInCopy(own) {
  const copy = await inTree(own);
  await runInit(copy, own.directory.backend.type === "local" ? [] : backendFlags(own));
  return copy;
}
async function restoreLocalBackend(copy) {
  const { spec, directory, cwd } = copy;
  await rm5(backendRecord(copy), { force: true });
  if (!directory.backend.isDeclared) return;
  for (const name of Object.keys(overlayFiles(spec, directory))) await rm5(path9.join(cwd, name));
  await writeOverlay(cwd, overlayFiles(spec, directory, false));
  await runInit(copy, backendFlags(copy));
}
async function overrideProviders({ work }, ownLock, lock) {
  const folders = Object.fromEntries(lockedProviders(ownLock).map(({ address }) => [address, work.providers]));
  for (const { address, version } of lockedProviders(lock)) {
    const builds = path9.join(work.providers, address, version);
    const [platform = ""] = (await readdir3(builds, { withFileTypes: true })).filter((each) => !each.isFile()).map(({ name }) => name);
    folders[address] = path9.join(builds, platform);
  }
  const file = path9.join(work.scratch, "providers.tfrc");
  await writeFile4(file, providerOverrides(folders));
  return { TF_CLI_CONFIG_FILE: file };
}
var backendFlags = ({ spec }) => pairs("-backend-config", spec.backendConfig);
var initQueue = oncePerRun(() => pLimit(1));
function runInit(workdir, flags) {
  const { run, env } = workdir;
  const args = [...flags, ...earlyVariables(workdir)];
  const attempt = () => invoke(workdir, "init", args).catch((error) => {
    if (!(error instanceof TerraformError) || !/select workspace|selected workspace/i.test(error.message)) throw error;
    return invoke({ ...workdir, env: { ...env, TF_WORKSPACE: "default" } }, "init", args);
  });
  const start = () => retryPassingErrors(workdir, attempt);
  return env.TF_PLUGIN_CACHE_DIR ? initQueue(run)(start) : start();
}
async function refuseStrayState(copy) {
  const backend = childOf(parseJson(await readIfThere(backendRecord(copy))), "backend");
  const isAbsolute = (setting) => path9.isAbsolute(String(childOf(childOf(backend, "config"), setting)));
  if (childOf(backend, "type") !== "local" || ["path", "workspace_dir"].every(isAbsolute)) return;
  throw new UserError(
    `The local state of ${copy.spec.dir} has a path that flyplan cannot follow.`,
    "Set it in the backend block or under `backend_config`, not in TF_CLI_ARGS."
  );
}

// src/targets/terraform/planner.ts
var terraformPlanner = {
  async plan(spec, run) {
    const waiting = spec.inputs?.find(({ source }) => !run.resolve(source).known);
    if (waiting) return notPlanned(spec, waiting);
    const { workdir, providers, differences } = await init(await openWorkdir(run, withVariables(spec, run)));
    const { json, warnings } = await retryPassingErrors(workdir, () => plan(workdir));
    const { tool, secrets, derived, directory } = workdir;
    const unit = spec.name;
    const changes = changesIn(unit, json, secrets);
    const used = Object.entries(providers).map(([key, version]) => `${key} ${version}`);
    return {
      plan: joinPlans([
        {
          changes,
          tools: { [spec.tool]: tool.version, ...providers },
          facts: [`Runs ${tool.label} in ${spec.dir}${used.length > 0 ? `, with ${listOf(used)}` : ""}.`],
          warnings: [
            ...[...overruledConstraints(directory, providers), ...differences, ...cautions(workdir, json)].map(
              (message) => ({
                unit,
                message
              })
            ),
            ...warnings.filter(({ summary }) => !isAboutOverrides(summary)).map((each) => ({
              unit,
              message: derived.redact(each.summary),
              ...locationOf(workdir, each)
            }))
          ]
        }
      ]),
      outputs: plannedOutputs(json, secrets),
      apply: async () => changes.length === 0 ? report(workdir, json) : applyPlan(workdir, json)
    };
  },
  async readOutputs(spec, run) {
    const { workdir } = await init(await openWorkdir(run, withVariables(spec, run)));
    return retryPassingErrors(workdir, () => outputsInState(workdir));
  },
  /** Planning runs the providers' code and needs the backend, so offline only the manifest's entry is compared. */
  planOffline(base, head) {
    const fields = diffFields(base && declaration(base), declaration(head));
    if (fields.length === 0) return [];
    const notes = ["What this does to its resources shows only in a run that can plan the directory."];
    const unit = head.name;
    const action = base ? "update" : "create";
    return [
      {
        unit,
        address: `terraform/${unit}`,
        title: `directory ${head.dir}`,
        count: 1,
        action,
        impact: "none",
        fields,
        notes
      }
    ];
  }
};
function notPlanned({ name: unit }, { name, source }) {
  const message = `Not planned: ${name} comes from ${describeSource(source)}, which only an apply knows. Its changes count as unreviewed.`;
  return {
    plan: joinPlans([{ unknown: [{ unit, message }], isDeferred: true }]),
    apply: () => Promise.reject(new Error(`${unit} was never planned`))
  };
}
function withVariables(spec, run) {
  const { values = {} } = spec;
  const vars = filterKeys(spec.vars, (name) => !Object.hasOwn(values, name));
  const secrets = filterKeys(
    spec.secrets,
    (name) => spec.inputs?.every((input) => input.name !== name || run.resolve(input.source).known) ?? true
  );
  for (const [name, source] of Object.entries(values)) {
    const value = run.resolve(source);
    if (value.known && value.sensitive) secrets[`TF_VAR_${name}`] = source;
    else if (value.known) vars[name] = value.value;
  }
  return { ...spec, vars, secrets };
}
var declaration = ({ dir, tool, providers, workspace, vars, varFiles, backendConfig, env }) => ({
  ...{ dir, tool, workspace, vars, env },
  providers: mapValues(providers, formatConstraint),
  var_files: varFiles,
  backend_config: backendConfig
});
function cautions({ run, spec, directory, derived }, json) {
  const state = localState(spec, directory);
  const actions = (json.action_invocations ?? []).map(({ address }) => `\`${derived.redact(address)}\``);
  return [
    run.env.GITHUB_ACTIONS && state && isInside(directory.root, state.path) && `${spec.dir} keeps its state in the checkout, which is lost when the job ends. Give it a remote backend, or each run creates everything again.`,
    ...derived.unmarked.map(
      ({ name }) => `The variable ${name} holds a secret. Give it \`sensitive = true\`, so that Terraform too hides what is made of it.`
    ),
    json.complete === false && "The plan leaves some changes to a later run.",
    actions.length > 0 && `Applying also invokes ${listOf(actions)}.`
  ].flatMap((text) => text || []);
}
export {
  terraformPlanner
};
