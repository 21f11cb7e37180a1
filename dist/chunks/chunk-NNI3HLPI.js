import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  NetworkError
} from "./chunk-5G5ERF5A.js";
import {
  UserError,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/tunnel/names.ts
var isPrivateName = (hostname) => /\.(internal|flycast)\.?$/i.test(hostname);
var TunnelDown = class extends NetworkError {
  constructor(message, remedy) {
    super("", "");
    this.message = message;
    this.remedy = remedy;
  }
  message;
  remedy;
};
var PeerRefused = class extends UserError {
};
var explain = (error) => error instanceof UserError && error.remedy ? `${error.message} ${error.remedy}` : messageOf(error);

export {
  isPrivateName,
  TunnelDown,
  PeerRefused,
  explain
};
