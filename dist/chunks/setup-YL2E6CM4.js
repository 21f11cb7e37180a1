import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  installAll
} from "./chunk-ICCAXVIO.js";
import "./chunk-FXEJZKNV.js";
import "./chunk-23DMHNCG.js";
import "./chunk-KUKCI6XP.js";
import "./chunk-GEA62ULF.js";
import "./chunk-RFHMEKTJ.js";
import "./chunk-T54PRYIS.js";
import "./chunk-O2BHJ2MO.js";
import {
  openDeclaredForwards,
  redactDiagnostic
} from "./chunk-W22UO5AB.js";
import {
  readProjectIfAny
} from "./chunk-IUECK5BA.js";
import "./chunk-3ANSGRGM.js";
import "./chunk-MRHQBR2W.js";
import "./chunk-TTGA7C6C.js";
import "./chunk-SE3VLKR7.js";
import "./chunk-UUUNRU6X.js";
import {
  masksFor,
  openRun
} from "./chunk-V3EIDU6V.js";
import "./chunk-OCALLNXW.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-UNUPG4DN.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-25XNGLQY.js";
import "./chunk-HBY4TRPJ.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-4GRLEBZ6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-KWVBXLVB.js";
import "./chunk-AY2XTGXX.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-WDG2L2QU.js";
import "./chunk-MLLJ5XQJ.js";
import "./chunk-NAQV7TM4.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-E5UZK2QP.js";
import {
  ConfigError,
  diagnosticsOf
} from "./chunk-H53MZOVV.js";
import "./chunk-5XWL5JNG.js";

// src/action/setup.ts
async function setUp(runtime, settings) {
  const found = await readProjectIfAny(runtime.cwd, settings).catch((error) => {
    throw redacted(error, masksFor(runtime, settings).redact);
  });
  const { run, close } = openRun(runtime, settings, found);
  try {
    for (const warning of run.project.warnings) runtime.annotate(redactDiagnostic(warning, run.redact));
    for (const folder of await installAll(run)) runtime.addPath(folder);
    await openDeclaredForwards(run);
    runtime.output("changed", "false");
    runtime.output("result", "unchanged");
  } catch (error) {
    throw redacted(error, run.redact);
  } finally {
    await close();
  }
}
var redacted = (error, redact) => new ConfigError(diagnosticsOf(error).map((each) => redactDiagnostic(each, redact)));
export {
  setUp
};
