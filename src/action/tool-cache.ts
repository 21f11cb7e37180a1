import { tmpdir } from 'node:os'
import * as cache from '@actions/tool-cache'
import type { ToolStore } from '../model/services.ts'
import { downloader } from '../tools/download.ts'

/** Other actions keep these tools under their plain names, unverified. Neither side should use the other's. */
const entryFor = (tool: string): string => `flyplan-${tool}`

export const runnerToolStore: ToolStore = {
  find: (tool, version) => Promise.resolve(cache.find(entryFor(tool), version) || undefined),
  download: (url, signal) => downloader(process.env)(url, signal),
  async keep(archive, format, tool, version) {
    const { withUnpacked } = await import('../tools/unpack.ts')
    const parent = process.env.RUNNER_TEMP || tmpdir()
    return withUnpacked({ archive, format, tool, parent }, (folder) => cache.cacheDir(folder, entryFor(tool), version))
  },
}
