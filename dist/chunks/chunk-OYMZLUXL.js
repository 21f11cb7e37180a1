import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  joinReleases
} from "./chunk-2VJFDBAL.js";
import {
  listReleases
} from "./chunk-6DVFL6MU.js";
import {
  graphql,
  imageDigest
} from "./chunk-QVTHJMDC.js";
import {
  REGISTRY_LAG
} from "./chunk-WIFKKJNF.js";
import {
  digestIn,
  hasDigest,
  isNamed,
  ledgerOf,
  metadataOf,
  ownerOf,
  pinned,
  runningImage,
  sequenceOf,
  sourceIn,
  withoutDigest
} from "./chunk-333BTXZR.js";
import {
  AppReader
} from "./chunk-GYUVNZGK.js";
import {
  isApp
} from "./chunk-NHWKMD5D.js";
import {
  flyClient,
  tolerate
} from "./chunk-DETFMJHO.js";
import {
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  getOrAdd,
  memoize
} from "./chunk-W6JR5A7T.js";
import {
  canonical,
  shortHash
} from "./chunk-PA6TSYUP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/image/choose.ts
var isUnknown = ({ lacks }) => lacks === "build" || lacks === "promotion";
var knownImage = (ref) => ({ ref, digest: digestIn(ref), variesPerRun: true });
function runsImage(machine, image) {
  if (isUnknown(image)) return false;
  if (hasDigest(machine, image.digest)) return true;
  return (image.digest === void 0 || digestIn(image.ref) !== image.digest) && isNamed(machine, image.ref);
}
function newest(machines) {
  const rank = (machine) => sequenceOf(machine) * 2 + (metadataOf(machine).pending ? 1 : 0);
  return machines.filter(({ reachable }) => reachable).toSorted((a, b) => rank(b) - rank(a))[0];
}
var imageOn = (machine, variesPerRun) => ({
  ref: runningImage(machine),
  digest: machine.image_ref?.digest ?? digestIn(machine.config.image),
  variesPerRun
});
function choosePrebuilt(spec, machines, digest, follow) {
  const { ref, variesPerRun } = spec;
  const holder = newest(machines.filter((machine) => isNamed(machine, ref)));
  const moved = holder !== void 0 && digest !== void 0 && !digestIn(ref) && !hasDigest(holder, digest);
  const image = holder && (!follow || digestIn(ref)) ? imageOn(holder, variesPerRun) : { ref: pinned(ref, digest), digest, variesPerRun: variesPerRun || moved, lacks: digest ? void 0 : "digest" };
  return { image, moved: moved && !follow };
}
var contextPart = ({ watch, context }) => watch ? `c${shortHash(context, 8)}-` : "";
var labelStart = (app, build, hash) => `registry.fly.io/${app}:flyplan-${hash}-${contextPart(build)}`;
function builtSource(build, hash) {
  const matches = (ref) => {
    if (sourceIn(ref) !== hash) return false;
    const rest = withoutDigest(ref).replace(/^.*:flyplan-\w+-/, "");
    const namesNoContext = !rest.includes("-");
    return rest.startsWith(contextPart(build)) || namesNoContext;
  };
  return { matches, key: canonical([hash, contextPart(build), build.secrets, build.local]) };
}
function chooseRunning(machines, willDo) {
  const holder = newest(machines.filter(({ config }) => willDo(config.image ?? "")));
  return holder && imageOn(holder, true);
}
function chooseLastApplied(machines) {
  const holder = newest(machines.filter((machine) => metadataOf(machine).sections?.image));
  return holder && { ...imageOn(holder, true), asLastApplied: true };
}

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
  return joinReleases(ledgerOf(machines), listed ?? []);
}
async function findEarlierBuild(run, live, { ref, source }) {
  if (!await live.app()) return void 0;
  const released = (await releasesOf(live)).filter(({ result }) => result === "succeeded" || result === "rolled back");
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
    await (await import("./build-FMVR7DVU.js")).buildImage(run, app, build, ref);
    return pinned(ref, await awaitDigest(run, app, ref));
  };
  if (rebuild || run.project.units.length < 2) return buildOwn();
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
  const org = (await new AppReader(flyClient(run), app).app())?.organization?.slug;
  const underWay = builds.get(org);
  if (underWay) return await borrow(await underWay) ?? buildOwn();
  return getOrAdd(builds, org, buildOwn);
}

export {
  isUnknown,
  knownImage,
  runsImage,
  choosePrebuilt,
  labelStart,
  builtSource,
  chooseRunning,
  chooseLastApplied,
  lookUpDigest,
  askDigest,
  stillResolves,
  awaitDigest,
  remedyForImage,
  mayKeepImage,
  releasesOf,
  findEarlierBuild,
  offerImage,
  buildOnce
};
