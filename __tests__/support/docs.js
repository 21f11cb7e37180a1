import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { ROOT } from './scratch.js'

export const read = (file) => readFileSync(path.join(ROOT, file), 'utf8')
export const filesIn = (folder) =>
  readdirSync(path.join(ROOT, folder), { recursive: true }).map((file) => path.posix.join(folder, file))

export const PAGES = ['README.md', ...filesIn('docs').filter((file) => file.endsWith('.md'))]

/** Every YAML block of the manual, as `[place, text]`. */
const BLOCKS = PAGES.flatMap((page) =>
  [...read(page).matchAll(/^```yaml\n([^]*?)^```/gm)].map(({ 1: text, index }) => [
    `${page}:${read(page).slice(0, index).split('\n').length}`,
    text,
  ]),
)

const isSteps = (text) => /^- (uses|run|name):/m.test(text)
const isWorkflow = (text) => /^on:/m.test(text)
const asWorkflow = (steps) =>
  `on: push\njobs:\n  job:\n    runs-on: ubuntu-latest\n    steps:\n${steps.replace(/^(?=.)/gm, '      ')}`

export const MANIFESTS = BLOCKS.filter(([, text]) => /^\w/m.test(text) && !isSteps(text) && !isWorkflow(text))

/** Lists of steps are wrapped in a job. */
export const WORKFLOWS = [
  ...BLOCKS.filter(([, text]) => isWorkflow(text)),
  ...BLOCKS.filter(([, text]) => isSteps(text)).map(([place, text]) => [place, asWorkflow(text)]),
  ...[...filesIn('examples'), ...filesIn('.github')]
    .filter((file) => /workflows\/.*\.yml$/.test(file))
    .map((file) => [file, read(file)]),
]
