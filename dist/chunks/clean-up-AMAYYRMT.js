import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  removePeer
} from "./chunk-6EXLIYCI.js";
import "./chunk-2WYGHAHQ.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-YLIZFAX7.js";
import "./chunk-IANPO5CC.js";
import {
  MachinesApi
} from "./chunk-BJGJIXZP.js";
import "./chunk-6EO2ENCB.js";
import {
  flyClient
} from "./chunk-PCWA2CMI.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-7MCCO63U.js";
import "./chunk-CNNKT3ZX.js";
import "./chunk-VM7SPJEX.js";
import "./chunk-WA5YYUR7.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-CSTSZ5SP.js";
import "./chunk-T7IRQTXQ.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-U4VMOKCT.js";
import "./chunk-6MK53SPR.js";
import "./chunk-TG2HIVHP.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-KPXRUV7I.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-YZ6UJEGC.js";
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
