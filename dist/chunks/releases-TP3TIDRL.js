import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  table
} from "./chunk-TRKHYDIG.js";
import {
  withOneApp
} from "./chunk-S4V6BWBI.js";
import "./chunk-5GNP3CMB.js";
import {
  releaseRows
} from "./chunk-SHPBHQGX.js";
import "./chunk-7LZGOS37.js";
import "./chunk-2VJFDBAL.js";
import "./chunk-6DVFL6MU.js";
import "./chunk-QVTHJMDC.js";
import "./chunk-IANPO5CC.js";
import {
  withoutDigest
} from "./chunk-333BTXZR.js";
import "./chunk-GYUVNZGK.js";
import "./chunk-HHGJT6RQ.js";
import "./chunk-6ZGXCBXQ.js";
import {
  isApp
} from "./chunk-NHWKMD5D.js";
import "./chunk-DETFMJHO.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-ED6U7D7F.js";
import "./chunk-DWN3JHHP.js";
import "./chunk-WEAZ3CVO.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-JZAWSPJ6.js";
import {
  print
} from "./chunk-TRTDG7DZ.js";
import "./chunk-QR443SFE.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import "./chunk-2BSF4PA7.js";
import "./chunk-JDNFVJDE.js";
import "./chunk-BC46GYP6.js";
import "./chunk-356DPCJL.js";
import "./chunk-MZ2ELJ7N.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-FJJ7JI4N.js";
import "./chunk-YLKB6YYA.js";
import "./chunk-KJLFXTH2.js";
import "./chunk-OCOTGAJN.js";
import "./chunk-NKAH4ZT7.js";
import "./chunk-OCALLNXW.js";
import "./chunk-NC6SRQOZ.js";
import "./chunk-YF2QYHXP.js";
import "./chunk-WJ5IJVXF.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-XC27SQ6V.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-VNG6S6BL.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-25XNGLQY.js";
import "./chunk-OZ75NHDV.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-TG2HIVHP.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-6OXZGXS5.js";
import "./chunk-MLLJ5XQJ.js";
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
