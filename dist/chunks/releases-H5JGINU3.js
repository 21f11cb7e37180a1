import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  withOneApp
} from "./chunk-E5PTON6G.js";
import {
  table
} from "./chunk-TRKHYDIG.js";
import "./chunk-KBREBPKT.js";
import {
  releaseRows
} from "./chunk-PEB4TVDG.js";
import "./chunk-V6PSI2FW.js";
import "./chunk-GMDLHOSK.js";
import "./chunk-4FMLMUYE.js";
import "./chunk-4JAR2GCL.js";
import "./chunk-UQ6U6H5I.js";
import "./chunk-OSV6LMWZ.js";
import "./chunk-3JHWZ4WQ.js";
import "./chunk-PLL7K7EP.js";
import "./chunk-56XNRMDD.js";
import {
  withoutDigest
} from "./chunk-TMGHA22R.js";
import {
  isApp
} from "./chunk-JBNYNOOD.js";
import "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-2IBLIMEC.js";
import {
  print
} from "./chunk-EHBYLVTL.js";
import "./chunk-HK6F525T.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import "./chunk-VVSXUCZT.js";
import "./chunk-JMC6FZYA.js";
import "./chunk-WGFDY2VJ.js";
import "./chunk-356DPCJL.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-GRYCBHHO.js";
import "./chunk-DN3GP452.js";
import "./chunk-2OWSQOOY.js";
import "./chunk-TEOYI64Y.js";
import "./chunk-UNUXI2AL.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-OCALLNXW.js";
import "./chunk-RO6LP4W6.js";
import "./chunk-CQPWR5NR.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/cli/releases.ts
async function run(args) {
  const rows = await withOneApp(args, async (run2, spec) => isApp(spec) ? releaseRows(run2, spec) : []);
  print(args.has("json") ? JSON.stringify(rows, null, 2) : logText(table(rows.map(forPeople))));
  return 0;
}
function forPeople({ version, time, commit, image, result, live, rollback_to }) {
  const remarks = [result, rollback_to !== null && `a rollback to ${rollback_to}`, live && "live"];
  return {
    version,
    time,
    commit: String(commit ?? "").slice(0, 7),
    result: remarks.filter(Boolean).join(", "),
    image: withoutDigest(String(image))
  };
}
export {
  run
};
