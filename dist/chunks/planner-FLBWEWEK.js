import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  cacheFolder
} from "./chunk-RDWFPMUH.js";
import {
  parseHcl,
  readDirectory
} from "./chunk-H2VRQR2W.js";
import {
  providerKey
} from "./chunk-O3RK6K77.js";
import {
  runChild
} from "./chunk-I7XQ6FU4.js";
import {
  installTool
} from "./chunk-PEA45D4M.js";
import "./chunk-SHNLQ3A2.js";
import "./chunk-37AA3LQ6.js";
import "./chunk-APHVY5JQ.js";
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
} from "./chunk-FJJ7JI4N.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  joinPlans
} from "./chunk-IV5P3R2S.js";
import {
  Redactor
} from "./chunk-SK6T7ARW.js";
import "./chunk-OZ75NHDV.js";
import {
  mapConcurrent
} from "./chunk-W6JR5A7T.js";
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
  compareStrings,
  filterKeys,
  groupBy,
  isPlainObject,
  mapValues,
  parseJson,
  sameData,
  shortHash
} from "./chunk-PA6TSYUP.js";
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
import { constants, copyFile as copyFile2, rm as rm4 } from "node:fs/promises";
import path7 from "node:path";

// src/targets/terraform/secrets.ts
var childOf = (value, key) => typeof value === "object" && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : void 0;
function markedText(value, marks) {
  if (!marks || value === null) return [];
  if (typeof value === "string") return marks === true && value !== "" ? [value] : [];
  return Object.entries(typeof value === "object" ? value : {}).flatMap(
    ([key, item]) => markedText(item, marks === true || childOf(marks, key))
  );
}
var inState = ({ resources = [], child_modules: modules = [] }) => [
  ...resources.flatMap(({ values, sensitive_values: marks }) => markedText(values, marks)),
  ...modules.flatMap(inState)
];
var inDifference = (change) => [
  ...markedText(change.before, change.before_sensitive),
  ...markedText(change.after, change.after_sensitive)
];
function reencodings(text) {
  const bytes = Buffer.from(text);
  if (bytes.length < 8) return [];
  const inBase64 = [0, 1, 2].map(
    (skip) => bytes.subarray(skip, bytes.length - (bytes.length - skip) % 3).toString("base64")
  );
  const percent = (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return [
    ...inBase64,
    ...markedText(parseJson(text) ?? null, true).filter((part) => part.length >= 8),
    text.toUpperCase(),
    text.toLowerCase(),
    encodeURIComponent(bytes.toString()).replace(/[!'()*]/g, percent).replaceAll("%20", "+"),
    JSON.stringify(text).slice(1, -1).replace(/[<>&]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`)
  ];
}
var KnownSecrets = class {
  values = /* @__PURE__ */ new Set();
  declared = /* @__PURE__ */ new Set();
  redactor = new Redactor();
  add(values) {
    for (const value of values) {
      if (!this.values.has(value)) this.redactor.add(value);
      this.values.add(value);
    }
  }
  /** For the step's own secrets, which Terraform may know nothing of, and so prints in any form. */
  addDeclared(values) {
    this.add([...values, ...values.flatMap(reencodings)]);
    for (const value of values) this.declared.add(value);
  }
  isDeclared(value) {
    return markedText(value, true).some(
      (text) => this.declared.has(text) || this.declared.size > 0 && this.areIn(text)
    );
  }
  learn(plan2) {
    const declared = plan2.configuration?.root_module?.variables ?? {};
    const resources = [...plan2.resource_changes ?? [], ...plan2.resource_drift ?? []].map(({ change }) => change);
    this.add([
      ...Object.entries(plan2.variables ?? {}).flatMap(
        ([name, { value }]) => markedText(value, declared[name]?.sensitive)
      ),
      ...[...resources, ...Object.values(plan2.output_changes ?? {})].flatMap(inDifference),
      ...inState(plan2.prior_state?.values?.root_module ?? {})
    ]);
  }
  redact(text) {
    return this.redactor.text(text);
  }
  areIn(value) {
    if (typeof value === "string") return this.values.has(value) || this.redact(value) !== value;
    if (typeof value !== "object" || value === null) return false;
    return Object.entries(value).some(([key, item]) => this.redact(key) !== key || this.areIn(item));
  }
};

// src/targets/terraform/fields.ts
var isObject = (value) => typeof value === "object" && value !== null;
var hasMark = (marks) => marks === true || isObject(marks) && Object.values(marks).some(hasMark);
var present = (value) => value === null || isObject(value) && Object.keys(value).length === 0 ? void 0 : value;
var stepTo = (path8, key) => typeof key === "number" ? `${path8}[${key}]` : pathTo(path8, key);
var isWithin = (path8, outer) => path8.startsWith(outer) && /^$|^[.[]/.test(path8.slice(outer.length));
var overlaps = (a, b) => isWithin(a, b) || isWithin(b, a);
function keysUnder(sides) {
  const marks = [sides.after_unknown, sides.before_sensitive, sides.after_sensitive];
  if (marks.includes(true)) return void 0;
  const values = [sides.before, sides.after, hasMark(sides.after_unknown) ? sides.after_unknown : void 0].map(present).filter((value) => value !== void 0);
  if (values.every(isPlainObject)) return [...new Set(values.flatMap(Object.keys))].sort(compareStrings);
  if (!values.every(Array.isArray) || !(marks.some(hasMark) || values.flat().some(isObject))) return void 0;
  return Array.from({ length: Math.max(...values.map(({ length }) => length)) }, (_, index) => index);
}
function changedFields(sides, path8 = "") {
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
      return changedFields(inner, stepTo(path8, key));
    });
  }
  const before = present(sides.before);
  const after = present(sides.after);
  const isSensitive = hasMark(sides.before_sensitive) || hasMark(sides.after_sensitive);
  if (hasMark(sides.after_unknown)) return [{ path: path8, before, unknown: true, isSensitive }];
  return sameData(before, after) ? [] : [{ path: path8, before, after, isSensitive }];
}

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
  const safe = { ...field, path: secrets.redact(field.path) };
  if (isSensitive || secrets.areIn([field.before, field.after]))
    return { ...withhold(safe, "secret"), hidden: true, variesPerRun: true };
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
    return [...origin, ...fields.filter(({ path: path8 }) => path8 === "id" || path8 === "name")];
  const forcing = (change.replace_paths ?? []).map((steps) => steps.reduce(stepTo, ""));
  const drifted = outside?.change.actions.join() === "update" ? changedFields(outside.change) : [];
  return [
    ...origin,
    ...fields.map((field) => ({
      ...field,
      ...forcing.some((path8) => overlaps(path8, field.path)) && { forces_replacement: true },
      // An attribute that the provider computes, such as a time stamp, moves without anyone's hand.
      ...!field.unknown && drifted.some(({ path: path8 }) => overlaps(path8, field.path)) && { drift: true }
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
  const fields = changed.flatMap(([name, change]) => changedFields(change, name)).map((field) => shown(field, secrets));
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
    const holdsSecret = !isMarked && secrets.areIn(value);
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
import { writeFile as writeFile3 } from "node:fs/promises";
import path6 from "node:path";

// src/targets/terraform/derived.ts
var SHORTEST = 6;
var withoutKeys = (address) => address.replace(/\[("(?:[^"\\]|\\.)*"|[^\]]*)\]/g, "");
var namesIn = (source) => withoutKeys(source).match(/\b[a-z][\w-]*(\.[\w-]+)+/g) ?? [];
function referencesIn(expression) {
  if (typeof expression !== "object" || expression === null) return [];
  return Object.entries(expression).flatMap(([key, item]) => {
    if (key === "references" && Array.isArray(item)) return item.map((each) => withoutKeys(String(each)));
    return key === "constant_value" ? [] : referencesIn(item);
  });
}
function localsIn(blocks) {
  return blocks.filter(({ type }) => type === "locals").flatMap(({ source, attributes }) => {
    let name = "";
    return source.split("\n").map((line) => {
      const [, first = ""] = /^(?:\s*locals\s*\{)?\s*([\w-]+)\s*=/.exec(line) ?? [];
      if (Object.hasOwn(attributes, first)) name = first;
      return [`local.${name}`, namesIn(line)];
    });
  });
}
function unmarkedSecrets({ variables: variables2 = {}, configuration }, secrets) {
  const isMarked = (name) => Boolean(configuration?.root_module?.variables?.[name]?.sensitive);
  return Object.keys(variables2).filter((name) => !isMarked(name) && secrets.isDeclared(variables2[name]?.value));
}
function learnDerived(plan2, blocks, secrets) {
  const root = plan2.configuration?.root_module ?? {};
  const unmarked = unmarkedSecrets(plan2, secrets);
  if (unmarked.length === 0) return;
  const written = blocks.map(({ source }) => source).join();
  const hide = (values) => secrets.add(markedText(values, true).filter((text) => text.length >= SHORTEST && !written.includes(text)));
  const instances = groupBy(plan2.resource_changes ?? [], ({ address }) => withoutKeys(address));
  const valuesOf = (resource, attribute) => (instances.get(resource) ?? []).flatMap(({ change }) => [
    childOf(change.before, attribute),
    childOf(change.after, attribute)
  ]);
  const tainted = new Set(unmarked.map((name) => `var.${name}`));
  const follow = (config, prefix) => {
    const hasSecretInput = prefix !== "" && [...tainted].some((name) => name.startsWith(`${prefix}var.`));
    const isTainted = (reference) => {
      const [kind = "", name = "", attribute = ""] = reference.split(".");
      if (kind === "local" && hasSecretInput) return true;
      if (tainted.has(`${prefix}${kind}.${name}`) || tainted.has(prefix + reference)) return true;
      return secrets.areIn(valuesOf(`${prefix}${kind}.${name}`, attribute));
    };
    const uses = (expression, forEach) => referencesIn(expression).some(
      (reference) => reference.startsWith("each.") ? uses(forEach) : isTainted(reference)
    );
    for (const [name, references] of prefix === "" ? localsIn(blocks) : [])
      if (references.some(isTainted)) tainted.add(name);
    for (const { address, expressions = {}, for_each_expression: forEach } of config.resources ?? []) {
      const { blocks: inner = [] } = blocks.find(({ labels }) => prefix === "" && labels.join(".") === address) ?? {};
      const dynamic = inner.filter(({ type, source }) => type === "dynamic" && namesIn(source).some(isTainted));
      const attributes = [
        ...Object.keys(expressions).filter((key) => uses(expressions[key], forEach)),
        ...dynamic.flatMap(({ labels }) => labels)
      ];
      for (const attribute of attributes) {
        tainted.add(`${prefix}${address}.${attribute}`);
        hide(valuesOf(prefix + address, attribute));
      }
    }
    for (const [name, { expressions = {}, module = {}, for_each_expression: forEach }] of Object.entries(
      config.module_calls ?? {}
    )) {
      for (const input of Object.keys(expressions).filter((key) => uses(expressions[key], forEach)))
        tainted.add(`${prefix}module.${name}.var.${input}`);
      follow(module, `${prefix}module.${name}.`);
    }
    for (const [name, { expression }] of Object.entries(config.outputs ?? {})) {
      if (!uses(expression)) continue;
      if (prefix === "") hide([plan2.output_changes?.[name]?.before, plan2.output_changes?.[name]?.after]);
      else tainted.add(prefix + name);
    }
  };
  for (let known = -1; known < tainted.size; ) {
    known = tainted.size;
    follow(root, "");
  }
}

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
  if (/no available releases|Error while installing/.test(text))
    return "Check `providers`, and what the modules ask for. A new release can take some time to reach the registry.";
  if (/credential|unauthori[sz]ed|authenticat|api.?(key|token)/i.test(text))
    return "A provider sees a variable of the step's env only if the unit names it under `secrets`.";
  return void 0;
}

// src/targets/terraform/invoke.ts
import path from "node:path";
var DEADLINES = { init: 15 * MINUTE, plan: 60 * MINUTE, show: 10 * MINUTE, apply: 180 * MINUTE };
var GRACE = 5 * MINUTE;
var PROGRESS = /^(apply|provision|action)_/;
var MOST_PROBLEMS = 5;
var LONGEST_DETAIL = 1500;
async function invoke(workdir, command, args) {
  const { run, spec, tool, work, secrets } = workdir;
  const log = (text) => run.log(secrets.redact(text).replace(/^/gm, `${spec.name}: `));
  const lines = [];
  const plan2 = [];
  const errors = [];
  const warnings = [];
  const onLine = (line, stream) => {
    if (command === "show" && stream === "stdout") {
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
    args: [command, "-no-color", ...args],
    cwd: workdir.cwd,
    env: workdir.env,
    timeoutMs: DEADLINES[command],
    graceMs: GRACE,
    // These two hold the state's lock.
    spool: command === "plan" || command === "apply" ? path.join(work.scratch, "output") : void 0,
    onStart: work.addUser,
    onLine
  });
  if (code === 0) return { text: plan2.join("\n"), printed: lines.join("\n"), warnings };
  const diagnostics = errors.length > 0 ? errors : problemsInText(lines.join("\n"));
  if (diagnostics.length === 0) log(lines.slice(-50).join("\n"));
  for (const { summary, detail = "" } of diagnostics.filter(isProvisioner)) log(`${summary}: ${detail}`);
  const more = diagnostics.length - MOST_PROBLEMS;
  const message = [
    `${path.parse(tool.program).name} ${command} failed in ${spec.dir}${diagnostics.length > 0 ? ":" : `, with exit code ${code}.`}`,
    ...diagnostics.slice(0, MOST_PROBLEMS).map((problem) => describe(workdir, problem)),
    ...more > 0 ? [`And ${more} more.`] : []
  ];
  const remedy = diagnostics.length > 0 ? remedyFor(diagnostics) : "Its output is in the log.";
  throw new TerraformError(message.join("\n"), remedy, passingCause(diagnostics));
}
var isProvisioner = ({ summary }) => /provisioner error|External Program Execution/i.test(summary);
var locationOf = ({ directory }, { range }) => range && { file: path.posix.join(directory.folder, range.filename.replaceAll("\\", "/")), line: range.start.line };
function describe(workdir, problem) {
  const location = locationOf(workdir, problem);
  const head = [location && `${location.file}:${location.line}`, problem.address, problem.summary].filter(Boolean).join(": ");
  const detail = isProvisioner(problem) ? "Its output is in the log." : problem.detail ?? "";
  const text = [head, detail].filter(Boolean).join("\n");
  return workdir.run.redact(workdir.secrets.redact(text)).slice(0, LONGEST_DETAIL);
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
function canRunInPlace(spec, directory, lock, hasLocalState) {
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
function overlayFiles(spec, directory) {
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
  const local = localState(spec, directory);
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
    ({ labels: [address], attributes: { version }, source }) => address && typeof version === "string" ? { key: providerKey(address), version, source } : []
  );
}
function providerLock(pins, own, last) {
  const overruled = lockedProviders(own).filter(({ key, version }) => !allows(pins[key] ?? [], version));
  const kept = overruled.reduce((text, { source }) => text.replace(source, ""), own);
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

// src/targets/terraform/workdir.ts
import { existsSync as existsSync2 } from "node:fs";
import { cp as cp2, mkdir as mkdir3, readFile as readFile2, realpath, rm as rm3, symlink as symlink2, writeFile as writeFile2 } from "node:fs/promises";
import path5 from "node:path";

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
import path3 from "node:path";
async function walk(tree, side, visit) {
  for (let folders = ["."]; folders.length > 0; ) {
    const lists = await mapConcurrent(folders, 8, async (folder) => {
      const entries = await readdir(path3.join(side, folder), { withFileTypes: true }).catch(unlessUnreadable);
      return (entries ?? []).map((entry) => ({ entry, file: path3.posix.join(folder, entry.name) }));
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
    const [original, likeness] = [path3.join(tree.original, file), path3.join(tree.likeness, file)];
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
    const [original, likeness] = [path3.join(tree.original, file), path3.join(tree.likeness, file)];
    const [ours, theirs] = await Promise.all([lstat(likeness), lstat(original).catch(() => void 0)]);
    const linked = stamps.get(file);
    if (entry.isSymbolicLink() && (linked ?? theirs)) return false;
    const isUntouched = linked !== void 0 && Math.abs(ours.mtimeMs - linked.mtimeMs) <= SAME_MS;
    if (isUntouched || theirs && theirs.mtimeMs >= ours.mtimeMs) return false;
    await mkdir(path3.dirname(original), { recursive: true });
    await (entry.isFile() ? copyFile(likeness, original) : copyLink(likeness, original));
    return false;
  });
}

// src/targets/terraform/work-folder.ts
import { appendFileSync, existsSync } from "node:fs";
import { mkdir as mkdir2, readFile, rm as rm2, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import path4 from "node:path";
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
async function claimWorkFolder(env, spec, rescue) {
  const key = shortHash([spec.name, spec.dir, spec.tool, env.TF_CLI_CONFIG_FILE], 12);
  for (let index = 0; ; index++) {
    const folder = path4.join(cacheFolder(env), "work", `${key}-${index}`);
    const inFolder = (name) => path4.join(folder, name);
    const users = inFolder("users");
    const scratch = inFolder("scratch");
    const providers = inFolder("providers");
    await mkdir2(providers, { recursive: true, mode: 448 });
    if (existsSync(path4.join(scratch, rescue)) || !await claim(users)) continue;
    const clear = () => rm2(scratch, { recursive: true, force: true });
    await clear();
    await mkdir2(scratch);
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
        if (!existsSync(path4.join(scratch, rescue))) await clear();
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
  const rescued = path5.posix.join(directory.folder, RESCUED_STATE);
  if (existsSync2(path5.join(directory.root, rescued))) {
    throw new UserError(
      `${rescued} holds a state that was never saved, so a plan could create things twice.`,
      "Push it with `state push`, or make sure it is not needed. Then delete it."
    );
  }
  const secrets = new KnownSecrets();
  const env = terraformEnv(run, spec, directory.sensitiveVariables, secrets);
  const tool = await installTool(run, spec.tool, directory.requirements);
  secrets.add(directory.sensitiveVariables.flatMap((name) => spec.vars[name] ?? []));
  return preparing(spec, async () => {
    const work = await claimWorkFolder(run.env, spec, path5.join("tree", rescued));
    run.defer(() => work.release());
    const cwd = path5.join(directory.root, directory.folder);
    const dataFolder = path5.join(work.scratch, "data");
    const inPlace = {
      run,
      spec,
      directory,
      tool,
      env: { ...env, TF_DATA_DIR: dataFolder },
      secrets,
      work,
      cwd,
      dataFolder
    };
    const hasLocalState = LOCAL_STATE.some((name) => existsSync2(path5.join(cwd, name)));
    if (!canRunInPlace(spec, directory, await readIfThere(path5.join(cwd, PROVIDER_LOCK)), hasLocalState))
      return inTree(inPlace);
    await makeDataFolder(inPlace);
    return inPlace;
  });
}
function inTree(inPlace) {
  const { run, spec, directory, work, env } = inPlace;
  const { root, folder, backend } = directory;
  const overlay = overlayFiles(spec, directory);
  return preparing(spec, async () => {
    const own = [DATA_FOLDER, PROVIDER_LOCK, RESCUED_STATE, ...Object.keys(overlay), ...LOCAL_STATE];
    const cache = toPosix(path5.relative(root, await realpath(path5.join(cacheFolder(run.env), "work"))));
    const likeness = path5.join(work.scratch, "tree");
    const tree = { original: root, likeness, apart: [cache, ...own.map((name) => path5.posix.join(folder, name))] };
    const stamps = await linkTree(tree);
    const cwd = path5.join(likeness, folder);
    for (const name of backend.type === "local" ? [] : LOCAL_STATE.filter((each) => existsSync2(path5.join(root, folder, each))))
      await cp2(path5.join(root, folder, name), path5.join(cwd, name), { recursive: true, dereference: true });
    const lock = await readIfThere(path5.join(root, folder, PROVIDER_LOCK));
    await writeFile2(path5.join(cwd, PROVIDER_LOCK), providerLock(spec.providers, lock, await readIfThere(work.lastLock)));
    for (const [name, content] of Object.entries(overlay)) await writeFile2(path5.join(cwd, name), `${content}
`);
    await rm3(work.lastLock, { force: true });
    const workdir = {
      ...inPlace,
      env: { ...env, TF_DATA_DIR: DATA_FOLDER },
      tree: { ...tree, stamps },
      cwd,
      dataFolder: path5.join(cwd, DATA_FOLDER)
    };
    await makeDataFolder(workdir);
    return workdir;
  });
}
async function makeDataFolder({ dataFolder, work }) {
  await mkdir3(dataFolder);
  await symlink2(work.providers, path5.join(dataFolder, "providers"), "dir");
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
var initQueue = oncePerRun(() => pLimit(1));
async function init(opened) {
  const isReady = !opened.tree && await initInPlace(opened);
  const workdir = opened.tree || isReady ? opened : await inTree(opened);
  if (workdir.tree) {
    await runInit(workdir);
    await refuseStrayState(workdir);
  }
  const lock = await readIfThere(path6.join(workdir.cwd, PROVIDER_LOCK));
  await writeFile3(workdir.work.lastLock, lock);
  return { workdir, providers: Object.fromEntries(lockedProviders(lock).map(({ key, version }) => [key, version])) };
}
async function initInPlace(workdir) {
  try {
    const { printed } = await runInit(workdir);
    const modules = await readIfThere(path6.join(workdir.dataFolder, "modules", "modules.json"));
    return !/lock file not updated/i.test(printed) && !modules.includes("data/modules/");
  } catch (error) {
    if (error instanceof TerraformError && /lock.?file|locked\s+provider/i.test(error.message)) return false;
    throw error;
  }
}
async function runInit(workdir) {
  const { run, spec, directory, tree, env } = workdir;
  const backend = tree && directory.backend.type === "local" ? [] : pairs("-backend-config", spec.backendConfig);
  const args = [...backend, ...earlyVariables(workdir), ...tree ? [] : ["-lockfile=readonly"]];
  const attempt = () => invoke(workdir, "init", args).catch((error) => {
    if (!(error instanceof TerraformError) || !/select workspace|selected workspace/i.test(error.message)) throw error;
    return invoke({ ...workdir, env: { ...env, TF_WORKSPACE: "default" } }, "init", args);
  });
  const start = () => retryPassingErrors(workdir, attempt);
  return env.TF_PLUGIN_CACHE_DIR ? initQueue(run)(start) : start();
}
async function refuseStrayState({ spec, dataFolder }) {
  const backend = childOf(parseJson(await readIfThere(path6.join(dataFolder, "terraform.tfstate"))), "backend");
  const isAbsolute = (setting) => path6.isAbsolute(String(childOf(childOf(backend, "config"), setting)));
  if (childOf(backend, "type") !== "local" || ["path", "workspace_dir"].every(isAbsolute)) return;
  throw new UserError(
    `The local state of ${spec.dir} has a path that flyplan cannot follow.`,
    "Set it in the backend block or under `backend_config`, not in TF_CLI_ARGS."
  );
}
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
  learnDerived(json, workdir.directory.blocks, workdir.secrets);
  return { json, warnings };
}
async function outputsInState(workdir) {
  const { text } = await invoke(workdir, "show", ["-json", ...earlyVariables(workdir)]);
  const state = childOf(parseJson(withExactNumbers(text)), "values");
  const outputs = childOf(state, "outputs");
  workdir.secrets.learn({ format_version: "", prior_state: { values: isPlainObject(state) ? state : void 0 } });
  return mapValues(isPlainObject(outputs) ? outputs : {}, (output) => {
    const value = childOf(output, "value");
    return { known: true, value, sensitive: childOf(output, "sensitive") === true || workdir.secrets.areIn(value) };
  });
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
      ({ path: path8, unknown, after }) => unknown ? isWithin(field.path, path8) : path8 === field.path && !field.unknown && sameData(after, field.after)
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
    if (tree) await copyFile2(source, path7.join(root, folder, RESCUED_STATE), constants.COPYFILE_EXCL);
  } catch {
    return [`The state that could not be saved is in \`${source}\`.`];
  }
  if (tree) await rm4(source);
  return [`The state that could not be saved is in \`${path7.posix.join(folder, RESCUED_STATE)}\`.`];
}

// src/targets/terraform/planner.ts
var terraformPlanner = {
  async plan(spec, run) {
    const waiting = spec.inputs?.find(({ source }) => !run.resolve(source).known);
    if (waiting) return notPlanned(spec, waiting);
    const { workdir, providers } = await init(await openWorkdir(run, withVariables(spec, run)));
    const { json, warnings } = await retryPassingErrors(workdir, () => plan(workdir));
    const { tool, secrets, directory } = workdir;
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
            ...[...overruledConstraints(directory, providers), ...cautions(workdir, json)].map((message) => ({
              unit,
              message
            })),
            ...warnings.map((each) => ({
              unit,
              message: secrets.redact(each.summary),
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
function cautions({ run, spec, directory, secrets }, json) {
  const state = localState(spec, directory);
  const actions = (json.action_invocations ?? []).map(({ address }) => `\`${address}\``);
  return [
    run.env.GITHUB_ACTIONS && state && isInside(directory.root, state.path) && `${spec.dir} keeps its state in the checkout, which is lost when the job ends. Give it a remote backend, or each run creates everything again.`,
    ...unmarkedSecrets(json, secrets).filter((name) => !directory.sensitiveVariables.includes(name)).map(
      (name) => `The variable ${name} holds a secret. Give it \`sensitive = true\`, so that Terraform too hides what is made of it.`
    ),
    json.complete === false && "The plan leaves some changes to a later run.",
    actions.length > 0 && `Applying also invokes ${listOf(actions)}.`
  ].flatMap((text) => text || []);
}
export {
  terraformPlanner
};
