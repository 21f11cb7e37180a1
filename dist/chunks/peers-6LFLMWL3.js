import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  join,
  privateNetworkOf,
  removePeer
} from "./chunk-5PSXCMQM.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-YLE4PUPN.js";
import "./chunk-QVTHJMDC.js";
import "./chunk-IANPO5CC.js";
import "./chunk-6ZGXCBXQ.js";
import "./chunk-NHWKMD5D.js";
import "./chunk-DETFMJHO.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-ED6U7D7F.js";
import "./chunk-DWN3JHHP.js";
import "./chunk-WEAZ3CVO.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-CSTSZ5SP.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-TG2HIVHP.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-MLLJ5XQJ.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";
export {
  join,
  privateNetworkOf,
  removePeer
};
