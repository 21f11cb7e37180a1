/** What `mode: auto` does on each event. No I/O. */
import { UserError } from '../base/errors.ts'
import type { Trigger } from './events.ts'
import type { Inputs } from './inputs.ts'

export type Decision =
  | { mode: 'apply' | 'drift' }
  /** `why` names what would make the run deploy. A pull request has none. */
  | { mode: 'plan'; why?: string }

const APPLY: Decision = { mode: 'apply' }
const onlyPlans = (why: string): Decision => ({ mode: 'plan', why })

export const describeTags = ({ patterns }: NonNullable<Inputs['tags']>): string =>
  `\`tags\` (${patterns.map((pattern) => `\`${pattern}\``).join(', ')})`

/** `deployed` is the `branch` input, or the default branch. */
export function autoMode(trigger: Trigger, { tags }: Inputs, deployed: string | undefined): Decision {
  const { event, payload } = trigger
  if (event === 'pull_request') return { mode: 'plan' }
  if (event === 'merge_group') return onlyPlans('A merge queue may still drop this commit.')
  if (event === 'schedule') return { mode: 'drift' }
  if (event === 'push' && payload.deleted) return onlyPlans('The ref was deleted.')
  if (event === 'push' || event === 'workflow_dispatch') return forRef(trigger, tags, deployed)

  if (event === 'release' && tags) {
    // GitHub sends `released` in place of `published` when a pre-release becomes a full one.
    const isPublished = payload.action === 'published' || payload.action === 'released'
    return isPublished ? forRef(trigger, tags, deployed) : onlyPlans('Only a release that is published deploys.')
  }
  if (event === 'workflow_run') {
    const { conclusion, event: cause } = payload.workflow_run ?? {}
    if (conclusion !== 'success') return onlyPlans('The workflow before it has not passed.')
    if (cause !== 'push')
      return onlyPlans('The workflow before it was not started by a push. `mode: apply` deploys all the same.')
    return forRef(trigger, tags, deployed)
  }
  const orTags = event === 'release' ? ' To deploy releases, set `tags`, as in `tags: v*`.' : ''
  throw new UserError(
    `flyplan does not know what to do on the event "${event}".`,
    `Set \`mode\` to plan, apply, drift or setup.${orTags}`,
  )
}

function forRef({ event, branch, tag }: Trigger, tags: Inputs['tags'], deployed: string | undefined): Decision {
  if (tags) {
    if (tag !== undefined && tags.matches(tag)) return APPLY
    const how = event === 'workflow_dispatch' ? ' Dispatch it on one, with `--ref TAG`.' : ''
    return onlyPlans(`It deploys on a tag that matches ${describeTags(tags)}.${how}`)
  }
  if (tag !== undefined)
    return onlyPlans(
      `It deploys the branch \`${deployed}\`. To deploy tags such as \`${tag}\`, set the \`tags\` input.`,
    )
  if (branch !== undefined && branch === deployed) return APPLY
  return onlyPlans(`It deploys the branch \`${deployed}\`. To deploy \`${branch}\`, name it in the \`branch\` input.`)
}
