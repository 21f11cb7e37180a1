/** The little that is needed of the tunnel before it is loaded. */
import { messageOf, UserError } from '../base/errors.ts'
import { NetworkError } from '../http/retry.ts'

export const isPrivateName = (hostname: string): boolean => /\.(internal|flycast)\.?$/i.test(hostname)

/** The tunnel itself does not work, which says nothing about what lies behind it. */
export class TunnelDown extends NetworkError {
  constructor(
    override readonly message: string,
    override readonly remedy?: string,
  ) {
    super('', '')
  }
}

/** The token may not add a peer. */
export class PeerRefused extends UserError {}

export const explain = (error: unknown): string =>
  error instanceof UserError && error.remedy ? `${error.message} ${error.remedy}` : messageOf(error)
