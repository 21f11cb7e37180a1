import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  KINDS
} from "./chunk-GPOIW2KH.js";
import "./chunk-AAN4UA6N.js";
import "./chunk-SDWXS4Z2.js";
import "./chunk-VLVR4UTP.js";
import "./chunk-GYJWEDCM.js";
import "./chunk-WI6DZQNZ.js";
import "./chunk-JEMUC465.js";
import "./chunk-P55MTHQC.js";
import "./chunk-QYKYU2BZ.js";
import "./chunk-33TX6UYA.js";
import "./chunk-VALV74MT.js";
import "./chunk-V2YN23PJ.js";
import "./chunk-5REPDVH7.js";
import "./chunk-IWZTQF3D.js";
import "./chunk-GTKDUEX2.js";
import "./chunk-4WYJXDGS.js";
import "./chunk-5B6HBQIK.js";
import "./chunk-VEKMJITL.js";
import "./chunk-3TINHHRO.js";
import "./chunk-TMGHA22R.js";
import {
  isApp,
  removalEntry
} from "./chunk-2IBFZAYT.js";
import "./chunk-KDBOOQPK.js";
import "./chunk-JFWMCPMH.js";
import "./chunk-W6HB35JS.js";
import "./chunk-QBD4MHVD.js";
import "./chunk-B22K4LME.js";
import "./chunk-OKL3LW2B.js";
import "./chunk-VIKM7CAC.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-IV5P3R2S.js";
import {
  BUCKET_SECRETS,
  SERVICE_KINDS
} from "./chunk-5JV56HXP.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-GQBI3LF6.js";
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
import "./chunk-XMVP4MF3.js";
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
