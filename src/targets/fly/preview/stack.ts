/** A config's apps as one pull request's preview: other names, one machine a group, and no way to production. */
import { mapConcurrent } from '../../../base/async.ts'
import { ConfigError, type Diagnostic, isError, UserError } from '../../../base/errors.ts'
import { mapValues } from '../../../base/json.ts'
import type { PreviewMark } from '../../../model/preview.ts'
import type { PreviewStack } from '../../previews.ts'
import type { Project } from '../../project.ts'
import type { PlanContext } from '../../target.ts'
import { findOrganization, namedOrganization, organizationSlug } from '../api/organization.ts'
import { type AppSpec, isApp, type SecretsEntry } from '../config/app-spec.ts'
import { commandWords } from '../config/fly-toml/split-command.ts'
import { declaredOrganization } from '../config/org-spec.ts'
import {
  isPreviewed,
  type PreviewAppEntry,
  previewName,
  type PreviewsEntry,
  previewsOf,
} from '../config/preview-spec.ts'
import { serviceAddress } from '../config/service-spec.ts'
import { sum } from '../machines/plan/cost.ts'
import { poolsOf } from '../machines/plan/pools.ts'
import { publicPorts } from '../machines/plan/risks.ts'
import { declaredTypes, PUBLIC_TYPES } from '../resources/addresses/types.ts'
import { certificateResource } from '../resources/certificates.ts'
import { wantedOf } from '../resources/kind.ts'
import { givenSecrets } from '../resources/secrets/entry.ts'
import { secretResource } from '../resources/secrets/index.ts'
import { isPublicApp, previewAddresses, type Production, readProduction } from './addresses.ts'
import { addEnv, monthlyPrice, pointAtPreviews, shrink, sleepWhenIdle } from './app-spec.ts'
import { HostRewriter } from './hosts.ts'
import { keptPrivate, outsiders, productionDomains, sharedNetwork, sleepsThroughInternal } from './warnings.ts'
import { wireServices } from './wiring.ts'

interface Member {
  spec: AppSpec
  name: string
  entry: PreviewAppEntry
  hosts: HostRewriter
  seed?: string[]
}

export async function stackOf(
  run: PlanContext,
  mark: Omit<PreviewMark, 'app' | 'of'>,
  earlier: PreviewMark[],
): Promise<PreviewStack> {
  const { project, settings } = run
  const previews = previewsOf(project)
  const apps = project.units.filter(isApp)
  const { only = [] } = settings
  const chosen = apps.filter(({ name }) => isPreviewed(previews, name) && (only.length === 0 || only.includes(name)))
  if (chosen.length === 0) throw new UserError('The config has no Fly app to preview.', 'Check `only` and `previews`.')
  const names = previewNames(chosen, apps, previews, mark.pull)

  const env: Record<string, string> = {}
  let buildSecrets: Record<string, string> | undefined
  const domains = apps.flatMap((spec) =>
    certificateResource.declaredNames(wantedOf(certificateResource, spec).entry, spec),
  )
  const members = chosen.map((spec): Member => {
    const entry = previews.apps?.[spec.name] || {}
    const hosts = new HostRewriter(names, domains)
    pointAtPreviews(spec, entry.env ?? {}, hosts)
    Object.assign(env, takePreviewSecrets(run, spec, entry, hosts))
    buildSecrets = mapValues(settings.buildSecrets ?? {}, (value, name) =>
      hosts.text(value, `the secret ${name}`, true),
    )
    spec.verify = previewUrls(spec, new HostRewriter(names), settings.verify)
    const seed = entry.seed === undefined ? undefined : commandWords(hosts.text(entry.seed, 'seed'))
    return { spec, name: names.get(spec.name) ?? '', entry, hosts, seed }
  })
  const problems = members.flatMap(({ spec, hosts }) => [
    ...outsiders(spec, hosts, names, apps, previews),
    ...productionDomains(spec, hosts),
  ])
  if (problems.some(isError)) throw new ConfigError(problems)

  const productions = await mapConcurrent(chosen, 16, ({ name }) => readProduction(run, name))
  const org = await previewOrganization(run, previews, productions)
  const named = previews.org === undefined ? undefined : await findOrganization(run, previews.org)
  const leftOut = leftOutOf(project, chosen, previews)
  const warnings = [...project.warnings, ...problems, ...sharedNetwork(org, productions, chosen)]

  const units = members.map((member, index): AppSpec => {
    const { spec, name, entry, seed } = member
    shrink(spec, entry.size)
    const ips = settleAddresses(member, members, productions[index] ?? {}, warnings)
    return {
      ...spec,
      name,
      org,
      needs: spec.needs.flatMap((need) => names.get(need) ?? []),
      preview: { mark: { ...mark, app: name, of: spec.name }, seed, lenders: apps.map((app) => app.name) },
      // Its addresses are declared, as a manifest's are.
      fromManifest: true,
      imageFrom: undefined,
      rollout: { ...spec.rollout, strategy: 'rolling', snapshot: false },
      resources: { volumes: spec.resources.volumes, secrets: spec.resources.secrets, ips },
      // An app that a later push makes private loses the addresses that it had.
      remove: { ips: PUBLIC_TYPES.filter((type) => !ips.includes(type)) },
      removes: undefined,
      volumeOwners: undefined,
    }
  })
  const wired = units.map((unit, index) => ({
    unit,
    origin: chosen[index]?.name ?? '',
    entry: members[index]?.entry ?? {},
  }))
  const services = wireServices(
    project,
    wired,
    mark,
    earlier.flatMap((each) => each.services ?? []),
  )
  const firstUrl = units.map(publicUrl).find(Boolean)
  for (const unit of units) {
    const url = publicUrl(unit) ?? firstUrl ?? `http://${unit.name}.internal`
    addEnv(unit, { PREVIEW_URL: url, PREVIEW_NUMBER: String(mark.pull) })
  }

  return {
    project: {
      ...project,
      units: [...units, ...services.values()],
      warnings,
      manifest: { ...project.manifest, org },
      // The forwards lead to production.
      tunnel: project.tunnel && { ...project.tunnel, forwards: [] },
    },
    origins: Object.fromEntries([
      ...members.map(({ name, spec }) => [name, spec.name] as const),
      ...[...services].map(([origin, { name }]) => [name, origin] as const),
    ]),
    services: [...services.values()].map(serviceAddress),
    env,
    buildSecrets,
    isMisplaced: (found) => named !== undefined && ![named.slug, named.rawSlug, ''].includes(found.org),
    monthly: sum(units.map(monthlyPrice)),
    leftOut,
  }
}

function previewNames(chosen: AppSpec[], all: AppSpec[], previews: PreviewsEntry, pull: number): Map<string, string> {
  const names = new Map(chosen.map(({ name }) => [name, previewName(previews, name, pull)]))
  const taken = new Set([...all.map(({ name }) => name), ...(previews.shared ?? [])])
  for (const [app, name] of names) {
    if (taken.has(name))
      throw new UserError(`The preview of ${app} would be named ${name}, as another app is.`, 'Change `previews.name`.')
    taken.add(name)
  }
  // With `app`, a lone fly.toml still calls the app by the name that it has there.
  const [lone] = chosen
  const ownName = lone?.fromManifest ? undefined : lone?.groups?.config.toml.app
  if (lone && ownName) names.set(ownName, names.get(lone.name) ?? '')
  return names
}

function previewSecrets(run: PlanContext, spec: AppSpec, entry: PreviewAppEntry): SecretsEntry {
  const { entry: declared = {} } = wantedOf(secretResource, spec)
  if (!entry.secrets) return declared
  const given = Object.entries(declared).filter(([, source]) => source.from !== 'env' || run.resolve(source).known)
  return { ...Object.fromEntries(given), ...entry.secrets }
}

/** A URL that names no previewed app would check production. The step's own are kept. */
function previewUrls({ verify = [] }: AppSpec, hosts: HostRewriter, ofStep: string[] = []): string[] {
  return verify.flatMap((url) => {
    const rewritten = hosts.text(url, 'verify')
    return new URL(rewritten).host !== new URL(url).host || ofStep.includes(url) ? rewritten : []
  })
}

async function previewOrganization(
  run: PlanContext,
  previews: PreviewsEntry,
  productions: Production[],
): Promise<string> {
  const named = previews.org ?? namedOrganization(run, declaredOrganization(run.project))
  return named ?? productions.find(({ org }) => org)?.org ?? organizationSlug(run)
}

function publicUrl(unit: AppSpec): string | undefined {
  const hasTls = poolsOf(unit).some((pool) => publicPorts(pool.config()).includes('443/tcp'))
  return hasTls && isPublicApp(declaredTypes(unit) ?? []) ? `https://${unit.name}.fly.dev` : undefined
}

function leftOutOf({ units, manifest }: Project, chosen: AppSpec[], previews: PreviewsEntry): string[] {
  const unpreviewed = units.filter((unit) => isApp(unit) && !chosen.includes(unit))
  const isDedicated = (type: string): boolean => type === 'v4' || type.startsWith('egress:')
  const kinds = {
    Terraform: units.some(({ kind }) => kind === 'terraform'),
    Coolify: units.some(({ kind }) => kind === 'coolify'),
    'organization settings': (manifest.members ?? manifest.wireguard) !== undefined,
    certificates: chosen.some(({ resources }) => resources.certificates),
    'dedicated addresses': chosen.some((spec) => declaredTypes(spec)?.some(isDedicated)),
    '`remove`': units.some(({ removes }) => removes?.length),
  }
  return [
    ...Object.entries(kinds).flatMap(([kind, isDeclared]) => (isDeclared ? kind : [])),
    ...unpreviewed.map(
      ({ name }) => `the app \`${name}\`${previews.shared?.includes(name) ? ', which is shared' : ''}`,
    ),
  ]
}

/** Gives the app its preview's secrets. The result is their values with hosts rewritten, by environment variable. */
function takePreviewSecrets(
  run: PlanContext,
  spec: AppSpec,
  entry: PreviewAppEntry,
  hosts: HostRewriter,
): Record<string, string> {
  const env: Record<string, string> = {}
  const secrets = previewSecrets(run, spec, entry)
  spec.resources.secrets = secrets
  spec.secrets = givenSecrets(secrets) ?? {}
  const ofBuild = spec.image?.kind === 'build' ? spec.image.secrets : {}
  for (const [name, source] of [...Object.entries(spec.secrets), ...Object.entries(ofBuild)]) {
    const secret = run.resolve(source)
    if (secret.known && source.from === 'env')
      env[source.variable] = hosts.text(secret.value, `the secret ${name}`, true)
  }
  return env
}

/** Chooses the app's addresses, and lets it sleep if something can wake it. */
function settleAddresses(member: Member, members: Member[], production: Production, warnings: Diagnostic[]) {
  const { spec } = member
  const isNamed = (suffix: string, by: Member[]): boolean =>
    by.some(({ hosts }) => hosts.mentions.some((each) => each.app === spec.name && each.suffix === suffix))
  const ips = previewAddresses(spec, production, isNamed('flycast', members))
  const isGuessed = production.isHidden && !declaredTypes(spec)
  if (isGuessed && ips.length > 0 && !isPublicApp(ips)) warnings.push(keptPrivate(spec))
  // Only Fly's proxy wakes a machine, and a `.internal` name goes round it.
  const isReachedDirectly = isNamed(
    'internal',
    members.filter((other) => other !== member),
  )
  if (isPublicApp(ips) || (ips.length > 0 && !isReachedDirectly)) sleepWhenIdle(spec)
  if (isPublicApp(ips) && isReachedDirectly) warnings.push(sleepsThroughInternal(spec))
  return ips
}
