import { existsSync } from 'node:fs'
import path from 'node:path'
import { parse } from 'yaml'
import { referencePage } from '../scripts/reference.js'
import { COMMANDS } from '../src/cli/commands.ts'
import { CONFIG_FLAG, SETTINGS_FLAGS } from '../src/cli/flags.ts'
import { workingTree } from '../src/config/files.ts'
import { loadProject } from '../src/engine/load-project.ts'
import { filesIn, MANIFESTS, PAGES, read, WORKFLOWS } from './support/docs.js'
import { ROOT } from './support/scratch.js'

const varsIn = (text) =>
  Object.fromEntries([...text.matchAll(/\$\{vars\.(\w+)\}/g)].map(([, name]) => [name, 'example']))

/** A page shows a manifest without the files that it names. */
const standIn = (file) => {
  if (file.endsWith('.toml')) return '[processes]\nweb = "web"\nworker = "worker"\n'
  return /compose.*\.ya?ml$/.test(file)
    ? 'services: { web: { image: nginx }, app: { image: nginx }, hub: { image: nginx } }\n'
    : undefined
}

test.each(MANIFESTS)('the config at %s is valid', async (_, text) => {
  const contentOf = (file) => (file === 'flyplan.yml' ? text : standIn(file))
  const files = { read: async (file) => contentOf(file) && Buffer.from(contentOf(file)) }
  expect((await loadProject(files, 'flyplan.yml', { vars: varsIn(text) })).warnings).toEqual([])
})

test.each(filesIn('examples').filter((file) => /^examples\/[^/]+$/.test(file)))('%s is valid', async (folder) => {
  const file = ['flyplan.yml', 'fly.toml'].find((name) => existsSync(path.join(ROOT, folder, name)))
  const { units, warnings } = await loadProject(workingTree(path.join(ROOT, folder)), file, {
    vars: varsIn(read(`${folder}/${file}`)),
  })
  expect([units.length > 0, warnings]).toEqual([true, []])
})

test.each(WORKFLOWS)('the workflow at %s gives only inputs that exist', (_, text) => {
  const steps = Object.values(parse(text).jobs).flatMap(({ steps }) => steps)
  const given = steps.filter(({ uses }) => uses?.includes('flyplan')).flatMap((step) => Object.keys(step.with ?? {}))
  expect(Object.keys(parse(read('action.yml')).inputs)).toEqual(expect.arrayContaining(given))
})

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const anchorsOf = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, target, anchor]) => {
    const file = target ? path.posix.join(path.posix.dirname(page), target) : page
    return !existsSync(path.join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor))
  })
  expect(broken.map(([link]) => link)).toEqual([])
})

test('the README lists every page, and shows the workflow that the tests run, behind a test job', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([])
  const minimal = parse(read('examples/minimal/.github/workflows/fly.yml'))
  const shown = parse(WORKFLOWS.find(([place]) => place.startsWith('README'))[1])
  expect(shown).toEqual({ ...minimal, jobs: { test: expect.anything(), fly: { needs: 'test', ...minimal.jobs.fly } } })
})

test('the reference of inputs and commands is current', async () => {
  expect(read('docs/inputs-and-commands.md')).toBe(await referencePage({ COMMANDS, SETTINGS_FLAGS, CONFIG_FLAG }))
})
