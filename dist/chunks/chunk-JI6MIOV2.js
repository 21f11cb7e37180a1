import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  httpTransport
} from "./chunk-I4XVU7S7.js";
import {
  dispatchers
} from "./chunk-HE25KQQ2.js";
import {
  systemClock
} from "./chunk-2AKC75Y4.js";

// src/engine/system.ts
import { setMaxListeners } from "node:events";
function systemServices(parts) {
  setMaxListeners(0, parts.signal);
  const openPool = () => {
    const closing = new AbortController();
    setMaxListeners(0, closing.signal);
    return { closing, dispatcherFor: dispatchers(parts.env, parts.signal, closing.signal) };
  };
  let pool = openPool();
  return {
    ...parts,
    clock: systemClock,
    transport: httpTransport((url) => pool.dispatcherFor(url)),
    closeConnections() {
      pool.closing.abort();
      pool = openPool();
    },
    tools: () => folderStoreOf(parts.env)
  };
}
var folderStoreOf = async (env) => (await import("./folder-store-GJ7VQILD.js")).folderStore(env);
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
