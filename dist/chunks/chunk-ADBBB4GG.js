import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isSameRepository
} from "./chunk-55OJOL3V.js";
import {
  readResources
} from "./chunk-ODCYQIFD.js";
import {
  marksOn
} from "./chunk-7BSFPQMY.js";
import {
  listReleases
} from "./chunk-4JAR2GCL.js";
import {
  LIST_LAG
} from "./chunk-OSV6LMWZ.js";
import {
  isGone
} from "./chunk-56XNRMDD.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/preview/ownership.ts
async function ownerOfApp(live, { repository, pull }) {
  if (!await live.app()) return { kind: "absent" };
  const marks = marksOn(live.name, await live.machines());
  const other = marks.find((mark) => mark.pull !== pull || !isSameRepository(mark.repository, repository));
  if (other)
    return { kind: "foreign", whose: `is the preview of pull request ${other.pull} in ${other.repository.name}` };
  const [newest] = marks;
  const services = [...new Set(marks.flatMap((mark) => mark.services ?? []))];
  const seeded = marks.some((mark) => mark.seeded) || void 0;
  if (newest) return { kind: "ours", mark: { ...newest, seeded, ...services.length > 0 && { services } } };
  return await isEmpty(live) ? { kind: "empty" } : { kind: "foreign", whose: "is in use, and is not marked as a preview" };
}
async function isEmpty(live) {
  const [app, machines, resources, releases] = await Promise.all([
    live.app(),
    live.machines(),
    readResources(live),
    listReleases(live, 1)
  ]);
  if (app?.machine_count || machines.some((machine) => !isGone(machine))) return false;
  if (releases === void 0 || releases.length > 0) return false;
  return resources.every(({ kind, found }) => kind.key === "ips" || found.length === 0);
}
async function ownerOnceListed(live, mark) {
  const { run } = live.client;
  const owner = await ownerOfApp(live, mark);
  if (owner.kind === "ours" || owner.kind === "absent") return owner;
  if (owner.kind === "foreign" && (await live.machines()).length > 0) return owner;
  await run.clock.sleep(LIST_LAG, run.signal);
  return ownerOfApp(live.again(), mark);
}
var notOurs = (app, whose) => new UserError(
  `The app ${app} ${whose}. Nothing was written to it.`,
  "Give previews other names with `previews.name` in flyplan.yml. If the app is left over, delete it with `fly apps destroy`."
);

export {
  ownerOfApp,
  isEmpty,
  ownerOnceListed,
  notOurs
};
