import { CHECK, webApp } from '../support/configs.js'
import { simulate } from '../support/simulation.js'
import { idsIn, manifest } from '../manifest/shapes.js'

const files = (image, entry) => ({
  ...manifest({ config: 'fly.toml', ...entry }),
  'fly.toml': webApp({ image, rest: `${CHECK}\n[deploy]\nwait_timeout = "20s"` }),
})

describe('a restore never destroys a machine that existed before the apply', () => {
  test('such as one that an earlier run added and kept', async () => {
    const simulation = simulate()
    await simulation.deploy(files('acme/shop:1', { scale: { app: 1 } }))
    simulation.write(files('acme/broken:2', { scale: { app: 2 }, rollout: { on_failure: 'keep' } }))
    await simulation.apply()
    const before = idsIn(simulation)
    simulation.write(files('acme/broken:3', { scale: { app: 2 } }))
    expect((await simulation.apply()).result).toBe('failed')
    expect(before).toHaveLength(2)
    expect(idsIn(simulation)).toEqual(before)
  })

  test('even when Fly shows it without the record that was just written', async () => {
    const simulation = simulate()
    await simulation.deploy(files('acme/shop:1'))
    const before = idsIn(simulation)
    simulation.sandbox.intercept(async (request, pass) => {
      const reply = await pass()
      if (request.method !== 'GET' || !reply.body?.config?.image.includes('broken')) return reply
      const { flyplan_previous: _, ...metadata } = reply.body.config.metadata
      return { ...reply, body: { ...reply.body, config: { ...reply.body.config, metadata } } }
    })
    simulation.write(files('acme/broken:2'))
    expect((await simulation.apply()).result).toBe('failed')
    expect(idsIn(simulation)).toEqual(before)
  })
})
