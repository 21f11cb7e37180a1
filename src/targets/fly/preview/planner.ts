/** Plans a preview's app as any other, but marks the app before it gives it anything, and seeds it afterwards. */
import { UserError } from '../../../base/errors.ts'
import type { PlanContext, PlannedUnit } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { AppReader } from '../api/reader.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { BUCKET_SECRETS } from '../config/service-spec.ts'
import { managedMachines } from '../machines/plan/pools.ts'
import { hasTaskSucceeded, modelFor, runTask } from '../machines/task.ts'
import { machineWriter, type MachineWriter } from '../machines/writer.ts'
import type { PlannedApp } from '../resources/kind.ts'
import { addEnv } from './app-spec.ts'
import { claim, removePlaceholders, withServices, writeMark } from './claim.ts'
import { deleteUnusedVolumes, unsetDropped } from './leftovers.ts'
import { notOurs, ownerOnceListed } from './ownership.ts'

export async function planPreviewApp(
  spec: AppSpec,
  preview: NonNullable<AppSpec['preview']>,
  run: PlanContext,
  planApp: (spec: AppSpec) => Promise<PlannedApp>,
): Promise<PlannedUnit> {
  const live = new AppReader(flyClient(run), spec.name)
  const owner = await ownerOnceListed(live, preview.mark)
  if (owner.kind === 'foreign') throw notOurs(spec.name, owner.whose)
  const earlier = owner.kind === 'ours' ? owner.mark : undefined
  const declared = [
    ...new Set([...Object.keys(spec.resources.secrets ?? {}), ...(spec.fedBy?.length ? BUCKET_SECRETS : [])]),
  ]
  const dropped = (earlier?.secrets ?? []).filter((name) => !declared.includes(name))
  const mark = withServices(run, { ...earlier, ...preview.mark, secrets: [...declared, ...dropped].sort() }, earlier)
  // A machine keeps a secret until it restarts, and this makes it.
  if (dropped.length > 0) addEnv(spec, { PREVIEW_DROPPED_SECRETS: dropped.join(',') })
  const marked = { ...spec, preview: { ...preview, mark } }
  const planned = await planApp(marked)

  return {
    plan: planned.plan,
    async apply(approved) {
      const losesMachines = approved.changes.some(({ action }) => action === 'replace' || action === 'delete')
      await claim(run, marked, mark, { losesMachines })
      await unsetDropped(live.again(), dropped)
      const deployed = await planned.apply(approved)
      const tidied = await deleteUnusedVolumes(live.again(), planned.unusedVolumes)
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

async function seed(writer: MachineWriter, spec: AppSpec, command: string[]): Promise<void> {
  const machines = [...writer.known.values()]
  const model = modelFor(machines, spec) ?? managedMachines(machines, spec)[0]
  if (!model) throw new UserError(`${spec.name} has no machine whose image could run its \`seed\`.`, 'Take `seed` out.')
  const id = 'seed'
  if (!(await hasTaskSucceeded(writer, id)))
    await runTask(writer, { title: 'The seed command', command, id, resumes: true, model })
}
