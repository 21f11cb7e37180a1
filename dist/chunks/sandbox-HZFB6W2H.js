import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Sandbox,
  serve
} from "./chunk-F7XFGDFY.js";
import "./chunk-LGGF7IHQ.js";
import "./chunk-KA6YC554.js";
import {
  print
} from "./chunk-YLGHBEQT.js";
import "./chunk-A3G3HYXI.js";
import "./chunk-RELU2O4M.js";
import "./chunk-UFTMIYU7.js";
import {
  abortOnSignals
} from "./chunk-3BM3JW3N.js";
import "./chunk-GCRNQJZE.js";
import "./chunk-QD7LICHC.js";
import "./chunk-MN2DRKOX.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-RG35QN2C.js";
import "./chunk-4GRLEBZ6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import {
  UserError
} from "./chunk-H53MZOVV.js";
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
