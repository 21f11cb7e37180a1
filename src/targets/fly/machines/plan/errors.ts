/** Why the steps planned for an app's machines cannot be carried out. */
import type { Diagnostic, SourceLocation } from '../../../../base/errors.ts'
import { guestProblem } from '../../config/guest.ts'
import { heldVolume } from './match/ownership.ts'
import { locationOfPool } from './pools.ts'
import { regionProblems } from './regions.ts'
import { heldElsewhere, unclearNames } from './single-errors.ts'
import type { MachinePlanInput, Step } from './steps.ts'

/** Until the volumes are settled, it cannot be said that another machine has the one that is needed. */
export const machineErrors = (steps: Step[], input: MachinePlanInput, areVolumesUnclear: boolean): Diagnostic[] => [
  ...regionErrors(steps, input),
  ...sizeErrors(steps, input),
  ...strandedVolumes(steps, input),
  ...(areVolumesUnclear ? [] : heldElsewhere(steps, input)),
  ...unclearNames(steps, input),
]

function regionErrors(steps: Step[], { spec, regions }: MachinePlanInput): Diagnostic[] {
  const places = new Map<string, SourceLocation>()
  for (const step of steps) {
    if (!('launch' in step)) continue
    const { single, scale } = step.pool
    let location = locationOfPool(spec, undefined, 'primary_region')
    if (single?.region) location = single.location
    else if (typeof scale?.counts === 'object') location = scale.location
    places.set(step.launch.region, location)
  }
  return regions ? [...places].flatMap(([code, location]) => regionProblems(code, regions, location)) : []
}

/** `machine_config` can set part of a size, so the whole is known only here. A live size is never questioned. */
function sizeErrors(steps: Step[], { spec }: MachinePlanInput): Diagnostic[] {
  const diagnostics = steps.flatMap((step) => {
    if (step.kind === 'destroy' || !step.fields.some(({ path }) => path.startsWith('guest.'))) return []
    return guestProblem(('launch' in step ? step.launch : step).config.guest ?? {}) ?? []
  })
  const location = locationOfPool(spec, undefined, 'machine_config')
  return diagnostics.slice(0, 1).map(({ message, remedy }) => ({ severity: 'error', ...location, message, remedy }))
}

/** A volume cannot leave its host. */
function strandedVolumes(steps: Step[], input: MachinePlanInput): Diagnostic[] {
  return steps.flatMap((step): Diagnostic[] => {
    if (step.kind !== 'replace') return []
    const { machine } = step
    const volume = heldVolume(machine, input)
    const movesHost = step.destroyFirst && step.fields.some(({ path }) => path === 'guest.host_dedication_id')
    if (!volume || (machine.reachable && !movesHost)) return []
    const why = machine.reachable ? 'must move to another host' : 'is on a host that cannot be reached'
    return [
      {
        severity: 'error',
        ...locationOfPool(input.spec, step.pool, 'mounts'),
        message: `Machine ${machine.id} ${why}, and its volume ${volume.id} cannot follow.`,
        remedy:
          'Wait for the host. Or restore a snapshot to a new volume, name that one under `volume_owners`, and destroy the machine by hand.',
      },
    ]
  })
}
