import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openForwards
} from "./chunk-W4K6SUYD.js";
import "./chunk-ZL7Y5SMM.js";
import {
  terminalServices
} from "./chunk-ANA2NBGE.js";
import "./chunk-LDO3NBM5.js";
import "./chunk-O2BHJ2MO.js";
import {
  settingsOf
} from "./chunk-NQZJZN6N.js";
import "./chunk-PJ7CQUET.js";
import {
  print
} from "./chunk-74YN4ESA.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-ZBI6B3A5.js";
import "./chunk-I7QK52XW.js";
import "./chunk-CSTSZ5SP.js";
import {
  readProjectIfAny
} from "./chunk-IY3CTG4C.js";
import "./chunk-JZNFDZVU.js";
import "./chunk-3ZIEWTOL.js";
import "./chunk-U54TCSSP.js";
import "./chunk-PJJKYIWC.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-IXZPMDHR.js";
import "./chunk-3ODF2RLY.js";
import "./chunk-B3GCPIZ5.js";
import {
  openRun
} from "./chunk-QTB4LIEA.js";
import "./chunk-AXECCP73.js";
import "./chunk-OWKGCOJM.js";
import "./chunk-OCALLNXW.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-4KVMDVNN.js";
import "./chunk-6LNYYMO5.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-QMO5RAQW.js";
import "./chunk-25XNGLQY.js";
import "./chunk-T7IRQTXQ.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-BF7EDOF6.js";
import "./chunk-W6JR5A7T.js";
import {
  describeForward,
  forwardOf
} from "./chunk-TCOF5Y73.js";
import "./chunk-U4VMOKCT.js";
import "./chunk-6MK53SPR.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-MLLY4ABT.js";
import "./chunk-E53LUO3O.js";
import "./chunk-KPXRUV7I.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-YZ6UJEGC.js";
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
