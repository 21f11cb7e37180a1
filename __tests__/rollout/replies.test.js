/** What becomes of a reply that is malformed, and of one that is only new. */
import { openRun } from '../../src/engine/open-run.ts'
import { flyClient } from '../../src/targets/fly/api/client.ts'
import { MachinesApi } from '../../src/targets/fly/api/machines.ts'
import { idsIn, MOUNT, versionsIn, volumesIn, web } from '../manifest/shapes.js'
import { replaced, rewriting } from '../support/mangle.js'
import { LogTail } from '../../src/targets/fly/machines/log-tail.ts'
import { simulate } from '../support/simulation.js'

const env = { TOKEN: 'zq-the-value' }
const ENTRY = { secrets: ['TOKEN'], ips: ['v6'], certificates: ['a.example.com'] }
const shop = (image) => web(ENTRY, { image, rest: MOUNT })

async function live() {
  const simulation = simulate()
  await simulation.deploy(shop('acme/shop:1'), {}, { env })
  return simulation
}

function matching(pattern, times = Infinity) {
  return ({ method, url, body = '' }) => pattern.test(`${method} ${new URL(url).pathname} ${body}`) && times-- > 0
}
const setting = (path, value) => (body) => replaced(body, path.split('.'), value)
const MACHINES = /^GET \S+\/machines /

test.each([
  ['an empty body', MACHINES, () => '', 'its body is not JSON'],
  ['an object for a list', MACHINES, () => '{}', 'its body should be of type array'],
  ['a null item', MACHINES, setting('1', null), 'its field [1] should be of type object'],
  ['a null id', MACHINES, setting('0.id', null), 'its field [0].id should be of type string'],
  ['no config on a healthy host', MACHINES, setting('0.config', null), '[0].config is missing or not valid'],
  ['a list for metadata', MACHINES, setting('0.config.metadata', []), '[0].config.metadata should be of type object'],
  [
    'text for a size',
    MACHINES,
    setting('0.config.guest.cpus', 'zq-1'),
    '[0].config.guest.cpus should be of type number',
  ],
  ['a null port', MACHINES, setting('0.config.services.0.ports.0', null), '[0].config.services[0].ports[0] should'],
  ['null for an app', /^GET \S+\/shop /, () => 'null', 'its body should be of type object'],
  ['a volume with no name', /^GET \S+\/volumes /, setting('0.name', undefined), 'its field [0].name should'],
  ['no list of addresses', /ip_assignments/, () => '{}', 'its field ips should be of type array'],
  ['no list of secrets', /^GET \S+\/secrets /, () => '{}', 'its field secrets should be of type array'],
  ['a null hostname', /certificates /, setting('certificates.0.hostname', null), 'certificates[0].hostname should'],
  ['GraphQL data without the field', /ImageDigest/, () => '{"data":{}}', 'its field app should be of type object'],
  ['a GraphQL error without a message', /ImageDigest/, () => '{"errors":[{}]}', 'errors[0].message should'],
  ['GraphQL cut short', /ImageDigest/, () => '{"data":{"app":"zq-', 'its body is not JSON'],
])('%s is read again, and fails the plan if it lasts', async (_, pattern, rewrite, flaw) => {
  const { plan } = await live()
  const once = await plan({}, { transport: rewriting(matching(pattern, 1), rewrite) })
  expect(once).toMatchObject({ result: 'unchanged', errors: '' })
  const { result, errors, changes } = await plan({}, { transport: rewriting(matching(pattern), rewrite) })
  expect({ result, changes }).toEqual({ result: 'failed', changes: [] })
  expect(errors).toMatch(/Could not .* with 200: a reply that flyplan cannot read, as .* \(request id \w/)
  expect(errors).toContain(flaw)
  expect(errors).not.toContain('zq-')
})

test('a page of certificates that points to itself is refused', async () => {
  const { plan } = await live()
  const page = '{"certificates":[],"next_cursor":"same"}'
  const transport = (send) => (request) =>
    request.url.includes('/certificates?') ? Promise.resolve({ status: 200, headers: {}, body: page }) : send(request)
  expect((await plan({}, { transport })).errors).toContain('next_cursor is missing or not valid')
})

test.each(['', '{}', '{"id":null}'])(
  'a write that is answered with %j is looked for, and not repeated',
  async (body) => {
    const simulation = simulate()
    const transport = rewriting(matching(/^POST \S+\/(volumes|machines|machines\/\w+) /), () => body)
    await simulation.deploy(shop('acme/shop:1'), {}, { env, transport })
    await simulation.deploy(shop('acme/shop:2'), {}, { env, transport })
    expect([versionsIn(simulation), volumesIn(simulation).length]).toEqual([[2], 1])
  },
)

test.each([
  ['a new field', '0.colour', { shade: 7 }],
  ['a new type of event', '0.events', [{ type: 'teleport', request: { to: 'moon' } }]],
  ['a new status of a check', '0.checks', [{ name: 'other', status: 'dozing' }]],
  ['null for no events', '0.events', null],
  ['null for no files', '0.config.files', null],
  ['null for no checks', '0.config.services.0.checks', null],
])('%s changes nothing', async (_, path, value) => {
  const { plan } = await live()
  const transport = rewriting(matching(MACHINES), setting(path, value))
  expect(await plan({}, { transport })).toMatchObject({ result: 'unchanged', errors: '' })
})

test("an update sends back the config's unknown fields", async () => {
  const simulation = simulate({}, { conformance: false })
  await simulation.deploy(web())
  for (const machine of simulation.fly.machinesOf('shop')) {
    machine.config = { ...machine.config, novel: { on: true }, dns: { novel: [1] } }
    machine.changed()
  }
  await simulation.pass()
  simulation.write(web({}, { image: 'acme/shop:2' }))
  const { exchanges } = await simulation.apply()
  const { request } = exchanges.find(({ request }) => request.body.includes('current_version'))
  expect(JSON.parse(request.body).config).toMatchObject({ novel: { on: true }, dns: { novel: [1] } })
})

describe('one machine', () => {
  async function open() {
    const simulation = await live()
    const { run } = openRun(simulation.host(), {}, { mode: 'plan', root: simulation.folder })
    return { ...simulation, api: new MachinesApi(flyClient(run), 'shop'), id: idsIn(simulation)[0] }
  }

  test('can be read at a version, and has its times and events', async () => {
    const { api, id, sandbox } = await open()
    const { version, updated_at } = await api.get(id)
    expect(Date.parse(updated_at)).not.toBeNaN()
    expect(await api.get(id, version)).toMatchObject({ id, version })
    expect((await api.events(id))[0]).toMatchObject({ id: expect.any(String), timestamp: expect.any(Number) })
    const queries = sandbox.exchanges.slice(-2).map(({ request }) => String(request.query))
    expect(queries).toEqual([`version=${version}`, 'limit=50'])
  })

  test('has its logs asked for once, and nothing printed if that fails', async () => {
    const { api, id, sandbox } = await open()
    const printed = async () => {
      const lines = []
      await new LogTail({ api, run: api.client.run, log: () => {} }, id, {
        print: (line) => lines.push(line),
      }).printLatest()
      return lines
    }
    for (const fault of [{ status: 403 }, { status: 500 }, { status: 200, body: { data: [null] } }, 'reset-before']) {
      sandbox.fail({ path: /logs$/ }, fault)
      expect(await printed()).toEqual([])
    }
    expect(await printed()).toEqual([expect.stringContaining('Preparing to run')])
  })
})
