import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  githubRuntime
} from "./chunks/chunk-ZD4BVXGT.js";
import "./chunks/chunk-EGUWP5KJ.js";
import "./chunks/chunk-BJDU7XMN.js";
import "./chunks/chunk-RRWODD5O.js";
import "./chunks/chunk-A3G3HYXI.js";
import {
  guardOutput
} from "./chunks/chunk-ZFTCMWNU.js";
import "./chunks/chunk-JI6MIOV2.js";
import {
  openRun
} from "./chunks/chunk-L32VXIS3.js";
import "./chunks/chunk-I4XVU7S7.js";
import "./chunks/chunk-HE25KQQ2.js";
import "./chunks/chunk-WJ5IJVXF.js";
import "./chunks/chunk-KZJM5VK3.js";
import "./chunks/chunk-SK6T7ARW.js";
import "./chunks/chunk-OCALLNXW.js";
import {
  TARGETS
} from "./chunks/chunk-2R3KPEM7.js";
import "./chunks/chunk-VNG6S6BL.js";
import "./chunks/chunk-75WJ2ZOM.js";
import "./chunks/chunk-5JV56HXP.js";
import "./chunks/chunk-OZ75NHDV.js";
import "./chunks/chunk-FAT2TH57.js";
import {
  mapConcurrent
} from "./chunks/chunk-W6JR5A7T.js";
import "./chunks/chunk-ZOWTMA3N.js";
import "./chunks/chunk-NNI3HLPI.js";
import "./chunks/chunk-5G5ERF5A.js";
import "./chunks/chunk-LMGLTY4R.js";
import "./chunks/chunk-OIWCK5EO.js";
import {
  isPlainObject,
  parseJson
} from "./chunks/chunk-XMVP4MF3.js";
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
      const { stopForwarder } = await import("./chunks/hand-over-DG4YWQEA.js");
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
