/** Ordinary input that Coolify treats in its own way. */
import { COMPOSE, site, withCoolify, writesIn } from './support.js'

const web = (more) => `services:\n  web:\n    image: nginx\n    ${more}\n`

describe.each(['4.3.11', '4.3.15', '4.4-rc.1', '4.7.6'])('on %s', (version) => {
  const start = (files) => {
    const simulation = withCoolify(files)
    simulation.coolify.version = version
    return simulation
  }

  test("a domain's port can come, change and go", async () => {
    const { deploy } = start()
    for (const port of [':8090', ':81', '', ':82'])
      expect((await deploy(site({ domains: { web: `https://a.example.com${port}/x` } }))).result).toBe('applied')
  })

  test.each([
    [['https://a.example.com:1', 'https://a.example.com:2'], 'differ only in their port'],
    [['https://a.example.com:1', 'https://www.a.example.com'], 'the port of'],
  ])('%j is kept whole or refused', async (urls, message) => {
    const { errors } = await start(site({ domains: { web: urls } })).apply()
    expect(errors).toEqual(version === '4.3.11' ? '' : expect.stringContaining(message))
  })

  test('a container that the manifest does not name keeps its domain', async () => {
    const { deploy, write, apply, service } = start()
    const compose = `${web('')}  api: { image: api }\n`
    await deploy(site({ domains: { api: 'https://a.example.com:81' } }, compose))
    write(site({ domains: { web: 'https://a.example.com:82' } }, compose))
    await apply()
    expect(service().parts.find(({ name }) => name === 'api').fqdn).toContain('a.example.com')
  })

  test('a restart whose status stays `exited` for minutes is no failure', async () => {
    const { deploy } = start()
    await deploy(site({ env: { A: '1' } }))
    const { tookMs } = await deploy(site({ env: { A: '2' } }))
    expect(tookMs > 240_000).toBe(version.startsWith('4.3'))
  })
})

test('a check that is still starting does not pass for healthy', async () => {
  const compose = 'services: { web: { image: broken, healthcheck: { test: [CMD, "false"] } } }'
  expect((await withCoolify(site({}, compose)).apply()).errors).toContain('web is running:unhealthy')
})

test('a job that another container awaits may finish', async () => {
  const compose = `${web('depends_on: { schema: { condition: service_completed_successfully } }')}  schema: { image: migrate }\n`
  const { deploy, container } = withCoolify()
  await deploy(site({}, compose))
  expect(container('schema').status).toBe('exited')
})

test("an environment's name is taken as Coolify stores it", async () => {
  const { deploy, coolify } = withCoolify()
  await deploy(site({ environment: 'Team/Staging' }))
  expect(coolify.projects[0].environments.map(({ name }) => name)).toEqual(['production', 'team-staging'])
})

test('a map that merges a list is a list', async () => {
  const { deploy, container } = withCoolify()
  await deploy(site({}, `x-env: &env [A=1]\n${web('environment: { <<: *env, B: 2 }')}`))
  expect(container('web').env).toMatchObject({ A: '1', B: '2' })
})

test.each([
  ['a short environment name', { environment: 'qa' }, COMPOSE, 'three or more'],
  [
    'a secret that Compose would expand',
    { secrets: ['KEY'] },
    web('environment: ["KEY=${KEY:-x}"]'),
    'only as `KEY=${KEY}`',
  ],
  ['JSON over several lines', { env: { A: '{\n"a": 1}' } }, COMPOSE, 'on one line'],
  ['a final backslash', { env: { A: 'C:\\' } }, COMPOSE, 'ends in a backslash'],
  [
    'a variable that Coolify resets',
    { secrets: ['KEY'] },
    web('environment: ["KEY=${SERVICE_PASSWORD_A}"]'),
    'puts back',
  ],
  ['a required variable with no value', {}, web('command: "run ${PORT:?}"'), 'requires PORT'],
  ['a variable in a bind path', {}, web('volumes: ["./${DIR}:/data"]'), 'plain path'],
  ['a variable in a target', {}, web('volumes: ["data:/${DIR}"]'), 'plain path'],
])('%s is refused by the plan, and before any write', async (_, more, compose, message) => {
  const { plan, apply } = withCoolify(site(more, compose))
  expect((await plan()).errors).toContain(message)
  expect(writesIn(await apply())).toEqual([])
})

test('a required variable cannot be left out later', async () => {
  const compose = web('environment: ["PORT=${PORT:?}"]')
  const { deploy, write, apply, container } = withCoolify()
  await deploy(site({ env: { PORT: '80' } }, compose))
  write(site({}, compose))
  expect([(await apply()).errors, container('web').env.PORT]).toEqual([expect.stringContaining('requires PORT'), '80'])
})
