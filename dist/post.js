import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  githubRuntime
} from "./chunks/chunk-RXTM6DMQ.js";
import "./chunks/chunk-EGUWP5KJ.js";
import "./chunks/chunk-BJDU7XMN.js";
import "./chunks/chunk-A3G3HYXI.js";
import {
  guardOutput
} from "./chunks/chunk-JXO7A5ZX.js";
import "./chunks/chunk-B3GCPIZ5.js";
import {
  openRun
} from "./chunks/chunk-QTB4LIEA.js";
import "./chunks/chunk-AXECCP73.js";
import "./chunks/chunk-OWKGCOJM.js";
import "./chunks/chunk-OCALLNXW.js";
import "./chunks/chunk-SK6T7ARW.js";
import {
  TARGETS
} from "./chunks/chunk-4KVMDVNN.js";
import "./chunks/chunk-6LNYYMO5.js";
import "./chunks/chunk-KZJM5VK3.js";
import "./chunks/chunk-75WJ2ZOM.js";
import "./chunks/chunk-QMO5RAQW.js";
import "./chunks/chunk-25XNGLQY.js";
import "./chunks/chunk-T7IRQTXQ.js";
import "./chunks/chunk-ZOWTMA3N.js";
import "./chunks/chunk-BF7EDOF6.js";
import {
  mapConcurrent
} from "./chunks/chunk-W6JR5A7T.js";
import "./chunks/chunk-U4VMOKCT.js";
import "./chunks/chunk-6MK53SPR.js";
import {
  isPlainObject,
  parseJson
} from "./chunks/chunk-PA6TSYUP.js";
import "./chunks/chunk-NGI7JDVE.js";
import {
  messageOf
} from "./chunks/chunk-YZ6UJEGC.js";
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
      const { stopForwarder } = await import("./chunks/hand-over-JA5PRWTM.js");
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
