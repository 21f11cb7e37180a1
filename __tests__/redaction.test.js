/** Secrets leave free text, and alter nothing else. */
import { readFileSync } from 'node:fs'
import { Redactor } from '../src/base/redactor.ts'
import { readRecord } from '../src/review/record.ts'
import { redactOutcome } from '../src/model/redact.ts'
import { CoolifyError } from '../src/targets/coolify/api/errors.ts'
import { openRun } from '../src/engine/open-run.ts'
import { terraformEnv } from '../src/targets/terraform/environment.ts'
import { KnownSecrets } from '../src/targets/terraform/secrets.ts'
import { web } from './manifest/shapes.js'
import { manifest, TCP_PORT, teamIn, toml } from './review/team.js'
import { webApp } from './support/configs.js'
import { simulate } from './support/simulation.js'

function redacting(secret) {
  const redactor = new Redactor()
  redactor.add(secret)
  return (text) => redactor.text(text)
}

const knowing = (secret) => ({ 'build-secrets': `KEY=${secret}` })

test('a secret whose value is "error" does not hide a failure', async () => {
  const { apply } = simulate(web({ secrets: ['LOG_LEVEL', 'DATABASE_URL'] }))
  const { result, errors } = await apply({}, { env: { LOG_LEVEL: 'error' } })
  expect({ result, errors }).toEqual({ result: 'failed', errors: expect.stringContaining('DATABASE_URL') })
})

describe('a pull request, its merge, a hold and a failure go the same way', () => {
  async function story(inputs) {
    const team = await teamIn(simulate()).launch()
    const pull = await team.propose({ 'fly.toml': toml({ memory: 1024, rest: '[env]\nSTAGE = "staging"' }) }, inputs)
    const runs = [await team.merge(pull, { ...inputs, unreviewed: 'none' })]
    const push = (options) => team.run(team.repository.push({ 'fly.toml': toml(options) }), inputs)
    const held = await push({ rest: TCP_PORT })
    runs.push(held, await team.dispatch(inputs, { approve: held.approval }))
    team.sandbox.fail({ method: 'POST', path: /machines\/\w+$/, times: Infinity }, { status: 400, body: 'no' })
    runs.push(await push({ rest: TCP_PORT, memory: 2048 }))
    const structureOf = ({ passed, approval, annotations, outputs: { 'plan-file': file, ...outputs } }) => ({
      passed,
      approval,
      outputs,
      severities: annotations.map((line) => /(error|warning): /.exec(line)?.[1]),
      changes: JSON.parse(readFileSync(file, 'utf8')).changes.map(({ notes: _, fields, ...change }) => ({
        ...change,
        fields: fields.map(({ path }) => path),
      })),
    })
    return { runs: runs.map(structureOf), records: team.comments(pull).map(readRecord), commit: team.launched.sha }
  }

  let plain
  beforeAll(async () => {
    plain = await story({})
  })

  test('with no secret', () => {
    expect(plain.runs.map(({ outputs }) => outputs.result)).toEqual(['applied', 'held', 'applied', 'failed'])
    expect(plain.records[0].marks).not.toEqual([])
  })

  test.each([
    ...['error', 'warning', 'failed', 'applied', 'planned', 'held', 'update', 'restart', 'exposes', 'apply', 'plan'],
    ...['shop', 'group app', 'flyplan.yml', 'guest.memory_mb', 'https://shop.fly.dev', 'staging'],
  ])('when a secret is "%s"', async (secret) => {
    expect(await story(knowing(secret))).toEqual(plain)
  })

  test('when a secret is a commit or the approval id', async () => {
    for (const secret of [plain.commit, plain.runs[1].approval]) expect(await story(knowing(secret))).toEqual(plain)
  })
})

test("a value that only the pull request's job knows for a secret is hidden there, and counts as reviewed", async () => {
  const team = await teamIn(simulate()).launch()
  const pull = team.repository.openPull({ 'flyplan.yml': manifest('env: { DSN: "db://zq-hunter2@host" }') })
  const { log, summary, outputs } = await team.run(team.repository.pullEvent(pull, 'opened'), knowing('zq-hunter2'))
  for (const shown of [log, summary, ...team.comments(pull), readFileSync(outputs['plan-file'], 'utf8')]) {
    expect(shown).toContain('db://***@host')
    expect(shown).not.toContain('zq-')
  }
  expect((await team.merge(pull, { unreviewed: 'none' })).result).toBe('applied')
})

test('a reviewed value does not stand for another one because both are secrets', async () => {
  const team = await teamIn(simulate()).launch()
  const staged = (stage) => ({ 'flyplan.yml': manifest(`env: { STAGE: "\${vars.A}${stage}" }`) })
  const inputs = { 'build-secrets': 'A=first\nB=second', vars: 'A=', unreviewed: 'none' }
  const pull = await team.propose(staged('first'), inputs)
  team.repository.merge(pull)
  expect((await team.run(team.repository.push(staged('second')), inputs)).result).toBe('held')
})

test('every kind of free text is redacted, and so is a key that has no rule', () => {
  const outcomeWith = (text) => {
    const notice = { unit: 'delete', address: `a["${text}"]`, message: text }
    const fields = [{ path: `tags["${text}"]`, before: [text], after: { [text]: text }, keepSnippet: text }]
    const change = { unit: 'delete', address: notice.address, title: notice.address, action: 'delete' }
    const changes = [{ ...change, fields, notes: [text], removal: { entry: 'delete', ids: ['delete'] } }]
    const errors = [{ severity: 'error', file: 'delete.yml', message: text, remedy: text }]
    const plan = { changes, unmanaged: [notice], unknown: [notice], warnings: [notice], facts: [text] }
    const unit = {
      name: 'delete',
      plan,
      errors,
      notes: [text],
      outputs: { delete: text },
      held: { id: 'delete', changes },
    }
    return { mode: 'apply', config: 'delete.yml', units: [{ ...unit, undeclared: [text] }], diagnostics: errors }
  }
  expect(redactOutcome(outcomeWith('delete'), redacting('delete'))).toEqual(outcomeWith('***'))
})

describe('a long message is redacted before it is cut', () => {
  const SECRET = 'zqzq-0123456789-abcdefghij'

  test.each([
    ['REST', { method: 'POST', path: /machines$/ }, (error) => ({ status: 400, body: { error } })],
    ['GraphQL', { body: /ImageDigest/ }, (message) => ({ status: 200, body: { errors: [{ message }] } })],
  ])("from Fly's %s API", async (_, trap, replyWith) => {
    const { sandbox, apply } = simulate(web({ secrets: ['KEY'] }))
    sandbox.fail({ ...trap, times: Infinity }, replyWith(`${'x'.repeat(490)}${SECRET}${'y'.repeat(600)}`))
    const { errors, log } = await apply({}, { env: { KEY: SECRET } })
    expect(errors).toContain('x***yyyyyyy (request id')
    expect(errors + log).not.toContain('zq')
  })

  test.each([
    ['a comment', (repository) => repository.pullEvent(repository.openPull({ 'fly.toml': webApp() }))],
    ['a review', (repository) => repository.push({ 'fly.toml': webApp() })],
  ])('from GitHub, for %s', async (_, eventIn) => {
    const { sandbox, repository, action } = simulate()
    const message = `${'x'.repeat(290)}${SECRET}`
    sandbox.fail({ path: /\/repos\//, times: Infinity }, { status: 400, body: { message } })
    const { annotations, summary, log } = await action(eventIn(repository), { 'github-token': SECRET })
    expect(annotations.join()).toContain('x***')
    expect(annotations.join() + summary + log).not.toContain('zq')
  })

  test('from Coolify', () => {
    const body = JSON.stringify({ message: `${'x'.repeat(390)}${SECRET}` })
    const { message } = new CoolifyError({ redact: redacting(SECRET) }, 'save', 'POST /', { status: 422, body })
    expect(message).toMatch(/x\*\*\*\.$/)
  })
})

test('a secret handed to Terraform is withheld from its fields, and so from the record', () => {
  const secrets = new KnownSecrets()
  const { run } = openRun({ env: { PASS: 'hunter2', AWS_REGION: 'eu-west-1' } }, {})
  terraformEnv(run, { secrets: { TF_VAR_pass: { from: 'env', variable: 'PASS' } } }, [], secrets)
  expect(['db://hunter2@host', 'eu-west-1'].map((value) => secrets.areIn(value))).toEqual([true, false])
})
