import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  filesAtCommit,
  git
} from "./chunk-O2SZI3DP.js";
import "./chunk-MLLY4ABT.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";
export {
  filesAtCommit,
  git
};
