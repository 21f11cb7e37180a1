/** The unit for what belongs to the whole organization: peers, members, and apps to delete. */
import { ApplyError, ConfigError, UserError } from '../../../base/errors.ts'
import { joinPlans, type PlannedChange } from '../../../model/unit-plan.ts'
import type { PlanContext, Planner } from '../../target.ts'
import { FlyError } from '../api/errors.ts'
import type { OrgSpec } from '../config/org-spec.ts'
import { DELETION, joinParts, newlyRemoved } from '../resources/part-plan.ts'
import { orgChange, type OrgPlan } from './api.ts'
import { planAppRemovals } from './app-removals.ts'
import { planMembers, planMembersOffline } from './members.ts'
import { planPeers, planPeersOffline } from './peers.ts'

/** Their steps run in this order. */
const KINDS: ((spec: OrgSpec, run: PlanContext) => Promise<OrgPlan>)[] = [planPeers, planMembers, planAppRemovals]

function planOffline(base: OrgSpec | undefined, head: OrgSpec): PlannedChange[] {
  const appsOf = (spec?: OrgSpec) => spec?.removeApps.map(({ name }) => name)
  return [
    ...planPeersOffline(base?.peers, head.peers),
    ...planMembersOffline(base?.members, head.members),
    ...newlyRemoved(appsOf(base), appsOf(head)).map((name) => orgChange('app', name, DELETION)),
    ...newlyRemoved(base?.peers?.remove, head.peers?.remove).map((name) => orgChange('wireguard', name, DELETION)),
    ...newlyRemoved(base?.members?.remove, head.members?.remove).map((email) => orgChange('member', email, DELETION)),
  ]
}

function unreadable(error: unknown): OrgPlan {
  if (!(error instanceof FlyError) || error.errorKind !== 'denied' || error.status === 401) throw error
  return { steps: [], unknown: [{ unit: 'org', message: `${error.message} It needs an organization token.` }] }
}

export const orgPlanner: Planner<OrgSpec> = {
  planOffline,
  async plan(spec, run) {
    const parts = await Promise.all(KINDS.map((kind) => kind(spec, run).catch(unreadable)))
    const { steps, errors, ...rest } = joinParts(parts)
    if (errors.length > 0) throw new ConfigError(errors)
    return {
      plan: joinPlans([{ changes: steps.map(({ change }) => change) }, rest]),
      async apply(approved) {
        const notes: string[] = []
        try {
          for (const { change, apply } of steps) {
            if (!approved.includes(change)) continue
            run.log(`org: ${change.action} ${change.title}`)
            await apply({ notes })
          }
        } catch (error) {
          // A new peer's config cannot be asked for again, so it must reach the report.
          throw error instanceof UserError && notes.length > 0 ? new ApplyError(error, notes) : error
        }
        return { notes }
      },
    }
  },
}
