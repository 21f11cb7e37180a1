import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  metadataOf,
  sequenceOf
} from "./chunk-OSV6LMWZ.js";
import {
  digestIn,
  hasDigest,
  isNamed,
  pinned,
  runningImage,
  sourceIn,
  withoutDigest
} from "./chunk-TMGHA22R.js";
import {
  canonical,
  shortHash
} from "./chunk-WE6I5H4S.js";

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

export {
  isUnknown,
  knownImage,
  runsImage,
  choosePrebuilt,
  labelStart,
  builtSource,
  chooseRunning,
  chooseLastApplied
};
