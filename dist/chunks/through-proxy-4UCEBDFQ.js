import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  throughProxy
} from "./chunk-6LNYYMO5.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-BF7EDOF6.js";
import "./chunk-6MK53SPR.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";
export {
  throughProxy
};
