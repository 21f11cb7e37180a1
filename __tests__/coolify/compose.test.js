import { parse } from 'yaml'
import { base64, COMPOSE, fieldsOf, makeByHand, site, withCoolify, writesIn } from './support.js'
import { TRICKY } from './tricky.js'

const web = (simulation) => simulation.container('web')

describe('a compose file that Coolify rewrites', () => {
  test.each([
    [
      'an anchor',
      ['max-size: 10m', 'max-size: 20m'],
      [
        'compose.services.web.logging.options.max-size',
        'compose.services.worker.logging.options.max-size',
        'compose.x-logging.options.max-size',
      ],
      (s) => s.container('worker').definition.logging.options['max-size'],
      '20m',
    ],
    [
      'a merged map',
      ['stop_signal: SIGQUIT', 'stop_signal: SIGINT'],
      ['compose.services.web.stop_signal', 'compose.x-common.stop_signal'],
      (s) => [web(s).definition.stop_signal, s.container('worker').definition.stop_signal],
      ['SIGINT', 'SIGTERM'],
    ],
    [
      'a block scalar',
      ['exec worker', 'exec worker --fast'],
      ['compose.services.worker.command'],
      (s) => s.container('worker').definition.command,
      'echo "starting: #1"\nexec worker --fast',
    ],
    [
      'a folded scalar',
      ['--quiet', '--loud'],
      ['compose.services.web.healthcheck.test'],
      (s) => web(s).definition.healthcheck.test,
      'wget --loud http://localhost',
    ],
    [
      'env as a list',
      ['- MODE=a=b', '- FIRST=1\n      - MODE=a=c'],
      ['compose.services.web.environment.FIRST', 'compose.services.web.environment.MODE'],
      (s) => web(s).definition.environment.slice(0, 2),
      ['FIRST=1', 'MODE=a=c'],
    ],
    [
      'env as a map',
      ['PYTHON: 3.10', 'PYTHON: 3.100'],
      ['compose.services.worker.environment.PYTHON'],
      (s) => s.container('worker').definition.environment,
      {
        PYTHON: '3.100',
        UMASK: '0022',
        SINCE: '2024-01-15',
        LIMIT: '1_000',
        PORT: 80,
        DEBUG: false,
        GREETING: 'grüß 🌍',
        PASSED: null,
      },
    ],
    [
      'a name with no value',
      ['      PASSED:\n', ''],
      ['compose.services.worker.environment.PASSED'],
      (s) => 'PASSED' in s.container('worker').definition.environment,
      false,
    ],
    [
      'an empty list',
      ['    entrypoint: []\n', ''],
      ['compose.services.worker.entrypoint'],
      (s) => s.container('worker').definition.entrypoint,
      undefined,
    ],
    [
      'the default of a variable',
      ['LEVEL:-info', 'LEVEL:-debug'],
      ['compose.services.web.environment.LOG'],
      (s) => web(s).env.LEVEL,
      'debug',
    ],
    [
      'inline content',
      ['listen 80;', 'listen 81;'],
      ['files.web["/etc/site.conf"].content'],
      (s) => web(s).files['/etc/site.conf'],
      'server {\n  listen 81;\n}',
    ],
    [
      'read-only inline content',
      ['Disallow: /', 'Allow: /'],
      ['files.web["/srv/robots.txt"].content'],
      (s) => [web(s).files['/srv/robots.txt'], web(s).definition.volumes[2].read_only],
      ['Allow: /', true],
    ],
  ])('converges, and an edit to %s is seen and takes effect', async (_, [from, to], paths, look, expected) => {
    const simulation = withCoolify()
    await simulation.deploy(site({}, TRICKY))
    expect(simulation.service().raw).not.toMatch(/<<|content|# /)
    expect(look(simulation)).not.toEqual(expected)
    const applied = await simulation.deploy(site({}, TRICKY.replace(from, to)))
    expect(Object.keys(fieldsOf(applied))).toEqual(paths)
    expect(applied.changes).toMatchObject([{ action: 'update', impact: 'restart' }])
    expect(look(simulation)).toEqual(expected)
    expect(JSON.stringify(applied.changes)).not.toMatch(/drift|listen 8|llow: /)
  })

  test.each([
    ['a comment', TRICKY.replace('# Shared', '# Common')],
    ['Windows line ends and a byte order mark', `\uFEFF${TRICKY.replaceAll('\n', '\r\n')}`],
    [
      'env as a map in place of a list',
      TRICKY.replace('- MODE=a=b', 'MODE: a=b').replace('- LOG=', 'LOG: ').replace('- PW=', 'PW: '),
    ],
  ])('is not changed by %s', async (_, compose) => {
    const simulation = withCoolify()
    await simulation.deploy(site({}, TRICKY))
    expect(compose).not.toBe(TRICKY)
    expect(writesIn(await simulation.deploy(site({}, compose)))).toEqual([])
  })

  test('shows, once adopted, exactly the values that Coolify had changed', async () => {
    const simulation = withCoolify()
    await makeByHand(simulation, TRICKY)
    const applied = await simulation.deploy(site({}, TRICKY))
    const changed = Object.keys(fieldsOf(applied)).map((path) => path.split('.').at(-1))
    expect(changed).toEqual(['LIMIT', 'PYTHON', 'SINCE'])
  })
})

test('a default that someone replaced in Coolify is kept', async () => {
  const simulation = withCoolify()
  await simulation.deploy(site({}, TRICKY))
  simulation.variable('LEVEL').value = 'warn'
  const applied = await simulation.deploy(site({}, TRICKY.replace('LEVEL:-info', 'LEVEL:-debug')))
  expect(web(simulation).env.LEVEL).toBe('warn')
  expect(applied.unmanaged).toMatchObject([{ message: 'The variable LEVEL is set on site.' }])
})

test('content is never written over a folder', async () => {
  const mount = (more) => COMPOSE.replace('[data:/data]', `[{ type: bind, source: ./x, target: /x${more} }]`)
  const simulation = withCoolify()
  await simulation.deploy(site({}, mount('')))
  simulation.write(site({}, mount(', content: text')))
  const applied = await simulation.apply()
  expect(applied.errors).toContain('/x in web is a folder on the server')
  expect(writesIn(applied)).toEqual([])
})

test('a removed container, whose row stays behind, neither fails the deploy nor keeps its domain', async () => {
  const simulation = withCoolify()
  await simulation.deploy(site({ domains: { web: 'https://shop.example.com' } }))
  await simulation.deploy(site({ domains: { app: 'https://shop.example.com' } }, COMPOSE.replace('web:', 'app:')))
  expect((await simulation.byHand('GET', '/services'))[0].status).toBe('degraded:unhealthy')
  expect([...simulation.service().containers].map(([name, { fqdn }]) => [name, fqdn])).toEqual([
    ['db', null],
    ['app', 'https://shop.example.com'],
  ])
})

test.each([
  ['a published port', ['volumes:', 'ports: ["80:80"]\n    volumes:'], ['exposes']],
  ['a port on loopback', ['volumes:', 'ports: ["127.0.0.1:80:80"]\n    volumes:'], undefined],
  ['a generated domain', ['volumes:', 'environment: [SERVICE_URL_WEB]\n    volumes:'], ['exposes']],
  ["Docker's socket", ['[data', '[/var/run/docker.sock:/var/run/docker.sock, data'], ['grants-access']],
  ['a renamed volume', ['[data', '[data2'], ['starts-empty']],
  ['one more volume', ['[data', '[cache:/cache, data'], undefined],
])('the risk of %s is named', async (_, [from, to], risks) => {
  const simulation = withCoolify()
  await simulation.deploy(site())
  simulation.write(site({}, COMPOSE.replace(from, to)))
  expect((await simulation.plan()).changes.map((change) => change.risks)).toEqual([risks])
})

test('an edit made in Coolify is drift, and its text is withheld', async () => {
  const simulation = withCoolify()
  await simulation.deploy(site())
  const edited = COMPOSE.replace('nginx:1.27', 'nginx:1.26\n    command: run --password hunter22')
  await simulation.byHand('PATCH', `/services/${simulation.service().uuid}`, { docker_compose_raw: base64(edited) })
  simulation.write(site({}, COMPOSE.replace('postgres:17', 'postgres:18')))
  const drift = await simulation.drift()
  expect(fieldsOf(drift)).toEqual({
    'compose.services.web.command': { hidden: true, drift: true },
    'compose.services.web.image': { before: 'nginx:1.26', after: 'nginx:1.27', drift: true },
    'compose.services.db.image': { before: 'postgres:17', after: 'postgres:18' },
  })
  expect(drift.result).toBe('failed')
  expect(JSON.stringify(drift.outcome)).not.toContain('hunter22')
  await simulation.deploy()
  expect(parse(simulation.service().raw).services.web.command).toBeUndefined()
})
