import { homedir } from 'node:os'
import path from 'node:path'
import type { Env } from '../base/env.ts'

export function cacheFolder(env: Env): string {
  const caches = env.XDG_CACHE_HOME || env.LOCALAPPDATA || path.join(env.HOME || homedir(), '.cache')
  return path.resolve(env.FLYPLAN_CACHE_DIR || path.join(caches, 'flyplan'))
}
