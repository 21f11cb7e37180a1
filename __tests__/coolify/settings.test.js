import { readFileSync } from 'node:fs'
import path from 'node:path'
import { ROOT } from '../support/scratch.js'
import { baselineOf, COMPOSE, fieldsOf, KEY, makeByHand, site, withCoolify, writesIn } from './support.js'
import { TRICKY } from './tricky.js'

const RESTART = 'POST /services/*/restart'

test('description, domains, env, secrets and the network flag are set, changed and read back', async () => {
  const simulation = withCoolify()
  const first = {
    description: 'The shop',
    domains: { web: ['HTTPS://Shop.Example.com', 'https://www.example.com:8080/Shop'] },
    env: { PRICE: '$5', EMPTY: '', LINES: 'a\nb\n', N: 3 },
    secrets: [{ TOKEN: 'KEY' }],
    connect_to_docker_network: true,
  }
  const created = await simulation.deploy(site(first))
  expect(created.outcome.units[0].url).toBe('https://shop.example.com')
  expect(simulation.service()).toMatchObject({ description: 'The shop', connected: true, starts: 1 })
  expect(simulation.container('web')).toMatchObject({
    fqdn: 'https://shop.example.com,https://www.example.com:8080/Shop',
    env: { PRICE: '$5', EMPTY: '', LINES: 'a\nb', N: '3', TOKEN: KEY },
  })

  const second = { ...first, description: '', domains: { web: [] }, env: { N: 4 }, connect_to_docker_network: false }
  const changed = await simulation.deploy(site(second))
  expect(fieldsOf(changed)).toMatchObject({ 'env.N': { before: '3', after: '4' }, 'env.PRICE': { before: '$5' } })
  expect(simulation.service()).toMatchObject({ description: '', connected: false, starts: 2 })
  expect(simulation.container('web').fqdn).toBe(null)
  expect(Object.keys(simulation.container('web').env).sort()).toEqual(['FLYPLAN_RECORD', 'N', 'TOKEN'])
})

test('a new description restarts nothing, and what is no longer declared stays', async () => {
  const simulation = withCoolify()
  await simulation.deploy(site({ domains: { web: 'https://a.example' }, connect_to_docker_network: true }))
  const applied = await simulation.deploy(site({ description: 'New' }))
  expect(applied.changes).toMatchObject([{ impact: 'none', fields: [{ path: 'description' }] }])
  expect(simulation.service()).toMatchObject({ starts: 1, connected: true, parts: [{ fqdn: 'https://a.example' }, {}] })
})

test('two containers can swap domains', async () => {
  const simulation = withCoolify()
  await simulation.deploy(site({ domains: { web: 'https://a.example', worker: 'https://b.example' } }, TRICKY))
  await simulation.deploy(site({ domains: { web: 'https://b.example', worker: 'https://a.example' } }, TRICKY))
  expect(simulation.container('web').fqdn).toBe('https://b.example')
})

test('variables that Coolify generates are neither listed nor changed', async () => {
  const compose = TRICKY.replace('- MODE=a=b', '- SERVICE_FQDN_WEB_80\n      - BARE=${BARE}')
  const simulation = withCoolify()
  await simulation.deploy(site({ env: { A: '1' } }, compose))
  const generated = () =>
    structuredClone(simulation.service().variables.filter(({ key }) => !/^(A|FLYPLAN.*)$/.test(key)))
  const before = generated()
  expect(before).toHaveLength(6)
  expect((await simulation.deploy(site({}, compose))).unmanaged).toEqual([])
  expect(generated()).toEqual(before)
})

describe('secrets', () => {
  test('need no value for a plan, and fail an apply before any write without one', async () => {
    const simulation = withCoolify(site({ secrets: ['KEY'] }))
    const planned = await simulation.plan({}, { env: { KEY: undefined } })
    expect(planned).toMatchObject({ errors: '', mayRestart: true })
    expect(fieldsOf(planned)['secrets.KEY']).toEqual({ hidden: true })
    for (const [value, text] of [
      [undefined, 'KEY, which is not set'],
      [' \n', 'only white space'],
      ["it's", 'single quote'],
    ]) {
      const applied = await simulation.apply({}, { env: { KEY: value } })
      expect(applied.errors).toContain(text)
      expect(writesIn(applied)).toEqual([])
    }
  })

  test.each([false, true])('restart the service only when a value changed (locked: %s)', async (isLocked) => {
    const simulation = withCoolify()
    await simulation.deploy(site({ secrets: ['KEY'] }))
    simulation.variable('KEY').is_shown_once = isLocked
    expect(writesIn(await simulation.deploy({}, {}, { env: { KEY: `${KEY}\n` } }))).toEqual([])
    const rotated = await simulation.deploy({}, {}, { env: { KEY: 'another-value' } })
    expect(rotated).toMatchObject({ result: 'applied', changes: [], notes: 'The value of KEY changed.' })
    expect(simulation.container('web').env.KEY).toBe('another-value')
  })

  test('are drift when set by hand, with no digest of the value', async () => {
    const simulation = withCoolify()
    await simulation.deploy(site({ secrets: ['KEY'] }))
    simulation.variable('KEY').value = 'by-hand'
    expect((await simulation.plan()).changes[0].fields).toEqual([
      {
        path: 'secrets.KEY',
        hidden: true,
        drift: true,
        keepSnippet: expect.stringContaining('Put the new value in KEY'),
      },
    ])
    await simulation.deploy()
    expect(simulation.variable('KEY').value).toBe(KEY)
  })

  test('stay hidden when they move to env', async () => {
    const simulation = withCoolify()
    await simulation.deploy(site({ secrets: ['KEY'] }))
    simulation.write(site({ env: { KEY: 'public' } }))
    expect(fieldsOf(await simulation.plan())).toEqual({ 'env.KEY': { hidden: true, after: 'public' } })
  })

  test('stay when left out, until named under remove and approved', async () => {
    const simulation = withCoolify()
    await simulation.deploy(site({ secrets: ['KEY'] }))
    expect((await simulation.deploy(site())).unmanaged).toMatchObject([{ message: 'The variable KEY is set on site.' }])
    simulation.write(site({ remove: { secrets: ['KEY'] } }))
    expect(writesIn(await simulation.apply({}, { reviewer: async () => [{ kind: 'apply', changes: [] }] }))).toEqual([])
    const { uuid } = simulation.variable('KEY')
    expect((await simulation.deploy()).changes).toMatchObject([{ action: 'delete', removal: { ids: [uuid] } }])
    expect(simulation.container('web').env.KEY).toBeUndefined()
  })
})

describe('an existing service', () => {
  test('is adopted with no change and no restart', async () => {
    const simulation = withCoolify()
    const uuid = await makeByHand(simulation, COMPOSE, { description: 'By hand' })
    const applied = await simulation.deploy(site())
    expect([applied.result, ...writesIn(applied)]).toEqual(['unchanged', 'PATCH /services/*/envs/bulk'])
    expect(simulation.coolify.services).toMatchObject([{ uuid, starts: 1, description: 'By hand' }])
  })

  test('shows only the live text that the base commit has, and calls the rest drift', async () => {
    const withEnv = (a, b) => COMPOSE.replace('volumes:', `environment: { A: ${a}, B: ${b} }\n    volumes:`)
    const simulation = withCoolify(site({}, withEnv('new', 'kept')))
    await makeByHand(simulation, withEnv('old', 123456))
    expect(fieldsOf(await simulation.plan({}, { baseline: baselineOf(site({}, withEnv('old', 'kept'))) }))).toEqual({
      'compose.services.web.environment.A': { before: 'old', after: 'new' },
      'compose.services.web.environment.B': { hidden: true, after: 'kept', drift: true },
    })
  })

  test('is planned again when someone edits it during the review', async () => {
    const simulation = withCoolify()
    await simulation.deploy(site({ env: { A: '1' } }))
    simulation.write(site({ env: { A: '2' } }))
    const seen = []
    const reviewer = async ([{ plan }]) => {
      seen.push(plan.changes[0].fields[0].drift)
      simulation.variable('A').value = 'meanwhile'
      return [{ kind: 'apply', changes: plan.changes }]
    }
    expect((await simulation.apply({}, { reviewer })).result).toBe('applied')
    expect(seen).toEqual([undefined, true])
  })
})

describe('deploy: false', () => {
  test('saves, converges and says what is waiting, until someone deploys', async () => {
    const simulation = withCoolify()
    await simulation.deploy(site({ deploy: false, env: { A: '1' } }))
    expect(simulation.service()).toMatchObject({ starts: 0, description: '' })
    expect((await simulation.plan()).warnings[0].message).toContain('take effect when it is next deployed')
    await simulation.byHand('POST', `/services/${simulation.service().uuid}/start`)
    await simulation.pass(120_000)
    expect((await simulation.plan()).warnings).toEqual([])
  })

  test('leaves a restart that is made once it is taken out', async () => {
    const simulation = withCoolify()
    await simulation.deploy(site())
    expect(writesIn(await simulation.deploy(site({ deploy: false, env: { A: '1' } })))).not.toContain(RESTART)
    expect((await simulation.deploy(site({ env: { A: '1' } }))).changes).toMatchObject([{ impact: 'restart' }])
    expect(simulation.container('web').env.A).toBe('1')
  })
})

describe('the stored record', () => {
  const sample = (format = 1) =>
    JSON.parse(readFileSync(path.join(ROOT, `fixtures/stored/coolify-record-${format}.json`), 'utf8'))

  async function withMetadata(variable) {
    const simulation = withCoolify(site({ secrets: ['KEY'] }))
    const uuid = await makeByHand(simulation, COMPOSE)
    const data = [variable, { key: 'KEY', value: KEY }, { key: 'A', value: '1' }]
    await simulation.byHand('PATCH', `/services/${uuid}/envs/bulk`, { data })
    simulation.service().uuid = sample().service
    return simulation.plan()
  }

  test('of format 1 is read', async () => {
    const planned = await withMetadata(sample().variable)
    expect(planned.history).toEqual({ started: 'b'.repeat(40), verified: 'a'.repeat(40) })
    expect(fieldsOf(planned)).toEqual({ 'env.A': { before: '1' } })
  })

  test('of format 2 says that the command line saved last', async () => {
    const planned = await withMetadata(sample(2).variable)
    expect(fieldsOf(planned)['env.A']).toMatchObject({ drift: true })
  })

  test('of a later format is an error', async () => {
    const planned = await withMetadata({
      key: 'FLYPLAN_RECORD',
      value: Buffer.from('{"format":3}').toString('base64url'),
    })
    expect(planned.errors).toContain('has format 3, which is newer than this flyplan. Upgrade flyplan.')
  })
})
