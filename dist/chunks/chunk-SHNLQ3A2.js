import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/tools/download-error.ts
var DownloadError = class extends UserError {
  constructor(cause, status) {
    super(cause);
    this.status = status;
  }
  status;
};
var MissingRelease = class extends UserError {
};

export {
  DownloadError,
  MissingRelease
};
