/** An Upstash Redis database. Its plan, read regions and eviction change in place; its region never does. */
import * as z from 'zod'
import { ConfigError } from '../../../base/errors.ts'
import { suggest } from '../../../base/words.ts'
import { flag } from '../../../config/manifest/values.ts'
import { diffFields } from '../../../model/diff.ts'
import { awaitShown } from '../api/lag.ts'
import { readRegions } from '../api/reader.ts'
import { region } from '../config/names.ts'
import { costing } from '../machines/plan/cost.ts'
import { regionProblems } from '../machines/plan/regions.ts'
import { joinParts, type PartPlan } from '../resources/part-plan.ts'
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

const plan = z.string().trim().min(1, 'Name a plan, or leave the key out')
const schema = z.strictObject({
  region: region.describe('Its primary region. It cannot be changed.'),
  plan: plan.optional().describe('As `fly redis plans` names it. A new one gets pay-as-you-go by default.'),
  eviction: flag.optional().describe('Whether keys are dropped when it is full. A new one drops none by default.'),
  read_regions: z
    .array(region)
    .transform((all) => [...new Set(all)].sort())
    .optional()
    .describe('Regions with a replica.'),
})
type Settings = z.output<typeof schema>
type Context = ServiceContext<Settings>

const USUAL_PLAN = 'pay-as-you-go'
const api = (place: Place) => addOnApi(place, 'upstash_redis')
const planKey = (name = ''): string => name.toLowerCase().replace(/[^a-z0-9]/g, '')
/** A replica costs half as much again. */
const priceOf = (monthly = 0, replicas: string[] = []): number => monthly * (1 + replicas.length / 2)

const settingsOf = ({ addOnPlan, options, readRegions = [] }: AddOn) => ({
  plan: addOnPlan?.displayName,
  eviction: options?.eviction === true,
  read_regions: readRegions.toSorted(),
})

export const redis: ServiceKind<Settings, AddOn> = {
  key: 'redis',
  noun: 'Redis database',
  description: 'Upstash Redis databases, by name. Each is a unit, with the output `url`.',
  nameSchema: z.string().regex(/^[A-Za-z0-9][\w-]{0,62}$/, 'Use up to 63 letters, digits, dashes and underscores'),
  schema,
  previewSchema: z.strictObject({ plan: plan.optional().describe("In place of production's.") }),
  outputsOf: () => ({ url: { sensitive: true } }),
  list: (place) => api(place).list(),
  plan: async (context, live) => (live ? planExisting(context, live) : planNew(context)),
  awaitReady: (place, live) => api(place).awaitReady(live),
  async readOutputs(context, live) {
    const value = await api(context).url(live)
    const password = URL.parse(value)?.password
    if (password) context.run.mask(password)
    return { url: { known: true, sensitive: true, value } }
  },
  attachedTo: () => [],
  monthlyPrice: (_, live) => Promise.resolve(priceOf(live.addOnPlan?.pricePerMonth, live.readRegions)),
  delete: (place, live) => api(place).delete(live),
  toEntry(_, live) {
    const { read_regions, ...rest } = settingsOf(live)
    return Promise.resolve({ region: live.primaryRegion, ...rest, ...(read_regions.length > 0 && { read_regions }) })
  },
  toRow: (live) => ({
    ...{ name: live.name, status: live.status, region: live.primaryRegion },
    ...settingsOf(live),
    read_regions: live.readRegions?.join(' '),
  }),
}

async function findPlan(context: Context, name: string) {
  const plans = await api(context).plans()
  const found = plans.find(({ displayName }) => planKey(displayName) === planKey(name))
  if (found) return found
  const names = plans.flatMap(({ displayName }) => displayName ?? [])
  throw new ConfigError([located(context.spec, `Upstash has no plan ${name}.`, suggest(name, names))])
}

async function planNew(context: Context): Promise<PartPlan<ServiceStep>> {
  const { run, spec, settings } = context
  const { region, eviction, read_regions = [] } = settings
  const [chosen, terms, regions] = await Promise.all([
    findPlan(context, settings.plan ?? USUAL_PLAN),
    planTerms(context, 'upstash_redis', 'Upstash'),
    readRegions(run),
  ])
  const price = priceOf(chosen.pricePerMonth, read_regions)
  const creation = serviceChange(spec, `Redis database ${spec.service}`, {
    fields: diffFields({}, { region, plan: chosen.displayName, eviction, read_regions }),
    risks: ['creates-service'],
    notes: [`It starts empty, and costs ${price > 0 ? `${price} USD a month` : '0.20 USD for 100,000 commands'}.`],
  })
  const apply = async (): Promise<void> => {
    if (await findOnceListed(redis, context, spec.service)) return
    const input = { planId: chosen.id, primaryRegion: region, readRegions: read_regions, options: { eviction } }
    await createService(redis, context, () => api(context).create(spec.service, input))
  }
  const errors = [region, ...read_regions].flatMap((each) => regionProblems(each, regions, spec.location))
  return joinParts([terms, { steps: [{ changes: [creation], apply }], errors, ...costing(price) }])
}

async function planExisting(context: Context, live: AddOn): Promise<PartPlan<ServiceStep>> {
  const { spec, settings } = context
  const message = `It is in ${live.primaryRegion}, not ${settings.region}. To change that, declare another and copy the data to it.`
  const warnings =
    (live.primaryRegion ?? settings.region) === settings.region ? [] : [{ unit: spec.name, ...spec.location, message }]

  const now = settingsOf(live)
  const isSamePlan = settings.plan === undefined || planKey(settings.plan) === planKey(now.plan)
  const chosen = isSamePlan ? live.addOnPlan : await findPlan(context, settings.plan ?? '')
  const { eviction = now.eviction, read_regions = now.read_regions } = settings
  const wanted = { plan: chosen?.displayName, eviction, read_regions }
  const fields = diffFields(now, wanted)
  if (fields.length === 0) return { steps: [], warnings }

  const base = await context.base()
  const earlier = base && {
    ...base,
    plan: base.plan && (planKey(base.plan) === planKey(now.plan) ? now.plan : base.plan),
  }
  const change = serviceChange(spec, `Redis database ${spec.service}`, {
    action: 'update',
    fields: withDrift(fields, now, earlier),
  })
  const apply = async (): Promise<void> => {
    // The options that Fly stores can be stale, so only a declared one is sent.
    await api(context).update(live, {
      planId: chosen?.id,
      readRegions: read_regions,
      options: { eviction: settings.eviction },
    })
    await awaitShown(context.run, `${live.name} has changed`, async () => {
      const changed = await findService(redis, context, live.name)
      return changed !== undefined && diffFields(settingsOf(changed), wanted).length === 0
    })
  }
  const saved = priceOf(live.addOnPlan?.pricePerMonth, now.read_regions)
  return {
    steps: [{ changes: [change], apply }],
    warnings,
    ...costing(priceOf(chosen?.pricePerMonth, read_regions) - saved),
  }
}
