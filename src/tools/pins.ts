/** What the manifest, the inputs and the lock file say about each tool's version. */
import { type SourceLocation, UserError } from '../base/errors.ts'
import type { ConfigSource } from '../config/source.ts'
import type { RunServices } from '../model/services.ts'
import type { Settings } from '../model/settings.ts'
import { allows, type Constraint, exactVersion, parseConstraint } from './constraint.ts'
import { type Lock, lockBeside, type Locked, parseLock } from './lock-file.ts'
import { PUBLISHERS, TOOL_NAMES, type ToolName } from './releases.ts'

export interface Requirement extends SourceLocation {
  constraint: Constraint
  /** The constraint as it was written. */
  text: string
  /** Who asks, as in "tools.flyctl". */
  origin: string
  /** The tool pays it no heed from this version on. It then counts only where it agrees with the rest. */
  ignoredFrom?: string
}

export interface ToolPin {
  wanted: Requirement[]
  locked?: Locked
}

export type ToolPins = Partial<Record<ToolName, ToolPin>>

/** What choosing and installing a tool needs of a run. */
export interface ToolContext extends RunServices {
  readonly project: { tools?: ToolPins }
}

/** A lone version may start with `v`, as the tools' own tags do. */
export const requirementOf = (text: string, origin: string): Requirement => ({
  constraint: parseConstraint(text.replace(/^v(?=\d)/, '')),
  text,
  origin,
})

export function inputPins({ flyctlVersion }: Settings): ToolPins {
  try {
    return flyctlVersion ? { flyctl: { wanted: [requirementOf(flyctlVersion, 'flyctl-version')] } } : {}
  } catch (error) {
    throw error instanceof UserError
      ? new UserError(
          `flyctl-version: ${error.message}`,
          'Give a version such as 0.4.87, a range such as "~> 0.4", or latest.',
        )
      : error
  }
}

/** The version that the lock or an exact pin leaves no choice about. */
export function fixedVersion({ wanted, locked }: ToolPin): { version: string; origin: string } | undefined {
  if (locked) return { version: locked.version, origin: locked.file }
  return wanted.flatMap(({ constraint, origin }) => {
    const version = exactVersion(constraint)
    return version ? { version, origin } : []
  })[0]
}

/** Why a fixed version will not do. Ranges that exclude each other show only once the releases are listed. */
export function disagreement(tool: ToolName, pin: ToolPin): UserError | undefined {
  const fixed = fixedVersion(pin)
  if (!fixed) return undefined
  const claim = `${fixed.origin} pins ${tool} to ${fixed.version}`
  const other = pin.wanted.find(({ constraint }) => !allows(constraint, fixed.version))
  if (other) {
    const remedy = pin.locked ? 'Run `flyplan lock` and commit the result.' : 'Make them agree, or remove one.'
    return new UserError(`${claim}, but ${other.origin} is "${other.text}".`, remedy)
  }
  const { oldest } = PUBLISHERS[tool]
  if (allows(parseConstraint(`>= ${oldest}`), fixed.version)) return undefined
  return new UserError(`${claim}, which is too old.`, `Use ${oldest} or later.`)
}

/** Joins the manifest's pins with the lock file's and the inputs'. Runs for a lone fly.toml too. */
export async function loadToolPins(source: ConfigSource, inManifest: ToolPins | undefined): Promise<ToolPins> {
  const { files, file, settings, diagnostics } = source
  if (settings.withoutPins) return {}
  const lockFile = lockBeside(file)
  const content = await files.read(lockFile)
  const parsed = content && (await parseLock(content, diagnostics.in(lockFile)))
  const lock: Lock = typeof parsed === 'object' ? parsed : {}
  const given = inputPins(settings)
  const pins: ToolPins = {}
  for (const tool of TOOL_NAMES) {
    const wanted = [inManifest, given].flatMap((each) => each?.[tool]?.wanted ?? [])
    const pin = (pins[tool] = { wanted, locked: lock[tool] })
    const conflict = disagreement(tool, pin)
    if (!conflict) continue
    const { file, line } = pin.locked ?? wanted[0] ?? {}
    diagnostics.all.push({ severity: 'error', file, line, message: conflict.message, remedy: conflict.remedy })
  }
  return pins
}
