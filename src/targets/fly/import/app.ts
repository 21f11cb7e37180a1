/** Writes down a live app as an entry under `apps`, and the files that the entry names. */
import { compareStrings, filterKeys, groupBy, isPlainObject, sameData } from '../../../base/json.ts'
import { encodeConfig, machineConfig } from '../api/machine-config.ts'
import type { AppReader } from '../api/reader.ts'
import { listReleases } from '../api/releases.ts'
import { isGone, type Machine, type Volume } from '../api/types.ts'
import { withoutDigest } from '../image/reference.ts'
import { metadataOf } from '../machines/metadata.ts'
import { countsByRegion } from '../machines/plan/match/counts.ts'
import { abstractConfig, isOwnLabel } from '../machines/plan/normalize.ts'
import { groupOf } from '../machines/plan/pools.ts'
import { isStandby, oldestFirst } from '../machines/state.ts'
import { readResources } from '../resources/index.ts'
import { flyTomlOf, type Group } from './fly-toml.ts'
import { tomlText } from './toml-text.ts'

export interface ImportedApp {
  org?: string
  entry: Record<string, unknown>
  /** Keys to write as comments, each with the reason. */
  optional: { why: string; keys: object }[]
  /** By path from the manifest's folder. */
  files: Record<string, string | Buffer>
  /** What the user should know, a sentence each. */
  notes: string[]
}

/** `undefined` if there is no such app. */
export async function importApp(live: AppReader): Promise<ImportedApp | undefined> {
  const app = await live.app()
  if (!app) return undefined
  const [listed, volumes, resources] = await Promise.all([live.machines(), live.volumes(), readResources(live)])
  const imported: ImportedApp = { org: app.organization?.slug, entry: {}, optional: [], files: {}, notes: [] }
  const machines = listed.filter((machine) => isLasting(machine, imported.notes)).sort(oldestFirst)
  const isInGroup = ({ config }: Machine): boolean => config.metadata?.fly_platform_version === 'v2'
  const members = machines.filter(isInGroup)
  const singles = machines.filter((machine) => !isInGroup(machine))
  if (members.length > 0) await addGroups(imported, live, members, volumes)

  if (singles.length > 0) imported.entry.machines = machineEntries(singles)
  for (const { kind, found } of resources) {
    const { value, onlyAsComment: why } = kind.toEntry(found, machines)
    if (value && why) imported.optional.push({ why, keys: { [kind.key]: value } })
    else if (value) imported.entry[kind.key] = value
  }
  return imported
}

function isLasting(machine: Machine, notes: string[]): boolean {
  const { id, config, reachable } = machine
  const isPassing =
    ['temporary', 'release', 'mark'].includes(metadataOf(machine).key ?? '') || config.metadata?.fly_canary === 'true'
  if (isGone(machine) || isPassing || groupOf(machine)?.startsWith('fly_app_')) return false
  if (!reachable)
    notes.push(`Machine ${id} is on a host that cannot be reached, so its config is unknown and left out.`)
  else if (config.auto_destroy) notes.push(`Machine ${id} destroys itself when it ends, so it is left out.`)
  return reachable && !config.auto_destroy
}

/** flyplan keeps a running image for as long as its tag is named, so a digest is needed only where there is no tag. */
function imageOf({ config: { image = '' } }: Machine): string {
  return /:[^/]+$/.test(withoutDigest(image)) ? withoutDigest(image) : image
}

async function addGroups(imported: ImportedApp, live: AppReader, members: Machine[], volumes: Volume[]): Promise<void> {
  const { name } = live
  const byGroup = [...groupBy(members, (machine) => groupOf(machine) ?? 'app')].sort(([a], [b]) => compareStrings(a, b))
  const [first, ...rest] = byGroup.flatMap(([group, all]): Group[] => {
    const model = all.find((machine) => !isStandby(machine)) ?? all[0]
    if (!model) return []
    const config = encodeConfig(model.config)
    const isEven = all.every((machine) => sameData(machine.config.guest, model.config.guest))
    return [{ name: group, config, guest: isEven ? config.guest : undefined }]
  })
  const [newest] = members.slice(-1)
  if (!first || !newest) return
  const keepFile = (content: Buffer): string => {
    const file = `files/${Object.keys(imported.files).length + 1}`
    imported.files[`${name}/${file}`] = content
    return file
  }
  const { primary_region, ...toml } = flyTomlOf([first, ...rest], volumes, keepFile)
  const head = { app: name, primary_region, build: { image: imageOf(newest) }, deploy: await deploySection(live) }
  imported.files[`${name}/fly.toml`] = tomlText({ ...head, ...toml })
  imported.entry.config = `${name}/fly.toml`

  const counts = byGroup.map(([group, all]) => [group, countsByRegion(all)] as const)
  imported.optional.push({
    why: 'Counts are left as they are live until you declare them.',
    keys: { scale: Object.fromEntries(counts) },
  })
  if (imageOf(newest).startsWith('registry.fly.io/'))
    imported.notes.push(
      `${name}/fly.toml names the image that is live. To build from source, replace that with \`build\` in the manifest.`,
    )
  if (members.some(({ config }) => config.containers?.length))
    imported.notes.push('Its containers are kept on live machines, but a new group needs them in `machine_config`.')
}

/** Machines do not show the release command or the strategy. The last release's record does. */
async function deploySection(live: AppReader): Promise<unknown> {
  const definition = (await listReleases(live, 1))?.[0]?.configDefinition
  return isPlainObject(definition) ? definition.deploy : undefined
}

function machineEntries(singles: Machine[]): Record<string, unknown> {
  const entries = new Map<string, unknown>()
  for (const machine of singles) {
    const { name, region, id } = machine
    const {
      image: _,
      size: _size,
      guest,
      mounts,
      metadata,
      services,
      restart,
      ...rest
    } = encodeConfig(abstractConfig(machine))
    const wanted = metadataOf(machine).key?.replace(/^machine\//, '') ?? name.replace(/[^\w.-]/g, '-')
    const entry = {
      name,
      region,
      image: imageOf(machine),
      guest,
      mounts: mounts?.map(({ name: volume, volume: _id, size_gb: _gb, encrypted: _encrypted, ...mount }) => ({
        volume,
        ...mount,
      })),
      ...filterKeys(rest, (field) => field in machineConfig.fields),
      services: services?.map(({ force_instance_key: key, ...service }) => ({
        ...service,
        force_instance_key: key ?? undefined,
      })),
      restart,
      metadata: filterKeys(metadata ?? {}, isOwnLabel),
    }
    entries.set(entries.has(wanted) ? id : wanted, withoutEmpty(entry))
  }
  return Object.fromEntries(entries)
}

function withoutEmpty(object: Record<string, unknown>): Record<string, unknown> {
  const isEmpty = (value: unknown): boolean => value === undefined || sameData(value, {}) || sameData(value, [])
  return filterKeys(object, (key) => !isEmpty(object[key]))
}
