import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  withOneApp
} from "./chunk-S4V6BWBI.js";
import "./chunk-5GNP3CMB.js";
import {
  readLogs
} from "./chunk-KQPED6HA.js";
import {
  existingApp
} from "./chunk-GYUVNZGK.js";
import "./chunk-HHGJT6RQ.js";
import "./chunk-6ZGXCBXQ.js";
import {
  errorKindOf
} from "./chunk-DETFMJHO.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-WEAZ3CVO.js";
import {
  retry
} from "./chunk-OKL3LW2B.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-JZAWSPJ6.js";
import {
  print,
  tell
} from "./chunk-TRTDG7DZ.js";
import "./chunk-QR443SFE.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import "./chunk-2BSF4PA7.js";
import "./chunk-JDNFVJDE.js";
import "./chunk-BC46GYP6.js";
import "./chunk-356DPCJL.js";
import "./chunk-MZ2ELJ7N.js";
import "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import "./chunk-UUUNRU6X.js";
import "./chunk-YLKB6YYA.js";
import "./chunk-KJLFXTH2.js";
import "./chunk-OCOTGAJN.js";
import "./chunk-NKAH4ZT7.js";
import "./chunk-OCALLNXW.js";
import "./chunk-NC6SRQOZ.js";
import "./chunk-YF2QYHXP.js";
import "./chunk-WJ5IJVXF.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-XC27SQ6V.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-VNG6S6BL.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-25XNGLQY.js";
import "./chunk-OZ75NHDV.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-TG2HIVHP.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-6OXZGXS5.js";
import "./chunk-MLLJ5XQJ.js";
import "./chunk-OIWCK5EO.js";
import "./chunk-PA6TSYUP.js";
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
