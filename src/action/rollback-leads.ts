/** What a plan must say before all else while a rollback is in force. */
import { listOf } from '../base/words.ts'
import { compare, type Comparison } from '../github/compare.ts'
import type { Outcome, UnitOutcome } from '../model/outcome.ts'
import { endsRollback } from '../report/summary.ts'
import type { Job, Situation } from './situation.ts'

const MOST_NAMED = 10

export async function rollbackLeads(
  { github, inputs }: Situation,
  job: Job,
  { mode, units }: Outcome,
): Promise<string[]> {
  if (mode !== 'plan') return []
  const doing = job.pull && !job.isHypothetical && !inputs.tags ? 'Merging' : 'Deploying'

  const leadOf = async ({ name, plan: { rollback, history } }: UnitOutcome): Promise<string> => {
    const rolledBack = `\`${name}\` was rolled back to version ${rollback?.to}`
    if (rollback?.effect === 'redeploys')
      return `${rolledBack}, and this still has what was rolled back. Its deploy will be held until someone approves it.`
    const range = rollback?.commit && history?.started && `${rollback.commit}...${history.started}`
    const undone = range ? await (github && compare(github, range))?.catch(() => undefined) : undefined
    return `${doing} this ends a rollback: ${rolledBack}. ${whatComesBack(undone)}`
  }
  return Promise.all(units.filter(({ plan }) => endsRollback(plan)).map(leadOf))
}

function whatComesBack(undone: Comparison | undefined): string {
  if (!undone?.count) return 'Whatever was deployed after that version comes back, unless this undoes it.'
  const named = [...undone.commits.keys()].slice(0, MOST_NAMED).map((commit) => `\`${commit.slice(0, 7)}\``)
  const rest = undone.count > named.length ? [`${undone.count - named.length} more`] : []
  return `These commits come back, unless this undoes them: ${listOf([...named, ...rest])}.`
}
