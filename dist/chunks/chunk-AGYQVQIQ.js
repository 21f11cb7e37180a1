import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  usualDockerfiles
} from "./chunk-LNHHAOBN.js";
import {
  resolveInside
} from "./chunk-OIWCK5EO.js";

// src/targets/fly/config/image.ts
import path from "node:path";
function imageOf({ file, toml, context }, settings) {
  const { image, dockerfile, ignorefile, "build-target": target, args, compose: _, ...recipe } = toml.build ?? {};
  const ref = settings.image || image;
  if (ref) return { kind: "ref", ref, variesPerRun: Boolean(settings.image) };
  const besideConfig = (given) => resolveInside(path.posix.dirname(file), given.replace(/^\//, "./"));
  const isRemote = !settings.dockerfile && /^https?:\/\//i.test(dockerfile ?? "");
  return {
    kind: "build",
    context,
    config: file,
    dockerfile: settings.dockerfile ?? (dockerfile && !isRemote ? besideConfig(dockerfile) : void 0),
    ignorefile: ignorefile ? besideConfig(ignorefile) : void 0,
    target,
    args: { ...args, ...settings.buildArgs },
    secrets: {},
    local: false,
    recipe: isRemote ? { ...recipe, dockerfile } : recipe
  };
}
function sourcePaths(image) {
  if (image?.kind !== "build") return [];
  const { context, watch, dockerfile, ignorefile } = image;
  const dockerfiles = dockerfile ? [dockerfile] : usualDockerfiles(context);
  return [
    ...watch ?? [context],
    ...dockerfiles.flatMap((file) => [file, `${file}.dockerignore`]),
    path.posix.join(context, ".dockerignore"),
    ...ignorefile ? [ignorefile] : []
  ];
}

export {
  imageOf,
  sourcePaths
};
