import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-CHQMRRTL.js";
import {
  DEEPEST,
  MOST_ALIASED_CHARACTERS,
  MOST_ALIASED_VALUES,
  MOST_TOKENS,
  slipIn,
  tooDeep,
  tooManyTokens
} from "./chunk-C72YSAID.js";
import {
  listNode,
  scalarText,
  stringNode,
  tableNode
} from "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/config/document/yaml.ts
var import_yaml2 = __toESM(require_dist(), 1);

// src/config/document/yaml-tokens.ts
var import_yaml = __toESM(require_dist(), 1);
var SIGNALS = [import_yaml.CST.DOCUMENT, import_yaml.CST.FLOW_END, import_yaml.CST.SCALAR];
function* tokensWithinLimits(text, lines) {
  const parser = new import_yaml.Parser(lines.addNewLine);
  lines.addNewLine(0);
  let count = 0;
  for (const lexeme of new import_yaml.Lexer().lex(text)) {
    const isCounted = lexeme.trim() !== "" && !SIGNALS.includes(lexeme);
    if (isCounted && ++count > MOST_TOKENS) throw tooManyTokens();
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return;
    }
    if (parser.stack.length > 2 * DEEPEST) throw tooDeep();
  }
  yield* parser.end();
}

// src/config/document/yaml.ts
function syntaxRemedy(text, dialect) {
  const slip = dialect === "json" ? slipIn(text, [/^\s*(\/\/|\/\*)/, "is a comment, which JSON does not have."]) : slipIn(text, [/^ *\t/, "is indented with a tab. Use spaces."]);
  return slip ? `Correct the syntax. ${slip}` : "Correct the syntax.";
}
function parseYaml(source, dialect, diagnostics) {
  const text = source.replace(/\r(?!\n)/g, "\n");
  const lines = new import_yaml2.LineCounter();
  const lineAt = (offset) => lines.linePos(offset).line;
  const name = dialect === "json" ? "JSON" : "YAML";
  try {
    const composer = new import_yaml2.Composer({
      intAsBigInt: dialect !== "json",
      merge: false,
      schema: dialect === "json" ? "json" : "core",
      // Checked in `convert`, where it takes linear time.
      uniqueKeys: false
    });
    const [document, second] = composer.compose(tokensWithinLimits(text, lines), true, text.length);
    if (!document) return { kind: "null", line: 1 };
    if (second) {
      const message = `This is not valid ${name}: the file holds multiple documents.`;
      return diagnostics.error(lineAt(second.range[0]), message, "Remove the --- line, or all that follows it.");
    }
    const faults = [...document.errors, ...document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
    for (const fault of faults.slice(0, 5)) {
      diagnostics.error(
        lineAt(fault.pos[0]),
        `This is not valid ${name}: ${fault.message}.`,
        syntaxRemedy(text, dialect)
      );
    }
    return faults.length > 0 ? void 0 : convertDocument(document, dialect, lineAt, diagnostics);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return diagnostics.error(void 0, error.message, error.remedy ?? "");
  }
}
function convertDocument(document, dialect, lineAt, diagnostics) {
  const anchors = /* @__PURE__ */ new Map();
  const targets = /* @__PURE__ */ new Map();
  const aliased = { values: 0, characters: 0 };
  const countAliased = (value) => {
    if (++aliased.values > MOST_ALIASED_VALUES)
      throw new UserError("The aliases in this file expand to too many values.", "Use fewer aliases of aliases.");
    if ((0, import_yaml2.isScalar)(value)) aliased.characters += value.source?.length ?? 0;
    if (aliased.characters > MOST_ALIASED_CHARACTERS)
      throw new UserError(
        "The aliases in this file expand to more than 10 MB of text.",
        "Repeat long values less often."
      );
  };
  const convert = (value, line, depth, inAlias) => {
    if (depth > DEEPEST) throw tooDeep();
    if (inAlias) countAliased(value);
    if ((0, import_yaml2.isAlias)(value)) {
      if (!targets.has(value)) targets.set(value, anchors.get(value.source));
      const target = targets.get(value);
      if (!target)
        diagnostics.error(line, `The alias *${value.source} has no anchor.`, `Put &${value.source} before it.`);
      return convert(target, line, depth + 1, true);
    }
    if (!inAlias && (0, import_yaml2.isNode)(value) && value.anchor) anchors.set(value.anchor, value);
    const lineOf = (item) => (0, import_yaml2.isNode)(item) && item.range ? lineAt(item.range[0]) : line;
    if ((0, import_yaml2.isSeq)(value)) {
      return listNode(
        line,
        value.items.map((item) => convert(item, lineOf(item), depth + 1, inAlias))
      );
    }
    const inGo = dialect === "go-yaml" && (0, import_yaml2.isScalar)(value) && value.type === "PLAIN" && !value.tag;
    const special = inGo ? goScalar(value.source ?? "", line) : void 0;
    if (special) return special;
    if (!(0, import_yaml2.isMap)(value)) return (0, import_yaml2.isScalar)(value) ? scalar(value.value, value.source, line) : { kind: "null", line };
    const own = /* @__PURE__ */ new Map();
    const merged = /* @__PURE__ */ new Map();
    const listed = [];
    for (const pair of value.items) {
      const at = lineOf(pair.key);
      const key = scalarText(convert(pair.key, at, depth + 1, inAlias)) ?? "null";
      const item = convert(pair.value, at, depth + 1, inAlias);
      if (key === "<<" && dialect !== "json") {
        const isPlainList = item.kind === "list" && item.items.some(({ kind }) => kind !== "table");
        if (isPlainList && dialect === "yaml") {
          listed.push(...item.items);
          continue;
        }
        for (const source of item.kind === "list" ? item.items : [item]) {
          if (source.kind !== "table") diagnostics.error(at, "Only a map can be merged with <<.", "Name a map.");
          else for (const [name, entry] of source.entries) if (!merged.has(name)) merged.set(name, entry);
        }
        continue;
      }
      if (own.has(key)) {
        const report = dialect === "json" ? "warn" : "error";
        diagnostics[report](at, `The key ${key} appears twice, so the first would be lost.`, "Keep one of them.");
      }
      own.set(key, item);
    }
    if (listed.length === 0) return tableNode(line, [...merged, ...own]);
    const entries = [...merged, ...own].map(([key, item]) => stringNode(item.line, `${key}=${scalarText(item) ?? ""}`));
    return listNode(line, [...listed, ...entries]);
  };
  return convert(document.contents, 1, 0, false);
}
function scalar(value, source, line) {
  if (value === null) return { kind: "null", line };
  if (typeof value === "bigint") return { kind: "integer", line, value, source };
  if (typeof value === "number") return { kind: "float", line, value, source };
  if (typeof value === "boolean") return { kind: "boolean", line, value, source };
  return stringNode(line, typeof value === "string" ? value : source ?? "");
}
function goScalar(source, line) {
  if (/^\d{4}-\d\d-\d\d$/.test(source)) return { kind: "date", line, value: `${source}T00:00:00Z` };
  if (/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/.test(source)) return { kind: "date", line, value: source };
  const digits = /^\d[\d_]*$/.test(source) ? source.replaceAll("_", "") : void 0;
  return digits ? { kind: "integer", line, source, value: BigInt(digits.replace(/^0([0-7]+)$/, "0o$1")) } : void 0;
}

export {
  parseYaml
};
