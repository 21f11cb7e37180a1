import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseYaml
} from "./chunk-WYBDWFDO.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-DVNFIN6E.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";
export {
  parseYaml
};
