import type { Clock } from '../base/clock.ts'
import type { Json } from '../base/json.ts'
import type { Project } from '../targets/project.ts'
import type { Tunnels } from '../tunnel/tunnels.ts'
import type { ApplyOptions } from './options.ts'
import type { UnitSpec } from './unit-spec.ts'

export type Env = Readonly<Record<string, string | undefined>>

export interface HttpRequest {
  method: string
  url: string
  headers: Record<string, string>
  body?: string
  timeoutMs: number
  signal?: AbortSignal
  /** The reply that this attempt follows, which its client could not use. For the log. */
  after?: HttpResponse
}

export interface HttpResponse {
  status: number
  /** Names are lower case. */
  headers: Record<string, string | undefined>
  body: string
}

/** One exchange, with no retry. Rejects with `NetworkError` when no whole reply arrives. */
export type Transport = (request: HttpRequest) => Promise<HttpResponse>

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
  /** Lets the runner mask a secret too. */
  mask?(secret: string): void
  /** Notes something for the post step to clear if this process is killed; `undefined` withdraws the note. */
  noteLeftover?(key: string, leftover: Json | undefined): void
  /** The path of the program that holds forwards open for later steps. Without it, they end with the run. */
  forwarder?: string
  /** For a host with no network: private names go to `transport` as they are, and no forward is opened. */
  withoutTunnel?: boolean
}

/** The inputs, named as in the library. */
export interface Settings extends Omit<ApplyOptions, 'cwd' | 'processEnv' | 'signal' | 'log' | 'review'> {
  /** For the demo, whose tools are stand-ins: the lock file and version pins are ignored. */
  withoutPins?: boolean
  /** The Action's `github-token`. */
  githubToken?: string
}

/** One run of the pipeline, as targets see it. */
export interface Run extends Services {
  settings: Settings
  mode: 'plan' | 'drift' | 'apply'
  /** The repository's root. Paths in specs are relative to it. */
  root: string
  /** Absent until the config is loaded, and for commands that need none. */
  project?: Project
  /** What the repository declared before this change. */
  baseUnits?: () => Promise<UnitSpec[] | undefined>
  /** The commit being planned, when it is known. */
  commit?: string
  /** Keeps the value out of all output from here on. */
  mask(secret: string): void
  /** Logs and the outcome are redacted on their way out. This is for text that is cut before then. */
  redact: (text: string) => string
  /** State shared by the units of this run, such as a client or a downloaded tool, made on first use. */
  shared<T>(make: (run: Run) => T): T
  /** Loads the tunnel. `transport` does so by itself for a private name. */
  tunnels(): Promise<Tunnels>
  /** Runs when the pipeline ends, also on failure and cancellation; the last registered runs first. */
  defer(cleanUp: () => Promise<void>): void
}
