/** Points the host names of previewed apps at their previews. No I/O. */
import { pathTo } from '../../../model/diff.ts'
import type { MachineFile } from '../api/machine-config.ts'

/** What can stand right against a host's name: a URL's `%2F`, a shell's `${HOST:-`, and `-h`. */
const BEFORE = /(%[0-9a-f]{2}|\$\{\w{1,99}:?-|(?<![\w-])-h|(?<![\w%]|\w-))/
/** An app's name is the last label before the suffix, as in `iad.shop.internal`. */
const HOST = new RegExp(`${BEFORE.source}([a-z0-9][\\w-]{0,62})\\.(internal|flycast|fly\\.dev)(?![\\w-])`, 'gi')

export interface Mention {
  app: string
  suffix: string
  /** As in `env.DATABASE_URL`. */
  where: string
  isInSecret?: boolean
}

/** Notes every app that it meets, previewed or not. */
export class HostRewriter {
  readonly mentions: Mention[] = []

  /** Where each of `domains` was first met. */
  readonly domainsMet = new Map<string, string>()

  /** `names` leads from an app to its preview. `domains` are production's own, which no preview has. */
  constructor(
    private readonly names: ReadonlyMap<string, string>,
    private readonly domains: string[] = [],
  ) {}

  text(text: string, where: string, isInSecret?: boolean): string {
    const words = this.domains.length > 0 ? text.toLowerCase().split(/[^\w.-]+/) : []
    for (const domain of this.domains)
      if (words.includes(domain) && !this.domainsMet.has(domain)) this.domainsMet.set(domain, where)
    return text.replace(HOST, (whole, before: string, typed: string, suffix: string) => {
      const app = typed.toLowerCase()
      this.mentions.push({ app, suffix: suffix.toLowerCase(), where, isInSecret })
      return this.names.has(app) ? `${before}${this.names.get(app)}.${suffix}` : whole
    })
  }

  /** Changes the data in place, since what was decoded from fly.toml knows its lines by its identity. */
  inPlace(data: object | undefined, where: string): void {
    for (const [key, value] of Object.entries(data ?? {}) as [string, unknown][]) {
      const at = Array.isArray(data) ? where : pathTo(where, key)
      if (typeof value === 'object' && value !== null) this.inPlace(value, at)
      else if (typeof value === 'string' && key !== 'image') Reflect.set(data ?? {}, key, this.text(value, at))
    }
  }

  /** A file's content is in base64, and need not be text. */
  inFiles(files: MachineFile[] | undefined): void {
    for (const file of files ?? []) {
      if (file.raw_value === undefined) continue
      const bytes = Buffer.from(file.raw_value, 'base64').toString('latin1')
      file.raw_value = Buffer.from(this.text(bytes, `the file ${file.guest_path}`), 'latin1').toString('base64')
    }
  }
}
