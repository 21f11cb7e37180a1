import type { Env } from '../../base/env.ts'
import { type Directory, ofType } from './directory.ts'
import type { Block } from './hcl.ts'
import type { KnownSecrets } from './secrets.ts'
import type { TerraformSpec } from './spec.ts'
import { type Values, valuesIn } from './variable-values.ts'

/** A variable of the root module that is given a declared secret. */
export interface SecretVariable {
  name: string
  value: string
  /** The values in it, if Terraform reads it as a map or a list. */
  parts?: Values
  isMarked: boolean
  /** False once its `variable` block is gone. The state may still hold what was made of it. */
  isDeclared: boolean
}

/** Without a type, or with a primitive one, a variable's value is taken as it stands. */
const isStructured = ({ expressions: { type } }: Block): boolean =>
  type !== undefined && !/^"?(string|number|bool)"?$/.test(type.text)

export function secretVariables(
  spec: TerraformSpec,
  { blocks, sensitiveVariables }: Directory,
  env: Env,
  secrets: KnownSecrets,
): SecretVariable[] {
  if (!secrets.hasDeclared) return []
  const declared = ofType(blocks, 'variable').flatMap(({ labels }) => labels)
  const structured = ofType(blocks, 'variable')
    .filter(isStructured)
    .flatMap(({ labels }) => labels)
  const named = Object.keys(spec.secrets).flatMap((name) => /^TF_VAR_(.+)/.exec(name)?.[1] ?? [])
  const valueOf = (name: string): string => spec.vars[name] ?? env[`TF_VAR_${name}`] ?? ''
  const holding = declared.filter((name) => secrets.areDeclaredIn(valueOf(name)))
  return [...new Set([...holding, ...named])].map((name) => ({
    name,
    value: valueOf(name),
    parts: structured.includes(name) ? valuesIn(valueOf(name)) : undefined,
    isMarked: sensitiveVariables.includes(name),
    isDeclared: declared.includes(name),
  }))
}
