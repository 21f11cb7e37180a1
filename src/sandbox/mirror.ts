/** A mirror of tool releases, laid out as `MIRROR/TOOL/VERSION/FILE`. It starts with stand-ins for flyctl. */
import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { Header } from 'tar'
import { flyctlStandIn } from './flyctl-stand-in.ts'
import { ok, type Reply, type Request, type Service } from './http.ts'

const FLYCTL_VERSIONS = ['0.4.85', '0.4.86', '0.4.87']

export function tarball(files: Record<string, string>): Buffer {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    const bytes = Buffer.from(content)
    const header = Buffer.alloc(512)
    new Header({ path, mode: 0o755, size: bytes.length, type: 'File', mtime: new Date(0) }).encode(header)
    return [header, bytes, Buffer.alloc((512 - (bytes.length % 512)) % 512)]
  })
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]))
}

const crossed = (systems: string[], architectures: string[]): string[] =>
  systems.flatMap((system) => architectures.map((architecture) => `${system}_${architecture}`))

function fileNames(tool: string, version: string): { archives: string[]; checksums: string } {
  if (tool === 'flyctl') {
    const archives = crossed(['Linux', 'macOS', 'Windows'], ['x86_64', 'arm64']).map(
      (platform) => `flyctl_${version}_${platform}.${platform.startsWith('Windows') ? 'zip' : 'tar.gz'}`,
    )
    return { archives, checksums: `flyctl_${version}_checksums.txt` }
  }
  const start = `${tool === 'opentofu' ? 'tofu' : tool}_${version}`
  const archives = crossed(['linux', 'darwin', 'windows'], ['amd64', 'arm64']).map((each) => `${start}_${each}.zip`)
  return { archives, checksums: `${start}_SHA256SUMS` }
}

export class MirrorService implements Service {
  private stock?: Map<string, Buffer>
  /** What the look-ups list. A version can be announced here before its files exist. */
  readonly announced: Record<string, string[]> = { flyctl: [...FLYCTL_VERSIONS], terraform: [], opentofu: [] }

  /** By `TOOL/VERSION/FILE`. Tests spoil files here. */
  get files(): Map<string, Buffer> {
    if (this.stock) return this.stock
    this.stock = new Map()
    for (const version of FLYCTL_VERSIONS) this.publish('flyctl', version, tarball({ flyctl: flyctlStandIn(version) }))
    return this.stock
  }

  /** Announces a release, and serves the one archive under every platform's name, with its checksums. */
  publish(tool: string, version: string, archive: Buffer): void {
    const { archives, checksums } = fileNames(tool, version)
    const sum = createHash('sha256').update(archive).digest('hex')
    const list = Buffer.from(archives.map((name) => `${sum}  ${name}\n`).join(''))
    for (const name of archives) this.files.set(`${tool}/${version}/${name}`, archive)
    this.files.set(`${tool}/${version}/${checksums}`, list)
    this.announced[tool] = [...new Set([...(this.announced[tool] ?? []), version])]
  }

  env(origin: string): Record<string, string> {
    return { FLYPLAN_MIRROR: `${origin}/mirror` }
  }

  handle({ path }: Request): Promise<Reply> | undefined {
    const latest = /^\/app\/flyctl_releases\/(\w+)\/(\w+)\/latest$/.exec(path)
    if (latest) {
      const version = this.announced.flyctl?.at(-1)
      const platform = `${{ linux: 'Linux', darwin: 'macOS' }[latest[1] ?? ''] ?? 'Windows'}_${latest[2]?.replace('amd64', 'x86_64')}`
      return Promise.resolve(
        ok(`https://github.com/superfly/flyctl/releases/download/v${version}/flyctl_${version}_${platform}.tar.gz`),
      )
    }
    if (!path.startsWith('/mirror/')) return undefined
    const listed = this.announced[/^\/mirror\/(\w+)\/index\.json$/.exec(path)?.[1] ?? '']
    if (listed) return Promise.resolve(ok({ versions: Object.fromEntries(listed.map((version) => [version, {}])) }))
    const file = this.files.get(path.slice('/mirror/'.length))
    return Promise.resolve(file ? ok(file) : ok('Not Found', 404))
  }
}
