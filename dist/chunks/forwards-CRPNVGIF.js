import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openForwards
} from "./chunk-AQ6DY5NM.js";
import "./chunk-3ILTRV45.js";
import "./chunk-7ATXN3F7.js";
import "./chunk-SJIATBOK.js";
import "./chunk-JDEM4NAI.js";
import "./chunk-CSTSZ5SP.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-I4XVU7S7.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-OZ75NHDV.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-OANWN6U4.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-XMVP4MF3.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";
export {
  openForwards
};
