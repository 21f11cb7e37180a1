/** flyplan.yml as people write it, and as they should not. */
import { readFileSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import { formatDiagnostic } from '../../src/base/errors.ts'
import { workingTree } from '../../src/config/files.ts'
import { loadProject } from '../../src/engine/load-project.ts'
import { machineConfig } from '../../src/targets/fly/api/machine-config.ts'
import { machine } from '../../src/targets/fly/manifest/machine-keys.ts'
import { webApp } from '../support/configs.js'
import { startProject } from '../support/project.js'
import { ROOT, scratch } from '../support/scratch.js'
import { simulate } from '../support/simulation.js'

const load = (text, settings = {}, files = {}) =>
  loadProject(workingTree(scratch({ 'flyplan.yml': text, 'fly.toml': webApp(), ...files })), 'flyplan.yml', settings)
const errorsIn = (...args) =>
  load(...args).then(
    () => 'no error',
    (error) => error.diagnostics?.map(formatDiagnostic).join('\n') ?? error.message,
  )
const unitsIn = async (...args) =>
  JSON.parse(JSON.stringify((await load(...args)).units, (key, value) => (/location$/i.test(key) ? undefined : value)))

const CLEAN = `apps:
  shop:
    config: fly.toml
    env: { PORT: "8080", DEBUG: "true", PYTHON: "3.10" }
    scale: { app: { iad: 2 } }
    volumes: { data: { region: iad, size_gb: 10, encrypted: false } }
    certificates: [xn--bcher-kva.example]
    machines:
      db: { region: iad, image: "postgres:17", init: { cmd: [-p, "5432"] }, services: [{ internal_port: 5432 }] }
`

test.each([
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR alone', `# A comment.\n${CLEAN}`.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  [
    'anchors and merges',
    CLEAN.replace('region: iad, size', '<<: &here { region: iad }, size').replace(
      'region: iad, image',
      '<<: *here, image',
    ),
  ],
  [
    'numbers and booleans in quotes',
    CLEAN.replace('gb: 10', 'gb: "10"').replace('false', '"false"').replace('port: 5432', 'port: "5432"'),
  ],
  ['upper-case regions', CLEAN.replaceAll('iad', 'IAD')],
  ['numbers and booleans as text', CLEAN.replace(/"(8080|true|3.10|5432)"/g, '$1')],
  ['keys with nothing after them', `${CLEAN}    needs:\n    remove:\n      volumes:\nmembers:\n`],
  ['a host name as it is spoken', CLEAN.replace('xn--bcher-kva.example', 'Bücher.example.')],
  ['vars', CLEAN.replace('shop:', '${vars.APP}:').replace('iad: 2', 'iad: "${vars.COUNT}"')],
])('a file with %s reads as the clean one', async (_, text) => {
  expect(await unitsIn(text, { vars: { APP: 'shop', COUNT: '2' } })).toEqual(await unitsIn(CLEAN))
})

const inApp = (line) => `apps:\n  shop:\n    config: fly.toml\n    ${line}\n`
const inMachine = (keys) => inApp(`machines: { db: { image: x, ${keys} } }`)

test.each([
  [inApp('scal: { app: 1 }'), 'Did you mean scale?'],
  [inApp('scale: { web: 1 }'), 'no process group web'],
  [inApp('scale: { app: -1 }'), 'Use 0 to 1000'],
  [inApp('scale: { app: }'), 'cannot be null'],
  [inApp('scale: { app: {} }'), 'write 0 for no machines'],
  [inApp('scale: { app: { iad: 1, IAD: 2 } }'), 'iad appears twice'],
  [inApp('scale: { app: { virginia: 1 } }'), 'three letters'],
  [inApp('ips: [v5]'), 'Did you mean v4?'],
  [inApp('ips: [{ egres: iad }]'), 'Did you mean egress?'],
  [inApp('certificates: ["https://shop.example.com/"]'), 'host name alone'],
  [inApp('secrets: [A, { A: B }]'), 'one variable'],
  [inApp('secrets: ["A=hunter2"]'), 'letters, digits and underscores'],
  [inApp('env: { A: }'), 'must be text'],
  [inApp('volumes: { Data: {} }'), 'lower-case'],
  [inApp('volumes: { data: { size_gb: 10GB } }'), 'It must be a number'],
  [inApp('remove: { ips: [everything] }'), 'Give an address'],
  [inApp('build: { context: ../.. }'), 'outside the repository'],
  [inApp('build: { watch: [/etc] }'), 'outside the repository'],
  [inApp('image: "${vars.IMAGE}"'), 'vars has no IMAGE'],
  [inMachine('cmd: [a]'), 'It belongs under init'],
  [inMachine('size: shared-cpu-3x'), 'Did you mean shared-cpu-'],
  [inMachine('checks: { up: { type: tcp, intervall: 5s } }'), 'Did you mean interval?'],
  [inMachine('checks: { up: { type: tcp, interval: 5 } }'), 'has no unit'],
  [inMachine('mounts: [{ volume: data, path: /d }]'), 'declares no volume data'],
  [inMachine('files: [{ guest_path: /a, local_path: ../secret }]'), 'outside the repository'],
  [inMachine('files: [{ guest_path: /a, raw_value: plain text }]'), 'base64'],
  [inMachine('auto_destroy: true'), 'created again by every apply'],
  [inMachine('metadata: { flyplan_key: x }'), 'which tool manages'],
  ['version: 1\norg: acme\napps: {}\nmachines: { db: {} }', 'It belongs under apps.NAME'],
  ['version: 1\napps:\n  a: { needs: [b] }\n  b: { needs: [c] }', 'b needs c, which is not a unit'],
  ['version: 1\napps:\n\n  a: { needs: [a] }', 'a needs a'],
  ['\n\n\nversion: 2', 'Upgrade flyplan'],
])('bad input is reported on its line: %j', async (text, message) => {
  const errors = await errorsIn(text)
  expect(errors).toContain(message)
  expect(errors).toMatch(/^flyplan\.yml:4: error/)
  expect(errors).not.toContain('hunter2')
})

test.each([
  [CLEAN.replace('    env', '\tenv'), 'Line 4 is indented with a tab'],
  [CLEAN.replace('env: ', 'env:\u00a0'), 'Line 4 holds a no-break space'],
  [`\`\`\`yaml\n${CLEAN}\`\`\`\n`, 'Line 1 is a Markdown code fence'],
  ['# apps:\n', 'The file is empty'],
])('the message names the cause: %#', async (text, message) => {
  expect(await errorsIn(text)).toContain(message)
})

test('the command line writes nothing for a file that is huge, deep, a bomb, or leads out of the repository', async () => {
  const project = await startProject()
  symlinkSync(path.join(scratch({ 'fly.toml': webApp() }), 'fly.toml'), path.join(project.folder, 'link.toml'))
  const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`)
  for (const [text, message] of [
    [`# ${'x'.repeat(5 * 1024 * 1024)}`, 'larger than 5 MB'],
    [`apps: ${'['.repeat(100_000)}`, 'nested more than 64 deep'],
    [Array.from({ length: 70 }, (_, n) => `${' '.repeat(n)}a:`).join('\n'), 'nested more than 64 deep'],
    [['a0: &a0 x', ...bomb].join('\n'), 'expand to too many values'],
    ['apps: { shop: { config: ../fly.toml } }', 'flyplan.yml:1: error: ../fly.toml is outside the repository'],
    ['apps: { shop: { config: link.toml } }', 'flyplan.yml:1: error: link.toml is outside the repository'],
  ]) {
    project.write({ 'flyplan.yml': text })
    expect(await project.apply()).toMatchObject({ code: 1, stderr: expect.stringContaining(message) })
  }
  expect(project.sandbox.exchanges).toEqual([])
})

test('a build context that is a link out of the repository is refused', async () => {
  const simulation = simulate({ 'flyplan.yml': inApp('build: { context: out }'), 'fly.toml': webApp() })
  symlinkSync(scratch({ Dockerfile: 'FROM x' }), path.join(simulation.folder, 'out'))
  expect(await simulation.apply()).toMatchObject({
    writes: [],
    errors: expect.stringContaining('outside the repository'),
  })
})

test('the inputs for one app go to the one selected, and never to several', async () => {
  const two = 'apps: { a: { config: fly.toml }, b: { config: fly.toml } }'
  const inputs = { image: 'acme/new:2', env: { SHA: 'abc' } }
  expect(await errorsIn(two, inputs)).toContain('`image` and `env` can go to one app only')
  expect(await errorsIn(two, { app: 'c', only: ['a'] })).toContain("an app's name is its key")
  const [a, b] = await unitsIn(two, { ...inputs, only: ['b'] })
  expect([a, b].map(({ groups }) => [groups.image.ref, groups.config.toml.env])).toEqual([
    ['acme/shop:1', {}],
    ['acme/new:2', { SHA: 'abc' }],
  ])
})

test('a thousand apps that share a fly.toml read it once, and do not share its env', async () => {
  const apps = Array.from(
    { length: 1000 },
    (_, n) => `  a${n}: { config: fly.toml, env: { N${n}: x }, needs: [${n ? `a${n - 1}` : ''}] }`,
  )
  const contents = { 'flyplan.yml': `apps:\n${apps.join('\n')}`, 'fly.toml': webApp() }
  const reads = []
  const read = async (file) => (reads.push(file), contents[file] && Buffer.from(contents[file]))
  const { units } = await loadProject({ read }, 'flyplan.yml', {})
  expect(reads.filter((file) => file === 'fly.toml')).toHaveLength(1)
  expect(units[999].groups.config.toml.env).toEqual({ N999: 'x' })
})

test("a single machine takes every field of the API's config", () => {
  expect(Object.keys(machine.shape)).toEqual(expect.arrayContaining(Object.keys(machineConfig.fields)))
})

test('a manifest of format 1 still means the same', async () => {
  const text = readFileSync(path.join(ROOT, 'fixtures/stored/flyplan-1.yml'))
  const simulation = simulate({ 'flyplan.yml': text, 'web/fly.toml': webApp(), 'web/Dockerfile': 'FROM x' })
  const { errors, changes } = await simulation.plan({ vars: { STAGE: 'production' } })
  expect(errors).toBe('')
  expect(changes.map(({ count, address }) => `${count} ${address}`)).toEqual([
    '1 app/shop-web',
    '1 app/shop-web/ip/egress:iad',
    '1 app/shop-web/secret/DATABASE_URL',
    '1 app/shop-web/secret/STRIPE_KEY',
    '2 app/shop-web/group/app',
    '1 app/shop-web/group/app',
    '1 app/shop-web/ip/shared_v4',
    '1 app/shop-web/ip/v6',
    '1 app/shop-web/certificate/shop.example.com',
    '1 app/shop-db',
    '1 app/shop-db/volume/data',
    '1 app/shop-db/machine/primary',
    '1 org/wireguard/office',
    '1 org/member/dev@example.com',
  ])
})
