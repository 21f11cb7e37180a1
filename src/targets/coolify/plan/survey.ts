/** Reads what a service's plan depends on. */
import { UserError } from '../../../base/errors.ts'
import type { Purpose } from '../../../model/outcome.ts'
import type { BaseSpec } from '../../../model/unit-spec.ts'
import type { CoolifyClient } from '../api/client.ts'
import {
  findByPath,
  findDestination,
  findServer,
  type Found,
  looksLikeUuid,
  projectsOf,
  serverHolding,
  servicePathOf,
  servicesOf,
} from '../api/look-ups.ts'
import type { Listed, Named, Server } from '../api/replies.ts'
import { type CoolifySpec, isCoolify, type ServicePath, type ServiceSpec } from '../config/spec.ts'
import { type Live, readLive } from '../live.ts'
import { BEING_CREATED } from '../record.ts'
import { asService } from './changes.ts'
import { differingSections } from './fields.ts'

export interface Survey {
  spec: ServiceSpec
  purpose: Purpose
  base?: ServiceSpec
  server: Server
  destination?: Named
  /** What exists of the declared location, and what else is there. */
  found: Found
  projects: string[]
  strays: Listed[]
  live?: Live
  /** Where the live service is. A destination that cannot be read is absent. */
  now?: { at: ServicePath; server: Named; destination?: string }
  /** With no live service: the places where one of the same name is left alone. */
  namesakes: ServicePath[]
  /** With no live service: whether the base commit had it on another server or destination. */
  wasElsewhere: boolean
}

export async function survey(
  client: CoolifyClient,
  spec: ServiceSpec,
  baseAt: BaseSpec<CoolifySpec>,
  purpose: Purpose,
): Promise<Survey> {
  const [server, found] = await Promise.all([findServer(client, spec.server), findByPath(client, spec.at)])
  const missing = (['project', 'environment'] as const).find((kind) => !found[kind])
  if (missing && looksLikeUuid(spec.at[missing]))
    throw new UserError(`Coolify has no ${missing} with the UUID ${spec.at[missing]}.`, 'To create one, give a name.')

  if (found.service && found.service.name !== spec.at.name)
    throw new UserError(
      `${spec.at.name} is a service's UUID, and would become its name.`,
      `Set \`name\` to ${found.service.name}.`,
    )

  const others = (await servicesOf(client)).filter(({ name }) => name === spec.at.name)
  const service = found.service ?? (await findMoved(client, spec, others, baseAt))
  const live = service && (await readLive(client, service))
  const now = live && {
    at: found.service ? spec.at : await servicePathOf(client, live.service),
    server: await serverHolding(client, live.service, server),
    destination: live.service.destination?.uuid ?? live.record?.destination,
  }
  const isNew = !live || live.service.description === BEING_CREATED
  // Finding the base commit's config takes time, and only a difference or a secret needs it.
  const needsBase = isNew || differingSections(live, spec).length + Object.keys(spec.secrets).length > 0
  const base = needsBase ? asService(await baseAt(isNew ? undefined : live.record)) : undefined
  const needsPlace = spec.destination !== undefined || now?.server.uuid !== server.uuid
  return {
    spec,
    purpose: purpose,
    base,
    server,
    destination: needsPlace ? await findDestination(client, server, spec.destination) : undefined,
    found,
    projects: (await projectsOf(client)).map(({ name }) => name),
    strays: await straysBeside(client, spec, found, service),
    live,
    now,
    namesakes: isNew
      ? await Promise.all(
          others.filter(({ uuid }) => uuid !== service?.uuid).map((each) => servicePathOf(client, each)),
        )
      : [],
    wasElsewhere: isNew && base !== undefined && (base.server !== spec.server || base.destination !== spec.destination),
  }
}

const coolifyUnits = ({ run }: CoolifyClient): CoolifySpec[] => run.project.units.filter(isCoolify)

/** The UUIDs of the services that stand where some unit, declared or removed, says. */
async function claimed(client: CoolifyClient): Promise<Set<string | undefined>> {
  // Another unit's ambiguous name is that unit's own error.
  const found = await Promise.allSettled(coolifyUnits(client).map(({ at }) => findByPath(client, at)))
  return new Set(found.map((each) => (each.status === 'fulfilled' ? each.value.service?.uuid : undefined)))
}

/**
 * The service where this unit used to be. A name alone proves nothing, since staging and production share names:
 * `moved_from` must say so, or an earlier commit of this config, read with the same vars.
 */
async function findMoved(client: CoolifyClient, spec: ServiceSpec, namesakes: Listed[], baseAt: BaseSpec<CoolifySpec>) {
  const taken = await claimed(client)
  const serviceAt = async (at: ServicePath | undefined): Promise<Listed | undefined> => {
    const service = at && (await findByPath(client, at)).service
    return service && !taken.has(service.uuid) ? service : undefined
  }
  for (const at of [spec.movedFrom, asService(await baseAt())?.at].filter((each) => each !== undefined)) {
    const stated = await serviceAt(at)
    if (stated) return stated
    // A run that both moves and renames may have stopped between the two.
    const halfway = await serviceAt({ ...spec.at, name: at.name })
    if (halfway && (await readLive(client, halfway)).record) return halfway
  }
  // The commit that moved it may have failed or been held, so the one that it last ran is asked too.
  for (const service of namesakes.filter(({ uuid }) => !taken.has(uuid))) {
    const { record } = await readLive(client, service)
    const earlier = record?.verified === undefined ? undefined : await serviceAt(asService(await baseAt(record))?.at)
    if (earlier?.uuid === service.uuid) return service
  }
  return undefined
}

/** The services in this environment that no unit mentions. The first unit there reports them. */
async function straysBeside(client: CoolifyClient, { name, at }: ServiceSpec, { environment }: Found, own?: Listed) {
  const first = coolifyUnits(client).find(
    (unit) => asService(unit) && unit.at.project === at.project && unit.at.environment === at.environment,
  )
  if (first?.name !== name) return []
  const taken = (await claimed(client)).add(own?.uuid)
  return (await servicesOf(client)).filter((each) => each.environment_id === environment?.id && !taken.has(each.uuid))
}
