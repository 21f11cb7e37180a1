/** Fly's kinds of unit: an app, a data service, and the organization. */
import type { Credential, Target } from '../target.ts'
import { flyTokenOf, tokenPieces } from './api/token.ts'
import type { AppSpec } from './config/app-spec.ts'
import { FLY_CONFIG_NAMES } from './config/file-names.ts'
import { SERVICE_KINDS, type ServiceSpec } from './config/service-spec.ts'
import type { OrgSpec } from './config/org-spec.ts'

const credential: Credential = {
  secretsIn(settings, env) {
    const token = flyTokenOf(settings, env)
    return token ? [token, ...tokenPieces(token)] : []
  },
}

const tool = () => Promise.resolve({ name: 'flyctl' as const, requirements: [] })

export const appTarget: Target<AppSpec> = {
  kind: 'app',
  namesAreGlobal: true,
  publishedIn: 'urls',
  credential,
  tool,
  manifest: async () => (await import('./manifest/apps.ts')).appManifest,
  standalone: {
    fileNames: FLY_CONFIG_NAMES,
    load: async (source) => (await import('./config/single-app.ts')).loadSingleApp(source),
    unconfigured: async (name, settings) => (await import('./config/single-app.ts')).unconfiguredApp(name, settings),
  },
  planner: async () => (await import('./app-planner.ts')).appPlanner,
  readAhead: async (names, run) => (await import('./read-ahead.ts')).readAppsAhead(names, run),
  async planOperation(operation, spec, run, base) {
    if (operation === 'build') return (await import('./operations/build.ts')).planBuildOf(spec, run)
    if (operation === 'run') return (await import('./operations/run.ts')).planRunOf(spec, run)
    return (await import('./operations/rollback.ts')).planRollbackOf(spec, run, base)
  },
  previews: async () => (await import('./preview/index.ts')).previewSupport,
  networkOf: async (run, host) => (await import('./private-network/peers.ts')).privateNetworkOf(run, host),
  cleanUp: async (run, leftover) => (await import('./clean-up.ts')).cleanUp(run, leftover),
}

export const serviceTargets = SERVICE_KINDS.map((kind): Target<ServiceSpec> => ({
  kind,
  namesAreGlobal: false,
  placeOf: ({ org, service }) => [org, service],
  credential,
  manifest: async () => (await import('./data/manifest.ts')).serviceManifest(kind),
  planner: async () => (await import('./data/planner.ts')).servicePlanner,
}))

export const orgTarget: Target<OrgSpec> = {
  kind: 'org',
  namesAreGlobal: false,
  placeOf: ({ org }) => org,
  credential,
  tool,
  manifest: async () => (await import('./manifest/org.ts')).orgManifest,
  planner: async () => (await import('./org/planner.ts')).orgPlanner,
}
