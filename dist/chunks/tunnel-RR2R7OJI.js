import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  openForwards
} from "./chunk-6VIFL7NC.js";
import "./chunk-G2IH4PTS.js";
import {
  terminalServices
} from "./chunk-ATOJIB7F.js";
import "./chunk-PN2RY43W.js";
import "./chunk-O2BHJ2MO.js";
import {
  settingsOf
} from "./chunk-4R765QT5.js";
import {
  print
} from "./chunk-YLGHBEQT.js";
import "./chunk-R6PQMMJQ.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-IH3E74IH.js";
import "./chunk-Q2BIVKC7.js";
import "./chunk-CSTSZ5SP.js";
import {
  readProjectIfAny
} from "./chunk-IUECK5BA.js";
import "./chunk-3ANSGRGM.js";
import "./chunk-MRHQBR2W.js";
import "./chunk-TTGA7C6C.js";
import "./chunk-SE3VLKR7.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-RELU2O4M.js";
import "./chunk-UFTMIYU7.js";
import "./chunk-3BM3JW3N.js";
import {
  openRun
} from "./chunk-V3EIDU6V.js";
import "./chunk-GCRNQJZE.js";
import "./chunk-QD7LICHC.js";
import "./chunk-OCALLNXW.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-UNUPG4DN.js";
import "./chunk-MN2DRKOX.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-RG35QN2C.js";
import "./chunk-25XNGLQY.js";
import "./chunk-HBY4TRPJ.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-4GRLEBZ6.js";
import "./chunk-W6JR5A7T.js";
import {
  describeForward,
  forwardOf
} from "./chunk-KWVBXLVB.js";
import "./chunk-AY2XTGXX.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-WDG2L2QU.js";
import "./chunk-MLLJ5XQJ.js";
import "./chunk-NAQV7TM4.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-H53MZOVV.js";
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
