import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  candidates,
  choiceOf,
  chooseVersion,
  pinOf
} from "./chunk-DWIGCWBS.js";
import "./chunk-MWZEGFP7.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-OZ75NHDV.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-CFVUE4RX.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-XMVP4MF3.js";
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
