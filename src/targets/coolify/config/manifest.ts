import * as z from 'zod'
import { MINUTE } from '../../../base/clock.ts'
import { mapValues } from '../../../base/json.ts'
import { suggest } from '../../../base/words.ts'
import { durationMs } from '../../../config/duration.ts'
import { Reader } from '../../../config/files.ts'
import type { ManifestContext } from '../../../config/manifest/context.ts'
import type { ValuesOf } from '../../../config/manifest/decode.ts'
import { duration, flag, fromUnit, needs, secrets, splitValues } from '../../../config/manifest/values.ts'
import type { ManifestPart } from '../../target.ts'
import { flawInValue, flawText, resetVariables } from './arrival.ts'
import { asksForDomain, DOMAIN_VARIABLE } from './compose.ts'
import { loadCompose } from './load-compose.ts'
import {
  type CoolifySpec,
  formatServicePath,
  RECORD_VARIABLE,
  type RemovalSpec,
  secretEntry,
  serviceEntry,
  type ServiceSpec,
} from './spec.ts'

const text = z
  .string()
  .trim()
  .max(255, 'Use at most 255 characters')
  .regex(/^(?![^]*<\S)/, 'Coolify strips what looks like an HTML tag, so leave out the <')
const name = text.min(1, 'Give a name')
/** As Coolify stores it. */
const environmentName = name.overwrite((given) => given.toLowerCase().replaceAll('/', '-'))
const variable = z.string().regex(/^[A-Za-z_][\w.]*$/, 'Use letters, digits, dots and underscores.')

/** Coolify lower-cases the scheme and the host. */
const url = z
  .string()
  .trim()
  .regex(/^https?:\/\/[^\s,/`$;&|<>()\\][^\s,`$;&|<>()\\]*$/i, 'Give one URL, as in https://shop.example.com')
  .overwrite((given) => given.replace(/^\w+:\/\/[^/]+/, (origin) => origin.toLowerCase()))

const service = z.strictObject({
  compose: z.string().describe('The Docker Compose file.'),
  name: name.optional().describe("The service's name in Coolify. By default the key."),
  server: name.describe('A name or UUID. Changing it replaces the service.'),
  destination: name
    .optional()
    .describe('A name or UUID, needed when the server has several. Changing it replaces the service.'),
  project: name.describe('A name or UUID. A missing project is created.'),
  environment: environmentName
    .optional()
    .describe('A name or UUID. A missing one is created. By default `production`.'),
  moved_from: z
    .strictObject({
      name: name.optional().describe('Its earlier name.'),
      project: name.optional().describe('Its earlier project.'),
      environment: environmentName.optional().describe('Its earlier environment.'),
    })
    .optional()
    .describe('Where the service was, when no earlier commit says so.'),
  description: text.optional().describe("Shown in Coolify's dashboard."),
  domains: z
    .record(z.string(), z.union([url, z.array(url)]))
    .optional()
    .describe('A URL or a list of them for each container. `[]` takes them away.'),
  env: z
    .record(variable, z.union([z.string().trim(), fromUnit]))
    .optional()
    .describe('Variables, which every container receives: text, or `{ from: UNIT.OUTPUT }`.'),
  secrets,
  connect_to_docker_network: flag.optional().describe("Whether the containers also join the destination's network."),
  deploy: flag.optional().describe('With `false`, changes are saved and nothing is started. By default `true`.'),
  timeout: duration.optional().describe('How long a deploy may take. By default 10m.'),
  needs,
  remove: z
    .strictObject({ secrets: z.array(variable).optional().describe('Secrets, or variables set by hand, by name.') })
    .optional()
    .describe('Things to delete from this service.'),
})

const removal = z.strictObject({
  name: name.describe("The service's name or UUID."),
  project: name.describe('A name or UUID.'),
  environment: environmentName.describe('A name or UUID.'),
  delete_volumes: flag.optional().describe('Also deletes its named volumes. By default they are kept.'),
  delete_files: flag
    .optional()
    .describe('Also deletes its folder on the server, with the data of `./` bind mounts. By default it is kept.'),
  needs,
})

const coolifyKeys = {
  coolify: z
    .record(z.string().regex(/^\w[\w.-]*$/, 'Use letters, digits, dots, dashes and underscores.'), service)
    .optional()
    .describe('Docker Compose services on a Coolify server.'),
}
const coolifyRemoveKeys = { coolify: z.array(removal).optional().describe('Coolify services.') }

type CoolifyManifest = ValuesOf<typeof coolifyKeys> & { remove?: ValuesOf<typeof coolifyRemoveKeys> }

export const coolifyManifest: ManifestPart<CoolifyManifest> = {
  keys: coolifyKeys,
  removeKeys: coolifyRemoveKeys,
  unitNames: ({ coolify = {} }) => Object.keys(coolify),
  load: coolifyUnits,
}

async function coolifyUnits(manifest: CoolifyManifest, context: ManifestContext): Promise<CoolifySpec[]> {
  const specs: CoolifySpec[] = []
  for (const [key, entry] of Object.entries(manifest.coolify ?? {})) {
    const spec = await serviceSpec(key, entry, context)
    if (spec) specs.push(spec)
  }
  specs.push(...removalSpecs(manifest.remove?.coolify ?? [], context))
  const seen = new Map<string, CoolifySpec>()
  for (const spec of specs) {
    const where = formatServicePath(spec.at)
    const other = seen.get(where)
    const how = other && 'remove' in spec !== 'remove' in other ? 'both declared and removed' : 'listed twice'
    if (other)
      context.diagnostics.error(spec.location.line, `The service ${where} is ${how}.`, 'Keep one of the entries.')
    seen.set(where, spec)
  }
  return specs
}

async function serviceSpec(key: string, entry: z.output<typeof service>, context: ManifestContext) {
  const { files, folder, diagnostics } = context
  const paths = new Set([diagnostics.file])
  const { line } = context.location(['coolify', key, 'compose'])
  const found = await new Reader(files, folder, paths).read(entry.compose, line, diagnostics)
  const compose = found && (await loadCompose(found.content, files, diagnostics.in(found.path)))
  if (!compose) return undefined
  const at = { name: entry.name ?? key, project: entry.project, environment: entry.environment ?? 'production' }
  const { texts: env, values } = splitValues(entry.env)
  const spec: ServiceSpec = {
    kind: 'coolify',
    name: key,
    needs: entry.needs ?? [],
    location: context.location(['coolify', key]),
    paths: [...paths],
    at,
    movedFrom: entry.moved_from && { ...at, ...entry.moved_from },
    server: entry.server,
    destination: entry.destination,
    compose,
    description: entry.description,
    connectToNetwork: entry.connect_to_docker_network,
    domains: mapValues(entry.domains ?? {}, (urls) => [...new Set([urls].flat())]),
    env,
    values,
    secrets: entry.secrets ?? {},
    removeSecrets: entry.remove?.secrets ?? [],
    removes: entry.remove?.secrets?.map((each) => secretEntry(key, each)),
    deploy: entry.deploy ?? true,
    timeoutMs: durationMs(entry.timeout) ?? 10 * MINUTE,
  }
  const complain: Complain = (path, message, remedy) => context.error(['coolify', key, ...path], message, remedy)
  checkDomains(spec, complain)
  checkVariables(spec, complain)
  return spec
}

type Complain = (path: string[], message: string, remedy: string) => void

function checkDomains({ domains, compose: { services } }: ServiceSpec, complain: Complain): void {
  const taken = new Set<string>()
  for (const [container, urls] of Object.entries(domains)) {
    const at = ['domains', container]
    if (!Object.hasOwn(services, container))
      complain(at, `The compose file has no container ${container}.`, suggest(container, Object.keys(services)))
    else if (urls.length === 0 && asksForDomain(services[container] ?? {}))
      complain(
        at,
        `Coolify would give ${container} a new domain.`,
        'Take out its SERVICE_FQDN_ or SERVICE_URL_ key too.',
      )
    for (const each of urls) {
      if (taken.has(each)) complain(at, `${each} is given to two containers.`, 'Give it to one.')
      taken.add(each)
    }
  }
}

function checkVariables({ env, secrets, removeSecrets, compose, values = {} }: ServiceSpec, complain: Complain): void {
  const reset = resetVariables(compose)
  for (const [section, keys] of Object.entries({
    env: Object.keys(env),
    secrets: Object.keys(secrets),
    remove: removeSecrets,
  })) {
    for (const key of keys) {
      const at = [section, key]
      if (key === RECORD_VARIABLE) complain(at, `${key} is flyplan's own variable.`, 'Choose another name.')
      if (DOMAIN_VARIABLE.test(key)) complain(at, `Coolify overwrites ${key}.`, 'Set the domain under `domains`.')
      if (section === 'secrets' && Object.hasOwn(env, key)) complain(at, `${key} is in env and secrets.`, 'Keep one.')
      if (section !== 'remove' && removeSecrets.includes(key))
        complain(at, `${key} is both declared and removed.`, 'Keep one.')
      if (reset.includes(key) && !DOMAIN_VARIABLE.test(key))
        complain(
          at,
          `The compose file gives ${key} a generated value, which Coolify puts back at every restart.`,
          `To choose it, write \`${key}=\${${key}}\` there.`,
        )
      const flaw = section === 'env' && !Object.hasOwn(values, key) && flawInValue(key, env[key] ?? '', compose)
      if (flaw) complain(at, flawText(key, flaw), flaw.remedy)
    }
  }
}

/** Each is a unit, named after its service unless another unit has that name. */
function removalSpecs(entries: z.output<typeof removal>[], context: ManifestContext): RemovalSpec[] {
  return entries.map(({ name, project, environment, ...entry }, index) => {
    const isShared = context.unitNames.has(name) || entries.filter((each) => each.name === name).length > 1
    return {
      kind: 'coolify',
      name: (isShared ? `${project}.${environment}.${name}` : name).replace(/[\s,]+/g, '-'),
      needs: entry.needs ?? [],
      location: context.location(['remove', 'coolify', index]),
      paths: [context.diagnostics.file],
      at: { name, project, environment },
      removes: [serviceEntry({ name, project, environment })],
      remove: { volumes: entry.delete_volumes ?? false, files: entry.delete_files ?? false },
    }
  })
}
