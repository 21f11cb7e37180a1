import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  askAndApply
} from "./chunk-4E2FFX6T.js";
import "./chunk-S7DPYJJI.js";
import "./chunk-33BSNLKN.js";
import "./chunk-3IGDETI6.js";
import "./chunk-2IBLIMEC.js";
import "./chunk-EHBYLVTL.js";
import "./chunk-HK6F525T.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-XJ7BSE3O.js";
import "./chunk-63LWUGUC.js";
import "./chunk-IH66MNCS.js";
import "./chunk-3PZBV2DD.js";
import "./chunk-SECZPBLL.js";
import "./chunk-IMMPNAMR.js";
import "./chunk-356DPCJL.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-VIKM7CAC.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-UPPEYCJR.js";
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
import "./chunk-OANWN6U4.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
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

// src/cli/rollback.ts
var run = (args) => askAndApply(args, "rollback");
export {
  run
};
