/** What a plan shows of a service's declared secrets. */
import { pathTo } from '../../../model/diff.ts'
import type { PlannedField } from '../../../model/unit-plan.ts'
import { describeSource, type Source } from '../../../model/value.ts'
import type { ServiceSpec } from '../config/spec.ts'
import type { Live } from '../live.ts'
import { isAsSaved, secretField } from './fields.ts'
import { isRepointed, overwritten } from './risks.ts'
import { chosenVariables } from './variables.ts'

/** `values` are those that this run was given. A plan needs none. */
export function secretFields(
  live: Live,
  spec: ServiceSpec,
  base: ServiceSpec | undefined,
  values: Record<string, string>,
  changing: string[],
) {
  // Where the variable holds the same value, nothing is overwritten.
  const isSame = (key: string): boolean => Boolean(values[key]) && live.variables.get(key)?.value === values[key]
  const takenOver = Object.keys(spec.secrets).filter(
    (key) => !isSame(key) && (isTakenOver(live, key) || isRepointed(base, spec, key)),
  )
  const fields = Object.keys(spec.secrets).flatMap((key): PlannedField[] => {
    const variable = live.variables.get(key)
    const value = variable?.value ?? undefined
    const isLocked = variable !== undefined && variable.value === undefined
    const isSetByHand = !isLocked && isAsSaved(live, pathTo('secrets', key), value) === false
    if (isSetByHand && !isSame(key)) {
      const keepSnippet = `# Put the new value in ${describeSource(spec.secrets[key] as Source)}, or take ${key} out of secrets.`
      return [{ ...secretField(key), drift: true, keepSnippet }]
    }
    if (takenOver.includes(key)) return [{ ...secretField(key), causesRisk: true }]
    return (value === undefined && !isLocked) || (changing.includes(key) && !isSame(key)) ? [secretField(key)] : []
  })
  return { fields, risks: takenOver.map(overwritten) }
}

/** Someone has given the variable a value, and flyplan has never set it. */
function isTakenOver(live: Live, key: string): boolean {
  // A token that may not read values cannot read the record either.
  if (!live.compose) return false
  const known = { ...live.record?.saved, ...live.record?.saving }
  const isOurs = pathTo('secrets', key) in known || pathTo('env', key) in known
  return !isOurs && chosenVariables(live).some((variable) => variable.key === key && variable.value !== '')
}
