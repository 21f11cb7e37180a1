/** Who still uses a data service that is under `remove`. */
import { mapConcurrent } from '../../../base/async.ts'
import { ConfigError } from '../../../base/errors.ts'
import { listOf } from '../../../base/words.ts'
import type { UnitSpec } from '../../../model/unit-spec.ts'
import type { PlanContext } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { AppReader } from '../api/reader.ts'
import { type AppSpec, isApp, removalEntry } from '../config/app-spec.ts'
import { metadataOf } from '../machines/metadata.ts'
import { managedMachines } from '../machines/plan/pools.ts'
import { type LiveService, located, type User } from './kind.ts'
import { KINDS } from './kinds.ts'
import { BUCKET_SECRETS, isService, type ServiceSpec } from '../config/service-spec.ts'

/** A plan trusts what the manifest says that the deploy will do. The deletion itself goes by what is live. */
export type When = 'after the deploy' | 'now'

export async function refuseIfUsed(run: PlanContext, spec: ServiceSpec, live: LiveService, when: When): Promise<void> {
  const kind = KINDS[spec.kind]
  const { units } = run.project
  const earlier = (await run.baseUnits()) ?? []
  const isRemoved = (name: string): boolean =>
    units.some(({ removes }) => removes?.includes(removalEntry('apps', name)))
  // An app that has just left the manifest goes on running.
  const departed = earlier
    .filter(isApp)
    .filter(({ name }) => !isRemoved(name) && units.every((unit) => unit.name !== name))
  const apps = [
    ...units.filter(isApp).map((app) => ({ app, isDeployed: true })),
    ...departed.map((app) => ({ app, isDeployed: false })),
  ]
  const ofApps = await mapConcurrent(apps, 16, async ({ app, isDeployed }): Promise<User[]> => {
    const reader = new AppReader(flyClient(run), app.name)
    const held = (await reader.secrets()).map(({ name }) => name)
    const used = spec.kind === 'buckets' ? bucketSecrets(run, app, live, held) : await wiredSecrets(reader, app, spec)
    const isEnding = (name: string): boolean =>
      when === 'after the deploy' &&
      isDeployed &&
      (Object.hasOwn(app.secrets ?? {}, name) || Boolean(app.remove.secrets?.includes(name)))
    const names = used.filter((name) => held.includes(name) && !isEnding(name))
    if (names.length === 0) return []
    const shown = spec.kind === 'buckets' ? BUCKET_SECRETS.filter((name) => held.includes(name)) : names
    const remedy = isDeployed
      ? `Deploy ${app.name} with another source for ${listOf(names)}, or with \`remove: { secrets: [${shown.join(', ')}] }\`.`
      : `${app.name} has left the manifest, and still runs. List it under \`remove.apps\`.`
    return [{ name: app.name, remedy }]
  })

  const users = [...kind.attachedTo(live), ...ofApps.flat(), ...otherUnits(earlier, units, spec)]
  const refusal = ({ name, remedy }: User) =>
    located(spec, `${name} still uses the ${kind.noun} ${spec.service}, so it is not deleted.`, remedy)
  if (users.length > 0) throw new ConfigError(users.map(refusal))
}

/** An app's machines remember where each of their secrets came from. */
async function wiredSecrets(reader: AppReader, app: AppSpec, { service }: ServiceSpec): Promise<string[]> {
  const sources = managedMachines(await reader.machines(), app).flatMap((machine) =>
    Object.entries(metadataOf(machine).sources ?? {}),
  )
  return [...new Set(sources.filter(([, from]) => from.startsWith(`${service}.`)).map(([name]) => name))]
}

/** No secret's value can be read, so where Fly names no app, any that has an unexplained bucket counts. */
function bucketSecrets({ project }: PlanContext, app: AppSpec, live: LiveService, held: string[]): string[] {
  const hasAnother = project.units.filter(isService).some(({ name }) => app.fedBy?.includes(name))
  const isItsApp = live.app ? live.app.name === app.name : !hasAnother
  return isItsApp && !app.secrets?.BUCKET_NAME && held.includes('BUCKET_NAME') ? ['BUCKET_NAME'] : []
}

/** Coolify keeps a secret that leaves the config, and only the earlier commit says where it came from. */
function otherUnits(earlier: UnitSpec[], units: UnitSpec[], { service }: ServiceSpec): User[] {
  return earlier
    .filter(({ kind }) => kind === 'coolify')
    .flatMap(({ name: unit, inputs = [] }) => {
      const now = units.find(({ name }) => name === unit)
      const isDeleted = now !== undefined && now.secrets === undefined
      const letsGo = (name: string): boolean =>
        isDeleted ||
        Object.hasOwn(now?.secrets ?? {}, name) ||
        Boolean(now?.removes?.some((entry) => entry.endsWith(`/${name}`)))
      const kept = inputs.filter(({ name, source }) => source.unit === service && !letsGo(name))
      return kept.map(({ name }) => ({
        name: unit,
        remedy: `Give ${name} another source, or list it under its \`remove.secrets\`.`,
      }))
    })
}
