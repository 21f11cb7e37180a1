import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  checkedToken
} from "./chunk-MWZEGFP7.js";
import {
  RateLimiter
} from "./chunk-JFWMCPMH.js";
import {
  Backoff,
  pollUntil,
  writeOnce
} from "./chunk-OKL3LW2B.js";
import {
  Diagnostics
} from "./chunk-UUUNRU6X.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  coolifyCredentials
} from "./chunk-75WJ2ZOM.js";
import {
  once
} from "./chunk-K4HP7OWG.js";
import {
  NetworkError,
  retryAfterMs
} from "./chunk-5G5ERF5A.js";
import {
  parseYaml
} from "./chunk-Z5NBSXD7.js";
import {
  RECORD_VARIABLE,
  composeOf,
  defaultsIn,
  flawInValue,
  flawText
} from "./chunk-7NHZXWFY.js";
import {
  ZodBigInt,
  ZodBoolean,
  ZodDate,
  ZodNumber,
  ZodString,
  array,
  boolean,
  looseObject,
  number,
  object,
  record,
  string,
  unknown
} from "./chunk-XX2W4VNU.js";
import {
  _coercedBigint,
  _coercedBoolean,
  _coercedDate,
  _coercedNumber,
  _coercedString
} from "./chunk-IWNQ6GV2.js";
import {
  listOf,
  suggest
} from "./chunk-UQM4QJTU.js";
import {
  describeSource
} from "./chunk-LMGLTY4R.js";
import {
  canonical,
  isPlainObject,
  mapValues,
  parseJson,
  shortHash
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import {
  __export
} from "./chunk-5XWL5JNG.js";

// src/targets/coolify/api/errors.ts
var TOKEN_NEEDED = "Use an owner's or admin's token with the permissions read, read:sensitive, write and deploy, or with root.";
var CHECK_ADDRESS = "Check that COOLIFY_URL (`coolify-url`) is the address of Coolify's dashboard.";
var LONGEST_QUOTE = 400;
var CoolifyError = class extends UserError {
  errorKind;
  status;
  constructor({ redact }, doing, sent, { status, body }) {
    const parsed = parseJson(body);
    const data = isPlainObject(parsed) && status < 500 ? parsed : {};
    const message = typeof data.message === "string" ? data.message : "";
    const details = [...fieldErrors(data.errors), ...conflictsIn(data.conflicts)];
    const said = redact([data.conflicts ? "" : message, ...details].join(" ").trim()).slice(0, LONGEST_QUOTE);
    const [errorKind, remedy] = classify(status, message, data);
    const unexplained = status < 300 ? ", but not as Coolify answers it." : ".";
    const what = said ? `: ${said.replace(/\.?$/, ".")}` : unexplained;
    super(`Could not ${doing}: ${sent} was answered with ${status}${what}`, remedy);
    this.errorKind = errorKind;
    this.status = status;
  }
};
function errorKindOf(error) {
  if (error instanceof CoolifyError) return error.errorKind;
  return error instanceof NetworkError ? "ambiguous" : void 0;
}
function fieldErrors(errors) {
  if (typeof errors === "string") return [errors];
  if (Array.isArray(errors)) return errors.filter((each) => typeof each === "string");
  return Object.entries(isPlainObject(errors) ? errors : {}).map(
    ([key, each]) => `${key}: ${fieldErrors(each).join(" ")}`
  );
}
function conflictsIn(conflicts) {
  return (Array.isArray(conflicts) ? conflicts : []).filter(isPlainObject).map(({ domain, resource_name }) => `${String(domain)} is used by ${String(resource_name)}.`);
}
function classify(status, message, data) {
  if (status === 429) return ["throttled", "Run again later, or raise API_RATE_LIMIT in Coolify's own .env file."];
  if (status >= 500 || status === 408) return ["ambiguous", "Look at Coolify's own logs, then run again."];
  if (status === 401 || message === "Invalid token.")
    return ["refused", "Make a token under Keys & Tokens in Coolify, and set COOLIFY_TOKEN (`coolify-token`)."];
  if (status === 403 && /API is disabled/.test(message)) return ["refused", "Turn on API access in Coolify's settings."];
  if (status === 403 && /not allowed to access the API/.test(message))
    return ["refused", "Add this machine's address to the allowed IPs in Coolify's API settings."];
  if (status === 403 && message) return ["forbidden", TOKEN_NEEDED];
  if (status === 404 && /^[\w ]+ not found\.$/.test(message) && !("docs" in data))
    return ["gone", "Something deleted it meanwhile. Run again."];
  if (data.conflicts) return ["refused", "Take the domain from the other resource, or choose another."];
  if (data.errors || status === 422 || status === 400) return ["refused", "Correct the config."];
  if (status < 300) return ["ambiguous", `${CHECK_ADDRESS} Then run again.`];
  if (status < 400) return ["refused", `${CHECK_ADDRESS} flyplan follows no redirect, so give https if it has it.`];
  return ["refused", CHECK_ADDRESS];
}

// node_modules/zod/v4/classic/coerce.js
var coerce_exports = {};
__export(coerce_exports, {
  bigint: () => bigint,
  boolean: () => boolean2,
  date: () => date,
  number: () => number2,
  string: () => string2
});
function string2(params) {
  return _coercedString(ZodString, params);
}
function number2(params) {
  return _coercedNumber(ZodNumber, params);
}
function boolean2(params) {
  return _coercedBoolean(ZodBoolean, params);
}
function bigint(params) {
  return _coercedBigint(ZodBigInt, params);
}
function date(params) {
  return _coercedDate(ZodDate, params);
}

// src/targets/coolify/api/replies.ts
var named = object({ uuid: string(), name: string() });
var text = string().nullish();
var flag = coerce_exports.boolean().optional();
var anything = unknown().transform(() => void 0);
var saved = object({ uuid: string() });
var names = array(named);
var environments = array(named.extend({ id: number() }));
var servers = array(
  named.extend({ is_reachable: flag, settings: object({ is_build_server: flag }).nullish() })
);
var services = array(named.extend({ environment_id: number() }));
var parts = array(named.extend({ status: text, fqdn: text, url: text, exclude_from_status: flag }));
var service = named.extend({
  environment_id: number(),
  description: text,
  docker_compose_raw: text,
  connect_to_docker_network: flag,
  config_hash: text,
  status: text,
  destination: object({ uuid: string() }).nullish(),
  applications: parts,
  databases: parts
});
var variables = array(
  object({ uuid: string(), key: string(), value: text, comment: text, is_literal: flag })
);
var storages = object({
  file_storages: array(
    object({
      uuid: string(),
      resource_uuid: string(),
      mount_path: string(),
      content: text,
      is_directory: flag
    })
  )
});

// src/targets/coolify/api/client.ts
var PACE = { everyMs: 400, burst: 45 };
var LOOK_FOR = 30 * SECOND;
var MOST_SENDS = 3;
var CoolifyClient = class {
  constructor(run) {
    this.run = run;
    const { url, token } = coolifyCredentials(run.settings, run.env);
    if (!url) throw new UserError("There is no Coolify address.", "Set COOLIFY_URL or the `coolify-url` input.");
    if (!token) throw new UserError("There is no Coolify token.", "Set COOLIFY_TOKEN or the `coolify-token` input.");
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
      throw new UserError("The Coolify address is not an http(s) URL.", "Write it as https://coolify.example.com.");
    this.base = new URL(url);
    this.base.pathname = this.base.pathname.replace(/(\/api(\/v1)?)?\/*$/, "/api/v1");
    this.token = checkedToken(token, "Coolify");
    this.limiter = new RateLimiter(run.clock);
  }
  run;
  base;
  token;
  limiter;
  lists = /* @__PURE__ */ new Map();
  /** Refuses a release before 4.0.0, whose answers differ in ways that lose data. */
  version = once(async () => {
    const call = { doing: "read Coolify's version", method: "GET", path: "/version" };
    const [text2, major, minor, patch = "0", suffix] = await this.callUntilAccepted(call, true, (reply) => {
      const match = /\b(\d+)\.(\d+)(?:\.(\d+))?(-[\w.]+)?/.exec(
        /^"?v?([\w.-]{3,30})"?$/.exec(reply.body.trim())?.[1] ?? ""
      );
      return reply.status === 200 ? match ?? void 0 : void 0;
    });
    if (Number(major) < 4 || `${major}.${minor}.${patch}` === "4.0.0" && suffix)
      throw new UserError(`This is Coolify ${text2}, and flyplan needs 4.0.0 or later.`, "Upgrade Coolify.");
    const isAtLeast = (later, fix = 0) => Number(major) > 4 || Number(minor) > later || Number(minor) === later && Number(patch) >= fix;
    return { text: text2, canMove: isAtLeast(2), keepsPortsApart: isAtLeast(3, 15) };
  });
  get(what, path, shape) {
    return this.call({ doing: `read ${what}`, method: "GET", path }, shape);
  }
  /** As `get`, but read once for all units, until something is written or `forget` is called. */
  list(what, path, shape) {
    const list = this.lists.get(path) ?? this.get(what, path, shape);
    this.lists.set(path, list);
    return list;
  }
  forget() {
    this.lists.clear();
  }
  /** For a call that can safely be repeated. */
  async call(call, shape, mayRepeat = true) {
    const accepted = await this.callUntilAccepted(call, mayRepeat, ({ status, body }) => {
      const data = parseJson(body);
      const isRefused = status > 299 || data === void 0 || isPlainObject(data) && fieldErrors(data.errors).length > 0;
      const result = isRefused ? void 0 : shape.safeParse(data);
      return result?.success ? result : void 0;
    });
    return accepted.data;
  }
  /** For a write that must not happen twice. When its fate is unknown, `look` says whether it happened. */
  write(call, shape, look) {
    const lookAfresh = () => {
      this.forget();
      return look();
    };
    return writeOnce(this.run, {
      write: () => this.call(call, shape, false),
      inspect: async (error, attempt) => {
        if (errorKindOf(error) !== "ambiguous") return void 0;
        const found = await pollUntil(this.run, lookAfresh, { timeoutMs: LOOK_FOR, waitsFirst: true });
        if (found !== void 0) return { done: found };
        return attempt < MOST_SENDS ? { retry: { reason: "ambiguous", timeoutMs: Infinity } } : void 0;
      }
    });
  }
  /** What is gone already counts as deleted. */
  async delete(what, path) {
    await unlessGone(this.call({ doing: `delete ${what}`, method: "DELETE", path }, anything));
  }
  async callUntilAccepted(call, mayRepeat, accept) {
    const backoffs = {
      ambiguous: new Backoff(this.run, { timeoutMs: MINUTE }),
      throttled: new Backoff(this.run, { timeoutMs: 3 * MINUTE })
    };
    let after;
    for (; ; ) {
      let reply;
      try {
        reply = await this.send(call, after);
        const accepted = accept(reply);
        if (accepted !== void 0) return accepted;
        throw new CoolifyError(this.run, call.doing, `${call.method} ${call.path.replace(/\?.*/, "")}`, reply);
      } catch (error) {
        const errorKind = errorKindOf(error);
        const backoff = errorKind === "throttled" || errorKind === "ambiguous" && mayRepeat ? backoffs[errorKind] : void 0;
        if (!await backoff?.pause(reply && retryAfterMs(reply, this.run.clock.now()))) throw error;
        after = reply;
      } finally {
        if (call.method !== "GET") this.forget();
      }
    }
  }
  async send({ method, path, body }, after) {
    const { signal } = this.run;
    await this.limiter.take("coolify", PACE, signal);
    return this.run.transport({
      method,
      url: `${this.base.origin}${this.base.pathname}${path}`,
      headers: {
        authorization: `Bearer ${this.token}`,
        accept: "application/json",
        ...body && { "content-type": "application/json" }
      },
      body: body && JSON.stringify(body),
      timeoutMs: MINUTE,
      signal,
      after
    });
  }
};
function unlessGone(reply) {
  return reply.catch((error) => {
    if (errorKindOf(error) !== "gone") throw error;
    return void 0;
  });
}
var coolifyClient = oncePerRun((run) => new CoolifyClient(run));

// src/targets/coolify/api/look-ups.ts
var looksLikeUuid = (text2) => /^(?=.*\d)[a-z0-9]{24}$/.test(text2);
var answersTo = ({ name, uuid }, given) => given === name || given === uuid;
var listed = (rows) => listOf(rows.map(({ name, uuid }) => `${name} (${uuid})`));
function pick(rows, given, kind, remedy = "Give its UUID.") {
  const matches = rows.filter((row) => answersTo(row, given));
  if (matches.length > 1) throw new UserError(`More than one ${kind} is named ${given}: ${listed(matches)}.`, remedy);
  return matches[0];
}
function mustPick(rows, given, kind) {
  const row = pick(rows, given, kind);
  if (row) return row;
  const names2 = rows.map(({ name }) => name);
  const remedy = names2.length > 0 ? suggest(given, names2) : "Check that the token belongs to the right team.";
  throw new UserError(`Coolify has no ${kind} ${given}.`, remedy);
}
var serversOf = (client) => client.list("the servers", "/servers", servers);
var projectsOf = (client) => client.list("the projects", "/projects", names);
var servicesOf = (client) => client.list("the services", "/services", services);
var environmentsOf = (client, { name, uuid }) => client.list(`the environments of ${name}`, `/projects/${uuid}/environments`, environments);
var findServer = async (client, given) => mustPick(await serversOf(client), given, "server");
async function destinationsOf(client, { name, uuid }) {
  if (!(await client.version()).canMove) return void 0;
  return client.list(`the destinations of ${name}`, `/servers/${uuid}/destinations`, names);
}
async function findDestination(client, server, given) {
  const all = await destinationsOf(client, server);
  if (all && given !== void 0) return mustPick(all, given, `destination on ${server.name} named`);
  if (all && all.length > 1)
    throw new UserError(`${server.name} has the destinations ${listed(all)}.`, "Add `destination`.");
  if (given === void 0) return all?.[0];
  if (looksLikeUuid(given)) return { name: given, uuid: given };
  throw new UserError(
    "Coolify lists destinations only from 4.2.0 on.",
    `Give the UUID of ${given}, or upgrade Coolify.`
  );
}
async function findByPath(client, at) {
  const [projects, services2] = await Promise.all([projectsOf(client), servicesOf(client)]);
  const project = pick(projects, at.project, "project");
  const environment = project && pick(await environmentsOf(client, project), at.environment, "environment");
  const here = services2.filter(({ environment_id }) => environment_id === environment?.id);
  const kind = `service in ${at.project}/${at.environment}`;
  return { project, environment, service: pick(here, at.name, kind, "Rename or delete all but one in Coolify.") };
}
async function servicePathOf(client, { name, environment_id }) {
  for (const project of await projectsOf(client)) {
    const environment = (await environmentsOf(client, project)).find(({ id }) => id === environment_id);
    if (environment) return { name, project: project.name, environment: environment.name };
  }
  throw new UserError(`No project holds the service ${name}.`, "Something moved it meanwhile. Run again.");
}
async function serverHolding(client, service2, likely) {
  for (const server of /* @__PURE__ */ new Set([...likely ? [likely] : [], ...await serversOf(client)])) {
    const held = await client.list(`what ${server.name} holds`, `/servers/${server.uuid}/resources`, names);
    if (held.some(({ uuid }) => uuid === service2.uuid)) return server;
  }
  throw new UserError(`No server holds the service ${service2.name}.`, "Something deleted it meanwhile. Run again.");
}

// src/targets/coolify/plan/variables.ts
var GENERATED = /^SERVICE_(FQDN|URL|NAME|PASSWORD(WITHSYMBOLS)?|(LOWERCASE)?USER|(REAL)?BASE64|HEX|SUPABASE(ANON|SERVICE))_/;
function chosenVariables({ variables: variables2, compose }) {
  const defaults = compose && defaultsIn(compose);
  return [...variables2.values()].filter(({ key, value }) => {
    if (key === RECORD_VARIABLE || GENERATED.test(key)) return false;
    return value === void 0 || value !== null && value !== defaults?.get(key) && !/^\$\{?SERVICE_/.test(value);
  });
}
var isDeclared = ({ env, secrets }, key) => Object.hasOwn(env, key) || Object.hasOwn(secrets, key);
function followedDefaults(live, spec) {
  const old = live.compose && defaultsIn(live.compose);
  return [...defaultsIn(spec.compose)].filter(([key, value]) => {
    const held = live.variables.get(key)?.value;
    const isCopy = held !== void 0 && (held ?? "") === old?.get(key);
    return isCopy && (held ?? "") !== value && !isDeclared(spec, key) && !GENERATED.test(key);
  });
}
function secretValues({ secrets, compose }, run) {
  return mapValues(secrets, (source, key) => {
    const secret = run.resolve(source);
    if (!secret.known) return "";
    const value = secret.value.trim();
    if (value === "" && run.mode === "apply")
      throw new UserError(`${describeSource(source)} holds only white space, which Coolify trims.`, "Give it a value.");
    refuseFlawed(key, value, compose);
    return value;
  });
}
function refuseFlawed(key, value, compose) {
  const flaw = flawInValue(key, value, compose);
  if (flaw) throw new UserError(flawText(key, flaw), flaw.remedy);
}
var changingSecrets = ({ inputs = [] }, run) => inputs.filter(({ source, isShown }) => !isShown && run.resolve(source).changes).map(({ name }) => name);

// src/targets/coolify/record.ts
var RECORD_FORMAT = 2;
var BEING_CREATED = "Being created by flyplan";
var hashes = record(string(), string());
var recordShape = object({
  /** It is raised only by a save, since any change of the value has Coolify call the service out of date. */
  format: number(),
  /** Each section's hash as last saved, and as it is being saved now. */
  saved: hashes,
  saving: hashes.optional(),
  /** Coolify does not show this, so it is noted at creation. */
  destination: string().optional(),
  /** Coolify's `config_hash` when the save ended. The next start changes it. */
  configHash: string().nullish(),
  /** What is saved has not been seen running. */
  pending: boolean().optional(),
  /** An ad-hoc apply has saved something, and no deployed commit has been applied since. */
  uncommitted: boolean().optional(),
  started: string().optional(),
  verified: string().optional()
});
var sectionHash = (uuid, data) => shortHash([uuid, data], 12);
function recordIn(variables2) {
  const { value, comment } = variables2.find(({ key }) => key === RECORD_VARIABLE) ?? {};
  const stored = looseObject({ format: number() }).safeParse(parseJson(Buffer.from(value ?? "", "base64url").toString())).data;
  if (stored && stored.format > RECORD_FORMAT) {
    const message = `${RECORD_VARIABLE} on this service has format ${stored.format}, which is newer than this flyplan.`;
    throw new UserError(message, "Upgrade flyplan.");
  }
  const progress = looseObject({}).safeParse(parseJson(comment ?? "")).data;
  return stored && recordShape.safeParse({ ...progress ?? { pending: true }, ...stored }).data;
}
function recordVariable({ pending, uncommitted, started, verified, ...rest }) {
  return {
    key: RECORD_VARIABLE,
    // Encoded, because it becomes a line of the service's `.env`.
    value: Buffer.from(canonical(rest)).toString("base64url"),
    comment: canonical({ pending, uncommitted, started, verified })
  };
}

// src/targets/coolify/live.ts
var readService = (client, { name, uuid }) => client.get(`the service ${name}`, `/services/${uuid}`, service);
async function readLive(client, { name, uuid }) {
  const [service2, variables2, storages2] = await Promise.all([
    readService(client, { name, uuid }),
    client.get(`the variables of ${name}`, `/services/${uuid}/envs`, variables),
    client.get(`the files of ${name}`, `/services/${uuid}/storages`, storages)
  ]);
  const containers = new Map(partsOf(service2).map((part) => [part.uuid, part.name]));
  return {
    service: service2,
    compose: storedCompose(service2),
    variables: new Map(variables2.map((variable) => [variable.key, variable])),
    files: storages2.file_storages.map((file) => ({ ...file, container: containers.get(file.resource_uuid) ?? "" })),
    record: recordIn(variables2)
  };
}
var partsOf = ({ applications, databases }) => [...applications, ...databases];
var fileAt = ({ files }, mount) => files.find(({ container, mount_path }) => container === mount.container && mount_path === mount.target);
var domainsOf = ({ applications }) => Object.fromEntries(
  applications.map(({ name, fqdn, url: whole }) => [
    name,
    (whole ?? fqdn)?.split(",").map((url) => url.trim()) ?? []
  ])
);
var withoutPort = (url) => url.replace(/^(\w+:\/\/[^/]+?):\d+(?=\/|$)/, "$1");
function storedCompose({ name, docker_compose_raw: text2 }) {
  if (text2 === void 0) return void 0;
  const root = parseYaml(text2 ?? "", "yaml", new Diagnostics(name));
  if (root) return composeOf(root);
  throw new UserError(`The compose file that Coolify holds for ${name} is not YAML.`, "Correct it in Coolify.");
}

export {
  TOKEN_NEEDED,
  CoolifyError,
  errorKindOf,
  anything,
  saved,
  unlessGone,
  coolifyClient,
  looksLikeUuid,
  answersTo,
  projectsOf,
  servicesOf,
  findServer,
  destinationsOf,
  findDestination,
  findByPath,
  servicePathOf,
  serverHolding,
  RECORD_FORMAT,
  BEING_CREATED,
  sectionHash,
  recordVariable,
  readService,
  readLive,
  partsOf,
  fileAt,
  domainsOf,
  withoutPort,
  chosenVariables,
  isDeclared,
  followedDefaults,
  secretValues,
  refuseFlawed,
  changingSecrets
};
