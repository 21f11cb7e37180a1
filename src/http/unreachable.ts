/** Tells the faults of a connection that last from those that another attempt may get past. */
import { codeOf, messageOf, UserError } from '../base/errors.ts'
import { isPassingStatus } from './retry.ts'

/** The request was not sent, and would not be on another attempt. */
export class Unreachable extends UserError {}

/** The server's certificate was not accepted, or it offered none. A release can be the cause of either. */
export class BadCertificate extends Unreachable {}

/** A proxy gave no connection: it answered with `status`, or failed for `cause`. */
export class ProxyError extends UserError {
  constructor(
    message: string,
    readonly proxy: { host: string; status?: number; cause?: unknown },
  ) {
    super(message)
  }
}

/** OpenSSL's codes for a chain that ends at no known authority. */
const UNTRUSTED = /SELF_SIGNED_CERT|^UNABLE_TO_(GET_ISSUER_CERT|VERIFY_LEAF_SIGNATURE)|^CERT_UNTRUSTED$/
const OUT_OF_DATE = /^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/
const NOT_TLS = /^ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)$/

/** Node's own words for a closed connection include "aborted", and a host with several addresses fails with none. */
export function causeOf(error: unknown): string {
  if (codeOf(error) === 'ECONNRESET') return 'the connection was closed'
  return error instanceof AggregateError ? error.errors.map(messageOf).join(', ') : messageOf(error)
}

/** Gives `undefined` for a fault that may pass. */
export function lastingError(host: string, error: unknown): Unreachable | undefined {
  if (error instanceof Unreachable) return error
  if (error instanceof ProxyError) return proxyError(host, error)
  if (codeOf(error) !== 'ERR_INVALID_CHAR') return tlsError(host, error)
  return new Unreachable(
    `A request to ${host} cannot be sent: ${messageOf(error)}.`,
    'Look for a line break or another stray character in the token.',
  )
}

function proxyError(host: string, { message, proxy }: ProxyError): Unreachable | undefined {
  if (proxy.status === undefined) {
    const error = tlsError(`the proxy ${proxy.host}`, proxy.cause)
    // It is no fault of the server's own certificate.
    return error && new Unreachable(error.message, error.remedy)
  }
  if (isPassingStatus(proxy.status)) return undefined
  const remedy =
    proxy.status === 407
      ? 'Give its user and password in HTTPS_PROXY or HTTP_PROXY, as http://USER:PASSWORD@HOST:PORT.'
      : 'Have the proxy allow CONNECT to that host, or list the host in NO_PROXY.'
  return new Unreachable(`Could not reach ${host}: ${message}.`, remedy)
}

function tlsError(server: string, error: unknown): Unreachable | undefined {
  const code = codeOf(error) ?? ''
  const refused = (remedy: string): Unreachable =>
    new BadCertificate(`The certificate of ${server} was not accepted: ${messageOf(error).trim()}.`, remedy)
  if (UNTRUSTED.test(code))
    return refused("If a private authority signed it, set NODE_EXTRA_CA_CERTS to that authority's PEM file.")
  if (OUT_OF_DATE.test(code)) return refused("Renew it, or correct this machine's clock.")
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return refused('Use an address that the certificate names.')
  if (!NOT_TLS.test(code)) return undefined
  return new BadCertificate(
    `The port of ${server} does not speak TLS.`,
    'Check the port, and whether https:// is right.',
  )
}
