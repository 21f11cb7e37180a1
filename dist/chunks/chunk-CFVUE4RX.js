import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  tableNode
} from "./chunk-E5UZK2QP.js";
import {
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/config/document/parse.ts
async function parseDocument(content, format, diagnostics) {
  const text = decodeText(content, diagnostics);
  if (text === void 0) return void 0;
  const node = format === "toml" ? (await import("./toml-EJZKZYHR.js")).parseToml(text, diagnostics) : (await import("./yaml-PI5G5EOS.js")).parseYaml(text, format, diagnostics);
  if (!node || format === "json" && !isStrictJson(text, diagnostics)) return void 0;
  if (node.kind === "null") return tableNode(1);
  if (node.kind === "table") return node;
  return diagnostics.error(node.line, "The file holds a single value or a list.", "Write keys and their values.");
}
function decodeText(content, diagnostics) {
  const byByteOrderMark = { fffe: "utf-16le", feff: "utf-16be" };
  const encoding = byByteOrderMark[content.toString("hex", 0, 2)] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(content);
  try {
    new TextDecoder(encoding, { fatal: true }).decode(content);
    return text;
  } catch {
    const line = text.slice(0, text.indexOf("\uFFFD")).split("\n").length;
    return diagnostics.error(line, `The file is not valid ${encoding.toUpperCase()}.`, "Save it as UTF-8.");
  }
}
function isStrictJson(text, diagnostics) {
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position ? text.slice(0, Number(position)).split("\n").length : void 0;
    diagnostics.error(line, "This is not valid JSON.", "JSON has no comments, trailing commas or single quotes.");
    return false;
  }
}

export {
  parseDocument
};
