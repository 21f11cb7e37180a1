import { stringify } from 'yaml'
import { startProject } from '../support/project.js'
import { describeShared } from '../support/shared.js'
import { nonConforming } from './conformance.js'
import { COMPOSE, entry, example, KEY, requestsIn, site, withCoolify, writesIn } from './support.js'

const FILES = { 'flyplan.yml': example('flyplan.yml'), 'monitor/compose.yml': example('monitor/compose.yml') }
const REMOVAL = 'remove:\n  coolify: [{ name: monitor, project: shop, environment: production }]\n'

describe('the example, with no Fly token', () => {
  test('goes through comment, merge, change and removal, with an empty plan after each', async () => {
    const simulation = withCoolify()
    const { repository, sandbox, coolify } = simulation
    const said = []
    const throughPull = async (change) => {
      const number = repository.openPull(change)
      const before = sandbox.exchanges.length
      const planned = await simulation.action(repository.pullEvent(number, 'opened'), {}, { env: { KEY: undefined } })
      expect(planned).toMatchObject({ passed: true, outputs: { result: 'planned' } })
      expect(writesIn({ exchanges: sandbox.exchanges.slice(before) })).toEqual([])
      const comment = sandbox.github.comments.at(-1).body
      const merged = await simulation.action(repository.merge(number), { unreviewed: 'none' })
      expect(merged).toMatchObject({ passed: true, annotations: [], outputs: { result: 'applied' } })
      const later = await simulation.action(repository.trigger('schedule'))
      expect(later).toMatchObject({ passed: true, outputs: { result: 'unchanged' } })
      said.push(planned, merged, sandbox.github.comments)
      return { comment, merged }
    }

    const created = await throughPull(FILES)
    expect(created.comment).toContain('create service monitor')
    expect(created.comment).toContain('create project shop')
    expect(created.comment).toContain('compose.services.hub.volumes["/beszel_data"] = "hub-data:/beszel_data"')
    expect(created.comment).toContain('hub is served at a domain that Coolify generates')
    const { uuid, server } = simulation.service('monitor')
    expect(simulation.container('agent', 'monitor')).toMatchObject({ status: 'running:unknown', env: { KEY } })
    expect(JSON.parse(created.merged.outputs.urls)).toEqual({ monitor: `http://hub-${uuid}.127.0.0.1.sslip.io` })

    const changed = await throughPull({
      'monitor/compose.yml': FILES['monitor/compose.yml'].replace('0.12.1', '0.13.0'),
    })
    expect(changed.comment).toContain('-   compose.services.hub.image = "henrygd/beszel:0.12.1"')
    expect(changed.comment).toContain('+   compose.services.hub.image = "henrygd/beszel:0.13.0"')
    expect(simulation.container('hub', 'monitor').definition.image).toBe('henrygd/beszel:0.13.0')
    expect(simulation.service('monitor').uuid).toBe(uuid)

    const removed = await throughPull({ 'flyplan.yml': REMOVAL })
    expect(removed.comment).toContain('delete service monitor')
    expect(coolify.services).toEqual([])
    expect(server).toMatchObject({ volumes: new Set([`${uuid}_hub-data`]), prunes: 0 })
    for (const secret of ['ecret+key', coolify.sentinelToken]) expect(JSON.stringify(said)).not.toContain(secret)
  })

  test('is applied and removed by the built command line', async () => {
    const project = await startProject(FILES)
    const options = { env: { FLY_API_TOKEN: '', KEY } }
    const { output } = await project.deploy({}, [], options)
    expect(output).toContain('create service monitor')
    expect(project.sandbox.coolify.services[0].containers.get('agent').env.KEY).toBe(KEY)
    await project.deploy({ 'flyplan.yml': REMOVAL }, [], options)
    expect(project.sandbox.coolify.services).toEqual([])
  })
})

test('an apply with an empty plan writes nothing, and for a new commit only its own record', async () => {
  const simulation = withCoolify()
  await simulation.deploy(site({ secrets: ['KEY'] }), {}, { commit: 'a'.repeat(40) })
  const { value } = simulation.variable('FLYPLAN_RECORD')
  expect(writesIn(await simulation.apply({}, { commit: 'a'.repeat(40) }))).toEqual([])
  const again = await simulation.apply({}, { commit: 'b'.repeat(40) })
  expect([again.result, ...writesIn(again)]).toEqual(['unchanged', 'PATCH /services/*/envs/bulk'])
  expect(simulation.variable('FLYPLAN_RECORD').value).toBe(value)
  expect((await simulation.plan()).history).toEqual({ started: 'b'.repeat(40), verified: 'b'.repeat(40) })
})

describe('removal', () => {
  const WITH_DATA = COMPOSE.replace('[data:/data]', '[data:/data, ./uploads:/uploads]')
  const removal = (more) => ({
    'flyplan.yml': stringify({
      remove: { coolify: [{ name: 'site', project: 'shop', environment: 'production', ...more }] },
    }),
  })

  test.each([
    [{}, 1, 1],
    [{ delete_volumes: true }, 0, 1],
    [{ delete_files: true }, 1, 0],
  ])('with %j leaves %i volume and %i folder, and prunes nothing', async (flags, volumes, folders) => {
    const simulation = withCoolify()
    await simulation.deploy(site({}, WITH_DATA))
    const { server, uuid } = simulation.service()
    simulation.write(removal(flags))
    expect((await simulation.plan()).changes).toMatchObject([
      { action: 'delete', impact: 'destroy', removal: { entry: 'coolify/shop/production/site', ids: [uuid] } },
    ])
    await simulation.deploy()
    expect([server.volumes.size, server.disk.size, server.prunes]).toEqual([volumes, folders, 0])
  })

  test('does not happen when the review sets it aside', async () => {
    const simulation = withCoolify()
    await simulation.deploy(site())
    simulation.write(removal())
    const applied = await simulation.apply({}, { reviewer: async () => [{ kind: 'apply', changes: [] }] })
    expect([applied.result, ...writesIn(applied)]).toEqual(['unchanged'])
  })

  test('does not follow from leaving a service out, which is then listed', async () => {
    const simulation = withCoolify()
    await simulation.deploy({ ...site(), 'flyplan.yml': stringify({ coolify: { site: entry(), blog: entry() } }) })
    const applied = await simulation.deploy(site())
    expect(applied.unmanaged).toEqual([{ unit: 'site', message: 'The service blog is in shop/production.' }])
    expect(simulation.service('blog').containers.size).toBe(2)
  })
})

test('a pull request with no token is compared with its base', async () => {
  const simulation = withCoolify()
  const { repository, sandbox } = simulation
  repository.push(site({ env: { A: 'one' } }))
  const change = site({ server: 'other', secrets: ['KEY'] }, COMPOSE.replace('1.27', '1.28'))
  const number = repository.openPull(change, { source: 'fork/shop' })
  const env = { COOLIFY_URL: undefined, COOLIFY_TOKEN: undefined }
  const { passed, summary } = await simulation.action(repository.pullEvent(number), {}, { env })
  expect(passed).toBe(true)
  for (const text of ['replace service site', '"nginx:1.28"', '-   env.A = "one"', 'secrets.KEY', 'start empty'])
    expect(summary).toContain(text)
  expect(requestsIn(sandbox.exchanges)).toEqual([])
})

describeShared("the check against Coolify's API description", () => {
  const request = (method, path, body = '', query = '') => ({
    method,
    path: `/api/v1${path}`,
    body,
    query: new URLSearchParams(query),
  })

  test.each([
    [request('POST', '/applications/dockercompose', '{}'), 'is not an operation'],
    [request('PATCH', '/services/x', '{"server_uuid":"y"}'), 'additional properties'],
    [request('PATCH', '/services/x', '{"name":null}'), 'must be string'],
    [request('POST', '/services', '{"name":"x"}'), 'required property'],
    [request('DELETE', '/services/x', '', 'delete_volumes=false'), 'has the parameter'],
  ])('refuses a wrong request (%#)', (wrong, fault) => {
    expect(nonConforming([wrong])).toEqual([expect.stringContaining(fault)])
  })
})
