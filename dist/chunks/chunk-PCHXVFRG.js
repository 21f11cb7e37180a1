import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isOrg
} from "./chunk-VLVR4UTP.js";
import {
  findOrganization,
  isOtherOrganization,
  namedOrganization,
  organizationSlug
} from "./chunk-YLE4PUPN.js";
import {
  RESOURCE_KINDS,
  readResources
} from "./chunk-SAWJZF6C.js";
import {
  AppReader
} from "./chunk-GYUVNZGK.js";
import {
  app,
  isGone
} from "./chunk-6ZGXCBXQ.js";
import {
  isApp
} from "./chunk-NHWKMD5D.js";
import {
  FlyError,
  errorKindOf,
  flyClient,
  tolerate
} from "./chunk-DETFMJHO.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  diffFields
} from "./chunk-FJJ7JI4N.js";
import {
  listOf,
  plural
} from "./chunk-MLLJ5XQJ.js";
import {
  ConfigError,
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/resources/app.ts
import { randomUUID } from "node:crypto";
function appCreation(name, org) {
  return {
    unit: name,
    address: `app/${name}`,
    title: `app ${name}`,
    count: 1,
    action: "create",
    impact: "none",
    fields: diffFields({}, { org }),
    risks: ["creates-app"]
  };
}
async function planAppItself({ spec, live, run }) {
  const { name } = spec;
  const app2 = await live.app();
  if (app2) {
    const slug = app2.organization?.slug;
    const message = `The app is in the organization ${slug}, not ${spec.org}. It stays there; \`fly apps move\` moves it.`;
    return {
      steps: [],
      warnings: isOtherOrganization(slug, spec.org) ? [{ unit: name, ...spec.location, message }] : []
    };
  }
  const org = await organizationSlug(run, spec.org);
  const [notes] = await Promise.all([leftBehind(run), namedOrganization(run, spec.org) && checkExists(run, spec, org)]);
  return {
    steps: [
      {
        phase: "first",
        changes: [{ ...appCreation(name, org), notes: notes.length > 0 ? notes : void 0 }],
        apply: async () => ({ madeApp: await createApp(live.client, name, org) })
      }
    ]
  };
}
async function checkExists(run, { location }, org) {
  await findOrganization(run, org).catch((error) => {
    if (errorKindOf(error) === "denied") return;
    if (errorKindOf(error) || !(error instanceof UserError) || run.signal.aborted) throw error;
    throw new ConfigError([{ severity: "error", ...location, message: error.message, remedy: error.remedy }]);
  });
}
var leftBehind = oncePerRun(async (run) => {
  const { units } = run.project;
  const declared = new Set(units.map(({ name }) => name));
  const removed = units.filter(isOrg).flatMap(({ removeApps }) => removeApps.map(({ name }) => name));
  const departed = (await run.baseUnits() ?? []).filter((unit) => isApp(unit) && !declared.has(unit.name));
  const sentences = await Promise.all(
    departed.map(async ({ name }) => {
      const contents = await contentsOf(new AppReader(flyClient(run), name)).catch((error) => {
        tolerate("denied")(error);
        return `its ${listOf(["machines", ...RESOURCE_KINDS.map(({ noun }) => noun.many)])}`;
      });
      const fate = removed.includes(name) ? "is deleted" : "stays behind, and is still billed,";
      return contents ? `Fly cannot rename an app: ${name} ${fate} with ${contents}. None of that moves to this app.` : [];
    })
  );
  return sentences.flat();
});
async function contentsOf(live) {
  if (!await live.app()) return void 0;
  const [machines, resources] = await Promise.all([live.machines(), readResources(live)]);
  const counts = [
    plural(machines.filter((machine) => !isGone(machine)).length, "machine"),
    ...resources.map(({ kind: { noun }, found }) => plural(found.length, noun.one, noun.many))
  ];
  return listOf(counts.filter((count) => !count.startsWith("0 "))) || "nothing in it";
}
async function createApp(client, name, org) {
  const body = { name, org_slug: org, idempotency_key: randomUUID() };
  const taken = await client.call({ doing: `create the app ${name} in ${org}`, method: "POST", path: "/apps?wait=true", app: name, body }).then(
    () => void 0,
    (error) => {
      if (error instanceof FlyError && /already been taken|uniqueness constraint/.test(error.text)) return error;
      throw error;
    }
  );
  client.expectLag(name);
  const read = { doing: `read the app ${name}`, method: "GET", path: `/apps/${name}`, app: "" };
  if (await client.call(read, app).catch(tolerate("denied", "not-found"))) return !taken;
  throw new UserError(
    taken?.message ?? `The app ${name} was created, but this token cannot read it.`,
    taken ? "App names are shared by all of Fly; choose another." : "Use an organization token."
  );
}

export {
  appCreation,
  planAppItself,
  contentsOf
};
