import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runAction
} from "./chunk-2IMNCY7N.js";
import "./chunk-SZSQKW23.js";
import "./chunk-IANPO5CC.js";
import "./chunk-RFHMEKTJ.js";
import "./chunk-T54PRYIS.js";
import "./chunk-R6PQMMJQ.js";
import "./chunk-MHWQPAU7.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-TGUGNL56.js";
import "./chunk-W22UO5AB.js";
import "./chunk-IUECK5BA.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-FJJ7JI4N.js";
import "./chunk-3ANSGRGM.js";
import "./chunk-MRHQBR2W.js";
import "./chunk-TTGA7C6C.js";
import "./chunk-SE3VLKR7.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-RELU2O4M.js";
import "./chunk-UFTMIYU7.js";
import "./chunk-V3EIDU6V.js";
import "./chunk-OCALLNXW.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-UNUPG4DN.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-25XNGLQY.js";
import "./chunk-HBY4TRPJ.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-4GRLEBZ6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-KWVBXLVB.js";
import "./chunk-AY2XTGXX.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-WDG2L2QU.js";
import "./chunk-MLLJ5XQJ.js";
import "./chunk-NAQV7TM4.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";
export {
  runAction
};
