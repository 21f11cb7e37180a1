/** The tool cache outside a runner: a plain folder. */
import { existsSync } from 'node:fs'
import { mkdir, rename, rm } from 'node:fs/promises'
import path from 'node:path'
import type { Env } from '../base/env.ts'
import type { ToolStore } from '../model/services.ts'
import { cacheFolder } from './cache-folder.ts'
import { downloader } from './download.ts'
import { provenance } from './receipt.ts'
import { isToolName } from './releases.ts'

export function folderStore(env: Env): ToolStore {
  const root = cacheFolder(env)
  const folderOf = (tool: string, version: string): string => path.join(root, tool, version, process.arch)
  return {
    find: (tool, version) => Promise.resolve(existsSync(folderOf(tool, version)) ? folderOf(tool, version) : undefined),
    download: downloader(env),
    async keep(archive, format, tool, version) {
      const { withUnpacked } = await import('./unpack.ts')
      const folder = folderOf(tool, version)
      await mkdir(root, { recursive: true })
      // Renamed into place when whole, so that a kill never leaves half a tool in the cache.
      return withUnpacked({ archive, format, tool, parent: root }, async (unpacked) => {
        // Another run may have just put the same tool there, and be using it.
        const isThere = async (): Promise<boolean> =>
          isToolName(tool) && (await provenance(folder, tool)) === (await provenance(unpacked, tool))
        if (existsSync(folder) && !(await isThere())) await rm(folder, { recursive: true, force: true })
        await mkdir(path.dirname(folder), { recursive: true })
        await rename(unpacked, folder).catch(async (error: unknown) => {
          if (!(await isThere())) throw error
        })
        return folder
      })
    },
  }
}
