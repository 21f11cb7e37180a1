/** A container's addresses, as each release stores them. */
import type { CoolifyWorld, Part } from './world.ts'

export const portless = (url: string): string => url.replace(/(?<=\/\/[^/]+):\d+/, '')
const counterpart = (url: string): string =>
  url.includes('//www.') ? url.replace('//www.', '//') : url.replace('//', '//www.')

/** From 4.3.15 a port is kept apart. It outlives a save that leaves it out, and `www.` shares it with the bare name. */
export function setDomains(world: CoolifyWorld, part: Part, urls: string[]): void {
  if (!world.isAtLeast(3, 15)) {
    part.fqdn = urls.join() || null
    return
  }
  const sent = new Map(urls.map((url) => [portless(url), /\/\/[^/]+:(\d+)/.exec(url)?.[1]]))
  const portOf = (url: string): string | undefined => (sent.has(url) ? (sent.get(url) ?? part.ports?.[url]) : undefined)
  const ports = [...sent.keys()].flatMap((url) => {
    const port = portOf(url) ?? portOf(counterpart(url))
    return port ? [[url, port] as const] : []
  })
  Object.assign(part, { fqdn: [...sent.keys()].join() || null, ports: Object.fromEntries(ports) })
}

export const wholeUrls = ({ fqdn, ports = {} }: Part): string | null =>
  fqdn
    ?.split(',')
    .map((url) => (ports[url] ? url.replace(/\/\/[^/]+/, `$&:${ports[url]}`) : url))
    .join() ?? null
