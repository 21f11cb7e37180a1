import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  candidates,
  choiceOf,
  chooseVersion,
  pinOf
} from "./chunk-GEA62ULF.js";
import "./chunk-RFHMEKTJ.js";
import "./chunk-T54PRYIS.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-MRHQBR2W.js";
import "./chunk-TTGA7C6C.js";
import "./chunk-SE3VLKR7.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-4GRLEBZ6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-WDG2L2QU.js";
import "./chunk-MLLJ5XQJ.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";
export {
  candidates,
  choiceOf,
  chooseVersion,
  pinOf
};
