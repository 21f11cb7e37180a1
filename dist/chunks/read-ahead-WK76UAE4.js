import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  certificateResource
} from "./chunk-WI6DZQNZ.js";
import "./chunk-JEMUC465.js";
import "./chunk-P55MTHQC.js";
import "./chunk-V2YN23PJ.js";
import "./chunk-5REPDVH7.js";
import "./chunk-IWZTQF3D.js";
import "./chunk-4WYJXDGS.js";
import {
  AppReader
} from "./chunk-5B6HBQIK.js";
import "./chunk-VEKMJITL.js";
import "./chunk-3TINHHRO.js";
import "./chunk-TMGHA22R.js";
import "./chunk-2IBFZAYT.js";
import {
  flyClient
} from "./chunk-KDBOOQPK.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-W6HB35JS.js";
import "./chunk-QBD4MHVD.js";
import "./chunk-B22K4LME.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-VIKM7CAC.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-XMVP4MF3.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/read-ahead.ts
function readAppsAhead(names, run) {
  const read = async (name) => {
    const live = new AppReader(flyClient(run), name);
    return Promise.all([live.app(), live.listedMachines(), live.secrets(), live.ips(), certificateResource.read(live)]);
  };
  void Promise.allSettled(names.map(read));
}
export {
  readAppsAhead
};
