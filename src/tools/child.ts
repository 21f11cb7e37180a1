import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { SECOND } from '../base/clock.ts'
import { Cancelled, Failure } from '../base/errors.ts'
import { filterKeys } from '../base/json.ts'
import type { Env, Host } from '../base/run.ts'

export interface Child {
  command: string
  args: string[]
  cwd: string
  /** Added to the basics. Nothing else is inherited: the runner's environment holds every input and its own token. */
  env: Env
  timeoutMs: number
  onLine(line: string, stream: 'stdout' | 'stderr'): void
}

const BASICS =
  /^(PATH|PATHEXT|HOME|USER|USERPROFILE|APPDATA|LOCALAPPDATA|SYSTEMROOT|COMSPEC|TMPDIR|TMP|TEMP|LANG|LC_\w+|TZ|SSL_CERT_(FILE|DIR)|(HTTPS?|NO|ALL)_PROXY)$/i

/** How long a child gets to tidy up after SIGINT. The runner kills everything after 10 s. */
const GRACE = 7 * SECOND

/** Throws on cancellation, on the deadline, and if the program cannot start. */
export function runChild(host: Pick<Host, 'env' | 'signal'>, child: Child): Promise<{ code: number }> {
  if (host.signal.aborted) return Promise.reject(new Cancelled())
  return new Promise((resolve, reject) => {
    const process = spawn(child.command, child.args, {
      cwd: child.cwd,
      env: { ...filterKeys(host.env, (name) => BASICS.test(name)), ...child.env },
      stdio: ['ignore', 'pipe', 'pipe'],
      windowsHide: true,
    })
    let reason: Failure | undefined
    const interrupt = (why: Failure): void => {
      reason ??= why
      process.kill('SIGINT')
      setTimeout(() => process.kill('SIGKILL'), GRACE).unref()
    }
    const cancel = (): void => interrupt(new Cancelled())
    const deadline = setTimeout(() => {
      interrupt(new Failure(`${child.command} was still running after ${child.timeoutMs / SECOND}s, and was stopped.`))
    }, child.timeoutMs)
    host.signal.addEventListener('abort', cancel)

    for (const stream of ['stdout', 'stderr'] as const) {
      createInterface({ input: process[stream], crlfDelay: Infinity }).on('line', (line) => child.onLine(line, stream))
    }
    process.on('error', (error) => (reason ??= new Failure(`Could not run ${child.command}: ${error.message}.`)))
    // A daemon that the child started can keep the pipes open for ever.
    process.on('exit', () =>
      setTimeout(() => [process.stdout, process.stderr].forEach((pipe) => pipe.destroy()), 2 * SECOND).unref(),
    )
    process.on('close', (code) => {
      clearTimeout(deadline)
      host.signal.removeEventListener('abort', cancel)
      if (reason) reject(reason)
      else resolve({ code: code ?? 1 })
    })
  })
}
