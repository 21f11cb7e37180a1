/** Gives a preview data services of its own, in place of those that its apps take values from. No I/O. */
import { getOrAdd } from '../../../base/async.ts'
import { ConfigError, type Diagnostic } from '../../../base/errors.ts'
import { shortHash } from '../../../base/json.ts'
import type { PreviewMark, Repository } from '../../../model/preview.ts'
import { type Input, suppliersOf } from '../../../model/unit-spec.ts'
import type { Project } from '../../project.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { type PreviewAppEntry, previewsOf } from '../config/preview-spec.ts'
import { isService, serviceAddress, type ServiceSpec } from '../config/service-spec.ts'

/** An app of the preview, with the name and the `previews.apps` entry that it had in the config. */
export interface Wired {
  unit: AppSpec
  origin: string
  entry: PreviewAppEntry
}

/** Ends the name of each service that the repository's previews have, but for three characters. */
export const repositoryTag = ({ name }: Repository): string => shortHash(name, 6)

/** Changes the apps in place. `recorded` is what the pull request's marks hold. */
export function wireServices(
  project: Project,
  apps: Wired[],
  { repository, pull }: Pick<PreviewMark, 'repository' | 'pull'>,
  recorded: string[],
): Map<string, ServiceSpec> {
  const previews = previewsOf(project)
  const services = new Map<string, ServiceSpec>()
  const problems: Diagnostic[] = []

  const ownOf = (name: string, { unit, origin }: Wired, need: string): ServiceSpec | undefined => {
    const production = project.units.filter(isService).find((each) => each.name === name && each.settings)
    const changes = production && previews[production.kind]?.[name]
    if (changes === false) return undefined
    if (!production || !changes) {
      const own =
        production &&
        `To give each preview an empty one, add \`${production.kind}: { ${name}: {} }\` under \`previews\`.`
      const other =
        production?.kind === 'buckets'
          ? 'Write `false` there for none.'
          : `To set another value, add ${need} under \`previews.apps.${origin}\`.`
      const message = `${origin} takes ${need} from ${name}, and a preview never gets production's. Nothing was written.`
      problems.push({ ...unit.location, severity: 'error', message, remedy: [own, other].filter(Boolean).join(' ') })
      return undefined
    }
    return getOrAdd(services, name, () => {
      // A bucket's keys cannot follow it to another app.
      const ofApp = production.kind === 'buckets' ? unit.name : ''
      // No other repository can then have the name, and so a teardown cannot meet another's service.
      const service = `${production.service.slice(0, 36)}-pr-${pull}-${repositoryTag(repository)}${shortHash([unit.preview?.mark.step, name, ofApp], 3)}`
      const settings = {
        ...(production.settings as object),
        ...LEAN[production.kind],
        ...changes,
        ...(production.kind === 'buckets' && { app: unit.name }),
      }
      const address = serviceAddress({ kind: production.kind, service })
      const isRecorded = recorded.includes(address)
      if (isRecorded && unit.preview) unit.preview.mark.services = [...(unit.preview.mark.services ?? []), address]
      return {
        ...production,
        name: service,
        service,
        org: unit.org,
        settings,
        preview: { owner: unit, isRecorded, hadBucket: recorded.some((each) => each.startsWith('buckets/')) },
      }
    })
  }

  for (const app of apps) {
    const { unit, entry } = app
    const secrets = { ...unit.secrets }
    const inputs: Input[] = []
    for (const [name, source] of Object.entries(secrets)) {
      const own = source.from === 'unit' ? ownOf(source.unit, app, name) : undefined
      if (!own || source.from !== 'unit') continue
      const declared = typeof own.gives === 'object' ? own.gives[source.output] : undefined
      const output = (declared && 'shortFor' in declared && declared.shortFor) || source.output
      secrets[name] = { ...source, unit: own.name, output }
      inputs.push({ name, source: secrets[name], isShown: false, location: unit.location })
    }
    for (const [name, source] of Object.entries(unit.values ?? {}))
      if (!Object.hasOwn(entry.env ?? {}, name)) ownOf(source.unit, app, name)
    const fedBy = unit.fedBy?.flatMap((name) => ownOf(name, app, 'its bucket')?.name ?? [])
    Object.assign(unit, { secrets, inputs, fedBy, values: undefined })
    unit.needs = [...unit.needs, ...suppliersOf(unit)]
  }
  if (problems.length > 0) throw new ConfigError(problems)
  return services
}

const LEAN = { postgres: { disk_gb: undefined }, redis: { read_regions: undefined }, buckets: { name: undefined } }
