/**
 * The parts of Coolify's replies that flyplan uses. Everything else is dropped here, and that includes the
 * server's own tokens. A value that the token may not read is absent, which is not the same as null.
 */
import * as z from 'zod'

const named = z.object({ uuid: z.string(), name: z.string() })
const text = z.string().nullish()
const flag = z.coerce.boolean().optional()

export const anything = z.unknown().transform(() => undefined)
export const saved = z.object({ uuid: z.string() })
export const names = z.array(named)
export const environments = z.array(named.extend({ id: z.number() }))
export const servers = z.array(
  named.extend({ is_reachable: flag, settings: z.object({ is_build_server: flag }).nullish() }),
)
export const services = z.array(named.extend({ environment_id: z.number() }))

const parts = z.array(named.extend({ status: text, fqdn: text, url: text, exclude_from_status: flag }))

export const service = named.extend({
  environment_id: z.number(),
  description: text,
  docker_compose_raw: text,
  connect_to_docker_network: flag,
  config_hash: text,
  status: text,
  destination: z.object({ uuid: z.string() }).nullish(),
  applications: parts,
  databases: parts,
})

export const variables = z.array(
  z.object({ uuid: z.string(), key: z.string(), value: text, comment: text, is_literal: flag }),
)

export const storages = z.object({
  file_storages: z.array(
    z.object({
      uuid: z.string(),
      resource_uuid: z.string(),
      mount_path: z.string(),
      content: text,
      is_directory: flag,
    }),
  ),
})

export type Named = z.output<typeof named>
export type Environment = z.output<typeof environments>[number]
export type Server = z.output<typeof servers>[number]
export type Listed = z.output<typeof services>[number]
export type Service = z.output<typeof service>
export type Variable = z.output<typeof variables>[number]
export type FileStorage = z.output<typeof storages>['file_storages'][number]
