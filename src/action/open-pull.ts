/** What a run does for a pull request that is open. */
import { UserError } from '../base/errors.ts'
import { compare } from '../github/compare.ts'
import { leadsTo } from '../github/pulls.ts'
import type { Mode } from '../model/outcome.ts'
import { describeTags } from './auto-mode.ts'
import type { PullRequest } from './events.ts'
import { lastRelease } from './last-release.ts'
import { deployedBranch, type Job, type Situation } from './situation.ts'

export async function openPullJob(situation: Situation, pull: PullRequest, mode: Mode): Promise<Job> {
  const { checkout, inputs, github } = situation
  if (mode !== 'drift') await requireCheckedOut(situation, pull)
  const head = pull.head.sha
  // The event's base can be older than the one that the test merge was made on.
  const base = (checkout?.parents[1] === head ? checkout.parents[0] : undefined) ?? pull.base.sha
  const job = { mode, base, pull: { number: pull.number, head } }
  if (mode === 'drift') return { ...job, purpose: 'review' }
  if (mode === 'apply')
    return {
      ...job,
      purpose: 'ad-hoc',
      isUnmerged: true,
      lead: `This run is a deploy of this pull request at \`${head.slice(0, 7)}\`, before it is merged.`,
    }

  const plan: Job = { ...job, purpose: 'review', ...(await whatMergingDoes(situation, pull)) }
  // An outsider's token cannot comment.
  if (mode === 'offline') return { ...plan, pull: undefined }
  if (!inputs.tags || plan.isQuiet) return plan
  const own = await (github && compare(github, `${base}...${head}`))?.catch(() => undefined)
  return { ...plan, awaitsRelease: { ownFiles: own?.files, lastRelease: await lastRelease(situation, base) } }
}

async function whatMergingDoes(
  situation: Situation,
  pull: PullRequest,
): Promise<Pick<Job, 'lead' | 'isQuiet' | 'isHypothetical'>> {
  const { inputs, github } = situation
  const into = pull.base.ref
  const deployed = deployedBranch(situation) ?? into
  // Another job does the deploying, and only `branch` could say from where.
  const isUnsaid = inputs.mode === 'plan' && inputs.branch === undefined && !inputs.tags
  if (isUnsaid) {
    const lead = `This step only plans, since \`mode\` is \`plan\`. It shows a deploy of \`${into}\` with this pull request merged.`
    return { lead, isHypothetical: into !== deployed }
  }
  if (into === deployed) {
    if (!inputs.tags) return { lead: `Merging this pull request into \`${into}\` deploys it.` }
    return {
      lead: `Merging this pull request deploys nothing yet. It goes out with the next tag that matches ${describeTags(inputs.tags)}.`,
    }
  }

  // If GitHub cannot say, a comment too many is better than a change that nobody could review.
  const isStacked =
    pull.stack?.base?.ref === deployed || (await (github && leadsTo(github, into, deployed))?.catch(() => true))
  const lead = isStacked
    ? `This pull request goes into \`${into}\`, on the way to \`${deployed}\`. This step deploys nothing until it is there.`
    : `Merging this pull request deploys nothing here: it goes into \`${into}\`, and this step's \`branch\` is \`${deployed}\`.`
  return { lead, isHypothetical: true, isQuiet: !isStacked }
}

export async function requireCheckedOut(
  { trigger, checkout, github }: Situation,
  { head, base }: PullRequest,
): Promise<void> {
  if (!checkout || checkout.commit === head.sha || checkout.parents.includes(head.sha)) return
  const isEventsCommit = checkout.commit === trigger.commit
  if (isEventsCommit && trigger.event !== 'pull_request_target') return
  if (!isEventsCommit && checkout.commit !== base.sha) {
    // It may be a later commit of the pull request, or one that an earlier step made.
    const missing = await (github && compare(github, `${checkout.commit}...${head.sha}`))?.catch(() => undefined)
    if (!missing?.count) return
  }
  throw new UserError(
    `The pull request is not what was checked out: ${checkout.commit.slice(0, 7)} lacks its commit ${head.sha.slice(0, 7)}.`,
    'Use the pull_request event, or give actions/checkout the line `ref: refs/pull/${{ github.event.number }}/merge`.',
  )
}
