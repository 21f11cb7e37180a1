/**
 * The config lines that would keep a change made by hand. Each starts with a comment that says where it goes. Where no
 * lines would keep the change, there are none.
 */
import type { PlannedField } from '../../../../model/unit-plan.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import type { Machine } from '../../api/types.ts'
import type { AppSpec } from '../../config/app-spec.ts'
import { inTable, lineInTable, wholeTable } from './keep-in-toml.ts'
import type { Pool } from './pools.ts'

export function keepInManifest({ name, location }: AppSpec, path: string[], value: string | undefined): string {
  const under = ['apps', name, ...path.slice(0, -1)].join('.')
  const line =
    value === undefined ? `# remove ${path.at(-1)}` : `${path.at(-1)}: ${value.replace(/(?=\$\{vars\.)/g, '$$')}`
  return `# ${location.file}, under ${under}\n${line}`
}

/** `fields` have had their private values withheld already, so none can get in. */
export function withKeepSnippets(
  fields: PlannedField[],
  machine: Machine,
  wanted: MachineConfig,
  pool: Pool,
  spec: AppSpec,
): PlannedField[] {
  const drifted = fields.filter(({ drift, byRollback }) => drift && !byRollback)
  if (drifted.length === 0) return fields
  /** The whole of a small section: what the config says, with the values from the machine where those are drift. */
  const kept = <Key extends 'guest' | 'restart'>(section: Key): Record<string, unknown> => {
    const live: Record<string, unknown> = { ...machine.config[section] }
    const keys = drifted.flatMap(({ path }) => (path.startsWith(`${section}.`) ? path.slice(section.length + 1) : []))
    // A restart policy and its retries only make sense together.
    if (section === 'restart') return { policy: live.policy ?? 'on-failure', max_retries: live.max_retries }
    return { ...wanted[section], ...Object.fromEntries(keys.map((key) => [key, live[key]])) }
  }
  const snippetOf = (field: PlannedField): string | undefined => {
    const section = /^(guest|restart)\./.exec(field.path)?.[1] as 'guest' | 'restart' | undefined
    if (section && field.hidden) return undefined
    if (field.path === 'image') return keepImage(field, pool, spec)
    if (pool.single) {
      const at = ['machines', pool.single.key]
      if (section) return keepInManifest(spec, [...at, section], JSON.stringify(kept(section)))
      return keepOnSingle(field, at, spec)
    }
    const name = /^env\.([\w-]+)$/.exec(field.path)?.[1]
    if (name !== undefined && spec.perRunEnv.includes(name)) return undefined
    if (name !== undefined && spec.overrides?.env.includes(name))
      return keepInManifest(spec, ['env', name], liveValue(field))
    const config = spec.groups?.config
    if (config?.tomlText === undefined || pool.group === undefined) return undefined
    return section
      ? wholeTable(config, pool.group, section, kept(section))
      : lineInTable(config, pool.group, field.path, liveValue(field), machine.config)
  }
  return fields.map((field) => (drifted.includes(field) ? { ...field, keepSnippet: snippetOf(field) } : field))
}

function liveValue({ before, digests }: PlannedField): string | undefined {
  if (digests?.before) return '"THE LIVE VALUE"'
  return before === undefined ? undefined : JSON.stringify(before)
}

function keepImage(field: PlannedField, { image, single }: Pool, spec: AppSpec): string | undefined {
  // Naming an image would stop every later build.
  if (image.kind === 'build')
    return '# Merge the source that the live image was built from, or revert what it lacks. Then approve.'
  if (image.variesPerRun) return undefined
  const value = liveValue(field)
  if (single) return keepInManifest(spec, ['machines', single.key, 'image'], value)
  if (spec.overrides?.image) return keepInManifest(spec, ['image'], value)
  const config = spec.groups?.config
  return config?.tomlText === undefined ? undefined : inTable(config, config.toml.build, '[build]', `image = ${value}`)
}

function keepOnSingle(field: PlannedField, at: string[], spec: AppSpec): string | undefined {
  const isPlain = /^(schedule|(env|metadata|init|stop_config)\.[\w-]+)$/.test(field.path)
  // A variable that the app's `env` sets cannot be taken from one machine.
  const isInherited =
    field.before === undefined && !field.hidden && spec.overrides?.env.some((name) => field.path === `env.${name}`)
  return isPlain && !isInherited ? keepInManifest(spec, [...at, ...field.path.split('.')], liveValue(field)) : undefined
}
