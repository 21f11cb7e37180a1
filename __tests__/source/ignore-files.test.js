/** Which files count as source. real/docker.test.js checks the same patterns against docker itself. */
import { chmodSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { hashBuild } from '../../src/targets/fly/image/context-hash.ts'
import { scratch, writeFiles } from '../support/scratch.js'

const BUILD = { context: '.', config: 'fly.toml', args: {}, secrets: {}, recipe: {} }
const inputsOf = (root, build) => hashBuild(root, { ...BUILD, ...build })
const hashOf = async (root, build) => (await inputsOf(root, build)).hash

/** Those of `candidates` that are hashed. */
async function counted(candidates, others, build) {
  const root = scratch({ Dockerfile: 'FROM a', ...Object.fromEntries(candidates.map((file) => [file, ''])), ...others })
  const { files } = await inputsOf(root, build)
  return candidates.filter((file) => files.includes(file))
}

describe('a .dockerignore', () => {
  test.each([
    ['app/*\n!app/(shop)', ['app/(shop)/page.tsx'], ['app/shop/page.tsx']],
    ['app/(admin)', ['app/admin/page.tsx'], ['app/(admin)/page.tsx']],
    ['src/*\n!src/+page.svelte', ['src/+page.svelte'], ['src/page.svelte']],
    ['**/+*.test.ts', ['src/page.test.ts'], ['src/+page.test.ts', '+page.test.ts']],
    ['c++\n$*', ['cc', 'id.tsx'], ['c++/a', '$id.tsx']],
    ['app/[id]', ['app/[id]/page.tsx'], ['app/i/page.tsx']],
    ['app/\\[id\\]', ['app/i/page.tsx'], ['app/[id]/page.tsx']],
    ['[[:digit:]]*\n[!a]', ['b'], ['1.log', 'a', '!']],
    ['*.md', ['docs/a.md', 'A.MD', 'amd'], ['a.md']],
    ['**.md', ['amd'], ['docs/a.md']],
    ['*.{js,ts}', ['a.js'], ['a.{js,ts}']],
    ['#a\n #b', ['#a'], ['#b']],
    ['/a/\n./b/../c\n  d \t', ['b', 'x/a'], ['a/x', 'c', 'd']],
    ['vendor\n!**/*.go', ['vendor/a/b.go'], ['vendor/a/b.txt']],
    ['*\n!*/keep', ['a/keep/b'], ['a/other', 'a/b/keep']],
    ['!a\na', [], ['a']],
    ['a\n!a/b\na', ['a/b'], ['a/c']],
    ['b', ['constructor', 'toString/a', '__proto__/a'], ['b']],
    [`${'*a'.repeat(40)}b`, ['a'.repeat(200)], []],
  ])('%j keeps %j and ignores %j', async (rules, kept, ignored) => {
    expect(await counted([...kept, ...ignored], { '.dockerignore': rules })).toEqual(kept)
  })

  test('starts from the context, not the repository', async () => {
    const others = { '.dockerignore': 'web/a', 'web/.dockerignore': 'b', 'web/Dockerfile': 'FROM a' }
    expect(await counted(['web/a', 'web/b'], others, { context: 'web' })).toEqual(['web/a'])
  })

  test.each(['[a', '!', 'a'.repeat(70_000)])(
    'with a line that Docker refuses is an error on that line: %#',
    async (line) => {
      await expect(counted([], { '.dockerignore': `# Notes\n\n${line}\n` })).rejects.toThrow(
        'Line 3 of .dockerignore is not a pattern that Docker accepts.',
      )
    },
  )

  test('with a Windows path that Docker refuses is told to use slashes', async () => {
    await expect(counted([], { '.dockerignore': '**\\coverage\r\n' })).rejects.toMatchObject({
      remedy: expect.stringContaining('Write / between folders'),
    })
  })

  test('in UTF-16 ignores nothing, and gets a warning', async () => {
    const root = scratch({ Dockerfile: '', a: '', '.dockerignore': Buffer.from('\uFEFFb\r\na\r\n*\r\n', 'utf16le') })
    expect(await inputsOf(root)).toMatchObject({
      files: ['.dockerignore', 'Dockerfile', 'a'],
      warnings: [{ file: '.dockerignore', message: expect.stringContaining('Save it as UTF-8.') }],
    })
  })

  test('may list a folder that cannot be read, even if an exception could reach into it', async () => {
    const root = scratch({ Dockerfile: '', 'data/a': '', '.dockerignore': 'data\n!**/keep' })
    chmodSync(root, 0o777)
    chmodSync(path.join(root, 'data'), 0)
    const isRoot = process.geteuid() === 0
    // Root can read anything.
    if (isRoot) process.seteuid('nobody')
    try {
      expect((await inputsOf(root)).files).toEqual(['.dockerignore', 'Dockerfile'])
      await expect(inputsOf(root, { ignorefile: 'none' })).rejects.toThrow('Cannot read the build context: EACCES')
    } finally {
      if (isRoot) process.seteuid(0)
      chmodSync(path.join(root, 'data'), 0o755)
    }
  })
})

describe('the ignore file in force', () => {
  const CANDIDATES = ['all', 'context', 'named', 'own']
  const OF_CONTEXT = { '.dockerignore': 'all\ncontext' }
  const OWN = { 'Dockerfile.dockerignore': 'all\nown' }
  const NAMED = { 'named.ignore': 'all\nnamed' }
  const ALL = { ...OF_CONTEXT, ...OWN, ...NAMED }
  const ignorefile = 'named.ignore'

  test.each([
    ["is the Dockerfile's own, if it has one", ALL, {}, ['all', 'own']],
    ['even if that is empty', { ...ALL, 'Dockerfile.dockerignore': '' }, {}, []],
    ["is the context's for another Dockerfile", { ...ALL, b: '' }, { dockerfile: 'b' }, ['all', 'context']],
    [
      "is the context's for a URL",
      ALL,
      { recipe: { dockerfile: 'https://example.com/Dockerfile' } },
      ['all', 'context'],
    ],
    ["may be `ignorefile` or the context's", { ...OF_CONTEXT, ...NAMED }, { ignorefile }, ['all']],
    ["may be `ignorefile` or the Dockerfile's own", ALL, { ignorefile }, ['all']],
    ['may be `ignorefile` or none', NAMED, { ignorefile }, []],
    ['may be a missing `ignorefile`', OF_CONTEXT, { ignorefile }, []],
    ["may be either with the runner's Docker", ALL, { local: true }, ['all']],
    ['is `ignorefile` for buildpacks', ALL, { ignorefile, recipe: { builder: 'b' } }, ['all', 'named']],
    ['and for a builtin', { ...ALL, Dockerfile: null }, { ignorefile, recipe: { builtin: 'node' } }, ['all', 'named']],
  ])('%s', async (_, files, build, ignored) => {
    expect(await counted(CANDIDATES, files, build)).toEqual(CANDIDATES.filter((file) => !ignored.includes(file)))
  })

  test('when two may be, an exception in either reaches into a folder that both ignore', async () => {
    const files = { '.dockerignore': 'a', 'named.ignore': 'a\n!a/b/c' }
    expect(await counted(['a/b/c', 'a/b/d'], files, { ignorefile })).toEqual(['a/b/c'])
  })

  test('buildpacks take an exception to apply at any depth, and `?` as itself', async () => {
    const files = { '.dockerignore': 'docs\n!keep\nlog?' }
    const kept = ['docs/a/keep', 'docs/keep/a', 'logs']
    expect(await counted([...kept, 'docs/other'], files, { recipe: { builder: 'b' } })).toEqual(kept)
  })
})

test("of Fly's configs, JSON and YAML are left out only at the context's root or as this app's", async () => {
  const leftOut = ['web/fly.json', 'web/fly.yaml', 'web/a/app.json', 'web/a/fly.toml', 'web/a/fly.b.c.toml']
  const kept = ['web/a/fly.json', 'web/a/fly.yaml', 'web/fly.a.json', 'web/fly.a.toml/page.js', 'web/butterfly.toml']
  const build = { context: 'web', config: 'web/a/app.json', dockerfile: 'Dockerfile' }
  expect(await counted([...leftOut, ...kept], {}, build)).toEqual(kept)
})

describe('the Dockerfile', () => {
  test.each([
    [{ dockerfile: '' }, 'dockerfile'],
    [{ dockerfile: '', Dockerfile: '' }, 'Dockerfile'],
    [{ dockerfile: '', 'Dockerfile/a': '' }, 'dockerfile'],
  ])('among %j is %s', async (files, file) => {
    expect((await inputsOf(scratch(files))).dockerfile.file).toBe(file)
  })

  test.each(['', 'Dockerfile'])('beats a builtin, so it counts under the ignore line "%s"', async (rules) => {
    const root = scratch({ Dockerfile: 'FROM a', '.dockerignore': rules })
    const build = { recipe: { builtin: 'node' } }
    const before = await hashOf(root, build)
    writeFiles(root, { Dockerfile: 'FROM b' })
    expect(await hashOf(root, build)).not.toBe(before)
  })
})

// macOS and Windows cannot store such a name.
const describeLinux = process.platform === 'linux' ? describe : describe.skip

describeLinux('a name that is not UTF-8', () => {
  test.each([
    ['its content', (at) => writeFileSync(at('café/é'), 'two')],
    ['a rename to another such name', (at) => renameSync(at('café/é'), at('café/è'))],
    [
      "a link's target",
      (at) => {
        symlinkSync(Buffer.from('è', 'latin1'), at('new'))
        renameSync(at('new'), at('link'))
      },
    ],
  ])('%s changes the hash', async (_, change) => {
    const root = scratch({ Dockerfile: '', '.dockerignore': Buffer.from('cafè', 'latin1') })
    const at = (file) => Buffer.concat([Buffer.from(`${root}/`), Buffer.from(file, 'latin1')])
    mkdirSync(at('café'))
    writeFileSync(at('café/é'), 'one')
    symlinkSync(Buffer.from('é', 'latin1'), at('link'))
    const before = await hashOf(root)
    change(at)
    expect(await hashOf(root)).not.toBe(before)
  })
})
