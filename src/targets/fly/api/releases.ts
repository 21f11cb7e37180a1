import { graphql } from './graphql.ts'
import { latestRelease } from './graphql-replies.ts'
import type { AppReader } from './reader.ts'

export const LATEST_RELEASE = `query LatestRelease($app: String!) {
  app(name: $app) { id releasesUnprocessed(first: 1) { nodes { id version status imageRef configDefinition } } }
}`

export async function lastRelease({ client, name }: AppReader) {
  const operation = { doing: `read the last release of ${name}`, query: LATEST_RELEASE, variables: { app: name } }
  return (await graphql(client, operation, latestRelease)).app.releasesUnprocessed.nodes[0]
}
