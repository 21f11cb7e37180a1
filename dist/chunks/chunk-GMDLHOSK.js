import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  sectionHashes
} from "./chunk-4FMLMUYE.js";
import {
  listReleases
} from "./chunk-4JAR2GCL.js";
import {
  graphql,
  imageDigest
} from "./chunk-UQ6U6H5I.js";
import {
  REGISTRY_LAG,
  ledgerOf,
  metadataOf
} from "./chunk-OSV6LMWZ.js";
import {
  AppReader
} from "./chunk-3JHWZ4WQ.js";
import {
  digestIn,
  isNamed,
  ownerOf,
  pinned,
  sameImage,
  sourceIn,
  withoutDigest
} from "./chunk-TMGHA22R.js";
import {
  isApp
} from "./chunk-JBNYNOOD.js";
import {
  flyClient,
  tolerate
} from "./chunk-PYAS4LUP.js";
import {
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  getOrAdd,
  memoize
} from "./chunk-K4HP7OWG.js";
import {
  filterKeys,
  isPlainObject,
  sameData,
  shortHash
} from "./chunk-WE6I5H4S.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/image/resolve.ts
var IMAGE = `query ImageDigest($app: String!, $ref: String!) { app(name: $app) { image(ref: $ref) { digest } } }`;
var digestsOfRun = oncePerRun(() => /* @__PURE__ */ new Map());
async function lookUpDigest(run, app, ref) {
  const digests = digestsOfRun(run);
  const earlier = digests.get(ref);
  const known = earlier && await earlier;
  if (known) return known;
  const asked = askDigest(run, app, ref);
  const settled = asked.catch(() => void 0);
  digests.set(ref, settled);
  return asked;
}
function askDigest(run, app, ref) {
  const operation = { doing: `look up the image ${ref}`, query: IMAGE, variables: { app, ref } };
  return graphql(flyClient(run), operation, imageDigest).then((reply) => reply.app?.image?.digest).catch(tolerate("not-found", "image-missing"));
}
async function stillResolves(run, app, ref) {
  const digest = await askDigest(run, app, ref).catch(tolerate("denied", "permanent"));
  return digest && pinned(ref, digest);
}
async function awaitDigest(run, app, ref) {
  const known = await lookUpDigest(run, app, ref);
  if (known) return known;
  run.log(`${app}: waiting up to 90s for the image ${ref} to appear in its registry`);
  const digest = await pollUntil(run, () => lookUpDigest(run, app, ref), { timeoutMs: REGISTRY_LAG, waitsFirst: true });
  if (!digest) throw new UserError(`Fly cannot find the image ${ref}.`, remedyForImage(app, ref));
  return digest;
}
function remedyForImage(app, ref) {
  const access = ref.startsWith("registry.fly.io/") ? `It must belong to an app in the same organization as ${app}.` : `Fly cannot log in to other registries, so make a private image public, or push it to registry.fly.io/${app} after \`fly auth docker\`.`;
  return `Check its name, and that it has been pushed. ${access}`;
}

// src/targets/fly/machines/plan/release-identity.ts
var releaseSections = (sections) => filterKeys(sections, (section) => !["image", "inputs", "mounts"].includes(section));
var sectionsOfRelease = (config, inputs) => releaseSections(sectionHashes(config, void 0, inputs));
var configHash = (config, inputs) => shortHash(sectionsOfRelease(config, inputs), 6);
var sourceHash = (ref) => shortHash(sourceIn(ref) ?? digestIn(ref) ?? ref);
var sourceHashes = (ref) => [sourceHash(ref), sourceHash(withoutDigest(ref))];
var flyVersionOf = ({ metadata }) => Number(metadata?.fly_release_version) || 0;

// src/targets/fly/machines/releases.ts
var hasRun = (release) => isGood(release) || release.result === "rolled back";
var isGood = ({ result }) => result === "succeeded";
function joinReleases({ releases: own, rolledBack = [] }, listed) {
  const twinOf = ({ version, image }) => listed.find((each) => each.version === version && sameImage(each.imageRef ?? "", image));
  const twins = new Set(own.map(twinOf));
  const all = [
    ...own.map((verified) => {
      const { version, at, image } = verified;
      return { version, at, image, result: "succeeded", verified, definition: twinOf(verified)?.configDefinition };
    }),
    ...listed.filter((each) => !twins.has(each)).map(({ version, createdAt = "", imageRef = "", status = "unknown", configDefinition }) => ({
      version,
      at: Date.parse(createdAt) || void 0,
      image: imageRef,
      result: status === "complete" && imageRef ? "succeeded" : status,
      definition: configDefinition
    }))
  ];
  const wasRolledBack = ({ version }) => rolledBack.some(([to, by]) => to < version && version < by);
  return all.map((release) => isGood(release) && wasRolledBack(release) ? { ...release, result: "rolled back" } : release).sort((a, b) => b.version - a.version || (b.at ?? 0) - (a.at ?? 0));
}
function steadyPart({ definition }, inputs) {
  if (!isPlainObject(definition)) return definition;
  const env = isPlainObject(definition.env) ? definition.env : {};
  return { ...definition, env: filterKeys(env, (name) => !inputs.includes(name)) };
}
function areAlike(a, b, inputs) {
  if (!sameImage(a.image, b.image)) return false;
  if (a.verified && b.verified) return sameData(a.verified.configs, b.verified.configs);
  return sameData(steadyPart(a, inputs), steadyPart(b, inputs));
}
var isConfigOf = ({ configs, inputs }, config) => configs.includes(configHash(config, inputs));
var inputsOf = (machines) => machines.flatMap((machine) => metadataOf(machine).inputs ?? []);
function liveRelease(releases, machines) {
  const newest = releases.find(isGood);
  if (!newest || machines.length === 0) return void 0;
  if (!machines.every((machine) => isNamed(machine, newest.image))) return void 0;
  const hasItsConfig = (machine) => {
    const writtenBy = releases.find(({ version }) => version === flyVersionOf(machine.config));
    const isByLaterDeploy = writtenBy !== void 0 && writtenBy.version > newest.version;
    if (!isByLaterDeploy && !metadataOf(machine).pending) return true;
    if (newest.verified) return isConfigOf(newest.verified, machine.config);
    return !isByLaterDeploy || areAlike(writtenBy, newest, inputsOf(machines));
  };
  return machines.every(hasItsConfig) ? newest : void 0;
}
function releaseBefore(releases, live, machines) {
  const good = releases.filter(isGood);
  if (!live) return withItsRecord(good, good[0], inputsOf(machines));
  return firstOther(good, live, inputsOf(machines)) ?? firstOther(good, live, []);
}
function firstOther(good, live, inputs) {
  const passed = [live];
  const isPassed = (release) => passed.some((each) => release.version >= (each.verified?.restores ?? Infinity) || areAlike(release, each, inputs));
  for (const release of good) {
    if (!isPassed(release)) return withItsRecord(good, release, inputs);
    passed.push(release);
  }
  return void 0;
}
function withItsRecord(good, release, inputs) {
  if (!release) return void 0;
  const first = good.slice(good.indexOf(release)).find((each) => each.verified ?? !areAlike(each, release, inputs));
  return first?.verified && areAlike(first, release, inputs) ? first : release;
}
function groupsIn(definition) {
  if (!isPlainObject(definition)) return [];
  const names = isPlainObject(definition.processes) ? Object.keys(definition.processes) : [];
  return names.length > 0 ? names : ["app"];
}

// src/targets/fly/image/reuse.ts
import { randomBytes } from "node:crypto";
var AHEAD = "prebuilt";
function mayKeepImage(run, app, ref) {
  const owner = ownerOf(ref);
  return owner === app || run.project.units.some((unit) => isApp(unit) && unit.name === owner);
}
async function releasesOf(live) {
  const [machines, listed] = await Promise.all([
    live.machines(),
    listReleases(live).catch(tolerate("ambiguous", "throttled"))
  ]);
  return { releases: joinReleases(ledgerOf(machines), listed ?? []), isPartial: !listed };
}
async function findEarlierBuild(run, live, { ref, source }) {
  if (!await live.app()) return void 0;
  const released = (await releasesOf(live)).releases.filter(hasRun);
  const images = released.map(({ image }) => image).filter((image) => source?.matches(image));
  for (const candidate of /* @__PURE__ */ new Set([...images.filter((image) => mayKeepImage(run, live.name, image)), ref + AHEAD])) {
    const found = await stillResolves(run, live.name, candidate);
    if (found) return found;
  }
  return void 0;
}
var sharedBySource = oncePerRun(() => memoize((_key) => ({ existing: /* @__PURE__ */ new Set(), builds: /* @__PURE__ */ new Map() })));
function offerImage(run, { key = "" }, ref) {
  sharedBySource(run)(key).existing.add(ref);
}
async function buildOnce(run, app, build, image, isAhead = false) {
  const { rebuild } = run.settings;
  const buildOwn = async () => {
    const ref = image.ref + (isAhead && !rebuild ? AHEAD : randomBytes(4).toString("hex"));
    await (await import("./build-YQG4JIZX.js")).buildImage(run, app, build, ref);
    return pinned(ref, await awaitDigest(run, app, ref));
  };
  if (rebuild) return buildOwn();
  const borrow = async (ref) => {
    const found = await stillResolves(run, app, ref);
    if (found) run.log(`${app}: using ${withoutDigest(ref)}, which has the same source`);
    return found;
  };
  const { existing, builds } = sharedBySource(run)(image.source?.key ?? "");
  for (const ref of existing) {
    const found = await borrow(ref);
    if (found) return found;
  }
  if (run.project.units.length < 2) return buildOwn();
  const org = (await new AppReader(flyClient(run), app).app())?.organization?.slug;
  const underWay = builds.get(org);
  if (underWay) return await borrow(await underWay) ?? buildOwn();
  return getOrAdd(builds, org, buildOwn);
}

export {
  lookUpDigest,
  askDigest,
  stillResolves,
  awaitDigest,
  remedyForImage,
  releaseSections,
  sectionsOfRelease,
  configHash,
  sourceHash,
  sourceHashes,
  flyVersionOf,
  hasRun,
  isGood,
  isConfigOf,
  liveRelease,
  releaseBefore,
  groupsIn,
  mayKeepImage,
  releasesOf,
  findEarlierBuild,
  offerImage,
  buildOnce
};
