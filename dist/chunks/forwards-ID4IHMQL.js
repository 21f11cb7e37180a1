import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openForwards
} from "./chunk-6VIFL7NC.js";
import "./chunk-G2IH4PTS.js";
import "./chunk-PN2RY43W.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-IH3E74IH.js";
import "./chunk-Q2BIVKC7.js";
import "./chunk-CSTSZ5SP.js";
import "./chunk-GCRNQJZE.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-4GRLEBZ6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-KWVBXLVB.js";
import "./chunk-AY2XTGXX.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";
export {
  openForwards
};
