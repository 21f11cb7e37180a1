/** A directory behaves under flyplan as it does when the tool is run in it by hand. */
import { rmSync } from 'node:fs'
import path from 'node:path'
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
const isUsers = (file) => !/\.terraform|tfstate/.test(file)
const filesOf = (snapshot, keep = isUsers) =>
  Object.fromEntries(Object.entries(snapshot).filter(([file]) => keep(file)))

describe.each(Object.keys(REAL))('with %s', (tool) => {
  // A pin that no lock file has needs the tree.
  describe.each([
    ['in place', ''],
    ['in the tree', 'providers: { hashicorp/random: 3.9.0 }'],
  ])('%s', (_, pin) => {
    const start = () =>
      startTerraform(tool, {
        ...shapes(tool),
        'flyplan.yml': manifest(tool, `vars: { token: x, key: ${KEY} }, ${pin}`),
      })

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
      expect(applied).toMatchObject({ errors: '', notes: [] })
      expect(JSON.stringify(applied.changes)).toContain('1234567890123456789')
      expect(filesOf(snapshot(), (file) => !file.includes('tfstate'))).toEqual(before)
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

  test('a unit in the tree sees what an earlier unit wrote, and undoes none of it', async () => {
    const running = (command) =>
      `resource "terraform_data" "a" {\nprovisioner "local-exec" { command = "${command}" }\n}`
    const { quickApply, snapshot } = await startTerraform(tool, {
      'flyplan.yml': `${manifest(tool)}  later: { dir: later, tool: ${tool}, needs: [infra], providers: { hashicorp/random: 3.9.0 } }`,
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

  test('a declared secret stays hidden whatever function it goes through', async () => {
    const secret = 'hush & <hush> 4f9c2e71'
    const calls = [
      'base64encode("u:${var.token}")',
      'strrev(var.token)',
      'base64gzip(var.token)',
      'sha1(var.token)',
      'urlencode(local.b)',
      'upper(module.m.out)',
    ]
    const { quickApply, snapshot } = await startTerraform(tool, {
      'flyplan.yml': manifest(tool, 'secrets: [{ TF_VAR_token: TOKEN }]'),
      'm/main.tf':
        'variable "in" {}\nlocals { x = replace(var.in, "h", "y") }\nresource "terraform_data" "in" { input = local.x }\noutput "out" { value = local.x }',
      'infra/main.tf': [
        'variable "token" {}\nlocals {\n  a = replace(var.token, "u", "o")\n  b = "${local.a}!"\n}',
        'resource "terraform_data" "each" {\nfor_each = { a = title(strrev(var.token)) }\ninput = each.value\n}',
        'module "m" {\nsource = "../m"\nin = var.token\n}',
        'resource "terraform_data" "plain" { input = "visible" }\noutput "id" { value = terraform_data.r0.id }',
        ...calls.map(
          (call, index) =>
            `resource "terraform_data" "r${index}" { input = ${call} }\noutput "o${index}" { value = strrev(terraform_data.r${index}.output) }`,
        ),
      ].join('\n'),
    })
    const applied = await quickApply({}, { env: { TOKEN: secret } })
    const { resources, outputs } = JSON.parse(snapshot()['infra/terraform.tfstate'])
    const derived = resources
      .filter(({ name }) => name !== 'plain')
      .map(({ instances }) => instances[0].attributes.input.value)
    expect([derived.length, Object.keys(applied.outputs)]).toEqual([8, ['id']])
    const said = JSON.stringify(applied)
    expect(said).toContain('visible')
    for (const value of [...derived, outputs.o0.value]) expect(said).not.toContain(value)
  })
})
