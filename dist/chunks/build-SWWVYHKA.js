import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  planImage
} from "./chunk-B4PCUOBZ.js";
import {
  onAppImage
} from "./chunk-5REPDVH7.js";
import "./chunk-4GWFH3V7.js";
import {
  buildOnce
} from "./chunk-VILGRX3P.js";
import "./chunk-7GXMY4YJ.js";
import "./chunk-ST7H76Z2.js";
import "./chunk-GTKDUEX2.js";
import "./chunk-4WYJXDGS.js";
import {
  AppReader
} from "./chunk-5B6HBQIK.js";
import "./chunk-VEKMJITL.js";
import "./chunk-3TINHHRO.js";
import "./chunk-TMGHA22R.js";
import "./chunk-2IBFZAYT.js";
import {
  flyClient
} from "./chunk-KDBOOQPK.js";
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
import "./chunk-K4HP7OWG.js";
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
