import type { UnitSpec } from '../../model/unit-spec.ts'
import type { Source } from '../../model/value.ts'
import type { Constraint } from '../../tools/constraint.ts'

export interface TerraformSpec extends UnitSpec {
  kind: 'terraform'
  /** The root module's folder. */
  dir: string
  tool: 'terraform' | 'opentofu'
  /** By `providerKey`. */
  providers: Record<string, Constraint>
  workspace?: string
  vars: Record<string, string>
  varFiles: string[]
  backendConfig: Record<string, string>
  env: Record<string, string>
  /** By the name of the environment variable that Terraform gets each in. */
  secrets: Record<string, Source>
}

/** One name for a provider's address, whichever of the two public registries it is taken from. */
export function providerKey(source: string): string {
  const key = source.toLowerCase().replace(/^registry\.(terraform\.io|opentofu\.org)\//, '')
  return key.includes('/') ? key : `hashicorp/${key}`
}
