import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  adjust,
  create,
  destroy,
  lastSnapshot
} from "./chunk-K2PNVEXO.js";
import "./chunk-USNRGK43.js";
import "./chunk-JCK7NOMH.js";
import "./chunk-7S2UNMHU.js";
import "./chunk-QX5ZNJPC.js";
import "./chunk-7LZGOS37.js";
import "./chunk-WIFKKJNF.js";
import "./chunk-333BTXZR.js";
import "./chunk-GYUVNZGK.js";
import "./chunk-HHGJT6RQ.js";
import "./chunk-6ZGXCBXQ.js";
import "./chunk-DETFMJHO.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-DWN3JHHP.js";
import "./chunk-WEAZ3CVO.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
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
  adjust,
  create,
  destroy,
  lastSnapshot
};
