import { NetworkError } from '../../src/http/retry.ts'
import { imagesOf, webApp } from '../support/configs.js'
import { simulate } from '../support/simulation.js'

const manifest = (url) => ({ 'flyplan.yml': `apps: { shop: { config: fly.toml, verify: ["${url}"] } }` })

/** Deploys one release, and then a second with `url` to verify, which `answer` serves. */
async function secondRelease(url, answer) {
  const simulation = simulate()
  await simulation.deploy({ 'fly.toml': webApp() })
  simulation.write({ ...manifest(url), 'fly.toml': webApp({ image: 'acme/shop:2' }) })
  const asked = []
  const transport = (send) => async (request) => {
    if (!request.url.includes('shop.example.com')) return send(request)
    asked.push({ ...request, images: imagesOf(simulation.fly) })
    return { status: answer(asked.length), headers: {}, body: 'private words' }
  }
  const apply = () => simulation.apply({}, { transport })
  return {
    ...simulation,
    apply,
    asked,
    releases: () => [...new Set(imagesOf(simulation.fly).map((image) => image.at(-1)))],
  }
}

test('a URL is asked after the rollout, with no Fly token, until it answers', async () => {
  const { apply, asked, releases } = await secondRelease('https://shop.example.com/up', (n) => (n < 4 ? 502 : 302))
  expect(await apply()).toMatchObject({
    result: 'applied',
    log: expect.stringContaining('shop.example.com/up answers'),
  })
  expect(asked.map(({ headers }) => headers)).toEqual(Array(4).fill({}))
  expect(asked[0].images).toEqual(Array(2).fill(expect.stringMatching(/shop:2$/)))
  expect(releases()).toEqual(['2'])
})

test.each([
  ['an error status', () => 500, 'It answered with 500.'],
  [
    'no answer',
    () => {
      throw new NetworkError('shop.example.com', 'no reply in 15s')
    },
    'Could not reach shop.example.com: no reply in 15s.',
  ],
])('%s fails the rollout, which restores the earlier release', async (_, answer, message) => {
  const { apply, releases, fly } = await secondRelease('https://shop.example.com/up', answer)
  const { result, errors } = await apply()
  expect([result, releases()]).toEqual(['failed', ['1']])
  expect(errors).toContain(`https://shop.example.com/up failed its verification. ${message}`)
  expect(fly.machinesOf('shop')).toMatchObject(Array(2).fill({ isServing: true }))
})

test("a URL's password is sent, and neither it, the query nor the body is shown", async () => {
  const { apply, asked } = await secondRelease('https://me:p%40ss@shop.example.com/up?key=hush', () => 500)
  const { outcome, log } = await apply()
  expect(asked[0].headers).toEqual({ authorization: `Basic ${btoa('me:p@ss')}` })
  expect(JSON.stringify(outcome) + log).not.toMatch(/p%40ss|hush|private words/)
})

test('a tunnel that will not open fails the run but restores nothing, and the next run verifies', async () => {
  const { apply, sandbox, releases, write, asked } = await secondRelease('http://shop.flycast/up', () => 200)
  sandbox.fail({ body: /addWireGuardPeer/ }, { status: 200, body: { errors: [{ message: 'Not authorized' }] } })
  const { errors, notes } = await apply()
  expect(errors).toContain('The token may not open a tunnel')
  expect(notes).toContain('does not mean that the release is bad')
  expect(releases()).toEqual(['2'])

  write(manifest('https://shop.example.com/up'))
  expect(await apply()).toMatchObject({ errors: '' })
  expect(asked).toHaveLength(1)
})
