import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  settingsOf
} from "./chunk-2IBLIMEC.js";
import {
  print,
  tellDiagnostics
} from "./chunk-EHBYLVTL.js";
import "./chunk-HK6F525T.js";
import "./chunk-A3G3HYXI.js";
import {
  readProject,
  selectUnits
} from "./chunk-WGFDY2VJ.js";
import "./chunk-356DPCJL.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-OCALLNXW.js";
import "./chunk-RO6LP4W6.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import {
  plural
} from "./chunk-UQM4QJTU.js";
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
