import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  planImage
} from "./chunk-DP32EZG2.js";
import {
  onAppImage
} from "./chunk-V6PSI2FW.js";
import "./chunk-HDCIKRHI.js";
import {
  buildOnce
} from "./chunk-GMDLHOSK.js";
import "./chunk-4FMLMUYE.js";
import "./chunk-4JAR2GCL.js";
import "./chunk-UQ6U6H5I.js";
import "./chunk-OSV6LMWZ.js";
import {
  AppReader
} from "./chunk-3JHWZ4WQ.js";
import "./chunk-PLL7K7EP.js";
import "./chunk-56XNRMDD.js";
import "./chunk-TMGHA22R.js";
import "./chunk-JBNYNOOD.js";
import {
  flyClient
} from "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import {
  joinPlans
} from "./chunk-IV5P3R2S.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/operations/build.ts
async function planBuildOf(spec, run) {
  const { name, image: build } = spec;
  const nothing = (note, image2) => ({
    plan: joinPlans([]),
    apply: () => Promise.resolve({ notes: [note], image: image2 })
  });
  if (spec.imageFrom !== void 0) return nothing(`It takes its image from ${spec.imageFrom}.`);
  if (build?.kind !== "build") return nothing("It has no source to build.", build?.ref);
  const live = new AppReader(flyClient(run), name);
  const users = live.machines().then((machines) => onAppImage(machines, spec));
  const [app, { image, warnings }] = await Promise.all([live.app(), planImage(run, spec, build, live, users)]);
  if (!image.lacks) return nothing("Fly already has an image of this source.", image.ref);
  if (!app) {
    const message = "It was not built: Fly has no such app yet, and so no registry for it. Its first deploy builds it.";
    return { plan: joinPlans([{ warnings: [{ unit: name, message }] }]), apply: () => Promise.resolve({}) };
  }
  return {
    plan: joinPlans([{ warnings }]),
    apply: async () => ({ changed: true, image: await buildOnce(run, name, build, image, true) })
  };
}
export {
  planBuildOf
};
