/**
 * The REST API's replies, as far as flyplan reads them. A field is required where going without it would read as
 * "there is none", and flyplan would then create or destroy something.
 */
import * as z from 'zod/mini'
import { machineConfig, type MachineConfig } from './machine-config.ts'
import {
  converted,
  filled,
  goList,
  optionalFlag,
  optionalNumber,
  optionalText,
  type Schema,
  schemaOf,
  struct,
  text,
} from './schema.ts'
import {
  type App,
  type IpAssignment,
  isGone,
  isHostOk,
  type Machine,
  type MachineEvent,
  type Regions,
  type Secret,
  type Snapshot,
  type Volume,
} from './types.ts'

// The schema and the type both come from `machineConfig`, so they agree.
const asSent = schemaOf(machineConfig.json) as Schema<MachineConfig & { cache_disk?: MachineConfig['cache_drive'] }>
const config = z.optional(
  converted(asSent, ({ cache_disk, ...rest }): MachineConfig =>
    cache_disk ? { ...rest, cache_drive: cache_disk } : rest,
  ),
)

const exitEvent = z.optional(
  struct({
    exit_code: optionalNumber,
    signal: optionalNumber,
    guest_signal: optionalNumber,
    oom_killed: optionalFlag,
    requested_stop: optionalFlag,
    restarting: optionalFlag,
  }),
)

const event: Schema<MachineEvent> = struct({
  id: optionalText,
  type: optionalText,
  status: optionalText,
  timestamp: optionalNumber,
  request: z.optional(struct({ exit_event: exitEvent, MonitorEvent: z.optional(struct({ exit_event: exitEvent })) })),
})
export const events = goList(event)

const check = struct({
  name: z._default(text, ''),
  status: z._default(text, ''),
  output: optionalText,
  updated_at: optionalText,
})

const rawMachine = struct({
  id: filled,
  name: text,
  state: filled,
  region: text,
  version: optionalText,
  instance_id: optionalText,
  host_status: optionalText,
  private_ip: optionalText,
  created_at: optionalText,
  updated_at: optionalText,
  cordoned: optionalFlag,
  config,
  incomplete_config: config,
  image_ref: z.optional(struct({ digest: optionalText })),
  events: z.optional(events),
  checks: z.optional(z.array(check)),
  nonce: optionalText,
})
type RawMachine = z.output<typeof rawMachine>

/** Otherwise a machine that came without its config would pass for one on a lost host, and be replaced. */
const mayBePartial = (raw: RawMachine): boolean => !isHostOk(raw) || Boolean(raw.incomplete_config) || isGone(raw)

const hasConfig = ({ config }: RawMachine): boolean => Boolean(config?.image || config?.containers?.length)

export const machine: Schema<Machine> = converted(
  rawMachine.check(
    z.refine((raw) => mayBePartial(raw) || hasConfig(raw), { path: ['config'] }),
    z.refine((raw) => mayBePartial(raw) || Boolean(raw.version || raw.instance_id), { path: ['version'] }),
  ),
  (raw) => {
    const { incomplete_config, instance_id, host_status: _, ...rest } = raw
    return {
      ...rest,
      version: raw.version || instance_id || '',
      config: raw.config ?? incomplete_config ?? {},
      reachable: Boolean(raw.config) && isHostOk(raw),
      events: raw.events ?? [],
      checks: (raw.checks ?? []).filter(({ name }) => !name.startsWith('bg_deployments_compat')),
    }
  },
)
export const machines = goList(machine)

export const versions = goList(struct({ version: filled, user_config: config }))

const bareLease = struct({ nonce: filled, version: optionalText })
/** Fly's API description leaves out the envelope that its servers send. */
export const lease = z.union([converted(z.object({ data: bareLease }), ({ data }) => data), bareLease])

const logLine = struct({
  id: optionalText,
  attributes: struct({ timestamp: optionalText, message: optionalText, instance: optionalText, region: optionalText }),
})
export const logPage = converted(
  struct({ data: z.optional(z.array(logLine)), meta: z.optional(struct({ next_token: optionalText })) }),
  ({ data = [], meta }) => ({
    lines: data.map(({ id, attributes }) => ({ id, ...attributes })),
    next: meta?.next_token,
  }),
)

const orgMachine = struct({
  app_name: filled,
  state: optionalText,
  config: z.optional(struct({ metadata: z.optional(z.record(text, text)) })),
})
export const orgMachines = z.object({
  machines: goList(orgMachine),
  next_cursor: z.nullish(text),
  error_regions: z.nullish(z.array(text)),
})

export const orgApps = z.object({ apps: goList(struct({ name: filled, machine_count: optionalNumber })) })

export const app: Schema<App> = struct({
  id: filled,
  name: filled,
  internal_numeric_id: optionalNumber,
  organization: z.optional(struct({ slug: optionalText, name: optionalText })),
  network: optionalText,
  status: optionalText,
  machine_count: optionalNumber,
  volume_count: optionalNumber,
})

export const volume: Schema<Volume> = struct({
  id: filled,
  name: filled,
  region: filled,
  state: filled,
  size_gb: z.number(),
  encrypted: optionalFlag,
  fstype: optionalText,
  snapshot_retention: optionalNumber,
  auto_backup_enabled: optionalFlag,
  attached_machine_id: optionalText,
  host_status: optionalText,
  created_at: optionalText,
})
export const volumes = goList(volume)
export const extendedVolume = struct({ volume: z.object({ id: filled }), needs_restart: optionalFlag })

/** One that is only scheduled may have no id yet. */
export const snapshot: Schema<Snapshot> = struct({
  id: z._default(text, ''),
  status: filled,
  created_at: optionalText,
}).check(z.refine(({ id, status }) => id !== '' || status !== 'created', { path: ['id'] }))
export const snapshots = goList(snapshot)

const ip: Schema<IpAssignment> = struct({
  ip: filled,
  region: optionalText,
  shared: optionalFlag,
  egress: optionalFlag,
})
export const ips = z.object({ ips: goList(ip) })

const secret: Schema<Secret> = struct({
  name: filled,
  digest: optionalText,
  created_at: optionalText,
  updated_at: optionalText,
})
export const secrets = z.object({ secrets: goList(secret) })
/** The values that this reply echoes are dropped here. */
export const writtenSecrets = struct({ version: optionalNumber, Version: optionalNumber })

const regionList = z.optional(
  z.array(
    struct({
      code: filled,
      name: optionalText,
      deprecated: optionalFlag,
      gateway_available: optionalFlag,
      mpg_available: optionalFlag,
    }),
  ),
)
export const regions: Schema<Regions> = converted(
  struct({ Regions: regionList, regions: regionList, Nearest: optionalText, nearest: optionalText }).check(
    z.refine((raw) => Boolean(raw.Regions ?? raw.regions), { path: ['Regions'] }),
  ),
  (raw) => ({ regions: raw.Regions ?? raw.regions ?? [], nearest: raw.nearest ?? raw.Nearest }),
)

export const tokens = z.object({ tokens: goList(struct({ org_slug: optionalText, apps: z.optional(z.array(text)) })) })
