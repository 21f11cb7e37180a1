/** The `previews` section, and the names that it gives. No I/O. */
import { shortHash } from '../../../base/json.ts'
import type { Project } from '../../project.ts'
import type { SecretsEntry } from './app-spec.ts'

export interface PreviewsEntry {
  org?: string
  name?: string
  shared?: string[]
  label?: string
  /** In milliseconds. */
  expire?: number
  limit?: number
  postgres?: Record<string, object>
  redis?: Record<string, object>
  buckets?: Record<string, object | false>
  apps?: Record<string, false | PreviewAppEntry>
}

export interface PreviewAppEntry {
  env?: Record<string, string>
  secrets?: SecretsEntry
  size?: string
  seed?: string
}

/** The manifest's schema has decoded it. */
export const previewsOf = ({ manifest }: Project): PreviewsEntry => manifest.previews ?? {}

export const isPreviewed = ({ apps = {}, shared = [] }: PreviewsEntry, app: string): boolean =>
  apps[app] !== false && !shared.includes(app)

export const USUAL_NAME = '${app}-pr-${pr}'
/** Whether Fly takes 63 is not known. */
const LONGEST_NAME = 62

export function previewName({ name = USUAL_NAME }: PreviewsEntry, app: string, pull: number): string {
  const withApp = (part: string): string =>
    name
      .replaceAll('${pr}', String(pull))
      .replaceAll('${app}', part)
      .replace(/^-+|-+$/g, '')
  const excess = withApp(app).length - LONGEST_NAME
  if (excess <= 0) return withApp(app)
  // The hash keeps apart two apps whose names differ only at the end.
  const hash = shortHash(app, 6)
  return withApp(`${app.slice(0, Math.max(0, app.length - excess - hash.length - 1)).replace(/-+$/, '')}-${hash}`)
}
