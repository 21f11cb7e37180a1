import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  downloader
} from "./chunk-32U4JFSB.js";
import {
  cacheFolder
} from "./chunk-RDWFPMUH.js";
import "./chunk-23DMHNCG.js";
import {
  provenance
} from "./chunk-KUKCI6XP.js";
import {
  isToolName
} from "./chunk-TTGA7C6C.js";
import "./chunk-QD7LICHC.js";
import "./chunk-MN2DRKOX.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-RG35QN2C.js";
import "./chunk-4GRLEBZ6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-H53MZOVV.js";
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
      const { withUnpacked } = await import("./unpack-4BGZMKML.js");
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
