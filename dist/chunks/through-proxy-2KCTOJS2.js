import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  throughProxy
} from "./chunk-WJ5IJVXF.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-OZ75NHDV.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";
export {
  throughProxy
};
