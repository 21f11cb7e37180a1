/** Format 1 of the build hash. Never edit a value here: every repository of that shape would be built and restarted. */
import { chmodSync, mkdirSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { workingTree } from '../../src/config/files.ts'
import { findProject, loadProject } from '../../src/engine/load-project.ts'
import { builtSource, chooseRunning } from '../../src/targets/fly/image/choose.ts'
import { hashBuild } from '../../src/targets/fly/image/context-hash.ts'
import { startProject } from '../support/project.js'
import { scratch } from '../support/scratch.js'

const toml = (rest = '') => `app = "shop"\nprimary_region = "ams"\n${rest}\n`
const manifest = (build) => `apps: { shop: { config: apps/web/fly.toml, build: ${JSON.stringify(build)} } }`

const PLAIN = { 'fly.toml': toml(), Dockerfile: 'FROM scratch\nCOPY . .\n', 'src/main.js': 'one\n', 'README.md': '' }
const MONOREPO = {
  'apps/web/fly.toml': toml(),
  'apps/web/Dockerfile': 'FROM web\n',
  'apps/web/main.js': 'web\n',
  'apps/api/main.js': 'api\n',
  'packages/shared.js': 'shared\n',
  'package.json': '{}\n',
  Dockerfile: 'FROM root\n',
}
const FROM_ROOT = { context: '.', dockerfile: 'apps/web/Dockerfile' }

const REPOSITORIES = {
  'no .dockerignore': { files: PLAIN, hash: '118c35242648759ff00e' },
  'files that are left out': {
    files: { ...PLAIN, 'src/.git': 'b', 'fly.staging.toml': 'c', 'src/fly.toml': 'd', 'fly.json': 'e' },
    hash: '118c35242648759ff00e',
  },
  'a .dockerignore': {
    files: {
      ...PLAIN,
      '.dockerignore': '# Built anew\n/node_modules/\n**/*.md\n.env*\nvendor\n!vendor/kept\nlog?\n*.py[cod]\n',
      ...{ 'node_modules/a/b.js': 'a', 'src/notes.md': 'b', '.env.local': 'c', 'vendor/kept/a': 'd', 'vendor/b': 'e' },
      ...{ 'logs/today': 'f', 'a.pyc': 'g', 'src/a.pyc': 'h' },
    },
    hash: '0d96957260cc94e2d27b',
  },
  'a .dockerignore from Windows that lists itself and the Dockerfile': {
    files: { ...PLAIN, '.dockerignore': '\uFEFF.dockerignore\r\nDockerfile\r\n' },
    hash: '17bd12de5d2061fd9423',
  },
  'a .dockerignore that lists what to keep': {
    files: { ...PLAIN, '.dockerignore': '*\n!src\n' },
    hash: '4f09f20d265e2e5804a6',
  },
  'an ignorefile that is the .dockerignore': {
    files: { ...PLAIN, 'fly.toml': toml('[build]\nignorefile = ".dockerignore"'), '.dockerignore': '*.md\n' },
    hash: 'aa362f8c3e0f151fed20',
  },
  'an ignorefile that is named after its Dockerfile': {
    files: {
      ...PLAIN,
      'fly.toml': toml('[build]\ndockerfile = "other/Dockerfile"\nignorefile = "other/Dockerfile.dockerignore"'),
      'other/Dockerfile': 'FROM other\n',
      'other/Dockerfile.dockerignore': '*.md\n',
    },
    hash: '9c9259c953af7a1be9e6',
  },
  'build arguments': {
    files: { ...PLAIN, 'fly.toml': toml('[build.args]\nNODE = "20"\nA = "é"') },
    settings: { buildArgs: { REV: 'a=b' } },
    hash: 'b17c658aa5de4af09a90',
  },
  'a target': {
    files: { ...PLAIN, 'fly.toml': toml('[build]\nbuild-target = "final"') },
    hash: '5a4303ae3203b38a1fc0',
  },
  buildpacks: {
    files: { ...PLAIN, 'fly.toml': toml('[build]\nbuilder = "heroku/builder:24"\nbuildpacks = ["heroku/nodejs"]') },
    hash: '7692655a10de8b01af43',
  },
  'a builtin': {
    files: { 'fly.toml': toml('[build]\nbuiltin = "static"\nsettings = { httpsonly = true }'), 'index.html': 'a' },
    hash: '8d2dd2ac45206e6483ca',
  },
  'a Dockerfile at a URL': {
    files: { ...PLAIN, 'fly.toml': toml('[build]\ndockerfile = "https://example.com/Dockerfile"') },
    hash: 'dbb7cf289cbbc72da2f5',
  },
  'a config of another name': {
    files: { 'app.toml': toml(), Dockerfile: 'FROM scratch\n' },
    settings: { config: 'app.toml' },
    hash: '8442d4054a53832822fa',
  },
  'a config in a subfolder with its own Dockerfile': {
    files: MONOREPO,
    settings: { config: 'apps/web' },
    hash: 'a369be3f0b716943d776',
  },
  'a config in a subfolder that names the Dockerfile at the root': {
    files: { ...MONOREPO, 'apps/api/fly.toml': toml('[build]\ndockerfile = "../../Dockerfile"') },
    settings: { config: 'apps/api' },
    hash: '86edb140559f8045198d',
  },
  "a manifest's context": {
    files: { ...MONOREPO, 'flyplan.yml': manifest(FROM_ROOT), 'flyplan.yaml': '' },
    hash: '79ab7d391025a6baf688',
  },
  watch: {
    files: {
      ...MONOREPO,
      'flyplan.yml': manifest({ ...FROM_ROOT, watch: ['packages', 'package.json', 'apps/web'] }),
      '.dockerignore': '**/*.md\n',
      'packages/README.md': '',
    },
    hash: 'a8f88ce3822d19053639',
  },
  'watch outside the context': {
    files: { ...MONOREPO, 'flyplan.yml': manifest({ watch: ['packages'] }), 'apps/web/.dockerignore': '*\n' },
    hash: '6a269638095730257449',
  },
  links: {
    files: PLAIN,
    prepare(at) {
      symlinkSync('src', at('folder'))
      symlinkSync('../nowhére', at('src/dangling'))
    },
    hash: 'b456f0cddf57d8824a8b',
  },
  'an executable': { files: PLAIN, prepare: (at) => chmodSync(at('src/main.js'), 0o755), hash: '724ec35e2b96e569d199' },
  'an empty folder': { files: PLAIN, prepare: (at) => mkdirSync(at('tmp')), hash: '118c35242648759ff00e' },
  'names in order of UTF-16 code units': {
    files: { ...PLAIN, 'a.b': '1', 'a/b': '2', B: '3', é: '4', '😀': '5', ｚ: '6', '\uFFFD': '7' },
    hash: '893a6da7225d2f533f56',
  },
  'a large binary file': {
    files: { ...PLAIN, 'data.bin': Buffer.alloc(200_000, 'ff00e9', 'hex') },
    hash: '429c8f214459980b5d8c',
  },
}

test.each(Object.entries(REPOSITORIES))('%s', async (_, { files, prepare, settings = {}, hash }) => {
  const root = scratch({ ...files, '.git/HEAD': '' })
  prepare?.((file) => path.join(root, file))
  const { file } = await findProject(root, settings.config)
  const { units } = await loadProject(workingTree(root), file, settings)
  expect(await hashBuild(root, units[0].groups.image)).toMatchObject({ hash })
})

test("the hash is stored in the image's label", async () => {
  const { deploy, fly } = await startProject()
  await deploy(PLAIN)
  const { hash } = REPOSITORIES['no .dockerignore']
  expect(fly.machinesOf('shop')[0].config.image).toMatch(
    new RegExp(`^registry.fly.io/shop:flyplan-${hash}-[0-9a-f]{8}@sha256:`),
  )
})

describe('under `watch`', () => {
  const from = (context) => ({ 'flyplan.yml': manifest({ ...FROM_ROOT, context, watch: ['apps', 'packages'] }) })

  test('another context is another image', async () => {
    const { deploy, plan, fly } = await startProject(MONOREPO)
    await deploy(from('.'))
    expect(fly.registry.builds[0].label).toMatch(/^flyplan-[0-9a-f]{20}-c7299b59d-[0-9a-f]{8}$/)
    expect((await plan()).changes).toEqual([])
    await deploy(from('apps/api'))
    expect(fly.registry.builds).toHaveLength(2)
    expect((await plan()).changes).toEqual([])
  })

  test('an image whose label names no context is kept', () => {
    const image = 'registry.fly.io/my-shop:flyplan-a8f88ce3822d19053639-0a1b2c3d'
    const machines = [{ reachable: true, config: { image } }]
    const chosen = chooseRunning(
      machines,
      builtSource({ context: '.', watch: ['apps'] }, 'a8f88ce3822d19053639').matches,
    )
    expect([chosen.ref, chosen.lacks]).toEqual([image, undefined])
  })
})
