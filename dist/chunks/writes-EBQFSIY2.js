import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  adjust,
  create,
  destroy,
  lastSnapshot
} from "./chunk-MEKCNQR5.js";
import "./chunk-RDSC5RZV.js";
import "./chunk-QYKYU2BZ.js";
import "./chunk-33TX6UYA.js";
import "./chunk-VALV74MT.js";
import "./chunk-V2YN23PJ.js";
import "./chunk-5REPDVH7.js";
import "./chunk-4WYJXDGS.js";
import "./chunk-5B6HBQIK.js";
import "./chunk-VEKMJITL.js";
import "./chunk-3TINHHRO.js";
import "./chunk-TMGHA22R.js";
import "./chunk-KDBOOQPK.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-QBD4MHVD.js";
import "./chunk-B22K4LME.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-O2BHJ2MO.js";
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
export {
  adjust,
  create,
  destroy,
  lastSnapshot
};
