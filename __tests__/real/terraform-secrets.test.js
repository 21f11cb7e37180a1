/** A declared secret stays out of every output, whatever Terraform's functions make of it. */
import { manifest, REAL, startTerraform } from './terraform-support.js'

const SECRET = 'hush-4f9c2e71-word'
const REVERSED = [...SECRET].reverse().join('')
const UNMARKED = 'variable "token" {}\n'
const MARKED = 'variable "token" { sensitive = true }\n'

describe.each(Object.keys(REAL))('with %s', (tool) => {
  async function start(secret = SECRET) {
    const project = await startTerraform(tool, { 'flyplan.yml': manifest(tool, 'secrets: [{ TF_VAR_token: TOKEN }]') })
    const apply = (source, more) => project.quickApply({ 'infra/main.tf': source, ...more }, { env: { TOKEN: secret } })
    return { ...project, apply }
  }
  const titlesOf = ({ changes }) => changes.map(({ action, title }) => `${action} ${title}`)
  const fieldsOf = ({ changes }, wanted) => changes.find(({ title }) => title === wanted).fields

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

  test('nor does it show as a key, in short pieces or as a number', async () => {
    const { apply } = await start('918273645')
    const applied = await apply(
      `${UNMARKED}
      resource "terraform_data" "keyed" { for_each = toset([strrev(var.token), "plain"]) }
      module "m" {
        source   = "../m"
        for_each = { (strrev(var.token)) = 1 }
      }
      resource "terraform_data" "map" { input = { (strrev(var.token)) = "x" } }
      resource "terraform_data" "pieces" { input = [substr(var.token, 0, 5), substr(var.token, 5, 4), "kept"] }
      resource "random_integer" "number" {
        min = 1
        max = tonumber(strrev(var.token))
      }
      output "is_set" { value = var.token != "" }
      output "piece" { value = substr(var.token, 0, 5) }`,
      { 'm/main.tf': 'resource "terraform_data" "inner" {}' },
    )
    expect(applied).toMatchObject({
      errors: '',
      notes: ['The output `piece` is withheld: it holds a sensitive value.'],
    })
    expect(applied.outputs).toEqual({ is_set: true })
    expect(JSON.stringify(applied)).not.toMatch(/546372819|"91827|"3645/)
    expect(titlesOf(applied)).toEqual(
      expect.arrayContaining([
        'create terraform_data.keyed[hidden key 1]',
        'create terraform_data.keyed["plain"]',
        'create module.m[hidden key 1].terraform_data.inner',
      ]),
    )
    expect(applied.log).toContain('terraform_data.keyed[hidden key 1]: Creation complete')
    expect(fieldsOf(applied, 'terraform_data.pieces')).toContainEqual({ path: 'input[2]', after: 'kept' })
  })

  test.each([
    ['its reference', UNMARKED, UNMARKED],
    ['its variable', UNMARKED, ''],
    ['a call of nonsensitive', MARKED, MARKED],
  ])('nor as an old value or key, once %s is gone', async (_, before, after) => {
    const { apply } = await start()
    const config = (value, plain) => `resource "terraform_data" "text" { input = base64gzip(${value}) }
      resource "terraform_data" "map" { input = { (${value}) = 1 } }
      resource "terraform_data" "keyed" { for_each = toset([${value}, "${plain}"]) }
      resource "terraform_data" "plain" { input = "${plain}" }
      output "text" { value = ${value} }`
    await apply(before + config(before === MARKED ? 'nonsensitive(strrev(var.token))' : 'strrev(var.token)', 'earlier'))
    const applied = await apply(after + config('"public"', 'later'))
    expect(applied.errors).toBe('')
    expect(JSON.stringify(applied)).not.toContain(REVERSED)
    expect(
      titlesOf(applied)
        .filter((title) => title.startsWith('delete'))
        .sort(),
    ).toEqual([
      'delete terraform_data.keyed["earlier"]',
      expect.stringMatching(/^delete terraform_data\.keyed\[hidden key [0-9a-f]{8}\]$/),
    ])
    expect(JSON.stringify(fieldsOf(applied, 'terraform_data.text'))).not.toContain('"before":"H4sI')
    expect(fieldsOf(applied, 'terraform_data.plain')).toContainEqual({
      path: 'input',
      before: 'earlier',
      after: 'later',
    })
  })

  test('a hidden key has its own name, which is the same in every plan', async () => {
    const { apply, quickPlan } = await start()
    const config = (...names) => `${UNMARKED}resource "terraform_data" "user" {
      for_each = toset([for name in ${JSON.stringify(names)} : "\${name}\${strrev(var.token)}"])
    }`
    await apply(config('a', 'b'))
    const deleted = async (...kept) =>
      titlesOf(await quickPlan({ 'infra/main.tf': config(...kept) }, { env: { TOKEN: SECRET } }))
    const [first, second] = [await deleted('b'), await deleted('a')]
    expect(first).not.toEqual(second)
    expect((await deleted()).sort()).toEqual([...first, ...second].sort())
  })

  test('the secret that the state holds stays hidden when a run is given another', async () => {
    const { apply, quickPlan } = await start()
    await apply(`${UNMARKED}resource "terraform_data" "a" { input = var.token }
      resource "terraform_data" "keyed" { for_each = toset([var.token]) }
      resource "random_id" "id" {
        byte_length = 2
        prefix      = var.token
      }
      output "o" { value = terraform_data.a.output }`)
    const planned = await quickPlan({}, { env: { TOKEN: 'another-8d3b5a02' } })
    expect(titlesOf(planned)).toContain('replace random_id.id')
    expect(JSON.stringify(planned)).not.toContain(SECRET)
  })

  test.each([
    ['marked', MARKED],
    ['unmarked', UNMARKED],
  ])("a provider's copy of what was made of it is followed too, if it is %s", async (_, variable) => {
    const { apply, snapshot } = await start()
    const id = (name, prefix) => `resource "random_id" "${name}" {\nbyte_length = 2\nprefix = ${prefix}\n}`
    const applied = await apply(`${variable}
      ${id('back', 'strrev(var.token)')}
      ${id('salted', 'md5("${var.token}app")')}
      ${id('whole', 'var.token')}
      resource "terraform_data" "echo" {
        provisioner "local-exec" { command = "echo \${strrev(random_id.whole.hex)}" }
      }
      output "back" { value = upper(random_id.back.hex) }
      output "salted" { value = random_id.salted.hex }`)
    expect([applied.errors, applied.outputs]).toEqual(['', {}])
    const { outputs } = JSON.parse(snapshot()['infra/terraform.tfstate'])
    for (const text of [REVERSED, outputs.back.value, outputs.salted.value])
      expect(JSON.stringify(applied)).not.toContain(text)
  })

  test('the parts of a map stay hidden, and so do keys that were made of them', async () => {
    const { apply } = await start('{ pin = "73915", "db" = "zq81mvk3hd02" }')
    const variable = 'variable "token" { type = map(string) }\n'
    const failed = await apply(`${variable}locals { n = tonumber(var.token.db) }`)
    expect(failed.errors).toContain('cannot convert "***"')
    const applied = await apply(`${variable}locals { m = { (strrev(var.token.db)) = 1 } }
      resource "terraform_data" "e" { for_each = toset(keys(local.m)) }
      output "keys" { value = keys(local.m) }
      output "pin" { value = var.token.pin }`)
    expect([applied.errors, applied.outputs]).toEqual(['', {}])
    expect(JSON.stringify(applied)).not.toMatch(/"73915|20dh3kvm18qz/)
  })

  test('what only stands beside it is still given', async () => {
    const { apply } = await start()
    const applied = await apply(`${MARKED}
      resource "terraform_data" "host" {}
      resource "terraform_data" "db" {
        for_each = toset(["a"])
        input    = { host = terraform_data.host.id, password = var.token }
      }
      locals { is_set = nonsensitive(var.token != "") }
      output "host" { value = terraform_data.host.id }
      output "ids" { value = { for key, db in terraform_data.db : key => db.id } }
      output "url" { value = "https://\${terraform_data.db["a"].output.host}" }
      output "chosen" { value = local.is_set ? upper(terraform_data.host.id) : "" }`)
    expect(applied).toMatchObject({ errors: '', notes: [] })
    expect(Object.keys(applied.outputs)).toEqual(['chosen', 'host', 'ids', 'url'])
  })

  test('a marked variable leaves old text and keys in sight, and is followed past a lost mark', async () => {
    const { apply } = await start()
    const config = (value) => `${MARKED}
      resource "terraform_data" "text" { input = "${value}" }
      resource "terraform_data" "keyed" { for_each = toset(["${value}"]) }
      resource "terraform_data" "holder" { input = var.token }
      resource "terraform_data" "later" { input = "${value} \${strrev(terraform_data.holder.output)}" }
      output "copied" { value = strrev(terraform_data.holder.output) }
      output "unmarked" { value = nonsensitive(strrev(var.token)) }
      output "hash" { value = nonsensitive(sha256(var.token)) }`
    const runs = [await apply(config('before')), await apply(config('after'))]
    expect(JSON.stringify(runs)).not.toContain(REVERSED)
    expect(runs[1]).toMatchObject({ errors: '', warnings: [] })
    expect(Object.keys(runs[1].outputs)).toEqual(['hash'])
    expect(titlesOf(runs[1])).toContain('delete terraform_data.keyed["before"]')
    expect(fieldsOf(runs[1], 'terraform_data.text')).toContainEqual({ path: 'input', before: 'before', after: 'after' })
  })

  test.each([
    ['a function', 'locals {\nok = 1\nn = tonumber(strrev(var.token))\n}', /main\.tf:4: Invalid function argument/],
    [
      'a condition',
      'resource "terraform_data" "a" {\nlifecycle {\nprecondition {\ncondition = var.token == ""\nerror_message = strrev(var.token)\n}\n}\n}',
      /Resource precondition failed/,
    ],
    ['a called module', 'module "m" {\nsource = "../m"\nin = strrev(var.token)\n}', /m\/main\.tf:2: Invalid function/],
    ['a validation in a module', 'module "v" {\nsource = "../v"\nin = var.token\n}', /Got \*\*\*/],
    [
      'a provisioner',
      'resource "terraform_data" "a" {\nprovisioner "local-exec" { command = "echo ${strrev(var.token)}; false" }\n}',
      /local-exec provisioner error/,
    ],
  ])('nor in the error of %s', async (_, source, place) => {
    const { apply } = await start()
    const failed = await apply(UNMARKED + source, {
      'v/main.tf':
        'variable "in" {\nvalidation {\ncondition = var.in == ""\nerror_message = "Got ${strrev(var.in)}."\n}\n}',
      'm/main.tf': 'variable "in" {}\noutput "n" { value = tonumber(var.in) }',
    })
    expect(failed.errors).toMatch(place)
    expect(failed.errors + failed.log).toContain('***')
    expect(JSON.stringify(failed)).not.toContain(REVERSED)
  })

  test('an error beside it is given in full', async () => {
    const { apply } = await start()
    const { errors } = await apply(`${UNMARKED}locals { n = [strrev(var.token), tonumber("twelve")] }`)
    expect(errors).toContain('cannot convert "twelve"')
  })

  test('it is followed through files in JSON', async () => {
    const { apply } = await start()
    const json = {
      locals: { count: '${strrev(var.token)}' },
      resource: { terraform_data: { a: { input: '${local.count}' } } },
      output: { o: { value: '${local.count}' } },
    }
    const applied = await apply(UNMARKED, { 'infra/more.tf.json': JSON.stringify(json) })
    expect(applied).toMatchObject({ errors: '', result: 'applied' })
    expect(JSON.stringify(applied)).not.toContain(REVERSED)
  })
})
