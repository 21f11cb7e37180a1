import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { type FileHandle, open } from 'node:fs/promises'
import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import { SECOND, systemClock } from '../base/clock.ts'
import type { Env } from '../base/env.ts'
import { Cancelled, messageOf, UserError } from '../base/errors.ts'
import { filterKeys } from '../base/json.ts'
import type { Services } from '../model/services.ts'

export interface Child {
  command: string
  args: string[]
  cwd: string
  /** Added to the basics. Nothing else is inherited: the runner's environment holds every input and its own token. */
  env: Env
  timeoutMs: number
  /** How long it gets to tidy up after SIGINT. */
  graceMs?: number
  /** A file for its output, in place of pipes: it can then finish its work even if this process is killed. */
  spool?: string
  onStart?(pid: number): void
  onLine(line: string, stream: 'stdout' | 'stderr'): void
}

const BASICS =
  /^(PATH|PATHEXT|HOME|USER|USERPROFILE|APPDATA|LOCALAPPDATA|SYSTEMROOT|COMSPEC|TMPDIR|TMP|TEMP|LANG|LC_\w+|TZ|SSL_CERT_(FILE|DIR)|(HTTPS?|NO|ALL)_PROXY)$/i

/** The runner kills everything 10 s after its SIGINT. */
const GRACE = 7 * SECOND
const HAS_GROUPS = process.platform !== 'win32'

/** Throws on cancellation, on the deadline, and if the program cannot start. */
export async function runChild(host: Pick<Services, 'env' | 'signal'>, child: Child): Promise<{ code: number }> {
  const spool = child.spool === undefined ? undefined : await open(child.spool, 'w+', 0o600)
  try {
    if (host.signal.aborted) throw new Cancelled()
    const running = spawn(child.command, child.args, {
      cwd: child.cwd,
      env: { ...filterKeys(host.env, (name) => BASICS.test(name)), ...child.env },
      stdio: ['ignore', spool?.fd ?? 'pipe', spool?.fd ?? 'pipe'],
      // In our process group it would get a terminal's Ctrl-C twice, and Terraform takes the second as "drop everything".
      detached: HAS_GROUPS,
      windowsHide: true,
    })
    const ended = supervise(running, child, host.signal)
    if (running.pid !== undefined) child.onStart?.(running.pid)
    const read = (input: Readable | null, stream: 'stdout' | 'stderr') =>
      input && createInterface({ input, crlfDelay: Infinity }).on('line', (line) => child.onLine(line, stream))
    read(running.stdout, 'stdout')
    read(running.stderr, 'stderr')
    const spooled = spool && read(Readable.from(follow(spool, ended)), 'stdout')
    if (spooled) await once(spooled, 'close')
    return await ended
  } finally {
    await spool?.close()
  }
}

/** What is written to a file, until its writer has ended. */
async function* follow(file: FileHandle, ended: Promise<unknown>): AsyncGenerator<Buffer> {
  let hasEnded = false
  const ending = Promise.allSettled([ended]).then(() => (hasEnded = true))
  for (let position = 0; ;) {
    const isLastLook = hasEnded
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(1 << 16), position })
    position += bytesRead
    if (bytesRead > 0) yield buffer.subarray(0, bytesRead)
    else if (isLastLook) return
    else await Promise.race([ending, systemClock.sleep(100)])
  }
}

function supervise(running: ChildProcess, child: Child, signal: AbortSignal): Promise<{ code: number }> {
  let reason: UserError | undefined
  const timers: NodeJS.Timeout[] = []
  const after = (ms: number, action: () => void): void => {
    timers.push(setTimeout(action, ms))
  }
  const interrupt = (why: UserError): void => {
    if (reason) return
    reason = why
    running.kill('SIGINT')
    after(child.graceMs ?? GRACE, () => killGroup(running))
  }
  const cancel = (): void => interrupt(new Cancelled())
  signal.addEventListener('abort', cancel)
  after(child.timeoutMs, () =>
    interrupt(new UserError(`${child.command} was still running after ${child.timeoutMs / SECOND}s, and was stopped.`)),
  )
  // A daemon that the child started can keep the pipes open for ever.
  running.on('exit', () => after(2 * SECOND, () => [running.stdout, running.stderr].forEach((pipe) => pipe?.destroy())))
  return new Promise((resolve, reject) => {
    running.on('error', (error) => (reason ??= new UserError(`Could not run ${child.command}: ${messageOf(error)}.`)))
    running.on('close', (code) => {
      timers.forEach(clearTimeout)
      signal.removeEventListener('abort', cancel)
      if (reason) reject(reason)
      else resolve({ code: code ?? 1 })
    })
  })
}

function killGroup(running: ChildProcess): void {
  try {
    if (HAS_GROUPS && running.pid) process.kill(-running.pid, 'SIGKILL')
    else running.kill('SIGKILL')
  } catch {
    // It has just ended by itself.
  }
}
