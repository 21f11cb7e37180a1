export interface SourceLocation {
  /** Relative to the repository's root, with forward slashes. */
  file?: string
  line?: number
}

export interface Diagnostic extends SourceLocation {
  severity: 'error' | 'warning'
  message: string
  remedy?: string
}

/** Something a user can act on. Any other error, but for a file's fault, is our bug, and is printed with its stack. */
export class UserError extends Error {
  constructor(
    message: string,
    readonly remedy?: string,
  ) {
    super(message)
  }
}

/** Every problem found in the config, reported together. */
export class ConfigError extends UserError {
  constructor(readonly diagnostics: Diagnostic[]) {
    super(diagnostics.map(formatDiagnostic).join('\n'))
  }
}

/** What is live moved after it was planned, so the unit must be planned and reviewed again. */
export class StalePlan extends UserError {
  constructor(
    message: string,
    remedy?: string,
    /** What the apply did before it stopped, and how it left things, in sentences for the report. */
    readonly progress: { notes: string[]; machineVersions: string[] } = { notes: [], machineVersions: [] },
  ) {
    super(message, remedy)
  }
}

/** A failed apply, with what it left behind. */
export class ApplyError extends UserError {
  constructor(
    cause: Pick<UserError, 'message' | 'remedy'>,
    readonly notes: string[],
  ) {
    super(cause.message, cause.remedy)
  }
}

/** A command of the user's own did not succeed. */
export class CommandFailed extends UserError {
  constructor(
    message: string,
    remedy: string,
    readonly exitCode?: number,
  ) {
    super(message, remedy)
  }
}

export class Cancelled extends UserError {
  constructor() {
    super('The run was cancelled.', 'Run it again: it continues from where this one stopped.')
  }
}

export const isError = (diagnostic: Diagnostic): boolean => diagnostic.severity === 'error'

export function formatLocation({ file, line }: SourceLocation): string {
  return [file, file && line].filter(Boolean).join(':')
}

export function formatDiagnostic(diagnostic: Diagnostic): string {
  const place = formatLocation(diagnostic)
  const text = [diagnostic.message, diagnostic.remedy].filter(Boolean).join(' ')
  return `${place && `${place}: `}${diagnostic.severity}: ${text}`
}

/** Reads a property without `instanceof`, which fails for errors made in another realm. */
function property(error: unknown, name: string): string | undefined {
  const value: unknown = typeof error === 'object' && error !== null ? Reflect.get(error, name) : undefined
  return typeof value === 'string' ? value : undefined
}

export const messageOf = (error: unknown): string => property(error, 'message') || (codeOf(error) ?? String(error))
export const codeOf = (error: unknown): string | undefined => property(error, 'code')

const NO_ROOM = ['ENOSPC', 'EDQUOT', 'EFBIG']
const FILE_FAULTS = [...NO_ROOM, 'EIO', 'EROFS', 'EMFILE', 'ENFILE', 'ENOENT']

/** Whether the system refused a call on a file or folder. A socket's errors name no path, and have other codes. */
export function isFileError(error: unknown): boolean {
  if (property(error, 'syscall') === undefined) return false
  return property(error, 'path') !== undefined || FILE_FAULTS.includes(codeOf(error) ?? '')
}

function fileError(error: unknown): Diagnostic {
  const advice = NO_ROOM.includes(codeOf(error) ?? '')
    ? 'Make room on the disk.'
    : 'Check that the folder exists and that this user may use it.'
  return {
    severity: 'error',
    message: `Could not use a local file or folder: ${messageOf(error)}.`,
    remedy: `${advice} TMPDIR (RUNNER_TEMP in a workflow) sets the temporary folder, and FLYPLAN_CACHE_DIR the cache.`,
  }
}

export function diagnosticsOf(error: unknown): Diagnostic[] {
  if (error instanceof ConfigError) return error.diagnostics
  if (error instanceof UserError) return [{ severity: 'error', message: error.message, remedy: error.remedy }]
  if (isFileError(error)) return [fileError(error)]
  const trace = property(error, 'stack') ?? String(error)
  return [{ severity: 'error', message: `This is a bug in flyplan; please report it.\n${trace}` }]
}
