import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  showServices
} from "./chunk-5V2BHKQF.js";
import {
  table
} from "./chunk-TRKHYDIG.js";
import {
  terminalServices
} from "./chunk-KBREBPKT.js";
import "./chunk-IP6JAJ64.js";
import {
  readResources
} from "./chunk-ODCYQIFD.js";
import {
  listOrganizations
} from "./chunk-ROSNV5KO.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-ZDXDXOS7.js";
import "./chunk-TGS4MIMA.js";
import "./chunk-SPS3QAYJ.js";
import "./chunk-ZG7GT5GQ.js";
import "./chunk-U7QS7534.js";
import {
  volumeOf
} from "./chunk-VLDMXUIZ.js";
import "./chunk-LOPVVE7D.js";
import {
  groupOf
} from "./chunk-V6PSI2FW.js";
import "./chunk-XXHHYFSW.js";
import "./chunk-UQ6U6H5I.js";
import "./chunk-OSV6LMWZ.js";
import {
  existingApp,
  readRegions
} from "./chunk-3JHWZ4WQ.js";
import "./chunk-PLL7K7EP.js";
import {
  isGone
} from "./chunk-56XNRMDD.js";
import {
  withoutDigest
} from "./chunk-TMGHA22R.js";
import "./chunk-JBNYNOOD.js";
import "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import {
  print
} from "./chunk-EHBYLVTL.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-GRYCBHHO.js";
import {
  openRun
} from "./chunk-DN3GP452.js";
import "./chunk-2OWSQOOY.js";
import "./chunk-TEOYI64Y.js";
import "./chunk-UNUXI2AL.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-OCALLNXW.js";
import "./chunk-RO6LP4W6.js";
import "./chunk-CQPWR5NR.js";
import "./chunk-75WJ2ZOM.js";
import {
  SERVICE_KINDS
} from "./chunk-5JV56HXP.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-TBTQIS2O.js";
import "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import {
  compareStrings
} from "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/show.ts
var showOrganizations = async (run2) => (await listOrganizations(run2)).map(({ slug, name }) => ({ slug, name }));
async function showRegions(run2) {
  const { regions, nearest } = await readRegions(run2);
  return regions.toSorted((a, b) => compareStrings(a.code, b.code)).map(({ code, name, deprecated, gateway_available }) => ({
    code,
    name,
    deprecated: Boolean(deprecated),
    gateway: Boolean(gateway_available),
    nearest: code === nearest
  }));
}
async function showApp(run2, name) {
  const live = await existingApp(run2, name);
  const app = await live.app();
  const [machines, resources] = await Promise.all([live.machines(), readResources(live)]);
  return {
    name,
    org: app?.organization?.slug,
    network: app?.network,
    machines: machines.filter((machine) => !isGone(machine)).map(machineRow),
    ...Object.fromEntries(resources.map(({ kind, found }) => [kind.key, kind.toRows(found)]))
  };
}
function machineRow(machine) {
  const { id, name, region, state, config, private_ip } = machine;
  const { cpu_kind, cpus, memory_mb } = config.guest ?? {};
  const image = config.image && withoutDigest(config.image);
  const group = groupOf(machine);
  return { id, name, group, region, state, image, cpu_kind, cpus, memory_mb, private_ip, volume: volumeOf(machine) };
}

// src/cli/show.ts
async function run(args) {
  const services = terminalServices();
  const { run: run2, close } = openRun(services, {});
  const found = await lookUp(run2, args.positionals).finally(close);
  print(args.has("json") ? JSON.stringify(found, null, 2) : logText(textOf(found)));
  return 0;
}
async function lookUp(run2, [what, name, ...extra]) {
  if (what === "app" && name !== void 0 && extra.length === 0) return showApp(run2, name);
  if (what === "orgs" && name === void 0) return showOrganizations(run2);
  if (what === "regions" && name === void 0) return showRegions(run2);
  const kind = SERVICE_KINDS.find((each) => each === what);
  if (kind && name === void 0) return showServices(run2, kind);
  throw new UserError(
    "That is nothing that `show` can look up.",
    "Use `show regions`, `orgs`, `postgres`, `redis`, `buckets` or `app NAME`."
  );
}
function textOf(found) {
  if (Array.isArray(found)) return table(found);
  return Object.entries(found).map(
    ([key, value]) => Array.isArray(value) ? `
${key}:
${table(value).replace(/^/gm, "  ")}` : `${key}: ${value ?? ""}`
  ).join("\n");
}
export {
  run
};
