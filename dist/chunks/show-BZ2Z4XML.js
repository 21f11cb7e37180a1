import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  terminalServices
} from "./chunk-ATOJIB7F.js";
import {
  withoutDigest
} from "./chunk-43HNC54E.js";
import {
  listOrganizations
} from "./chunk-FT277AD3.js";
import "./chunk-DUKRX2KF.js";
import "./chunk-IANPO5CC.js";
import {
  readResources
} from "./chunk-EPENRJM4.js";
import "./chunk-V5PF6PXY.js";
import "./chunk-4N23SLQG.js";
import {
  AppReader,
  groupOf,
  readRegions,
  volumeOf
} from "./chunk-MGZLRN7B.js";
import "./chunk-3ZAXV522.js";
import {
  isGone
} from "./chunk-JJTO2GYO.js";
import {
  flyClient
} from "./chunk-ZGAPDAJZ.js";
import "./chunk-JFWMCPMH.js";
import {
  APP_NAME
} from "./chunk-NZ4NOJGF.js";
import "./chunk-VWNZZKOX.js";
import "./chunk-RDAFV7OY.js";
import "./chunk-M6FOLMMY.js";
import "./chunk-T54PRYIS.js";
import "./chunk-O2BHJ2MO.js";
import {
  print
} from "./chunk-YLGHBEQT.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import "./chunk-FJJ7JI4N.js";
import "./chunk-RELU2O4M.js";
import "./chunk-UFTMIYU7.js";
import "./chunk-3BM3JW3N.js";
import {
  openRun
} from "./chunk-V3EIDU6V.js";
import "./chunk-GCRNQJZE.js";
import "./chunk-QD7LICHC.js";
import "./chunk-OCALLNXW.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-UNUPG4DN.js";
import "./chunk-MN2DRKOX.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-RG35QN2C.js";
import "./chunk-25XNGLQY.js";
import "./chunk-HBY4TRPJ.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-4GRLEBZ6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-AY2XTGXX.js";
import "./chunk-Q2KPPULT.js";
import "./chunk-PNTHJCHG.js";
import "./chunk-FGAPQTTP.js";
import "./chunk-TG2HIVHP.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-MLLJ5XQJ.js";
import {
  compareStrings
} from "./chunk-PA6TSYUP.js";
import "./chunk-KBWBZH5M.js";
import "./chunk-E5UZK2QP.js";
import {
  UserError
} from "./chunk-H53MZOVV.js";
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
  const live = new AppReader(flyClient(run2), name);
  const app = APP_NAME.test(name) ? await live.app() : void 0;
  if (!app) throw new UserError(`Fly has no app "${name}".`, "Check the name; `fly apps list` shows yours.");
  const [machines, resources] = await Promise.all([live.machines(), readResources(live)]);
  return {
    name,
    org: app.organization?.slug,
    network: app.network,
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
function cellOf(value) {
  if (typeof value === "boolean") return value ? "yes" : "";
  return String(value ?? "");
}
function table(rows) {
  if (rows.length === 0) return "none";
  const columns = Object.keys(rows[0] ?? {});
  const lines = [
    columns.map((column) => column.toUpperCase()),
    ...rows.map((row) => columns.map((column) => cellOf(row[column])))
  ];
  const widths = columns.map((_, index) => Math.max(...lines.map((line) => line[index]?.length ?? 0)));
  return lines.map(
    (line) => line.map((text, index) => text.padEnd(widths[index] ?? 0)).join("  ").trimEnd()
  ).join("\n");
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
