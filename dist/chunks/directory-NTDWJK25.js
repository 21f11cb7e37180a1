import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readDirectory
} from "./chunk-DJQU43AO.js";
import "./chunk-O3RK6K77.js";
import "./chunk-SE3VLKR7.js";
import "./chunk-NAQV7TM4.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";
export {
  readDirectory
};
