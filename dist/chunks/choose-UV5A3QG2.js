import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  candidates,
  choiceOf,
  chooseVersion,
  pinOf
} from "./chunk-32TK77SF.js";
import "./chunk-MWZEGFP7.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-CFVUE4RX.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";
export {
  candidates,
  choiceOf,
  chooseVersion,
  pinOf
};
