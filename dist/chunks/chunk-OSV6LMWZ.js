import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isGone
} from "./chunk-56XNRMDD.js";
import {
  array,
  number,
  object,
  optional,
  record,
  string,
  tuple
} from "./chunk-PYAS4LUP.js";
import {
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  canonical,
  filterKeys,
  parseJson,
  sameData,
  shortHash
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/api/lag.ts
var LIST_LAG = 10 * SECOND;
var REGISTRY_LAG = 90 * SECOND;
var WHILE_LISTS_LAG = { timeoutMs: LIST_LAG, firstDelayMs: SECOND, maxDelayMs: 2 * SECOND };
var listLagAfter = (errorKind) => errorKind === "ambiguous" ? WHILE_LISTS_LAG : { timeoutMs: 0 };
async function awaitShown(run, what, isShown) {
  if (await pollUntil(run, isShown, { timeoutMs: 2 * MINUTE, maxDelayMs: 3 * SECOND })) return;
  throw new UserError(`After two minutes, Fly does not show that ${what}.`, "Run again.");
}

// src/targets/fly/machines/metadata.ts
var FORMAT = 2;
var PREFIX = "flyplan_";
var LONGEST_VALUE = 240;
var TEXTS = [
  "key",
  "id",
  "sequence",
  "started",
  "verified",
  "pending",
  "write",
  "previous",
  "previousDigest",
  "replaces",
  "released",
  "rotating",
  "restart",
  "version",
  "newestVolume",
  "volumeCount",
  "crashed",
  "added",
  "renamedFrom",
  "retiring",
  "imageInput",
  "ledger",
  "postDeploy",
  "task",
  "rollingBack",
  "preview"
];
var LISTS = ["inputs", "ips", "booted", "uncommitted", "groups"];
var MAPS = ["sections", "secrets", "counts", "written", "sources", "given"];
var KEYS = new Map(
  [...TEXTS, ...LISTS, ...MAPS].map(
    (field) => [field, PREFIX + field.replace(/[A-Z]/g, "_$&").toLowerCase()]
  )
);
var keyOf = (field) => KEYS.get(field) ?? PREFIX + field;
var isFlyplanKey = (key) => key.startsWith(PREFIX);
function encodeMetadata(stored) {
  const metadata = { [keyOf("format")]: String(FORMAT) };
  const put = (field, text = "") => {
    for (let part = 0; part * LONGEST_VALUE < text.length; part++) {
      metadata[keyOf(field) + (part ? `_${part + 1}` : "")] = text.slice(
        part * LONGEST_VALUE,
        (part + 1) * LONGEST_VALUE
      );
    }
  };
  for (const field of TEXTS) put(field, stored[field] && encodeURI(stored[field]));
  for (const field of LISTS) put(field, stored[field]?.map(encodeURIComponent).sort().join());
  for (const field of MAPS) {
    const pairs = Object.entries(stored[field] ?? {}).map((pair) => pair.map(encodeURIComponent).join(":"));
    put(field, pairs.sort().join());
  }
  return metadata;
}
function unescape(text) {
  if (!text.includes("%")) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
function joined(metadata, field) {
  const key = keyOf(field);
  let text = metadata[key];
  for (let part = 2; text?.length === (part - 1) * LONGEST_VALUE; part++) text += metadata[`${key}_${part}`] ?? "";
  return text;
}
function storedText(metadata, field) {
  const text = joined(metadata, field);
  return text && unescape(text);
}
var split = (text, separator) => text.split(separator).map(unescape);
var readersOf = (fields, decode) => fields.map((field) => [keyOf(field), { field, decode }]);
var READERS = new Map([
  ...readersOf(TEXTS, unescape),
  ...readersOf(LISTS, (text) => split(text, ",")),
  ...readersOf(MAPS, (text) => Object.fromEntries(text.split(",").map((pair) => split(pair, ":"))))
]);
function decodeMetadata(id, metadata) {
  const format = metadata[keyOf("format")];
  if (format === void 0) return {};
  if (Number(format) > FORMAT) {
    throw new UserError(
      `Machine ${id} was last applied by a newer flyplan (metadata format ${format}).`,
      "Upgrade flyplan."
    );
  }
  const stored = {};
  for (const key of Object.keys(metadata)) {
    const reader = READERS.get(key);
    if (!reader) continue;
    const text = joined(metadata, reader.field);
    if (text) stored[reader.field] = reader.decode(text);
  }
  return stored;
}
var AT_REST = [
  "key",
  "id",
  "sequence",
  "started",
  "verified",
  "sections",
  "inputs",
  "secrets",
  "rotating",
  "written",
  "booted",
  "version",
  "newestVolume",
  "volumeCount",
  "imageInput",
  "uncommitted",
  "groups",
  "sources",
  "given",
  "ledger",
  "postDeploy",
  "preview"
];
var atRest = (stored) => Object.fromEntries(Object.entries(stored).filter(([field]) => AT_REST.includes(field)));
function isOvertaken({ reachable, version, config, image_ref }, stored) {
  const { pending, previous, sections } = stored;
  if (!pending || !reachable || previous === version || !sections?.image) return false;
  const spellings = [config.image?.split("@")[1], image_ref?.digest, config.image];
  return !spellings.some((image) => shortHash({ image }) === sections.image);
}
var decoded = /* @__PURE__ */ new WeakMap();
function metadataOf(machine) {
  let stored = decoded.get(machine);
  if (!stored) {
    stored = decodeMetadata(machine.id, machine.config.metadata ?? {});
    if (stored.id !== void 0 && stored.id !== machine.id) {
      stored = { ...atRest(stored), key: stored.key?.startsWith("group/") ? stored.key : void 0 };
    } else if (isOvertaken(machine, stored)) {
      stored = { ...atRest(stored), ips: stored.ips };
    }
    decoded.set(machine, stored);
  }
  return stored;
}
var roleOf = (machine) => metadataOf(machine).replaces ?? machine.id;
function isUnproven(machine) {
  const { pending, previous } = metadataOf(machine);
  return pending !== void 0 && previous === void 0;
}
function isAdded(machine) {
  const { added, replaces } = metadataOf(machine);
  return isUnproven(machine) && (added !== void 0 || replaces === void 0);
}
function withMetadata(metadata, stored) {
  return { ...filterKeys(metadata ?? {}, (key) => !isFlyplanKey(key)), ...encodeMetadata(stored) };
}
function metadataPatch({ config: { metadata = {} } }, stored) {
  const blanks = Object.keys(metadata).filter(isFlyplanKey).map((key) => [key, ""]);
  const wanted = { ...Object.fromEntries(blanks), ...encodeMetadata(stored) };
  return filterKeys(wanted, (key) => wanted[key] !== metadata[key]);
}
var sequenceOf = (machine) => Number(metadataOf(machine).sequence) || 0;
function latestOf(machines, key) {
  const newestFirst = machines.toSorted((a, b) => sequenceOf(b) - sequenceOf(a)).map(metadataOf);
  return newestFirst.find((stored) => stored[key])?.[key];
}
function historyOf(machines) {
  if (machines.length === 0) return void 0;
  return { started: latestOf(machines, "started"), verified: latestOf(machines, "verified") };
}

// src/targets/fly/machines/ledger.ts
var MOST_RELEASES = 5;
var MOST_ROLLBACKS = 12;
var verifiedRelease = object({
  /** Fly's number for it. One that Fly did not record has a fraction, so that it keeps its place among Fly's. */
  version: number(),
  /** In milliseconds since 1970. */
  at: number(),
  commit: optional(string()),
  /** With its digest. */
  image: string(),
  /** The `configHash` of each kind of machine that ran the image. */
  configs: array(string()),
  /** The env variables that came from an input. */
  inputs: optional(array(string())),
  /** For a rollback: the version that it went back to, and the workflow run that made it. */
  restores: optional(number()),
  run: optional(string())
});
var rollback = object({
  /** Tells it from every other rollback. */
  id: string(),
  to: number(),
  /** The commit of that release. */
  commit: optional(string()),
  /** What must not come back unasked: the `sourceHash` of each image that it took away, */
  sources: array(string()),
  /** and for each release with the image that stayed, the hashes of the sections that it took away, by pool. */
  configs: array(record(string(), record(string(), string())))
});
var ledger = object({
  /** Counts changes, so that the newest copy can be told. */
  revision: number(),
  /** Oldest first. */
  releases: array(verifiedRelease),
  /** Every version between the two of a pair was rolled back. */
  rolledBack: optional(array(tuple([number(), number()]))),
  rollback: optional(rollback)
});
var EMPTY = { revision: 0, releases: [] };
function ledgerOf(machines, known = EMPTY) {
  const texts = new Set(machines.flatMap((machine) => metadataOf(machine).ledger ?? []));
  const copies = [...texts].sort().flatMap((text) => ledger.safeParse(parseJson(text)).data ?? []);
  return copies.reduce((newest, copy) => copy.revision > newest.revision ? copy : newest, known);
}
var ledgerText = (value) => value.revision > 0 ? canonical(value) : void 0;
function unfinishedRollback(machines) {
  const text = latestOf(
    machines.filter((machine) => machine.reachable && !isGone(machine)),
    "rollingBack"
  );
  return text === void 0 ? void 0 : rollback.safeParse(parseJson(text)).data;
}
var rollbackInForce = (machines) => unfinishedRollback(machines) ?? ledgerOf(machines).rollback;
function withRelease(old, release) {
  const { version, restores } = release;
  const earlier = old.releases.filter((each) => each.version < version);
  const pairs = restores === void 0 ? old.rolledBack : [...old.rolledBack ?? [], [restores, version]];
  return { ...old, releases: [...earlier, release].slice(-MOST_RELEASES), rolledBack: pairs?.slice(-MOST_ROLLBACKS) };
}
var versionBetween = (version) => Math.round(version * 1e3 + 1) / 1e3;
var revised = (old, next) => sameData(old, next) ? old : { ...next, revision: old.revision + 1 };

export {
  LIST_LAG,
  REGISTRY_LAG,
  WHILE_LISTS_LAG,
  listLagAfter,
  awaitShown,
  isFlyplanKey,
  storedText,
  atRest,
  metadataOf,
  roleOf,
  isUnproven,
  isAdded,
  withMetadata,
  metadataPatch,
  sequenceOf,
  latestOf,
  historyOf,
  ledgerOf,
  ledgerText,
  unfinishedRollback,
  rollbackInForce,
  withRelease,
  versionBetween,
  revised
};
