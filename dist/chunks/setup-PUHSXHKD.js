import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  installAll
} from "./chunk-OLPPJPV4.js";
import "./chunk-2CZMP4LL.js";
import "./chunk-2OKJMCBD.js";
import "./chunk-KAMPN5JR.js";
import "./chunk-M4CKSHBZ.js";
import "./chunk-NILE5JHT.js";
import "./chunk-WA5YYUR7.js";
import "./chunk-O2BHJ2MO.js";
import {
  openDeclaredForwards,
  redactDiagnostic
} from "./chunk-UAFPQ7CG.js";
import {
  readProjectIfAny
} from "./chunk-IY3CTG4C.js";
import "./chunk-JZNFDZVU.js";
import "./chunk-3ZIEWTOL.js";
import "./chunk-U54TCSSP.js";
import "./chunk-PJJKYIWC.js";
import "./chunk-UUUNRU6X.js";
import {
  masksFor,
  openRun
} from "./chunk-QTB4LIEA.js";
import "./chunk-OCALLNXW.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-4KVMDVNN.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-25XNGLQY.js";
import "./chunk-T7IRQTXQ.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-BF7EDOF6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-TCOF5Y73.js";
import "./chunk-U4VMOKCT.js";
import "./chunk-6MK53SPR.js";
import "./chunk-MLLY4ABT.js";
import "./chunk-E53LUO3O.js";
import "./chunk-KPXRUV7I.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-E5UZK2QP.js";
import {
  ConfigError,
  diagnosticsOf
} from "./chunk-YZ6UJEGC.js";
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
