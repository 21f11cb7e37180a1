import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  graphql,
  organization,
  organizations
} from "./chunk-UQ6U6H5I.js";
import {
  tokens
} from "./chunk-56XNRMDD.js";
import {
  flyClient,
  tolerate
} from "./chunk-PYAS4LUP.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  memoize
} from "./chunk-K4HP7OWG.js";
import {
  listOf
} from "./chunk-UQM4QJTU.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/api/organization.ts
async function allPages(read) {
  const all = [];
  for (let after; ; ) {
    const { items, next } = await read(after);
    all.push(...items);
    if (next === void 0 || next === after) return all;
    after = next;
  }
}
var ONE = `query Organization($slug: String!) { organization(slug: $slug) { id slug rawSlug name } }`;
var ALL = `query Organizations($after: String) {
  organizations(first: 100, after: $after) { nodes { id slug rawSlug name } pageInfo { hasNextPage endCursor } }
}`;
function listOrganizations(run) {
  return allPages(async (after) => {
    const operation = { doing: "list the organizations", query: ALL, variables: { after } };
    return (await graphql(flyClient(run), operation, organizations)).organizations;
  });
}
var lookUps = oncePerRun((run) => memoize((slug) => lookUp(run, slug)));
var findOrganization = (run, slug) => lookUps(run)(slug);
async function lookUp(run, slug) {
  const operation = { doing: `look up the organization ${slug}`, query: ONE, variables: { slug } };
  const reply = await graphql(flyClient(run), operation, organization).catch(tolerate("not-found"));
  if (reply?.organization) return reply.organization;
  const slugs = (await listOrganizations(run).catch(tolerate("denied")) ?? []).map((each) => each.slug);
  throw new UserError(
    `Fly has no organization "${slug}" that this token can see.`,
    slugs.length > 0 ? `It can see ${listOf(slugs)}. Set \`org\` to a slug.` : "Check the slug and the token."
  );
}
var namedOrganization = ({ env }, declared) => declared || env.FLY_ORG || env.FLY_ORGANIZATION;
var organizationSlug = async (run, declared) => namedOrganization(run, declared) || onlyOrganization(run);
var tokenScopes = oncePerRun(async (run) => {
  const reply = await flyClient(run).call({ doing: "ask which organization the token is for", method: "GET", path: "/tokens/current" }, tokens).catch(tolerate("denied", "not-found", "permanent"));
  return reply?.tokens ?? [];
});
async function onlyOrganization(run) {
  const slugs = [...new Set((await tokenScopes(run)).flatMap(({ org_slug }) => org_slug || []))];
  return slugs.length === 1 && slugs[0] || "personal";
}
async function isOneAppToken(run) {
  const scopes = await tokenScopes(run);
  return scopes.length > 0 && scopes.every(({ apps }) => apps?.length);
}
var isOtherOrganization = (live, wanted) => Boolean(live && wanted) && live !== wanted && live !== "personal" && wanted !== "personal";

export {
  allPages,
  listOrganizations,
  findOrganization,
  namedOrganization,
  organizationSlug,
  isOneAppToken,
  isOtherOrganization
};
