import type { SimApp, World } from './world.ts'

type Kind = 'volumes' | 'ips' | 'certificates'

/** To be called before a write: for a while, the list goes on showing things as they are now. */
export function holdList({ timeline, lagMs }: World, app: SimApp, kind: Kind): void {
  const now = timeline.now()
  app.staleLists = app.staleLists.filter(({ until }) => until > now)
  app.staleLists.push({ kind, until: now + lagMs, items: app[kind].map((item) => ({ ...item })) })
}

export function laggingList<K extends Kind>({ timeline }: World, app: SimApp, kind: K): SimApp[K] {
  const stale = app.staleLists.find((list) => list.kind === kind && list.until > timeline.now())
  return (stale?.items ?? app[kind].map((item) => ({ ...item }))) as SimApp[K]
}
