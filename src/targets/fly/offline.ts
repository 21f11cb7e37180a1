/** Compares what two commits declare of an app, for pull requests that have no token. */
import type { PlannedChange } from '../../model/unit-plan.ts'
import type { AppSpec } from './config/app-spec.ts'
import { planMachinesOffline } from './machines/plan/offline.ts'
import { isDeclaredPrivate } from './resources/addresses/reach.ts'
import { appCreation } from './resources/app.ts'
import { RESOURCE_KINDS } from './resources/index.ts'
import { changeTo } from './resources/kind.ts'
import { DELETION, newlyRemoved } from './resources/part-plan.ts'

export function planAppOffline(base: AppSpec | undefined, head: AppSpec): PlannedChange[] {
  const machines = planMachinesOffline(base, head, isDeclaredPrivate(base, head))
  const removals = RESOURCE_KINDS.flatMap((kind) =>
    newlyRemoved(base?.remove[kind.key], head.remove[kind.key]).map((entry) => changeTo(head, kind, entry, DELETION)),
  )
  return [
    ...(base ? [] : [appCreation(head.name, head.org)]),
    ...machines.filter(({ action }) => action !== 'delete'),
    ...RESOURCE_KINDS.flatMap((kind) => kind.planOffline(base, head)),
    ...machines.filter(({ action }) => action === 'delete'),
    ...removals,
  ]
}
