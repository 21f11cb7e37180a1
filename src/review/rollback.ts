/** A rollback sticks: no deploy undoes one unless someone has seen that it would. `unreviewed` has no say in this. */
import { rollbackShown } from './fingerprints.ts'
import type { Merges } from './merges.ts'
import { describeGitHubError } from './reviewed-plans.ts'
import type { Candidate } from './reviewer.ts'

/** Why the unit must be held, if it must. */
export async function whyRollbackHolds(
  merges: Merges | undefined,
  { spec, plan }: Candidate,
  redact: (text: string) => string,
): Promise<string | undefined> {
  const { rollback } = plan
  if (!rollback || rollback.effect === 'matches') return undefined
  const rolledBack = `It was rolled back to version ${rollback.to}`
  if (rollback.effect === 'redeploys')
    return `${rolledBack}, and this commit would deploy again what was rolled back. Revert it or change its source. If a change to the config is the fix, approve it.`

  const held = `${rolledBack}, and this commit would end that.`
  try {
    const wanted = rollbackShown(spec.name, plan) ?? ''
    for (const isPatient of [false, true])
      for await (const { plans } of merges?.back({ since: plan.history?.verified, isPatient }) ?? [])
        if (plans.some(({ marks }) => marks.includes(wanted))) return undefined
    return `${held} No merged pull request was planned after the rollback, and showed that.`
  } catch (error) {
    return `${held} The reviewed plans could not be read. ${describeGitHubError(error, redact)}`
  }
}
