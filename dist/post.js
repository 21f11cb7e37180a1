import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  githubRuntime
} from "./chunks/chunk-7TMIDJPZ.js";
import "./chunks/chunk-EGUWP5KJ.js";
import "./chunks/chunk-BJDU7XMN.js";
import "./chunks/chunk-MHWQPAU7.js";
import "./chunks/chunk-A3G3HYXI.js";
import {
  guardOutput
} from "./chunks/chunk-EO63BLD3.js";
import "./chunks/chunk-3BM3JW3N.js";
import {
  openRun
} from "./chunks/chunk-V3EIDU6V.js";
import "./chunks/chunk-GCRNQJZE.js";
import "./chunks/chunk-QD7LICHC.js";
import "./chunks/chunk-OCALLNXW.js";
import "./chunks/chunk-SK6T7ARW.js";
import {
  TARGETS
} from "./chunks/chunk-UNUPG4DN.js";
import "./chunks/chunk-MN2DRKOX.js";
import "./chunks/chunk-KZJM5VK3.js";
import "./chunks/chunk-75WJ2ZOM.js";
import "./chunks/chunk-RG35QN2C.js";
import "./chunks/chunk-25XNGLQY.js";
import "./chunks/chunk-HBY4TRPJ.js";
import "./chunks/chunk-ZOWTMA3N.js";
import "./chunks/chunk-4GRLEBZ6.js";
import {
  mapConcurrent
} from "./chunks/chunk-W6JR5A7T.js";
import "./chunks/chunk-AY2XTGXX.js";
import "./chunks/chunk-Q2KPPULT.js";
import "./chunks/chunk-NAQV7TM4.js";
import {
  isPlainObject,
  parseJson
} from "./chunks/chunk-PA6TSYUP.js";
import "./chunks/chunk-KBWBZH5M.js";
import {
  messageOf
} from "./chunks/chunk-H53MZOVV.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/action/leftovers.ts
async function clearLeftovers(runtime) {
  const leftovers = Object.entries(runtime.env).flatMap(([name, value = ""]) => /^STATE_leftover_/i.test(name) ? [parseJson(value)] : []).filter(isPlainObject);
  const { run, close } = openRun(runtime, { flyToken: runtime.input("fly-token") }, { mode: "apply" });
  const warn = (message) => runtime.annotate({ severity: "warning", message });
  await mapConcurrent(leftovers, 16, async (leftover) => {
    try {
      for (const target of TARGETS) await target.cleanUp?.(run, leftover);
      if (leftover.kind !== "forwarder") return;
      const { stopForwarder } = await import("./chunks/hand-over-KAMGKFKC.js");
      for (const line of await stopForwarder(String(leftover.folder))) warn(`tunnel: ${line}`);
    } catch (error) {
      warn(`Could not clean up: ${messageOf(error)}`);
    }
  });
  await close();
}

// src/action/post.ts
guardOutput();
await clearLeftovers(githubRuntime());
