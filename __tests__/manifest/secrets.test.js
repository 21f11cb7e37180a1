import { setSecrets } from '../../src/sandbox/fly/secrets.ts'
import { readFileSync } from 'node:fs'
import { webApp } from '../support/configs.js'
import { startProject } from '../support/project.js'
import { simulate } from '../support/simulation.js'
import { KEY, manifest, shopIn, single, summaryOf, versionsIn, web } from './shapes.js'

const valuesIn = (world) => Object.fromEntries([...shopIn(world).secrets].map(([name, { value }]) => [name, value]))

const AWKWARD = {
  QUOTES: `zqa "double" 'single' \\back`,
  SHELL: ' zqb #hash $HOME ${vars.X} `tick` ',
  LINES: 'zqc first line\r\nzqd second line\n',
  UNICODE: 'zqe pässwörd 密码 🔑',
}

test('values arrive byte for byte and appear in no output, though Fly echoes them', async () => {
  const files = web({ secrets: ['QUOTES', 'SHELL', 'LINES', { RENAMED: 'UNICODE' }], rollout: { settle: '0s' } })
  const project = await startProject(files)
  const { repository, sandbox } = project
  const pull = repository.openPull(files)
  const runs = [await project.action(repository.pullEvent(pull), {}, { env: AWKWARD })]
  runs.push(await project.action(repository.merge(pull), {}, { env: AWKWARD }))
  const { UNICODE: RENAMED, ...rest } = AWKWARD
  expect(valuesIn(project)).toEqual({ ...rest, RENAMED })
  expect(JSON.stringify(sandbox.exchanges.map(({ reply }) => reply.body))).toContain('zqe')

  // A refusal that quotes the request, cut short.
  sandbox.intercept((request, pass) =>
    request.method === 'POST' && request.path.endsWith('/secrets')
      ? { status: 400, body: { error: `invalid: ${request.body.slice(0, 35)}` } }
      : pass(),
  )
  const refused = await project.apply([], { env: AWKWARD })
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('Could not write the secrets of shop') })
  const shown = JSON.stringify([
    runs.map(({ log, summary, outputs }) => [log, summary, outputs, readFileSync(outputs['plan-file'], 'utf8')]),
    sandbox.github.commentsOn(pull),
    refused.output,
    (await project.cli('show app shop --json')).output,
  ])
  expect(shown).toContain('RENAMED')
  expect(shown).not.toMatch(/zq[a-e] /)
  for (const { digest } of shopIn(project).secrets.values()) expect(shown).not.toContain(digest)
})

test('an unchanged secret restarts nothing, a changed one restarts once, and `remove` unsets one', async () => {
  const project = await startProject()
  const deploy = (files, env) => project.deploy(files, [], { env })
  await deploy(web({ secrets: ['A', 'B'] }), { A: 'one1', B: 'one1' })
  const { writes } = await deploy({}, { A: 'one1', B: 'one1' })
  expect(writes.filter((write) => !write.endsWith('/metadata'))).toEqual(['POST /v1/apps/shop/secrets'])
  expect(versionsIn(project)).toEqual([1, 1])
  await deploy({}, { A: 'two2', B: 'two2' })
  expect(versionsIn(project)).toEqual([2, 2])
  await deploy(web({ secrets: ['A'], remove: { secrets: ['B'] } }, { image: 'acme/shop:2' }), { A: 'three' })
  expect([versionsIn(project), valuesIn(project)]).toEqual([[3, 3], { A: 'three' }])
})

test.each([
  ['empty', ''],
  ['not set', undefined],
])('a variable that is %s stops the apply before any unit writes', async (state, TOKEN) => {
  const top = {
    apps: { other: { machines: { m: { image: 'x', region: 'iad' } } } },
    wireguard: { a: { region: 'iad', public_key: KEY } },
  }
  const project = await startProject(manifest({ secrets: ['TOKEN'] }, top))
  const { code, stderr, writes } = await project.apply([], { env: { TOKEN } })
  expect({ code, writes }).toEqual({ code: 1, writes: [] })
  expect(stderr).toMatch(new RegExp(`flyplan.yml:\\d+: .*TOKEN, which is ${state}`))
})

describe('in simulation', () => {
  const env = { A: 'declared' }

  test.each([
    ['the same value', 'declared', 1],
    ['another value', 'by hand', 2],
    ['no value', null, 2],
  ])('declaring a secret that has %s restarts only if its digest changes', async (_, live, versions) => {
    const simulation = simulate()
    setSecrets(simulation.fly, simulation.fly.addApp('shop'), { A: live })
    await simulation.pass()
    await simulation.deploy(web())
    await simulation.deploy(web({ secrets: ['A'] }), {}, { env })
    expect(versionsIn(simulation)).toEqual([versions, versions])
  })

  test.each([
    ['set', 'by hand', 'update'],
    ['unset', null, 'create'],
  ])('a secret %s by hand is drift, and putting it back restarts', async (_, value, action) => {
    const simulation = simulate()
    await simulation.deploy(single({}, { secrets: ['A'] }), {}, { env })
    setSecrets(simulation.fly, shopIn(simulation), { A: value })
    await simulation.pass()
    const drift = await simulation.drift()
    expect(drift).toMatchObject({
      result: 'failed',
      mayRestart: true,
      changes: [{ action, title: 'secret A', impact: 'restart' }],
    })
    expect(drift.changes[0].fields[0]).toEqual({
      path: 'value',
      hidden: true,
      unknown: true,
      drift: true,
      keepSnippet: expect.stringMatching(/take A out of secrets/i),
    })
    await simulation.deploy({}, {}, { env })
    expect([versionsIn(simulation), valuesIn(simulation)]).toEqual([[2], env])
  })

  test('a value written by a failed apply is unfinished work and not drift, also when it is then put back', async () => {
    const simulation = simulate()
    await simulation.deploy(web({ secrets: ['A'] }), {}, { env })
    simulation.write({ 'fly.toml': webApp({ image: 'acme/broken:2' }) })
    expect((await simulation.apply({}, { env: { A: 'rotated' } })).notes).toContain('Undid the change')
    simulation.write({ 'fly.toml': webApp() })
    const plan = await simulation.plan()
    // The machine that was restored has booted with the new value already.
    expect(summaryOf(plan)).toEqual(['update 1 group app'])
    expect(plan.changes[0]).toMatchObject({ needsNoReview: true, fields: [{ path: 'secrets.A' }] })
    const before = versionsIn(simulation)
    await simulation.deploy({}, {}, { env })
    expect(versionsIn(simulation)).toEqual(before.map((count) => count + 1))
  })

  test('secrets that the token may not list are unknown, unless none is declared', async () => {
    const simulation = simulate({}, { quirks: { narrowReadOnly: true } })
    const readOnly = { env: { FLY_API_TOKEN: simulation.fly.token({ orgs: ['personal'], readOnly: true }) } }
    await simulation.deploy(single())
    expect(await simulation.plan({}, readOnly)).toMatchObject({ result: 'unchanged', unknown: [] })
    simulation.write(single({}, { secrets: ['A'] }))
    expect(await simulation.plan({}, readOnly)).toMatchObject({ changes: [], unknown: [{ unit: 'shop' }], writes: [] })
  })
})
