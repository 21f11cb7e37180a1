/**
 * Every kind of address and of removal entry. A comment's record holds hashes of these strings, so changing one would
 * hold each pull request that was reviewed before the upgrade.
 */
import { stringify } from 'yaml'
import { workingTree } from '../../src/config/files.ts'
import { loadProject } from '../../src/engine/load-project.ts'
import { runPipeline } from '../../src/engine/pipeline.ts'
import { wholePlan } from '../../src/model/outcome.ts'
import { changesIn } from '../../src/targets/terraform/changes.ts'
import { KnownSecrets } from '../../src/targets/terraform/secrets.ts'
import { baselineOf, site, withCoolify } from '../coolify/support.js'
import { bareMachine, KEY, manifest, MOUNT, shopIn, single, web } from '../manifest/shapes.js'
import { scratch } from '../support/scratch.js'
import { simulate } from '../support/simulation.js'

const HOST = { env: { TOKEN: 'a-secret-value' } }
const APP = {
  machines: { db: { region: 'iad', image: 'postgres:17' } },
  volumes: { spare: { region: 'iad' } },
  ips: ['shared_v4', 'v4', 'v6', 'flycast', { egress: 'iad' }],
  certificates: ['Shop.example.com'],
  secrets: ['TOKEN'],
}
const APP_REMOVALS = {
  volumes: ['spare'],
  ips: ['v4', { egress: 'iad' }],
  certificates: ['Shop.example.com'],
  secrets: ['TOKEN'],
}
const ORG = { wireguard: { office: { region: 'iad', public_key: KEY } }, members: { 'Dev@example.com': 'member' } }
const ORG_REMOVALS = { wireguard: ['office'], members: ['Dev@example.com'], apps: ['old'] }
const SERVICE_REMOVAL = { coolify: [{ name: 'site', project: 'shop', environment: 'production' }] }

const inAcme = (top) => manifest(undefined, { org: 'acme', ...top })
const addressesIn = (items) => [...new Set(items.map(({ address }) => address))].sort()

/** From the address of each deletion that `remove` asks for, to its entry. */
const entriesIn = ({ changes }) =>
  Object.fromEntries(changes.filter(({ removal }) => removal).map(({ address, removal }) => [address, removal.entry]))

/** The entries as the config gives them, which is how those of an earlier commit are known. */
async function declaredEntries(folder) {
  const { units } = await loadProject(workingTree(folder), 'flyplan.yml', {})
  return units.flatMap(({ removes = [] }) => removes).sort()
}

async function offlineAddresses(before, after) {
  const host = { cwd: scratch(after), env: {}, signal: new AbortController().signal, log: () => {} }
  const outcome = await runPipeline(host, { mode: 'offline', settings: {}, baseline: baselineOf(before) })
  return addressesIn(wholePlan(outcome).changes)
}

describe('a Fly app', () => {
  const DECLARED = [
    'app/shop/certificate/shop.example.com',
    'app/shop/group/app',
    'app/shop/ip/egress:iad',
    'app/shop/ip/flycast',
    'app/shop/ip/shared_v4',
    'app/shop/ip/v4',
    'app/shop/ip/v6',
    'app/shop/machine/db',
    'app/shop/secret/TOKEN',
  ]

  test('what it creates', async () => {
    const { changes } = await simulate(web(APP, { rest: MOUNT })).plan({}, HOST)
    expect(addressesIn(changes)).toEqual(['app/shop', ...DECLARED, 'app/shop/volume/data', 'app/shop/volume/spare'])
  })

  test('what it removes', async () => {
    const simulation = simulate()
    await simulation.deploy(web(APP), {}, HOST)
    const { ips, volumes } = shopIn(simulation)
    const dedicated = ips.find(({ ip, shared, egress }) => !ip.includes(':') && !shared && !egress)
    const outgoing = ips.filter(({ egress }) => egress)
    const flycast = ips.find(({ ip }) => ip.startsWith('fdaa:'))
    simulation.write(web({ remove: { ...APP_REMOVALS, ips: [...APP_REMOVALS.ips, flycast.ip] } }))
    const plan = await simulation.plan()
    expect(entriesIn(plan)).toEqual({
      'app/shop/certificate/shop.example.com': 'certificates: shop.example.com',
      [`app/shop/ip/${dedicated.ip}`]: 'ips: v4',
      [`app/shop/ip/${outgoing[0].ip}`]: 'ips: egress:iad',
      [`app/shop/ip/${outgoing[1].ip}`]: 'ips: egress:iad',
      [`app/shop/ip/${flycast.ip}`]: `ips: ${flycast.ip}`,
      'app/shop/secret/TOKEN': 'secrets: TOKEN',
      'app/shop/volume/spare': 'volumes: spare',
    })
    expect(await declaredEntries(simulation.folder)).toEqual([...new Set(Object.values(entriesIn(plan)))].sort())
    expect(plan.changes).toContainEqual(expect.objectContaining({ address: 'app/shop/machine/db', action: 'delete' }))

    simulation.write(web({ remove: { volumes: [volumes[0].id] } }))
    expect(entriesIn(await simulation.plan())).toEqual({ 'app/shop/volume/spare': `volumes: ${volumes[0].id}` })
  })

  test('what an interrupted run left behind', async () => {
    const simulation = simulate()
    await simulation.deploy(single())
    const canary = await bareMachine(simulation, { name: 'canary' })
    Object.assign((canary.config.metadata ??= {}), {
      flyplan_format: '1',
      flyplan_key: 'temporary',
      flyplan_id: canary.id,
    })
    expect(addressesIn((await simulation.plan()).changes)).toEqual(['app/shop/temporary/machine'])
  })

  test('what it leaves alone', async () => {
    const simulation = simulate()
    await simulation.deploy(single({}, { ...APP, ips: ['v4'] }), {}, HOST)
    const stranger = await bareMachine(simulation, { name: 'stranger' })
    simulation.write(single({}, { ips: [] }))
    const { ips, volumes } = shopIn(simulation)
    expect(addressesIn((await simulation.plan()).unmanaged)).toEqual([
      'app/shop/certificate/shop.example.com',
      `app/shop/ip/${ips[0].ip}`,
      `app/shop/machine/${stranger.id}`,
      'app/shop/secret/TOKEN',
      `app/shop/volume/${volumes[0].id}`,
    ])
  })

  test('with no token', async () => {
    expect(await offlineAddresses(manifest({}), web(APP))).toEqual([...DECLARED, 'app/shop/volume/spare'])
    expect(await offlineAddresses(web(), web({ remove: APP_REMOVALS }))).toEqual([
      'app/shop/certificate/shop.example.com',
      'app/shop/ip/egress:iad',
      'app/shop/ip/v4',
      'app/shop/secret/TOKEN',
      'app/shop/volume/spare',
    ])
  })
})

describe('an organization', () => {
  test('what it creates, leaves alone and removes', async () => {
    const simulation = simulate()
    simulation.fly.addApp('old', 'acme')
    const [owner] = simulation.fly.org('acme').members
    const { changes } = await simulation.deploy(inAcme(ORG))
    expect(addressesIn(changes)).toEqual(['org/member/dev@example.com', 'org/wireguard/office'])

    simulation.write(inAcme({ members: ORG.members, wireguard: { home: ORG.wireguard.office } }))
    expect(addressesIn((await simulation.plan()).unmanaged)).toEqual([`org/member/${owner.id}`, 'org/wireguard/office'])

    simulation.write(inAcme({ remove: ORG_REMOVALS }))
    expect(entriesIn(await simulation.plan())).toEqual({
      'app/old': 'apps: old',
      'org/member/dev@example.com': 'members: dev@example.com',
      'org/wireguard/office': 'wireguard: office',
    })
    expect(await declaredEntries(simulation.folder)).toEqual([
      'apps: old',
      'members: dev@example.com',
      'wireguard: office',
    ])
  })

  test('with no token', async () => {
    expect(await offlineAddresses(manifest({}), inAcme(ORG))).toEqual([
      'org/member/dev@example.com',
      'org/wireguard/office',
    ])
    expect(await offlineAddresses(inAcme(ORG), inAcme({ remove: ORG_REMOVALS }))).toEqual([
      'org/app/old',
      'org/member/dev@example.com',
      'org/wireguard/office',
    ])
  })
})

describe('Coolify', () => {
  test('what it creates', async () => {
    const { changes } = await withCoolify(site({ environment: 'staging' })).plan()
    expect(addressesIn(changes)).toEqual(['coolify/site', 'coolify/site/environment', 'coolify/site/project'])
  })

  test('what it removes', async () => {
    const simulation = withCoolify()
    await simulation.deploy(site({ secrets: ['KEY'] }))
    simulation.write(site({ remove: { secrets: ['KEY'] } }))
    expect(entriesIn(await simulation.plan())).toEqual({ 'coolify/site/secret/KEY': 'coolify/site/secret/KEY' })
    expect(await declaredEntries(simulation.folder)).toEqual(['coolify/site/secret/KEY'])

    simulation.write({ 'flyplan.yml': stringify({ remove: SERVICE_REMOVAL }) })
    const service = 'coolify/shop/production/site'
    expect(entriesIn(await simulation.plan())).toEqual({ [service]: service })
    expect(await declaredEntries(simulation.folder)).toEqual([service])
  })

  test('with no token', async () => {
    expect(await offlineAddresses(manifest({}), site())).toEqual(['coolify/site'])
    expect(await offlineAddresses(site(), { 'flyplan.yml': stringify({ remove: SERVICE_REMOVAL }) })).toEqual([
      'coolify/shop/production/site',
    ])
  })
})

describe('Terraform, which has no removal entries', () => {
  test('resources and outputs', () => {
    const change = (action) => ({ actions: [action], before: null, after: null })
    const plan = {
      resource_changes: [
        { address: 'module.db.disk.main["a"]', mode: 'managed', change: change('create') },
        { address: 'disk.new', previous_address: 'disk.old', mode: 'managed', change: change('no-op') },
        { address: 'disk.spare', deposed: '1a2b3c4d', mode: 'managed', change: change('delete') },
      ],
      output_changes: { url: change('create') },
    }
    const changes = changesIn('infra', plan, new KnownSecrets())
    expect(addressesIn(changes)).toEqual([
      'terraform/infra/disk.new',
      'terraform/infra/disk.spare (deposed)',
      'terraform/infra/module.db.disk.main["a"]',
      'terraform/infra/outputs',
    ])
    expect(entriesIn({ changes })).toEqual({})
  })

  test('with no token', async () => {
    const files = { 'flyplan.yml': 'terraform: { infra: { dir: cloud } }', 'cloud/main.tf': '' }
    expect(await offlineAddresses(manifest({}), files)).toEqual(['terraform/infra'])
  })
})
