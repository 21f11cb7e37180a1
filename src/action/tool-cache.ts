import * as cache from '@actions/tool-cache'
import type { ToolStore } from '../base/run.ts'

export const runnerToolStore: ToolStore = {
  find: (tool, version) => Promise.resolve(cache.find(tool, version) || undefined),
  download: (url) => cache.downloadTool(url),
  async keep(archive, format, tool, version) {
    const folder = format === 'zip' ? await cache.extractZip(archive) : await cache.extractTar(archive)
    return cache.cacheDir(folder, tool, version)
  },
}
