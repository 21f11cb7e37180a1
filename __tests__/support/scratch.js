import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

const cleanUps = []

/** Runs after the current test. If it throws, the test fails. */
export const afterTest = (cleanUp) => void cleanUps.push(cleanUp)

export async function runCleanUps() {
  const failures = []
  for (const cleanUp of cleanUps.splice(0).reverse()) {
    try {
      await cleanUp()
    } catch (error) {
      failures.push(error)
    }
  }
  if (failures.length > 0) throw failures[0]
}

/** `null` deletes a file. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name)
    mkdirSync(path.dirname(file), { recursive: true })
    if (content === null) rmSync(file, { force: true })
    else writeFileSync(file, content)
  }
}

export function scratch(files = {}) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'flyplan-test-')))
  afterTest(() => rmSync(folder, { recursive: true, force: true }))
  writeFiles(folder, files)
  return folder
}
