import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  importServices
} from "./chunk-5V2BHKQF.js";
import {
  planText
} from "./chunk-O7E4EGO2.js";
import "./chunk-H7HUO7XL.js";
import {
  terminalServices
} from "./chunk-KBREBPKT.js";
import {
  appNamedIn,
  findFlyConfigs,
  writeNew
} from "./chunk-WSVSQ5RO.js";
import {
  countsByRegion
} from "./chunk-P34JSG67.js";
import {
  TOKEN_NEEDED,
  answersTo,
  chosenVariables,
  coolifyClient,
  destinationsOf,
  domainsOf,
  fileAt,
  readLive,
  serverHolding,
  servicePathOf,
  servicesOf
} from "./chunk-GNJXAXV7.js";
import "./chunk-IP6JAJ64.js";
import {
  readResources
} from "./chunk-ODCYQIFD.js";
import "./chunk-ROSNV5KO.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-ZDXDXOS7.js";
import "./chunk-TGS4MIMA.js";
import "./chunk-SPS3QAYJ.js";
import "./chunk-ZG7GT5GQ.js";
import "./chunk-U7QS7534.js";
import {
  isStandby,
  oldestFirst
} from "./chunk-VLDMXUIZ.js";
import "./chunk-LOPVVE7D.js";
import {
  groupOf
} from "./chunk-V6PSI2FW.js";
import {
  APP_NAME
} from "./chunk-XXHHYFSW.js";
import "./chunk-NKH3YBK5.js";
import "./chunk-MWZEGFP7.js";
import {
  abstractConfig,
  isOwnLabel
} from "./chunk-4FMLMUYE.js";
import {
  listReleases
} from "./chunk-4JAR2GCL.js";
import "./chunk-UQ6U6H5I.js";
import {
  metadataOf
} from "./chunk-OSV6LMWZ.js";
import {
  AppReader
} from "./chunk-3JHWZ4WQ.js";
import "./chunk-PLL7K7EP.js";
import {
  isGone
} from "./chunk-56XNRMDD.js";
import {
  withoutDigest
} from "./chunk-TMGHA22R.js";
import "./chunk-JBNYNOOD.js";
import {
  FlyError,
  flyClient
} from "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import {
  RESTART_POLICIES
} from "./chunk-KK6HMABV.js";
import {
  encodeConfig,
  machineConfig
} from "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-LNHHAOBN.js";
import {
  settingsOf
} from "./chunk-2IBLIMEC.js";
import {
  hasColour,
  print,
  tell,
  tellProblems
} from "./chunk-EHBYLVTL.js";
import "./chunk-HK6F525T.js";
import "./chunk-TT6ZYFE2.js";
import "./chunk-A3G3HYXI.js";
import {
  runPipeline
} from "./chunk-DGHJHT42.js";
import "./chunk-3OMITNHD.js";
import "./chunk-VVSXUCZT.js";
import "./chunk-JMC6FZYA.js";
import "./chunk-SECZPBLL.js";
import "./chunk-WGFDY2VJ.js";
import "./chunk-356DPCJL.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import {
  pathTo
} from "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-UPPEYCJR.js";
import {
  succeeded,
  wholePlan
} from "./chunk-JOSCZLYS.js";
import {
  hasWork
} from "./chunk-IV5P3R2S.js";
import "./chunk-GRYCBHHO.js";
import {
  openRun
} from "./chunk-DN3GP452.js";
import "./chunk-2OWSQOOY.js";
import "./chunk-TEOYI64Y.js";
import "./chunk-UNUXI2AL.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-OCALLNXW.js";
import "./chunk-RO6LP4W6.js";
import "./chunk-CQPWR5NR.js";
import {
  coolifyCredentials
} from "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-BCNU7Q5Y.js";
import {
  flyTokenOf
} from "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-OANWN6U4.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-Z5NBSXD7.js";
import {
  require_dist
} from "./chunk-CHQMRRTL.js";
import "./chunk-C72YSAID.js";
import {
  flawInValue,
  formatServicePath,
  mountsOf
} from "./chunk-7NHZXWFY.js";
import "./chunk-TBTQIS2O.js";
import "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import {
  listOf,
  shellWord
} from "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import {
  resolveInside
} from "./chunk-OIWCK5EO.js";
import {
  canonical,
  compareStrings,
  filterKeys,
  groupBy,
  isPlainObject,
  mapValues,
  sameData
} from "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/cli/import.ts
import { stat } from "node:fs/promises";
import path from "node:path";

// src/targets/coolify/import.ts
var import_yaml = __toESM(require_dist(), 1);
var SECRET_NAME = /KEY|TOKEN|SECRET|PASS|PWD|SALT|CREDENTIAL|PRIVATE|AUTH|DSN|WEBHOOK/i;
var SECRET_VALUE = /\/\/[^/]*:[^/]*@|\n|[\w+/=-]{24}/;
async function importService(run2, name) {
  const { url, token } = coolifyCredentials(run2.settings, run2.env);
  if (!url || !token) return void 0;
  const client = coolifyClient(run2);
  await client.version();
  const matches = (await servicesOf(client)).filter((each) => answersTo(each, name));
  const places = await Promise.all(matches.map((each) => servicePathOf(client, each)));
  const service = matches[0];
  const at = places[0];
  if (!service || !at) return void 0;
  if (matches.length > 1) {
    const listed = places.map((place, index) => `${formatServicePath(place)} (${matches[index]?.uuid})`);
    throw new UserError(`More than one Coolify service is named ${name}: ${listOf(listed)}.`, "Import one by its UUID.");
  }
  const [live, server] = await Promise.all([readLive(client, service), serverHolding(client, service)]);
  const { compose, service: details } = live;
  if (!compose) throw new UserError(`Without read:sensitive, Coolify hides the compose file of ${name}.`, TOKEN_NEEDED);
  const destinations = await destinationsOf(client, server);
  const destination = destinations?.length === 1 ? void 0 : details.destination?.uuid ?? live.record?.destination;
  const chosen = chosenVariables(live);
  const secrets = chosen.filter((each) => isSecret(live, each));
  const plain = chosen.filter((each) => !secrets.includes(each) && !flawInValue(each.key, each.value ?? "", compose));
  const domains = domainsOf(details);
  const key = at.name.replace(/[^\w-]+/g, "-").replace(/^-+/, "") || "service";
  const file = `${key}/compose.yml`;
  const entry = {
    compose: file,
    name: at.name === name && key === name ? void 0 : at.name,
    server: server.name,
    destination,
    project: at.project,
    environment: at.environment,
    description: details.description || void 0,
    // A generated domain has the service's UUID in it, and is Coolify's to keep.
    domains: filterKeys(
      domains,
      (each) => each in compose.services && !!domains[each]?.some((url2) => !url2.includes(service.uuid))
    ),
    env: Object.fromEntries(plain.map(({ key: key2, value }) => [key2, value])),
    secrets: secrets.map(({ key: key2 }) => key2).filter((key2) => !key2.includes(".")),
    connect_to_docker_network: details.connect_to_docker_network || void 0
  };
  const isSaid = (value) => typeof value === "object" && value !== null ? Object.keys(value).length > 0 : value !== void 0;
  return {
    name: key,
    entry: Object.fromEntries(Object.entries(entry).filter(([, value]) => isSaid(value))),
    files: { [file]: (0, import_yaml.stringify)(withContent(compose, live), { compat: "yaml-1.1", lineWidth: 0 }) }
  };
}
function isSecret({ record }, { key, value }) {
  if (value === void 0 || pathTo("secrets", key) in { ...record?.saved }) return true;
  return !(pathTo("env", key) in { ...record?.saved }) && (SECRET_NAME.test(key) || SECRET_VALUE.test(value ?? ""));
}
function withContent(compose, live) {
  const services = mapValues(compose.services, (each, container) => {
    const volumes = mountsOf(each).map(({ entry, target }) => {
      const content = fileAt(live, { container, target })?.content;
      return isPlainObject(entry) && entry.type === "bind" && content ? { ...entry, content } : entry;
    });
    return volumes.length > 0 ? { ...each, volumes } : each;
  });
  return { ...compose, services };
}

// src/targets/fly/import/fly-toml.ts
import { isUtf8 } from "node:buffer";
var gigabytes = (size) => size ? `${size}gb` : void 0;
function flyTomlOf(groups, volumes, keepFile) {
  const [{ config: first }] = groups;
  const hasProcesses = groups.some(({ name, config }) => name !== "app" || config.init?.cmd?.length);
  const section = (entriesOf) => {
    const all = groups.flatMap((group) => (entriesOf(group) ?? []).flatMap((entry) => entry ? { entry, group } : []));
    return [...groupBy(all, ({ entry }) => canonical(entry)).values()].map((same) => ({
      ...same[0]?.entry,
      processes: hasProcesses ? same.map(({ group }) => group.name) : void 0
    }));
  };
  const web = groups.map(({ config }) => httpServiceOf(config.services?.[0])).find(Boolean);
  const isWeb = ({ config }) => web !== void 0 && sameData(httpServiceOf(config.services?.[0]), web);
  const checks = section(
    ({ config }) => Object.entries(config.checks ?? {}).map(([name, each]) => ({ name, ...checkOf(each) }))
  );
  return {
    primary_region: first.env?.PRIMARY_REGION,
    kill_signal: first.stop_config?.signal,
    kill_timeout: first.stop_config?.timeout,
    swap_size_mb: first.init?.swap_size_mb,
    env: filterKeys(
      first.env ?? {},
      (name) => !["PRIMARY_REGION", "FLY_PROCESS_GROUP", "FLY_STANDBY_FOR"].includes(name)
    ),
    experimental: { entrypoint: first.init?.entrypoint, exec: first.init?.exec },
    processes: hasProcesses ? Object.fromEntries(
      groups.map(({ name, config }) => [name, (config.init?.cmd ?? []).map((word) => shellWord(word)).join(" ")])
    ) : void 0,
    http_service: section((group) => isWeb(group) ? [web] : [])[0],
    // A group's services must keep their order, so they are never shared.
    services: groups.flatMap(
      (group) => (group.config.services ?? []).slice(isWeb(group) ? 1 : 0).map((service) => ({ ...serviceOf(service), processes: hasProcesses ? [group.name] : void 0 }))
    ),
    checks: Object.fromEntries(checks.map(({ name, ...check }) => [String(name), check])),
    mounts: section(
      ({ config }) => config.mounts?.map((mount) => ({
        source: mount.name,
        destination: mount.path,
        initial_size: gigabytes(volumes.find(({ id }) => id === mount.volume)?.size_gb),
        auto_extend_size_threshold: mount.extend_threshold_percent,
        auto_extend_size_increment: gigabytes(mount.add_size_gb),
        auto_extend_size_limit: gigabytes(mount.size_gb_limit)
      }))
    ),
    vm: section(({ guest }) => [guest]),
    restart: section(({ config: { restart } }) => {
      const policy = [...RESTART_POLICIES].find(([, inApi]) => inApi === restart?.policy)?.[0];
      return policy ? [{ policy, retries: restart?.max_retries }] : [];
    }),
    metrics: section(({ config }) => [config.metrics]),
    statics: first.statics?.map((entry) => filterKeys(entry, (key) => Boolean(entry[key]))),
    files: first.files?.toSorted((a, b) => compareStrings(a.guest_path ?? "", b.guest_path ?? "")).map((each) => fileOf(each, keepFile))
  };
}
function fileOf({ guest_path, secret_name, raw_value }, keepFile) {
  if (secret_name) return { guest_path, secret_name };
  const content = Buffer.from(raw_value ?? "", "base64");
  const isLine = content.length > 0 && content.length <= 200 && isUtf8(content) && !content.includes("\n");
  return isLine ? { guest_path, raw_value: content.toString() } : { guest_path, local_path: keepFile(content) };
}
function checkOf({ headers, kind: _, ...check }) {
  return {
    ...check,
    headers: Object.fromEntries((headers ?? []).map(({ name, values }) => [name ?? "", values?.[0] ?? ""]))
  };
}
function sharedOf({ internal_port, autostop, autostart, min_machines_running, concurrency }) {
  const flagAsWord = autostop ? "stop" : "off";
  const auto_stop_machines = typeof autostop === "boolean" ? flagAsWord : autostop;
  return { internal_port, auto_stop_machines, auto_start_machines: autostart, min_machines_running, concurrency };
}
var checksOf = ({ checks = [] }, wanted) => checks.filter(({ type }) => type === wanted).map(({ type: _, ...check }) => checkOf(check));
function serviceOf(service) {
  const { protocol, ports } = service;
  return {
    protocol,
    ...sharedOf(service),
    ports,
    tcp_checks: checksOf(service, "tcp"),
    http_checks: checksOf(service, "http")
  };
}
function httpServiceOf(service) {
  if (service?.protocol !== "tcp" || !service.internal_port || checksOf(service, "tcp").length > 0) return void 0;
  const ports = (service.ports ?? []).map((port) => ({ ...port, handlers: port.handlers?.toSorted(compareStrings) }));
  const [{ force_https, http_options } = {}, { tls_options } = {}] = ports;
  const expanded = [
    { port: 80, handlers: ["http"], force_https, http_options },
    { port: 443, handlers: ["http", "tls"], http_options, tls_options }
  ];
  if (!sameData(ports, expanded)) return void 0;
  return { ...sharedOf(service), force_https, http_options, tls_options, checks: checksOf(service, "http") };
}

// src/targets/fly/import/toml-text.ts
var keyText = (key) => /^[\w-]+$/.test(key) ? key : valueText(key);
function valueText(value) {
  if (Array.isArray(value)) return `[${value.map(valueText).join(", ")}]`;
  if (isPlainObject(value)) return `{ ${pairs(Object.entries(value)).join(", ")} }`;
  return JSON.stringify(value).replaceAll("\x7F", "\\u007F");
}
var pairs = (entries) => entries.filter(([, value]) => value !== void 0 && value !== null).map(([key, value]) => `${keyText(key)} = ${valueText(value)}`);
var isTables = (value) => Array.isArray(value) && value.every(isPlainObject);
function tomlText(table, path2 = []) {
  const entries = Object.entries(table);
  const sections = entries.flatMap(([key, value]) => {
    const inner = [...path2, keyText(key)];
    if (isTables(value)) return value.map((each) => `
[[${inner.join(".")}]]
${tomlText(each, inner)}`);
    const body = isPlainObject(value) ? tomlText(value, inner) : "";
    return body === "" || body.startsWith("\n") ? body : `
[${inner.join(".")}]
${body}`;
  });
  const own = pairs(entries.filter(([, value]) => !isPlainObject(value) && !isTables(value)));
  return [...own.map((line) => `${line}
`), ...sections].join("");
}

// src/targets/fly/import/app.ts
async function importApp(live) {
  const app = await live.app();
  if (!app) return void 0;
  const [listed, volumes, resources] = await Promise.all([live.machines(), live.volumes(), readResources(live)]);
  const imported = { org: app.organization?.slug, entry: {}, optional: [], files: {}, notes: [] };
  const machines = listed.filter((machine) => isLasting(machine, imported.notes)).sort(oldestFirst);
  const isInGroup = ({ config }) => config.metadata?.fly_platform_version === "v2";
  const members = machines.filter(isInGroup);
  const singles = machines.filter((machine) => !isInGroup(machine));
  if (members.length > 0) await addGroups(imported, live, members, volumes);
  if (singles.length > 0) imported.entry.machines = machineEntries(singles);
  for (const { kind, found } of resources) {
    const { value, onlyAsComment: why } = kind.toEntry(found, machines);
    if (value && why) imported.optional.push({ why, keys: { [kind.key]: value } });
    else if (value) imported.entry[kind.key] = value;
  }
  return imported;
}
function isLasting(machine, notes) {
  const { id, config, reachable } = machine;
  const isPassing = ["temporary", "release", "mark"].includes(metadataOf(machine).key ?? "") || config.metadata?.fly_canary === "true";
  if (isGone(machine) || isPassing || groupOf(machine)?.startsWith("fly_app_")) return false;
  if (!reachable)
    notes.push(`Machine ${id} is on a host that cannot be reached, so its config is unknown and left out.`);
  else if (config.auto_destroy) notes.push(`Machine ${id} destroys itself when it ends, so it is left out.`);
  return reachable && !config.auto_destroy;
}
function imageOf({ config: { image = "" } }) {
  return /:[^/]+$/.test(withoutDigest(image)) ? withoutDigest(image) : image;
}
async function addGroups(imported, live, members, volumes) {
  const { name } = live;
  const byGroup = [...groupBy(members, (machine) => groupOf(machine) ?? "app")].sort(([a], [b]) => compareStrings(a, b));
  const [first, ...rest] = byGroup.flatMap(([group, all]) => {
    const model = all.find((machine) => !isStandby(machine)) ?? all[0];
    if (!model) return [];
    const config = encodeConfig(model.config);
    const isEven = all.every((machine) => sameData(machine.config.guest, model.config.guest));
    return [{ name: group, config, guest: isEven ? config.guest : void 0 }];
  });
  const [newest] = members.slice(-1);
  if (!first || !newest) return;
  const keepFile = (content) => {
    const file = `files/${Object.keys(imported.files).length + 1}`;
    imported.files[`${name}/${file}`] = content;
    return file;
  };
  const { primary_region, ...toml } = flyTomlOf([first, ...rest], volumes, keepFile);
  const head = { app: name, primary_region, build: { image: imageOf(newest) }, deploy: await deploySection(live) };
  imported.files[`${name}/fly.toml`] = tomlText({ ...head, ...toml });
  imported.entry.config = `${name}/fly.toml`;
  const counts = byGroup.map(([group, all]) => [group, countsByRegion(all)]);
  imported.optional.push({
    why: "Counts are left as they are live until you declare them.",
    keys: { scale: Object.fromEntries(counts) }
  });
  if (imageOf(newest).startsWith("registry.fly.io/"))
    imported.notes.push(
      `${name}/fly.toml names the image that is live. To build from source, replace that with \`build\` in the manifest.`
    );
  if (members.some(({ config }) => config.containers?.length))
    imported.notes.push("Its containers are kept on live machines, but a new group needs them in `machine_config`.");
}
async function deploySection(live) {
  const definition = (await listReleases(live, 1))?.[0]?.configDefinition;
  return isPlainObject(definition) ? definition.deploy : void 0;
}
function machineEntries(singles) {
  const entries = /* @__PURE__ */ new Map();
  for (const machine of singles) {
    const { name, region, id } = machine;
    const {
      image: _,
      size: _size,
      guest,
      mounts,
      metadata,
      services,
      restart,
      ...rest
    } = encodeConfig(abstractConfig(machine));
    const wanted = metadataOf(machine).key?.replace(/^machine\//, "") ?? name.replace(/[^\w.-]/g, "-");
    const entry = {
      name,
      region,
      image: imageOf(machine),
      guest,
      mounts: mounts?.map(({ name: volume, volume: _id, size_gb: _gb, encrypted: _encrypted, ...mount }) => ({
        volume,
        ...mount
      })),
      ...filterKeys(rest, (field) => field in machineConfig.fields),
      services: services?.map(({ force_instance_key: key, ...service }) => ({
        ...service,
        force_instance_key: key ?? void 0
      })),
      restart,
      metadata: filterKeys(metadata ?? {}, isOwnLabel)
    };
    entries.set(entries.has(wanted) ? id : wanted, withoutEmpty(entry));
  }
  return Object.fromEntries(entries);
}
function withoutEmpty(object) {
  const isEmpty = (value) => value === void 0 || sameData(value, {}) || sameData(value, []);
  return filterKeys(object, (key) => !isEmpty(object[key]));
}

// src/targets/fly/import/manifest-text.ts
var import_yaml2 = __toESM(require_dist(), 1);
function yamlText(data, margin = "") {
  const document = new import_yaml2.Document(data, { aliasDuplicateObjects: false });
  (0, import_yaml2.visit)(document, {
    Collection(_, node, ancestors) {
      const values = Object.values(node.toJSON());
      const isPlain = values.every((value) => typeof value !== "object" && !String(value).includes("\n"));
      node.flow = ancestors.length > 1 && isPlain && JSON.stringify(node).length <= 80;
    }
  });
  return document.toString({ lineWidth: 0 }).replace(/(?=\$\{vars\.)/g, "$$").replace(/^(?=.)/gm, margin);
}
function manifestText(apps, services, data = []) {
  const [org, another] = new Set([...apps.values(), ...data].map((each) => each.org));
  const entries = [...apps].flatMap(([name, { entry, optional }]) => [
    // The key goes through the library, which quotes a name such as 123 or true.
    yamlText({ [name]: null }, "  ").replace(/ null\n$/, "\n"),
    yamlText(entry, "    "),
    ...optional.map(({ why, keys }) => `    # ${why}
${yamlText(keys, "    # ")}`)
  ]);
  return [
    yamlText({ version: 1, org: another === void 0 ? org : void 0 }),
    ...apps.size > 0 ? ["\napps:\n", ...entries] : [],
    ...[...groupBy(data, ({ key }) => key)].flatMap(([key, all]) => [
      "\n",
      yamlText({ [key]: Object.fromEntries(all.map(({ name, entry }) => [name, entry])) })
    ]),
    ...Object.keys(services).length > 0 ? ["\n", yamlText({ coolify: services })] : []
  ].join("");
}

// src/cli/import.ts
async function run(args) {
  const names = [...new Set(args.positionals)];
  if (names.length === 0)
    throw new UserError("There is nothing to import.", "Name an app, as in `flyplan import shop`.");
  const manifest = await manifestPath(args.text("config") ?? ".");
  const services = terminalServices();
  const settings = settingsOf(args);
  const { run: run2, close } = openRun(services, settings);
  const { text, files } = await gather(run2, names, path.dirname(manifest)).finally(close);
  const beside = Object.entries(files).map(
    ([file, content]) => [path.join(path.dirname(manifest), resolveInside(".", file)), content]
  );
  await writeNew(
    [...beside, [manifest, text]],
    "Importing",
    "Import into another folder, as with `-c imported/flyplan.yml`, and copy over what you need."
  );
  const outcome = await runPipeline(services, { mode: "plan", settings: { ...settings, config: manifest } });
  tellProblems(outcome);
  if (!succeeded(outcome)) return 1;
  if (!hasWork(wholePlan(outcome)))
    print("The plan is empty. Env values and files are written as they are live, so read them before you commit.");
  else {
    const { changes, unknown } = wholePlan(outcome);
    const isWhole = unknown.length === 0 && changes.every(({ needsNoReview }) => needsNoReview);
    const lead = isWhole ? "The files match what is live." : "The files differ from what is live.";
    print(`${lead} As it stands, an apply would do this:

${planText(outcome, hasColour())}`);
  }
  return 0;
}
async function manifestPath(given) {
  if ((await stat(given).catch(() => void 0))?.isDirectory()) return path.join(given, "flyplan.yml");
  if (given.endsWith(".yml")) return given;
  throw new UserError(`${given} is not a folder, or a name for a manifest.`, "Give a name that ends in .yml.");
}
async function gather(run2, names, folder) {
  const apps = /* @__PURE__ */ new Map();
  const entries = {};
  const files = {};
  const hasToken = Boolean(flyTokenOf(run2.settings, run2.env));
  const data = [];
  const queue = new Set(names);
  for (const name of queue) {
    let absence = hasToken ? `Fly has no app or data service ${name}` : "There is no Fly token";
    const foreign = (error) => {
      if (!(error instanceof FlyError) || error.status !== 403) throw error;
      absence = `This token cannot read all of the Fly app ${name}`;
    };
    const app = hasToken && APP_NAME.test(name) ? await importApp(new AppReader(flyClient(run2), name)).catch(foreign) : void 0;
    const ofData = hasToken && names.includes(name) ? await importServices(run2, name) : [];
    if (ofData.length > 1) throw new UserError(`Fly has several data services named ${name}.`, "Declare them by hand.");
    const [store] = ofData.filter(({ key }) => !app || key === "buckets");
    if (store) data.push(app ? { ...store, name: `${name}-bucket`, entry: { name, ...store.entry } } : store);
    if (typeof store?.entry.app === "string") queue.add(store.entry.app);
    if (store && !app) continue;
    if (app) await useOwnConfig(app, name, folder);
    const { url, token } = coolifyCredentials(run2.settings, run2.env);
    const service = app ? void 0 : await importService(run2, name);
    const found = app ?? service;
    if (!found) {
      const remedy = "Check the name, and FLY_API_TOKEN or COOLIFY_URL and COOLIFY_TOKEN. Nothing was written.";
      throw new UserError(
        `${absence}, and ${url && token ? `no Coolify service ${name} was found` : "Coolify was not asked"}.`,
        remedy
      );
    }
    if (app) apps.set(name, app);
    if (service) entries[service.name] = service.entry;
    Object.assign(files, found.files);
    for (const note of app?.notes ?? []) tell(`${name}: ${note}`);
  }
  return { text: manifestText(apps, entries, data), files };
}
async function useOwnConfig(app, name, folder) {
  if (app.entry.config === void 0) return;
  for (const file of await findFlyConfigs(folder)) {
    if (await appNamedIn(folder, file) !== name) continue;
    const notes = app.notes.filter((note) => !note.includes(`${name}/fly.toml`));
    Object.assign(app, {
      entry: { ...app.entry, config: file },
      files: {},
      notes: [...notes, `Its config is your own ${file}.`]
    });
    return;
  }
}
export {
  run
};
