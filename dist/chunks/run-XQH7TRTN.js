import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runAction
} from "./chunk-K35GYQ6B.js";
import "./chunk-BUBBP254.js";
import "./chunk-O2SZI3DP.js";
import "./chunk-IANPO5CC.js";
import "./chunk-NILE5JHT.js";
import "./chunk-WA5YYUR7.js";
import "./chunk-PJ7CQUET.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-U6ZSCIG6.js";
import "./chunk-UAFPQ7CG.js";
import "./chunk-IY3CTG4C.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-HBDLUKYK.js";
import "./chunk-JZNFDZVU.js";
import "./chunk-3ZIEWTOL.js";
import "./chunk-U54TCSSP.js";
import "./chunk-PJJKYIWC.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-IXZPMDHR.js";
import "./chunk-3ODF2RLY.js";
import "./chunk-QTB4LIEA.js";
import "./chunk-OCALLNXW.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-4KVMDVNN.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-25XNGLQY.js";
import "./chunk-T7IRQTXQ.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-BF7EDOF6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-TCOF5Y73.js";
import "./chunk-U4VMOKCT.js";
import "./chunk-6MK53SPR.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-MLLY4ABT.js";
import "./chunk-E53LUO3O.js";
import "./chunk-KPXRUV7I.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";
export {
  runAction
};
