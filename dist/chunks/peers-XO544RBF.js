import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  join,
  privateNetworkOf,
  removePeer
} from "./chunk-7O2H4VM3.js";
import "./chunk-SDWXS4Z2.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-GTKDUEX2.js";
import "./chunk-3TINHHRO.js";
import "./chunk-2IBFZAYT.js";
import "./chunk-KDBOOQPK.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-W6HB35JS.js";
import "./chunk-QBD4MHVD.js";
import "./chunk-B22K4LME.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-CSTSZ5SP.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-NNI3HLPI.js";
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
  join,
  privateNetworkOf,
  removePeer
};
