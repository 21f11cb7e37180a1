import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  githubRuntime
} from "./chunk-ZD4BVXGT.js";
import "./chunk-EGUWP5KJ.js";
import "./chunk-BJDU7XMN.js";
import "./chunk-RRWODD5O.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-JI6MIOV2.js";
import "./chunk-I4XVU7S7.js";
import "./chunk-HE25KQQ2.js";
import "./chunk-WJ5IJVXF.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-VNG6S6BL.js";
import "./chunk-OZ75NHDV.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-XMVP4MF3.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";
export {
  githubRuntime
};
