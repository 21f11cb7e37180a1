/** Works out what a run is to do, from its event, its inputs and what is checked out. */
import { UserError } from '../base/errors.ts'
import { compare } from '../github/compare.ts'
import type { Deploy } from '../review/deploy.ts'
import { autoMode, type Decision } from './auto-mode.ts'
import { commitBefore, lagsUntil, type Trigger } from './events.ts'
import { lastRelease } from './last-release.ts'
import { openPullJob } from './open-pull.ts'
import { deployedBranch, type Job, type Situation } from './situation.ts'

export async function jobFor(given: Situation): Promise<Job> {
  const situation = { ...given, trigger: await withUpstreamTag(given) }
  const { env, trigger, inputs, lacksTokens } = situation
  const { pull_request: pull, merge_group: queue, action } = trigger.payload
  const decision = decide(situation)
  const mode = decision.mode === 'plan' && lacksTokens ? 'offline' : decision.mode
  if (pull && action !== 'closed') return openPullJob(situation, pull, mode)

  const base = pull?.base.sha ?? queue?.base_sha ?? commitBefore(trigger) ?? env.GITHUB_SHA
  if (decision.mode === 'plan') {
    // A closed pull request keeps the plan that was reviewed.
    const why = decision.why ?? 'The pull request is closed.'
    return {
      mode,
      purpose: 'review',
      base,
      isHypothetical: true,
      lead: `This run only plans, and deploys nothing. ${why}`,
    }
  }
  if (mode === 'drift') {
    const lead = 'This run only looks for drift, and deploys nothing.'
    return {
      mode,
      purpose: 'review',
      base,
      lead,
      awaitsRelease: inputs.tags && { lastRelease: await lastRelease(situation, base) },
    }
  }

  if (isUnmergedCode(situation))
    return {
      mode,
      purpose: 'ad-hoc',
      base,
      isUnmerged: true,
      lead: 'This run is a deploy of a pull request that is not merged.',
    }
  const deploy = await deployOf(situation)
  if (!deploy) return { mode, purpose: 'ad-hoc', base }
  return {
    mode,
    purpose: deploy.isDispatch ? 'manual-deploy' : 'automatic-deploy',
    lead: `This run is a deploy of ${describe(deploy)}.`,
    base: pull?.base.sha ?? deploy.before ?? situation.checkout?.parents[0] ?? deploy.commit,
    deploy,
  }
}

/** For the events that are about a pull request, other than those of an open one itself. */
function isUnmergedCode({ trigger: { payload, commit }, checkout }: Situation): boolean {
  const { pull_request: pull, issue, workflow_run: upstream } = payload
  if (pull) return !pull.merged_at
  const checkedOut = checkout?.commit ?? commit
  if (upstream) return upstream.event.startsWith('pull_request') && checkedOut === commit
  // A comment's own commit is the default branch's.
  return issue?.pull_request !== undefined && !issue.pull_request.merged_at && checkedOut !== commit
}

function decide(situation: Situation): Decision {
  const { trigger, inputs } = situation
  if (inputs.mode === 'apply' || inputs.mode === 'drift') return { mode: inputs.mode }
  if (inputs.mode === 'plan') return { mode: 'plan', why: 'To deploy, set `mode` to `auto` or `apply`.' }
  return autoMode(trigger, inputs, deployedBranch(situation))
}

/** `workflow_run` calls a tag a branch. A branch could have a tag's name, so GitHub is asked. */
async function withUpstreamTag(situation: Situation): Promise<Trigger> {
  const { trigger, github } = situation
  const { event, branch: name, commit } = trigger
  if (event !== 'workflow_run' || name === undefined || !github || name === deployedBranch(situation)) return trigger
  const isTag = commit !== undefined && (await compare(github, `refs/tags/${name}...${commit}`))?.count === 0
  return isTag ? { ...trigger, branch: undefined, tag: name } : trigger
}

function describe({ commit, branch, tag, followsBranch }: Deploy): string {
  const at = `\`${commit.slice(0, 7)}\``
  if (tag !== undefined) return `the tag \`${tag}\` at ${at}`
  return followsBranch ? `\`${branch}\` at ${at}` : `the commit ${at}`
}

async function deployOf(situation: Situation): Promise<Deploy | undefined> {
  const { trigger, inputs, now } = situation
  const commit = await checkedOutCommit(situation)
  const deployed = deployedBranch(situation)
  const isEventsCommit = commit === trigger.commit
  const branch = (isEventsCommit ? trigger.branch : undefined) ?? deployed
  if (commit === undefined || branch === undefined) return undefined
  return {
    commit,
    branch,
    isDeployedBranch: branch === deployed,
    isDefaultBranch: branch === trigger.payload.repository?.default_branch,
    bases: [...new Set([branch, deployed ?? branch])],
    tag: isEventsCommit ? trigger.tag : undefined,
    followsBranch: isEventsCommit && trigger.branch !== undefined,
    isDispatch: ['workflow_dispatch', 'repository_dispatch'].includes(trigger.event),
    isRerun: trigger.isRerun,
    isDeployedTag: inputs.tags?.matches,
    before: isEventsCommit ? commitBefore(trigger) : undefined,
    lagsUntil: lagsUntil(trigger, now),
  }
}

async function checkedOutCommit({ env, trigger, inputs, checkout, github }: Situation): Promise<string | undefined> {
  const commit = checkout?.commit ?? env.GITHUB_SHA
  if (commit === trigger.commit || commit === undefined || trigger.commit === undefined) return commit
  // An earlier step made this commit, as a version bump does, or it is another repository's.
  const isUnknown =
    checkout && github && (await compare(github, `${trigger.commit}...${commit}`).catch(() => true)) === undefined
  if (trigger.event !== 'workflow_run' || inputs.mode !== 'auto') return isUnknown ? trigger.commit : commit
  if (isUnknown && checkout.parents.includes(trigger.commit)) return trigger.commit

  const found = checkout ? `${commit.slice(0, 7)} is checked out` : 'git cannot say what is checked out'
  throw new UserError(
    `The workflow before this one passed for ${trigger.commit.slice(0, 7)}, but ${found}. Nothing was deployed.`,
    'Give actions/checkout the line `ref: ${{ github.event.workflow_run.head_sha }}`.',
  )
}
