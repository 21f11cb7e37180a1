import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isPassingStatus
} from "./chunk-5G5ERF5A.js";
import {
  UserError,
  codeOf,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/http/unreachable.ts
var Unreachable = class extends UserError {
};
var BadCertificate = class extends Unreachable {
};
var ProxyError = class extends UserError {
  constructor(message, proxy) {
    super(message);
    this.proxy = proxy;
  }
  proxy;
};
var UNTRUSTED = /SELF_SIGNED_CERT|^UNABLE_TO_(GET_ISSUER_CERT|VERIFY_LEAF_SIGNATURE)|^CERT_UNTRUSTED$/;
var OUT_OF_DATE = /^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/;
var NOT_TLS = /^ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)$/;
function causeOf(error) {
  if (codeOf(error) === "ECONNRESET") return "the connection was closed";
  return error instanceof AggregateError ? error.errors.map(messageOf).join(", ") : messageOf(error);
}
function lastingError(host, error) {
  if (error instanceof Unreachable) return error;
  if (error instanceof ProxyError) return proxyError(host, error);
  if (codeOf(error) !== "ERR_INVALID_CHAR") return tlsError(host, error);
  return new Unreachable(
    `A request to ${host} cannot be sent: ${messageOf(error)}.`,
    "Look for a line break or another stray character in the token."
  );
}
function proxyError(host, { message, proxy }) {
  if (proxy.status === void 0) {
    const error = tlsError(`the proxy ${proxy.host}`, proxy.cause);
    return error && new Unreachable(error.message, error.remedy);
  }
  if (isPassingStatus(proxy.status)) return void 0;
  const remedy = proxy.status === 407 ? "Give its user and password in HTTPS_PROXY or HTTP_PROXY, as http://USER:PASSWORD@HOST:PORT." : "Have the proxy allow CONNECT to that host, or list the host in NO_PROXY.";
  return new Unreachable(`Could not reach ${host}: ${message}.`, remedy);
}
function tlsError(server, error) {
  const code = codeOf(error) ?? "";
  const refused = (remedy) => new BadCertificate(`The certificate of ${server} was not accepted: ${messageOf(error).trim()}.`, remedy);
  if (UNTRUSTED.test(code))
    return refused("If a private authority signed it, set NODE_EXTRA_CA_CERTS to that authority's PEM file.");
  if (OUT_OF_DATE.test(code)) return refused("Renew it, or correct this machine's clock.");
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") return refused("Use an address that the certificate names.");
  if (!NOT_TLS.test(code)) return void 0;
  return new BadCertificate(
    `The port of ${server} does not speak TLS.`,
    "Check the port, and whether https:// is right."
  );
}

export {
  Unreachable,
  BadCertificate,
  ProxyError,
  causeOf,
  lastingError
};
