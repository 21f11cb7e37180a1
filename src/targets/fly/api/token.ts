import type { Env } from '../../../base/env.ts'
import { UserError } from '../../../base/errors.ts'
import type { Settings } from '../../../model/settings.ts'

export const flyTokenOf = (settings: Settings, env: Env): string | undefined =>
  [settings.flyToken, env.FLY_ACCESS_TOKEN, env.FLY_API_TOKEN].map((token) => token?.trim()).find(Boolean)

/** One credential can hold a scheme, several macaroons and a user token. Each is a secret of its own. */
export function tokenPieces(token: string): string[] {
  return token
    .trim()
    .replace(/^((bearer|flyv1)\s+)+/i, '')
    .split(',')
    .map((piece) => piece.trim())
    .filter(Boolean)
}

export function authorization(token: string): { rest: string; graphql: string } {
  const pieces = tokenPieces(token)
  if (pieces.some((piece) => /[^\x21-\x7e]/.test(piece))) {
    throw new UserError(
      'The Fly token holds a space, a line break or another stray character.',
      'Paste it again, on one line.',
    )
  }
  const macaroons = pieces.filter((piece) => /^(fm1r|fm1a|fm2)_/.test(piece))
  const others = pieces.filter((piece) => !macaroons.includes(piece))
  if (macaroons.length === 0) return { rest: `Bearer ${others.join()}`, graphql: `Bearer ${others.join()}` }
  return { rest: `FlyV1 ${macaroons.join()}`, graphql: `FlyV1 ${[...macaroons, ...others].join()}` }
}
