/** Brings one service to what is declared, from wherever an earlier run stopped. */
import { ApplyError, StalePlan, UserError } from '../../../base/errors.ts'
import { sameData } from '../../../base/json.ts'
import { listOf } from '../../../base/words.ts'
import type { Applied } from '../../../model/outcome.ts'
import type { PlannedChange } from '../../../model/unit-plan.ts'
import { urlOutput } from '../../../model/value.ts'
import { type CoolifyClient, unlessGone } from '../api/client.ts'
import { findByPath } from '../api/look-ups.ts'
import { anything } from '../api/replies.ts'
import type { ServiceSpec } from '../config/spec.ts'
import { healthOf } from '../health.ts'
import { domainsOf, type Live, readLive, readService, withoutPort } from '../live.ts'
import { allLiveSections } from '../plan/sections.ts'
import { forcedFields } from '../plan/service.ts'
import type { Survey } from '../plan/survey.ts'
import { recordVariable, type ServiceRecord } from '../record.ts'
import { createService, ensureEnvironment } from './create.ts'
import { deleteService } from './delete.ts'
import { awaitRestart, confirmRunning, deploy } from './deploy.ts'
import { type Saved, saveService, writeRecord } from './save.ts'

export async function applyService(
  client: CoolifyClient,
  survey: Survey,
  secrets: Record<string, string>,
  approved: PlannedChange[],
): Promise<Applied> {
  const { spec, destination } = survey
  const { live, isNew } = await putInPlace(client, survey, await readAgain(client, survey))
  const removed = approved.flatMap(({ removal }) => removal?.ids ?? [])
  const saved = await saveService(client, live, {
    spec,
    secrets,
    remove: [...live.variables.values()].flatMap(({ key, uuid }) => (removed.includes(uuid) ? key : [])),
    destination: destination?.uuid,
    restart: approved.some(({ fields }) => fields.some(({ path }) => path === 'status')),
  })
  const { service } = saved.live
  const reached = spec.deploy ? await bringUp(client, spec, saved, isNew) : saved.record
  const { commit } = client.run
  const record = commit === undefined ? reached : { ...reached, verified: commit, uncommitted: undefined }
  const stored = saved.live.record && recordVariable(saved.live.record)
  if (!sameData(recordVariable(record), stored)) await writeRecord(client, service, record)

  const domains = domainsOf(service)
  const url = [...Object.keys(spec.domains), ...Object.keys(spec.compose.services)].flatMap(
    (name) => domains[name] ?? [],
  )[0]
  const isNews = saved.secrets.length > 0 && approved.length === 0
  return {
    changed: saved.secrets.length > 0,
    // A port in a domain is the container's, and the proxy serves it on the usual one.
    outputs: urlOutput(url && withoutPort(url)),
    notes: isNews ? [`The value of ${listOf(saved.secrets)} changed.`] : undefined,
  }
}

/** Time passes during a review. */
async function readAgain(client: CoolifyClient, { spec, live, found }: Survey): Promise<Live | undefined> {
  if (!found.service) client.forget()
  const hasAppeared = !found.service && (await findByPath(client, spec.at)).service
  const fresh = live && (await unlessGone(readLive(client, live.service)))
  const essence = (each?: Live): unknown =>
    each && [each.service.name, each.service.environment_id, each.record, Object.fromEntries(allLiveSections(each))]
  if (!hasAppeared && sameData(essence(fresh), essence(live))) return fresh
  client.forget()
  throw new StalePlan(`The service ${spec.at.name} changed after it was planned.`, 'Run again.')
}

/** Creates, replaces or moves the service, so that only its settings can still differ. */
async function putInPlace(client: CoolifyClient, survey: Survey, live?: Live): Promise<{ live: Live; isNew: boolean }> {
  const { spec, found } = survey
  if (live && forcedFields(survey).length === 0) {
    if (live.service.environment_id !== found.environment?.id) await move(client, survey, live)
    return { live, isNew: false }
  }
  if (live) {
    await ensureEnvironment(client, spec.at)
    // The two cannot exist side by side: they would share a name and domains.
    client.run.log(`${spec.name}: deleting the old service, and keeping its data`)
    await deleteService(client, live.service, { volumes: false, files: false })
  }
  return { live: await readLive(client, await createService(client, survey)), isNew: true }
}

async function move(client: CoolifyClient, { spec }: Survey, { service }: Live): Promise<void> {
  const { project, environment } = await ensureEnvironment(client, spec.at)
  client.run.log(`${spec.name}: moving to ${project.name}/${environment.name}`)
  const body = { environment_uuid: environment.uuid }
  const call = { doing: `move ${service.name}`, method: 'POST', path: `/services/${service.uuid}/move`, body } as const
  const hasMoved = async (): Promise<true | undefined> =>
    (await readService(client, service)).environment_id !== service.environment_id || undefined
  await client.write<unknown>(call, anything, hasMoved)
  if (!(await hasMoved())) throw new UserError(`Coolify accepted the move of ${service.name}, but it is where it was.`)
}

/** Returns the record as it then stands, with nothing pending. */
async function bringUp(client: CoolifyClient, spec: ServiceSpec, saved: Saved, isNew: boolean): Promise<ServiceRecord> {
  const { service } = saved.live
  const record = { ...saved.record }
  const configHash = service.config_hash ?? null
  const hasRestarted = record.configHash !== undefined && record.configHash !== configHash
  if (!record.pending) await confirmRunning(client, spec, service)
  else if (hasRestarted && ['up', 'starting'].includes(healthOf(service, spec.compose).state))
    await awaitRestart(client, spec, service)
  else {
    // The record is one of the values that Coolify hashes, so with this even a repeated start changes the hash.
    if (hasRestarted) await writeRecord(client, service, Object.assign(record, { configHash }))
    await deploy(client, spec, service, isNew).catch((error: unknown) => {
      const notes = ['The changes are saved in Coolify, and the next apply deploys them.']
      throw error instanceof UserError ? new ApplyError(error, notes) : error
    })
  }
  return { ...record, pending: undefined }
}
