/** The real Terraform, OpenTofu and random provider, behind mirrors on loopback. */
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { zipSync } from 'fflate'
import { formatDiagnostic } from '../../src/base/errors.ts'
import { runPipeline } from '../../src/engine/pipeline.ts'
import { errorsOf, resultOf, wholePlan } from '../../src/model/outcome.ts'
import { program, TOOLS } from '../support/act.js'
import { execute, startProject } from '../support/project.js'
import { afterTest, ROOT, scratch } from '../support/scratch.js'
import { filesUnder, impatientHost } from '../tools/stand-ins.js'

export const REAL = {
  terraform: { name: 'terraform', version: '1.15.5' },
  opentofu: { name: 'tofu', version: '1.11.5' },
}
const RANDOM = { '3.8.1': 'terraform-old', '3.9.0': 'terraform' }

/** Kept between runs, since zipping is slow inside Jest. */
function zipped(file, label) {
  const archive = path.join(ROOT, 'node_modules/.cache/flyplan', `${label}.zip`)
  if (!existsSync(archive)) {
    mkdirSync(path.dirname(archive), { recursive: true })
    const files = { [path.basename(file)]: [readFileSync(file), { os: 3, attrs: 0o755 << 16 }] }
    writeFileSync(`${archive}.${process.pid}`, zipSync(files, { level: 0 }))
    renameSync(`${archive}.${process.pid}`, archive)
  }
  return readFileSync(archive)
}

function randomProvider(version) {
  const builds = path.join(TOOLS, RANDOM[version], 'plugins/registry.terraform.io/hashicorp/random', version)
  return zipped(path.join(builds, readdirSync(builds)[0], `terraform-provider-random_v${version}`), `random-${version}`)
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  afterTest(() => server.close().closeAllConnections())
  return `127.0.0.1:${server.address().port}`
}

/** Terraform takes a network mirror only over TLS. `lag` is how many more downloads answer 404. */
async function providerMirror() {
  const folder = scratch()
  const [key, cert, config] = ['key.pem', 'cert.pem', 'cli.tfrc'].map((name) => path.join(folder, name))
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=mirror -addext subjectAltName=IP:127.0.0.1'
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' })
  const tls = { key: readFileSync(key), cert: readFileSync(cert) }
  const zipHash = (version) => `zh:${createHash('sha256').update(randomProvider(version)).digest('hex')}`
  const registry = { tls, zipHash, downloads: [], lag: 0, env: { SSL_CERT_FILE: cert, TF_CLI_CONFIG_FILE: config } }
  const server = createSecureServer(tls, ({ url }, response) => {
    const json = (body) => response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body))
    const [, name, type] = /\/hashicorp\/random\/(.*)\.(json|zip)$/.exec(url) ?? []
    if (name === 'index') return json({ versions: { '3.8.1': {}, '3.9.0': {} } })
    if (!RANDOM[name] || (type === 'zip' && registry.lag-- > 0)) return response.writeHead(404).end()
    if (type === 'json')
      return json({ archives: { linux_amd64: { url: `${name}.zip` }, linux_arm64: { url: `${name}.zip` } } })
    registry.downloads.push(name)
    response.end(randomProvider(name))
  })
  writeFileSync(config, `provider_installation {\n  network_mirror { url = "https://${await listen(server)}/" }\n}\n`)
  return registry
}

/** Terraform's `http` backend. It emits `locked`, `unlocked`, and `step` for each POST to /step. */
async function stateServer() {
  const backend = Object.assign(new EventEmitter(), {
    state: undefined,
    lock: undefined,
    locks: 0,
    refusesWrites: false,
  })
  const answer = async (request, response) => {
    const body = await text(request)
    if (request.url === '/step') return backend.emit('step', (status = 200) => response.writeHead(status).end())
    if (request.method === 'GET') return response.writeHead(backend.state ? 200 : 404).end(backend.state)
    if (request.method === 'LOCK' && backend.lock) {
      response.writeHead(423).end(backend.lock)
      return backend.emit('refused')
    }
    if (request.method === 'POST' && backend.refusesWrites) return response.writeHead(403).end()
    if (request.method === 'POST') backend.state = body
    else backend.lock = request.method === 'LOCK' ? body : undefined
    response.end()
    if (request.method === 'LOCK') backend.locks++
    if (request.method === 'UNLOCK') backend.emit('unlocked')
  }
  const url = `http://${await listen(createServer(answer))}`
  const addresses = ['address', 'lock_address', 'unlock_address']
    .map((name) => `    ${name} = "${url}/state"\n`)
    .join('')
  const script = `fetch('${url}/step', { method: 'POST' }).then((r) => r.ok || (console.log('status', r.status), process.exit(1)))`
  return Object.assign(backend, {
    block: `terraform {\n  backend "http" {\n${addresses}  }\n}\n`,
    /** A provisioner that lasts until the test answers the `step` event, and fails with the status it is given. */
    step: (when = 'create') =>
      `provisioner "local-exec" {\n when = ${when}\n interpreter = ["node", "-e"]\n command = "${script}"\n}`,
    resources: () => JSON.parse(backend.state ?? '{}').resources?.map(({ name }) => name) ?? [],
  })
}

/** As much of HCP Terraform's API as the `remote` backend reads before a plan, for a workspace with remote execution. */
async function remoteBackend(tls, version) {
  const record = (type, attributes) => ({ data: { id: `${type}-1`, type, attributes } })
  const replies = {
    '/.well-known/terraform.json': { 'tfe.v2.1': '/api/v2/' },
    '/api/v2/ping': {},
    '/api/v2/organizations/acme/entitlement-set': record('entitlement-sets', { operations: true }),
    '/api/v2/organizations/acme/workspaces/shop': record('workspaces', {
      name: 'shop',
      operations: true,
      'execution-mode': 'remote',
      'terraform-version': version,
      permissions: { 'can-queue-run': true },
    }),
  }
  const server = createSecureServer(tls, ({ url }, response) => {
    const body = replies[url.split('?')[0]]
    const headers = { 'content-type': 'application/json', 'tfp-api-version': '2.6' }
    response.writeHead(body ? 200 : 404, headers).end(JSON.stringify(body ?? {}))
  })
  const settings = `hostname = "${await listen(server)}"\norganization = "acme"\ntoken = "t"\nworkspaces { name = "shop" }`
  return `terraform {\nbackend "remote" {\n${settings}\n}\n}\n`
}

export const manifest = (tool, more = '') =>
  `tools: { ${tool}: ${REAL[tool].version} }\nterraform:\n  infra: { dir: infra, tool: ${tool}, ${more} }\n`

export async function startTerraform(tool, files = {}) {
  const project = await startProject({ 'flyplan.yml': manifest(tool), ...files })
  const { name, version } = REAL[tool]
  const binary = program(name, 'terraform')
  project.sandbox.mirror.publish(tool, version, zipped(binary, `${name}-${version}`))
  const [registry, backend] = [await providerMirror(), await stateServer()]
  Object.assign(project.server.env, registry.env)

  /** In this process, with no pause between attempts. */
  const run =
    (mode) =>
    async (more = {}, { env, reviewer, settings = {} } = {}) => {
      project.write(more)
      const log = []
      const host = impatientHost({
        cwd: project.folder,
        env: { ...project.server.env, ...env },
        log: (line) => log.push(line),
      })
      const outcome = await runPipeline(host, { mode, settings, reviewer })
      const errors = errorsOf(outcome).map(formatDiagnostic).join('\n')
      return { ...outcome.units[0], ...wholePlan(outcome), result: resultOf(outcome), errors, log: log.join('\n') }
    }
  return {
    ...project,
    registry,
    backend,
    remoteBackend: () => remoteBackend(registry.tls, version),
    quickPlan: run('plan'),
    quickApply: run('apply'),
    snapshot: () =>
      Object.fromEntries(
        filesUnder(project.folder).map((file) => [file, readFileSync(path.join(project.folder, file), 'utf8')]),
      ),
    /** Runs the program in the user's directory, as the user would. */
    byHand: (...args) =>
      execute(binary, args, {
        cwd: path.join(project.folder, 'infra'),
        env: { ...registry.env, CHECKPOINT_DISABLE: '1' },
      }),
  }
}
