import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  checkoutIn,
  filesAtCommit,
  git
} from "./chunk-MHWQPAU7.js";
import "./chunk-NAQV7TM4.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";
export {
  checkoutIn,
  filesAtCommit,
  git
};
