import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  githubRuntime
} from "./chunks/chunk-TBR5YD2I.js";
import "./chunks/chunk-HOUHOKDH.js";
import "./chunks/chunk-AWOCJ5WU.js";
import "./chunks/chunk-TT6ZYFE2.js";
import "./chunks/chunk-A3G3HYXI.js";
import {
  guardOutput
} from "./chunks/chunk-ZFTCMWNU.js";
import "./chunks/chunk-GRYCBHHO.js";
import {
  openRun
} from "./chunks/chunk-DN3GP452.js";
import "./chunks/chunk-2OWSQOOY.js";
import "./chunks/chunk-TEOYI64Y.js";
import "./chunks/chunk-UNUXI2AL.js";
import "./chunks/chunk-SK6T7ARW.js";
import "./chunks/chunk-OCALLNXW.js";
import {
  TARGETS
} from "./chunks/chunk-RO6LP4W6.js";
import "./chunks/chunk-CQPWR5NR.js";
import "./chunks/chunk-75WJ2ZOM.js";
import "./chunks/chunk-5JV56HXP.js";
import "./chunks/chunk-BCNU7Q5Y.js";
import "./chunks/chunk-FAT2TH57.js";
import {
  mapConcurrent
} from "./chunks/chunk-K4HP7OWG.js";
import "./chunks/chunk-ZOWTMA3N.js";
import "./chunks/chunk-NNI3HLPI.js";
import "./chunks/chunk-5G5ERF5A.js";
import "./chunks/chunk-LMGLTY4R.js";
import "./chunks/chunk-OIWCK5EO.js";
import {
  isPlainObject,
  parseJson
} from "./chunks/chunk-WE6I5H4S.js";
import "./chunks/chunk-2AKC75Y4.js";
import {
  messageOf
} from "./chunks/chunk-JZP2LIXN.js";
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
      const { stopForwarder } = await import("./chunks/hand-over-XD2ZGOXO.js");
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
