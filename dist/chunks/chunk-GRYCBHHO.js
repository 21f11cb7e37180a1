import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  httpTransport
} from "./chunk-2OWSQOOY.js";
import {
  agentsFor
} from "./chunk-TEOYI64Y.js";
import {
  systemClock
} from "./chunk-2AKC75Y4.js";

// src/engine/system.ts
import { setMaxListeners } from "node:events";
function systemServices(parts) {
  setMaxListeners(0, parts.signal);
  return {
    ...parts,
    clock: systemClock,
    transport: httpTransport(agentsFor(parts.env)),
    tools: () => folderStoreOf(parts.env)
  };
}
var folderStoreOf = async (env) => (await import("./folder-store-UKG4UQ23.js")).folderStore(env);
function abortOnSignals() {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) {
    process.on(name, () => controller.signal.aborted ? process.exit(1) : controller.abort());
  }
  return controller.signal;
}

export {
  systemServices,
  abortOnSignals
};
