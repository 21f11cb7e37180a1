import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  githubRuntime
} from "./chunk-YGVCOKQM.js";
import "./chunk-HOUHOKDH.js";
import "./chunk-AWOCJ5WU.js";
import "./chunk-RRWODD5O.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-GXVB27MS.js";
import "./chunk-PGWX23S2.js";
import "./chunk-HL3DYIQY.js";
import "./chunk-5QZMDPIW.js";
import "./chunk-CQPWR5NR.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-XMVP4MF3.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";
export {
  githubRuntime
};
