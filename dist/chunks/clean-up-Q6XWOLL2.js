import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  removePeer
} from "./chunk-UUCAZPIG.js";
import "./chunk-FT277AD3.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-DUKRX2KF.js";
import "./chunk-IANPO5CC.js";
import {
  MachinesApi
} from "./chunk-3ZAXV522.js";
import "./chunk-JJTO2GYO.js";
import {
  flyClient
} from "./chunk-ZGAPDAJZ.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-VWNZZKOX.js";
import "./chunk-RDAFV7OY.js";
import "./chunk-M6FOLMMY.js";
import "./chunk-T54PRYIS.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-CSTSZ5SP.js";
import "./chunk-HBY4TRPJ.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-AY2XTGXX.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-TG2HIVHP.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-MLLJ5XQJ.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-H53MZOVV.js";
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
