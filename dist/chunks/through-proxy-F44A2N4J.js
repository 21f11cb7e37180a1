import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  throughProxy
} from "./chunk-MN2DRKOX.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-4GRLEBZ6.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";
export {
  throughProxy
};
