import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  planImage
} from "./chunk-H25CJPJF.js";
import {
  onAppImage
} from "./chunk-H4AOH7YC.js";
import "./chunk-Y76PKWFW.js";
import {
  buildOnce
} from "./chunk-LNLPLRAT.js";
import "./chunk-DPGOXB5Z.js";
import "./chunk-4IUZGDKI.js";
import "./chunk-OZKPLEF2.js";
import "./chunk-SAT2RHLP.js";
import {
  AppReader
} from "./chunk-PYMWMCZP.js";
import "./chunk-UCTATZSX.js";
import "./chunk-XO5XYZRP.js";
import "./chunk-TMGHA22R.js";
import "./chunk-2IBFZAYT.js";
import {
  flyClient
} from "./chunk-U7SYSURR.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-W6HB35JS.js";
import "./chunk-QBD4MHVD.js";
import "./chunk-B22K4LME.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-VIKM7CAC.js";
import "./chunk-O2BHJ2MO.js";
import {
  joinPlans
} from "./chunk-IV5P3R2S.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-XMVP4MF3.js";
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
