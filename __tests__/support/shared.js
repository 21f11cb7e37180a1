import { existsSync } from 'node:fs'
import path from 'node:path'
import { ROOT } from './scratch.js'

/** The vendors' specs and the corpus are other people's files, and are kept beside the repository. */
export const SHARED = process.env.FLYPLAN_SHARED ?? path.join(ROOT, '..', 'shared')
export const hasShared = existsSync(path.join(SHARED, 'specs'))

if (!hasShared && process.env.FLYPLAN_NEEDS_SHARED)
  throw new Error(`${SHARED} is missing, and these tests must run here`)

/** `describe`, or a skip that says why. */
export const describeShared = (name, body) =>
  hasShared ? describe(name, body) : test.skip(`${name} (skipped: ../shared is absent)`, () => {})
