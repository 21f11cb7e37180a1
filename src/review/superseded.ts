/** Keeps a slow run, or a re-run, from putting an old commit over a newer one. */
import { memoize } from '../base/async.ts'
import { UserError } from '../base/errors.ts'
import type { GitHub } from '../github/client.ts'
import { compare } from '../github/compare.ts'
import type { Candidate, Verdict } from './reviewer.ts'

const isUnder = (file: string, path: string): boolean => path === '.' || file === path || file.startsWith(`${path}/`)

/** Make one for each review: the branch moves on while a run is under way. */
export function supersededCheck(github: GitHub, commit: string, branch: string) {
  const ahead = memoize((base: string, head: string) => compare(github, `${base}...${head}`))
  const contains = async (tip: string, sha: string): Promise<boolean> => (await ahead(tip, sha))?.count === 0

  return async ({ spec, plan }: Candidate): Promise<Verdict | undefined> => {
    const { history, changes, mayRestart } = plan
    const started = history?.started
    const wouldWrite = changes.length > 0 || mayRestart
    if (!history && !wouldWrite) return undefined
    // What is live has seen no other commit.
    if (history && (!started || started === commit)) return undefined
    const later = await ahead(commit, branch)
    if (!later)
      throw new UserError(`GitHub cannot compare ${commit.slice(0, 7)} with ${branch}.`, 'Check `github-token`.')
    if (later.count === 0) return undefined

    const verdict = (reason: string, doubt: string | false): Verdict => ({
      kind: 'superseded',
      reason: `Nothing was deployed: ${reason}.`,
      warnings: doubt
        ? [{ unit: spec.name, message: `The head of ${branch} ${doubt}. Check that its run passes.` }]
        : [],
    })
    if (!started) {
      const isChanged = later.files?.some((file) => spec.paths.some((path) => isUnder(file, path))) ?? true
      return isChanged ? verdict(`a later commit on ${branch} changed its files`, 'may not be live') : undefined
    }
    if (!(await contains(started, commit)) || !(await contains(branch, started))) return undefined
    const isHeadLive = history.verified === started && (await contains(started, branch))
    return verdict(`the later commit ${started.slice(0, 7)} has been started`, !isHeadLive && 'is not live')
  }
}
