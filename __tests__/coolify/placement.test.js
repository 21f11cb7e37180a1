import { stringify } from 'yaml'
import { baselineOf, COMPOSE, entry, fieldsOf, makeByHand, requestsIn, site, withCoolify, writesIn } from './support.js'

const several = (services) => ({ 'flyplan.yml': stringify({ coolify: services }), 'compose.yml': COMPOSE })

describe('names', () => {
  test('and UUIDs mean the same', async () => {
    const simulation = withCoolify()
    const server = simulation.coolify.addServer('big', ['first', 'second'])
    await simulation.deploy(site({ server: 'big', destination: 'second', environment: 'staging' }))
    const { destination, environment } = simulation.service()
    expect([destination.name, environment.name]).toEqual(['second', 'staging'])
    const [project] = simulation.coolify.projects
    const byUuid = {
      server: server.uuid,
      destination: destination.uuid,
      project: project.uuid,
      environment: environment.uuid,
    }
    expect(writesIn(await simulation.deploy(site(byUuid)))).toEqual([])
  })

  test('that several services share make one project and one environment', async () => {
    const simulation = withCoolify()
    const staging = entry({ environment: 'staging' })
    await simulation.deploy(several({ a: staging, b: staging, c: entry() }))
    expect(simulation.coolify.projects).toMatchObject([{ environments: [{ name: 'production' }, { name: 'staging' }] }])
    expect(simulation.coolify.services).toHaveLength(3)
  })

  test.each([
    ['server', ({ coolify }) => [coolify.servers[0], coolify.addServer('localhost')]],
    ['project', ({ coolify }) => [coolify.addProject('shop'), coolify.addProject('shop')]],
    [
      'service in shop/production',
      async (s) => (await makeByHand(s, COMPOSE), await makeByHand(s, COMPOSE), s.coolify.services),
    ],
  ])('of more than one %s are an error that lists them', async (kind, make) => {
    const simulation = withCoolify(site())
    const [a, b] = await make(simulation)
    const applied = await simulation.apply()
    expect(applied.errors).toContain(
      `flyplan.yml:2: error: More than one ${kind} is named ${a.name}: ${a.name} (${a.uuid}) and ${b.name} (${b.uuid}).`,
    )
    expect(writesIn(applied)).toEqual([])
  })

  test.each([
    [{ server: 'localhst' }, 'Coolify has no server localhst. Did you mean localhost?'],
    [{ server: 'big' }, /big has the destinations first \(\w+\) and second \(\w+\)\. Add `destination`/],
    [{ server: 'big', destination: 'secnd' }, 'Did you mean second?'],
    [{ server: 'builder' }, 'builder is a build server'],
    [{ server: 'away' }, 'Coolify cannot reach the server away'],
    [{ project: 'a1b2c3d4e5f6a7b8c9d0e1f2' }, 'no project with the UUID'],
  ])('that cannot be used fail the plan: %j', async (more, message) => {
    const simulation = withCoolify(site(more))
    simulation.coolify.addServer('big', ['first', 'second'])
    simulation.coolify.addServer('builder').isBuildServer = true
    simulation.coolify.addServer('away').isReachable = false
    expect((await simulation.plan()).errors).toMatch(message)
  })
})

describe('on Coolify 4.0.0', () => {
  test('a service is made through the services API, with what is not set left out', async () => {
    const simulation = withCoolify()
    simulation.coolify.version = '4.0.0'
    const applied = await simulation.deploy(site())
    const { body } = requestsIn(applied.exchanges).find(
      ({ method, path }) => `${method} ${path}` === 'POST /api/v1/services',
    )
    expect(Object.values(JSON.parse(body))).not.toContain(null)
    expect(JSON.parse(body)).not.toHaveProperty('destination_uuid')
  })

  test('a destination needs its UUID, and a move is refused', async () => {
    const simulation = withCoolify(site({ server: 'big', destination: 'second' }))
    simulation.coolify.version = '4.0.0'
    const [, { uuid }] = simulation.coolify.addServer('big', ['first', 'second']).destinations
    expect((await simulation.plan()).errors).toContain('Give the UUID of second')
    await simulation.deploy(site({ server: 'big', destination: uuid }))
    simulation.write(site({ server: 'big', destination: uuid, project: 'other', moved_from: { project: 'shop' } }))
    expect((await simulation.apply()).errors).toContain("Move it in Coolify's dashboard, or upgrade to 4.2.0")
    expect(simulation.coolify.services).toHaveLength(1)
  })
})

describe('a move', () => {
  const THERE = { name: 'Web site', project: 'other', environment: 'live' }

  test.each([
    ['moved_from', { moved_from: { name: 'site', project: 'shop', environment: 'production' } }, {}],
    ['the base commit', {}, { baseline: baselineOf(site()) }],
  ])('that %s reveals keeps the service, and restarts nothing', async (_, more, host) => {
    const simulation = withCoolify()
    await simulation.deploy(site())
    const { uuid } = simulation.service()
    const applied = await simulation.deploy(site({ ...THERE, ...more }), {}, host)
    expect(applied.changes.map(({ action, title, impact }) => `${action} ${title} ${impact}`)).toEqual([
      'create project other none',
      'create environment live none',
      'update service Web site none',
    ])
    expect(fieldsOf(applied).environment).toEqual({ before: 'production', after: 'live' })
    expect(simulation.coolify.services).toMatchObject([
      { uuid, name: 'Web site', environment: { name: 'live' }, starts: 1 },
    ])
  })

  test('is still seen when the commit that made it was never applied', async () => {
    const simulation = withCoolify()
    await simulation.deploy(site(), {}, { commit: 'first' })
    const moved = site({ environment: 'live' })
    const filesAt = (commit) => baselineOf(commit === 'first' ? site() : moved).filesAt()
    await simulation.deploy(moved, {}, { baseline: { commit: 'second', filesAt } })
    expect(simulation.coolify.services).toMatchObject([{ environment: { name: 'live' } }])
  })

  test("never takes another stage's service of the same name", async () => {
    const files = site({ environment: '${vars.STAGE}' })
    const simulation = withCoolify(files)
    const host = { commit: 'first', baseline: baselineOf(files) }
    await simulation.deploy({}, { vars: { STAGE: 'staging' } }, host)
    const applied = await simulation.deploy({}, { vars: { STAGE: 'production' } }, host)
    expect(applied.changes).toMatchObject([{ action: 'create', risks: ['starts-empty'] }])
    expect(applied.changes[0].notes[0]).toContain('It is not shop/staging/site')
    expect(simulation.coolify.services.map(({ environment }) => environment.name)).toEqual(['staging', 'production'])
  })

  test('never takes a service that another unit now declares', async () => {
    const simulation = withCoolify()
    await simulation.deploy(site())
    const files = several({ site: entry({ environment: 'live' }), old: entry({ name: 'site' }) })
    await simulation.deploy(files, {}, { baseline: baselineOf(site()) })
    expect(simulation.coolify.services.map(({ environment }) => environment.name)).toEqual(['production', 'live'])
  })
})

describe('a replacement', () => {
  test.each([
    ['server', { server: 'localhost', destination: undefined }],
    ['destination', { destination: 'second' }],
  ])(
    'for a new %s says that volumes start empty, keeps the old ones, and waits for the deletion',
    async (path, more) => {
      const simulation = withCoolify()
      const big = simulation.coolify.addServer('big', ['first', 'second'])
      const before = {
        server: 'big',
        destination: 'first',
        domains: { web: 'https://shop.example.com' },
        secrets: ['KEY'],
      }
      await simulation.deploy(site(before))
      const { uuid } = simulation.service()
      const applied = await simulation.deploy(site({ ...before, ...more }))
      expect(applied.changes).toMatchObject([
        { action: 'replace', impact: 'replace', risks: ['starts-empty'], fields: [{ path, forces_replacement: true }] },
      ])
      expect(applied.changes[0].notes[0]).toContain('Its volumes (data) and bind mounts start empty')
      const story = applied.exchanges.map(({ request, reply }) => `${request.method} ${request.path} ${reply.status}`)
      const order = [
        `DELETE /api/v1/services/${uuid} 200`,
        `GET /api/v1/services/${uuid} 404`,
        'POST /api/v1/services 201',
      ]
      expect(story.filter((line) => order.includes(line))).toEqual(order)
      expect(simulation.coolify.services).toHaveLength(1)
      expect(simulation.container('web')).toMatchObject({
        fqdn: 'https://shop.example.com',
        env: { KEY: expect.any(String) },
      })
      expect([big.volumes.has(`${uuid}_data`), big.prunes]).toEqual([true, 0])
    },
  )

  test('is not guessed at when the destination of an adopted service cannot be read', async () => {
    const simulation = withCoolify(site({ destination: 'coolify' }))
    await makeByHand(simulation, COMPOSE)
    expect(await simulation.plan()).toMatchObject({
      changes: [],
      warnings: [{ message: expect.stringContaining('not checked') }],
    })
  })
})

test("a service's UUID given as its name is an error, not a rename", async () => {
  const simulation = withCoolify()
  simulation.write(site({ name: await makeByHand(simulation, COMPOSE) }))
  expect((await simulation.apply()).errors).toContain('Set `name` to site.')
})
