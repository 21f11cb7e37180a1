import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Unreachable
} from "./chunk-BCNU7Q5Y.js";

// src/http/proxy.ts
var isLoopback = (hostname) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
function proxyFor(url, env) {
  const read = (name) => env[name]?.trim() || env[name.toUpperCase()]?.trim();
  const isSecure = url.protocol === "https:" || url.protocol === "wss:";
  const proxy = read(isSecure ? "https_proxy" : "http_proxy");
  if (!proxy || isLoopback(url.hostname)) return void 0;
  const hosts = [url.hostname, `${url.hostname}:${url.port || (isSecure ? 443 : 80)}`];
  const exempt = (read("no_proxy") ?? "").toLowerCase().split(/[\s,]+/).filter(Boolean);
  const matches = (entry) => entry === "*" || hosts.some((host) => `.${host}`.endsWith(`.${entry.replace(/^\*?\./, "")}`));
  if (exempt.some(matches)) return void 0;
  return checkedAddress(proxy, isSecure ? "HTTPS_PROXY" : "HTTP_PROXY");
}
function checkedAddress(proxy, variable) {
  const address = proxy.includes("://") ? proxy : `http://${proxy}`;
  if (!URL.canParse(address)) throw new Unreachable(`${variable} is not a URL.`, "Write it as http://HOST:PORT.");
  const { protocol } = new URL(address);
  if (protocol === "http:" || protocol === "https:") return address;
  throw new Unreachable(
    `${variable} names a ${protocol}// proxy, which flyplan cannot use.`,
    "Give an http:// or https:// proxy, or list the host in NO_PROXY."
  );
}

export {
  isLoopback,
  proxyFor
};
