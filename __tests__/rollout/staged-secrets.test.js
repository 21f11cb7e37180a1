import { setSecrets } from '../../src/sandbox/fly/secrets.ts'
import { shopIn, summaryOf, versionsIn, web } from '../manifest/shapes.js'
import { DOCS, teamIn, toml } from '../review/team.js'
import { editByHand, webApp } from '../support/configs.js'
import { simulate } from '../support/simulation.js'

async function stage(world, values) {
  setSecrets(world.fly, shopIn(world), values)
  await world.pass()
}

async function live(options) {
  const simulation = simulate({}, options)
  await simulation.deploy({ 'fly.toml': webApp() })
  return simulation
}

const valuesOn = ({ fly }, name) => fly.machinesOf('shop').map(({ secrets }) => secrets.get(name)?.value)

test('a workflow that stages a secret and then deploys makes it live, with one restart', async () => {
  const simulation = await live()
  await stage(simulation, { SMTP: 'new-value' })
  expect((await simulation.plan()).changes).toMatchObject([
    {
      impact: 'restart',
      count: 2,
      fields: [{ path: 'secrets.SMTP' }],
      notes: [expect.stringMatching(/^Staged.*SMTP/)],
    },
  ])
  await simulation.deploy()
  expect([valuesOn(simulation, 'SMTP'), versionsIn(simulation)]).toEqual([Array(2).fill('new-value'), [2, 2]])
})

test.each([false, true])(
  'staging the same value again restarts nothing (keepsSecretTimes: %s)',
  async (keepsSecretTimes) => {
    const simulation = await live({ quirks: { keepsSecretTimes } })
    for (let round = 0; round < 2; round++) {
      await stage(simulation, { SMTP: 'new-value' })
      await simulation.deploy()
    }
    expect(versionsIn(simulation)).toEqual([2, 2])
  },
)

test('a value that was staged a moment ago, and is not in the list yet, goes live too', async () => {
  const simulation = await live()
  await stage(simulation, { SMTP: 'first' })
  await simulation.deploy()
  await simulation.pass()
  setSecrets(simulation.fly, shopIn(simulation), { SMTP: 'second' })
  expect((await simulation.apply()).result).toBe('applied')
  expect([valuesOn(simulation, 'SMTP'), [...shopIn(simulation).secrets.keys()]]).toEqual([
    ['second', 'second'],
    ['SMTP'],
  ])
})

test('only the machines that flyctl has not updated since are restarted', async () => {
  const simulation = await live()
  await stage(simulation, { SMTP: 'new-value' })
  editByHand(simulation.fly, simulation.fly.machinesOf('shop')[0], () => {})
  await simulation.pass()
  expect(summaryOf(await simulation.deploy())).toEqual(['update 1 group app'])
})

test('a value that was set, and then staged back, is made live again', async () => {
  const simulation = await live()
  await stage(simulation, { SMTP: 'first' })
  await simulation.deploy()
  await stage(simulation, { SMTP: 'second' })
  for (const machine of simulation.fly.machinesOf('shop')) editByHand(simulation.fly, machine, () => {})
  await simulation.pass()
  await stage(simulation, { SMTP: 'first' })
  await simulation.deploy()
  expect(valuesOn(simulation, 'SMTP')).toEqual(['first', 'first'])
})

test('declaring a staged secret with its staged value still restarts, and leaving it out again does not', async () => {
  const simulation = await live()
  const host = { env: { SMTP: 'new-value' } }
  await stage(simulation, host.env)
  await simulation.deploy(web({ secrets: ['SMTP'] }), {}, host)
  await simulation.deploy({}, {}, host)
  await simulation.deploy(web())
  expect([valuesOn(simulation, 'SMTP'), versionsIn(simulation)]).toEqual([Array(2).fill('new-value'), [2, 2]])
})

test('it is not drift', async () => {
  const simulation = await live()
  await stage(simulation, { SMTP: 'new-value' })
  expect(await simulation.drift()).toMatchObject({
    result: 'unchanged',
    warnings: [{ message: 'Staged, and not yet live on 2 machines: SMTP.' }],
  })
})

test.each([
  ['nothing else', DOCS],
  ['a reviewed change', { 'fly.toml': toml({ memory: 1024 }) }],
])('it needs no review when it comes after the plan, with %s', async (_, change) => {
  const team = await teamIn(simulate()).launch()
  const pull = await team.propose(change)
  await stage(team, { SMTP: 'new-value' })
  expect(await team.merge(pull, { unreviewed: 'none' })).toMatchObject({ result: 'applied' })
  expect(valuesOn(team, 'SMTP')).toEqual(['new-value', 'new-value'])
})

test('where Fly gives no time and flyplan has no note, the secret is named in a warning', async () => {
  const simulation = await live()
  await stage(simulation, { SMTP: 'new-value' })
  for (const machine of simulation.fly.machinesOf('shop')) editByHand(simulation.fly, machine, () => {})
  Object.assign(shopIn(simulation).secrets.get('SMTP'), { created_at: undefined, updated_at: undefined })
  await simulation.pass()
  for (let round = 0; round < 2; round++) {
    expect(await simulation.apply()).toMatchObject({
      result: 'unchanged',
      warnings: [{ message: expect.stringMatching(/whether 2 machines got the present value of SMTP/) }],
    })
  }
})

test('a token that cannot list secrets says so', async () => {
  const { fly, plan } = await live({ quirks: { narrowReadOnly: true } })
  const { warnings } = await plan({ flyToken: fly.token({ orgs: ['personal'], readOnly: true }) })
  expect(warnings).toMatchObject([{ message: expect.stringContaining('cannot list secrets') }])
})
