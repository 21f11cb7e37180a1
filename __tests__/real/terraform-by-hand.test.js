/** A directory behaves under flyplan as it does when the tool is run in it by hand. */
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { rmSync } from 'node:fs'
import path from 'node:path'
import { scratch } from '../support/scratch.js'
import { manifest, REAL, startTerraform } from './terraform-support.js'

const ENCRYPTED = `variable "key" {}
terraform {
  encryption {
    key_provider "pbkdf2" "own" { passphrase = var.key }
    method "aes_gcm" "own" { keys = key_provider.pbkdf2.own }
    state { method = method.aes_gcm.own }
    plan { method = method.aes_gcm.own }
  }
}`
const KEY = 'a-passphrase-of-some-length'

/** One directory with every shape that a tool can have. */
const shapes = (tool) => ({
  'infra/a.json': '{}',
  'src/main.js': 'code',
  'modules/name/main.tf': 'resource "terraform_data" "where" { triggers_replace = path.module }',
  'infra/main.tf': `resource "terraform_data" "each" {
      for_each = fileset(path.module, "*.json")
      input    = each.key
    }
    resource "terraform_data" "packed" {
      provisioner "local-exec" { command = "tar cf - -C .. src | tar xOf - src/main.js | grep code && test ! -L a.json" }
    }
    resource "terraform_data" "here" { input = [abspath(path.root), path.cwd, fileset(path.module, "*.tf")] }
    variable "token" { ephemeral = true }
    resource "terraform_data" "large" { input = 1234567890123456789 }
    variable "folder" {
      default = "name"
      ${tool === 'terraform' ? 'const = true' : ''}
    }
    module "name" { source = "../modules/\${var.folder}" }
    ${tool === 'opentofu' ? ENCRYPTED : 'variable "key" {}'}`,
})
const VARS = ['-var=token=x', `-var=key=${KEY}`]
const withoutState = (snapshot) =>
  Object.fromEntries(Object.entries(snapshot).filter(([file]) => !file.includes('tfstate')))

/** The source of a module that `init` downloads. */
function gitModule(text) {
  const folder = scratch({ 'main.tf': text, 'name.txt': 'shop' })
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=ci', '-c', 'user.email=ci@example.com', ...args], { cwd: folder })
  git('init', '-q')
  git('add', '.')
  git('commit', '-qm', 'Add the module')
  return `git::file://${folder}`
}

const PET = 'resource "random_pet" "a" {}\n'
const READS_OWN_FILE = 'resource "terraform_data" "a" { input = file("${path.module}/name.txt") }'

/** Each but the first needs `init` to write something. */
const SET_UPS = [
  ['nothing to install', () => ({})],
  ['a provider and no lock file', () => ({ more: PET })],
  ['a pin', () => ({ more: PET, pin: 'providers: { hashicorp/random: 3.8.1 }' })],
  ['a local backend', () => ({ more: 'terraform {\nbackend "local" { path = "../states/infra.tfstate" }\n}' })],
  ['a downloaded module', () => ({ more: `module "far" { source = "${gitModule(READS_OWN_FILE)}" }` })],
]

describe.each(Object.keys(REAL))('with %s', (tool) => {
  describe.each(SET_UPS)('with %s', (_, setUp) => {
    const start = () => {
      const { more = '', pin = '' } = setUp()
      return startTerraform(tool, {
        ...shapes(tool),
        'infra/more.tf': more,
        'flyplan.yml': manifest(tool, `vars: { token: x, key: ${KEY} }, ${pin}`),
      })
    }

    test("what was applied by hand leaves flyplan's plan empty", async () => {
      const { byHand, quickPlan, snapshot } = await start()
      await byHand('init', ...VARS)
      expect(await byHand('apply', '-auto-approve', ...VARS)).toMatchObject({ code: 0 })
      const before = snapshot()
      expect(await quickPlan()).toMatchObject({ errors: '', changes: [] })
      expect(snapshot()).toEqual(before)
    })

    test('what flyplan applied leaves the plan by hand empty', async () => {
      const { byHand, quickApply, snapshot } = await start()
      const before = snapshot()
      const applied = await quickApply()
      expect(applied).toMatchObject({ errors: '', notes: [], warnings: [] })
      expect(JSON.stringify(applied.changes)).toContain('1234567890123456789')
      expect(withoutState(snapshot())).toEqual(before)
      await byHand('init', ...VARS)
      expect(await byHand('plan', '-detailed-exitcode', ...VARS)).toMatchObject({ code: 0 })
    })
  })

  test('with a lock file, even `abspath` is as by hand, and a provider that it lacks is still found', async () => {
    const source = 'resource "random_id" "a" {\nbyte_length = 2\nkeepers = { at = abspath(path.root) }\n}'
    const { byHand, quickPlan, snapshot, folder } = await startTerraform(tool, { 'infra/main.tf': source })
    await byHand('init')
    await byHand('apply', '-auto-approve')
    rmSync(path.join(folder, 'infra/.terraform'), { recursive: true })
    const before = snapshot()
    expect(await quickPlan()).toMatchObject({ errors: '', changes: [] })
    expect(snapshot()).toEqual(before)
    const stale = { 'infra/.terraform.lock.hcl': 'provider "example.com/acme/other" {\n  version = "1.0.0"\n}\n' }
    expect((await quickPlan(stale)).errors).toBe('')
    expect(snapshot()).toEqual({ ...before, ...stale })
  })

  test.each(['path = "./terraform.tfstate"', ''])(
    'a local backend with `%s` keeps its state, beside another workspace too',
    async (setting) => {
      const source = `terraform {\nbackend "local" { ${setting} }\n}\nresource "terraform_data" "a" {}`
      const { byHand, quickPlan, quickApply, snapshot } = await startTerraform(tool, { 'infra/main.tf': source })
      await byHand('init')
      await byHand('apply', '-auto-approve')
      const before = snapshot()
      expect(await quickPlan()).toMatchObject({ errors: '', changes: [] })
      expect(snapshot()).toEqual(before)
      expect((await quickApply({ 'flyplan.yml': manifest(tool, 'workspace: prod') })).result).toBe('applied')
      expect(await quickPlan()).toMatchObject({ errors: '', changes: [] })
    },
  )

  test('a unit in the copy sees what an earlier unit wrote, and undoes none of it', async () => {
    const running = (command) =>
      `resource "terraform_data" "a" {\nprovisioner "local-exec" { command = "${command}" }\n}`
    const { quickApply, snapshot } = await startTerraform(tool, {
      'flyplan.yml': `${manifest(tool)}  later: { dir: later, tool: ${tool}, needs: [infra], backend_config: { path: own.tfstate } }`,
      'infra/main.tf': running('echo two >> ../v; sed -i s/old/new/ ../v'),
      'later/main.tf': running('cp ../v ../seen'),
      v: 'old\n',
    })
    await quickApply()
    expect(snapshot()).toMatchObject({ v: 'new\ntwo\n', seen: 'new\ntwo\n' })
  })

  test('a second new workspace is made', async () => {
    const { quickApply, byHand } = await startTerraform(tool, { 'infra/main.tf': 'resource "terraform_data" "a" {}' })
    for (const name of ['one', 'two'])
      expect(await quickApply({ 'flyplan.yml': manifest(tool, `workspace: ${name}`) })).toMatchObject({
        errors: '',
        result: 'applied',
      })
    expect((await byHand('workspace', 'list')).output).toMatch(/one\s+two/)
  })

  test('a provider that only the state still needs is found', async () => {
    const { quickApply, backend, folder } = await startTerraform(tool, {
      'infra/main.tf': 'resource "random_pet" "a" {}',
    })
    for (const head of ['', 'terraform {\nbackend "local" { path = "own.tfstate" }\n}\n', backend.block]) {
      const [made, gone] = [
        await quickApply({ 'infra/main.tf': `${head}resource "random_pet" "a" {}` }),
        await quickApply({ 'infra/main.tf': `${head}locals {}` }),
      ]
      expect([made.errors, gone.errors, gone.changes.map(({ action }) => action)]).toEqual(['', '', ['delete']])
      for (const name of ['terraform.tfstate', 'terraform.tfstate.backup'])
        rmSync(path.join(folder, 'infra', name), { force: true })
    }
  })

  test('a module that keeps its own path stays under .terraform, and an absolute path is then warned of', async () => {
    const { quickApply, quickPlan, byHand } = await startTerraform(tool)
    const call = `module "m" { source = "${gitModule('resource "terraform_data" "a" { input = path.module }')}" }\n`
    expect(await quickApply({ 'infra/main.tf': call })).toMatchObject({ errors: '', warnings: [] })
    await byHand('init')
    expect(await byHand('plan', '-detailed-exitcode')).toMatchObject({ code: 0 })
    const { warnings } = await quickPlan({ 'infra/main.tf': `${call}output "at" { value = path.cwd }` })
    expect(warnings.map(({ message }) => message)).toEqual([
      'infra runs in a copy, because infra/.terraform/modules/m/main.tf:1 needs its module to be under .terraform. The absolute path at infra/main.tf:2 is not the one that a run by hand gets.',
    ])
  })

  test('a configuration that reads from .terraform finds the modules there', async () => {
    const { quickPlan } = await startTerraform(tool, {
      'infra/main.tf': `module "m" { source = "${gitModule('')}" }
        resource "terraform_data" "a" { for_each = fileset("\${path.root}/.terraform/modules/m", "*.txt") }`,
    })
    expect((await quickPlan()).changes.map(({ title }) => title)).toEqual(['terraform_data.a["name.txt"]'])
  })

  test('a pin overrules the constraint also when the lock file agrees with it', async () => {
    const asking = (version) => `terraform {\nrequired_providers { random = "${version}" }\n}\n${PET}`
    const { quickPlan, byHand } = await startTerraform(tool, { 'infra/main.tf': asking('3.8.1') })
    await byHand('init')
    const pinned = manifest(tool, 'providers: { hashicorp/random: 3.8.1 }')
    expect(await quickPlan({ 'infra/main.tf': asking('>= 3.9'), 'flyplan.yml': pinned })).toMatchObject({
      errors: '',
      tools: { 'hashicorp/random': '3.8.1' },
    })
  })

  test("with another platform's lock file, a provider is not downloaded on every run", async () => {
    const { quickPlan, registry, byHand, snapshot } = await startTerraform(tool, { 'infra/main.tf': PET })
    await byHand('init')
    const file = 'infra/.terraform.lock.hcl'
    const hashed = (...hashes) => ({
      [file]: lock.replace(/hashes = \[[^\]]*\]/, `hashes = ${JSON.stringify(hashes)}`),
    })
    const lock = snapshot()[file]
    const foreign = `h1:${createHash('sha256').update('another build').digest('base64')}`
    expect((await quickPlan(hashed(foreign))).errors).toContain('providers lock -platform=')

    expect((await quickPlan(hashed(foreign, registry.zipHash('3.9.0')))).errors).toBe('')
    const downloads = registry.downloads.length
    expect((await quickPlan()).errors).toBe('')
    expect(registry.downloads).toHaveLength(downloads)
  })

  test('a plugin cache can be given up', async () => {
    const { quickPlan } = await startTerraform(tool, { 'infra/main.tf': PET })
    expect((await quickPlan({}, { env: { TF_PLUGIN_CACHE_DIR: scratch() } })).errors).toBe('')
    expect((await quickPlan()).errors).toBe('')
  })

  test('a provisioner gets the OIDC variables that the unit names', async () => {
    const env = { ACTIONS_ID_TOKEN_REQUEST_URL: 'http://127.0.0.1:1/oidc', ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'for-oidc' }
    const { quickApply, snapshot } = await startTerraform(tool, {
      'flyplan.yml': manifest(tool, `secrets: [${Object.keys(env).join(', ')}]`),
      'infra/main.tf': 'resource "terraform_data" "a" {\nprovisioner "local-exec" { command = "env > seen" }\n}',
    })
    await quickApply({}, { env: { ...env, ARM_USE_OIDC: 'true' } })
    expect(snapshot()['infra/seen'].split('\n')).toEqual(
      expect.arrayContaining(['ARM_USE_OIDC=true', ...Object.entries(env).map((pair) => pair.join('='))]),
    )
  })

  test('a `remote` backend that runs its plans itself is told to run them locally', async () => {
    const { quickPlan, remoteBackend } = await startTerraform(tool)
    const block = await remoteBackend()
    const { errors } = await quickPlan({ 'infra/main.tf': `${block}resource "terraform_data" "a" {}` })
    expect(errors).toMatch(/Saving a generated plan[^]*execution mode to local/)
  })
})
