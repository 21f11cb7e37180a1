import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  onAppImage
} from "./chunk-V6PSI2FW.js";
import {
  liveRelease,
  releasesOf
} from "./chunk-GMDLHOSK.js";
import {
  existingApp
} from "./chunk-3JHWZ4WQ.js";

// src/targets/fly/operations/releases.ts
async function readAppReleases(run, spec) {
  const reader = await existingApp(run, spec.name);
  const [machines, { releases, isPartial }] = await Promise.all([reader.machines(), releasesOf(reader)]);
  const running = onAppImage(machines, spec);
  const live = liveRelease(
    releases,
    running.filter(({ reachable }) => reachable)
  );
  return { reader, machines, running, releases, live, isPartial };
}
async function releaseRows(run, spec) {
  const { releases, live, isPartial } = await readAppReleases(run, spec);
  if (isPartial) run.log(`${spec.name}: Fly does not give its list of releases, so these are only flyplan's last few.`);
  return releases.map((release) => ({
    version: release.version,
    time: release.at === void 0 ? null : new Date(release.at).toISOString().replace(/\.\d+/, ""),
    commit: release.verified?.commit ?? null,
    image: release.image,
    result: release.result,
    live: release === live,
    rollback_to: release.verified?.restores ?? null
  }));
}

export {
  readAppReleases,
  releaseRows
};
