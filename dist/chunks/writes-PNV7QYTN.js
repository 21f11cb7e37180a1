import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  adjust,
  create,
  destroy,
  lastSnapshot
} from "./chunk-NL3ZVMSI.js";
import "./chunk-RPYDA3TS.js";
import "./chunk-7TN5LVBG.js";
import "./chunk-BJGJIXZP.js";
import "./chunk-6EO2ENCB.js";
import "./chunk-PCWA2CMI.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-VM7SPJEX.js";
import "./chunk-WA5YYUR7.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-T7IRQTXQ.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-6MK53SPR.js";
import "./chunk-TG2HIVHP.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-KPXRUV7I.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";
export {
  adjust,
  create,
  destroy,
  lastSnapshot
};
