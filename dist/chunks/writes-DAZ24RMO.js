import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  adjust,
  create,
  destroy,
  lastSnapshot
} from "./chunk-WZLWZPAW.js";
import "./chunk-K3D54BIJ.js";
import "./chunk-Z2GDAJWV.js";
import "./chunk-FQFGYSXL.js";
import "./chunk-2ENJ7H65.js";
import "./chunk-DFWXOANO.js";
import "./chunk-FMOMXFJE.js";
import "./chunk-6DO2FXJR.js";
import "./chunk-4KCH24UQ.js";
import "./chunk-PIP7HMHV.js";
import "./chunk-TMGHA22R.js";
import "./chunk-AOASODDV.js";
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
