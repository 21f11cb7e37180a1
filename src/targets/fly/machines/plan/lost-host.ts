/**
 * Fly shows little of a machine on a lost host. Replacing it needs no review, but its successor gets today's config,
 * and what that changes must be shown and reviewed as it would be on a machine that could be reached.
 */
import { diffFields } from '../../../../model/diff.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import type { Machine } from '../../api/types.ts'
import { runsImage } from '../../image/choose.ts'
import { metadataOf } from '../metadata.ts'
import { concealNew, imageField } from './fields.ts'
import { envPaths, normalizeConfig, sectionHashes, sectionOf } from './normalize.ts'
import type { PoolContext } from './pool-context.ts'
import { poolsOf } from './pools.ts'
import { risksOf } from './risks.ts'
import type { Described } from './steps.ts'

/** The machine's hashes say which sections differ, and the base commit says what they held. */
export function changeOnLostHost(machine: Machine, config: MachineConfig, context: PoolContext): Described | undefined {
  const { pool, image, input } = context
  const { guest } = machine.config
  const basePool = input.base && poolsOf(input.base).find(({ key }) => key === pool.key)
  const presumed = { ...basePool?.config({ guest }), ...(guest && { guest }) }

  const { sections, inputs } = metadataOf(machine)
  const wanted = sectionHashes(config, undefined, inputs)
  const mayDiffer = (path: string): boolean => {
    const section = sectionOf(path, envPaths(inputs))
    return !sections || sections[section] !== wanted[section]
  }
  const fields = diffFields(normalizeConfig(presumed), normalizeConfig(config))
    .filter(({ path }) => mayDiffer(path))
    .map((field) => concealNew(field, input.spec.perRunEnv))
  const opensPorts = fields.some(({ path }) => path.startsWith('services'))
  const before = { ...presumed, services: opensPorts ? presumed.services : config.services }
  if (!image.asLastApplied && !runsImage(machine, image)) fields.unshift(imageField(image, machine))
  if (fields.length === 0) return undefined
  return { key: pool.key, fields, ...risksOf({ configs: [before], isPrivate: input.isPrivate }, config, before) }
}
