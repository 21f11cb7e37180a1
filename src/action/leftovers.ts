/** The post step: clears what the main step noted and left. It only warns, since the job's result is already decided. */
import { mapConcurrent } from '../base/async.ts'
import { messageOf } from '../base/errors.ts'
import { isPlainObject, parseJson } from '../base/json.ts'
import { openRun } from '../engine/open-run.ts'
import { TARGETS } from '../targets/index.ts'
import type { ActionsRuntime } from './runtime.ts'

export async function clearLeftovers(runtime: ActionsRuntime): Promise<void> {
  const leftovers = Object.entries(runtime.env)
    .flatMap(([name, value = '']) => (/^STATE_leftover_/i.test(name) ? [parseJson(value)] : []))
    .filter(isPlainObject)
  const { run, close } = openRun(runtime, { flyToken: runtime.input('fly-token') }, { mode: 'apply' })
  const warn = (message: string): void => runtime.annotate({ severity: 'warning', message })
  await mapConcurrent(leftovers, 16, async (leftover) => {
    try {
      for (const target of TARGETS) await target.cleanUp?.(run, leftover)
      if (leftover.kind !== 'forwarder') return
      const { stopForwarder } = await import('../tunnel/hand-over.ts')
      for (const line of await stopForwarder(String(leftover.folder))) warn(`tunnel: ${line}`)
    } catch (error) {
      warn(`Could not clean up: ${messageOf(error)}`)
    }
  })
  await close()
}
