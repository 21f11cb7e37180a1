import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  marksOn
} from "./chunk-7BSFPQMY.js";
import {
  chooseRunning,
  knownImage,
  runsImage
} from "./chunk-HDCIKRHI.js";
import {
  hasRun,
  isGood,
  releasesOf,
  stillResolves
} from "./chunk-GMDLHOSK.js";
import {
  liveHashes
} from "./chunk-4FMLMUYE.js";
import "./chunk-4JAR2GCL.js";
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
  ownerOf,
  withoutDigest
} from "./chunk-TMGHA22R.js";
import "./chunk-JBNYNOOD.js";
import {
  FlyError,
  flyClient
} from "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  ConfigError,
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/image/promote.ts
async function findVerified(run, from, source) {
  const live = new AppReader(flyClient(run), from);
  const remedy = `Deploy this commit to ${from} first, with the same build arguments. Or take \`image-from\` out.`;
  try {
    if (!await live.app()) return { why: "is no app that Fly knows", remedy: "Check the name under `image-from`." };
    if (marksOn(from, await live.machines()).length > 0)
      return { why: "is a preview, whose images are deleted with it", remedy: "Name an app that stays." };
    const isVerified = (machine) => {
      const { pending, sections, inputs } = metadataOf(machine);
      return !isGone(machine) && !pending && sections?.image === liveHashes(machine, inputs).image;
    };
    const running = chooseRunning((await live.machines()).filter(isVerified), source.matches);
    if (running) return { ref: running.ref };
    const ofSource = (await releasesOf(live)).releases.filter(({ image }) => source.matches(image));
    const last = ofSource.find(hasRun);
    if (!last) return { why: "has verified no image of this source", remedy };
    return isGood(last) ? { ref: last.image } : { why: "has rolled this source back", remedy };
  } catch (error) {
    if (!(error instanceof FlyError) || error.status !== 403) throw error;
    return {
      why: "cannot be read with this token",
      remedy: "Use an organization token, or pass that app's `image` output to the `image` input."
    };
  }
}
var noImage = (app, from, why) => `${app} takes its image from ${from}, which ${why}.`;
async function planPromotion(run, { name, location }, from, { ref, source }, users) {
  const [found, machines] = await Promise.all([findVerified(run, from, source), users]);
  const promoted = chooseRunning(machines, (each) => source.matches(each) && ownerOf(each) !== name);
  const wanted = found.ref === void 0 ? promoted : knownImage(found.ref);
  const { only = [], rebuild } = run.settings;
  const isInThisRun = run.project.units.some((unit) => unit.name === from) && (only.length === 0 || only.includes(from));
  if (wanted && machines.some((machine) => runsImage(machine, wanted)) && !(rebuild && isInThisRun))
    return { image: wanted };
  const lacking = { ref, lacks: "promotion", source, variesPerRun: true };
  if (isInThisRun) return { image: lacking, facts: [`Takes the image that ${from} verifies first.`] };
  if (found.ref !== void 0)
    return {
      image: { ...knownImage(found.ref), lacks: "digest", source },
      facts: [`Takes the image that ${from} has verified.`]
    };
  const message = noImage(name, from, found.why);
  if (run.mode !== "apply") return { image: lacking, facts: [`${message} Until it has one, a deploy fails.`] };
  throw new ConfigError([
    { ...location, severity: "error", message: `${message} Nothing was written.`, remedy: found.remedy }
  ]);
}
async function promote(run, app, from, image) {
  const found = image.lacks === "promotion" && image.source ? await findVerified(run, from, image.source) : { ref: image.ref };
  if (found.ref === void 0)
    throw new UserError(`${noImage(app, from, found.why)} Nothing was written.`, found.remedy);
  const asker = await new AppReader(flyClient(run), app).app() ? app : from;
  const ref = await stillResolves(run, asker, found.ref);
  if (ref) return ref;
  throw new UserError(
    `${app} cannot have ${withoutDigest(found.ref)}, which ${from} verified. Nothing was written.`,
    `Both apps must be in one organization. If they are, Fly has pruned the image: deploy this commit to ${from} again.`
  );
}
export {
  findVerified,
  planPromotion,
  promote
};
