import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Sandbox,
  serve
} from "./chunk-KFCAUTTQ.js";
import "./chunk-LGGF7IHQ.js";
import {
  print
} from "./chunk-EHBYLVTL.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import {
  abortOnSignals
} from "./chunk-GRYCBHHO.js";
import "./chunk-2OWSQOOY.js";
import "./chunk-TEOYI64Y.js";
import "./chunk-UNUXI2AL.js";
import "./chunk-CQPWR5NR.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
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
