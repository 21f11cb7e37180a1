/** Counts and single machines, through the built command line. */
import { cloneByHand } from '../support/configs.js'
import { startProject } from '../support/project.js'
import { bareMachine, idsIn, manifest, MOUNT, regionsIn, single, summaryOf, volumesIn, web } from './shapes.js'

test('a changed name or region replaces the machine, and the plan names the field that forces it', async () => {
  const project = await startProject()
  await project.deploy(single({ name: 'one' }))
  for (const [db, path] of [
    [{ name: 'two' }, 'name'],
    [{ name: 'two', region: 'FRA' }, 'region'],
  ]) {
    const before = idsIn(project)
    project.write(single(db))
    const { changes } = await project.plan()
    expect(changes).toMatchObject([{ action: 'replace', fields: [{ path, forces_replacement: true }] }])
    await project.deploy()
    expect(idsIn(project)).not.toEqual(before)
  }
  expect(project.fly.machinesOf('shop')).toMatchObject([{ name: 'two', region: 'fra' }])
})

test('an unnamed machine keeps its generated name, and takes exec, concurrency and a service with no ports', async () => {
  const project = await startProject()
  await project.deploy(single({ size: 'shared-cpu-2x' }))
  const [{ id, name }] = project.fly.machinesOf('shop')
  const config = {
    init: { exec: ['/bin/db'], cmd: ['serve'], entrypoint: ['/bin/init'] },
    services: [
      { protocol: 'tcp', internal_port: 5432, concurrency: { type: 'requests', soft_limit: 5, hard_limit: 9 } },
    ],
  }
  await project.deploy(single(config))
  const guest = { cpu_kind: 'shared', cpus: 2, memory_mb: 512 }
  expect(project.fly.machinesOf('shop')).toMatchObject([{ id, name, config: { ...config, guest } }])
  expect(project.fly.apps.get('shop').ips).toEqual([])
})

test('a wrong CPU kind or an impossible size fails the plan with the right value', async () => {
  const machines = {
    a: { image: 'x', guest: { cpu_kind: 'performence' } },
    b: { image: 'x', guest: { cpu_kind: 'shared-cpu-2x' } },
    c: { image: 'x', guest: { cpus: 8, memory_mb: 256 } },
  }
  const { code, stderr } = await (await startProject(manifest({ machines }))).cli('plan')
  expect(code).toBe(1)
  expect(stderr).toMatch(/Did you mean performance\?[^]*write size: shared-cpu-2x[^]*2048 to 16384 MB/)
})

test('`all: 1` is one machine in each region that `show regions` lists as open, which needs no token', async () => {
  const project = await startProject()
  const regions = JSON.parse((await project.cli('show regions --json', { env: { FLY_API_TOKEN: '' } })).stdout)
  await project.deploy(web({ scale: { app: { all: 1 } } }))
  expect(regionsIn(project)).toEqual(regions.filter(({ deprecated }) => !deprecated).map(({ code }) => code))
  expect(regions.some(({ deprecated }) => deprecated)).toBe(true)
})

test('scaling down takes stopped machines first and keeps their volumes, which scaling up uses again', async () => {
  const project = await startProject()
  await project.deploy(web({ scale: { app: 3 } }, { rest: MOUNT }))
  const [stopped, ...running] = project.fly.machinesOf('shop')
  stopped.stop('stopped')
  await project.pass()
  await project.deploy(web({ scale: { app: 2 } }, { rest: MOUNT }))
  expect(idsIn(project)).toEqual(running.map(({ id }) => id))
  const { unmanaged } = await project.plan()
  expect(unmanaged).toMatchObject([{ message: expect.stringContaining(stopped.config.mounts[0].volume) }])
  await project.deploy(web({ scale: { app: 3 } }, { rest: MOUNT }))
  expect(
    volumesIn(project)
      .map(({ attached_machine_id }) => attached_machine_id)
      .sort(),
  ).toEqual(idsIn(project).sort())
})

test('a group gets a spare machine, and a dead host costs only a machine that has no volume', async () => {
  const project = await startProject()
  const entry = {
    volumes: { data: {} },
    machines: { db: { image: 'postgres:17', mounts: [{ volume: 'data', path: '/d' }] } },
  }
  await project.deploy(web(entry))
  const [db, first, second] = project.fly.machinesOf('shop').sort((a, b) => +!a.config.mounts - +!b.config.mounts)
  const kill = (machine) => {
    machine.hostStatus = 'unreachable'
    machine.changed()
    return project.pass()
  }
  await kill(first)
  await project.deploy()
  expect(idsIn(project)).toEqual(
    expect.arrayContaining([db.id, second.id, expect.not.stringMatching(`${db.id}|${first.id}|${second.id}`)]),
  )
  await kill(db)
  expect(await project.apply()).toMatchObject({
    code: 1,
    writes: [],
    stderr: expect.stringMatching(/flyplan.yml:\d+.*cannot follow/),
  })
})

test('a new machine is up before the one that leaves goes, and machines that are not ours stay', async () => {
  const project = await startProject()
  await project.deploy(single())
  const [old] = project.fly.machinesOf('shop')
  const strangers = [cloneByHand(project.fly, old), await bareMachine(project, { name: 'by-hand' })]
  project.write(manifest({ machines: { next: { region: 'iad', image: 'postgres:17' } } }))
  const plan = await project.plan()
  expect(summaryOf(plan)).toEqual(['create 1 machine next', 'delete 1 machine db'])
  expect(plan.unmanaged).toHaveLength(2)
  const { writes } = await project.deploy()
  expect(writes.indexOf('POST /v1/apps/shop/machines')).toBeLessThan(
    writes.indexOf(`POST /v1/apps/shop/machines/${old.id}/stop`),
  )
  for (const { id } of strangers)
    expect([idsIn(project).includes(id), writes.join().includes(id)]).toEqual([true, false])
})
