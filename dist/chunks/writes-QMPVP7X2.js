import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  adjust,
  create,
  destroy,
  lastSnapshot
} from "./chunk-67LDE3KG.js";
import "./chunk-53FYLLZH.js";
import "./chunk-6LMOXTYY.js";
import "./chunk-24D7NP6X.js";
import "./chunk-N7DFXVFQ.js";
import "./chunk-H4AOH7YC.js";
import "./chunk-SAT2RHLP.js";
import "./chunk-PYMWMCZP.js";
import "./chunk-UCTATZSX.js";
import "./chunk-XO5XYZRP.js";
import "./chunk-TMGHA22R.js";
import "./chunk-U7SYSURR.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-QBD4MHVD.js";
import "./chunk-B22K4LME.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-XMVP4MF3.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";
export {
  adjust,
  create,
  destroy,
  lastSnapshot
};
