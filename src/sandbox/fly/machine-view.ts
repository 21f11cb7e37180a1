/** A machine as the API shows it. */
import type { Timeline } from '../timeline.ts'
import type { SimConfig } from './config.ts'
import type { Quirks } from './quirks.ts'
import type { ImageRef } from './registry.ts'

/** What each update begins anew. */
export interface MachineVersion {
  version: string
  state: string
  config: SimConfig
  imageRef: ImageRef
  /** Newest first. */
  events: { id: string; type: string; status: string; source: string; timestamp: number; request?: object }[]
  checks: { name: string; status: string; output: string; updated_at: string }[]
}

/** What stays the same from version to version. */
interface Lasting {
  id: string
  name: string
  region: string
  createdAt: string
  hostStatus: string
  cordoned: boolean
  isAutostopped: boolean
  world: { quirks: Quirks; timeline: Timeline }
}

export function viewOf(machine: Lasting, { version, state, config, imageRef, events, checks }: MachineVersion) {
  const { id, name, region, world, hostStatus } = machine
  const { image, metadata, guest } = config
  const cordoned = machine.cordoned || (machine.isAutostopped && Boolean(world.quirks.autostopCordons))
  const fromHost = { config, events: events.slice(0, 5), ...(checks.length > 0 && { checks }) }
  return {
    id,
    name,
    state,
    region,
    instance_id: version,
    ...(!world.quirks.olderReplies && { version, cordoned }),
    private_ip: `fdaa:0:1:a7b:1:${id.slice(0, 4)}:${id.slice(4, 8)}:2`,
    ...(hostStatus === 'ok' ? fromHost : { config: null, incomplete_config: { image, metadata, guest } }),
    image_ref: imageRef,
    created_at: machine.createdAt,
    updated_at: world.timeline.iso(),
    host_status: hostStatus,
  }
}
