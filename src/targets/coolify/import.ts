import type { Run } from '../../base/run.ts'

/** The entry under `coolify` for a live service, and the files that it names. `undefined` if Coolify has no such service. */
export function importService(
  _run: Run,
  _name: string,
): Promise<{ entry: object; files: Record<string, string> } | undefined> {
  return Promise.resolve(undefined)
}
