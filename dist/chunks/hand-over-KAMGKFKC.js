import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  holdForLaterSteps,
  stopForwarder
} from "./chunk-PN2RY43W.js";
import "./chunk-Q2BIVKC7.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-KWVBXLVB.js";
import "./chunk-AY2XTGXX.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";
export {
  holdForLaterSteps,
  stopForwarder
};
