import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  installAll
} from "./chunk-LBQJN6E2.js";
import "./chunk-N5ZL4YRT.js";
import "./chunk-SHNLQ3A2.js";
import "./chunk-P5PI3MDE.js";
import "./chunk-32TK77SF.js";
import "./chunk-MWZEGFP7.js";
import "./chunk-OKL3LW2B.js";
import {
  openDeclaredForwards
} from "./chunk-3OMITNHD.js";
import {
  redactDiagnostic
} from "./chunk-JMC6FZYA.js";
import {
  readProjectIfAny
} from "./chunk-WGFDY2VJ.js";
import "./chunk-356DPCJL.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-O2BHJ2MO.js";
import {
  masksFor,
  openRun
} from "./chunk-DN3GP452.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-OCALLNXW.js";
import "./chunk-RO6LP4W6.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-OANWN6U4.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-CFVUE4RX.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  ConfigError,
  diagnosticsOf
} from "./chunk-JZP2LIXN.js";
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
