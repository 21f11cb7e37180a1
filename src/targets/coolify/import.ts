import { stringify } from 'yaml'
import { UserError } from '../../base/errors.ts'
import { filterKeys, isPlainObject, mapValues } from '../../base/json.ts'
import { listOf } from '../../base/words.ts'
import { pathTo } from '../../model/diff.ts'
import type { PlanContext } from '../target.ts'
import { coolifyClient } from './api/client.ts'
import { coolifyCredentials } from './api/credentials.ts'
import { TOKEN_NEEDED } from './api/errors.ts'
import { answersTo, destinationsOf, serverHolding, servicePathOf, servicesOf } from './api/look-ups.ts'
import type { Variable } from './api/replies.ts'
import { flawInValue } from './config/arrival.ts'
import { type Compose, mountsOf } from './config/compose.ts'
import { formatServicePath } from './config/spec.ts'
import { domainsOf, fileAt, type Live, readLive } from './live.ts'
import { chosenVariables } from './plan/variables.ts'

const SECRET_NAME = /KEY|TOKEN|SECRET|PASS|PWD|SALT|CREDENTIAL|PRIVATE|AUTH|DSN|WEBHOOK/i
/** A URL with a password, several lines, or a long run of random-looking characters. */
const SECRET_VALUE = /\/\/[^/]*:[^/]*@|\n|[\w+/=-]{24}/

/** The key and entry under `coolify` for a live service, and the files that it names. `undefined` if Coolify has no such service. */
export async function importService(
  run: PlanContext,
  name: string,
): Promise<{ name: string; entry: object; files: Record<string, string> } | undefined> {
  const { url, token } = coolifyCredentials(run.settings, run.env)
  if (!url || !token) return undefined
  const client = coolifyClient(run)
  await client.version()
  const matches = (await servicesOf(client)).filter((each) => answersTo(each, name))
  const places = await Promise.all(matches.map((each) => servicePathOf(client, each)))
  const service = matches[0]
  const at = places[0]
  if (!service || !at) return undefined
  if (matches.length > 1) {
    const listed = places.map((place, index) => `${formatServicePath(place)} (${matches[index]?.uuid})`)
    throw new UserError(`More than one Coolify service is named ${name}: ${listOf(listed)}.`, 'Import one by its UUID.')
  }

  const [live, server] = await Promise.all([readLive(client, service), serverHolding(client, service)])
  const { compose, service: details } = live
  if (!compose) throw new UserError(`Without read:sensitive, Coolify hides the compose file of ${name}.`, TOKEN_NEEDED)
  const destinations = await destinationsOf(client, server)
  const destination = destinations?.length === 1 ? undefined : (details.destination?.uuid ?? live.record?.destination)
  const chosen = chosenVariables(live)
  const secrets = chosen.filter((each) => isSecret(live, each))
  // Any other is left as it is live.
  const plain = chosen.filter((each) => !secrets.includes(each) && !flawInValue(each.key, each.value ?? '', compose))
  const domains = domainsOf(details)
  const key = at.name.replace(/[^\w-]+/g, '-').replace(/^-+/, '') || 'service'
  const file = `${key}/compose.yml`
  const entry = {
    compose: file,
    name: at.name === name && key === name ? undefined : at.name,
    server: server.name,
    destination,
    project: at.project,
    environment: at.environment,
    description: details.description || undefined,
    // A generated domain has the service's UUID in it, and is Coolify's to keep.
    domains: filterKeys(
      domains,
      (each) => each in compose.services && !!domains[each]?.some((url) => !url.includes(service.uuid)),
    ),
    env: Object.fromEntries(plain.map(({ key, value }) => [key, value])),
    secrets: secrets.map(({ key }) => key).filter((key) => !key.includes('.')),
    connect_to_docker_network: details.connect_to_docker_network || undefined,
  }
  const isSaid = (value: unknown): boolean =>
    typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : value !== undefined
  return {
    name: key,
    entry: Object.fromEntries(Object.entries(entry).filter(([, value]) => isSaid(value))),
    files: { [file]: stringify(withContent(compose, live), { compat: 'yaml-1.1', lineWidth: 0 }) },
  }
}

function isSecret({ record }: Live, { key, value }: Variable): boolean {
  if (value === undefined || pathTo('secrets', key) in { ...record?.saved }) return true
  return !(pathTo('env', key) in { ...record?.saved }) && (SECRET_NAME.test(key) || SECRET_VALUE.test(value ?? ''))
}

/** Puts back the inline content that Coolify keeps apart. */
function withContent(compose: Compose, live: Live): Compose {
  const services = mapValues(compose.services, (each, container) => {
    const volumes = mountsOf(each).map(({ entry, target }) => {
      const content = fileAt(live, { container, target })?.content
      return isPlainObject(entry) && entry.type === 'bind' && content ? { ...entry, content } : entry
    })
    return volumes.length > 0 ? { ...each, volumes } : each
  })
  return { ...compose, services }
}
