import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  adjust,
  create,
  destroy,
  lastSnapshot
} from "./chunk-NY3G5ZLP.js";
import "./chunk-LFSIAXPX.js";
import "./chunk-NB5VMI4A.js";
import "./chunk-RED7KS5E.js";
import "./chunk-EGW2XIMW.js";
import "./chunk-BB5JPPJQ.js";
import "./chunk-GIQFKF6Y.js";
import "./chunk-KMG32VZH.js";
import "./chunk-SQBP7LHA.js";
import "./chunk-MX6LDBCU.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-3V4I7MLO.js";
import "./chunk-TY2X3AUZ.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-UOXQMGG7.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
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
