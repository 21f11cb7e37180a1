/** What every kind of data service shares: it is adopted by name, and what the token cannot see is unknown. */
import { ApplyError, ConfigError, StalePlan, UserError } from '../../../base/errors.ts'
import { mapValues } from '../../../base/json.ts'
import { listOf } from '../../../base/words.ts'
import { diffFields } from '../../../model/diff.ts'
import type { Notice } from '../../../model/plan.ts'
import { joinPlans } from '../../../model/unit-plan.ts'
import type { UnitSpec } from '../../../model/unit-spec.ts'
import type { PlannedOutputs } from '../../../model/value.ts'
import type { PlanContext, PlannedUnit, Planner } from '../../target.ts'
import { FlyError } from '../api/errors.ts'
import { findOrganization, isOneAppToken, organizationSlug } from '../api/organization.ts'
import { awaitListed, findService } from './find.ts'
import { type LiveService, located, type Place, serviceChange, type ServiceContext } from './kind.ts'
import { KINDS } from './kinds.ts'
import { planRemoval, removalOf } from './removal.ts'
import { isService, type ServiceSpec } from '../config/service-spec.ts'

export const servicePlanner: Planner<ServiceSpec> = {
  async plan(spec, run, base) {
    try {
      const place = await placeOf(spec, run)
      const live = await findService(KINDS[spec.kind], place, spec.service).catch(asUnseen)
      if (!live && (await isOneAppToken(run))) throw new Unseen('This token is for one app.')
      if (spec.settings === undefined) return await planRemoval(spec, { ...place, run }, live)
      return await planDeclared(
        { ...place, run, spec, settings: spec.settings, base: async () => (await base())?.settings },
        live,
      )
    } catch (error) {
      const isDenied = error instanceof FlyError && error.errorKind === 'denied' && error.status !== 401
      if (!isDenied && !(error instanceof Unseen)) throw error
      const message = `${error.message} Whether ${spec.service} exists needs an organization token that may write.`
      return {
        plan: joinPlans([{ unknown: [{ unit: spec.name, message }] }]),
        outputs: unknownOutputs(spec),
        apply: () => Promise.reject(error),
      }
    }
  },

  planOffline(base, head) {
    if (head.settings === undefined) return base && base.settings === undefined ? [] : [removalOf(head, [])]
    const fields = diffFields(base?.settings, head.settings)
    const title = `${KINDS[head.kind].noun} ${head.service}`
    if (base?.settings === undefined || base.service !== head.service)
      return [serviceChange(head, title, { fields: diffFields({}, head.settings), risks: ['creates-service'] })]
    const notes = ['It is never replaced. What Fly cannot change in place becomes a warning.']
    return fields.length > 0 ? [serviceChange(head, title, { action: 'update', fields, notes })] : []
  },

  async readOutputs(spec, run) {
    if (run.mode !== 'apply') return unknownOutputs(spec)
    const kind = KINDS[spec.kind]
    const place = await placeOf(spec, run)
    const live = await findService(kind, place, spec.service)
    if (!live)
      throw new ConfigError([
        located(spec, `There is no ${kind.noun} ${spec.service}, and this run does not apply it.`, 'Apply it first.'),
      ])
    await kind.awaitReady(place, live)
    return kind.readOutputs(
      { ...place, run, spec, settings: spec.settings, base: () => Promise.resolve(undefined) },
      live,
    )
  },
}

class Unseen extends UserError {}

/** Fly specifies no refusal for a list, so its 404 may be one. */
function asUnseen(error: unknown): never {
  throw error instanceof FlyError && error.status === 404 ? new Unseen(error.message) : error
}

const placeOf = async ({ org }: ServiceSpec, run: PlanContext): Promise<Place> => ({
  run,
  org: await findOrganization(run, await organizationSlug(run, org)),
})

/** A plan reads no password. */
const unknownOutputs = ({ gives }: ServiceSpec, changes = false): PlannedOutputs =>
  mapValues(typeof gives === 'object' ? gives : {}, () => ({ known: false, sensitive: true, changes }))

/** One name leaving as another arrives looks like a rename, which Fly cannot do. */
async function leftBehind(run: PlanContext, { kind, name: unit }: ServiceSpec): Promise<Notice[]> {
  const ofKind = (units: UnitSpec[] = []): string[] =>
    units
      .filter(isService)
      .filter((each) => each.kind === kind)
      .map(({ service }) => service)
  const named = ofKind(run.project.units)
  return ofKind((await run.baseUnits())?.filter(({ removes }) => !removes))
    .filter((name) => !named.includes(name))
    .map((name) => ({
      unit,
      message: `Fly cannot rename a ${KINDS[kind].noun}: ${name} stays behind with its data, and is still billed.`,
    }))
}

async function planDeclared(context: ServiceContext<unknown>, live: LiveService | undefined): Promise<PlannedUnit> {
  const { run, spec } = context
  const kind = KINDS[spec.kind]
  const own = spec.preview && (await import('../preview/services.ts'))
  await own?.refuseToAdopt(run, spec, live !== undefined)
  const { steps, errors = [], ...rest } = await kind.plan(context, live)
  if (errors.length > 0) throw new ConfigError(errors)
  const standingCost = own && (live ? await kind.monthlyPrice(context, live) : rest.cost?.monthly)
  return {
    plan: joinPlans([
      { changes: steps.flatMap(({ changes }) => changes), standingCost },
      rest,
      { warnings: live || own ? [] : await leftBehind(run, spec) },
    ]),
    outputs: unknownOutputs(spec, !live),
    async apply() {
      const notes: string[] = []
      try {
        if (!live) await own?.recordService(run, spec)
        for (const { changes, apply } of steps.filter((step) => step.changes.length > 0)) {
          run.log(`${spec.name}: ${listOf(changes.map(({ action, title }) => `${action} ${title}`))}`)
          await apply(notes)
        }
        const now = live ?? (await awaitListed(kind, context, spec.service))
        await kind.awaitReady(context, now)
        const isUsed = run.project.units.some(({ inputs }) => inputs?.some(({ source }) => source.unit === spec.name))
        return { notes, outputs: isUsed ? await kind.readOutputs(context, now) : undefined }
      } catch (error) {
        if (!(error instanceof UserError) || error instanceof StalePlan || error instanceof ConfigError) throw error
        const isMade = !live && (await findService(kind, context, spec.service).then(Boolean, () => true))
        if (isMade)
          notes.push(`The ${kind.noun} ${spec.service} may have been made, and be billed. The next run takes it over.`)
        throw notes.length > 0 ? new ApplyError(error, notes) : error
      }
    },
  }
}
