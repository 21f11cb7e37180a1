import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  createApp
} from "./chunk-ODCYQIFD.js";
import {
  allPages
} from "./chunk-ROSNV5KO.js";
import {
  regionProblems,
  secretNamesNow,
  setNewSecrets
} from "./chunk-ZDXDXOS7.js";
import {
  joinParts
} from "./chunk-TGS4MIMA.js";
import {
  costing
} from "./chunk-SPS3QAYJ.js";
import {
  appName,
  region
} from "./chunk-ZG7GT5GQ.js";
import {
  createAtFly
} from "./chunk-LOPVVE7D.js";
import {
  appId,
  graphql,
  organizationPage
} from "./chunk-UQ6U6H5I.js";
import {
  WHILE_LISTS_LAG,
  awaitShown
} from "./chunk-OSV6LMWZ.js";
import {
  AppReader,
  readRegions
} from "./chunk-3JHWZ4WQ.js";
import {
  FlyError,
  array as array2,
  boolean,
  converted,
  errorKindOf,
  filled,
  flyClient,
  goList,
  number,
  object,
  optional,
  optionalFlag,
  optionalNumber,
  optionalText,
  record,
  string as string2,
  struct,
  text,
  tolerate,
  union,
  unknown
} from "./chunk-PYAS4LUP.js";
import {
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  diffFields,
  flatten,
  isDrift
} from "./chunk-ZYARQPVI.js";
import {
  BUCKET_SECRETS,
  serviceAddress
} from "./chunk-5JV56HXP.js";
import {
  flag,
  wholeNumber
} from "./chunk-TBTQIS2O.js";
import {
  array,
  strictObject,
  string
} from "./chunk-XX2W4VNU.js";
import {
  listOf,
  suggest
} from "./chunk-UQM4QJTU.js";
import {
  sameData
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled,
  ConfigError,
  StalePlan,
  UserError,
  diagnosticsOf
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/data/find.ts
async function findService(kind, place, name) {
  const found = (await kind.list(place)).filter((each) => each.name === name);
  if (found.length < 2) return found[0];
  throw new UserError(
    `${place.org.slug} has more than one ${kind.noun} named ${name}: ${listOf(found.map(({ id }) => id))}.`,
    "Delete the one that holds no data."
  );
}
async function findOnceListed(kind, place, name) {
  return pollUntil(place.run, () => findService(kind, place, name), WHILE_LISTS_LAG);
}
async function createService(kind, context, write) {
  const { run, spec } = context;
  await createAtFly(run, spec.name, write, async () => await findService(kind, context, spec.service) !== void 0);
}
async function awaitListed(kind, place, name) {
  const found = await pollUntil(place.run, () => findService(kind, place, name), {
    timeoutMs: 2 * MINUTE,
    maxDelayMs: 3 * SECOND
  });
  if (found) return found;
  throw new UserError(`After two minutes, Fly does not list the ${kind.noun} ${name}. It may be billed.`, "Run again.");
}
var WHILE_STARTING = { timeoutMs: 30 * MINUTE, firstDelayMs: SECOND, maxDelayMs: 5 * SECOND };
async function awaitStarted(run, name, stateNow) {
  const since = run.clock.now();
  let said = { state: "", at: 0 };
  const isReady = async () => {
    const state = await stateNow();
    const at = run.clock.now();
    if (state !== "ready" && (state !== said.state || at - said.at >= MINUTE / 2)) {
      run.log(`${name}: waiting while it is ${state} (${Math.round((at - since) / SECOND)}s so far)`);
      said = { state, at };
    }
    return state === "ready";
  };
  if (await pollUntil(run, isReady, WHILE_STARTING)) return;
  throw new UserError(
    `After 30 minutes, ${name} is still ${said.state}. It is billed.`,
    "Run again: that waits for the same one."
  );
}

// src/targets/fly/data/kind.ts
function serviceChange(spec, title, rest, part) {
  const address = [serviceAddress(spec), part].filter(Boolean).join("/");
  return { unit: spec.name, address, title, count: 1, action: "create", impact: "none", fields: [], ...rest };
}
var located = ({ location }, message, remedy) => ({ ...location, severity: "error", message, remedy });
function withDrift(fields, live, base) {
  const [now, earlier] = [flatten(live), flatten(base)];
  return fields.map((field) => {
    const isAsBase = earlier.has(field.path) ? sameData(earlier.get(field.path), now.get(field.path)) : void 0;
    return isDrift({ isAsApplied: void 0, isAsBase }) ? { ...field, drift: true } : field;
  });
}

// src/targets/fly/data/add-ons.ts
var addOn = struct({
  id: filled,
  name: filled,
  status: optionalText,
  errorMessage: optionalText,
  primaryRegion: optionalText,
  readRegions: optional(array2(text)),
  options: optional(record(text, unknown())),
  addOnPlan: optional(struct({ id: filled, displayName: optionalText, pricePerMonth: optionalNumber })),
  app: optional(struct({ name: filled }))
});
var LIST = `query AddOns($slug: String!, $type: AddOnType!, $after: String) { organization(slug: $slug) {
  page: addOns(type: $type, first: 50, after: $after) {
    nodes { id name status errorMessage primaryRegion readRegions options addOnPlan { id displayName pricePerMonth } app { name } }
    pageInfo { hasNextPage endCursor }
  }
} }`;
var TERMS = `query AddOnTerms($slug: String!, $provider: String!) {
  organization(slug: $slug) { agreedToProviderTos(providerName: $provider) }
  addOnProvider(name: $provider) { tosUrl }
}`;
var PLANS = `query AddOnPlans($type: AddOnType!) { addOnPlans(type: $type) { nodes { id displayName pricePerMonth } } }`;
var ADDRESS = `query AddOnUrl($id: ID!) { addOn(id: $id) { publicUrl } }`;
var AGREE = `mutation AgreeToTerms($input: CreateExtensionTosAgreementInput!) { createExtensionTosAgreement(input: $input) { clientMutationId } }`;
var CREATE = `mutation CreateAddOn($input: CreateAddOnInput!) { createAddOn(input: $input) { addOn { id environment } } }`;
var UPDATE = `mutation UpdateAddOn($input: UpdateAddOnInput!) { updateAddOn(input: $input) { addOn { id } } }`;
var DELETE = `mutation DeleteAddOn($input: DeleteAddOnInput!) { deleteAddOn(input: $input) { deletedAddOnName } }`;
var REPLIES = {
  terms: object({
    organization: object({ agreedToProviderTos: boolean() }),
    addOnProvider: struct({ tosUrl: optionalText })
  }),
  plans: object({
    addOnPlans: object({
      nodes: goList(struct({ id: filled, displayName: optionalText, pricePerMonth: optionalNumber }))
    })
  }),
  address: object({ addOn: object({ publicUrl: filled }) }),
  created: object({
    createAddOn: object({ addOn: struct({ environment: optional(record(text, unknown())) }) })
  })
};
function addOnApi({ run, org: { id: organizationId, slug } }, provider) {
  const client = flyClient(run);
  const list = () => allPages((after) => {
    const variables = { slug, type: provider, after };
    return graphql(
      client,
      { doing: `list the ${provider} add-ons of ${slug}`, query: LIST, variables },
      organizationPage(addOn)
    );
  });
  return {
    list,
    terms: () => graphql(
      client,
      { doing: `ask for the terms of ${provider}`, query: TERMS, variables: { slug, provider } },
      REPLIES.terms
    ),
    plans: async () => (await graphql(
      client,
      { doing: `list the plans of ${provider}`, query: PLANS, variables: { type: provider } },
      REPLIES.plans
    )).addOnPlans.nodes,
    url: async ({ id, name }) => (await graphql(client, { doing: `read the URL of ${name}`, query: ADDRESS, variables: { id } }, REPLIES.address)).addOn.publicUrl,
    agree: () => graphql(client, {
      doing: `accept the terms of ${provider}`,
      query: AGREE,
      variables: { input: { organizationId, addOnProviderName: provider } }
    }),
    /** Gives its `environment`, which no later call does. So a cancellation waits for the reply. */
    async create(name, more) {
      const variables = { input: { ...more, type: provider, organizationId, name } };
      const call = {
        doing: `create ${name}`,
        query: CREATE,
        variables,
        noRetry: true,
        signal: new AbortController().signal
      };
      if (run.signal.aborted) throw new Cancelled();
      return (await graphql(client, call, REPLIES.created)).createAddOn.addOn.environment ?? {};
    },
    update: ({ id, name }, more) => graphql(client, { doing: `change ${name}`, query: UPDATE, variables: { input: { ...more, addOnId: id } } }),
    delete: ({ id, name }) => graphql(client, { doing: `delete ${name}`, query: DELETE, variables: { input: { addOnId: id } } }).catch(
      tolerate("not-found")
    ),
    /** Its states are not on record, so only one that sounds unfinished is waited out. */
    async awaitReady(live) {
      let now = live;
      await awaitStarted(run, live.name, async () => {
        const { status = "", errorMessage } = now ?? (await list()).find(({ id }) => id === live.id) ?? live;
        now = void 0;
        if (status === "error")
          throw new UserError(
            `Fly says that ${live.name} has failed: ${errorMessage ?? "no message"}. It may still be billed.`,
            "Ask Fly's support, or delete it if it holds no data."
          );
        return /pending|ing$/.test(status) && status !== "running" ? status : "ready";
      });
    }
  };
}
async function planTerms(context, provider, company) {
  const { spec, org } = context;
  const api3 = addOnApi(context, provider);
  const { organization, addOnProvider } = await api3.terms();
  if (organization.agreedToProviderTos) return { steps: [] };
  const terms = `${company}'s terms of service${addOnProvider.tosUrl ? ` (${addOnProvider.tosUrl})` : ""}`;
  if (spec.preview) {
    const remedy = `An admin can accept them by applying a manifest that declares one in ${org.slug}, or in Fly's dashboard.`;
    return {
      steps: [],
      errors: [located(spec, `${org.slug} has not accepted ${terms}, and a preview never does.`, remedy)]
    };
  }
  const notes = [`Applying accepts ${terms} for ${org.slug}. That needs an admin's token.`];
  const change = serviceChange(spec, `agreement to ${company}'s terms`, { risks: ["creates-service"], notes }, "terms");
  const apply = async (report) => {
    if (!(await api3.terms()).organization.agreedToProviderTos) await api3.agree();
    report.push(`Accepted ${terms} for ${org.slug}.`);
  };
  return { steps: [{ changes: [change], apply }] };
}

// src/targets/fly/data/bucket.ts
var bucketName = string().regex(/^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/, "Use 3 to 63 lower-case letters, digits, dots and dashes");
var schema = strictObject({
  app: appName.describe("The app of this manifest that gets the bucket's keys as secrets."),
  name: bucketName.optional().describe("The bucket's name, if another unit has that as its key. By default the key."),
  public: flag.optional().describe("Whether anyone can read its objects. A new one is private by default.")
});
var KEYS = BUCKET_SECRETS.slice(0, 2);
var APP_ID = `query AppId($name: String!) { app(name: $name) { id } }`;
var api = (place) => addOnApi(place, "tigris");
var readerOf = ({ run, settings }) => new AppReader(flyClient(run), settings.app);
var isPublic = ({ options }) => options?.public === true;
var namesIn = (secrets) => secrets.map(({ name }) => name);
var bucket = {
  key: "buckets",
  noun: "bucket",
  description: "Tigris buckets, by name. Each is a unit.",
  nameSchema: bucketName,
  schema,
  previewSchema: strictObject({}),
  outputsOf: () => ({}),
  list: (place) => api(place).list(),
  plan: async (context, live) => live ? planExisting(context, live) : planNew(context),
  awaitReady: (place, live) => api(place).awaitReady(live),
  readOutputs: () => Promise.resolve({}),
  attachedTo: () => [],
  monthlyPrice: () => Promise.resolve(0),
  delete: (place, live) => api(place).delete(live),
  toEntry(_, live) {
    if (live.app) return Promise.resolve({ app: live.app.name, public: isPublic(live) });
    throw new UserError(
      `Fly does not say which app uses the bucket ${live.name}.`,
      `Declare it by hand: \`buckets: { ${live.name}: { app: APP } }\`.`
    );
  },
  toRow: (live) => ({ name: live.name, status: live.status, app: live.app?.name, public: isPublic(live) })
};
var declaredIn = ({ run, settings }) => Object.keys(run.project.units.find(({ name }) => name === settings.app)?.secrets ?? {});
function refuseToOverwrite(context, names2) {
  const { spec, settings } = context;
  const taken = BUCKET_SECRETS.filter((name) => names2.includes(name));
  if (taken.length === 0 || spec.preview?.hadBucket && !taken.some((name) => declaredIn(context).includes(name)))
    return;
  const message = `${settings.app} already has ${listOf(taken)}, and a new bucket's keys never overwrite a secret. No bucket was made.`;
  const remedy = "If nothing needs them, take them out of the app with `remove.secrets`, and declare the bucket in place of that line in a later change.";
  throw new ConfigError([located(spec, message, remedy)]);
}
function lostKeys({ spec, settings }) {
  const message = `The bucket ${spec.service} exists and is billed, but ${settings.app} does not have its keys. Fly gives them only once.`;
  const remedy = spec.preview ? "Close the pull request and open it again." : `Make new ones in Tigris's console, which \`fly storage dashboard ${spec.service}\` opens. Set them with \`fly secrets set -a ${settings.app}\`, as ${listOf(BUCKET_SECRETS)}.`;
  return new ConfigError([located(spec, message, remedy)]);
}
async function planNew(context) {
  const { spec, settings } = context;
  const [terms, secrets] = await Promise.all([planTerms(context, "tigris", "Tigris"), readerOf(context).secrets()]);
  refuseToOverwrite(context, [...namesIn(secrets), ...declaredIn(context)]);
  const creation = serviceChange(spec, `bucket ${spec.service}`, {
    fields: diffFields({}, { app: settings.app, public: settings.public }),
    risks: settings.public ? ["creates-service", "exposes"] : ["creates-service"],
    notes: [
      `It starts empty, and costs 0.02 USD a GB each month, plus requests. Its keys become secrets of ${settings.app}, which restarts.`
    ]
  });
  return joinParts([terms, { steps: [{ changes: [creation], apply: () => create(context) }] }]);
}
async function create(context) {
  const { run, spec, settings, org } = context;
  const app = readerOf(context);
  if (!await app.app()) await createApp(app.client, app.name, org.slug);
  if (await findOnceListed(bucket, context, spec.service))
    throw new StalePlan(`The bucket ${spec.service} was made after this run planned.`, "Run again.");
  refuseToOverwrite(context, await secretNamesNow(app.again()));
  const { id } = (await graphql(app.client, { doing: `look up ${app.name}`, query: APP_ID, variables: { name: app.name } }, appId)).app;
  const options = { public: settings.public ?? false, accelerate: false, website: { domain_name: "" } };
  let environment = {};
  const write = async () => {
    environment = await api(context).create(spec.service, { appId: id, options });
  };
  await createService(bucket, context, write).catch((error) => {
    if (error instanceof FlyError && /unavailable for creation/.test(error.text))
      throw new UserError(error.message, "Bucket names are shared by all of Tigris; choose another.");
    throw error;
  });
  const values = Object.fromEntries(
    BUCKET_SECRETS.flatMap((name) => typeof environment[name] === "string" ? [[name, environment[name]]] : [])
  );
  if (!KEYS.every((name) => values[name])) throw lostKeys(context);
  for (const name of KEYS) run.mask(values[name] ?? "");
  await setNewSecrets(app.again(), values).catch((error) => {
    if (errorKindOf(error) === void 0) throw error;
    throw new ConfigError([...diagnosticsOf(error), ...diagnosticsOf(lostKeys(context))]);
  });
}
async function planExisting(context, live) {
  const { run, spec, settings } = context;
  const hasKeys = async () => {
    const names2 = [...namesIn(await readerOf(context).secrets()), ...declaredIn(context)];
    return KEYS.every((name) => names2.includes(name));
  };
  if (!await pollUntil(run, hasKeys, WHILE_LISTS_LAG)) throw lostKeys(context);
  const message = `Fly has it down for the app ${live.app?.name}, so the keys that ${settings.app} has may be another bucket's.`;
  const warnings = (live.app?.name ?? settings.app) === settings.app ? [] : [{ unit: spec.name, ...spec.location, message }];
  const now = { public: isPublic(live) };
  const fields = diffFields(now, { public: settings.public ?? now.public });
  if (fields.length === 0) return { steps: [], warnings };
  const change = serviceChange(spec, `bucket ${spec.service}`, {
    action: "update",
    fields: withDrift(fields, now, await context.base()),
    ...settings.public && { risks: ["exposes"], notes: ["Anyone can read its objects."] }
  });
  const apply = async () => {
    await api(context).update(live, { options: { ...live.options, public: settings.public } });
    await awaitShown(run, `${live.name} has changed`, async () => {
      const changed = await findService(bucket, context, live.name);
      return changed !== void 0 && isPublic(changed) === settings.public;
    });
  };
  return { steps: [{ changes: [change], apply }], warnings };
}

// src/targets/fly/data/postgres-api.ts
var inData = (schema4) => converted(object({ data: schema4 }), (reply) => reply.data);
var endpoint = optional(struct({ host: optionalText, port: optionalNumber }));
var cluster = struct({
  id: filled,
  name: filled,
  status: filled,
  region: optionalText,
  plan: optionalText,
  attached_apps: optional(array2(struct({ name: filled }))),
  disk_size_gb: optionalNumber,
  pg_major_version: optional(union([string2(), number()])),
  postgis_enabled: optionalFlag,
  endpoints: optional(struct({ primary: optional(struct({ pooler: endpoint, direct: endpoint })) }))
});
var REPLIES2 = {
  clusters: inData(goList(cluster)),
  cluster: inData(cluster),
  plans: inData(goList(struct({ plan: filled, monthly_price_usd: optionalNumber }))),
  databases: inData(goList(struct({ name: filled }))),
  extensions: inData(goList(struct({ name: filled, system: optionalFlag, installed: optional(unknown()) }))),
  credentials: inData(struct({ username: filled, password: filled }))
};
var DEFAULT_DATABASE = "fly-db";
var DEFAULT_USER = "fly-user";
function postgresApi({ run, org }) {
  const client = flyClient(run);
  const get = (what, path, schema4) => client.call({ doing: `read ${what}`, method: "GET", path: `/postgres${path}` }, schema4);
  const post = (doing, path, body) => client.call({ doing, method: "POST", path: `/postgres${path}`, body, noRetry: true });
  return {
    clusters: () => get(`the Postgres clusters of ${org.slug}`, `?org_slug=${org.slug}`, REPLIES2.clusters),
    plans: () => get("the Postgres plans", `/plans?org_slug=${org.slug}`, REPLIES2.plans),
    cluster: ({ id, name }) => get(`the cluster ${name}`, `/${id}`, REPLIES2.cluster),
    databases: async ({ id, name }) => (await get(`the databases of ${name}`, `/${id}/databases`, REPLIES2.databases)).map((each) => each.name),
    extensions: ({ id }, database) => get(`the extensions of ${database}`, `/${id}/databases/${database}/extensions`, REPLIES2.extensions),
    credentials: ({ id, name }) => get(`the password of ${name}`, `/${id}/users/${DEFAULT_USER}/credentials`, REPLIES2.credentials),
    create: (name, body) => post(`create the cluster ${name}`, "", { ...body, name, org_slug: org.slug }),
    createDatabase: ({ id }, name) => post(`create the database ${name}`, `/${id}/databases`, { name }),
    install: ({ id }, database, name) => post(`install ${name} in ${database}`, `/${id}/databases/${database}/extensions`, { name }),
    async delete({ id, name }) {
      await client.call({ doing: `delete the cluster ${name}`, method: "DELETE", path: `/postgres/${id}` }).catch((error) => {
        const isGoing = error instanceof FlyError && (error.status === 410 || error.errorKind === "not-found");
        if (!isGoing) throw error;
      });
    }
  };
}

// src/targets/fly/data/postgres.ts
var sqlName = string().regex(/^[A-Za-z0-9]([\w-]{0,61}[A-Za-z0-9])?$/, "Use up to 63 letters, digits, dashes and underscores");
var names = array(sqlName).transform((all) => [...new Set(all)]);
var plan = string().trim().toLowerCase().min(1, "Name a plan, as in basic");
var schema2 = strictObject({
  region: region.describe("Where it runs. It cannot be changed."),
  plan: plan.describe("Its size, as in `basic`. Change a live one's in Fly's dashboard."),
  version: wholeNumber(16, 99).optional().describe("The major version. A new cluster gets 17 by default."),
  disk_gb: wholeNumber(10, 1e3).optional().describe("A new cluster's disk. It grows by itself."),
  databases: names.optional().describe("Databases to create. With none, Fly's `fly-db` is used. One that leaves the list stays."),
  extensions: names.optional().describe("Extensions to install in each of those databases.")
});
var GOING = ["deleting", "deleted"];
var FAILED = ["failed", "error"];
var STORAGE_NOTE = "Storage is billed on top, at 0.28 USD a GB each month.";
var databasesOf = ({ databases = [] }) => databases.length > 0 ? databases : [DEFAULT_DATABASE];
var postgres = {
  key: "postgres",
  noun: "Postgres cluster",
  description: "Managed Postgres clusters, by name. Each is a unit, with the outputs `url` and `direct_url`.",
  nameSchema: string().regex(/^[A-Za-z0-9][\w-]{0,62}$/, "Use up to 63 letters, digits, dashes and underscores"),
  schema: schema2,
  previewSchema: strictObject({ plan: plan.optional().describe("In place of production's.") }),
  outputsOf(settings) {
    const [first, second] = databasesOf(settings);
    const outputs = {};
    for (const name of ["url", "direct_url"]) {
      for (const database of databasesOf(settings)) outputs[`${database}.${name}`] = { sensitive: true };
      outputs[name] = second ? { remedy: `It has several databases. Name one, as in UNIT.${first}.${name}.` } : { sensitive: true, shortFor: `${first}.${name}` };
    }
    return outputs;
  },
  list: async (place) => (await postgresApi(place).clusters()).filter(({ status }) => !GOING.includes(status)),
  plan: async (context, live) => live ? planExisting2(context, live) : planNew2(context),
  awaitReady: (place, live) => awaitStarted(place.run, live.name, async () => refuseBroken(await postgresApi(place).cluster(live)).status),
  readOutputs,
  attachedTo: ({ id, attached_apps: apps = [] }) => apps.map(({ name }) => ({ name, remedy: `Run \`fly mpg detach ${id} -a ${name}\`.` })),
  monthlyPrice: async (place, live) => priceOf(await plansOf(place), live.plan),
  delete: (place, live) => postgresApi(place).delete(live),
  async toEntry(place, listed) {
    const api3 = postgresApi(place);
    const live = await api3.cluster(listed);
    const own = (live.status === "ready" ? await api3.databases(live) : []).filter((name) => name !== DEFAULT_DATABASE);
    const version = Number(live.pg_major_version) || void 0;
    return { region: live.region, plan: live.plan?.toLowerCase(), version, databases: own.length > 0 ? own : void 0 };
  },
  toRow: ({ name, id, status, region: region2, plan: plan3, attached_apps: apps = [] }) => ({
    ...{ name, id, status, region: region2, plan: plan3 },
    apps: apps.map((app) => app.name).join(" ")
  })
};
function refuseBroken(live) {
  if (GOING.includes(live.status)) throw new UserError(`The cluster ${live.name} is being deleted.`, "Plan again.");
  if (!FAILED.includes(live.status)) return live;
  throw new UserError(
    `Fly says that the cluster ${live.name} (${live.id}) has failed. It may still be billed, and flyplan never replaces one.`,
    `Ask Fly's support. If it holds no data, run \`fly mpg destroy ${live.id}\`, and run again.`
  );
}
var plansOf = (place) => postgresApi(place).plans().catch(tolerate("denied", "not-found", "permanent"));
var priceOf = (plans, name = "") => plans?.find((each) => each.plan.toLowerCase() === name.toLowerCase())?.monthly_price_usd ?? 0;
async function planNew2(context) {
  const { run, spec, settings } = context;
  const { region: region2, plan: plan3, version = 17, disk_gb, extensions = [] } = settings;
  const [plans, { regions }] = await Promise.all([plansOf(context), readRegions(run)]);
  const offered = plans?.map((each) => each.plan.toLowerCase()) ?? [];
  const open = regions.filter(({ mpg_available }) => mpg_available).map(({ code }) => code);
  const errors = [];
  if (offered.length > 0 && !offered.includes(plan3))
    errors.push(located(spec, `${context.org.slug} has no Postgres plan ${plan3}.`, suggest(plan3, offered)));
  if (open.length > 0 && !open.includes(region2))
    errors.push(located(spec, `Managed Postgres does not run in ${region2}.`, `Use one of ${listOf(open)}.`));
  const api3 = postgresApi(context);
  const body = {
    region: region2,
    plan: plan3,
    pg_major_version: String(version),
    disk_size_gb: disk_gb,
    postgis_enabled: extensions.includes("postgis")
  };
  const price = priceOf(plans, plan3);
  const creation = serviceChange(spec, `Postgres cluster ${spec.service}`, {
    fields: diffFields({}, { region: region2, plan: plan3, version, disk_gb }),
    risks: ["creates-service"],
    notes: [
      `It starts empty. ${price > 0 ? `Its plan is ${price} USD a month.` : "Fly did not give its plan's price."} ${STORAGE_NOTE}`
    ]
  });
  const create2 = async () => {
    await awaitStarted(run, spec.service, async () => {
      const isGoing = (await api3.clusters()).some(({ name, status }) => name === spec.service && status === "deleting");
      return isGoing ? "still being deleted" : "ready";
    });
    if (await findOnceListed(postgres, context, spec.service)) return;
    await createService(postgres, context, () => api3.create(spec.service, body));
  };
  return {
    steps: [{ changes: [creation], apply: create2 }, await contents(context, void 0)],
    errors,
    ...costing(price)
  };
}
async function planExisting2(context, listed) {
  const { spec, settings } = context;
  const live = refuseBroken(await postgresApi(context).cluster(listed));
  const isReady = live.status === "ready";
  const lacksPostgis = live.postgis_enabled === false && settings.extensions?.includes("postgis");
  const extensions = settings.extensions?.filter((name) => name !== "postgis" || !lacksPostgis);
  const messages = [
    ...differences(settings, live),
    ...lacksPostgis ? ["was made without PostGIS, which only a new cluster can have."] : []
  ];
  return {
    steps: [await contents({ ...context, settings: { ...settings, extensions } }, isReady ? live : void 0)],
    warnings: messages.map((message) => ({ unit: spec.name, ...spec.location, message: `The cluster ${message}` })),
    facts: isReady ? [] : [`The cluster is still ${live.status}. An apply waits for it.`]
  };
}
function differences({ region: region2, plan: plan3, version, disk_gb = 0 }, live) {
  const move = "To change that, declare another cluster and copy the data to it.";
  const dashboard = "Change that in Fly's dashboard.";
  const liveVersion = Number(live.pg_major_version);
  return [
    live.region && live.region !== region2 && `is in ${live.region}, not ${region2}. ${move}`,
    live.plan && live.plan.toLowerCase() !== plan3 && `has the plan ${live.plan}, not ${plan3}. ${dashboard}`,
    version && liveVersion && liveVersion !== version && `runs version ${liveVersion}, not ${version}. ${move}`,
    live.disk_size_gb && live.disk_size_gb < disk_gb && `has ${live.disk_size_gb} GB, not ${disk_gb}. Its disk grows by itself.`
  ].filter((message) => typeof message === "string" && message !== "");
}
async function contents(context, ready) {
  const { run, spec, settings } = context;
  const api3 = postgresApi(context);
  const hasExtension = async (live, database, name) => {
    const offered = await api3.extensions(live, database);
    const found = offered.find((each) => each.name === name);
    if (found) return Boolean(found.installed);
    throw new ConfigError([
      located(
        spec,
        `The cluster has no extension ${name}.`,
        suggest(
          name,
          offered.map((each) => each.name)
        )
      )
    ]);
  };
  const present = ready ? await api3.databases(ready) : [DEFAULT_DATABASE];
  const due = [];
  for (const database of databasesOf(settings)) {
    const exists = present.includes(database);
    if (!exists) {
      due.push({
        change: serviceChange(spec, `database ${database}`, {}, `database/${database}`),
        write: (live) => api3.createDatabase(live, database),
        isThere: async (live) => (await api3.databases(live)).includes(database)
      });
    }
    for (const name of settings.extensions ?? []) {
      if (ready && exists && await hasExtension(ready, database, name)) continue;
      due.push({
        change: serviceChange(spec, `extension ${name} in ${database}`, {}, `database/${database}/extension/${name}`),
        write: (live) => api3.install(live, database, name),
        isThere: (live) => hasExtension(live, database, name)
      });
    }
  }
  return {
    changes: due.map(({ change }) => change),
    async apply() {
      const live = ready ?? await awaitListed(postgres, context, spec.service);
      if (!ready) await postgres.awaitReady(context, live);
      for (const { write, isThere } of due)
        if (!await isThere(live))
          await createAtFly(
            run,
            spec.name,
            () => write(live),
            () => isThere(live)
          );
    }
  };
}
async function readOutputs(context, listed) {
  const api3 = postgresApi(context);
  const [live, { username, password }] = await Promise.all([api3.cluster(listed), api3.credentials(listed)]);
  context.run.mask(password);
  const { pooler, direct } = live.endpoints?.primary ?? {};
  if (!direct?.host) throw new UserError(`Fly gives no address for the cluster ${live.name}.`, "Run again.");
  const present = await api3.databases(live);
  const outputs = {};
  for (const [name, { host, port = 5432 }] of Object.entries({
    url: pooler?.host ? pooler : direct,
    direct_url: direct
  })) {
    const server = `${encodeURIComponent(username)}:${encodeURIComponent(password)}@${host}${port === 5432 ? "" : `:${port}`}`;
    for (const database of databasesOf(context.settings).filter((each) => present.includes(each)))
      outputs[`${database}.${name}`] = { known: true, sensitive: true, value: `postgresql://${server}/${database}` };
  }
  return outputs;
}

// src/targets/fly/data/redis.ts
var plan2 = string().trim().min(1, "Name a plan, or leave the key out");
var schema3 = strictObject({
  region: region.describe("Its primary region. It cannot be changed."),
  plan: plan2.optional().describe("As `fly redis plans` names it. A new one gets pay-as-you-go by default."),
  eviction: flag.optional().describe("Whether keys are dropped when it is full. A new one drops none by default."),
  read_regions: array(region).transform((all) => [...new Set(all)].sort()).optional().describe("Regions with a replica.")
});
var USUAL_PLAN = "pay-as-you-go";
var api2 = (place) => addOnApi(place, "upstash_redis");
var planKey = (name = "") => name.toLowerCase().replace(/[^a-z0-9]/g, "");
var priceOf2 = (monthly = 0, replicas = []) => monthly * (1 + replicas.length / 2);
var settingsOf = ({ addOnPlan, options, readRegions: readRegions2 = [] }) => ({
  plan: addOnPlan?.displayName,
  eviction: options?.eviction === true,
  read_regions: readRegions2.toSorted()
});
var redis = {
  key: "redis",
  noun: "Redis database",
  description: "Upstash Redis databases, by name. Each is a unit, with the output `url`.",
  nameSchema: string().regex(/^[A-Za-z0-9][\w-]{0,62}$/, "Use up to 63 letters, digits, dashes and underscores"),
  schema: schema3,
  previewSchema: strictObject({ plan: plan2.optional().describe("In place of production's.") }),
  outputsOf: () => ({ url: { sensitive: true } }),
  list: (place) => api2(place).list(),
  plan: async (context, live) => live ? planExisting3(context, live) : planNew3(context),
  awaitReady: (place, live) => api2(place).awaitReady(live),
  async readOutputs(context, live) {
    const value = await api2(context).url(live);
    const password = URL.parse(value)?.password;
    if (password) context.run.mask(password);
    return { url: { known: true, sensitive: true, value } };
  },
  attachedTo: () => [],
  monthlyPrice: (_, live) => Promise.resolve(priceOf2(live.addOnPlan?.pricePerMonth, live.readRegions)),
  delete: (place, live) => api2(place).delete(live),
  toEntry(_, live) {
    const { read_regions, ...rest } = settingsOf(live);
    return Promise.resolve({ region: live.primaryRegion, ...rest, ...read_regions.length > 0 && { read_regions } });
  },
  toRow: (live) => ({
    ...{ name: live.name, status: live.status, region: live.primaryRegion },
    ...settingsOf(live),
    read_regions: live.readRegions?.join(" ")
  })
};
async function findPlan(context, name) {
  const plans = await api2(context).plans();
  const found = plans.find(({ displayName }) => planKey(displayName) === planKey(name));
  if (found) return found;
  const names2 = plans.flatMap(({ displayName }) => displayName ?? []);
  throw new ConfigError([located(context.spec, `Upstash has no plan ${name}.`, suggest(name, names2))]);
}
async function planNew3(context) {
  const { run, spec, settings } = context;
  const { region: region2, eviction, read_regions = [] } = settings;
  const [chosen, terms, regions] = await Promise.all([
    findPlan(context, settings.plan ?? USUAL_PLAN),
    planTerms(context, "upstash_redis", "Upstash"),
    readRegions(run)
  ]);
  const price = priceOf2(chosen.pricePerMonth, read_regions);
  const creation = serviceChange(spec, `Redis database ${spec.service}`, {
    fields: diffFields({}, { region: region2, plan: chosen.displayName, eviction, read_regions }),
    risks: ["creates-service"],
    notes: [`It starts empty, and costs ${price > 0 ? `${price} USD a month` : "0.20 USD for 100,000 commands"}.`]
  });
  const apply = async () => {
    if (await findOnceListed(redis, context, spec.service)) return;
    const input = { planId: chosen.id, primaryRegion: region2, readRegions: read_regions, options: { eviction } };
    await createService(redis, context, () => api2(context).create(spec.service, input));
  };
  const errors = [region2, ...read_regions].flatMap((each) => regionProblems(each, regions, spec.location));
  return joinParts([terms, { steps: [{ changes: [creation], apply }], errors, ...costing(price) }]);
}
async function planExisting3(context, live) {
  const { spec, settings } = context;
  const message = `It is in ${live.primaryRegion}, not ${settings.region}. To change that, declare another and copy the data to it.`;
  const warnings = (live.primaryRegion ?? settings.region) === settings.region ? [] : [{ unit: spec.name, ...spec.location, message }];
  const now = settingsOf(live);
  const isSamePlan = settings.plan === void 0 || planKey(settings.plan) === planKey(now.plan);
  const chosen = isSamePlan ? live.addOnPlan : await findPlan(context, settings.plan ?? "");
  const { eviction = now.eviction, read_regions = now.read_regions } = settings;
  const wanted = { plan: chosen?.displayName, eviction, read_regions };
  const fields = diffFields(now, wanted);
  if (fields.length === 0) return { steps: [], warnings };
  const base = await context.base();
  const earlier = base && {
    ...base,
    plan: base.plan && (planKey(base.plan) === planKey(now.plan) ? now.plan : base.plan)
  };
  const change = serviceChange(spec, `Redis database ${spec.service}`, {
    action: "update",
    fields: withDrift(fields, now, earlier)
  });
  const apply = async () => {
    await api2(context).update(live, {
      planId: chosen?.id,
      readRegions: read_regions,
      options: { eviction: settings.eviction }
    });
    await awaitShown(context.run, `${live.name} has changed`, async () => {
      const changed = await findService(redis, context, live.name);
      return changed !== void 0 && diffFields(settingsOf(changed), wanted).length === 0;
    });
  };
  const saved = priceOf2(live.addOnPlan?.pricePerMonth, now.read_regions);
  return {
    steps: [{ changes: [change], apply }],
    warnings,
    ...costing(priceOf2(chosen?.pricePerMonth, read_regions) - saved)
  };
}

// src/targets/fly/data/kinds.ts
var KINDS = { postgres, redis, buckets: bucket };

export {
  findService,
  findOnceListed,
  awaitListed,
  serviceChange,
  located,
  KINDS
};
