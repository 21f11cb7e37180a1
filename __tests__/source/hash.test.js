import { chmodSync, symlinkSync, utimesSync } from 'node:fs'
import path from 'node:path'
import { hashBuild } from '../../src/targets/fly/image/context-hash.ts'
import { scratch, writeFiles } from '../support/scratch.js'

const FILES = {
  'web/Dockerfile': 'FROM a',
  'web/.dockerignore': '\uFEFFnode_modules\r\n**/*.md\r\nvendor\r\n!vendor/kept\r\n',
  'web/app.toml': '',
  'web/src/main.js': 'one',
  'lib/shared.js': 'one',
}
const BUILD = { context: 'web', config: 'web/app.toml', args: {}, secrets: {}, recipe: {} }

async function changes(change, build = {}) {
  const [before, after] = [scratch(FILES), scratch(FILES)]
  const more = typeof change === 'function' ? change((file) => path.join(after, file)) : writeFiles(after, change)
  const hashOf = async (root, extra) => (await hashBuild(root, { ...BUILD, ...build, ...extra })).hash
  return (await hashOf(before)) !== (await hashOf(after, more))
}

test.each([
  ['content', { 'web/src/main.js': 'two' }],
  ['a new empty file', { 'web/src/new.js': '' }],
  ['a rename', { 'web/src/main.js': null, 'web/src/index.js': 'one' }],
  ['the Dockerfile', { 'web/Dockerfile': 'FROM b' }],
  ['a file brought back by an exception', { 'web/vendor/kept/a': 'a' }],
  ['the executable bit', (at) => chmodSync(at('web/src/main.js'), 0o755)],
  ['a link', (at) => symlinkSync('nowhere', at('web/link'))],
  ['an argument', () => ({ args: { A: '1' } })],
  ['the target', () => ({ target: 'final' })],
])('%s changes the hash', async (_, change) => {
  expect(await changes(change)).toBe(true)
})

test.each([
  ['the place of the checkout', {}],
  ['an ignored file', { 'web/node_modules/a/b.js': '', 'web/src/notes.md': '', 'web/vendor/other': '' }],
  ['a file outside the context', { 'lib/shared.js': 'two' }],
  ['.git', { 'web/.git/HEAD': '' }],
  [
    "the config and flyplan's own files",
    { 'web/app.toml': 'a', 'web/fly.staging.toml': '', 'web/flyplan.yml': '', 'web/flyplan.lock': '' },
  ],
  ['a time', (at) => utimesSync(at('web/src/main.js'), 1, 1)],
  ['a build secret', () => ({ secrets: { A: 'B' } })],
])('%s does not', async (_, change) => {
  expect(await changes(change)).toBe(false)
})

test('watch stands in for the context', async () => {
  const build = { context: '.', dockerfile: 'web/Dockerfile', watch: ['lib'] }
  const results = [{ 'lib/shared.js': 'two' }, { 'web/src/main.js': 'two' }, { 'web/Dockerfile': 'FROM b' }].map(
    (change) => changes(change, build),
  )
  expect(await Promise.all(results)).toEqual([true, false, true])
})

test('a missing Dockerfile is named, and is no fault with buildpacks', async () => {
  const root = scratch({ 'web/a': '' })
  await expect(hashBuild(root, BUILD)).rejects.toThrow('There is no web/Dockerfile to build from.')
  expect(await hashBuild(root, { ...BUILD, recipe: { builder: 'heroku/builder:24' } })).toMatchObject({
    dockerfile: undefined,
  })
})
