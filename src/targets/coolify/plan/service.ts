/** One service's plan, from what was read. No I/O. */
import { UserError } from '../../../base/errors.ts'
import { listOf, nearest } from '../../../base/words.ts'
import { pathTo } from '../../../model/diff.ts'
import type { Notice } from '../../../model/plan.ts'
import { joinPlans, type PlannedChange, type PlannedField, type UnitPlan } from '../../../model/unit-plan.ts'
import { TOKEN_NEEDED } from '../api/errors.ts'
import { answersTo } from '../api/look-ups.ts'
import { formatServicePath, type ServiceSpec } from '../config/spec.ts'
import { healthOf } from '../health.ts'
import { domainsOf, fileAt, type Live } from '../live.ts'
import { BEING_CREATED } from '../record.ts'
import { changeOn, compareServices, creation, pathFields, secretDeletion, serviceChange } from './changes.ts'
import { liveFields } from './fields.ts'
import { type FoundRisk, namedVolumes, newOpenings, swappedVolumes } from './risks.ts'
import { secretFields } from './secrets.ts'
import { hiddenSections, inlineFiles, ownedVariables } from './sections.ts'
import type { Survey } from './survey.ts'
import { chosenVariables, isDeclared } from './variables.ts'

export function planService(survey: Survey, secretValues: Record<string, string>, changing: string[]): UnitPlan {
  const { spec, live, strays } = survey
  const isNew = !live || (live.service.description === BEING_CREATED && forcedFields(survey).length === 0)
  const notice = (message: string): Notice => ({ unit: spec.name, message })
  return joinPlans([
    { changes: placeChanges(survey), mayRestart: Object.keys(spec.secrets).length > 0 },
    isNew ? { changes: [firstChange(survey)] } : planExisting(survey, live, secretValues, changing, notice),
    {
      unmanaged: strays.map(({ name }) =>
        notice(`The service ${name} is in ${spec.at.project}/${spec.at.environment}.`),
      ),
      history: live?.record?.started ? { started: live.record.started, verified: live.record.verified } : undefined,
    },
  ])
}

/** Why the live service cannot be kept. */
export function forcedFields({ now, server, destination, spec, base }: Survey): PlannedField[] {
  if (!now) return []
  if (now.server.uuid !== server.uuid)
    return [{ path: 'server', before: now.server.name, after: spec.server, forces_replacement: true }]
  if (!now.destination || !destination || now.destination === destination.uuid) return []
  const before = base?.destination ?? now.destination
  return [{ path: 'destination', before, after: spec.destination, forces_replacement: true }]
}

function placeChanges({ spec, found, projects }: Survey): PlannedChange[] {
  const { project, environment } = spec.at
  const created = (kind: string, name: string, notes?: string[]): PlannedChange => {
    const place = { address: `coolify/${spec.name}/${kind}`, title: `${kind} ${name}` }
    return {
      ...changeOn(spec),
      ...place,
      action: 'create',
      impact: 'none',
      fields: [{ path: 'name', after: name }],
      notes,
    }
  }
  const similar = nearest(project, projects)
  // A new project comes with this environment.
  const isThere = found.project ? found.environment : environment === 'production'
  return [
    ...(found.project ? [] : [created('project', project, similar ? [`Coolify already has ${similar}.`] : undefined)]),
    ...(isThere ? [] : [created('environment', environment)]),
  ]
}

/** A creation or replacement that was cut short is shown as it was reviewed. */
function firstChange({ spec, base, namesakes, wasElsewhere }: Survey): PlannedChange {
  const resumed = wasElsewhere ? compareServices(base, spec) : undefined
  if (resumed?.action === 'replace') return resumed
  if (namesakes.length === 0) return creation(spec)
  const note = `It is not ${listOf(namesakes.map(formatServicePath), 'or')}, which stays. To move that, add \`moved_from\`.`
  if (namedVolumes(spec.compose).length > 0) return creation(spec, [{ risk: 'starts-empty', note }])
  const change = creation(spec)
  return { ...change, notes: [note, ...(change.notes ?? [])] }
}

function planExisting(
  survey: Survey,
  live: Live,
  secretValues: Record<string, string>,
  changing: string[],
  notice: (message: string) => Notice,
): Partial<UnitPlan> {
  const { spec, base, now, found, purpose } = survey
  const forced = forcedFields(survey)
  refuseImpossible(spec, live, forced.length > 0)
  const moves = pathFields(now?.at ?? {}, spec.at).filter(
    ({ path }) => path !== 'project' || !found.project || !answersTo(found.project, now?.at.project ?? ''),
  )
  const secrets = secretFields(live, spec, base, secretValues, changing)
  const fields = [
    ...forced,
    ...moves,
    ...liveFields(live, spec, base, purpose),
    ...secrets.fields,
    ...statusFields(spec, live, forced),
  ]
  const update = serviceChange(spec, forced.length > 0 ? 'replace' : 'update', fields, [
    ...concernsOf(spec, live),
    ...secrets.risks,
  ])
  const chosen = live.compose && forced.length === 0 ? chosenVariables(live) : []
  const owned = ownedVariables(live)
  return {
    changes: [
      ...(fields.length > 0 ? [update] : []),
      ...(live.record?.pending && spec.deploy && update.impact === 'none' ? [unfinishedRestart(spec)] : []),
      ...chosen
        .filter(({ key }) => spec.removeSecrets.includes(key) && !owned.includes(key))
        .map(({ key, uuid }) => secretDeletion(spec, key, [uuid])),
    ],
    unmanaged: chosen
      .filter(({ key }) => !isDeclared(spec, key) && !owned.includes(key) && !spec.removeSecrets.includes(key))
      .map(({ key }) => notice(`The variable ${key} is set on ${spec.at.name}.`)),
    unknown: unknownOf(spec, live).map(notice),
    warnings: warningsOf(survey, live).map(notice),
  }
}

function refuseImpossible({ at, domains, compose }: ServiceSpec, live: Live, isReplaced: boolean): void {
  const database = live.service.databases.find(({ name }) => Object.hasOwn(domains, name))
  if (database)
    throw new UserError(
      `Coolify counts ${database.name} as a database, which takes no domain.`,
      'Take it out of `domains`.',
    )
  const folder = isReplaced ? undefined : inlineFiles(compose).find((mount) => fileAt(live, mount)?.is_directory)
  if (folder) {
    throw new UserError(
      `${folder.target} in ${folder.container} is a folder on the server, and writing \`content\` would delete it.`,
      `If it holds nothing of value, delete it under the storages of ${at.name} in Coolify.`,
    )
  }
}

function statusFields(spec: ServiceSpec, { service, record, compose }: Live, forced: PlannedField[]): PlannedField[] {
  const isStopped = healthOf(service, compose ?? spec.compose).state === 'stopped'
  if (!spec.deploy || !isStopped || !compose || record?.pending || forced.length > 0) return []
  return [{ path: 'status', before: 'exited', after: 'running', ...(record && { drift: true }) }]
}

function unfinishedRestart(spec: ServiceSpec): PlannedChange {
  const notes = ['What an earlier run saved has not been seen running.']
  return { ...changeOn(spec), action: 'update', impact: 'restart', fields: [], notes, needsNoReview: true }
}

function concernsOf(spec: ServiceSpec, { compose, service }: Live): FoundRisk[] {
  if (!compose) return []
  // A container keeps the domains that it has, so only declared ones are new.
  const held = Object.entries(domainsOf(service)).filter(([name, urls]) => urls.length > 0 || name in spec.domains)
  const domains = Object.fromEntries(held)
  const after = { compose: spec.compose, domains: { ...domains, ...spec.domains } }
  return [...newOpenings({ compose, domains }, after), ...swappedVolumes(compose, spec.compose)]
}

function unknownOf(spec: ServiceSpec, live: Live): string[] {
  if (!live.compose)
    return [`Without read:sensitive, Coolify hides the compose file, files and variables. ${TOKEN_NEEDED}`]
  const hidden = hiddenSections(live, spec)
  return Object.keys(spec.env)
    .filter((key) => hidden.includes(pathTo('env', key)))
    .map((key) => `${key} is locked in Coolify, which hides its value. Delete it there, or list it under \`secrets\`.`)
}

function warningsOf({ spec, now, server }: Survey, { service, record, compose }: Live): string[] {
  const { state, troubles } = healthOf(service, compose ?? spec.compose)
  const isWaiting = record?.pending && (record.saving || record.configHash === service.config_hash)
  return [
    !spec.deploy && isWaiting && `${spec.at.name} has saved changes that take effect when it is next deployed.`,
    spec.deploy && state === 'faulty' && `In ${spec.at.name}, ${listOf(troubles)}.`,
    spec.destination !== undefined &&
      now?.server.uuid === server.uuid &&
      !now.destination &&
      `Coolify does not say which destination ${spec.at.name} is on, so \`destination\` is not checked.`,
  ].filter((warning) => typeof warning === 'string')
}
