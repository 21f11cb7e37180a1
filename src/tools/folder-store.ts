/** The tool cache outside a runner: a plain folder. */
import { randomUUID } from 'node:crypto'
import { createWriteStream, existsSync } from 'node:fs'
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { homedir, tmpdir } from 'node:os'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { unzipSync } from 'fflate'
import { extract } from 'tar'
import { request } from 'undici'
import { Failure } from '../base/errors.ts'
import type { Env, ToolStore } from '../base/run.ts'
import { dispatchers } from '../http/proxy.ts'

export function folderStore(env: Env): ToolStore {
  const usual = path.join(
    env.XDG_CACHE_HOME || env.LOCALAPPDATA || path.join(env.HOME || homedir(), '.cache'),
    'flyplan',
  )
  const root = env.FLYPLAN_CACHE_DIR || usual
  const folderOf = (tool: string, version: string): string => path.join(root, tool, version, process.arch)
  const dispatcherFor = dispatchers(env)
  return {
    find: (tool, version) => Promise.resolve(existsSync(folderOf(tool, version)) ? folderOf(tool, version) : undefined),

    async download(url, signal) {
      const reply = await request(url, { dispatcher: dispatcherFor(new URL(url)), signal, maxRedirections: 5 })
      if (reply.statusCode !== 200) {
        await reply.body.dump()
        throw new Failure(`status ${reply.statusCode}`)
      }
      const file = path.join(tmpdir(), `flyplan-${randomUUID()}`)
      await pipeline(reply.body, createWriteStream(file, { flags: 'wx', mode: 0o600 }))
      return file
    },

    async keep(archive, format, tool, version) {
      const folder = folderOf(tool, version)
      await mkdir(root, { recursive: true })
      // Renamed into place when whole, so that a kill never leaves half a tool in the cache.
      const partial = await mkdtemp(path.join(root, '.partial-'))
      try {
        if (format === 'tar.gz') await extract({ file: archive, cwd: partial, strict: true })
        else {
          for (const [name, content] of Object.entries(unzipSync(await readFile(archive)))) {
            if (!/[\\/]/.test(name)) await writeFile(path.join(partial, name), content, { mode: 0o755 })
          }
        }
        await mkdir(path.dirname(folder), { recursive: true })
        await rename(partial, folder).catch((error: unknown) => {
          if (!existsSync(folder)) throw error
        })
        return folder
      } finally {
        await rm(partial, { recursive: true, force: true })
      }
    },
  }
}
