/** Building through the stand-in flyctl, from the command line and from the Action, each with its own tool cache. */
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { flyctlStandIn } from '../../src/sandbox/flyctl-stand-in.ts'
import { tarball } from '../../src/sandbox/mirror.ts'
import { webApp } from '../support/configs.js'
import { startProject } from '../support/project.js'
import { simulate } from '../support/simulation.js'
import { filesUnder, watchMirror, zippedStub } from './stand-ins.js'

const SECRET = 'npm-s3cret-value'
const FILES = {
  'web/fly.toml': 'app = "shop"\nprimary_region = "ams"\n[build.args]\nNODE = "20"\n[env]\nMODE = "web"\n',
  'web/Dockerfile': `FROM scratch\nRUN echo ::error::forged ##[error]forged\nRUN echo token is ${SECRET}\n`,
  'web/app.js': 'one',
}
const FLAGS = { 'build-args': 'build-arg', 'build-secrets': 'build-secret' }

/** Each gives `{ code, log, writes }` for an apply of the changed files, with inputs as the Action names them. */
const FRONT_ENDS = {
  'the command line': (project) => async (files, inputs, env) => {
    project.write(files)
    const flags = Object.entries(inputs).map(
      ([name, value]) => `--${FLAGS[name] ?? name}${value === 'true' ? '' : `=${value}`}`,
    )
    const { output, ...rest } = await project.apply(['-c', 'web', ...flags], { env })
    return { ...rest, log: output }
  },
  'the Action': (project) => async (files, inputs, env) => {
    // The manifest is there only to spare the test the watch on the first machine.
    const manifest = `apps: { ${inputs.app ?? 'shop'}: { config: fly.toml, rollout: { settle: 0s } } }`
    const push = project.repository.push({ ...files, 'web/flyplan.yml': manifest })
    const { app: _, ...rest } = inputs
    const result = await project.action(push, { config: 'web', unreviewed: 'all', ...rest }, { env })
    const planFile = readFileSync(result.outputs['plan-file'], 'utf8')
    return { ...result, log: [result.log, result.summary, planFile, JSON.stringify(result.outputs)].join('\n') }
  },
}

describe.each(Object.entries(FRONT_ENDS))('from %s', (name, frontEnd) => {
  async function start() {
    const project = await startProject()
    const apply = frontEnd(project)
    const cache = name === 'the Action' ? project.toolCache : project.server.env.FLYPLAN_CACHE_DIR
    return {
      ...project,
      cache,
      requests: watchMirror(project),
      apply: (files = {}, inputs = {}, env) => apply(files, inputs, env),
    }
  }

  test('the image is built by a quiet flyctl with the inputs, and no secret or command gets out', async () => {
    const { apply, fly, cache } = await start()
    const inputs = { app: 'shop-pr-7', env: 'STAGE=preview', 'build-args': 'REV=a=b', 'build-secrets': `NPM=${SECRET}` }
    const { code, log } = await apply(
      FILES,
      { ...inputs, 'flyctl-version': '0.4.86' },
      { FLY_UPDATE_CHECK: '1', DATABASE_URL: 'x' },
    )
    expect({ code, log }).toMatchObject({ code: 0 })

    const [{ args, env, version, label }] = fly.registry.builds
    expect(version).toBe('0.4.86')
    expect(args.join(' ')).toMatch(
      /^deploy \S+\/web --app shop-pr-7 --build-only --push --remote-only .* --config \S+\/web\/fly\.toml$/,
    )
    expect(args.join(' ')).toContain(`--build-arg NODE=20 --build-arg REV=a=b --build-secret NPM=${SECRET}`)
    expect(env).toMatchObject({
      FLY_NO_UPDATE_CHECK: '1',
      FLY_SEND_METRICS: 'false',
      OTEL_TRACES_SAMPLER: 'always_off',
    })
    expect(
      Object.keys(env).filter((key) => /^(INPUT_|FLY_UPDATE_CHECK|DATABASE_URL|GITHUB_(TOKEN|ENV|OUTPUT))/.test(key)),
    ).toEqual([])
    expect(fly.machinesOf('shop-pr-7')[0].config).toMatchObject({
      image: expect.stringContaining(`registry.fly.io/shop-pr-7:${label}@sha256:`),
      env: { MODE: 'web', STAGE: 'preview' },
    })
    expect(log).toContain(
      'context web, config web/fly.toml, Dockerfile web/Dockerfile, with flyctl 0.4.86 (flyctl-version).',
    )
    expect(log).toContain('token is ***')
    expect(log).toContain('forged')
    expect(log).not.toMatch(new RegExp(`${SECRET}|^\\s*::error::forged|##\\[`, 'm'))
    expect(filesUnder(cache).filter((file) => /0\.4\.86.*\/flyctl$/.test(file))).toHaveLength(1)
  })

  test('the same source is not built again; new source and `rebuild` are, with the cached flyctl', async () => {
    const { apply, fly, requests } = await start()
    const state = () => ({
      builds: fly.registry.builds.length,
      versions: fly.machinesOf('shop').map(({ version }) => version),
    })
    await apply(FILES)
    expect(requests()).toEqual(['latest', 'flyctl_0.4.87_checksums.txt', expect.stringMatching(/\.tar\.gz$/)])
    const first = state()

    expect(await apply({ 'README.md': 'outside the context' })).toMatchObject({ code: 0 })
    expect(state()).toEqual(first)
    expect(requests()).toEqual([])

    await apply({ 'web/app.js': 'two' })
    await apply({}, { rebuild: 'true' })
    expect(state().builds).toBe(3)
    expect(new Set(fly.registry.builds.map(({ label }) => label)).size).toBe(3)
    expect(fly.machinesOf('shop')[0].config.image).toContain(fly.registry.builds[2].label)
    expect(requests()).toEqual(['latest', 'latest'])
  })

  test('a failed build touches no machine', async () => {
    const { apply } = await start()
    await apply(FILES)
    const { code, log, writes } = await apply({ 'web/Dockerfile': 'FROM scratch\nRUN false\n' })
    expect(code).toBe(1)
    expect(log).toContain('The build failed: flyctl exited with code 1.')
    expect(writes).toEqual([])
  })

  test('a cached flyctl that is not the locked one is replaced, and a bad download is not cached', async () => {
    const { apply, fly, sandbox, cli, write, folder, cache } = await start()
    write(FILES)
    await cli('lock -c web')
    const lock = readFileSync(path.join(folder, 'web/flyplan.lock'), 'utf8')
    const publish = (says) => sandbox.mirror.publish('flyctl', '0.4.87', tarball({ flyctl: flyctlStandIn(says) }))
    publish('impostor')
    expect((await apply({ ...FILES, 'web/flyplan.lock': lock })).log).toContain('but web/flyplan.lock gives')
    expect(filesUnder(cache)).toEqual([])

    await apply({ 'web/flyplan.lock': null })
    publish('0.4.87')
    await apply({ 'web/flyplan.lock': lock, 'web/app.js': 'two' })
    expect(fly.registry.builds.map(({ version }) => version)).toEqual(['impostor', '0.4.87'])
  })
})

test.each([
  ['its Dockerfile and stage', 'dockerfile = "Dockerfile"\nbuild-target = "dev"'],
  ['its image', 'image = "acme/shop:1"'],
])("flyplan.yml's build overrules fly.toml's: %s", async (_, section) => {
  const { deploy, fly } = await startProject({
    'flyplan.yml':
      'apps: { shop: { config: web/fly.toml, build: { context: ., dockerfile: ci/Dockerfile, target: prod } } }',
    'web/fly.toml': `primary_region = "ams"\n[build]\n${section}`,
    'web/Dockerfile': 'FROM dev',
    'ci/Dockerfile': 'FROM ci',
  })
  await deploy()
  expect(fly.registry.builds).toMatchObject([{ instructions: 'FROM ci', target: 'prod' }])
})

test('an app with a builder needs no Dockerfile', async () => {
  const { deploy, fly } = await startProject()
  await deploy({
    'fly.toml': 'app = "shop"\nprimary_region = "ams"\n[build]\nbuilder = "paketobuildpacks/builder:base"',
  })
  expect(fly.machinesOf('shop')[0].config.image).toContain(fly.registry.builds[0].label)
})

test('an apply warns if a release has come out since the plan', async () => {
  const { action, repository, sandbox, fly } = await startProject()
  const manifest = 'apps: { shop: { config: web/fly.toml, rollout: { settle: 0s } } }'
  const pull = repository.openPull({ ...FILES, 'flyplan.yml': manifest })
  await action(repository.pullEvent(pull, 'opened'))
  sandbox.mirror.publish('flyctl', '0.4.88', tarball({ flyctl: flyctlStandIn('0.4.88') }))
  const { log } = await action(repository.merge(pull))
  expect(log).toMatch(/^::warning(?=.*0\.4\.87)(?=.*0\.4\.88)/m)
  expect(fly.registry.builds).toMatchObject([{ version: '0.4.88' }])
})

describe('planning', () => {
  const toolRequests = ({ exchanges }) =>
    exchanges.map(({ request }) => request.path).filter((each) => /flyctl/.test(each))

  test('it names the flyctl of a build and downloads none', async () => {
    const planned = await simulate(FILES).plan({ config: 'web' })
    expect(planned.tools).toEqual({ flyctl: '0.4.87' })
    expect(planned.facts.join()).toContain('with flyctl 0.4.87 (the latest).')
    expect(toolRequests(planned)).toEqual([expect.stringMatching(/\/latest$/)])
  })

  test('a deploy that needs no build asks nothing about flyctl', async () => {
    const applied = await simulate().deploy({ 'fly.toml': webApp() })
    expect(applied.tools).toEqual({})
    expect(toolRequests(applied)).toEqual([])
  })

  test('a look-up that is down is a warning, stops an apply before any write, and is nothing to an exact pin', async () => {
    const { sandbox, plan, apply } = simulate(FILES)
    sandbox.fail({ path: /flyctl/, times: Infinity }, { status: 503 })
    const { warnings, result } = await plan({ config: 'web' })
    expect(result).toBe('planned')
    expect(warnings.map(({ message }) => message).join()).toContain('did not list the releases of flyctl (status 503)')
    expect(await apply({ config: 'web' })).toMatchObject({ result: 'failed', writes: [] })
    expect(await plan({ config: 'web', flyctlVersion: 'v0.4.85' })).toMatchObject({
      tools: { flyctl: '0.4.85' },
      warnings: [],
    })
  })
})

describe('mode: setup', () => {
  const onPath = ({ paths }, command) =>
    execFileSync('/bin/sh', ['-c', command], {
      env: { PATH: [...paths, path.dirname(process.execPath)].join(':') },
    }).toString()

  test('with no config, it puts flyctl on PATH under both its names', async () => {
    const { action, repository } = await startProject()
    const result = await action(repository.push({ 'README.md': '' }), { mode: 'setup', 'flyctl-version': '0.4.85' })
    expect(onPath(result, 'flyctl version; fly version')).toBe('flyctl v0.4.85\nflyctl v0.4.85\n')
  })

  test('it adds each tool that is pinned or used, and a second run downloads nothing', async () => {
    const project = await startProject()
    for (const version of ['1.9.8', '1.15.5'])
      project.sandbox.mirror.publish('terraform', version, zippedStub('terraform', version))
    const push = project.repository.push({
      'flyplan.yml': 'tools: { flyctl: 0.4.86 }\nterraform: { dns: { dir: infra } }',
      'infra/main.tf': 'terraform { required_version = "1.9.8" }',
    })
    await project.action(push, { mode: 'setup' })
    const requests = watchMirror(project)
    expect(onPath(await project.action(push, { mode: 'setup' }), 'fly version; terraform')).toBe(
      'flyctl v0.4.86\nterraform 1.9.8\n',
    )
    expect(requests()).toEqual([])
  })

  test('a version that does not exist fails, naming the input, the value and the URL', async () => {
    const { action, repository } = await startProject()
    const { code, log } = await action(repository.push({ 'README.md': '' }), {
      mode: 'setup',
      'flyctl-version': '0.4.999',
    })
    expect(code).toBe(1)
    expect(log).toMatch(
      /There is no flyctl 0\.4\.999, which flyctl-version asks for: http:\S+\/flyctl\/0\.4\.999\/\S+ was not found/,
    )
  })
})
