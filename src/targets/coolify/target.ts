/** The Coolify target: one Docker Compose service, or the removal of one. */
import type { Target } from '../target.ts'
import { coolifyCredentials } from './api/credentials.ts'
import type { CoolifySpec } from './config/spec.ts'

export const coolifyTarget: Target<CoolifySpec> = {
  kind: 'coolify',
  namesAreGlobal: false,
  placeOf: ({ at }) => at,
  publishedIn: 'urls',
  credential: {
    secretsIn(settings, env) {
      const { token } = coolifyCredentials(settings, env)
      return token ? [token] : []
    },
  },
  manifest: async () => (await import('./config/manifest.ts')).coolifyManifest,
  planner: async () => (await import('./planner.ts')).coolifyPlanner,
}
