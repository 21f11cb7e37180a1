import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  askAndApply
} from "./chunk-CVGW2KZC.js";
import "./chunk-O7E4EGO2.js";
import "./chunk-H7HUO7XL.js";
import "./chunk-KBREBPKT.js";
import "./chunk-2IBLIMEC.js";
import "./chunk-EHBYLVTL.js";
import "./chunk-HK6F525T.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-DGHJHT42.js";
import "./chunk-3OMITNHD.js";
import "./chunk-VVSXUCZT.js";
import "./chunk-JMC6FZYA.js";
import "./chunk-SECZPBLL.js";
import "./chunk-WGFDY2VJ.js";
import "./chunk-356DPCJL.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-UPPEYCJR.js";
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
import "./chunk-OANWN6U4.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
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

// src/cli/rollback.ts
var run = (args) => askAndApply(args, "rollback");
export {
  run
};
