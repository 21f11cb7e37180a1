/** A Tigris bucket. Its keys come only with the reply that creates it, so they go straight to its app's secrets. */
import * as z from 'zod'
import { ConfigError, diagnosticsOf, StalePlan, UserError } from '../../../base/errors.ts'
import { pollUntil } from '../../../base/retry.ts'
import { listOf } from '../../../base/words.ts'
import { flag } from '../../../config/manifest/values.ts'
import { diffFields } from '../../../model/diff.ts'
import { flyClient } from '../api/client.ts'
import { errorKindOf, FlyError } from '../api/errors.ts'
import { appId } from '../api/graphql-replies.ts'
import { graphql } from '../api/graphql.ts'
import { awaitShown, WHILE_LISTS_LAG } from '../api/lag.ts'
import { AppReader } from '../api/reader.ts'
import { appName } from '../config/names.ts'
import { createApp } from '../resources/app.ts'
import { joinParts, type PartPlan } from '../resources/part-plan.ts'
import { secretNamesNow, setNewSecrets } from '../resources/secrets/writes.ts'
import { type AddOn, addOnApi, planTerms } from './add-ons.ts'
import { createService, findOnceListed, findService } from './find.ts'
import {
  located,
  type Place,
  serviceChange,
  type ServiceContext,
  type ServiceKind,
  type ServiceStep,
  withDrift,
} from './kind.ts'
import { BUCKET_SECRETS } from '../config/service-spec.ts'

const bucketName = z
  .string()
  .regex(/^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/, 'Use 3 to 63 lower-case letters, digits, dots and dashes')
const schema = z.strictObject({
  app: appName.describe("The app of this manifest that gets the bucket's keys as secrets."),
  name: bucketName.optional().describe("The bucket's name, if another unit has that as its key. By default the key."),
  public: flag.optional().describe('Whether anyone can read its objects. A new one is private by default.'),
})
export type BucketSettings = z.output<typeof schema>
type Context = ServiceContext<BucketSettings>

const KEYS = BUCKET_SECRETS.slice(0, 2)
const APP_ID = `query AppId($name: String!) { app(name: $name) { id } }`

const api = (place: Place) => addOnApi(place, 'tigris')
const readerOf = ({ run, settings }: Context): AppReader => new AppReader(flyClient(run), settings.app)
const isPublic = ({ options }: AddOn): boolean => options?.public === true
const namesIn = (secrets: { name: string }[]): string[] => secrets.map(({ name }) => name)

export const bucket: ServiceKind<BucketSettings, AddOn> = {
  key: 'buckets',
  noun: 'bucket',
  description: 'Tigris buckets, by name. Each is a unit.',
  nameSchema: bucketName,
  schema,
  previewSchema: z.strictObject({}),
  outputsOf: () => ({}),
  list: (place) => api(place).list(),
  plan: async (context, live) => (live ? planExisting(context, live) : planNew(context)),
  awaitReady: (place, live) => api(place).awaitReady(live),
  readOutputs: () => Promise.resolve({}),
  attachedTo: () => [],
  monthlyPrice: () => Promise.resolve(0),
  delete: (place, live) => api(place).delete(live),
  toEntry(_, live) {
    if (live.app) return Promise.resolve({ app: live.app.name, public: isPublic(live) })
    throw new UserError(
      `Fly does not say which app uses the bucket ${live.name}.`,
      `Declare it by hand: \`buckets: { ${live.name}: { app: APP } }\`.`,
    )
  },
  toRow: (live) => ({ name: live.name, status: live.status, app: live.app?.name, public: isPublic(live) }),
}

/** The secrets that the manifest itself gives the app. */
const declaredIn = ({ run, settings }: Context): string[] =>
  Object.keys(run.project.units.find(({ name }) => name === settings.app)?.secrets ?? {})

function refuseToOverwrite(context: Context, names: string[]): void {
  const { spec, settings } = context
  const taken = BUCKET_SECRETS.filter((name) => names.includes(name))
  // A preview's are those of the bucket that it had before.
  if (taken.length === 0 || (spec.preview?.hadBucket && !taken.some((name) => declaredIn(context).includes(name))))
    return
  const message = `${settings.app} already has ${listOf(taken)}, and a new bucket's keys never overwrite a secret. No bucket was made.`
  const remedy =
    'If nothing needs them, take them out of the app with `remove.secrets`, and declare the bucket in place of that line in a later change.'
  throw new ConfigError([located(spec, message, remedy)])
}

function lostKeys({ spec, settings }: Context): ConfigError {
  const message = `The bucket ${spec.service} exists and is billed, but ${settings.app} does not have its keys. Fly gives them only once.`
  const remedy = spec.preview
    ? 'Close the pull request and open it again.'
    : `Make new ones in Tigris's console, which \`fly storage dashboard ${spec.service}\` opens. Set them with \`fly secrets set -a ${settings.app}\`, as ${listOf(BUCKET_SECRETS)}.`
  return new ConfigError([located(spec, message, remedy)])
}

async function planNew(context: Context): Promise<PartPlan<ServiceStep>> {
  const { spec, settings } = context
  const [terms, secrets] = await Promise.all([planTerms(context, 'tigris', 'Tigris'), readerOf(context).secrets()])
  refuseToOverwrite(context, [...namesIn(secrets), ...declaredIn(context)])
  const creation = serviceChange(spec, `bucket ${spec.service}`, {
    fields: diffFields({}, { app: settings.app, public: settings.public }),
    risks: settings.public ? ['creates-service', 'exposes'] : ['creates-service'],
    notes: [
      `It starts empty, and costs 0.02 USD a GB each month, plus requests. Its keys become secrets of ${settings.app}, which restarts.`,
    ],
  })
  return joinParts([terms, { steps: [{ changes: [creation], apply: () => create(context) }] }])
}

async function create(context: Context): Promise<void> {
  const { run, spec, settings, org } = context
  const app = readerOf(context)
  // The keys need somewhere to go.
  if (!(await app.app())) await createApp(app.client, app.name, org.slug)
  if (await findOnceListed(bucket, context, spec.service))
    throw new StalePlan(`The bucket ${spec.service} was made after this run planned.`, 'Run again.')
  refuseToOverwrite(context, await secretNamesNow(app.again()))

  const { id } = (
    await graphql(app.client, { doing: `look up ${app.name}`, query: APP_ID, variables: { name: app.name } }, appId)
  ).app
  const options = { public: settings.public ?? false, accelerate: false, website: { domain_name: '' } }
  let environment: Record<string, unknown> = {}
  const write = async (): Promise<void> => {
    environment = await api(context).create(spec.service, { appId: id, options })
  }
  await createService(bucket, context, write).catch((error: unknown) => {
    if (error instanceof FlyError && /unavailable for creation/.test(error.text))
      throw new UserError(error.message, 'Bucket names are shared by all of Tigris; choose another.')
    throw error
  })

  const values = Object.fromEntries(
    BUCKET_SECRETS.flatMap((name) => (typeof environment[name] === 'string' ? [[name, environment[name]]] : [])),
  )
  if (!KEYS.every((name) => values[name])) throw lostKeys(context)
  for (const name of KEYS) run.mask(values[name] ?? '')
  await setNewSecrets(app.again(), values).catch((error: unknown) => {
    if (errorKindOf(error) === undefined) throw error
    throw new ConfigError([...diagnosticsOf(error), ...diagnosticsOf(lostKeys(context))])
  })
}

async function planExisting(context: Context, live: AddOn): Promise<PartPlan<ServiceStep>> {
  const { run, spec, settings } = context
  const hasKeys = async (): Promise<boolean> => {
    const names = [...namesIn(await readerOf(context).secrets()), ...declaredIn(context)]
    return KEYS.every((name) => names.includes(name))
  }
  if (!(await pollUntil(run, hasKeys, WHILE_LISTS_LAG))) throw lostKeys(context)
  const message = `Fly has it down for the app ${live.app?.name}, so the keys that ${settings.app} has may be another bucket's.`
  const warnings =
    (live.app?.name ?? settings.app) === settings.app ? [] : [{ unit: spec.name, ...spec.location, message }]

  const now = { public: isPublic(live) }
  const fields = diffFields(now, { public: settings.public ?? now.public })
  if (fields.length === 0) return { steps: [], warnings }
  const change = serviceChange(spec, `bucket ${spec.service}`, {
    action: 'update',
    fields: withDrift(fields, now, await context.base()),
    ...(settings.public && { risks: ['exposes'], notes: ['Anyone can read its objects.'] }),
  })
  const apply = async (): Promise<void> => {
    await api(context).update(live, { options: { ...live.options, public: settings.public } })
    await awaitShown(run, `${live.name} has changed`, async () => {
      const changed = await findService(bucket, context, live.name)
      return changed !== undefined && isPublic(changed) === settings.public
    })
  }
  return { steps: [{ changes: [change], apply }], warnings }
}
