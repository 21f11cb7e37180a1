/** The files that are hashed, against those that the real docker client sends to a listener on loopback. */
import { once } from 'node:events'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import path from 'node:path'
import fc from 'fast-check'
import { Parser } from 'tar'
import { hashBuild } from '../../src/targets/fly/image/context-hash.ts'
import { program } from '../support/act.js'
import { execute } from '../support/project.js'
import { afterTest, scratch, writeFiles } from '../support/scratch.js'

const CASES = Number(process.env.FLYPLAN_DOCKER_CASES ?? 300)
const BUILD = { context: '.', config: 'fly.toml', args: {}, secrets: {}, recipe: {} }
/** The client sends these even when they are ignored, and the builder then drops them. */
const ALWAYS_SENT = ['Dockerfile', '.dockerignore']

/** Gives a function from a folder to the files and links that docker sends of it, or to its error. */
async function startDocker() {
  let received
  const server = createServer((request, response) => {
    response.setHeader('api-version', '1.43')
    if (!request.url.includes('/build')) return response.end('OK')
    const onReadEntry = (entry) => {
      if (entry.type !== 'Directory') received.push(entry.path)
      entry.resume()
    }
    request.pipe(new Parser({ onReadEntry })).on('end', () => response.end('{}'))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  afterTest(() => server.close())
  const env = { DOCKER_BUILDKIT: '0', DOCKER_HOST: `tcp://127.0.0.1:${server.address().port}`, HOME: scratch() }
  return async (folder) => {
    received = []
    const { code, output } = await execute(program('docker', 'docker'), ['build', folder], { env })
    return code === 0 ? compared(received) : output
  }
}

const compared = (files) => files.filter((file) => !ALWAYS_SENT.includes(file)).sort()
const hashed = async (folder) => compared((await hashBuild(folder, BUILD)).files)

const FOLDERS = ['app', 'a', 'ab', 'src', '(shop)', '[id]', 'c++', '.cache', 'é😀', 'a b']
const FILES = [
  'b',
  'x.md',
  'X.MD',
  'amd',
  '+page.ts',
  'page.ts',
  '.env',
  '$i.js',
  '{a,b}',
  'a|b',
  '#n',
  '!n',
  '^b',
  'i',
]
const WILD = [
  '*',
  '**',
  '***',
  '?',
  '??',
  '*.md',
  '**.md',
  'a*',
  'a**',
  'a**b',
  '*(*)',
  '+*',
  '.*',
  '^*',
  'a|b*',
  'a{1}*',
  'é?',
]
const BRACKETS = [
  '[a-c]',
  '[^a]*',
  '[!a]*',
  '[[:upper:]]*',
  'a[^x]b',
  '\\[id\\]',
  '\\#n',
  '\\!n',
  '\\w',
  '{a,b}*',
  '$*',
]

const oneOf = (values) => fc.constantFrom(...values)
const entries = fc.array(
  fc.record({
    folders: fc.array(fc.oneof(oneOf(FOLDERS.slice(0, 3)), oneOf(FOLDERS)), { maxLength: 3 }),
    name: oneOf(FILES),
    isLink: oneOf([false, false, false, true]),
  }),
  { minLength: 12, maxLength: 30 },
)

/** A line is made from the start of a path in the tree, with some parts replaced, so that many lines match something. */
const lines = fc.array(
  fc.record({
    entry: fc.nat(),
    depth: fc.integer({ min: 1, max: 4 }),
    swaps: fc.array(fc.oneof(fc.constant(''), fc.constant(''), oneOf(['*', '**']), oneOf([...WILD, ...BRACKETS])), {
      maxLength: 4,
    }),
    mark: oneOf(['', '', '', '', '!', '!', '!', '! ', ' ', '#', ' #']),
    start: oneOf(['', '', '', '', '/', './', '**/', '**', 'a/../']),
    end: oneOf(['', '', '', '', '/', '/*', '/**', '/.', ' \t']),
  }),
  { minLength: 2, maxLength: 8 },
)

function lineText({ entry, depth, swaps, mark, start, end }, tree) {
  const { folders, name } = tree[entry % tree.length]
  const parts = [...folders, name].slice(0, depth).map((part, index) => swaps[index] || part)
  return mark + start + parts.join('/') + end
}

function plant(tree) {
  const root = scratch({ Dockerfile: 'FROM scratch\n' })
  const byPath = new Map(tree.map(({ folders, name, isLink }) => [path.join(root, ...folders, name), isLink]))
  for (const [file, isLink] of byPath) {
    mkdirSync(path.dirname(file), { recursive: true })
    if (isLink) symlinkSync('.', file)
    else writeFileSync(file, '')
  }
  return { root, count: byPath.size }
}

/**
 * Unlike BuildKit, this client enters an ignored folder only for an exception that spells the folder out. These
 * exceptions spell out every folder and match no file.
 */
const entering = (tree) => tree.map(({ folders }) => `!${[...folders, 'no-such-file'].join('/')}`)

test(`in ${CASES} random trees, the files hashed are those that docker sends`, async () => {
  const sent = await startDocker()
  const seen = { someIgnored: 0, asWritten: 0 }
  const property = fc.asyncProperty(entries, lines, fc.boolean(), async (tree, drawn, isFromWindows) => {
    const { root, count } = plant(tree)
    const rules = drawn.map((line) => lineText(line, tree))
    const save = (all) =>
      writeFiles(root, { '.dockerignore': isFromWindows ? `\uFEFF${all.join('\r\n')}` : `${all.join('\n')}\n` })
    save(rules)
    const ours = await hashed(root)
    if (rules.some((rule) => /!.*[*?[\\]/.test(rule))) save([...rules, ...entering(tree)])
    else seen.asWritten++
    expect({ rules, files: ours }).toEqual({ rules, files: await sent(root) })
    if (ours.length > 0 && ours.length < count) seen.someIgnored++
  })
  await fc.assert(property, { seed: Number(process.env.FLYPLAN_SEED ?? 1), numRuns: CASES })
  // A generator whose lines matched nothing, or everything, would prove little.
  expect(seen.someIgnored).toBeGreaterThan(CASES / 2)
  expect(seen.asWritten).toBeGreaterThan(CASES / 10)
})

test.each(['', 'caf?.txt', 'caf*', 'café.txt'])('a Latin-1 name under the line "%s"', async (rule) => {
  const sent = await startDocker()
  const root = scratch({ Dockerfile: 'FROM scratch\n', '.dockerignore': rule })
  writeFileSync(Buffer.from(`${root}/café.txt`, 'latin1'), '')
  expect(await hashed(root)).toHaveLength((await sent(root)).length)
})

test.each(['[', '!', 'a[z-a]', '\\q*'])('both refuse the line %s', async (rule) => {
  const sent = await startDocker()
  const root = scratch({ Dockerfile: 'FROM scratch\n', '.dockerignore': rule })
  expect(await sent(root)).toMatch(/pattern/)
  await expect(hashed(root)).rejects.toThrow('Line 1 of .dockerignore is not a pattern that Docker accepts.')
})
