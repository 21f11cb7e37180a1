import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  withOneApp
} from "./chunk-E5PTON6G.js";
import "./chunk-KBREBPKT.js";
import {
  readLogs
} from "./chunk-DMB7VCHV.js";
import {
  existingApp
} from "./chunk-3JHWZ4WQ.js";
import "./chunk-PLL7K7EP.js";
import "./chunk-56XNRMDD.js";
import {
  errorKindOf
} from "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-E2ZOGB4L.js";
import {
  retry
} from "./chunk-OKL3LW2B.js";
import "./chunk-2IBLIMEC.js";
import {
  print,
  tell
} from "./chunk-EHBYLVTL.js";
import "./chunk-HK6F525T.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import "./chunk-VVSXUCZT.js";
import "./chunk-JMC6FZYA.js";
import "./chunk-WGFDY2VJ.js";
import "./chunk-356DPCJL.js";
import "./chunk-DXJEF4YH.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-GRYCBHHO.js";
import "./chunk-DN3GP452.js";
import "./chunk-2OWSQOOY.js";
import "./chunk-TEOYI64Y.js";
import "./chunk-UNUXI2AL.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-OCALLNXW.js";
import "./chunk-RO6LP4W6.js";
import "./chunk-CQPWR5NR.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-WE6I5H4S.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError,
  messageOf
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/operations/logs.ts
async function recentLogLines(run2, app, machine) {
  const { client } = await existingApp(run2, app);
  const mayPass = (error) => ["ambiguous", "throttled"].includes(errorKindOf(error) ?? "");
  try {
    const { lines } = await retry(run2, () => readLogs(client, app, { machine }), {
      timeoutMs: 15 * SECOND,
      when: mayPass
    });
    return lines.map(
      ({ timestamp, instance, region, message }) => run2.redact([timestamp, instance, region, message].filter(Boolean).join(" "))
    );
  } catch (error) {
    if (errorKindOf(error) !== "denied") throw error;
    throw new UserError(
      `This token can read ${app}, but not its logs. ${messageOf(error)}`,
      "Fly may refuse logs to a deploy token. Use an organization token, or `fly auth token`."
    );
  }
}

// src/cli/logs.ts
async function run(args) {
  const lines = await withOneApp(args, (run2, { name }) => recentLogLines(run2, name, args.text("machine")));
  if (lines.length > 0) print(logText(lines.join("\n")));
  else tell("Fly has no log lines from the last day.");
  return 0;
}
export {
  run
};
