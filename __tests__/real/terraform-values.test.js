/** Values that go out of and into the real Terraform. */
import { secretsOf, shop } from '../data/support.js'
import { teamIn } from '../review/team.js'
import { startsIn } from '../support/availability.js'
import { manifest, REAL, startTerraform } from './terraform-support.js'

const source = (turn) => `
resource "random_password" "admin" {
  length  = 24
  keepers = { turn = ${turn} }
}
resource "random_id" "host" { byte_length = 4 }
output "host" { value = random_id.host.hex }
output "password" {
  value     = random_password.admin.result
  sensitive = true
}
`
const USES = 'env: { HOST: { from: infra.host } }\n    secrets: [{ PASSWORD: { from: infra.password } }]'

test.each(Object.keys(REAL))(
  'with %s, outputs reach an app in one merge, and a rotation restarts it once',
  async (tool) => {
    const team = teamIn(await startTerraform(tool))
    const { backend, fly } = team
    const said = []
    const release = async (files, shown) => {
      const pull = await team.propose(files)
      expect(team.comments(pull)[0]).toMatch(shown)
      const from = fly.moments.length
      const run = await team.merge(pull, { unreviewed: 'none' })
      expect(run.result).toBe('applied')
      const { host, password } = JSON.parse(backend.state).outputs
      for (const machine of fly.machinesOf('shop'))
        expect([machine.config.env.HOST, secretsOf(machine).PASSWORD]).toEqual([host.value, password.value])
      said.push(run.log.replace(/^::add-mask::.*/gm, ''), run.summary, ...team.comments(pull))
      expect(said.join()).not.toContain(password.value)
      return startsIn(fly, 'app', from)
    }
    await release(
      { ...shop(manifest(tool), USES), 'infra/main.tf': backend.block + source(1) },
      /env\.HOST.*known after apply/,
    )
    expect(await release({ 'infra/main.tf': backend.block + source(2) }, /secret PASSWORD/)).toBe(2)
    expect((await team.dispatch()).result).toBe('unchanged')
    expect((await team.dispatch({ only: 'shop' })).result).toBe('unchanged')
  },
)

test('a sensitive output is refused under env, and a missing one is named', async () => {
  const { backend, quickPlan } = await startTerraform('terraform')
  const files = shop(manifest('terraform'), 'env:\n      A: { from: infra.password }\n      B: { from: infra.hots }')
  const { errors } = await quickPlan({ ...files, 'infra/main.tf': backend.block + source(1) })
  expect(errors.replaceAll('\n', ' ')).toMatch(/:10: .*sensitive.*:11: .*no output hots.*host/)
})

test('a directory with an unknown variable is not planned, and gets a sensitive one through its environment', async () => {
  const { backend, quickPlan, quickApply } = await startTerraform('terraform')
  const user = `variable "secret" {}\nvariable "host" {}
resource "terraform_data" "copy" {
  input = var.secret
  provisioner "local-exec" { command = "test \\"$TF_VAR_secret\\" && echo got $\${#TF_VAR_secret} for \${var.host}" }
}`
  const files = {
    'flyplan.yml': `${manifest('terraform')}  user: { dir: user, vars: { secret: { from: infra.password }, host: { from: infra.host } } }`,
    'infra/main.tf': backend.block + source(1),
    'user/main.tf': user,
  }
  expect((await quickPlan(files)).unknown).toEqual([{ unit: 'user', message: expect.stringContaining('Not planned') }])
  const applied = await quickApply()
  const { host, password } = JSON.parse(backend.state).outputs
  expect(applied.log).toContain(`got 24 for ${host.value}`)
  expect(JSON.stringify([applied.log, applied.changes])).not.toContain(password.value)
  expect((await quickPlan()).result).toBe('unchanged')
})

describe.each(Object.keys(REAL))('with %s, whether or not `only` leaves the directory out', (tool) => {
  /** Plans an app that takes the outputs as env variables, and gives the names that are refused. */
  async function refusedAmong(outputs, type, secret, more = '') {
    const { backend, quickApply, quickPlan } = await startTerraform(tool)
    const infra = manifest(tool, 'secrets: [{ TF_VAR_pins: PINS }]')
    const env = { PINS: secret }
    const names = Object.keys(outputs)
    const source = names.map((name) => `output "${name}" { value = ${outputs[name]} }\n`).join('')
    const main = `${backend.block}variable "pins" { type = ${type} }\n${more}\n${source}`
    expect((await quickApply({ 'flyplan.yml': infra, 'infra/main.tf': main }, { env })).errors).toBe('')
    const files = shop(infra, `env: { ${names.map((name) => `${name}: { from: infra.${name} }`).join(', ')} }`)
    const refused = []
    for (const only of [[], ['shop']]) {
      const { errors } = await quickPlan(files, { env, settings: { only } })
      refused.push(names.filter((name) => new RegExp(`infra.${name}\\b.*sensitive`).test(errors)))
    }
    return refused
  }

  test('each value of an unmarked map is sensitive', async () => {
    const secret =
      '# the 5" door\n{\n short = "k7x2q"\n digits = 48291735\n escaped = "a$${b}c"\n joined = "m${3}n"\n lines = <<-E\n  zq9\n  E\n}'
    const names = ['short', 'digits', 'escaped', 'joined', 'lines']
    const outputs = Object.fromEntries(names.map((name) => [name, `var.pins.${name}`]))
    expect(await refusedAmong(outputs, 'map(string)', secret)).toEqual([names, names])
  })

  test('so is a long number, however it is written', async () => {
    const names = ['door', 'north', 'padded', 'scaled']
    const outputs = { ...Object.fromEntries(names.map((name) => [name, `var.pins.${name}`])), other: '40 + 2' }
    const secret = '{ door = 48291735, north = 52.3702157, padded = 04829179, scaled = 1.2345678e7 }'
    expect(await refusedAmong(outputs, 'map(number)', secret)).toEqual([names, names])
  })

  test('what only stands beside a value of the map is not', async () => {
    const outputs = { host: 'local.db.host', password: 'local.db.password' }
    const more = 'locals { db = { host = "db-${1 + 1}.internal", password = var.pins.password } }'
    expect(await refusedAmong(outputs, 'map(string)', '{ password = "k7x2q-long" }', more)).toEqual([
      ['password'],
      ['password'],
    ])
  })

  test('a string that holds JSON makes no unrelated output sensitive', async () => {
    const outputs = { host: '"db:${5000 + 432}"', password: 'jsondecode(var.pins).pw' }
    expect(await refusedAmong(outputs, 'string', '{"port":"5432","pw":"k7x2q"}')).toEqual([['password'], ['password']])
  })
})

test('a value that leaves an unmarked map is not shown as it goes', async () => {
  const { backend, quickApply, quickPlan } = await startTerraform('terraform')
  const main = `${backend.block}variable "pins" { type = map(any) }
resource "terraform_data" "all" { input = var.pins }
resource "terraform_data" "frozen" {
  input = var.pins
  lifecycle { ignore_changes = [input] }
}
resource "terraform_data" "optional" { input = lookup(var.pins, "d", "") }
resource "terraform_data" "merged" { input = merge(var.pins, { host = local.host }) }
locals { host = "db-\${1 + 1}.internal" }
output "host" { value = local.host }
resource "terraform_data" "other" { input = { kept = "a", gone = "plain-words" } }
output "all" { value = var.pins }`
  const files = { 'flyplan.yml': manifest('terraform', 'secrets: [{ TF_VAR_pins: PINS }]'), 'infra/main.tf': main }
  await quickApply(files, {
    env: { PINS: '{ a = "Xk29fjq0Lmz8", b = "Qw77hhTz01pp", c = "k7x2q", d = "Zt45mmPw88aa" }' },
  })
  const later = main.replace(', gone = "plain-words"', '').replace('host = local.host }', '}')
  const { changes, errors } = await quickPlan(
    { ...shop(files['flyplan.yml'], 'env: { HOST: { from: infra.host } }'), 'infra/main.tf': later },
    { env: { PINS: '{ a = "Xk29fjq0Lmz8" }' } },
  )
  expect(errors).toBe('')
  expect(JSON.stringify(changes)).toMatch(/input\.b.*plain-words/)
  expect(JSON.stringify(changes)).not.toMatch(/Qw77hhTz01pp|k7x2q|Zt45mmPw88aa/)
})

test.each([
  ['map(string)', 'lookup(var.pins, "b", "none")', 'Qw77hhTz01pp'],
  ['map(string)', 'try(var.pins.b, "none")', 'k7x2q'],
  ['map(string)', '"redis://:${lookup(var.pins, "b", "")}@cache"', 'Qw77hhTz01pp'],
  ['map(string)', 'compact(["first", lookup(var.pins, "b", "")])', 'Qw77hhTz01pp'],
  ['object({ a = string, b = optional(string, "changeme") })', 'var.pins.b', 'Qw77hhTz01pp'],
])('nor is a value of an unmarked %s that gives way to the fallback in %s', async (type, use, old) => {
  const { backend, quickApply, quickPlan } = await startTerraform('terraform')
  const main = `${backend.block}variable "pins" { type = ${type} }
resource "terraform_data" "used" { input = ${use} }
output "used" { value = ${use} }`
  const files = { 'flyplan.yml': manifest('terraform', 'secrets: [{ TF_VAR_pins: PINS }]'), 'infra/main.tf': main }
  await quickApply(files, { env: { PINS: `{ a = "Xk29fjq0Lmz8", b = "${old}" }` } })
  const { changes, errors, log } = await quickPlan(files, { env: { PINS: '{ a = "Xk29fjq0Lmz8" }' } })
  expect(errors).toBe('')
  expect(JSON.stringify(changes)).toMatch(/terraform_data\.used.*input/)
  expect(JSON.stringify([changes, log])).not.toContain(old)
})

test('an edit beside a value of an unmarked map makes no output sensitive', async () => {
  const { backend, quickApply, quickPlan } = await startTerraform('terraform')
  const infra = manifest('terraform', 'secrets: [{ TF_VAR_pins: PINS }]')
  const main = (region) => `${backend.block}variable "pins" { type = map(string) }
locals { db = { password = var.pins.a, region = "eu-west-\${${region}}", host = "db.eu-west-\${1}.internal" } }
resource "terraform_data" "db" { input = local.db }
output "host" { value = local.db.host }`
  const env = { PINS: '{ a = "Xk29fjq0Lmz8" }' }
  await quickApply({ 'flyplan.yml': infra, 'infra/main.tf': main(1) }, { env })
  const files = { ...shop(infra, 'env: { HOST: { from: infra.host } }'), 'infra/main.tf': main(2) }
  const { changes, errors } = await quickPlan(files, { env })
  expect(errors).toBe('')
  expect(JSON.stringify(changes)).toContain('input.region')
})

test.each([
  ['map(string)', 'var.pins.db', (password) => `{ db = "${password}" }`],
  ['string', 'var.pins', (password) => password],
])(
  'under `only`, an unmarked %s that is rotated but not applied keeps its old value hidden',
  async (type, use, secret) => {
    const { backend, quickApply, quickPlan } = await startTerraform('terraform')
    const infra = manifest('terraform', 'secrets: [{ TF_VAR_pins: PINS }]')
    const main = `${backend.block}variable "pins" { type = ${type} }\noutput "url" { value = "db://app:\${${use}}@db" }`
    await quickApply({ 'flyplan.yml': infra, 'infra/main.tf': main }, { env: { PINS: secret('Xk29fjq0Lmz8') } })
    const { errors, log } = await quickPlan(shop(infra, 'env: { URL: { from: infra.url } }'), {
      env: { PINS: secret('Qw77hhTz01pp') },
      settings: { only: ['shop'] },
    })
    expect(errors).toContain('infra.url is sensitive')
    expect(log).toContain('add infra to `only`')
  },
)
