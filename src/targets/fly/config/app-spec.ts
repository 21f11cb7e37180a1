import { MINUTE, SECOND } from '../../../base/clock.ts'
import type { SourceLocation } from '../../../base/errors.ts'
import { durationMs } from '../../../config/duration.ts'
import type { PreviewMark } from '../../../model/preview.ts'
import type { Settings } from '../../../model/settings.ts'
import type { UnitSpec } from '../../../model/unit-spec.ts'
import type { Source } from '../../../model/value.ts'
import type { MachineConfig } from '../api/machine-config.ts'
import type { TomlMount } from './fly-toml/schema.ts'
import type { AppConfig } from './fly-toml/translate.ts'
import { STRATEGIES } from './fly-toml/validate.ts'

export interface ImageRef {
  kind: 'ref'
  ref: string
  /** From the `image` input rather than the repository. */
  variesPerRun: boolean
}

export const BUILD_TOOLS = ['depot', 'docker', 'buildkit', 'nixpacks'] as const

export interface ImageBuild {
  kind: 'build'
  context: string
  /** The fly.toml handed to flyctl. */
  config: string
  /** Absent when flyctl is to find it in the context, or builds without one. */
  dockerfile?: string
  ignorefile?: string
  target?: string
  /** Paths that stand in for the context when hashing. */
  watch?: string[]
  args: Record<string, string>
  secrets: Record<string, Source>
  local: boolean
  tool?: (typeof BUILD_TOOLS)[number]
  /** The rest of `[build]`, which flyctl reads for itself. */
  recipe: Record<string, unknown>
}

export type ImageSpec = ImageRef | ImageBuild

export interface RolloutSettings {
  strategy: (typeof STRATEGIES)[number]
  maxUnavailable: number
  settleMs: number
  waitTimeoutMs: number
  releaseTimeoutMs: number
  /** Unset: restore, but keep machines that have a volume. */
  onFailure?: 'restore' | 'keep'
  /** Whether a volume is snapshotted before its machine gets a new image. */
  snapshot: boolean
}

export interface Scale {
  /** For the primary region; or by region, where `all` stands for every region not named. */
  counts: number | Record<string, number>
  location: SourceLocation
}

export interface SingleMachine {
  /** Its key under `machines`. */
  key: string
  name?: string
  region?: string
  image: ImageSpec
  /** Its mount names a volume and holds no id. */
  config: MachineConfig
  location: SourceLocation
}

export interface DeclaredVolume {
  name: string
  /** Without one, it stands for that name's volumes everywhere. */
  region?: string
  /** What is not set is left as it is live. */
  settings: { size_gb?: number; encrypted?: boolean; snapshot_retention?: number; auto_backup_enabled?: boolean }
  location: SourceLocation
}

/** A secret that flyplan makes up. */
export interface Generated {
  from: 'random'
  bytes: number
}

/** An app's `secrets`, as declared. */
export type SecretsEntry = Record<string, Source | Generated> | undefined

export interface AppSpec extends UnitSpec {
  kind: 'app'
  org?: string
  /** What its groups run, and each single machine that names no image of its own. */
  image?: ImageSpec
  /** The app whose verified image of the same source is deployed, in place of a build. */
  imageFrom?: string
  /** A command to run once after each release. */
  postDeploy?: string[]
  /** It is a pull request's copy of another app. `lenders` are production's apps. */
  preview?: { mark: PreviewMark; seed?: string[]; lenders: string[] }
  /** Only its name is known, so nothing here says what it should run. */
  isUnconfigured?: true
  /** The fly.toml that defines the app's process groups, and the image they run. */
  groups?: { config: AppConfig; image: ImageSpec }
  /** Names of env variables whose values come from the `env` input, not the repository. */
  perRunEnv: string[]
  rollout: RolloutSettings
  /** URLs that must answer after the rollout. */
  verify?: string[]

  /** Without a manifest the rest is empty, and what is unmanaged is not listed. */
  fromManifest: boolean
  /** What the manifest lays over fly.toml. */
  overrides?: { env: string[]; image: boolean }
  /** By process group. */
  scale?: Record<string, Scale>
  machines?: SingleMachine[]
  volumes?: DeclaredVolume[]
  /** From a volume's id to `group/NAME` or `machine/NAME`. */
  volumeOwners?: Record<string, string>
  /** Each kind of resource's entry, by its key. `volumes` and `secrets` above are these, as the machines need them. */
  resources: Record<string, unknown>
  /** The lists under `remove`, by the same keys. */
  remove: Partial<Record<string, string[]>>
  removeLocation?: SourceLocation
}

export const isApp = (unit: UnitSpec): unit is AppSpec => unit.kind === 'app'

/** Identifies one entry under `remove`. Comments store it, so its form must not change. */
export const removalEntry = (kind: string, name: string): string => `${kind}: ${name}`

export const groupMounts = ({ groups }: AppSpec): TomlMount[] => groups?.config.toml.mounts ?? []

export function rolloutSettingsOf(
  config: AppConfig | undefined,
  chosen: Partial<RolloutSettings>,
  settings: Settings,
): RolloutSettings {
  const deploy = config?.toml.deploy
  return {
    strategy: chosen.strategy ?? STRATEGIES.find((name) => name === deploy?.strategy) ?? 'rolling',
    maxUnavailable: chosen.maxUnavailable ?? deploy?.max_unavailable ?? 0.33,
    settleMs: settings.settleMs ?? chosen.settleMs ?? 10 * SECOND,
    waitTimeoutMs: chosen.waitTimeoutMs ?? (durationMs(deploy?.wait_timeout) || 5 * MINUTE),
    releaseTimeoutMs: durationMs(deploy?.release_command_timeout) || 5 * MINUTE,
    onFailure: chosen.onFailure,
    snapshot: chosen.snapshot ?? true,
  }
}
