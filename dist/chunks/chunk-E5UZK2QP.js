import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/config/document/node.ts
var tableNode = (line, entries = []) => ({
  kind: "table",
  line,
  entries: new Map(entries)
});
var listNode = (line, items) => ({ kind: "list", line, items });
var stringNode = (line, value) => ({ kind: "string", line, value });
var child = (node, key) => node?.kind === "table" ? node.entries.get(key) : void 0;
function toPlain(node) {
  switch (node.kind) {
    case "table":
      return Object.fromEntries([...node.entries].map(([key, value]) => [key, toPlain(value)]));
    case "list":
      return node.items.map(toPlain);
    case "integer":
      return Number(node.value);
    case "null":
      return null;
    default:
      return node.value;
  }
}
function scalarText(node) {
  if (!node || node.kind === "table" || node.kind === "list" || node.kind === "null") return void 0;
  return ("source" in node ? node.source : void 0) ?? String(node.value);
}
function describeNode(node) {
  switch (node.kind) {
    case "table":
    case "list":
      return `a ${node.kind}`;
    case "string":
      return `the string ${JSON.stringify(node.value.slice(0, 40))}`;
    case "null":
      return "null";
    default:
      return `the ${node.kind === "integer" || node.kind === "float" ? "number" : node.kind} ${node.value}`;
  }
}

export {
  tableNode,
  listNode,
  stringNode,
  child,
  toPlain,
  scalarText,
  describeNode
};
