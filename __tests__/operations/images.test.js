/** One source, one image: through the built command line and Action, with the stand-in for flyctl. */
import { teamIn } from '../review/team.js'
import { startProject } from '../support/project.js'
import { simulate } from '../support/simulation.js'
import { deployToken, release } from './support.js'

const SOURCE = {
  'fly.toml': 'app = "shop"\nprimary_region = "ams"\n',
  Dockerfile: 'FROM scratch\nCOPY . .\n',
  '.dockerignore': '*.md\n',
  'main.js': 'one',
}
const apps = (names, rest = '') => ({
  'flyplan.yml': `apps:\n${names.map((name) => `  ${name}: { config: fly.toml }\n`).join('')}${rest}`,
})
const digestsOf = (fly, ...names) => [
  ...new Set(names.flatMap((name) => fly.machinesOf(name).map(({ imageRef }) => imageRef.digest))),
]

test('apps of one source share a build, within their organization, unless `rebuild` is set', async () => {
  const project = await startProject({ ...SOURCE, ...apps(['one', 'two', 'other']) })
  const { fly } = project
  fly.addApp('other', 'acme')
  await project.deploy()
  expect([fly.registry.builds.length, digestsOf(fly, 'one', 'two').length]).toEqual([2, 1])
  await project.deploy(apps(['one', 'two', 'other', 'late']))
  expect([fly.registry.builds.length, digestsOf(fly, 'one', 'late').length]).toEqual([2, 1])
  await project.apply(['--rebuild', '--only', 'one,two'])
  expect(digestsOf(fly, 'one', 'two', 'late')).toHaveLength(3)
})

test('an app cannot be removed while another runs its image, and the remedy works', async () => {
  const project = await startProject({ ...SOURCE, ...apps(['one']) })
  const { fly } = project
  await project.deploy()
  await project.deploy(apps(['one', 'two']))
  project.write(apps(['two'], 'remove: { apps: [one] }'))
  expect(await project.cli('plan')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('delete the image that two runs'),
  })
  await project.deploy(apps(['two']))
  await project.deploy(apps(['two'], 'remove: { apps: [one] }'))
  expect(fly.apps.has('one')).toBe(false)
  expect(fly.registry.resolve(fly.machinesOf('two')[0].config.image)).toHaveProperty('digest')
})

test('a revert builds nothing while its image is there, and a rollback never does', async () => {
  const project = await startProject(SOURCE)
  const { fly } = project
  await project.deploy()
  const first = digestsOf(fly, 'shop')
  await project.deploy({ 'main.js': 'two' })
  await project.deploy({ 'main.js': 'one' })
  expect([fly.registry.builds.length, digestsOf(fly, 'shop')]).toEqual([2, first])

  const env = deployToken(fly)
  expect(await project.cli('rollback --settle 0s', { env })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Goes back to version 2'),
  })
  expect(digestsOf(fly, 'shop')).toEqual(first)
  expect((await project.cli('rollback --yes --settle 0s', { env })).code).toBe(0)
  expect(JSON.parse((await project.cli('releases --json', { env })).stdout)).toMatchObject([
    { version: 4, result: 'succeeded', live: true, rollback_to: 2, commit: null, time: expect.stringMatching(/Z$/) },
    { version: 3, result: 'rolled back', live: false },
    { version: 2, result: 'succeeded' },
    { version: 1, image: expect.stringContaining(first[0]) },
  ])
  expect((await project.cli('releases', { env })).stdout).toMatch(
    /^VERSION +TIME +COMMIT +RESULT +IMAGE\n4 .*a rollback to 2, live/,
  )

  fly.registry.prune(`registry.fly.io/shop:${fly.registry.builds[0].label}`)
  expect((await project.deploy()).stderr).toContain('deploys again what was rolled back')
  expect(fly.registry.builds).toHaveLength(3)
})

test('`image-from` takes the image of the same source, also after that app has moved on', async () => {
  const project = await startProject(SOURCE)
  const { fly } = project
  const promote = ['--image-from', 'staging']
  expect(await project.apply(promote)).toMatchObject({
    code: 1,
    writes: [],
    stderr: expect.stringContaining('staging, which is no app'),
  })
  await project.deploy({}, ['-a', 'staging'])
  const tested = digestsOf(fly, 'staging')
  await project.deploy({ 'main.js': 'two' }, ['-a', 'staging'])
  await project.deploy({ 'main.js': 'one' }, promote)
  expect([fly.registry.builds.length, digestsOf(fly, 'shop')]).toEqual([2, tested])

  project.write({ Dockerfile: 'FROM broken' })
  await project.apply(['-a', 'staging'])
  expect(await project.apply(promote)).toMatchObject({
    code: 1,
    writes: [],
    stderr: expect.stringContaining('has verified no image'),
  })
  expect(await project.cli(['plan', ...promote])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('has verified no image'),
  })
  project.write({ ...SOURCE, 'main.js': 'two' })
  expect(await project.apply(promote, { env: deployToken(fly) })).toMatchObject({
    code: 1,
    writes: [],
    stderr: expect.stringContaining('organization token'),
  })
})

test('a source that staging has rolled back is not promoted, however many releases ago that was', async () => {
  const simulation = simulate()
  const staging = { app: 'staging' }
  for (const number of [1, 2]) await simulation.deploy(release(number), staging)
  await simulation.rollback(staging)
  for (const number of [3, 4, 5, 6, 7, 8]) await simulation.deploy(release(number), staging)
  simulation.write(release(2))
  expect((await simulation.apply({ imageFrom: 'staging' })).errors).toContain('has rolled this source back')
  await simulation.deploy(release(3), { imageFrom: 'staging' })
})

test('`image_from` waits for its app in the same run, and is skipped if that fails', async () => {
  const project = await startProject({
    ...SOURCE,
    ...apps(['staging'], '  shop: { config: fly.toml, image_from: staging }'),
  })
  const { fly } = project
  await project.deploy()
  await project.deploy({ 'main.js': 'two' })
  const live = digestsOf(fly, 'shop')
  expect([fly.registry.builds.length, digestsOf(fly, 'staging')]).toEqual([2, live])
  project.write({ Dockerfile: 'FROM broken' })
  expect((await project.apply()).output).toContain('It needs staging, which failed')
  expect(digestsOf(fly, 'shop')).toEqual(live)
})

test('`mode: build` touches no machine, fails a broken Dockerfile, and spares the deploy its build', async () => {
  const team = await teamIn(await startProject()).launch(SOURCE)
  const { fly, repository } = team
  const build = (pull, host) => team.run(repository.pullEvent(pull), { mode: 'build' }, host)
  expect(await build(repository.openPull({ Dockerfile: 'FROM scratch\nRUN false\n' }))).toMatchObject({
    passed: false,
    writes: [],
  })

  const pull = repository.openPull({ 'main.js': 'two' })
  const built = await build(pull)
  expect(built).toMatchObject({ passed: true, writes: [], summary: expect.stringContaining('Nothing was deployed') })
  expect((await build(pull)).outputs.image).toBe(built.outputs.image)
  const { outputs } = await team.merge(pull)
  expect([fly.registry.builds.length, outputs.image, JSON.parse(outputs.images)]).toEqual([
    2,
    built.outputs.image,
    { shop: outputs.image },
  ])
  expect(fly.machinesOf('shop')[0].config.image).toBe(outputs.image)

  const fork = repository.openPull({ 'main.js': 'three' }, { source: 'someone/shop' })
  expect(await build(fork, { env: { FLY_API_TOKEN: '' } })).toMatchObject({
    passed: true,
    summary: expect.stringContaining('no Fly token'),
  })
})

test('`build` does not create an app', async () => {
  const { cli, fly } = await startProject(SOURCE)
  expect([await cli('build'), fly.apps.has('shop')]).toMatchObject([
    { code: 0, stderr: expect.stringContaining('no such app yet') },
    false,
  ])
})

test("`run` gives the command's output and exit code, and `logs` the app's lines", async () => {
  const project = await startProject(SOURCE)
  const { cli, fly } = project
  await project.deploy()
  expect(await cli(['run', '--', 'sh', '-c', 'echo ::error::done; exit 7'])).toMatchObject({
    code: 7,
    stdout: expect.stringMatching(/^: :error::done$/m),
  })
  const [{ id }] = fly.machinesOf('shop')
  expect((await cli('logs')).stdout).toContain('code: 7')
  expect((await cli(`logs -a shop --machine ${id}`)).stdout).toMatch(
    new RegExp(`^\\S+Z ${id} ams Preparing to run:\\s+$`),
  )
  expect(await cli('logs', { env: deployToken(fly) })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('not its logs'),
  })
})
