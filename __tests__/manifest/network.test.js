/** Addresses and certificates, through the built command line and the Action. */
import { typeOf } from '../../src/targets/fly/resources/addresses/types.ts'
import { startProject } from '../support/project.js'
import { shopIn, single, summaryOf, web } from './shapes.js'

const typesIn = (project) => shopIn(project).ips.map(typeOf).sort()

test('every type of address is allocated over REST, and released only under `remove`', async () => {
  const project = await startProject()
  project.fly.addApp('shop').network = 'blue'
  const { writes } = await project.deploy(single({}, { ips: ['shared_v4', 'v4', 'v6', 'flycast', { egress: 'iad' }] }))
  expect(typesIn(project)).toEqual(['egress:iad', 'egress:iad', 'flycast', 'shared_v4', 'v4', 'v6'])
  expect(shopIn(project).ips.find(({ network }) => network).network.name).toBe('blue')
  expect(writes).not.toContain('POST /graphql')

  const v6 = shopIn(project).ips.find((each) => typeOf(each) === 'v6').ip
  await project.deploy(single({}, { ips: [], remove: { ips: ['v4', v6.toUpperCase(), { egress: 'IAD' }] } }))
  expect(typesIn(project)).toEqual(['flycast', 'shared_v4'])
  expect((await project.plan()).unmanaged).toHaveLength(2)
})

test('ports that no default address serves fail the plan with the line to add', async () => {
  const udp = { services: [{ protocol: 'udp', internal_port: 53, ports: [{ port: 53 }] }] }
  const project = await startProject(single(udp))
  expect(await project.apply()).toMatchObject({
    code: 1,
    writes: [],
    stderr: expect.stringContaining('`ips: [v4, v6]`'),
  })
  await project.deploy(single(udp, { ips: ['v4', 'v6'] }))
  expect(typesIn(project)).toEqual(['v4', 'v6'])
})

test('the comments show the DNS records of a certificate, and one deleted by hand is created again', async () => {
  const files = web({ certificates: ['Shop.example.com.', '*.example.com'], rollout: { settle: '0s' } })
  const project = await startProject(files)
  const { repository, sandbox } = project
  const comments = (pull) =>
    sandbox.github
      .commentsOn(pull)
      .map(({ body }) => body.replaceAll('&#95;', '_'))
      .join()
  const pull = repository.openPull(files)
  await project.action(repository.pullEvent(pull))
  expect(comments(pull)).toContain('CNAME shop.example.com shop.fly.dev')
  await project.action(repository.merge(pull))
  expect(comments(pull)).toContain(`A shop.example.com ${shopIn(project).ips[0].ip}`)
  expect(comments(pull)).toContain('CNAME _acme-challenge.example.com')

  shopIn(project).certificates.pop()
  const plan = await project.plan()
  expect(summaryOf(plan)).toEqual(['create 1 certificate *.example.com'])
  expect(plan.warnings).toMatchObject([{ message: expect.stringContaining('shop.example.com waits for DNS') }])
  await project.deploy()
})

test('what is already gone counts as deleted', async () => {
  const project = await startProject()
  const declared = { ips: ['v4'], certificates: ['a.example.com'] }
  await project.deploy(single({}, { ...declared, volumes: { spare: { region: 'iad' } } }))
  project.fly.addApp('old')
  project.sandbox.intercept(async (request, pass) => {
    const reply = await pass()
    return request.method === 'DELETE' && !request.path.includes('/machines/')
      ? { status: 404, body: { error: 'not found' } }
      : reply
  })
  const files = single({}, { remove: { ...declared, volumes: ['spare'] } })
  const { writes } = await project.deploy({
    'flyplan.yml': files['flyplan.yml'].replace('{', '{ "remove": { "apps": ["old", "never"] },'),
  })
  expect(writes.filter((write) => /^DELETE(?!.*lease)/.test(write))).toHaveLength(4)
})
