import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { watchMirror } from '../tools/stand-ins.js'
import { manifest, REAL, startTerraform } from './terraform-support.js'

const pinned = (tool, version) => manifest(tool, `providers: { hashicorp/random: "${version}" }`)
const summaryOf = ({ changes }) => changes.map(({ action, title }) => `${action} ${title}`)
const fieldOf = ({ changes }, title, name) =>
  changes.find((change) => change.title === title).fields.find(({ path }) => path === name)

/** The provisioner lists Terraform's own child processes, which shows the build of the provider that is running. */
const random = (length) => `
resource "random_id" "suffix" {
  byte_length = ${length}
  provisioner "local-exec" { command = "ps --ppid $PPID -ww -o args= | sed 's,.*/,running ,'" }
}
resource "random_password" "admin" { length = 24 }
resource "terraform_data" "copy" { input = random_password.admin.result }
output "suffix" { value = random_id.suffix.hex }
output "password" {
  value     = random_password.admin.result
  sensitive = true
}
`

describe.each(Object.keys(REAL))('with %s', (tool) => {
  test('pinning random to 3.8.1, then 3.9.0, runs that version through plan, comment, apply and an empty plan', async () => {
    const project = await startTerraform(tool)
    const { repository, sandbox, backend, registry, action } = project
    const requests = watchMirror(project)
    for (const [version, length, shown] of [
      ['3.8.1', 4, '+ create random_id.suffix'],
      ['3.9.0', 8, 'byte_length = 4  # forces replacement'],
    ]) {
      const pull = repository.openPull({
        'flyplan.yml': pinned(tool, version),
        'infra/main.tf': backend.block + random(length),
      })
      const before = { state: backend.state, locks: backend.locks }
      const planned = await action(repository.pullEvent(pull, 'opened'))
      expect(planned).toMatchObject({ code: 0, outputs: { result: 'planned' } })
      expect({ state: backend.state, locks: backend.locks }).toEqual(before)
      const [{ body }] = sandbox.github.commentsOn(pull)
      expect(body).toContain(shown)
      expect(body).toContain(
        `Runs ${tool} ${REAL[tool].version} (tools.${tool}) in infra, with hashicorp/random ${version}.`,
      )

      const merge = repository.merge(pull)
      const applied = await action(merge)
      expect(applied).toMatchObject({ code: 0, outputs: { result: 'applied' } })
      expect(applied.log.match(/running terraform-provider-.*/g)).toEqual([
        `running terraform-provider-random_v${version}`,
      ])
      const { suffix, password } = JSON.parse(backend.state).outputs
      expect(suffix.value).toHaveLength(length * 2)
      expect(JSON.parse(applied.outputs.outputs)).toEqual({ infra: { suffix: suffix.value } })

      requests()
      const again = await action(merge)
      expect(again.outputs).toMatchObject({ result: 'unchanged', outputs: applied.outputs.outputs })
      expect(requests()).toEqual([])
      const published = [planned, applied, again].flatMap((each) => [
        each.output,
        each.summary,
        readFileSync(each.outputs['plan-file']),
      ])
      expect([...published, ...sandbox.github.commentsOn(pull).map((comment) => comment.body)].join()).not.toContain(
        password.value,
      )
    }
    expect(registry.downloads).toEqual(['3.8.1', '3.9.0'])
    expect(backend.lock).toBeUndefined()
  })

  test("a pin overrules the user's lock and constraint, and their files and state stay their own", async () => {
    const { byHand, quickPlan, quickApply, snapshot, write } = await startTerraform(tool, {
      'infra/main.tf': `terraform {
          required_providers {
            dice = { source = "hashicorp/random", version = "~> 3.9" }
          }
        }
        module "name" { source = "../modules/name" }
        resource "random_pet" "old" { provider = dice }`,
      'modules/name/main.tf':
        'resource "terraform_data" "where" { input = "${path.module} ${file("${path.module}/name.txt")}" }',
      'modules/name/name.txt': 'shop',
    })
    await byHand('init')
    expect(await byHand('apply', '-auto-approve')).toMatchObject({ code: 0 })
    expect(await quickPlan()).toMatchObject({ errors: '', changes: [], tools: { 'hashicorp/random': '3.9.0' } })

    write({ 'flyplan.yml': pinned(tool, '< 3.9'), 'infra/more.tf': 'resource "terraform_data" "new" {}' })
    const before = snapshot()
    const applied = await quickApply()
    expect(applied).toMatchObject({ errors: '', result: 'applied', tools: { 'hashicorp/random': '3.8.1' } })
    expect(applied.warnings.map(({ message }) => message)).toEqual([
      'The pin of hashicorp/random gives 3.8.1, although the directory asks for "~> 3.9".',
    ])
    const after = snapshot()
    expect(Object.keys({ ...before, ...after }).filter((file) => before[file] !== after[file])).toEqual(
      ['infra/terraform.tfstate', 'infra/terraform.tfstate.backup'].sort(
        (a, b) => (a in before ? 0 : 1) - (b in before ? 0 : 1),
      ),
    )
    expect(await byHand('plan', '-detailed-exitcode')).toMatchObject({ code: 0 })
  })

  test('imports, moves, replacements and deletions are shown, and a secret that lost its mark is not', async () => {
    const secret = (value) => ({ env: { TF_VAR_token: value } })
    const common = 'variable "token" { sensitive = true }\nresource "terraform_data" "holder" { input = var.token }\n'
    const { quickPlan, quickApply } = await startTerraform(tool, {
      'flyplan.yml': pinned(tool, '3.9.0'),
      'infra/main.tf': `${common}
        resource "terraform_data" "before" {}
        resource "terraform_data" "gone" {}
        resource "terraform_data" "kept" {}
        resource "random_password" "weak" { length = 12 }
        resource "terraform_data" "copy" { input = random_password.weak.result }
        output "leak" { value = nonsensitive(random_password.weak.result) }
        resource "random_id" "size" { byte_length = 2 }`,
    })
    expect(await quickApply({}, secret('first-token'))).toMatchObject({
      errors: '',
      outputs: {},
      notes: ['The output `leak` is withheld: it holds a sensitive value.'],
    })
    const next = `${common}
      resource "terraform_data" "after" {}
      moved {
        from = terraform_data.before
        to   = terraform_data.after
      }
      resource "random_id" "adopted" { byte_length = 4 }
      import {
        to = random_id.adopted
        id = "p-9hUg"
      }
      removed {
        from = terraform_data.kept
        lifecycle { destroy = false }
      }
      resource "random_password" "weak" { length = 12 }
      resource "terraform_data" "copy" { input = "plain" }
      resource "random_id" "size" { byte_length = 3 }`
    const planned = await quickPlan({ 'infra/main.tf': next }, secret('second-token'))
    expect(summaryOf(planned).sort()).toEqual([
      'delete terraform_data.gone',
      'forget terraform_data.kept',
      'import random_id.adopted',
      'move terraform_data.after',
      'replace random_id.size',
      'update outputs',
      'update terraform_data.copy',
      'update terraform_data.holder',
    ])
    expect(fieldOf(planned, 'random_id.size', 'byte_length')).toEqual({
      path: 'byte_length',
      before: 2,
      after: 3,
      forces_replacement: true,
    })
    expect(fieldOf(planned, 'random_id.adopted', '(import id)').after).toBe('p-9hUg')
    expect(fieldOf(planned, 'terraform_data.after', '(address)').before).toBe('terraform_data.before')
    for (const [title, name] of [
      ['terraform_data.holder', 'input'],
      ['terraform_data.copy', 'output'],
      ['outputs', 'leak'],
    ]) {
      expect(fieldOf(planned, title, name)).toMatchObject({ hidden: true })
      expect(fieldOf(planned, title, name)).not.toHaveProperty('before')
    }
    expect(JSON.stringify(planned)).not.toMatch(/(first|second)-token/)
    expect((await quickPlan({}, secret('second-token'))).changes).toEqual(planned.changes)
    expect(await quickApply({}, secret('second-token'))).toMatchObject({ errors: '', notes: [] })
  })

  /** Starts an apply on the command line, and resolves while its one resource is being created. */
  async function midApply() {
    const project = await startTerraform(tool)
    const { backend, cli, write, snapshot } = project
    write({
      'flyplan.yml': pinned(tool, '3.8.1'),
      'infra/main.tf': `${backend.block}resource "random_pet" "first" {}
        resource "terraform_data" "slow" {\n input = random_pet.first.id\n ${backend.step()}\n}`,
    })
    const before = snapshot()
    const running = cli('apply --yes')
    const [finish] = await Promise.race([
      once(backend, 'step'),
      running.then(({ output }) => Promise.reject(new Error(output))),
    ])
    expect(backend.lock).toBeDefined()
    return { ...project, before, running, finish }
  }

  test('SIGINT during an apply leaves no lock held, and what was made is in the state', async () => {
    const { running, backend, snapshot, before } = await midApply()
    running.child.kill('SIGINT')
    expect(await running).toMatchObject({ code: 1, stderr: expect.stringContaining('The run was cancelled.') })
    expect(backend.lock).toBeUndefined()
    expect(backend.resources()).toContain('first')
    expect(snapshot()).toEqual(before)
  })

  test("after SIGKILL the user's files are as they were, and Terraform still saves and unlocks", async () => {
    const { running, backend, snapshot, before, finish, quickPlan } = await midApply()
    running.child.kill('SIGKILL')
    await running
    expect(snapshot()).toEqual(before)
    finish()
    await once(backend, 'unlocked')
    expect(await quickPlan()).toMatchObject({ errors: '', changes: [] })
  })

  test('a passing fault is planned again and retried, but not into a change that was never shown', async () => {
    const { backend, quickApply } = await startTerraform(tool)
    const statuses = []
    backend.on('step', (finish) => finish(statuses.shift()))
    const config = (when) => ({
      'infra/main.tf':
        backend.block +
        (when ? `resource "terraform_data" "x" {\n count = var.n\n ${backend.step(when)}\n}\nvariable "n" {}` : ''),
    })
    const count = (TF_VAR_n) => ({ env: { TF_VAR_n } })
    await quickApply(config('destroy'), count('1'))

    statuses.push(403)
    const refused = await quickApply({}, count('0'))
    expect(refused.errors).toMatch(
      /apply failed in infra:\ninfra\/main\.tf:\d+: terraform_data\.x\[0\]: local-exec provisioner error/,
    )
    expect(refused.errors).not.toContain('status 403')
    expect(refused.log).toContain('status 403')
    expect(refused.log).not.toContain('Trying again')

    statuses.push(503, 429)
    const retried = await quickApply({}, count('0'))
    expect(retried).toMatchObject({ errors: '', result: 'applied' })
    expect(retried.log).toMatch(/a server error\. Trying again[^]*a rate limit\. Trying again/)

    statuses.push(503)
    const tainted = await quickApply(config('create'), count('1'))
    expect(tainted.errors).toContain(
      'It was not tried again, since the new plan would also delete and create terraform_data.x[0].',
    )
    expect(backend.lock).toBeUndefined()
  })

  test("another's lock is waited for, and never broken", async () => {
    const { backend, quickApply } = await startTerraform(tool)
    const files = { 'infra/main.tf': `${backend.block}resource "terraform_data" "x" {}` }
    const reviewer = async (candidates) => {
      backend.lock = JSON.stringify({ ID: 'theirs', Who: 'another run' })
      backend.once('refused', () => backend.once('refused', () => (backend.lock = undefined)))
      return candidates.map(({ plan }) => ({ kind: 'apply', changes: plan.changes }))
    }
    const { errors, log } = await quickApply(files, { reviewer })
    expect(errors).toBe('')
    expect(log.match(/the state is locked\. Trying again/g)).toHaveLength(2)
    expect(backend.resources()).toEqual(['x'])
  })

  test('a provider that is announced but not yet there is waited for, and then named', async () => {
    const { registry, quickPlan } = await startTerraform(tool, { 'infra/main.tf': 'resource "random_pet" "x" {}' })
    registry.lag = 2
    expect(await quickPlan({ 'flyplan.yml': pinned(tool, '3.9.0') })).toMatchObject({ errors: '', result: 'planned' })
    const { errors } = await quickPlan({ 'flyplan.yml': pinned(tool, '3.9.1') })
    expect(errors.replace(/\s+/g, ' ')).toMatch(
      /no available releases match the given constraints 3\.9\.1.*It was tried 5 times\. Check `providers`/,
    )
  })

  test('a state that the backend refuses is kept, and stops the next run', async () => {
    const { backend, quickApply, snapshot } = await startTerraform(tool)
    backend.refusesWrites = true
    const { notes } = await quickApply({ 'infra/main.tf': `${backend.block}resource "terraform_data" "made" {}` })
    expect(notes).toContain('The state that could not be saved is in `infra/errored.tfstate`.')
    expect(snapshot()['infra/errored.tfstate']).toContain('"made"')
    expect((await quickApply()).errors).toContain('infra/errored.tfstate holds a state that was never saved')
  })

  test('it gets its variables, workspace and named secrets, and nothing else of the step', async () => {
    const settings = `vars: { size: 3.10 }, var_files: [prod.tfvars], workspace: prod, backend_config: { workspace_dir: ../states },
      env: { REGION: ams }, secrets: [{ DNS_TOKEN: PROD_DNS_TOKEN }]`
    const { quickApply, snapshot, action, repository } = await startTerraform(tool)
    const files = {
      'flyplan.yml': manifest(tool, settings),
      'prod.tfvars': 'name = "shop"',
      'infra/main.tf': `variable "size" {}\nvariable "name" {}
        resource "terraform_data" "x" {
          input = abspath(path.root)
          provisioner "local-exec" { command = "env > env.txt; echo $DNS_TOKEN '##[error]forged'" }
        }
        output "all" { value = "\${var.name} \${var.size} \${terraform.workspace}" }`,
    }
    const env = {
      PROD_DNS_TOKEN: 'dns-s3cret',
      AWS_PROFILE: 'prod',
      DATABASE_URL: 'x',
      ACTIONS_RUNTIME_TOKEN: 'x',
      'INPUT_FLY-TOKEN': 'x',
    }
    expect(await quickApply(files, { env })).toMatchObject({
      errors: '',
      outputs: { all: 'shop 3.10 prod' },
      notes: [],
    })
    expect(await quickApply({}, { env })).toMatchObject({ result: 'unchanged' })
    const written = snapshot()
    expect(written).toHaveProperty([path.join('states', 'prod', 'terraform.tfstate')])
    expect(written['infra/env.txt'].split('\n')).toEqual(
      expect.arrayContaining(['DNS_TOKEN=dns-s3cret', 'REGION=ams', 'AWS_PROFILE=prod']),
    )
    expect(written['infra/env.txt']).not.toMatch(/^(DATABASE_URL|ACTIONS_|INPUT_|FLY_|GITHUB_|PROD_)/m)

    const { log } = await action(repository.push(files), { unreviewed: 'all' }, { env })
    expect(log).toContain('*** ## [error]forged')
    expect(log).toContain('keeps its state in the checkout, which is lost when the job ends')
  })

  test('a mistake in the directory is reported with its file and line', async () => {
    const { quickPlan } = await startTerraform(tool)
    const planned = await quickPlan({ 'infra/main.tf': '\nresource "terraform_data" "x" { inptu = 1 }' })
    expect(planned.errors).toMatch(
      /plan failed in infra:\ninfra\/main\.tf:2: Unsupported argument\n.*Did you mean "input"/,
    )
    const unparsed = await quickPlan({ 'infra/main.tf': '\nresource "terraform_data" "x" {' })
    expect(unparsed.errors).toMatch(/init failed in infra:[^]*Unclosed configuration block[^]*main\.tf line 2/)
  })
})
