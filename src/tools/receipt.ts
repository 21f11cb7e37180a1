/** Each cached tool carries a note of the archive it came from, so that it can be held against the lock later. */
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { isPlainObject, parseJson } from '../base/json.ts'
import { executable, PUBLISHERS, type ToolName } from './releases.ts'

const RECEIPT = 'flyplan-receipt.json'

export const programIn = (folder: string, tool: ToolName): string =>
  path.join(folder, executable(PUBLISHERS[tool].program))

export async function sha256Of(file: string): Promise<string> {
  const hash = createHash('sha256')
  await pipeline(createReadStream(file, { highWaterMark: 1 << 20 }), hash)
  return hash.digest('hex')
}

export async function writeReceipt(folder: string, tool: ToolName, archive: string): Promise<void> {
  const receipt = { archive: await sha256Of(archive), program: await sha256Of(programIn(folder, tool)) }
  await writeFile(path.join(folder, RECEIPT), JSON.stringify(receipt))
}

/** The SHA-256 of the archive that a cached tool came from, or `undefined` if the tool has changed since. */
export async function provenance(folder: string, tool: ToolName): Promise<string | undefined> {
  try {
    const receipt = parseJson(await readFile(path.join(folder, RECEIPT), 'utf8'))
    const isIntact = isPlainObject(receipt) && receipt.program === (await sha256Of(programIn(folder, tool)))
    return isIntact ? String(receipt.archive) : undefined
  } catch {
    return undefined
  }
}
