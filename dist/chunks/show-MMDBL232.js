import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  table
} from "./chunk-TRKHYDIG.js";
import {
  terminalServices
} from "./chunk-5GNP3CMB.js";
import {
  listOrganizations
} from "./chunk-YLE4PUPN.js";
import {
  readResources
} from "./chunk-SAWJZF6C.js";
import "./chunk-UW74FC47.js";
import "./chunk-FK4VTRHX.js";
import "./chunk-7S2UNMHU.js";
import {
  volumeOf
} from "./chunk-QX5ZNJPC.js";
import {
  groupOf
} from "./chunk-7LZGOS37.js";
import "./chunk-NA3VZFQQ.js";
import "./chunk-QVTHJMDC.js";
import "./chunk-IANPO5CC.js";
import "./chunk-WIFKKJNF.js";
import {
  withoutDigest
} from "./chunk-333BTXZR.js";
import {
  existingApp,
  readRegions
} from "./chunk-GYUVNZGK.js";
import "./chunk-HHGJT6RQ.js";
import {
  isGone
} from "./chunk-6ZGXCBXQ.js";
import "./chunk-NHWKMD5D.js";
import "./chunk-DETFMJHO.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-ED6U7D7F.js";
import "./chunk-DWN3JHHP.js";
import "./chunk-WEAZ3CVO.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-O2BHJ2MO.js";
import {
  print
} from "./chunk-TRTDG7DZ.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import "./chunk-FJJ7JI4N.js";
import "./chunk-YLKB6YYA.js";
import "./chunk-KJLFXTH2.js";
import "./chunk-OCOTGAJN.js";
import {
  openRun
} from "./chunk-NKAH4ZT7.js";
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
import "./chunk-PNTHJCHG.js";
import "./chunk-FGAPQTTP.js";
import "./chunk-TG2HIVHP.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-MLLJ5XQJ.js";
import {
  compareStrings
} from "./chunk-PA6TSYUP.js";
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
  throw new UserError("That is nothing that `show` can look up.", "Use `show regions`, `show orgs` or `show app NAME`.");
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
