import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  readDirectory
} from "./chunk-PASDHGJG.js";
import "./chunk-O3RK6K77.js";
import "./chunk-PJJKYIWC.js";
import "./chunk-MLLY4ABT.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";
export {
  readDirectory
};
