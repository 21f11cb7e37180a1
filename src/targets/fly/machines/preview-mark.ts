/** Only machines have labels, so they carry their app's mark. This is stored data: see docs/stored-data.md. */
import * as z from 'zod/mini'
import { UserError } from '../../../base/errors.ts'
import { canonical, isPlainObject, parseJson } from '../../../base/json.ts'
import type { PreviewMark } from '../../../model/preview.ts'
import { isGone, type Machine } from '../api/types.ts'
import { storedText } from './metadata.ts'

const FORMAT = 1

const mark = z.object({
  repository: z.object({ name: z.string(), id: z.optional(z.string()) }),
  pull: z.number(),
  app: z.string(),
  of: z.string(),
  step: z.string(),
  commit: z.optional(z.string()),
  pushedAt: z.number(),
  expiresAt: z.optional(z.number()),
  label: z.optional(z.string()),
  seeded: z.optional(z.boolean()),
  secrets: z.optional(z.array(z.string())),
  services: z.optional(z.array(z.string())),
})

export const markText = (value: PreviewMark): string => canonical({ ...value, format: FORMAT })

/** Reads a machine's raw metadata, since an organization's list holds machines that other releases of flyplan wrote. */
export function markIn(app: string, metadata: Record<string, string> = {}): PreviewMark | undefined {
  const data = parseJson(storedText(metadata, 'preview') ?? '')
  const found = mark.safeParse(data).data
  if (found?.app !== app) return undefined
  if (isPlainObject(data) && Number(data.format) > FORMAT)
    throw new UserError(
      `A newer flyplan made the preview ${app} (mark format ${String(data.format)}).`,
      'Upgrade flyplan.',
    )
  return found
}

/** Newest first. */
export const marksOn = (app: string, machines: Machine[]): PreviewMark[] =>
  machines
    .flatMap((machine) => (isGone(machine) ? [] : (markIn(app, machine.config.metadata) ?? [])))
    .sort((a, b) => b.pushedAt - a.pushedAt)
