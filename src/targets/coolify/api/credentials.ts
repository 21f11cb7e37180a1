import type { Env } from '../../../base/env.ts'
import type { Settings } from '../../../model/settings.ts'

export function coolifyCredentials(settings: Settings, env: Env): { url?: string; token?: string } {
  return {
    url: (settings.coolifyUrl || env.COOLIFY_URL)?.trim(),
    token: (settings.coolifyToken || env.COOLIFY_TOKEN)?.trim(),
  }
}
