import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  providerKey
} from "./chunk-O3RK6K77.js";
import {
  parseRequiredVersion
} from "./chunk-H6GRVPXP.js";
import {
  locate,
  toPosix
} from "./chunk-OIWCK5EO.js";
import {
  compareStrings,
  isPlainObject,
  mapValues,
  parseJson
} from "./chunk-WE6I5H4S.js";
import {
  ConfigError,
  UserError,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/targets/terraform/directory.ts
import { readdir, readFile, realpath } from "node:fs/promises";
import path from "node:path";

// src/targets/terraform/hcl.ts
var TOKEN = /[^\S\n]+|(?:#|\/\/).*|\/\*[^]*?\*\/|(<<-?([\w-]+)\r?\n[^]*?^[^\S\n]*\2[^\S\n]*$|[\w-]+|[^])/my;
var DEEPEST = 64;
function tokenAt(text, start, depth) {
  if (text[start] === '"') return { end: endOfString(text, start + 1, depth), isBlank: false };
  TOKEN.lastIndex = start;
  const match = TOKEN.exec(text);
  return { end: match ? TOKEN.lastIndex : text.length, isBlank: match?.[1] === void 0 };
}
function endOfString(text, from, depth) {
  let at = from;
  while (at < text.length && text[at] !== '"' && text[at] !== "\n") {
    const ahead = text.slice(at, at + 3);
    if (ahead === "$${" || ahead === "%%{") at += 3;
    else if (/^[$%]\{/.test(ahead) && depth < DEEPEST) at = endOfTemplate(text, at + 2, depth + 1);
    else at += ahead.startsWith("\\") ? 2 : 1;
  }
  return at + 1;
}
function endOfTemplate(text, from, depth) {
  let at = from;
  for (let open = 1; open > 0 && at < text.length; at = tokenAt(text, at, depth).end) {
    if (text[at] === "{") open++;
    if (text[at] === "}") open--;
  }
  return at;
}
function tokenize(text) {
  const tokens = [];
  for (let start = 0, line = 1; start < text.length; ) {
    const { end, isBlank } = tokenAt(text, start, 0);
    const token = text.slice(start, end);
    if (!isBlank) tokens.push({ text: token, start, line });
    start = end;
    line += token.split("\n").length - 1;
  }
  return tokens;
}
function statementsIn(tokens) {
  const statements = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (/^[{[(]$/.test(token.text)) depth++;
    if (/^[}\])]$/.test(token.text)) depth = Math.max(0, depth - 1);
    if (depth === 0 && /^[\n,]$/.test(token.text)) statements.push([]);
    else statements.at(-1)?.push(token);
  }
  return statements;
}
function literal(text) {
  const value = text.startsWith('"') && !/[$%]\{/.test(text) ? parseJson(text) : void 0;
  return typeof value === "string" ? value : null;
}
var nameOf = ({ text }) => literal(text) ?? text;
function bodyOf(tokens, text, depth) {
  const attributes = /* @__PURE__ */ new Map();
  const expressions = /* @__PURE__ */ new Map();
  const blocks = [];
  for (const [first, ...rest] of depth < DEEPEST ? statementsIn(tokens) : []) {
    const opening = rest.findIndex((token) => token.text === "{");
    const last = rest.at(-1);
    if (!first || !last) continue;
    const inner = () => bodyOf(rest.slice(opening + 1, -1), text, depth + 1);
    const isBraced = opening >= 0 && last.text === "}";
    if (/^[=:]$/.test(rest[0]?.text ?? "")) {
      const scalar = /^(true|false)$/.test(last.text) ? last.text === "true" : literal(last.text);
      const isObject = isBraced && opening === 1;
      if (rest.length === 2) attributes.set(nameOf(first), scalar);
      else attributes.set(nameOf(first), isObject ? inner().attributes : null);
      const words = rest.slice(1).flatMap((token) => token.text === "\n" ? [] : token.text);
      expressions.set(nameOf(first), { text: words.join(" "), line: first.line });
    } else if (isBraced) {
      const source = text.slice(first.start, last.start + 1);
      blocks.push({ type: first.text, labels: rest.slice(0, opening).map(nameOf), source, ...inner() });
    }
  }
  return { attributes: Object.fromEntries(attributes), expressions: Object.fromEntries(expressions), blocks };
}
var parseHcl = (text) => bodyOf(tokenize(text), text, 0);
var LABELS = new Map(
  Object.entries({
    terraform: 0,
    required_providers: 0,
    cloud: 0,
    backend: 1,
    module: 1,
    variable: 1,
    language: 0,
    compatible_with: 0,
    encryption: 0,
    resource: 2,
    data: 2,
    ephemeral: 2,
    provider: 1,
    locals: 0,
    output: 1,
    check: 1,
    import: 0
  })
);
function parseHclJson(text) {
  const objectsIn = (value) => [value].flat().filter(isPlainObject);
  const blocksOf = (type, labels, value, depth) => objectsIn(value).flatMap(
    (object) => labels.length < (LABELS.get(type) ?? 0) ? Object.entries(object).flatMap(([label, inner]) => blocksOf(type, [...labels, label], inner, depth)) : { type, labels, source: "", ...jsonBody(object, depth + 1) }
  );
  const jsonBody = (object, depth) => ({
    attributes: object,
    expressions: mapValues(object, (value) => ({ text: JSON.stringify(value), line: 1 })),
    blocks: Object.entries(depth < 2 ? object : {}).flatMap(
      ([type, value]) => LABELS.has(type) ? blocksOf(type, [], value, depth) : []
    )
  });
  return jsonBody(objectsIn(parseJson(text))[0] ?? {}, 0);
}
var expressionsIn = ({ expressions, blocks }) => [
  ...Object.values(expressions),
  ...blocks.flatMap(expressionsIn)
];

// src/targets/terraform/directory.ts
async function blocksIn(root, folder, tool) {
  const all = (await readdir(path.join(root, folder))).filter((name) => !name.startsWith(".")).sort(compareStrings);
  const isRead = (name) => tool === "opentofu" ? /\.tofu(\.json)?$/.test(name) || /\.tf(\.json)?$/.test(name) && !all.includes(name.replace(/\.tf(\.json)?$/, ".tofu$1")) : /\.tf(\.json)?$/.test(name);
  const blocks = [];
  for (const name of all.filter(isRead)) {
    const file = path.posix.join(folder, name);
    const text = new TextDecoder().decode(await readFile(path.join(root, file)));
    const isOverride = /(^|_)override\.(tf|tofu)(\.json)?$/.test(name);
    const body = name.endsWith(".json") ? parseHclJson(text) : parseHcl(text);
    blocks.push(...body.blocks.map((block) => ({ ...block, file, isOverride })));
  }
  if (!all.some(isRead)) throw new UserError(`${folder} holds no .tf files.`, "Name the folder of a module.");
  return blocks.sort((a, b) => Number(a.isOverride) - Number(b.isOverride));
}
var ofType = (blocks, ...types) => blocks.filter(({ type }) => types.includes(type));
function requirementsIn(blocks, tool) {
  const having = ofType(blocks, "terraform").filter(({ attributes }) => attributes.required_version !== void 0);
  const override = having.findLast(({ isOverride }) => isOverride);
  const required = (override ? [override] : having).map(({ attributes, file }) => ({
    text: attributes.required_version,
    origin: `required_version in ${file}`,
    // From 1.12, OpenTofu takes what a .tf file asks to be meant for Terraform.
    ...tool === "opentofu" && /\.tf(\.json)?$/.test(file) && { ignoredFrom: "1.12.0" }
  }));
  const compatible = ofType(tool === "opentofu" ? blocks : [], "language").flatMap(
    ({ blocks: inner, file }) => ofType(inner, "compatible_with").map(({ attributes }) => ({
      text: attributes.opentofu,
      origin: `compatible_with in ${file}`
    }))
  );
  return [...required, ...compatible].flatMap(({ text, ...rest }) => {
    if (typeof text !== "string") return [];
    try {
      return { constraint: parseRequiredVersion(text), text, ...rest };
    } catch {
      return [];
    }
  });
}
function providersIn(settings) {
  const entries = new Map(
    ofType(settings, "required_providers").flatMap(({ attributes }) => Object.entries(attributes))
  );
  return [...entries].map(([name, value]) => {
    const { source, version } = isPlainObject(value) ? value : { source: void 0, version: value };
    const address = typeof source === "string" ? source : `hashicorp/${name}`;
    return {
      name,
      key: providerKey(address),
      source: address,
      version: typeof version === "string" ? version : void 0
    };
  });
}
async function read(root, { dir, tool }) {
  const realFolder = (folder2) => {
    const real = locate(root, folder2);
    return real && (toPosix(path.relative(root, real)) || ".");
  };
  const folder = realFolder(dir);
  if (folder === void 0) throw new UserError(`There is no folder ${dir}.`, "Correct `dir`.");
  const own = await blocksIn(root, folder, tool);
  const modules = /* @__PURE__ */ new Map([[folder, own]]);
  for (const [caller, blocks] of modules) {
    for (const { source } of ofType(blocks, "module").map(({ attributes }) => attributes)) {
      const isLocal = typeof source === "string" && /^\.\.?[/\\]/.test(source);
      const called = isLocal ? realFolder(path.posix.join(caller, source.replaceAll("\\", "/"))) : void 0;
      if (called && !modules.has(called)) modules.set(called, await blocksIn(root, called, tool).catch(() => []));
    }
  }
  const everywhere = [...modules.values()].flat();
  const isDownloaded = ({ attributes: { source } }) => typeof source === "string" && !/^\.\.?[/\\]|\$\{/.test(source);
  const settings = ofType(own, "terraform").flatMap(({ blocks }) => blocks);
  const backend = ofType(settings, "backend", "cloud").at(-1);
  return {
    root,
    folder,
    requirements: [...modules.values()].flatMap((blocks) => requirementsIn(blocks, tool)),
    providers: providersIn(settings),
    backend: {
      type: backend ? backend.labels[0] ?? "cloud" : "local",
      isDeclared: backend !== void 0,
      settings: backend?.attributes ?? {}
    },
    needsVariablesToApply: ofType(own, "variable").some(({ attributes }) => attributes.ephemeral) || ofType(settings, "encryption").length > 0,
    usesProviders: ofType(everywhere, "resource", "data", "ephemeral", "provider").some(
      ({ labels: [type = ""] }) => !/^terraform(_|$)/.test(type)
    ),
    downloadsModules: ofType(everywhere, "module").some(isDownloaded),
    blocks: own,
    sensitiveVariables: ofType(own, "variable").flatMap(
      ({ attributes, labels }) => attributes.sensitive || attributes.ephemeral ? labels : []
    )
  };
}
async function readDirectory(root, spec) {
  try {
    return await read(await realpath(root), spec);
  } catch (error) {
    const { message, remedy } = error instanceof UserError ? error : new UserError(`Cannot read ${spec.dir}: ${messageOf(error)}.`);
    throw new ConfigError([{ ...spec.location, severity: "error", message, remedy }]);
  }
}

export {
  tokenize,
  parseHcl,
  expressionsIn,
  blocksIn,
  ofType,
  readDirectory
};
