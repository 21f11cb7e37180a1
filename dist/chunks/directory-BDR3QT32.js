import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  blocksIn,
  ofType,
  readDirectory
} from "./chunk-VXN3OWPS.js";
import "./chunk-O3RK6K77.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";
export {
  blocksIn,
  ofType,
  readDirectory
};
