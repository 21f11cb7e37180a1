import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  checkoutIn,
  filesAtCommit,
  git,
  repositoryOfOrigin,
  uncommittedFiles
} from "./chunk-TT6ZYFE2.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";
export {
  checkoutIn,
  filesAtCommit,
  git,
  repositoryOfOrigin,
  uncommittedFiles
};
