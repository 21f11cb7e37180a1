/** Finds the warnings that are about lines which the pull request did not write. */
import { memoize } from '../base/async.ts'
import { formatLocation, type SourceLocation } from '../base/errors.ts'
import { type Files, workingTree } from '../config/files.ts'

/** Gives each as `file:line`. A line counts as old if the file had one like it before, wherever that stood. */
export async function oldLinesAmong(
  warnings: SourceLocation[],
  root: string,
  before: Files | undefined,
): Promise<string[]> {
  const linesIn = async (files: Files | undefined, file: string): Promise<string[]> =>
    new TextDecoder()
      .decode(await files?.read(file).catch(() => undefined))
      .split('\n')
      .map((line) => line.trim())
  const read = memoize(async (file: string) => ({
    now: await linesIn(workingTree(root), file),
    earlier: new Set(await linesIn(before, file)),
  }))
  const old: string[] = []
  for (const { file, line } of warnings) {
    if (file === undefined || line === undefined) continue
    const { now, earlier } = await read(file)
    const text = now[line - 1]
    if (text && earlier.has(text)) old.push(formatLocation({ file, line }))
  }
  return old
}
