/** Organizations, peers, members and deleted apps, through the built command line. */
import { acceptInvitation } from '../../src/sandbox/fly/organizations.ts'
import { webApp } from '../support/configs.js'
import { startProject } from '../support/project.js'
import { simulate } from '../support/simulation.js'
import { bareMachine, KEY, manifest, OTHER_KEY, summaryOf } from './shapes.js'

const inAcme = (top) => manifest(undefined, { org: 'acme', ...top })
const running = (image) => ({ machines: { m: { region: 'iad', image } } })
const rolesIn = ({ fly }) => Object.fromEntries(fly.org('acme').members.map(({ email, role }) => [email, role]))

test('an organization is named by its slug, and an unknown one lists those that the token can see', async () => {
  const project = await startProject(manifest({}, { org: 'acne' }))
  expect(await project.apply()).toMatchObject({
    code: 1,
    writes: [],
    stderr: expect.stringContaining('It can see personal and acme'),
  })
  expect((await project.cli('show orgs')).stdout).toMatch(/^SLUG +NAME\npersonal .*\nacme /)
  await project.deploy(manifest({}, { org: 'acme' }))
  expect(project.fly.apps.get('shop').org).toBe('acme')
})

test("a peer's client config is shown when it is created, and a new key replaces the peer", async () => {
  const project = await startProject()
  const { stdout } = await project.deploy(inAcme({ wireguard: { office: { region: 'iad', public_key: KEY } } }))
  const [{ peerip }] = project.fly.org('acme').peers
  for (const line of [
    `Address = ${peerip}/120`,
    'DNS = fdaa:0:1::3',
    'AllowedIPs = fdaa:0:1::/48',
    'iad1.gateway.invalid:51820',
  ])
    expect(stdout).toContain(line)
  await project.deploy(inAcme({ wireguard: { office: { region: 'iad', public_key: OTHER_KEY } } }))
  expect(project.fly.org('acme').peers).toMatchObject([{ pubkey: OTHER_KEY }])
  await project.deploy(inAcme({ remove: { wireguard: ['office'] } }))
  expect(project.fly.org('acme').peers).toEqual([])
})

test('an invitation is a warning until accepted, then the role is set, and the last admin stays', async () => {
  const members = { 'Dev@example.com': 'admin' }
  const project = await startProject()
  await project.deploy(inAcme({ members }))
  expect((await project.plan()).warnings).toMatchObject([{ message: expect.stringContaining('has not accepted') }])
  project.write(inAcme({ members, remove: { members: ['owner@example.com'] } }))
  expect(await project.apply()).toMatchObject({ code: 1, writes: [], stderr: expect.stringContaining('no admin') })
  acceptInvitation(project.fly, 'acme', 'dev@example.com')
  await project.deploy()
  expect(rolesIn(project)).toEqual({ 'dev@example.com': 'ADMIN' })
})

test('an app is deleted last, only if every unit succeeded and its volumes are named', async () => {
  const project = await startProject()
  await bareMachine(project, { volume: { name: 'data' } })
  const files = (image, entry) =>
    manifest(undefined, {
      apps: { next: running(image) },
      members: { 'dev@example.com': 'member' },
      remove: { apps: [entry] },
    })
  project.write(files('acme/next:1', 'shop'))
  expect(await project.cli('plan')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('{ name: shop, volumes: [data] }'),
  })

  const entry = { name: 'shop', volumes: ['data'] }
  project.write(files('acme/broken:1', entry))
  expect((await project.apply()).code).toBe(1)
  expect([project.fly.apps.has('shop'), project.fly.org('personal').invitations.length]).toEqual([true, 1])

  project.write(files('acme/next:1', entry))
  expect(await project.plan(['--only', 'org'])).toMatchObject({ changes: [] })
  const { writes } = await project.deploy()
  expect(writes.slice(-2)).toEqual([expect.stringMatching(/snapshots$/), 'DELETE /v1/apps/shop'])
})

test('when one name leaves as another arrives, the comment leads with what stays behind', async () => {
  const project = await startProject()
  const { repository } = project
  await project.deploy({ 'fly.toml': webApp() })
  repository.push({ 'fly.toml': webApp() })
  const pull = repository.openPull({ 'fly.toml': webApp().replace('"shop"', '"store"') })
  const { summary } = await project.action(repository.pullEvent(pull))
  expect(summary.split('<details')[0]).toMatch(/cannot rename an app: shop stays behind.*2 machines and 2 addresses/)
})

describe('in simulation', () => {
  test('a peer whose reply was lost is made again, since only the reply names the gateway', async () => {
    const simulation = simulate()
    simulation.sandbox.fail({ body: /addWireGuardPeer/ }, 'reset-after')
    const { notes } = await simulation.deploy(inAcme({ wireguard: { office: { region: 'iad', public_key: KEY } } }))
    const { peers } = simulation.fly.org('acme')
    expect(peers).toHaveLength(1)
    expect(notes).toContain(peers[0].peerip)
  })

  test('members on later pages are found, and those not named are listed without their full address', async () => {
    const simulation = simulate(inAcme({ members: { 'user59@example.com': 'admin' } }))
    const many = Array.from({ length: 60 }, (_, n) => ({ id: `u${n}`, email: `user${n}@example.com`, role: 'MEMBER' }))
    simulation.fly.org('acme').members.push(...many)
    const plan = await simulation.plan()
    expect(plan.changes).toMatchObject([{ action: 'update', risks: ['grants-access'] }])
    expect(plan.unmanaged).toHaveLength(60)
    expect(JSON.stringify(plan.unmanaged)).not.toContain('owner@')
  })

  test('a deploy token manages peers, and finds members unknown', async () => {
    const simulation = simulate()
    simulation.fly.addApp('shop', 'acme')
    const host = { env: { FLY_API_TOKEN: simulation.fly.token({ orgs: ['acme'], app: 'shop' }) } }
    await simulation.deploy(
      manifest(undefined, { wireguard: { office: { region: 'iad', public_key: KEY } } }),
      {},
      host,
    )
    simulation.write(inAcme({ members: { 'dev@example.com': 'member' } }))
    expect(await simulation.apply({}, host)).toMatchObject({ result: 'failed', writes: [], unknown: [{ unit: 'org' }] })
  })

  test('`remove.members` withdraws an invitation', async () => {
    const simulation = simulate()
    await simulation.deploy(inAcme({ members: { 'dev@example.com': 'member' } }))
    const applied = await simulation.deploy(inAcme({ remove: { members: ['dev@example.com'] } }))
    expect(summaryOf(applied)).toEqual(['delete 1 member dev@example.com'])
    expect(simulation.fly.org('acme').invitations).toEqual([])
  })
})
