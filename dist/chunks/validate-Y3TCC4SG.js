import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  settingsOf
} from "./chunk-4R765QT5.js";
import {
  print,
  tellDiagnostics
} from "./chunk-YLGHBEQT.js";
import "./chunk-R6PQMMJQ.js";
import "./chunk-A3G3HYXI.js";
import {
  readProject,
  selectUnits
} from "./chunk-IUECK5BA.js";
import "./chunk-3ANSGRGM.js";
import "./chunk-MRHQBR2W.js";
import "./chunk-TTGA7C6C.js";
import "./chunk-SE3VLKR7.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-RELU2O4M.js";
import "./chunk-UFTMIYU7.js";
import "./chunk-OCALLNXW.js";
import "./chunk-UNUPG4DN.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-HBY4TRPJ.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-WDG2L2QU.js";
import {
  plural
} from "./chunk-MLLJ5XQJ.js";
import "./chunk-NAQV7TM4.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-H53MZOVV.js";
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
