import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  githubRuntime
} from "./chunk-RXTM6DMQ.js";
import "./chunk-EGUWP5KJ.js";
import "./chunk-BJDU7XMN.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-B3GCPIZ5.js";
import "./chunk-AXECCP73.js";
import "./chunk-OWKGCOJM.js";
import "./chunk-6LNYYMO5.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-QMO5RAQW.js";
import "./chunk-BF7EDOF6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-6MK53SPR.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";
export {
  githubRuntime
};
