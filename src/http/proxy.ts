import type { Env } from '../base/env.ts'
import { Unreachable } from './unreachable.ts'

export const isLoopback = (hostname: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)

/** The proxy for a URL, by the rules of GitHub's runner: loopback has none, and HTTPS never takes the one for HTTP. */
export function proxyFor(url: URL, env: Env): string | undefined {
  const read = (name: string): string | undefined => env[name]?.trim() || env[name.toUpperCase()]?.trim()
  const isSecure = url.protocol === 'https:' || url.protocol === 'wss:'
  const proxy = read(isSecure ? 'https_proxy' : 'http_proxy')
  if (!proxy || isLoopback(url.hostname)) return undefined
  const hosts = [url.hostname, `${url.hostname}:${url.port || (isSecure ? 443 : 80)}`]
  const exempt = (read('no_proxy') ?? '')
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
  const matches = (entry: string): boolean =>
    entry === '*' || hosts.some((host) => `.${host}`.endsWith(`.${entry.replace(/^\*?\./, '')}`))
  if (exempt.some(matches)) return undefined
  return checkedAddress(proxy, isSecure ? 'HTTPS_PROXY' : 'HTTP_PROXY')
}

/** The address is never quoted, since it may hold a password. */
function checkedAddress(proxy: string, variable: string): string {
  const address = proxy.includes('://') ? proxy : `http://${proxy}`
  if (!URL.canParse(address)) throw new Unreachable(`${variable} is not a URL.`, 'Write it as http://HOST:PORT.')
  const { protocol } = new URL(address)
  if (protocol === 'http:' || protocol === 'https:') return address
  throw new Unreachable(
    `${variable} names a ${protocol}// proxy, which flyplan cannot use.`,
    'Give an http:// or https:// proxy, or list the host in NO_PROXY.',
  )
}
