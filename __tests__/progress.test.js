/** A run that waits for a server says so. */
import { site, withCoolify } from './coolify/support.js'
import { webApp } from './support/configs.js'
import { simulate } from './support/simulation.js'

const retries = (log) => log.split('\n').filter((line) => line.endsWith('Trying again.'))
const UNUSABLE = '127.0.0.1:1 answered with an error, or a reply that flyplan cannot read.'
const FLY = () => simulate({ 'fly.toml': webApp() })
const COOLIFY = () => withCoolify(site())

test.each([
  ['Fly', FLY, { status: 503 }, '127.0.0.1:1 answered with 503.'],
  ['Fly', FLY, 'reset-before', 'Could not reach 127.0.0.1:1: other side closed.'],
  ['Fly', FLY, { status: 408 }, '127.0.0.1:1 answered with 408.'],
  ['Fly', FLY, { status: 200, body: '{"cut' }, UNUSABLE],
  ['Coolify', COOLIFY, { status: 200, body: '{"cut' }, UNUSABLE],
  ['Coolify', COOLIFY, { status: 502 }, '127.0.0.1:1 answered with 502.'],
  ['Coolify', COOLIFY, { status: 200, body: '<html>Sign in</html>' }, '127.0.0.1:1 answered with a web page.'],
])('a minute of retries at %s gives a line every 10 to 20 seconds (%#)', async (_, start, fault, trouble) => {
  const { sandbox, plan } = start()
  sandbox.fail({ times: Infinity }, fault)
  const { log, result, tookMs } = await plan()
  expect(result).toBe('failed')
  expect(new Set(retries(log))).toEqual(new Set([`${trouble} Trying again.`]))
  expect(retries(log).length).toBeGreaterThanOrEqual(tookMs / 20_000)
  expect(retries(log).length).toBeLessThanOrEqual(tookMs / 10_000 + 1)
})

test('a GraphQL error that comes with status 200 is told', async () => {
  const { sandbox, deploy } = FLY()
  const errors = [{ message: 'Oops', extensions: { code: 'SERVER_ERROR' } }]
  sandbox.fail({ body: /ImageDigest/ }, { status: 200, body: { errors } })
  expect(retries((await deploy()).log)).toEqual([`${UNUSABLE} Trying again.`])
})

test('a healthy deploy says nothing of retries', async () => {
  expect(retries((await FLY().deploy()).log)).toEqual([])
})

test.each([
  [{ status: 502 }, 'answered with 502. Trying again.'],
  [{ status: 403, headers: { 'retry-after': '45' } }, 'is limiting requests for the next 45s.'],
  [{ status: 403, body: { message: 'secondary rate limit' } }, 'GitHub is limiting requests'],
])("GitHub's %j is told", async (fault, line) => {
  const { sandbox, repository, action } = simulate()
  sandbox.fail({ method: 'GET', path: /comments$/ }, fault)
  const run = await action(repository.pullEvent(repository.openPull({ 'fly.toml': webApp() })))
  expect(run).toMatchObject({ passed: true, annotations: [], log: expect.stringContaining(line) })
})
