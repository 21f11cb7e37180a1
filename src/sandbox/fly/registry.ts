/** Image references, as Fly resolves them. Any public image exists unless its name holds `missing`. */
import { createHash } from 'node:crypto'
import type { Timeline } from '../timeline.ts'

export interface ImageRef {
  registry: string
  repository: string
  tag?: string
  digest: string
  labels: Record<string, string>
}

export interface Build {
  app: string
  label: string
  push: boolean
  instructions: string
  args: string[]
  env: Record<string, string>
}

const REFERENCE =
  /^(?:([^/]+[.:][^/]*|localhost)\/)?([a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@(sha256:[0-9a-f]{64}))?$/
const HUB = ['docker.io', 'index.docker.io', 'registry-1.docker.io', 'docker-hub-mirror.fly.io']

export class Registry {
  readonly builds: Build[] = []
  private readonly pushes = new Map<string, { count: number; visibleAt: number }>()
  /** What each digest's content does, by a word in it such as `broken`. */
  private readonly contents = new Map<string, string>()

  constructor(private readonly world: { timeline: Timeline; lagMs: number }) {}

  /** Gives the tag new content. */
  push(ref: string, content = ref): void {
    const { timeline, lagMs } = this.world
    const name = nameOf(parse(ref))
    const count = (this.pushes.get(name)?.count ?? 0) + 1
    this.pushes.set(name, {
      count,
      visibleAt: count === 1 && name.startsWith('registry.fly.io/') ? timeline.now() + lagMs : 0,
    })
    this.contents.set(digestOf(name, count), content)
  }

  /** Fly promises no retention. `start` is the start of the references that go. */
  prune(start: string): void {
    for (const [name, pushed] of this.pushes) if (name.startsWith(start)) pushed.visibleAt = Infinity
  }

  resolve(ref: string): ImageRef | 'invalid' | 'missing' {
    const parsed = parse(ref)
    if (!parsed) return 'invalid'
    const name = nameOf(parsed)
    const pushed = this.pushes.get(name)
    const needsPush = name.includes('missing') || /^registry\.fly\.io\/.*:flyplan-/.test(name)
    if (pushed ? pushed.visibleAt > this.world.timeline.now() : needsPush) return 'missing'
    const digest = parsed.digest ?? digestOf(name, pushed?.count ?? 0)
    if (!this.contents.has(digest)) this.contents.set(digest, name)
    return { ...parsed, tag: parsed.tag ?? (parsed.digest ? undefined : 'latest'), digest, labels: {} }
  }

  says(digest: string, word: string): boolean {
    return this.contents.get(digest)?.includes(word) ?? false
  }
}

function parse(ref: string) {
  const [, host = 'docker.io', path, tag, digest] = REFERENCE.exec(ref) ?? []
  if (path === undefined) return undefined
  const onHub = HUB.includes(host)
  return {
    registry: onHub ? 'docker-hub-mirror.fly.io' : host,
    repository: onHub && !path.includes('/') ? `library/${path}` : path,
    tag,
    digest,
  }
}

const nameOf = (ref: ReturnType<typeof parse>): string => `${ref?.registry}/${ref?.repository}:${ref?.tag ?? 'latest'}`
const digestOf = (name: string, count: number): string =>
  `sha256:${createHash('sha256').update(`${name} ${count}`).digest('hex')}`
