import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  tunnelsOf
} from "./chunk-ZL7Y5SMM.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-ZBI6B3A5.js";
import "./chunk-CSTSZ5SP.js";
import "./chunk-AXECCP73.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-BF7EDOF6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-U4VMOKCT.js";
import "./chunk-6MK53SPR.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";
export {
  tunnelsOf
};
