import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  adjust,
  create,
  destroy,
  lastSnapshot
} from "./chunk-UB7LZECL.js";
import "./chunk-JAHSOQXV.js";
import "./chunk-GOKA2LAX.js";
import "./chunk-UBPN7WEC.js";
import "./chunk-4JBWPIS7.js";
import "./chunk-ZGAPDAJZ.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-M6FOLMMY.js";
import "./chunk-T54PRYIS.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-HBY4TRPJ.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-TG2HIVHP.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-MLLJ5XQJ.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";
export {
  adjust,
  create,
  destroy,
  lastSnapshot
};
