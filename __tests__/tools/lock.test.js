import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { formatDiagnostic } from '../../src/base/errors.ts'
import { workingTree } from '../../src/config/files.ts'
import { loadProject } from '../../src/engine/load-project.ts'
import { formatLock } from '../../src/tools/lock-file.ts'
import { webApp } from '../support/configs.js'
import { startProject } from '../support/project.js'
import { ROOT, scratch } from '../support/scratch.js'
import { watchMirror, zippedStub } from './stand-ins.js'

const STORED = readFileSync(path.join(ROOT, 'fixtures/stored/flyplan-1.lock'), 'utf8')
const manifest = (pin) => `tools: { flyctl: 0.4.86, opentofu: "${pin}" }\nterraform: { dns: { dir: infra } }`

async function start(files) {
  const project = await startProject(files)
  const publish = (version, says = version) =>
    project.sandbox.mirror.publish('opentofu', version, zippedStub('tofu', says))
  for (const version of ['1.10.0', '1.11.4', '1.11.5', '1.12.0']) publish(version)
  const text = () => readFileSync(path.join(project.folder, 'flyplan.lock'), 'utf8')
  const lock = async (...flags) => {
    expect(await project.cli(['lock', ...flags])).toMatchObject({ code: 0 })
    return Object.fromEntries(Object.entries(JSON.parse(text()).tools).map(([tool, { version }]) => [tool, version]))
  }
  return { ...project, publish, text, lock }
}

test('lock writes the version and a checksum for six platforms, and downloads no archive', async () => {
  const project = await start({ 'fly.toml': webApp() })
  const requests = watchMirror(project)
  expect(await project.lock()).toEqual({ flyctl: '0.4.87' })
  expect(requests()).toEqual(['latest', 'flyctl_0.4.87_checksums.txt'])
  const archive = project.sandbox.mirror.files.get('flyctl/0.4.87/flyctl_0.4.87_Linux_x86_64.tar.gz')
  const sum = createHash('sha256').update(archive).digest('hex')
  expect(JSON.parse(project.text())).toEqual({
    format: 1,
    tools: {
      flyctl: {
        version: '0.4.87',
        sha256: {
          linux_amd64: sum,
          linux_arm64: sum,
          darwin_amd64: sum,
          darwin_arm64: sum,
          windows_amd64: sum,
          windows_arm64: sum,
        },
      },
    },
  })
})

test('lock honours required_version, keeps what is allowed, and moves on with --upgrade or a new constraint', async () => {
  const { lock, write, publish, cli } = await start({
    'flyplan.yml': manifest('~> 1.10'),
    'infra/main.tf': 'module "zone" { source = "../zone" }',
    'zone/versions.tf': 'terraform { required_version = "< 1.12" }',
  })
  expect(await lock()).toEqual({ flyctl: '0.4.86', opentofu: '1.11.5' })
  publish('1.11.6')
  expect((await cli('lock')).stdout).toBe('flyctl 0.4.86\nopentofu 1.11.5\nflyplan.lock is up to date.\n')
  expect(await lock('--upgrade')).toMatchObject({ opentofu: '1.11.6' })
  write({ 'flyplan.yml': manifest('~> 1.10.0') })
  expect(await cli('validate')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('pins opentofu to 1.11.6, but'),
  })
  expect(await lock()).toMatchObject({ opentofu: '1.10.0' })
  expect(await cli('validate')).toMatchObject({ code: 0 })
})

test('lock refuses a release whose checksum has changed, and keeps the file', async () => {
  const { lock, publish, cli, text } = await start({ 'flyplan.yml': 'tools: { opentofu: 1.11.5 }' })
  await lock()
  const before = text()
  publish('1.11.5', 'something else')
  expect(await cli('lock --upgrade')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not the one in flyplan.lock'),
  })
  expect(text()).toBe(before)
})

test('lock mends a broken file, keeps the tools of other configs, and leaves a newer format alone', async () => {
  const { lock, write, cli, text } = await start({ 'fly.toml': webApp(), 'flyplan.lock': '<<<<<<< HEAD\n{' })
  expect(await lock()).toEqual({ flyctl: '0.4.87' })
  write({ 'other.yml': 'tools: { opentofu: 1.11.4 }' })
  expect(await lock('-c', 'other.yml')).toEqual({ flyctl: '0.4.87', opentofu: '1.11.4' })
  write({ 'flyplan.lock': '{"format": 2}' })
  expect(await cli('lock')).toMatchObject({ code: 1, stderr: expect.stringContaining('newer than this flyplan') })
  expect(text()).toBe('{"format": 2}')
})

test('lock writes nothing when one tool cannot be resolved', async () => {
  const { cli, folder } = await start({ 'flyplan.yml': 'tools: { flyctl: 0.4.86, opentofu: "> 5" }' })
  expect(await cli('lock')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('No release of opentofu satisfies'),
  })
  expect(existsSync(path.join(folder, 'flyplan.lock'))).toBe(false)
})

describe('loading pins', () => {
  const load = (files, settings = {}) =>
    loadProject(workingTree(scratch({ 'flyplan.yml': 'version: 1', ...files })), 'flyplan.yml', settings)

  test.each([
    ['as it was written', STORED],
    ['with a byte order mark and CRLF', `\uFEFF${STORED.replaceAll('\n', '\r\n')}`],
    ['as UTF-16', Buffer.from(`\uFEFF${STORED}`, 'utf16le')],
  ])('a stored lock of format 1 opens %s', async (_, content) => {
    const { tools } = await load({ 'flyplan.lock': content })
    expect(tools.flyctl.locked.version).toBe('0.4.87')
    expect(formatLock({ flyctl: tools.flyctl.locked })).toBe(STORED)
  })

  test('the demo, whose tools are stand-ins, sets pins and lock aside', async () => {
    const files = { 'flyplan.yml': 'tools: { flyctl: 0.4.87 }', 'flyplan.lock': STORED }
    expect((await load(files, { withoutPins: true })).tools).toEqual({})
  })

  test('a version that YAML reads as a number stays as typed', async () => {
    const { tools } = await load({ 'flyplan.yml': 'tools: { terraform: 1.10 }' })
    expect(tools.terraform.wanted).toMatchObject([{ text: '1.10', constraint: [{ version: { parts: [1, 10] } }] }])
  })

  const lock = (from, to) => ({ 'flyplan.lock': STORED.replace(from, to) })
  test.each([
    [{ 'flyplan.yml': '\ntools: { flyctl: ^0.4 }' }, {}, 'flyplan.yml:2: error: "^0.4" is not a version constraint.'],
    [{ 'flyplan.yml': 'tools: { tofu: 1.9.1 }' }, {}, 'tools has no key tofu.'],
    [{ 'flyplan.yml': 'tools: { flyctl: 0.2.80 }' }, {}, 'which is too old. Use 0.3.12 or later.'],
    [
      { 'flyplan.yml': 'tools: { flyctl: 0.4.86 }' },
      { flyctlVersion: '0.4.87' },
      'pins flyctl to 0.4.86, but flyctl-version is "0.4.87"',
    ],
    [
      { 'flyplan.lock': STORED },
      { flyctlVersion: '< 0.4' },
      'flyplan.lock:5: error: flyplan.lock pins flyctl to 0.4.87, but',
    ],
    [{}, { flyctlVersion: 'master' }, 'flyctl-version: "master" is not a version constraint.'],
    [lock('"format": 1', '"format": 2'), {}, 'flyplan.lock:2: error: The lock file has format 2, which is newer'],
    [lock('"0.4.87"', '"../0.4.87"'), {}, 'The entry of flyctl needs an exact "version"'],
    [
      lock(/[0-9a-f]{64}/, 'abc'),
      {},
      'flyplan.lock:7: error: The checksum of flyctl for linux_amd64 is not a SHA-256.',
    ],
    [lock('"flyctl"', '"flyclt"'), {}, 'names flyclt, which is not a tool'],
    [lock('  "tools"', '<<<<<<< HEAD\n  "tools"'), {}, 'The lock file has a merge conflict.'],
    [{ 'flyplan.lock': '' }, {}, 'The lock file is not a valid JSON object.'],
  ])('refusal %#', async (files, settings, expected) => {
    const error = await load(files, settings).catch((caught) => caught)
    expect(error.diagnostics?.map(formatDiagnostic).join('\n') ?? error.message).toContain(expected)
  })
})
