import { UserError } from '../../../base/errors.ts'
import { pollUntil } from '../../../base/retry.ts'
import { oncePerRun, type RunServices } from '../../../model/services.ts'
import { flyClient } from '../api/client.ts'
import { tolerate } from '../api/errors.ts'
import { imageDigest } from '../api/graphql-replies.ts'
import { graphql } from '../api/graphql.ts'
import { REGISTRY_LAG } from '../api/lag.ts'
import { pinned } from './reference.ts'

const IMAGE = `query ImageDigest($app: String!, $ref: String!) { app(name: $app) { image(ref: $ref) { digest } } }`

const digestsOfRun = oncePerRun(() => new Map<string, Promise<string | undefined>>())

/** Asks once a run, so that every app gets the same digest. A miss is not kept: it may be the app that is missing. */
export async function lookUpDigest(run: RunServices, app: string, ref: string): Promise<string | undefined> {
  const digests = digestsOfRun(run)
  const earlier = digests.get(ref)
  const known = earlier && (await earlier)
  if (known) return known
  const asked = askDigest(run, app, ref)
  const settled = asked.catch(() => undefined)
  digests.set(ref, settled)
  return asked
}

/** Whether this very app can have the image. */
export function askDigest(run: RunServices, app: string, ref: string): Promise<string | undefined> {
  const operation = { doing: `look up the image ${ref}`, query: IMAGE, variables: { app, ref } }
  return graphql(flyClient(run), operation, imageDigest)
    .then((reply) => reply.app?.image?.digest)
    .catch(tolerate('not-found', 'image-missing'))
}

/** The reference with its digest, if the app can have the image and the token may ask. */
export async function stillResolves(run: RunServices, app: string, ref: string): Promise<string | undefined> {
  const digest = await askDigest(run, app, ref).catch(tolerate('denied', 'permanent'))
  return digest && pinned(ref, digest)
}

export async function awaitDigest(run: RunServices, app: string, ref: string): Promise<string> {
  const known = await lookUpDigest(run, app, ref)
  if (known) return known
  run.log(`${app}: waiting up to 90s for the image ${ref} to appear in its registry`)
  const digest = await pollUntil(run, () => lookUpDigest(run, app, ref), { timeoutMs: REGISTRY_LAG, waitsFirst: true })
  if (!digest) throw new UserError(`Fly cannot find the image ${ref}.`, remedyForImage(app, ref))
  return digest
}

/** A registry answers alike for an image that is missing and one that is private, so the remedy covers both. */
export function remedyForImage(app: string, ref: string): string {
  const access = ref.startsWith('registry.fly.io/')
    ? `It must belong to an app in the same organization as ${app}.`
    : `Fly cannot log in to other registries, so make a private image public, or push it to registry.fly.io/${app} after \`fly auth docker\`.`
  return `Check its name, and that it has been pushed. ${access}`
}
