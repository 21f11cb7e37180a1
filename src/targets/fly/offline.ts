import { diffFields } from '../../model/diff.ts'
import type { Impact } from '../../model/plan.ts'
import type { PlannedChange } from '../../model/unit-plan.ts'
import type { UnitSpec } from '../../model/unit-spec.ts'
import { describeSource } from '../../model/value.ts'
import type { AppSpec } from './config/app-spec.ts'
import { concealNew } from './machines/plan/fields.ts'
import { normalizeConfig } from './machines/plan/normalize.ts'
import { poolsOf, titleOf } from './machines/plan/pools.ts'

/** By key, as in `group/web`. */
export type Declarations = Map<string, object>

const isPool = (key: string): boolean => /^(group|machine)\//.test(key)

function declarations(spec: AppSpec | undefined): Declarations {
  if (!spec) return new Map()
  const { volumes = [], ips = [], certificates = [], secrets = {} } = spec
  return new Map<string, object>([
    ...poolsOf(spec).map(({ key, image, single, scale, ...pool }): [string, object] => [
      key,
      {
        ...normalizeConfig(pool.config()),
        image: image.kind === 'ref' ? image.ref : 'built from the repository',
        name: single?.name,
        region: single?.region,
        scale: scale?.counts,
      },
    ]),
    ...volumes.map(({ name, region, settings }) => [`volume/${name}`, { region, ...settings }] as const),
    ...ips.map((type) => [`ip/${type}`, { type }] as const),
    ...certificates.map((hostname) => [`certificate/${hostname}`, { hostname }] as const),
    ...Object.entries(secrets).map(
      ([name, source]) => [`secret/${name}`, { variable: describeSource(source) }] as const,
    ),
  ])
}

function effectOf(key: string, paths: string[]): { action: 'update' | 'replace'; impact: Impact } {
  if (
    key.startsWith('wireguard/') ||
    (isPool(key) && paths.some((path) => /^(name|region|mounts\[0\]\.name)$/.test(path)))
  )
    return { action: 'replace', impact: 'replace' }
  const restarts = key.startsWith('secret/') || (isPool(key) && paths.some((path) => !path.startsWith('scale')))
  return { action: 'update', impact: restarts ? 'restart' : 'none' }
}

/** Nothing live is known, so each change counts once. Only machines go by being left out. */
export function offlineChanges(
  prefix: string,
  [base, before]: [UnitSpec | undefined, Declarations],
  [head, after]: [UnitSpec, Declarations],
): PlannedChange[] {
  const about = (key: string) => ({ unit: head.name, address: `${prefix}/${key}`, title: titleOf(key), count: 1 })
  const deletion = (key: string): PlannedChange => ({ ...about(key), action: 'delete', impact: 'destroy', fields: [] })
  return [
    ...[...after].flatMap(([key, declared]): PlannedChange[] => {
      const fields = diffFields(before.get(key), declared)
      if (!before.has(key)) return [{ ...about(key), action: 'create', impact: 'none', fields }]
      const paths = fields.map(({ path }) => path)
      return fields.length > 0 ? [{ ...about(key), ...effectOf(key, paths), fields }] : []
    }),
    ...[...before.keys()].filter((key) => isPool(key) && !after.has(key)).map(deletion),
    ...(head.removes ?? [])
      .filter((entry) => !base?.removes?.includes(entry))
      .map((entry) => deletion(entry.replace(/s?: /, '/'))),
  ]
}

/** Compares what two commits declare. */
export function compareDeclarations(base: AppSpec | undefined, head: AppSpec): PlannedChange[] {
  return offlineChanges(`app/${head.name}`, [base, declarations(base)], [head, declarations(head)]).map((change) => ({
    ...change,
    fields: change.fields.map((field) => concealNew(field, head.perRunEnv)),
  }))
}
