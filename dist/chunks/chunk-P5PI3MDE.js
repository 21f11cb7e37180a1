import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  PUBLISHERS,
  executable
} from "./chunk-AXJFETC5.js";
import {
  isPlainObject,
  parseJson
} from "./chunk-WE6I5H4S.js";

// src/tools/receipt.ts
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
var RECEIPT = "flyplan-receipt.json";
var programIn = (folder, tool) => path.join(folder, executable(PUBLISHERS[tool].program));
async function sha256Of(file) {
  const hash = createHash("sha256");
  await pipeline(createReadStream(file, { highWaterMark: 1 << 20 }), hash);
  return hash.digest("hex");
}
async function writeReceipt(folder, tool, archive) {
  const receipt = { archive: await sha256Of(archive), program: await sha256Of(programIn(folder, tool)) };
  await writeFile(path.join(folder, RECEIPT), JSON.stringify(receipt));
}
async function provenance(folder, tool) {
  try {
    const receipt = parseJson(await readFile(path.join(folder, RECEIPT), "utf8"));
    const isIntact = isPlainObject(receipt) && receipt.program === await sha256Of(programIn(folder, tool));
    return isIntact ? String(receipt.archive) : void 0;
  } catch {
    return void 0;
  }
}

export {
  programIn,
  sha256Of,
  writeReceipt,
  provenance
};
