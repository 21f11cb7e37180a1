import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  builtSource,
  chooseLastApplied,
  choosePrebuilt,
  chooseRunning,
  knownImage,
  labelStart
} from "./chunk-HDCIKRHI.js";
import {
  awaitDigest,
  buildOnce,
  findEarlierBuild,
  lookUpDigest,
  mayKeepImage,
  offerImage,
  remedyForImage
} from "./chunk-GMDLHOSK.js";
import {
  digestIn,
  isNamed,
  ownerOf,
  pinned,
  sameImage
} from "./chunk-TMGHA22R.js";
import {
  errorKindOf
} from "./chunk-PYAS4LUP.js";
import {
  Cancelled,
  ConfigError,
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/image/images.ts
async function planImage(run, app, spec, live, users) {
  const lastApplied = run.mode === "drift" ? chooseLastApplied(await users) : void 0;
  if (lastApplied) return { image: lastApplied };
  if (app.imageFrom !== void 0 && spec === app.image) {
    const { planPromotion } = await import("./promote-GGEZULAJ.js");
    return planPromotion(run, app, app.imageFrom, await declaredSource(run, app, spec), users);
  }
  return spec.kind === "ref" ? planPrebuilt(run, spec, live, users) : planBuilt(run, app, spec, live, users);
}
async function planPrebuilt(run, spec, live, users) {
  const { ref } = spec;
  const unit = live.name;
  let denied = false;
  const lookUp = lookUpDigest(run, unit, ref).catch((error) => {
    if (errorKindOf(error) !== "denied") throw error;
    denied = true;
    return void 0;
  });
  const [digest, machines, exists] = await Promise.all([lookUp, users, live.app()]);
  const follow = spec.variesPerRun || Boolean(run.settings.rebuild);
  const { image, moved } = choosePrebuilt(spec, machines, digest, follow);
  if (moved) {
    const message = `The tag ${ref} has moved since it was deployed. The app keeps its image; run with \`rebuild\` to follow the tag.`;
    return { image, warnings: [{ unit, message }] };
  }
  if (denied && follow && !digestIn(ref) && machines.some((machine) => isNamed(machine, ref))) {
    return {
      image,
      unknown: [{ unit, message: `This token cannot look up ${ref}, so its tag may have moved. A deploy token can.` }]
    };
  }
  if (exists && !digest && !denied) {
    const message = `Fly cannot find the image ${ref}. Writing a machine with it will fail until it is pushed. ${remedyForImage(unit, ref)}`;
    return { image, warnings: [{ unit, message }] };
  }
  return { image };
}
async function hashSource(run, app, build) {
  try {
    return await (await import("./context-hash-WI5O4B5A.js")).hashBuild(run.root, build);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new ConfigError([{ ...app.location, severity: "error", message: error.message, remedy: error.remedy }]);
  }
}
async function declaredSource(run, app, spec) {
  if (spec.kind === "ref") return { ref: spec.ref, source: { matches: (ref) => sameImage(ref, spec.ref) } };
  const { hash } = await hashSource(run, app, spec);
  return { ref: labelStart(app.name, spec, hash), source: builtSource(spec, hash) };
}
async function planBuilt(run, app, build, live, users) {
  const [inputs, machines] = await Promise.all([hashSource(run, app, build), users]);
  const { hash, dockerfile, warnings } = inputs;
  const source = builtSource(build, hash);
  const image = { ref: labelStart(app.name, build, hash), lacks: "build", source, variesPerRun: true };
  const isBorrowed = (ref) => app.preview?.lenders.includes(ownerOf(ref) ?? "") ?? false;
  const mayKeep = (ref) => isBorrowed(ref) || mayKeepImage(run, app.name, ref);
  if (!run.settings.rebuild) {
    const running = chooseRunning(machines, (ref) => source.matches(ref) && mayKeep(ref));
    const earlier = running?.ref ?? await findEarlierBuild(run, live, image);
    if (earlier) offerImage(run, source, earlier);
    if (running) return { image: running };
    if (earlier)
      return { image: knownImage(earlier), facts: ["Builds nothing: Fly still has an image of this source."] };
    const ofLive = app.preview && await (await import("./promote-GGEZULAJ.js")).findVerified(run, app.preview.mark.of, source);
    if (ofLive?.ref !== void 0) {
      offerImage(run, source, ofLive.ref);
      return { image };
    }
  }
  const from = `context ${build.context}, config ${build.config}${dockerfile ? `, Dockerfile ${dockerfile.file}` : ""}`;
  const builder = await planBuilder(run, app.name, `Builds the image from ${from}`);
  const { wrongContext } = await import("./wrong-context-65GDPTHR.js");
  const ofSource = [...wrongContext(run.root, app, build, dockerfile), ...warnings];
  const why = await (await import("./why-built-AZMAT7QM.js")).whyBuilt(run, app, build, inputs, machines);
  return {
    image,
    ...builder,
    facts: [...why ? [why] : [], ...builder.facts ?? []],
    warnings: [...ofSource.map((warning) => ({ unit: app.name, ...warning })), ...builder.warnings ?? []]
  };
}
async function planBuilder(run, unit, fact) {
  const { chooseVersion } = await import("./choose-UV5A3QG2.js");
  try {
    const { version, label } = await chooseVersion(run, "flyctl");
    return { facts: [`${fact}, with ${label}.`], tools: { flyctl: version } };
  } catch (error) {
    if (!(error instanceof UserError) || error instanceof Cancelled || run.mode === "apply") throw error;
    const message = `The build needs flyctl. ${[error.message, error.remedy].join(" ")}`;
    return { facts: [`${fact}.`], warnings: [{ unit, message }] };
  }
}
async function prepareImage(run, app, spec, image) {
  if (!image.lacks) return image;
  if (app.imageFrom !== void 0 && spec === app.image)
    return knownImage(await (await import("./promote-GGEZULAJ.js")).promote(run, app.name, app.imageFrom, image));
  if (spec.kind === "build") return knownImage(await buildOnce(run, app.name, spec, image));
  const digest = await awaitDigest(run, app.name, image.ref);
  return { ref: pinned(image.ref, digest), digest, variesPerRun: image.variesPerRun };
}

export {
  planImage,
  prepareImage
};
