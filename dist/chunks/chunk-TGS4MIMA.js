import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  changeTo,
  costing,
  isPublic,
  listed,
  unmanagedIn,
  wantedOf
} from "./chunk-SPS3QAYJ.js";
import {
  createAtFly
} from "./chunk-LOPVVE7D.js";
import {
  awaitShown
} from "./chunk-OSV6LMWZ.js";
import {
  removalEntry
} from "./chunk-JBNYNOOD.js";
import {
  array as array2,
  filled,
  goList,
  nullish,
  object,
  optional,
  optionalFlag,
  optionalText,
  refine,
  struct,
  text,
  tolerate
} from "./chunk-PYAS4LUP.js";
import {
  joinPlans
} from "./chunk-IV5P3R2S.js";
import {
  mapConcurrent
} from "./chunk-K4HP7OWG.js";
import {
  array,
  string
} from "./chunk-XX2W4VNU.js";
import {
  compareStrings
} from "./chunk-WE6I5H4S.js";

// src/targets/fly/resources/part-plan.ts
function joinParts(parts) {
  const { changes: _, ...rest } = joinPlans(parts);
  return { ...rest, steps: parts.flatMap(({ steps }) => steps), errors: parts.flatMap(({ errors = [] }) => errors) };
}
var DELETION = { action: "delete", impact: "destroy" };
var removing = (list, entry, ids, monthlySaving) => ({
  ...DELETION,
  removal: { entry: removalEntry(list, entry), ids, monthlySaving }
});
var newlyRemoved = (base, head) => (head ?? []).filter((entry) => !base?.includes(entry));

// src/targets/fly/resources/certificates.ts
import { domainToASCII } from "node:url";
var hostnames = array(
  string().transform((name) => /[\s/:\\?#@]/.test(name.trim()) ? "" : domainToASCII(name.trim().replace(/\.$/, ""))).refine(
    (name) => /^(\*\.)?([a-z0-9_-]+\.)+[a-z0-9-]+$/.test(name),
    'Give a host name alone, as in shop.example.com or "*.example.com"'
  )
);
var certificateResource = {
  key: "certificates",
  type: "certificate",
  noun: { one: "certificate", many: "certificates" },
  isUsedByMachines: false,
  schema: hostnames.describe("Host names that Fly gets certificates for."),
  removeSchema: hostnames.describe("Host names."),
  declaredNames: (entry = []) => entry,
  read: (live) => live.cached(listCertificates),
  plan: planCertificates,
  planOffline(base, head) {
    const known = wantedOf(certificateResource, base).entry ?? [];
    const declared = new Set(wantedOf(certificateResource, head).entry);
    return [...declared].filter((hostname) => !known.includes(hostname)).map((hostname) => addition(head, hostname));
  },
  toEntry: (live) => live.length > 0 ? { value: live.map(({ hostname }) => hostname).sort(compareStrings) } : {},
  toRows: (live) => live.map(({ hostname, configured }) => ({ hostname, configured: Boolean(configured) }))
};
var certificate = struct({
  hostname: filled,
  configured: optionalFlag,
  // Only when one certificate is read.
  dns_requirements: optional(
    struct({
      a: optional(array2(text)),
      aaaa: optional(array2(text)),
      cname: optionalText,
      acme_challenge: optional(struct({ name: optionalText, target: optionalText })),
      ownership: optional(struct({ name: optionalText, app_value: optionalText }))
    })
  )
});
var pageAfter = (cursor) => object({ certificates: goList(certificate), next_cursor: nullish(text) }).check(refine(({ next_cursor }) => !cursor || next_cursor !== cursor, { path: ["next_cursor"] }));
async function listCertificates(live) {
  const all = [];
  let cursor;
  do {
    const path = `/certificates?limit=500${cursor ? `&cursor=${encodeURIComponent(cursor)}` : ""}`;
    const page = await live.get("certificates", path, pageAfter(cursor));
    all.push(...(page?.certificates ?? []).map((each) => ({ ...each, hostname: each.hostname.toLowerCase() })));
    cursor = page?.next_cursor ?? void 0;
  } while (cursor);
  return all;
}
var PRICES = { each: 0.1, wildcard: 1, free: 10 };
var isWildcard = (hostname) => hostname.startsWith("*.");
function priceOf(all) {
  const wildcards = all.filter(isWildcard).length;
  return wildcards * PRICES.wildcard + Math.max(0, all.length - wildcards - PRICES.free) * PRICES.each;
}
async function planCertificates({ entry, remove: removed }, { spec, live }) {
  if (!spec.fromManifest) return { steps: [] };
  const declared = [...new Set(entry)];
  const all = await listed(live.cached(listCertificates), declared.length + removed.length > 0);
  const present = all.map(({ hostname }) => hostname);
  const missing = declared.filter((hostname) => !present.includes(hostname));
  const staying = present.filter((hostname) => !removed.includes(hostname));
  const leaving = present.filter((hostname) => removed.includes(hostname));
  const saving = priceOf([...present, ...missing]) - priceOf([...staying, ...missing]);
  const waiting = all.filter(({ hostname, configured }) => !configured && declared.includes(hostname));
  const ips = missing.length > 0 ? await listed(live.ips(), false) : [];
  return {
    steps: [
      ...missing.map((hostname) => creation(spec, live, hostname, ips)),
      ...leaving.map((hostname) => deletion(spec, live, hostname, saving / leaving.length))
    ],
    warnings: await mapConcurrent(waiting, 8, async (each) => ({
      unit: spec.name,
      message: waitsFor(await detailOf(live, each.hostname) ?? each)
    })),
    unmanaged: staying.filter((hostname) => !declared.includes(hostname)).map((hostname) => unmanagedIn(spec, certificateResource, hostname)),
    ...costing(priceOf([...staying, ...missing]) - priceOf(present))
  };
}
var pathOf = ({ name }, hostname) => `/apps/${name}/certificates/${hostname.replace("*", "%2A")}`;
var detailOf = (live, hostname) => live.client.call({ doing: `read the certificate ${hostname}`, method: "GET", path: pathOf(live, hostname) }, certificate).catch(tolerate("not-found"));
var isListed = async (live, hostname) => (await listCertificates(live)).some((each) => each.hostname === hostname);
var isApex = (hostname) => /^[^.*]+\.((com?|org|net|ac|gov|edu)\.[a-z]{2}|[^.]+)$/.test(hostname);
function routes(hostname, addresses, cname) {
  const direct = addresses.map((ip) => `${ip.includes(":") ? "AAAA" : "A"} ${hostname} ${ip}`).join(" and ");
  if (isApex(hostname)) return direct || `A and AAAA records from ${hostname} to the app's addresses`;
  return [direct, cname && `CNAME ${hostname} ${cname}`].filter(Boolean).join(", or ");
}
function waitsFor({ hostname, dns_requirements: needs }) {
  const { a, aaaa, cname, acme_challenge: challenge, ownership } = needs ?? {};
  const route = routes(hostname, [...a ?? [], ...aaaa ?? []], cname);
  const why = isWildcard(hostname) ? "A wildcard also needs" : "To have it issued before traffic moves, add";
  return [
    `The certificate ${hostname} waits for DNS${route && `: ${route}`}.`,
    challenge?.name && `${why} CNAME ${challenge.name} ${challenge.target}.`,
    ownership?.name && `Behind a CDN, add TXT ${ownership.name} ${ownership.app_value}.`
  ].filter(Boolean).join(" ");
}
var addition = (spec, hostname) => changeTo(spec, certificateResource, hostname, { fields: [{ path: "hostname", after: hostname }] });
function creation(spec, live, hostname, ips) {
  const { client, name } = live;
  const addresses = ips.filter(isPublic).map(({ ip }) => ip);
  const dns = `It needs DNS: ${routes(hostname, addresses, `${name}.fly.dev`)}. Fly names its other records once it exists.`;
  return {
    phase: "after",
    changes: [{ ...addition(spec, hostname), notes: [dns] }],
    async apply({ notes }) {
      const call = { doing: `add the certificate ${hostname}`, path: `/apps/${name}/certificates/acme` };
      let made;
      const isThere = async () => Boolean(made = await detailOf(live, hostname));
      await createAtFly(
        client.run,
        name,
        () => client.call({ ...call, method: "POST", body: { hostname }, noRetry: true }),
        isThere
      );
      await awaitShown(
        client.run,
        `the certificate ${hostname} exists`,
        async () => await isListed(live, hostname) && isThere()
      );
      if (made && !made.configured) notes.push(waitsFor(made));
    }
  };
}
function deletion(spec, live, hostname, saving) {
  const { client } = live;
  return {
    phase: "last",
    changes: [changeTo(spec, certificateResource, hostname, removing("certificates", hostname, [hostname], saving))],
    async apply() {
      const call = { doing: `delete the certificate ${hostname}`, path: pathOf(live, hostname) };
      await client.call({ ...call, method: "DELETE" }).catch(tolerate("not-found"));
      await awaitShown(client.run, `the certificate ${hostname} is gone`, async () => !await isListed(live, hostname));
    }
  };
}

export {
  joinParts,
  DELETION,
  removing,
  newlyRemoved,
  certificateResource
};
