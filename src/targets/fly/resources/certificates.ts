/** TLS certificates, by host name. */
import { domainToASCII } from 'node:url'
import * as z from 'zod'
import * as reply from 'zod/mini'
import { mapConcurrent } from '../../../base/async.ts'
import { compareStrings } from '../../../base/json.ts'
import type { PlannedChange } from '../../../model/unit-plan.ts'
import { tolerate } from '../api/errors.ts'
import { awaitShown } from '../api/lag.ts'
import type { AppReader } from '../api/reader.ts'
import { filled, goList, optionalFlag, optionalText, struct, text } from '../api/schema.ts'
import type { IpAssignment } from '../api/types.ts'
import { createAtFly } from '../api/write-once.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { costing } from '../machines/plan/cost.ts'
import { isPublic } from './addresses/types.ts'
import {
  type AppContext,
  type AppResource,
  changeTo,
  listed,
  type ResourcePlan,
  type ResourceStep,
  unmanagedIn,
  type Wanted,
  wantedOf,
} from './kind.ts'
import { removing } from './part-plan.ts'

const hostnames = z.array(
  z
    .string()
    .transform((name) => (/[\s/:\\?#@]/.test(name.trim()) ? '' : domainToASCII(name.trim().replace(/\.$/, ''))))
    .refine(
      (name) => /^(\*\.)?([a-z0-9_-]+\.)+[a-z0-9-]+$/.test(name),
      'Give a host name alone, as in shop.example.com or "*.example.com"',
    ),
)

export const certificateResource: AppResource<string[], Certificate> = {
  key: 'certificates',
  type: 'certificate',
  noun: { one: 'certificate', many: 'certificates' },
  isUsedByMachines: false,
  schema: hostnames.describe('Host names that Fly gets certificates for.'),
  removeSchema: hostnames.describe('Host names.'),
  declaredNames: (entry = []) => entry,
  read: (live) => live.cached(listCertificates),
  plan: planCertificates,
  planOffline(base, head) {
    const known = wantedOf(certificateResource, base).entry ?? []
    const declared = new Set(wantedOf(certificateResource, head).entry)
    return [...declared].filter((hostname) => !known.includes(hostname)).map((hostname) => addition(head, hostname))
  },
  toEntry: (live) => (live.length > 0 ? { value: live.map(({ hostname }) => hostname).sort(compareStrings) } : {}),
  toRows: (live) => live.map(({ hostname, configured }) => ({ hostname, configured: Boolean(configured) })),
}

const certificate = struct({
  hostname: filled,
  configured: optionalFlag,
  // Only when one certificate is read.
  dns_requirements: reply.optional(
    struct({
      a: reply.optional(reply.array(text)),
      aaaa: reply.optional(reply.array(text)),
      cname: optionalText,
      acme_challenge: reply.optional(struct({ name: optionalText, target: optionalText })),
      ownership: reply.optional(struct({ name: optionalText, app_value: optionalText })),
    }),
  ),
})

type Certificate = reply.output<typeof certificate>

/** A page that points to itself would be read for ever. */
const pageAfter = (cursor: string | undefined) =>
  reply
    .object({ certificates: goList(certificate), next_cursor: reply.nullish(text) })
    .check(reply.refine(({ next_cursor }) => !cursor || next_cursor !== cursor, { path: ['next_cursor'] }))

async function listCertificates(live: AppReader): Promise<Certificate[]> {
  const all: Certificate[] = []
  let cursor: string | undefined
  do {
    const path = `/certificates?limit=500${cursor ? `&cursor=${encodeURIComponent(cursor)}` : ''}`
    const page = await live.get('certificates', path, pageAfter(cursor))
    all.push(...(page?.certificates ?? []).map((each) => ({ ...each, hostname: each.hostname.toLowerCase() })))
    cursor = page?.next_cursor ?? undefined
  } while (cursor)
  return all
}

/** List prices a month. The organization's first ten are free, but the other apps' are not known here. */
const PRICES = { each: 0.1, wildcard: 1, free: 10 }

const isWildcard = (hostname: string): boolean => hostname.startsWith('*.')

function priceOf(all: string[]): number {
  const wildcards = all.filter(isWildcard).length
  return wildcards * PRICES.wildcard + Math.max(0, all.length - wildcards - PRICES.free) * PRICES.each
}

async function planCertificates(
  { entry, remove: removed }: Wanted<string[]>,
  { spec, live }: AppContext,
): Promise<ResourcePlan> {
  if (!spec.fromManifest) return { steps: [] }
  const declared = [...new Set(entry)]
  const all = await listed(live.cached(listCertificates), declared.length + removed.length > 0)
  const present = all.map(({ hostname }) => hostname)
  const missing = declared.filter((hostname) => !present.includes(hostname))
  const staying = present.filter((hostname) => !removed.includes(hostname))
  const leaving = present.filter((hostname) => removed.includes(hostname))
  const saving = priceOf([...present, ...missing]) - priceOf([...staying, ...missing])
  const waiting = all.filter(({ hostname, configured }) => !configured && declared.includes(hostname))
  const ips = missing.length > 0 ? await listed(live.ips(), false) : []
  return {
    steps: [
      ...missing.map((hostname) => creation(spec, live, hostname, ips)),
      ...leaving.map((hostname) => deletion(spec, live, hostname, saving / leaving.length)),
    ],
    warnings: await mapConcurrent(waiting, 8, async (each) => ({
      unit: spec.name,
      message: waitsFor((await detailOf(live, each.hostname)) ?? each),
    })),
    unmanaged: staying
      .filter((hostname) => !declared.includes(hostname))
      .map((hostname) => unmanagedIn(spec, certificateResource, hostname)),
    ...costing(priceOf([...staying, ...missing]) - priceOf(present)),
  }
}

const pathOf = ({ name }: AppReader, hostname: string): string =>
  `/apps/${name}/certificates/${hostname.replace('*', '%2A')}`

const detailOf = (live: AppReader, hostname: string): Promise<Certificate | undefined> =>
  live.client
    .call({ doing: `read the certificate ${hostname}`, method: 'GET', path: pathOf(live, hostname) }, certificate)
    .catch(tolerate('not-found'))

/** The next plan reads the list, which can lag. */
const isListed = async (live: AppReader, hostname: string): Promise<boolean> =>
  (await listCertificates(live)).some((each) => each.hostname === hostname)

/** DNS allows no CNAME at the top of a domain, as in example.com or example.co.uk. */
const isApex = (hostname: string): boolean => /^[^.*]+\.((com?|org|net|ac|gov|edu)\.[a-z]{2}|[^.]+)$/.test(hostname)

function routes(hostname: string, addresses: string[], cname: string | undefined): string {
  const direct = addresses.map((ip) => `${ip.includes(':') ? 'AAAA' : 'A'} ${hostname} ${ip}`).join(' and ')
  if (isApex(hostname)) return direct || `A and AAAA records from ${hostname} to the app's addresses`
  return [direct, cname && `CNAME ${hostname} ${cname}`].filter(Boolean).join(', or ')
}

function waitsFor({ hostname, dns_requirements: needs }: Certificate): string {
  const { a, aaaa, cname, acme_challenge: challenge, ownership } = needs ?? {}
  const route = routes(hostname, [...(a ?? []), ...(aaaa ?? [])], cname)
  const why = isWildcard(hostname) ? 'A wildcard also needs' : 'To have it issued before traffic moves, add'
  return [
    `The certificate ${hostname} waits for DNS${route && `: ${route}`}.`,
    challenge?.name && `${why} CNAME ${challenge.name} ${challenge.target}.`,
    ownership?.name && `Behind a CDN, add TXT ${ownership.name} ${ownership.app_value}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

const addition = (spec: AppSpec, hostname: string): PlannedChange =>
  changeTo(spec, certificateResource, hostname, { fields: [{ path: 'hostname', after: hostname }] })

function creation(spec: AppSpec, live: AppReader, hostname: string, ips: IpAssignment[]): ResourceStep {
  const { client, name } = live
  const addresses = ips.filter(isPublic).map(({ ip }) => ip)
  const dns = `It needs DNS: ${routes(hostname, addresses, `${name}.fly.dev`)}. Fly names its other records once it exists.`
  return {
    phase: 'after',
    changes: [{ ...addition(spec, hostname), notes: [dns] }],
    async apply({ notes }) {
      const call = { doing: `add the certificate ${hostname}`, path: `/apps/${name}/certificates/acme` }
      let made: Certificate | undefined
      const isThere = async (): Promise<boolean> => Boolean((made = await detailOf(live, hostname)))
      await createAtFly(
        client.run,
        name,
        () => client.call({ ...call, method: 'POST', body: { hostname }, noRetry: true }),
        isThere,
      )
      await awaitShown(
        client.run,
        `the certificate ${hostname} exists`,
        async () => (await isListed(live, hostname)) && isThere(),
      )
      if (made && !made.configured) notes.push(waitsFor(made))
    },
  }
}

function deletion(spec: AppSpec, live: AppReader, hostname: string, saving: number): ResourceStep {
  const { client } = live
  return {
    phase: 'last',
    changes: [changeTo(spec, certificateResource, hostname, removing('certificates', hostname, [hostname], saving))],
    async apply() {
      const call = { doing: `delete the certificate ${hostname}`, path: pathOf(live, hostname) }
      await client.call({ ...call, method: 'DELETE' }).catch(tolerate('not-found'))
      await awaitShown(client.run, `the certificate ${hostname} is gone`, async () => !(await isListed(live, hostname)))
    },
  }
}
