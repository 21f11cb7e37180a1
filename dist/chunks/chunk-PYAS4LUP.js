import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  RateLimiter
} from "./chunk-JFWMCPMH.js";
import {
  Backoff
} from "./chunk-OKL3LW2B.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  authorization,
  flyTokenOf
} from "./chunk-FAT2TH57.js";
import {
  once
} from "./chunk-K4HP7OWG.js";
import {
  NetworkError,
  retryAfterMs
} from "./chunk-5G5ERF5A.js";
import {
  $ZodArray,
  $ZodBoolean,
  $ZodCustom,
  $ZodDefault,
  $ZodNullable,
  $ZodNumber,
  $ZodObject,
  $ZodOptional,
  $ZodPipe,
  $ZodRecord,
  $ZodString,
  $ZodTransform,
  $ZodTuple,
  $ZodType,
  $ZodUnion,
  $ZodUnknown,
  $constructor,
  _boolean,
  _minLength,
  _number,
  _refine,
  _string,
  _unknown,
  clone,
  installLazyProp,
  normalizeParams,
  own,
  parse,
  parseAsync,
  safeParse,
  safeParseAsync,
  shallowClone,
  toDotPath
} from "./chunk-IWNQ6GV2.js";
import {
  filterKeys,
  isPlainObject,
  mapValues,
  parseJson
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled,
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/api/classify.ts
var HOST_CLOSED = /deploys to this host are temporarily disabled/i;
var HOST_FULL = /could not reserve resource|insufficient (resources|memory|CPUs|IPs)/i;
var REGION_FULL = /no capacity|could not find a candidate host/i;
var CAPACITY = [HOST_CLOSED, HOST_FULL, REGION_FULL];
var PERMANENT = /validation failed|uniqueness constraint|machine limit|must be created via|payment method|overdue invoices|allowed quota|invalid config|exited abruptly/i;
var TRANSITION = /failed.precondition|concurrent update|still attempting to start|version was replaced|\bstate\b|\b(stopping|suspending|replacing|migrating|destroying|restarting)\b|\b(is|still|currently|being|getting) '?(pending|creat|start|updat|extend|restor|destroy|replac)/i;
function classify(status, text2, code) {
  if (status === 429) return "throttled";
  if (code === "insufficient_capacity" || code === "volume_placement_capacity" || CAPACITY.some((words) => words.test(text2)))
    return "capacity";
  if (status === 408 || status >= 500) return "ambiguous";
  if (code === "name_taken" || PERMANENT.test(text2)) return "permanent";
  if (status === 401 || status === 403) return "denied";
  if (status === 404) return /^404 page not found/.test(text2) ? "permanent" : "not-found";
  if (status === 400) return /failed to get manifest/.test(text2) ? "image-missing" : "permanent";
  if (![409, 412, 422].includes(status)) return "permanent";
  if (/lease currently held/.test(text2)) return "leased";
  if (/unique machine name|currently bound to machine|already claimed by machine/.test(text2)) return "unexplained";
  return TRANSITION.test(text2) ? "transition" : "unexplained";
}

// src/targets/fly/api/remedies.ts
var NO_UNIQUE_ZONE = /\bzones?\b|unique_zone/i;
var OWN_HOSTS = "Volumes of one name each get a host of their own, so a region holds only so many. Use fewer machines there, or add another region.";
var BY_KIND = {
  denied: "The token is too narrow, read-only or expired. Applying needs a deploy token; a new app needs an org token.",
  "image-missing": "Check the name of the image, and that it has been pushed.",
  leased: "Another deploy holds the machine. Run again when it has ended.",
  permanent: "Running again will not help: change what Fly objects to.",
  unexplained: "Nothing was in transition, so running again is unlikely to help."
};
function remedyFor(refusal) {
  const { errorKind, status, text: text2 } = refusal;
  if (/must be created via/.test(text2)) {
    return "This app was made for an older Fly platform and cannot run machines. Deploy under a new app name.";
  }
  if (/machine limit|payment method|overdue invoices|allowed quota/.test(text2)) return "Settle it with Fly's billing.";
  if (status === 401) return "Check the Fly token; `fly tokens create deploy` makes one that lasts.";
  if (status === 400 && createsVolume(refusal) && NO_UNIQUE_ZONE.test(text2))
    return `Fly has no host left for this volume. ${OWN_HOSTS}`;
  if (errorKind === "capacity") return remedyForCapacity(refusal);
  if (/config\.guest\.cpus/.test(text2))
    return "Choose fewer CPUs. For more than 16 performance CPUs, ask Fly to raise the limit of your organization.";
  return BY_KIND[errorKind] ?? "Run again; if it lasts, see status.flyio.net.";
}
var createsVolume = ({ sent }) => /^POST \S+\/volumes$/.test(sent);
function remedyForCapacity(refusal) {
  const { text: text2, code, volume } = refusal;
  if (HOST_CLOSED.test(text2)) {
    const wait = "Fly has closed the host for now, as it does for maintenance. See status.flyio.net, and run again when it is open.";
    return volume ? `${wait} If you cannot wait, move the volume ${volume.id}. ${howToMove(volume)}` : wait;
  }
  const isRegionFull = code === "insufficient_capacity" || code !== "volume_placement_capacity" && !HOST_FULL.test(text2);
  if (volume && !isRegionFull) {
    return `The volume ${volume.id} ties this machine to a host that has no room for it. ${howToMove(volume)} If you do not need its data, only remove it.`;
  }
  if (createsVolume(refusal))
    return `The region has no host with room for this volume. Try later, or choose another region or a smaller size. ${OWN_HOSTS}`;
  if (!isRegionFull)
    return "The machine's host is full. Try later, or choose a smaller size. If the machine exists, you can also destroy it and run again, to get a new one on another host.";
  return "The region has no room for this machine. Try later, or choose another region or a smaller size.";
}
var howToMove = ({ app, id }) => `Copy it to another host with \`fly volumes fork ${id} -a ${app}\`, or restore one of its snapshots into a new volume of the same name. Then remove the old volume and any machine that holds it, and run again.`;

// src/targets/fly/api/errors.ts
var LONGEST_QUOTE = 500;
var FlyError = class extends UserError {
  status;
  /** Fly's words, as the message quotes them. */
  text;
  errorKind;
  constructor({ redact }, { doing, sent, volume }, reply, errorKind) {
    const body = parseJson(reply.body);
    const said = isPlainObject(body) ? body.message ?? body.error : reply.body;
    const whole = (typeof said === "string" ? said : "").replaceAll("\0", "").trim();
    const text2 = whole.length > LONGEST_QUOTE ? redact(whole).slice(0, LONGEST_QUOTE) : whole;
    const code = isPlainObject(body) && typeof body.status === "string" ? body.status : void 0;
    const kind = errorKind ?? classify(reply.status, whole.slice(0, LONGEST_QUOTE), code);
    const id = reply.headers["fly-request-id"];
    super(
      `Could not ${doing}. Fly answered ${sent} with ${reply.status}: ${text2 || "no message"} (request id ${id ?? "not given"}).`,
      remedyFor({ errorKind: kind, status: reply.status, text: text2, code, sent, volume })
    );
    this.status = reply.status;
    this.text = text2;
    this.errorKind = kind;
  }
};
function errorKindOf(error) {
  if (error instanceof FlyError) return error.errorKind;
  return error instanceof NetworkError ? "ambiguous" : void 0;
}
var tolerate = (...kinds) => (error) => {
  if (!kinds.some((errorKind) => errorKind === errorKindOf(error))) throw error;
  return void 0;
};

// node_modules/zod/v4/mini/schemas.js
var ZodMiniType = /* @__PURE__ */ $constructor("ZodMiniType", (inst, def) => {
  if (!inst._zod)
    throw new Error("Uninitialized schema in ZodMiniType.");
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
}, {
  // `with` is an alias for `check`: the same function object, not a wrapper.
  get with() {
    return this.check;
  },
  set with(value) {
    own(this, "with", value);
  },
  parse(data, params) {
    return parse(this, data, params, { callee: this.parse });
  },
  parseAsync(data, params) {
    return parseAsync(this, data, params, { callee: this.parseAsync });
  },
  safeParse(data, params) {
    return safeParse(this, data, params);
  },
  safeParseAsync(data, params) {
    return safeParseAsync(this, data, params);
  },
  check(...checks) {
    const def = this.def;
    return this.clone({
      ...def,
      checks: [
        ...def.checks ?? [],
        ...checks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }, { parent: true });
  },
  clone(_def, params) {
    return clone(this, _def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta2) {
    reg.add(this, meta2);
    return this;
  },
  apply(fn, ...args) {
    return args.length === 0 ? fn(this) : fn(this, ...args);
  }
});
var ZodMiniString = /* @__PURE__ */ $constructor("ZodMiniString", (inst, def) => {
  $ZodString.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function string(params) {
  return _string(ZodMiniString, params);
}
var ZodMiniNumber = /* @__PURE__ */ $constructor("ZodMiniNumber", (inst, def) => {
  $ZodNumber.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function number(params) {
  return _number(ZodMiniNumber, params);
}
var ZodMiniBoolean = /* @__PURE__ */ $constructor("ZodMiniBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function boolean(params) {
  return _boolean(ZodMiniBoolean, params);
}
var ZodMiniUnknown = /* @__PURE__ */ $constructor("ZodMiniUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _unknown(ZodMiniUnknown);
}
var ZodMiniArray = /* @__PURE__ */ $constructor("ZodMiniArray", (inst, def) => {
  $ZodArray.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function array(element, params) {
  return new ZodMiniArray({
    type: "array",
    element,
    ...normalizeParams(params)
  });
}
var ZodMiniObject = /* @__PURE__ */ $constructor("ZodMiniObject", (inst, def) => {
  $ZodObject.init(inst, def);
  ZodMiniType.init(inst, def);
  installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
// @__NO_SIDE_EFFECTS__
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ...normalizeParams(params)
  };
  return new ZodMiniObject(def);
}
var ZodMiniUnion = /* @__PURE__ */ $constructor("ZodMiniUnion", (inst, def) => {
  $ZodUnion.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function union(options, params) {
  return new ZodMiniUnion({
    type: "union",
    options,
    ...normalizeParams(params)
  });
}
var ZodMiniTuple = /* @__PURE__ */ $constructor("ZodMiniTuple", (inst, def) => {
  $ZodTuple.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function tuple(items, _paramsOrRest, _params) {
  const hasRest = _paramsOrRest instanceof $ZodType;
  const params = hasRest ? _params : _paramsOrRest;
  const rest = hasRest ? _paramsOrRest : null;
  return new ZodMiniTuple({
    type: "tuple",
    items,
    rest,
    ...normalizeParams(params)
  });
}
var ZodMiniRecord = /* @__PURE__ */ $constructor("ZodMiniRecord", (inst, def) => {
  $ZodRecord.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodMiniRecord({
      type: "record",
      keyType: /* @__PURE__ */ string(),
      valueType: keyType,
      ...normalizeParams(valueType)
    });
  }
  return new ZodMiniRecord({
    type: "record",
    keyType,
    valueType,
    ...normalizeParams(params)
  });
}
var ZodMiniTransform = /* @__PURE__ */ $constructor("ZodMiniTransform", (inst, def) => {
  $ZodTransform.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function transform(fn) {
  return new ZodMiniTransform({
    type: "transform",
    transform: fn
  });
}
var ZodMiniOptional = /* @__PURE__ */ $constructor("ZodMiniOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
  return new ZodMiniOptional({
    type: "optional",
    innerType
  });
}
var ZodMiniNullable = /* @__PURE__ */ $constructor("ZodMiniNullable", (inst, def) => {
  $ZodNullable.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function nullable(innerType) {
  return new ZodMiniNullable({
    type: "nullable",
    innerType
  });
}
// @__NO_SIDE_EFFECTS__
function nullish(innerType) {
  return /* @__PURE__ */ optional(/* @__PURE__ */ nullable(innerType));
}
var ZodMiniDefault = /* @__PURE__ */ $constructor("ZodMiniDefault", (inst, def) => {
  $ZodDefault.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _default(innerType, defaultValue) {
  return new ZodMiniDefault({
    type: "default",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
    }
  });
}
var ZodMiniPipe = /* @__PURE__ */ $constructor("ZodMiniPipe", (inst, def) => {
  $ZodPipe.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function pipe(in_, out) {
  return new ZodMiniPipe({
    type: "pipe",
    in: in_,
    out
  });
}
var ZodMiniCustom = /* @__PURE__ */ $constructor("ZodMiniCustom", (inst, def) => {
  $ZodCustom.init(inst, def);
  ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function refine(fn, _params = {}) {
  return _refine(ZodMiniCustom, fn, _params);
}

// src/targets/fly/api/schema.ts
var text = string();
var filled = string().check(_minLength(1));
var optionalText = optional(text);
var optionalNumber = optional(number());
var optionalFlag = optional(boolean());
var unread = pipe(
  unknown(),
  transform(() => void 0)
);
var converted = (schema, convert) => pipe(schema, transform(convert));
var goList = (item) => converted(nullable(array(item)), (items) => items ?? []);
function withoutNulls(value, fields) {
  if (!Object.values(value).includes(null)) return value;
  return filterKeys(value, (key) => value[key] !== null || !Object.hasOwn(fields, key));
}
var struct = (fields) => pipe(
  transform((value) => isPlainObject(value) ? withoutNulls(value, fields) : value),
  object(fields)
);
function schemaOf(type) {
  return transform((input, { issues }) => {
    const path = [];
    const inside = (key, value, inner) => {
      path.push(key);
      const result = read(value, inner);
      path.pop();
      return result;
    };
    const refuse = (expected) => {
      issues.push({ code: "invalid_type", expected, input, path: [...path] });
    };
    const read = (value, wanted = "any") => {
      if (wanted === "any") return value;
      if (wanted === "scalar") return typeof value === "object" ? refuse("string, number or boolean") : value;
      if (wanted === "number") return Number.isFinite(value) ? value : refuse(wanted);
      if (typeof wanted === "string") return typeof value === wanted ? value : refuse(wanted);
      if ("list" in wanted)
        return Array.isArray(value) ? value.map((item, index) => inside(index, item, wanted.list)) : refuse("array");
      if (!isPlainObject(value)) return refuse("object");
      if ("map" in wanted) return mapValues(value, (item, key) => inside(key, item, wanted.map));
      const { table } = wanted;
      return mapValues(
        withoutNulls(value, table),
        (item, key) => Object.hasOwn(table, key) ? inside(key, item, table[key]) : item
      );
    };
    return read(input, type);
  });
}
function flawIn({ issues: [issue] }) {
  const where = issue?.path.length ? `its field ${toDotPath(issue.path)}` : "its body";
  if (issue?.code !== "invalid_type") return `${where} is missing or not valid`;
  return `${where} should be of type ${issue.expected === "record" ? "object" : issue.expected}`;
}

// src/targets/fly/api/client.ts
import { setMaxListeners } from "node:events";

// src/targets/fly/api/accept.ts
function validate2(run, attempt, reply, schema, data) {
  const result = schema.safeParse(data);
  if (result.success && data !== void 0) return result.data;
  const flaw = result.error && data !== void 0 ? flawIn(result.error) : "its body is not JSON";
  throw new FlyError(run, attempt, { ...reply, body: `a reply that flyplan cannot read, as ${flaw}` }, "ambiguous");
}
function acceptRest(run, attempt, reply, schema) {
  if (reply.status < 200 || reply.status > 299) throw new FlyError(run, attempt, reply);
  const mayBeEmpty = schema === unread && reply.body.trim() === "";
  return validate2(run, attempt, reply, schema, mayBeEmpty ? null : parseJson(reply.body));
}

// src/targets/fly/api/client.ts
var PATIENCE = MINUTE;
var ONE_MACHINE = /^\/apps\/[^/]+\/machines\/[^/]+$/;
function baseUrl(run, variable, usual) {
  const url = run.env[variable] || usual;
  if (!/^https?:\/\//.test(url) || !URL.canParse(url))
    throw new UserError(`${variable} is not an http(s) URL.`, "Correct it.");
  return url.replace(/\/+$/, "");
}
var FlyClient = class {
  constructor(run) {
    this.run = run;
    const token = flyTokenOf(run.settings, run.env);
    if (!token) {
      throw new UserError(
        "There is no Fly token.",
        "Set FLY_API_TOKEN or the `fly-token` input; `fly tokens create deploy` makes one."
      );
    }
    this.token = token;
    this.origin = new URL(baseUrl(run, "FLY_FLAPS_BASE_URL", "https://api.machines.dev")).origin;
    this.limiter = new RateLimiter(run.clock);
    setMaxListeners(0, this.lateCancel.signal);
    run.signal.addEventListener("abort", () => setTimeout(() => this.lateCancel.abort(), 2 * SECOND).unref());
  }
  run;
  token;
  origin;
  limiter;
  affinity = /* @__PURE__ */ new Map();
  lateCancel = new AbortController();
  /** By machine: until when a 404 is taken to mean that Fly does not show it yet. */
  unseenUntil = /* @__PURE__ */ new Map();
  newUntil = /* @__PURE__ */ new Map();
  authorization = once(() => authorization(this.token));
  headers(api) {
    const trace = !["", "0", "false"].includes(this.run.env.FLY_FORCE_TRACE ?? "");
    return { authorization: this.authorization()[api], ...trace && { "fly-force-trace": "true" } };
  }
  /** A new app answers 404 or 401 for a while. */
  expectLag(app, ms = MINUTE) {
    this.newUntil.set(app, Math.max(this.newUntil.get(app) ?? 0, this.run.clock.now() + ms));
  }
  isNew(app) {
    return this.run.clock.now() < (this.newUntil.get(app) ?? 0);
  }
  async call(call, schema = unread) {
    const { clock } = this.run;
    const attempt = { doing: call.doing, sent: `${call.method} /v1${call.path}`, volume: call.volume };
    const signal = call.signal ?? this.run.signal;
    const backoff = new Backoff({ clock, signal }, { timeoutMs: call.patienceMs ?? PATIENCE });
    let after;
    for (; ; ) {
      let reply;
      try {
        reply = await this.send(call, signal, after);
        return acceptRest(this.run, attempt, reply, schema);
      } catch (error) {
        if (!this.mayRepeat(call, error) || !await backoff.pause(reply && retryAfterMs(reply, clock.now())))
          throw error;
        after = errorKindOf(error) === "ambiguous" ? reply : void 0;
      }
    }
  }
  async send(call, signal, after) {
    const { method, path, body, nonce, takesLease, timeoutMs = 30 * SECOND, app = appIn(path) } = call;
    const route = path.replace(/\?.*/, "");
    const limit = method === "GET" && ONE_MACHINE.test(route) ? { everyMs: 200, burst: 10 } : { everyMs: SECOND, burst: 3 };
    await this.limiter.take(`${method} ${route}`, limit, signal);
    if (signal.aborted) throw new Cancelled();
    const affinity = this.affinity.get(app);
    const reply = await this.run.transport({
      method,
      url: `${this.origin}/v1${path}`,
      headers: {
        ...this.headers("rest"),
        ...body !== void 0 && { "content-type": "application/json" },
        ...nonce && { "fly-machine-lease-nonce": nonce },
        ...affinity && { "fly-flaps-affinity": affinity }
      },
      body: body === void 0 ? void 0 : JSON.stringify(body),
      timeoutMs,
      signal: takesLease ? this.lateCancel.signal : signal,
      after
    });
    const next = reply.headers["fly-flaps-affinity"];
    if (next && app) this.affinity.set(app, next);
    return reply;
  }
  mayRepeat(call, error) {
    const errorKind = errorKindOf(error);
    if (errorKind === "throttled" || errorKind === "ambiguous" && !call.noRetry) return true;
    if (!(error instanceof FlyError) || !this.isNew(appIn(call.path))) return false;
    const isAboutTheApp = call.path.split("/").length <= 4 || /\bapp\b/i.test(error.text);
    return error.status === 401 || errorKind === "not-found" && isAboutTheApp;
  }
};
var appIn = (path) => /^\/apps\/([^/?]+)/.exec(path)?.[1] ?? "";
var flyClient = oncePerRun((run) => new FlyClient(run));

export {
  FlyError,
  errorKindOf,
  tolerate,
  string,
  number,
  boolean,
  unknown,
  array,
  object,
  union,
  tuple,
  record,
  optional,
  nullable,
  nullish,
  _default,
  refine,
  text,
  filled,
  optionalText,
  optionalNumber,
  optionalFlag,
  unread,
  converted,
  goList,
  struct,
  schemaOf,
  validate2 as validate,
  acceptRest,
  baseUrl,
  flyClient
};
