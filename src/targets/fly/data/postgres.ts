/** A Managed Postgres cluster. Fly's API cannot change one, so only databases and extensions are ever added to it. */
import * as z from 'zod'
import { ConfigError, UserError } from '../../../base/errors.ts'
import { listOf, suggest } from '../../../base/words.ts'
import { wholeNumber } from '../../../config/manifest/values.ts'
import { diffFields } from '../../../model/diff.ts'
import type { PlannedChange } from '../../../model/unit-plan.ts'
import type { DeclaredOutput } from '../../../model/unit-spec.ts'
import type { Outputs } from '../../../model/value.ts'
import { tolerate } from '../api/errors.ts'
import { readRegions } from '../api/reader.ts'
import { createAtFly } from '../api/write-once.ts'
import { region } from '../config/names.ts'
import { costing } from '../machines/plan/cost.ts'
import type { PartPlan } from '../resources/part-plan.ts'
import { awaitListed, awaitStarted, createService, findOnceListed } from './find.ts'
import { located, type Place, serviceChange, type ServiceContext, type ServiceKind, type ServiceStep } from './kind.ts'
import { type Cluster, DEFAULT_DATABASE, postgresApi } from './postgres-api.ts'

const sqlName = z
  .string()
  .regex(/^[A-Za-z0-9]([\w-]{0,61}[A-Za-z0-9])?$/, 'Use up to 63 letters, digits, dashes and underscores')
const names = z.array(sqlName).transform((all) => [...new Set(all)])
const plan = z.string().trim().toLowerCase().min(1, 'Name a plan, as in basic')

const schema = z.strictObject({
  region: region.describe('Where it runs. It cannot be changed.'),
  plan: plan.describe("Its size, as in `basic`. Change a live one's in Fly's dashboard."),
  version: wholeNumber(16, 99).optional().describe('The major version. A new cluster gets 17 by default.'),
  disk_gb: wholeNumber(10, 1000).optional().describe("A new cluster's disk. It grows by itself."),
  databases: names
    .optional()
    .describe("Databases to create. With none, Fly's `fly-db` is used. One that leaves the list stays."),
  extensions: names.optional().describe('Extensions to install in each of those databases.'),
})
type Settings = z.output<typeof schema>
type Context = ServiceContext<Settings>

const GOING = ['deleting', 'deleted']
const FAILED = ['failed', 'error']
const STORAGE_NOTE = 'Storage is billed on top, at 0.28 USD a GB each month.'

const databasesOf = ({ databases = [] }: Settings): string[] => (databases.length > 0 ? databases : [DEFAULT_DATABASE])

export const postgres: ServiceKind<Settings, Cluster> = {
  key: 'postgres',
  noun: 'Postgres cluster',
  description: 'Managed Postgres clusters, by name. Each is a unit, with the outputs `url` and `direct_url`.',
  nameSchema: z.string().regex(/^[A-Za-z0-9][\w-]{0,62}$/, 'Use up to 63 letters, digits, dashes and underscores'),
  schema,
  previewSchema: z.strictObject({ plan: plan.optional().describe("In place of production's.") }),
  outputsOf(settings) {
    const [first, second] = databasesOf(settings)
    const outputs: Record<string, DeclaredOutput> = {}
    for (const name of ['url', 'direct_url']) {
      for (const database of databasesOf(settings)) outputs[`${database}.${name}`] = { sensitive: true }
      outputs[name] = second
        ? { remedy: `It has several databases. Name one, as in UNIT.${first}.${name}.` }
        : { sensitive: true, shortFor: `${first}.${name}` }
    }
    return outputs
  },
  list: async (place) => (await postgresApi(place).clusters()).filter(({ status }) => !GOING.includes(status)),
  plan: async (context, live) => (live ? planExisting(context, live) : planNew(context)),
  awaitReady: (place, live) =>
    awaitStarted(place.run, live.name, async () => refuseBroken(await postgresApi(place).cluster(live)).status),
  readOutputs,
  attachedTo: ({ id, attached_apps: apps = [] }) =>
    apps.map(({ name }) => ({ name, remedy: `Run \`fly mpg detach ${id} -a ${name}\`.` })),
  monthlyPrice: async (place, live) => priceOf(await plansOf(place), live.plan),
  delete: (place, live) => postgresApi(place).delete(live),
  async toEntry(place, listed) {
    const api = postgresApi(place)
    const live = await api.cluster(listed)
    const own = (live.status === 'ready' ? await api.databases(live) : []).filter((name) => name !== DEFAULT_DATABASE)
    const version = Number(live.pg_major_version) || undefined
    return { region: live.region, plan: live.plan?.toLowerCase(), version, databases: own.length > 0 ? own : undefined }
  },
  toRow: ({ name, id, status, region, plan, attached_apps: apps = [] }) => ({
    ...{ name, id, status, region, plan },
    apps: apps.map((app) => app.name).join(' '),
  }),
}

function refuseBroken(live: Cluster): Cluster {
  if (GOING.includes(live.status)) throw new UserError(`The cluster ${live.name} is being deleted.`, 'Plan again.')
  if (!FAILED.includes(live.status)) return live
  throw new UserError(
    `Fly says that the cluster ${live.name} (${live.id}) has failed. It may still be billed, and flyplan never replaces one.`,
    `Ask Fly's support. If it holds no data, run \`fly mpg destroy ${live.id}\`, and run again.`,
  )
}

/** Plans differ by organization. Without the list, the plan has no price. */
const plansOf = (place: Place) =>
  postgresApi(place)
    .plans()
    .catch(tolerate('denied', 'not-found', 'permanent'))

const priceOf = (plans: Awaited<ReturnType<typeof plansOf>>, name = ''): number =>
  plans?.find((each) => each.plan.toLowerCase() === name.toLowerCase())?.monthly_price_usd ?? 0

async function planNew(context: Context): Promise<PartPlan<ServiceStep>> {
  const { run, spec, settings } = context
  const { region, plan, version = 17, disk_gb, extensions = [] } = settings
  const [plans, { regions }] = await Promise.all([plansOf(context), readRegions(run)])
  const offered = plans?.map((each) => each.plan.toLowerCase()) ?? []
  const open = regions.filter(({ mpg_available }) => mpg_available).map(({ code }) => code)
  const errors = []
  if (offered.length > 0 && !offered.includes(plan))
    errors.push(located(spec, `${context.org.slug} has no Postgres plan ${plan}.`, suggest(plan, offered)))
  if (open.length > 0 && !open.includes(region))
    errors.push(located(spec, `Managed Postgres does not run in ${region}.`, `Use one of ${listOf(open)}.`))

  const api = postgresApi(context)
  const body = {
    region,
    plan,
    pg_major_version: String(version),
    disk_size_gb: disk_gb,
    postgis_enabled: extensions.includes('postgis'),
  }
  const price = priceOf(plans, plan)
  const creation = serviceChange(spec, `Postgres cluster ${spec.service}`, {
    fields: diffFields({}, { region, plan, version, disk_gb }),
    risks: ['creates-service'],
    notes: [
      `It starts empty. ${price > 0 ? `Its plan is ${price} USD a month.` : "Fly did not give its plan's price."} ${STORAGE_NOTE}`,
    ],
  })
  const create = async (): Promise<void> => {
    // A preview that is opened again finds its last cluster still going.
    await awaitStarted(run, spec.service, async () => {
      const isGoing = (await api.clusters()).some(({ name, status }) => name === spec.service && status === 'deleting')
      return isGoing ? 'still being deleted' : 'ready'
    })
    if (await findOnceListed(postgres, context, spec.service)) return
    await createService(postgres, context, () => api.create(spec.service, body))
  }
  return {
    steps: [{ changes: [creation], apply: create }, await contents(context, undefined)],
    errors,
    ...costing(price),
  }
}

async function planExisting(context: Context, listed: Cluster): Promise<PartPlan<ServiceStep>> {
  const { spec, settings } = context
  const live = refuseBroken(await postgresApi(context).cluster(listed))
  const isReady = live.status === 'ready'
  const lacksPostgis = live.postgis_enabled === false && settings.extensions?.includes('postgis')
  const extensions = settings.extensions?.filter((name) => name !== 'postgis' || !lacksPostgis)
  const messages = [
    ...differences(settings, live),
    ...(lacksPostgis ? ['was made without PostGIS, which only a new cluster can have.'] : []),
  ]
  return {
    steps: [await contents({ ...context, settings: { ...settings, extensions } }, isReady ? live : undefined)],
    warnings: messages.map((message) => ({ unit: spec.name, ...spec.location, message: `The cluster ${message}` })),
    facts: isReady ? [] : [`The cluster is still ${live.status}. An apply waits for it.`],
  }
}

/** Each completes "The cluster …". */
function differences({ region, plan, version, disk_gb = 0 }: Settings, live: Cluster): string[] {
  const move = 'To change that, declare another cluster and copy the data to it.'
  const dashboard = "Change that in Fly's dashboard."
  const liveVersion = Number(live.pg_major_version)
  return [
    live.region && live.region !== region && `is in ${live.region}, not ${region}. ${move}`,
    live.plan && live.plan.toLowerCase() !== plan && `has the plan ${live.plan}, not ${plan}. ${dashboard}`,
    version && liveVersion && liveVersion !== version && `runs version ${liveVersion}, not ${version}. ${move}`,
    live.disk_size_gb &&
      live.disk_size_gb < disk_gb &&
      `has ${live.disk_size_gb} GB, not ${disk_gb}. Its disk grows by itself.`,
  ].filter((message) => typeof message === 'string' && message !== '') as string[]
}

/** The databases and extensions that it lacks. Until it is `ready` they cannot be read, and all count as lacking. */
async function contents(context: Context, ready: Cluster | undefined): Promise<ServiceStep> {
  const { run, spec, settings } = context
  const api = postgresApi(context)
  const hasExtension = async (live: Cluster, database: string, name: string): Promise<boolean> => {
    const offered = await api.extensions(live, database)
    const found = offered.find((each) => each.name === name)
    if (found) return Boolean(found.installed)
    throw new ConfigError([
      located(
        spec,
        `The cluster has no extension ${name}.`,
        suggest(
          name,
          offered.map((each) => each.name),
        ),
      ),
    ])
  }
  const present = ready ? await api.databases(ready) : [DEFAULT_DATABASE]

  const due: {
    change: PlannedChange
    write(live: Cluster): Promise<unknown>
    isThere(live: Cluster): Promise<boolean>
  }[] = []
  for (const database of databasesOf(settings)) {
    const exists = present.includes(database)
    if (!exists) {
      due.push({
        change: serviceChange(spec, `database ${database}`, {}, `database/${database}`),
        write: (live) => api.createDatabase(live, database),
        isThere: async (live) => (await api.databases(live)).includes(database),
      })
    }
    for (const name of settings.extensions ?? []) {
      if (ready && exists && (await hasExtension(ready, database, name))) continue
      due.push({
        change: serviceChange(spec, `extension ${name} in ${database}`, {}, `database/${database}/extension/${name}`),
        write: (live) => api.install(live, database, name),
        isThere: (live) => hasExtension(live, database, name),
      })
    }
  }
  return {
    changes: due.map(({ change }) => change),
    async apply() {
      const live = ready ?? (await awaitListed(postgres, context, spec.service))
      if (!ready) await postgres.awaitReady(context, live)
      for (const { write, isThere } of due)
        if (!(await isThere(live)))
          await createAtFly(
            run,
            spec.name,
            () => write(live),
            () => isThere(live),
          )
    },
  }
}

async function readOutputs(context: Context, listed: Cluster): Promise<Outputs> {
  const api = postgresApi(context)
  const [live, { username, password }] = await Promise.all([api.cluster(listed), api.credentials(listed)])
  context.run.mask(password)
  const { pooler, direct } = live.endpoints?.primary ?? {}
  if (!direct?.host) throw new UserError(`Fly gives no address for the cluster ${live.name}.`, 'Run again.')
  const present = await api.databases(live)
  const outputs: Outputs = {}
  // The smallest plan has no pooler.
  for (const [name, { host, port = 5432 }] of Object.entries({
    url: pooler?.host ? pooler : direct,
    direct_url: direct,
  })) {
    const server = `${encodeURIComponent(username)}:${encodeURIComponent(password)}@${host}${port === 5432 ? '' : `:${port}`}`
    for (const database of databasesOf(context.settings).filter((each) => present.includes(each)))
      outputs[`${database}.${name}`] = { known: true, sensitive: true, value: `postgresql://${server}/${database}` }
  }
  return outputs
}
