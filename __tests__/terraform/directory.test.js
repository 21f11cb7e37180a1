import { existsSync, lstatSync, readFileSync, symlinkSync } from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { formatDiagnostic } from '../../src/base/errors.ts'
import { workingTree } from '../../src/config/files.ts'
import { loadProject } from '../../src/engine/load-project.ts'
import { openRun } from '../../src/engine/open-run.ts'
import { readDirectory } from '../../src/targets/terraform/directory.ts'
import { terraformEnv } from '../../src/targets/terraform/environment.ts'
import { parseHcl } from '../../src/targets/terraform/hcl.ts'
import { copyBack, linkTree } from '../../src/targets/terraform/linked-tree.ts'
import { lockedProviders, overlayFiles, providerLock } from '../../src/targets/terraform/overlay.ts'
import { terraformPlanner } from '../../src/targets/terraform/planner.ts'
import { claimWorkFolder } from '../../src/targets/terraform/work-folder.ts'
import { remedyFor } from '../../src/targets/terraform/errors.ts'
import { chooseVersion } from '../../src/tools/choose.ts'
import { parseConstraint } from '../../src/tools/constraint.ts'
import { ROOT, scratch, writeFiles } from '../support/scratch.js'
import { simulate } from '../support/simulation.js'
import { filesUnder } from '../tools/stand-ins.js'

async function load(files, entry = '', top = '') {
  const root = scratch({
    'flyplan.yml': `terraform:\n  dns: { dir: infra, ${entry} }\n${top}`,
    'infra/main.tf': '',
    ...files,
  })
  const [spec] = (await loadProject(workingTree(root), 'flyplan.yml', {})).units
  return { spec, root, directory: await readDirectory(root, spec) }
}

function overrideOf(spec, directory) {
  const [{ blocks }] = parseHcl(overlayFiles(spec, directory)['zzz_flyplan_override.tf']).blocks
  const inner = ({ type, labels: [label], attributes }) => [type, label ? { [label]: attributes } : attributes]
  return { terraform: Object.fromEntries(blocks.map(inner)) }
}

const AWKWARD = `
# terraform { required_version = "1.0.0" }
/* terraform {
  required_version = "1.0.1" } */
locals {
  braces = "}}{ \${lookup({ a = "}" }, "a", "\\"{")} $\${ # not a comment"
  script = <<-EOT
    terraform { required_version = "1.0.2" }
    "{
  EOT
  list = [for x in ["{"] : { (x) = 1 }]
}
terraform {
  required_version = ">= 1.5" // why
  required_providers {
    dice = {
      source  = "Registry.Terraform.io/HashiCorp/random",
      version : "~> 3.0"
    }
    null = "~> 2.0"
  }
  backend "s3" { bucket = "state" }
}
variable token { sensitive = true }
variable "open" { sensitive = false }
`
const AS_JSON = JSON.stringify({
  terraform: [
    { required_version: '>= 1.5', backend: { s3: { bucket: 'state' } } },
    {
      required_providers: {
        dice: { source: 'Registry.Terraform.io/HashiCorp/random', version: '~> 3.0' },
        null: '~> 2.0',
      },
    },
  ],
  variable: { token: { sensitive: true }, open: [{ sensitive: false }] },
})

describe('reading a directory', () => {
  test.each([
    ['HCL', { 'infra/main.tf': AWKWARD }],
    ['HCL from Windows', { 'infra/main.tf': `\uFEFF${AWKWARD.replaceAll('\n', '\r\n')}` }],
    ['JSON', { 'infra/main.tf.json': AS_JSON }],
  ])('settings are found in %s', async (_, files) => {
    expect((await load(files)).directory).toMatchObject({
      requirements: [{ text: '>= 1.5' }],
      providers: [
        { name: 'dice', key: 'hashicorp/random', version: '~> 3.0' },
        { name: 'null', key: 'hashicorp/null', version: '~> 2.0' },
      ],
      backend: { type: 's3', settings: { bucket: 'state' } },
      sensitiveVariables: ['token'],
    })
  })

  test('override files, .tofu files and local modules count as they do for the tool', async () => {
    const needing = (version) => `terraform { required_version = "${version}" }\n`
    const files = {
      'infra/main.tf': 'module "a" { source = "../modules/a" }\nmodule "b" { source = "acme/b/aws" }',
      'infra/a_override.tf': needing('> 1.1'),
      'infra/versions.tf': needing('> 1.2'),
      'infra/.hidden.tf': needing('> 1.3'),
      'modules/a/main.tf': `${needing('> 1.4')}module "circle" { source = "../../infra" }`,
      'modules/a/main.tofu': needing('> 1.5'),
    }
    const asked = async (tool) => (await load(files, `tool: ${tool}`)).directory.requirements.map(({ text }) => text)
    expect(await asked('terraform')).toEqual(['> 1.1', '> 1.4'])
    expect(await asked('opentofu')).toEqual(['> 1.1', '> 1.5'])
  })

  test('no text crashes the reader', () => {
    const pieces = fc.constantFrom(...'{ } [ ( ) " ${ %{ \\ = : , # /* */ a __proto__ <<E E'.split(' '), '\n', ' ')
    const hasBlocks = (parts) => Array.isArray(parseHcl(parts.join('')).blocks)
    fc.assert(fc.property(fc.array(pieces, { maxLength: 60 }), hasBlocks), { seed: 1, numRuns: 500 })
    expect([['"${'.repeat(20_000)], ['a {'.repeat(5000), '}'.repeat(5000)]].every(hasBlocks)).toBe(true)
  })

  test.each([
    [{ 'infra/main.tf': null, 'infra/notes.md': '' }, '', 'flyplan.yml:2: error: infra holds no .tf files.'],
    [{ 'flyplan.yml': 'terraform:\n  dns:\n    dir: infar' }, '', 'flyplan.yml:3: error: There is no folder infar.'],
    [{ 'flyplan.yml': 'terraform: { dns: { dir: ../up } }' }, '', '../up is outside the repository.'],
    [{}, 'tool: tofu', 'terraform.dns.tool is the string "tofu". Use terraform or opentofu.'],
    [{}, 'providers: { random: 3.8.1 }', 'Give its source, as in hashicorp/random'],
    [{}, 'providers: { hashicorp/random: ^3 }', '"^3" is not a version constraint.'],
    [{}, 'providers: { hashicorp/random: 3.8.1, registry.terraform.io/hashicorp/random: 3.9.0 }', 'is pinned twice'],
    [{}, 'var_files: [prod.tfvars]', 'There is no file prod.tfvars.'],
    [{}, 'secrets: [{ TOKEN: ACTIONS_RUNTIME_TOKEN }]', 'ACTIONS_RUNTIME_TOKEN belongs to the runner.'],
  ])('refusal %#', async (files, entry, expected) => {
    const error = await load(files, entry).catch((caught) => caught)
    expect(error.diagnostics.map(formatDiagnostic).join('\n')).toContain(expected)
  })

  test('the tool is Terraform, unless only OpenTofu is pinned', async () => {
    expect((await load({})).spec.tool).toBe('terraform')
    expect((await load({}, '', 'tools: { opentofu: latest }')).spec.tool).toBe('opentofu')
  })

  test("offline, only the unit's entry is compared", async () => {
    const [base, head] = await Promise.all(
      ['3.8.1', '3.9.0'].map((pin) => load({}, `providers: { hashicorp/random: ${pin} }`)),
    )
    expect(terraformPlanner.planOffline(base.spec, base.spec)).toEqual([])
    expect(terraformPlanner.planOffline(base.spec, head.spec)).toMatchObject([
      { action: 'update', fields: [{ before: '= 3.8.1', after: '= 3.9.0' }] },
    ])
  })
})

describe('under OpenTofu', () => {
  const choose = async (source, pin) => {
    const { directory, root } = await load({ 'infra/main.tf': source }, 'tool: opentofu', `tools: { opentofu: ${pin} }`)
    const project = await loadProject(workingTree(root), 'flyplan.yml', {})
    return (await chooseVersion({ project }, 'opentofu', directory.requirements)).version
  }

  test('`required_version` in a .tf file binds only releases before 1.12', async () => {
    const source = 'terraform { required_version = "~> 1.15" }'
    expect(await choose(source, '1.12.1')).toBe('1.12.1')
    await expect(choose(source, '1.11.5')).rejects.toThrow('~> 1.15')
  })

  test('the `language` block binds', () =>
    expect(choose('language {\ncompatible_with {\nopentofu = ">= 1.13"\n}\n}', '1.12.1')).rejects.toThrow(
      'compatible_with in',
    ))
})

test("a unit may name the runner's OIDC variables, and no other of its own", async () => {
  const { spec } = await load({}, 'secrets: [ACTIONS_ID_TOKEN_REQUEST_URL, ACTIONS_ID_TOKEN_REQUEST_TOKEN]')
  expect(Object.keys(spec.secrets)).toHaveLength(2)
  await expect(load({}, 'secrets: [ACTIONS_RUNTIME_TOKEN]')).rejects.toThrow('belongs to the runner')
})

test.each([
  'Saving a generated plan is currently not supported',
  'Saved plans not allowed for workspaces with a VCS connection',
])('"%s" names local execution', (summary) => expect(remedyFor([{ summary }])).toContain('execution mode to local'))

describe('the overlay', () => {
  test('a pin keeps the local name and source, and never takes over the name of another provider', async () => {
    const pins = 'providers: { hashicorp/random: 3.8.1, hashicorp/time: latest, acme/local: "~> 1.0" }'
    const { spec, directory } = await load({ 'infra/main.tf': AWKWARD }, pins)
    expect(overrideOf(spec, directory)).toEqual({
      terraform: {
        required_providers: {
          dice: { source: 'Registry.Terraform.io/HashiCorp/random', version: '= 3.8.1' },
          time: { source: 'hashicorp/time', version: '>= 0.0.0' },
          'pin-acme-local': { source: 'acme/local', version: '~> 1.0' },
        },
      },
    })
  })

  test("local state stays at the user's own path", async () => {
    const { spec, directory, root } = await load({
      'infra/main.tf': 'terraform {\nbackend "local" { path = "../state/dns" }\n}',
    })
    expect(overrideOf(spec, directory).terraform.backend.local.path).toBe(path.join(root, 'state/dns'))
  })

  test('the backend given to a directory with none cannot override one that was overlooked', async () => {
    const { spec, directory } = await load({})
    const files = Object.entries(overlayFiles(spec, directory)).filter(([, text]) => text.includes('backend'))
    expect(files.map(([name]) => name)).toEqual([expect.not.stringContaining('override')])
  })

  test('only the locked providers that a pin excludes are freed', () => {
    const lock = (versions) =>
      Object.entries(versions)
        .map(
          ([type, version]) =>
            `provider "registry.terraform.io/acme/${type}" {\n  version = "${version}"\n  hashes = [\n "h1:x",\n ]\n}\n`,
        )
        .join('\n')
    const written = { excluded: '< 2', allowed: '>= 1', exact: '3.0.0', ranged: '~> 3.0' }
    const pins = Object.fromEntries(
      Object.entries(written).map(([type, text]) => [`acme/${type}`, parseConstraint(text)]),
    )
    const own = lock({ excluded: '2.0.0', allowed: '1.0.0', unpinned: '1.0.0' })
    const last = lock({ excluded: '1.0.0', allowed: '1.5.0', exact: '3.0.0', ranged: '3.0.0' })
    expect(lockedProviders(providerLock(pins, own, last)).map(({ key, version }) => `${key} ${version}`)).toEqual([
      'acme/allowed 1.0.0',
      'acme/unpinned 1.0.0',
      'acme/exact 3.0.0',
    ])
  })
})

test('Terraform gets what backends need and what the unit names, and the secrets among them are masked', async () => {
  const { spec } = await load({}, 'secrets: [{ DNS_TOKEN: PROD_DNS }], env: { REGION: ams }')
  const passed = {
    TF_VAR_token: 'one',
    TF_VAR_size: '3',
    AWS_SECRET_ACCESS_KEY: 'two',
    AWS_REGION: 'auto',
    PGHOST: 'db',
  }
  const withheld = {
    FLY_API_TOKEN: 'x',
    GITHUB_TOKEN: 'x',
    'INPUT_FLY-TOKEN': 'x',
    ACTIONS_RUNTIME_TOKEN: 'x',
    TF_LOG: 'x',
    DATABASE_URL: 'x',
  }
  const masked = []
  const { run } = openRun(
    { env: { ...passed, ...withheld, PROD_DNS: 'three' }, mask: (value) => masked.push(value) },
    {},
  )
  masked.length = 0
  expect(terraformEnv(run, spec, ['token'])).toEqual({
    ...{ ...passed, DNS_TOKEN: 'three', REGION: 'ams' },
    ...{ TF_IN_AUTOMATION: '1', TF_INPUT: '0', CHECKPOINT_DISABLE: '1' },
  })
  expect(masked.sort()).toEqual(['one', 'three', 'two'])
  expect(() => terraformEnv(openRun({ env: {} }, {}).run, spec, [])).toThrow(
    'dns needs the variable PROD_DNS, which is empty or not set.',
  )
})

test('the tree reaches the whole repository, keeps its own files apart, and hands back what was written', async () => {
  const original = scratch({
    'infra/dns/main.tf': 'a',
    'infra/dns/lock': 'theirs',
    'modules/a/main.tf': 'b',
    'web/fly.toml': 'c',
  })
  symlinkSync('../../web/fly.toml', path.join(original, 'infra/dns/link'))
  const tree = { original, likeness: scratch(), apart: ['infra/dns/lock'] }
  const before = filesUnder(original)
  const stamps = await linkTree(tree)
  const inTree = (file) => path.join(tree.likeness, file)
  expect(
    ['infra/dns/main.tf', 'modules/a/main.tf', 'infra/dns/link'].map((file) => readFileSync(inTree(file), 'utf8')),
  ).toEqual(['a', 'b', 'c'])
  expect(lstatSync(inTree('web/fly.toml')).isFile()).toBe(true)

  writeFiles(tree.likeness, { 'infra/dns/lock': 'ours', 'infra/dns/out/zone.txt': 'made' })
  expect(filesUnder(original)).toEqual(before)
  await copyBack(tree, stamps)
  expect(filesUnder(original)).toEqual([...before, 'infra/dns/out/zone.txt'].sort())
  expect(readFileSync(path.join(original, 'infra/dns/lock'), 'utf8')).toBe('theirs')
})

test('a work folder serves one run at a time, and is cleared of all but providers and a rescued state', async () => {
  const [env, spec] = [{ FLYPLAN_CACHE_DIR: scratch() }, { name: 'dns', dir: 'infra', tool: 'terraform' }]
  const claim = () => claimWorkFolder(env, spec, 'rescued')
  const [first, second] = [await claim(), await claim()]
  expect(second.scratch).not.toBe(first.scratch)
  writeFiles(first.providers, { random: '' })
  writeFiles(first.scratch, { plan: 'secrets' })
  await first.release()
  expect(filesUnder(path.dirname(first.scratch))).toEqual(['providers/random'])

  const third = await claim()
  expect(third.scratch).toBe(first.scratch)
  writeFiles(third.scratch, { rescued: 'state' })
  await third.release()
  expect((await claim()).scratch).not.toBe(first.scratch)
  expect(existsSync(path.join(first.scratch, 'rescued'))).toBe(true)
})

test('the example runs CockroachDB on a machine with a volume, and its directory is understood', async () => {
  const read = (file) => readFileSync(path.join(ROOT, 'examples/terraform', file), 'utf8')
  const { deploy, fly, folder } = simulate({
    'flyplan.yml': read('flyplan.yml'),
    'cloud/main.tf': read('cloud/main.tf'),
  })
  await deploy({}, { only: ['shop-staging-db'] })
  expect(fly.machinesOf('shop-staging-db')).toMatchObject([
    { config: { image: expect.stringContaining('cockroachdb/cockroach'), mounts: [{ path: '/data' }] } },
  ])
  const spec = (await loadProject(workingTree(folder), 'flyplan.yml', {})).units.find(
    ({ kind }) => kind === 'terraform',
  )
  expect(overrideOf(spec, await readDirectory(folder, spec)).terraform).toEqual({
    required_providers: { cockroach: { source: 'cockroachdb/cockroach', version: '~> 1.10' } },
  })
})
