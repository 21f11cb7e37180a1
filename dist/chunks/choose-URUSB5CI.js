import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  candidates,
  choiceOf,
  chooseVersion,
  pinOf
} from "./chunk-M4CKSHBZ.js";
import "./chunk-NILE5JHT.js";
import "./chunk-WA5YYUR7.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-3ZIEWTOL.js";
import "./chunk-U54TCSSP.js";
import "./chunk-PJJKYIWC.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-BF7EDOF6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-6MK53SPR.js";
import "./chunk-E53LUO3O.js";
import "./chunk-KPXRUV7I.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";
export {
  candidates,
  choiceOf,
  chooseVersion,
  pinOf
};
