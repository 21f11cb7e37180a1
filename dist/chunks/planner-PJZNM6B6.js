import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  BEING_CREATED,
  CoolifyError,
  RECORD_FORMAT,
  TOKEN_NEEDED,
  answersTo,
  anything,
  changingSecrets,
  chosenVariables,
  coolifyClient,
  domainsOf,
  errorKindOf,
  fileAt,
  findByPath,
  findDestination,
  findServer,
  followedDefaults,
  isDeclared,
  looksLikeUuid,
  partsOf,
  projectsOf,
  readLive,
  readService,
  recordVariable,
  refuseFlawed,
  saved,
  secretValues,
  sectionHash,
  serverHolding,
  servicePathOf,
  servicesOf,
  unlessGone,
  withoutPort
} from "./chunk-GNJXAXV7.js";
import "./chunk-MWZEGFP7.js";
import "./chunk-JFWMCPMH.js";
import {
  Backoff,
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  pLimit
} from "./chunk-BWPXDW4G.js";
import "./chunk-UUUNRU6X.js";
import {
  diffFields,
  flatten,
  isDrift,
  pathTo,
  trustInAdHoc,
  withhold
} from "./chunk-ZYARQPVI.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  joinPlans
} from "./chunk-IV5P3R2S.js";
import {
  isLoopback
} from "./chunk-CQPWR5NR.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-Z5NBSXD7.js";
import {
  require_dist
} from "./chunk-CHQMRRTL.js";
import "./chunk-C72YSAID.js";
import {
  allMounts,
  asksForDomain,
  defaultsIn,
  formatServicePath,
  isCoolify,
  keyValuesIn,
  mountParts,
  mountsOf,
  requiredVariables,
  secretEntry,
  serviceEntry
} from "./chunk-7NHZXWFY.js";
import "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import {
  durationMs,
  formatMs
} from "./chunk-KQQ6LH2M.js";
import {
  listOf,
  nearest
} from "./chunk-UQM4QJTU.js";
import {
  describeSource,
  sourceInPlaceholder,
  urlOutput
} from "./chunk-LMGLTY4R.js";
import {
  canonical,
  filterKeys,
  isPlainObject,
  mapValues,
  sameData
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  ApplyError,
  Cancelled,
  ConfigError,
  StalePlan,
  UserError
} from "./chunk-JZP2LIXN.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/targets/coolify/apply/create.ts
var import_yaml = __toESM(require_dist(), 1);
function encodeCompose(compose) {
  const quoted = {
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "QUOTE_DOUBLE",
    doubleQuotedAsJSON: true
  };
  return Buffer.from((0, import_yaml.stringify)(compose, { ...quoted, aliasDuplicateObjects: false, lineWidth: 0 })).toString("base64");
}
var urlsOf = (domains) => Object.entries(domains).map(([name, urls]) => ({ name, url: urls.join() }));
var turns = oncePerRun(() => pLimit(1));
function ensureEnvironment(client, at) {
  const ensure = async (kind, path) => {
    const look = async () => (await findByPath(client, at))[kind];
    const name = at[kind];
    const known = await look();
    if (known) return known;
    client.run.log(`creating the Coolify ${kind} ${name}`);
    const call = { doing: `create the ${kind} ${name}`, method: "POST", path, body: { name } };
    return { name, uuid: (await client.write(call, saved, look)).uuid };
  };
  return turns(client.run)(async () => {
    const project = await ensure("project", "/projects");
    return { project, environment: await ensure("environment", `/projects/${project.uuid}/environments`) };
  });
}
function refuseUnfitServer({ server, spec }) {
  if (server.settings?.is_build_server)
    throw new UserError(`${server.name} is a build server, and runs no services.`, "Choose another `server`.");
  if (server.is_reachable === false && spec.deploy)
    throw new UserError(
      `Coolify cannot reach the server ${server.name}.`,
      "Validate the server in Coolify, then run again."
    );
}
async function createService(client, { spec, server, destination }) {
  const { name } = spec.at;
  const { project, environment } = await ensureEnvironment(client, spec.at);
  const urls = urlsOf(spec.domains).filter(({ url }) => url !== "");
  const body = {
    name,
    description: BEING_CREATED,
    server_uuid: server.uuid,
    destination_uuid: destination?.uuid,
    project_uuid: project.uuid,
    environment_name: environment.name,
    environment_uuid: environment.uuid,
    docker_compose_raw: encodeCompose(spec.compose),
    urls: urls.length > 0 ? urls : void 0,
    instant_deploy: false
  };
  client.run.log(`${spec.name}: creating the service on ${server.name}`);
  const call = { doing: `create the service ${name}`, method: "POST", path: "/services", body };
  const { uuid } = await client.write(call, saved, async () => (await findByPath(client, spec.at)).service);
  return { name, uuid };
}

// src/targets/coolify/apply/delete.ts
var PATIENCE = 10 * MINUTE;
async function deleteService(client, service, also) {
  const flags = new URLSearchParams({
    delete_volumes: also.volumes ? "1" : "0",
    delete_configurations: also.files ? "1" : "0",
    delete_connected_networks: "1",
    docker_cleanup: "0"
  });
  await client.delete(`the service ${service.name}`, `/services/${service.uuid}?${flags}`);
  const isGone = async () => !await unlessGone(readService(client, service));
  if (!await pollUntil(client.run, isGone, { timeoutMs: PATIENCE, maxDelayMs: 3 * SECOND })) {
    throw new UserError(
      `Coolify queued the deletion of ${service.name}, but ten minutes later it is still there.`,
      "Check that Coolify's queue is running, then run again."
    );
  }
  client.forget();
}

// src/targets/coolify/health.ts
var wordsOf = (status) => status?.match(/[a-z]+/g) ?? ["unknown"];
var isMeantToRun = ({ restart, exclude_from_hc, profiles }) => restart !== "no" && !exclude_from_hc && !profiles;
function jobsIn({ services }) {
  const waits = Object.values(services).flatMap(
    ({ depends_on }) => Object.entries(isPlainObject(depends_on) ? depends_on : {})
  );
  return waits.flatMap(
    ([name, how]) => isPlainObject(how) && how.condition === "service_completed_successfully" ? name : []
  );
}
function longestCheckMs({ services }) {
  const times = Object.values(services).map(({ healthcheck: check, ...container }) => {
    if (!isPlainObject(check) || check.disable || !isMeantToRun(container)) return 0;
    const ms = (key, usual) => durationMs(typeof check[key] === "string" ? check[key] : void 0) ?? usual;
    return ms("start_period", 0) + ms("interval", 30 * SECOND) * (Number(check.retries) || 3);
  });
  return Math.max(0, ...times);
}
function healthOf(service, compose) {
  const jobs = jobsIn(compose);
  const statuses = Object.entries(compose.services).flatMap(([name, container]) => {
    if (jobs.includes(name)) return [];
    const part = partsOf(service).find((each) => each.name === name);
    const words = wordsOf(part?.status);
    return isMeantToRun(container) && !part?.exclude_from_status && !words.includes("excluded") ? { name, words } : [];
  });
  const down = statuses.filter(({ words }) => words[0] !== "running" || words.includes("unhealthy"));
  const troubles = down.map(({ name, words }) => `${name} is ${words.join(":")}`);
  const isStarting = [wordsOf(service.status), ...down.map(({ words }) => words)].some(
    ([first]) => first === "starting"
  );
  if (isStarting) return { state: "starting", troubles };
  if (down.length === 0) return { state: "up", troubles };
  return { state: statuses.every(({ words }) => words[0] === "exited") ? "stopped" : "faulty", troubles };
}

// src/targets/coolify/plan/sections.ts
var DROPPED = ["content", "isDirectory", "is_directory"];
function evened(value) {
  if (typeof value === "string") return value.replace(/\n+$/, "");
  if (value === null) return "(no value)";
  if (!isPlainObject(value) && !Array.isArray(value)) return value;
  const keys = Object.keys(value);
  if (keys.length === 0) return "(empty)";
  const isList = keys.every((key, index) => key === String(index));
  return isList ? Object.values(value).map(evened) : mapValues({ ...value }, evened);
}
function keyed(container) {
  const mounts = mountsOf(container).map(({ target, entry }) => [
    target,
    isPlainObject(entry) ? filterKeys(entry, (key) => !DROPPED.includes(key)) : entry
  ]);
  return mapValues(container, (value, key) => {
    if (key === "volumes") return Object.fromEntries(mounts);
    return key === "environment" || key === "labels" ? keyValuesIn(value) : value;
  });
}
var under = (parent, record) => Object.entries(record).map(([key, value]) => [pathTo(parent, key), value]);
function composeSections({ services, ...rest }) {
  return [...under("compose.services", mapValues(services, keyed)), ...under("compose", rest)].map(([path, data]) => [
    path,
    evened(data)
  ]);
}
var filePath = (mount) => `${pathTo(pathTo("files", mount.container), mount.target)}.content`;
var inlineFiles = (compose) => allMounts(compose).filter(({ content }) => content !== void 0);
function settingSections({ description, connectToNetwork, domains, env }) {
  const plain = Object.entries({ description, connect_to_docker_network: connectToNetwork });
  return [...plain, ...under("domains", domains), ...under("env", env)].filter(([, data]) => data !== void 0);
}
function wantedSections(settings) {
  const files = inlineFiles(settings.compose).map((mount) => [filePath(mount), evened(mount.content)]);
  return new Map([...composeSections(settings.compose), ...files, ...settingSections(settings)]);
}
function allLiveSections(live) {
  const { service, compose, variables } = live;
  const values = [...variables].flatMap(
    ([key, { value }]) => value === void 0 ? [] : [[key, value ?? ""]]
  );
  const files = live.files.filter(({ content, is_directory }) => content !== void 0 && !is_directory);
  return new Map([
    ...compose ? composeSections(compose) : [],
    ...files.map((file) => [filePath({ ...file, target: file.mount_path }), evened(file.content ?? "")]),
    ...under("secrets", Object.fromEntries(values)),
    ...settingSections({
      description: service.description === BEING_CREATED ? "" : service.description ?? "",
      connectToNetwork: service.connect_to_docker_network ?? false,
      domains: domainsOf(service),
      env: Object.fromEntries(values)
    })
  ]);
}
function ownedVariables({ record, variables }) {
  const known = { ...record?.saved, ...record?.saving };
  return [...variables.keys()].filter((key) => pathTo("env", key) in known);
}
function hiddenSections(live, { compose, env }) {
  const isHidden = (row, key) => row !== void 0 && !(key in row);
  return [
    ...live.compose ? [] : composeSections(compose).map(([path]) => path),
    ...inlineFiles(compose).filter((mount) => isHidden(fileAt(live, mount), "content")).map(filePath),
    ...Object.keys(env).filter((key) => isHidden(live.variables.get(key), "value")).map((key) => pathTo("env", key))
  ];
}

// src/targets/coolify/plan/fields.ts
var FILE_CONTENT = /^(files|compose\.configs|compose\.secrets)\b.*\.content$/;
var PUBLIC = /^domains\b|^compose\.services\b[^ ]*\.(image|restart)$/;
var isCompose = (section) => section.startsWith("compose");
function diffSection(section, before, after) {
  return diffFields({ _: before }, { _: after }).map((field) => ({ ...field, path: section + field.path.slice(1) })).map((field) => FILE_CONTENT.test(field.path) ? withhold(field, "file") : field);
}
var secretField = (key) => ({ path: pathTo("secrets", key), hidden: true });
function declaredFields(base, head) {
  const old = base ? wantedSections(base) : /* @__PURE__ */ new Map();
  const wanted = wantedSections(head);
  const dropped = [...old.keys()].filter((section) => /^(compose|env)\b/.test(section));
  return [
    ...[.../* @__PURE__ */ new Set([...wanted.keys(), ...dropped])].flatMap((at) => diffSection(at, old.get(at), wanted.get(at))),
    ...Object.keys(head.secrets).filter((key) => !sameData(base?.secrets[key], head.secrets[key])).map(secretField)
  ];
}
var droppedVariables = (live, { env, secrets }) => ownedVariables(live).filter((key) => !Object.hasOwn(env, key) && !Object.hasOwn(secrets, key));
function differingSections(live, spec) {
  const actual = allLiveSections(live);
  const wanted = wantedSections(spec);
  const dropped = [
    ...[...actual.keys()].filter(isCompose),
    ...droppedVariables(live, spec).map((k) => pathTo("env", k))
  ];
  const hidden = new Set(hiddenSections(live, spec));
  return [.../* @__PURE__ */ new Set([...wanted.keys(), ...dropped])].filter(
    (section) => !hidden.has(section) && diffSection(section, actual.get(section), wanted.get(section)).length > 0
  );
}
function isAsSaved({ record, service }, section, data) {
  if (!record) return void 0;
  const hash = data === void 0 ? void 0 : sectionHash(service.uuid, data);
  const speaksOf = (hashes = {}) => isCompose(section) ? Object.keys(hashes).some(isCompose) : section in hashes;
  if (speaksOf(record.saving) && record.saving?.[section] === hash) return true;
  return speaksOf(record.saved) ? record.saved[section] === hash : void 0;
}
function liveFields(live, spec, base, purpose) {
  const actual = allLiveSections(live);
  const wanted = wantedSections(spec);
  const earlier = base && wantedSections(base);
  const recorded = { ...live.record?.saved, ...live.record?.saving };
  return differingSections(live, spec).flatMap((section) => {
    const wasSecret = section.replace(/^env\b/, "secrets") in recorded;
    const isOpaque = section.startsWith("env") && wasSecret;
    const isIntact = isOpaque ? void 0 : isAsSaved(live, section, actual.get(section));
    const asSaved = isIntact && live.record?.uncommitted ? trustInAdHoc(purpose, live.record) : isIntact;
    const isAsBase = baseTest(section, actual, earlier);
    return diffSection(section, isOpaque ? "(secret)" : actual.get(section), wanted.get(section)).map(
      (field) => withOrigin(live, field, { isAsApplied: asSaved, isAsBase: isAsBase?.(field) })
    );
  });
}
function baseTest(section, actual, earlier) {
  if (!earlier || !isCompose(section) && !earlier.has(section)) return void 0;
  const live = flatten(actual.get(section), section);
  const base = flatten(earlier.get(section), section);
  return ({ path }) => sameData(live.get(path), base.get(path));
}
function withOrigin(live, field, evidence) {
  const { path, before } = field;
  const isText = typeof before === "string" && before !== "" || Array.isArray(before);
  const isPublic = PUBLIC.test(path) && !/\.(environment|labels)\b/.test(path) && !/\/\/[^/]*@/.test(String(before));
  const isFromRepository = evidence.isAsApplied || evidence.isAsBase;
  const shown = isText && !isPublic && !isFromRepository ? withhold(field, "set-outside") : field;
  const isMidSave = live.record?.saving && /^files\b|\.volumes\[/.test(path);
  return !isMidSave && isDrift(evidence) ? { ...shown, drift: true } : shown;
}

// src/targets/coolify/plan/risks.ts
var isLocal = (port) => /^(127\.|\[::1\])|"host_ip":"(127\.|::1)/.test(port);
function openings({ compose, domains }) {
  return Object.entries(compose.services).flatMap(([name, container]) => {
    const ports = (Array.isArray(container.ports) ? container.ports : []).map((port) => typeof port === "string" ? port : canonical(port)).filter((port) => !isLocal(port));
    const urls = domains[name] ?? (asksForDomain(container) ? ["a domain that Coolify generates"] : []);
    const exposing = [
      ...urls.map((url) => `${name} is served at ${url}.`),
      ...ports.map((port) => `${name} publishes the port ${port}.`),
      ...container.network_mode === "host" ? [`${name} listens on the server's own network.`] : []
    ];
    const hasSocket = mountsOf(container).some(({ source }) => source.endsWith("/docker.sock"));
    const granting = [
      ...hasSocket ? [`${name} controls the server's Docker.`] : [],
      ...container.privileged === true ? [`${name} is privileged.`] : []
    ];
    return [
      ...exposing.map((note) => ({ risk: "exposes", note })),
      ...granting.map((note) => ({ risk: "grants-access", note }))
    ];
  });
}
function newOpenings(before, after) {
  const known = new Set(before && openings(before).map(({ note }) => note));
  return openings(after).filter(({ note }) => !known.has(note));
}
var namedVolumes = (compose) => [
  ...new Set(allMounts(compose).flatMap(({ isNamedVolume, source }) => isNamedVolume ? source : []))
];
function swappedVolumes(before, after) {
  const old = allMounts(before);
  const next = allMounts(after);
  const oldSources = new Set(old.map(({ source }) => source));
  const nextSources = new Set(next.map(({ source }) => source));
  const leftTargets = new Set(old.filter(({ source }) => !nextSources.has(source)).map(({ target }) => target));
  return next.filter(({ isNamedVolume, source }) => isNamedVolume && !oldSources.has(source)).filter(({ target }) => leftTargets.has(target)).map(({ source, target }) => ({
    risk: "starts-empty",
    note: `The volume ${source} starts empty. What was at ${target} stays on the server.`
  }));
}
function freshStart(compose) {
  const volumes = namedVolumes(compose);
  const which = volumes.length > 0 ? `Its volumes (${listOf(volumes)}) and` : "Its";
  return {
    risk: "starts-empty",
    note: `${which} bind mounts start empty, generated passwords and domains are new, and variables set by hand are lost. The old service's data stays on its server.`
  };
}
var isRepointed = (base, head, key) => base?.secrets[key] !== void 0 && !sameData(base.secrets[key], head.secrets[key]);
var overwritten = (key) => ({
  risk: "overwrites-secret",
  note: `The value of ${key} is replaced by one from another source.`
});

// src/targets/coolify/plan/changes.ts
var needsRestart = (path) => !/^(name|project|environment|description)$/.test(path);
var changeOn = ({ name, at }) => ({
  unit: name,
  address: `coolify/${name}`,
  title: `service ${at.name}`,
  count: 1
});
var withPortsFlagged = (field) => /\bports?\b|^domains\b|\.network_mode$|SERVICE_(FQDN|URL)_/.test(field.path) ? { ...field, causesRisk: true } : field;
function byEntry(field) {
  const { path, before = [], after } = field;
  if (!field.causesRisk || field.drift || field.hidden || !Array.isArray(after) || !Array.isArray(before))
    return [field];
  const changed = (from, others) => from.filter((entry) => !others.includes(entry)).map(String);
  return [
    ...changed(after, before).map((entry) => ({
      path: pathTo(path, entry),
      after: entry,
      causesRisk: field.causesRisk
    })),
    ...changed(before, after).map((entry) => ({ path: pathTo(path, entry) }))
  ];
}
function serviceChange(spec, action, fields, found) {
  const restarts = action === "update" && fields.some(({ path }) => needsRestart(path));
  const concerns = action === "replace" ? [freshStart(spec.compose), ...found] : found;
  const isHeldBack = !spec.deploy && (restarts || action !== "update");
  const notes = [...concerns.map(({ note }) => note), ...isHeldBack ? ["It is saved, and not deployed."] : []];
  let impact = restarts && spec.deploy ? "restart" : "none";
  if (action === "replace") impact = "replace";
  const exposes = concerns.some(({ risk }) => risk === "exposes");
  const flagged = exposes ? fields.map(withPortsFlagged) : fields;
  return {
    ...changeOn(spec),
    action,
    impact,
    fields: flagged,
    ...exposes && { sameAs: { fields: flagged.flatMap(byEntry) } },
    ...concerns.length > 0 && { risks: [...new Set(concerns.map(({ risk }) => risk))] },
    ...notes.length > 0 && { notes }
  };
}
var pathFields = (before, after) => diffFields(before, after);
function placementFields(before, { server, destination }) {
  const isComparable = before.destination !== void 0 && destination !== void 0;
  return diffFields(
    { server: before.server, destination: isComparable ? before.destination : void 0 },
    { server, destination: isComparable ? destination : void 0 }
  ).map((field) => ({ ...field, forces_replacement: true }));
}
function creation(spec, concerns = []) {
  const { at, server, destination } = spec;
  const fields = [...diffFields({}, { ...at, server, destination }), ...declaredFields(void 0, spec)];
  return serviceChange(spec, "create", fields, [...concerns, ...newOpenings(void 0, spec)]);
}
function deletion(spec, ids) {
  const { volumes, files } = spec.remove;
  const fate = (isDeleted) => isDeleted ? "deleted" : "kept on the server";
  return {
    ...changeOn(spec),
    address: serviceEntry(spec.at),
    action: "delete",
    impact: "destroy",
    fields: diffFields({}, { delete_volumes: volumes, delete_files: files }),
    notes: [`Its volumes are ${fate(volumes)}, its bind mounts are ${fate(files)}, and its variables are deleted.`],
    removal: { entry: serviceEntry(spec.at), ids }
  };
}
function secretDeletion(spec, key, ids) {
  const address = secretEntry(spec.name, key);
  const impact = spec.deploy ? "restart" : "none";
  const removal = { entry: address, ids };
  return { ...changeOn(spec), address, title: `secret ${key}`, action: "delete", impact, fields: [], removal };
}
var asService = (spec) => spec && !("remove" in spec) ? spec : void 0;
function compareServices(base, head) {
  if (!base) return creation(head);
  const forced = placementFields(base, head);
  const fields = [...forced, ...pathFields(base.at, head.at), ...declaredFields(base, head)];
  const repointed = Object.keys(head.secrets).filter((key) => isRepointed(base, head, key));
  const concerns = [
    ...newOpenings(base, head),
    ...swappedVolumes(base.compose, head.compose),
    ...repointed.map(overwritten)
  ];
  return fields.length > 0 ? serviceChange(head, forced.length > 0 ? "replace" : "update", fields, concerns) : void 0;
}
function compareDeclarations(earlier, head) {
  if ("remove" in head) {
    const isKnown = earlier && "remove" in earlier && diffFields([earlier.at, earlier.remove], [head.at, head.remove]).length === 0;
    return isKnown ? [] : [deletion(head, [])];
  }
  const base = asService(earlier);
  const removed = head.removeSecrets.filter((key) => !base?.removeSecrets.includes(key));
  return [compareServices(base, head) ?? [], ...removed.map((key) => secretDeletion(head, key, []))].flat();
}

// src/targets/coolify/plan/secrets.ts
function secretFields(live, spec, base, values, changing) {
  const isSame = (key) => Boolean(values[key]) && live.variables.get(key)?.value === values[key];
  const takenOver = Object.keys(spec.secrets).filter(
    (key) => !isSame(key) && (isTakenOver(live, key) || isRepointed(base, spec, key))
  );
  const fields = Object.keys(spec.secrets).flatMap((key) => {
    const variable = live.variables.get(key);
    const value = variable?.value ?? void 0;
    const isLocked = variable !== void 0 && variable.value === void 0;
    const isSetByHand = !isLocked && isAsSaved(live, pathTo("secrets", key), value) === false;
    if (isSetByHand && !isSame(key)) {
      const keepSnippet = `# Put the new value in ${describeSource(spec.secrets[key])}, or take ${key} out of secrets.`;
      return [{ ...secretField(key), drift: true, keepSnippet }];
    }
    if (takenOver.includes(key)) return [{ ...secretField(key), causesRisk: true }];
    return value === void 0 && !isLocked || changing.includes(key) && !isSame(key) ? [secretField(key)] : [];
  });
  return { fields, risks: takenOver.map(overwritten) };
}
function isTakenOver(live, key) {
  if (!live.compose) return false;
  const known = { ...live.record?.saved, ...live.record?.saving };
  const isOurs = pathTo("secrets", key) in known || pathTo("env", key) in known;
  return !isOurs && chosenVariables(live).some((variable) => variable.key === key && variable.value !== "");
}

// src/targets/coolify/plan/service.ts
function planService(survey2, secretValues2, changing) {
  const { spec, live, strays } = survey2;
  const isNew = !live || live.service.description === BEING_CREATED && forcedFields(survey2).length === 0;
  const notice = (message) => ({ unit: spec.name, message });
  return joinPlans([
    { changes: placeChanges(survey2), mayRestart: Object.keys(spec.secrets).length > 0 },
    isNew ? { changes: [firstChange(survey2)] } : planExisting(survey2, live, secretValues2, changing, notice),
    {
      unmanaged: strays.map(
        ({ name }) => notice(`The service ${name} is in ${spec.at.project}/${spec.at.environment}.`)
      ),
      history: live?.record?.started ? { started: live.record.started, verified: live.record.verified } : void 0
    }
  ]);
}
function forcedFields({ now, server, destination, spec, base }) {
  if (!now) return [];
  if (now.server.uuid !== server.uuid)
    return [{ path: "server", before: now.server.name, after: spec.server, forces_replacement: true }];
  if (!now.destination || !destination || now.destination === destination.uuid) return [];
  const before = base?.destination ?? now.destination;
  return [{ path: "destination", before, after: spec.destination, forces_replacement: true }];
}
function placeChanges({ spec, found, projects }) {
  const { project, environment } = spec.at;
  const created = (kind, name, notes) => {
    const place = { address: `coolify/${spec.name}/${kind}`, title: `${kind} ${name}` };
    return {
      ...changeOn(spec),
      ...place,
      action: "create",
      impact: "none",
      fields: [{ path: "name", after: name }],
      notes
    };
  };
  const similar = nearest(project, projects);
  const isThere = found.project ? found.environment : environment === "production";
  return [
    ...found.project ? [] : [created("project", project, similar ? [`Coolify already has ${similar}.`] : void 0)],
    ...isThere ? [] : [created("environment", environment)]
  ];
}
function firstChange({ spec, base, namesakes, wasElsewhere }) {
  const resumed = wasElsewhere ? compareServices(base, spec) : void 0;
  if (resumed?.action === "replace") return resumed;
  if (namesakes.length === 0) return creation(spec);
  const note = `It is not ${listOf(namesakes.map(formatServicePath), "or")}, which stays. To move that, add \`moved_from\`.`;
  if (namedVolumes(spec.compose).length > 0) return creation(spec, [{ risk: "starts-empty", note }]);
  const change = creation(spec);
  return { ...change, notes: [note, ...change.notes ?? []] };
}
function planExisting(survey2, live, secretValues2, changing, notice) {
  const { spec, base, now, found, purpose } = survey2;
  const forced = forcedFields(survey2);
  refuseImpossible(spec, live, forced.length > 0);
  const moves = pathFields(now?.at ?? {}, spec.at).filter(
    ({ path }) => path !== "project" || !found.project || !answersTo(found.project, now?.at.project ?? "")
  );
  const secrets = secretFields(live, spec, base, secretValues2, changing);
  const fields = [
    ...forced,
    ...moves,
    ...liveFields(live, spec, base, purpose),
    ...secrets.fields,
    ...statusFields(spec, live, forced)
  ];
  const update = serviceChange(spec, forced.length > 0 ? "replace" : "update", fields, [
    ...concernsOf(spec, live),
    ...secrets.risks
  ]);
  const chosen = live.compose && forced.length === 0 ? chosenVariables(live) : [];
  const owned = ownedVariables(live);
  return {
    changes: [
      ...fields.length > 0 ? [update] : [],
      ...live.record?.pending && spec.deploy && update.impact === "none" ? [unfinishedRestart(spec)] : [],
      ...chosen.filter(({ key }) => spec.removeSecrets.includes(key) && !owned.includes(key)).map(({ key, uuid }) => secretDeletion(spec, key, [uuid]))
    ],
    unmanaged: chosen.filter(({ key }) => !isDeclared(spec, key) && !owned.includes(key) && !spec.removeSecrets.includes(key)).map(({ key }) => notice(`The variable ${key} is set on ${spec.at.name}.`)),
    unknown: unknownOf(spec, live).map(notice),
    warnings: warningsOf(survey2, live).map(notice)
  };
}
function refuseImpossible({ at, domains, compose }, live, isReplaced) {
  const database = live.service.databases.find(({ name }) => Object.hasOwn(domains, name));
  if (database)
    throw new UserError(
      `Coolify counts ${database.name} as a database, which takes no domain.`,
      "Take it out of `domains`."
    );
  const folder = isReplaced ? void 0 : inlineFiles(compose).find((mount) => fileAt(live, mount)?.is_directory);
  if (folder) {
    throw new UserError(
      `${folder.target} in ${folder.container} is a folder on the server, and writing \`content\` would delete it.`,
      `If it holds nothing of value, delete it under the storages of ${at.name} in Coolify.`
    );
  }
}
function statusFields(spec, { service, record, compose }, forced) {
  const isStopped = healthOf(service, compose ?? spec.compose).state === "stopped";
  if (!spec.deploy || !isStopped || !compose || record?.pending || forced.length > 0) return [];
  return [{ path: "status", before: "exited", after: "running", ...record && { drift: true } }];
}
function unfinishedRestart(spec) {
  const notes = ["What an earlier run saved has not been seen running."];
  return { ...changeOn(spec), action: "update", impact: "restart", fields: [], notes, needsNoReview: true };
}
function concernsOf(spec, { compose, service }) {
  if (!compose) return [];
  const held = Object.entries(domainsOf(service)).filter(([name, urls]) => urls.length > 0 || name in spec.domains);
  const domains = Object.fromEntries(held);
  const after = { compose: spec.compose, domains: { ...domains, ...spec.domains } };
  return [...newOpenings({ compose, domains }, after), ...swappedVolumes(compose, spec.compose)];
}
function unknownOf(spec, live) {
  if (!live.compose)
    return [`Without read:sensitive, Coolify hides the compose file, files and variables. ${TOKEN_NEEDED}`];
  const hidden = hiddenSections(live, spec);
  return Object.keys(spec.env).filter((key) => hidden.includes(pathTo("env", key))).map((key) => `${key} is locked in Coolify, which hides its value. Delete it there, or list it under \`secrets\`.`);
}
function warningsOf({ spec, now, server }, { service, record, compose }) {
  const { state, troubles } = healthOf(service, compose ?? spec.compose);
  const isWaiting = record?.pending && (record.saving || record.configHash === service.config_hash);
  return [
    !spec.deploy && isWaiting && `${spec.at.name} has saved changes that take effect when it is next deployed.`,
    spec.deploy && state === "faulty" && `In ${spec.at.name}, ${listOf(troubles)}.`,
    spec.destination !== void 0 && now?.server.uuid === server.uuid && !now.destination && `Coolify does not say which destination ${spec.at.name} is on, so \`destination\` is not checked.`
  ].filter((warning) => typeof warning === "string");
}

// src/targets/coolify/apply/deploy.ts
var USUAL_SETTLE = 10 * SECOND;
var ONE_REFRESH = 75 * SECOND;
var GIVE_UP = 3 * MINUTE;
var STALE_EXIT = 7 * MINUTE;
function settleTime({ run }, { compose }) {
  const check = longestCheckMs(compose);
  return run.settings.settleMs ?? (check > 0 ? check + ONE_REFRESH : USUAL_SETTLE);
}
async function deploy(client, spec, before, isNew) {
  const path = `/services/${before.uuid}`;
  const seen = { job: false, turn: false, state: healthOf(before, spec.compose).state };
  const hasBegun = (now) => {
    const { state } = healthOf(now, spec.compose);
    seen.job ||= now.config_hash !== before.config_hash;
    seen.turn ||= state !== seen.state && (isNew || state === "stopped" || state === "starting");
    seen.state = state;
    return seen.job || seen.turn;
  };
  const look = async () => {
    const now = await readService(client, before);
    return hasBegun(now) ? now : void 0;
  };
  client.run.log(`${spec.name}: ${isNew ? "starting" : "restarting"}`);
  const doing = `deploy ${before.name}`;
  if (isNew) await client.write({ doing, method: "PATCH", path, body: { instant_deploy: true } }, saved, look);
  else await client.write({ doing, method: "POST", path: `${path}/restart` }, anything, look);
  await watch(client, spec, before, (now) => {
    if (!hasBegun(now)) return void 0;
    return seen.turn ? settleTime(client, spec) : Math.max(ONE_REFRESH, settleTime(client, spec));
  });
}
var awaitRestart = (client, spec, service) => watch(client, spec, service, () => Math.max(ONE_REFRESH, settleTime(client, spec)));
async function confirmRunning(client, spec, service) {
  if (healthOf(service, spec.compose).state !== "up") await watch(client, spec, service, () => 0);
}
async function watch(client, spec, service, steadyFor) {
  const { run } = client;
  const backoff = new Backoff(run, { timeoutMs: spec.timeoutMs, maxDelayMs: 3 * SECOND });
  let last;
  for (; ; ) {
    const now = await readService(client, service);
    const { state, troubles } = healthOf(now, spec.compose);
    const needed = steadyFor(now);
    if (state !== last?.state) run.log(`${spec.name}: ${listOf(troubles) || `Coolify shows it as ${state}`}`);
    if (state !== last?.state || needed === void 0) last = { state, since: run.clock.now() };
    const stood = run.clock.now() - last.since;
    if (state === "up" && needed !== void 0 && stood >= needed) return;
    const isLost = state === "stopped" && stood >= STALE_EXIT || state === "faulty" && stood >= GIVE_UP;
    if (!isLost && await backoff.pause()) continue;
    if (state === "up" && needed !== void 0 && stood >= ONE_REFRESH) return;
    const waited = formatMs(spec.timeoutMs);
    const isDown = state !== "up" && state !== "starting" && stood >= GIVE_UP;
    if (needed === void 0) {
      const message = `Coolify queued the start of ${service.name}, but did not begin it in ${waited}.`;
      throw new UserError(message, "Check Coolify's queue and its link to the server, then run again.");
    }
    throw new UserError(
      `${service.name} is not running${isDown ? "" : ` steadily after ${waited}`}: ${listOf(troubles) || `it is ${state}`}.`,
      `Its logs in Coolify say why.${isDown ? "" : " If it is only slow, raise `timeout`."}`
    );
  }
}

// src/targets/coolify/apply/save.ts
function updateService(client, { name, uuid }, body) {
  return client.call({ doing: `save the service ${name}`, method: "PATCH", path: `/services/${uuid}`, body }, saved);
}
async function upsert(client, { name, uuid }, data) {
  const call = { doing: `set the variables of ${name}`, method: "PATCH", path: `/services/${uuid}/envs/bulk` };
  if (data.length > 0) await client.call({ ...call, body: { data } }, anything);
}
var writeRecord = (client, service, record) => upsert(client, service, [recordVariable(record)]);
async function saveService(client, live, saving) {
  const { spec, secrets, remove } = saving;
  const { service, compose } = live;
  if (!compose) throw new UserError(`Without read:sensitive, ${service.name} cannot be read back.`, TOKEN_NEEDED);
  const sections = differingSections(live, spec);
  const stale = Object.keys(secrets).filter((key) => isStale(live, key, secrets[key] ?? ""));
  const wanted = [
    ...wantedSections(spec),
    ...Object.entries(secrets).map(([key, v]) => [pathTo("secrets", key), v])
  ];
  const hashes = Object.fromEntries(wanted.map(([section, data]) => [section, sectionHash(service.uuid, data)]));
  const isNew = service.description === BEING_CREATED;
  const owesRestart = saving.restart || isNew || sections.some(needsRestart) || stale.length + remove.length > 0;
  const record = {
    ...live.record,
    format: live.record?.format ?? RECORD_FORMAT,
    saved: hashes,
    saving: void 0,
    destination: live.record?.destination ?? (isNew ? saving.destination : void 0),
    started: client.run.commit ?? live.record?.started,
    pending: owesRestart || live.record?.pending
  };
  const isDone = !owesRestart && sections.length === 0 && service.name === spec.at.name && !live.record?.saving;
  if (isDone) return { live, record, secrets: [] };
  record.format = RECORD_FORMAT;
  if (client.run.commit === void 0 && sections.length > 0) record.uncommitted = true;
  await writeRecord(client, service, { ...record, saved: stillSaved(live), saving: hashes });
  const literal = (key, value = "") => ({
    key,
    value,
    is_literal: true,
    is_multiline: value.includes("\n")
  });
  await upsert(client, service, [
    ...Object.keys(spec.env).flatMap(
      (key) => sections.includes(pathTo("env", key)) ? literal(key, spec.env[key]) : []
    ),
    ...stale.map((key) => literal(key, secrets[key])),
    ...followedDefaults(live, spec).map(([key, value]) => ({ key, value }))
  ]);
  await dropFiles(client, { ...live, compose }, spec, sections);
  const body = changedSettings(live, spec, sections);
  if (Object.values(body).some((value) => value !== void 0)) await updateService(client, service, body);
  for (const key of [...droppedVariables(live, spec), ...remove])
    await client.delete(`the variable ${key}`, `/services/${service.uuid}/envs/${live.variables.get(key)?.uuid}`);
  const after = { ...await readLive(client, service), record };
  const wrong = [
    ...differingSections(after, spec),
    ...stale.filter((key) => isStale(after, key, secrets[key] ?? "")).map((key) => pathTo("secrets", key))
  ];
  if (wrong.length > 0) {
    const message = `Coolify accepted the changes to ${service.name}, but does not hold ${listOf(wrong)} as sent.`;
    throw new UserError(message, "Nothing was restarted. Run a plan to see the difference.");
  }
  if (owesRestart || live.record?.saving) record.configHash = after.service.config_hash ?? null;
  await writeRecord(client, service, record);
  return { live: after, record, secrets: stale };
}
function isStale({ variables, record, service }, key, value) {
  const variable = variables.get(key);
  if (variable && variable.value === void 0)
    return record?.saved[pathTo("secrets", key)] !== sectionHash(service.uuid, value);
  return variable?.value !== value || value.includes("$") && !variable.is_literal;
}
function stillSaved(live) {
  const { record, service } = live;
  const actual = allLiveSections(live);
  const holds = (section) => sectionHash(service.uuid, actual.get(section));
  if (!record) return {};
  return {
    ...record.saved,
    ...filterKeys(record.saving ?? {}, (section) => record.saving?.[section] === holds(section))
  };
}
async function dropFiles(client, live, spec, sections) {
  const changed = inlineFiles(spec.compose).filter((mount) => sections.includes(filePath(mount)));
  const rows = changed.flatMap((mount) => fileAt(live, mount) ?? []).filter(({ is_directory }) => !is_directory);
  const services = mapValues(live.compose.services, (container, name) => {
    const isChanged = (target) => rows.some((row) => row.container === name && row.mount_path === target);
    const mounts = mountsOf(container);
    if (!mounts.some(({ target }) => isChanged(target))) return container;
    return { ...container, volumes: mounts.map(({ target, entry }) => isChanged(target) ? unlocked(entry) : entry) };
  });
  if (!sameData(services, live.compose.services))
    await updateService(client, live.service, { docker_compose_raw: encodeCompose({ ...live.compose, services }) });
  for (const { uuid, mount_path } of rows)
    await client.delete(`the old ${mount_path}`, `/services/${live.service.uuid}/storages/${uuid}`);
}
var unlocked = (entry) => isPlainObject(entry) ? filterKeys(entry, (key) => key !== "read_only") : mountParts(String(entry)).slice(0, 2).join(":");
function changedSettings({ service }, spec, sections) {
  const domains = filterKeys(spec.domains, (name) => sections.includes(pathTo("domains", name)));
  const taken = Object.values(domains).flat();
  const mustGo = (name, url) => {
    if (spec.domains[name]?.includes(url)) return false;
    const isOurs = Object.hasOwn(spec.domains, name) || !Object.hasOwn(spec.compose.services, name);
    return taken.some((each) => each === url || isOurs && withoutPort(each) === withoutPort(url));
  };
  const held = domainsOf(service);
  const holders = filterKeys(held, (name) => held[name]?.some((url) => mustGo(name, url)) ?? false);
  const urls = [
    ...urlsOf(mapValues(holders, (urls2, name) => urls2.filter((url) => !mustGo(name, url)))),
    ...urlsOf(domains)
  ];
  const isNew = service.description === BEING_CREATED;
  return {
    name: service.name === spec.at.name ? void 0 : spec.at.name,
    description: isNew || sections.includes("description") ? spec.description ?? "" : void 0,
    connect_to_docker_network: sections.includes("connect_to_docker_network") ? spec.connectToNetwork : void 0,
    docker_compose_raw: sections.some((each) => /^(compose|files)\b/.test(each)) ? encodeCompose(spec.compose) : void 0,
    urls: urls.length > 0 ? urls : void 0
  };
}

// src/targets/coolify/apply/service.ts
async function applyService(client, survey2, secrets, approved) {
  const { spec, destination } = survey2;
  const { live, isNew } = await putInPlace(client, survey2, await readAgain(client, survey2));
  const removed = approved.flatMap(({ removal }) => removal?.ids ?? []);
  const saved2 = await saveService(client, live, {
    spec,
    secrets,
    remove: [...live.variables.values()].flatMap(({ key, uuid }) => removed.includes(uuid) ? key : []),
    destination: destination?.uuid,
    restart: approved.some(({ fields }) => fields.some(({ path }) => path === "status"))
  });
  const { service } = saved2.live;
  const reached = spec.deploy ? await bringUp(client, spec, saved2, isNew) : saved2.record;
  const { commit } = client.run;
  const record = commit === void 0 ? reached : { ...reached, verified: commit, uncommitted: void 0 };
  const stored = saved2.live.record && recordVariable(saved2.live.record);
  if (!sameData(recordVariable(record), stored)) await writeRecord(client, service, record);
  const domains = domainsOf(service);
  const url = [...Object.keys(spec.domains), ...Object.keys(spec.compose.services)].flatMap(
    (name) => domains[name] ?? []
  )[0];
  const isNews = saved2.secrets.length > 0 && approved.length === 0;
  return {
    changed: saved2.secrets.length > 0,
    // A port in a domain is the container's, and the proxy serves it on the usual one.
    outputs: urlOutput(url && withoutPort(url)),
    notes: isNews ? [`The value of ${listOf(saved2.secrets)} changed.`] : void 0
  };
}
async function readAgain(client, { spec, live, found }) {
  if (!found.service) client.forget();
  const hasAppeared = !found.service && (await findByPath(client, spec.at)).service;
  const fresh = live && await unlessGone(readLive(client, live.service));
  const essence = (each) => each && [each.service.name, each.service.environment_id, each.record, Object.fromEntries(allLiveSections(each))];
  if (!hasAppeared && sameData(essence(fresh), essence(live))) return fresh;
  client.forget();
  throw new StalePlan(`The service ${spec.at.name} changed after it was planned.`, "Run again.");
}
async function putInPlace(client, survey2, live) {
  const { spec, found } = survey2;
  if (live && forcedFields(survey2).length === 0) {
    if (live.service.environment_id !== found.environment?.id) await move(client, survey2, live);
    return { live, isNew: false };
  }
  if (live) {
    await ensureEnvironment(client, spec.at);
    client.run.log(`${spec.name}: deleting the old service, and keeping its data`);
    await deleteService(client, live.service, { volumes: false, files: false });
  }
  return { live: await readLive(client, await createService(client, survey2)), isNew: true };
}
async function move(client, { spec }, { service }) {
  const { project, environment } = await ensureEnvironment(client, spec.at);
  client.run.log(`${spec.name}: moving to ${project.name}/${environment.name}`);
  const body = { environment_uuid: environment.uuid };
  const call = { doing: `move ${service.name}`, method: "POST", path: `/services/${service.uuid}/move`, body };
  const hasMoved = async () => (await readService(client, service)).environment_id !== service.environment_id || void 0;
  await client.write(call, anything, hasMoved);
  if (!await hasMoved()) throw new UserError(`Coolify accepted the move of ${service.name}, but it is where it was.`);
}
async function bringUp(client, spec, saved2, isNew) {
  const { service } = saved2.live;
  const record = { ...saved2.record };
  const configHash = service.config_hash ?? null;
  const hasRestarted = record.configHash !== void 0 && record.configHash !== configHash;
  if (!record.pending) await confirmRunning(client, spec, service);
  else if (hasRestarted && ["up", "starting"].includes(healthOf(service, spec.compose).state))
    await awaitRestart(client, spec, service);
  else {
    if (hasRestarted) await writeRecord(client, service, Object.assign(record, { configHash }));
    await deploy(client, spec, service, isNew).catch((error) => {
      const notes = ["The changes are saved in Coolify, and the next apply deploys them."];
      throw error instanceof UserError ? new ApplyError(error, notes) : error;
    });
  }
  return { ...record, pending: void 0 };
}

// src/targets/coolify/plan/refusals.ts
function refuseDoomed(survey2, version, isNew) {
  const { spec } = survey2;
  for (const key of Object.keys(spec.values ?? {}))
    if (sourceInPlaceholder(spec.env[key]) === void 0) refuseFlawed(key, spec.env[key] ?? "", spec.compose);
  refuseBadNames(survey2);
  if (spec.deploy) refuseMissingValues(survey2, isNew);
  if (version.keepsPortsApart) for (const urls of Object.values(spec.domains)) refuseSharedPorts(urls);
}
function refuseBadNames({ spec: { at }, found }) {
  for (const kind of ["project", "environment"]) {
    if (found[kind] || /^[\p{L}\p{M}\p{N}\s\-_.@/&()#,:+]{3,}$/u.test(at[kind])) continue;
    throw new UserError(
      `Coolify will not create the ${kind} ${at[kind]}.`,
      "Use three or more letters, digits, spaces or any of - _ . @ / & ( ) # , : +"
    );
  }
}
function refuseMissingValues({ spec, live }, isNew) {
  if (live && !live.compose) return;
  const leaving = [...spec.removeSecrets, ...live ? droppedVariables(live, spec) : []];
  const kept = live && !isNew ? chosenVariables(live).filter(({ key, value }) => value !== "" && !leaving.includes(key)) : [];
  const required = requiredVariables(spec.compose);
  const defaults = defaultsIn(spec.compose);
  for (const { name, mayBeEmpty } of required) {
    const isDeclared2 = Object.hasOwn(spec.secrets, name) || (mayBeEmpty ? Object.hasOwn(spec.env, name) : spec.env[name]);
    const hasDefault = !Object.hasOwn(spec.env, name) && (mayBeEmpty ? defaults.has(name) : defaults.get(name));
    if (isDeclared2 || hasDefault || kept.some(({ key }) => key === name)) continue;
    throw new UserError(
      `The compose file requires ${name}, which has no value. The deploy would fail after the containers were gone.`,
      `Give ${name} under \`env\` or \`secrets\`.`
    );
  }
}
function refuseSharedPorts(urls) {
  for (const [index, url] of urls.entries()) {
    const twin = urls.slice(0, index).find((other) => withoutPort(other) === withoutPort(url));
    if (twin)
      throw new UserError(`Coolify would merge ${twin} and ${url}, which differ only in their port.`, "Keep one.");
    const site = (each) => withoutPort(each).replace("://www.", "://");
    const lender = withoutPort(url) === url && urls.find((other) => site(other) === site(url) && withoutPort(other) !== other);
    if (lender) throw new UserError(`Coolify would give ${url} the port of ${lender}.`, "Write a port in both.");
  }
}

// src/targets/coolify/plan/survey.ts
async function survey(client, spec, baseAt, purpose) {
  const [server, found] = await Promise.all([findServer(client, spec.server), findByPath(client, spec.at)]);
  const missing = ["project", "environment"].find((kind) => !found[kind]);
  if (missing && looksLikeUuid(spec.at[missing]))
    throw new UserError(`Coolify has no ${missing} with the UUID ${spec.at[missing]}.`, "To create one, give a name.");
  if (found.service && found.service.name !== spec.at.name)
    throw new UserError(
      `${spec.at.name} is a service's UUID, and would become its name.`,
      `Set \`name\` to ${found.service.name}.`
    );
  const others = (await servicesOf(client)).filter(({ name }) => name === spec.at.name);
  const service = found.service ?? await findMoved(client, spec, others, baseAt);
  const live = service && await readLive(client, service);
  const now = live && {
    at: found.service ? spec.at : await servicePathOf(client, live.service),
    server: await serverHolding(client, live.service, server),
    destination: live.service.destination?.uuid ?? live.record?.destination
  };
  const isNew = !live || live.service.description === BEING_CREATED;
  const needsBase = isNew || differingSections(live, spec).length + Object.keys(spec.secrets).length > 0;
  const base = needsBase ? asService(await baseAt(isNew ? void 0 : live.record)) : void 0;
  const needsPlace = spec.destination !== void 0 || now?.server.uuid !== server.uuid;
  return {
    spec,
    purpose,
    base,
    server,
    destination: needsPlace ? await findDestination(client, server, spec.destination) : void 0,
    found,
    projects: (await projectsOf(client)).map(({ name }) => name),
    strays: await straysBeside(client, spec, found, service),
    live,
    now,
    namesakes: isNew ? await Promise.all(
      others.filter(({ uuid }) => uuid !== service?.uuid).map((each) => servicePathOf(client, each))
    ) : [],
    wasElsewhere: isNew && base !== void 0 && (base.server !== spec.server || base.destination !== spec.destination)
  };
}
var coolifyUnits = ({ run }) => run.project.units.filter(isCoolify);
async function claimed(client) {
  const found = await Promise.allSettled(coolifyUnits(client).map(({ at }) => findByPath(client, at)));
  return new Set(found.map((each) => each.status === "fulfilled" ? each.value.service?.uuid : void 0));
}
async function findMoved(client, spec, namesakes, baseAt) {
  const taken = await claimed(client);
  const serviceAt = async (at) => {
    const service = at && (await findByPath(client, at)).service;
    return service && !taken.has(service.uuid) ? service : void 0;
  };
  for (const at of [spec.movedFrom, asService(await baseAt())?.at].filter((each) => each !== void 0)) {
    const stated = await serviceAt(at);
    if (stated) return stated;
    const halfway = await serviceAt({ ...spec.at, name: at.name });
    if (halfway && (await readLive(client, halfway)).record) return halfway;
  }
  for (const service of namesakes.filter(({ uuid }) => !taken.has(uuid))) {
    const { record } = await readLive(client, service);
    const earlier = record?.verified === void 0 ? void 0 : await serviceAt(asService(await baseAt(record))?.at);
    if (earlier?.uuid === service.uuid) return service;
  }
  return void 0;
}
async function straysBeside(client, { name, at }, { environment }, own) {
  const first = coolifyUnits(client).find(
    (unit) => asService(unit) && unit.at.project === at.project && unit.at.environment === at.environment
  );
  if (first?.name !== name) return [];
  const taken = (await claimed(client)).add(own?.uuid);
  return (await servicesOf(client)).filter((each) => each.environment_id === environment?.id && !taken.has(each.uuid));
}

// src/targets/coolify/planner.ts
var coolifyPlanner = {
  planOffline: compareDeclarations,
  withValues: (spec, fill) => "remove" in spec ? spec : { ...spec, env: mapValues(fill(spec.env), (text) => text.trim()) },
  async plan(spec, run, base) {
    const client = coolifyClient(run);
    try {
      await client.version();
      const planned = await ("remove" in spec ? planRemoval(client, spec) : planDeclared(client, spec, run, base));
      return { ...planned, plan: joinPlans([planned.plan, { warnings: addressWarnings(client) }]) };
    } catch (error) {
      if (!(error instanceof UserError) || error instanceof Cancelled) throw error;
      const { message, remedy } = error;
      if (!errorKindOf(error)) throw new ConfigError([{ severity: "error", ...spec.location, message, remedy }]);
      if (!(error instanceof CoolifyError) || error.errorKind !== "forbidden") throw error;
      const unknown = [{ unit: spec.name, message: `${message} ${remedy}` }];
      return { plan: joinPlans([{ unknown }]), apply: () => Promise.reject(error) };
    }
  }
};
async function planDeclared(client, spec, run, base) {
  const secrets = secretValues(spec, run);
  const surveyed = await survey(client, spec, base, run.purpose);
  const { live, found } = surveyed;
  const version = await client.version();
  const { text, canMove } = version;
  const isNew = !live || forcedFields(surveyed).length > 0;
  refuseDoomed(surveyed, version, isNew);
  if (isNew) refuseUnfitServer(surveyed);
  else if (live.service.environment_id !== found.environment?.id && !canMove) {
    throw new UserError(
      `${spec.at.name} must move to ${spec.at.project}/${spec.at.environment}, which the API of Coolify ${text} cannot do.`,
      "Move it in Coolify's dashboard, or upgrade to 4.2.0."
    );
  }
  return {
    plan: planService(surveyed, secrets, changingSecrets(spec, run)),
    apply: ({ changes }) => applyService(client, surveyed, secretValues(spec, run), changes)
  };
}
async function planRemoval(client, spec) {
  const { service } = await findByPath(client, spec.at);
  return {
    plan: joinPlans([{ changes: service ? [deletion(spec, [service.uuid])] : [] }]),
    async apply(approved) {
      if (!service || approved.changes.length === 0) return {};
      client.run.log(`${spec.name}: deleting the service`);
      await deleteService(client, service, spec.remove);
      const kept = [
        !spec.remove.volumes && `any volumes named ${service.uuid}_*`,
        !spec.remove.files && `/data/coolify/services/${service.uuid}`
      ].filter(Boolean);
      return { notes: kept.length > 0 ? [`Still on the server: ${kept.join(" and ")}.`] : void 0 };
    }
  };
}
function addressWarnings({ base: { protocol, hostname } }) {
  if (protocol === "https:" || isLoopback(hostname) || /\.(internal|flycast)$/.test(hostname)) return [];
  return [{ message: "The Coolify address is http, so the token and secrets travel unencrypted. Use https." }];
}
export {
  coolifyPlanner
};
