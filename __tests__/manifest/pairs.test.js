/** For any two manifests, applying one after the other converges and loses nothing that `remove` does not name. */
import fc from 'fast-check'
import { typeOf } from '../../src/targets/fly/resources/addresses/types.ts'
import { runCleanUps } from '../support/scratch.js'
import { simulate } from '../support/simulation.js'
import { KEY, manifest, OTHER_KEY, shopIn, volumesIn } from './shapes.js'

const { constantFrom: oneOf, subarray: someOf } = fc
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 })
const someKeys = (model) => fc.record(model, { requiredKeys: [] })

const VOLUMES = ['one', 'two', 'three']
const NAMES = {
  ips: ['shared_v4', 'v4', 'v6', 'flycast', 'egress:iad'],
  certificates: ['a.example.com', '*.example.com'],
  secrets: ['A', 'B', 'C'],
}
const region = oneOf('iad', 'fra')
const count = fc.integer({ min: 0, max: 3 })
const scale = fc.oneof(count, fc.record({ iad: count, fra: count }), fc.record({ syd: count }))

const machine = fc.record({
  region,
  image: oneOf('postgres:16', 'postgres:17'),
  name: maybe(oneOf('x', 'y')),
  size: maybe(oneOf('shared-cpu-1x', 'shared-cpu-2x')),
  mounts: maybe(oneOf(...VOLUMES).map((volume) => [{ volume, path: '/data' }])),
  services: maybe(oneOf([], [{ internal_port: 5432 }])),
})

const draft = fc.record({
  groups: maybe(someOf(['web', 'worker', 'store', 'depot'], { minLength: 1 })),
  image: oneOf('acme/shop:1', 'acme/shop:2'),
  scale: someKeys({ web: scale, worker: scale, store: scale, depot: scale }),
  machines: someKeys({ p: machine, q: machine }),
  volumes: someKeys(Object.fromEntries(VOLUMES.map((name) => [name, someKeys({ snapshot_retention: oneOf(3, 9) })]))),
  ips: maybe(someOf(NAMES.ips)),
  certificates: someOf(NAMES.certificates),
  secrets: someOf(NAMES.secrets),
  value: oneOf('first value', 'second value'),
  peer: maybe(oneOf(KEY, OTHER_KEY)),
  remove: fc.record({
    volumes: someOf([...VOLUMES, 'data']),
    ...Object.fromEntries(Object.entries(NAMES).map(([kind, names]) => [kind, someOf(names)])),
  }),
})

function flyToml({ image }, groups) {
  const keeper = groups.find((name) => name === 'store' || name === 'depot')
  return [
    `primary_region = "iad"\n[build]\nimage = "${image}"\n[processes]`,
    ...groups.map((name) => `${name} = "bin/${name}"`),
    groups.includes('web') ? '[http_service]\ninternal_port = 8080\nprocesses = ["web"]' : '',
    keeper ? `[[mounts]]\nsource = "data"\ndestination = "/data"\nprocesses = ["${keeper}"]` : '',
  ].join('\n')
}

/** Takes out what would make the draft invalid by itself. `size_gb` only grows from one manifest to the next. */
function complete(drafted, size_gb) {
  const { groups, ips, certificates, secrets, value, peer } = drafted
  const machines = Object.entries(drafted.machines).map(([key, each]) => [
    key,
    { ...each, name: each.name && key + each.name },
  ])
  const mounted = machines.flatMap(([, { mounts = [] }]) => mounts.map(({ volume }) => volume))
  const volumes = [...new Set([...mounted, ...Object.keys(drafted.volumes)])]
  const toml = flyToml(drafted, groups ?? [])
  const declared = { volumes: [...volumes, ...(toml.includes('"data"') ? ['data'] : [])], ips, certificates, secrets }
  const remove = Object.fromEntries(
    Object.entries(drafted.remove).map(([kind, names]) => [
      kind,
      names.filter((name) => !declared[kind]?.includes(name)),
    ]),
  )
  const spelt = (types) => types?.map((type) => (type === 'egress:iad' ? { egress: 'iad' } : type))
  const entry = {
    config: groups && 'fly.toml',
    scale: groups && Object.fromEntries(groups.map((name) => [name, drafted.scale[name]])),
    machines: Object.fromEntries(machines),
    volumes: Object.fromEntries(
      volumes.map((name) => [
        name,
        { ...drafted.volumes[name], size_gb, region: mounted.includes(name) ? undefined : 'iad' },
      ]),
    ),
    ips: spelt(ips),
    certificates,
    secrets,
    remove: { ...remove, ips: spelt(remove.ips) },
  }
  const wireguard = peer && { office: { region: 'iad', public_key: peer } }
  return {
    files: { ...manifest(entry, { wireguard }), 'fly.toml': toml },
    env: { A: value, B: 'b-value', C: value },
    remove,
  }
}

/** By kind, from each thing's identity to the name that `remove` knows it by. */
function holdings(simulation) {
  const { ips, certificates, secrets } = shopIn(simulation)
  return {
    volumes: new Map(volumesIn(simulation).map(({ id, name }) => [id, name])),
    ips: new Map(ips.map((each) => [each.ip, typeOf(each)])),
    certificates: new Map(certificates.map(({ hostname }) => [hostname, hostname])),
    secrets: new Map([...secrets.keys()].map((name) => [name, name])),
  }
}

const PAIRS = Number(process.env.FLYPLAN_PAIRS ?? 40)

test('after any manifest and then another, the plan is empty and only what `remove` names has gone', async () => {
  let refused = 0
  const property = fc.asyncProperty(draft, draft, async (first, second) => {
    const [a, b] = [complete(first, 2), complete(second, 3)]
    const simulation = simulate({}, { conformance: false, quirks: { extendNeedsRestart: true } })
    await simulation.deploy(a.files, {}, { env: a.env })
    const before = holdings(simulation)
    simulation.write(b.files)
    // A volume cannot pass between two live machines in one apply, and the plan says so.
    if (/Do it in two applies/.test((await simulation.plan()).errors)) {
      expect(await simulation.apply({}, { env: b.env })).toMatchObject({ result: 'failed' })
      expect(holdings(simulation)).toEqual(before)
      refused++
    } else {
      await simulation.deploy({}, {}, { env: b.env })
      await simulation.pass()
      for (const [kind, after] of Object.entries(holdings(simulation))) {
        const gone = [...before[kind]].filter(([id]) => !after.has(id))
        expect(gone).toEqual([...before[kind]].filter(([, name]) => b.remove[kind].includes(name)))
      }
      expect(await simulation.apply({}, { env: b.env })).toMatchObject({ result: 'unchanged' })
    }
    await runCleanUps()
  })
  await fc.assert(property, { seed: 3, numRuns: PAIRS, endOnFailure: true })
  expect(refused).toBeLessThan(PAIRS / 10)
}, 3_600_000)
