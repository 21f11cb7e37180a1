import { stringify } from 'yaml'
import { COMPOSE, entry, fieldsOf, KEY, makeByHand, site, withCoolify, writesIn } from './support.js'
import { TRICKY } from './tricky.js'

const CREATE = { method: 'POST', path: /\/services$/ }
const count = (result, write) => writesIn(result).filter((each) => each === write).length

describe('an error under a 2xx status', () => {
  test.each([
    [{ docker_compose_raw: ['It should be base64 encoded.'] }, 'docker_compose_raw: It should be base64 encoded.'],
    [{ name: 'Too long.' }, 'name: Too long.'],
    [['Invalid URL: x'], 'Invalid URL: x.'],
  ])('fails a create at once, and is shown: %j', async (errors, text) => {
    const simulation = withCoolify(site())
    simulation.sandbox.fail(CREATE, { status: 201, body: { message: 'Validation failed.', errors } })
    const applied = await simulation.apply()
    expect(applied.errors).toContain(
      `POST /services was answered with 201: Validation failed. ${text} Correct the config.`,
    )
    expect(count(applied, 'POST /services')).toBe(1)
  })

  test('fails an update even beside a uuid, and nothing restarts', async () => {
    const simulation = withCoolify()
    await simulation.deploy(site())
    simulation.sandbox.fail({ method: 'PATCH', body: /compose/ }, { status: 200, body: { uuid: 'x', errors: ['No.'] } })
    simulation.write(site({}, TRICKY))
    expect((await simulation.apply()).errors).toContain('was answered with 200: No.')
    expect(simulation.service().starts).toBe(1)
  })

  test('that is not even reported is found by reading back', async () => {
    const simulation = withCoolify()
    await simulation.deploy(site())
    simulation.sandbox.fail({ method: 'PATCH', body: /compose/ }, { status: 200, body: { uuid: 'x' } })
    simulation.write(site({}, COMPOSE.replace('1.27', '1.28')))
    expect((await simulation.apply()).errors).toContain('does not hold compose.services.web as sent')
  })
})

describe('a create whose fate is unknown', () => {
  test.each([
    ['lost after it happened', 'reset-after', 1],
    ['lost before it happened', 'reset-before', 2],
    ['answered with 500', { status: 500, body: { message: 'Server Error' } }, 2],
    ['answered with no uuid', { status: 201, body: {} }, 2],
  ])('makes one service when %s', async (_, fault, sends) => {
    const simulation = withCoolify()
    simulation.sandbox.fail(CREATE, fault)
    expect(count(await simulation.deploy(site()), 'POST /services')).toBe(sends)
    expect(simulation.coolify.services).toHaveLength(1)
  })

  test('makes one service when Coolify gets to it after the gateway gave up', async () => {
    const simulation = withCoolify()
    simulation.sandbox.intercept((request, pass) => {
      if (request.method !== 'POST' || !CREATE.path.test(request.path)) return pass()
      simulation.clock.sleep(20_000).then(pass)
      return { status: 504, body: '<html>Gateway Timeout</html>' }
    })
    await simulation.deploy(site())
    expect(simulation.coolify.services).toHaveLength(1)
  })

  test('ends with a remedy when the 500 lasts', async () => {
    const simulation = withCoolify(site())
    simulation.sandbox.fail({ ...CREATE, times: Infinity }, { status: 500, body: { message: 'Server Error' } })
    const applied = await simulation.apply()
    expect(applied.errors).toContain("POST /services was answered with 500. Look at Coolify's own logs")
    expect(count(applied, 'POST /services')).toBe(3)
  })
})

describe('the rate limit', () => {
  test('is waited out for as long as Retry-After says', async () => {
    const simulation = withCoolify()
    simulation.sandbox.fail(CREATE, {
      status: 429,
      headers: { 'retry-after': '59' },
      body: { message: 'Too Many Attempts.' },
    })
    const { exchanges } = await simulation.deploy(site())
    const [first, second] = exchanges.filter(
      ({ request }) => request.method === 'POST' && CREATE.path.test(request.path),
    )
    expect(second.at - first.at).toBeGreaterThanOrEqual(59_000)
  })

  test('is kept to by twenty services at once', async () => {
    const services = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`site-${index}`, entry()]))
    const simulation = withCoolify({ 'flyplan.yml': stringify({ coolify: services }), 'compose.yml': COMPOSE })
    const { result, exchanges } = await simulation.apply()
    expect(result).toBe('applied')
    expect(exchanges.length).toBeGreaterThan(200)
    expect(exchanges.filter(({ reply }) => reply.status === 429)).toEqual([])
  })
})

test.each([
  [
    'a disabled API',
    ({ coolify }) => void (coolify.apiEnabled = false),
    "API is disabled. Turn on API access in Coolify's settings.",
  ],
  [
    'a beta',
    ({ coolify }) => void (coolify.version = '4.0.0-beta.406'),
    'This is Coolify 4.0.0-beta.406, and flyplan needs 4.0.0 or later. Upgrade',
  ],
  ['version 3', ({ coolify }) => void (coolify.version = '3.12.36'), 'flyplan needs 4.0.0 or later'],
  ['a wrong token', () => ({ COOLIFY_TOKEN: '9|wrong' }), 'Unauthenticated. Make a token under Keys & Tokens'],
  ['no token', () => ({ COOLIFY_TOKEN: '' }), 'There is no Coolify token. Set COOLIFY_TOKEN'],
  ['no address', () => ({ COOLIFY_URL: '' }), 'There is no Coolify address. Set COOLIFY_URL'],
  ['an address with no scheme', () => ({ COOLIFY_URL: '127.0.0.1:1' }), 'is not an http(s) URL'],
  ['an address with a wrong path', () => ({ COOLIFY_URL: 'http://127.0.0.1:1/x' }), '404. Check that COOLIFY_URL'],
  ['a redirect', ({ sandbox }) => void sandbox.fail({}, { status: 302 }), 'follows no redirect'],
  [
    'the list of allowed addresses',
    ({ sandbox }) =>
      void sandbox.fail(
        {},
        { status: 403, body: { success: true, message: 'You are not allowed to access the API.' } },
      ),
    'allowed IPs',
  ],
])('%s stops the run at the first request, with the remedy', async (_, prepare, message) => {
  const simulation = withCoolify(site())
  const applied = await simulation.apply({}, { env: prepare(simulation) })
  expect(applied.errors).toContain(message)
  expect(applied.exchanges.length).toBeLessThanOrEqual(1)
})

test.each(['http://127.0.0.1:1/', 'http://127.0.0.1:1/api/v1', ' http://127.0.0.1:1/api/v1/\n'])(
  'the address may be %j',
  async (url) => {
    expect((await withCoolify(site()).plan({ coolifyUrl: url }, { env: { COOLIFY_URL: '' } })).result).toBe('planned')
  },
)

test('a domain that another service has is an error that names it', async () => {
  const simulation = withCoolify(site({ domains: { web: 'https://a.example' } }))
  await makeByHand(simulation, COMPOSE, { name: 'blog', urls: [{ name: 'web', url: 'https://a.example' }] })
  expect((await simulation.apply()).errors).toContain('409: https://a.example is used by blog. Take the domain from')
  expect(simulation.coolify.services).toHaveLength(1)
})

test('a 404 for an unknown route does not count as a finished deletion', async () => {
  const simulation = withCoolify()
  await simulation.deploy(site())
  simulation.sandbox.fail({ method: 'DELETE' }, { status: 404, body: { message: 'Not found.', docs: 'x' } })
  simulation.write({ 'flyplan.yml': 'remove: { coolify: [{ name: site, project: shop, environment: production }] }' })
  expect((await simulation.apply()).errors).toContain('Could not delete the service site')
})

describe('what a token may not read', () => {
  const FILES = site({ env: { A: '1' }, secrets: ['KEY'] }, TRICKY)

  test.each([
    ['without read:sensitive', ['read', 'write', 'deploy'], {}],
    ['without read', ['write'], {}],
    ["of a team's member", ['read'], { isMember: true }],
  ])('is unknown, not empty, for one %s', async (_, abilities, role) => {
    const simulation = withCoolify()
    await simulation.deploy(FILES)
    const settings = { coolifyToken: simulation.coolify.token(abilities, role) }
    const planned = await simulation.plan(settings)
    expect(planned).toMatchObject({ result: 'planned', changes: [], unmanaged: [] })
    expect(planned.unknown).toMatchObject([
      { message: expect.stringContaining('read, read:sensitive, write and deploy') },
    ])
    const applied = await simulation.apply(settings)
    expect([applied.result, ...writesIn(applied)]).toEqual(['failed'])
    expect((await simulation.drift(settings)).errors).toContain('site cannot be fully read')
  })

  test('does not hide the changes that it can see', async () => {
    const simulation = withCoolify()
    await simulation.deploy(FILES)
    simulation.write(site({ env: { A: '2' }, description: 'New' }))
    const planned = await simulation.plan({ coolifyToken: simulation.coolify.token(['read']) })
    expect(Object.keys(fieldsOf(planned))).toEqual(['description'])
  })

  test('includes a locked variable', async () => {
    const simulation = withCoolify()
    await simulation.deploy(FILES)
    simulation.variable('A').is_shown_once = true
    expect(await simulation.plan()).toMatchObject({
      changes: [],
      unknown: [{ message: expect.stringContaining('A is locked') }],
    })
  })
})

test('a plan needs no permission to write; a restart names the one that it lacks, and waits for the next run', async () => {
  const simulation = withCoolify()
  await simulation.deploy(site())
  simulation.write(site({ env: { A: '1' } }))
  const tokenWith = (...more) => ({ coolifyToken: simulation.coolify.token(['read', 'read:sensitive', ...more]) })
  expect(await simulation.plan(tokenWith())).toMatchObject({ unknown: [], changes: [{ action: 'update' }] })
  expect((await simulation.apply(tokenWith('write'))).errors).toContain('Missing required permissions: deploy.')
  await simulation.deploy()
  expect(simulation.container('web').env.A).toBe('1')
})

describe("no reply's body is ever shown", () => {
  const LEAK = 'leaked-7c1e55aa'

  test.each([
    ['as it is', (reply) => reply],
    ['with a 500', (reply) => ({ status: 500, body: { message: `SQL: ${LEAK}`, reply } })],
    ['with a 422', (reply) => ({ status: 422, body: { message: 'No.', errors: { a: [{ LEAK }] }, LEAK, reply } })],
    ['with a 403 from a proxy', (reply) => ({ status: 403, body: `<p>${LEAK} ${JSON.stringify(reply)}` })],
    ['cut short', (reply) => ({ status: 200, body: JSON.stringify({ LEAK, reply }).slice(0, -1) })],
    ['as one word', () => ({ status: 200, body: LEAK })],
    ['in another shape', (reply) => ({ status: 200, body: [{ uuid: { LEAK }, reply }] })],
  ])('%s, from any route', async (_, spoil) => {
    const run = async (route) => {
      const simulation = withCoolify()
      const { sandbox, coolify } = simulation
      const uuid = await makeByHand(simulation, TRICKY.replace('exec worker', `exec ${LEAK}`).replace('Disallow', LEAK))
      await simulation.byHand('PATCH', `/services/${uuid}/envs/bulk`, {
        data: ['A', 'B', 'KEY'].map((key) => ({ key, value: LEAK })),
      })
      simulation.write(site({ env: { A: '1' }, secrets: ['KEY'] }, TRICKY))
      sandbox.intercept(async ({ method, path }, pass) =>
        `${method} ${path}` === route ? spoil(await pass()) : pass(),
      )
      const { outcome, log, exchanges } = await simulation.apply()
      const { COOLIFY_TOKEN } = sandbox.env('http://127.0.0.1:1')
      const secrets = [
        LEAK,
        KEY,
        COOLIFY_TOKEN,
        coolify.sentinelToken,
        simulation.variable('SERVICE_PASSWORD_WEB').value,
      ]
      for (const secret of [...secrets, 'bug in flyplan']) expect(JSON.stringify([outcome, log])).not.toContain(secret)
      return exchanges
    }
    const exchanges = await run()
    expect(JSON.stringify(exchanges.map(({ reply }) => reply))).toContain('sentinel_token')
    for (const route of new Set(exchanges.map(({ request }) => `${request.method} ${request.path}`))) await run(route)
  })
})
