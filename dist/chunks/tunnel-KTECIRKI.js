import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openForwards
} from "./chunk-XZOLHFQV.js";
import "./chunk-NHISLUXD.js";
import {
  terminalServices
} from "./chunk-KBREBPKT.js";
import "./chunk-D4JTQPC4.js";
import {
  settingsOf
} from "./chunk-2IBLIMEC.js";
import {
  print
} from "./chunk-EHBYLVTL.js";
import "./chunk-HK6F525T.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-3AAY3Y4L.js";
import "./chunk-JDEM4NAI.js";
import "./chunk-CSTSZ5SP.js";
import {
  readProjectIfAny
} from "./chunk-WGFDY2VJ.js";
import "./chunk-356DPCJL.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-GRYCBHHO.js";
import {
  openRun
} from "./chunk-DN3GP452.js";
import "./chunk-2OWSQOOY.js";
import "./chunk-TEOYI64Y.js";
import "./chunk-UNUXI2AL.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-OCALLNXW.js";
import "./chunk-RO6LP4W6.js";
import "./chunk-CQPWR5NR.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-ZOWTMA3N.js";
import {
  describeForward,
  forwardOf
} from "./chunk-OANWN6U4.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/cli/tunnel.ts
import { once } from "node:events";
function operandForward(operand) {
  const [, localPort, target] = /^([^:]*):(.+:[^:]*)$/.exec(operand) ?? [];
  if (localPort !== void 0 && target) return forwardOf(localPort, target, 0);
  throw new UserError(`"${operand}" is not PORT:HOST:PORT.`, "Write it as in 5432:shop-db.internal:5432.");
}
async function run(args) {
  const given = args.positionals.map(operandForward);
  const services = terminalServices();
  const settings = settingsOf(args);
  const { run: run2, close } = openRun(services, settings, await readProjectIfAny(services.cwd, settings));
  try {
    const forwards = given.length > 0 ? given : run2.project.tunnel?.forwards ?? [];
    if (forwards.length === 0) {
      throw new UserError(
        "There is nothing to forward.",
        "Name a forward, as in `flyplan tunnel 5432:shop-db.internal:5432`, or add `tunnel.forwards` to flyplan.yml."
      );
    }
    for (const forward of await openForwards(run2, forwards)) print(`Forwarding ${describeForward(forward)}`);
    if (!run2.signal.aborted) await Promise.race([once(run2.signal, "abort"), once(process, "SIGHUP")]);
    return 0;
  } finally {
    await close();
  }
}
export {
  run
};
