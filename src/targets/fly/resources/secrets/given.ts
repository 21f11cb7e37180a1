/**
 * Remembers which value flyplan was last given for a secret, so that a new one can be told from a stale one. The hash
 * is keyed with the Fly token: someone who can only read a machine's metadata cannot test a guess against it.
 */
import { createHmac } from 'node:crypto'
import { mapValues } from '../../../../base/json.ts'
import type { RunServices } from '../../../../model/services.ts'
import { flyTokenOf } from '../../api/token.ts'
import type { Machine } from '../../api/types.ts'
import { metadataOf } from '../../machines/metadata.ts'

const TOKEN_PART = 4

function givenHash(run: RunServices, app: string, name: string, value: string): string {
  const keyed = (...parts: string[]): string =>
    createHmac('sha256', flyTokenOf(run.settings, run.env) ?? '')
      .update(JSON.stringify(parts))
      .digest('hex')
  return keyed().slice(0, TOKEN_PART) + keyed(app, name, value).slice(0, 8)
}

export const givenHashes = (run: RunServices, app: string, values: Record<string, string>): Record<string, string> =>
  mapValues(values, (value, name) => givenHash(run, app, name, value))

/** False where it cannot be told, as after a change of token. */
export function isNewValue(run: RunServices, app: string, name: string, value: string, machines: Machine[]): boolean {
  const now = givenHash(run, app, name, value)
  const earlier = machines.flatMap((machine) => metadataOf(machine).given?.[name] ?? [])
  const isSameToken = (hash: string): boolean => hash.startsWith(now.slice(0, TOKEN_PART))
  return earlier.length > 0 && earlier.every((hash) => isSameToken(hash) && hash !== now)
}
