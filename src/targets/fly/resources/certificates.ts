import { mapConcurrent } from '../../../base/async.ts'
import { tolerate } from '../api/errors.ts'
import type { AppReader } from '../api/reader.ts'
import { certificate } from '../api/replies.ts'
import type { Certificate, IpAssignment } from '../api/types.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { costing, MONTHLY, sum } from '../machines/plan/cost.ts'
import { isPublic } from './addresses.ts'
import {
  changeTo,
  createOnce,
  listed,
  readBack,
  removing,
  type ResourceKind,
  type ResourceStep,
  unmanagedIn,
} from './resource.ts'

/** The organization's first ten are free. The other apps' are not known here. */
const FREE = 10

const isWildcard = (hostname: string): boolean => hostname.startsWith('*.')

function certificatesPrice(hostnames: string[]): number {
  const wildcards = hostnames.filter(isWildcard).length
  return sum([wildcards * MONTHLY.wildcard, Math.max(0, hostnames.length - wildcards - FREE) * MONTHLY.certificate])
}

export const planCertificates: ResourceKind = async ({ spec, live }) => {
  if (!spec.remove) return { steps: [] }
  const { certificates: declared = [] } = spec
  const removed = spec.remove.certificates
  const all = await listed(live.certificates(), declared.length + removed.length > 0)
  const present = all.map(({ hostname }) => hostname)
  const missing = declared.filter((hostname) => !present.includes(hostname))
  const staying = present.filter((hostname) => !removed.includes(hostname))
  const waiting = all.filter(({ hostname, configured }) => !configured && declared.includes(hostname))
  const ips = missing.length > 0 ? await listed(live.ips(), false) : []
  return {
    steps: [
      ...missing.map((hostname) => creation(spec, live, hostname, ips)),
      ...present.filter((hostname) => removed.includes(hostname)).map((hostname) => deletion(spec, live, hostname)),
    ],
    warnings: await mapConcurrent(waiting, 8, async (each) => ({
      unit: spec.name,
      message: waitsFor((await detailOf(live, each.hostname)) ?? each),
    })),
    unmanaged: staying
      .filter((hostname) => !declared.includes(hostname))
      .map((hostname) => unmanagedIn(spec, `certificate/${hostname}`, `certificate ${hostname}`)),
    ...costing(certificatesPrice([...staying, ...missing]) - certificatesPrice(present)),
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
  (await live.again().certificates()).some((each) => each.hostname === hostname)

function routes(hostname: string, addresses: string[], cname: string | undefined): string {
  const direct = addresses.map((ip) => `${ip.includes(':') ? 'AAAA' : 'A'} ${hostname} ${ip}`).join(' and ')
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

function creation(spec: AppSpec, live: AppReader, hostname: string, ips: IpAssignment[]): ResourceStep {
  const { client, name } = live
  const addresses = ips.filter(isPublic).map(({ ip }) => ip)
  const dns = `It needs DNS: ${routes(hostname, addresses, `${name}.fly.dev`)}. Fly names its other records once it exists.`
  return {
    phase: 'after',
    change: changeTo(spec, 'certificate', hostname, { fields: [{ path: 'hostname', after: hostname }], notes: [dns] }),
    async apply({ notes }) {
      const call = { doing: `add the certificate ${hostname}`, path: `/apps/${name}/certificates/acme` }
      let made: Certificate | undefined
      const isThere = async (): Promise<boolean> => Boolean((made = await detailOf(live, hostname)))
      await createOnce(
        client.run,
        () => client.call({ ...call, method: 'POST', body: { hostname }, once: true }),
        isThere,
      )
      await readBack(
        client.run,
        `the certificate ${hostname} exists`,
        async () => (await isListed(live, hostname)) && isThere(),
      )
      if (made && !made.configured) notes.push(waitsFor(made))
    },
  }
}

function deletion(spec: AppSpec, live: AppReader, hostname: string): ResourceStep {
  const { client } = live
  return {
    phase: 'last',
    change: changeTo(spec, 'certificate', hostname, removing('certificates', hostname, hostname)),
    async apply() {
      const call = { doing: `delete the certificate ${hostname}`, path: pathOf(live, hostname) }
      await client.call({ ...call, method: 'DELETE' }).catch(tolerate('not-found'))
      await readBack(client.run, `the certificate ${hostname} is gone`, async () => !(await isListed(live, hostname)))
    },
  }
}
