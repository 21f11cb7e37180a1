import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  settingsOf
} from "./chunk-JZAWSPJ6.js";
import {
  print,
  tellDiagnostics
} from "./chunk-TRTDG7DZ.js";
import "./chunk-QR443SFE.js";
import "./chunk-A3G3HYXI.js";
import {
  readProject,
  selectUnits
} from "./chunk-BC46GYP6.js";
import "./chunk-356DPCJL.js";
import "./chunk-MZ2ELJ7N.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-YLKB6YYA.js";
import "./chunk-KJLFXTH2.js";
import "./chunk-OCALLNXW.js";
import "./chunk-XC27SQ6V.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-FAT2TH57.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-6OXZGXS5.js";
import {
  plural
} from "./chunk-MLLJ5XQJ.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/cli/validate.ts
async function run(args) {
  const settings = settingsOf(args);
  const { project } = await readProject(process.cwd(), settings);
  const units = selectUnits(project, settings.only);
  tellDiagnostics(project.warnings);
  print(`${project.file} is valid: ${plural(units.length, "unit")}, ${plural(project.warnings.length, "warning")}.`);
  return 0;
}
export {
  run
};
