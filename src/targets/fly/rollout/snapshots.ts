import { mapConcurrent } from '../../../base/async.ts'
import { digestIn, hasDigest } from '../image/reference.ts'
import type { Step } from '../machines/plan/steps.ts'
import { volumeOf } from '../machines/state.ts'
import { snapshotVolume } from '../resources/volumes/snapshot.ts'
import type { RolloutState } from './state.ts'

/** The volumes that are about to be run with another image, and that this run has not snapshotted. */
export function dueSnapshots({ spec, progress }: RolloutState, steps: Step[]): string[] {
  if (!spec.rollout.snapshot) return []
  return steps.flatMap((step) => {
    const volume = volumeMeetingNewImage(step)
    return volume === undefined || progress.snapshots.has(volume) ? [] : volume
  })
}

function volumeMeetingNewImage(step: Step): string | undefined {
  if (step.kind === 'destroy' || step.kind === 'check') return undefined
  const { config, volume, needsSnapshot } =
    'launch' in step ? step.launch : { ...step, volume: volumeOf(step.machine), needsSnapshot: false }
  if (typeof volume !== 'string') return undefined
  const staysMounted = 'machine' in step && volumeOf(step.machine) === volume
  const isNew = staysMounted ? !hasDigest(step.machine, digestIn(config.image)) : needsSnapshot
  return isNew ? volume : undefined
}

export async function takeSnapshots({ run, spec, progress, report }: RolloutState, volumes: string[]): Promise<void> {
  const remedy = 'No machine has the new image. Run again, or set `rollout.snapshot: false` in flyplan.yml.'
  await mapConcurrent(volumes, 16, async (volume) => {
    const snapshot = await snapshotVolume(run, spec.name, volume, remedy)
    progress.snapshots.add(volume)
    report.notes.push(`Snapshot ${snapshot} holds the volume ${volume} as it was before the new image.`)
  })
}
