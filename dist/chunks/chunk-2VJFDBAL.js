import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  sectionHashes
} from "./chunk-6DVFL6MU.js";
import {
  digestIn,
  isNamed,
  metadataOf,
  sameImage,
  sourceIn,
  withoutDigest
} from "./chunk-333BTXZR.js";
import {
  filterKeys,
  isPlainObject,
  sameData,
  shortHash
} from "./chunk-PA6TSYUP.js";

// src/targets/fly/machines/plan/release-identity.ts
var configHash = (config) => shortHash(sectionHashes({ ...config, mounts: void 0 }, void 0), 6);
var configHashes = (configs) => [...new Set(configs.map(configHash))].sort();
var sourceHash = (ref) => shortHash(sourceIn(ref) ?? digestIn(ref) ?? ref);
var sourceHashes = (ref) => [sourceHash(ref), sourceHash(withoutDigest(ref))];
function releaseHash(image, configs, inputs) {
  const steady = configs.map((config) => ({
    ...config,
    env: filterKeys(config.env ?? {}, (name) => !inputs.includes(name))
  }));
  return shortHash([sourceHash(image), configHashes(steady)]);
}
var flyVersionOf = ({ metadata }) => Number(metadata?.fly_release_version) || 0;

// src/targets/fly/machines/releases.ts
var isGood = ({ result }) => result === "succeeded";
function joinReleases({ releases: own }, listed) {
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
  const wasRolledBack = ({ version }) => own.some((later) => later.restores !== void 0 && later.restores < version && version < later.version);
  return all.map((release) => isGood(release) && wasRolledBack(release) ? { ...release, result: "rolled back" } : release).sort((a, b) => b.version - a.version || (b.at ?? 0) - (a.at ?? 0));
}
function areAlike(a, b) {
  if (!sameImage(a.image, b.image)) return false;
  if (a.verified && b.verified) return sameData(a.verified.configs, b.verified.configs);
  return sameData(a.definition, b.definition);
}
function liveRelease(releases, machines) {
  const newest = releases.find(isGood);
  if (!newest || machines.length === 0) return void 0;
  if (!machines.every((machine) => isNamed(machine, newest.image))) return void 0;
  const hasItsConfig = (machine) => {
    const writtenBy = releases.find(({ version }) => version === flyVersionOf(machine.config));
    const isByLaterDeploy = writtenBy !== void 0 && writtenBy.version > newest.version;
    if (!isByLaterDeploy && !metadataOf(machine).pending) return true;
    if (newest.verified) return newest.verified.configs.includes(configHash(machine.config));
    return !isByLaterDeploy || areAlike(writtenBy, newest);
  };
  return machines.every(hasItsConfig) ? newest : void 0;
}
function releaseBefore(releases, live) {
  const good = releases.filter(isGood);
  if (!live) return good[0];
  const passed = [live];
  const isPassed = (release) => passed.some((each) => release.version >= (each.verified?.restores ?? Infinity) || areAlike(release, each));
  for (const release of good) {
    if (!isPassed(release)) return release;
    passed.push(release);
  }
  return void 0;
}
function groupsIn(definition) {
  if (!isPlainObject(definition)) return [];
  const names = isPlainObject(definition.processes) ? Object.keys(definition.processes) : [];
  return names.length > 0 ? names : ["app"];
}

export {
  configHash,
  configHashes,
  sourceHash,
  sourceHashes,
  releaseHash,
  flyVersionOf,
  isGood,
  joinReleases,
  liveRelease,
  releaseBefore,
  groupsIn
};
