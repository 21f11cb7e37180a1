import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openForwards
} from "./chunk-QGZHQPCU.js";
import "./chunk-I2OC6UNM.js";
import "./chunk-TL5VI35E.js";
import "./chunk-SJIATBOK.js";
import "./chunk-JDEM4NAI.js";
import "./chunk-CSTSZ5SP.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-NC6SRQOZ.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-OZ75NHDV.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-OANWN6U4.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";
export {
  openForwards
};
