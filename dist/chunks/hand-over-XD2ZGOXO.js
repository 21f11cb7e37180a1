import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  holdForLaterSteps,
  stopForwarder
} from "./chunk-D4JTQPC4.js";
import "./chunk-JDEM4NAI.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-OANWN6U4.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";
export {
  holdForLaterSteps,
  stopForwarder
};
