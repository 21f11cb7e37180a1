import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  previewsOf
} from "./chunk-LGS3ZWPF.js";
import {
  suppliersOf
} from "./chunk-UPPEYCJR.js";
import {
  isService,
  serviceAddress
} from "./chunk-5JV56HXP.js";
import {
  getOrAdd
} from "./chunk-K4HP7OWG.js";
import {
  shortHash
} from "./chunk-WE6I5H4S.js";
import {
  ConfigError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/preview/wiring.ts
var repositoryTag = ({ name }) => shortHash(name, 6);
function wireServices(project, apps, { repository, pull }, recorded) {
  const previews = previewsOf(project);
  const services = /* @__PURE__ */ new Map();
  const problems = [];
  const ownOf = (name, { unit, origin }, need) => {
    const production = project.units.filter(isService).find((each) => each.name === name && each.settings);
    const changes = production && previews[production.kind]?.[name];
    if (changes === false) return void 0;
    if (!production || !changes) {
      const own = production && `To give each preview an empty one, add \`${production.kind}: { ${name}: {} }\` under \`previews\`.`;
      const other = production?.kind === "buckets" ? "Write `false` there for none." : `To set another value, add ${need} under \`previews.apps.${origin}\`.`;
      const message = `${origin} takes ${need} from ${name}, and a preview never gets production's. Nothing was written.`;
      problems.push({ ...unit.location, severity: "error", message, remedy: [own, other].filter(Boolean).join(" ") });
      return void 0;
    }
    return getOrAdd(services, name, () => {
      const ofApp = production.kind === "buckets" ? unit.name : "";
      const service = `${production.service.slice(0, 36)}-pr-${pull}-${repositoryTag(repository)}${shortHash([unit.preview?.mark.step, name, ofApp], 3)}`;
      const settings = {
        ...production.settings,
        ...LEAN[production.kind],
        ...changes,
        ...production.kind === "buckets" && { app: unit.name }
      };
      const address = serviceAddress({ kind: production.kind, service });
      const isRecorded = recorded.includes(address);
      if (isRecorded && unit.preview) unit.preview.mark.services = [...unit.preview.mark.services ?? [], address];
      return {
        ...production,
        name: service,
        service,
        org: unit.org,
        settings,
        preview: { owner: unit, isRecorded, hadBucket: recorded.some((each) => each.startsWith("buckets/")) }
      };
    });
  };
  for (const app of apps) {
    const { unit, entry } = app;
    const secrets = { ...unit.secrets };
    const inputs = [];
    for (const [name, source] of Object.entries(secrets)) {
      const own = source.from === "unit" ? ownOf(source.unit, app, name) : void 0;
      if (!own || source.from !== "unit") continue;
      const declared = typeof own.gives === "object" ? own.gives[source.output] : void 0;
      const output = declared && "shortFor" in declared && declared.shortFor || source.output;
      secrets[name] = { ...source, unit: own.name, output };
      inputs.push({ name, source: secrets[name], isShown: false, location: unit.location });
    }
    for (const [name, source] of Object.entries(unit.values ?? {}))
      if (!Object.hasOwn(entry.env ?? {}, name)) ownOf(source.unit, app, name);
    const fedBy = unit.fedBy?.flatMap((name) => ownOf(name, app, "its bucket")?.name ?? []);
    Object.assign(unit, { secrets, inputs, fedBy, values: void 0 });
    unit.needs = [...unit.needs, ...suppliersOf(unit)];
  }
  if (problems.length > 0) throw new ConfigError(problems);
  return services;
}
var LEAN = { postgres: { disk_gb: void 0 }, redis: { read_regions: void 0 }, buckets: { name: void 0 } };

export {
  repositoryTag,
  wireServices
};
