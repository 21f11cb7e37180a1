import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  wireServices
} from "./chunk-P7RGK4ST.js";
import {
  addEnv,
  monthlyPrice,
  pointAtPreviews,
  shrink,
  sleepWhenIdle
} from "./chunk-L7B2X7M2.js";
import {
  isEmpty,
  ownerOfApp
} from "./chunk-ADBBB4GG.js";
import {
  isSameRepository
} from "./chunk-55OJOL3V.js";
import {
  isPreviewed,
  previewName,
  previewsOf
} from "./chunk-LGS3ZWPF.js";
import {
  contentsOf,
  deleteApp,
  givenSecrets,
  secretResource
} from "./chunk-ODCYQIFD.js";
import {
  allPages,
  findOrganization,
  listOrganizations,
  namedOrganization,
  organizationSlug
} from "./chunk-ROSNV5KO.js";
import {
  declaredOrganization
} from "./chunk-VLVR4UTP.js";
import "./chunk-ZDXDXOS7.js";
import {
  certificateResource
} from "./chunk-TGS4MIMA.js";
import {
  DEFAULT_TYPES,
  PUBLIC_TYPES,
  declaredTypes,
  publicPorts,
  sum,
  typeOf,
  wantedOf
} from "./chunk-SPS3QAYJ.js";
import "./chunk-ZG7GT5GQ.js";
import "./chunk-U7QS7534.js";
import "./chunk-VLDMXUIZ.js";
import "./chunk-LOPVVE7D.js";
import {
  poolsOf
} from "./chunk-V6PSI2FW.js";
import "./chunk-XXHHYFSW.js";
import {
  markIn
} from "./chunk-7BSFPQMY.js";
import "./chunk-4JAR2GCL.js";
import "./chunk-UQ6U6H5I.js";
import {
  LIST_LAG
} from "./chunk-OSV6LMWZ.js";
import {
  AppReader
} from "./chunk-3JHWZ4WQ.js";
import "./chunk-PLL7K7EP.js";
import {
  isGone,
  orgApps,
  orgMachines
} from "./chunk-56XNRMDD.js";
import "./chunk-TMGHA22R.js";
import {
  isApp
} from "./chunk-JBNYNOOD.js";
import {
  FlyError,
  errorKindOf,
  flyClient,
  tolerate
} from "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import {
  commandWords
} from "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import {
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  pathTo
} from "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-UPPEYCJR.js";
import "./chunk-IV5P3R2S.js";
import {
  serviceAddress
} from "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import {
  mapConcurrent
} from "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-TBTQIS2O.js";
import "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import {
  listOf
} from "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import {
  groupBy,
  mapValues
} from "./chunk-WE6I5H4S.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  ConfigError,
  UserError,
  isError,
  messageOf
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/preview/find.ts
var WHILE_INCOMPLETE = { timeoutMs: 10 * SECOND, firstDelayMs: 2 * SECOND };
async function findPreviews(run, repository, pull) {
  const orgs = await listOrganizations(run);
  const parts = await mapConcurrent(orgs, 8, async ({ slug }) => {
    let last = { found: [], gaps: [] };
    const isComplete = async () => (last = await findIn(run, slug, repository)).gaps.length === 0;
    try {
      await pollUntil(run, isComplete, WHILE_INCOMPLETE);
      return last;
    } catch (error) {
      if (errorKindOf(error) === void 0) throw error;
      const needs = errorKindOf(error) === "denied" ? " Previews need an organization token." : "";
      return { found: last.found, gaps: [`${messageOf(error)}${needs}`] };
    }
  });
  const listed = parts.flatMap(({ found }) => found);
  const unlisted = pull === void 0 ? void 0 : await findByName(run, repository, pull, listed);
  const gaps = orgs.length === 0 ? ["This token can see no organization."] : parts.flatMap((part) => part.gaps);
  return { found: [...listed, ...unlisted?.found ?? []], gaps, unreadable: unlisted?.unreadable };
}
async function findIn(run, org, repository) {
  const missing = /* @__PURE__ */ new Set();
  const marks = await allPages(async (cursor) => {
    const path = `/orgs/${org}/machines?limit=1000${cursor ? `&cursor=${encodeURIComponent(cursor)}` : ""}`;
    const page = await flyClient(run).call(
      { doing: `list the machines of ${org}`, method: "GET", path },
      orgMachines
    );
    for (const region of page.error_regions ?? []) missing.add(region);
    const items = page.machines.flatMap(({ app_name, config }) => markIn(app_name, config?.metadata) ?? []);
    return { items, next: page.next_cursor || void 0 };
  });
  const ours = marks.filter((mark) => isSameRepository(mark.repository, repository)).sort((a, b) => a.pushedAt - b.pushedAt);
  const newestByApp = new Map(ours.map((mark) => [mark.app, mark]));
  return {
    found: [...newestByApp.values()].map((mark) => ({ org, mark })),
    gaps: missing.size > 0 ? [`Fly's list of machines in ${org} lacks ${listOf([...missing].sort())}.`] : []
  };
}
var declaredNames = ({ project }, pull) => project.units.filter(isApp).map(({ name }) => previewName(previewsOf(project), name, pull));
async function findByName(run, repository, pull, listed) {
  const names = declaredNames(run, pull).filter((name) => !listed.some(({ mark }) => mark.app === name));
  const unreadable = [];
  const found = await mapConcurrent(names, 16, async (name) => {
    const live = new AppReader(flyClient(run), name);
    const owner = await ownerOfApp(live, { repository, pull }).catch(tolerate("denied"));
    if (!owner) unreadable.push(name);
    return owner?.kind === "ours" ? [{ org: (await live.app())?.organization?.slug ?? "", mark: owner.mark }] : [];
  });
  return { found: found.flat(), unreadable: unreadable.sort() };
}
async function findUnmarked(run, pull) {
  if (!run.project.units.some(isApp)) return [];
  const lists = await mapConcurrent(await listOrganizations(run), 8, async ({ slug }) => {
    const call = { doing: `list the apps of ${slug}`, method: "GET", path: `/apps?org_slug=${slug}` };
    return (await flyClient(run).call(call, orgApps).catch(tolerate("denied", "not-found")))?.apps ?? [];
  });
  const declared = new Set(run.project.units.map(({ name }) => name));
  return lists.flat().flatMap(({ name, machine_count }) => {
    if (machine_count || declared.has(name)) return [];
    const numbers = pull === void 0 ? (name.match(/\d+/g) ?? []).map(Number) : [pull];
    const number = numbers.find((each) => declaredNames(run, each).includes(name));
    return number === void 0 ? [] : { app: name, pull: number };
  });
}

// src/targets/fly/preview/remove.ts
var removeServices = async (...args) => (await import("./services-PYZNM52E.js")).deleteServices(...args);
async function removePreview(run, found, isDue, kept = []) {
  const live = new AppReader(flyClient(run), found.app);
  try {
    const owner = await ownerOfApp(live, found);
    if (owner.kind !== "ours" || !isDue(owner.mark)) return false;
    const services = (owner.mark.services ?? []).filter((address) => !kept.includes(address));
    const org = (await live.app())?.organization?.slug ?? "";
    if (services.length > 0)
      for (const each of await removeServices(run, org, services, true)) run.log(`${found.app}: deleted ${each}`);
    await deleteApp(live);
    return true;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const contents = await contentsOf(live.again()).catch(() => void 0);
    throw new UserError(
      `${found.app} is still billed${contents ? `, with ${contents}` : ""}. ${error.message}`,
      found.services ? "Run again." : `Run again, or run \`fly apps destroy ${found.app}\`.`
    );
  }
}
async function removeUnmarked(run, app) {
  const first = new AppReader(flyClient(run), app);
  if (!await first.app()) return { isDeleted: false };
  if (!await isEmpty(first)) {
    const isOrphan = (await first.machines()).every(isGone) && (await first.volumes()).length > 0;
    return { isDeleted: false, holds: isOrphan ? await contentsOf(first) : void 0 };
  }
  await run.clock.sleep(LIST_LAG, run.signal);
  const second = first.again();
  if (!await second.app() || !await isEmpty(second)) return { isDeleted: false };
  await deleteApp(second);
  return { isDeleted: true };
}

// src/targets/fly/preview/addresses.ts
async function readProduction(run, name) {
  const live = new AppReader(flyClient(run), name);
  try {
    const [app, ips] = await Promise.all([live.app(), live.ips()]);
    const isDeployed = ips.length > 0 || Boolean(app?.machine_count);
    return { org: app?.organization?.slug, addressTypes: isDeployed ? ips.map(typeOf) : void 0 };
  } catch (error) {
    if (!(error instanceof FlyError) || error.status !== 403) throw error;
    return { isHidden: true };
  }
}
function previewAddresses(spec, production, isNamedByFlycast) {
  const ports = poolsOf(spec).flatMap((pool) => publicPorts(pool.config()));
  if (ports.length === 0) return [];
  const known = declaredTypes(spec) ?? production.addressTypes;
  const types = known ?? (looksPublic(spec, production, isNamedByFlycast) ? DEFAULT_TYPES : ["flycast"]);
  const free = types.flatMap((type) => type === "v4" ? "shared_v4" : type).filter((type) => !type.startsWith("egress:"));
  return [.../* @__PURE__ */ new Set([...free, ...isNamedByFlycast ? ["flycast"] : []])];
}
function looksPublic(spec, production, isNamedByFlycast) {
  const configs = poolsOf(spec).map((pool) => pool.config());
  const ports = configs.flatMap(({ services }) => services ?? []).flatMap((service) => service.ports ?? []);
  if (spec.resources.certificates || ports.some(({ force_https }) => force_https)) return true;
  if (production.isHidden || isNamedByFlycast) return false;
  return configs.flatMap(publicPorts).every((port) => port === "80/tcp" || port === "443/tcp");
}
var isPublicApp = (types) => types.some((type) => PUBLIC_TYPES.includes(type));

// src/targets/fly/preview/hosts.ts
var BEFORE = /(%[0-9a-f]{2}|\$\{\w{1,99}:?-|(?<![\w-])-h|(?<![\w%]|\w-))/;
var HOST = new RegExp(`${BEFORE.source}([a-z0-9][\\w-]{0,62})\\.(internal|flycast|fly\\.dev)(?![\\w-])`, "gi");
var HostRewriter = class {
  /** `names` leads from an app to its preview. `domains` are production's own, which no preview has. */
  constructor(names, domains = []) {
    this.names = names;
    this.domains = domains;
  }
  names;
  domains;
  mentions = [];
  /** Where each of `domains` was first met. */
  domainsMet = /* @__PURE__ */ new Map();
  text(text, where, isInSecret) {
    const words = this.domains.length > 0 ? text.toLowerCase().split(/[^\w.-]+/) : [];
    for (const domain of this.domains)
      if (words.includes(domain) && !this.domainsMet.has(domain)) this.domainsMet.set(domain, where);
    return text.replace(HOST, (whole, before, typed, suffix) => {
      const app = typed.toLowerCase();
      this.mentions.push({ app, suffix: suffix.toLowerCase(), where, isInSecret });
      return this.names.has(app) ? `${before}${this.names.get(app)}.${suffix}` : whole;
    });
  }
  /** Changes the data in place, since what was decoded from fly.toml knows its lines by its identity. */
  inPlace(data, where) {
    for (const [key, value] of Object.entries(data ?? {})) {
      const at = Array.isArray(data) ? where : pathTo(where, key);
      if (typeof value === "object" && value !== null) this.inPlace(value, at);
      else if (typeof value === "string" && key !== "image") Reflect.set(data ?? {}, key, this.text(value, at));
    }
  }
  /** A file's content is in base64, and need not be text. */
  inFiles(files) {
    for (const file of files ?? []) {
      if (file.raw_value === void 0) continue;
      const bytes = Buffer.from(file.raw_value, "base64").toString("latin1");
      file.raw_value = Buffer.from(this.text(bytes, `the file ${file.guest_path}`), "latin1").toString("base64");
    }
  }
};

// src/targets/fly/preview/warnings.ts
function outsiders(spec, hosts, names, apps, { shared = [] }) {
  const outside = hosts.mentions.filter(({ app }) => !names.has(app) && !shared.includes(app));
  return [...groupBy(outside, ({ app }) => app).values()].flatMap(([mention]) => {
    if (!mention) return [];
    const { app, suffix, where, isInSecret } = mention;
    if (apps.some(({ name }) => name === app)) {
      const message2 = `In ${spec.name}, ${where} names ${app}, which has no preview. Nothing was written.`;
      const remedy = `Let it have one, or give the preview another value under \`previews.apps.${spec.name}\`. To let unmerged code use the live ${app}, list it under \`previews.shared\`.`;
      return [{ ...spec.location, severity: "error", message: message2, remedy }];
    }
    if (suffix === "fly.dev") return [];
    const message = `In ${spec.name}, ${where} names ${isInSecret ? "a private host" : `${app}.${suffix}`}, which is not part of the preview.`;
    return [
      {
        ...spec.location,
        severity: "warning",
        message,
        remedy: "If unmerged code may use it, list its app under `previews.shared`."
      }
    ];
  });
}
var productionDomains = ({ name, location }, { domainsMet }) => [...domainsMet].map(([domain, where]) => ({
  ...location,
  severity: "warning",
  message: `In ${name}, ${where} names ${domain}, which leads to production.`,
  remedy: `Give the preview another value under \`previews.apps.${name}\`.`
}));
var keptPrivate = ({ name, location }) => ({
  ...location,
  severity: "warning",
  message: `The preview of ${name} is private, since this token cannot see whether ${name} is.`,
  remedy: "If it is public, set `force_https = true` in its fly.toml, or declare its `ips` in flyplan.yml."
});
function sharedNetwork(org, productions, [first]) {
  const isShared = productions.some(
    (production) => !production.isHidden && (production.org ?? first?.org ?? org) === org
  );
  if (!isShared) return [];
  return [
    {
      severity: "warning",
      message: `Previews are in production's organization, ${org}, so unmerged code can reach its private network.`,
      remedy: "To keep them apart, name another under `previews.org` in flyplan.yml, and give this step a token for that one."
    }
  ];
}
var sleepsThroughInternal = ({ name, location }) => ({
  ...location,
  severity: "warning",
  message: `The preview of ${name} sleeps when idle, and a call to ${name}.internal does not wake it.`,
  remedy: `Call it as ${name}.flycast.`
});

// src/targets/fly/preview/stack.ts
async function stackOf(run, mark, earlier) {
  const { project, settings } = run;
  const previews = previewsOf(project);
  const apps = project.units.filter(isApp);
  const { only = [] } = settings;
  const chosen = apps.filter(({ name }) => isPreviewed(previews, name) && (only.length === 0 || only.includes(name)));
  if (chosen.length === 0) throw new UserError("The config has no Fly app to preview.", "Check `only` and `previews`.");
  const names = previewNames(chosen, apps, previews, mark.pull);
  const env = {};
  let buildSecrets;
  const domains = apps.flatMap(
    (spec) => certificateResource.declaredNames(wantedOf(certificateResource, spec).entry, spec)
  );
  const members = chosen.map((spec) => {
    const entry = previews.apps?.[spec.name] || {};
    const hosts = new HostRewriter(names, domains);
    pointAtPreviews(spec, entry.env ?? {}, hosts);
    Object.assign(env, takePreviewSecrets(run, spec, entry, hosts));
    buildSecrets = mapValues(
      settings.buildSecrets ?? {},
      (value, name) => hosts.text(value, `the secret ${name}`, true)
    );
    spec.verify = previewUrls(spec, new HostRewriter(names), settings.verify);
    const seed = entry.seed === void 0 ? void 0 : commandWords(hosts.text(entry.seed, "seed"));
    return { spec, name: names.get(spec.name) ?? "", entry, hosts, seed };
  });
  const problems = members.flatMap(({ spec, hosts }) => [
    ...outsiders(spec, hosts, names, apps, previews),
    ...productionDomains(spec, hosts)
  ]);
  if (problems.some(isError)) throw new ConfigError(problems);
  const productions = await mapConcurrent(chosen, 16, ({ name }) => readProduction(run, name));
  const org = await previewOrganization(run, previews, productions);
  const named = previews.org === void 0 ? void 0 : await findOrganization(run, previews.org);
  const leftOut = leftOutOf(project, chosen, previews);
  const warnings = [...project.warnings, ...problems, ...sharedNetwork(org, productions, chosen)];
  const units = members.map((member, index) => {
    const { spec, name, entry, seed } = member;
    shrink(spec, entry.size);
    const ips = settleAddresses(member, members, productions[index] ?? {}, warnings);
    return {
      ...spec,
      name,
      org,
      needs: spec.needs.flatMap((need) => names.get(need) ?? []),
      preview: { mark: { ...mark, app: name, of: spec.name }, seed, lenders: apps.map((app) => app.name) },
      // Its addresses are declared, as a manifest's are.
      fromManifest: true,
      imageFrom: void 0,
      rollout: { ...spec.rollout, strategy: "rolling", snapshot: false },
      resources: { volumes: spec.resources.volumes, secrets: spec.resources.secrets, ips },
      // An app that a later push makes private loses the addresses that it had.
      remove: { ips: PUBLIC_TYPES.filter((type) => !ips.includes(type)) },
      removes: void 0,
      volumeOwners: void 0
    };
  });
  const wired = units.map((unit, index) => ({
    unit,
    origin: chosen[index]?.name ?? "",
    entry: members[index]?.entry ?? {}
  }));
  const services = wireServices(
    project,
    wired,
    mark,
    earlier.flatMap((each) => each.services ?? [])
  );
  const firstUrl = units.map(publicUrl).find(Boolean);
  for (const unit of units) {
    const url = publicUrl(unit) ?? firstUrl ?? `http://${unit.name}.internal`;
    addEnv(unit, { PREVIEW_URL: url, PREVIEW_NUMBER: String(mark.pull) });
  }
  return {
    project: {
      ...project,
      units: [...units, ...services.values()],
      warnings,
      manifest: { ...project.manifest, org },
      // The forwards lead to production.
      tunnel: project.tunnel && { ...project.tunnel, forwards: [] }
    },
    origins: Object.fromEntries([
      ...members.map(({ name, spec }) => [name, spec.name]),
      ...[...services].map(([origin, { name }]) => [name, origin])
    ]),
    services: [...services.values()].map(serviceAddress),
    env,
    buildSecrets,
    isMisplaced: (found) => named !== void 0 && ![named.slug, named.rawSlug, ""].includes(found.org),
    monthly: sum(units.map(monthlyPrice)),
    leftOut
  };
}
function previewNames(chosen, all, previews, pull) {
  const names = new Map(chosen.map(({ name }) => [name, previewName(previews, name, pull)]));
  const taken = /* @__PURE__ */ new Set([...all.map(({ name }) => name), ...previews.shared ?? []]);
  for (const [app, name] of names) {
    if (taken.has(name))
      throw new UserError(`The preview of ${app} would be named ${name}, as another app is.`, "Change `previews.name`.");
    taken.add(name);
  }
  const [lone] = chosen;
  const ownName = lone?.fromManifest ? void 0 : lone?.groups?.config.toml.app;
  if (lone && ownName) names.set(ownName, names.get(lone.name) ?? "");
  return names;
}
function previewSecrets(run, spec, entry) {
  const { entry: declared = {} } = wantedOf(secretResource, spec);
  if (!entry.secrets) return declared;
  const given = Object.entries(declared).filter(([, source]) => source.from !== "env" || run.resolve(source).known);
  return { ...Object.fromEntries(given), ...entry.secrets };
}
function previewUrls({ verify = [] }, hosts, ofStep = []) {
  return verify.flatMap((url) => {
    const rewritten = hosts.text(url, "verify");
    return new URL(rewritten).host !== new URL(url).host || ofStep.includes(url) ? rewritten : [];
  });
}
async function previewOrganization(run, previews, productions) {
  const named = previews.org ?? namedOrganization(run, declaredOrganization(run.project));
  return named ?? productions.find(({ org }) => org)?.org ?? organizationSlug(run);
}
function publicUrl(unit) {
  const hasTls = poolsOf(unit).some((pool) => publicPorts(pool.config()).includes("443/tcp"));
  return hasTls && isPublicApp(declaredTypes(unit) ?? []) ? `https://${unit.name}.fly.dev` : void 0;
}
function leftOutOf({ units, manifest }, chosen, previews) {
  const unpreviewed = units.filter((unit) => isApp(unit) && !chosen.includes(unit));
  const isDedicated = (type) => type === "v4" || type.startsWith("egress:");
  const kinds = {
    Terraform: units.some(({ kind }) => kind === "terraform"),
    Coolify: units.some(({ kind }) => kind === "coolify"),
    "organization settings": (manifest.members ?? manifest.wireguard) !== void 0,
    certificates: chosen.some(({ resources }) => resources.certificates),
    "dedicated addresses": chosen.some((spec) => declaredTypes(spec)?.some(isDedicated)),
    "`remove`": units.some(({ removes }) => removes?.length)
  };
  return [
    ...Object.entries(kinds).flatMap(([kind, isDeclared]) => isDeclared ? kind : []),
    ...unpreviewed.map(
      ({ name }) => `the app \`${name}\`${previews.shared?.includes(name) ? ", which is shared" : ""}`
    )
  ];
}
function takePreviewSecrets(run, spec, entry, hosts) {
  const env = {};
  const secrets = previewSecrets(run, spec, entry);
  spec.resources.secrets = secrets;
  spec.secrets = givenSecrets(secrets) ?? {};
  const ofBuild = spec.image?.kind === "build" ? spec.image.secrets : {};
  for (const [name, source] of [...Object.entries(spec.secrets), ...Object.entries(ofBuild)]) {
    const secret = run.resolve(source);
    if (secret.known && source.from === "env")
      env[source.variable] = hosts.text(secret.value, `the secret ${name}`, true);
  }
  return env;
}
function settleAddresses(member, members, production, warnings) {
  const { spec } = member;
  const isNamed = (suffix, by) => by.some(({ hosts }) => hosts.mentions.some((each) => each.app === spec.name && each.suffix === suffix));
  const ips = previewAddresses(spec, production, isNamed("flycast", members));
  const isGuessed = production.isHidden && !declaredTypes(spec);
  if (isGuessed && ips.length > 0 && !isPublicApp(ips)) warnings.push(keptPrivate(spec));
  const isReachedDirectly = isNamed(
    "internal",
    members.filter((other) => other !== member)
  );
  if (isPublicApp(ips) || ips.length > 0 && !isReachedDirectly) sleepWhenIdle(spec);
  if (isPublicApp(ips) && isReachedDirectly) warnings.push(sleepsThroughInternal(spec));
  return ips;
}

// src/targets/fly/preview/index.ts
var USUAL_LIMIT = 10;
var previewSupport = {
  rulesOf(project) {
    const { label, expire, limit = USUAL_LIMIT } = previewsOf(project);
    return { label, expireMs: expire, limit };
  },
  stackOf,
  find: findPreviews,
  remove: removePreview,
  removeServices: (run, org, services) => removeServices(run, org, services, false),
  findServices: async (run, repository) => (await import("./services-PYZNM52E.js")).findServices(run, repository),
  findUnmarked,
  removeUnmarked
};
export {
  previewSupport
};
