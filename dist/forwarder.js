import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Tunnel
} from "./chunks/chunk-3AAY3Y4L.js";
import {
  listen
} from "./chunks/chunk-JDEM4NAI.js";
import "./chunks/chunk-CSTSZ5SP.js";
import "./chunks/chunk-OANWN6U4.js";
import "./chunks/chunk-NNI3HLPI.js";
import "./chunks/chunk-5G5ERF5A.js";
import "./chunks/chunk-2AKC75Y4.js";
import {
  diagnosticsOf
} from "./chunks/chunk-JZP2LIXN.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/tunnel/forwarder.ts
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
var said = /* @__PURE__ */ new Set();
function log(line) {
  if (!said.has(line)) process.stderr.write(`${line}
`);
  said.add(line);
}
async function hold({ link, networks }) {
  for (const { peer, forwards } of networks) {
    const tunnel = await Tunnel.open(peer, { link, env: process.env });
    for (const forward of forwards) await listen(forward, (host, port) => tunnel.connect(host, port), log);
  }
  return {};
}
var [order] = await once(process, "message");
setInterval(() => existsSync(path.join(order.folder, "log")) || process.exit(), 100);
var receipt = await hold(order).catch((error) => ({ ...diagnosticsOf(error)[0] }));
process.send?.(receipt, () => {
});
