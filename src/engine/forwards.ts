/** The port forwards under `tunnel.forwards`. */
import type { Diagnostic } from '../base/errors.ts'
import { PeerRefused } from '../tunnel/names.ts'
import { describeForward } from '../tunnel/spec.ts'
import type { RunContext } from './open-run.ts'

export async function openDeclaredForwards(run: RunContext): Promise<void> {
  const forwards = run.project.tunnel?.forwards ?? []
  if (forwards.length === 0 || run.withoutTunnel) return
  const opened = await (await import('../tunnel/forwards.ts')).openForwards(run, forwards)
  for (const forward of opened) run.log(`tunnel: forwarding ${describeForward(forward)}`)
}

/** Planning must work with a read-only token, so there only the units that use a forward fail for want of it. */
export async function tryDeclaredForwards(run: RunContext): Promise<Diagnostic[]> {
  if (run.mode === 'offline') return []
  try {
    await openDeclaredForwards(run)
    return []
  } catch (error) {
    if (run.mode === 'apply' || !(error instanceof PeerRefused)) throw error
    return [
      { severity: 'warning', message: `\`tunnel.forwards\` are not open. ${error.message}`, remedy: error.remedy },
    ]
  }
}
