import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  settingsOf
} from "./chunk-NQZJZN6N.js";
import "./chunk-PJ7CQUET.js";
import {
  print,
  tellDiagnostics
} from "./chunk-74YN4ESA.js";
import "./chunk-A3G3HYXI.js";
import {
  readProject,
  selectUnits
} from "./chunk-IY3CTG4C.js";
import "./chunk-JZNFDZVU.js";
import "./chunk-3ZIEWTOL.js";
import "./chunk-U54TCSSP.js";
import "./chunk-PJJKYIWC.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-IXZPMDHR.js";
import "./chunk-3ODF2RLY.js";
import "./chunk-OCALLNXW.js";
import "./chunk-4KVMDVNN.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-T7IRQTXQ.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-MLLY4ABT.js";
import "./chunk-E53LUO3O.js";
import {
  plural
} from "./chunk-KPXRUV7I.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-YZ6UJEGC.js";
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
