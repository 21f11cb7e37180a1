import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  KINDS
} from "./chunk-IP6JAJ64.js";
import "./chunk-ODCYQIFD.js";
import "./chunk-ROSNV5KO.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-ZDXDXOS7.js";
import "./chunk-TGS4MIMA.js";
import "./chunk-SPS3QAYJ.js";
import "./chunk-ZG7GT5GQ.js";
import "./chunk-U7QS7534.js";
import "./chunk-VLDMXUIZ.js";
import "./chunk-LOPVVE7D.js";
import "./chunk-V6PSI2FW.js";
import "./chunk-XXHHYFSW.js";
import "./chunk-UQ6U6H5I.js";
import "./chunk-OSV6LMWZ.js";
import "./chunk-3JHWZ4WQ.js";
import "./chunk-PLL7K7EP.js";
import "./chunk-56XNRMDD.js";
import "./chunk-TMGHA22R.js";
import {
  isApp,
  removalEntry
} from "./chunk-JBNYNOOD.js";
import "./chunk-PYAS4LUP.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-KOBZ4HZG.js";
import "./chunk-KK6HMABV.js";
import "./chunk-E2ZOGB4L.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-ZYARQPVI.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-IV5P3R2S.js";
import {
  BUCKET_SECRETS,
  SERVICE_KINDS
} from "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-TBTQIS2O.js";
import {
  array,
  record
} from "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import {
  listOf,
  suggest
} from "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import "./chunk-WE6I5H4S.js";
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
