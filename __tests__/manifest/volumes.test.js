/** The rules that keep data, through the built command line. */
import { workerApp } from '../support/configs.js'
import { startProject } from '../support/project.js'
import { createVolume } from '../../src/sandbox/fly/volumes.ts'
import { Reset } from '../../src/sandbox/http.ts'
import { simulate } from '../support/simulation.js'
import { idsIn, manifest, mounting, shopIn, single, summaryOf, versionsIn, volumesIn, web } from './shapes.js'

const withData = (data = {}, db = {}) => single({ ...mounting('data'), ...db }, { volumes: { data } })

test('swapping a volume replaces the machine; the old one is snapshotted, and deleted once detached', async () => {
  const project = await startProject()
  await project.deploy(withData())
  const [[old], [machine]] = [volumesIn(project), idsIn(project)]
  project.write(single(mounting('fresh'), { volumes: { fresh: {} }, remove: { volumes: ['data'] } }))
  const plan = await project.plan()
  expect(summaryOf(plan)).toEqual(['create 1 volume fresh', 'replace 1 machine db', 'delete 1 volume data'])
  expect(plan.changes[0].risks).toEqual(['starts-empty'])
  const { writes } = await project.deploy()
  expect(writes.filter((write) => /^DELETE(?!.*lease)|snapshots/.test(write))).toEqual([
    `DELETE /v1/apps/shop/machines/${machine}`,
    `POST /v1/apps/shop/volumes/${old.id}/snapshots`,
    `DELETE /v1/apps/shop/volumes/${old.id}`,
  ])
  expect(volumesIn(project)).toMatchObject([{ name: 'fresh', attached_machine_id: idsIn(project)[0] }])
})

test('size and encryption on a mount are an error that says where they belong', async () => {
  const project = await startProject(
    single(mounting('data', { size_gb: 5, encrypted: true }), { volumes: { data: {} } }),
  )
  const { stderr, writes } = await project.apply()
  expect(stderr.match(/flyplan.yml:\d+.*belong to the volume/g)).toHaveLength(2)
  expect(writes).toEqual([])
})

test('a volume grows, with a restart only if Fly asks; a shrink is refused with the way out', async () => {
  const quirks = {}
  const project = await startProject({}, { quirks })
  await project.deploy(withData({ size_gb: 2 }))
  await project.deploy(withData({ size_gb: 3, snapshot_retention: 9, auto_backup_enabled: false }))
  expect(volumesIn(project)).toMatchObject([{ size_gb: 3, snapshot_retention: 9, auto_backup_enabled: false }])
  expect(versionsIn(project)).toEqual([1])
  quirks.extendNeedsRestart = true
  await project.deploy(withData({ size_gb: 4 }))
  expect(versionsIn(project)).toEqual([2])
  project.write(withData({ size_gb: 1 }))
  expect(await project.apply()).toMatchObject({
    code: 1,
    writes: [],
    stderr: expect.stringMatching(/cannot shrink.*`size_gb: 4`.*another name/),
  })
})

test('an extension whose reply is lost is not asked for again, though the list still shows the old size', async () => {
  const simulation = simulate()
  await simulation.deploy(withData({ size_gb: 1 }))
  let asked = 0
  simulation.sandbox.intercept(async ({ path }, pass) => {
    const reply = await pass()
    if (path.endsWith('/extend') && ++asked === 1) throw new Reset()
    return reply
  })
  await simulation.deploy(withData({ size_gb: 2 }))
  expect([asked, volumesIn(simulation)[0].size_gb]).toEqual([1, 2])
})

test('a lost extension is survived where the volume itself still shows the old size', async () => {
  const simulation = simulate({}, { quirks: { volumeReadsLag: true } })
  await simulation.deploy(withData({ size_gb: 1 }))
  let asked = 0
  simulation.sandbox.intercept(async ({ path }, pass) => {
    const reply = await pass()
    if (path.endsWith('/extend') && ++asked === 1) throw new Reset()
    return reply
  })
  await simulation.deploy(withData({ size_gb: 2 }))
  expect(volumesIn(simulation)).toMatchObject([{ size_gb: 2 }])
})

test('a refused volume is asked for again on a shared host only if one of its name is there', async () => {
  const simulation = simulate(single(mounting('data'), { volumes: { data: {}, logs: { region: 'iad' } } }))
  const asked = []
  simulation.sandbox.intercept(async ({ method, path, body }, pass) => {
    if (method !== 'POST' || !path.endsWith('/volumes')) return pass()
    asked.push(JSON.parse(body).require_unique_zone)
    return asked.length === 1 ? pass() : { status: 400, body: { error: 'the volume limit is reached' } }
  })
  expect((await simulation.apply()).errors).toMatch('the volume limit is reached')
  expect(asked).toEqual([true, true])
})

test('a volume is snapshotted before a new image, and a failed image is kept on it', async () => {
  const project = await startProject()
  await project.deploy(withData())
  project.write(withData({}, { image: 'acme/broken:2' }))
  const { code, writes } = await project.apply()
  const [{ id, config }] = project.fly.machinesOf('shop')
  expect(code).toBe(1)
  expect(writes.filter((write) => write.endsWith('/snapshots') || write.endsWith(id))).toEqual([
    `POST /v1/apps/shop/volumes/${volumesIn(project)[0].id}/snapshots`,
    `POST /v1/apps/shop/machines/${id}`,
  ])
  expect(config.image).toMatch(/^acme\/broken:2/)
})

test('a volume beside one of its name starts empty, and leaving the old one out deletes nothing', async () => {
  const project = await startProject()
  await project.deploy(withData())
  project.write(withData({}, { region: 'fra' }))
  expect((await project.plan()).changes[0]).toMatchObject({ title: 'volume data', risks: ['starts-empty'] })
  await project.deploy()
  expect(volumesIn(project).map(({ region }) => region)).toEqual(['iad', 'fra'])
  expect((await project.plan()).unmanaged).toMatchObject([
    { message: expect.stringMatching(/^volume data .*iad.*unattached/) },
  ])
})

const keeper = (group) => ({
  ...manifest({ config: 'fly.toml' }),
  'fly.toml': workerApp({ rest: `[processes]\n${group} = "db"\n[[mounts]]\nsource = "data"\ndestination = "/data"` }),
})

test("a new group takes over a removed one's machine, is rebuilt on its free volume, and never guesses between two", async () => {
  const project = await startProject()
  await project.deploy(keeper('old'))
  const ids = idsIn(project)
  await project.deploy(keeper('new'))
  expect(idsIn(project)).toEqual(ids)

  const lose = () => project.pass(project.fly.machinesOf('shop')[0].destroy())
  await lose()
  // With no count, the group would be taken to be scaled to zero.
  await project.deploy(manifest({ config: 'fly.toml', scale: { new: 1 } }))
  expect(volumesIn(project)).toMatchObject([{ attached_machine_id: idsIn(project)[0] }])

  createVolume(project.fly, shopIn(project), { name: 'data', region: 'ams', size_gb: 1 })
  await lose()
  const { stderr, writes } = await project.apply()
  for (const { id } of volumesIn(project)) expect(stderr).toContain(id)
  expect(writes).toEqual([])
})

test('a name both declared and removed is an error', async () => {
  const names = { ips: ['v6'], certificates: ['a.example.com'], secrets: ['KEY'] }
  const shop = { ...names, volumes: { data: { region: 'iad' } }, remove: { ...names, volumes: ['data'] } }
  const top = { members: { 'a@example.com': 'member' }, remove: { apps: ['shop'], members: ['A@example.com'] } }
  const { stderr } = await (await startProject({ ...web(), ...manifest(shop, top) })).cli('validate')
  expect(stderr.match(/flyplan.yml:\d+: error: \S+ is both declared and removed/g)).toHaveLength(6)
})
