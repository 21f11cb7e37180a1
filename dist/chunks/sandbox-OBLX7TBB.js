import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Sandbox,
  serve
} from "./chunk-FQUPGJXR.js";
import "./chunk-LGGF7IHQ.js";
import "./chunk-KA6YC554.js";
import {
  print
} from "./chunk-74YN4ESA.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-IXZPMDHR.js";
import "./chunk-3ODF2RLY.js";
import {
  abortOnSignals
} from "./chunk-B3GCPIZ5.js";
import "./chunk-AXECCP73.js";
import "./chunk-OWKGCOJM.js";
import "./chunk-6LNYYMO5.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-QMO5RAQW.js";
import "./chunk-BF7EDOF6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-6MK53SPR.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import {
  UserError
} from "./chunk-YZ6UJEGC.js";
import "./chunk-5XWL5JNG.js";

// src/cli/sandbox.ts
import { once } from "node:events";
async function run(args) {
  const count = (name, most) => {
    const text = args.text(name);
    if (text === void 0) return void 0;
    if (!/^\d+$/.test(text) || Number(text) > most)
      throw new UserError(`--${name} is "${text}".`, `Give a whole number up to ${most}.`);
    return Number(text);
  };
  const options = {
    latencyMs: count("latency", 6e4),
    bootMs: count("boot", 6e5),
    rateLimit: !args.has("no-rate-limit")
  };
  const signal = abortOnSignals();
  const server = await serve(new Sandbox({ ...options, keepExchanges: false }), count("port", 65535));
  print(JSON.stringify(server.env));
  await once(signal, "abort");
  await server.close();
  return 0;
}
export {
  run
};
