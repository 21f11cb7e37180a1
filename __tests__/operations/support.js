import { updateMachine } from '../../src/sandbox/fly/machines.ts'
import { CHECK, webApp } from '../support/configs.js'
import { simulate } from '../support/simulation.js'

export const commit = (number) => String(number).repeat(40)

/** Release `number` of the app has its own image and its own value of MODE. */
export const release = (number, { image = `acme/shop:${number}`, rest = '', service } = {}) => ({
  'fly.toml': webApp({ image, service, rest: `${CHECK}[env]\nMODE = "mode-${number}"\n${rest}` }),
})

/** An app that has had this many releases. */
export async function released(count, { rest, service, files = {}, ...options } = {}) {
  const simulation = simulate(files, options)
  for (let number = 1; number <= count; number++)
    await simulation.deploy(release(number, { rest, service }), {}, { commit: commit(number) })
  return simulation
}

/** What the app's machines run, by the sandbox's own record. */
export const running = (fly, app = 'shop') => [
  ...new Set(
    fly
      .machinesOf(app)
      .filter(({ config }) => !config.auto_destroy)
      .map(({ config }) => `${config.image.split('@')[0]} ${config.env?.MODE}`),
  ),
]

/** As `fly deploy` would: a release on Fly's list, and each machine with its number. */
export async function deployWithFlyctl({ fly, pass }, image, env, status = 'complete') {
  const app = fly.apps.get('shop')
  const version = app.releases.length + 1
  const createdAt = fly.timeline.iso()
  app.releases.push({ id: fly.id(16), version, status, imageRef: image, configDefinition: { env }, createdAt })
  for (const machine of fly.machinesOf('shop')) {
    const config = structuredClone(machine.config)
    const metadata = { ...config.metadata, fly_release_version: String(version) }
    updateMachine(fly, machine, { config: { ...config, image, env: { ...config.env, ...env }, metadata } })
  }
  await pass(120_000)
}

export const deployToken = (fly, app = 'shop') => ({ FLY_API_TOKEN: fly.token({ orgs: ['personal'], app }) })
