import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isPrivateName
} from "./chunk-NNI3HLPI.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/tunnel/spec.ts
import { isIPv6 } from "node:net";
var LINK_KINDS = ["websocket", "udp"];
var HOST_NAME = /^(?=.{1,253}$)([\w-]{1,63}\.)+[a-z]+\.?$/;
function portIn(text, least) {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= 65535) return Number(text);
  throw new UserError(`A forward has "${text}" where a port belongs.`, "Use a number from 1 to 65535.");
}
function forwardOf(localPort, target, leastLocalPort = 1) {
  const [, address, name, port] = /^(?:\[(.+)\]|([^:/]+)):([^:/]+)$/.exec(target.trim().toLowerCase()) ?? [];
  const host = address ?? name;
  if (!host || !port) {
    throw new UserError(`The forward to "${target}" is not HOST:PORT.`, "Write it as in shop-db.internal:5432.");
  }
  if (!(address ? isIPv6(host) && /^fdaa:[^%]*$/.test(host) : isPrivateName(host) && HOST_NAME.test(host))) {
    throw new UserError(
      `The forward to "${target}" does not lead into Fly's private network.`,
      "Use APP.internal, APP.flycast, or an fdaa: address in square brackets."
    );
  }
  return { localPort: portIn(localPort.trim(), leastLocalPort), host, port: portIn(port, 1) };
}
var describeForward = ({ localPort, host, port }) => `127.0.0.1:${localPort} to ${isIPv6(host) ? `[${host}]` : host}:${port}`;

export {
  LINK_KINDS,
  forwardOf,
  describeForward
};
