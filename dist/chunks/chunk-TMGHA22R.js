import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/targets/fly/image/reference.ts
var DOCKER_HUB = /^(docker\.io|index\.docker\.io|registry-1\.docker\.io|docker-hub-mirror\.fly\.io)\//;
var withoutDigest = (ref) => ref.replace(/@.*/, "");
var digestIn = (ref) => ref?.split("@")[1];
var pinned = (ref, digest) => digest && !digestIn(ref) ? `${ref}@${digest}` : ref;
function plainName(ref) {
  const name = withoutDigest(ref).replace(DOCKER_HUB, "").replace(/^library\//, "");
  return /:[^/]+$/.test(name) ? name : `${name}:latest`;
}
function isNamed({ config: { image = "" }, image_ref }, ref) {
  const digest = digestIn(ref);
  return digest ? [digestIn(image), image_ref?.digest].includes(digest) : plainName(image) === plainName(ref);
}
var hasDigest = ({ config, image_ref }, digest) => digest !== void 0 && [image_ref?.digest, digestIn(config.image)].includes(digest);
var runningImage = ({ config, image_ref }) => pinned(config.image ?? "", image_ref?.digest);
function sameImage(a, b) {
  return digestIn(a) && digestIn(b) ? digestIn(a) === digestIn(b) : plainName(a) === plainName(b);
}
var ownerOf = (ref) => /^registry\.fly\.io\/([^:@/]+)/.exec(ref)?.[1];
var sourceIn = (ref) => /^registry\.fly\.io\/[^:]+:flyplan-([0-9a-f]+)-/.exec(ref)?.[1];

export {
  withoutDigest,
  digestIn,
  pinned,
  isNamed,
  hasDigest,
  runningImage,
  sameImage,
  ownerOf,
  sourceIn
};
