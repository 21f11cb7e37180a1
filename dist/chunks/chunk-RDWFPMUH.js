import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/tools/cache-folder.ts
import { homedir } from "node:os";
import path from "node:path";
function cacheFolder(env) {
  const caches = env.XDG_CACHE_HOME || env.LOCALAPPDATA || path.join(env.HOME || homedir(), ".cache");
  return path.resolve(env.FLYPLAN_CACHE_DIR || path.join(caches, "flyplan"));
}

export {
  cacheFolder
};
