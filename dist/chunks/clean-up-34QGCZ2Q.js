import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  removePeer
} from "./chunk-YIGYOX5O.js";
import "./chunk-AMZ5GGUU.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-JXSQYQJS.js";
import "./chunk-IANPO5CC.js";
import {
  MachinesApi
} from "./chunk-KMG32VZH.js";
import "./chunk-SQBP7LHA.js";
import "./chunk-RFO6646P.js";
import {
  flyClient
} from "./chunk-MX6LDBCU.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-OBHKQZ4Z.js";
import "./chunk-3V4I7MLO.js";
import "./chunk-TY2X3AUZ.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-CSTSZ5SP.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-UOXQMGG7.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/clean-up.ts
async function cleanUp(run, leftover) {
  const text = (key) => String(leftover[key]);
  if (leftover.kind === "lease") {
    await new MachinesApi(flyClient(run), text("app")).release(text("id"), text("nonce"), run.signal);
    run.log(`released the lease on machine ${text("id")}`);
  }
  if (leftover.kind === "peer") {
    await removePeer(run, text("org"), text("name"));
    run.log(`tunnel: removed the peer ${text("name")}`);
  }
}
export {
  cleanUp
};
