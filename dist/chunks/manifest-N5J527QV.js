import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  DOMAIN_VARIABLE,
  RECORD_VARIABLE,
  asksForDomain,
  composeOf,
  flawInValue,
  flawText,
  formatServicePath,
  mountsOf,
  resetVariables,
  secretEntry,
  serviceEntry
} from "./chunk-7NHZXWFY.js";
import {
  duration,
  flag,
  fromUnit,
  needs,
  secrets,
  splitValues
} from "./chunk-TBTQIS2O.js";
import {
  array,
  record,
  strictObject,
  string,
  union
} from "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import {
  durationMs
} from "./chunk-KQQ6LH2M.js";
import {
  parseDocument
} from "./chunk-CFVUE4RX.js";
import {
  suggest
} from "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import {
  Reader
} from "./chunk-OIWCK5EO.js";
import {
  mapValues
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE
} from "./chunk-2AKC75Y4.js";
import {
  child,
  describeNode,
  scalarText
} from "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/coolify/config/load-compose.ts
import path from "node:path";
var CONTAINER_NAME = /^[A-Za-z0-9][\w.-]*$/;
var SHELL_SYNTAX = /[`;|&<>\n]|\$\(/;
var MOST_GUESSES = 20;
var ONLY_THIS_FILE = "Coolify receives this file and nothing else from the repository.";
async function loadCompose(content, files, diagnostics) {
  const root = await parseDocument(content, "yaml", diagnostics);
  if (!root) return void 0;
  const services = child(root, "services");
  if (services?.kind !== "table" || services.entries.size === 0)
    return diagnostics.error(
      services?.line ?? 1,
      "This compose file has no services.",
      "List containers under `services`."
    );
  if (root.entries.has("include"))
    diagnostics.warn(child(root, "include")?.line, "`include` is looked up on the server.", ONLY_THIS_FILE);
  const compose = composeOf(root);
  for (const [name2, node] of services.entries) {
    checkContainer(name2, node, diagnostics);
    await checkMounts(compose.services[name2] ?? {}, child(node, "volumes"), files, diagnostics);
  }
  checkDependencies(services.entries, diagnostics);
  return compose;
}
function checkContainer(name2, node, diagnostics) {
  if (!CONTAINER_NAME.test(name2))
    diagnostics.error(
      node.line,
      `${name2} cannot name a container.`,
      "Use letters, digits, dots, dashes and underscores."
    );
  if (node.kind !== "table")
    return diagnostics.error(node.line, `services.${name2} is ${describeNode(node)}.`, "It must be a map.");
  if (!["image", "build", "extends"].some((key) => node.entries.has(key)))
    diagnostics.error(node.line, `services.${name2} has no image.`, "Add `image`.");
  for (const key of ["build", "env_file"]) {
    const found = child(node, key);
    if (found) diagnostics.warn(found.line, `services.${name2}.${key} is looked up on the server.`, ONLY_THIS_FILE);
  }
}
function namesIn(dependencies) {
  if (dependencies?.kind === "table") return [...dependencies.entries.keys()];
  const listed = dependencies?.kind === "list" ? dependencies.items : [];
  return listed.flatMap((item) => item.kind === "string" ? item.value : []);
}
function checkDependencies(services, diagnostics) {
  let guesses = 0;
  for (const [name2, node] of services) {
    const dependencies = child(node, "depends_on");
    for (const other of namesIn(dependencies).filter((each) => !services.has(each))) {
      const remedy = guesses++ < MOST_GUESSES ? suggest(other, [...services.keys()]) : "Correct the name.";
      diagnostics.error(dependencies?.line, `${name2} depends on ${other}, which is not in this file.`, remedy);
    }
  }
}
async function checkMounts(container, volumes, files, diagnostics) {
  for (const [index, { source, target, content }] of mountsOf(container).entries()) {
    const node = volumes?.kind === "list" ? volumes.items[index] : void 0;
    const given = child(node, "content");
    if (SHELL_SYNTAX.test(source + target))
      diagnostics.error(node?.line, "Coolify refuses a volume path with shell syntax in it.", "Use a plain path.");
    else if (!target.includes("${") && /^\$\{\w+:-[^{}]+\}$/.test(source))
      diagnostics.warn(node?.line, "Coolify may fail to deploy a variable in a mount's path.", "Use a plain path.");
    else if (target.includes("${") || source.includes("${") && (/^[.~/]/.test(source) || scalarText(child(node, "type")) === "bind"))
      diagnostics.error(
        node?.line,
        "Coolify cannot deploy a variable in a bind mount's path, or in any mount's target.",
        "Use a plain path."
      );
    else if (given && given.kind !== "null" && content === void 0)
      diagnostics.error(
        given.line,
        "`content` must be text, in a mount with `type: bind`.",
        "Quote it, and set the type."
      );
    else if (content === void 0 && source.startsWith("./") && await isBeside(source, files, diagnostics.file))
      diagnostics.warn(
        node?.line,
        `${source} is in the repository, but Coolify does not receive it and makes an empty folder of that name.`,
        "Write the mount in long form, with the text under `content`."
      );
  }
}
async function isBeside(source, files, composeFile) {
  try {
    const file = path.posix.join(path.posix.dirname(composeFile), source);
    return !source.includes("..") && await files.read(file) !== void 0;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

// src/targets/coolify/config/manifest.ts
var text = string().trim().max(255, "Use at most 255 characters").regex(/^(?![^]*<\S)/, "Coolify strips what looks like an HTML tag, so leave out the <");
var name = text.min(1, "Give a name");
var environmentName = name.overwrite((given) => given.toLowerCase().replaceAll("/", "-"));
var variable = string().regex(/^[A-Za-z_][\w.]*$/, "Use letters, digits, dots and underscores.");
var url = string().trim().regex(/^https?:\/\/[^\s,/`$;&|<>()\\][^\s,`$;&|<>()\\]*$/i, "Give one URL, as in https://shop.example.com").overwrite((given) => given.replace(/^\w+:\/\/[^/]+/, (origin) => origin.toLowerCase()));
var service = strictObject({
  compose: string().describe("The Docker Compose file."),
  name: name.optional().describe("The service's name in Coolify. By default the key."),
  server: name.describe("A name or UUID. Changing it replaces the service."),
  destination: name.optional().describe("A name or UUID, needed when the server has several. Changing it replaces the service."),
  project: name.describe("A name or UUID. A missing project is created."),
  environment: environmentName.optional().describe("A name or UUID. A missing one is created. By default `production`."),
  moved_from: strictObject({
    name: name.optional().describe("Its earlier name."),
    project: name.optional().describe("Its earlier project."),
    environment: environmentName.optional().describe("Its earlier environment.")
  }).optional().describe("Where the service was, when no earlier commit says so."),
  description: text.optional().describe("Shown in Coolify's dashboard."),
  domains: record(string(), union([url, array(url)])).optional().describe("A URL or a list of them for each container. `[]` takes them away."),
  env: record(variable, union([string().trim(), fromUnit])).optional().describe("Variables, which every container receives: text, or `{ from: UNIT.OUTPUT }`."),
  secrets,
  connect_to_docker_network: flag.optional().describe("Whether the containers also join the destination's network."),
  deploy: flag.optional().describe("With `false`, changes are saved and nothing is started. By default `true`."),
  timeout: duration.optional().describe("How long a deploy may take. By default 10m."),
  needs,
  remove: strictObject({ secrets: array(variable).optional().describe("Secrets, or variables set by hand, by name.") }).optional().describe("Things to delete from this service.")
});
var removal = strictObject({
  name: name.describe("The service's name or UUID."),
  project: name.describe("A name or UUID."),
  environment: environmentName.describe("A name or UUID."),
  delete_volumes: flag.optional().describe("Also deletes its named volumes. By default they are kept."),
  delete_files: flag.optional().describe("Also deletes its folder on the server, with the data of `./` bind mounts. By default it is kept."),
  needs
});
var coolifyKeys = {
  coolify: record(string().regex(/^\w[\w.-]*$/, "Use letters, digits, dots, dashes and underscores."), service).optional().describe("Docker Compose services on a Coolify server.")
};
var coolifyRemoveKeys = { coolify: array(removal).optional().describe("Coolify services.") };
var coolifyManifest = {
  keys: coolifyKeys,
  removeKeys: coolifyRemoveKeys,
  unitNames: ({ coolify = {} }) => Object.keys(coolify),
  load: coolifyUnits
};
async function coolifyUnits(manifest, context) {
  const specs = [];
  for (const [key, entry] of Object.entries(manifest.coolify ?? {})) {
    const spec = await serviceSpec(key, entry, context);
    if (spec) specs.push(spec);
  }
  specs.push(...removalSpecs(manifest.remove?.coolify ?? [], context));
  const seen = /* @__PURE__ */ new Map();
  for (const spec of specs) {
    const where = formatServicePath(spec.at);
    const other = seen.get(where);
    const how = other && "remove" in spec !== "remove" in other ? "both declared and removed" : "listed twice";
    if (other)
      context.diagnostics.error(spec.location.line, `The service ${where} is ${how}.`, "Keep one of the entries.");
    seen.set(where, spec);
  }
  return specs;
}
async function serviceSpec(key, entry, context) {
  const { files, folder, diagnostics } = context;
  const paths = /* @__PURE__ */ new Set([diagnostics.file]);
  const { line } = context.location(["coolify", key, "compose"]);
  const found = await new Reader(files, folder, paths).read(entry.compose, line, diagnostics);
  const compose = found && await loadCompose(found.content, files, diagnostics.in(found.path));
  if (!compose) return void 0;
  const at = { name: entry.name ?? key, project: entry.project, environment: entry.environment ?? "production" };
  const { texts: env, values } = splitValues(entry.env);
  const spec = {
    kind: "coolify",
    name: key,
    needs: entry.needs ?? [],
    location: context.location(["coolify", key]),
    paths: [...paths],
    at,
    movedFrom: entry.moved_from && { ...at, ...entry.moved_from },
    server: entry.server,
    destination: entry.destination,
    compose,
    description: entry.description,
    connectToNetwork: entry.connect_to_docker_network,
    domains: mapValues(entry.domains ?? {}, (urls) => [...new Set([urls].flat())]),
    env,
    values,
    secrets: entry.secrets ?? {},
    removeSecrets: entry.remove?.secrets ?? [],
    removes: entry.remove?.secrets?.map((each) => secretEntry(key, each)),
    deploy: entry.deploy ?? true,
    timeoutMs: durationMs(entry.timeout) ?? 10 * MINUTE
  };
  const complain = (path2, message, remedy) => context.error(["coolify", key, ...path2], message, remedy);
  checkDomains(spec, complain);
  checkVariables(spec, complain);
  return spec;
}
function checkDomains({ domains, compose: { services } }, complain) {
  const taken = /* @__PURE__ */ new Set();
  for (const [container, urls] of Object.entries(domains)) {
    const at = ["domains", container];
    if (!Object.hasOwn(services, container))
      complain(at, `The compose file has no container ${container}.`, suggest(container, Object.keys(services)));
    else if (urls.length === 0 && asksForDomain(services[container] ?? {}))
      complain(
        at,
        `Coolify would give ${container} a new domain.`,
        "Take out its SERVICE_FQDN_ or SERVICE_URL_ key too."
      );
    for (const each of urls) {
      if (taken.has(each)) complain(at, `${each} is given to two containers.`, "Give it to one.");
      taken.add(each);
    }
  }
}
function checkVariables({ env, secrets: secrets2, removeSecrets, compose, values = {} }, complain) {
  const reset = resetVariables(compose);
  for (const [section, keys] of Object.entries({
    env: Object.keys(env),
    secrets: Object.keys(secrets2),
    remove: removeSecrets
  })) {
    for (const key of keys) {
      const at = [section, key];
      if (key === RECORD_VARIABLE) complain(at, `${key} is flyplan's own variable.`, "Choose another name.");
      if (DOMAIN_VARIABLE.test(key)) complain(at, `Coolify overwrites ${key}.`, "Set the domain under `domains`.");
      if (section === "secrets" && Object.hasOwn(env, key)) complain(at, `${key} is in env and secrets.`, "Keep one.");
      if (section !== "remove" && removeSecrets.includes(key))
        complain(at, `${key} is both declared and removed.`, "Keep one.");
      if (reset.includes(key) && !DOMAIN_VARIABLE.test(key))
        complain(
          at,
          `The compose file gives ${key} a generated value, which Coolify puts back at every restart.`,
          `To choose it, write \`${key}=\${${key}}\` there.`
        );
      const flaw = section === "env" && !Object.hasOwn(values, key) && flawInValue(key, env[key] ?? "", compose);
      if (flaw) complain(at, flawText(key, flaw), flaw.remedy);
    }
  }
}
function removalSpecs(entries, context) {
  return entries.map(({ name: name2, project, environment, ...entry }, index) => {
    const isShared = context.unitNames.has(name2) || entries.filter((each) => each.name === name2).length > 1;
    return {
      kind: "coolify",
      name: (isShared ? `${project}.${environment}.${name2}` : name2).replace(/[\s,]+/g, "-"),
      needs: entry.needs ?? [],
      location: context.location(["remove", "coolify", index]),
      paths: [context.diagnostics.file],
      at: { name: name2, project, environment },
      removes: [serviceEntry({ name: name2, project, environment })],
      remove: { volumes: entry.delete_volumes ?? false, files: entry.delete_files ?? false }
    };
  });
}
export {
  coolifyManifest
};
