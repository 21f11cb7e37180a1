import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  parseYaml
} from "./chunk-Z5NBSXD7.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-C72YSAID.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";
export {
  parseYaml
};
