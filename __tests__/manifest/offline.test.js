/** A fork's pull request is planned with no token. What it flags must be what a plan against Fly would. */
import { wholePlan } from '../../src/model/outcome.ts'
import { runPipeline } from '../../src/engine/pipeline.ts'
import { baselineOf } from '../coolify/support.js'
import { simulate } from '../support/simulation.js'
import { KEY, manifest, MOUNT, mounting, single, web } from './shapes.js'

const port = (number) => ({ protocol: 'tcp', internal_port: 80, ports: [{ port: number }] })
const portInToml = '[[services]]\ninternal_port = 9\nprotocol = "tcp"\n[[services.ports]]\nport = 9000'
const vm = (memory) => ({ rest: `[[vm]]\nmemory = "${memory}"` })
const withData = (db = {}, volumes = {}) =>
  single({ ...mounting('data'), ...db }, { volumes: { data: {}, ...volumes } })
const inAcme = (top) => manifest(undefined, { org: 'acme', ...top })
const office = (region) => inAcme({ wireguard: { office: { region, public_key: KEY } } })
const inRegion = (region, files) => ({ ...files, 'fly.toml': files['fly.toml'].replace('"ams"', `"${region}"`) })
const NOTHING = { 'flyplan.yml': 'version: 1' }

/** Each risk, replacement and deletion, with where it is. */
function flagsIn({ changes }) {
  const flags = changes.flatMap(({ address, action, risks = [] }) => {
    const loses = action === 'replace' || action === 'delete'
    return [...risks, ...(loses ? [action] : [])].map((flag) => `${flag} ${address.replace('app/shop/', '')}`)
  })
  return [...new Set(flags)].sort()
}

test.each([
  ['a new app', NOTHING, web(), ['creates-app app/shop', 'exposes group/app', 'exposes ip/shared_v4', 'exposes ip/v6']],
  ['a new private app', NOTHING, web({ ips: ['flycast'] }), ['creates-app app/shop']],
  ['a new image', web(), web({}, { image: 'acme/shop:2' }), []],
  ['a new port', web(), web({}, { rest: portInToml }), ['exposes group/app']],
  ['a new port in a private app', web({ ips: ['flycast'] }), web({ ips: ['flycast'] }, { rest: portInToml }), []],
  [
    'a port on a single machine',
    single({}, { ips: ['v6'] }),
    single({ services: [port(5432)] }, { ips: ['v6'] }),
    ['exposes machine/db'],
  ],
  ['a public address', web({ ips: ['flycast'] }), web({ ips: ['flycast', 'v4'] }), ['exposes ip/v4']],
  ['the default addresses, written down', web(), web({ ips: ['shared_v4', 'v6'] }), []],
  ['an outgoing address', single(), single({}, { ips: [{ egress: 'iad' }] }), []],
  ['less memory', web({}, vm('1gb')), web({}, vm('512mb')), ['shrinks group/app']],
  ['a size that is left out', web({}, vm('1gb')), web(), []],
  ['a first mount', single(), withData(), ['replace machine/db']],
  [
    'another volume',
    withData(),
    single(mounting('fresh'), { volumes: { fresh: {} } }),
    ['replace machine/db', 'starts-empty volume/fresh'],
  ],
  ['a move with a volume', withData(), withData({ region: 'fra' }), ['replace machine/db', 'starts-empty volume/data']],
  ['a region that is left out', single({ region: 'fra' }), single({ region: undefined }), []],
  ['a larger volume', withData(), withData({}, { data: { size_gb: 5 } }), []],
  [
    'a volume elsewhere',
    single({}, { volumes: { spare: { region: 'iad' } } }),
    single({}, { volumes: { spare: { region: 'fra' } } }),
    ['starts-empty volume/spare'],
  ],
  [
    'more machines with volumes',
    web({ scale: { app: 1 } }, { rest: MOUNT }),
    web({ scale: { app: 2 } }, { rest: MOUNT }),
    ['starts-empty volume/data'],
  ],
  ['fewer machines', web({ scale: { app: 3 } }), web({ scale: { app: 1 } }), ['delete group/app']],
  [
    'a renamed machine with data',
    withData(),
    manifest({ volumes: { data: {} }, machines: { pg: { image: 'postgres:17', region: 'iad', ...mounting('data') } } }),
    [],
  ],
  [
    'another primary region',
    web({ scale: { app: 2 } }),
    inRegion('fra', web({ scale: { app: 2 } })),
    ['delete group/app'],
  ],
  [
    'the same, with a volume',
    web({ scale: { app: 1 } }, { rest: MOUNT }),
    inRegion('fra', web({ scale: { app: 1 } }, { rest: MOUNT })),
    ['delete group/app', 'starts-empty volume/data'],
  ],
  ['the same, with no count', web(), inRegion('fra', web()), []],
  ['a first count that is lower', web(), web({ scale: { app: 1 } }), ['delete group/app']],
  [
    'the first machines',
    web({ scale: { app: 0 } }),
    web({ scale: { app: 1 } }),
    ['exposes group/app', 'exposes ip/shared_v4', 'exposes ip/v6'],
  ],
  [
    'a volume that is unmounted and moved',
    withData(),
    single({}, { volumes: { data: { region: 'fra' } } }),
    ['replace machine/db', 'starts-empty volume/data'],
  ],
  [
    'a waiting volume that is mounted',
    single({}, { volumes: { data: { region: 'iad' } } }),
    withData(),
    ['replace machine/db'],
  ],
  ['a port, while `ips` is left out', web({ ips: ['flycast'] }), web({}, { rest: portInToml }), []],
  ['a machine that leaves', single(), manifest({}), ['delete machine/db']],
  [
    'a certificate under `remove`',
    web({ certificates: ['a.example.com'] }),
    web({ remove: { certificates: ['a.example.com'] } }),
    ['delete certificate/a.example.com'],
  ],
  [
    'a new member',
    NOTHING,
    inAcme({ members: { 'dev@example.com': 'member' } }),
    ['grants-access org/member/dev@example.com'],
  ],
  [
    'a moved peer',
    office('iad'),
    office('ams'),
    ['grants-access org/wireguard/office', 'replace org/wireguard/office'],
  ],
])('%s is flagged alike with and without a token', async (_, before, after, expected) => {
  const simulation = simulate()
  await simulation.deploy(before)
  simulation.write(after)
  const baseline = baselineOf(before)
  const live = await simulation.plan({}, { baseline })
  const offline = wholePlan(await runPipeline(simulation.host(), { mode: 'offline', settings: {}, baseline }))
  expect(live.errors).toBe('')
  expect({ live: flagsIn(live), offline: flagsIn(offline) }).toEqual({ live: expected, offline: expected })
})

test('with no config on the base branch, it says why everything is new', async () => {
  const simulation = simulate(web())
  const outcome = await runPipeline(simulation.host(), { mode: 'offline', settings: {}, baseline: baselineOf({}) })
  expect(wholePlan(outcome).warnings).toMatchObject([{ message: expect.stringContaining('has no flyplan.yml') }])
})
