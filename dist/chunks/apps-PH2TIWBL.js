import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  nodeAt
} from "./chunk-PYWJOE6W.js";
import {
  isPreviewed
} from "./chunk-LGS3ZWPF.js";
import {
  KINDS
} from "./chunk-IP6JAJ64.js";
import {
  RESOURCE_KINDS,
  appSecrets,
  givenSecrets,
  secretResource,
  volumeResource
} from "./chunk-ODCYQIFD.js";
import "./chunk-ROSNV5KO.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-ZDXDXOS7.js";
import "./chunk-TGS4MIMA.js";
import {
  wantedOf
} from "./chunk-SPS3QAYJ.js";
import {
  appName,
  region,
  regionCode,
  volumeName
} from "./chunk-ZG7GT5GQ.js";
import "./chunk-U7QS7534.js";
import "./chunk-VLDMXUIZ.js";
import "./chunk-LOPVVE7D.js";
import "./chunk-V6PSI2FW.js";
import {
  imageFromOf,
  secretsFromInput,
  unusedBuildInputs,
  urlsFromInput
} from "./chunk-UBPVMU7Z.js";
import {
  checkFlyRules,
  checkStrategy
} from "./chunk-XXHHYFSW.js";
import {
  imageOf,
  sourcePaths
} from "./chunk-AGYQVQIQ.js";
import {
  loadAppConfig
} from "./chunk-NKH3YBK5.js";
import "./chunk-UQ6U6H5I.js";
import "./chunk-OSV6LMWZ.js";
import "./chunk-3JHWZ4WQ.js";
import "./chunk-PLL7K7EP.js";
import "./chunk-56XNRMDD.js";
import "./chunk-TMGHA22R.js";
import {
  BUILD_TOOLS,
  groupMounts,
  removalEntry,
  rolloutSettingsOf
} from "./chunk-JBNYNOOD.js";
import "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import {
  STRATEGIES
} from "./chunk-KOBZ4HZG.js";
import {
  DEFAULT_GUEST,
  SIZE_PRESETS,
  commandWords,
  groupNames,
  guestProblem,
  sectionsOf
} from "./chunk-KK6HMABV.js";
import {
  lineOf,
  machineConfig
} from "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import {
  needsUsualDockerfile
} from "./chunk-LNHHAOBN.js";
import "./chunk-HK6F525T.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import {
  memoize
} from "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import {
  duration,
  envSecrets,
  flag,
  fromUnit,
  needs,
  splitValues,
  wholeNumber
} from "./chunk-TBTQIS2O.js";
import {
  _enum,
  array,
  base64,
  boolean,
  literal,
  record,
  strictObject,
  string,
  union,
  unknown,
  url
} from "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import {
  durationMs
} from "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import {
  listOf,
  suggest
} from "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import {
  Reader
} from "./chunk-OIWCK5EO.js";
import {
  filterKeys,
  isPlainObject
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE
} from "./chunk-2AKC75Y4.js";
import {
  stringNode,
  tableNode
} from "./chunk-E5UZK2QP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/manifest/apps.ts
import path from "node:path";

// src/targets/fly/manifest/app-checks.ts
function scaleOf(entry, config, app3, context) {
  if (entry.scale && entry.config === void 0)
    context.error(
      [...app3, "scale"],
      "`scale` counts process groups, and the app has none.",
      "Name a fly.toml with `config`."
    );
  if (!entry.scale || !config) return void 0;
  const groups = groupNames(config.toml);
  const scales = /* @__PURE__ */ new Map();
  for (const [group, given] of Object.entries(entry.scale)) {
    const at = [...app3, "scale", group];
    const location = context.location(at);
    if (groups.includes(group)) {
      scales.set(group, { location, counts: typeof given === "number" ? given : byLowerCase(given, at, context) });
    } else if (group === "all" && typeof given === "number") {
      for (const each of groups) if (!scales.has(each)) scales.set(each, { location, counts: { all: given } });
    } else context.error(at, `${config.file} has no process group ${group}.`, suggest(group, groups));
  }
  return Object.fromEntries(scales);
}
function byLowerCase(counts, at, context) {
  const result = {};
  for (const [typed, count3] of Object.entries(counts)) {
    const region2 = typed.trim().toLowerCase();
    if (region2 in result) context.error([...at, typed], `The region ${region2} appears twice.`, "Keep one.");
    result[region2] = count3;
  }
  return result;
}
function volumesOf(volumes = {}, app3, context) {
  return Object.entries(volumes).map(([name2, { region: region2, ...settings }]) => ({
    name: name2,
    region: region2,
    settings,
    location: context.location([...app3, "volumes", name2])
  }));
}
function checkVolumes(spec, { diagnostics }) {
  const primary = spec.groups?.config.toml.primary_region?.toLowerCase();
  for (const volume of spec.volumes ?? []) {
    const { name: name2, region: region2, location } = volume;
    if (groupMounts(spec).some(({ source }) => source === name2)) {
      if (region2 && region2 !== primary) {
        const message = `fly.toml mounts ${name2}, so its volumes are wherever the group's machines are.`;
        diagnostics.warn(location.line, message, "Remove its region, and place the machines with `scale`.");
      }
      volume.region = void 0;
    } else if (!spec.machines?.some(({ config }) => config.mounts?.[0]?.name === name2)) {
      volume.region ??= primary;
      if (!volume.region) diagnostics.error(location.line, `Nothing mounts the volume ${name2}.`, "Give it a region.");
    }
  }
}
function volumeOwnersOf(entry, { name: name2, groups, machines = [] }, context) {
  const toml = groups?.config.toml;
  const mountingGroups = toml ? groupNames(toml).filter((group) => sectionsOf(toml, group).mounts.length > 0) : [];
  const mounters = [
    ...mountingGroups.map((group) => `group/${group}`),
    ...machines.filter(({ config }) => config.mounts?.length).map(({ key }) => `machine/${key}`)
  ];
  const shortName = (key) => key.slice(key.indexOf("/") + 1);
  const owners = {};
  for (const [id, given] of Object.entries(entry.volume_owners ?? {})) {
    const at = ["apps", name2, "volume_owners", id];
    const [owner, another] = mounters.filter((key) => key === given || shortName(key) === given);
    if (owner && !another) owners[id] = owner;
    else if (owner)
      context.error(at, `A group and a machine are both called ${given}.`, `Write ${owner} or ${another}.`);
    else {
      const remedy = mounters.length > 0 ? suggest(given, mounters.map(shortName)) : "Take the entry out.";
      context.error(at, `${name2} has no group or machine ${given} that mounts a volume.`, remedy);
    }
  }
  return owners;
}
function checkRemovals(spec, context) {
  for (const kind of RESOURCE_KINDS) {
    const { entry, remove: remove2 } = wantedOf(kind, spec);
    context.refuseBoth(["apps", spec.name, "remove", kind.key], remove2, kind.declaredNames(entry, spec));
  }
}

// src/targets/fly/manifest/machine-keys.ts
var count = wholeNumber(0, 2 ** 31);
var port = wholeNumber(1, 65535);
var words = array(string());
var texts = record(string(), string());
var apiMap = record(string(), unknown());
var apiList = array(apiMap);
var guest = strictObject({
  cpu_kind: string().describe("`shared` or `performance`."),
  cpus: count.describe(
    "Shared: 1, 2, 4, 6 or 8. Performance: 1, an even number up to 16, or 32, 64 or 128 if Fly allows you."
  ),
  memory_mb: count.describe(
    "For each shared CPU 256 to 2048, in steps of 256. For each performance CPU 2048 to 8192, in steps of 1024. By default the least."
  ),
  max_memory_mb: count.describe("How far memory may grow without a restart."),
  host_dedication_id: string().describe("A dedicated host. Changing it replaces the machine."),
  persist_rootfs: string().describe("`never`, `restart` or `always`."),
  kernel_args: words.describe("Arguments for the kernel.")
}).partial();
var init = strictObject({
  cmd: words.describe("In place of the image's CMD."),
  entrypoint: words.describe("In place of the image's ENTRYPOINT."),
  exec: words.describe("In place of both."),
  swap_size_mb: count.describe("Swap space."),
  tty: flag.describe("Gives the process a terminal."),
  kernel_args: words.describe("Arguments for the kernel.")
}).partial();
var mount = strictObject({
  volume: volumeName.describe("A name under `volumes`. Each machine that mounts it has a volume of its own."),
  path: string().startsWith("/", "Give an absolute path").describe("Where it is mounted."),
  extend_threshold_percent: wholeNumber(50, 99).optional().describe("Fly extends the volume when it is this full."),
  add_size_gb: wholeNumber(1, 500).optional().describe("How much each extension adds."),
  size_gb_limit: wholeNumber(1, 500).optional().describe("Where extending stops.")
});
var publicPort = strictObject({
  port: port.describe("The public port."),
  start_port: port.describe("The first of a range, in place of `port`."),
  end_port: port.describe("The last of that range."),
  handlers: words.describe("Such as `http` and `tls`."),
  force_https: flag.describe("Redirects HTTP to HTTPS."),
  tls_options: apiMap.describe("As in the Machines API."),
  http_options: apiMap.describe("As in the Machines API."),
  proxy_proto_options: apiMap.describe("As in the Machines API.")
}).partial();
var concurrency = strictObject({
  type: _enum(["connections", "requests"]).describe("What is counted."),
  soft_limit: count.describe("Above this, the proxy prefers other machines."),
  hard_limit: count.describe("Above this, the proxy sends no more.")
}).partial();
var service = strictObject({
  protocol: _enum(["tcp", "udp"]).describe("By default `tcp`."),
  internal_port: port.describe("The port that the process listens on."),
  ports: array(publicPort).describe("The ports of Fly's proxy. A service may have none."),
  autostop: union([boolean(), _enum(["off", "stop", "suspend"])]).describe("What the proxy does with an idle machine."),
  autostart: flag.describe("Whether a request starts a stopped machine."),
  min_machines_running: count.describe("How many the proxy leaves running."),
  concurrency: concurrency.describe("The load that one machine takes."),
  checks: apiList.describe("Health checks of the service, as in the Machines API."),
  force_instance_key: string().describe("As in the Machines API."),
  force_instance_description: string().describe("As in the Machines API.")
}).partial();
var file = strictObject({
  guest_path: string().describe("Where the file appears."),
  local_path: string().optional().describe("A file in the repository that holds its content."),
  raw_value: base64("Give the content in base64, or use local_path").optional().describe("Its content, in base64."),
  secret_name: string().optional().describe("A secret that holds its content, in base64."),
  image_config: string().optional().describe("An image whose config is its content."),
  mode: count.optional().describe("Its permissions, as in `0o644`.")
});
var restart = strictObject({
  policy: _enum(["no", "always", "on-failure"]).describe("By default `on-failure`."),
  max_retries: count.describe("For `on-failure`. By default 10.")
}).partial();
var SIZES = [...SIZE_PRESETS].flatMap(([name2, { gpus }]) => gpus ? [] : name2);
var machine = strictObject({
  name: string().min(1, "Give a name, or leave the key out").describe("Its name at Fly; by default a generated one. A live machine of that name is adopted."),
  region: region.describe("By default its volume's, else the app's. Changing it replaces the machine."),
  image: string().min(1, "Name an image").describe("By default the app's."),
  size: _enum(SIZES).describe("A preset that `guest` is laid over."),
  guest: guest.describe("CPUs and memory. With neither this nor `size`, a live machine keeps its own."),
  env: texts.describe("Laid over the app's `env`."),
  init: init.describe("What the machine runs."),
  mounts: array(mount).max(1, "A machine takes one volume").describe("Its volume. Changing that replaces the machine."),
  services: array(service).describe("What Fly's proxy routes to it."),
  checks: record(string(), apiMap).describe("Health checks by name, as in the Machines API."),
  files: array(file).describe("Files to write into the machine."),
  restart: restart.describe("What happens when the process exits."),
  schedule: _enum(["hourly", "daily", "weekly", "monthly"]).describe("Fly starts it this often."),
  metadata: texts.describe("Labels."),
  auto_destroy: flag.describe("Must be false: a machine that destroys itself would be created again by every apply."),
  standbys: words.describe("Ids of machines that it stands by for."),
  disable_machine_autostart: flag.describe("As in the Machines API."),
  metrics: apiMap.describe("As in the Machines API."),
  stop_config: apiMap.describe("As in the Machines API."),
  dns: apiMap.describe("As in the Machines API."),
  rootfs: apiMap.describe("As in the Machines API."),
  cache_drive: apiMap.describe("As in the Machines API."),
  spot: apiMap.describe("As in the Machines API."),
  statics: apiList.describe("As in the Machines API."),
  processes: apiList.describe("As in the Machines API."),
  containers: apiList.describe("As in the Machines API. The image `.` is the machine's own."),
  volumes: apiList.describe("Scratch space shared by containers, as in the Machines API.")
}).partial();

// src/targets/fly/manifest/previews.ts
var DAY = 24 * 60 * MINUTE;
var expireMs = (text) => {
  const days = /^(\d+(?:\.\d+)?) ?d(?:ays?)?$/.exec(text.trim())?.[1];
  return days === void 0 ? durationMs(text.trim()) : Number(days) * DAY;
};
var name = string().refine((text) => text.includes("${pr}"), "It must hold ${pr}, the pull request's number, as in ${app}-pr-${pr}").refine((text) => text.split("${app}").length <= 2, "Write ${app} once").refine(
  (text) => /^[a-z0-9-]{0,40}$/.test(text.replace(/\$\{(app|pr)\}/g, "")),
  "Besides ${app} and ${pr}, use up to 40 lower-case letters, digits and dashes"
);
var app = strictObject({
  env: record(string(), string()).describe("Laid over the app's env, and each single machine's."),
  secrets: appSecrets.describe(
    "Laid over the app's `secrets`. With this key, one of those that has no value in the step is left out."
  ),
  size: _enum(SIZES).describe("For every machine, in place of the config's."),
  seed: string().describe("A command that runs after the first deploy, until it has succeeded once.")
}).partial();
var previewKeys = {
  previews: strictObject({
    org: string().trim().toLowerCase().min(1, "Give a slug, or leave the key out").describe("The organization that previews are made in. By default production's."),
    name: name.describe("Each app's name. It must hold `${pr}`. By default `${app}-pr-${pr}`."),
    shared: array(appName).describe("Apps that get no preview, and that previews may use as they are live."),
    label: string().trim().min(1, "Name a label, or leave the key out").describe("Only pull requests with this label get one."),
    expire: string().refine((text) => (expireMs(text) ?? 0) > 0, "Give a duration, as in 3d or 12h").transform((text) => expireMs(text) ?? 0).describe("How long after its last push a preview is deleted, as in `3d` or `12h`. By default never."),
    limit: wholeNumber(1, 1e3).describe("How many pull requests may have one at a time. By default 10."),
    postgres: record(string(), KINDS.postgres.previewSchema).describe("The clusters that each preview gets an empty one of."),
    redis: record(string(), KINDS.redis.previewSchema).describe("The Redis databases that each preview gets an empty one of."),
    buckets: record(string(), union([literal(false), KINDS.buckets.previewSchema])).describe("By bucket: `{}` for an empty one in each preview, or `false` for none."),
    apps: record(appName, union([literal(false), app])).describe("By app: `false` for no preview, or what differs in its preview.")
  }).partial().optional().describe("How `mode: preview` copies the apps for a pull request.")
};
function checkPreviews(previews, apps, context) {
  for (const [app3, entry] of Object.entries(previews.apps ?? {})) {
    const at = ["previews", "apps", app3];
    if (!apps.includes(app3)) context.error(at, `The manifest has no app ${app3}.`, suggest(app3, apps));
    if (entry === false) continue;
    if (previews.shared?.includes(app3))
      context.error(at, `${app3} is shared, so it has no preview to change.`, "Keep one of the two.");
    const { seed } = entry;
    if (seed !== void 0) context.attempt([...at, "seed"], () => commandWords(seed));
  }
  const isAmbiguous = apps.filter((app3) => isPreviewed(previews, app3)).length > 1 && previews.name?.includes("${app}") === false;
  if (isAmbiguous) context.error(["previews", "name"], "Several apps would get this one name.", "Add ${app} to it.");
}

// src/targets/fly/manifest/app-keys.ts
var build = strictObject({
  context: string().describe(
    "The folder that is sent to the builder. By default fly.toml's folder, or the repository's root if only that has a Dockerfile."
  ),
  dockerfile: string().describe(
    "In place of fly.toml's, or the one in the context. Its own ignore file is its path with `.dockerignore` added."
  ),
  target: string().describe("The stage to build."),
  args: record(string(), string()).describe("Build arguments, laid over fly.toml's."),
  secrets: envSecrets.describe("Build secrets: names of variables in the step's env, or `{ NAME: VARIABLE }`."),
  watch: array(string()).min(1, "Name a path, or leave the key out").describe(
    "The files and folders whose change calls for a new image. By default the whole context. The Dockerfile always counts."
  ),
  with: _enum(BUILD_TOOLS).describe(
    "What flyctl builds with. By default its own choice. `docker` is a Docker builder at Fly, as with `--depot=false`."
  ),
  local: flag.describe("Builds with the runner's Docker, not Fly's builder.")
}).partial();
var count2 = wholeNumber(0, 1e3);
var byRegion = record(regionCode, count2).refine((counts) => Object.keys(counts).length > 0, "Name a region, or write 0 for no machines");
var declareKeys = Object.fromEntries(RESOURCE_KINDS.map(({ key, schema }) => [key, schema]));
var remove = strictObject(Object.fromEntries(RESOURCE_KINDS.map(({ key, removeSchema }) => [key, removeSchema]))).partial();
var rollout = strictObject({
  strategy: _enum(STRATEGIES).describe("In place of fly.toml's."),
  settle: duration.describe("How long the first machine of each group is watched. By default 10s."),
  on_failure: _enum(["restore", "keep"]).describe("What becomes of machines already updated. By default `restore`, but `keep` for one with a volume."),
  snapshot: flag.describe("Whether a volume is snapshotted before its machine gets a new image. By default true.")
}).partial();
var app2 = strictObject({
  config: string().describe("The app's fly.toml, which defines its process groups. Its `app` is ignored."),
  image: string().min(1, "Name an image").describe("An image to deploy, in place of building one."),
  image_from: appName.describe(
    "Deploys the image that this other app has verified for the same source, in place of building one. If that app is a unit, this one needs it."
  ),
  build: build.describe("How the image is built. It needs `config`."),
  env: record(string(), union([string(), fromUnit])).describe("Laid over fly.toml's env, and under each single machine's: text, or `{ from: UNIT.OUTPUT }`."),
  needs,
  scale: record(string(), union([count2, byRegion])).describe(
    "Machine counts by process group: a number for the primary region, or numbers by region, where `all` is every region. A named group has no other machines."
  ),
  machines: record(string().regex(/^[\w.-]+$/, "Use letters, digits, dots, dashes and underscores"), machine).describe("Single machines, in the Machines API's field names. One that leaves this map is destroyed."),
  ...declareKeys,
  volume_owners: record(string().regex(/^vol_\w+$/, "Give a volume's id, as in vol_1a2b3c"), string()).describe(
    "From a volume id to the process group or single machine whose data it holds. Needed only if a plan asks."
  ),
  rollout: rollout.describe("How machines are updated."),
  verify: array(url({ protocol: /^https?$/, error: "Give an http or https URL" })).describe("URLs, public or private, that must answer after the rollout."),
  post_deploy: string().describe(
    "A command that runs on a machine of its own after each verified release, until it has succeeded once."
  ),
  remove: remove.describe("Things to delete from this app, after its rollout.")
}).partial();
var appKeys = {
  org: string().trim().toLowerCase().min(1, "Give a slug, or leave the key out").optional().describe("The slug of the Fly organization. By default FLY_ORG, else the token's only one, else `personal`."),
  apps: record(appName, app2).optional().describe("Fly apps, by name. Each is a unit."),
  ...previewKeys
};

// src/targets/fly/manifest/machines.ts
async function singleMachine(entry, at, app3, context) {
  const { name: name2, region: region2, image: ref, size: _, ...rest } = entry;
  const key = String(at.at(-1));
  const config = typedConfig(rest, at, context);
  await readFiles(config, app3.reader, context);
  if (entry.auto_destroy) {
    const message = "A machine that destroys itself would be created again by every apply.";
    context.error([...at, "auto_destroy"], message, 'Remove auto_destroy; `restart: { policy: "no" }` runs it once.');
  }
  for (const label of Object.keys(entry.metadata ?? {}).filter(
    (each) => /^(flyplan_|fly_platform_version$)/.test(each)
  ))
    context.error([...at, "metadata", label], `The label ${label} says which tool manages a machine.`, "Remove it.");
  const volume = mountedVolume(entry, at, app3, context);
  const image = ref ? { kind: "ref", ref, variesPerRun: false } : app3.image;
  if (!image) return context.error(at, `The machine ${key} has no image.`, "Give it, or the app, an `image`.");
  return {
    key,
    name: name2,
    region: region2 ?? volume?.region,
    image,
    config: {
      ...config,
      env: { ...app3.env, ...config.env },
      guest: wholeGuest(entry, config.guest, at, context),
      mounts: entry.mounts?.map(({ volume: volume2, ...mount2 }) => ({ ...mount2, name: volume2 }))
    },
    location: context.location([...at, "region"])
  };
}
function validated(node, value, line) {
  const at = node?.line ?? line;
  const inner = (key, item) => validated(node && nodeAt(node, [key]), item, at);
  if (Array.isArray(value)) return { kind: "list", line: at, items: value.map((item, index) => inner(index, item)) };
  if (isPlainObject(value))
    return tableNode(
      at,
      Object.entries(value).map(([key, item]) => [key, inner(key, item)])
    );
  if (typeof value === "number") return { kind: "float", line: at, value };
  if (typeof value === "boolean") return { kind: "boolean", line: at, value };
  return typeof value === "string" ? stringNode(at, value) : { kind: "null", line: at };
}
var MACHINES_API = { reader: "Fly", makeList: "Correct its form.", makeTable: "Correct its form." };
function typedConfig(entry, at, context) {
  const error = (line, message, remedy) => context.diagnostics.error(line, message, remedy);
  const node = validated(nodeAt(context.root, at), entry, context.location(at).line);
  return machineConfig.decode(node, at.map(String).join("."), { error, warn: error, wording: MACHINES_API }) ?? {};
}
async function readFiles(config, reader, { diagnostics }) {
  for (const file2 of [config, ...config.containers ?? []].flatMap(({ files = [] }) => files)) {
    const sources = [file2.local_path, file2.raw_value, file2.secret_name, file2.image_config];
    if (sources.filter((source) => source !== void 0).length !== 1) {
      const remedy = "Give one of local_path, raw_value and secret_name.";
      diagnostics.error(lineOf(file2), `The file ${file2.guest_path} needs exactly one source.`, remedy);
    } else if (file2.local_path !== void 0) {
      const found = await reader.read(file2.local_path, lineOf(file2, "local_path"), diagnostics);
      file2.raw_value = found?.content.toString("base64");
    }
    delete file2.local_path;
  }
}
function wholeGuest({ size }, given, at, context) {
  if (!size && Object.keys(given ?? {}).length === 0) return void 0;
  const guest2 = { ...DEFAULT_GUEST, ...SIZE_PRESETS.get(size ?? ""), ...given };
  guest2.memory_mb = given?.memory_mb ?? (guest2.cpu_kind === "performance" ? 2048 : 256) * (guest2.cpus ?? 1);
  const problem = guestProblem(guest2, (key, value) => `${key}: ${value}`);
  if (problem) context.error([...at, "guest"], problem.message, problem.remedy);
  return guest2;
}
function mountedVolume({ mounts, region: region2 }, at, { volumes }, context) {
  const name2 = mounts?.[0]?.volume;
  if (name2 === void 0) return void 0;
  const volume = volumes.find((each) => each.name === name2);
  if (!volume) {
    const names = volumes.map((each) => each.name);
    const remedy = `Declare it under the app's \`volumes\`. ${names.length > 0 ? `Or: ${suggest(name2, names)}` : ""}`;
    return context.error([...at, "mounts", 0], `The app declares no volume ${name2}.`, remedy.trim());
  }
  if (!region2 || !volume.region || region2 === volume.region) return volume;
  const message = `The machine is in ${region2}, and its volume ${name2} in ${volume.region}.`;
  return context.error([...at, "region"], message, "Use one region, or leave the volume's out.");
}

// src/targets/fly/manifest/apps.ts
var appManifest = {
  keys: appKeys,
  unitNames: ({ apps = {} }) => Object.keys(apps),
  load: appUnits,
  remedyForKey(key, parent) {
    const isVolumeSetting = parent.at(-2) === "mounts" && ["size", "size_gb", "encrypted"].includes(key);
    return isVolumeSetting ? "Size and encryption belong to the volume: set them under the app's `volumes`." : void 0;
  }
};
async function appUnits({ apps = {}, org, previews = {} }, context) {
  checkPreviews(previews, Object.keys(apps), context);
  const chosen = appForInputs(Object.keys(apps), context);
  const plain = { settleMs: context.settings.settleMs };
  const files = readingOnce(context.files);
  const specs = [];
  for (const [name2, entry] of Object.entries(apps))
    specs.push({ ...await appSpec(name2, entry, name2 === chosen ? context.settings : plain, files, context), org });
  return specs;
}
function appForInputs(names, context) {
  const {
    only = [],
    app: app3,
    image,
    imageFrom,
    env,
    buildArgs,
    buildSecrets,
    secrets,
    dockerfile,
    verify
  } = context.settings;
  const ofBuild = {
    context: context.settings.context,
    dockerfile,
    "build-args": buildArgs,
    "build-secrets": buildSecrets
  };
  const given = Object.entries({ app: app3, image, "image-from": imageFrom, env, secrets, verify, ...ofBuild }).filter(([, value]) => Object.keys(value ?? {}).length > 0).map(([input]) => `\`${input}\``);
  if (given.length === 0) return void 0;
  const selected = only.length > 0 ? names.filter((name2) => only.includes(name2)) : names;
  if (app3 && !(selected.length === 1 && selected[0] === app3)) {
    const remedy = "Choose an app with `only`, or name one through ${vars.NAME}.";
    return context.error(["apps"], "`app` is for a lone fly.toml. Here an app's name is its key.", remedy);
  }
  if (selected.length === 1) return selected[0];
  const message = `${listOf(given)} can go to one app only, and this run has ${selected.length}.`;
  return context.error(["apps"], message, "Choose one with `only`, or pass the value through `vars`.");
}
var readingOnce = (files) => ({ ...files, read: memoize((file2) => files.read(file2)) });
async function appSpec(name2, entry, settings, files, context) {
  const at = ["apps", name2];
  const paths = /* @__PURE__ */ new Set([context.diagnostics.file]);
  const { texts: env, values } = splitValues(entry.env);
  const reader = new Reader(files, context.folder, paths);
  const config = await loadFlyToml(entry, settings, at, reader, context);
  const image = appImage(entry, config, settings, at, context);
  const unused = unusedBuildInputs(settings, image);
  if (unused) context.diagnostics.warn(context.location(at).line, unused, "Remove one of the two.");
  const { strategy, settle, on_failure: onFailure, snapshot } = entry.rollout ?? {};
  const rollout2 = rolloutSettingsOf(config, { strategy, settleMs: durationMs(settle), onFailure, snapshot }, settings);
  if (config) {
    const inToml = context.diagnostics.in(config.file);
    checkFlyRules(config, inToml);
    if (strategy)
      checkStrategy(config, strategy, context.location([...at, "rollout", "strategy"]).line, context.diagnostics);
    else checkStrategy(config, rollout2.strategy, lineOf(config.toml.deploy, "strategy"), inToml);
    config.toml.env = { ...config.toml.env, ...env, ...settings.env };
  } else if (entry.config === void 0 && Object.keys(settings.env ?? {}).length > 0) {
    context.error(at, `\`env\` goes to process groups, and ${name2} has none.`, "Pass the value through `vars`.");
  }
  const resourceKeys = RESOURCE_KINDS.map(({ key }) => key);
  const declared = {
    resources: filterKeys(entry, (key) => resourceKeys.includes(key)),
    remove: Object.fromEntries(resourceKeys.map((key) => [key, entry.remove?.[key] ?? []]))
  };
  const moreSecrets = secretsFromInput(settings);
  if (moreSecrets) declared.resources.secrets = { ...moreSecrets, ...wantedOf(secretResource, declared).entry };
  const volumes = volumesOf(wantedOf(volumeResource, declared).entry, at, context);
  const surroundings = { image, env, volumes, reader };
  const machines = [];
  for (const [key, each] of Object.entries(entry.machines ?? {})) {
    const machine2 = await singleMachine(each, [...at, "machines", key], surroundings, context);
    if (!machine2) continue;
    if (machine2.name !== void 0 && machines.some((other) => other.name === machine2.name))
      context.error([...at, "machines", key, "name"], `Two machines are named ${machine2.name}.`, "Rename one.");
    machines.push(machine2);
  }
  if (image && entry.config === void 0 && machines.every((machine2) => machine2.image !== image)) {
    const remedy = "Name a fly.toml with `config`, or add a machine that has no image of its own.";
    context.error([...at, "image"], `Nothing in ${name2} would run this image.`, remedy);
  }
  const { post_deploy: postDeploy } = entry;
  if (!image && (entry.image_from ?? postDeploy)) {
    const key = entry.image_from ? "image_from" : "post_deploy";
    context.error(
      [...at, key],
      `\`${key}\` is about the app's image, and ${name2} has none.`,
      "Give it a `config` or an `image`."
    );
  }
  const imageFrom = context.attempt([...at, "image_from"], () => imageFromOf(name2, entry.image_from, settings));
  const impliedNeeds = imageFrom !== void 0 && context.unitNames.has(imageFrom) ? [imageFrom] : [];
  const spec = {
    kind: "app",
    name: name2,
    needs: [.../* @__PURE__ */ new Set([...entry.needs ?? [], ...impliedNeeds])],
    location: context.location(at),
    paths: [...paths, ...sourcePaths(image)],
    image,
    imageFrom,
    postDeploy: postDeploy === void 0 ? void 0 : context.attempt([...at, "post_deploy"], () => commandWords(postDeploy)),
    groups: config && image && { config, image },
    perRunEnv: Object.keys(settings.env ?? {}),
    rollout: rollout2,
    verify: [...entry.verify ?? [], ...urlsFromInput(settings)],
    overrides: { env: Object.keys(entry.env ?? {}), image: entry.image !== void 0 },
    scale: scaleOf(entry, config, at, context),
    machines,
    volumes,
    secrets: givenSecrets(wantedOf(secretResource, declared).entry),
    values,
    fromManifest: true,
    ...declared,
    removeLocation: context.location([...at, "remove"]),
    removes: resourceKeys.flatMap((key) => (declared.remove[key] ?? []).map((each) => removalEntry(key, each)))
  };
  if (config || entry.config === void 0) {
    checkVolumes(spec, context);
    spec.volumeOwners = volumeOwnersOf(entry, spec, context);
  }
  checkRemovals(spec, context);
  return spec;
}
async function loadFlyToml({ config, image, build: build2 }, settings, at, reader, context) {
  if (config === void 0) return void 0;
  const found = await reader.read(config, context.location([...at, "config"]).line, context.diagnostics);
  if (!found) return void 0;
  const folder = build2?.context === void 0 ? void 0 : context.resolve([...at, "build", "context"], build2.context);
  const beside = reader.from(settings.context ?? folder ?? path.posix.dirname(found.path));
  const isChosenHere = (image ?? build2?.context ?? build2?.dockerfile ?? settings.context ?? settings.dockerfile) !== void 0;
  return loadAppConfig(found.content, beside, context.diagnostics.in(found.path), (section) => {
    return !isChosenHere && build2?.with !== "nixpacks" && needsUsualDockerfile(build2 ? { ...section, image: void 0 } : section);
  });
}
function appImage({ image: ref, build: build2, config: file2 }, config, settings, at, context) {
  if (ref && build2) context.error([...at, "build"], "An app has either `image` or `build`.", "Remove one.");
  if (build2 && file2 === void 0)
    context.error(
      [...at, "build"],
      "flyctl builds the image, and needs a fly.toml for that.",
      "Name one with `config`."
    );
  if (!config) {
    const given = settings.image || ref;
    return given || file2 !== void 0 ? { kind: "ref", ref: given ?? "", variesPerRun: Boolean(settings.image) } : void 0;
  }
  if (ref) config.toml.build = { image: ref };
  else if (build2) delete config.toml.build?.image;
  const image = context.attempt([...at, "config"], () => imageOf(config, settings));
  if (image?.kind !== "build" || !build2) return image;
  const resolve = (key, given) => given === void 0 ? void 0 : context.resolve([...at, "build", ...key], given);
  return {
    ...image,
    dockerfile: settings.dockerfile ?? resolve(["dockerfile"], build2.dockerfile) ?? image.dockerfile,
    target: build2.target ?? image.target,
    watch: build2.watch?.flatMap((each, index) => resolve(["watch", index], each) ?? []),
    args: { ...image.args, ...build2.args, ...settings.buildArgs },
    secrets: build2.secrets ?? {},
    local: build2.local ?? false,
    tool: build2.with,
    // The others make the same image of the same source.
    recipe: build2.with === "nixpacks" ? { ...image.recipe, nixpacks: true } : image.recipe
  };
}
export {
  appManifest
};
