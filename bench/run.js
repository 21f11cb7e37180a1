// `npm run bench [ROW...]` measures each row beside its baseline. docs/performance.md has the method.
import { cpus } from 'node:os'
import { oneOfMany, rolling } from './applies.js'
import { builds } from './builds.js'
import { growth } from './growth.js'
import { hashing } from './hashing.js'
import { manyApps, oneApp } from './plans.js'
import { previews } from './previews.js'

const ROWS = { oneApp, manyApps, rolling, oneOfMany, builds, previews, hashing, growth }
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS)
const stray = chosen.find((name) => !ROWS[name])
if (stray) throw new Error(`There is no row ${stray}. Choose from: ${Object.keys(ROWS).join(' ')}`)

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`)
for (const name of chosen) await ROWS[name]()
