/** Marks a preview's app, before it or its data services are given anything. */
import { memoize } from '../../../base/async.ts'
import { StalePlan } from '../../../base/errors.ts'
import type { PreviewMark } from '../../../model/preview.ts'
import { oncePerRun } from '../../../model/services.ts'
import type { PlanContext } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import type { MachineConfig } from '../api/machine-config.ts'
import { AppReader } from '../api/reader.ts'
import { isGone, type Machine } from '../api/types.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { DEFAULT_GUEST } from '../config/guest.ts'
import { metadataOf } from '../machines/metadata.ts'
import { patchMetadata } from '../machines/patch-metadata.ts'
import { managedMachines } from '../machines/plan/pools.ts'
import { markText } from '../machines/preview-mark.ts'
import { machineWriter, type MachineWriter } from '../machines/writer.ts'
import { createMachine, destroyMachine } from '../machines/writes.ts'
import { createApp } from '../resources/app.ts'
import { notOurs, ownerOnceListed } from './ownership.ts'

/** It is never started, so any small public image will do. */
const PLACEHOLDER: MachineConfig = {
  image: 'busybox:stable',
  guest: DEFAULT_GUEST,
  restart: { policy: 'no' },
  dns: { skip_registration: true },
}

/** By app: the services that this run has put in its mark, which Fly's list may not show yet. */
export const recordedInRun = oncePerRun(() => memoize((_app: string) => new Set<string>()))

/** No service ever leaves a mark. */
export function withServices(run: PlanContext, mark: PreviewMark, earlier: PreviewMark | undefined): PreviewMark {
  const all = new Set([...(earlier?.services ?? []), ...(mark.services ?? []), ...recordedInRun(run)(mark.app)])
  return all.size > 0 ? { ...mark, services: [...all].sort() } : mark
}

const isPlaceholder = (machine: Machine): boolean => !isGone(machine) && metadataOf(machine).key === 'mark'

const carriersIn = (machines: Machine[], spec: AppSpec): Machine[] =>
  managedMachines(machines, spec).filter((machine) => metadataOf(machine).preview !== undefined)

export const writeMark = (live: AppReader, machines: Machine[], mark: PreviewMark): Promise<void> =>
  patchMetadata(
    live,
    machines.filter((machine) => metadataOf(machine).preview !== undefined),
    () => ({ preview: markText(mark) }),
  )

/** Leaves the app with a mark that outlasts the apply. While no real machine is sure to carry it, a placeholder does. */
export async function claim(
  run: PlanContext,
  spec: AppSpec,
  wanted: PreviewMark,
  { losesMachines }: { losesMachines?: boolean } = {},
): Promise<void> {
  const live = new AppReader(flyClient(run), spec.name)
  const isNew = !(await live.app()) && (await createApp(live.client, spec.name, spec.org ?? ''))
  const now = live.again()
  // Someone else may have taken the name since the plan.
  const owner = isNew ? undefined : await ownerOnceListed(now, wanted)
  if (owner?.kind === 'foreign') throw notOurs(spec.name, owner.whose)
  const earlier = owner?.kind === 'ours' ? owner.mark : undefined
  const mark = withServices(run, { ...earlier, ...wanted }, earlier)
  if (earlier?.commit !== undefined && earlier.pushedAt > mark.pushedAt)
    throw new StalePlan(`A newer push has reached ${spec.name}.`, 'Run again.')

  const machines = isNew ? [] : await live.again().machines()
  await writeMark(now, machines, mark)
  if (machines.some(isPlaceholder) || (carriersIn(machines, spec).length > 0 && !losesMachines)) return

  const writer = machineWriter(run, spec.name, machines, spec.rollout.waitTimeoutMs)
  try {
    const region = spec.groups?.config.toml.primary_region?.toLowerCase() ?? spec.machines?.[0]?.region
    await createMachine(
      writer,
      { config: PLACEHOLDER, region, skip_launch: true },
      { key: 'mark', preview: markText(mark) },
    )
  } finally {
    await writer.leases.close()
  }
}

export async function removePlaceholders(writer: MachineWriter, spec: AppSpec): Promise<void> {
  const machines = [...writer.known.values()]
  if (carriersIn(machines, spec).length === 0) return
  for (const machine of machines.filter(isPlaceholder)) await destroyMachine(writer, machine)
}
