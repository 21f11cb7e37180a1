import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  githubRuntime
} from "./chunk-7TMIDJPZ.js";
import "./chunk-EGUWP5KJ.js";
import "./chunk-BJDU7XMN.js";
import "./chunk-MHWQPAU7.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-3BM3JW3N.js";
import "./chunk-GCRNQJZE.js";
import "./chunk-QD7LICHC.js";
import "./chunk-MN2DRKOX.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-RG35QN2C.js";
import "./chunk-4GRLEBZ6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-NAQV7TM4.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";
export {
  githubRuntime
};
