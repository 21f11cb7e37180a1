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
        'create terraform_data.keyed[hidden key 1 of 1]',
        'create terraform_data.keyed["plain"]',
        'create module.m[hidden key 1 of 1].terraform_data.inner',
      ]),
    )
    expect(applied.log).toContain('terraform_data.keyed[hidden key 1 of 1]: Creation complete')
    expect(fieldsOf(applied, 'terraform_data.pieces')).toContainEqual({ path: 'input[2]', after: 'kept' })
  })

  test.each([
    ['its reference', UNMARKED, /The variable token holds a secret/],
    ['its variable', '', /No variable takes the secret TF_VAR_token/],
  ])('nor as an old value or key, once %s is gone', async (_, variable, warning) => {
    const { apply } = await start()
    const config = (value) => `resource "terraform_data" "text" { input = ${value} }
      resource "terraform_data" "map" { input = { (${value}) = 1 } }
      resource "terraform_data" "keyed" { for_each = toset([${value}]) }
      output "text" { value = ${value} }`
    await apply(UNMARKED + config('strrev(var.token)'))
    const applied = await apply(variable + config('"public"'))
    expect(applied).toMatchObject({ errors: '', warnings: [{ message: expect.stringMatching(warning) }] })
    expect(JSON.stringify(applied)).not.toContain(REVERSED)
    expect(titlesOf(applied)).toContain('delete terraform_data.keyed[hidden key 1 of 1]')
    expect(fieldsOf(applied, 'terraform_data.text')).toContainEqual(
      expect.objectContaining({ path: 'input', after: 'public', hidden: true }),
    )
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
    [
      'a provisioner',
      'resource "terraform_data" "a" {\nprovisioner "local-exec" { command = "echo ${strrev(var.token)}; false" }\n}',
      /local-exec provisioner error/,
    ],
  ])('nor in the error of %s', async (_, source, place) => {
    const { apply } = await start()
    const failed = await apply(UNMARKED + source, {
      'm/main.tf': 'variable "in" {}\noutput "n" { value = tonumber(var.in) }',
    })
    expect(failed.errors).toMatch(place)
    expect(failed.errors).toContain('A secret passes through a function here')
    expect(JSON.stringify(failed)).not.toContain(REVERSED)
  })

  test('an error beside it is given in full', async () => {
    const { apply } = await start()
    const { errors } = await apply(`${UNMARKED}locals {\nok = strrev(var.token)\nn = tonumber("twelve")\n}`)
    expect(errors).toContain('cannot convert "twelve"')
  })

  test('it is followed through files in JSON', async () => {
    const { apply } = await start()
    const json = {
      locals: { back: '${strrev(var.token)}' },
      resource: { terraform_data: { a: { input: '${local.back}' } } },
      output: { o: { value: '${local.back}' } },
    }
    const applied = await apply(UNMARKED, { 'infra/more.tf.json': JSON.stringify(json) })
    expect(applied).toMatchObject({ errors: '', result: 'applied' })
    expect(JSON.stringify(applied)).not.toContain(REVERSED)
  })
})
