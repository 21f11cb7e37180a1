import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  groupConfig,
  groupNames,
  guestOf,
  guestProblem,
  sectionsOf
} from "./chunk-KK6HMABV.js";
import {
  checkCount,
  lineOf
} from "./chunk-E2ZOGB4L.js";

// src/targets/fly/config/fly-toml/fly-rules.ts
var APP_NAME = /^[a-z0-9-]{1,62}$/;
var VOLUME_NAME = /^[a-z0-9_]{1,30}$/;
var USE_SETUP = "Use `mode: setup` and run `flyctl deploy` in a later step.";
function checkFlyRules({ toml }, diagnostics) {
  const checkSize = (vm) => {
    const guest = vm && guestOf(vm, toml);
    const problem = guest?.cpus && guest.memory_mb ? guestProblem(guest) : void 0;
    if (problem) diagnostics.error(lineOf(vm), problem.message, problem.remedy);
  };
  if (toml.deploy?.release_command) checkSize(toml.deploy.release_command_vm);
  for (const group of groupNames(toml)) {
    const { vm, mounts } = sectionsOf(toml, group);
    checkSize(vm);
    if (mounts.length > 1) {
      const remedy = "Keep one, or give each its own processes.";
      diagnostics.error(lineOf(mounts[1]), `The group ${group} has two mounts, and a machine takes one volume.`, remedy);
    }
    for (const mount of mounts) {
      if (!VOLUME_NAME.test(mount.source ?? "")) {
        const remedy = "Set source to at most 30 lower-case letters, digits and underscores.";
        diagnostics.error(
          lineOf(mount, "source"),
          `"${mount.source ?? ""}" is not a volume name that Fly accepts.`,
          remedy
        );
      }
      if (!mount.destination) diagnostics.error(lineOf(mount), "This mount has no destination.", "Give it a path.");
    }
  }
  for (const entry of toml.statics ?? []) {
    if (entry.tigris_bucket || entry.guest_path?.startsWith("/")) continue;
    const message = "flyctl uploads statics with a relative guest_path to Tigris, which flyplan cannot do.";
    diagnostics.error(lineOf(entry, "guest_path"), message, `Give an absolute path inside the image. Or: ${USE_SETUP}`);
  }
  for (const name of Object.keys(toml.env ?? {}).filter((each) => each.startsWith("FLY_"))) {
    diagnostics.warn(lineOf(toml.env, name.toLowerCase()), `Fly reserves names like ${name} for itself.`, "Rename it.");
  }
  const unavailable = toml.deploy?.max_unavailable;
  if (unavailable !== void 0 && !(unavailable > 0)) {
    const remedy = "Use a fraction below 1, or a count of machines.";
    diagnostics.error(lineOf(toml.deploy, "max_unavailable"), `max_unavailable is ${unavailable}.`, remedy);
  }
}
function checkStrategy(app, strategy, line, diagnostics) {
  if (strategy !== "canary" && strategy !== "bluegreen") return;
  if (app.toml.mounts?.length)
    diagnostics.error(line, `The ${strategy} strategy cannot be used with volumes.`, "Use rolling.");
  if (strategy === "bluegreen" && groupNames(app.toml).every((group) => checkCount(groupConfig(app, group)) === 0)) {
    diagnostics.error(line, "The bluegreen strategy needs a health check.", "Add one, or use rolling.");
  }
}

export {
  APP_NAME,
  VOLUME_NAME,
  checkFlyRules,
  checkStrategy
};
