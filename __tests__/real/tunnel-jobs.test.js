import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createHttpsServer } from 'node:https'
import path from 'node:path'
import { imagesOf, webApp, workerApp } from '../support/configs.js'
import { until } from '../support/rig/namespace.js'
import { startPostgres } from '../support/rig/postgres.js'
import { startPrivateProject, withRig } from '../support/rig/project.js'
import { certificate, FLYCAST } from '../support/rig/rig.js'
import { ROOT } from '../support/scratch.js'
import { manifest, startTerraform } from './terraform-support.js'

const example = (file) => readFileSync(path.join(ROOT, 'examples/private-network', file), 'utf8')
const listeners = (rig, port) => rig.runner.sh(`ss -Hltn sport = :${port}`)

function deployToken(fly, org = 'acme') {
  fly.addApp('shop', org)
  return { FLY_API_TOKEN: fly.token({ orgs: [org], app: 'shop' }) }
}

test('a whole plan and apply go through _api.internal, with a token for one app', async () => {
  const { cli, fly, sandbox, added, peersLeft } = await startPrivateProject({ 'fly.toml': webApp() })
  const env = { ...deployToken(fly), FLY_FLAPS_BASE_URL: 'http://_api.internal:4280' }

  expect(await cli('plan --detailed-exitcode', env)).toMatchObject({ code: 2 })
  expect(await cli('apply --yes --settle 0s', env)).toMatchObject({ code: 0 })
  expect(await cli('plan --detailed-exitcode', env)).toMatchObject({ code: 0 })

  expect(fly.machinesOf('shop')).toMatchObject(Array(2).fill({ isServing: true }))
  const rest = sandbox.exchanges.filter(({ request }) => request.path.startsWith('/v1/'))
  expect([...new Set(rest.map(({ request }) => request.headers.host))]).toEqual(['_api.internal:4280'])
  expect(new Set(added.map(({ pubkey }) => pubkey)).size).toBe(3)
  expect(peersLeft()).toEqual([])
})

test('an apply that is cancelled gives its leases back through the tunnel, and removes the peer', async () => {
  const { cli, fly, sandbox, write, deploy, peersLeft } = await startPrivateProject()
  await deploy({ 'fly.toml': workerApp() })
  write({ 'fly.toml': workerApp({ image: 'acme/shop:2' }) })
  const first = sandbox.exchanges.length
  const running = cli('apply --yes --settle 5m', { FLY_FLAPS_BASE_URL: 'http://_api.internal:4280' })
  await until('the first update', () => imagesOf(fly).join().includes('shop:2'))
  running.child.kill('SIGINT')

  expect(await running).toMatchObject({ code: 1, stderr: expect.stringContaining('The run was cancelled') })
  const released = sandbox.exchanges.slice(first).filter(({ request }) => request.method === 'DELETE')
  expect(released.map(({ reply }) => reply.status)).toEqual(fly.machinesOf('shop').map(() => 200))
  expect(peersLeft()).toEqual([])
})

test('private verify URLs are asked by name, over http and https, and a failure restores the release', async () => {
  const { cli, rig, fly, write, peersLeft } = await startPrivateProject({
    'flyplan.yml': 'apps: { shop: { config: fly.toml, verify: [http://shop.flycast/a, https://shop.flycast/b] } }',
  })
  const release = (image) => write({ 'fly.toml': webApp({ image, rest: '[deploy]\nwait_timeout = "6s"' }) })
  const { files, ...tls } = certificate(rig.folder, 'shop.flycast')
  const asked = new Set()
  const answer = ({ headers, url }, response) => {
    asked.add(headers.host + url)
    response.writeHead(imagesOf(fly).join().includes('shop:2') ? 503 : 200).end()
  }
  await rig.app.listen(createServer(answer), FLYCAST, 80)
  await rig.app.listen(createHttpsServer(tls, answer), FLYCAST, 443)
  const env = { NODE_EXTRA_CA_CERTS: files[1] }

  release('acme/shop:1')
  expect(await cli('apply --yes --settle 0s', env)).toMatchObject({ code: 0 })
  expect([...asked].sort()).toEqual(['shop.flycast/a', 'shop.flycast/b'])
  const before = imagesOf(fly)

  release('acme/shop:2')
  expect(await cli('apply --yes --settle 0s', env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('failed its verification. It answered with 503.'),
  })
  expect(imagesOf(fly)).toEqual(before)
  expect(peersLeft()).toEqual([])
})

test('a Terraform unit keeps its state in a private PostgreSQL, through a forward', async () => {
  const { cli, rig, peersLeft } = await withRig(
    await startTerraform('opentofu', {
      'flyplan.yml': `${manifest('opentofu')}tunnel: { forwards: { 15432: shop-db.internal:5432 } }`,
      'infra/main.tf': `
terraform {
  backend "pg" { conn_str = "postgres://postgres:open-sesame@127.0.0.1:15432/postgres?sslmode=disable" }
}
resource "terraform_data" "greeting" { input = "hello" }`,
    }),
  )
  const query = await startPostgres(rig, 'open-sesame')
  expect(await cli('apply --yes', { TF_CLI_CONFIG_FILE: undefined })).toMatchObject({ code: 0 })
  expect(query('select data from terraform_remote_state.states')).toContain('"greeting"')
  expect(peersLeft()).toEqual([])
})

test('a Coolify at a private address is planned through the tunnel', async () => {
  const { cli, sandbox, peersLeft } = await startPrivateProject({
    'flyplan.yml': 'coolify: { site: { compose: compose.yml, server: localhost, project: shop } }',
    'compose.yml': 'services: { web: { image: "nginx:1.27" } }',
  })
  // The rig serves the whole sandbox at this address.
  expect(await cli('plan --detailed-exitcode', { COOLIFY_URL: 'http://_api.internal:4280' })).toMatchObject({ code: 2 })
  const asked = sandbox.exchanges.filter(({ request }) => request.path.startsWith('/api/v1/'))
  expect([...new Set(asked.map(({ request }) => request.headers.host))]).toEqual(['_api.internal:4280'])
  expect(peersLeft()).toEqual([])
})

test('one workflow pins flyctl, comments, waits out a 422, verifies in private, and lets psql in afterwards', async () => {
  const project = await startPrivateProject({}, { bootMs: 400 })
  const { rig, fly, repository, sandbox } = project
  const query = await startPostgres(rig, 'open-sesame')
  const secrets = { ...deployToken(fly), DATABASE_PASSWORD: 'open-sesame' }
  const run = async (trigger) => {
    const { code, output } = await project.act(trigger, { workflow: example('.github/workflows/fly.yml'), secrets })
    if (code !== 0) throw new Error(output)
    expect(output).toContain('tunnel: forwarding 127.0.0.1:15432 to shop-db.internal:5432')
    expect(output).not.toMatch(/fm2_|[A-Za-z0-9+/]{43}=/)
    expect(project.peersLeft()).toEqual([])
    await until('the forward to close', () => !listeners(rig, 15432))
    return output
  }
  await project.deploy({ 'fly.toml': example('fly.toml') }, ['--image', 'acme/shop:1'])

  const files = ['flyplan.yml', 'fly.toml', 'Dockerfile']
  const pull = repository.openPull(Object.fromEntries(files.map((file) => [file, example(file)])))
  await run(repository.pullEvent(pull, 'opened'))
  expect(sandbox.github.commentsOn(pull)).toMatchObject([{ body: expect.stringContaining('update group app') }])

  const refusal = { status: 422, body: { error: 'failed_precondition: machine is in a transitional state' } }
  sandbox.fail({ method: 'POST', path: /\/machines\/\w+$/, times: 2 }, refusal)
  const merge = repository.merge(pull)
  const output = await run(merge)

  expect(sandbox.exchanges.filter(({ reply }) => reply?.status === 422)).toHaveLength(2)
  const downloads = sandbox.exchanges.map(({ request }) => request.path).filter((url) => url.endsWith('.tar.gz'))
  expect(downloads).toEqual([expect.stringContaining('/flyctl/0.4.87/')])
  expect(new Set(imagesOf(fly))).toEqual(new Set([`registry.fly.io/shop:${fly.registry.builds[0].label}`]))
  expect(output).toContain('http://shop.internal:8080/ answers')
  expect(sandbox.github.commentsOn(pull).at(-1).body).toContain('Applied to `shop` and verified')
  expect(query('select sha from releases')).toBe(merge.sha)
})

test('setup steps share one detached process that holds no secret, and a failed job still ends it', async () => {
  const project = await startPrivateProject()
  const { rig, fly, repository } = project
  const trigger = repository.push({
    'fly.toml': 'this is not TOML',
    'flyplan.yml': `apps: { shop: { config: fly.toml } }
tunnel: { forwards: { 7080: app.internal:8080, 7081: app.internal:81 } }`,
  })
  const setup = { uses: 'OWNER/flyplan@v1', with: { mode: 'setup', 'fly-token': '${{ secrets.FLY_API_TOKEN }}' } }
  const look = `
    node -e "fetch('http://127.0.0.1:7080').then((reply) => reply.text()).then((text) => console.log('got', text))"
    node -e "fetch('http://127.0.0.1:7081').catch(({ cause }) => console.log('got', cause.code))"
    pid=$(cat "$RUNNER_TEMP"/flyplan-tunnel-*/pid)
    echo "arguments: $(tr '\\0' '\\n' < /proc/$pid/cmdline | xargs -n1 basename | xargs)."
    echo "variables: $(tr '\\0' '\\n' < /proc/$pid/environ | cut -d= -f1 | grep -v ^NODE_CHANNEL | xargs)."
    echo "files: $(cd "$RUNNER_TEMP"/flyplan-tunnel-* && echo *)."`
  // act can lose the last lines of a step that fails, so the failure is a step of its own.
  const steps = [{ uses: 'actions/checkout@v6' }, setup, setup, { run: look }, { run: 'exit 3' }]
  const workflow = JSON.stringify({ on: 'push', jobs: { fly: { 'runs-on': 'ubuntu-latest', steps } } })
  const { code, output } = await project.act(trigger, { workflow, secrets: deployToken(fly) })

  expect(code).toBe(1)
  for (const line of [
    'got hello',
    'got ECONNRESET',
    'arguments: node forwarder.js.',
    'variables: RUNNER_TRACKING_ID.',
    'files: log pid.',
  ]) {
    expect(output).toContain(line)
  }
  expect(output).toContain('could not forward 127.0.0.1:7081 to app.internal:81: Nothing listens on port 81')
  expect(project.added).toHaveLength(1)
  expect(project.peersLeft()).toEqual([])
  await until('the forward to close', () => !listeners(rig, 7080))
})
