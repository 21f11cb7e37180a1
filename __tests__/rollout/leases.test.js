import { leasesLeft } from '../support/availability.js'
import { webApp } from '../support/configs.js'
import { simulate } from '../support/simulation.js'

test('a refresh that reaches Fly after the release leaves no lease behind', async () => {
  const simulation = simulate()
  await simulation.deploy({ 'fly.toml': webApp() })
  simulation.write({ 'fly.toml': webApp({ image: 'acme/shop:2' }) })
  let late = 0
  let released
  const release = new Promise((resolve) => (released = resolve))
  const transport = (send) => async (request) => {
    const isLease = /\/lease/.test(request.url)
    if (isLease && request.method === 'POST' && request.headers['fly-machine-lease-nonce']) {
      await release
      await simulation.pass(30_000)
      late++
    }
    const reply = await send(request)
    if (isLease && request.method === 'DELETE') released()
    return reply
  }
  expect((await simulation.apply({}, { transport })).result).toBe('applied')
  expect([late > 0, leasesLeft(simulation.fly)]).toEqual([true, []])
})
