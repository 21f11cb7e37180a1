import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  withOneApp
} from "./chunk-7EX75JMS.js";
import {
  table
} from "./chunk-TRKHYDIG.js";
import "./chunk-F5ONIIZU.js";
import {
  releaseRows
} from "./chunk-UPL443II.js";
import "./chunk-EGW2XIMW.js";
import "./chunk-IGSLENUE.js";
import "./chunk-2NIWUARL.js";
import "./chunk-CTEUHEFI.js";
import "./chunk-JXSQYQJS.js";
import "./chunk-IANPO5CC.js";
import {
  withoutDigest
} from "./chunk-BB5JPPJQ.js";
import "./chunk-GIQFKF6Y.js";
import "./chunk-KMG32VZH.js";
import "./chunk-SQBP7LHA.js";
import {
  isApp
} from "./chunk-RFO6646P.js";
import "./chunk-MX6LDBCU.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-OBHKQZ4Z.js";
import "./chunk-3V4I7MLO.js";
import "./chunk-TY2X3AUZ.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-2IBLIMEC.js";
import {
  print
} from "./chunk-EHBYLVTL.js";
import "./chunk-HK6F525T.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import "./chunk-4F6YISU6.js";
import "./chunk-RV2FDV55.js";
import "./chunk-DAHNQSUX.js";
import "./chunk-356DPCJL.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-FJJ7JI4N.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-OCOTGAJN.js";
import "./chunk-M4HLDQ3R.js";
import "./chunk-NC6SRQOZ.js";
import "./chunk-YF2QYHXP.js";
import "./chunk-WJ5IJVXF.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-OCALLNXW.js";
import "./chunk-I3UM2DAF.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-VNG6S6BL.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-OZ75NHDV.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-UOXQMGG7.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-PA6TSYUP.js";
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
