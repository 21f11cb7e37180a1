import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  describeForward
} from "./chunk-OANWN6U4.js";
import {
  PeerRefused
} from "./chunk-NNI3HLPI.js";

// src/engine/forwards.ts
async function openDeclaredForwards(run) {
  const forwards = run.project.tunnel?.forwards ?? [];
  if (forwards.length === 0 || run.withoutTunnel) return;
  const opened = await (await import("./forwards-X2IDSJAS.js")).openForwards(run, forwards);
  for (const forward of opened) run.log(`tunnel: forwarding ${describeForward(forward)}`);
}
async function tryDeclaredForwards(run) {
  if (run.mode === "offline") return [];
  try {
    await openDeclaredForwards(run);
    return [];
  } catch (error) {
    if (run.mode === "apply" || !(error instanceof PeerRefused)) throw error;
    return [
      { severity: "warning", message: `\`tunnel.forwards\` are not open. ${error.message}`, remedy: error.remedy }
    ];
  }
}

export {
  openDeclaredForwards,
  tryDeclaredForwards
};
