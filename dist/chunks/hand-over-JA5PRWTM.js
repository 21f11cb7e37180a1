import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  holdForLaterSteps,
  stopForwarder
} from "./chunk-LDO3NBM5.js";
import "./chunk-I7QK52XW.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-TCOF5Y73.js";
import "./chunk-U4VMOKCT.js";
import "./chunk-6MK53SPR.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";
export {
  holdForLaterSteps,
  stopForwarder
};
