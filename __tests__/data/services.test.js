/** Postgres, Redis and buckets, from their creation to their removal. */
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { entry, COMPOSE } from '../coolify/support.js'
import { teamIn } from '../review/team.js'
import { startsIn } from '../support/availability.js'
import { startProject } from '../support/project.js'
import { simulate } from '../support/simulation.js'
import { clustersIn, hiddenValues, secretsOf, SERVICES, servicesIn, shop, WIRED } from './support.js'

const titles = ({ changes }) => changes.map(({ action, title }) => `${action} ${title}`)
const DB = (more = '') => `postgres: { shop-db: { region: iad, plan: basic${more} } }`
const USES_DB = 'secrets: [{ DATABASE_URL: { from: shop-db.url } }]'

async function deployed(files = shop()) {
  const world = simulate()
  await world.deploy(files)
  await world.pass()
  return world
}

test.each(['safe', 'none'])(
  'one pull request and one merge make it all, under `unreviewed: %s`',
  async (unreviewed) => {
    const team = teamIn(simulate())
    const { fly, sandbox } = team
    const pull = await team.propose(shop())
    expect(team.comments(pull)[0]).toMatch(/38 USD a month[^]*Tigris's terms|Tigris's terms[^]*38 USD a month/)
    expect(
      sandbox.exchanges.filter(({ request }) => /credentials|publicUrl/.test(request.path + request.body)),
    ).toEqual([])

    const run = await team.merge(pull, { unreviewed })
    expect([run.result, run.summary]).toEqual(['applied', expect.stringContaining("Accepted Upstash's terms")])
    const [{ id, password, databases }] = clustersIn(fly)
    const url = `postgresql://fly-user:${encodeURIComponent(password)}@pgbouncer.${id}.flympg.net/shop`
    for (const machine of fly.apps.get('shop').machines.values()) {
      expect(secretsOf(machine)).toMatchObject({
        DATABASE_URL: url,
        REDIS_URL: expect.stringMatching(/^redis:/),
        SESSION_KEY: expect.stringMatching(/^[0-9a-f]{64}$/),
        BUCKET_NAME: 'shop-uploads',
      })
    }
    expect(databases.get('shop')).toContain('vector')
    await team.pass()
    const again = await team.dispatch()
    expect(again.result).toBe('unchanged')
    const said = JSON.stringify([
      run.log,
      run.summary,
      run.outputs,
      again.log,
      team.comments(pull),
      readFileSync(run.outputs['plan-file'], 'utf8'),
    ])
    for (const value of hiddenValues(fly)) expect(said).not.toContain(value)
  },
)

test('a service that no pull request showed is held until it is approved, and then so is its new app', async () => {
  const team = teamIn(simulate())
  const held = await team.run(team.repository.push(shop()))
  expect([held.result, held.writes]).toEqual(['held', []])
  const ids = []
  for (let run = held; run.result === 'held' && ids.length < 3; run = await team.dispatch({}, { approve: ids.join() }))
    ids.push(run.approval)
  expect([ids.length, servicesIn(team.fly).length, team.fly.machinesOf('shop').length]).toEqual([2, 3, 2])
})

test.each([
  ['a bucket', 'buckets: { shop-uploads: { app: shop } }', '', 'BUCKET_NAME'],
  ['a generated secret', '', 'secrets: [{ KEY: { generate: 16 } }]', 'KEY'],
  ['a cluster', DB(), USES_DB, 'DATABASE_URL'],
])('%s added to a live app restarts each machine once', async (_, top, app, name) => {
  const team = await teamIn(simulate()).launch(shop('', ''))
  await team.pass()
  const from = team.fly.moments.length
  expect((await team.merge(await team.propose(shop(top, app)), { unreviewed: 'none' })).result).toBe('applied')
  expect(startsIn(team.fly, 'app', from)).toBe(2)
  for (const machine of team.fly.machinesOf('shop')) expect(secretsOf(machine)).toHaveProperty(name)
})

test('a rotated password reaches the app, and a generated secret never changes', async () => {
  const { fly, apply } = await deployed()
  const { SESSION_KEY } = secretsOf(fly.machinesOf('shop')[0])
  clustersIn(fly)[0].password = 'rotated-by-hand'
  expect((await apply()).notes).toBe('The value of DATABASE_URL changed.')
  expect(secretsOf(fly.machinesOf('shop')[0])).toMatchObject({
    SESSION_KEY,
    DATABASE_URL: expect.stringContaining('rotated-by-hand'),
  })
})

test("a ten-minute cluster shows progress, and a cancelled run's successor waits for the same one", async () => {
  const { fly, apply, clock } = simulate(shop(DB(', databases: [shop]'), USES_DB))
  fly.clusterMs = 600_000
  const stop = new AbortController()
  const [first] = await Promise.all([apply({}, { signal: stop.signal }), clock.sleep(200_000).then(() => stop.abort())])
  expect([first.result, first.notes]).toEqual(['failed', expect.stringContaining('be billed')])
  const second = await apply()
  expect([second.result, clustersIn(fly).length]).toEqual(['applied', 1])
  expect(second.log.match(/waiting while it is (creating|initializing)/g).length).toBeGreaterThan(10)
})

test('what Fly cannot change is a warning, and what it can changes in place', async () => {
  const { fly, deploy } = await deployed()
  const edited = SERVICES.replace('iad, plan: basic, version: 17', 'ams, plan: launch, version: 16')
    .replace('iad, eviction: true', 'ams, eviction: false, plan: fixed 1gb, read_regions: [fra]')
    .replace('app: shop', 'app: shop, public: true')
  const applied = await deploy(shop(edited))
  expect(titles(applied)).toEqual(['update Redis database shop-cache', 'update bucket shop-uploads'])
  expect(applied.warnings.map(({ message }) => message).join()).toMatch(
    /in iad, not ams.*dashboard.*version 17, not 16.*in iad/,
  )
  expect([applied.cost.monthly, servicesIn(fly).length]).toEqual([30, 3])
})

test('a new name says that the old cluster stays', async () => {
  const team = await teamIn(simulate()).launch(shop(DB(), ''))
  expect(team.comments(await team.propose(shop(DB().replace('shop-db', 'main-db'), '')))[0]).toContain(
    'stays behind with its data',
  )
})

test('a first database repoints `url`, which is shown as overwriting the secret', async () => {
  const { write, plan } = await deployed(shop(DB(), USES_DB))
  write(shop(DB(', databases: [shop]'), USES_DB))
  expect((await plan()).changes.flatMap(({ risks = [] }) => risks)).toEqual(['overwrites-secret'])
})

test.each([
  ['read-only', { readOnly: true }],
  ['one-app', { app: 'shop' }],
])('a %s token gives unknown, and never a creation', async (_, scope) => {
  const { fly, plan } = simulate(shop(), { quirks: { narrowReadOnly: true } })
  const { changes, unknown } = await plan({}, { env: { FLY_API_TOKEN: fly.token({ orgs: ['personal'], ...scope }) } })
  expect(changes.filter(({ unit }) => unit !== 'shop')).toEqual([])
  expect(unknown.map(({ unit }) => unit)).toEqual(['shop-db', 'shop-cache', 'shop-uploads'])
})

test('under `only` the source is read and not applied', async () => {
  const { fly, write, plan, apply } = simulate(shop(DB(), USES_DB))
  expect((await plan({ only: ['shop'] })).errors).toBe('')
  expect(await apply({ only: ['shop'] })).toMatchObject({
    errors: expect.stringContaining('Apply it first'),
    writes: [],
  })
  await apply({ only: ['shop-db'] })
  write(shop(DB(', extensions: [vector]'), USES_DB))
  expect((await apply({ only: ['shop'] })).result).toBe('applied')
  expect(clustersIn(fly)[0].databases.get('fly-db')).not.toContain('vector')
})

test('a Coolify service takes a value too', async () => {
  const site = entry({ secrets: [{ DATABASE_URL: { from: 'shop-db.direct_url' } }] })
  const { deploy, sandbox } = simulate()
  await deploy({ 'compose.yml': COMPOSE, 'flyplan.yml': `${DB()}\ncoolify: ${JSON.stringify({ site })}` })
  expect(sandbox.exchanges.filter(({ request }) => request.body.includes('@direct.'))).toHaveLength(1)
})

test.each([
  ['secrets: [{ A: { from: shop-bd.url } }]', /:6: .*shop-bd, which is not a unit.*shop-db/],
  ['secrets: [{ A: { from: shop-db.uri } }]', /:6: .*no output uri.*url/],
  ['secrets: [{ A: { from: shop-db.url } }]', /:6: .*several databases.*UNIT\.a\.url/],
  ['env: { A: { from: shop-db.a.url } }', /:6: .*sensitive.*`secrets`/],
  ['secrets: [{ A: { from: shop.url } }]', /:6: .*gives no values/],
  ['secrets: [{ A: { from: shop-db } }]', /:6: .*UNIT\.OUTPUT/],
  ['secrets: [{ A: { generate: 2 } }]', /:6: .*16 to 1024/],
])('%s is a located error', async (line, message) => {
  expect((await simulate(shop(DB(', databases: [a, b]'), line)).plan()).errors.replaceAll('\n', ' ')).toMatch(message)
})

test('values that go in a circle are an error', async () => {
  const manifest =
    'terraform:\n  a: { dir: ., vars: { x: { from: b.x } } }\n  b: { dir: ., vars: { x: { from: a.x } } }'
  expect((await simulate({ 'flyplan.yml': manifest }).plan()).errors).toMatch(/:2: .*a needs b needs a/)
})

describe("a bucket's keys", () => {
  test('never overwrite a secret', async () => {
    const { fly, deploy, write, apply } = simulate()
    await deploy(shop('', 'secrets: [{ BUCKET_NAME: NAME }]'), {}, { env: { NAME: 'older' } })
    write(shop('buckets: { shop-uploads: { app: shop } }', ''))
    expect([(await apply()).errors, servicesIn(fly)]).toEqual([expect.stringContaining('already has BUCKET_NAME'), []])
  })

  test('that are lost fail every run, with the way to get new ones', async () => {
    const { fly, apply } = await deployed()
    fly.apps.get('shop').secrets.delete('AWS_SECRET_ACCESS_KEY')
    expect((await apply()).errors).toMatch(/only once[^]*fly storage dashboard shop-uploads/)
  })
})

describe('removal', () => {
  const REMOVE = 'remove: { postgres: [shop-db], redis: [shop-cache], buckets: [shop-uploads] }'
  const LETS_GO = 'remove: { secrets: [DATABASE_URL, REDIS_URL, BUCKET_NAME] }'

  test('never follows from leaving the manifest', async () => {
    const { fly, deploy } = await deployed()
    await deploy(shop('', ''))
    expect(servicesIn(fly)).toHaveLength(3)
  })

  test('is refused while an app uses the service, or is attached', async () => {
    const { fly, write, plan, apply } = await deployed()
    write(shop(REMOVE, WIRED))
    expect((await plan()).errors).toContain('which is under `remove`')
    write(shop(REMOVE, ''))
    expect((await plan()).errors.match(/shop still uses/g)).toHaveLength(3)
    write(shop(REMOVE, LETS_GO))
    clustersIn(fly)[0].attachedApps.push('reports')
    expect((await apply()).errors).toContain('reports still uses')
    expect(servicesIn(fly)).toEqual(['shop-db'])
  })

  test('is refused after the secret has left the manifest, until it has left the app', async () => {
    const team = await teamIn(simulate()).launch(shop(DB(), USES_DB))
    await team.merge(await team.propose(shop('', '')))
    await team.pass()
    await expect(team.propose(shop(REMOVE, ''))).rejects.toThrow('shop still uses')
    await team.merge(await team.propose(shop(REMOVE, LETS_GO)))
    expect(servicesIn(team.fly)).toEqual([])
  })

  test('under `only` goes by what the app has, and not by what it is meant to have', async () => {
    const { fly, write, apply } = await deployed()
    write(shop(REMOVE, LETS_GO))
    expect((await apply({ only: servicesIn(fly) })).errors.match(/shop still uses/g)).toHaveLength(3)
  })

  test('is refused while an app or a Coolify service that the change lets go of still runs on it', async () => {
    const site = (more) => `coolify: ${JSON.stringify({ site: entry(more) })}`
    const wired = site({ secrets: [{ URL: { from: 'shop-db.url' } }] })
    const team = await teamIn(simulate()).launch({ ...shop(`${DB()}\n${wired}`, USES_DB), 'compose.yml': COMPOSE })
    await team.pass()
    await expect(team.propose({ 'flyplan.yml': `${REMOVE}\n${site()}` })).rejects.toThrow(
      /shop still uses[^]*site still uses/,
    )
  })

  test("of a bucket's secrets cannot stand beside the bucket", async () => {
    expect((await simulate(shop(SERVICES, LETS_GO)).plan()).errors).toContain('BUCKET_NAME, which this would delete')
  })

  test('takes one reviewed merge, and its old entry deletes no namesake', async () => {
    const team = await teamIn(simulate()).launch(shop())
    await team.pass()
    const run = await team.merge(await team.propose(shop(REMOVE, LETS_GO)))
    expect([run.result, servicesIn(team.fly)]).toEqual(['applied', []])
    await team.pass(60_000)
    await team.deploy({ 'flyplan.yml': DB() })
    await team.merge(await team.propose({ 'README.md': 'Words.' }))
    await team.dispatch({ unreviewed: 'all' })
    expect(servicesIn(team.fly)).toEqual(['shop-db'])
  })
})

test('`import` writes each kind with an empty plan, and `show` lists it with no password', async () => {
  const project = await startProject(shop())
  expect((await project.cli('apply --yes')).code).toBe(0)
  const imported = await project.cli('import shop-db shop-cache shop-uploads -c imported/flyplan.yml')
  expect(imported.output).toContain('The plan is empty')
  expect(readFileSync(path.join(project.folder, 'imported/flyplan.yml'), 'utf8')).toMatch(
    /apps:[^]*postgres:[^]*redis:[^]*buckets:/,
  )
  const shown = await Promise.all(
    ['postgres', 'redis', 'buckets'].map(async (kind) => (await project.cli(`show ${kind} --json`)).output),
  )
  expect(shown.map((text) => JSON.parse(text)[0].name)).toEqual(['shop-db', 'shop-cache', 'shop-uploads'])
  for (const value of hiddenValues(project.fly)) expect(shown.join()).not.toContain(value)
})
