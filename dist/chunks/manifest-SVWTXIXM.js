import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  KINDS
} from "./chunk-NWOT57KV.js";
import "./chunk-OI2DE6QR.js";
import "./chunk-AMZ5GGUU.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-FLWAIJU6.js";
import "./chunk-JPHDTKCX.js";
import "./chunk-NB5VMI4A.js";
import "./chunk-RED7KS5E.js";
import "./chunk-EGW2XIMW.js";
import "./chunk-EENGVLQP.js";
import "./chunk-JXSQYQJS.js";
import "./chunk-IANPO5CC.js";
import "./chunk-BB5JPPJQ.js";
import "./chunk-GIQFKF6Y.js";
import "./chunk-KMG32VZH.js";
import "./chunk-SQBP7LHA.js";
import {
  isApp,
  removalEntry
} from "./chunk-RFO6646P.js";
import "./chunk-MX6LDBCU.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-OBHKQZ4Z.js";
import "./chunk-3V4I7MLO.js";
import "./chunk-TY2X3AUZ.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-FJJ7JI4N.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-IV5P3R2S.js";
import {
  BUCKET_SECRETS,
  SERVICE_KINDS
} from "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-RPOKGDET.js";
import {
  array,
  record
} from "./chunk-WS4BS7AI.js";
import "./chunk-UOXQMGG7.js";
import "./chunk-KQQ6LH2M.js";
import {
  listOf,
  suggest
} from "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/fly/data/manifest.ts
function serviceManifest(key) {
  const kind = KINDS[key];
  return {
    keys: { [key]: record(kind.nameSchema, kind.schema).optional().describe(kind.description) },
    removeKeys: {
      [key]: array(kind.nameSchema).optional().describe(`Names. Each ${kind.noun} is deleted with all its data, after the apps are deployed.`)
    },
    unitNames: (manifest) => Object.keys(manifest[key] ?? {}),
    load(manifest, context, earlier) {
      const common = { kind: key, org: manifest.org, paths: [context.diagnostics.file] };
      const declared = Object.entries(manifest[key] ?? {}).map(([name, settings]) => ({
        ...common,
        name,
        service: settings.name ?? name,
        needs: [],
        location: context.location([key, name]),
        settings,
        gives: kind.outputsOf(settings)
      }));
      if (key === "buckets") feedApps(declared, earlier.filter(isApp), context);
      const names = declared.map(({ name }) => name);
      for (const name of Object.keys(manifest.previews?.[key] ?? {}).filter((each) => !names.includes(each)))
        context.error(["previews", key, name], `The manifest has no ${kind.noun} ${name}.`, suggest(name, names));
      const removed = [...new Set(manifest.remove?.[key])];
      context.refuseBoth(
        ["remove", key],
        removed,
        declared.map(({ service }) => service)
      );
      const isTaken = (name) => context.unitNames.has(name) || SERVICE_KINDS.some((other) => other !== key && manifest.remove?.[other]?.includes(name));
      const removals = removed.map((service, index) => ({
        ...common,
        name: isTaken(service) ? `${key}.${service}` : service,
        service,
        // Its users must have moved on first. The organization's unit comes after all others.
        needs: [...context.unitNames].filter((name) => name !== "org"),
        location: context.location(["remove", key, index]),
        removes: [removalEntry(key, service)]
      }));
      return [...declared, ...removals];
    }
  };
}
function feedApps(buckets, apps, context) {
  for (const [index, { name, service, settings }] of buckets.entries()) {
    const at = ["buckets", name, "app"];
    const wanted = settings?.app ?? "";
    const app = apps.find((each) => each.name === wanted);
    if (buckets.slice(0, index).some((other) => other.service === service))
      context.error(["buckets", name], `The bucket ${service} is declared twice.`, "Keep one.");
    if (!app)
      context.error(
        at,
        `The manifest has no app ${wanted}.`,
        suggest(
          wanted,
          apps.map((each) => each.name)
        )
      );
    else if (app.fedBy)
      context.error(
        at,
        `${wanted} already has the bucket ${app.fedBy.join()}, and can hold the keys of only one.`,
        "Keep one."
      );
    else app.fedBy = [name];
    const removed = app?.remove.secrets?.filter((secret) => BUCKET_SECRETS.includes(secret)) ?? [];
    if (removed.length > 0)
      context.error(
        ["apps", wanted, "remove", "secrets"],
        `The bucket ${service} gives ${wanted} ${listOf(removed)}, which this would delete.`,
        "Keep one of the two."
      );
  }
}
export {
  serviceManifest
};
