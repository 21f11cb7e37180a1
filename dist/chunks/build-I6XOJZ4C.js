import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  planImage
} from "./chunk-TCO6GVU7.js";
import {
  onAppImage
} from "./chunk-7LZGOS37.js";
import {
  buildOnce
} from "./chunk-OYMZLUXL.js";
import "./chunk-2VJFDBAL.js";
import "./chunk-6DVFL6MU.js";
import "./chunk-QVTHJMDC.js";
import "./chunk-IANPO5CC.js";
import "./chunk-WIFKKJNF.js";
import "./chunk-333BTXZR.js";
import {
  AppReader
} from "./chunk-GYUVNZGK.js";
import "./chunk-HHGJT6RQ.js";
import "./chunk-6ZGXCBXQ.js";
import "./chunk-NHWKMD5D.js";
import {
  flyClient
} from "./chunk-DETFMJHO.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-ED6U7D7F.js";
import "./chunk-DWN3JHHP.js";
import "./chunk-WEAZ3CVO.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-FJJ7JI4N.js";
import {
  joinPlans
} from "./chunk-KJLFXTH2.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-TG2HIVHP.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-MLLJ5XQJ.js";
import "./chunk-PA6TSYUP.js";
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
