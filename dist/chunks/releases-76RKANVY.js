import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  withOneApp
} from "./chunk-JRZZAABW.js";
import {
  table
} from "./chunk-TRKHYDIG.js";
import "./chunk-STEFUNJG.js";
import {
  releaseRows
} from "./chunk-2QHL6EK3.js";
import "./chunk-DFWXOANO.js";
import "./chunk-SNGRZSNN.js";
import "./chunk-XK7T5T2T.js";
import "./chunk-7TEEYFB6.js";
import "./chunk-PJNMIC52.js";
import "./chunk-FMOMXFJE.js";
import "./chunk-6DO2FXJR.js";
import "./chunk-4KCH24UQ.js";
import "./chunk-PIP7HMHV.js";
import {
  withoutDigest
} from "./chunk-TMGHA22R.js";
import {
  isApp
} from "./chunk-2IBFZAYT.js";
import "./chunk-AOASODDV.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-W6HB35JS.js";
import "./chunk-QBD4MHVD.js";
import "./chunk-B22K4LME.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-2IBLIMEC.js";
import {
  print
} from "./chunk-EHBYLVTL.js";
import "./chunk-HK6F525T.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import "./chunk-M7L6QA5X.js";
import "./chunk-3PZBV2DD.js";
import "./chunk-HCMMXAU2.js";
import "./chunk-356DPCJL.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-VIKM7CAC.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-SNA7ZOJJ.js";
import "./chunk-WVS5PWWU.js";
import "./chunk-I4XVU7S7.js";
import "./chunk-YF2QYHXP.js";
import "./chunk-WJ5IJVXF.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-OCALLNXW.js";
import "./chunk-XBCOVZV4.js";
import "./chunk-VNG6S6BL.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-OZ75NHDV.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-XMVP4MF3.js";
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
