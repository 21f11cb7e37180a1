import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  terminalServices
} from "./chunk-5GNP3CMB.js";
import {
  settingsOf
} from "./chunk-JZAWSPJ6.js";
import {
  print,
  tellProblems
} from "./chunk-TRTDG7DZ.js";
import "./chunk-QR443SFE.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import {
  runPipeline
} from "./chunk-6OZR3T4M.js";
import "./chunk-WI3S5VKI.js";
import "./chunk-2BSF4PA7.js";
import "./chunk-JDNFVJDE.js";
import "./chunk-BC46GYP6.js";
import "./chunk-356DPCJL.js";
import "./chunk-BWPXDW4G.js";
import "./chunk-MZ2ELJ7N.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-FJJ7JI4N.js";
import {
  succeeded
} from "./chunk-YLKB6YYA.js";
import "./chunk-KJLFXTH2.js";
import "./chunk-OCOTGAJN.js";
import "./chunk-NKAH4ZT7.js";
import "./chunk-OCALLNXW.js";
import "./chunk-NC6SRQOZ.js";
import "./chunk-YF2QYHXP.js";
import "./chunk-WJ5IJVXF.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-XC27SQ6V.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-VNG6S6BL.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-25XNGLQY.js";
import "./chunk-OZ75NHDV.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-OANWN6U4.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-6OXZGXS5.js";
import "./chunk-MLLJ5XQJ.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/cli/run.ts
async function run(args) {
  const [first, ...rest] = args.positionals;
  if (first === void 0)
    throw new UserError("There is no command to run.", "Give one, as in `flyplan run -- bin/seed`.");
  const command = rest.length > 0 ? args.positionals : first;
  const outcome = await runPipeline(
    { ...terminalServices(), printOutput: (line) => print(logText(line)) },
    { mode: "apply", operation: "run", settings: { ...settingsOf(args), command } }
  );
  tellProblems(outcome);
  if (succeeded(outcome)) return 0;
  const code = outcome.units[0]?.exitCode ?? 1;
  return code > 0 && code < 256 ? code : 1;
}
export {
  run
};
