import { lstat, mkdir, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { messageOf, UserError } from '../base/errors.ts'
import { listOf, plural } from '../base/words.ts'
import { print } from './console.ts'

/** Never overwrites: if one of the files is there, none is written. */
export async function writeNew(
  files: (readonly [string, string | Buffer])[],
  doing: string,
  remedy: string,
): Promise<void> {
  const taken: string[] = []
  for (const [file] of files) if (await lstat(file).catch(() => undefined)) taken.push(file)
  if (taken.length > 0) {
    throw new UserError(
      `${doing} would overwrite ${plural(taken.length, 'file')}: ${listOf(taken)}. Nothing was written.`,
      remedy,
    )
  }
  for (const [file, content] of files) {
    try {
      await mkdir(path.dirname(file), { recursive: true })
      await writeFile(file, content, { flag: 'wx' })
    } catch (error) {
      throw new UserError(`Cannot write ${file}: ${messageOf(error)}.`, 'Check that you may write there.')
    }
    print(`Wrote ${file}`)
  }
}
