import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readDirectory
} from "./chunk-H2VRQR2W.js";
import "./chunk-O3RK6K77.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";
export {
  readDirectory
};
