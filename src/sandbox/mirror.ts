/** A mirror of tool releases, laid out as `MIRROR/TOOL/VERSION/FILE`. It starts with stand-ins for flyctl. */
import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { Header } from 'tar'
import { flyctlStandIn } from './flyctl-stand-in.ts'
import { ok, type Reply, type Request, type Service } from './http.ts'

const FLYCTL_VERSIONS = ['0.4.85', '0.4.86', '0.4.87']

function tarball(name: string, content: string): Buffer {
  const bytes = Buffer.from(content)
  const header = Buffer.alloc(512)
  new Header({ path: name, mode: 0o755, size: bytes.length, type: 'File', mtime: new Date(0) }).encode(header)
  return gzipSync(Buffer.concat([header, bytes, Buffer.alloc(1024 + ((512 - (bytes.length % 512)) % 512))]))
}

export class MirrorService implements Service {
  private stock?: Map<string, Buffer>

  /** By `TOOL/VERSION/FILE`. Tests add and spoil files here. */
  get files(): Map<string, Buffer> {
    return (this.stock ??= new Map(FLYCTL_VERSIONS.flatMap(flyctlFiles)))
  }

  env(origin: string): Record<string, string> {
    return { FLYPLAN_MIRROR: `${origin}/mirror` }
  }

  handle({ path }: Request): Promise<Reply> | undefined {
    const latest = /^\/app\/flyctl_releases\/(\w+)\/(\w+)\/latest$/.exec(path)
    if (latest) {
      const version = FLYCTL_VERSIONS.at(-1)
      const platform = `${{ linux: 'Linux', darwin: 'macOS' }[latest[1] ?? ''] ?? 'Windows'}_${latest[2]?.replace('amd64', 'x86_64')}`
      return Promise.resolve(
        ok(`https://github.com/superfly/flyctl/releases/download/v${version}/flyctl_${version}_${platform}.tar.gz`),
      )
    }
    if (!path.startsWith('/mirror/')) return undefined
    const file = this.files.get(path.slice('/mirror/'.length))
    return Promise.resolve(file ? ok(file) : ok('Not Found', 404))
  }
}

function flyctlFiles(version: string): [string, Buffer][] {
  const archive = tarball('flyctl', flyctlStandIn(version))
  const names = ['Linux', 'macOS'].flatMap((system) =>
    ['x86_64', 'arm64'].map((arch) => `flyctl_${version}_${system}_${arch}.tar.gz`),
  )
  const checksums = names.map((name) => `${createHash('sha256').update(archive).digest('hex')}  ${name}\n`).join('')
  return [
    [`flyctl/${version}/flyctl_${version}_checksums.txt`, Buffer.from(checksums)],
    ...names.map((name): [string, Buffer] => [`flyctl/${version}/${name}`, archive]),
  ]
}
