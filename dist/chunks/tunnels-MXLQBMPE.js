import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  tunnelsOf
} from "./chunk-G2IH4PTS.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-IH3E74IH.js";
import "./chunk-CSTSZ5SP.js";
import "./chunk-GCRNQJZE.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-4GRLEBZ6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-AY2XTGXX.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";
export {
  tunnelsOf
};
