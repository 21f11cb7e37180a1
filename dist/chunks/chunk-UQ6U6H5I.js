import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  FlyError,
  array,
  baseUrl,
  boolean,
  converted,
  errorKindOf,
  filled,
  goList,
  nullable,
  number,
  object,
  optional,
  optionalText,
  record,
  refine,
  struct,
  text,
  unknown,
  unread,
  validate
} from "./chunk-PYAS4LUP.js";
import {
  Backoff
} from "./chunk-OKL3LW2B.js";
import {
  retryAfterMs
} from "./chunk-5G5ERF5A.js";
import {
  parseJson
} from "./chunk-WE6I5H4S.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";

// src/targets/fly/api/graphql-replies.ts
var pageInfo = struct({ hasNextPage: boolean(), endCursor: optionalText }).check(
  refine(({ hasNextPage, endCursor }) => !hasNextPage || Boolean(endCursor), { path: ["endCursor"] })
);
var present = (item) => converted(goList(nullable(item)), (items) => items.filter((each) => each !== null));
function pageOf(item) {
  const items = optional(present(item));
  const connection = object({ nodes: items, edges: items, pageInfo }).check(refine(({ nodes, edges }) => Boolean(nodes ?? edges), { path: ["nodes"] }));
  return converted(connection, ({ nodes, edges, pageInfo: { hasNextPage, endCursor } }) => ({
    items: nodes ?? edges ?? [],
    next: hasNextPage ? endCursor : void 0
  }));
}
var organizationPage = (item) => converted(object({ organization: object({ page: pageOf(item) }) }), ({ organization: organization2 }) => organization2.page);
var organizationFields = object({ id: filled, slug: filled, rawSlug: text, name: text });
var organization = object({ organization: nullable(organizationFields) });
var organizations = object({ organizations: pageOf(organizationFields) });
var member = object({ role: filled, node: nullable(object({ id: filled, email: filled })) });
var invitation = object({ id: filled, email: filled, redeemed: boolean() });
var peer = object({ id: filled, name: filled, region: text, network: nullable(text), pubkey: text });
var peerName = object({ name: filled });
var addedPeer = object({
  addWireGuardPeer: object({ peerip: filled, endpointip: filled, pubkey: filled })
});
var nearestRegion = object({ nearestRegion: object({ code: filled }) });
var appNetwork = object({
  app: nullable(object({ network: nullable(text), organization: object({ id: filled, slug: filled }) }))
});
var appId = object({ app: object({ id: filled }) });
var imageDigest = object({ app: nullable(object({ image: nullable(object({ digest: filled })) })) });
var release = { id: filled, version: number() };
var listedRelease = struct({
  ...release,
  configDefinition: optional(unknown()),
  status: optionalText,
  imageRef: optionalText,
  createdAt: optionalText
});
var appReleases = object({
  app: object({ id: filled, releasesUnprocessed: object({ nodes: present(listedRelease) }) })
});
var createdRelease = object({ createRelease: object({ release: object(release) }) });
var error = struct({ message: text, extensions: optional(struct({ code: optional(unknown()) })) });
var envelope = struct({ errors: optional(array(error)) });
var withData = object({ data: record(text, unknown()) });

// src/targets/fly/api/graphql.ts
var JSON_TYPE = "application/json";
async function graphql(client, operation, schema = unread) {
  const { run } = client;
  const attempt = { doing: operation.doing, sent: `the GraphQL ${/^\s*(\w+ \w+)/.exec(operation.query)?.[1]}` };
  const signal = operation.signal ?? run.signal;
  const backoff = new Backoff({ clock: run.clock, signal }, { timeoutMs: MINUTE });
  let reply;
  const url = `${baseUrl(run, "FLY_API_BASE_URL", "https://api.fly.io")}/graphql`;
  const headers = { ...client.headers("graphql"), "content-type": JSON_TYPE, accept: JSON_TYPE };
  const body = JSON.stringify({ query: operation.query, variables: operation.variables });
  for (; ; ) {
    const after = reply;
    reply = void 0;
    try {
      reply = await run.transport({ method: "POST", url, headers, body, timeoutMs: 30 * SECOND, signal, after });
      return validate(run, attempt, reply, schema, dataIn(run, attempt, reply));
    } catch (error2) {
      const errorKind = errorKindOf(error2);
      const mayRepeat = errorKind === "throttled" || errorKind === "ambiguous" && !operation.noRetry;
      if (!mayRepeat || !await backoff.pause(reply && retryAfterMs(reply, run.clock.now()))) throw error2;
    }
  }
}
function dataIn(run, attempt, reply) {
  const body = parseJson(reply.body);
  if (reply.status > 299) {
    const said = envelope.safeParse(body).data?.errors?.[0]?.message;
    throw new FlyError(run, attempt, { ...reply, body: said ?? reply.body });
  }
  const [first] = validate(run, attempt, reply, envelope, body).errors ?? [];
  if (first) {
    const errorKind = errorKindIn(`${first.message} ${String(first.extensions?.code)}`);
    throw new FlyError(run, attempt, { ...reply, body: first.message }, errorKind);
  }
  return validate(run, attempt, reply, withData, body).data;
}
function errorKindIn(text2) {
  if (/authentication required to access image/i.test(text2)) return "image-missing";
  if (/could not find|NOT_FOUND/i.test(text2)) return "not-found";
  if (/not authorized|must be authenticated|UNAUTHORIZED/i.test(text2)) return "denied";
  return /SERVER_ERROR|MAINTENANCE/.test(text2) ? "ambiguous" : "permanent";
}

export {
  organizationPage,
  organization,
  organizations,
  member,
  invitation,
  peer,
  peerName,
  addedPeer,
  nearestRegion,
  appNetwork,
  appId,
  imageDigest,
  appReleases,
  createdRelease,
  graphql
};
