/** Managed Postgres, under /v1/postgres. Every reply is wrapped in `data`. */
import * as z from 'zod/mini'
import { type Call, flyClient } from '../api/client.ts'
import { FlyError } from '../api/errors.ts'
import {
  converted,
  filled,
  goList,
  optionalFlag,
  optionalNumber,
  optionalText,
  type Schema,
  struct,
} from '../api/schema.ts'
import type { Place } from './kind.ts'

const inData = <T>(schema: Schema<T>): Schema<T> => converted(z.object({ data: schema }), (reply) => reply.data)

const endpoint = z.optional(struct({ host: optionalText, port: optionalNumber }))
const cluster = struct({
  id: filled,
  name: filled,
  status: filled,
  region: optionalText,
  plan: optionalText,
  attached_apps: z.optional(z.array(struct({ name: filled }))),
  disk_size_gb: optionalNumber,
  pg_major_version: z.optional(z.union([z.string(), z.number()])),
  postgis_enabled: optionalFlag,
  endpoints: z.optional(struct({ primary: z.optional(struct({ pooler: endpoint, direct: endpoint })) })),
})
export type Cluster = z.output<typeof cluster>

const REPLIES = {
  clusters: inData(goList(cluster)),
  cluster: inData(cluster),
  plans: inData(goList(struct({ plan: filled, monthly_price_usd: optionalNumber }))),
  databases: inData(goList(struct({ name: filled }))),
  extensions: inData(goList(struct({ name: filled, system: optionalFlag, installed: z.optional(z.unknown()) }))),
  credentials: inData(struct({ username: filled, password: filled })),
}

/** Both come with every cluster. */
export const DEFAULT_DATABASE = 'fly-db'
const DEFAULT_USER = 'fly-user'

export function postgresApi({ run, org }: Place) {
  const client = flyClient(run)
  const get = <T>(what: string, path: string, schema: Schema<T>): Promise<T> =>
    client.call({ doing: `read ${what}`, method: 'GET', path: `/postgres${path}` }, schema)
  const post = (doing: string, path: string, body: object): Promise<undefined> =>
    client.call({ doing, method: 'POST', path: `/postgres${path}`, body, noRetry: true } satisfies Call)
  return {
    clusters: () => get(`the Postgres clusters of ${org.slug}`, `?org_slug=${org.slug}`, REPLIES.clusters),
    plans: () => get('the Postgres plans', `/plans?org_slug=${org.slug}`, REPLIES.plans),
    cluster: ({ id, name }: Cluster) => get(`the cluster ${name}`, `/${id}`, REPLIES.cluster),
    databases: async ({ id, name }: Cluster) =>
      (await get(`the databases of ${name}`, `/${id}/databases`, REPLIES.databases)).map((each) => each.name),
    extensions: ({ id }: Cluster, database: string) =>
      get(`the extensions of ${database}`, `/${id}/databases/${database}/extensions`, REPLIES.extensions),
    credentials: ({ id, name }: Cluster) =>
      get(`the password of ${name}`, `/${id}/users/${DEFAULT_USER}/credentials`, REPLIES.credentials),
    create: (name: string, body: object) =>
      post(`create the cluster ${name}`, '', { ...body, name, org_slug: org.slug }),
    createDatabase: ({ id }: Cluster, name: string) =>
      post(`create the database ${name}`, `/${id}/databases`, { name }),
    install: ({ id }: Cluster, database: string, name: string) =>
      post(`install ${name} in ${database}`, `/${id}/databases/${database}/extensions`, { name }),
    async delete({ id, name }: Cluster): Promise<void> {
      await client
        .call({ doing: `delete the cluster ${name}`, method: 'DELETE', path: `/postgres/${id}` })
        .catch((error: unknown) => {
          const isGoing = error instanceof FlyError && (error.status === 410 || error.errorKind === 'not-found')
          if (!isGoing) throw error
        })
    },
  }
}
