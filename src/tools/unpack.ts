import { chmod, copyFile, mkdtemp, readFile, rm, stat, symlink, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { unzipSync } from 'fflate'
import { extract } from 'tar'
import { isFileError, messageOf, UserError } from '../base/errors.ts'
import type { ToolStore } from '../model/services.ts'
import { programIn, writeReceipt } from './receipt.ts'
import { executable, isToolName } from './releases.ts'

type Format = Parameters<ToolStore['keep']>[1]

/** Takes only plain files of the given names, so an archive cannot write elsewhere or bring its own receipt. */
async function takeFiles(archive: string, format: Format, names: string[], folder: string): Promise<void> {
  if (format === 'zip') {
    const files = unzipSync(await readFile(archive), { filter: ({ name }) => names.includes(name) })
    for (const [name, content] of Object.entries(files)) await writeFile(path.join(folder, name), content)
    return
  }
  await extract({
    file: archive,
    cwd: folder,
    strict: true,
    preserveOwner: false,
    filter: (name, entry) => names.includes(path.posix.normalize(name)) && 'type' in entry && entry.type === 'File',
  })
}

/** Readies a tool in a new folder under `parent`, for `store` to move or copy into its cache. */
export async function withUnpacked(
  { archive, format, tool, parent }: { archive: string; format: Format; tool: string; parent: string },
  store: (folder: string) => Promise<string>,
): Promise<string> {
  if (!isToolName(tool)) throw new Error(`${tool} is not a tool`)
  const folder = await mkdtemp(path.join(parent, '.flyplan-unpacking-'))
  try {
    const program = programIn(folder, tool)
    const name = path.basename(program)
    await takeFiles(archive, format, [name, 'wintun.dll'], folder).catch((error: unknown) => {
      throw isFileError(error) ? error : new UserError(`it cannot be unpacked (${messageOf(error)})`)
    })
    if (!(await stat(program).catch(() => undefined))) throw new UserError(`it holds no ${name}`)
    await Promise.all([chmod(program, 0o755), chmod(folder, 0o755)])
    if (tool === 'flyctl') {
      const alias = path.join(folder, executable('fly'))
      await (process.platform === 'win32' ? copyFile(program, alias) : symlink(name, alias))
    }
    await writeReceipt(folder, tool, archive)
    return await store(folder)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
