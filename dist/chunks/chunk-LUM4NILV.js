import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  F
} from "./chunk-LGGF7IHQ.js";
import {
  GraphQLError,
  buildSchema,
  graphql
} from "./chunk-KA6YC554.js";
import {
  once
} from "./chunk-W6JR5A7T.js";
import {
  require_dist
} from "./chunk-CHQMRRTL.js";
import {
  isPlainObject,
  mapValues,
  parseJson,
  shortHash
} from "./chunk-PA6TSYUP.js";
import {
  systemClock
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled,
  UserError,
  messageOf
} from "./chunk-JZP2LIXN.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/sandbox/http.ts
var Refusal = class extends Error {
  constructor(reply) {
    super(`refused with ${reply.status}`);
    this.reply = reply;
  }
  reply;
};
var Reset = class extends Error {
};
var ok = (body, status = 200) => ({ status, body });
function findRoute(routes, method, path3) {
  const segments = path3.split("/");
  for (const [verb, pattern, handle] of routes) {
    if (verb !== method) continue;
    const parts = pattern.split("/");
    const params = {};
    const matches = parts.every((part, index) => {
      const segment = segments[index];
      if (!segment) return part === segment;
      if (part === "*") params.rest = decodeURIComponent(segments.slice(index).join("/"));
      else if (part.startsWith(":")) params[part.slice(1)] = decodeURIComponent(segment);
      else return part === segment;
      return true;
    });
    if (matches && (parts.length === segments.length || "rest" in params)) return { pattern, handle, params };
  }
  return void 0;
}
function encodeBody({ body }) {
  if (body instanceof Uint8Array) return { bytes: Buffer.from(body), type: "application/octet-stream" };
  if (typeof body === "string" || body === void 0)
    return { bytes: Buffer.from(body ?? ""), type: "text/plain; charset=utf-8" };
  return { bytes: Buffer.from(JSON.stringify(body)), type: "application/json; charset=utf-8" };
}

// src/sandbox/coolify/domains.ts
var portless = (url) => url.replace(/(?<=\/\/[^/]+):\d+/, "");
var counterpart = (url) => url.includes("//www.") ? url.replace("//www.", "//") : url.replace("//", "//www.");
function setDomains(world, part, urls) {
  if (!world.isAtLeast(3, 15)) {
    part.fqdn = urls.join() || null;
    return;
  }
  const sent = new Map(urls.map((url) => [portless(url), /\/\/[^/]+:(\d+)/.exec(url)?.[1]]));
  const portOf = (url) => sent.has(url) ? sent.get(url) ?? part.ports?.[url] : void 0;
  const ports = [...sent.keys()].flatMap((url) => {
    const port = portOf(url) ?? portOf(counterpart(url));
    return port ? [[url, port]] : [];
  });
  Object.assign(part, { fqdn: [...sent.keys()].join() || null, ports: Object.fromEntries(ports) });
}
var wholeUrls = ({ fqdn, ports = {} }) => fqdn?.split(",").map((url) => ports[url] ? url.replace(/\/\/[^/]+/, `$&:${ports[url]}`) : url).join() ?? null;

// src/sandbox/coolify/symfony.ts
var import_yaml = __toESM(require_dist(), 1);

// src/sandbox/coolify/world.ts
import { createHash } from "node:crypto";
var refuse = (status, message, more = {}) => new Refusal({ status, body: { message, ...more } });
var invalid = (errors) => refuse(422, "Validation failed.", { errors });
var unknownRoute = () => refuse(404, "Not found.", { docs: "https://coolify.io/docs" });
var CoolifyWorld = class {
  constructor(timeline, bootMs) {
    this.timeline = timeline;
    this.bootMs = bootMs;
    this.queueMs = bootMs;
    this.addServer("localhost");
  }
  timeline;
  bootMs;
  version = "4.3.11";
  apiEnabled = true;
  /** How long a queued job waits for a worker. */
  queueMs;
  /** Rows keep their old status through a restart, until the next check. */
  staleStatus = false;
  servers = [];
  projects = [];
  services = [];
  tokens = /* @__PURE__ */ new Map();
  /** The server's own credential, which rides along in replies. */
  sentinelToken = "sentinel-7f3a9c41d2e8b6051f9a";
  count = 0;
  named(name) {
    const id = ++this.count;
    return { id, name, uuid: `c${createHash("sha256").update(`coolify ${id}`).digest("hex").slice(0, 23)}` };
  }
  token(abilities, { isMember = false } = {}) {
    const { id, uuid } = this.named("token");
    this.tokens.set(`${id}|${uuid}`, { abilities, isMember });
    return `${id}|${uuid}`;
  }
  addServer(name, destinations = ["coolify"]) {
    const server = {
      ...this.named(name),
      destinations: destinations.map((each) => this.named(each)),
      isBuildServer: false,
      isReachable: true,
      volumes: /* @__PURE__ */ new Set(),
      disk: /* @__PURE__ */ new Map(),
      prunes: 0
    };
    this.servers.push(server);
    return server;
  }
  addProject(name) {
    const project = { ...this.named(name), environments: [this.named("production")] };
    this.projects.push(project);
    return project;
  }
  isAtLeast(minor, patch = 0) {
    const [, ownMinor = 0, ownPatch = 0] = this.version.split(/\D+/).map(Number);
    return ownMinor > minor || ownMinor === minor && ownPatch >= patch;
  }
  /** Refuses as a release does that lacks the route. */
  since(minor) {
    if (!this.isAtLeast(minor)) throw unknownRoute();
  }
  service(uuid) {
    return byUuid(this.services, uuid, "Service");
  }
};
function byUuid(rows, uuid, kind) {
  const row = rows.find((each) => each.uuid === uuid);
  if (!row) throw refuse(404, `${kind} not found.`);
  return row;
}
function validate(body, rules, required = []) {
  const errors = {};
  for (const [key, value] of Object.entries(body)) {
    const rule = rules[key];
    const type = Array.isArray(value) ? "array" : typeof value;
    if (rule === void 0) errors[key] = ["This field is not allowed."];
    else if (value === null ? !rule.endsWith("?") : !rule.startsWith(type))
      errors[key] = [`The ${key.replaceAll("_", " ")} field must be a ${rule.replace("?", "")}.`];
  }
  for (const key of required) if (!body[key]) errors[key] = [`The ${key.replaceAll("_", " ")} field is required.`];
  if (Object.keys(errors).length > 0) throw invalid(errors);
}

// src/sandbox/coolify/symfony.ts
function parseLikeSymfony(text2) {
  const document = (0, import_yaml.parseDocument)(text2, { merge: true });
  if (document.errors.length + document.warnings.length > 0) throw refuse(500, "Server Error");
  (0, import_yaml.visit)(document, {
    Scalar(key, node) {
      const source = node.type === "PLAIN" && key !== "key" ? node.source ?? "" : "";
      if (/^\d{4}-\d\d-\d\d$/.test(source)) node.value = Date.parse(source) / 1e3;
      else if (/^0\d+$/.test(source)) node.value = source;
      else if (/^\d+(_\d+)+$/.test(source)) node.value = Number(source.replaceAll("_", ""));
    }
  });
  return asPhpArrays(document.toJS({ maxAliasCount: -1 }));
}
function asPhpArrays(value) {
  if (typeof value === "string") return value.replace(/\n$/, "");
  if (Array.isArray(value)) return value.length === 0 ? {} : value.map(asPhpArrays);
  if (!isPlainObject(value)) return value;
  const keys = Object.keys(value);
  const isList = keys.length > 0 && keys.every((key, index) => key === String(index));
  return isList ? Object.values(value).map(asPhpArrays) : mapValues(value, asPhpArrays);
}
var dumpLikeSymfony = (data2) => (0, import_yaml.stringify)(data2, {
  aliasDuplicateObjects: false,
  blockQuote: false,
  compat: "yaml-1.1",
  doubleQuotedAsJSON: true,
  lineWidth: 0,
  singleQuote: null
});

// src/sandbox/coolify/variables.ts
function setVariable(world, { variables }, item) {
  const known = variables.find(({ key }) => key === item.key);
  if (known) return Object.assign(known, item);
  const flags = { is_literal: false, is_multiline: false, is_shown_once: false };
  const made = { uuid: world.named("variable").uuid, key: "", value: null, comment: null, ...flags, ...item };
  variables.push(made);
  return made;
}
function realValue({ value, is_literal, is_multiline }) {
  if (value && /^[[{]/.test(value) && parseJson(value) !== void 0) return value;
  return is_literal || is_multiline ? `'${value ?? ""}'` : (value ?? "").replace(/[\\"']/g, "\\$&");
}
function view(variable, sensitive) {
  const { value, ...rest } = variable;
  return sensitive && !variable.is_shown_once ? { ...rest, value, real_value: realValue(variable) } : rest;
}
function accept(item) {
  if (!isPlainObject(item) || typeof item.key !== "string" || !/^[A-Za-z_][\w.]*$/.test(item.key))
    throw invalid({ key: ["The key field format is invalid."] });
  if (typeof (item.value ?? "") !== "string") throw invalid({ value: ["The value field must be a string."] });
  if (typeof item.comment === "string" && item.comment.length > 256)
    throw invalid({ comment: ["The comment field must not be greater than 256 characters."] });
  return item;
}
var VARIABLE_ROUTES = [
  [
    "GET",
    "/services/:uuid/envs",
    ({ world, params, sensitive }) => ok(world.service(params.uuid).variables.map((each) => view(each, sensitive)))
  ],
  [
    "PATCH",
    "/services/:uuid/envs/bulk",
    ({ world, params, body: { data: data2 }, sensitive }) => {
      const service = world.service(params.uuid);
      if (!Array.isArray(data2) || data2.length === 0) throw refuse(400, "Bulk data is required.");
      const written = data2.map((item) => view(setVariable(world, service, accept(item)), sensitive));
      return ok(written, 201);
    }
  ],
  [
    "DELETE",
    "/services/:uuid/envs/:variable",
    ({ world, params }) => {
      const { variables } = world.service(params.uuid);
      variables.splice(variables.indexOf(byUuid(variables, params.variable, "Environment variable")), 1);
      return ok({ message: "Environment variable deleted." });
    }
  ]
];

// src/sandbox/coolify/parser.ts
var DATABASE = /^(postgres|mysql|mariadb|mongo|redis|memcached|couchdb|neo4j|influxdb)(:|$)/;
var GENERATED = /^SERVICE_(PASSWORD(WITHSYMBOLS)?|(LOWERCASE)?USER|(REAL)?BASE64|HEX)(_\d+)?_[^_]+$/;
var SHELL = /[`;|&<>\n]|\$\(/;
var listIn = (value) => Array.isArray(value) ? value : [];
var textOf = (value) => (typeof value === "string" ? value : JSON.stringify(value ?? void 0)) ?? "";
function definitionsIn(compose) {
  const services = isPlainObject(compose) ? compose.services : void 0;
  if (!isPlainObject(services))
    throw invalid({ docker_compose_raw: 'Docker Compose file must contain a "services" section' });
  return Object.entries(services).map(([name, definition]) => [name, isPlainObject(definition) ? definition : {}]);
}
function mountsIn({ volumes }) {
  return listIn(volumes).map((volume) => {
    if (isPlainObject(volume)) {
      const content = typeof volume.content === "string" ? volume.content : null;
      const source2 = textOf(volume.source);
      const target2 = textOf(volume.target);
      return { source: source2, target: target2, content, isBind: volume.type === "bind", isReadOnly: volume.read_only === true };
    }
    const [source = "", target = source, mode] = textOf(volume).split(/:(?![^{]*\})/);
    return { source, target, content: null, isBind: /^[.~/]/.test(source), isReadOnly: mode === "ro" };
  });
}
function acceptCompose(encoded) {
  const bytes = Buffer.from(encoded, "base64");
  if (bytes.toString("base64") !== encoded || !Buffer.from(bytes.toString()).equals(bytes))
    throw invalid({ docker_compose_raw: "The docker_compose_raw should be base64 encoded." });
  const compose = parseLikeSymfony(bytes.toString());
  for (const [name, definition] of definitionsIn(compose)) {
    if (mountsIn(definition).some(({ target }) => target.includes("${")))
      throw invalid({ docker_compose_raw: "Invalid Docker volume definition: contains a forbidden character." });
    if ([name, ...mountsIn(definition).flatMap(({ source, target }) => [source, target])].some((t) => SHELL.test(t)))
      throw invalid({ docker_compose_raw: "Invalid Docker volume definition: contains a forbidden character." });
  }
  return dumpLikeSymfony(compose);
}
function parseService(world, service) {
  const compose = parseLikeSymfony(service.raw);
  for (const [name, definition] of definitionsIn(compose)) {
    const part = partFor(world, service, name, textOf(definition.image));
    part.excluded ||= definition.restart === "no" || definition.exclude_from_hc === true;
    parseEnvironment(world, service, part, definition.environment);
    parseMounts(world, service, part, definition);
    for (const volume of listIn(definition.volumes).filter(isPlainObject))
      for (const key of ["content", "isDirectory", "is_directory"]) delete volume[key];
  }
  service.raw = dumpLikeSymfony(compose);
}
function partFor(world, { parts }, name, image) {
  const known = parts.find((part2) => part2.name === name);
  if (known) return Object.assign(known, { image });
  const blank = { fqdn: null, status: "exited", excluded: false, files: [], volumes: /* @__PURE__ */ new Set() };
  const part = { ...world.named(name), ...blank, image, isDatabase: DATABASE.test(image) };
  parts.push(part);
  return part;
}
var pairsIn = (environment) => isPlainObject(environment) ? Object.entries(environment).map(([key, value]) => [key, value === null ? void 0 : textOf(value)]) : listIn(environment).map((entry) => textOf(entry).split(/=(.*)/s));
function parseEnvironment(world, service, part, environment) {
  const offer = (key, value) => {
    if (!service.variables.some((each) => each.key === key)) setVariable(world, service, { key, value });
  };
  for (const [key = "", value = ""] of pairsIn(environment)) {
    const [, id, port] = /^SERVICE_(?:FQDN|URL)_(.+?)(?:_(\d+))?$/.exec(key) ?? [];
    if (id) {
      const generated = `http://${id.toLowerCase()}-${service.uuid}.127.0.0.1.sslip.io`;
      if (!part.isDatabase && part.fqdn === null) setDomains(world, part, [port ? `${generated}:${port}` : generated]);
      const url = (part.fqdn?.split(",")[0] ?? generated).replace(/:\d+$/, "");
      setVariable(world, service, { key: `SERVICE_URL_${id}`, value: url });
      setVariable(world, service, { key: `SERVICE_FQDN_${id}`, value: url.replace(/^\w+:\/\//, "") });
    }
    for (const [name2] of value.matchAll(/(?<=\$\{?)SERVICE_\w+/g))
      offer(name2, GENERATED.test(name2) ? world.named(name2).uuid : null);
    if (!id && /^\$\{?SERVICE_/.test(value)) setVariable(world, service, { key, value });
    const [, name, fallback] = /^\$\{?(\w+)(?::?[-?]((?:[^{}]|\{[^{}]*\})*))?/.exec(value) ?? [];
    if (name) offer(name, fallback?.trim() || null);
  }
}
function parseMounts(world, service, part, definition) {
  const { disk } = service.server;
  for (const { source, target, content, isBind } of mountsIn(definition)) {
    if (!isBind) part.volumes.add(`${service.uuid}_${source.toLowerCase().replace(/[^a-z0-9]+/g, "-")}`);
    if (!isBind || source === "/var/run/docker.sock") continue;
    const path3 = source.replace(/^\./, `/data/coolify/services/${service.uuid}`);
    const stored = part.files.find((file2) => file2.mount_path === target);
    const { uuid } = world.named(target);
    const file = stored ?? { uuid, fs_path: path3, mount_path: target, content, is_directory: content === null };
    file.fs_path = path3;
    if (!stored) part.files.push(file);
    if (!disk.has(path3) || !stored && content !== null) disk.set(path3, file.content);
    file.is_directory = disk.get(path3) === null;
  }
}

// src/sandbox/coolify/generated-files.ts
function environmentOf({ variables }, definition) {
  const valueOf = (name) => variables.find(({ key }) => key === name)?.value ?? null;
  const pairs = pairsIn(definition.environment);
  const environment = new Map(
    pairs.map(([key = "", text2]) => [key, text2 === "" ? valueOf(key) ?? "" : text2 ?? null])
  );
  for (const [key, text2 = ""] of pairs) {
    const [, inner = ""] = /^\$\{((?:[^{}]|\{[^{}]*\})*)\}/.exec(text2) ?? [];
    if (inner === "" || inner === key || inner.startsWith("SERVICE_")) continue;
    for (const [name] of inner.matchAll(/(?<=^|\$\{)\w+/g)) environment.set(name, valueOf(name));
  }
  return Object.fromEntries(environment);
}
function containerEnv(service, definition) {
  const env = {};
  const expand = (text2) => text2.replace(
    /\$\$|\$([A-Za-z_]\w*)|\$\{(\w+)(?::?-([^}]*)|[^}]*)\}/g,
    (whole, bare, braced, fallback) => whole === "$$" ? "$" : env[bare ?? braced ?? ""] || (fallback ?? "")
  );
  for (const variable of service.variables) {
    const text2 = realValue(variable);
    const quoted = /^'(.*)'$/s.exec(text2)?.[1];
    if (quoted === void 0 ? text2.includes("\n") : /'|(?<!\\)(\\\\)*\\$/.test(quoted)) return void 0;
    env[variable.key] = quoted ?? expand(text2.replace(/ #.*/, ""));
  }
  const own = environmentOf(service, definition);
  const used = JSON.stringify({ ...definition, environment: own }).replaceAll("$$", "");
  if ([...used.matchAll(/\$\{(\w+):\?/g)].some(([, name = ""]) => !env[name])) return void 0;
  const set = Object.entries(own).flatMap(([key, text2]) => text2 === null ? [] : [[key, expand(text2)]]);
  return { ...env, ...Object.fromEntries(set) };
}

// src/sandbox/coolify/jobs.ts
function statusOf({ activity, parts }) {
  if (activity !== void 0) return "starting:unhealthy";
  const counted = parts.filter(({ excluded }) => !excluded).map(({ status }) => status);
  if (counted.length === 0) return "unknown:unknown:excluded";
  if (counted.every((status) => status === "exited")) return "exited";
  if (counted.some((status) => !status.startsWith("running"))) return "degraded:unhealthy";
  return ["running:unhealthy", "running:unknown"].find((status) => counted.includes(status)) ?? "running:healthy";
}
function checkLater(world, service) {
  const period = Math.max(1, world.bootMs * 12);
  world.timeline.after(period - world.timeline.now() % period, () => {
    const now = world.timeline.now();
    const seen = (part) => {
      const { status = "exited", checkedAt = 0 } = service.containers.get(part.name) ?? {};
      return status === "running:unhealthy" && now < checkedAt ? "running:healthy" : status;
    };
    const statuses = service.parts.map(seen).join();
    const isIgnored = world.isAtLeast(1, 1) && !world.isAtLeast(4) && service.reported?.statuses === statuses && now < service.reported.at + 5 * period;
    if (!isIgnored) {
      service.reported = { statuses, at: now };
      for (const part of service.parts) part.status = seen(part);
    }
    const isUnchecked = [...service.containers.values()].some(({ checkedAt = 0 }) => now < checkedAt);
    if (isIgnored || isUnchecked) checkLater(world, service);
  });
}
function stop(world, service) {
  service.activity = void 0;
  service.containers.clear();
  if (world.staleStatus) checkLater(world, service);
  else for (const part of service.parts) part.status = "exited";
}
function containerFor(world, service, part, definition) {
  const env = containerEnv(service, definition);
  if (!env) return void 0;
  const waits = definitionsIn(parseLikeSymfony(service.raw)).map(
    ([, { depends_on }]) => JSON.stringify(depends_on) ?? ""
  );
  const isJob = waits.some((text2) => text2.includes(`"${part.name}":{"condition":"service_completed_successfully"`));
  const health = part.image.includes("broken") ? "unhealthy" : "healthy";
  const plain = health === "healthy" ? "running:unknown" : "restarting:unknown";
  const running = definition.healthcheck ? `running:${health}` : plain;
  const mounted2 = part.files.filter((file) => mountsIn(definition).some(({ target }) => target === file.mount_path));
  return {
    status: definition.restart === "no" || isJob ? "exited" : running,
    // By default Docker tries three times, half a minute apart.
    checkedAt: running === "running:unhealthy" ? world.timeline.now() + 19 * world.bootMs : void 0,
    definition,
    env,
    files: Object.fromEntries(mounted2.map((file) => [file.mount_path, service.server.disk.get(file.fs_path) ?? null])),
    fqdn: wholeUrls(part)
  };
}
function queueStart(world, service, { stopFirst = false } = {}) {
  world.timeline.after(world.queueMs, () => {
    if (!service.server.isReachable || !world.services.includes(service)) return;
    parseService(world, service);
    if (stopFirst) stop(world, service);
    const { parts, variables, server } = service;
    service.configHash = shortHash([parts.map((part) => [part.image, part.fqdn]), variables.map((v) => v.value)], 32);
    const definitions = new Map(definitionsIn(parseLikeSymfony(service.raw)));
    const wanted = parts.filter(({ name }) => definitions.has(name));
    const containers = wanted.flatMap((part) => {
      const container = containerFor(world, service, part, definitions.get(part.name) ?? {});
      return container ? [[part.name, container]] : [];
    });
    const start2 = ++service.starts;
    if (!world.staleStatus) service.activity = start2;
    world.timeline.after(world.bootMs, () => {
      if (service.starts !== start2) return;
      service.activity = void 0;
      if (containers.length === wanted.length && !wanted.some(({ image }) => image.includes("missing"))) {
        service.containers = new Map(containers);
        for (const volume of wanted.flatMap(({ volumes }) => [...volumes])) server.volumes.add(volume);
      }
      checkLater(world, service);
    });
  });
}
function queueDelete(world, service, wants) {
  const { server, uuid } = service;
  world.timeline.after(world.queueMs + 2 * world.bootMs, () => {
    if (!world.services.includes(service)) return;
    world.services.splice(world.services.indexOf(service), 1);
    if (!server.isReachable) return;
    stop(world, service);
    const isOwn = (name) => name.includes(uuid);
    if (wants("delete_volumes")) for (const name of [...server.volumes].filter(isOwn)) server.volumes.delete(name);
    if (wants("delete_configurations"))
      for (const path3 of [...server.disk.keys()].filter(isOwn)) server.disk.delete(path3);
    if (wants("docker_cleanup")) server.prunes++;
  });
}

// src/sandbox/coolify/views.ts
function serverView({ uuid, name, isReachable, isBuildServer }, { world, sensitive }) {
  const state = { is_reachable: isReachable, is_usable: isReachable };
  const settings = {
    ...state,
    is_build_server: isBuildServer,
    ...sensitive && { sentinel_token: world.sentinelToken }
  };
  return { uuid, name, ip: "host.docker.internal", ...state, settings };
}
function partView(part, { world }) {
  const { uuid, name, image, status, excluded, isDatabase, fqdn } = part;
  const addresses = { fqdn, ...world.isAtLeast(3, 15) && { url: wholeUrls(part) } };
  return { uuid, name, image, status, exclude_from_status: excluded, ...!isDatabase && addresses };
}
function serviceView(service, call) {
  const resolved = service.variables.map(({ key, value }) => `# ${key}=${value}
`).join("");
  return {
    uuid: service.uuid,
    name: service.name,
    description: service.description,
    environment_id: service.environment.id,
    server_id: service.server.id,
    destination_id: service.destination.id,
    connect_to_docker_network: service.connected,
    config_hash: service.configHash,
    service_type: null,
    status: statusOf(service),
    server_status: service.server.isReachable,
    server: serverView(service.server, call),
    ...call.sensitive && { docker_compose_raw: service.raw, docker_compose: service.raw + resolved }
  };
}
var serviceDetails = (service, call) => ({
  ...serviceView(service, call),
  applications: service.parts.filter(({ isDatabase }) => !isDatabase).map((part) => partView(part, call)),
  databases: service.parts.filter(({ isDatabase }) => isDatabase).map((part) => partView(part, call))
});

// src/sandbox/coolify/places.ts
function nameIn(body, rules) {
  validate(body, { name: "string", ...rules }, ["name"]);
  const name = body.name;
  if (name.length < 3) throw invalid({ name: ["The name must be at least 3 characters."] });
  return name;
}
var PLACE_ROUTES = [
  ["GET", "/servers", (call) => ok(call.world.servers.map((server) => serverView(server, call)))],
  [
    "GET",
    "/servers/:uuid/resources",
    ({ world, params }) => {
      const server = byUuid(world.servers, params.uuid, "Server");
      const held = world.services.filter((service) => service.server === server);
      return ok(held.map((each) => ({ uuid: each.uuid, name: each.name, type: "service", status: statusOf(each) })));
    }
  ],
  [
    "GET",
    "/servers/:uuid/destinations",
    ({ world, params }) => {
      world.since(2);
      const { destinations } = byUuid(world.servers, params.uuid, "Server");
      const common = { type: "standalone", server_uuid: params.uuid };
      return ok(destinations.map(({ uuid, name }) => ({ uuid, name, network: name, ...common })));
    }
  ],
  ["GET", "/projects", ({ world }) => ok(world.projects.map(({ id, uuid, name }) => ({ id, uuid, name })))],
  [
    "POST",
    "/projects",
    ({ world, body }) => ok({ uuid: world.addProject(nameIn(body, { description: "string?" })).uuid }, 201)
  ],
  [
    "GET",
    "/projects/:uuid/environments",
    ({ world, params }) => ok(byUuid(world.projects, params.uuid, "Project").environments)
  ],
  [
    "POST",
    "/projects/:uuid/environments",
    ({ world, params, body }) => {
      const { environments } = byUuid(world.projects, params.uuid, "Project");
      const given = nameIn(body, {});
      const environment = world.named(given.toLowerCase().replaceAll("/", "-"));
      if (environments.some(({ name }) => name === given))
        throw refuse(409, "Environment with this name already exists.");
      if (environments.some(({ name }) => name === environment.name)) throw refuse(500, "Server Error");
      environments.push(environment);
      return ok({ uuid: environment.uuid }, 201);
    }
  ]
];

// src/sandbox/coolify/services.ts
var COMMON = {
  name: "string",
  description: "string?",
  docker_compose_raw: "string?",
  instant_deploy: "boolean",
  urls: "array?",
  force_domain_override: "boolean",
  is_container_label_escape_enabled: "boolean"
};
var PLACEMENT = {
  project_uuid: "string",
  server_uuid: "string",
  environment_name: "string?",
  environment_uuid: "string?",
  destination_uuid: "string"
};
var stripTags = (text2) => typeof text2 === "string" ? text2.replace(/<\S[^>]*>?/g, "") : "";
function saved(world, service, { instant_deploy }, status) {
  if (instant_deploy) queueStart(world, service);
  return ok({ uuid: service.uuid, domains: service.parts.flatMap(({ fqdn }) => fqdn ?? []) }, status);
}
function applyUrls(world, service, { urls, force_domain_override }) {
  const conflicts = [];
  for (const item of Array.isArray(urls) ? urls.filter(isPlainObject) : []) {
    validate(item, { name: "string", url: "string?" }, ["name"]);
    const part = service.parts.find(({ name, isDatabase }) => name === item.name && !isDatabase);
    if (!part) throw invalid([`Service container with '${item.name}' not found.`]);
    const given = typeof item.url === "string" ? item.url.split(",") : [];
    const wanted = given.map((url) => url.trim().replace(/^\w+:\/\/[^/]+/, (origin) => origin.toLowerCase()));
    if (wanted.some((url) => !/^https?:\/\//.test(url)))
      throw invalid(["Invalid URL: only http and https are supported."]);
    const clashes = world.services.flatMap(
      ({ name, parts }) => parts.filter((other) => other !== part).flatMap(
        ({ fqdn }) => wanted.filter((url) => fqdn?.split(",").includes(world.isAtLeast(3, 15) ? portless(url) : url))
      ).map((domain) => ({ domain, resource_name: name, resource_type: "service" }))
    );
    if (clashes.length > 0 && !force_domain_override) conflicts.push(...clashes);
    else setDomains(world, part, wanted);
  }
  if (conflicts.length > 0) {
    const warning = "Using the same domain for multiple resources can cause routing conflicts.";
    throw refuse(409, "Domain conflicts detected. Use force_domain_override=true to proceed.", { conflicts, warning });
  }
}
function create({ world, body }) {
  validate(body, { ...COMMON, ...PLACEMENT }, ["project_uuid", "server_uuid", "docker_compose_raw"]);
  if (!body.environment_name && !body.environment_uuid)
    throw refuse(422, "You need to provide at least one of environment_name or environment_uuid.");
  const { environments } = byUuid(world.projects, body.project_uuid, "Project");
  const environment = environments.find(({ name }) => name === body.environment_name) ?? byUuid(environments, body.environment_uuid, "Environment");
  const server = byUuid(world.servers, body.server_uuid, "Server");
  if (server.isBuildServer) throw invalid({ server_uuid: ["The specified server is configured as a build server."] });
  const { destinations } = server;
  const destination = destinations.find(({ uuid }) => destinations.length === 1 || uuid === body.destination_uuid);
  if (!destination) throw refuse(400, "Server has multiple destinations and you do not set destination_uuid.");
  const service = {
    ...world.named(stripTags(body.name) || "service"),
    description: stripTags(body.description),
    server,
    destination,
    environment,
    raw: acceptCompose(body.docker_compose_raw),
    connected: false,
    configHash: null,
    parts: [],
    variables: [],
    containers: /* @__PURE__ */ new Map(),
    starts: 0
  };
  parseService(world, service);
  applyUrls(world, service, body);
  world.services.push(service);
  return saved(world, service, body, 201);
}
function update({ world, params, body }) {
  const service = world.service(params.uuid);
  validate(body, { ...COMMON, connect_to_docker_network: "boolean" });
  if (typeof body.docker_compose_raw === "string") service.raw = acceptCompose(body.docker_compose_raw);
  if ("name" in body) service.name = stripTags(body.name);
  if ("description" in body) service.description = stripTags(body.description);
  if ("connect_to_docker_network" in body) service.connected = body.connect_to_docker_network === true;
  parseService(world, service);
  applyUrls(world, service, body);
  return saved(world, service, body, 200);
}
function move({ world, params, body }) {
  world.since(2);
  const service = world.service(params.uuid);
  validate(body, { environment_uuid: "string" }, ["environment_uuid"]);
  const environments = world.projects.flatMap((project) => project.environments);
  const environment = byUuid(environments, body.environment_uuid, "Target environment");
  if (environment === service.environment) throw refuse(400, "Service is already in this environment.");
  service.environment = environment;
  return ok({ message: "Service moved successfully.", uuid: service.uuid });
}
var flagsOf = ({ request }) => (name) => !["0", "false"].includes(request.query.get(name) ?? "");
function queued(what, job) {
  return (call) => {
    job(call, call.world.service(call.params.uuid));
    return ok({ message: `Service ${what} request queued.` });
  };
}
var SERVICE_ROUTES = [
  ["GET", "/services", (call) => ok(call.world.services.map((service) => serviceView(service, call)))],
  ["POST", "/services", create],
  ["GET", "/services/:uuid", (call) => ok(serviceDetails(call.world.service(call.params.uuid), call))],
  ["PATCH", "/services/:uuid", update],
  ["POST", "/services/:uuid/move", move],
  ["DELETE", "/services/:uuid", queued("deletion", (call, service) => queueDelete(call.world, service, flagsOf(call)))],
  [
    "POST",
    "/services/:uuid/start",
    queued("starting", ({ world }, service) => {
      if (statusOf(service).includes("running")) throw refuse(400, "Service is already running.");
      queueStart(world, service);
    })
  ],
  [
    "POST",
    "/services/:uuid/restart",
    queued("restarting", ({ world }, service) => queueStart(world, service, { stopFirst: true }))
  ],
  [
    "POST",
    "/services/:uuid/stop",
    queued("stopping", (call, service) => {
      if (statusOf(service) === "exited") throw refuse(400, "Service is already stopped.");
      if (flagsOf(call)("docker_cleanup")) service.server.prunes++;
      call.world.timeline.after(call.world.queueMs, () => stop(call.world, service));
    })
  ]
];

// src/sandbox/coolify/storages.ts
function writable(service, uuid) {
  const part = service.parts.find(({ files }) => files.some((file2) => file2.uuid === uuid));
  const file = part?.files.find((each) => each.uuid === uuid);
  if (!part || !file) throw refuse(404, "Storage not found.");
  const definition = new Map(definitionsIn(parseLikeSymfony(service.raw))).get(part.name) ?? {};
  if (mountsIn(definition).some(({ target, isReadOnly }) => target === file.mount_path && isReadOnly))
    throw refuse(422, "This storage is read-only (managed by docker-compose or service definition).");
  return { part, file };
}
var STORAGE_ROUTES = [
  [
    "GET",
    "/services/:uuid/storages",
    ({ world, params, sensitive }) => {
      const { parts } = world.service(params.uuid);
      return ok({
        persistent_storages: parts.flatMap(
          ({ uuid, volumes }) => [...volumes].map((name) => ({ name, resource_uuid: uuid }))
        ),
        file_storages: parts.flatMap(
          ({ uuid, files }) => files.map(({ content, ...file }) => ({ ...file, ...sensitive && { content }, resource_uuid: uuid }))
        )
      });
    }
  ],
  [
    // It changes the row alone: the file on the server keeps its old content.
    "PATCH",
    "/services/:uuid/storages",
    ({ world, params, body }) => {
      validate(body, { uuid: "string", type: "string", content: "string?" }, ["uuid", "type"]);
      const { file } = writable(world.service(params.uuid), body.uuid);
      if ("content" in body) file.content = body.content;
      return ok({ uuid: file.uuid });
    }
  ],
  [
    "DELETE",
    "/services/:uuid/storages/:storage",
    ({ world, params }) => {
      const service = world.service(params.uuid);
      const { part, file } = writable(service, params.storage);
      service.server.disk.delete(file.fs_path);
      part.files.splice(part.files.indexOf(file), 1);
      return ok({ message: "Storage deleted." });
    }
  ]
];

// src/sandbox/coolify/service.ts
var ROUTES = [
  ["GET", "/version", ({ world }) => ok(world.version)],
  ...PLACE_ROUTES,
  ...SERVICE_ROUTES,
  ...VARIABLE_ROUTES,
  ...STORAGE_ROUTES
];
var ACTION = /\/(start|stop|restart)$/;
var REQUESTS_A_MINUTE = 200;
var CoolifyService = class extends CoolifyWorld {
  usualToken = this.token(["read", "read:sensitive", "write", "deploy"]);
  rateLimit;
  window = { endsAt: 0, requests: 0 };
  constructor(timeline, options) {
    super(timeline, options.bootMs);
    this.rateLimit = options.rateLimit;
  }
  env(origin) {
    return { COOLIFY_URL: origin, COOLIFY_TOKEN: this.usualToken };
  }
  handle(request) {
    const path3 = /^\/api\/v1(\/(?!apps\/).*)/.exec(request.path)?.[1];
    return path3 === void 0 ? void 0 : this.answer(request, path3);
  }
  async answer(request, path3) {
    const { method, headers } = request;
    if (path3 === "/health") return ok("OK");
    const route = findRoute(ROUTES, method, path3);
    if (!route) throw unknownRoute();
    const token = this.tokens.get(headers.authorization?.replace(/^Bearer /, "") ?? "");
    if (!token && !headers.accept?.includes("json")) return { status: 302, headers: { location: "/login" } };
    if (!token) throw refuse(401, "Unauthenticated.");
    this.limit();
    if (!this.apiEnabled) throw refuse(403, "API is disabled.", { success: true });
    const can = (ability) => token.abilities.includes(ability) || token.abilities.includes("root");
    const deploys = method === "DELETE" && /^\/services\/\w+$/.test(path3) || /"instant_deploy":true/.test(request.body);
    if (deploys && this.isAtLeast(4) && !can("deploy")) throw refuse(403, "Missing required permissions: deploy");
    const forWriting = ACTION.test(path3) ? "deploy" : "write";
    const needed = method === "GET" ? "read" : forWriting;
    if (!can(needed)) throw refuse(403, `Missing required permissions: ${needed}`);
    if (token.isMember && (needed !== "read" || path3.endsWith("/envs")))
      throw refuse(403, "This action is unauthorized.");
    const body = needed === "write" && method !== "DELETE" ? bodyOf(request) : {};
    const sensitive = can("read:sensitive") && !token.isMember;
    return route.handle({ world: this, request, params: route.params, body, sensitive });
  }
  limit() {
    const now = this.timeline.now();
    if (now >= this.window.endsAt) this.window = { endsAt: now + 6e4, requests: 0 };
    if (!this.rateLimit || ++this.window.requests <= REQUESTS_A_MINUTE) return;
    const headers = { "retry-after": String(Math.ceil((this.window.endsAt - now) / 1e3)) };
    throw new Refusal({ status: 429, headers, body: { message: "Too Many Attempts." } });
  }
};
function bodyOf({ headers, body }) {
  const data2 = headers["content-type"]?.includes("application/json") ? parseJson(body) : void 0;
  if (!isPlainObject(data2) || Object.keys(data2).length === 0)
    throw refuse(400, "Invalid request.", { error: "Invalid JSON." });
  return mapValues(data2, trimmed);
}
function trimmed(value) {
  if (typeof value === "string") return value.trim() || null;
  if (Array.isArray(value)) return value.map(trimmed);
  return isPlainObject(value) ? mapValues(value, trimmed) : value;
}

// src/sandbox/fly/call.ts
var textIn = (body, key) => typeof body[key] === "string" ? body[key] : "";
var numberIn = (body, key) => typeof body[key] === "number" ? body[key] : void 0;

// src/sandbox/fly/lagging-list.ts
function holdList({ timeline, lagMs }, app, kind) {
  const now = timeline.now();
  app.staleLists = app.staleLists.filter(({ until }) => until > now);
  app.staleLists.push({ kind, until: now + lagMs, items: app[kind].map((item) => ({ ...item })) });
}
function laggingList({ timeline }, app, kind) {
  const stale = app.staleLists.find((list7) => list7.kind === kind && list7.until > timeline.now());
  return stale?.items ?? app[kind].map((item) => ({ ...item }));
}

// src/sandbox/fly/refusal.ts
var refuse2 = (status, error, code) => new Refusal({ status, body: { error, ...code && { status: code } } });

// src/sandbox/fly/world.ts
import { createHash as createHash3 } from "node:crypto";

// src/sandbox/fly/registry.ts
import { createHash as createHash2 } from "node:crypto";
var REFERENCE = /^(?:([^/]+[.:][^/]*|localhost)\/)?([a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@(sha256:[0-9a-f]{64}))?$/;
var HUB = ["docker.io", "index.docker.io", "registry-1.docker.io", "docker-hub-mirror.fly.io"];
var Registry = class {
  constructor(world) {
    this.world = world;
  }
  world;
  builds = [];
  pushes = /* @__PURE__ */ new Map();
  /** What each digest's content does, by a word in it such as `broken`. */
  contents = /* @__PURE__ */ new Map();
  /** Gives the tag new content. */
  push(ref, content = ref) {
    const { timeline, lagMs } = this.world;
    const name = nameOf(parse(ref));
    const count = (this.pushes.get(name)?.count ?? 0) + 1;
    this.pushes.set(name, {
      count,
      visibleAt: count === 1 && name.startsWith("registry.fly.io/") ? timeline.now() + lagMs : 0
    });
    this.contents.set(digestOf(name, count), content);
  }
  /** Fly promises no retention. `start` is the start of the references that go. */
  prune(start2) {
    for (const [name, pushed] of this.pushes) if (name.startsWith(start2)) pushed.visibleAt = Infinity;
  }
  resolve(ref) {
    const parsed = parse(ref);
    if (!parsed) return "invalid";
    const name = nameOf(parsed);
    const pushed = this.pushes.get(name);
    const needsPush = name.includes("missing") || /^registry\.fly\.io\/.*:flyplan-/.test(name);
    if (pushed ? pushed.visibleAt > this.world.timeline.now() : needsPush) return "missing";
    const digest = parsed.digest ?? digestOf(name, pushed?.count ?? 0);
    if (!this.contents.has(digest)) this.contents.set(digest, name);
    return { ...parsed, tag: parsed.tag ?? (parsed.digest ? void 0 : "latest"), digest, labels: {} };
  }
  says(digest, word) {
    return this.contents.get(digest)?.includes(word) ?? false;
  }
};
function parse(ref) {
  const [, host = "docker.io", path3, tag, digest] = REFERENCE.exec(ref) ?? [];
  if (path3 === void 0) return void 0;
  const onHub = HUB.includes(host);
  return {
    registry: onHub ? "docker-hub-mirror.fly.io" : host,
    repository: onHub && !path3.includes("/") ? `library/${path3}` : path3,
    tag,
    digest
  };
}
var nameOf = (ref) => `${ref?.registry}/${ref?.repository}:${ref?.tag ?? "latest"}`;
var digestOf = (name, count) => `sha256:${createHash2("sha256").update(`${name} ${count}`).digest("hex")}`;

// src/sandbox/fly/world.ts
var OPEN_REGIONS = "ams arn bom cdg dfw ewr fra gru iad jnb lax lhr nrt ord sin sjc syd yyz".split(" ");
var RETIRED_REGIONS = "atl bog bos den eze gdl gig hkg mad mia otp phx qro scl sea waw yul".split(" ");
var NEAREST_REGION = "iad";
var ULID_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
var World = class {
  constructor(timeline, bootMs, quirks, seed = 0) {
    this.timeline = timeline;
    this.bootMs = bootMs;
    this.quirks = quirks;
    this.seed = seed;
    this.lagMs = Math.min(quirks.promptLists ? 500 : 5e3, bootMs * 0.6);
    this.addApp("taken", "strangers");
  }
  timeline;
  bootMs;
  quirks;
  seed;
  orgs = ["personal", "acme"];
  apps = /* @__PURE__ */ new Map();
  registry = new Registry(this);
  moments = [];
  /** How far lists, and the visibility of a new app, run behind. */
  lagMs;
  /** Regions that the organization's list of machines cannot reach. */
  silentRegions = [];
  /** By a deleted app's name: until when it cannot be taken again. */
  heldNames = /* @__PURE__ */ new Map();
  /** How long a Postgres cluster takes to be ready. By default twenty boots. */
  clusterMs;
  /** Hears of peers as they come and go. */
  gateway;
  organizations = /* @__PURE__ */ new Map();
  tokens = /* @__PURE__ */ new Map();
  occasions = /* @__PURE__ */ new Map();
  counter = 0;
  /** Unique, in no order, and the same on every run. */
  id(length) {
    return createHash3("sha256").update(String(++this.counter)).digest("hex").slice(0, length);
  }
  /** Its first ten characters are the time. */
  ulid() {
    const digits = Math.floor(this.timeline.now()).toString(32).padStart(10, "0");
    return digits.replace(/./g, (digit) => ULID_DIGITS.charAt(parseInt(digit, 32))) + this.id(16).toUpperCase();
  }
  /** For what Fly does only now and then: true on one occasion in so many. The seed decides which. */
  sometimes(what, oneIn) {
    const count = (this.occasions.get(what) ?? this.seed) + 1;
    this.occasions.set(what, count);
    return count % oneIn === 0;
  }
  requestId() {
    return `${this.ulid()}-${NEAREST_REGION}`;
  }
  /** A credential as `fly tokens create` prints it. */
  token(scope) {
    const macaroon = `fm2_${this.id(40)}`;
    this.tokens.set(macaroon, scope);
    return `FlyV1 ${macaroon},fm2_${this.id(40)}`;
  }
  /** A macaroon counts only together with its discharge. */
  authenticate(header) {
    const [macaroon = "", discharge] = /^(?:Bearer FlyV1|Bearer|FlyV1) (\S+)$/.exec(header ?? "")?.[1]?.split(",") ?? [];
    return discharge ? this.tokens.get(macaroon) : void 0;
  }
  /** Each starts with one admin. */
  org(slug) {
    const org = this.organizations.get(slug) ?? {
      id: `org_${btoa(slug).replaceAll("=", "")}`,
      slug,
      rawSlug: slug === "personal" ? "owner-123" : slug,
      members: [{ id: "user_owner", email: "owner@example.com", role: "ADMIN" }],
      invitations: [],
      peers: [],
      clusters: [],
      addOns: [],
      agreed: []
    };
    this.organizations.set(slug, org);
    return org;
  }
  addApp(name, org = "personal") {
    const app = {
      name,
      org,
      network: "default",
      number: 1e3 + ++this.counter,
      visibleAt: 0,
      machines: /* @__PURE__ */ new Map(),
      volumes: [],
      snapshots: [],
      ips: [],
      certificates: [],
      secrets: /* @__PURE__ */ new Map(),
      secretsVersion: 0,
      staleSecrets: [],
      staleLists: [],
      releases: [],
      logs: []
    };
    this.apps.set(name, app);
    return app;
  }
  /** The app's machines that are not destroyed, as of now. */
  machinesOf(app) {
    this.timeline.catchUp();
    return [...this.apps.get(app)?.machines.values() ?? []].filter(({ state }) => state !== "destroyed");
  }
};
var maySee = (token, app) => token.orgs.includes(app.org) && (token.app ?? app.name) === app.name;

// src/sandbox/fly/addresses.ts
var TYPES = ["v4", "v6", "shared_v4", "private_v6", "egress_v4", "egress_v6", "egress_pair"];
function allocate({ world, app, body }) {
  const type = textIn(body, "type");
  const region = textIn(body, "region");
  if (!TYPES.includes(type)) throw refuse2(400, "invalid ip address type");
  const egress = type.startsWith("egress");
  const isGlobal = region === "" || region === "global";
  if (isGlobal ? egress : !OPEN_REGIONS.includes(region) || ["shared_v4", "private_v6"].includes(type)) {
    throw refuse2(400, `invalid region for an address of type ${type}`);
  }
  const shared = type === "shared_v4";
  if (shared && app.ips.some((each) => each.shared)) throw refuse2(409, "app already has a shared IPv4 address");
  holdList(world, app, "ips");
  const add = (family) => {
    const serial = world.id(4);
    const ip = family === "v4" ? `198.18.${parseInt(serial.slice(2), 16)}.${parseInt(serial.slice(0, 2), 16)}` : `${type === "private_v6" ? "fdaa:0:1:0:1" : "2001:db8"}::${parseInt(serial, 16).toString(16)}`;
    const network = type === "private_v6" ? { name: textIn(body, "network").replace(/^default$/, ""), org_slug: app.org } : null;
    const made = {
      ip,
      region: shared ? "" : region || "global",
      shared,
      egress,
      service_name: "",
      network,
      created_at: shared ? null : world.timeline.iso()
    };
    app.ips.push(made);
    return made;
  };
  if (type !== "egress_pair") return ok(add(type.slice(-2)));
  const v4 = add("v4");
  const v6 = add("v6");
  return ok({ ...v4, ip: null, ip_pair: { v4: v4.ip, v6: v6.ip } });
}
function release({ world, app, params }) {
  if (!app.ips.some(({ ip }) => ip === params.ip)) throw refuse2(404, "ip assignment not found");
  holdList(world, app, "ips");
  app.ips = app.ips.filter(({ ip }) => ip !== params.ip);
  return { status: 204 };
}
var ADDRESS_ROUTES = [
  ["GET", "/apps/:app/ip_assignments", ({ world, app }) => ok({ ips: laggingList(world, app, "ips") })],
  ["POST", "/apps/:app/ip_assignments", allocate],
  ["DELETE", "/apps/:app/ip_assignments/:ip", release]
];

// src/sandbox/fly/postgres.ts
var POSTGRES_REGIONS = "ams fra gru iad lax lhr nrt ord sin sjc syd yyz".split(" ");
var PRICES = { basic: 38, starter: 72, launch: 282, scale: 962, Performance: 1922 };
var EXTENSIONS = ["plpgsql", "citext", "pg_trgm", "pgcrypto", "postgis", "uuid-ossp", "vector"];
var SQL_NAME = /^[A-Za-z0-9]([\w-]{0,61}[A-Za-z0-9])?$/;
var data = (value, status = 200) => ok({ data: value }, status);
function orgOf({ world, token }, slug) {
  if (!slug) throw refuse2(400, "org_slug is required");
  const isHidden = token.readOnly && world.quirks.narrowReadOnly;
  if (!token.orgs.includes(slug) || isHidden) throw refuse2(404, "organization not found");
  return world.org(slug);
}
function clusterOf({ world, token, params }) {
  const found = token.orgs.flatMap((slug) => world.org(slug).clusters).find(({ id }) => id === params.id);
  if (!found || token.app) throw refuse2(404, "cluster not found");
  return found;
}
function readyCluster(call) {
  const cluster = clusterOf(call);
  const isBusy = cluster.status !== "ready" || call.world.sometimes("busy cluster", 7);
  if (isBusy)
    throw new Refusal({ status: 503, headers: { "retry-after": "1" }, body: { error: "cluster is not ready" } });
  return cluster;
}
function extensionsOf(call) {
  const cluster = readyCluster(call);
  const installed = cluster.databases.get(call.params.database ?? "");
  if (!installed) throw refuse2(404, "database not found");
  return { cluster, installed };
}
var summary = ({ id, name, status, region, plan, attachedApps }) => ({
  ...{ id, name, status, region, plan },
  attached_apps: attachedApps.map((app) => ({ name: app }))
});
function detail(cluster) {
  const at = (kind) => ({ host: `${kind}.${cluster.id}.flympg.net`, port: 5432 });
  return {
    ...summary(cluster),
    disk_size_gb: cluster.diskGb,
    pg_major_version: cluster.version,
    postgis_enabled: cluster.postgis,
    endpoints: cluster.status === "ready" ? { primary: { pooler: at("pgbouncer"), direct: at("direct") } } : null
  };
}
function list(call) {
  const { clusters } = orgOf(call, call.request.query.get("org_slug"));
  const now = call.world.timeline.now();
  const shown = clusters.filter(({ listedAt, status }) => listedAt <= now && status !== "deleted");
  return data(call.token.app ? [] : shown.map(summary));
}
function create2(call) {
  const { world, token, body } = call;
  const org = orgOf(call, textIn(body, "org_slug"));
  if (token.app) throw refuse2(404, "organization not found");
  const name = textIn(body, "name");
  const plan = Object.keys(PRICES).find((each) => each.toLowerCase() === textIn(body, "plan").toLowerCase());
  const version = body.pg_major_version ?? "16";
  const diskGb = numberIn(body, "disk_size_gb") ?? 10;
  if (!plan) throw refuse2(400, "invalid plan");
  if (version !== "16" && version !== "17") throw refuse2(400, "pg_major_version must be 16 or 17");
  if (diskGb < 10 || diskGb > 500) throw refuse2(422, "Validation failed: disk_size_gb must be from 10 to 500");
  if (!POSTGRES_REGIONS.includes(textIn(body, "region")))
    throw refuse2(422, "Validation failed: region is not available");
  if (world.quirks.refusesNamesakes && org.clusters.some((each) => each.name === name && each.status !== "deleted"))
    throw refuse2(422, "Validation failed: name has already been taken");
  const cluster = {
    ...{ id: world.id(16), name, plan, version, diskGb, status: "creating", region: textIn(body, "region") },
    postgis: body.postgis_enabled === true,
    password: `${world.id(12)}/@${world.id(12)}`,
    attachedApps: [],
    databases: /* @__PURE__ */ new Map([["fly-db", ["plpgsql"]]]),
    listedAt: world.timeline.now() + world.lagMs
  };
  org.clusters.push(cluster);
  const readyIn = world.clusterMs ?? 20 * world.bootMs;
  const advance = (from, to) => () => {
    if (cluster.status === from) cluster.status = to;
  };
  world.timeline.after(readyIn / 2, advance("creating", "initializing"));
  world.timeline.after(readyIn, advance("initializing", "ready"));
  return data(detail(cluster), 201);
}
function destroy(call) {
  const cluster = clusterOf(call);
  if (cluster.status === "deleting" || cluster.status === "deleted") throw refuse2(410, "cluster is already deleted");
  cluster.status = "deleting";
  call.world.timeline.after(4 * call.world.bootMs, () => cluster.status = "deleted");
  return { status: 202 };
}
function createDatabase(call) {
  const { databases } = readyCluster(call);
  const name = textIn(call.body, "name");
  if (!SQL_NAME.test(name) || /^(postgres|template[01])$/.test(name)) throw refuse2(400, "invalid database name");
  if (databases.has(name)) throw refuse2(409, "database already exists");
  databases.set(name, ["plpgsql"]);
  return data({ name }, 201);
}
function listExtensions(call) {
  const { installed } = extensionsOf(call);
  const version = { version: "1.0", schema: "public" };
  return data(
    EXTENSIONS.map((name) => ({
      name,
      system: name === "plpgsql",
      installed: installed.includes(name) ? version : null
    }))
  );
}
function install(call) {
  const { cluster, installed } = extensionsOf(call);
  const name = textIn(call.body, "name");
  if (!EXTENSIONS.includes(name)) throw refuse2(404, "extension not found");
  if (installed.includes(name)) throw refuse2(409, "extension is already installed");
  if (name === "postgis" && !cluster.postgis) throw refuse2(409, "PostGIS is not enabled");
  installed.push(name);
  return { status: 204 };
}
function credentials(call) {
  const { password } = readyCluster(call);
  if (call.params.user !== "fly-user") throw refuse2(404, "user not found");
  return data({ username: "fly-user", password });
}
function plans(call) {
  orgOf(call, call.request.query.get("org_slug"));
  return data(Object.entries(PRICES).map(([plan, monthly_price_usd]) => ({ plan, monthly_price_usd })));
}
var POSTGRES_ROUTES = [
  ["GET", "/postgres", list],
  ["GET", "/postgres/plans", plans],
  ["POST", "/postgres", create2],
  ["GET", "/postgres/:id", (call) => data(detail(clusterOf(call)))],
  ["DELETE", "/postgres/:id", destroy],
  [
    "GET",
    "/postgres/:id/databases",
    (call) => data([...readyCluster(call).databases.keys()].map((name) => ({ name })))
  ],
  ["POST", "/postgres/:id/databases", createDatabase],
  ["GET", "/postgres/:id/databases/:database/extensions", listExtensions],
  ["POST", "/postgres/:id/databases/:database/extensions", install],
  ["GET", "/postgres/:id/users/:user/credentials", credentials]
];

// src/sandbox/fly/apps.ts
var appNodeId = ({ number }) => `app_${number}`;
function view2(app) {
  const machines = [...app.machines.values()].filter(({ state }) => state !== "destroyed");
  const idle = app.hasRun ? "suspended" : "pending";
  return {
    id: appNodeId(app),
    name: app.name,
    internal_numeric_id: app.number,
    organization: { slug: app.org, name: app.org },
    network: app.network,
    status: machines.some(({ state }) => state === "started") ? "deployed" : idle,
    machine_count: machines.length,
    volume_count: app.volumes.length
  };
}
var affinity = (app) => ({ "fly-flaps-affinity": String(app.number) });
function create3({ world, token, body }) {
  const name = textIn(body, "name");
  const org = textIn(body, "org_slug");
  const key = textIn(body, "idempotency_key");
  if (token.app) throw refuse2(403, "unauthorized");
  if (!token.orgs.includes(org)) throw refuse2(404, "organization not found");
  if (!/^[a-z0-9-]{1,62}$/.test(name))
    throw refuse2(422, "Validation failed: Name under 63 chars using numbers, lowercase letters and dashes");
  const existing = world.apps.get(name);
  const now = world.timeline.now();
  if (existing ? !key || existing.idempotencyKey !== key : now < (world.heldNames.get(name) ?? 0))
    throw refuse2(422, "Validation failed: Name has already been taken", "name_taken");
  const app = existing ?? Object.assign(world.addApp(name, org), {
    idempotencyKey: key,
    network: textIn(body, "network") || "default",
    visibleAt: now + world.lagMs
  });
  return { status: 201, body: { id: name, created_at: Math.floor(now) }, headers: affinity(app) };
}
function list2({ world, token, request }) {
  const org = request.query.get("org_slug");
  if (!org) return ok("404 page not found\n", 404);
  if (!token.orgs.includes(org)) throw refuse2(404, "organization not found");
  const apps = [...world.apps.values()].filter((app) => app.org === org && maySee(token, app)).map(view2);
  return ok({ total_apps: apps.length, apps });
}
function listRegions({ quirks }) {
  const regions = [...OPEN_REGIONS, ...RETIRED_REGIONS].sort().map((code) => ({
    code,
    name: code.toUpperCase(),
    deprecated: RETIRED_REGIONS.includes(code),
    gateway_available: OPEN_REGIONS.includes(code),
    mpg_available: POSTGRES_REGIONS.includes(code),
    requires_paid_plan: false
  }));
  return ok({ [quirks.olderReplies ? "regions" : "Regions"]: regions, nearest: NEAREST_REGION });
}
var APP_ROUTES = [
  ["GET", "/apps", list2],
  ["POST", "/apps", create3],
  ["GET", "/apps/:app", ({ app }) => ({ status: 200, body: view2(app), headers: affinity(app) })],
  [
    "DELETE",
    "/apps/:app",
    ({ world, app }) => {
      world.apps.delete(app.name);
      world.heldNames.set(app.name, world.timeline.now() + 4 * world.bootMs);
      world.registry.prune(`registry.fly.io/${app.name}:`);
      return { status: 202 };
    }
  ],
  [
    "GET",
    "/tokens/current",
    ({ token }) => ok({
      tokens: token.orgs.map((org) => ({
        org_slug: org,
        organization: org,
        token_id: `token-${org}`,
        apps: token.app && [token.app]
      }))
    })
  ]
];

// src/sandbox/fly/certificates.ts
var statusOf2 = ({ configured }) => configured ? "Ready" : "Awaiting configuration";
function detail2(app, certificate) {
  const { hostname, configured } = certificate;
  const base = hostname.replace(/^\*\./, "");
  const addresses = app.ips.filter(({ egress, ip }) => !egress && !ip.startsWith("fdaa:")).map(({ ip }) => ip);
  return {
    hostname,
    configured,
    acme_requested: true,
    status: statusOf2(certificate),
    certificates: [{ source: "fly", status: configured ? "active" : "pending_validation" }],
    dns_requirements: {
      a: addresses.filter((ip) => !ip.includes(":")),
      aaaa: addresses.filter((ip) => ip.includes(":")),
      cname: `${app.number}.${app.name}.fly.dev`,
      acme_challenge: { name: `_acme-challenge.${base}`, target: `${base}.${app.number}.flydns.net` },
      ownership: { name: `_fly-ownership.${base}`, app_value: `app-${app.number}`, org_value: `org-${app.org}` }
    }
  };
}
function list3({ world, app, request: { query } }) {
  const all = laggingList(world, app, "certificates");
  const start2 = Number(atob(query.get("cursor") ?? ""));
  const end = start2 + Math.min(500, Number(query.get("limit") ?? 25));
  return ok({
    certificates: all.slice(start2, end).map((each) => ({ ...each, status: statusOf2(each) })),
    total_count: all.length,
    next_cursor: end < all.length ? btoa(`${end}`) : void 0
  });
}
function create4({ world, app, body }) {
  const hostname = textIn(body, "hostname").toLowerCase();
  if (!/^(\*\.)?([a-z0-9-]+\.)+[a-z0-9-]+$/.test(hostname)) throw refuse2(422, "Validation failed: Hostname is invalid");
  if (app.certificates.some((each) => each.hostname === hostname)) throw refuse2(422, "Hostname already exists on app");
  const certificate = { hostname, configured: false };
  holdList(world, app, "certificates");
  app.certificates.push(certificate);
  return ok(detail2(app, certificate), 201);
}
function find({ app, params, request }) {
  const certificate = app.certificates.find(({ hostname }) => hostname === params.hostname);
  if (!certificate || request.path.includes("*")) throw refuse2(404, "certificate not found");
  return certificate;
}
function destroy2(call) {
  holdList(call.world, call.app, "certificates");
  call.app.certificates.splice(call.app.certificates.indexOf(find(call)), 1);
  return { status: 204 };
}
var ALL = "/apps/:app/certificates";
var CERTIFICATE_ROUTES = [
  ["GET", ALL, list3],
  ["POST", `${ALL}/acme`, create4],
  ["GET", `${ALL}/:hostname`, (call) => ok(detail2(call.app, find(call)))],
  ["DELETE", `${ALL}/:hostname`, destroy2]
];

// src/sandbox/fly/graphql-part.ts
var graphqlError = (message, code) => new GraphQLError(message, { extensions: { code } });
var notFound = (type) => graphqlError(`Could not find ${type}`, "NOT_FOUND");
var notAuthorized = (type) => graphqlError(`Not authorized to access this ${type}`, "UNAUTHORIZED");
var LONGEST_PAGE = 25;
function connection(items, { first, after }, field = "nodes") {
  const start2 = Number(atob(after ?? ""));
  const end = start2 + Math.min(first ?? LONGEST_PAGE, LONGEST_PAGE);
  return { [field]: items.slice(start2, end), pageInfo: { hasNextPage: end < items.length, endCursor: btoa(`${end}`) } };
}

// src/sandbox/fly/add-ons.ts
var types = `
  extend type Queries {
    addOn(id: ID, name: String, provider: String): AddOn
    addOnPlans(type: AddOnType): AddOnPlanConnection!
    addOnProvider(name: String!): AddOnProvider!
  }
  extend type Mutations {
    createAddOn(input: CreateAddOnInput!): CreateAddOnPayload
    updateAddOn(input: UpdateAddOnInput!): UpdateAddOnPayload
    deleteAddOn(input: DeleteAddOnInput!): DeleteAddOnPayload
    createExtensionTosAgreement(input: CreateExtensionTosAgreementInput!): CreateExtensionTosAgreementPayload
  }
  extend type Organization {
    addOns(type: AddOnType, first: Int, after: String): AddOnConnection!
    agreedToProviderTos(providerName: String!): Boolean!
  }
  enum AddOnType { tigris upstash_redis }
  type AddOn {
    id: ID!, name: String, status: String, errorMessage: String, primaryRegion: String, readRegions: [String!]
    options: JSON, environment: JSON, publicUrl: String, addOnPlan: AddOnPlan, app: App
  }
  type AddOnConnection { nodes: [AddOn], pageInfo: PageInfo! }
  type AddOnPlan { id: ID!, displayName: String, pricePerMonth: Int }
  type AddOnPlanConnection { nodes: [AddOnPlan] }
  type AddOnProvider { tosUrl: String }
  input CreateAddOnInput {
    type: AddOnType!, organizationId: ID, name: String, appId: ID, planId: ID, primaryRegion: String
    readRegions: [String!], options: JSON
  }
  input UpdateAddOnInput { addOnId: ID, planId: ID, readRegions: [String!], options: JSON }
  input DeleteAddOnInput { addOnId: ID, name: String, provider: String }
  input CreateExtensionTosAgreementInput { addOnProviderName: String!, organizationId: ID }
  type CreateAddOnPayload { addOn: AddOn! }
  type UpdateAddOnPayload { addOn: AddOn! }
  type DeleteAddOnPayload { deletedAddOnName: String }
  type CreateExtensionTosAgreementPayload { clientMutationId: String }
`;
var PLANS = Object.entries({ "Pay-as-you-go": null, "Fixed 250MB": 10, "Fixed 1GB": 20, "Fixed 5GB": 100 }).map(
  ([displayName, pricePerMonth], index) => ({ id: `plan_${index}`, displayName, pricePerMonth })
);
var invalid2 = (what) => graphqlError(`Validation failed: ${what}`, "UNPROCESSABLE");
function requireAccess(token) {
  if (token.app || token.readOnly) throw notAuthorized("add_on");
}
var view3 = (addOn) => ({
  ...addOn,
  app: addOn.app && { name: addOn.app },
  addOnPlan: PLANS.find(({ id }) => id === addOn.planId),
  publicUrl: addOn.type === "tigris" ? null : `redis://default:${addOn.password}@fly-${addOn.name}.upstash.io:6379`
});
var addOnFields = ({ timeline }, org, token) => ({
  addOns({ type, ...page }) {
    requireAccess(token);
    const isListed = ({ listedAt, unlistedAt = Infinity }) => listedAt <= timeline.now() && timeline.now() < unlistedAt;
    return connection(org.addOns.filter((each) => each.type === (type ?? each.type) && isListed(each)).map(view3), page);
  },
  agreedToProviderTos: ({ providerName }) => org.agreed.includes(providerName)
});
var liveAddOns = ({ addOns }) => addOns.filter(({ unlistedAt }) => unlistedAt === void 0);
function create5(world, org, { organizationId: _, appId, ...input }) {
  const { type, name, options = {} } = input;
  const isBucket = type === "tigris";
  const app = [...world.apps.values()].find((each) => appNodeId(each) === appId);
  const isTaken = name === "taken" || liveAddOns(org).some((each) => each.type === type && each.name === name);
  if (!org.agreed.includes(type) && !world.quirks.ignoresTerms) throw invalid2("the provider's terms must be accepted");
  if (isTaken && isBucket) throw invalid2(`${name} is unavailable for creation`);
  if (isTaken && world.quirks.refusesNamesakes) throw invalid2("Name has already been taken");
  if (appId !== void 0 && !app) throw notFound("App");
  if (isBucket && !options.website) throw invalid2("website is required");
  if (!isBucket && !PLANS.some(({ id }) => id === input.planId)) throw notFound("AddOnPlan");
  if (!isBucket && !OPEN_REGIONS.includes(input.primaryRegion ?? "")) throw invalid2("Primary region is invalid");
  const addOn = {
    ...{ readRegions: [], ...input, options, app: app?.name },
    ...{ id: `addon_${world.id(12)}`, status: "provisioning", password: world.id(32) },
    listedAt: world.timeline.now() + world.lagMs
  };
  org.addOns.push(addOn);
  world.timeline.after(2 * world.bootMs, () => addOn.status = "ready");
  const keys = {
    AWS_ACCESS_KEY_ID: `tid_${world.id(24)}`,
    AWS_SECRET_ACCESS_KEY: `tsec_${addOn.password}`,
    AWS_ENDPOINT_URL_S3: "https://fly.storage.tigris.dev",
    AWS_REGION: "auto",
    BUCKET_NAME: name
  };
  return { ...view3(addOn), environment: isBucket ? keys : null };
}
var ADD_ONS = {
  types,
  resolvers(world, token) {
    const orgs = () => {
      requireAccess(token);
      return token.orgs.map((slug) => world.org(slug));
    };
    const orgWith = (id) => {
      const org = orgs().find((each) => each.id === id);
      if (!org) throw notFound("Organization");
      return org;
    };
    const find2 = (id) => {
      const addOn = orgs().flatMap(liveAddOns).find((each) => each.id === id);
      if (!addOn) throw notFound("AddOn");
      return addOn;
    };
    return {
      addOn: ({ id }) => view3(find2(id)),
      addOnPlans: ({ type }) => ({ nodes: type === "tigris" ? [] : PLANS }),
      addOnProvider: ({ name }) => ({
        tosUrl: `https://${name.replace("_", "-")}.example.com/terms`
      }),
      createAddOn: ({ input }) => ({ addOn: create5(world, orgWith(input.organizationId), input) }),
      updateAddOn({ input: { addOnId, ...change } }) {
        const addOn = find2(addOnId);
        if (addOn.type === "tigris" && !change.options?.website) throw invalid2("website is required");
        Object.assign(addOn, { readRegions: [] }, change, { options: { ...addOn.options, ...change.options } });
        return { addOn: view3(addOn) };
      },
      deleteAddOn({ input }) {
        const addOn = find2(input.addOnId);
        if (addOn.hasObjects) throw invalid2("the bucket is not empty");
        addOn.unlistedAt = world.timeline.now() + world.lagMs;
        return { deletedAddOnName: addOn.name };
      },
      createExtensionTosAgreement({ input }) {
        orgWith(input.organizationId).agreed.push(input.addOnProviderName);
        return {};
      }
    };
  }
};

// src/sandbox/fly/organizations.ts
var types2 = `
  extend type Queries {
    organization(id: ID, slug: String): Organization
    organizations(first: Int, after: String): OrganizationConnection!
    nearestRegion(wireguardGateway: Boolean): Region!
  }
  extend type Mutations {
    createOrganizationInvitation(input: CreateOrganizationInvitationInput!): CreateOrganizationInvitationPayload
    deleteOrganizationInvitation(input: DeleteOrganizationInvitationInput!): DeleteOrganizationInvitationPayload
    updateOrganizationMembership(input: UpdateOrganizationMembershipInput!): UpdateOrganizationMembershipPayload
    deleteOrganizationMembership(input: DeleteOrganizationMembershipInput!): DeleteOrganizationMembershipPayload
  }
  extend type App { organization: Organization! }
  type Region { code: String!, gatewayAvailable: Boolean! }
  type PageInfo { hasNextPage: Boolean!, endCursor: String }
  type Organization {
    id: ID!, slug: String!, rawSlug: String!, name: String!, type: OrganizationType!, viewerRole: String!
    members(first: Int, after: String): OrganizationMembershipsConnection!
    invitations(first: Int, after: String): OrganizationInvitationConnection!
    wireGuardPeers(first: Int, after: String): WireGuardPeerConnection!
  }
  enum OrganizationType { PERSONAL SHARED }
  enum OrganizationMemberRole { ADMIN MEMBER }
  type User { id: ID!, email: String!, name: String }
  type OrganizationConnection { nodes: [Organization], pageInfo: PageInfo! }
  type OrganizationMembershipsConnection { edges: [OrganizationMembershipsEdge], pageInfo: PageInfo! }
  type OrganizationMembershipsEdge { role: OrganizationMemberRole!, node: User }
  type OrganizationInvitationConnection { nodes: [OrganizationInvitation], pageInfo: PageInfo! }
  type OrganizationInvitation { id: ID!, email: String!, redeemed: Boolean! }
  input CreateOrganizationInvitationInput { organizationId: ID!, email: String! }
  input DeleteOrganizationInvitationInput { invitationId: ID! }
  input UpdateOrganizationMembershipInput { organizationId: ID!, userId: ID!, role: OrganizationMemberRole! }
  input DeleteOrganizationMembershipInput { organizationId: ID!, userId: ID! }
  type CreateOrganizationInvitationPayload { invitation: OrganizationInvitation! }
  type DeleteOrganizationInvitationPayload { organization: Organization! }
  type UpdateOrganizationMembershipPayload { organization: Organization!, user: User! }
  type DeleteOrganizationMembershipPayload { organization: Organization!, user: User! }
`;
function findOrg(world, token, matches) {
  const org = token.orgs.map((slug) => world.org(slug)).find(matches);
  if (!org) throw notFound("Organization");
  return org;
}
function viewOrg(world, org, token) {
  const people = (list7) => {
    if (token.app) throw notAuthorized("organization");
    return list7();
  };
  const edgeOf = ({ role, ...node }) => ({ role, node });
  return {
    id: org.id,
    slug: org.slug,
    rawSlug: org.rawSlug,
    name: org.rawSlug,
    type: org.slug === "personal" ? "PERSONAL" : "SHARED",
    viewerRole: token.app || token.readOnly ? "member" : "admin",
    members: (page) => people(() => connection(org.members.map(edgeOf), page, "edges")),
    invitations: (page) => people(() => connection(org.invitations, page)),
    ...addOnFields(world, org, token),
    wireGuardPeers: (page) => connection(org.peers, page)
  };
}
var ORGANIZATIONS = {
  types: types2,
  resolvers(world, token) {
    const administer = (matches) => {
      const org = findOrg(world, token, matches);
      if (token.app || token.readOnly) throw notAuthorized("organization");
      return org;
    };
    const membership = ({ input }) => {
      const org = administer(({ id }) => id === input.organizationId);
      const user = org.members.find(({ id }) => id === input.userId);
      if (!user) throw notFound("User");
      return { org, user, organization: viewOrg(world, org, token) };
    };
    return {
      nearestRegion: () => ({ code: NEAREST_REGION, gatewayAvailable: true }),
      organization: ({ id, slug }) => viewOrg(
        world,
        findOrg(world, token, (org) => org.id === id || org.slug === slug || org.rawSlug === slug),
        token
      ),
      organizations: (page) => connection(
        token.orgs.map((slug) => viewOrg(world, world.org(slug), token)),
        page
      ),
      // Inviting twice sends two invitations.
      createOrganizationInvitation({ input }) {
        const org = administer(({ id }) => id === input.organizationId);
        const email = input.email.toLowerCase();
        if (org.members.some((member) => member.email === email))
          throw graphqlError("Validation failed: Email is already a member", "UNPROCESSABLE");
        const invitation = { id: `invitation_${world.id(12)}`, email, redeemed: false };
        org.invitations.push(invitation);
        return { invitation };
      },
      deleteOrganizationInvitation({ input }) {
        const org = administer(({ invitations }) => invitations.some(({ id }) => id === input.invitationId));
        org.invitations = org.invitations.filter(({ id }) => id !== input.invitationId);
        return { organization: viewOrg(world, org, token) };
      },
      // Whether Fly protects the last admin is not on record, so nothing does here.
      updateOrganizationMembership(args) {
        const found = membership(args);
        found.user.role = args.input.role;
        return found;
      },
      deleteOrganizationMembership(args) {
        const found = membership(args);
        found.org.members = found.org.members.filter((member) => member !== found.user);
        return found;
      }
    };
  }
};

// src/sandbox/fly/peers.ts
import { createHash as createHash4 } from "node:crypto";
var types3 = `
  extend type Mutations {
    addWireGuardPeer(input: AddWireGuardPeerInput!): AddWireGuardPeerPayload
    removeWireGuardPeer(input: RemoveWireGuardPeerInput!): RemoveWireGuardPeerPayload
  }
  type WireGuardPeerConnection { nodes: [WireGuardPeer], pageInfo: PageInfo! }
  type WireGuardPeer { id: ID!, name: String!, region: String!, network: String, pubkey: String!, peerip: String! }
  input AddWireGuardPeerInput {
    organizationId: ID!, name: String!, pubkey: String!, region: String, network: String, ephemeral: Boolean
  }
  input RemoveWireGuardPeerInput { organizationId: ID!, name: String! }
  type AddWireGuardPeerPayload { peerip: String!, endpointip: String!, pubkey: String!, network: String }
  type RemoveWireGuardPeerPayload { organization: Organization! }
`;
var invalid3 = (what) => graphqlError(`Validation failed: ${what}`, "UNPROCESSABLE");
var PEERS = {
  types: types3,
  resolvers(world, token) {
    const writable3 = (organizationId) => {
      const org = findOrg(world, token, ({ id }) => id === organizationId);
      if (token.readOnly) throw notAuthorized("organization");
      return org;
    };
    return {
      async addWireGuardPeer({ input }) {
        const org = writable3(input.organizationId);
        const { name, pubkey } = input;
        const region = input.region ?? NEAREST_REGION;
        if (!/^[A-Za-z0-9-]+$/.test(name)) throw invalid3("Name must consist solely of letters, numbers, and the dash");
        if (org.peers.some((peer2) => peer2.name === name)) throw invalid3("Name has already been taken");
        if (!/^[A-Za-z0-9+/]{43}=$/.test(pubkey)) throw invalid3("Pubkey is invalid");
        if (!OPEN_REGIONS.includes(region)) throw invalid3("Region has no gateway");
        const peer = {
          id: `peer_${world.id(12)}`,
          name,
          region,
          pubkey,
          network: input.network ?? null,
          ephemeral: input.ephemeral ?? false,
          peerip: `fdaa:0:1:a7b:1${world.id(3)}:0:a:2`
        };
        org.peers.push(peer);
        const answer2 = {
          peerip: peer.peerip,
          endpointip: `${region}1.gateway.invalid`,
          pubkey: createHash4("sha256").update(region).digest("base64"),
          ...await world.gateway?.added(peer, org)
        };
        peer.peerip = answer2.peerip;
        return { ...answer2, network: peer.network };
      },
      async removeWireGuardPeer({ input }) {
        const org = writable3(input.organizationId);
        const peer = org.peers.find(({ name }) => name === input.name);
        if (!peer) throw notFound("WireGuardPeer");
        org.peers = org.peers.filter((each) => each !== peer);
        await world.gateway?.removed?.(peer, org);
        return { organization: viewOrg(world, org, token) };
      }
    };
  }
};

// src/sandbox/fly/image-access.ts
function resolveFor(world, token, app, ref) {
  const owner = world.apps.get(/^registry\.fly\.io\/([^:@]+)/.exec(ref)?.[1] ?? "");
  if (owner && owner.org !== world.apps.get(app.name)?.org) return "missing";
  if (owner && token && !maySee(token, owner) && !world.quirks.deployTokenSharesImages) return "missing";
  return world.registry.resolve(ref);
}

// src/sandbox/fly/releases.ts
var types4 = `
  scalar JSON
  scalar ISO8601DateTime
  extend type Queries { app(name: String): App }
  extend type Mutations {
    createRelease(input: CreateReleaseInput!): CreateReleasePayload
    updateRelease(input: UpdateReleaseInput!): UpdateReleasePayload
  }
  type App {
    id: ID!, name: String!, network: String
    image(ref: String!): Image
    releasesUnprocessed(first: Int): ReleaseUnprocessedConnection!
  }
  type Image { id: ID!, ref: String!, digest: String! }
  type ReleaseUnprocessedConnection { nodes: [ReleaseUnprocessed] }
  type ReleaseUnprocessed { id: ID!, version: Int!, status: String!, imageRef: String, configDefinition: JSON, createdAt: ISO8601DateTime! }
  type Release { id: ID!, version: Int!, status: String! }
  enum DeploymentStrategy { ROLLING IMMEDIATE CANARY BLUEGREEN }
  input CreateReleaseInput { appId: ID!, image: String!, platformVersion: String!, strategy: DeploymentStrategy!, definition: JSON! }
  input UpdateReleaseInput { releaseId: ID!, status: String, metadata: JSON }
  type CreateReleasePayload { release: Release }
  type UpdateReleasePayload { release: Release! }
`;
var RELEASES = {
  types: types4,
  resolvers(world, token) {
    const find2 = (matches) => {
      const app = [...world.apps.values()].find(matches);
      if (!app || !maySee(token, app)) throw notFound("App");
      return app;
    };
    const refuseReadOnly = (type) => {
      if (token.readOnly) throw notAuthorized(type);
    };
    return {
      app({ name }) {
        const app = find2((each) => each.name === name);
        return {
          id: appNodeId(app),
          name,
          network: app.network === "default" ? null : app.network,
          organization: () => viewOrg(world, world.org(app.org), token),
          releasesUnprocessed: ({ first = 20 }) => ({ nodes: app.releases.toReversed().slice(0, first) }),
          image({ ref }) {
            if (world.quirks.narrowReadOnly) refuseReadOnly("image");
            const image = resolveFor(world, token, app, ref);
            if (typeof image === "string") {
              if (world.quirks.nullForUnreadableImage) return null;
              throw new GraphQLError(`Authentication required to access image "${ref}"`);
            }
            return {
              id: `img_${image.digest.slice(7, 23)}`,
              digest: image.digest,
              ref: `${image.registry}/${image.repository}:${image.tag}`
            };
          }
        };
      },
      createRelease({ input }) {
        const app = find2((each) => appNodeId(each) === input.appId);
        refuseReadOnly("app");
        const version = app.releases.length + 1;
        const release3 = {
          id: world.id(16),
          version,
          status: "pending",
          imageRef: input.image,
          configDefinition: input.definition,
          createdAt: world.timeline.iso().replace(/\.\d+/, "")
        };
        app.releases.push(release3);
        return { release: release3 };
      },
      updateRelease({ input }) {
        const isMeant = ({ id }) => id === input.releaseId;
        const release3 = find2((app) => app.releases.some(isMeant)).releases.find(isMeant);
        refuseReadOnly("release");
        return { release: release3 && Object.assign(release3, { status: input.status ?? release3.status }) };
      }
    };
  }
};

// src/sandbox/fly/graphql.ts
var PARTS = [RELEASES, ORGANIZATIONS, PEERS, ADD_ONS];
var sandboxSchema = once(
  () => buildSchema(
    `schema { query: Queries mutation: Mutations } type Queries type Mutations ${PARTS.map(({ types: types5 }) => types5).join("\n")}`
  )
);
async function answerGraphql(world, token, request) {
  const body = parseJson(request.body);
  if (!isPlainObject(body) || typeof body.query !== "string")
    return ok({ errors: [{ message: "No query string was present" }] });
  if (!token)
    return ok({ data: null, errors: [graphqlError("You must be authenticated to view this.", "UNAUTHORIZED")] });
  const rootValue = Object.fromEntries(PARTS.flatMap((part) => Object.entries(part.resolvers(world, token))));
  const variableValues = isPlainObject(body.variables) ? body.variables : void 0;
  return ok(await graphql({ schema: sandboxSchema(), source: body.query, rootValue, variableValues }));
}

// src/sandbox/fly/leases.ts
var OWNER = "00000000-0000-4000-8000-000000000000@tokens.fly.io";
var leaseError = (status, message) => new Refusal({ status, body: { status: "error", message } });
var nonceOf = ({ request }) => request.headers["fly-machine-lease-nonce"];
var heldMessage = ({ id, lease }) => `machine ID ${id} lease currently held by ${OWNER}, expires at ${new Date(lease?.expiresAt ?? 0).toISOString().replace(/\.\d+/, "")}`;
function findMachine({ world, app, params }) {
  const machine = app.machines.get(params.id ?? "");
  if (!machine || machine.visibleAt > world.timeline.now()) throw refuse2(404, "machine not found");
  return machine;
}
function writable2(call) {
  const machine = findMachine(call);
  if (machine.state.startsWith("destroy")) throw refuse2(404, "not_found: machine not found");
  if (machine.hostStatus !== "ok") throw refuse2(408, "deadline_exceeded: could not reach the host");
  return machine;
}
function withLease(call) {
  const machine = writable2(call);
  if (machine.heldLease && machine.heldLease.nonce !== nonceOf(call)) throw refuse2(409, heldMessage(machine));
  return machine;
}
function grantLease(world, machine, ttl, description) {
  machine.lease = {
    nonce: machine.heldLease?.nonce ?? world.id(12),
    expiresAt: world.timeline.now() + ttl * 1e3,
    description
  };
  return machine.lease;
}
function envelope({ heldLease: lease, version }, status) {
  if (!lease) throw leaseError(404, "lease not found");
  const data2 = {
    nonce: lease.nonce,
    expires_at: Math.floor(lease.expiresAt / 1e3),
    owner: OWNER,
    description: lease.description,
    version
  };
  return ok({ status: "success", data: data2 }, status);
}
function acquire(call) {
  const machine = writable2(call);
  if (machine.heldLease && machine.heldLease.nonce !== nonceOf(call)) {
    throw nonceOf(call) ? leaseError(403, "invalid lease nonce") : leaseError(409, heldMessage(machine));
  }
  grantLease(
    call.world,
    machine,
    numberIn(call.body, "ttl") ?? Number(call.request.query.get("ttl") ?? 60),
    textIn(call.body, "description")
  );
  return envelope(machine, 201);
}
function release2(call) {
  const machine = findMachine(call);
  if (!machine.heldLease) throw leaseError(404, "lease not found");
  if (machine.heldLease.nonce !== nonceOf(call)) throw leaseError(403, "invalid lease nonce");
  machine.lease = void 0;
  return ok({ status: "success", data: { ok: true } });
}
var LEASE = "/apps/:app/machines/:id/lease";
var LEASE_ROUTES = [
  ["GET", LEASE, (call) => envelope(findMachine(call), 200)],
  ["POST", LEASE, acquire],
  ["DELETE", LEASE, release2]
];

// src/sandbox/fly/logs.ts
var PAGE = 100;
var DAY_MS = 864e5;
var nanoseconds = (ms) => BigInt(Math.floor(ms)) * 1000000n;
function logsOf(world, token, { path: path3, query }) {
  const app = world.apps.get(path3.split("/")[4] ?? "");
  if (!app || !maySee(token, app)) return ok({ error: "not found" }, 404);
  if (token.app && !world.quirks.deployTokenReadsLogs) return ok({ error: "unauthorized" }, 401);
  const now = world.timeline.now();
  const instance = query.get("instance");
  const cursor = query.get("next_token");
  const lines = app.logs.map((line, index) => ({ ...line, id: String(index), at: nanoseconds(line.at) + BigInt(index % 1e6) })).filter((line) => (!instance || line.instance === instance) && line.visibleAt <= now);
  const page = cursor ? lines.filter(({ at }) => at > BigInt(cursor)).slice(0, PAGE) : lines.filter(({ at }) => at > nanoseconds(now - DAY_MS)).slice(-PAGE);
  const data2 = page.map(({ id, at, message, instance: instance2, region }) => {
    const timestamp = new Date(Number(at / 1000000n)).toISOString();
    return { id, attributes: { timestamp, message, level: "info", instance: instance2, region, meta: {} } };
  });
  return ok({ data: data2, meta: { next_token: String(page.at(-1)?.at ?? "") } });
}

// src/sandbox/fly/config-keys.ts
var PROCESS = "cmd entrypoint env env_from exec secrets user";
var CHECK = "grace_period headers interval method path port protocol timeout tls_server_name tls_skip_verify type";
var KEYS = [
  [
    /^$/,
    "auto_destroy cache_disk checks containers disable_machine_autostart dns env files guest image init metadata metrics mounts processes restart rootfs schedule services size spot standbys statics stop_config volumes"
  ],
  [/^cache_(disk|drive)$/, "size_mb"],
  [/^checks\.\*$/, `kind ${CHECK}`],
  [/^containers\.\*$/, `depends_on files healthchecks image mounts name restart stop ${PROCESS}`],
  [/^containers\.\*\.mounts\.\*$/, "name path"],
  [/\.depends_on\.\*$/, "condition name"],
  [/\.env_from\.\*$/, "env_var field_ref"],
  [/\.secrets\.\*$/, "env_var name"],
  [/files\.\*$/, "guest_path image_config mode raw_value secret_name"],
  [
    /\.healthchecks\.\*$/,
    "exec failure_threshold grace_period http interval kind name success_threshold tcp timeout unhealthy"
  ],
  [/\.healthchecks\.\*\.exec$/, "command"],
  [/\.healthchecks\.\*\.http$/, "headers method path port scheme tls_server_name tls_skip_verify"],
  [/\.healthchecks\.\*\.tcp$/, "port"],
  [/\.headers\.\*$/, "name values"],
  [/restart$/, "max_retries policy"],
  [/(^stop_config|\.stop)$/, "signal timeout"],
  [/^dns$/, "dns_forward_rules hostname hostname_fqdn nameservers options searches skip_registration"],
  [/^dns\.dns_forward_rules\.\*$/, "addr basename"],
  [/^dns\.options\.\*$/, "name value"],
  [/^guest$/, "cpu_kind cpus gpu_kind gpus host_dedication_id kernel_args max_memory_mb memory_mb persist_rootfs"],
  [/^init$/, "cmd entrypoint exec kernel_args swap_size_mb tty"],
  [/^metrics$/, "https path port"],
  [/^mounts\.\*$/, "add_size_gb encrypted extend_threshold_percent name path size_gb size_gb_limit volume"],
  [/^processes\.\*$/, `ignore_app_secrets ${PROCESS}`],
  [/^rootfs$/, "persist size_gb"],
  [
    /^services\.\*$/,
    "autostart autostop checks concurrency force_instance_description force_instance_key internal_port min_machines_running ports protocol"
  ],
  [/^services\.\*\.checks\.\*$/, CHECK],
  [/\.concurrency$/, "hard_limit soft_limit type"],
  [/\.ports\.\*$/, "end_port force_https handlers http_options port proxy_proto_options start_port tls_options"],
  [/\.http_options$/, "compress h2_backend headers_read_timeout idle_timeout replay_cache response"],
  [/\.replay_cache\.\*$/, "allow_bypass name path_prefix ttl_seconds type"],
  [/\.http_options\.response$/, "headers pristine"],
  [/\.proxy_proto_options$/, "version"],
  [/\.tls_options$/, "alpn default_self_signed versions"],
  [/^spot$/, "max_price_fraction"],
  [/^statics\.\*$/, "guest_path index_document tigris_bucket url_prefix"],
  [/^volumes\.\*$/, "image name temp_dir"],
  [/\.temp_dir$/, "size_mb storage_type"]
];
function knownKeys(path3, isOlder) {
  const keys = KEYS.find(([pattern]) => pattern.test(path3))?.[1];
  return (isOlder ? keys?.replace("cache_disk", "cache_drive") : keys)?.split(" ");
}

// src/sandbox/fly/config.ts
var KEEPS_ZERO = /^(init\.swap_size_mb|disable_machine_autostart|stop_config\.\w+|statics\.\*\.\w+|services\.\*\.(autostart|autostop|min_machines_running))$|checks\.\*\.\w+$|ports\.\*\.(\w*port|\w+_options\..+)$|\.(raw_value|secret_name)$/;
var FREE_MAP = /(^|\.)(env|metadata|response\.headers)$/;
var DURATION = /^(stop_config\.timeout|(services\.\*\.)?checks\.\*\.(interval|timeout|grace_period))$/;
var UNIT_MS = {
  ns: 1e-6,
  us: 1e-3,
  \u00B5s: 1e-3,
  ms: 1,
  s: 1e3,
  m: 6e4,
  h: 36e5
};
function goDuration(value) {
  const parts = [...String(value).matchAll(/([\d.]+)(ns|us|µs|ms|s|m|h)/g)];
  if (typeof value !== "number" && value !== "0" && parts.length === 0)
    throw refuse2(400, `time: invalid duration "${String(value)}"`);
  const size = typeof value === "number" ? value / 1e6 : parts.reduce((sum, [, count, unit = ""]) => sum + Number(count) * (UNIT_MS[unit] ?? 0), 0);
  const tidy = (count) => Number(count.toPrecision(13));
  const sign = String(value).startsWith("-") ? "-" : "";
  if (size === 0) return "0s";
  if (size < 1e-3) return `${sign}${tidy(size * 1e6)}ns`;
  if (size < 1) return `${sign}${tidy(size * 1e3)}\xB5s`;
  if (size < 1e3) return `${sign}${tidy(size)}ms`;
  const hours = Math.floor(size / 36e5);
  const minutes = Math.floor(size / 6e4) % 60;
  return `${sign}${hours ? `${hours}h` : ""}${hours || minutes ? `${minutes}m` : ""}${tidy(size % 6e4 / 1e3)}s`;
}
function roundTrip(value, path3, isOlder) {
  if (value === null || value === void 0) return void 0;
  if (DURATION.test(path3)) return goDuration(value);
  if (path3 === "services.*.autostop" && value !== "suspend") return value === true || value === "stop";
  if (Array.isArray(value)) {
    return value.length === 0 ? void 0 : value.map((item) => isPlainObject(item) ? roundTrip(item, `${path3}.*`, isOlder) : item);
  }
  if (!isPlainObject(value)) return value || KEEPS_ZERO.test(path3) ? value : void 0;
  if (FREE_MAP.test(path3)) {
    if (!path3.endsWith("headers") && Object.values(value).some((item) => typeof item !== "string")) {
      throw refuse2(
        400,
        `json: cannot unmarshal number into Go struct field MachineConfig.config.${path3} of type string`
      );
    }
    return Object.keys(value).length > 0 ? value : void 0;
  }
  const known = knownKeys(path3, isOlder);
  const pathTo = (key) => [path3, path3 === "checks" ? "*" : key].filter(Boolean).join(".");
  const entries = Object.entries(value).filter(([key]) => known?.includes(key) ?? true).map(([key, item]) => [key, roundTrip(item, pathTo(key), isOlder)]).filter(([, item]) => item !== void 0);
  return path3 === "checks" && entries.length === 0 ? void 0 : Object.fromEntries(entries);
}
function checkGuest({
  cpu_kind: kind,
  cpus = 0,
  memory_mb: memory = 0,
  gpus,
  gpu_kind
}) {
  if (gpus || gpu_kind) throw refuse2(400, "invalid config.guest, GPU machines are not supported");
  if (kind !== "shared" && kind !== "performance") throw refuse2(400, "invalid config.guest.cpu_kind");
  const [mostCpus, least, most, step] = kind === "shared" ? [8, 256, 2048, 256] : [16, 2048, 8192, 1024];
  if (cpus < 1 || cpus > mostCpus || cpus > 1 && cpus % 2 === 1)
    throw refuse2(400, "invalid config.guest.cpus, unsupported count");
  if (memory < least * cpus) throw refuse2(400, `invalid config.guest.memory_mb, minimum required ${least * cpus} MiB`);
  if (memory > most * cpus) throw refuse2(400, `invalid config.guest.memory_mb, cannot exceed ${most * cpus} MiB`);
  if (memory % step !== 0) throw refuse2(400, `invalid config.guest.memory_mb, must be a multiple of ${step} MiB`);
}
function acceptConfig(sent, quirks) {
  const config = isPlainObject(sent) ? roundTrip(sent, "", Boolean(quirks.olderReplies)) : {};
  if (!config.image) throw refuse2(400, "config.image: invalid image identifier");
  if ((config.mounts?.length ?? 0) > 1) throw refuse2(400, "invalid config.mounts, only 1 volume supported");
  if (!["no", "always", "on-failure", void 0].includes(config.restart?.policy))
    throw refuse2(400, "invalid config.restart.policy");
  const guest = config.guest ?? { cpu_kind: "shared", cpus: 1, memory_mb: 256 };
  checkGuest(guest);
  const services = config.services?.map((service) => ({
    ...quirks.fillsDefaults && { protocol: "tcp", internal_port: 8080, autostart: true },
    ...service,
    ...quirks.fillsDefaults && { concurrency: { type: "connections", soft_limit: 20, ...service.concurrency } },
    force_instance_key: null
  }));
  const usual = quirks.fillsDefaults ? { restart: { policy: "on-failure", max_retries: 10 }, dns: {} } : { restart: {} };
  return { init: {}, ...usual, ...config, guest, ...services && { services } };
}
function checkNames({ checks = {}, services = [] }) {
  const ofServices = services.flatMap(
    ({ checks: checks2 = [], internal_port }) => checks2.map(({ type }) => `${type}-${internal_port}`)
  );
  return [
    ...Object.keys(checks),
    ...ofServices.map((name, index) => `servicecheck-${String(index).padStart(2, "0")}-${name}`)
  ];
}

// src/sandbox/fly/machine-view.ts
function viewOf(machine, { version, state, config, imageRef, events, checks }) {
  const { id, name, region, world, hostStatus } = machine;
  const { image, metadata, guest } = config;
  const cordoned = machine.cordoned || machine.isAutostopped && Boolean(world.quirks.autostopCordons);
  const fromHost = { config, events: events.slice(0, 5), ...checks.length > 0 && { checks } };
  return {
    id,
    name,
    state,
    region,
    instance_id: version,
    ...!world.quirks.olderReplies && { version, cordoned },
    private_ip: `fdaa:0:1:a7b:1:${id.slice(0, 4)}:${id.slice(4, 8)}:2`,
    ...hostStatus === "ok" ? fromHost : { config: null, incomplete_config: { image, metadata, guest } },
    image_ref: imageRef,
    created_at: machine.createdAt,
    updated_at: world.timeline.iso(),
    host_status: hostStatus
  };
}

// src/sandbox/fly/machine.ts
var AT_REST = ["started", "stopped", "suspended", "failed"];
var REMEMBERED_MS = 10 * 6e4;
var FLAKY_MS = 4e3;
var SLOW_PULL = 14;
var CHATTY_EVENTS = ["metadata_update", "restart", "update", "suspension"];
var SimMachine = class {
  constructor(world, app, name, region) {
    this.world = world;
    this.app = app;
    this.name = name;
    this.region = region;
    this.id = world.id(14);
    this.createdAt = world.timeline.iso();
    app.machines.set(this.id, this);
  }
  world;
  app;
  name;
  region;
  id;
  createdAt;
  state = "pending";
  version = "";
  config;
  imageRef;
  events = [];
  checks = [];
  /** The app's secrets as of this version's write. No API shows them. */
  secrets = /* @__PURE__ */ new Map();
  cordoned = false;
  /** The proxy stopped it. */
  isAutostopped = false;
  hostStatus = "ok";
  /** The host has no room for a larger guest. */
  hostIsFull = false;
  /** Until then, any call on it answers 404. */
  visibleAt = 0;
  /** When it was last launched, updated or came to rest after either. */
  writtenAt = 0;
  metadataWrittenAt = -Infinity;
  /** It reads `stopped`, but is about to start by itself. */
  isBetweenVersions = false;
  lease;
  versions = [];
  /** The version that an update is replacing, which plain reads still show. */
  outgoing;
  replaced = [];
  lingeringChecks = [];
  /** What the lagging list showed, and since when. */
  listings = [];
  /** Raised to call off whatever was going to happen next. */
  epoch = 0;
  isParked = false;
  get isMoving() {
    return !AT_REST.includes(this.state) && !this.isParked;
  }
  get isPulling() {
    return this.isMoving && ["pending", "created", "replacing"].includes(this.state);
  }
  get heldLease() {
    return this.lease && this.lease.expiresAt > this.world.timeline.now() ? this.lease : void 0;
  }
  get isServing() {
    if (this.state !== "started" || this.cordoned || this.hostStatus !== "ok") return false;
    const results = this.checks === this.lingeringChecks ? [] : this.checks;
    return results.filter(({ status }) => status === "passing").length === checkNames(this.config).length;
  }
  /** What a read that names no version sees. */
  get shown() {
    return this.outgoing ?? this;
  }
  launch(config, imageRef, start2) {
    const { quirks, timeline, bootMs } = this.world;
    if (!quirks.promptMachines && this.world.sometimes("unseen machine", 2))
      this.visibleAt = timeline.now() + 0.3 * bootMs;
    this.adopt(config, imageRef);
    this.become("pending", "launch");
    this.later(0.1, () => {
      this.become("created");
      this.later(0.3, () => {
        this.writtenAt = timeline.now();
        if (start2) this.boot(0.4);
        else if (quirks.staysCreated) this.isParked = true;
        else this.become("stopped");
      });
    });
  }
  update(config, imageRef, skipLaunch) {
    const { quirks, timeline } = this.world;
    const wasRunning = this.state === "started";
    const old = this.supersede(config);
    this.adopt(config, imageRef);
    if (quirks.checksLinger && wasRunning) this.lingeringChecks = old.checks;
    const isSlow = !quirks.promptUpdates && this.world.sometimes("slow update", 7);
    const pull2 = isSlow ? SLOW_PULL : 0.2;
    if (!quirks.promptUpdates) this.showOutgoing(old, pull2);
    this.become(quirks.promptUpdates ? "replacing" : "created", "launch");
    this.later(pull2, () => {
      this.writtenAt = timeline.now();
      if (skipLaunch || !(wasRunning || quirks.updateStarts)) return this.become("stopped", "update");
      if (quirks.stopsInBetween && wasRunning) {
        this.isBetweenVersions = true;
        this.become("stopped", "exit", { exit_event: { exit_code: 143, signal: -1 } });
      }
      this.later(0.2, () => this.boot(0.4));
    });
  }
  start() {
    this.epoch++;
    this.boot(0.4);
  }
  /** A stop that was asked for through the API. */
  stop(to = "stopped") {
    this.epoch++;
    this.become(to === "stopped" ? "stopping" : "suspending", to === "stopped" ? "stop" : "suspension");
    this.later(0.2, () => this.become(to, "exit", { exit_event: { exit_code: 130, signal: -1, requested_stop: true } }));
  }
  /** The proxy finds it idle. */
  autostop() {
    this.isAutostopped = true;
    this.stop();
  }
  /** The process ends by itself, and the restart policy decides what follows. */
  exit(code, restarts = 0) {
    const { quirks } = this.world;
    this.epoch++;
    const { policy = "on-failure", max_retries: retries = 10 } = this.config.restart ?? {};
    const restarting = policy === "always" || policy === "on-failure" && code !== 0 && restarts < retries;
    const exit_event = {
      ...code && { exit_code: code },
      signal: -1,
      guest_signal: -1,
      ...restarting && { restarting }
    };
    const detail3 = quirks.olderReplies ? { MonitorEvent: { exit_event } } : { exit_event };
    this.become("stopped", "exit", { ...detail3, restart_count: restarts });
    this.print(`Main child exited normally with code: ${code}`);
    if (restarting) return this.boot(Math.min(0.4 * 2 ** restarts, 100), restarts + 1);
    if (!this.config.auto_destroy) return;
    if (quirks.alwaysAutoDestroys || !this.world.sometimes("finished machine stays", 3)) this.destroy();
  }
  /** The machine and its volume can no longer be reached. What runs on the host goes on unseen. */
  loseHost() {
    this.setHostStatus("unreachable");
  }
  regainHost() {
    this.setHostStatus("ok");
  }
  destroy() {
    this.epoch++;
    this.isParked = false;
    this.outgoing = void 0;
    this.become("destroying", "destroy");
    this.later(0.4, () => {
      this.lease = void 0;
      this.become("destroyed");
      const volume = this.app.volumes.find((each) => each.attached_machine_id === this.id);
      if (volume) this.later(0.4, () => volume.attached_machine_id = null);
      this.world.timeline.after(REMEMBERED_MS, () => this.app.machines.delete(this.id));
    });
  }
  setMetadata(metadata) {
    this.config = { ...this.config, metadata };
    this.metadataWrittenAt = this.world.timeline.now();
    this.note("metadata_update");
    this.changed();
  }
  /** Publishes a change that is not a change of state, such as a cordon or the host's status. */
  changed(event) {
    const { timeline, moments, lagMs } = this.world;
    const at = timeline.now();
    while ((this.listings[1]?.at ?? Infinity) <= at - lagMs) this.listings.shift();
    this.listings.push({ at, view: this.view(), state: this.shown.state });
    const { image, metadata } = this.config;
    moments.push({
      at,
      app: this.app.name,
      id: this.id,
      group: metadata?.fly_process_group,
      image,
      event,
      serving: this.isServing
    });
  }
  listed() {
    return this.listings.findLast(({ at }) => at <= this.world.timeline.now() - this.world.lagMs);
  }
  view() {
    return viewOf(this, this.shown);
  }
  versionNamed(version) {
    return [this, this.outgoing, ...this.replaced].find((each) => each?.version === version);
  }
  /** A line of the process's output. */
  print(message) {
    const at = this.world.timeline.now();
    this.app.logs.push({ at, visibleAt: at + this.world.lagMs, message, instance: this.id, region: this.region });
  }
  report(status) {
    this.checks = this.results(status, status === "passing" ? "OK" : "connect: connection refused");
    this.lingeringChecks = [];
    this.changed();
  }
  setHostStatus(status) {
    this.hostStatus = status;
    for (const volume of this.app.volumes) if (volume.attached_machine_id === this.id) volume.host_status = status;
    this.changed();
  }
  results(status, output) {
    return checkNames(this.config).map((name) => ({ name, status, output, updated_at: this.world.timeline.iso() }));
  }
  /** Gives the version that is leaving. It may already show the metadata of the one that follows it. */
  supersede(next) {
    const { version, config, imageRef, events, checks } = this;
    this.replaced.push({ version, state: "replaced", config, imageRef, events, checks: [] });
    const metadata = this.world.sometimes("live metadata", 2) ? next.metadata : config.metadata;
    return { version, state: "replacing", config: { ...config, metadata }, imageRef, events, checks };
  }
  showOutgoing(old, pull2) {
    const after = (share, next) => this.world.timeline.after(share * this.world.bootMs, () => {
      if (this.outgoing?.version !== old.version) return;
      this.outgoing = next;
      this.changed();
    });
    this.outgoing = old;
    after(pull2 - 0.1, { ...old, state: "stopped", checks: [] });
    after(pull2, { ...old, state: "replaced", checks: [] });
    after(pull2 + 0.1, void 0);
  }
  adopt(config, imageRef) {
    this.epoch++;
    this.version = this.world.ulid();
    this.config = config;
    this.imageRef = imageRef;
    this.secrets = this.app.secrets;
    this.events = [];
    this.isParked = this.isAutostopped = false;
    this.versions.unshift({ version: this.version, user_config: config });
  }
  boot(share, restarts = 0) {
    this.isParked = this.isBetweenVersions = this.isAutostopped = false;
    this.app.hasRun = true;
    this.become("starting", "restart");
    this.later(share, () => {
      this.become("started", "start");
      this.print(`Preparing to run: ${this.config.init?.cmd?.join(" ") ?? ""}`);
      this.runProcess(restarts);
    });
  }
  /** A one-off command prints what follows `echo`, and exits with the code it names (`false`, `exit 3`) after any `sleep N`. */
  runProcess(restarts) {
    const says = (word) => this.world.registry.says(this.imageRef.digest, word);
    const hasChecks = checkNames(this.config).length > 0;
    if (says("broken") && !hasChecks) return this.later(0.02, () => this.exit(1, restarts));
    if (this.config.auto_destroy || this.config.schedule) {
      const command = this.config.init?.cmd?.join(" ") ?? "";
      for (const [, said = ""] of command.matchAll(/\becho ([^;]*)/g)) this.print(said);
      const code = /\bfalse\b/.test(command) ? 1 : Number(/\bexit (\d+)/.exec(command)?.[1] ?? 0);
      return this.later(0.2, () => this.exit(code, restarts), Number(/\bsleep (\d+)/.exec(command)?.[1] ?? 0) * 1e3);
    }
    if (says("flaky")) this.later(0, () => this.exit(2, restarts), FLAKY_MS);
    if (!hasChecks) return;
    this.later(0.1, () => this.report("critical"));
    if (!says("broken") && !says("unhealthy")) this.later(0.2, () => this.report("passing"));
  }
  become(state, event, request) {
    this.state = state;
    this.checks = state === "started" ? this.lingeringChecks : [];
    if (["stopped", "suspended"].includes(state) && !this.world.quirks.noChecksWhileStopped)
      this.checks = this.results("warning", "the machine hasn't started");
    if (event) this.note(event, request);
    this.changed(event);
  }
  note(type, request) {
    const { world, state: status } = this;
    if (world.quirks.fewerEvents && CHATTY_EVENTS.includes(type)) return;
    const timestamp = Math.floor(world.timeline.now());
    this.events = [{ id: world.ulid(), type, status, source: "flyd", timestamp, request }, ...this.events.slice(0, 49)];
  }
  /** `share` is a part of the boot time. */
  later(share, happen, extraMs = 0) {
    const { epoch } = this;
    this.world.timeline.after(share * Math.max(this.world.bootMs, 1) + extraMs, () => this.epoch === epoch && happen());
  }
};

// src/sandbox/fly/machines.ts
var DONE = ok({ ok: true });
var SETTLED = ["started", "stopped", "suspended", "failed", "destroyed", "archived"];
function pull(world, app, { image }) {
  const found = resolveFor(world, void 0, app, image);
  if (found === "invalid") throw refuse2(400, "config.image: invalid image identifier");
  if (found !== "missing") return found;
  throw refuse2(
    400,
    `failed to get manifest ${image}: request failed: not found [http 404]: {"errors":[{"code":"MANIFEST_UNKNOWN"}]}`
  );
}
function mounted(config, volume) {
  if (!volume) return config;
  const { id, name, size_gb, encrypted } = volume;
  return {
    ...config,
    mounts: config.mounts?.map((mount) => ({ ...mount, volume: id, name, size_gb, ...encrypted && { encrypted } }))
  };
}
function inTransition({ quirks }, { state }) {
  if (quirks.transitionStatus === 422) return refuse2(422, "unable to process the request");
  if (quirks.transitionStatus === 412) return refuse2(412, `failed_precondition: machine is ${state}`);
  return refuse2(409, "aborted: machine update failed due to concurrent update");
}
function claimVolume(app, config, region) {
  const wanted = config.mounts?.[0];
  if (!wanted) return void 0;
  const usable = app.volumes.filter(({ state }) => !state.includes("destroy"));
  const volume = usable.find(({ id }) => id === wanted.volume) ?? usable.find(
    (each) => each.name === wanted.volume && !each.attached_machine_id && each.region === (region || each.region)
  );
  if (!volume || region && volume.region !== region)
    throw refuse2(400, "invalid config.mounts, volume not found in this region");
  if (volume.attached_machine_id)
    throw refuse2(412, `failed_precondition: volume already claimed by machine ${volume.attached_machine_id}`);
  if (volume.host_status !== "ok") throw refuse2(408, "deadline_exceeded: could not reach the host");
  if (!["created", "hydrating"].includes(volume.state))
    throw refuse2(412, `failed_precondition: volume is ${volume.state}`);
  return volume;
}
function unusedName(world, others) {
  const name = `quiet-field-${world.id(4)}`;
  return others.some((other) => other.name === name) ? unusedName(world, others) : name;
}
function createMachine(world, app, body) {
  if (app.legacy)
    throw refuse2(422, "Apps for machines must be created via the Machines API. See https://fly.io/docs/machines/");
  const config = acceptConfig(body.config, world.quirks);
  const others = [...app.machines.values()].filter(({ state }) => state !== "destroyed");
  const name = textIn(body, "name") || unusedName(world, others);
  const namesake = others.find((other) => other.name === name);
  if (namesake)
    throw refuse2(
      409,
      `already_exists: unique machine name violation, machine ID ${namesake.id} already exists with name "${name}"`
    );
  const group = config.metadata?.fly_process_group;
  if (others.some(
    (other) => other.state === "destroying" && !other.config.auto_destroy && other.config.metadata?.fly_process_group === group
  )) {
    throw refuse2(422, "unable to process the request");
  }
  const imageRef = pull(world, app, config);
  const volume = claimVolume(app, config, textIn(body, "region"));
  const region = textIn(body, "region") || (volume?.region ?? NEAREST_REGION);
  if (!OPEN_REGIONS.includes(region) && !volume) throw refuse2(400, `invalid config, region ${region} is not available`);
  const machine = new SimMachine(world, app, name, region);
  if (volume) {
    holdList(world, app, "volumes");
    volume.attached_machine_id = machine.id;
  }
  machine.cordoned = body.skip_service_registration === true;
  machine.launch(mounted(config, volume), imageRef, body.skip_launch !== true);
  return machine;
}
function updateMachine(world, machine, body) {
  const config = acceptConfig(body.config, world.quirks);
  if (body.current_version && body.current_version !== machine.version) throw refuse2(409, "conflict");
  if (machine.isMoving || machine.isBetweenVersions) throw inTransition(world, machine);
  const volume = machine.app.volumes.find((each) => each.attached_machine_id === machine.id);
  const wanted = config.mounts?.[0];
  if (volume ? ![volume.id, volume.name].includes(wanted?.volume ?? "") : wanted) {
    throw refuse2(400, "invalid config.mounts, a volume is attached only when a machine is created");
  }
  if (machine.hostIsFull && (config.guest?.memory_mb ?? 0) > (machine.config.guest?.memory_mb ?? 0)) {
    throw refuse2(
      409,
      "aborted: could not reserve resource for machine: insufficient memory available to fulfill request on the current host"
    );
  }
  machine.update(mounted(config, volume), pull(world, machine.app, config), body.skip_launch === true);
}
function list4({ world, app, request: { query } }) {
  const listed2 = [...app.machines.values()].flatMap((machine) => machine.listed() ?? []);
  const withDestroyed = query.get("include_deleted") === "true" && !world.quirks.hidesDestroyed;
  return ok(listed2.filter(({ state }) => state !== "destroyed" || withDestroyed).map(({ view: view4 }) => view4));
}
function read(call) {
  const machine = findMachine(call);
  const named = call.world.quirks.olderReplies ? null : call.request.query.get("version");
  const version = named === null ? machine.shown : machine.versionNamed(named);
  if (!version) throw refuse2(404, "machine not found");
  return ok(viewOf(machine, version));
}
function update2(call) {
  const machine = withLease(call);
  updateMachine(call.world, machine, call.body);
  return ok(viewOf(machine, machine));
}
function create6(call) {
  const machine = createMachine(call.world, call.app, call.body);
  const ttl = numberIn(call.body, "lease_ttl");
  return ok({ ...machine.view(), nonce: ttl && grantLease(call.world, machine, ttl, "").nonce });
}
function dropsStart(world, { writtenAt }) {
  const isJustWritten = world.timeline.now() - writtenAt < world.bootMs / 2;
  return isJustWritten && !world.quirks.neverDropsStarts && world.sometimes("dropped start", 3);
}
function start(call) {
  const machine = withLease(call);
  const previous_state = machine.state;
  if (machine.shown.state === "replacing" || machine.isBetweenVersions)
    throw refuse2(412, "failed_precondition: machine getting replaced, refusing to start");
  if (previous_state === "starting") throw refuse2(409, "aborted: machine still attempting to start");
  if (machine.isMoving)
    throw refuse2(412, `failed_precondition: unable to start machine from current state: '${previous_state}'`);
  if (previous_state !== "started" && !dropsStart(call.world, machine)) machine.start();
  return ok({ previous_state, migrated: false, new_host: "" });
}
function stop2(call, to) {
  const machine = withLease(call);
  if (machine.isPulling) throw inTransition(call.world, machine);
  if (["started", "starting"].includes(machine.state)) machine.stop(to);
  return DONE;
}
function destroy3(call) {
  if (["destroying", "destroyed"].includes(findMachine(call).state)) return DONE;
  const isForced = call.request.query.get("force") === "true" || call.request.query.get("kill") === "true";
  const machine = isForced && findMachine(call).hostStatus !== "ok" ? findMachine(call) : withLease(call);
  if (!isForced && !["stopped", "suspended", "failed", "pending"].includes(machine.state)) {
    throw refuse2(
      412,
      "failed_precondition: unable to destroy machine, not currently stopped, suspended, failed, pending, or archived"
    );
  }
  machine.destroy();
  return DONE;
}
function cordon(call, cordoned) {
  const machine = withLease(call);
  machine.cordoned = cordoned;
  machine.changed();
  return DONE;
}
function patchMetadata(call) {
  const { world } = call;
  const machine = writable2(call);
  const { metadata, machine_version: version } = call.body;
  if (version && version !== machine.version) throw refuse2(412, "stale machine version");
  if (world.timeline.now() - machine.metadataWrittenAt < world.bootMs / 250)
    throw refuse2(412, "metadata was modified concurrently");
  if (world.quirks.refusesEarlyMetadata && machine.isPulling) throw inTransition(world, machine);
  const sent = Object.entries(isPlainObject(metadata) ? metadata : {}).map(
    ([key, value]) => [key.trim(), typeof value === "string" ? value.trim() : ""]
  );
  const merged = Object.entries({ ...machine.config.metadata, ...Object.fromEntries(sent) }).filter(
    ([, value]) => value !== ""
  );
  machine.setMetadata(Object.fromEntries(merged));
  return { status: 204 };
}
async function wait(call) {
  const { timeline } = call.world;
  const { query, signal } = call.request;
  const machine = findMachine(call);
  const asked = query.has("state") ? query.getAll("state") : ["started"];
  const states = asked.flatMap((state) => state === "settled" ? SETTLED : state);
  const version = query.get("version") ?? query.get("instance_id");
  const deadline = timeline.now() + Math.min(60, Number(query.get("timeout") ?? 60)) * 1e3;
  for (; ; ) {
    if (version && version !== machine.version) throw refuse2(409, "aborted: machine version was replaced");
    if (machine.hostStatus !== "ok") throw refuse2(409, "aborted: the host is unreachable");
    const seen = version ? machine : machine.shown;
    if (states.includes(seen.state))
      return ok({ ok: true, state: seen.state, version: seen.version, event_id: seen.events[0]?.id });
    if (machine.state === "destroyed") throw refuse2(404, "machine not found");
    if (timeline.now() >= deadline) {
      throw refuse2(
        408,
        `deadline_exceeded: machine failed to reach desired state, ${asked.join()}, currently ${machine.state}`
      );
    }
    await timeline.tick(signal);
  }
}
var ONE = "/apps/:app/machines/:id";
var MACHINE_ROUTES = [
  ["GET", "/apps/:app/machines", list4],
  ["POST", "/apps/:app/machines", create6],
  ["GET", ONE, read],
  ["POST", ONE, update2],
  ["DELETE", ONE, destroy3],
  ["POST", `${ONE}/start`, start],
  ["POST", `${ONE}/stop`, (call) => stop2(call, "stopped")],
  ["POST", `${ONE}/suspend`, (call) => stop2(call, "suspended")],
  ["POST", `${ONE}/cordon`, (call) => cordon(call, true)],
  ["POST", `${ONE}/uncordon`, (call) => cordon(call, false)],
  ["PATCH", `${ONE}/metadata`, patchMetadata],
  ["GET", `${ONE}/metadata`, (call) => ok(findMachine(call).config.metadata ?? {})],
  [
    "GET",
    `${ONE}/events`,
    (call) => ok(findMachine(call).events.slice(0, Number(call.request.query.get("limit") ?? 20)))
  ],
  ["GET", `${ONE}/versions`, (call) => ok(findMachine(call).versions.slice(0, call.world.quirks.versionsKept ?? 20))],
  ["GET", `${ONE}/wait`, wait]
];

// src/sandbox/fly/org-machines.ts
function list5({ world, token, params, request: { query } }) {
  if (token.app) throw refuse2(403, "unauthorized");
  if (!token.orgs.includes(params.org ?? "")) throw refuse2(404, "organization not found");
  const all = [...world.apps.values()].filter(({ org }) => org === params.org).flatMap(
    (app) => [...app.machines.values()].flatMap((machine) => {
      const { view: view4, state = "destroyed" } = machine.listed() ?? {};
      if (state === "destroyed" || world.silentRegions.includes(machine.region)) return [];
      const { id, name, region, instance_id: version, created_at, config, incomplete_config } = view4;
      const { image, guest, metadata } = config ?? incomplete_config ?? {};
      return { app_name: app.name, id, name, region, state, version, created_at, config: { image, guest, metadata } };
    })
  );
  const cursor = query.get("cursor");
  const error_regions = world.silentRegions.length > 0 ? world.silentRegions : void 0;
  if (cursor === null && all.length > 0 && world.sometimes("empty page", 3))
    return ok({ machines: [], next_cursor: btoa("0"), error_regions });
  const start2 = Number(atob(cursor ?? ""));
  const end = start2 + Math.min(1e3, Number(query.get("limit") ?? 100));
  return ok({
    machines: all.slice(start2, end),
    next_cursor: end < all.length ? btoa(`${end}`) : void 0,
    error_regions
  });
}
var ORG_MACHINE_ROUTES = [["GET", "/orgs/:org/machines", list5]];

// src/sandbox/fly/secrets.ts
import { createHmac } from "node:crypto";
var digestOf2 = (value) => createHmac("sha256", "sandbox").update(value).digest("hex").slice(0, 16);
function setSecrets(world, app, values) {
  const entries = Object.entries(values);
  for (const [name, value] of entries) {
    if (!/^\w+$/.test(name)) throw refuse2(400, `invalid secret name ${name}`);
    if (value !== null && typeof value !== "string") throw refuse2(400, "json: cannot unmarshal into a string");
  }
  const earlier = app.secrets;
  const now = world.timeline.iso().replace(/\.\d+/, "");
  app.secrets = new Map(earlier);
  for (const [name, value] of entries) {
    const old = earlier.get(name);
    if (typeof value !== "string") app.secrets.delete(name);
    else if (old?.value !== value || !world.quirks.keepsSecretTimes)
      app.secrets.set(name, { value, digest: digestOf2(value), created_at: old?.created_at ?? now, updated_at: now });
  }
  app.secretsVersion++;
  app.staleSecrets = app.staleSecrets.filter(({ until }) => until > world.timeline.now());
  app.staleSecrets.push({ secrets: earlier, until: world.timeline.now() + world.lagMs });
}
function list6({ world, token, app, request: { query } }) {
  if (query.get("show_secrets") === "true" || token.readOnly && world.quirks.narrowReadOnly)
    throw refuse2(403, "unauthorized");
  const stale = app.staleSecrets.find(({ until }) => until > world.timeline.now());
  const lags = stale && Number(query.get("min_version")) < app.secretsVersion;
  return ok({
    secrets: [...lags ? stale.secrets : app.secrets].map(([name, { value: _, ...rest }]) => ({ name, ...rest }))
  });
}
function update3({ world, app, body }) {
  const values = isPlainObject(body.values) ? body.values : {};
  setSecrets(world, app, values);
  const secrets = [...app.secrets].flatMap(([name, secret]) => name in values ? { name, ...secret } : []);
  return ok({ secrets, [world.quirks.olderReplies ? "Version" : "version"]: app.secretsVersion });
}
var SECRET_ROUTES = [
  ["GET", "/apps/:app/secrets", list6],
  ["POST", "/apps/:app/secrets", update3]
];

// src/sandbox/fly/volumes.ts
var HOSTS_IN_A_REGION = 5;
var SLOW_SNAPSHOT = 24;
function createVolume(world, app, body) {
  const name = textIn(body, "name");
  const region = textIn(body, "region");
  const size = numberIn(body, "size_gb") ?? 0;
  if (!/^[a-z0-9_]{1,30}$/.test(name)) {
    throw refuse2(400, "name only allows lowercase alphanumeric characters and underscores with at most 30 characters");
  }
  if (!OPEN_REGIONS.includes(region)) throw refuse2(400, `region ${region} is not available`);
  if (size < 1 || size > 500) throw refuse2(400, "size_gb must be between 1 and 500");
  const namesakes = app.volumes.filter(
    (each) => each.name === name && each.region === region && !each.state.includes("destroy")
  );
  if (body.require_unique_zone !== false && namesakes.length >= HOSTS_IN_A_REGION && !world.quirks.endlessHosts)
    throw refuse2(400, "failed to create volume: no unique zone is available");
  holdList(world, app, "volumes");
  const volume = {
    id: `vol_${world.id(16)}`,
    name,
    state: "creating",
    size_gb: size,
    region,
    zone: world.id(4),
    encrypted: body.encrypted !== false,
    fstype: textIn(body, "fstype") || "ext4",
    attached_machine_id: null,
    attached_alloc_id: null,
    created_at: world.timeline.iso(),
    snapshot_retention: numberIn(body, "snapshot_retention") ?? 5,
    auto_backup_enabled: body.auto_backup_enabled !== false,
    host_status: "ok"
  };
  app.volumes.push(volume);
  world.timeline.after(world.bootMs / 4, () => volume.state === "creating" && (volume.state = "created"));
  return volume;
}
function findVolume({ app, params }) {
  const volume = app.volumes.find(({ id }) => id === params.id);
  if (!volume) throw refuse2(404, "volume not found");
  return volume;
}
function read2(call) {
  const { world, app, params } = call;
  if (!world.quirks.volumeReadsLag) return ok({ ...findVolume(call) });
  const volume = laggingList(world, app, "volumes").find(({ id }) => id === params.id);
  if (!volume) throw refuse2(404, "volume not found");
  return ok(volume);
}
function snapshot(call) {
  const { world, app } = call;
  const { id: volume } = findVolume(call);
  const running = app.snapshots.find((each) => each.volume === volume && each.status !== "created");
  if (running) throw refuse2(412, `failed_precondition: snapshot is already scheduled at ${running.created_at}`);
  const made = { id: `vs_${world.id(16)}`, volume, status: "waiting", created_at: world.timeline.iso() };
  app.snapshots.push(made);
  const ms = world.bootMs * (world.quirks.promptSnapshots ? 0.5 : SLOW_SNAPSHOT);
  world.timeline.after(ms / 10, () => made.status = "running");
  world.timeline.after(ms, () => made.status = "created");
  return { status: 200 };
}
function listSnapshots(call) {
  const { id } = findVolume(call);
  if (!call.world.quirks.promptSnapshots && call.world.sometimes("empty snapshot list", 3)) return ok([]);
  return ok(call.app.snapshots.filter(({ volume }) => volume === id).map(({ volume: _, ...each }) => each));
}
function destroy4(call) {
  const volume = findVolume(call);
  if (volume.attached_machine_id)
    throw refuse2(412, `failed_precondition: volume is currently bound to machine: ${volume.attached_machine_id}`);
  holdList(call.world, call.app, "volumes");
  volume.state = "pending_destroy";
  return ok({ ...volume, state: "scheduling_destroy" });
}
function extend(call) {
  const { world, app, body } = call;
  const volume = findVolume(call);
  const size = numberIn(body, "size_gb") ?? 0;
  if (size <= volume.size_gb || size > 500)
    throw refuse2(400, `size_gb must be larger than the current size of ${volume.size_gb}, and at most 500`);
  if (volume.state !== "created") throw refuse2(412, `failed_precondition: volume is ${volume.state}`);
  holdList(world, app, "volumes");
  Object.assign(volume, { size_gb: size, state: "extending" });
  world.timeline.after(world.bootMs / 4, () => volume.state === "extending" && (volume.state = "created"));
  const holder = app.machines.get(volume.attached_machine_id ?? "");
  if (holder) {
    holder.config = { ...holder.config, mounts: holder.config.mounts?.map((mount) => ({ ...mount, size_gb: size })) };
    holder.changed();
  }
  return ok({ volume: { ...volume }, needs_restart: holder?.state === "started" && !!world.quirks.extendNeedsRestart });
}
function update4(call) {
  const volume = findVolume(call);
  const days = numberIn(call.body, "snapshot_retention") ?? volume.snapshot_retention;
  if (days < 1 || days > 60) throw refuse2(400, "snapshot_retention must be between 1 and 60");
  holdList(call.world, call.app, "volumes");
  volume.snapshot_retention = days;
  if (typeof call.body.auto_backup_enabled === "boolean") volume.auto_backup_enabled = call.body.auto_backup_enabled;
  return ok({ ...volume });
}
var ALL2 = "/apps/:app/volumes";
var VOLUME_ROUTES = [
  ["GET", ALL2, ({ world, app }) => ok(laggingList(world, app, "volumes"))],
  ["POST", ALL2, ({ world, app, body }) => ok({ ...createVolume(world, app, body) })],
  ["GET", `${ALL2}/:id`, read2],
  ["PUT", `${ALL2}/:id`, update4],
  ["PUT", `${ALL2}/:id/extend`, extend],
  ["DELETE", `${ALL2}/:id`, destroy4],
  ["POST", `${ALL2}/:id/snapshots`, snapshot],
  ["GET", `${ALL2}/:id/snapshots`, listSnapshots]
];

// src/sandbox/fly/service.ts
var ROUTES2 = [
  ...APP_ROUTES,
  ...MACHINE_ROUTES,
  ...ORG_MACHINE_ROUTES,
  ...LEASE_ROUTES,
  ...VOLUME_ROUTES,
  ...ADDRESS_ROUTES,
  ...CERTIFICATE_ROUTES,
  ...SECRET_ROUTES,
  ...POSTGRES_ROUTES
];
var FlyService = class {
  constructor(world, rateLimit) {
    this.world = world;
    this.rateLimit = rateLimit;
    this.credentials = {
      FLY_API_TOKEN: world.token({ orgs: world.orgs }),
      SANDBOX_READ_ONLY_TOKEN: world.token({ orgs: world.orgs, readOnly: true })
    };
  }
  world;
  rateLimit;
  buckets = /* @__PURE__ */ new Map();
  credentials;
  env(origin) {
    return {
      ...this.credentials,
      FLY_FLAPS_BASE_URL: origin,
      FLY_API_BASE_URL: origin,
      FLY_REGISTRY_HOST: new URL(origin).host
    };
  }
  handle(request) {
    if (!/^\/(v1\/|graphql$|registry\/push$|api\/v1\/apps\/)/.test(request.path)) return void 0;
    const headers = { "fly-request-id": this.world.requestId() };
    return this.answer(request).catch((error) => {
      if (error instanceof Refusal) return error.reply;
      throw error;
    }).then((reply) => ({ ...reply, headers: { ...headers, ...reply.headers } }));
  }
  async answer(request) {
    const { world } = this;
    const { method, path: path3 } = request;
    if (path3 === "/v1/platform/regions") return listRegions(world);
    const token = world.authenticate(request.headers.authorization);
    if (path3 === "/graphql" && method === "POST") return answerGraphql(world, token, request);
    if (!token) throw refuse2(401, "Authenticate: token validation error");
    if (path3 === "/registry/push") return this.push(token, JSON.parse(request.body));
    if (path3.endsWith("/logs")) return logsOf(world, token, request);
    const route = findRoute(ROUTES2, method, path3.slice("/v1".length));
    if (!route) return ok("404 page not found\n", 404);
    this.limit(`${method} ${path3}`, method === "GET" && route.pattern.endsWith("/machines/:id") ? [5, 10] : [1, 3]);
    const body = request.body === "" ? {} : parseJson(request.body);
    if (!isPlainObject(body)) throw refuse2(400, "json: cannot unmarshal the request body");
    if (method !== "GET" && token.readOnly) throw refuse2(403, "unauthorized");
    const findApp = () => this.findApp(route.params.app ?? "", token, request);
    return route.handle({
      world,
      token,
      request,
      body,
      params: route.params,
      get app() {
        return findApp();
      }
    });
  }
  findApp(name, token, { headers }) {
    const app = this.world.apps.get(name);
    const isKnownHere = app && (app.visibleAt <= this.world.timeline.now() || headers["fly-flaps-affinity"] === String(app.number));
    if (!isKnownHere) throw refuse2(404, "app not found");
    if (!maySee(token, app)) throw refuse2(403, "unauthorized");
    return app;
  }
  limit(key, [perSecond, burst]) {
    if (!this.rateLimit) return;
    const at = this.world.timeline.now();
    const bucket = this.buckets.get(key) ?? { tokens: burst, at };
    const tokens = Math.min(burst, bucket.tokens + (at - bucket.at) / 1e3 * perSecond);
    if (tokens < 1 - 1e-9) throw refuse2(429, "resource_exhausted: rate limit exceeded");
    this.buckets.set(key, { tokens: tokens - 1, at });
  }
  push(token, build) {
    const app = this.world.apps.get(build.app);
    if (!app || !maySee(token, app)) return ok(`Could not find App "${build.app}"`, 404);
    if (token.readOnly) return ok("denied: this token cannot push", 403);
    this.world.registry.builds.push(build);
    if (build.push) this.world.registry.push(`registry.fly.io/${build.app}:${build.label}`, build.instructions);
    return ok("");
  }
};

// src/sandbox/github/service.ts
import { createHash as createHash6 } from "node:crypto";

// src/sandbox/github/repository.ts
import { createHash as createHash5 } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
var REPOSITORY = "acme/shop";
var BRANCH = "main";
var DEVELOPER = "developer";
var Repository = class {
  constructor(timeline) {
    this.timeline = timeline;
    this.branches.set(BRANCH, this.commit([], {}, "Start"));
  }
  timeline;
  commits = /* @__PURE__ */ new Map();
  pulls = [];
  branches = /* @__PURE__ */ new Map();
  tags = /* @__PURE__ */ new Map();
  isPrivate = true;
  pushedAt = 0;
  /** The default branch's last commit. */
  get head() {
    return this.tip(BRANCH);
  }
  tip(branch) {
    const sha = this.branches.get(branch);
    if (!sha) throw new Error(`there is no branch ${branch}`);
    return sha;
  }
  /** A commit by its id, or by the name of a branch or tag. */
  resolve(ref) {
    const tag = /^refs\/tags\/(.+)/.exec(ref)?.[1];
    return this.commits.get(
      (tag === void 0 ? this.branches.get(ref) ?? this.tags.get(ref) ?? ref : this.tags.get(tag)) ?? ""
    );
  }
  commit(parents, change, message) {
    const sha = createHash5("sha1").update(`commit ${this.commits.size}`).digest("hex");
    const changes = [change].flat();
    const tree = { ...this.commits.get(parents[0] ?? "")?.tree };
    for (const [name, edit] of changes.flatMap((each) => Object.entries(each)))
      tree[name] = typeof edit === "function" ? edit(tree[name] ?? "") : edit;
    this.commits.set(sha, { sha, parents, message, changes, tree });
    return sha;
  }
  /** A commit straight to a branch. */
  push(change, branch = BRANCH) {
    return this.advance(branch, this.commit([this.tip(branch)], change, "Push"));
  }
  /** `from` names a branch that exists, as for a promotion. */
  openPull(change, { author = DEVELOPER, source = REPOSITORY, base = BRANCH, from = "" } = {}) {
    const number = this.pulls.length + 1;
    const branch = from || `change-${number}`;
    if (!from) this.branches.set(branch, this.commit([this.tip(base)], change, "Propose"));
    this.pulls.push({ number, author, source, branch, base, baseSha: this.tip(base), head: this.tip(branch) });
    return number;
  }
  pushToPull(number, change) {
    const pull2 = this.pull(number);
    this.advance(pull2.branch, this.commit([pull2.head], change, "Revise"));
  }
  /** `pull_request` runs on a test merge, which is neither the head nor the commit that will land. */
  pullEvent(number, action = "synchronize", event = "pull_request") {
    const pull2 = this.pull(number);
    const payload = { action, number, pull_request: this.view(pull2) };
    if (event === "pull_request_target") return this.trigger(event, payload, { actor: pull2.author });
    const landed = pull2.merged?.commits.at(-1);
    if (landed) return this.trigger(event, payload, { sha: landed, ref: `refs/heads/${pull2.base}`, actor: pull2.author });
    const sha = this.commit([this.tip(pull2.base), pull2.head], this.changesOf(pull2), "Test merge");
    return this.trigger(event, payload, { sha, ref: `refs/pull/${number}/merge`, actor: pull2.author });
  }
  /** Several pull requests land in one push, as from a merge queue or a stack. */
  merge(numbers, how = "merge") {
    const pulls = [numbers].flat().map((number) => this.pull(number));
    const branch = pulls[0]?.base ?? BRANCH;
    let tip = this.tip(branch);
    for (const pull2 of pulls) {
      const own = this.between(this.tip(pull2.base), pull2.head);
      const commits = [];
      if (how === "rebase") {
        for (const { changes, message } of own) commits.push(this.commit([commits.at(-1) ?? tip], changes, message));
      } else if (how === "squash") commits.push(this.commit([tip], this.changesOf(pull2), `Propose (#${pull2.number})`));
      else
        commits.push(
          ...own.map(({ sha }) => sha),
          this.commit([tip, pull2.head], this.changesOf(pull2), `Merge pull request #${pull2.number}`)
        );
      pull2.merged = { at: this.timeline.now(), commits };
      tip = commits.at(-1) ?? tip;
    }
    return this.advance(branch, tip);
  }
  /** Moves the default branch to any commit. */
  forcePush(sha) {
    return this.advance(BRANCH, sha);
  }
  pushTag(name, sha = this.head) {
    this.tags.set(name, sha);
    return this.trigger(
      "push",
      { before: "0".repeat(40), after: sha, ref: `refs/tags/${name}`, created: true },
      { sha, ref: `refs/tags/${name}` }
    );
  }
  /** The event after another workflow's run. Its own commit and ref are the default branch's, whatever that run was for. */
  workflowRun({ event, sha, ref }, conclusion = "success") {
    const upstream = {
      event,
      conclusion,
      head_sha: sha,
      head_branch: ref.replace(/^refs\/\w+\//, ""),
      head_repository: { full_name: REPOSITORY }
    };
    return this.trigger("workflow_run", { action: "completed", workflow_run: upstream });
  }
  /** A merge commit repeats the changes of the commits that it brings in. */
  changesOf({ base, head }) {
    return this.between(this.tip(base), head).flatMap(({ parents, changes }) => parents.length > 1 ? [] : changes);
  }
  /** The commit and its ancestors. */
  history(sha) {
    const found = /* @__PURE__ */ new Set([sha]);
    for (const each of found) for (const parent of this.commits.get(each)?.parents ?? []) found.add(parent);
    return found;
  }
  /** As `git log base..head`, oldest first. */
  between(base, head) {
    const old = this.history(base);
    const all = this.history(head);
    return [...this.commits.values()].filter(({ sha }) => all.has(sha) && !old.has(sha));
  }
  trigger(event, payload = {}, more = {}) {
    const repository = {
      full_name: REPOSITORY,
      private: this.isPrivate,
      default_branch: BRANCH,
      pushed_at: new Date(this.pushedAt).toISOString()
    };
    return {
      event,
      sha: this.head,
      ref: `refs/heads/${BRANCH}`,
      actor: DEVELOPER,
      payload: { repository, ...payload },
      ...more
    };
  }
  pull(number) {
    const pull2 = this.pulls[number - 1];
    if (!pull2) throw new Error(`there is no pull request ${number}`);
    return pull2;
  }
  /** `merge_commit_sha` is null, as it has been seen to be after a merge. */
  view({ number, author, source, head, branch, base, baseSha, stack, isClosed, labels = [], merged }) {
    return {
      number,
      state: merged || isClosed ? "closed" : "open",
      user: { login: author },
      labels: labels.map((name) => ({ name })),
      merged_at: merged ? new Date(merged.at).toISOString() : null,
      merge_commit_sha: null,
      head: { sha: head, ref: branch, repo: { full_name: source } },
      base: { sha: baseSha, ref: base, repo: { full_name: REPOSITORY } },
      stack: stack && { base: { ref: stack } }
    };
  }
  /** Replaces the folder's content with the commit's. */
  async checkOut(sha, folder) {
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder, { recursive: true });
    for (const [name, content] of Object.entries(this.commits.get(sha)?.tree ?? {})) {
      if (content === null) continue;
      await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
      await writeFile(path.join(folder, name), content);
    }
  }
  /** The variables that a runner sets. The event's payload is written into `scratch`. */
  async environment({ event, sha, ref, actor, payload }, scratch) {
    const file = path.join(scratch, "event.json");
    await writeFile(file, JSON.stringify(payload));
    return {
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: file,
      GITHUB_SHA: sha,
      GITHUB_REF: ref,
      GITHUB_ACTOR: actor,
      GITHUB_RUN_ID: "1"
    };
  }
  advance(branch, sha) {
    const before = this.tip(branch);
    const ref = `refs/heads/${branch}`;
    this.branches.set(branch, sha);
    for (const pull2 of this.pulls) if (pull2.branch === branch && !pull2.merged && !pull2.isClosed) pull2.head = sha;
    this.pushedAt = this.timeline.now();
    const repository = {
      full_name: REPOSITORY,
      private: this.isPrivate,
      default_branch: BRANCH,
      pushed_at: Math.floor(this.pushedAt / 1e3)
    };
    const head_commit = { id: sha, message: this.commits.get(sha)?.message };
    return this.trigger("push", { repository, before, after: sha, ref, head_commit }, { sha, ref });
  }
};

// src/sandbox/github/service.ts
var PREFIX = "/github";
var BOT = "github-actions[bot]";
var TOKENS = { write: "ghs_sandbox_write", read: "ghs_sandbox_read" };
var LONGEST_COMMENT = 65536;
var refuse3 = (status, message) => new Refusal({ status, body: { message, status: String(status) } });
function paged(items, { query, origin, path: path3 }) {
  const size = Math.min(100, Number(query.get("per_page") ?? 30));
  const page = Number(query.get("page") ?? 1);
  const next = `<${origin}${path3}?${new URLSearchParams({ ...Object.fromEntries(query), page: String(page + 1) }).toString()}>; rel="next"`;
  return {
    status: 200,
    body: items.slice((page - 1) * size, page * size),
    headers: page * size < items.length ? { link: next } : {}
  };
}
var GitHubService = class {
  constructor(timeline) {
    this.timeline = timeline;
    this.repository = new Repository(timeline);
  }
  timeline;
  repository;
  comments = [];
  readOnlyToken = TOKENS.read;
  /** How long after a merge its commits still list no pull request. */
  lookUpLagMs = 0;
  /** When each workflow run was first started, for a token that may ask. */
  runs = /* @__PURE__ */ new Map();
  routes = [
    ["GET", "/user", () => refuse3(403, "Resource not accessible by integration").reply],
    ["POST", "/graphql", () => ok({ data: { viewer: { login: BOT } } })],
    [
      "GET",
      `/repos/${REPOSITORY}/issues/:pull/comments`,
      ({ params, request }) => paged(this.commentsOn(Number(params.pull)), request)
    ],
    [
      "POST",
      `/repos/${REPOSITORY}/issues/:pull/comments`,
      (call) => ok(this.addComment(Number(call.params.pull), BOT, bodyOf2(call)), 201)
    ],
    ["PATCH", `/repos/${REPOSITORY}/issues/comments/:id`, (call) => this.edit(call)],
    [
      "GET",
      `/repos/${REPOSITORY}/pulls/:pull`,
      ({ params }) => {
        const pull2 = this.repository.pulls[Number(params.pull) - 1];
        return pull2 ? ok(this.repository.view(pull2)) : refuse3(404, "Not Found").reply;
      }
    ],
    ["GET", `/repos/${REPOSITORY}/commits/:sha/pulls`, (call) => this.pullsOf(call)],
    ["GET", `/repos/${REPOSITORY}/pulls`, (call) => this.openPulls(call)],
    ["GET", `/repos/${REPOSITORY}/commits`, (call) => this.commits(call)],
    [
      "GET",
      `/repos/${REPOSITORY}/tags`,
      ({ request }) => paged([...this.repository.tags].map(([name, sha]) => ({ name, commit: { sha } })).reverse(), request)
    ],
    ["GET", `/repos/${REPOSITORY}/contents/*`, (call) => this.contents(call)],
    ["GET", `/repos/${REPOSITORY}/compare/*`, (call) => this.compare(call)],
    [
      "GET",
      `/repos/${REPOSITORY}/actions/runs/:id`,
      ({ params: { id = "" } }) => this.runs.has(id) ? ok({ created_at: this.runs.get(id) }) : refuse3(403, "Resource not accessible by integration").reply
    ],
    ["GET", `/repos/${REPOSITORY}/git/trees/:sha`, (call) => this.tree(call)]
  ];
  env(origin) {
    return {
      GITHUB_API_URL: origin + PREFIX,
      GITHUB_SERVER_URL: origin,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_TOKEN: TOKENS.write
    };
  }
  commentsOn(pull2) {
    return this.comments.filter((comment) => comment.pull === pull2);
  }
  addComment(pull2, login, body) {
    const comment = { id: this.comments.length + 1, pull: pull2, body, user: { login } };
    this.comments.push(comment);
    return comment;
  }
  handle(request) {
    if (!request.path.startsWith(`${PREFIX}/`)) return void 0;
    const token = request.headers.authorization?.replace(/^(token|bearer) /i, "");
    if (token !== TOKENS.write && token !== TOKENS.read) throw refuse3(401, "Bad credentials");
    const route = findRoute(this.routes, request.method, request.path.slice(PREFIX.length));
    if (!route) throw refuse3(404, "Not Found");
    return Promise.resolve(route.handle({ request, params: route.params, mayWrite: token === TOKENS.write }));
  }
  edit(call) {
    const comment = this.comments.find(({ id }) => id === Number(call.params.id));
    if (!comment) throw refuse3(404, "Not Found");
    return ok(Object.assign(comment, { body: bodyOf2(call) }));
  }
  /** Open pull requests that contain the commit come first, so that taking the first is wrong. */
  pullsOf({ params: { sha = "" }, request }) {
    const { pulls, commits } = this.repository;
    const open = pulls.filter(({ merged: merged2, head }) => !merged2 && commits.get(head)?.parents.includes(sha));
    const merged = pulls.filter(
      ({ merged: merged2 }) => merged2?.commits.includes(sha) && merged2.at + this.lookUpLagMs <= this.timeline.now()
    );
    return paged(
      [...open, ...merged].map((pull2) => this.repository.view(pull2)),
      request
    );
  }
  openPulls({ request }) {
    const head = request.query.get("head")?.replace(/^.*:/, "");
    const open = this.repository.pulls.filter(
      ({ merged, isClosed, branch }) => !merged && !isClosed && branch === (head ?? branch)
    );
    return paged(
      open.map((pull2) => this.repository.view(pull2)),
      request
    );
  }
  commits({ request }) {
    const tip = this.repository.resolve(request.query.get("sha") ?? BRANCH);
    if (!tip) throw refuse3(404, "Not Found");
    return paged(this.repository.between("", tip.sha).map(listed).reverse(), request);
  }
  /** Lists the newest 250 commits, and 300 of the files that differ from the merge base. */
  compare({ params: { rest = "" } }) {
    const { repository } = this;
    const [base, head] = rest.split("...").map((ref) => repository.resolve(ref));
    if (!base || !head) throw refuse3(404, "Not Found");
    const ahead = repository.between(base.sha, head.sha);
    const behind = repository.between(head.sha, base.sha);
    const common = repository.between("", base.sha).findLast((commit) => !behind.includes(commit))?.tree ?? {};
    const files = Object.keys(head.tree).filter((name) => head.tree[name] !== (common[name] ?? null));
    return ok({
      status: comparisonStatus(ahead.length, behind.length),
      ahead_by: ahead.length,
      behind_by: behind.length,
      total_commits: ahead.length,
      commits: ahead.slice(-250).map(listed),
      files: files.slice(0, 300).map((filename) => ({ filename }))
    });
  }
  tree({ params: { sha = "" } }) {
    const commit = this.repository.commits.get(sha);
    if (!commit) throw refuse3(404, "Not Found");
    const idOf = (text2) => createHash6("sha1").update(`blob ${Buffer.byteLength(text2)}\0${text2}`).digest("hex");
    const tree = Object.entries(commit.tree).flatMap(
      ([path3, text2]) => text2 === null ? [] : { path: path3, mode: "100644", type: "blob", sha: idOf(text2) }
    );
    return ok({ sha, tree, truncated: false });
  }
  contents({ params: { rest = "" }, request }) {
    const content = this.repository.commits.get(request.query.get("ref") ?? this.repository.head)?.tree[rest];
    if (typeof content !== "string") throw refuse3(404, "Not Found");
    return ok({
      type: "file",
      path: rest,
      encoding: "base64",
      content: Buffer.from(content).toString("base64").replace(/.{60}/g, "$&\n")
    });
  }
};
var listed = ({ sha, parents }) => ({ sha, parents: parents.map((each) => ({ sha: each })) });
function bodyOf2({ request, mayWrite }) {
  if (!mayWrite) throw refuse3(403, "Resource not accessible by integration");
  const sent = parseJson(request.body);
  const body = isPlainObject(sent) && typeof sent.body === "string" ? sent.body : "";
  if (body === "" || [...body].length > LONGEST_COMMENT)
    throw refuse3(422, "Validation Failed: Body is too long (maximum is 65536 characters)");
  return body;
}
function comparisonStatus(ahead, behind) {
  if (ahead > 0) return behind > 0 ? "diverged" : "ahead";
  return behind > 0 ? "behind" : "identical";
}

// src/sandbox/mirror.ts
import { createHash as createHash7 } from "node:crypto";
import { gzipSync } from "node:zlib";

// src/sandbox/flyctl-stand-in.ts
var flyctlStandIn = (version) => String.raw`#!/usr/bin/env node
const { existsSync, readFileSync, statSync } = process.getBuiltinModule('node:fs')
const { dirname, join } = process.getBuiltinModule('node:path')
const fail = (message) => { console.error('Error: ' + message); process.exit(1) }
const [text, texts, flag] = [{ type: 'string' }, { type: 'string', multiple: true }, { type: 'boolean' }]
const options = {
  app: text, config: text, 'image-label': text, dockerfile: text, ignorefile: text, 'build-target': text, 'build-arg': texts,
  'build-secret': texts, 'build-only': flag, push: flag, 'remote-only': flag, 'local-only': flag, json: flag,
  depot: text, buildkit: flag, nixpacks: flag,
}
let parsed
try { parsed = process.getBuiltinModule('node:util').parseArgs({ options, allowPositionals: true }) } catch (error) { fail(error.message) }
const { values: flags, positionals: [command, context = '.', ...extra] } = parsed
if (command === 'version') {
  console.log(flags.json ? JSON.stringify({ Name: 'flyctl', Version: '${version}' }) : 'flyctl v${version}')
  process.exit(0)
}
if (command !== 'deploy' || extra.length > 0 || !flags['build-only']) fail('this stand-in knows only "deploy DIR --build-only"')
if (!flags.app || !existsSync(flags.config ?? '')) fail('the config for your app is missing an app name')
if ([...(flags['build-arg'] ?? []), ...(flags['build-secret'] ?? [])].some((pair) => !pair.includes('='))) fail('invalid NAME=VALUE')
const config = readFileSync(flags.config, 'utf8')
const setting = (name) => new RegExp('(?:^\\s*|")' + name + '"?\\s*[=:]\\s*["\']([^"\']+)', 'm').exec(config)?.[1]
// As in flyctl, the config beats the flags.
if (setting('image')) fail('this stand-in builds, and the config names the image ' + setting('image'))
const named = setting('dockerfile') && join(dirname(flags.config), setting('dockerfile'))
const isFile = (file) => existsSync(file) && statSync(file).isFile()
const dockerfile = named ?? flags.dockerfile ?? ['Dockerfile', 'dockerfile'].map((name) => join(context, name)).find(isFile) ?? ''
const target = setting('build-target') ?? flags['build-target']
const usesBuilder = setting('builder') ?? setting('builtin') ?? flags.nixpacks
if (!usesBuilder && !existsSync(dockerfile)) fail('app does not have a Dockerfile or buildpacks configured')
const instructions = existsSync(dockerfile) ? readFileSync(dockerfile, 'utf8') : ''
console.error('==> Building image')
for (const [, said] of instructions.matchAll(/^RUN echo (.*)/gm)) console.error(said)
if (/^RUN false/m.test(instructions)) fail('failed to fetch an image or build from source: exit code: 1')
const label = flags['image-label'] ?? 'deployment-' + Date.now()
const build = { app: flags.app, label, push: Boolean(flags.push), instructions, target, version: '${version}', args: process.argv.slice(2), env: process.env }
const request = { method: 'POST', headers: { authorization: process.env.FLY_API_TOKEN ?? '' }, body: JSON.stringify(build) }
fetch('http://' + process.env.FLY_REGISTRY_HOST + '/registry/push', request).then(async (reply) => {
  if (!reply.ok) fail(await reply.text())
  console.error('image: registry.fly.io/' + flags.app + ':' + label + '\nimage size: 51 MB')
}, (error) => fail(error.message))
`;

// src/sandbox/mirror.ts
var FLYCTL_VERSIONS = ["0.4.85", "0.4.86", "0.4.87"];
function tarball(files) {
  const blocks = Object.entries(files).flatMap(([path3, content]) => {
    const bytes = Buffer.from(content);
    const header = Buffer.alloc(512);
    new F({ path: path3, mode: 493, size: bytes.length, type: "File", mtime: /* @__PURE__ */ new Date(0) }).encode(header);
    return [header, bytes, Buffer.alloc((512 - bytes.length % 512) % 512)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}
var crossed = (systems, architectures) => systems.flatMap((system) => architectures.map((architecture) => `${system}_${architecture}`));
function fileNames(tool, version) {
  if (tool === "flyctl") {
    const archives2 = crossed(["Linux", "macOS", "Windows"], ["x86_64", "arm64"]).map(
      (platform) => `flyctl_${version}_${platform}.${platform.startsWith("Windows") ? "zip" : "tar.gz"}`
    );
    return { archives: archives2, checksums: `flyctl_${version}_checksums.txt` };
  }
  const start2 = `${tool === "opentofu" ? "tofu" : tool}_${version}`;
  const archives = crossed(["linux", "darwin", "windows"], ["amd64", "arm64"]).map((each) => `${start2}_${each}.zip`);
  return { archives, checksums: `${start2}_SHA256SUMS` };
}
var MirrorService = class {
  stock;
  /** What the look-ups list. A version can be announced here before its files exist. */
  announced = { flyctl: [...FLYCTL_VERSIONS], terraform: [], opentofu: [] };
  /** By `TOOL/VERSION/FILE`. Tests spoil files here. */
  get files() {
    if (this.stock) return this.stock;
    this.stock = /* @__PURE__ */ new Map();
    for (const version of FLYCTL_VERSIONS) this.publish("flyctl", version, tarball({ flyctl: flyctlStandIn(version) }));
    return this.stock;
  }
  /** Announces a release, and serves the one archive under every platform's name, with its checksums. */
  publish(tool, version, archive) {
    const { archives, checksums } = fileNames(tool, version);
    const sum = createHash7("sha256").update(archive).digest("hex");
    const list7 = Buffer.from(archives.map((name) => `${sum}  ${name}
`).join(""));
    for (const name of archives) this.files.set(`${tool}/${version}/${name}`, archive);
    this.files.set(`${tool}/${version}/${checksums}`, list7);
    this.announced[tool] = [.../* @__PURE__ */ new Set([...this.announced[tool] ?? [], version])];
  }
  env(origin) {
    return { FLYPLAN_MIRROR: `${origin}/mirror` };
  }
  handle({ path: path3 }) {
    const latest = /^\/app\/flyctl_releases\/(\w+)\/(\w+)\/latest$/.exec(path3);
    if (latest) {
      const version = this.announced.flyctl?.at(-1);
      const platform = `${{ linux: "Linux", darwin: "macOS" }[latest[1] ?? ""] ?? "Windows"}_${latest[2]?.replace("amd64", "x86_64")}`;
      return Promise.resolve(
        ok(`https://github.com/superfly/flyctl/releases/download/v${version}/flyctl_${version}_${platform}.tar.gz`)
      );
    }
    if (!path3.startsWith("/mirror/")) return void 0;
    const listed2 = this.announced[/^\/mirror\/(\w+)\/index\.json$/.exec(path3)?.[1] ?? ""];
    if (listed2) return Promise.resolve(ok({ versions: Object.fromEntries(listed2.map((version) => [version, {}])) }));
    const file = this.files.get(path3.slice("/mirror/".length));
    return Promise.resolve(file ? ok(file) : ok("Not Found", 404));
  }
};

// src/sandbox/timeline.ts
var Timeline = class {
  constructor(clock) {
    this.clock = clock;
  }
  clock;
  queue = [];
  playing;
  now() {
    return this.playing ?? this.clock.now();
  }
  iso() {
    return new Date(this.now()).toISOString();
  }
  after(ms, happen) {
    const at = this.now() + ms;
    this.queue.splice(this.queue.findLastIndex((each) => each.at <= at) + 1, 0, { at, happen });
  }
  catchUp() {
    for (let next = this.queue[0]; next && next.at <= this.clock.now(); next = this.queue[0]) {
      this.queue.shift();
      this.playing = next.at;
      next.happen();
    }
    this.playing = void 0;
  }
  /** Sleeps until something is due, or another request may have changed things. */
  async tick(signal) {
    const untilNext = (this.queue[0]?.at ?? Infinity) - this.clock.now();
    await this.clock.sleep(Math.max(1, Math.min(250, untilNext)), signal);
    this.catchUp();
  }
};

// src/sandbox/sandbox.ts
var Sandbox = class {
  constructor(options) {
    this.options = options;
    this.timeline = new Timeline(options.clock ?? systemClock);
    this.fly = new World(this.timeline, options.bootMs ?? 400, options.quirks ?? {}, options.seed);
    this.github = new GitHubService(this.timeline);
    const rateLimit = options.rateLimit ?? true;
    this.coolify = new CoolifyService(this.timeline, { bootMs: this.fly.bootMs, rateLimit });
    this.services = [this.mirror, this.github, this.coolify, new FlyService(this.fly, rateLimit)];
  }
  options;
  timeline;
  fly;
  github;
  coolify;
  mirror = new MirrorService();
  exchanges = [];
  services;
  interceptors = /* @__PURE__ */ new Set();
  env(origin) {
    return Object.fromEntries(this.services.flatMap((service) => Object.entries(service.env(origin))));
  }
  /** Returns a function that takes the interceptor out again. */
  intercept(interceptor) {
    this.interceptors.add(interceptor);
    return () => this.interceptors.delete(interceptor);
  }
  /** Scripts a fault: a reply in place of the service's, or a connection cut before or after the service acts. */
  fail(trap, fault) {
    let seen = 0;
    return this.intercept(async (request, pass) => {
      const { method = request.method, path: path3, body, skip = 0, times = 1 } = trap;
      const matches = method === request.method && (path3?.test(request.path) ?? true) && (body?.test(request.body) ?? true);
      if (!matches || ++seen <= skip || seen > skip + times) return pass();
      if (typeof fault === "object")
        return { ...fault, headers: { "fly-request-id": this.fly.requestId(), ...fault.headers } };
      if (fault === "reset-after") await pass();
      throw new Reset();
    });
  }
  /** Rejects with `Reset` when the connection is to be cut. */
  async handle(request) {
    const { latencyMs = 0, keepExchanges = true } = this.options;
    const exchange = { at: this.timeline.now(), request, scripted: true };
    if (keepExchanges) this.exchanges.push(exchange);
    if (latencyMs > 0) await this.timeline.clock.sleep(latencyMs);
    const serve2 = () => {
      exchange.scripted = false;
      return this.serve(request);
    };
    const chain = [...this.interceptors].reduceRight(
      (next, interceptor) => async () => interceptor(request, next),
      serve2
    );
    this.timeline.catchUp();
    exchange.reply = await chain();
    return exchange.reply;
  }
  async serve(request) {
    this.timeline.catchUp();
    try {
      for (const service of this.services) {
        const reply = service.handle(request);
        if (reply) return await reply;
      }
      return { status: 404, body: "404 page not found\n" };
    } catch (error) {
      if (error instanceof Refusal) return error.reply;
      throw error;
    }
  }
};

// src/sandbox/server.ts
import { once as once2 } from "node:events";
import { mkdtemp, rm as rm2 } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path2 from "node:path";
import { text } from "node:stream/consumers";
async function serve(sandbox, port = 0) {
  const server = createServer((incoming, outgoing) => {
    void answer(sandbox, incoming, outgoing);
  });
  await once2(server.listen(port, "127.0.0.1"), "listening").catch((error) => {
    throw new UserError(
      `The sandbox cannot listen on port ${port}: ${messageOf(error)}.`,
      "Choose another with --port."
    );
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  const cache = await mkdtemp(path2.join(tmpdir(), "flyplan-sandbox-")).catch((error) => {
    server.close();
    throw error;
  });
  return {
    origin,
    env: { ...sandbox.env(origin), FLYPLAN_CACHE_DIR: cache },
    async close() {
      server.close().closeAllConnections();
      await rm2(cache, { recursive: true, force: true });
    }
  };
}
async function answer(sandbox, incoming, outgoing) {
  const gone = new AbortController();
  outgoing.on("close", () => outgoing.writableEnded || gone.abort());
  try {
    const url = new URL(incoming.url ?? "/", `http://${incoming.headers.host}`);
    const reply = await sandbox.handle({
      method: incoming.method ?? "GET",
      path: url.pathname,
      query: url.searchParams,
      origin: url.origin,
      headers: mapValues(incoming.headers, (value) => value?.toString()),
      body: await text(incoming),
      signal: gone.signal
    });
    const { bytes, type } = encodeBody(reply);
    outgoing.writeHead(reply.status, { "content-type": type, ...reply.headers }).end(bytes);
  } catch (error) {
    if (error instanceof Reset || error instanceof Cancelled) outgoing.destroy();
    else outgoing.writeHead(500).end(`sandbox: ${messageOf(error)}`);
  }
}

export {
  updateMachine,
  Sandbox,
  serve
};
