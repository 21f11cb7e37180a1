import type { AppSpec } from '../../../config/app-spec.ts'
import { diffFields } from '../../../plan/diff.ts'
import type { PlannedChange } from '../../../plan/unit-plan.ts'
import { addressIn } from './changes.ts'
import { comparable } from './comparable.ts'
import { concealNew } from './fields.ts'
import { poolsOf, titleOf } from './pools.ts'

function declarations(spec: AppSpec | undefined): Map<string, object> {
  return new Map(
    (spec ? poolsOf(spec) : []).map(({ key, image, ...pool }) => [
      key,
      { ...comparable(pool.config()), image: image.kind === 'ref' ? image.ref : 'built from the repository' },
    ]),
  )
}

/** Compares what two commits declare. Nothing live is known, so each change counts once. */
export function compareDeclarations(base: AppSpec | undefined, head: AppSpec): PlannedChange[] {
  const [before, after] = [declarations(base), declarations(head)]
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((key): PlannedChange[] => {
    const change = { unit: head.name, address: addressIn(head.name, key), title: titleOf(key), count: 1 }
    if (!after.has(key)) return [{ ...change, action: 'delete', impact: 'destroy', fields: [] }]
    const fields = diffFields(before.get(key), after.get(key)).map((field) => concealNew(field, head.perRunEnv))
    if (!before.has(key)) return [{ ...change, action: 'create', impact: 'none', fields }]
    return fields.length > 0 ? [{ ...change, action: 'update', impact: 'restart', fields }] : []
  })
}
