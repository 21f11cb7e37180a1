import type { ImageRef } from './registry.ts'
import type { Token } from './resources.ts'
import { maySee, type World } from './world.ts'

/** Fly's registry is shared within an organization, and no further. */
export function resolveFor(
  world: World,
  token: Token | undefined,
  app: { name: string },
  ref: string,
): ImageRef | 'invalid' | 'missing' {
  const owner = world.apps.get(/^registry\.fly\.io\/([^:@]+)/.exec(ref)?.[1] ?? '')
  if (owner && owner.org !== world.apps.get(app.name)?.org) return 'missing'
  if (owner && token && !maySee(token, owner) && !world.quirks.deployTokenSharesImages) return 'missing'
  return world.registry.resolve(ref)
}
