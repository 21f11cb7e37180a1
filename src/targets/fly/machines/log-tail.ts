/** Prints one machine's log lines to the run's log. They can hold secrets that flyplan was never given. */
import { SECOND } from '../../../base/clock.ts'
import { Cancelled, UserError } from '../../../base/errors.ts'
import { canonical } from '../../../base/json.ts'
import { pollUntil } from '../../../base/retry.ts'
import { errorKindOf } from '../api/errors.ts'
import { cursorAt, type LogPage, readLogs } from '../api/logs.ts'
import type { MachineWriter } from './writer.ts'

/** As long as flyctl waits. */
const LATE_LOGS = 20 * SECOND
/** What Fly's init prints when the process has ended. */
const LAST_LINE = /Main child exited|reboot: (Power down|Restarting system)/
/** In one go, so that a flood of lines cannot keep the run from going on. */
const MOST_PAGES = 50

export interface TailOptions {
  /** By Fly's clock. An update keeps a machine's id, so earlier lines are another version's. */
  since?: number
  print?(line: string): void
}

/** Nothing here throws but a cancellation: a token that may not read logs changes no result. */
export class LogTail {
  /** Lines from this moment on are a later version's. */
  until = Infinity
  private cursor?: string
  private readonly seen = new Set<string>()
  private isOver = false

  constructor(
    private readonly writer: MachineWriter,
    private readonly machine: string,
    private readonly options: TailOptions,
  ) {}

  /** The last hundred lines. */
  async printLatest(): Promise<void> {
    await this.printPage()
  }

  /** Every line that has arrived since the last call. */
  async printNew(): Promise<void> {
    this.cursor ??= cursorAt(this.options.since ?? 0)
    for (let page = 0; page < MOST_PAGES; page++) if (!(await this.printPage())) return
  }

  /** For a process that has ended. Lines arrive late, and the last ones say most. */
  async printRest(): Promise<void> {
    const isComplete = async (): Promise<boolean> => {
      await this.printNew()
      return this.isOver
    }
    await pollUntil(this.writer.run, isComplete, { timeoutMs: LATE_LOGS, firstDelayMs: SECOND, maxDelayMs: 2 * SECOND })
  }

  /** Gives whether there may be more. */
  private async printPage(): Promise<boolean> {
    const page = this.isOver ? undefined : await this.read()
    if (!page) return false
    const { since = 0, print = (line) => this.writer.log(`${this.machine}: ${line}`) } = this.options
    const fresh = page.lines.filter((line) => !this.seen.has(canonical(line)))
    for (const line of fresh) {
      const { timestamp = '', message = '' } = line
      this.seen.add(canonical(line))
      if (Date.parse(timestamp) < since) continue
      const isLater = Date.parse(timestamp) >= this.until
      if (!isLater) print(message)
      if (isLater || LAST_LINE.test(message)) this.isOver = true
    }
    this.cursor = page.next || this.cursor
    return fresh.length > 0
  }

  private async read(): Promise<LogPage | undefined> {
    const { run, api } = this.writer
    if (run.settings.hidesAppLogs) return this.giveUp(LOGS_HIDDEN)
    try {
      return await readLogs(api.client, api.app, { machine: this.machine, cursor: this.cursor })
    } catch (error) {
      if (error instanceof Cancelled || !(error instanceof UserError)) throw error
      const errorKind = errorKindOf(error)
      if (errorKind === 'ambiguous' || errorKind === 'throttled') return undefined
      return this.giveUp('This token may not read logs.')
    }
  }

  private giveUp(why: string): undefined {
    this.isOver = true
    this.writer.log(`the output of ${this.machine} is not shown. ${why}`)
  }
}

export const LOGS_HIDDEN = "Anyone can read a public repository's runs, so that needs the input `logs: true`."
