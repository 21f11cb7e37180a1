import type { Diagnostic, SourceLocation } from '../../../../base/errors.ts'
import { listOf, suggest } from '../../../../base/words.ts'
import type { Regions } from '../../api/types.ts'

/** Why nothing can be created in a region, if so. A retired one is fine for what is already in it. */
export function regionProblems(code: string, { regions }: Regions, location: SourceLocation): Diagnostic[] {
  const open = regions.filter(({ deprecated }) => !deprecated).map((region) => region.code)
  if (open.includes(code)) return []
  const [message, remedy] = regions.some((region) => region.code === code)
    ? [`Fly has retired the region ${code}, so nothing can be created there.`, `Use ${listOf(open, 'or')}.`]
    : [`Fly has no region "${code}".`, suggest(code, open)]
  return [{ severity: 'error', ...location, message, remedy }]
}
