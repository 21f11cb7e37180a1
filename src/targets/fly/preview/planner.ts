/** Plans a preview's app as any other, but marks the app before it gives it anything, and seeds it afterwards. */
import { StalePlan, UserError } from '../../../base/errors.ts'
import type { PreviewMark } from '../../../model/preview.ts'
import type { PlanContext, PlannedUnit } from '../../target.ts'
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
import { hasTaskSucceeded, modelFor, runTask } from '../machines/task.ts'
import { machineWriter, type MachineWriter } from '../machines/writer.ts'
import { createMachine, destroyMachine } from '../machines/writes.ts'
import { createApp } from '../resources/app.ts'
import { addEnv } from './app-spec.ts'
import { deleteUnusedVolumes, unsetDropped } from './leftovers.ts'
import { notOurs, ownerOnceListed } from './ownership.ts'

/** It is never started, so any small public image will do. */
const PLACEHOLDER: MachineConfig = {
  image: 'busybox:stable',
  guest: DEFAULT_GUEST,
  restart: { policy: 'no' },
  dns: { skip_registration: true },
}

export async function planPreviewApp(
  spec: AppSpec,
  preview: NonNullable<AppSpec['preview']>,
  run: PlanContext,
  planApp: (spec: AppSpec) => Promise<PlannedUnit>,
): Promise<PlannedUnit> {
  const live = new AppReader(flyClient(run), spec.name)
  const owner = await ownerOnceListed(live, preview.mark)
  if (owner.kind === 'foreign') throw notOurs(spec.name, owner.whose)
  const earlier = owner.kind === 'ours' ? owner.mark : undefined
  const declared = Object.keys(spec.secrets ?? {})
  const dropped = (earlier?.secrets ?? []).filter((name) => !declared.includes(name))
  const mark = { ...earlier, ...preview.mark, secrets: [...declared, ...dropped].sort() }
  // A machine keeps a secret until it restarts, and this makes it.
  if (dropped.length > 0) addEnv(spec, { PREVIEW_DROPPED_SECRETS: dropped.join(',') })
  const marked = { ...spec, preview: { ...preview, mark } }
  const planned = await planApp(marked)

  return {
    plan: planned.plan,
    async apply(approved) {
      const losesMachines = approved.changes.some(({ action }) => action === 'replace' || action === 'delete')
      await claim(run, marked, mark, losesMachines)
      await unsetDropped(live.again(), dropped)
      const deployed = await planned.apply(approved)
      const tidied = await deleteUnusedVolumes(live.again(), spec, planned.plan.unmanaged)
      const applied = { ...deployed, notes: [...(deployed.notes ?? []), ...tidied] }
      const machines = await live.again().machines()
      const writer = machineWriter(run, spec.name, machines, spec.rollout.waitTimeoutMs)
      try {
        await removePlaceholders(writer, marked)
        if (!preview.seed || mark.seeded) return applied
        await seed(writer, marked, preview.seed)
        await writeMark(live, machines, { ...mark, seeded: true })
        return { ...applied, changed: true }
      } finally {
        await writer.leases.close()
      }
    },
  }
}

const isPlaceholder = (machine: Machine): boolean => !isGone(machine) && metadataOf(machine).key === 'mark'

const carriersIn = (machines: Machine[], spec: AppSpec): Machine[] =>
  managedMachines(machines, spec).filter((machine) => metadataOf(machine).preview !== undefined)

const writeMark = (live: AppReader, machines: Machine[], mark: PreviewMark): Promise<void> =>
  patchMetadata(
    live,
    machines.filter((machine) => metadataOf(machine).preview !== undefined),
    () => ({ preview: markText(mark) }),
  )

/** Leaves the app with a mark that outlasts the apply. While no real machine is sure to carry it, a placeholder does. */
async function claim(run: PlanContext, spec: AppSpec, mark: PreviewMark, losesMachines: boolean): Promise<void> {
  const live = new AppReader(flyClient(run), spec.name)
  const isNew = !(await live.app()) && (await createApp(live.client, spec.name, spec.org ?? ''))
  const now = live.again()
  // Someone else may have taken the name since the plan.
  const owner = isNew ? undefined : await ownerOnceListed(now, mark)
  if (owner?.kind === 'foreign') throw notOurs(spec.name, owner.whose)
  if (owner?.kind === 'ours' && owner.mark.pushedAt > mark.pushedAt && owner.mark.commit !== undefined)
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

async function removePlaceholders(writer: MachineWriter, spec: AppSpec): Promise<void> {
  const machines = [...writer.known.values()]
  if (carriersIn(machines, spec).length === 0) return
  for (const machine of machines.filter(isPlaceholder)) await destroyMachine(writer, machine)
}

async function seed(writer: MachineWriter, spec: AppSpec, command: string[]): Promise<void> {
  const machines = [...writer.known.values()]
  const model = modelFor(machines, spec) ?? managedMachines(machines, spec)[0]
  if (!model) throw new UserError(`${spec.name} has no machine whose image could run its \`seed\`.`, 'Take `seed` out.')
  const id = 'seed'
  if (!(await hasTaskSucceeded(writer, id)))
    await runTask(writer, { title: 'The seed command', command, id, resumes: true, model })
}
