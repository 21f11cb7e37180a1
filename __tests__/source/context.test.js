/** Which folder and files a build takes, from the config to the builder. */
import { workingTree } from '../../src/config/files.ts'
import { loadProject } from '../../src/engine/load-project.ts'
import { baselineOf } from '../coolify/support.js'
import { teamIn } from '../review/team.js'
import { startProject } from '../support/project.js'
import { scratch } from '../support/scratch.js'
import { simulate } from '../support/simulation.js'

const toml = (rest = '') => `app = "shop"\nprimary_region = "ams"\n${rest}\n`
const manifest = (entry = '') => `apps: { shop: { config: deploy/fly.toml, ${entry} } }`
const SUBFOLDER = { 'deploy/fly.toml': toml(), Dockerfile: 'FROM root\nCOPY main.js /\n', 'main.js': 'one' }
const CONFIG = { config: 'deploy/fly.toml' }
const ARGS = ['-c', 'deploy/fly.toml']

async function groupsOf(files, settings = {}, tree = workingTree(scratch(files))) {
  const { units } = await loadProject(tree, files['flyplan.yml'] ? 'flyplan.yml' : 'deploy/fly.toml', settings)
  return units[0].groups
}

test('the hash follows the ignore file that is named after the Dockerfile, as the builder does', async () => {
  const { deploy, write, plan, fly } = await startProject({
    'fly.toml': toml('[build]\ndockerfile = "deploy/billing.Dockerfile"'),
    '.dockerignore': 'billing',
    'deploy/billing.Dockerfile': 'FROM scratch\nCOPY billing /srv\n',
    'deploy/billing.Dockerfile.dockerignore': '*\n!billing\n',
  })
  await deploy({ 'billing/main.js': 'one', 'site/index.html': 'one' })
  await deploy({ 'billing/main.js': 'two' })
  expect(fly.registry.builds).toHaveLength(2)
  expect(fly.machinesOf('shop')[0].config.image).toContain(fly.registry.builds[1].label)
  write({ 'site/index.html': 'two' })
  expect((await plan()).changes).toEqual([])
})

describe('`dockerfile` and `ignorefile` in fly.toml', () => {
  const named = (file) => toml(`[build]\ndockerfile = "${file}"\nignorefile = "${file}.dockerignore"`)

  test("start from the config's folder, even with a leading slash", async () => {
    const { deploy, write, plan, fly } = await startProject({
      'deploy/fly.toml': named('/other/Dockerfile'),
      'deploy/other/Dockerfile': 'FROM other',
      'deploy/other/Dockerfile.dockerignore': 'notes',
    })
    await deploy({}, ARGS)
    expect(fly.registry.builds).toMatchObject([{ instructions: 'FROM other' }])
    write({ 'deploy/notes': '' })
    expect(await plan(ARGS)).toMatchObject({ changes: [], warnings: [] })
  })

  test.each(['/../../Dockerfile', '//../../Dockerfile'])('cannot leave the repository by %s', async (file) => {
    await expect(groupsOf({ 'deploy/fly.toml': named(file) })).rejects.toThrow('is outside the repository')
  })

  test('a bad line in an `ignorefile` that the builder may not read does not stop the plan', async () => {
    const { plan } = simulate({ 'fly.toml': toml('[build]\nignorefile = "a"'), Dockerfile: '', a: '**\\coverage' })
    expect(await plan()).toMatchObject({ errors: '', warnings: [{ file: 'fly.toml' }] })
  })

  test('an `ignorefile` that the builder may not read is a warning, which its advice ends', async () => {
    const { plan, write } = simulate({ 'fly.toml': toml('[build]\nignorefile = "a"'), Dockerfile: '', a: 'notes' })
    expect((await plan()).warnings).toMatchObject([
      { file: 'fly.toml', message: expect.stringContaining('Move its lines to Dockerfile.dockerignore') },
    ])
    write({ 'fly.toml': toml(), a: null, 'Dockerfile.dockerignore': 'notes' })
    expect((await plan()).warnings).toEqual([])
  })
})

describe('a config in a subfolder', () => {
  test.each(['Dockerfile', 'dockerfile'])('builds from the root if only that has a %s', async (name) => {
    const { deploy, fly, folder } = await startProject({ ...SUBFOLDER, Dockerfile: null })
    const { output } = await deploy({ [name]: 'FROM root' }, ARGS)
    expect(output).toContain(`context ., config deploy/fly.toml, Dockerfile ${name}`)
    await deploy({ 'main.js': 'two' }, ARGS)
    const built = { instructions: 'FROM root', args: expect.arrayContaining(['deploy', folder]) }
    expect(fly.registry.builds).toMatchObject([built, built])
  })

  const section = (lines) => ({ 'deploy/fly.toml': toml(`[build]\n${lines}`) })

  test.each([
    ['nothing else', {}, '.'],
    ['a Dockerfile beside it', { 'deploy/Dockerfile': '' }, 'deploy'],
    ['a dockerfile beside it', { 'deploy/dockerfile': '' }, 'deploy'],
    ['a folder named dockerfile beside it', { 'deploy/dockerfile/a': '' }, '.'],
    ['no Dockerfile at the root', { Dockerfile: null }, 'deploy'],
    ['a Dockerfile that it names', section('dockerfile = "../Dockerfile"'), 'deploy'],
    ['buildpacks', section('builder = "heroku/builder:24"'), 'deploy'],
    ['a builtin', section('builtin = "static"'), 'deploy'],
    ['a manifest', { 'flyplan.yml': manifest() }, '.'],
    ["a manifest's build over its image", { 'flyplan.yml': manifest('build: {}'), ...section('image = "a"') }, '.'],
    ["a manifest's context", { 'flyplan.yml': manifest('build: { context: deploy }') }, 'deploy'],
    ["a manifest's Dockerfile", { 'flyplan.yml': manifest('build: { dockerfile: Dockerfile }') }, 'deploy'],
  ])('the context, with %s', async (_, files, context) => {
    expect((await groupsOf({ ...SUBFOLDER, ...files })).image.context).toBe(context)
  })

  test('has the same context at an earlier commit', async () => {
    expect((await groupsOf(SUBFOLDER, {}, await baselineOf(SUBFOLDER).filesAt())).image.context).toBe('.')
  })

  test.each([{}, { image: 'acme/shop:1' }])(
    'finds a `local_path` beside it or at the root, given %j',
    async (given) => {
      const entry = (name) => `[[files]]\nguest_path = "/${name}"\nlocal_path = "${name}"\n`
      const files = { 'deploy/fly.toml': toml(entry('a') + entry('b')), 'deploy/a': 'beside', a: 'root', b: 'root' }
      const { config } = await groupsOf({ ...SUBFOLDER, ...files }, given)
      expect(config.files.map(({ raw_value }) => atob(raw_value))).toEqual(['beside', 'root'])
    },
  )
})

describe('a late run with no machine to ask', () => {
  const WATCHING = { 'flyplan.yml': manifest('build: { watch: [src] }'), 'src/a': '' }
  const NAMED = { 'deploy/fly.toml': toml('[build]\ndockerfile = "../Dockerfile"\nignorefile = "../a"') }

  test.each([
    ['main.js', {}],
    ['Dockerfile', WATCHING],
    ['.dockerignore', WATCHING],
    ['Dockerfile.dockerignore', NAMED],
    ['a', NAMED],
  ])('gives way to a later change to %s', async (file, more) => {
    const team = teamIn(simulate())
    const first = team.repository.push({ ...SUBFOLDER, 'flyplan.yml': manifest(), ...more })
    team.repository.push({ [file]: 'changed' })
    expect((await team.run(first, { unreviewed: 'all' })).result).toBe('superseded')
  })
})

describe('a Dockerfile that copies what only the root has', () => {
  const files = (instructions) => ({
    'deploy/fly.toml': toml(),
    'deploy/Dockerfile': `FROM a\n${instructions}\n`,
    ...{ 'deploy/own': '', own: '', 'package.json': '', 'lib/a/package.json': '', 'a b': '' },
  })
  const lineIn = ({ warnings }) => /`((?:apps|build): .*?)`/.exec(warnings[0].message)[1]
  const FROM_ROOT = 'context ., config deploy/fly.toml, Dockerfile deploy/Dockerfile'

  test('gets a warning with the flyplan.yml that builds from the root', async () => {
    const { plan, write } = simulate(files('COPY own package.json ./\nCOPY lib lib'))
    const warned = await plan(CONFIG)
    expect(warned.warnings).toMatchObject([
      {
        unit: 'shop',
        file: 'deploy/Dockerfile',
        line: 2,
        message: expect.stringContaining('`package.json` and `lib`'),
      },
    ])
    write({ 'flyplan.yml': lineIn(warned) })
    expect(await plan()).toMatchObject({ warnings: [], errors: '', facts: [expect.stringContaining(FROM_ROOT)] })
  })

  test("or with the line for the app's entry, wherever the manifest is", async () => {
    const entry = (more) => ({ 'ops/flyplan.yml': `apps:\n  shop:\n    config: ../deploy/fly.toml\n    ${more}` })
    const { plan, write } = simulate({ ...files('COPY lib lib'), ...entry('') })
    write(entry(lineIn(await plan({ config: 'ops' }))))
    expect(await plan({ config: 'ops' })).toMatchObject({ warnings: [], facts: [expect.stringContaining(FROM_ROOT)] })
  })

  test.each([
    ['copy --link --chown=a:b own \\\r\n  # A note\r\n  ./lib/ /app/', './lib/'],
    ['ADD ["a b", "/app/"]', 'a b'],
    ['COPY "lib" /app', 'lib'],
    ['COPY package*.json ./', 'package*.json'],
    ['COPY lib/*/package.json ./', 'lib/*/package.json'],
    ['COPY ../lib /app', '../lib'],
    ['RUN <<-"EOF"\necho\n\tEOF\nCOPY lib /app', 'lib'],
  ])('%j', async (instructions, source) => {
    const { warnings } = await simulate(files(instructions)).plan(CONFIG)
    expect(warnings).toMatchObject([{ message: expect.stringContaining(`copies \`${source}\`, which`) }])
  })

  test.each([
    'COPY . .',
    'COPY own lib',
    'COPY [{"toString":1},"/app"]',
    'COPY nowhere /app',
    'COPY --from=build lib /app',
    'COPY own package.json* ./',
    '# COPY lib /app',
    'RUN echo \\\nCOPY lib /app',
    'COPY <<EOF /app\nCOPY lib /app\nEOF',
    'ADD https://example.com/../../lib /app',
  ])('but not %j', async (instructions) => {
    expect(await simulate(files(instructions)).plan(CONFIG)).toMatchObject({ warnings: [], errors: '' })
  })
})

test.each(['none', 'main.js'])('a temporary folder at %s fails the build with its name', async (name) => {
  const { apply, folder } = await startProject(SUBFOLDER)
  const { code, output } = await apply(ARGS, { env: { TMPDIR: `${folder}/${name}` } })
  expect(code).toBe(1)
  expect(output).toContain(`The build cannot write to the temporary folder ${folder}/${name}`)
  expect(output).not.toMatch(/\n\s+at /)
})
