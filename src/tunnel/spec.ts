import { isIPv6 } from 'node:net'
import { UserError } from '../base/errors.ts'
import { isPrivateName } from './names.ts'

export const LINK_KINDS = ['websocket', 'udp'] as const
export type LinkKind = (typeof LINK_KINDS)[number]

export interface Forward {
  /** On 127.0.0.1. Zero is any free port. */
  localPort: number
  /** A private name, or an IPv6 address without brackets. */
  host: string
  port: number
}

export interface TunnelSpec {
  link?: LinkKind
  forwards: Forward[]
}

const HOST_NAME = /^(?=.{1,253}$)([\w-]{1,63}\.)+[a-z]+\.?$/

function portIn(text: string, least: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= 65_535) return Number(text)
  throw new UserError(`A forward has "${text}" where a port belongs.`, 'Use a number from 1 to 65535.')
}

/** `target` is `HOST:PORT`. */
export function forwardOf(localPort: string, target: string, leastLocalPort = 1): Forward {
  const [, address, name, port] = /^(?:\[(.+)\]|([^:/]+)):([^:/]+)$/.exec(target.trim().toLowerCase()) ?? []
  const host = address ?? name
  if (!host || !port) {
    throw new UserError(`The forward to "${target}" is not HOST:PORT.`, 'Write it as in shop-db.internal:5432.')
  }
  if (!(address ? isIPv6(host) && /^fdaa:[^%]*$/.test(host) : isPrivateName(host) && HOST_NAME.test(host))) {
    throw new UserError(
      `The forward to "${target}" does not lead into Fly's private network.`,
      'Use APP.internal, APP.flycast, or an fdaa: address in square brackets.',
    )
  }
  return { localPort: portIn(localPort.trim(), leastLocalPort), host, port: portIn(port, 1) }
}

export const describeForward = ({ localPort, host, port }: Forward): string =>
  `127.0.0.1:${localPort} to ${isIPv6(host) ? `[${host}]` : host}:${port}`
