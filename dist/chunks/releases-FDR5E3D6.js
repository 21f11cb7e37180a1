import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  withOneApp
} from "./chunk-KFDRHV47.js";
import {
  table
} from "./chunk-TRKHYDIG.js";
import "./chunk-3IGDETI6.js";
import {
  releaseRows
} from "./chunk-TJV4CSQH.js";
import "./chunk-VALV74MT.js";
import "./chunk-5REPDVH7.js";
import "./chunk-VILGRX3P.js";
import "./chunk-7GXMY4YJ.js";
import "./chunk-ST7H76Z2.js";
import "./chunk-GTKDUEX2.js";
import "./chunk-4WYJXDGS.js";
import "./chunk-5B6HBQIK.js";
import "./chunk-VEKMJITL.js";
import "./chunk-3TINHHRO.js";
import {
  withoutDigest
} from "./chunk-TMGHA22R.js";
import {
  isApp
} from "./chunk-2IBFZAYT.js";
import "./chunk-KDBOOQPK.js";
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
import "./chunk-IH66MNCS.js";
import "./chunk-3PZBV2DD.js";
import "./chunk-IMMPNAMR.js";
import "./chunk-356DPCJL.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-VIKM7CAC.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-SOGRERQA.js";
import "./chunk-EEUUN6IG.js";
import "./chunk-HPIF23C6.js";
import "./chunk-TEOYI64Y.js";
import "./chunk-UNUXI2AL.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-OCALLNXW.js";
import "./chunk-BNLUGI4E.js";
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
