/** For the demo: makes every app look as `fly deploy` would have left it. */
import { filterKeys } from '../../base/json.ts'
import { updateMachine } from './machines.ts'
import type { World } from './world.ts'

export async function forgetFlyplan(world: World, signal: AbortSignal): Promise<void> {
  const label = `deployment-${world.ulid()}`
  const imageOf = (app: string): string => `registry.fly.io/${app}:${label}`
  for (const app of world.apps.values()) {
    world.registry.push(imageOf(app.name), '')
    app.releases = []
  }
  await world.timeline.clock.sleep(world.bootMs, signal)

  const machines = [...world.apps.keys()].flatMap((app) => world.machinesOf(app))
  // flyctl makes process groups, and knows nothing of a manifest's single machines.
  for (const machine of machines.filter(({ config }) => config.metadata?.fly_platform_version === 'v2')) {
    const { image, metadata = {} } = machine.config
    const config = {
      ...machine.config,
      image: image?.includes(':flyplan-') ? imageOf(machine.app.name) : image,
      metadata: filterKeys(metadata, (key) => !key.startsWith('flyplan_')),
    }
    updateMachine(world, machine, { config, skip_launch: machine.state !== 'started' })
  }
  const isMoving = (): boolean => machines.some((machine) => machine.isMoving || machine.isBetweenVersions)
  while (isMoving()) await world.timeline.tick(signal)
  await world.timeline.clock.sleep(2 * world.bootMs, signal)
}
