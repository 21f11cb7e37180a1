/** All that the engine knows of a kind of unit. */
import type { ZodRawShape } from 'zod'
import type { Env } from '../base/env.ts'
import type { ManifestContext } from '../config/manifest/context.ts'
import type { Path } from '../config/manifest/decode.ts'
import type { ConfigSource } from '../config/source.ts'
import type { Approval } from '../model/approval.ts'
import type { Applied, Mode, Operation, Purpose } from '../model/outcome.ts'
import type { RunServices } from '../model/services.ts'
import type { Settings } from '../model/settings.ts'
import type { PlannedChange, UnitPlan } from '../model/unit-plan.ts'
import type { BaseSpec, UnitSpec } from '../model/unit-spec.ts'
import type { PlannedOutputs, Source, Value } from '../model/value.ts'
import type { Requirement } from '../tools/pins.ts'
import type { ToolName } from '../tools/releases.ts'
import type { PrivateNetwork } from '../tunnel/context.ts'
import type { PreviewSupport } from './previews.ts'
import type { Project } from './project.ts'

/** Every run loads each of these, so what takes long to load is behind a function. */
export interface Target<Spec extends UnitSpec = UnitSpec> {
  kind: Spec['kind']
  /** A unit's name means the same thing in every config, as the name of a Fly app does. */
  namesAreGlobal: boolean
  /** For a unit that keeps no commit: what tells it from its namesake in another step, such as a Terraform workspace. */
  placeOf?(spec: Spec): unknown
  /** What the unit's files change shows only in a live plan. */
  isOpaqueOffline?: boolean
  /** Which of the Action's outputs gets the unit's: `urls` takes the one named `url`, and `outputs` takes them all. */
  publishedIn?: 'urls' | 'outputs'
  credential?: Credential

  manifest(): Promise<ManifestPart<object>>
  /** A config file of its own that works with no manifest. */
  standalone?: {
    fileNames: string[]
    load(source: ConfigSource): Promise<Spec[]>
    /** A unit of which only the name is known. */
    unconfigured(name: string, settings: Settings): Promise<Spec>
  }
  planner(): Promise<Planner<Spec>>
  /** Starts the GET requests that these units' plans are sure to make. They get no reply here. */
  readAhead?(names: string[], run: RunServices): Promise<void>
  /** An operation is planned and applied as a deploy is. */
  planOperation?(operation: Operation, spec: Spec, run: PlanContext, base: BaseSpec<Spec>): Promise<PlannedUnit>
  previews?(): Promise<PreviewSupport<PlanContext>>
  /** The tool that the unit runs, with what the unit itself asks of its version. */
  tool?(spec: Spec, root: string): Promise<{ name: ToolName; requirements: Requirement[] }>
  /** The private network that a host name lies in. */
  networkOf?(run: PlanContext, host: string): Promise<PrivateNetwork>
  /** For the post step: clears what a killed run noted with `noteLeftover`, if this target noted it. */
  cleanUp?(run: RunServices, leftover: Record<string, unknown>): Promise<void>
}

export interface Credential {
  /** The token and any parts of it that are secret by themselves. None if the run has no token. */
  secretsIn(settings: Settings, env: Env): string[]
}

/** A target's keys in flyplan.yml. `Manifest` is the type that they decode to. */
export interface ManifestPart<Manifest> {
  keys: ZodRawShape
  /** Its keys under `remove`. */
  removeKeys?: ZodRawShape
  /** For an unknown key that has a better place than the schema shows. */
  remedyForKey?(key: string, parent: Path): string | undefined
  /** The names that it keeps for its units, whether or not those load. */
  unitNames(manifest: Manifest): string[]
  /** `earlier` holds the units of the targets that come before it in the registry. */
  load(manifest: Manifest, context: ManifestContext, earlier: UnitSpec[]): UnitSpec[] | Promise<UnitSpec[]>
}

/** What a target plans and applies with. It is complete when it is made, and does not change. */
export interface PlanContext extends RunServices {
  readonly mode: Mode
  /** The repository's root. Paths in specs are relative to it. */
  readonly root: string
  readonly project: Project
  readonly purpose: Purpose
  /** The commit being deployed. An ad-hoc apply has none. */
  readonly commit?: string
  /** What the repository declared before this change, if that is known. */
  baseUnits(): Promise<UnitSpec[] | undefined>
  /** The files that this change touches, if that is known. */
  changedFiles(): Promise<string[] | undefined>
  /** The only reader of secrets and of other units' outputs. It masks what is sensitive, and an empty value counts as not known. */
  resolve(source: Source): Value
}

export interface Planner<Spec> {
  /** Reads what is live and compares. Writes nothing. */
  plan(spec: Spec, run: PlanContext, base: BaseSpec<Spec>): Promise<PlannedUnit>
  /** Compares two declarations with no network, for pull requests that have no token. */
  planOffline(base: Spec | undefined, head: Spec): PlannedChange[]
  /** A copy of the spec in which each map that can hold `values` has gone through `fill`. */
  withValues?(spec: Spec, fill: (settings: Record<string, string>) => Record<string, string>): Spec
  /** The outputs as they are live, for a unit that this run does not apply. Only an apply may read a password. */
  readOutputs?(spec: Spec, run: PlanContext): Promise<PlannedOutputs>
}

export interface PlannedUnit {
  plan: UnitPlan
  outputs?: PlannedOutputs
  /**
   * Makes the approved changes and reads the result back. It runs for an empty plan too. Throws `StalePlan` if what is
   * live has moved since the plan.
   */
  apply(approved: Approval): Promise<Applied>
}
