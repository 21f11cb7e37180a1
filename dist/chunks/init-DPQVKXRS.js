import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  appNamedIn,
  defaultBranch,
  findFlyConfigs,
  readWorkflows,
  writeNew
} from "./chunk-WSVSQ5RO.js";
import {
  refMatcher
} from "./chunk-PMA6AZRC.js";
import "./chunk-NKH3YBK5.js";
import {
  isApp
} from "./chunk-JBNYNOOD.js";
import "./chunk-KOBZ4HZG.js";
import {
  splitCommand
} from "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import {
  readDockerfile,
  readIgnoring
} from "./chunk-NTTOYAXV.js";
import "./chunk-SF5QCMAJ.js";
import "./chunk-LNHHAOBN.js";
import {
  print,
  tellDiagnostics
} from "./chunk-EHBYLVTL.js";
import {
  pairsIn
} from "./chunk-HK6F525T.js";
import {
  repositoryOfOrigin
} from "./chunk-TT6ZYFE2.js";
import "./chunk-A3G3HYXI.js";
import {
  findProject,
  readProject
} from "./chunk-WGFDY2VJ.js";
import {
  MANIFEST_NAMES,
  isManifest
} from "./chunk-356DPCJL.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import {
  Diagnostics
} from "./chunk-UUUNRU6X.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-OCALLNXW.js";
import "./chunk-RO6LP4W6.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import "./chunk-ZOWTMA3N.js";
import {
  parseYaml
} from "./chunk-Z5NBSXD7.js";
import {
  require_dist
} from "./chunk-CHQMRRTL.js";
import "./chunk-C72YSAID.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import {
  listOf,
  shellWord
} from "./chunk-UQM4QJTU.js";
import {
  findRoot,
  workingTree
} from "./chunk-OIWCK5EO.js";
import {
  childOf,
  filterKeys,
  groupBy,
  isPlainObject,
  mapValues,
  sameData
} from "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import {
  child,
  toPlain
} from "./chunk-E5UZK2QP.js";
import {
  ConfigError,
  UserError,
  diagnosticsOf
} from "./chunk-JZP2LIXN.js";
import {
  __export,
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/cli/init.ts
import { existsSync } from "node:fs";
import path4 from "node:path";

// src/init/choose-apps.ts
import path3 from "node:path";

// src/init/take-over.ts
import path2 from "node:path";

// src/init/old-steps.ts
import path from "node:path";

// src/init/deploy-command.ts
var TEXTS = /* @__PURE__ */ new Map([
  ["-c", "config"],
  ["--config", "config"],
  ["-a", "app"],
  ["--app", "app"],
  ["-i", "image"],
  ["--image", "image"],
  ["--dockerfile", "dockerfile"],
  ["-t", "token"],
  ["--access-token", "token"]
]);
var PAIRS = /* @__PURE__ */ new Map([
  ["-e", "env"],
  ["--env", "env"],
  ["--build-arg", "buildArgs"],
  ["--build-secret", "buildSecrets"]
]);
var IMPLIED = ["--remote-only", "--yes", "-y", "--auto-confirm", "--now", "--verbose"];
var SWITCHES = /^--(local-only|detach|no-cache|ha|depot|buildkit|nixpacks|build-only|push|flycast|no-public-ips|skip-release-command|smoke-checks|update-only|debug|dns-checks|wg|recreate-builder|https-failover)$/;
var RUNNER_VARIABLES = /^GITHUB_(SHA|REF|REF_NAME|REPOSITORY|RUN_ID|RUN_NUMBER|ACTOR)$/;
var OLD_JOBS_CONTEXT = /(?<![\w.-])(steps|needs|matrix|strategy|inputs|env|github\.event\.workflow_run)(?![\w-])/i;
var OF_EARLIER_RUN = { head_sha: "github.sha", head_branch: "github.ref_name" };
var VARIES_BY_EVENT = /\$\{\{[^}]*\bgithub\.(ref|head_ref|base_ref|event(?!\.repository))/;
var UNKNOWABLE = "\0";
function portable(text, env) {
  let filled = text.replace(
    /\$\{\{\s*env\.(\w+)\s*\}\}|\$\{\{.*?\}\}|\$\{(\w+)\}|\$(\w+)|\$[({]|`/g,
    (whole, ...groups) => {
      const name = groups.slice(0, 3).find((group) => typeof group === "string");
      if (name === void 0) return whole.startsWith("${{") ? whole : UNKNOWABLE;
      if (Object.hasOwn(env, name)) return env[name] ?? "";
      return RUNNER_VARIABLES.test(name) ? `\${{ github.${name.slice("GITHUB_".length).toLowerCase()} }}` : UNKNOWABLE;
    }
  );
  for (const [name, own] of Object.entries(OF_EARLIER_RUN))
    filled = filled.replaceAll(`github.event.workflow_run.${name}`, own);
  const expressions = (filled.match(/\$\{\{.*?\}\}/gs) ?? []).map((each) => each.replace(/'[^']*'/g, ""));
  const isOfOldJob = expressions.some((each) => OLD_JOBS_CONTEXT.test(each));
  return isOfOldJob || filled.includes(UNKNOWABLE) ? void 0 : filled;
}
var QUOTED = String.raw`'[^']*'|"(?:[^"\\]|\\.)*"`;
var CONTROL_FLOW = /^(if|case|for|while|until|function|pushd|eval|source|exit|\.)$|^[({]|\(\)/;
function maySkipDeploy(line) {
  const [before = "", after] = line.split(/\bfly(?:ctl)? deploy\b/);
  if (after === void 0) return false;
  if (before.includes("||")) return true;
  const asksFirst = /(^|[|;&!])\s*(\[\[?|test|grep)\s/.test(before);
  return before.includes("&&") && (asksFirst || after.includes("||"));
}
function deploysIn(script, stepEnv) {
  const kept = [];
  const plain = script.replace(/\\\r?\n/g, " ").replace(/\$\{\{.*?\}\}|\$\([^()]*\)/g, (whole) => `\uE000${kept.push(whole) - 1}\uE000`).replace(new RegExp(`(${QUOTED})|(?<!\\S)#.*|\\s\\d?>>?\\s*\\S+`, "g"), "$1");
  const restored = (word) => word.replace(/\uE000(\d+)\uE000/g, (_, index) => kept[Number(index)] ?? "");
  const commands = (plain.match(new RegExp(`(?:${QUOTED}|[^\\n;&|])+`, "g")) ?? []).map((text) => ({
    text,
    words: splitCommand(text)?.map(restored)
  }));
  const isUnclear2 = commands.some(({ words }) => !words || CONTROL_FLOW.test(words[0] ?? "")) || plain.replace(/(&&|\|\|)\s+/g, "$1 ").split("\n").some(maySkipDeploy);
  const found = { deploys: [], hasMore: false };
  const cd = [];
  const env = { ...stepEnv };
  for (const { text, words = text.split(/\s+/) } of commands) {
    const at = words.findIndex(
      (word, index) => /(^|[/(])fly(ctl)?$/.test(word) && /^deploy\)?$/.test(words[index + 1] ?? "")
    );
    const assigned = (at < 0 ? words : words.slice(0, at)).flatMap((word) => {
      const [, name, value = ""] = /^(\w+)=(.*)/s.exec(word) ?? [];
      return name === void 0 ? [] : [[name, portable(value, env) ?? UNKNOWABLE]];
    });
    if (at >= 0 && words[0] !== "echo") {
      const own = { ...env, ...Object.fromEntries(assigned) };
      const flags = flagsIn(words.slice(at + 2), own);
      const named = own.FLY_APP ? portable(own.FLY_APP, own) : "";
      const app = flags.app ?? (named || void 0);
      const hasUnclearApp = app ? VARIES_BY_EVENT.test(app) : named === void 0;
      found.deploys.push({
        cd: [...cd],
        flags: { ...flags, ...tokenOf(flags, own), app, isUnclear: isUnclear2 || hasUnclearApp }
      });
    } else if (words[0] === "cd" && words[1]) cd.push(words[1]);
    else if (words[0] === "export" || assigned.length === words.length) Object.assign(env, Object.fromEntries(assigned));
    else found.hasMore ||= !["echo", "set"].includes(words[0] ?? "");
  }
  return found;
}
function tokenOf({ token, unknown: unknown2 }, env) {
  if (unknown2.some((flag) => /^(-t|--access-token)\b/.test(flag))) return { hasUnknownToken: true };
  const written = token ?? portable(env.FLY_ACCESS_TOKEN ?? env.FLY_API_TOKEN ?? "", env);
  return written === void 0 ? { hasUnknownToken: true } : { token: written || void 0 };
}
function flagAndValue(word) {
  if (!word.startsWith("-")) return ["", word];
  return /^(-[a-z])=?(.+)/s.exec(word)?.slice(1) ?? word.split(/=(.*)/s);
}
function flagsIn(words, env) {
  const flags = { env: {}, buildArgs: {}, buildSecrets: {}, unknown: [] };
  const queue = [...words];
  for (let word = queue.shift(); word !== void 0; word = queue.shift()) {
    const [flag = "", attached] = flagAndValue(word);
    if (IMPLIED.includes(flag)) continue;
    const next = attached === void 0 && !SWITCHES.test(flag) && !queue[0]?.startsWith("-") ? queue.shift() : void 0;
    const value = portable(attached ?? next ?? "", env);
    const [name = "", pairValue] = value?.split(/=(.*)/s) ?? [];
    const [asText, asPair] = [flag === "" ? "folder" : TEXTS.get(flag), PAIRS.get(flag)];
    if (asText && value) flags[asText] = value;
    else if (asPair && pairValue !== void 0) flags[asPair][name] = pairValue;
    else flags.unknown.push([word, next].filter(Boolean).join(" ").replaceAll(UNKNOWABLE, ""));
  }
  return flags;
}

// node_modules/@actions/expressions/dist/ast.js
var Expr = class {
};
var Literal = class extends Expr {
  constructor(literal, token) {
    super();
    this.literal = literal;
    this.token = token;
  }
  accept(v) {
    return v.visitLiteral(this);
  }
};
var Unary = class extends Expr {
  constructor(operator, expr) {
    super();
    this.operator = operator;
    this.expr = expr;
  }
  accept(v) {
    return v.visitUnary(this);
  }
};
var FunctionCall = class extends Expr {
  constructor(functionName, args) {
    super();
    this.functionName = functionName;
    this.args = args;
  }
  accept(v) {
    return v.visitFunctionCall(this);
  }
};
var Binary = class extends Expr {
  constructor(left, operator, right) {
    super();
    this.left = left;
    this.operator = operator;
    this.right = right;
  }
  accept(v) {
    return v.visitBinary(this);
  }
};
var Logical = class extends Expr {
  constructor(operator, args) {
    super();
    this.operator = operator;
    this.args = args;
  }
  accept(v) {
    return v.visitLogical(this);
  }
};
var Grouping = class extends Expr {
  constructor(group) {
    super();
    this.group = group;
  }
  accept(v) {
    return v.visitGrouping(this);
  }
};
var ContextAccess = class extends Expr {
  constructor(name) {
    super();
    this.name = name;
  }
  accept(v) {
    return v.visitContextAccess(this);
  }
};
var IndexAccess = class extends Expr {
  constructor(expr, index) {
    super();
    this.expr = expr;
    this.index = index;
  }
  accept(v) {
    return v.visitIndexAccess(this);
  }
};
var Star = class extends Expr {
  accept() {
    throw new Error("Method not implemented.");
  }
};

// node_modules/@actions/expressions/dist/data/expressiondata.js
var Kind;
(function(Kind2) {
  Kind2[Kind2["String"] = 0] = "String";
  Kind2[Kind2["Array"] = 1] = "Array";
  Kind2[Kind2["Dictionary"] = 2] = "Dictionary";
  Kind2[Kind2["Boolean"] = 3] = "Boolean";
  Kind2[Kind2["Number"] = 4] = "Number";
  Kind2[Kind2["CaseSensitiveDictionary"] = 5] = "CaseSensitiveDictionary";
  Kind2[Kind2["Null"] = 6] = "Null";
})(Kind || (Kind = {}));
function kindStr(k) {
  switch (k) {
    case Kind.Array:
      return "Array";
    case Kind.Boolean:
      return "Boolean";
    case Kind.Null:
      return "Null";
    case Kind.Number:
      return "Number";
    case Kind.Dictionary:
      return "Object";
    case Kind.String:
      return "String";
  }
  return "unknown";
}

// node_modules/@actions/expressions/dist/data/dictionary.js
var Dictionary = class {
  constructor(...pairs) {
    this.keys = [];
    this.v = [];
    this.indexMap = {};
    this.kind = Kind.Dictionary;
    this.primitive = false;
    for (const p of pairs) {
      this.add(p.key, p.value);
    }
  }
  coerceString() {
    return kindStr(this.kind);
  }
  number() {
    return NaN;
  }
  add(key, value) {
    if (key.toLowerCase() in this.indexMap) {
      return;
    }
    this.keys.push(key);
    this.v.push(value);
    this.indexMap[key.toLowerCase()] = this.v.length - 1;
  }
  get(key) {
    const index = this.indexMap[key.toLowerCase()];
    if (index === void 0) {
      return void 0;
    }
    return this.v[index];
  }
  values() {
    return this.v;
  }
  pairs() {
    const result = [];
    for (const key of this.keys) {
      result.push({ key, value: this.v[this.indexMap[key.toLowerCase()]] });
    }
    return result;
  }
};

// node_modules/@actions/expressions/dist/data/index.js
var data_exports = {};
__export(data_exports, {
  Array: () => Array2,
  BooleanData: () => BooleanData,
  Dictionary: () => Dictionary,
  Kind: () => Kind,
  Null: () => Null,
  NumberData: () => NumberData,
  StringData: () => StringData,
  replacer: () => replacer,
  reviver: () => reviver
});

// node_modules/@actions/expressions/dist/data/array.js
var Array2 = class {
  constructor(...data) {
    this.v = [];
    this.kind = Kind.Array;
    this.primitive = false;
    for (const d of data) {
      this.add(d);
    }
  }
  coerceString() {
    return kindStr(this.kind);
  }
  number() {
    return NaN;
  }
  add(value) {
    this.v.push(value);
  }
  get(index) {
    return this.v[index];
  }
  values() {
    return this.v;
  }
};

// node_modules/@actions/expressions/dist/data/boolean.js
var BooleanData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.Boolean;
    this.primitive = true;
  }
  coerceString() {
    if (this.value) {
      return "true";
    }
    return "false";
  }
  number() {
    if (this.value) {
      return 1;
    }
    return 0;
  }
};

// node_modules/@actions/expressions/dist/data/null.js
var Null = class {
  constructor() {
    this.kind = Kind.Null;
    this.primitive = true;
  }
  coerceString() {
    return "";
  }
  number() {
    return 0;
  }
};

// node_modules/@actions/expressions/dist/data/number.js
var NumberData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.Number;
    this.primitive = true;
  }
  coerceString() {
    if (this.value === 0) {
      return "0";
    }
    return (+this.value.toFixed(15)).toString();
  }
  number() {
    return this.value;
  }
};

// node_modules/@actions/expressions/dist/data/string.js
var StringData = class {
  constructor(value) {
    this.value = value;
    this.kind = Kind.String;
    this.primitive = true;
  }
  coerceString() {
    return this.value;
  }
  number() {
    return Number(this.value);
  }
};

// node_modules/@actions/expressions/dist/data/replacer.js
function replacer(_key, value) {
  if (value instanceof Null) {
    return null;
  }
  if (value instanceof BooleanData) {
    return value.value;
  }
  if (value instanceof NumberData) {
    return value.number();
  }
  if (value instanceof StringData) {
    return value.coerceString();
  }
  if (value instanceof Array2) {
    return value.values();
  }
  if (value instanceof Dictionary) {
    const pairs = value.pairs();
    const r = {};
    for (const p of pairs) {
      r[p.key] = p.value;
    }
    return r;
  }
  return value;
}

// node_modules/@actions/expressions/dist/data/reviver.js
function reviver(_key, val) {
  if (val === null) {
    return new Null();
  }
  if (typeof val === "string") {
    return new StringData(val);
  }
  if (typeof val === "number") {
    return new NumberData(val);
  }
  if (typeof val === "boolean") {
    return new BooleanData(val);
  }
  if (Array.isArray(val)) {
    return new Array2(...val);
  }
  if (typeof val === "object") {
    return new Dictionary(...Object.keys(val).map((k) => ({
      key: k,
      value: val[k]
    })));
  }
  return val;
}

// node_modules/@actions/expressions/dist/filtered_array.js
var FilteredArray = class extends Array2 {
};

// node_modules/@actions/expressions/dist/lexer.js
var TokenType;
(function(TokenType2) {
  TokenType2[TokenType2["UNKNOWN"] = 0] = "UNKNOWN";
  TokenType2[TokenType2["LEFT_PAREN"] = 1] = "LEFT_PAREN";
  TokenType2[TokenType2["RIGHT_PAREN"] = 2] = "RIGHT_PAREN";
  TokenType2[TokenType2["LEFT_BRACKET"] = 3] = "LEFT_BRACKET";
  TokenType2[TokenType2["RIGHT_BRACKET"] = 4] = "RIGHT_BRACKET";
  TokenType2[TokenType2["COMMA"] = 5] = "COMMA";
  TokenType2[TokenType2["DOT"] = 6] = "DOT";
  TokenType2[TokenType2["BANG"] = 7] = "BANG";
  TokenType2[TokenType2["BANG_EQUAL"] = 8] = "BANG_EQUAL";
  TokenType2[TokenType2["EQUAL_EQUAL"] = 9] = "EQUAL_EQUAL";
  TokenType2[TokenType2["GREATER"] = 10] = "GREATER";
  TokenType2[TokenType2["GREATER_EQUAL"] = 11] = "GREATER_EQUAL";
  TokenType2[TokenType2["LESS"] = 12] = "LESS";
  TokenType2[TokenType2["LESS_EQUAL"] = 13] = "LESS_EQUAL";
  TokenType2[TokenType2["AND"] = 14] = "AND";
  TokenType2[TokenType2["OR"] = 15] = "OR";
  TokenType2[TokenType2["STAR"] = 16] = "STAR";
  TokenType2[TokenType2["NUMBER"] = 17] = "NUMBER";
  TokenType2[TokenType2["STRING"] = 18] = "STRING";
  TokenType2[TokenType2["IDENTIFIER"] = 19] = "IDENTIFIER";
  TokenType2[TokenType2["TRUE"] = 20] = "TRUE";
  TokenType2[TokenType2["FALSE"] = 21] = "FALSE";
  TokenType2[TokenType2["NULL"] = 22] = "NULL";
  TokenType2[TokenType2["EOF"] = 23] = "EOF";
})(TokenType || (TokenType = {}));
function tokenString(tok) {
  switch (tok.type) {
    case TokenType.EOF:
      return "EOF";
    case TokenType.NUMBER:
      return tok.lexeme;
    case TokenType.STRING:
      return tok.value.toString();
    default:
      return tok.lexeme;
  }
}
var Lexer = class {
  constructor(input) {
    this.input = input;
    this.start = 0;
    this.offset = 0;
    this.line = 0;
    this.lastLineOffset = 0;
    this.tokens = [];
  }
  lex() {
    if (this.input.length > MAX_EXPRESSION_LENGTH) {
      throw new Error("ErrorExceededMaxLength");
    }
    while (!this.atEnd()) {
      this.start = this.offset;
      const c = this.next();
      switch (c) {
        case "(":
          this.addToken(TokenType.LEFT_PAREN);
          break;
        case ")":
          this.addToken(TokenType.RIGHT_PAREN);
          break;
        case "[":
          this.addToken(TokenType.LEFT_BRACKET);
          break;
        case "]":
          this.addToken(TokenType.RIGHT_BRACKET);
          break;
        case ",":
          this.addToken(TokenType.COMMA);
          break;
        case ".":
          if (this.previous() != TokenType.IDENTIFIER && this.previous() != TokenType.RIGHT_BRACKET && this.previous() != TokenType.RIGHT_PAREN && this.previous() != TokenType.STAR) {
            this.consumeNumber();
          } else {
            this.addToken(TokenType.DOT);
          }
          break;
        case "-":
        case "+":
          this.consumeNumber();
          break;
        case "!":
          this.addToken(this.match("=") ? TokenType.BANG_EQUAL : TokenType.BANG);
          break;
        case "=":
          if (!this.match("=")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.EQUAL_EQUAL);
          break;
        case "<":
          this.addToken(this.match("=") ? TokenType.LESS_EQUAL : TokenType.LESS);
          break;
        case ">":
          this.addToken(this.match("=") ? TokenType.GREATER_EQUAL : TokenType.GREATER);
          break;
        case "&":
          if (!this.match("&")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.AND);
          break;
        case "|":
          if (!this.match("|")) {
            this.consumeIdentifier();
            break;
          }
          this.addToken(TokenType.OR);
          break;
        case "*":
          this.addToken(TokenType.STAR);
          break;
        // Ignore whitespace.
        case " ":
        case "\r":
        case "	":
          break;
        case "\n":
          ++this.line;
          this.lastLineOffset = this.offset;
          break;
        case "'":
          this.consumeString();
          break;
        default:
          switch (true) {
            case isDigit(c):
              this.consumeNumber();
              break;
            default:
              this.consumeIdentifier();
              break;
          }
      }
    }
    this.tokens.push({
      type: TokenType.EOF,
      lexeme: "",
      range: this.range()
    });
    return {
      tokens: this.tokens
    };
  }
  pos() {
    return {
      line: this.line,
      column: this.start - this.lastLineOffset
    };
  }
  endPos() {
    return {
      line: this.line,
      column: this.offset - this.lastLineOffset
    };
  }
  range() {
    return {
      start: this.pos(),
      end: this.endPos()
    };
  }
  atEnd() {
    return this.offset >= this.input.length;
  }
  peek() {
    if (this.atEnd()) {
      return "\0";
    }
    return this.input[this.offset];
  }
  peekNext() {
    if (this.offset + 1 >= this.input.length) {
      return "\0";
    }
    return this.input[this.offset + 1];
  }
  previous() {
    const l = this.tokens.length;
    if (l == 0) {
      return TokenType.EOF;
    }
    return this.tokens[l - 1].type;
  }
  next() {
    return this.input[this.offset++];
  }
  match(expected) {
    if (this.atEnd()) {
      return false;
    }
    if (this.input[this.offset] !== expected) {
      return false;
    }
    this.offset++;
    return true;
  }
  addToken(type, value) {
    this.tokens.push({
      type,
      lexeme: this.input.substring(this.start, this.offset),
      range: this.range(),
      value
    });
  }
  consumeNumber() {
    while (!this.atEnd() && (!isBoundary(this.peek()) || this.peek() == ".")) {
      this.next();
    }
    const lexeme = this.input.substring(this.start, this.offset);
    const value = new StringData(lexeme).number();
    if (isNaN(value)) {
      throw new Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.addToken(TokenType.NUMBER, value);
  }
  consumeString() {
    while ((this.peek() !== "'" || this.peekNext() === "'") && !this.atEnd()) {
      if (this.peek() === "\n")
        this.line++;
      if (this.peek() === "'" && this.peekNext() === "'") {
        this.next();
      }
      this.next();
    }
    if (this.atEnd()) {
      throw new Error(`Unexpected symbol: '${this.input.substring(this.start)}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.next();
    let value = this.input.substring(this.start + 1, this.offset - 1);
    value = value.replace("''", "'");
    this.addToken(TokenType.STRING, value);
  }
  consumeIdentifier() {
    while (!this.atEnd() && !isBoundary(this.peek())) {
      this.next();
    }
    let tokenType = TokenType.IDENTIFIER;
    let tokenValue = void 0;
    const lexeme = this.input.substring(this.start, this.offset);
    if (this.previous() != TokenType.DOT) {
      switch (lexeme) {
        case "true":
          tokenType = TokenType.TRUE;
          break;
        case "false":
          tokenType = TokenType.FALSE;
          break;
        case "null":
          tokenType = TokenType.NULL;
          break;
        case "NaN":
          tokenType = TokenType.NUMBER;
          tokenValue = NaN;
          break;
        case "Infinity":
          tokenType = TokenType.NUMBER;
          tokenValue = Infinity;
          break;
      }
    }
    if (!isLegalIdentifier(lexeme)) {
      throw new Error(`Unexpected symbol: '${lexeme}'. Located at position ${this.start + 1} within expression: ${this.input}`);
    }
    this.addToken(tokenType, tokenValue);
  }
};
function isDigit(c) {
  return c >= "0" && c <= "9";
}
function isBoundary(c) {
  switch (c) {
    case "(":
    case "[":
    case ")":
    case "]":
    case ",":
    case ".":
    case "!":
    case ">":
    case "<":
    case "=":
    case "&":
    case "|":
      return true;
  }
  return /\s/.test(c);
}
function isLegalIdentifier(str) {
  if (str == "") {
    return false;
  }
  const first = str[0];
  if (first >= "a" && first <= "z" || first >= "A" && first <= "Z" || first == "_") {
    for (const c of str.substring(1).split("")) {
      if (c >= "a" && c <= "z" || c >= "A" && c <= "Z" || c >= "0" && c <= "9" || c == "_" || c == "-") {
      } else {
        return false;
      }
    }
    return true;
  }
  return false;
}

// node_modules/@actions/expressions/dist/errors.js
var MAX_PARSER_DEPTH = 50;
var MAX_EXPRESSION_LENGTH = 21e3;
var ErrorType;
(function(ErrorType2) {
  ErrorType2[ErrorType2["ErrorUnexpectedSymbol"] = 0] = "ErrorUnexpectedSymbol";
  ErrorType2[ErrorType2["ErrorUnrecognizedNamedValue"] = 1] = "ErrorUnrecognizedNamedValue";
  ErrorType2[ErrorType2["ErrorUnexpectedEndOfExpression"] = 2] = "ErrorUnexpectedEndOfExpression";
  ErrorType2[ErrorType2["ErrorExceededMaxDepth"] = 3] = "ErrorExceededMaxDepth";
  ErrorType2[ErrorType2["ErrorExceededMaxLength"] = 4] = "ErrorExceededMaxLength";
  ErrorType2[ErrorType2["ErrorTooFewParameters"] = 5] = "ErrorTooFewParameters";
  ErrorType2[ErrorType2["ErrorTooManyParameters"] = 6] = "ErrorTooManyParameters";
  ErrorType2[ErrorType2["ErrorEvenParameters"] = 7] = "ErrorEvenParameters";
  ErrorType2[ErrorType2["ErrorUnrecognizedContext"] = 8] = "ErrorUnrecognizedContext";
  ErrorType2[ErrorType2["ErrorUnrecognizedFunction"] = 9] = "ErrorUnrecognizedFunction";
})(ErrorType || (ErrorType = {}));
var ExpressionError = class extends Error {
  constructor(typ, tok) {
    super(`${errorDescription(typ)}: '${tokenString(tok)}'`);
    this.typ = typ;
    this.tok = tok;
    this.pos = this.tok.range.start;
  }
};
function errorDescription(typ) {
  switch (typ) {
    case ErrorType.ErrorUnexpectedEndOfExpression:
      return "Unexpected end of expression";
    case ErrorType.ErrorUnexpectedSymbol:
      return "Unexpected symbol";
    case ErrorType.ErrorUnrecognizedNamedValue:
      return "Unrecognized named-value";
    case ErrorType.ErrorExceededMaxDepth:
      return `Exceeded max expression depth ${MAX_PARSER_DEPTH}`;
    case ErrorType.ErrorExceededMaxLength:
      return `Exceeded max expression length ${MAX_EXPRESSION_LENGTH}`;
    case ErrorType.ErrorTooFewParameters:
      return "Too few parameters supplied";
    case ErrorType.ErrorTooManyParameters:
      return "Too many parameters supplied";
    case ErrorType.ErrorEvenParameters:
      return "Even number of parameters supplied, requires an odd number of parameters";
    case ErrorType.ErrorUnrecognizedContext:
      return "Unrecognized named-value";
    case ErrorType.ErrorUnrecognizedFunction:
      return "Unrecognized function";
    default:
      return "Unknown error";
  }
}
var ExpressionEvaluationError = class extends Error {
};

// node_modules/@actions/expressions/dist/funcs/case.js
var caseFunc = {
  name: "case",
  description: "`case( pred1, val1, pred2, val2, ..., default )`\n\nEvaluates predicates in order and returns the value corresponding to the first predicate that evaluates to `true`. If no predicate matches, it returns the last argument as the default value.",
  minArgs: 3,
  maxArgs: Number.MAX_SAFE_INTEGER,
  call: (...args) => {
    for (let i = 0; i < args.length - 1; i += 2) {
      const predicate = args[i];
      if (predicate.kind !== Kind.Boolean) {
        throw new Error("case predicate must evaluate to a boolean value");
      }
      if (predicate.value) {
        return args[i + 1];
      }
    }
    return args[args.length - 1];
  }
};

// node_modules/@actions/expressions/dist/result.js
function falsy(d) {
  switch (d.kind) {
    case Kind.Null:
      return true;
    case Kind.Boolean:
      return !d.value;
    case Kind.Number: {
      const dv = d.value;
      return dv === 0 || isNaN(dv);
    }
    case Kind.String:
      return d.value.length === 0;
  }
  return false;
}
function truthy(d) {
  return !falsy(d);
}
function coerceTypes(li, ri) {
  let lv = li;
  let rv = ri;
  if (li.kind === ri.kind) {
    return [lv, rv];
  }
  switch (li.kind) {
    // Number, String
    case Kind.Number:
      if (ri.kind === Kind.String) {
        rv = new NumberData(ri.number());
        return [lv, rv];
      }
      break;
    // String, Number
    case Kind.String:
      if (ri.kind === Kind.Number) {
        lv = new NumberData(li.number());
        return [lv, rv];
      }
      break;
    // Boolean|Null, Any
    case Kind.Null:
    case Kind.Boolean:
      lv = new NumberData(li.number());
      return coerceTypes(lv, rv);
  }
  switch (ri.kind) {
    case Kind.Null:
    case Kind.Boolean:
      rv = new NumberData(ri.number());
      return coerceTypes(lv, rv);
  }
  return [lv, rv];
}
function equals(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Null, Null
    case Kind.Null:
      return true;
    // Number, Number
    case Kind.Number: {
      const ld = lv.value;
      const rd = rv.value;
      if (isNaN(ld) || isNaN(rd)) {
        return false;
      }
      return ld == rd;
    }
    // String, String
    case Kind.String: {
      const ls = lv.value;
      const rs = rv.value;
      return toUpperSpecial(ls) === toUpperSpecial(rs);
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return lb == rb;
    }
    // Object, Object
    case Kind.Dictionary:
    case Kind.Array:
      return lv === rv;
  }
  return false;
}
function greaterThan(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Number, Number
    case Kind.Number: {
      const lf = lv.value;
      const rf = rv.value;
      if (isNaN(lf) || isNaN(rf)) {
        return false;
      }
      return lf > rf;
    }
    // String, String
    case Kind.String: {
      let ls = lv.value;
      let rs = rv.value;
      ls = toUpperSpecial(ls);
      rs = toUpperSpecial(rs);
      return ls > rs;
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return lb && !rb;
    }
  }
  return false;
}
function lessThan(lhs, rhs) {
  const [lv, rv] = coerceTypes(lhs, rhs);
  if (lv.kind != rv.kind) {
    return false;
  }
  switch (lv.kind) {
    // Number, Number
    case Kind.Number: {
      const lf = lv.value;
      const rf = rv.value;
      if (isNaN(lf) || isNaN(rf)) {
        return false;
      }
      return lf < rf;
    }
    // String, String
    case Kind.String: {
      let ls = lv.value;
      let rs = rv.value;
      ls = toUpperSpecial(ls);
      rs = toUpperSpecial(rs);
      return ls < rs;
    }
    // Boolean, Boolean
    case Kind.Boolean: {
      const lb = lv.value;
      const rb = rv.value;
      return !lb && rb;
    }
  }
  return false;
}
function toUpperSpecial(s) {
  const sb = [];
  let i = 0;
  const len = s.length;
  let found = s.indexOf("\u0131");
  while (i < len) {
    if (i < found) {
      sb.push(s.substring(i, found).toUpperCase());
      i = found;
    } else if (i == found) {
      sb.push(s.substring(i, i + 1));
      i += 1;
      found = s.indexOf("\u0131", i);
    } else {
      sb.push(s.substring(i).toUpperCase());
      break;
    }
  }
  return sb.join("");
}

// node_modules/@actions/expressions/dist/funcs/contains.js
var contains = {
  name: "contains",
  description: "`contains( search, item )`\n\nReturns `true` if `search` contains `item`. If `search` is an array, this function returns `true` if the `item` is an element in the array. If `search` is a string, this function returns `true` if the `item` is a substring of `search`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    const right = args[1];
    if (left.primitive) {
      const ls = left.coerceString();
      if (right.primitive) {
        const rs = right.coerceString();
        return new BooleanData(ls.toLowerCase().includes(rs.toLowerCase()));
      }
    } else if (left.kind === Kind.Array) {
      const la = left;
      if (la.values().length === 0) {
        return new BooleanData(false);
      }
      for (const v of la.values()) {
        if (equals(right, v)) {
          return new BooleanData(true);
        }
      }
    }
    return new BooleanData(false);
  }
};

// node_modules/@actions/expressions/dist/funcs/endswith.js
var endswith = {
  name: "endsWith",
  description: "`endsWith( searchString, searchValue )`\n\nReturns `true` if `searchString` ends with `searchValue`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    if (!left.primitive) {
      return new BooleanData(false);
    }
    const right = args[1];
    if (!right.primitive) {
      return new BooleanData(false);
    }
    const ls = toUpperSpecial(left.coerceString());
    const rs = toUpperSpecial(right.coerceString());
    return new BooleanData(ls.endsWith(rs));
  }
};

// node_modules/@actions/expressions/dist/funcs/format.js
var format = {
  name: "format",
  description: "`format( string, replaceValue0, replaceValue1, ..., replaceValueN)`\n\nReplaces values in the `string`, with the variable `replaceValueN`. Variables in the `string` are specified using the `{N}` syntax, where `N` is an integer. You must specify at least one `replaceValue` and `string`. There is no maximum for the number of variables (`replaceValueN`) you can use. Escape curly braces using double braces.",
  minArgs: 1,
  maxArgs: 255,
  call: (...args) => {
    const fs = args[0].coerceString();
    const result = [];
    let index = 0;
    while (index < fs.length) {
      const lbrace = fs.indexOf("{", index);
      const rbrace = fs.indexOf("}", index);
      if (lbrace >= 0 && (rbrace < 0 || rbrace > lbrace)) {
        if (safeCharAt(fs, lbrace + 1) === "{") {
          result.push(fs.substr(index, lbrace - index + 1));
          index = lbrace + 2;
          continue;
        }
        if (rbrace > lbrace + 1) {
          const argIndex = readArgIndex(fs, lbrace + 1);
          if (argIndex.success) {
            if (1 + argIndex.result > args.length - 1) {
              throw new Error(`The following format string references more arguments than were supplied: ${fs}`);
            }
            if (lbrace > index) {
              result.push(fs.substr(index, lbrace - index));
            }
            result.push(`${args[1 + argIndex.result].coerceString()}`);
            index = rbrace + 1;
            continue;
          }
        }
        throw new Error(`The following format string is invalid: ${fs}`);
      } else if (rbrace >= 0) {
        if (safeCharAt(fs, rbrace + 1) === "}") {
          result.push(fs.substr(index, rbrace - index + 1));
          index = rbrace + 2;
        } else {
          throw new Error(`The following format string is invalid: ${fs}`);
        }
      } else {
        result.push(fs.substr(index));
        break;
      }
    }
    return new StringData(result.join(""));
  }
};
function safeCharAt(string, index) {
  if (string.length > index) {
    return string[index];
  }
  return "\0";
}
function readArgIndex(string, startIndex) {
  let length = 0;
  for (; ; ) {
    const nextChar = safeCharAt(string, startIndex + length);
    if (nextChar >= "0" && nextChar <= "9") {
      length++;
    } else {
      break;
    }
  }
  if (length < 1) {
    return {
      success: false
    };
  }
  const endIndex = startIndex + length - 1;
  const result = parseInt(string.substr(startIndex, length));
  return {
    success: !isNaN(result),
    result,
    endIndex
  };
}

// node_modules/@actions/expressions/dist/funcs/fromjson.js
var fromjson = {
  name: "fromJson",
  description: "`fromJSON(value)`\n\nReturns a JSON object or JSON data type for `value`. You can use this function to provide a JSON object as an evaluated expression or to convert environment variables from a string.",
  minArgs: 1,
  maxArgs: 1,
  call: (...args) => {
    const input = args[0];
    const is = input.coerceString();
    if (is.trim() === "") {
      throw new Error("empty input");
    }
    try {
      return JSON.parse(is, reviver);
    } catch (e) {
      throw new ExpressionEvaluationError("Error parsing JSON when evaluating fromJson", { cause: e });
    }
  }
};

// node_modules/@actions/expressions/dist/funcs/join.js
var join = {
  name: "join",
  description: "`join( array, optionalSeparator )`\n\nThe value for `array` can be an array or a string. All values in `array` are concatenated into a string. If you provide `optionalSeparator`, it is inserted between the concatenated values. Otherwise, the default separator `,` is used. Casts values to a string.",
  minArgs: 1,
  maxArgs: 2,
  call: (...args) => {
    if (args[0].primitive) {
      return new StringData(args[0].coerceString());
    }
    if (args[0].kind === Kind.Array) {
      let separator = ",";
      if (args.length > 1 && args[1].primitive) {
        separator = args[1].coerceString();
      }
      return new StringData(args[0].values().map((item) => item.coerceString()).join(separator));
    }
    return new StringData("");
  }
};

// node_modules/@actions/expressions/dist/funcs/startswith.js
var startswith = {
  name: "startsWith",
  description: "`startsWith( searchString, searchValue )`\n\nReturns `true` when `searchString` starts with `searchValue`. This function is not case sensitive. Casts values to a string.",
  minArgs: 2,
  maxArgs: 2,
  call: (...args) => {
    const left = args[0];
    if (!left.primitive) {
      return new BooleanData(false);
    }
    const right = args[1];
    if (!right.primitive) {
      return new BooleanData(false);
    }
    const ls = toUpperSpecial(left.coerceString());
    const rs = toUpperSpecial(right.coerceString());
    return new BooleanData(ls.startsWith(rs));
  }
};

// node_modules/@actions/expressions/dist/funcs/tojson.js
var tojson = {
  name: "toJson",
  description: "`toJSON(value)`\n\nReturns a pretty-print JSON representation of `value`. You can use this function to debug the information provided in contexts.",
  minArgs: 1,
  maxArgs: 1,
  call: (...args) => {
    return new StringData(JSON.stringify(args[0], replacer, "  "));
  }
};

// node_modules/@actions/expressions/dist/funcs.js
var wellKnownFunctions = {
  case: caseFunc,
  contains,
  endswith,
  format,
  fromjson,
  join,
  startswith,
  tojson
};
function validateFunction(context, identifier, argCount) {
  const name = identifier.lexeme.toLowerCase();
  let f;
  f = wellKnownFunctions[name];
  if (!f) {
    f = context.extensionFunctions.get(name);
    if (!f) {
      if (!context.allowUnknownKeywords) {
        throw new ExpressionError(ErrorType.ErrorUnrecognizedFunction, identifier);
      }
      return;
    }
  }
  if (argCount < f.minArgs) {
    throw new ExpressionError(ErrorType.ErrorTooFewParameters, identifier);
  }
  if (argCount > f.maxArgs) {
    throw new ExpressionError(ErrorType.ErrorTooManyParameters, identifier);
  }
  if (name === "case" && argCount % 2 === 0) {
    throw new ExpressionError(ErrorType.ErrorEvenParameters, identifier);
  }
}

// node_modules/@actions/expressions/dist/idxHelper.js
var idxHelper = class {
  constructor(star, idx) {
    this.star = star;
    if (!idx) {
      return;
    }
    if (!star) {
      if (idx.primitive) {
        this.str = idx.coerceString();
      }
      let f = idx.number();
      if (!isNaN(f) && isFinite(f) && f >= 0) {
        f = Math.floor(f);
        this.int = f;
      }
    }
  }
};

// node_modules/@actions/expressions/dist/evaluator.js
var Evaluator = class {
  /**
   * Creates a new evaluator
   * @param n Parsed expression to evaluate
   * @param context Context data to use
   * @param functions Optional map of function implementations. If given, these will be preferred over the built-in functions.
   */
  constructor(n, context, functions) {
    this.n = n;
    this.context = context;
    this.functions = functions;
  }
  evaluate() {
    return this.eval(this.n);
  }
  eval(n) {
    return n.accept(this);
  }
  visitLiteral(literal) {
    return literal.literal;
  }
  visitUnary(unary) {
    const r = this.eval(unary.expr);
    if (unary.operator.type === TokenType.BANG) {
      return new BooleanData(falsy(r));
    }
    throw new Error(`unknown unary operator: ${unary.operator.lexeme}`);
  }
  visitBinary(binary) {
    const left = this.eval(binary.left);
    const right = this.eval(binary.right);
    switch (binary.operator.type) {
      case TokenType.EQUAL_EQUAL:
        return new BooleanData(equals(left, right));
      case TokenType.BANG_EQUAL:
        return new BooleanData(!equals(left, right));
      case TokenType.GREATER:
        return new BooleanData(greaterThan(left, right));
      case TokenType.GREATER_EQUAL:
        return new BooleanData(equals(left, right) || greaterThan(left, right));
      case TokenType.LESS:
        return new BooleanData(lessThan(left, right));
      case TokenType.LESS_EQUAL:
        return new BooleanData(equals(left, right) || lessThan(left, right));
    }
    throw new Error(`unknown binary operator: ${binary.operator.lexeme}`);
  }
  visitLogical(logical) {
    let result;
    for (const arg of logical.args) {
      result = this.eval(arg);
      if (logical.operator.type === TokenType.AND && falsy(result) || logical.operator.type === TokenType.OR && truthy(result)) {
        break;
      }
    }
    return result;
  }
  visitGrouping(grouping) {
    return this.eval(grouping.group);
  }
  visitContextAccess(contextAccess) {
    const r = this.context.get(contextAccess.name.lexeme);
    return r;
  }
  visitIndexAccess(ia) {
    let idx;
    if (ia.index instanceof Star) {
      idx = new idxHelper(true, void 0);
    } else {
      let idxResult;
      try {
        idxResult = this.eval(ia.index);
      } catch (e) {
        throw new Error(`could not evaluate index for index access: ${e.message}`, { cause: e });
      }
      idx = new idxHelper(false, idxResult);
    }
    const objResult = this.eval(ia.expr);
    let result;
    switch (objResult.kind) {
      case Kind.Array: {
        const tobjResult = objResult;
        if (tobjResult instanceof FilteredArray) {
          result = filteredArrayAccess(tobjResult, idx);
        } else {
          result = arrayAccess(tobjResult, idx);
        }
        break;
      }
      case Kind.Dictionary: {
        const tobjResult = objResult;
        result = objectAccess(tobjResult, idx);
        break;
      }
      default:
        if (idx.star) {
          result = new FilteredArray();
        } else {
          result = new Null();
        }
    }
    return result;
  }
  visitFunctionCall(functionCall) {
    const args = functionCall.args.map((arg) => this.eval(arg));
    const functionName = functionCall.functionName.lexeme.toLowerCase();
    const f = this.functions?.get(functionName) || wellKnownFunctions[functionName];
    return f.call(...args);
  }
};
function filteredArrayAccess(fa, idx) {
  const result = new FilteredArray();
  for (const item of fa.values()) {
    switch (item.kind) {
      case Kind.Dictionary: {
        const ti = item;
        if (idx.star) {
          for (const v of ti.values()) {
            result.add(v);
          }
        } else if (idx.str !== void 0) {
          const v = ti.get(idx.str);
          if (v !== void 0) {
            result.add(v);
          }
        }
        break;
      }
      case Kind.Array: {
        const ti = item;
        if (idx.star) {
          for (const v of ti.values()) {
            result.add(v);
          }
        } else if (idx.int !== void 0 && idx.int < ti.values().length) {
          result.add(ti.get(idx.int));
        }
        break;
      }
    }
  }
  return result;
}
function arrayAccess(a, idx) {
  if (idx.star) {
    const fa = new FilteredArray();
    for (const item of a.values()) {
      fa.add(item);
    }
    return fa;
  }
  if (idx.int !== void 0 && idx.int < a.values().length) {
    return a.get(idx.int);
  }
  return new Null();
}
function objectAccess(obj, idx) {
  if (idx.star) {
    const fa = new FilteredArray(...obj.values());
    return fa;
  }
  if (idx.str !== void 0) {
    const r = obj.get(idx.str);
    if (r !== void 0) {
      return r;
    }
  }
  return new Null();
}

// node_modules/@actions/expressions/dist/parser.js
var Parser = class {
  /**
   * Constructs a new parser for the given tokens
   *
   * @param tokens Tokens to build a parse tree from
   * @param extensionContexts Available context names
   * @param extensionFunctions Available functions (beyond the built-in ones)
   */
  constructor(tokens, extensionContexts, extensionFunctions) {
    this.tokens = tokens;
    this.offset = 0;
    this.depth = 0;
    this.extContexts = /* @__PURE__ */ new Map();
    this.extFuncs = /* @__PURE__ */ new Map();
    for (const contextName of extensionContexts) {
      this.extContexts.set(contextName.toLowerCase(), true);
    }
    for (const { name, func } of extensionFunctions.map((x) => ({
      name: x.name,
      func: x
    }))) {
      this.extFuncs.set(name.toLowerCase(), func);
    }
    this.context = {
      allowUnknownKeywords: false,
      extensionContexts: this.extContexts,
      extensionFunctions: this.extFuncs
    };
  }
  parse() {
    let result;
    if (this.atEnd()) {
      return result;
    }
    result = this.expression();
    if (!this.atEnd()) {
      throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
    }
    return result;
  }
  expression() {
    this.incrDepth();
    try {
      return this.logicalOr();
    } finally {
      this.decrDepth();
    }
  }
  logicalOr() {
    let expr = this.logicalAnd();
    if (this.check(TokenType.OR)) {
      this.incrDepth();
      try {
        const logical = new Logical(this.peek(), [expr]);
        expr = logical;
        while (this.match(TokenType.OR)) {
          const right = this.logicalAnd();
          logical.args.push(right);
        }
      } finally {
        this.decrDepth();
      }
    }
    return expr;
  }
  logicalAnd() {
    let expr = this.equality();
    if (this.check(TokenType.AND)) {
      this.incrDepth();
      try {
        const logical = new Logical(this.peek(), [expr]);
        expr = logical;
        while (this.match(TokenType.AND)) {
          const right = this.equality();
          logical.args.push(right);
        }
      } finally {
        this.decrDepth();
      }
    }
    return expr;
  }
  equality() {
    let expr = this.comparison();
    while (this.match(TokenType.BANG_EQUAL, TokenType.EQUAL_EQUAL)) {
      const operator = this.previous();
      const right = this.comparison();
      expr = new Binary(expr, operator, right);
    }
    return expr;
  }
  comparison() {
    let expr = this.unary();
    while (this.match(TokenType.GREATER, TokenType.GREATER_EQUAL, TokenType.LESS, TokenType.LESS_EQUAL)) {
      const operator = this.previous();
      const right = this.unary();
      expr = new Binary(expr, operator, right);
    }
    return expr;
  }
  unary() {
    if (this.match(TokenType.BANG)) {
      this.incrDepth();
      const operator = this.previous();
      const unary = this.unary();
      try {
        return new Unary(operator, unary);
      } finally {
        this.decrDepth();
      }
    }
    return this.index();
  }
  index() {
    let expr = this.call();
    let depthIncreased = 0;
    if (expr instanceof Grouping || expr instanceof FunctionCall || expr instanceof ContextAccess) {
      let cont = true;
      while (cont) {
        switch (true) {
          case this.match(TokenType.LEFT_BRACKET): {
            let indexExpr;
            if (this.match(TokenType.STAR)) {
              indexExpr = new Star();
            } else {
              indexExpr = this.expression();
            }
            this.consume(TokenType.RIGHT_BRACKET, ErrorType.ErrorUnexpectedSymbol);
            this.incrDepth();
            depthIncreased++;
            expr = new IndexAccess(expr, indexExpr);
            break;
          }
          case this.match(TokenType.DOT):
            this.incrDepth();
            depthIncreased++;
            if (this.match(TokenType.IDENTIFIER)) {
              const property = this.previous();
              expr = new IndexAccess(expr, new Literal(new StringData(property.lexeme), property));
            } else if (this.match(TokenType.STAR)) {
              expr = new IndexAccess(expr, new Star());
            } else {
              throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
            }
            break;
          default:
            cont = false;
        }
      }
    }
    for (let i = 0; i < depthIncreased; i++) {
      this.decrDepth();
    }
    return expr;
  }
  call() {
    if (!this.check(TokenType.IDENTIFIER)) {
      return this.primary();
    }
    const identifier = this.next();
    if (!this.match(TokenType.LEFT_PAREN)) {
      if (!this.extContexts.has(identifier.lexeme.toLowerCase())) {
        throw this.buildError(ErrorType.ErrorUnrecognizedContext, identifier);
      }
      return new ContextAccess(identifier);
    }
    const args = [];
    while (!this.match(TokenType.RIGHT_PAREN)) {
      const aexp = this.expression();
      args.push(aexp);
      if (!this.check(TokenType.RIGHT_PAREN)) {
        this.consume(TokenType.COMMA, ErrorType.ErrorUnexpectedSymbol);
      }
    }
    validateFunction(this.context, identifier, args.length);
    return new FunctionCall(identifier, args);
  }
  primary() {
    switch (true) {
      case this.match(TokenType.FALSE):
        return new Literal(new BooleanData(false), this.previous());
      case this.match(TokenType.TRUE):
        return new Literal(new BooleanData(true), this.previous());
      case this.match(TokenType.NULL):
        return new Literal(new Null(), this.previous());
      case this.match(TokenType.NUMBER):
        return new Literal(new NumberData(this.previous().value), this.previous());
      case this.match(TokenType.STRING):
        return new Literal(new StringData(this.previous().value), this.previous());
      case this.match(TokenType.LEFT_PAREN): {
        const expr = this.expression();
        if (this.atEnd()) {
          throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous());
        }
        this.consume(TokenType.RIGHT_PAREN, ErrorType.ErrorUnexpectedSymbol);
        return new Grouping(expr);
      }
      case this.atEnd():
        throw this.buildError(ErrorType.ErrorUnexpectedEndOfExpression, this.previous());
    }
    throw this.buildError(ErrorType.ErrorUnexpectedSymbol, this.peek());
  }
  // match consumes the next token if it matches any of the given types
  match(...tokenTypes) {
    for (const tokenType of tokenTypes) {
      if (this.check(tokenType)) {
        this.next();
        return true;
      }
    }
    return false;
  }
  // check peeks whether the next token is of the given type
  check(tokenType) {
    if (this.atEnd()) {
      return false;
    }
    return this.peek().type == tokenType;
  }
  // atEnd peeks whether the next token is EOF
  atEnd() {
    return this.peek().type == TokenType.EOF;
  }
  next() {
    if (!this.atEnd()) {
      this.offset++;
    }
    return this.previous();
  }
  peek() {
    return this.tokens[this.offset];
  }
  // previous returns the previous token
  previous() {
    return this.tokens[this.offset - 1];
  }
  // consume attempts to consume the next token if it matches the given type. It returns an error of
  // the given ParseErrorKind otherwise.
  consume(tokenType, errorType) {
    if (this.check(tokenType)) {
      this.next();
      return;
    }
    throw this.buildError(errorType, this.peek());
  }
  incrDepth() {
    this.depth++;
    if (this.depth > MAX_PARSER_DEPTH) {
      throw this.buildError(ErrorType.ErrorExceededMaxDepth, this.peek());
    }
  }
  decrDepth() {
    this.depth--;
  }
  buildError(errType, token) {
    return new ExpressionError(errType, token);
  }
};

// src/init/conditions.ts
var CONTEXTS = "github needs env vars secrets inputs steps matrix strategy job runner".split(" ");
var STATUS_FUNCTIONS = Object.entries({ success: true, always: true, failure: false, cancelled: false }).map(
  ([name, value]) => ({ name, minArgs: 0, maxArgs: 0, call: () => new data_exports.BooleanData(value) })
);
var Known = class _Known extends data_exports.Dictionary {
  constructor(known) {
    super();
    this.known = known;
  }
  known;
  get(key) {
    const value = childOf(this.known, Object.hasOwn(this.known, "*") ? "*" : key.toLowerCase());
    if (value === void 0) throw new Error(`${key} is not known`);
    return isPlainObject(value) ? new _Known(value) : data_exports.reviver(key, value);
  }
  values() {
    throw new Error("not all of it is known");
  }
  pairs() {
    return this.values();
  }
};
var unlessItThrows = (work) => {
  try {
    return work();
  } catch {
    return void 0;
  }
};
function outcomeOf(condition, known) {
  const text = condition.replace(/\$\{\{|\}\}/g, "");
  const parsed = unlessItThrows(() => new Parser(new Lexer(text).lex().tokens, CONTEXTS, STATUS_FUNCTIONS).parse());
  return parsed && outcomeOfPart(parsed, new Known(known));
}
function outcomeOfPart(part, known) {
  if (part instanceof Grouping) return outcomeOfPart(part.group, known);
  if (part instanceof Unary) {
    const inner = outcomeOfPart(part.expr, known);
    return inner === void 0 ? void 0 : !inner;
  }
  if (part instanceof Logical) {
    const settling = part.operator.lexeme === "||";
    const sides = part.args.map((side) => outcomeOfPart(side, known));
    if (sides.includes(settling)) return settling;
    return sides.includes(void 0) ? void 0 : !settling;
  }
  const functions = new Map(STATUS_FUNCTIONS.map((each) => [each.name, each]));
  return unlessItThrows(() => truthy(new Evaluator(part, known, functions).evaluate()));
}

// src/init/workflow-yaml.ts
var mapIn = (value) => isPlainObject(value) ? value : {};
var textsIn = (value) => [value].flat().filter((each) => typeof each === "string");
var isScalar = (value) => value !== void 0 && typeof value !== "object";
var textMap = (value) => mapValues(mapIn(value), (each) => isScalar(each) ? String(each) : "");
var without = (workflows, file) => new Map([...workflows].filter(([other]) => other !== file));
var conditionsOf = (jobOrStep) => [textMap(jobOrStep).if || []].flat();
var jobsOf = ({ jobs }) => Object.entries(mapValues(mapIn(jobs), mapIn));
function parseWorkflow(text, diagnostics) {
  const root = parseYaml(text, "yaml", diagnostics);
  for (const event of ["push", "workflow_run"])
    for (const filter of ["branches", "branches-ignore"])
      checkPatterns(["on", event, filter].reduce(child, root), `on.${event}.${filter}`, diagnostics);
  return root && diagnostics.all.length === 0 ? mapIn(toPlain(root)) : void 0;
}
function checkPatterns(patterns, where, diagnostics) {
  if (!patterns) return;
  try {
    refMatcher(textsIn(toPlain(patterns)), where);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    diagnostics.error(patterns.line, error.message, "Put a backslash before a + or ? that stands for itself.");
  }
}

// src/init/triggers.ts
var eventsOf = (on) => isPlainObject(on) ? Object.keys(on) : textsIn(on);
function followedBy({ on }, all) {
  const names = textsIn(mapIn(mapIn(on).workflow_run).workflows);
  return [...all].filter(([file, { name = file }]) => textsIn(name).some((each) => names.includes(each)));
}
function earlierWorkflows(workflow, all) {
  const earlier = new Map(followedBy(workflow, all));
  for (const each of earlier.values()) for (const [file, before] of followedBy(each, all)) earlier.set(file, before);
  return earlier;
}
var eventsFor = (on, branch, events) => events.filter((event) => eventsOf(on).includes(event) && passesFilter(mapIn(on)[event], branch));
function otherRefsOf(on, branch) {
  if (!eventsOf(on).includes("push")) return { branches: false, tags: false };
  const filter = mapIn(mapIn(on).push);
  const filters = (kind) => kind in filter || `${kind}-ignore` in filter;
  const admits = (kind, other) => filters(kind) || !filters(other);
  return {
    branches: admits("branches", "tags") && textsIn(filter.branches).join() !== branch,
    tags: admits("tags", "branches")
  };
}
function passesFilter(filter, branch) {
  const { branches, "branches-ignore": ignored, tags, "tags-ignore": ignoredTags } = mapIn(filter);
  const isIn = (patterns) => refMatcher(textsIn(patterns))(branch);
  if (branches !== void 0) return isIn(branches);
  if (ignored !== void 0) return !isIn(ignored);
  return tags === void 0 && ignoredTags === void 0;
}
function withNeeds(workflow, job) {
  const byName = new Map(jobsOf(workflow));
  const chain = /* @__PURE__ */ new Set([job]);
  for (const { needs } of chain) for (const name of textsIn(needs)) chain.add(byName.get(name) ?? job);
  return [...chain];
}

// src/init/occasions.ts
function occasion({ branch, name }, event, ref, payload = {}) {
  const [, kind, short] = /^refs\/(\w+)\/(.*)/s.exec(ref) ?? [];
  return (isUsual) => ({
    needs: { "*": { result: "success" } },
    github: {
      event_name: event,
      ref,
      ref_name: short,
      ref_type: kind === "tags" ? "tag" : "branch",
      ...isUsual && { actor: "someone", repository: name, repository_owner: name?.split("/")[0] },
      event: {
        repository: { default_branch: branch, ...isUsual && { fork: false } },
        head_commit: event === "push" ? { ...isUsual && { message: "A change" } } : null,
        ...!event.startsWith("pull_request") && { pull_request: null },
        ...event !== "workflow_run" && { workflow_run: null },
        ...payload
      }
    }
  });
}
function merge(repository, event) {
  const { branch, name } = repository;
  const earlier = { conclusion: "success", event: "push", head_branch: branch, head_repository: { full_name: name } };
  return occasion(repository, event, `refs/heads/${branch}`, event === "push" ? {} : { workflow_run: earlier });
}
function pull(repository, event, action = "opened") {
  const ref = event === "pull_request" ? "refs/pull/1/merge" : `refs/heads/${repository.branch}`;
  const head = { repo: { full_name: repository.name, fork: false } };
  return (isUsual) => {
    const request = {
      head,
      ...action === "opened" && { merged: false, state: "open" },
      ...isUsual && { draft: false, user: { login: "someone" } }
    };
    return occasion(repository, event, ref, { action, pull_request: request })(isUsual);
  };
}
var quoted = (condition) => `\`${condition.replaceAll(UNKNOWABLE, "").replace(/\s+/g, " ").trim()}\``;
function verdictOn(occasions, conditions, doubt) {
  const inTheWay = (each, isUsual) => conditions.filter((condition) => outcomeOf(condition, each(isUsual)) !== true);
  const passed = occasions.find((each) => inTheWay(each, true).length === 0);
  if (passed) return { exceptions: inTheWay(passed, false).map((each) => `runs only if ${quoted(each)}`) };
  const [blocking] = occasions.flatMap((each) => inTheWay(each, true));
  return { doubt: blocking === void 0 ? doubt : `${doubt}, because of ${quoted(blocking)}`, exceptions: [] };
}
function onEachMerge({ repository, events, conditions }) {
  const merges = events.map((event) => merge(repository, event));
  return verdictOn(merges, conditions, `may not run on every push to ${repository.branch}`);
}
function onEachPull({ repository, on, conditions }, action) {
  const pulls = eventsFor(on, repository.branch, ["pull_request", "pull_request_target"]).filter((event) => textsIn(mapIn(mapIn(on)[event]).types ?? "opened").includes(action)).map((event) => pull(repository, event, action));
  return verdictOn(pulls, conditions, "may not run for every pull request");
}
function routeTo(workflow, all, repository) {
  const runsOnMerge = ([file, earlier]) => {
    const route = routeTo(earlier, without(all, file), repository);
    return jobsOf(earlier).some(([, job]) => !onEachMerge(onTo(route, withNeeds(earlier, job))).doubt);
  };
  const { on } = workflow;
  const events = eventsFor(on, repository.branch, ["push", "workflow_run"]).filter(
    (event) => event === "push" || followedBy(workflow, all).some(runsOnMerge)
  );
  return { repository, on, events, conditions: [] };
}
var onTo = (route, jobsOrSteps) => ({
  ...route,
  conditions: [...route.conditions, ...jobsOrSteps.flatMap(conditionsOf)]
});
var mayPassOn = (each, conditions) => conditions.every((condition) => outcomeOf(condition, each(false)) !== false);
var mayRunOnMerge = ({ repository, events, conditions }) => events.some((event) => mayPassOn(merge(repository, event), conditions));
var KEPT_EVENTS = ["push", "workflow_run", "workflow_dispatch", "workflow_call"];
function otherOccasions({ repository, on, conditions }) {
  const mayPass = (each) => mayPassOn(each, conditions);
  const named = conditions.flatMap((condition) => [...condition.matchAll(/'(?:refs\/\w+\/)?([^']+)'/g)]);
  const names = ["another", ...named.flatMap(([, name = ""]) => name.match(/[\w./-]+/g) ?? [])];
  const refs = (kind, event) => names.filter((name) => name !== repository.branch).map((name) => occasion(repository, event, `refs/${kind}/${name}`));
  const occasionsOf = (event) => {
    if (event.startsWith("pull_request")) return [pull(repository, event)];
    return event === "release" ? refs("tags", event) : [occasion(repository, event, `refs/heads/${repository.branch}`)];
  };
  const { branches, tags } = otherRefsOf(on, repository.branch);
  const events = eventsOf(on).filter((event) => !KEPT_EVENTS.includes(event) && occasionsOf(event).some(mayPass));
  return [
    ...branches && refs("heads", "push").some(mayPass) ? ["other branches"] : [],
    ...tags && refs("tags", "push").some(mayPass) ? ["tags"] : [],
    ...events.map((event) => `\`${event}\``)
  ];
}

// src/init/old-checkout.ts
var CARRIED = ["submodules", "lfs", "fetch-depth", "fetch-tags"];
var NEEDLESS = ["repository", "ref", "persist-credentials", "clean", "show-progress"];
var OWN_REF = /^(inputs\.[\w-]+|github\.(sha|ref|ref_name|head_ref|event\.(repository\.default_branch|pull_request\.head\.(sha|ref)|workflow_run\.head_(sha|branch))))$/;
var isOtherRepository = (repository) => repository !== void 0 && !/^\$\{\{\s*github\.repository\s*\}\}$/.test(repository);
function checksOutOther({ repository, ref = "", path: path5 = "." }, branch) {
  if (isOtherRepository(repository)) return /^\.?\/?$/.test(path5);
  if (["", branch, `refs/heads/${branch}`].includes(ref)) return false;
  const alternatives = /^\$\{\{(.*)\}\}$/.exec(ref)?.[1]?.split("||");
  return !alternatives?.every((each) => OWN_REF.test(each.trim()));
}
function readCheckout(given, env) {
  if (isOtherRepository(given.repository)) return { inputs: {}, unknown: [`the checkout of ${given.repository}`] };
  const found = { inputs: {}, unknown: [] };
  for (const [name, text] of Object.entries(filterKeys(given, (each) => !NEEDLESS.includes(each)))) {
    const value = CARRIED.includes(name) ? portable(text, env) : void 0;
    if (value === void 0) found.unknown.push(`the checkout's \`${name}\``);
    else found.inputs[name] = value;
  }
  return found;
}
function readCheckouts(steps) {
  const all = steps.map(({ given, env }) => readCheckout(given, env));
  return { inputs: joinCheckouts(all), unknown: all.flatMap(({ unknown: unknown2 }) => unknown2) };
}
function joinCheckouts(all) {
  const joined2 = {};
  for (const [name, value] of all.flatMap(({ inputs }) => Object.entries(inputs))) {
    const known = joined2[name];
    if (known === void 0 || reach(name, value) > reach(name, known)) joined2[name] = value;
  }
  return joined2;
}
function reach(name, value) {
  if (name === "fetch-depth") return Number(value) || Infinity;
  return ["false", "true", "recursive"].indexOf(value);
}

// src/init/old-steps.ts
var MAY_WAIT = "depends on an `environment`, which may make it wait for a person";
var nameOfJob = ({ job, file }) => `${job} in ${file}`;
var withDifferences = (job, more) => ({
  ...job,
  differences: [...job.differences, ...more.filter((each) => typeof each === "string")]
});
var WRITES_CONFIG = /(\b(cp|mv|ln|tee|sed(\s[^\n]*)?\s(-\w*i|--in-place)\S*)\s[^;&\n]*|>\s*\S*)\bfly[\w.-]*\.toml/;
var folderOf = ({ defaults }) => mapIn(mapIn(defaults).run)["working-directory"];
function setForLaterSteps(script) {
  if (!script.includes("GITHUB_ENV")) return {};
  return Object.fromEntries([...script.matchAll(/(\w+)(?:=|<<)/g)].map(([, name = ""]) => [name, UNKNOWABLE]));
}
function readSteps(workflow, job, start) {
  const jobEnv = { ...textMap(workflow.env), ...textMap(job.env) };
  const steps = (Array.isArray(job.steps) ? job.steps : []).map(mapIn).map((step) => {
    const env = { ...jobEnv, ...textMap(step.env) };
    const given = textMap(step.with);
    const uses = textsIn(step.uses).join();
    const script = /^superfly\/flyctl-actions@/.test(uses) ? `flyctl ${given.args}` : textsIn(step.run).join();
    Object.assign(jobEnv, setForLaterSteps(script));
    return { step, env, given, uses, script, ...deploysIn(script, env) };
  });
  const doesMore = steps.some(
    ({ uses, hasMore }) => hasMore || uses !== "" && !/^(actions\/checkout|superfly\/)/.test(uses)
  );
  const checkouts = steps.filter(({ uses }) => uses.startsWith("actions/checkout"));
  const hasOtherSource = checkouts.some(({ given }) => checksOutOther(given, start.route.repository.branch)) || steps.some(({ script }) => /\bgit (checkout|switch) (?!-- )/.test(script));
  const checkout = readCheckouts(checkouts);
  const writesConfig = steps.some(({ script }) => WRITES_CONFIG.test(script));
  const about = ({ hasUnknownToken }, more) => withDifferences(start.about, [
    ...more,
    doesMore && "runs other commands or steps too",
    hasUnknownToken && "works out its token as it runs"
  ]);
  const found = { deploys: [], previews: [] };
  for (const { step, env, given, uses, deploys } of steps) {
    const route = onTo(start.route, [step]);
    if (uses.startsWith("superfly/fly-pr-review-apps")) {
      const opened = onEachPull(route, "opened");
      const doubt = opened.doubt ?? (start.followsEnvironment ? MAY_WAIT : void 0);
      const isTeardown = opened.doubt !== void 0 && onEachPull(route, "closed").doubt === void 0;
      const access = tokenOf({ unknown: [] }, env);
      found.previews.push({
        ...about(access, opened.exceptions),
        doubt,
        isTeardown,
        checkout,
        token: access.token,
        ...previewInputs(given, env)
      });
    }
    const [folder = "."] = textsIn(step["working-directory"] ?? folderOf(job) ?? folderOf(workflow));
    for (const { cd, flags } of deploys) {
      const { doubt, exceptions } = onEachMerge(route);
      const alsoFor = otherOccasions(route);
      const isNamedByEnvironment = job.environment !== void 0 && /\b(vars|secrets)\./.test(flags.app ?? "");
      found.deploys.push({
        ...about(flags, [...exceptions, alsoFor.length > 0 && `can also deploy for ${listOf(alsoFor)}`]),
        ...flags,
        isUnclear: flags.isUnclear || writesConfig || isNamedByEnvironment,
        workdir: path.posix.join(...[folder, ...cd].map((each) => portable(each, env) ?? each)),
        doubt,
        alsoFor,
        hasEnvironment: start.followsEnvironment || job.environment !== void 0,
        hasOtherSource,
        checkout,
        isElsewhere: alsoFor.length > 0 && !mayRunOnMerge(route),
        place: `${start.place}${found.deploys.length}/`,
        follows: [...start.follows, ...found.deploys.map(({ place }) => place)]
      });
    }
  }
  return found;
}
function previewInputs({ org, secrets = "", ...rest }, env) {
  const pairs = secrets.match(/\w+=(?:\$\{\{.*?\}\}|\S)*/g) ?? [];
  const carried = pairs.flatMap((pair) => {
    const [name = "", text = ""] = pair.split(/=(.*)/s);
    const value = portable(text, env);
    return value === void 0 ? [] : [[name, value]];
  });
  const lost = carried.length < pairs.length ? ["some of its secrets"] : [];
  return {
    org: portable(org ?? env.FLY_ORG ?? "", env) || void 0,
    secrets: Object.fromEntries(carried),
    unknown: [...Object.keys(rest), ...env.FLY_REGION ? ["FLY_REGION"] : [], ...lost]
  };
}

// src/init/take-over.ts
var { join: join2, dirname } = path2.posix;
function appOf(deploy, has) {
  const { workdir, folder = ".", app, image, env, buildArgs, buildSecrets } = deploy;
  const context = join2(workdir, folder).replace(/\/$/, "");
  const find = (file) => [join2(context, file), join2(workdir, file)].find(has) ?? join2(context, file);
  const named = find(deploy.config ?? "fly.toml");
  const config = has(join2(named, "fly.toml")) ? join2(named, "fly.toml") : named;
  const dockerfile = deploy.dockerfile && find(deploy.dockerfile);
  return {
    config,
    app,
    image,
    env,
    buildArgs,
    buildSecrets,
    dockerfile,
    context: image || context === dirname(config) ? void 0 : context
  };
}
function whyNotOnMerge(deploy) {
  return deploy.doubt ?? (deploy.hasOtherSource ? "checks out another branch or repository" : void 0);
}
function isUnclear(deploy, has) {
  const losesTarget = deploy.unknown.some((flag) => /^(-[aci]|--(app|config|image|build-only)(?!-)|[^-])/.test(flag));
  return Boolean(deploy.isUnclear) || losesTarget || appOf(deploy, has).config.includes("$");
}
function whyUnclear(deploy, has) {
  const { config } = appOf(deploy, has);
  if (isUnclear(deploy, has)) return "works out what it deploys as it runs";
  return has(config) ? void 0 : `deploys ${config}, which is not in this repository`;
}
function whyGated(deploy, has) {
  if (deploy.alsoFor.length > 0 && isUnclear(deploy, has)) return `may deploy another app for ${listOf(deploy.alsoFor)}`;
  return whyNotOnMerge(deploy) ?? (deploy.hasEnvironment ? MAY_WAIT : void 0);
}
function subjectOf(deploy) {
  const job = `job ${nameOfJob(deploy)}`;
  if (!deploy.sharesJob) return `The ${job}`;
  return deploy.isElsewhere ? `A step of the ${job}` : `The step that deploys a merge in the ${job}`;
}
var refusal = (reasons, remedy) => new UserError(
  [...reasons, "Nothing was written."].join("\n"),
  `flyplan's docs/recipes.md has workflows for tags, stages and manual deploys. ${remedy}`
);
function takeOver(deploys, has, asked) {
  const nameIn = (deploy) => deploy.app ?? asked?.named;
  const isWanted = (deploy) => {
    if (!asked) return true;
    return appOf(deploy, has).config === asked.config && (asked.app === void 0 || asked.app === nameIn(deploy));
  };
  const hasUnknownName = (deploy) => Boolean(deploy.app?.includes("${{"));
  const chosen = deploys.filter(isWanted);
  const isOneApp = asked !== void 0 && new Set(chosen.map(nameIn)).size <= 1 && !chosen.some(hasUnknownName);
  const mayBeAsked = (deploy) => {
    if (isUnclear(deploy, has) || hasUnknownName(deploy)) return true;
    const name = appOf(deploy, has).config === asked?.config ? nameIn(deploy) : deploy.app;
    return name !== void 0 && name === (asked?.app ?? asked?.named);
  };
  const whyLeft = (deploy) => whyNotOnMerge(deploy) ?? whyUnclear(deploy, has) ?? (deploy.hasEnvironment && !isOneApp ? MAY_WAIT : void 0);
  const replaced = [];
  const staying = [];
  for (const [subject, inJob] of groupBy(deploys, subjectOf)) {
    const wanted = inJob.filter(isWanted);
    const why = wanted.length > 0 ? wanted.map(whyLeft).find(Boolean) : "does not name that config and app";
    if (!why) {
      const more = wanted.length < inJob.length && "deploys another app too";
      replaced.push(...wanted.map((deploy) => withDifferences(deploy, [more])));
      continue;
    }
    const mayClash = asked !== void 0 && inJob.some(mayBeAsked);
    const sentences = [
      `${subject} ${why}, so it is left as it is.`,
      asked && (wanted.length > 0 || mayClash) && "Its app name, flags and token are not carried over.",
      mayClash && "If it deploys the same app as the new workflow, keep only one of the two."
    ];
    staying.push(sentences.filter(Boolean).join(" "));
  }
  if (asked && !isOneApp && replaced.length === 0)
    throw refusal(staying, `${asked.config} may serve several apps. To deploy one on every merge, name it with --app.`);
  return { replaced, staying };
}

// src/init/choose-apps.ts
var unreadLines = ({ unread }) => unread.map((name) => `${name} uses Fly, and may deploy in a way that flyplan cannot read.`);
function inOrder(deployed) {
  const isAfter = (later, earlier) => later.follows.some((each) => earlier.place.startsWith(each));
  return deployed.map(({ deploy, app }) => {
    const earlier = deployed.filter((each) => each.deploy !== deploy && isAfter(deploy, each.deploy));
    const direct = earlier.filter((each) => !earlier.some((other) => isAfter(other.deploy, each.deploy)));
    return { ...app, needs: direct.map((each) => deployed.indexOf(each)) };
  });
}
function orderLines(apps, byApp) {
  if (apps.length < 2) return [];
  const repeated = byApp.flatMap(([, second]) => second ? second.app.app ?? second.app.config : []);
  const isOrdered = apps.some(({ needs = [] }) => needs.length > 0);
  return [
    ...isOrdered ? ["`needs` in flyplan.yml keeps the old order. An app is not deployed if one that it needs fails."] : [],
    ...repeated.map(
      (name) => `Only the last deploy of ${name} counts for the order, so check \`needs\` in flyplan.yml.`
    )
  ];
}
function chooseApps(configs, old, has, asked) {
  const { replaced, staying } = takeOver(old.deploys, has, asked);
  const others = [...staying, ...unreadLines(old)];
  const plain = configs.filter((file) => /^fly\.\w+$/.test(path3.posix.basename(file)));
  let apps = (plain.length > 0 ? plain : configs).map((config) => ({ config, app: asked?.app }));
  const deployed = replaced.map((deploy) => ({ deploy, app: appOf(deploy, has) }));
  const byApp = [...groupBy(deployed, ({ app }) => `${app.config} ${app.app}`).values()];
  if (replaced.length > 0) apps = inOrder(byApp.flatMap((same) => same.slice(-1)));
  else if (others.length > 0 && !asked)
    throw refusal(others, "To deploy an app on every merge, name its config with -c.");
  const disagreeing = byApp.map((same) => same.map(({ app }) => app)).flatMap(
    ([first, ...rest]) => first && rest.some((each) => !sameData(each, first)) ? `${first.app ?? first.config} is deployed more than once, with different flags. Only the last deploy's are carried over.` : []
  );
  const unused = configs.filter((config) => apps.every((app) => app.config !== config));
  return {
    apps,
    replaced,
    leftOut: [
      ...others,
      ...disagreeing,
      ...orderLines(apps, byApp),
      ...unused.length > 0 ? [`The new workflow does not deploy ${listOf(unused)}.`] : []
    ]
  };
}
function besideManifest(manifest, old, has, isAsked) {
  const gated = [];
  const plain = [];
  for (const [subject, inJob] of groupBy(old.deploys, subjectOf)) {
    const why = inJob.map((deploy) => whyGated(deploy, has)).find(Boolean);
    if (why) gated.push(`${subject} ${why}. If ${manifest} has its app, every merge would deploy that too.`);
    else
      plain.push(
        `${subject} deploys too. If ${manifest} has its app, delete it, and copy its flags, token and \`needs\` by hand.`
      );
  }
  const unread = unreadLines(old);
  if (gated.length + unread.length > 0 && !isAsked)
    throw refusal([...gated, ...unread], `To deploy all of it on every merge, pass -c ${manifest}.`);
  return { apps: [], replaced: [], leftOut: [...gated, ...unread, ...plain] };
}

// src/init/files.ts
var import_yaml2 = __toESM(require_dist(), 1);
var lines = (pairs = {}) => Object.entries(pairs).map(([name, value]) => `${name}=${value}
`).join("") || void 0;
var unlessEmpty = (value) => Object.values(value).some((each) => each !== void 0) ? value : void 0;
var yamlText = (data) => (0, import_yaml2.stringify)(data, { lineWidth: 0, aliasDuplicateObjects: false });
function stepForOne({
  config,
  app,
  image,
  context,
  dockerfile,
  env,
  buildArgs,
  buildSecrets
}) {
  const flags = {
    app,
    image,
    context,
    dockerfile,
    env: lines(env),
    "build-args": lines(buildArgs),
    "build-secrets": lines(buildSecrets)
  };
  return { inputs: { config: config === "fly.toml" ? void 0 : config, ...flags }, env: {} };
}
function manifestForMany(apps) {
  const vars = {};
  const secrets = {};
  const passing = (into, name, value) => {
    let key = name.replace(/\W/g, "_");
    while (Object.hasOwn(into, key) && into[key] !== value) key += "_";
    into[key] = value;
    return key;
  };
  const plain = (value, name) => value.includes("${{") ? `\${vars.${passing(vars, name, value)}}` : value;
  const entries = apps.map(
    ({ app, config, needs = [], image, context, dockerfile, env = {}, buildArgs = {}, buildSecrets = {} }) => {
      const isSecret = (name) => /\bsecrets\./.test(env[name] ?? "");
      const fromEnv = (pairs) => unlessEmpty(Object.entries(pairs).map(([name, value]) => ({ [name]: passing(secrets, name, value) })));
      const build = {
        context,
        dockerfile,
        args: unlessEmpty(mapValues(buildArgs, plain)),
        secrets: fromEnv(buildSecrets)
      };
      const needed = apps.filter((_, index) => needs.includes(index));
      const entry = {
        config,
        needs: unlessEmpty(needed.map((each) => plain(each.app, "APP"))),
        ...image ? { image: plain(image, "IMAGE") } : { build: unlessEmpty(build) },
        env: unlessEmpty(
          mapValues(
            filterKeys(env, (name) => !isSecret(name)),
            plain
          )
        ),
        secrets: fromEnv(filterKeys(env, isSecret))
      };
      return [plain(app, "APP"), entry];
    }
  );
  return {
    manifest: yamlText({ version: 1, apps: Object.fromEntries(entries) }),
    step: { inputs: { vars: lines(vars) }, env: secrets }
  };
}
function workflowText({ action, branch, checkout, deploy, preview }) {
  const stepOf = ({ inputs, env }) => ({ uses: action, with: inputs, env: unlessEmpty(env) });
  const steps = [
    { uses: "actions/checkout@v6", with: unlessEmpty(checkout) },
    stepOf(deploy),
    ...preview ? [{ if: "${{ !cancelled() }}", ...stepOf(preview) }] : []
  ];
  const key = preview ? "github.event.number || github.event.schedule || github.ref" : "github.ref";
  return [
    "name: flyplan",
    "on:",
    `  pull_request:${preview ? " { types: [opened, synchronize, reopened, closed, labeled, unlabeled] }" : ""}`,
    `  push: { branches: [${/^[a-z][\w/-]*$/i.test(branch) ? branch : JSON.stringify(branch)}] }`,
    ...preview ? ["  schedule: [{ cron: '17 4 * * *' }]"] : [],
    "  workflow_dispatch: { inputs: { approve: { description: Id of held changes } } }",
    "permissions: { contents: read, pull-requests: write }",
    `concurrency: flyplan-\${{ ${key} }}`,
    yamlText({ jobs: { fly: { "runs-on": "ubuntu-latest", steps } } })
  ].join("\n");
}

// src/init/job-steps.ts
var AFTER_TESTS = `"Deploy after the tests pass" in flyplan's docs/recipes.md`;
var isAmong = (jobs, job) => jobs.map(nameOfJob).includes(nameOfJob(job));
var distinct = (texts) => [...new Set(texts)];
function waitingFor(job, deleted) {
  const others = deleted.filter((each) => each !== job);
  return job.neededBy.flatMap((next) => {
    if (nameOfJob(next) === nameOfJob(job)) return [];
    const going = others.find((each) => nameOfJob(each) === nameOfJob(next));
    return going ? waitingFor(going, others) : next;
  });
}
function laterJobLines(job, deleted) {
  const { file } = job;
  const staying = waitingFor(job, deleted);
  const beside = listOf(distinct(staying.filter((each) => each.file === file).map((each) => each.job)));
  const following = distinct(staying.map((each) => each.file)).filter((other) => other !== file);
  const gates = listOf(job.gates.map((key) => key === "environment" ? "required reviewers" : `\`${key}\``));
  return [
    beside !== "" && `Change the \`needs\` of ${beside}, which will then no longer wait for this deploy.`,
    beside !== "" && gates !== "" && !job.sharesJob && `Carry over this job's ${gates} to ${beside}, which would otherwise run where this job did not.`,
    following.length > 0 && `The end of this job's workflow starts ${listOf(following)}, which will no longer follow this deploy. Check that \`workflow_run\`, or replace it.`
  ];
}
function earlierJobLines(job, replaced, workflow) {
  const staying = job.waitsFor.filter((each) => !isAmong(replaced, each));
  const followsDeploy = ({ after }) => after.some((earlier) => isAmong(replaced, earlier));
  const between = staying.filter(followsDeploy).map((each) => each.job);
  const before = staying.filter((each) => !followsDeploy(each));
  const beside = before.filter(({ file }) => file === job.file);
  return [
    beside.length > 0 && neededJobsLine(beside, workflow),
    beside.length < before.length && `It waits for another workflow. The new job does not. To keep that, see ${AFTER_TESTS}.`,
    between.length > 0 && `It waits for ${listOf(between)}, between two deploys that are now one step. To keep that, give each app a job of its own, with the input \`only\`.`
  ];
}
function neededJobsLine(jobs, workflow) {
  const names = jobs.map(({ job }) => job);
  const lost = `It waits for ${listOf(names)}. The new job does not.`;
  if (jobs.some(({ mayDeploy }) => mayDeploy)) return `${lost} To keep that, see ${AFTER_TESTS}.`;
  const all = distinct(jobs.flatMap((each) => [...each.after, each]).map(({ job }) => job));
  return [
    `${lost} To keep that, copy ${all.length > 1 ? listOf(all) : "that job"} into ${workflow}, and give the job fly \`needs: [${names.join(", ")}]\`.`,
    `What you copy must run for pull requests too. If it must not, as with a migration, see ${AFTER_TESTS}.`
  ].join("\n   ");
}
function deleteLines(job, hasDeploy, hasPreview) {
  const name = nameOfJob(job);
  if (!job.sharesJob) return [`Delete the job ${name}.`];
  return [
    hasDeploy && `Delete the step that deploys a merge from the job ${name}. Keep the job for its other deploy.`,
    hasPreview && `Delete the fly-pr-review-apps step that the job ${name} runs.`
  ];
}
function oldJobSteps(deploys, previews, workflow) {
  const byJob = [...groupBy([...deploys, ...previews], nameOfJob)];
  const deleted = byJob.flatMap(([, [first]]) => first && !first.sharesJob ? first : []);
  return byJob.flatMap(([name, steps], index) => {
    const [first] = steps;
    if (!first) return [];
    const ownDeploys = deploys.filter((each) => nameOfJob(each) === name);
    const unknown2 = distinct(steps.flatMap((step) => step.unknown));
    const lostFiles = distinct(steps.flatMap(({ checkout }) => checkout.unknown));
    const differences = distinct(steps.flatMap((step) => step.differences));
    const images = distinct(ownDeploys.flatMap(({ image }) => image ?? []));
    const [hasDeploy, hasPreview] = [ownDeploys.length > 0, steps.length > ownDeploys.length];
    const pages = [hasDeploy && "docs/from-flyctl.md", hasPreview && "docs/previews.md"].filter(
      (page) => page !== false
    );
    const isLastInFile = byJob.slice(index + 1).every(([, [later]]) => later?.file !== first.file);
    const lines2 = [
      ...deleteLines(first, hasDeploy, hasPreview),
      ...hasDeploy || !first.sharesJob ? laterJobLines(first, deleted) : [],
      hasDeploy && first.sharesJob && "Any later step of that job, such as a migration, will no longer wait for the deploy.",
      unknown2.length > 0 && `Not carried over: ${unknown2.join(", ")}. For what takes their place, see flyplan's ${listOf(pages)}.`,
      ...earlierJobLines(first, [...deleted, ...deploys], workflow),
      differences.length > 0 && `It ${listOf(differences)}. The new job does not: copy over what you need.`,
      lostFiles.length > 0 && `The new job lacks ${listOf(lostFiles)}. Add what the build needs.`,
      images.length > 0 && `flyplan deploys ${listOf(images)}, and does not build it. Keep whatever pushes it, and have that end before flyplan's step.`,
      first.hasPathFilter && `It runs only when certain paths change. Now any merge that changes an app will deploy it. Do not copy that filter: if it decided when to release, see "Production on tags" in flyplan's docs/recipes.md.`,
      isLastInFile && first.inFile.every((each) => isAmong(deleted, each)) && "That leaves no job in the file, so delete the whole file."
    ];
    return lines2.filter(Boolean).join("\n   ");
  });
}

// src/init/next-steps.ts
function tokenSteps({ token, previewToken, apps, preview, deploy }) {
  const kind = apps.length === 1 ? `deploy --app ${apps.join()}` : "org";
  const steps = [];
  if (token.newSecret)
    steps.push(`Give the repository a token:
   fly tokens create ${kind} | gh secret set ${token.newSecret}`);
  if (preview && previewToken.newSecret)
    steps.push(
      `Give previews a token that can create apps:
   fly tokens create org | gh secret set ${previewToken.newSecret}`
    );
  const isMissing = preview && (deploy.inputs.env ?? deploy.inputs["build-secrets"] ?? Object.keys(deploy.env)[0] ?? /secrets\./.exec(`${deploy.inputs["build-args"]} ${deploy.inputs.vars}`));
  if (isMissing)
    steps.push("The preview step has none of the deploy's `env` or secrets. Give it values that unmerged code may see.");
  return steps;
}
function nextSteps(written) {
  const { workflow, action, branch, choice, oldPreviews, ignoreFiles } = written;
  const steps = [
    ...action.startsWith("OWNER/") ? [`In ${workflow}, replace OWNER with the account that hosts flyplan.`] : [],
    ...tokenSteps(written),
    ...oldJobSteps(choice.replaced, oldPreviews, workflow),
    ...ignoreFiles.map(
      (file) => `An edit to a workflow would rebuild the app. To stop that:
   printf '\\n.github\\n' >> ${shellWord(file)}`
    ),
    `Commit this, and open a pull request against ${branch}. flyplan comments with its plan, and deploys when you merge.`
  ];
  return [
    `Every merge to ${branch} will deploy ${listOf(written.apps) || "what the config declares"}.
`,
    ...choice.leftOut.map((line) => `${line}
`),
    "Next:",
    ...steps.map((step, index) => `${index + 1}. ${step}`)
  ].join("\n");
}

// src/init/called-workflow.ts
var EXPRESSION = /\$\{\{\s*(.*?)\s*\}\}/gs;
var unknown = (expression) => `\${{ ${expression}${UNKNOWABLE} }}`;
var fileCalledBy = ({ uses }) => typeof uses === "string" ? /^\.\/(.+)/.exec(uses)?.[1] : void 0;
function asCalledBy(caller, workflow) {
  const declared = mapIn(mapIn(mapIn(workflow.on).workflow_call).inputs);
  const defaults = mapValues(declared, (input) => mapIn(input).default ?? emptyValueOf(mapIn(input).type));
  const inputs = byLowerCase({ ...defaults, ...mapIn(caller.with) });
  const secrets = byLowerCase(mapIn(caller.secrets));
  const fill = (whole, expression) => {
    const [, context, name = ""] = /^(inputs|secrets)\.([\w-]+)$/.exec(expression.toLowerCase()) ?? [];
    if (context === "inputs") return inputs.get(name) ?? unknown(expression);
    if (/(?<![\w.-])inputs\b/i.test(expression)) return unknown(expression);
    if (caller.secrets === "inherit" || name === "github_token") return whole;
    if (context === "secrets") return secrets.get(name) ?? unknown(expression);
    return /\bsecrets\b/i.test(expression) ? unknown(expression) : whole;
  };
  const filled = (value) => {
    if (typeof value === "string") return value.replace(EXPRESSION, fill);
    if (Array.isArray(value)) return value.map(filled);
    return isPlainObject(value) ? mapValues(value, filled) : value;
  };
  const result = mapIn(filled(workflow));
  const passOn = (job) => job.secrets === "inherit" ? { ...job, secrets: caller.secrets } : job;
  return { ...result, jobs: mapValues(mapIn(result.jobs), (job) => passOn(mapIn(job))) };
}
function emptyValueOf(type) {
  if (type === "boolean") return "false";
  return type === "number" ? "0" : "";
}
var byLowerCase = (values) => new Map(Object.entries(textMap(values)).map(([name, value]) => [name.toLowerCase(), value]));

// src/init/old-workflows.ts
var usesFly = (text) => /\bfly(ctl)?\b|\bFLY_/i.test(text.replace(/^\s*#.*|\bon[ -]the[ -]fly\b|\.fly\.dev\b/gim, ""));
var textOf = (part) => JSON.stringify(part).replaceAll("\\n", "\n");
function readOldWorkflows(files, repository) {
  const workflows = /* @__PURE__ */ new Map();
  for (const each of files) {
    const diagnostics = new Diagnostics(each.file);
    const workflow = parseWorkflow(each.text, diagnostics);
    if (workflow) workflows.set(each.file, workflow);
    else if (usesFly(each.text)) throw new ConfigError(diagnostics.all);
  }
  const called = [...workflows.values()].flatMap(jobsOf).map(([, job]) => fileCalledBy(job));
  const old = { deploys: [], previews: [], unread: [] };
  for (const each of files) {
    const { file } = each;
    const workflow = workflows.get(file) ?? {};
    const { deploys, previews } = readWorkflow(file, workflow, workflows, repository);
    old.unread.push(...unreadIn(each, workflow, { deploys, previews }));
    const isCalled = called.includes(file);
    if (isCalled && eventsOf(workflow.on).join() === "workflow_call") continue;
    const doubt = isCalled ? "is also called by another workflow" : void 0;
    old.deploys.push(...deploys.map((deploy) => ({ ...deploy, doubt: deploy.doubt ?? doubt })));
    old.previews.push(...previews);
  }
  return old;
}
function unreadIn({ file, text, actions }, workflow, { deploys, previews }) {
  const read = [...deploys, ...previews];
  if (read.length === 0) return [text, ...actions].some(usesFly) ? [file] : [];
  const others = jobsOf(workflow).filter(([name, job]) => !fileCalledBy(job) && read.every((each) => each.job !== name));
  const hasOtherEvent = eventsOf(workflow.on).some((event) => !event.startsWith("pull_request"));
  const shared = deploys.length === 0 && hasOtherEvent ? workflow.env : void 0;
  const mayDeploy = ({ uses, env, steps }) => {
    const own = textOf([uses, env, steps, steps && shared]);
    return [own, ...own.includes('"uses":"./') ? actions : []].some(usesFly);
  };
  return others.filter(([, job]) => mayDeploy(job)).map(([job]) => `The job ${nameOfJob({ file, job })}`);
}
var joined = (all) => ({
  deploys: all.flatMap(({ deploys }) => deploys),
  previews: all.flatMap(({ previews }) => previews)
});
var namesIn = (file, workflow) => jobsOf(workflow).map(([job]) => ({ file, job }));
function readWorkflow(file, workflow, workflows, repository) {
  const jobs = jobsOf(workflow);
  const route = routeTo(workflow, workflows, repository);
  const earlierByFile = earlierWorkflows(workflow, workflows);
  const earlier = [...earlierByFile.values()];
  const followsEnvironment = earlier.some((each) => {
    const start = routeTo(each, workflows, repository);
    return jobsOf(each).some(([, job]) => mayRunOnMerge(onTo(start, [job])) && mayWaitForPerson(job, workflows));
  });
  const hasPathFilter = [workflow, ...earlier].some(filtersPaths);
  const follows = [...earlierByFile.keys()].map((each) => `${each}/`);
  const later = [...workflows].filter(([, other]) => earlierWorkflows(other, workflows).has(file));
  return joined(
    jobs.map(([name, job]) => {
      const needing = jobs.filter(([, other]) => textsIn(other.needs).includes(name));
      const neededBy = [
        ...needing.map(([other]) => ({ file, job: other })),
        ...later.flatMap((each) => namesIn(...each))
      ];
      const gates = ["needs", "if", "environment"].filter((key) => job[key] !== void 0);
      const waitsFor = awaitedBy(file, job, workflows);
      const inFile = namesIn(file, workflow);
      const about = { file, job: name, differences: [], neededBy, waitsFor, hasPathFilter, gates, inFile };
      const start = { about, route, followsEnvironment, place: `${file}/`, follows };
      const { deploys, previews } = readJob(workflow, [name, job], workflows, start);
      const sharesJob = !fileCalledBy(job) && new Set(deploys.map(({ isElsewhere }) => isElsewhere)).size > 1;
      const more = previews.some(({ doubt }) => doubt) && "makes previews for some pull requests";
      return {
        deploys: deploys.map((deploy) => withDifferences({ ...deploy, sharesJob }, [more])),
        previews: previews.map((preview) => ({ ...preview, sharesJob: deploys.length > 0 }))
      };
    })
  );
}
function awaitedBy(file, job, workflows) {
  const workflow = workflows.get(file) ?? {};
  const needed = (name) => {
    const own = mapIn(mapIn(workflow.jobs)[name]);
    const after = neededFirst(workflow, own).map((earlier) => ({ file, job: earlier }));
    const mayDeploy = withNeeds(workflow, own).some((each) => each.uses !== void 0 || usesFly(textOf(each)));
    return { file, job: name, after, mayDeploy };
  };
  const followed = followedBy(workflow, workflows).flatMap((each) => namesIn(...each));
  return [...textsIn(job.needs).map(needed), ...followed.map((name) => ({ ...name, after: [], mayDeploy: true }))];
}
function neededFirst(workflow, job) {
  return [...new Set(withNeeds(workflow, job).flatMap(({ needs }) => textsIn(needs)))];
}
function readJob(workflow, [name, job], workflows, outer) {
  const chain = withNeeds(workflow, job);
  const isGated = chain.slice(1).some((each) => mayWaitForPerson(each, workflows));
  const start = {
    about: withDifferences(outer.about, [
      job.environment !== void 0 && "uses an `environment`, which can have reviewers and secrets of its own"
    ]),
    route: onTo(outer.route, chain),
    followsEnvironment: outer.followsEnvironment || isGated,
    place: `${outer.place}${name}/`,
    follows: [...outer.follows, ...neededFirst(workflow, job).map((each) => `${outer.place}${each}/`)]
  };
  const call = callOf(job, workflows);
  if (!call) return readSteps(workflow, job, start);
  const jobs = jobsOf(call.workflow);
  const more = jobs.length > 1 && `calls a workflow with the jobs ${listOf(jobs.map(([each]) => each))}`;
  const about = withDifferences(start.about, [more]);
  return joined(jobs.map((inner) => readJob(call.workflow, inner, call.others, { ...start, about })));
}
function callOf(job, workflows) {
  const file = fileCalledBy(job) ?? "";
  const workflow = workflows.get(file);
  if (!workflow) return void 0;
  return { workflow: asCalledBy(job, workflow), others: without(workflows, file) };
}
function mayWaitForPerson(job, workflows) {
  const call = callOf(job, workflows);
  if (!call) return job.environment !== void 0;
  return jobsOf(call.workflow).some(([, inner]) => mayWaitForPerson(inner, call.others));
}
function filtersPaths({ on }) {
  const filters = [mapIn(on).push, mapIn(on).pull_request].map(mapIn);
  return filters.some((filter) => "paths" in filter || "paths-ignore" in filter);
}

// src/init/previews.ts
function choosePreviews(old, isAsked, isOneApp) {
  const makers = old.filter(({ isTeardown }) => !isTeardown);
  const staying = isAsked ? [] : makers.filter(({ doubt }) => doubt);
  const teardowns = makers.length > 0 && staying.length === 0 ? old.filter(({ isTeardown }) => isTeardown) : [];
  const replaced = [...makers.filter((each) => !staying.includes(each)), ...teardowns].map((each, index) => {
    const asWritten = withDifferences(each, [!each.isTeardown && each.doubt]);
    if (isOneApp && index === 0) return asWritten;
    const lost = Object.keys(each.isTeardown ? {} : each.secrets).map((name) => `the secret ${name}`);
    return { ...asWritten, secrets: {}, unknown: [...each.unknown, ...lost] };
  });
  const leftOut = staying.map(
    (each) => `The preview step of the job ${nameOfJob(each)} ${each.doubt}, so it is not replaced. flyplan's docs/previews.md shows how to give previews only to pull requests with a label.`
  );
  return { replaced, leftOut };
}
function previewStep({ inputs }, old, token) {
  const secrets = old?.secrets ?? {};
  return {
    inputs: {
      mode: "preview",
      ...mapValues(
        filterKeys(inputs, (name) => name !== "env" && name !== "build-secrets"),
        (text) => text?.replace(/\$\{\{[^}]*\bsecrets\b.*?\}\}/g, "")
      ),
      secrets: Object.keys(secrets).join(" ") || void 0,
      "fly-token": token
    },
    env: { ...secrets, ...old?.org && { FLY_ORG: old.org } }
  };
}

// src/init/token.ts
function chooseToken(old, usual, workflows) {
  const [first] = old;
  if (first && old.every((each) => each === first)) return { value: first };
  const text = workflows.join("\n");
  const isInUse = (name2) => new RegExp(`secrets\\W+${name2}\\b`, "i").test(text) || name2 === usual && /secrets:\s*inherit/.test(text);
  let name = usual;
  for (let count = 2; isInUse(name); count++) name = `${usual}_${count}`;
  return { value: `\${{ secrets.${name} }}`, newSecret: name };
}

// src/cli/init.ts
var WORKFLOW = ".github/workflows/flyplan.yml";
async function run(args) {
  const root = findRoot(process.cwd(), process.cwd());
  const has = (file) => existsSync(path4.join(root, file));
  const action = args.text("action") ?? "OWNER/flyplan@v1";
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action))
    throw new UserError(`--action is "${action}".`, "Give a repository and a version, as in acme/flyplan@v1.");
  const branch = await defaultBranch(root);
  const workflows = await readWorkflows(root);
  const running = workflows.find(({ text }) => /^[\s-]*uses:.*\/flyplan@/m.test(text));
  if (running)
    throw new UserError(
      `${running.file} already runs flyplan. Nothing was written.`,
      "Edit it by hand. flyplan's docs/recipes.md and docs/previews.md have what to add."
    );
  const old = readOldWorkflows(workflows, { branch, name: await repositoryOfOrigin(root) });
  const asked = await askedFor(root, args);
  const manifest = asked ? [asked.config].find(isManifest) : MANIFEST_NAMES.find(has);
  const configs = asked ? [asked.config] : await findFlyConfigs(root);
  if (configs.length === 0 && !manifest)
    throw new UserError(
      `There is no fly.toml in ${root}.`,
      "Run `fly launch --no-deploy` for a new app, or `fly config save -a APP` for a live one."
    );
  const choice = manifest ? besideManifest(manifest, old, has, asked !== void 0) : chooseApps(configs, old, has, asked);
  const { step, manifest: newManifest } = await configFor(root, choice.apps, manifest);
  const previews = choosePreviews(old.previews, args.has("previews"), !newManifest && !manifest);
  const [oldPreview] = previews.replaced;
  const texts = workflows.map(({ text }) => text);
  const oldTokens = choice.replaced.map((each) => each.token);
  const token = chooseToken(oldTokens, "FLY_API_TOKEN", texts);
  const previewToken = chooseToken([oldPreview?.token], "FLY_PREVIEW_TOKEN", texts);
  const deploy = { ...step, inputs: { ...step.inputs, "fly-token": token.value } };
  const preview = args.has("previews") || oldPreview ? previewStep(step, oldPreview, previewToken.value) : void 0;
  const checkout = joinCheckouts([...choice.replaced, ...previews.replaced].map((each) => each.checkout));
  const files = {
    [WORKFLOW]: workflowText({ action, branch, checkout, deploy, preview }),
    ...newManifest && { "flyplan.yml": newManifest }
  };
  await writeNew(
    Object.entries(files).map(([file, text]) => [path4.relative(".", path4.join(root, file)), text]),
    "This",
    "Move it away, and run this again."
  );
  const steps = nextSteps({
    workflow: WORKFLOW,
    action,
    branch,
    deploy,
    preview,
    token,
    previewToken,
    choice: { ...choice, leftOut: [...choice.leftOut, ...previews.leftOut] },
    oldPreviews: previews.replaced,
    ...await check(root, step)
  });
  print(`
${steps}`);
  return 0;
}
async function askedFor(root, args) {
  const [given, app] = [args.text("config"), args.text("app")];
  if (given === void 0 && app === void 0) return void 0;
  const { file: config } = await findProject(process.cwd(), given);
  if (isManifest(config) && app !== void 0)
    throw new UserError(`${config} names its own apps, so --app cannot.`, "Leave it out, or name a fly.toml with -c.");
  if (isManifest(config)) return { config };
  const named = await appNamedIn(root, config);
  const configs = given === void 0 && named !== app ? await findFlyConfigs(root) : [];
  if (configs.length > 1)
    throw new UserError(
      `The config of ${app} could be ${listOf(configs, "or")}.`,
      "Name it with -c. Nothing was written."
    );
  return { config, app, named };
}
async function configFor(root, apps, manifest) {
  const [first, second] = apps;
  if (!first)
    return { step: { inputs: { config: MANIFEST_NAMES.includes(manifest ?? "") ? void 0 : manifest }, env: {} } };
  if (!second) return { step: stepForOne(first) };
  const named = /* @__PURE__ */ new Map();
  for (const each of apps) {
    const app = each.app ?? await appNamedIn(root, each.config);
    const remedy = "Correct it, or choose one config with -c. Nothing was written.";
    if (!app) throw new UserError(`${each.config} names no app, or cannot be read.`, remedy);
    if (named.has(app))
      throw new UserError(`${named.get(app)?.config} and ${each.config} both name the app ${app}.`, remedy);
    named.set(app, { ...each, app });
  }
  return manifestForMany([...named.values()]);
}
async function check(root, { inputs }) {
  const literal = (text) => text?.replace(/\$\{\{.*?\}\}/g, "example");
  const { config, context, dockerfile } = inputs;
  const settings = {
    config,
    context,
    dockerfile,
    app: literal(inputs.app),
    image: literal(inputs.image),
    vars: pairsIn(literal(inputs.vars)?.trim().split("\n") ?? [], "vars")
  };
  try {
    const apps = (await readProject(root, settings)).project.units.filter(isApp);
    const ignoreFiles = /* @__PURE__ */ new Set();
    for (const { image } of apps) {
      if (image?.kind !== "build" || image.context !== "." || image.watch) continue;
      const files = workingTree(root);
      const ignoring = await readIgnoring(files, image, (await readDockerfile(files, image))?.file);
      if (!ignoring.filter.ignores(WORKFLOW))
        for (const file of ignoring.files) ignoreFiles.add(path4.relative(".", path4.join(root, file)));
    }
    return { apps: inputs.app?.includes("${{") ? ["APP"] : apps.map(({ name }) => name), ignoreFiles: [...ignoreFiles] };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    tellDiagnostics(diagnosticsOf(error).map((each) => ({ ...each, severity: "warning" })));
    return { apps: [], ignoreFiles: [] };
  }
}
export {
  run
};
