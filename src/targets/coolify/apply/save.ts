/** Writes a service's settings. Saving deploys nothing, so the record says that a restart is owed before any of it. */
import { UserError } from '../../../base/errors.ts'
import { filterKeys, isPlainObject, mapValues, sameData } from '../../../base/json.ts'
import { listOf } from '../../../base/words.ts'
import { pathTo } from '../../../model/diff.ts'
import type { CoolifyClient } from '../api/client.ts'
import { TOKEN_NEEDED } from '../api/errors.ts'
import { anything, type Named, saved } from '../api/replies.ts'
import { type Compose, mountParts, mountsOf } from '../config/compose.ts'
import type { ServiceSpec } from '../config/spec.ts'
import { domainsOf, fileAt, type Live, readLive, withoutPort } from '../live.ts'
import { needsRestart } from '../plan/changes.ts'
import { differingSections, droppedVariables } from '../plan/fields.ts'
import { allLiveSections, filePath, inlineFiles, wantedSections } from '../plan/sections.ts'
import { followedDefaults } from '../plan/variables.ts'
import { BEING_CREATED, RECORD_FORMAT, recordVariable, sectionHash, type ServiceRecord } from '../record.ts'
import { encodeCompose, urlsOf } from './create.ts'

export interface Saving {
  spec: ServiceSpec
  secrets: Record<string, string>
  /** The variables whose removal was approved. */
  remove: string[]
  destination?: string
  /** A restart is owed even if nothing differs. */
  restart: boolean
}

export interface Saved {
  live: Live
  record: ServiceRecord
  /** The secrets whose values were written. */
  secrets: string[]
}

function updateService(client: CoolifyClient, { name, uuid }: Named, body: object): Promise<unknown> {
  return client.call({ doing: `save the service ${name}`, method: 'PATCH', path: `/services/${uuid}`, body }, saved)
}

async function upsert(client: CoolifyClient, { name, uuid }: Named, data: object[]): Promise<void> {
  const call = { doing: `set the variables of ${name}`, method: 'PATCH', path: `/services/${uuid}/envs/bulk` } as const
  if (data.length > 0) await client.call({ ...call, body: { data } }, anything)
}

export const writeRecord = (client: CoolifyClient, service: Named, record: ServiceRecord): Promise<void> =>
  upsert(client, service, [recordVariable(record)])

export async function saveService(client: CoolifyClient, live: Live, saving: Saving): Promise<Saved> {
  const { spec, secrets, remove } = saving
  const { service, compose } = live
  if (!compose) throw new UserError(`Without read:sensitive, ${service.name} cannot be read back.`, TOKEN_NEEDED)
  const sections = differingSections(live, spec)
  const stale = Object.keys(secrets).filter((key) => isStale(live, key, secrets[key] ?? ''))
  const wanted = [
    ...wantedSections(spec),
    ...Object.entries(secrets).map(([key, v]) => [pathTo('secrets', key), v] as const),
  ]
  const hashes = Object.fromEntries(wanted.map(([section, data]) => [section, sectionHash(service.uuid, data)]))
  const isNew = service.description === BEING_CREATED
  const owesRestart = saving.restart || isNew || sections.some(needsRestart) || stale.length + remove.length > 0
  const record: ServiceRecord = {
    ...live.record,
    format: live.record?.format ?? RECORD_FORMAT,
    saved: hashes,
    saving: undefined,
    destination: live.record?.destination ?? (isNew ? saving.destination : undefined),
    started: client.run.commit ?? live.record?.started,
    pending: owesRestart || live.record?.pending,
  }
  const isDone = !owesRestart && sections.length === 0 && service.name === spec.at.name && !live.record?.saving
  if (isDone) return { live, record, secrets: [] }

  record.format = RECORD_FORMAT
  if (client.run.commit === undefined && sections.length > 0) record.uncommitted = true
  await writeRecord(client, service, { ...record, saved: stillSaved(live), saving: hashes })
  // Variables go first: once the new file is saved, nothing tells a copied default from a chosen value.
  const literal = (key: string, value = ''): object => ({
    key,
    value,
    is_literal: true,
    is_multiline: value.includes('\n'),
  })
  await upsert(client, service, [
    ...Object.keys(spec.env).flatMap((key) =>
      sections.includes(pathTo('env', key)) ? literal(key, spec.env[key]) : [],
    ),
    ...stale.map((key) => literal(key, secrets[key])),
    ...followedDefaults(live, spec).map(([key, value]) => ({ key, value })),
  ])
  await dropFiles(client, { ...live, compose }, spec, sections)
  const body = changedSettings(live, spec, sections)
  if (Object.values(body).some((value) => value !== undefined)) await updateService(client, service, body)
  for (const key of [...droppedVariables(live, spec), ...remove])
    await client.delete(`the variable ${key}`, `/services/${service.uuid}/envs/${live.variables.get(key)?.uuid}`)

  const after = { ...(await readLive(client, service)), record }
  const wrong = [
    ...differingSections(after, spec),
    ...stale.filter((key) => isStale(after, key, secrets[key] ?? '')).map((key) => pathTo('secrets', key)),
  ]
  if (wrong.length > 0) {
    const message = `Coolify accepted the changes to ${service.name}, but does not hold ${listOf(wrong)} as sent.`
    throw new UserError(message, 'Nothing was restarted. Run a plan to see the difference.')
  }
  if (owesRestart || live.record?.saving) record.configHash = after.service.config_hash ?? null
  await writeRecord(client, service, record)
  return { live: after, record, secrets: stale }
}

function isStale({ variables, record, service }: Live, key: string, value: string): boolean {
  const variable = variables.get(key)
  // A locked variable is hidden from every token, so only the record knows what it holds.
  if (variable && variable.value === undefined)
    return record?.saved[pathTo('secrets', key)] !== sectionHash(service.uuid, value)
  return variable?.value !== value || (value.includes('$') && !variable.is_literal)
}

/** The record's hashes, with whatever an interrupted save got as far as writing. */
function stillSaved(live: Live): ServiceRecord['saved'] {
  const { record, service } = live
  const actual = allLiveSections(live)
  const holds = (section: string): string => sectionHash(service.uuid, actual.get(section))
  if (!record) return {}
  return {
    ...record.saved,
    ...filterKeys(record.saving ?? {}, (section) => record.saving?.[section] === holds(section)),
  }
}

/**
 * Coolify writes inline content to the server only when it makes the file's row; editing the row leaves the file as
 * it was. So a changed file is deleted, and made again when the compose file is saved.
 */
async function dropFiles(
  client: CoolifyClient,
  live: Live & { compose: Compose },
  spec: ServiceSpec,
  sections: string[],
) {
  const changed = inlineFiles(spec.compose).filter((mount) => sections.includes(filePath(mount)))
  const rows = changed.flatMap((mount) => fileAt(live, mount) ?? []).filter(({ is_directory }) => !is_directory)
  const services = mapValues(live.compose.services, (container, name) => {
    const isChanged = (target: string) => rows.some((row) => row.container === name && row.mount_path === target)
    const mounts = mountsOf(container)
    if (!mounts.some(({ target }) => isChanged(target))) return container
    return { ...container, volumes: mounts.map(({ target, entry }) => (isChanged(target) ? unlocked(entry) : entry)) }
  })
  // It refuses to delete the file of a mount that the stored compose file calls read-only.
  if (!sameData(services, live.compose.services))
    await updateService(client, live.service, { docker_compose_raw: encodeCompose({ ...live.compose, services }) })
  for (const { uuid, mount_path } of rows)
    await client.delete(`the old ${mount_path}`, `/services/${live.service.uuid}/storages/${uuid}`)
}

const unlocked = (entry: unknown): unknown =>
  isPlainObject(entry)
    ? filterKeys(entry, (key) => key !== 'read_only')
    : mountParts(String(entry)).slice(0, 2).join(':')

function changedSettings({ service }: Live, spec: ServiceSpec, sections: string[]) {
  const domains = filterKeys(spec.domains, (name) => sections.includes(pathTo('domains', name)))
  const taken = Object.values(domains).flat()
  // Coolify checks each container's URLs against the others as they stand, removed containers included. It also keeps
  // an address's earlier port when none is sent. So an address that changes in either way is first taken away.
  const mustGo = (name: string, url: string): boolean => {
    if (spec.domains[name]?.includes(url)) return false
    const isOurs = Object.hasOwn(spec.domains, name) || !Object.hasOwn(spec.compose.services, name)
    return taken.some((each) => each === url || (isOurs && withoutPort(each) === withoutPort(url)))
  }
  const held = domainsOf(service)
  const holders = filterKeys(held, (name) => held[name]?.some((url) => mustGo(name, url)) ?? false)
  const urls = [
    ...urlsOf(mapValues(holders, (urls, name) => urls.filter((url) => !mustGo(name, url)))),
    ...urlsOf(domains),
  ]
  const isNew = service.description === BEING_CREATED
  return {
    name: service.name === spec.at.name ? undefined : spec.at.name,
    description: isNew || sections.includes('description') ? (spec.description ?? '') : undefined,
    connect_to_docker_network: sections.includes('connect_to_docker_network') ? spec.connectToNetwork : undefined,
    docker_compose_raw: sections.some((each) => /^(compose|files)\b/.test(each))
      ? encodeCompose(spec.compose)
      : undefined,
    urls: urls.length > 0 ? urls : undefined,
  }
}
