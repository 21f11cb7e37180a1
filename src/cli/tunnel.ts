import { once } from 'node:events'
import { UserError } from '../base/errors.ts'
import { readProjectIfAny } from '../engine/load-project.ts'
import { openRun } from '../engine/open-run.ts'
import { openForwards } from '../tunnel/forwards.ts'
import { describeForward, type Forward, forwardOf } from '../tunnel/spec.ts'
import { print } from './console.ts'
import { type Arguments, settingsOf } from './flags.ts'
import { terminalServices } from './services.ts'

function operandForward(operand: string): Forward {
  const [, localPort, target] = /^([^:]*):(.+:[^:]*)$/.exec(operand) ?? []
  if (localPort !== undefined && target) return forwardOf(localPort, target, 0)
  throw new UserError(`"${operand}" is not PORT:HOST:PORT.`, 'Write it as in 5432:shop-db.internal:5432.')
}

export async function run(args: Arguments): Promise<number> {
  const given = args.positionals.map(operandForward)
  const services = terminalServices()
  const settings = settingsOf(args)
  const { run, close } = openRun(services, settings, await readProjectIfAny(services.cwd, settings))
  try {
    const forwards = given.length > 0 ? given : (run.project.tunnel?.forwards ?? [])
    if (forwards.length === 0) {
      throw new UserError(
        'There is nothing to forward.',
        'Name a forward, as in `flyplan tunnel 5432:shop-db.internal:5432`, or add `tunnel.forwards` to flyplan.yml.',
      )
    }
    for (const forward of await openForwards(run, forwards)) print(`Forwarding ${describeForward(forward)}`)
    // Closing the terminal must not leave the peer behind either.
    if (!run.signal.aborted) await Promise.race([once(run.signal, 'abort'), once(process, 'SIGHUP')])
    return 0
  } finally {
    await close()
  }
}
