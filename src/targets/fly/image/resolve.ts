import { SECOND } from '../../../base/clock.ts'
import { UserError } from '../../../base/errors.ts'
import { Backoff } from '../../../http/retry.ts'
import { oncePerRun, type RunServices } from '../../../model/services.ts'
import { flyClient } from '../api/client.ts'
import { tolerate } from '../api/errors.ts'
import { graphql } from '../api/graphql.ts'
import { imageDigest } from '../api/graphql-replies.ts'

const IMAGE = `query ImageDigest($app: String!, $ref: String!) { app(name: $app) { image(ref: $ref) { digest } } }`

/** An image pushed seconds ago can take this long to be found. */
export const REGISTRY_LAG = 90 * SECOND

const digestsOfRun = oncePerRun(() => new Map<string, Promise<string | undefined>>())

/** Asks once a run, so that every app gets the same digest. A miss is not kept: it may be the app that is missing. */
export async function lookUpDigest(run: RunServices, app: string, ref: string): Promise<string | undefined> {
  const digests = digestsOfRun(run)
  const earlier = digests.get(ref)
  const known = earlier && (await earlier)
  if (known) return known
  const operation = { doing: `look up the image ${ref}`, query: IMAGE, variables: { app, ref } }
  const asked = graphql(flyClient(run), operation, imageDigest)
    .then((reply) => reply.app?.image?.digest)
    .catch(tolerate('not-found', 'image-missing'))
  const settled = asked.catch(() => undefined)
  digests.set(ref, settled)
  return asked
}

export async function awaitDigest(run: RunServices, app: string, ref: string): Promise<string> {
  const backoff = new Backoff(run, REGISTRY_LAG)
  for (let told = false; ; told = true) {
    const digest = await lookUpDigest(run, app, ref)
    if (digest) return digest
    if (!told) run.log(`${app}: waiting up to 90s for the image ${ref} to appear in its registry`)
    if (!(await backoff.pause())) throw new UserError(`Fly cannot find the image ${ref}.`, remedyForImage(app, ref))
  }
}

/** A registry answers alike for an image that is missing and one that is private, so the remedy covers both. */
export function remedyForImage(app: string, ref: string): string {
  const access = ref.startsWith('registry.fly.io/')
    ? `It must belong to an app in the same organization as ${app}.`
    : `Fly cannot log in to other registries, so make a private image public, or push it to registry.fly.io/${app} after \`fly auth docker\`.`
  return `Check its name, and that it has been pushed. ${access}`
}
