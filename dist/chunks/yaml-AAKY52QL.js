import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseYaml
} from "./chunk-W6N5X5EJ.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-IU6Y3SRA.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";
export {
  parseYaml
};
