/** A machine's difference from what is wanted, field by field, with drift marked and private text withheld. */
import { once } from '../../../../base/async.ts'
import { sameData } from '../../../../base/json.ts'
import { diffFields, flatten, isDrift, trustInAdHoc, withhold } from '../../../../model/diff.ts'
import type { PlannedField } from '../../../../model/unit-plan.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import type { Machine } from '../../api/types.ts'
import { type Image, isUnknown, runsImage } from '../../image/choose.ts'
import { digestIn, isNamed, withoutDigest } from '../../image/reference.ts'
import { rollbackInForce } from '../ledger.ts'
import { type MachineMetadata, metadataOf } from '../metadata.ts'
import { withKeepSnippets } from './keep-snippet.ts'
import { abstractConfig, envPaths, liveHashes, normalizeConfig, sectionOf } from './normalize.ts'
import { type Pool, poolsOf } from './pools.ts'
import type { MachinePlanInput } from './steps.ts'

const FILE_CONTENT = /\.raw_value$/
/** Text that could hold a secret, if someone set it by hand. Everything else is a number, a flag or a keyword. */
const KEYWORD =
  /^(guest\.cpu_kind|restart\.policy|stop_config\.\w+|mounts\[\d+\]\.\w+|standbys|schedule|(services\[|checks[.[]).*\.(protocol|handlers|autostop|type|interval|timeout|grace_period|method))$/

export const isFreeText = (path: string, value: unknown): boolean =>
  (typeof value === 'string' || Array.isArray(value)) && (!KEYWORD.test(path) || path.includes('headers'))

/** Withholds what the repository does not hold in the open: file contents, and values from inputs. */
export function concealNew(field: PlannedField, perRunEnv: string[]): PlannedField {
  if (FILE_CONTENT.test(field.path)) return withhold(field, 'file')
  return envPaths(perRunEnv).has(field.path)
    ? { ...withhold(field, 'input'), variesPerRun: true, fromInput: true }
    : field
}

/** Fly cannot change these on a machine, so a new one must take its place. */
const FIXED = ['name', 'region', 'guest.host_dedication_id', 'mounts[0].name']

export const withReplacementFlagged = (field: PlannedField): PlannedField =>
  FIXED.includes(field.path) ? { ...field, forces_replacement: true } : field

export function imageField(image: Image, machine?: Machine): PlannedField {
  const before = machine?.config.image
  if (isUnknown(image))
    return { path: 'image', before: before && withoutDigest(before), unknown: true, variesPerRun: true }
  // Digests are shown only when they are all that differs, or all there is.
  const hasTag = (ref: string): boolean => /:[^/]+$/.test(withoutDigest(ref)) || !digestIn(ref)
  const sameName = before !== undefined && withoutDigest(before) === withoutDigest(image.ref)
  const show = (ref: string): string => (sameName || !hasTag(ref) ? ref : withoutDigest(ref))
  return {
    path: 'image',
    before: before && show(before),
    after: show(image.ref),
    ...(image.variesPerRun && { variesPerRun: true }),
  }
}

export function creationFields(
  config: MachineConfig,
  image: Image,
  region: string,
  input: MachinePlanInput,
): PlannedField[] {
  const fields = diffFields({}, normalizeConfig(config)).filter(({ path }) => path !== 'env.FLY_PROCESS_GROUP')
  return [
    { path: 'region', after: region },
    imageField(image),
    ...fields.map((field) => concealNew(field, input.spec.perRunEnv)),
  ]
}

export function updateFields(
  machine: Machine,
  { wanted, differences }: { wanted: () => MachineConfig; differences: PlannedField[] },
  image: Image,
  pool: Pool,
  input: MachinePlanInput,
): PlannedField[] {
  if (differences.length === 0 && !image.asLastApplied && runsImage(machine, image)) return []
  const config = wanted()
  const stored = metadataOf(machine)
  const inputPaths = envPaths(stored.inputs)
  const hashes = once(() => liveHashes(machine, stored.inputs))
  const basePool = once(() => input.base && poolsOf(input.base).find(({ key }) => key === pool.key))
  const inBase = once(() => {
    const declared = basePool()?.config(abstractConfig(machine))
    return declared && flatten(normalizeConfig(declared))
  })

  /** Whether the section still matches its hash; `undefined` with no hash yet. */
  const isAsApplied = (path: string): boolean | undefined => {
    const section = sectionOf(path, inputPaths)
    const isIntact = stored.sections && stored.sections[section] === hashes()[section]
    return isIntact && stored.uncommitted?.includes(section) ? trustInAdHoc(input.purpose, input.history) : isIntact
  }
  /** Whether the live value is the base commit's; `undefined` when that cannot be known. */
  const isAsBase = ({ path, before }: PlannedField): boolean | undefined => {
    if (path === 'image') {
      const declared = basePool()?.image
      return declared?.kind === 'ref' && !declared.variesPerRun ? isNamed(machine, declared.ref) : undefined
    }
    const leaves = inputPaths.has(path) || envPaths(input.spec.perRunEnv).has(path) ? undefined : inBase()
    return leaves && sameData(leaves.get(path), before)
  }

  const isByRollback = (path: string): boolean => {
    const section = sectionOf(path, inputPaths)
    const isIntact = stored.sections?.[section] === hashes()[section]
    return isIntact && Boolean(stored.uncommitted?.includes(section)) && rollbackInForce([machine]) !== undefined
  }

  const hasImageInput = pool.image.kind === 'ref' && pool.image.variesPerRun
  const dropsImageInput = !hasImageInput && isImageInputDrift(stored, input)

  const withOrigin = (field: PlannedField): PlannedField => {
    const evidence = { isAsApplied: isAsApplied(field.path), isAsBase: isAsBase(field) }
    const isFromRepository = (evidence.isAsApplied || evidence.isAsBase) && !inputPaths.has(field.path)
    const mayBeSecret = field.path !== 'image' && isFreeText(field.path, field.before) && !isFromRepository
    const shown = concealNew(mayBeSecret ? withhold(field, 'set-outside') : field, input.spec.perRunEnv)
    if (field.path === 'image' && dropsImageInput) return { ...shown, drift: true }
    if (isDrift(evidence) && isByRollback(field.path))
      return shown.fromInput ? shown : { ...shown, drift: true, byRollback: true }
    const isFromInput = field.path === 'image' ? hasImageInput : inputPaths.has(field.path) && field.after === undefined
    return { ...shown, ...(isFromInput && { fromInput: true }), ...(isDrift(evidence) && { drift: true }) }
  }

  // A pull request's plan is not given the inputs that each deploy is.
  const isGivenAtDeploy = ({ path, after }: PlannedField): boolean =>
    input.purpose === 'review' && after === undefined && inputPaths.has(path) && isAsApplied(path) === true
  const fields = differences.filter((field) => !isGivenAtDeploy(field))
  if (!image.asLastApplied) {
    const all = [...(runsImage(machine, image) ? [] : [imageField(image, machine)]), ...fields].map(withOrigin)
    return withKeepSnippets(all, machine, config, pool, input.spec)
  }

  // A drift run is given neither the image nor the inputs of the last deploy.
  const perRunPaths = new Set([...inputPaths, ...envPaths(input.spec.perRunEnv)])
  const moved = ['image', ...inputPaths].filter((path) => isAsApplied(path) === false)
  return [
    ...moved.map((path): PlannedField => {
      const before = path === 'image' ? { before: machine.config.image } : { hidden: true as const }
      const origin = isByRollback(path) && { byRollback: true as const }
      return { path, ...before, ...origin, unknown: true, drift: true, variesPerRun: true }
    }),
    ...withKeepSnippets(
      fields.filter(({ path }) => !perRunPaths.has(path)).map(withOrigin),
      machine,
      config,
      pool,
      input.spec,
    ),
  ]
}

/** An image that an input chose, such as one to roll back to, is drift to a later deploy that is given none. */
function isImageInputDrift({ imageInput, verified }: MachineMetadata, { purpose }: MachinePlanInput): boolean {
  if (imageInput === undefined || verified === undefined) return false
  // The workflow that gave the image gives the next deploy one too, though not the pull request's plan.
  return imageInput === 'manual' || purpose !== 'review'
}
