import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  ZodArray,
  ZodObject,
  ZodPipe,
  ZodRecord,
  ZodType,
  ZodUnion
} from "./chunk-XX2W4VNU.js";
import {
  nearest,
  suggest
} from "./chunk-UQM4QJTU.js";
import {
  child,
  describeNode,
  scalarText,
  toPlain
} from "./chunk-E5UZK2QP.js";

// src/config/manifest/decode.ts
function nodeAt(root, path) {
  return path.reduce(
    (node, key) => node?.kind === "list" ? node.items[Number(key)] : child(node, String(key)),
    root
  );
}
var lineAt = (root, path) => nodeAt(root, path)?.line ?? lineAt(root, path.slice(0, -1));
var dotted = (path) => path.map((key) => typeof key === "number" ? `[${key}]` : `.${String(key)}`).join("").slice(1) || "The file";
function substitute(node, vars, diagnostics) {
  const fill = (text, line) => text.replace(/\$\$\{vars\.|\$\{vars\.([^}]{0,500})\}/g, (whole, name) => {
    if (name === void 0) return whole.slice(1);
    if (Object.hasOwn(vars, name)) return vars[name] ?? "";
    const guess = nearest(name, Object.keys(vars));
    diagnostics.error(
      line,
      `vars has no ${name}.`,
      guess ? `Did you mean ${guess}?` : `Pass ${name}=VALUE in \`vars\` (--var).`
    );
    return whole;
  });
  if (node.kind === "string") return { ...node, value: fill(node.value, node.line) };
  if (node.kind === "list") return { ...node, items: node.items.map((item) => substitute(item, vars, diagnostics)) };
  if (node.kind !== "table") return node;
  const entries = /* @__PURE__ */ new Map();
  for (const [key, value] of node.entries) {
    const name = fill(key, value.line);
    if (entries.has(name))
      diagnostics.error(value.line, `With these vars, ${name} appears twice.`, "Give each its own name.");
    entries.set(name, substitute(value, vars, diagnostics));
  }
  return { ...node, entries };
}
function retype(root, data, issues, prefix = []) {
  let changed = false;
  for (const issue of issues) {
    const path = [...prefix, ...issue.path];
    if (issue.code === "invalid_union") changed = issue.errors.some((each) => retype(root, data, each, path)) || changed;
    const node = nodeAt(root, path);
    const expected = issue.code === "invalid_type" ? issue.expected : "";
    const empties = { array: [], object: {}, record: {} };
    const empty = node?.kind === "null" && issue.path.length > 0 ? empties[expected] : void 0;
    const meant = expected === "string" ? scalarText(node) : empty;
    if (meant === void 0 || path.length === 0) continue;
    const parent = path.slice(0, -1).reduce((value, key) => Reflect.get(value, key), data);
    changed = Reflect.set(parent, path.at(-1) ?? "", meant);
  }
  return changed;
}
function decode(schema, root, diagnostics, remedyForKey) {
  const data = toPlain(root);
  let result = schema.safeParse(data);
  if (!result.success && retype(root, data, result.error.issues)) result = schema.safeParse(data);
  for (const issue of result.error?.issues ?? []) report(issue, [], { root, schema, diagnostics, remedyForKey });
  return result.data;
}
var EXPECTED = {
  object: "a map",
  record: "a map",
  array: "a list",
  string: "text",
  int: "a whole number"
};
function report(issue, prefix, reporting) {
  const { root, schema, diagnostics } = reporting;
  const path = [...prefix, ...issue.path];
  const line = lineAt(root, path);
  const where = dotted(path);
  const node = nodeAt(root, path);
  const isPrivate = path.includes("secrets") && node?.kind === "string";
  const described = node ? describeNode(node) : "missing";
  const found = isPrivate ? "text that does not fit there" : described;
  switch (issue.code) {
    case "unrecognized_keys":
      for (const key of issue.keys) {
        const remedy = reporting.remedyForKey(key, path) ?? keyRemedy(key, schema, path);
        diagnostics.error(lineAt(root, [...path, key]), `${where} has no key ${key}.`, remedy);
      }
      return;
    case "invalid_union": {
      const isMisfit = ({ code, path: path2 }) => path2.length === 0 && (code === "invalid_type" || code === "invalid_value" && node?.kind === "table");
      const forms = issue.errors.filter((each) => !each.some(isMisfit));
      const knowsKeys = (each) => each.every(({ code }) => code !== "unrecognized_keys");
      const fitting = forms.find(knowsKeys) ?? forms[0];
      const [asText] = issue.errors.flat().filter((each) => each.code === "invalid_type" && each.expected === "string");
      if (!fitting && asText && path.at(-2) === "env") return report(asText, path, reporting);
      if (!fitting)
        return diagnostics.error(line, `${where} cannot be ${found}.`, "See docs/manifest.md for its forms.");
      return fitting.forEach((each) => report(each, path, reporting));
    }
    case "invalid_key":
      return issue.issues.forEach(
        (each) => diagnostics.error(line, `${where} is not a usable name.`, sentence(each.message))
      );
    case "invalid_value":
      return diagnostics.error(line, `${where} is ${found}.`, suggest(scalarText(node) ?? "", issue.values.map(String)));
    case "invalid_type":
      return diagnostics.error(
        line,
        `${where} is ${found}.`,
        `It must be ${EXPECTED[issue.expected] ?? `a ${issue.expected}`}.`
      );
    default:
      return diagnostics.error(line, `${where} is ${found}.`, sentence(issue.message));
  }
}
var sentence = (text) => text.replace(/\.?$/, ".");
function keyRemedy(key, schema, path) {
  const keys = keysAt(schema, path);
  const homes = keys.flatMap((each) => [[each], [each, "NAME"]]);
  const home = homes.find((below) => keysAt(schema, [...path, ...below]).includes(key));
  return home ? `It belongs under ${home.join(".")}.` : suggest(key, keys);
}
function keysAt(schema, path) {
  const [key, ...rest] = path;
  if (schema instanceof ZodObject)
    return key === void 0 ? Object.keys(schema.shape) : keysAt(schema.shape[String(key)], rest);
  if (schema instanceof ZodRecord) return key === void 0 ? [] : keysAt(schema.valueType, rest);
  if (schema instanceof ZodArray) return typeof key === "number" ? keysAt(schema.element, rest) : [];
  if (schema instanceof ZodUnion) return schema.options.flatMap((option) => keysAt(option, path));
  if (schema instanceof ZodPipe) return [...keysAt(schema.in, path), ...keysAt(schema.out, path)];
  const inner = schema instanceof ZodType ? Reflect.get(schema.def, "innerType") : void 0;
  return inner ? keysAt(inner, path) : [];
}

export {
  nodeAt,
  lineAt,
  substitute,
  decode
};
