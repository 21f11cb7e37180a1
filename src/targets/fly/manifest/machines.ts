/** Turns an entry under `machines` into a single machine's spec. */
import { isPlainObject } from '../../../base/json.ts'
import { suggest } from '../../../base/words.ts'
import { type Node, stringNode, tableNode } from '../../../config/document/node.ts'
import type { Reader } from '../../../config/files.ts'
import type { ManifestContext } from '../../../config/manifest/context.ts'
import { nodeAt, type Path } from '../../../config/manifest/decode.ts'
import { type Findings, lineOf, type Wording } from '../api/go-json.ts'
import { type Guest, machineConfig, type MachineConfig } from '../api/machine-config.ts'
import type { DeclaredVolume, ImageSpec, SingleMachine } from '../config/app-spec.ts'
import { DEFAULT_GUEST, guestProblem, SIZE_PRESETS } from '../config/guest.ts'
import type { MachineEntry } from './machine-keys.ts'

/** What the app's entry gives to each of its machines. */
export interface Surroundings {
  image?: ImageSpec
  env?: Record<string, string>
  volumes: DeclaredVolume[]
  reader: Reader
}

export async function singleMachine(
  entry: MachineEntry,
  at: Path,
  app: Surroundings,
  context: ManifestContext,
): Promise<SingleMachine | undefined> {
  const { name, region, image: ref, size: _, ...rest } = entry
  const key = String(at.at(-1))
  const config = typedConfig(rest, at, context)
  await readFiles(config, app.reader, context)
  if (entry.auto_destroy) {
    const message = 'A machine that destroys itself would be created again by every apply.'
    context.error([...at, 'auto_destroy'], message, 'Remove auto_destroy; `restart: { policy: "no" }` runs it once.')
  }
  for (const label of Object.keys(entry.metadata ?? {}).filter((each) =>
    /^(flyplan_|fly_platform_version$)/.test(each),
  ))
    context.error([...at, 'metadata', label], `The label ${label} says which tool manages a machine.`, 'Remove it.')

  const volume = mountedVolume(entry, at, app, context)
  const image: ImageSpec | undefined = ref ? { kind: 'ref', ref, variesPerRun: false } : app.image
  if (!image) return context.error(at, `The machine ${key} has no image.`, 'Give it, or the app, an `image`.')
  return {
    key,
    name,
    region: region ?? volume?.region,
    image,
    config: {
      ...config,
      env: { ...app.env, ...config.env },
      guest: wholeGuest(entry, config.guest, at, context),
      mounts: entry.mounts?.map(({ volume, ...mount }) => ({ ...mount, name: volume })),
    },
    location: context.location([...at, 'region']),
  }
}

/** The node with the values that validation made of it, such as 80 for "80". */
function validated(node: Node | undefined, value: unknown, line: number): Node {
  const at = node?.line ?? line
  const inner = (key: PropertyKey, item: unknown): Node => validated(node && nodeAt(node, [key]), item, at)
  if (Array.isArray(value)) return { kind: 'list', line: at, items: value.map((item, index) => inner(index, item)) }
  if (isPlainObject(value))
    return tableNode(
      at,
      Object.entries(value).map(([key, item]) => [key, inner(key, item)]),
    )
  if (typeof value === 'number') return { kind: 'float', line: at, value }
  if (typeof value === 'boolean') return { kind: 'boolean', line: at, value }
  return typeof value === 'string' ? stringNode(at, value) : { kind: 'null', line: at }
}

const MACHINES_API: Wording = { reader: 'Fly', makeList: 'Correct its form.', makeTable: 'Correct its form.' }

/** Fly drops an unknown key without a word, so what is only a warning in fly.toml is an error here. */
function typedConfig(entry: object, at: Path, context: ManifestContext): MachineConfig {
  const error: Findings['error'] = (line, message, remedy) => context.diagnostics.error(line, message, remedy)
  const node = validated(nodeAt(context.root, at), entry, context.location(at).line)
  return machineConfig.decode(node, at.map(String).join('.'), { error, warn: error, wording: MACHINES_API }) ?? {}
}

async function readFiles(config: MachineConfig, reader: Reader, { diagnostics }: ManifestContext): Promise<void> {
  for (const file of [config, ...(config.containers ?? [])].flatMap(({ files = [] }) => files)) {
    const sources = [file.local_path, file.raw_value, file.secret_name, file.image_config]
    if (sources.filter((source) => source !== undefined).length !== 1) {
      const remedy = 'Give one of local_path, raw_value and secret_name.'
      diagnostics.error(lineOf(file), `The file ${file.guest_path} needs exactly one source.`, remedy)
    } else if (file.local_path !== undefined) {
      const found = await reader.read(file.local_path, lineOf(file, 'local_path'), diagnostics)
      file.raw_value = found?.content.toString('base64')
    }
    delete file.local_path
  }
}

/** Fly promises defaults only when the whole guest is missing, so all of it is sent. */
function wholeGuest({ size }: MachineEntry, given: Guest | undefined, at: Path, context: ManifestContext) {
  if (!size && Object.keys(given ?? {}).length === 0) return undefined
  const guest = { ...DEFAULT_GUEST, ...SIZE_PRESETS.get(size ?? ''), ...given }
  guest.memory_mb = given?.memory_mb ?? (guest.cpu_kind === 'performance' ? 2048 : 256) * (guest.cpus ?? 1)
  const problem = guestProblem(guest, (key, value) => `${key}: ${value}`)
  if (problem) context.error([...at, 'guest'], problem.message, problem.remedy)
  return guest
}

function mountedVolume(
  { mounts, region }: MachineEntry,
  at: Path,
  { volumes }: Surroundings,
  context: ManifestContext,
) {
  const name = mounts?.[0]?.volume
  if (name === undefined) return undefined
  const volume = volumes.find((each) => each.name === name)
  if (!volume) {
    const names = volumes.map((each) => each.name)
    const remedy = `Declare it under the app's \`volumes\`. ${names.length > 0 ? `Or: ${suggest(name, names)}` : ''}`
    return context.error([...at, 'mounts', 0], `The app declares no volume ${name}.`, remedy.trim())
  }
  if (!region || !volume.region || region === volume.region) return volume
  const message = `The machine is in ${region}, and its volume ${name} in ${volume.region}.`
  return context.error([...at, 'region'], message, "Use one region, or leave the volume's out.")
}
