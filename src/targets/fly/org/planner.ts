/** The unit for what belongs to the whole organization: peers, members, and apps to delete. */
import { ApplyError, ConfigError, UserError } from '../../../base/errors.ts'
import { joinPlans } from '../../../model/unit-plan.ts'
import type { PlanContext, Planner } from '../../target.ts'
import { FlyError } from '../api/errors.ts'
import type { OrgSpec } from '../config/org-spec.ts'
import { type Declarations, offlineChanges } from '../offline.ts'
import { joinResources, type ResourcePlan, type RolloutInputs } from '../resources/resource.ts'
import { planAppRemovals } from './app-removals.ts'
import { planMembers } from './members.ts'
import { planPeers } from './peers.ts'

/** Their steps run in this order. */
const KINDS: ((spec: OrgSpec, run: PlanContext) => Promise<ResourcePlan>)[] = [planPeers, planMembers, planAppRemovals]

function declarations(spec: OrgSpec | undefined): Declarations {
  return new Map<string, object>([
    ...(spec?.peers?.declared ?? []).map(
      ({ name, region, publicKey, network }) =>
        [`wireguard/${name}`, { region, public_key: publicKey, network }] as const,
    ),
    ...Object.entries(spec?.members?.declared ?? {}).map(([email, role]) => [`member/${email}`, { role }] as const),
  ])
}

function unreadable(error: unknown): ResourcePlan {
  if (!(error instanceof FlyError) || error.errorKind !== 'denied' || error.status === 401) throw error
  return { steps: [], unknown: [{ unit: 'org', message: `${error.message} It needs an organization token.` }] }
}

export const orgPlanner: Planner<OrgSpec> = {
  planOffline: (base, head) => offlineChanges('org', [base, declarations(base)], [head, declarations(head)]),
  async plan(spec, run) {
    const parts = await Promise.all(KINDS.map((kind) => kind(spec, run).catch(unreadable)))
    const { steps, errors, ...rest } = joinResources(parts)
    if (errors.length > 0) throw new ConfigError(errors)
    return {
      plan: joinPlans([{ changes: steps.flatMap(({ change }) => change ?? []) }, rest]),
      async apply(approved) {
        const handover: RolloutInputs = { notes: [], done: [] }
        try {
          for (const { change, apply } of steps) {
            if (!change || !approved.includes(change)) continue
            run.log(`org: ${change.action} ${change.title}`)
            await apply(handover)
          }
        } catch (error) {
          // A new peer's config cannot be asked for again, so it must reach the report.
          throw error instanceof UserError && handover.notes.length > 0 ? new ApplyError(error, handover.notes) : error
        }
        return { notes: handover.notes }
      },
    }
  },
}
