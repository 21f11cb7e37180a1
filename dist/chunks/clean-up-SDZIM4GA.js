import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  removePeer
} from "./chunk-JD6YFBJ2.js";
import "./chunk-ROSNV5KO.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-UQ6U6H5I.js";
import {
  MachinesApi
} from "./chunk-PLL7K7EP.js";
import "./chunk-56XNRMDD.js";
import "./chunk-JBNYNOOD.js";
import {
  flyClient
} from "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-CSTSZ5SP.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-WE6I5H4S.js";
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
