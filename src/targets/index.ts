import type { UnitSpec } from '../config/specs.ts'
import type { Target } from './target.ts'

type Loaders = { [Kind in UnitSpec['kind']]: () => Promise<Target<Extract<UnitSpec, { kind: Kind }>>> }

/** Each loads on first use, so that a run pays only for the targets it has. */
const TARGETS: Loaders = {
  app: async () => (await import('./fly/app.ts')).appTarget,
  org: async () => (await import('./fly/org.ts')).orgTarget,
  coolify: async () => (await import('./coolify/target.ts')).coolifyTarget,
  terraform: async () => (await import('./terraform/target.ts')).terraformTarget,
}

export const targetFor = (spec: UnitSpec): Promise<Target<UnitSpec>> => TARGETS[spec.kind]()
