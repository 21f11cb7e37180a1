import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  tunnelsOf
} from "./chunk-NHISLUXD.js";
import {
  holdForLaterSteps
} from "./chunk-D4JTQPC4.js";
import {
  listen
} from "./chunk-JDEM4NAI.js";
import {
  mapConcurrent
} from "./chunk-K4HP7OWG.js";

// src/tunnel/forwards.ts
var openForwards = (run, forwards) => run.forwarder ? holdForLaterSteps(run, run.forwarder, forwards) : holdHere(run, forwards);
async function holdHere(run, forwards) {
  const tunnels = tunnelsOf(run);
  const connect = async (host, port) => (await tunnels.to(host)).connect(host, port);
  const listeners = await mapConcurrent(forwards, 1, async (forward) => {
    const listener = await listen(forward, connect, (line) => run.log(`tunnel: ${line}`));
    run.defer(listener.close);
    return listener;
  });
  await mapConcurrent(forwards, 8, ({ host }) => tunnels.to(host));
  return listeners.map(({ forward }) => forward);
}

export {
  openForwards
};
