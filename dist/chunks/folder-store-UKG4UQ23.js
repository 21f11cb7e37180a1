import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  downloader
} from "./chunk-VDXY2KUY.js";
import {
  cacheFolder
} from "./chunk-RDWFPMUH.js";
import "./chunk-SHNLQ3A2.js";
import {
  provenance
} from "./chunk-P5PI3MDE.js";
import {
  isToolName
} from "./chunk-AXJFETC5.js";
import "./chunk-TEOYI64Y.js";
import "./chunk-UNUXI2AL.js";
import "./chunk-CQPWR5NR.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/tools/folder-store.ts
import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
function folderStore(env) {
  const root = cacheFolder(env);
  const folderOf = (tool, version) => path.join(root, tool, version, process.arch);
  return {
    find: (tool, version) => Promise.resolve(existsSync(folderOf(tool, version)) ? folderOf(tool, version) : void 0),
    download: downloader(env),
    async keep(archive, format, tool, version) {
      const { withUnpacked } = await import("./unpack-ITZSICAH.js");
      const folder = folderOf(tool, version);
      await mkdir(root, { recursive: true });
      return withUnpacked({ archive, format, tool, parent: root }, async (unpacked) => {
        const isThere = async () => isToolName(tool) && await provenance(folder, tool) === await provenance(unpacked, tool);
        if (existsSync(folder) && !await isThere()) await rm(folder, { recursive: true, force: true });
        await mkdir(path.dirname(folder), { recursive: true });
        await rename(unpacked, folder).catch(async (error) => {
          if (!await isThere()) throw error;
        });
        return folder;
      });
    }
  };
}
export {
  folderStore
};
