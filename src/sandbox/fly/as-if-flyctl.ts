/** For the demo: makes every app look as `fly deploy` would have left it. */
import { filterKeys } from '../../base/json.ts'
import { updateMachine } from './machines.ts'
import type { World } from './world.ts'

export function forgetFlyplan(world: World): void {
  for (const app of world.apps.values()) {
    const built = `registry.fly.io/${app.name}:deployment-${world.ulid()}`
    world.registry.prune(`registry.fly.io/${app.name}:`)
    world.registry.push(built, '')
    app.releases = []
    // flyctl makes process groups, and knows nothing of a manifest's single machines.
    for (const machine of world
      .machinesOf(app.name)
      .filter(({ config }) => config.metadata?.fly_platform_version === 'v2')) {
      const { image, metadata = {} } = machine.config
      const config = { ...machine.config, image: image?.includes(':flyplan-') ? built : image }
      updateMachine(world, machine, {
        config: { ...config, metadata: filterKeys(metadata, (key) => !key.startsWith('flyplan_')) },
      })
    }
  }
}
