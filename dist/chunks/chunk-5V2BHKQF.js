import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  KINDS
} from "./chunk-IP6JAJ64.js";
import {
  isOneAppToken,
  listOrganizations
} from "./chunk-ROSNV5KO.js";
import {
  tolerate
} from "./chunk-PYAS4LUP.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  SERVICE_KINDS
} from "./chunk-5JV56HXP.js";
import {
  mapConcurrent
} from "./chunk-K4HP7OWG.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/data/inventory.ts
async function showServices(run, key) {
  if (await isOneAppToken(run)) throw new UserError("This token is for one app.", "Use an organization token.");
  const kind = KINDS[key];
  const rows = await mapConcurrent(
    await listOrganizations(run),
    8,
    async (org) => (await kind.list({ run, org })).map((live) => ({ ...kind.toRow(live), org: org.slug }))
  );
  return rows.flat();
}
var allServices = oncePerRun(async (run) => {
  const lists = [];
  for (const org of await listOrganizations(run).catch(tolerate("denied")) ?? []) {
    for (const key of SERVICE_KINDS) {
      const all = await KINDS[key].list({ run, org }).catch(tolerate("denied", "not-found", "permanent"));
      lists.push({ key, org, all });
    }
  }
  return lists;
});
async function importServices(run, name) {
  const found = [];
  for (const { key, org, all } of await allServices(run)) {
    const live = all?.find((each) => each.name === name);
    if (live) found.push({ key, org: org.slug, name, entry: await KINDS[key].toEntry({ run, org }, live) });
  }
  return found;
}

export {
  showServices,
  importServices
};
