import type { UnitSpec } from '../model/unit-spec.ts'
import type { Target } from './target.ts'

type Loaders = { [Kind in UnitSpec['kind']]: () => Promise<Target<Extract<UnitSpec, { kind: Kind }>>> }

/** Each loads on first use, so that a run pays only for the targets it has. */
const TARGETS: Loaders = {
  app: async () => (await import('./fly/app-planner.ts')).appTarget,
  org: async () => (await import('./fly/org/planner.ts')).orgTarget,
  coolify: async () => (await import('./coolify/planner.ts')).coolifyTarget,
  terraform: async () => (await import('./terraform/planner.ts')).terraformTarget,
}

export const targetFor = (spec: UnitSpec): Promise<Target<UnitSpec>> => TARGETS[spec.kind]()
