import { COMPOSE, fieldsOf, site, withCoolify, writesIn } from './support.js'

const withImage = (image) => COMPOSE.replace('nginx:1.27', image)

async function running() {
  const simulation = withCoolify()
  await simulation.deploy(site())
  return simulation
}

describe.each([
  ['at once', {}],
  ['after four minutes in the queue', { queueMs: 240_000 }],
  ['and the old status stands until the next check', { staleStatus: true }],
])('when a restart begins %s', (_, quirks) => {
  test('the apply ends only once the new containers run', async () => {
    const simulation = await running()
    Object.assign(simulation.coolify, quirks)
    await simulation.deploy(site({}, withImage('nginx:1.28')))
    expect(simulation.container('web')).toMatchObject({
      status: 'running:unknown',
      definition: { image: 'nginx:1.28' },
    })
  })

  test.each([
    ['missing:1', 'web is exited and db is exited'],
    ['broken:1', 'web is restarting:unknown'],
    ['broken:1\n    healthcheck: { test: check }', 'web is running:unhealthy'],
  ])('the image %j fails it, naming the containers', async (image, trouble) => {
    const simulation = await running()
    Object.assign(simulation.coolify, quirks)
    simulation.write(site({}, withImage(image)))
    expect((await simulation.apply()).errors).toContain(`site is not running: ${trouble}.`)
    expect((await simulation.plan()).changes).toMatchObject([{ impact: 'restart', needsNoReview: true }])
    await simulation.deploy(site())
  })
})

test('a restart that never begins is a failure, though the old status says running; the next run finishes it', async () => {
  const simulation = await running()
  simulation.service().server.isReachable = false
  simulation.write(site({ timeout: '5m', env: { A: '1' } }))
  const failed = await simulation.apply()
  expect(failed.errors).toContain('queued the start of site, but did not begin it in 5m')
  expect(failed.notes).toContain('the next apply deploys them')
  simulation.service().server.isReachable = true
  expect((await simulation.deploy()).changes).toMatchObject([{ needsNoReview: true, fields: [] }])
  expect(simulation.container('web').env.A).toBe('1')
})

test('a restart that happened but was not watched to its end is checked, not repeated', async () => {
  const simulation = await running()
  const stop = new AbortController()
  simulation.sandbox.intercept((request, pass) => {
    if (request.path.endsWith('/restart')) simulation.clock.sleep(1000).then(() => stop.abort())
    return pass()
  })
  simulation.write(site({ env: { A: '1' } }))
  expect((await simulation.apply({}, { signal: stop.signal })).errors).toContain('cancelled')
  // An old Coolify can say `exited` for six minutes, and a run within those restarts it again.
  await simulation.pass(420_000)
  const finished = await simulation.deploy()
  expect([finished.result, ...writesIn(finished)]).toEqual(['applied', 'PATCH /services/*/envs/bulk'])
})

test('a service that someone stopped is drift, and is started', async () => {
  const simulation = await running()
  await simulation.byHand('POST', `/services/${simulation.service().uuid}/stop?docker_cleanup=0`)
  await simulation.pass()
  expect(fieldsOf(await simulation.deploy())).toEqual({ status: { before: 'exited', after: 'running', drift: true } })
  expect(simulation.service().containers.size).toBe(2)
})

test('an apply with an empty plan fails while a container is down', async () => {
  const simulation = await running()
  simulation.service().parts[1].status = 'exited'
  const applied = await simulation.apply()
  expect(applied).toMatchObject({ changes: [], warnings: [{ message: 'In site, db is exited.' }] })
  expect(applied.errors).toContain('site is not running: db is exited.')
})
