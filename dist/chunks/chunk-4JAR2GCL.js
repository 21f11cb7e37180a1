import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  appReleases,
  graphql
} from "./chunk-UQ6U6H5I.js";
import {
  tolerate
} from "./chunk-PYAS4LUP.js";

// src/targets/fly/api/releases.ts
var RELEASES = `query Releases($app: String!, $first: Int!) {
  app(name: $app) { id releasesUnprocessed(first: $first) { nodes { id version status imageRef configDefinition createdAt } } }
}`;
async function readReleases(client, app, count) {
  const operation = { doing: `read the releases of ${app}`, query: RELEASES, variables: { app, first: count } };
  const reply = await graphql(client, operation, appReleases);
  return { appId: reply.app.id, releases: reply.app.releasesUnprocessed.nodes };
}
async function listReleases({ client, name }, count = 25) {
  return (await readReleases(client, name, count).catch(tolerate("denied", "not-found", "permanent")))?.releases;
}

export {
  readReleases,
  listReleases
};
