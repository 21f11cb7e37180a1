/** Fly's list of releases. Only deploys that recorded one are in it, and it knows no commit. */
import type { FlyClient } from './client.ts'
import { tolerate } from './errors.ts'
import { appReleases } from './graphql-replies.ts'
import { graphql } from './graphql.ts'
import type { AppReader } from './reader.ts'
import type { FlyRelease } from './types.ts'

const RELEASES = `query Releases($app: String!, $first: Int!) {
  app(name: $app) { id releasesUnprocessed(first: $first) { nodes { id version status imageRef configDefinition createdAt } } }
}`

/** Newest first. `appId` is for GraphQL. */
export async function readReleases(
  client: FlyClient,
  app: string,
  count: number,
): Promise<{ appId: string; releases: FlyRelease[] }> {
  const operation = { doing: `read the releases of ${app}`, query: RELEASES, variables: { app, first: count } }
  const reply = await graphql(client, operation, appReleases)
  return { appId: reply.app.id, releases: reply.app.releasesUnprocessed.nodes }
}

/** The list is best effort, so one that Fly refuses is `undefined`. */
export async function listReleases({ client, name }: AppReader, count = 25): Promise<FlyRelease[] | undefined> {
  return (await readReleases(client, name, count).catch(tolerate('denied', 'not-found', 'permanent')))?.releases
}
