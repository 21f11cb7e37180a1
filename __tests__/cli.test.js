import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { COMMANDS } from '../src/cli/commands.ts'
import { CHECK, webApp } from './support/configs.js'
import { flyplan, startProject } from './support/project.js'
import { afterTest, ROOT, scratch } from './support/scratch.js'

const FILES = { 'fly.toml': webApp({ rest: CHECK }) }

test('plan, apply, plan: results on stdout, diagnostics on stderr, and the exit codes', async () => {
  const { cli, apply } = await startProject({ 'fly.toml': webApp({ top: 'kill_signl = "SIGINT"' }) })
  const first = await cli('plan --detailed-exitcode')
  expect(first).toMatchObject({ code: 2, stdout: expect.stringContaining('+ create group app (×2)') })
  expect(first.stderr).toMatch(/^fly.toml:3: warning: kill_signl .* Did you mean kill_signal\?\n$/)
  expect((await cli('plan')).code).toBe(0)
  const applied = await apply()
  expect(applied).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Applied to shop and verified'),
    stderr: expect.stringContaining('is healthy'),
  })
  expect(await cli('plan --detailed-exitcode')).toMatchObject({ code: 0, stdout: expect.stringMatching(/^No changes/) })
})

test('apply asks, and writes nothing without a yes', async () => {
  const { cli, fly } = await startProject(FILES)
  expect(await cli('apply', { stdin: 'n\n' })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('The answer was no.'),
  })
  expect(await cli('apply')).toMatchObject({ code: 1, stdout: expect.stringContaining('pass --yes') })
  expect(fly.apps.has('shop')).toBe(false)
  expect((await cli('apply --settle 0s', { stdin: 'yes\n' })).code).toBe(0)
  expect(fly.machinesOf('shop')).toHaveLength(2)
})

test('flags stand in for those of flyctl deploy', async () => {
  const { deploy, fly } = await startProject({ 'web/fly.toml': webApp() })
  await deploy({}, ['-c', 'web', '--app', 'staging', '--image', 'acme/other:3', '--env', 'A=b=c'])
  expect(fly.machinesOf('staging')[0].config).toMatchObject({
    image: expect.stringMatching(/^acme\/other:3@/),
    env: { A: 'b=c' },
  })
})

test('a broken image fails the run', async () => {
  const { apply } = await startProject({ 'fly.toml': webApp({ image: 'acme/broken:1' }) })
  expect(await apply(['--settle', '5s'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('exited with code 1'),
  })
})

test('the token never appears, even when Fly echoes it', async () => {
  const { sandbox, server, cli } = await startProject(FILES)
  sandbox.fail(
    { path: /apps/, times: Infinity },
    { status: 400, body: { error: `bad ${server.env.FLY_API_TOKEN.split(',')[1]}` } },
  )
  const { output } = await cli('plan')
  expect(output).toContain('bad ***')
  expect(output).not.toContain('fm2_')
})

test.each([
  ['pln', {}, 'flyplan has no command "pln". Did you mean plan?'],
  ['plan --jsn', {}, 'has no flag --jsn. Did you mean --json?'],
  ['plan --env hunter2', {}, 'Entry 1 of --env is not NAME=VALUE.'],
  ['apply --settle 10', {}, '--settle is "10". Give a duration'],
  ['plan -c absent.toml', {}, 'There is no config file'],
  ['plan --only shp', {}, 'Did you mean shop?'],
  ['plan', { FLY_API_TOKEN: '' }, 'There is no Fly token.'],
  ['plan', { FLY_API_TOKEN: 'FlyV1 fm2_wrong' }, 'Check the Fly token'],
  ['sandbox --port high', {}, '--port is "high".'],
])('"%s" with %j fails with a reason and no stack', async (args, env, reason) => {
  const { cli } = await startProject(FILES)
  const { code, stdout, stderr } = await cli(args, { env })
  expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(reason) })
  expect(stderr).not.toMatch(/^\s+at |hunter2/m)
})

test('the built command line goes through a proxy', async () => {
  const { server, cli } = await startProject(FILES)
  const proxy = createServer().on('connect', (_, socket) => {
    socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n')
    socket.pipe(connect(new URL(server.origin).port, '127.0.0.1')).pipe(socket)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  afterTest(() => proxy.close())
  const env = { HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}`, FLY_FLAPS_BASE_URL: 'http://fly.invalid' }
  expect(await cli('plan --detailed-exitcode', { env })).toMatchObject({ code: 2, stderr: '' })
})

test('validate and render need no token', async () => {
  const cwd = scratch(FILES)
  expect(await flyplan('validate', { cwd })).toMatchObject({
    code: 0,
    stdout: 'fly.toml is valid: 1 unit, 0 warnings.\n',
  })
  const rendered = JSON.parse((await flyplan('render', { cwd })).stdout)
  expect(rendered).toMatchObject({
    app: 'shop',
    primary_region: 'ams',
    groups: { app: { services: [{ internal_port: 8080 }] } },
    release_command: null,
  })
})

test('every command has --help', async () => {
  const { stdout: general } = await flyplan('--help')
  for (const name of Object.keys(COMMANDS)) {
    expect(general).toContain(`\n  ${name} `)
    expect(await flyplan([name, '--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(new RegExp(`^Usage: flyplan ${name} [^]*--config PATH`)),
    })
  }
})

test('colour follows the terminal, and NO_COLOR wins', async () => {
  const { cli } = await startProject(FILES)
  const isColoured = async (env) => (await cli('plan', { env })).stdout.includes('\x1b[')
  expect([
    await isColoured({}),
    await isColoured({ FORCE_COLOR: '1' }),
    await isColoured({ FORCE_COLOR: '1', NO_COLOR: '1' }),
  ]).toEqual([false, true, false])
})

test('sandbox prints its variables, serves, and ends on a signal', async () => {
  const running = flyplan('sandbox --boot 20 --latency 1 --no-rate-limit')
  const [line] = await once(createInterface({ input: running.child.stdout }), 'line')
  const applied = await flyplan('apply --yes --settle 0s', { cwd: scratch(FILES), env: JSON.parse(line) })
  expect(applied.code).toBe(0)
  running.child.kill('SIGTERM')
  expect((await running).code).toBe(0)
})

test("demo shows the main job, and never uses the user's own token or addresses", async () => {
  const { server, sandbox } = await startProject()
  const { code, stdout } = await flyplan('demo', { cwd: scratch(), env: { ...server.env, FLY_ACCESS_TOKEN: 'theirs' } })
  expect(stdout).toMatch(/guest.memory_mb = 1024[^]*Fly said 422[^]*Applied to `shop` and verified: 2 updated/)
  expect({ code, requests: sandbox.exchanges.length }).toEqual({ code: 0, requests: 0 })
})

test("demo -c runs on the user's own config, with a build", async () => {
  const { code, stdout } = await flyplan(['demo', '-c', path.join(ROOT, 'examples/minimal/fly.toml')], {
    cwd: scratch(),
  })
  expect(stdout).toMatch(
    /as if `fly deploy`[^]*did not build the live one[^]*building registry.fly.io\/shop:flyplan-[^]*Applied to `shop` and verified[^]*env.GREETING[^]*Applied to/,
  )
  expect(code).toBe(0)
})
