import type { Clock } from '../base/clock.ts'
import type { Env } from '../base/env.ts'
import type { Json } from '../base/json.ts'
import type { Transport } from '../http/exchange.ts'
import type { Settings } from './settings.ts'

/** Where tools are fetched, unpacked and kept: the runner's tool cache, or a plain folder. */
export interface ToolStore {
  find(tool: string, version: string): Promise<string | undefined>
  /** Saves the URL's content and returns the file's path. */
  download(url: string, signal: AbortSignal): Promise<string>
  /** Unpacks a verified archive and returns the cached folder. */
  keep(archive: string, format: 'tar.gz' | 'zip', tool: string, version: string): Promise<string>
}

/** What the Action, the command line and the library each supply to the engine. */
export interface Services {
  cwd: string
  env: Env
  clock: Clock
  transport: Transport
  signal: AbortSignal
  tools: () => Promise<ToolStore>
  /** Prints progress. The text is already redacted, but may hold anything a server or a tool said. */
  log(line: string): void
  /** Takes a line of a command's own output, if that is not to go to the log. */
  printOutput?(line: string): void
  /** Lets the runner mask a secret too. */
  mask?(secret: string): void
  /** Notes something for the post step to clear if this process is killed; `undefined` withdraws the note. */
  noteLeftover?(key: string, leftover: Json | undefined): void
  /** The path of the program that holds forwards open for later steps. Without it, they end with the run. */
  forwarder?: string
  /** Where there is no network: private names go to `transport` as they are, and no forward is opened. */
  withoutTunnel?: boolean
}

/** The services as one run uses them. Its log is redacted, and its transport reaches private names too. */
export interface RunServices extends Readonly<Services> {
  readonly settings: Settings
  /** Keeps the value out of all output from here on. */
  mask(secret: string): void
  /** Logs and the outcome are redacted on their way out. This is for text that is cut before then. */
  readonly redact: (text: string) => string
  /** Runs when the run ends, also on failure and cancellation. What was deferred later runs sooner. */
  defer(cleanUp: () => Promise<void>, options?: { afterAllOthers: boolean }): void
}

/** For what the units of a run share, such as a client or a queue. It is made on first use, and goes with the run. */
export function oncePerRun<Run extends RunServices, T>(make: (run: Run) => T): (run: Run) => T {
  const made = new WeakMap<Run, T>()
  return (run) => {
    const value = made.get(run) ?? make(run)
    made.set(run, value)
    return value
  }
}
